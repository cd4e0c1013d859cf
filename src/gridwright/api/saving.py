"""Drawing puzzles, and writing them to files."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path
from typing import Any, Literal

from gridwright.core import limits
from gridwright.core.errors import InputError
from gridwright.core.files import FilePath, writing
from gridwright.core.grades import require_choice
from gridwright.core.puzzle import Puzzle
from gridwright.core.text import listed
from gridwright.drawing.text import sheet_text
from gridwright.formats.document import to_json
from gridwright.kinds.table import kind_named
from gridwright.sheet.model import Sheet

FORMATS = ("pdf", "png", "svg", "html", "txt", "json", "jsonl")
PICTURES = ("png", "svg")
STREAMED = ("txt", "json", "jsonl")


@dataclass(frozen=True, kw_only=True)
class Style:
    """`solution` adds the solution to text, and shows it in place of the puzzle in a picture.

    `key` ends a PDF with the solutions. `font` is a file, for scripts that the built-in font lacks.
    """

    solution: bool = False
    key: bool = True
    paper: Literal["a4", "letter"] = "a4"
    font: FilePath | None = None

    def __post_init__(self) -> None:
        require_choice("paper", self.paper, ("a4", "letter"))


def render(puzzles: Puzzle | Iterable[Puzzle], format: str, style: Style | None = None) -> bytes:
    """The content of a "pdf", "png", "svg", "html", "txt" or "json" file. A picture holds one puzzle."""
    require_choice("format", format, FORMATS)
    return b"".join(_chunks([puzzles] if isinstance(puzzles, Puzzle) else puzzles, format, style or Style()))


def save(puzzles: Puzzle | Iterable[Puzzle], path: FilePath, style: Style | None = None) -> list[Path]:
    """Writes the format that the extension names. Several pictures become name-1.png, name-2.png and so on."""
    path, puzzles = Path(path), [puzzles] if isinstance(puzzles, Puzzle) else puzzles
    format = format_of(path)
    files = {path: puzzles}
    if format in PICTURES:
        pictures = _gather(puzzles)
        digits = len(str(len(pictures)))
        numbered = [path.with_stem(f"{path.stem}-{n:0{digits}}") for n in range(1, len(pictures) + 1)]
        files = {name: [one] for name, one in zip(numbered if pictures[1:] else [path], pictures, strict=True)}
    for target, content in files.items():
        with writing(target) as file:
            file.writelines(_chunks(content, format, style or Style()))
    return list(files)


def format_of(path: FilePath) -> str:
    format = Path(path).suffix.lower().removeprefix(".")
    if format not in FORMATS:
        endings = listed((f".{known}" for known in FORMATS), last="or")
        raise InputError(f"{path}: the name must end in {endings}, which picks the format.")
    return format


def puzzle_text(puzzle: Puzzle, *, solution: bool, colour: bool = False) -> str:
    return "".join(sheet_text(_draw(puzzle, solved), colour=colour) for solved in (False, True)[: 1 + solution])


def games_of(puzzles: Sequence[Puzzle]) -> dict[str, Any]:
    """What the player needs to show them."""
    from gridwright.drawing.games import collection

    return collection(_numbered(puzzles, False), _numbered(puzzles, True))


def _chunks(puzzles: Iterable[Puzzle], format: str, style: Style) -> Iterator[bytes]:
    if format == "txt":
        return (puzzle_text(puzzle, solution=style.solution).encode() for puzzle in puzzles)
    if format in STREAMED:
        return map(to_json, puzzles)
    puzzles = _gather(puzzles)
    if format == "html":
        from gridwright.drawing.playable import playable_page

        return iter([playable_page(games_of(puzzles))])
    from gridwright.drawing.printing import print_pdf, print_picture

    if format == "pdf":
        sheets = _numbered(puzzles, False) + (_numbered(puzzles, True) if style.key or style.solution else [])
        return iter([print_pdf(sheets, style.paper, style.font)])
    if len(puzzles) > 1:
        raise InputError("A picture holds one puzzle. save() writes a file for each.")
    return iter([print_picture(_draw(puzzles[0], style.solution), "png" if format == "png" else "svg", style.font)])


def _gather(puzzles: Iterable[Puzzle]) -> list[Puzzle]:
    gathered = list(islice(puzzles, limits.SHEETS + 1))
    if not 1 <= len(gathered) <= limits.SHEETS:
        raise InputError(f"From 1 to {limits.SHEETS:,} puzzles can be printed at once. JSON has no such limit.")
    return gathered


def _draw(puzzle: Puzzle, solved: bool) -> Sheet:
    return kind_named(puzzle.kind).draw(puzzle, solved)


def _numbered(puzzles: Sequence[Puzzle], solved: bool) -> list[Sheet]:
    """Sheets that share a title get numbers, so that each key can be matched to its puzzle."""
    sheets = [_draw(puzzle, solved) for puzzle in puzzles]
    if len({sheet.title for sheet in sheets}) == len(sheets):
        return sheets
    return [replace(sheet, title=f"{sheet.title} {number}") for number, sheet in enumerate(sheets, 1)]
