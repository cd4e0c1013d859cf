"""Whether a Masyu is sound, worked out the plain way."""

from collections.abc import Iterator

from gridwright.core import limits
from gridwright.kinds.masyu.model import Masyu, MasyuBoard
from gridwright.kinds.masyu.proof import count_loops


def layout_faults(masyu: Masyu) -> Iterator[str]:
    if not masyu.boards:
        yield "there is no board"
    for number, board in enumerate(masyu.boards, 1):
        sides = {len(board.pearls), *map(len, board.pearls)}
        if len(set(map(len, board.pearls))) != 1 or min(sides) < 2 or max(sides) > limits.MASYU_SIDE:
            yield f"board {number} is not a rectangle of 2 to {limits.MASYU_SIDE} cells a side"


def faults(masyu: Masyu) -> Iterator[str]:
    if broken := list(layout_faults(masyu)):
        yield from broken
        return
    if masyu.secret and masyu.secret.letters != tuple(board.character for board in masyu.boards):
        yield "there is not one board for each character of the secret"
    for number, board in enumerate(masyu.boards, 1):
        if not _loop_obeys_the_rules(board):
            yield f"the loop of board {number} breaks the rules"


def proof_faults(masyu: Masyu, _request: object = None) -> Iterator[str]:
    for number, board in enumerate(masyu.boards, 1):
        if count_loops(board.pearls) > 1:
            yield f"board {number} has a second solution"


def _loop_obeys_the_rules(board: MasyuBoard) -> bool:
    loop = board.loop
    pearls = {(r, c): pearl for r, row in enumerate(board.pearls) for c, pearl in enumerate(row)}
    steps = [(cell[0] - loop[index - 1][0], cell[1] - loop[index - 1][1]) for index, cell in enumerate(loop)]
    if len(set(loop)) != len(loop) or len(loop) < 4 or any(abs(rise) + abs(run) != 1 for rise, run in steps):
        return False
    if not {cell for cell, pearl in pearls.items() if pearl} <= set(loop) <= pearls.keys():
        return False
    turns = [step != steps[(index + 1) % len(loop)] for index, step in enumerate(steps)]
    for index, cell in enumerate(loop):
        turns_beside = turns[index - 1] or turns[(index + 1) % len(loop)]
        if pearls[cell] and (turns[index], turns_beside) != (pearls[cell] == "black", pearls[cell] == "white"):
            return False
    return True
