"""The pages. Those of squares and cubes work without JavaScript."""

from collections import defaultdict
from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

import jinja2
import msgspec
from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse

from gridwright.api.loading import from_document
from gridwright.core.errors import InputError
from gridwright.web import limits, tasks
from gridwright.web.bodies import Paging
from gridwright.web.fields import Field, Form, form_named
from gridwright.web.openapi import description
from gridwright.web.replies import refusal_for
from gridwright.web.routes import in_pool

MENU = {
    "square": "Squares",
    "cube": "Cubes",
    "wordoku": "Wordoku",
    "crossword": "Crossword",
    "fill": "Grid editor",
    "wordsearch": "Word search",
    "masyu": "Masyu",
    "hunt": "Hunt",
}
FINDERS = ("square", "cube")
MAKERS = ("square-puzzle", "cube-puzzle", "wordoku", "crossword", "fill", "wordsearch", "masyu", "hunt")
PAGE_NUMBER = Field(name="page", label="Page", type="number")

router = APIRouter()
page = partial(router.api_route, methods=["GET", "HEAD"])
templates = jinja2.Environment(
    loader=jinja2.FileSystemLoader(Path(__file__).with_name("templates")),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)


def shown(template: str, current: str = "", status: int = 200, root: str = "", **values: Any) -> HTMLResponse:
    """Links are relative to `root`, so that the app works under any prefix."""
    text = templates.get_template(f"{template}.html").render(menu=MENU, current=current, root=root, **values)
    return HTMLResponse(text, status)


async def finder_page(request: Request) -> HTMLResponse:
    form, query = form_named(_name(request) or "square"), request.query_params
    messages: dict[str | None, list[tuple[str, bool]]] = defaultdict(list)
    status, results = 200, None
    if any(query.get(name, "").strip() for name in ("word", "size", "pattern", "diagonal")):
        try:
            number = max(1, int(str(PAGE_NUMBER.read(query.get("page") or "1"))))
            options = form.read(query) | {"offset": min((number - 1) * Paging.limit, limits.OFFSET)}
            reply = await in_pool(request, partial(tasks.find_page, form.api), msgspec.json.encode(options))
        except InputError as error:
            reply = refusal_for(error)
        status, answer = reply.status, msgspec.json.decode(reply.body or b'{"message": "", "option": null}')
        if status == 200:
            results = _results(form, query, answer)
        for said in answer.get("notices", [answer]):
            beside = said["option"] if said["option"] in (one.name for one in form.rare) else "word"
            messages[beside].append((said.get("text") or said["message"], said.get("shortfall", True)))
    others = [form_named(name) for name in MENU if name not in FINDERS]
    return shown("finder", form.name, status, form=form, query=query, messages=messages, results=results, others=others)


def _results(form: Form, query: Mapping[str, str], found: dict[str, Any]) -> dict[str, Any]:
    kept = {one.name: query[one.name] for one in [*form.main, *form.rare] if query.get(one.name)}
    number = found["offset"] // Paging.limit + 1
    last = None if found["total"] is None else max(1, -(-found["total"] // Paging.limit))
    cards = [
        {
            "grids": document.get("layers") or [document["solution"]],
            "rtl": document["right_to_left"],
            "words": dict.fromkeys(from_document(document).words),  # type: ignore[attr-defined]
            "link": f"{form.name}-puzzle?{urlencode(kept | {'offset': offset})}",
        }
        for offset, document in enumerate(found["puzzles"], found["offset"])
    ]
    return found | {"cards": cards, "number": number, "last": last, "address": f"{form.name}?{urlencode(kept)}&page="}


async def maker_page(request: Request) -> HTMLResponse:
    form = form_named(_name(request))
    return shown(
        "editor" if form.name == "fill" else "maker",
        form.name.removesuffix("-puzzle"),
        form=form,
        query=request.query_params,
    )


def _name(request: Request) -> str:
    return request.url.path.rpartition("/")[2]


for name in ("", *FINDERS):
    page(f"/{name}")(finder_page)
for name in MAKERS:
    page(f"/{name}")(maker_page)


@page("/play")
async def play_page() -> HTMLResponse:
    return shown("play")


@page("/reference")
async def reference_page() -> HTMLResponse:
    return shown("reference", api=description())
