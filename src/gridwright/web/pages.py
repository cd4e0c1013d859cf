"""The pages. Those of searches work without JavaScript."""

import re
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

from gridwright.kinds.registry import all_kinds
from gridwright.operations.loading import from_document
from gridwright.web import limits
from gridwright.web.fields import WebForm, web_forms
from gridwright.web.guard import IMPORT_MAP
from gridwright.web.openapi import description
from gridwright.web.operations import perform
from gridwright.web.replies import Paging
from gridwright.web.routes import in_pool

FORMS = web_forms()
MENU = {name: form.page.menu for name, form in FORMS.items() if name == form.api}
FINDERS = [name for name, kind in all_kinds() if kind.finder]
HOME = FINDERS[0]

router = APIRouter()
page = partial(router.api_route, methods=["GET", "HEAD"])
templates = jinja2.Environment(
    loader=jinja2.ChoiceLoader(
        [
            jinja2.FileSystemLoader(Path(__file__).with_name("templates")),
            jinja2.PrefixLoader(
                {name: jinja2.FileSystemLoader(form.page.folder) for name, form in FORMS.items() if form.page.folder}
            ),
        ]
    ),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)


def shown(template: str, current: str = "", status: int = 200, root: str = "", **values: Any) -> HTMLResponse:
    """Links are relative to `root`, so that the app works under any prefix."""
    text = templates.get_template(f"{template}.html").render(
        menu=MENU, current=current, root=root, import_map=IMPORT_MAP, **values
    )
    return HTMLResponse(text, status)


async def finder_page(request: Request) -> HTMLResponse:
    form, query = FORMS[_name(request) or HOME], request.query_params
    messages: dict[str | None, list[tuple[str, bool]]] = defaultdict(list)
    status, results = 200, None
    if any(
        query.get(one.name, "").strip() for one in [*form.main, *form.rare] if one.type == "text" and not one.choices
    ):
        options = form.read(query) | {"offset": _offset(query.get("page", "").strip() or "1")}
        reply = await in_pool(request, partial(perform, form.api, {}), msgspec.json.encode(options))
        status, answer = reply.status, msgspec.json.decode(reply.body or b'{"message": "", "option": null}')
        if status == 200:
            results = _results(form, query, answer)
        for said in answer.get("notices", [answer]):
            beside = said["option"] if said["option"] in (one.name for one in form.rare) else "word"
            messages[beside].append((said.get("text") or said["message"], said.get("shortfall", True)))
    others = [FORMS[name] for name in MENU if name not in FINDERS]
    return shown("finder", form.api, status, form=form, query=query, messages=messages, results=results, others=others)


def _offset(page: str) -> int | str:
    """What is no number goes on as it is, to be refused with the other options."""
    return min(max(0, int(page) - 1) * Paging.limit, limits.OFFSET) if re.fullmatch("[0-9]{1,18}", page) else page


def _results(form: WebForm, query: Mapping[str, str], found: dict[str, Any]) -> dict[str, Any]:
    kept = {one.name: query[one.name] for one in [*form.main, *form.rare] if query.get(one.name)}
    number = found["offset"] // Paging.limit + 1
    last = None if found["total"] is None else max(1, -(-found["total"] // Paging.limit))
    cards = [
        {
            "puzzle": from_document(document),
            "link": f"{form.api}-puzzle?{urlencode(kept | {'offset': offset})}",
        }
        for offset, document in enumerate(found["puzzles"], found["offset"])
    ]
    return found | {"cards": cards, "number": number, "last": last, "address": f"{form.api}?{urlencode(kept)}&page="}


async def maker_page(request: Request) -> HTMLResponse:
    form = FORMS[_name(request)]
    return shown(f"{form.api}/page" if form.page.folder else "maker", form.api, form=form, query=request.query_params)


def _name(request: Request) -> str:
    return request.url.path.rpartition("/")[2]


for name in ("", *FORMS):
    page(f"/{name}")(finder_page if name in ("", *FINDERS) else maker_page)


@page("/play")
async def play_page() -> HTMLResponse:
    return shown("play")


@page("/reference")
async def reference_page() -> HTMLResponse:
    return shown("reference", api=description())
