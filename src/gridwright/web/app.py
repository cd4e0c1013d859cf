"""Puts the web app together."""

import asyncio
import mimetypes
import os
import tempfile
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from pathlib import Path

from fastapi import FastAPI, Request, Response
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException

from gridwright.core import limits
from gridwright.core.budget import Run, usable_cores
from gridwright.drawing.fonts import FOLDER_VARIABLE
from gridwright.drawing.playable import PLAYER
from gridwright.kinds.registry import all_kinds
from gridwright.web import pages, routes
from gridwright.web.guard import Guard
from gridwright.web.openapi import description
from gridwright.web.operations import perform
from gridwright.web.pool import Pool, Work
from gridwright.web.replies import Problem, as_json
from gridwright.web.templating import FINDERS

# Python takes these from Windows' registry, where other programs may have changed them.
MEDIA_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


def create_app(*, workers: int | None, queue: int, seconds: float) -> FastAPI:
    # More workers than cores, so that quick requests get past slow ones.
    workers = 2 * usable_cores() if workers is None else workers
    limits.require_range("workers", workers, 1, limits.JOBS)
    limits.require_range("queue", queue, 0, 10_000)
    Run(seconds=seconds)  # refuses a bad one
    for suffix, media_type in MEDIA_TYPES.items():
        mimetypes.add_type(media_type, suffix)
    # FastAPI's own documentation pages load scripts from other hosts.
    app = FastAPI(docs_url=None, redoc_url=None, redirect_slashes=False, lifespan=_warmed_up)
    app.openapi = description  # type: ignore[method-assign]
    app.state.pool = Pool(workers, queue, seconds)
    app.include_router(routes.router)
    app.include_router(pages.router)
    app.mount("/static/player", StaticFiles(directory=PLAYER))
    for name, kind in all_kinds():
        if kind.page.folder:
            app.mount(f"/static/{name}", StaticFiles(directory=kind.page.folder))
    app.mount("/static", StaticFiles(directory=Path(__file__).with_name("static")))
    app.add_exception_handler(HTTPException, _not_here)
    app.add_middleware(Guard)
    return app


@asynccontextmanager
async def _warmed_up(app: FastAPI) -> AsyncIterator[None]:
    """The first visitor should not have to wait for a worker to start."""
    with tempfile.TemporaryDirectory(prefix="gridwright-fonts-", ignore_cleanup_errors=True) as folder:
        os.environ[FOLDER_VARIABLE] = folder
        app.state.scratch = Path(folder)
        await app.state.pool.answer(Work(partial(perform, FINDERS[0], {}), b'{"word": "on"}'), asyncio.Event().wait)
        yield


async def _not_here(request: Request, error: Exception) -> Response:
    assert isinstance(error, HTTPException)
    path = request.scope["path"]
    if error.status_code == 404 and not path.startswith("/api/"):
        return pages.missing(root="../" * (path.count("/") - 1))
    body = as_json(Problem(f"{error.detail}. The routes are described in openapi.json.", "bad_input")).body
    return Response(body, error.status_code, error.headers, "application/json")
