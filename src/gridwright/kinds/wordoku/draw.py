"""A wordoku's sheet."""

from gridwright.core.grid import freeze
from gridwright.kinds.wordoku.model import Wordoku
from gridwright.sheet.model import Alphabet, Board, Boards, Sheet, Tile
from gridwright.sheet.parts import secret_boxes, secret_orders, secret_rules, sheet_for
from gridwright.sheet.phrases import Phrases

say = Phrases(__file__)


def draw(wordoku: Wordoku, solved: bool) -> Sheet:
    secret, span = secret_orders(wordoku), range(len(wordoku.alphabet))

    def tile(row: int, column: int) -> Tile:
        return Tile(
            (wordoku.solution if solved else wordoku.puzzle)[row][column],
            entered=not wordoku.puzzle[row][column],
            order=secret.get((row, column), ""),
            shaded=(row, column) in secret,
            region=wordoku.regions[row][column] if wordoku.regions else 0,
        )

    board = Board(freeze((tile(row, column) for column in span) for row in span))
    blocks = None if solved else Alphabet(wordoku.alphabet), Boards((board,)), secret_boxes(wordoku, solved)
    rules = ["rules_regions" if wordoku.regions else "rules_lines", *secret_rules(wordoku)]
    return sheet_for(wordoku, solved, say, *blocks, game="letters", rules=rules, difficulty=wordoku.difficulty)
