"""Writing puzzles to files."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from gridwright.core.errors import InputError, Notify
from gridwright.core.files import FilePath, writing
from gridwright.core.puzzle import Puzzle
from gridwright.core.text import listed
from gridwright.drawing.style import Style
from gridwright.operations.rendering import FORMATS, SINGLE, STREAMED, chunks, gather, warn
from gridwright.sheet import hunt


def save(
    puzzles: Puzzle | Iterable[Puzzle], path: FilePath, style: Style | None = None, *, notify: Notify = warn
) -> list[Path]:
    """Writes the format that the extension names, and returns the files.

    Where a file holds one puzzle, several become name-1.png, name-2.png and so on. A hunt's key is name-key.pdf.
    """
    path, puzzles, style = Path(path), [puzzles] if isinstance(puzzles, Puzzle) else puzzles, style or Style()
    format = format_of(path)
    gathered = [] if format in STREAMED else gather(puzzles)
    files = {path: (gathered or puzzles, style)}
    if format in SINGLE and len(gathered) > 1:
        digits = len(str(len(gathered)))
        files = {path.with_stem(f"{path.stem}-{n:0{digits}}"): ([one], style) for n, one in enumerate(gathered, 1)}
    elif format == "pdf" and hunt.is_whole(gathered) and style.key and not style.solution:
        files[path.with_stem(f"{path.stem}-key")] = gathered, replace(style, solution=True)
    for target, (content, its_style) in files.items():
        with writing(target) as file:
            file.writelines(chunks(content, format, its_style, notify))
    return list(files)


def format_of(path: FilePath) -> str:
    format = Path(path).suffix.lower().removeprefix(".")
    if format not in FORMATS:
        endings = listed((f".{known}" for known in FORMATS), len(FORMATS), "or")
        raise InputError(f"{path}: the name must end in {endings}, which picks the format.")
    return format
