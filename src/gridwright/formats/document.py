"""The puzzle document: a puzzle as JSON."""

from typing import Any

import msgspec

from gridwright.core.puzzle import Puzzle

FORMAT = 1


def to_document(puzzle: Puzzle) -> dict[str, Any]:
    document: dict[str, Any] = msgspec.json.decode(to_json(puzzle))
    return document


def to_json(puzzle: Puzzle) -> bytes:
    """One line of UTF-8, with its line ending."""
    return msgspec.json.encode({"format": FORMAT, "kind": puzzle.kind, **vars(puzzle)}) + b"\n"
