"""A section's puzzles as they are printed: numbered, with the rules that they share taken out."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from gridwright.api.sheets import sheet_of
from gridwright.books.sections import Keys
from gridwright.core.grid import Cell, freeze
from gridwright.core.puzzle import Puzzle
from gridwright.core.text import listed
from gridwright.drawing.geometry import cells_of_ring
from gridwright.sheet.model import Board, Sheet, Tile
from gridwright.sheet.phrases import phrase

WAYS = ("ways_straight", "ways_forward", "ways_all")  # each is true wherever the one before it is


@dataclass(frozen=True)
class Chapter:
    """`puzzles` are by their numbers. `stated` are the rules that they need not repeat."""

    heading: str
    rules: tuple[str, ...]
    puzzles: dict[int, Puzzle]
    stated: frozenset[str]

    def sheet(self, number: int) -> Sheet:
        sheet = sheet_of(self.puzzles[number], False)
        return replace(sheet, rules=tuple(rule for rule in sheet.rules if rule not in self.stated))

    def answer(self, number: int) -> Sheet:
        """Only the grid."""
        sheet = sheet_of(self.puzzles[number], True)
        return replace(sheet, boards=tuple(map(_uncluttered, sheet.boards)), blanks=(), sections=())


def _uncluttered(board: Board) -> Board:
    """Without numbers, and without the letters that only hid the ringed ones."""
    ringed = {cell for ring in board.rings for cell in cells_of_ring(*ring)}

    def plain(cell: Cell, tile: Tile) -> Tile:
        is_filler = ringed and cell not in ringed and not tile.shaded
        return replace(tile, number="", order="", letter="" if is_filler else tile.letter)

    rows = ((tile and plain((y, x), tile) for x, tile in enumerate(row)) for y, row in enumerate(board.tiles))
    return replace(board, tiles=freeze(rows))


def chapter_of(keys: Keys, puzzles: Sequence[Puzzle], first: int, lang: str) -> Chapter:
    titles, tags, rule_lists = zip(
        *((s.title, s.tag, s.rules) for s in (sheet_of(p, False) for p in puzzles)), strict=True
    )
    kinds = {puzzle.kind for puzzle in puzzles}
    name = titles[0] if len(set(titles)) == 1 else phrase(kinds.pop() if len(kinds) == 1 else "puzzles", lang)
    grade = f" · {tags[0]}" if tags[0] and len(set(tags)) == 1 else ""
    ways = [phrase(way, puzzles[0].lang) for way in WAYS]
    used = [way for way in ways if any(way in rules for rules in rule_lists)]
    widened = [[used[-1] if rule in ways else rule for rule in rules] for rules in rule_lists]
    shared = tuple(rule for rule in widened[0] if all(rule in rules for rules in widened))
    return Chapter(
        heading=keys.heading or name + grade,
        rules=tuple(keys.rules.splitlines()) or shared,
        puzzles=dict(enumerate(puzzles, first)),
        stated=frozenset([*shared, *(ways if set(shared) & set(ways) else ())]),
    )


def told_apart(chapters: Sequence[Chapter]) -> list[Chapter]:
    """Headings that come more than once get numbers."""
    headings = [chapter.heading for chapter in chapters]
    return [
        replace(one, heading=f"{one.heading} {headings[:index].count(one.heading) + 1}")
        if headings.count(one.heading) > 1
        else one
        for index, one in enumerate(chapters)
    ]


def puzzles_numbered(numbers: Sequence[int], most: int = 8) -> str:
    return f"Puzzle{'s' * (len(numbers) > 1)} {listed(map(str, numbers), most)}"
