"""Reads Masyu as people type them: rows of w, b, and . or -, perhaps with spaces and a line for the size."""

import re
from collections.abc import Iterator

from gridwright.core import limits
from gridwright.core.errors import InputError
from gridwright.core.text import quoted
from gridwright.kinds.masyu.model import Masyu, MasyuBoard, Pearl

_SIGNS: dict[str, Pearl] = {"w": "white", "○": "white", "b": "black", "●": "black", **dict.fromkeys(".-_·–", "")}
_SIZE = re.compile(r"\s*(\d{1,4})(?:\s*[x×, ]\s*(\d{1,4}))?\s*")


def is_typed_masyu(text: str) -> bool:
    """A sudoku has at least three letters besides its blanks, so even a mistyped Masyu stands out."""
    lines = [line for line in text.lower().split("\n") if not _SIZE.fullmatch(line) and not line.startswith("#")]
    letters = [sign for line in lines for sign in line if sign.isalnum() or sign in "○●"]
    return 4 * sum(sign in _SIGNS for sign in letters) > 3 * len(letters)


def read_typed(text: str) -> Iterator[Masyu]:
    """An empty line, or a line with a size, starts another puzzle."""
    size: tuple[int, set[int]] | None = None
    rows: list[tuple[int, tuple[Pearl, ...]]] = []
    for number, line in enumerate([*text.split("\n"), ""], 1):
        signs = re.sub(r"[\s,;]", "", line.lower().replace("…", "..."))
        stated = _SIZE.fullmatch(line)
        if signs and not stated and not line.startswith("#"):
            if strange := [sign for sign in signs if sign not in _SIGNS]:
                raise InputError(f"line {number}: {strange[0]!r} in {quoted(line)} is none of w, b, . and -.")
            rows.append((number, tuple(_SIGNS[sign] for sign in signs)))
            continue
        if rows:
            yield _masyu(rows, size)
            rows, size = [], None
        if stated:
            size = number, {int(stated[1]), int(stated[2] or stated[1])}


def _masyu(rows: list[tuple[int, tuple[Pearl, ...]]], size: tuple[int, set[int]] | None) -> Masyu:
    first, width = rows[0][0], len(rows[0][1])
    for number, row in rows:
        if len(row) != width:
            raise InputError(f"line {number} has {len(row)} cells, but line {first} has {width}.")
    if size and size[1] != {len(rows), width}:
        raise InputError(f"line {size[0]}: the size differs from that of the board below it, {len(rows)}×{width}.")
    if min(len(rows), width) < 2 or max(len(rows), width) > limits.MASYU_SIDE:
        raise InputError(f"line {first}: a board has 2 to {limits.MASYU_SIDE} cells a side, not {len(rows)}×{width}.")
    return Masyu(boards=(MasyuBoard(pearls=tuple(row for _, row in rows)),))
