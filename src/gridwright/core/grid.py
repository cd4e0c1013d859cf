"""Grids of cell strings, and their sizes."""

import re
from collections.abc import Iterable
from typing import TypeVar

from gridwright.core.errors import InputError

T = TypeVar("T")
Cell = tuple[int, int]
Grid = tuple[tuple[str, ...], ...]

BLOCK = "#"
EMPTY = ""


def freeze(rows: Iterable[Iterable[T]]) -> tuple[tuple[T, ...], ...]:
    return tuple(map(tuple, rows))


def transpose(rows: Iterable[Iterable[T]]) -> tuple[tuple[T, ...], ...]:
    return tuple(zip(*rows, strict=True))


def parse_size(size: int | str) -> tuple[int, int]:
    """Rows and columns, from 5 or "4x5"."""
    match = re.fullmatch(r"\s*(\d{1,6})\s*(?:[x×*]\s*(\d{1,6})\s*)?", str(size), re.IGNORECASE)
    if not match:
        raise InputError(
            f"--size takes a number or rows x columns, such as 4x5, not {size!r}.", option="size"
        )
    return int(match[1]), int(match[2] or match[1])
