"""Sheets as PDF, PNG or SVG. Typst gets them as JSON data, so a user's text is never read as markup."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Literal

import typst

from gridwright.core.files import FilePath
from gridwright.core.text import tidy
from gridwright.drawing.fonts import fonts_for
from gridwright.drawing.geometry import THICK, THIN, as_drawn, holes, segments
from gridwright.sheet.model import Board, Sheet, Tile
from gridwright.words.alphabet import language_of, reads_right_to_left

TEMPLATES = Path(__file__).with_name("templates")
PAPERS = {"a4": "a4", "letter": "us-letter"}
PIXELS_PER_INCH = 170


def print_pdf(sheets: Sequence[Sheet], paper: str, font: FilePath | None) -> bytes:
    return _compile(sheets, "pdf", PAPERS[paper], font)


def print_picture(sheet: Sheet, picture: Literal["png", "svg"], font: FilePath | None) -> bytes:
    """One picture, as tall as the sheet needs."""
    return _compile([sheet], picture, None, font)


def _compile(
    sheets: Sequence[Sheet], output: Literal["pdf", "png", "svg"], paper: str | None, font: FilePath | None
) -> bytes:
    data = json.dumps({"paper": paper, "sheets": [*map(_sheet_data, sheets)]}, ensure_ascii=False)
    fonts, families = fonts_for(set(data), font)
    compiler = typst.Compiler(
        str(TEMPLATES / "pages.typ"),
        root=str(TEMPLATES),
        font_paths=fonts,
        sys_inputs={"data": data, "fonts": json.dumps(families)},
    )
    # No tags, which make a file 17 times as large.
    result = compiler.compile(format=output, ppi=PIXELS_PER_INCH, pdf_tags=False)
    assert isinstance(result, bytes)
    return result


def _sheet_data(sheet: Sheet) -> dict[str, Any]:
    return {
        "title": _text(sheet.title),
        "tag": sheet.tag,
        "rules": sheet.rules,
        "note": _text(sheet.note),
        "alphabet": [*map(tidy, sheet.alphabet)],
        "boards": [_board_data(as_drawn(board, sheet.right_to_left)) for board in sheet.boards],
        "blanks": [[vars(blank) | {"letter": tidy(blank.letter)} for blank in word] for word in sheet.blanks],
        "sections": [
            vars(section) | {"items": [_text(item.text) | {"label": item.label} for item in section.items]}
            for section in sheet.sections
        ],
        "lang": language_of(sheet.lang),
        "rtl": sheet.right_to_left,
    }


def _text(text: str) -> dict[str, Any]:
    """A Hebrew crossword may have English clues, and the other way round."""
    return {"text": tidy(text), "rtl": reads_right_to_left(text)}


def _board_data(board: Board) -> dict[str, Any]:
    tiles = [(x, y, tile) for y, row in enumerate(board.tiles) for x, tile in enumerate(row) if tile]
    return {
        "rows": len(board.tiles),
        "columns": len(board.tiles[0]),
        "ruling": board.ruling,
        "regions": len({tile.region for _, _, tile in tiles}) > 1,
        "thin": [*segments(board, THIN)],
        "thick": [*segments(board, THICK)],
        "tiles": [
            vars(tile) | {"x": x, "y": y, "letter": tidy(tile.letter)}
            for x, y, tile in tiles
            if tile != Tile(entered=tile.entered, region=tile.region, twin=tile.twin)
        ],
        "holes": sorted(holes(board)),
        "rings": board.rings,
        "loop": board.loop,
        "caption": board.caption,
        "before": board.before,
        "after": board.after,
        "starts-word": board.starts_word,
    }
