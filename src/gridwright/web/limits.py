"""What one request may ask of a shared machine. The command has wider limits."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from gridwright.core.errors import InputError
from gridwright.sheet.model import Sheet

BODY_BYTES = 2_000_000
ENTRIES = 2_000
SIDE = 100
PAGE = 100
FITTING_WORDS = 200
OFFSET = 1_000_000
PUZZLES = 60
CELLS = 30_000  # drawn at once
MOST = {"effort": 20, "population": 5_000, "generations": 2_000}


def require_at_most(what: str, count: float, most: int, option: str | None) -> None:
    if count > most:
        message = f"The web app's limit for {what} is {most:,}, and this has {count:,}. The command takes more."
        raise InputError(message, option=option)


def require_modest_request(options: Mapping[str, Any]) -> None:
    for option in ("entries", "clues"):
        if isinstance(options.get(option), Sequence):
            require_at_most("the entries of a list", len(options[option]), ENTRIES, option)
    if options.get("size") is not None:
        require_at_most(
            "a grid's side", max(map(int, re.findall(r"\d{1,6}", str(options["size"]))), default=0), SIDE, "size"
        )
    for option, most in MOST.items():
        require_at_most(option, options.get(option, 0), most, option)


def require_modest_sheets(sheets: Sequence[Sheet]) -> None:
    cells = sum(len(board.tiles) * len(board.tiles[0]) for sheet in sheets for board in sheet.boards)
    require_at_most("the cells drawn at once", cells, CELLS, None)
