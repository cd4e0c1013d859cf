"""The fonts to print with. Typst leaves out a character that no font has, so coverage is checked first."""

import io
import os
import tempfile
import unicodedata
import zlib
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import pymupdf_fonts
import typst
from fontTools.ttLib import TTFont

from gridwright.core.errors import InputError, named
from gridwright.core.files import FilePath, name_of, read_bytes, writing
from gridwright.core.text import listed

FOLDER_VARIABLE = "GRIDWRIGHT_FONT_FOLDER"  # set by a parent whose workers may be killed before they can clean up
REGULAR, BOLD, SYMBOLS = "figo", "figbo", "symbol2"  # pymupdf-fonts' names for FiraGO and Noto Sans Symbols 2


@dataclass(frozen=True)
class Typeface:
    data: bytes
    characters: frozenset[int]


def _typeface(data: bytes) -> Typeface:
    font = TTFont(io.BytesIO(data), fontNumber=0, lazy=True)
    return Typeface(data, frozenset(font.getBestCmap()))


@cache
def _bundled(name: str) -> Typeface:
    return _typeface(pymupdf_fonts.myfont(name))


def _own(path: FilePath) -> Typeface:
    data = read_bytes(path)
    try:
        return _typeface(data)
    except Exception as error:  # fontTools raises whatever a damaged table happens to cause
        raise InputError(f"{name_of(path)}: this is not a TrueType or OpenType font.", option="font") from error


@cache
def _own_folder() -> tempfile.TemporaryDirectory[str]:
    return tempfile.TemporaryDirectory(prefix="gridwright-fonts-")


@cache
def _load(typefaces: tuple[Typeface, ...]) -> typst.Fonts:
    """Typst reads fonts only from files, and only when it needs them, so the folder lasts as long as we do."""
    files = [*(typeface.data for typeface in typefaces), pymupdf_fonts.myfont(BOLD)]
    folder = Path(os.environ.get(FOLDER_VARIABLE) or _own_folder().name, "-".join(str(zlib.crc32(f)) for f in files))
    folder.mkdir(exist_ok=True)
    for number, data in enumerate(files):
        with writing(folder / f"{number}.{'ttc' if data.startswith(b'ttcf') else 'ttf'}") as file:
            file.write(data)
    return typst.Fonts(False, False, [str(folder)])


def fonts_for(characters: Iterable[str], own: FilePath | None) -> tuple[typst.Fonts, list[str]]:
    """Fonts that cover the characters, and their families in order of preference."""
    typefaces = [*([_own(own)] if own else []), _bundled(REGULAR)]
    wanted = {ord(character) for character in characters if _is_visible(character)}
    if wanted.difference(*(typeface.characters for typeface in typefaces)):
        typefaces.append(_bundled(SYMBOLS))
    if missing := wanted.difference(*(typeface.characters for typeface in typefaces)):
        signs = listed(map(chr, sorted(missing)))
        raise InputError(
            f"The font cannot print {signs}. Give one that can with {named('font', 'FILE')}.", option="font"
        )
    fonts = _load(tuple(typefaces))

    known = {Path(font.path or "").stem: font.family for font in fonts.fonts() if not font.index}
    if own and "0" not in known:
        raise InputError(f"{name_of(own)}: this font cannot be used. Give a .ttf or .otf file.", option="font")
    return fonts, [known[str(number)] for number in range(len(typefaces))]


def missing_emoji(text: str, own: FilePath | None) -> list[str]:
    """Pictures that no font has. Unlike a letter, one can be left out without spoiling anything."""
    pictures = [sign for sign in dict.fromkeys(text) if sign >= "\u2190" and unicodedata.category(sign) in ("So", "Sk")]
    typefaces = [*([_own(own)] if own else []), _bundled(REGULAR), _bundled(SYMBOLS)] if pictures else []
    return [sign for sign in pictures if not any(ord(sign) in typeface.characters for typeface in typefaces)]


def _is_visible(character: str) -> bool:
    is_variation_selector = "\ufe00" <= character <= "\ufe0f"
    return not is_variation_selector and unicodedata.category(character) not in ("Cc", "Cf", "Zs", "Zl", "Zp")
