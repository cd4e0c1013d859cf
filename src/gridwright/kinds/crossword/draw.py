"""A crossword's sheet."""

from gridwright.core.grid import BLOCK, freeze
from gridwright.kinds.crossword.model import Crossword, Direction
from gridwright.sheet.model import Board, Item, Section, Sheet, Tile
from gridwright.sheet.parts import secret_orders, secret_rules, sheet_for, word_bank
from gridwright.sheet.phrases import phrase
from gridwright.words.answers import with_lengths


def draw(crossword: Crossword, solved: bool) -> Sheet:
    numbers = {(entry.row, entry.col): str(entry.number) for entry in crossword.entries}
    secret, givens = secret_orders(crossword), set(crossword.givens)

    def tile(cell: tuple[int, int], letter: str) -> Tile:
        return Tile(
            letter if solved or cell in givens else "",
            entered=cell not in givens,
            number=numbers.get(cell, ""),
            order=secret.get(cell, ""),
            shaded=cell in secret,
        )

    tiles = freeze(
        (None if letter == BLOCK else tile((row, column), letter) for column, letter in enumerate(letters))
        for row, letters in enumerate(crossword.solution)
    )
    has_clues = any(entry.clue for entry in crossword.entries)
    sections = [_clues(crossword, "across", solved), _clues(crossword, "down", solved)] if has_clues else []
    if crossword.word_bank and not solved:
        sections.append(word_bank((Item(entry.answer) for entry in crossword.entries), crossword.lang))
    rules = ["rules_crossword" if has_clues else "rules_fit", *secret_rules(crossword)]
    return sheet_for(crossword, solved, rules=rules, boards=[Board(tiles)], sections=sections)


def _clues(crossword: Crossword, direction: Direction, solved: bool) -> Section:
    """In the key, the answers as they are really written."""
    entries = sorted((entry for entry in crossword.entries if entry.direction == direction), key=lambda e: e.number)
    items = (
        Item(e.answer if solved else with_lengths(e.clue, e.answer, e.letters, crossword.lang), str(e.number))
        for e in entries
    )
    return Section(phrase(direction, crossword.lang), tuple(items), direction=direction)
