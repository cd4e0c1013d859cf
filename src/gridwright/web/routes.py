"""The HTTP API."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

from fastapi import APIRouter, Request, Response
from starlette.requests import ClientDisconnect

from gridwright.core.version import VERSION
from gridwright.web import limits
from gridwright.web.operations import operations, perform
from gridwright.web.pool import CLIENT_LEFT, Pool, Task
from gridwright.web.replies import Reply, refusal

router = APIRouter()


async def in_pool(request: Request, task: Task, body: bytes) -> Reply:
    async def client_left() -> None:
        while (await request.receive())["type"] != "http.disconnect":
            pass

    pool: Pool = request.app.state.pool
    return await pool.answer(task, body, client_left)


async def _answer(request: Request, task: Task) -> Reply:
    too_large = refusal(f"A request has a limit of {limits.BODY_BYTES // 10**6} MB.", "too_large")
    if int(request.headers.get("content-length", 0)) > limits.BODY_BYTES:
        return too_large
    body = bytearray()
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > limits.BODY_BYTES:
                return too_large
    except ClientDisconnect:
        return CLIENT_LEFT
    return await in_pool(request, task, bytes(body))


def _endpoint(name: str) -> Callable[[Request], Awaitable[Response]]:
    async def endpoint(request: Request) -> Response:
        reply = await _answer(request, partial(perform, name, dict(request.query_params)))
        return Response(reply.body, reply.status, reply.headers, reply.media_type)

    return endpoint


for name in operations():
    router.add_api_route(f"/api/{name}", _endpoint(name), methods=["POST"])


@router.api_route("/health", methods=["GET", "HEAD"])
async def health(request: Request) -> dict[str, Any]:
    pool: Pool = request.app.state.pool
    return {
        "status": "ok",
        "version": VERSION,
        "running": pool.running,
        "waiting": max(0, pool.admitted - pool.workers),
    }
