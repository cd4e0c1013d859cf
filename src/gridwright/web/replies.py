"""What a worker sends back."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from urllib.parse import quote

import msgspec

from gridwright.core.errors import Impossible, Notice, OutOfBudget
from gridwright.core.grid import Cell
from gridwright.web.bodies import Outcome, Problem

OUTCOMES: dict[type, Outcome] = {Impossible: "impossible", OutOfBudget: "out_of_budget"}
STATUSES = {"too_large": 413, "busy": 503, "failed": 500}
MEDIA_TYPES = {
    "pdf": "application/pdf",
    "png": "image/png",
    "svg": "image/svg+xml",
    "html": "text/html",
    "txt": "text/plain",
}
NAME_LENGTH = 60


@dataclass(frozen=True)
class Reply:
    body: bytes
    status: int = 200
    media_type: str = "application/json"
    headers: dict[str, str] = field(default_factory=dict)


def as_json(value: object) -> Reply:
    return Reply(msgspec.json.encode(value))


def as_download(content: bytes, title: str, format: str, notices: Sequence[Notice]) -> Reply:
    """The name keeps only the title's letters and digits, so it can steer neither a header nor a path."""
    stem = "-".join("".join(c if c.isalnum() else " " for c in title.lower()).split())[:NAME_LENGTH] or "puzzle"
    names = f"filename=\"{stem if stem.isascii() else 'puzzle'}.{format}\"; filename*=UTF-8''{quote(stem)}.{format}"
    media_type = MEDIA_TYPES.get(format, "application/octet-stream")
    said = quote(" ".join(notice.text for notice in notices), safe=" ,.")
    headers = {"Content-Disposition": f"attachment; {names}"} | ({"Gridwright-Notice": said} if said else {})
    return Reply(content, media_type=media_type, headers=headers)


def refusal(message: str, outcome: Outcome, option: str | None = None, cells: tuple[Cell, ...] = ()) -> Reply:
    headers = {"Retry-After": "5"} if outcome == "busy" else {}
    return Reply(
        msgspec.json.encode(Problem(message, outcome, option, cells)), STATUSES.get(outcome, 422), headers=headers
    )
