"""Reading saved puzzles."""

import json
import re
from collections.abc import Iterator, Mapping
from typing import Any

from gridwright.core.decoding import decode
from gridwright.core.errors import InputError, blaming
from gridwright.core.files import FilePath, name_of, read_bytes
from gridwright.core.puzzle import Puzzle
from gridwright.formats.document import json_schema, parse_document, split_documents
from gridwright.formats.link import unpack
from gridwright.kinds.crossword.model import Crossword
from gridwright.kinds.table import KIND_NAMES, kind_named
from gridwright.words.alphabet import language_of


class _PuzzleTypes(Mapping[str, type[Puzzle]]):
    """Loads a kind only when a document has it."""

    def __getitem__(self, name: str) -> type[Puzzle]:
        if name not in KIND_NAMES:
            raise KeyError(name)
        return kind_named(name).puzzle

    def __iter__(self) -> Iterator[str]:
        return iter(KIND_NAMES)

    def __len__(self) -> int:
        return len(KIND_NAMES)


def load(path: FilePath) -> list[Puzzle]:
    """The puzzles in a file of one or more documents, or the crossword in a .puz or ipuz file."""
    return parse_file(read_bytes(path), name_of(path))


def parse_file(data: bytes, name: str) -> list[Puzzle]:
    text = None if is_puz(data) else decode(data, name).content
    with blaming(name):
        if text is None:
            from gridwright.exchange.across_lite import read_puz

            return [_whole(read_puz(data))]
        if is_ipuz(text):
            from gridwright.exchange.ipuz_reading import read_ipuz

            return [_whole(read_ipuz(text))]
        return parse_documents(text)


def read_grid(path: FilePath, encoding: str | None = None) -> str | Crossword:
    """A pattern to fill: a text, or the crossword in a .puz, an ipuz or a document, which may be unfinished."""
    data, name = read_bytes(path), name_of(path)
    text = "" if is_puz(data) else decode(data, name, encoding).content
    if is_puz(data) or is_ipuz(text):
        puzzles = parse_file(data, name)
    elif re.match(r'\s*\[?\s*\{\s*"', text):
        with blaming(name):
            puzzles = parse_documents(text, to_solve=True)
    else:
        return text
    if len(puzzles) > 1 or not isinstance(puzzles[0], Crossword):
        raise InputError(f"{name}: a grid to fill is one crossword.")
    return puzzles[0]


def is_puz(data: bytes) -> bool:
    return b"ACROSS&DOWN\0" in data[:4096]


def is_ipuz(text: str) -> bool:
    return re.search(r'"version"\s*:\s*"https?:\\?/\\?/(www\.)?ipuz\.org', text) is not None


def from_document(document: Mapping[str, Any]) -> Puzzle:
    """The puzzle that `to_document` described. Its shape is checked; `check` proves the rest."""
    return _whole(parse_document(dict(document), _PuzzleTypes()))


def from_link(link: str) -> list[Puzzle]:
    """The puzzles that a share link carries."""
    with blaming("The link"):
        return parse_documents(unpack(link))


def schema() -> dict[str, Any]:
    """The JSON Schema of the puzzle document."""
    return dict(json.loads(json.dumps(json_schema(_PuzzleTypes()))))  # lists in place of tuples


def parse_documents(text: str, *, to_solve: bool = False) -> list[Puzzle]:
    """A puzzle `to_solve` need not agree with its stated solution."""
    if not looks_like_json(text):
        raise InputError("this is not a puzzle document, nor a .puz or ipuz file. Save one with -o FILE.json.")
    puzzles = []
    for line, document in split_documents(text):
        with blaming(f"line {line}"):
            puzzle = parse_document(document, _PuzzleTypes())

            puzzles.append(puzzle if to_solve else _whole(puzzle))
    if not puzzles:
        raise InputError("there is no puzzle in it.")
    return puzzles


def looks_like_json(text: str) -> bool:
    return text.lstrip().startswith(("{", "["))


def _whole(puzzle: Puzzle) -> Puzzle:
    language_of(puzzle.lang)
    if fault := next(kind_named(puzzle.kind).faults(puzzle), None):
        raise InputError(f"the document is damaged: {fault}.")
    return puzzle
