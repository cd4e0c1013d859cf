"""A Masyu's sheet: the boards in the order of the secret, with its spaces and punctuation between them."""

from dataclasses import replace

from gridwright.core.grades import GRADES
from gridwright.core.grid import freeze
from gridwright.kinds.masyu.model import Masyu
from gridwright.sheet.model import Board, Boards, Sheet, Tile
from gridwright.sheet.parts import secret_boxes, sheet_for
from gridwright.sheet.phrases import Phrases
from gridwright.words.answers import signs_by_word

say = Phrases(__file__)


def draw(masyu: Masyu, solved: bool) -> Sheet:
    boards = [
        Board(freeze((Tile(pearl=pearl) for pearl in row) for row in board.pearls), "dotted", loop=board.loop * solved)
        for board in masyu.boards
    ]
    grades = [board.difficulty for board in masyu.boards if board.difficulty]
    if masyu.secret:
        boards = _punctuated(boards, signs_by_word(masyu.secret.text, masyu.secret.letters, masyu.lang))
    rules = ["rules_masyu", "secret_shapes"] if masyu.secret else ["rules_masyu"]
    blocks, grade = (Boards(tuple(boards)), secret_boxes(masyu, solved)), max(grades, key=GRADES.index, default=None)
    return sheet_for(masyu, solved, say, *blocks, game="looping", rules=rules, difficulty=grade)


def _punctuated(boards: list[Board], words: list[list[tuple[str, bool]]]) -> list[Board]:
    done: list[Board] = []
    before = ""
    for word in words:
        first = len(done)
        for sign, is_board in word:
            if is_board and len(done) < len(boards):
                done.append(replace(boards[len(done)], before=before, starts_word=len(done) == first > 0))
                before = ""
            elif len(done) > first:
                done[-1] = replace(done[-1], after=done[-1].after + sign)
            else:
                before += sign
    return [*done[:-1], *(replace(last, after=last.after + before) for last in done[-1:]), *boards[len(done) :]]
