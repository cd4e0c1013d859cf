"""A book's cover: the back, the spine and the front in one piece, and the front alone for a shop's listing."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import islice, zip_longest
from typing import Any

from gridwright.books import printer
from gridwright.books.binding import Book
from gridwright.books.own_pages import OwnPage
from gridwright.books.plan import Plan
from gridwright.books.settings import Palette
from gridwright.core.errors import InputError
from gridwright.core.grid import freeze
from gridwright.core.puzzle import Puzzle
from gridwright.drawing.style import Lettering
from gridwright.drawing.typesetting import Typesetter, sheet_data, text_data
from gridwright.operations.sheets import sheet_of
from gridwright.sheet.model import Board, Boards, Sheet
from gridwright.sheet.phrases import phrase
from gridwright.words.alphabet import language_of

LISTING_PIXELS = 2_560  # the front's height
MOST_CELLS_ON_A_COVER = 15  # a side; a larger grid's letters would be too small
# The ground, a second ground, the ink on both, an accent, and the ink on that.
PALETTES: dict[Palette, tuple[str, str, str, str, str]] = {
    "ocean": ("#0f4c75", "#1b6496", "#ffffff", "#ffc93c", "#10283a"),
    "forest": ("#1f5136", "#2b6847", "#fffaf0", "#f2c14e", "#17301f"),
    "berry": ("#6b1f4f", "#832a62", "#fff7fb", "#ffd166", "#3a0f2a"),
    "sunshine": ("#ffd23f", "#ffde70", "#1d2b53", "#d62839", "#ffffff"),
    "midnight": ("#161b33", "#242b4d", "#f5f0e1", "#e0b45c", "#161b33"),
    "coral": ("#d6453d", "#e05d50", "#ffffff", "#ffe8a3", "#4a1512"),
}


@dataclass(frozen=True, kw_only=True)
class Cover:
    """`pdf` is the wrap for the printer, and `png` the front. `preflight` holds what Amazon KDP would object to."""

    pdf: bytes
    png: bytes
    preflight: tuple[str, ...]


def make_cover(book: Book) -> Cover:
    """As the [cover] of the book's plan describes it, and sized for the book's pages."""
    if (plan := book._plan) is None:
        raise InputError("make_cover() takes a book that make_book() made.")
    data, lettering = _data(plan, book.pages, len(book.puzzles), book.puzzles), _lettering(plan)
    pictures = dict([plan.cover_picture]) if plan.cover_picture else {}
    pdf = Typesetter("cover", data | {"front-only": False}, lettering, pictures).output()
    front = Typesetter("cover", data | {"front-only": True}, lettering, pictures)
    faults = printer.cover_preflight(pdf, plan.trim, book.pages, plan.settings.paper)
    return Cover(pdf=pdf, png=front.output("png", round(LISTING_PIXELS / plan.trim[1])), preflight=tuple(faults))


def cover_picture(plan: Plan, pages: int, puzzles: Sequence[Puzzle]) -> bytes:
    """As SVG, for a book that is not made yet, from some of its `puzzles`."""
    data = _data(plan, pages, sum(section.count for section in plan.sections), puzzles)
    return Typesetter("cover", data | {"front-only": False}, _lettering(plan)).output("svg")


def _lettering(plan: Plan) -> Lettering:
    return plan.lettering._replace(least=printer.LEAST_TYPE)


def _data(plan: Plan, pages: int, count: int, puzzles: Sequence[Puzzle]) -> dict[str, Any]:
    settings, keys = plan.settings, plan.cover
    ours = [phrase("puzzle_count", settings.lang, count)] if count > 1 else []
    ours += [
        phrase(key, settings.lang)
        for key, holds in (("large_print", settings.large_print), ("with_answers", settings.answers))
        if holds
    ]
    texts = {name: text_data(getattr(settings, name)) for name in ("title", "subtitle", "author", "publisher")}
    return texts | {
        "lang": language_of(settings.lang),
        "trim": plan.trim,
        "spine": pages * printer.PAGE_THICKNESS[settings.paper],
        "spine-text": pages >= printer.SPINE_TEXT_PAGES,
        "design": keys.design,
        "palette": PALETTES[keys.palette],
        "picture": plan.cover_picture.name if plan.cover_picture else "",
        "blurb": [text_data(line) for line in OwnPage(body=keys.blurb).paragraphs if line.strip()],
        "points": [*map(text_data, ours if keys.points is None else keys.points)],
        "boards": [board for sheet in _samples(puzzles) for board in sheet_data(sheet)["boards"]],
    }


def _samples(puzzles: Sequence[Puzzle]) -> list[Sheet]:
    """Up to five of the book's own grids, of different kinds first, each with a start made on it."""
    by_kind = defaultdict(list)
    for puzzle in puzzles:
        by_kind[puzzle.kind].append(puzzle)
    in_turn = (puzzle for row in zip_longest(*by_kind.values()) for puzzle in row if puzzle)
    sheets = [_begun(puzzle) for puzzle in islice(in_turn, 4 * len(by_kind) + 8)]
    usable = [sheet for sheet in sheets if sheet.boards and not sheet.boards[0].prose]
    return sorted(
        usable, key=lambda one: max(len(one.boards[0].tiles), len(one.boards[0].tiles[0])) > MOST_CELLS_ON_A_COVER
    )[:5]


def _begun(puzzle: Puzzle) -> Sheet:
    """Its first board, without numbers. Three of its words are found, or its top rows are filled in."""
    asked, solved = sheet_of(puzzle, False), sheet_of(puzzle, True)
    if not asked.boards:
        return asked
    board, key = asked.boards[0], solved.boards[0]
    is_bare = not any(tile.letter or tile.pearl for tile in asked.tiles)
    filled = len(board.tiles) // 2 if is_bare else 0
    rows = (*key.tiles[:filled], *board.tiles[filled:])
    tiles = freeze((tile and replace(tile, number="", order="", shaded=False) for tile in row) for row in rows)
    return replace(asked, blocks=(Boards((Board(tiles, board.ruling, key.rings[:3], bars=board.bars),)),))
