"""A sheet as text, for a terminal or a .txt file."""

import textwrap
from collections.abc import Iterator
from itertools import zip_longest

from gridwright.core.text import tidy
from gridwright.drawing.box_drawing import BOLD, LOWERED, Pen, width_of
from gridwright.drawing.geometry import as_drawn
from gridwright.sheet.model import Alphabet, Blank, Boards, Boxes, Clues, Sheet, WordBank

WIDTH = 78


def sheet_text(sheet: Sheet, *, colour: bool = False) -> str:
    pen = Pen(colour)
    parts = [[pen.styled(sheet.title, BOLD) + (f" · {sheet.tag}" if sheet.tag else ""), *_wrap(sheet.byline)]]
    parts[0] += _wrap(" ".join(sheet.rules)) + _wrap(sheet.note)
    for block in sheet.blocks:
        match block:
            case Alphabet(letters):
                parts[-1].append(pen.styled(" ".join(map(tidy, letters)), BOLD))
            case Boards(boards):
                parts += _side_by_side([pen.board(as_drawn(board, sheet.right_to_left)) for board in boards])
            case Boxes(words):
                text = "   ".join("\xa0".join(map(_blank, word)) for word in words)
                parts.append([line.replace("\xa0", " ") for line in _wrap(text)])
            case Clues() | WordBank():
                parts.append([pen.styled(block.heading, BOLD), *_items(block)])
    return "".join("".join(f"{line.rstrip()}\n" for line in part) + "\n" for part in parts)


def _wrap(text: str, first: str = "") -> list[str]:
    return textwrap.wrap(text, WIDTH, initial_indent=first, subsequent_indent=" " * len(first))


def _blank(blank: Blank) -> str:
    return (tidy(blank.letter) or "_") + blank.order.translate(LOWERED)


def _items(section: Clues | WordBank) -> Iterator[str]:
    if isinstance(section, Clues):
        margin = max(len(item.label) for item in section.items)
        for item in section.items:
            yield from _wrap(tidy(item.text), f"{item.label:>{margin}}  ")
        return
    texts = [tidy(item.text) for item in section.items]
    width = max(map(width_of, texts)) + 3
    rows = -(-len(texts) // max(1, WIDTH // width))
    for row in range(rows):
        yield "".join(text + " " * (width - width_of(text)) for text in texts[row::rows])


def _side_by_side(drawings: list[tuple[int, list[str]]]) -> Iterator[list[str]]:
    while drawings:
        count = 1
        while count < len(drawings) and sum(width + 2 for width, _ in drawings[: count + 1]) <= WIDTH + 22:
            count += 1
        row, drawings = drawings[:count], drawings[count:]
        yield [
            "  ".join(line or " " * width for line, (width, _) in zip(lines, row, strict=True))
            for lines in zip_longest(*(lines for _, lines in row))
        ]
