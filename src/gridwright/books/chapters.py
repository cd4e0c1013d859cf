"""A section's puzzles as they are printed: numbered, with the rules that they share taken out."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from gridwright.books.sections import Keys
from gridwright.core.grid import Cell, freeze
from gridwright.core.puzzle import Puzzle
from gridwright.core.text import listed
from gridwright.drawing.geometry import cells_of_ring
from gridwright.operations.sheets import sheet_of
from gridwright.sheet.model import Block, Board, Boards, Item, Line, Sheet, Tile, WordBank
from gridwright.sheet.phrases import phrase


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
        """Only the grid, and the answers of any lines as words."""
        sheet = sheet_of(self.puzzles[number], True)
        answers = tuple(Item(f"{line.label} {_written(line)}") for line in sheet.lines if line.label)
        boards = () if any(board.prose for board in sheet.boards) else tuple(map(_uncluttered, sheet.boards))
        prose = (Item(sheet.quotation),) if sheet.quotation else ()
        blocks: list[Block] = [Boards(boards)] if boards else []
        blocks += [WordBank("", items) for items in (prose, answers) if items]
        return replace(sheet, blocks=tuple(blocks)) if sheet.tiles else sheet


def _written(line: Line) -> str:
    return " ".join("".join(tile if isinstance(tile, str) else tile.letter for tile in word) for word in line.words)


def _uncluttered(board: Board) -> Board:
    """Without numbers, and without the letters that only hid the ringed ones."""
    ringed = {cell for ring in board.rings for cell in cells_of_ring(*ring)}

    def plain(cell: Cell, tile: Tile) -> Tile:
        is_filler = ringed and cell not in ringed and not tile.shaded
        return replace(tile, number="", order="", letter="" if is_filler else tile.letter)

    rows = ((tile and plain((y, x), tile) for x, tile in enumerate(row)) for y, row in enumerate(board.tiles))
    return replace(board, tiles=freeze(rows))


def chapter_of(keys: Keys, puzzles: Sequence[Puzzle], first: int, lang: str) -> Chapter:
    sheets = [replace(sheet_of(puzzle, False), blocks=()) for puzzle in puzzles]

    def common(texts: Iterable[str]) -> str:
        return different.pop() if len(different := set(texts)) == 1 else ""

    name = common(s.title for s in sheets) or common(s.name for s in sheets) or phrase("puzzles", lang)
    ladder = sheets[0].ladder
    used = [step for step in ladder if any(step in sheet.rules for sheet in sheets)]
    widened = [[used[-1] if rule in ladder else rule for rule in sheet.rules] for sheet in sheets]
    shared = tuple(rule for rule in widened[0] if all(rule in rules for rules in widened))
    return Chapter(
        heading=keys.heading or " · ".join(filter(None, [name, common(sheet.tag for sheet in sheets)])),
        rules=tuple(keys.rules.splitlines()) or shared,
        puzzles=dict(enumerate(puzzles, first)),
        stated=frozenset([*shared, *(ladder if set(shared) & set(ladder) else ())]),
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
