"""From a plan to a finished book."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from gridwright.books.chapters import Chapter, chapter_of, puzzles_numbered, told_apart
from gridwright.books.making import Maker
from gridwright.books.pages import Pages
from gridwright.books.plan import Plan, as_key, in_plan_words, read_plan
from gridwright.books.printer import preflight
from gridwright.core.budget import Budget, Run
from gridwright.core.errors import Notice, OutOfBudget, marked, worded
from gridwright.core.files import FilePath
from gridwright.core.puzzle import Puzzle
from gridwright.operations.rendering import printable


@dataclass(frozen=True, kw_only=True)
class Book:
    """`puzzles` are in the order of their numbers. `preflight` holds what Amazon KDP would object to."""

    pdf: bytes
    pages: int
    puzzles: tuple[Puzzle, ...]
    notices: tuple[Notice, ...]
    preflight: tuple[str, ...]


def make_book(plan: FilePath | Mapping[str, Any], *, run: Run | None = None) -> Book:
    """The book that a plan describes, as a file or as data. `run.seconds` limits the making, not the typesetting."""
    with in_plan_words():
        return _bound(read_plan(plan), run)


def _bound(checked: Plan, run: Run | None) -> Book:
    maker = Maker(checked, Budget(run))
    chapters: list[Chapter] = []
    puzzles: list[Puzzle] = []
    per_page = []
    for section, own in zip(checked.sections, maker.puzzles(), strict=True):
        if own:
            printed = [printable(puzzle, checked.font, maker.notices.append) for puzzle in own]
            chapters.append(chapter_of(section.keys, printed, len(puzzles) + 1, checked.settings.lang))
            per_page.append(section.keys.per_page)
            puzzles += own
    if not puzzles:
        raise OutOfBudget(" ".join(["No puzzle was made.", *(notice.text for notice in maker.notices)]))
    pages = Pages(checked, told_apart(chapters), per_page, Budget(replace(run or Run(), seconds=None)))
    pdf = pages.pdf()
    return Book(
        pdf=pdf,
        pages=pages.numbers.total,
        puzzles=tuple(puzzles),
        notices=worded(
            dict.fromkeys([*checked.notices, *maker.notices, *_puzzle_notices(puzzles), *pages.notices]), as_key
        ),
        preflight=tuple(preflight(pdf, checked.trim)),
    )


def _puzzle_notices(puzzles: Sequence[Puzzle]) -> Iterator[Notice]:
    """Those about an option, or about what was not done, each once."""
    numbers = defaultdict(list)
    for number, puzzle in enumerate(puzzles, 1):
        for notice in puzzle.notices:
            if notice.shortfall or notice.option:
                numbers[notice].append(number)
    for notice, where in numbers.items():
        yield Notice(f"{puzzles_numbered(where, 3)}: {marked(notice)}", shortfall=notice.shortfall)
