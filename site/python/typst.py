"""As much of the typst package as Gridwright uses, over Typst's WebAssembly build in the worker."""

import json
import re
import struct
import zlib
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import browser

_PAGE = re.compile(
    r'<g class="typst-page" transform="[^"]*"([^>]*data-page-width="([\d.]+)" data-page-height="([\d.]+)")'
)
# What only its own viewer needs: text to select, and marks for updates.
_FOR_THE_VIEWER = re.compile(r'<foreignObject.*?</foreignObject>|<style.*?</style>| data-tid="[^"]*"', re.DOTALL)
_SVG = """<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" fill="none"
viewBox="0 0 {width} {height}" width="{width}pt" height="{height}pt">{content}</svg>"""
_PAPER = '<rect width="100%" height="100%" fill="#fff"/>'


class TypstError(Exception):
    pass


class Font(NamedTuple):
    family: str
    path: str
    index: int = 0  # type: ignore[assignment]


class Fonts:
    """The worker's Typst has every face of ours from the start, and a browser lends none of its own."""

    def __init__(self, _with_machines: bool, _with_typsts: bool, folders: Sequence[str] = ()) -> None:
        self._paths = [path for folder in folders for path in Path(folder).iterdir()]

    def fonts(self) -> list[Font]:
        from fontTools.ttLib import TTFont

        return [Font(TTFont(path, lazy=True)["name"].getBestFamilyName(), str(path)) for path in self._paths]


class Compiler:
    def __init__(self, main: str, *, root: str, font_paths: Fonts, sys_inputs: Mapping[str, str]) -> None:
        self._job = root, Path(main).name, json.dumps([*sys_inputs.items()])

    def _run(self, wanted: str) -> Any:
        result = browser.typeset(*self._job, wanted)
        if result.error:
            raise TypstError(result.error)
        return result.value

    def query(self, _selector: str, field: str) -> str:
        return str(self._run("metadata"))

    def compile(self, format: str, ppi: int = 144, pdf_tags: bool = False) -> bytes | list[bytes]:
        if format == "svg":
            pages = _pages(str(self._run("svg")))
            return pages if len(pages) > 1 else pages[0]
        pdf: bytes = self._run("pdf").to_bytes()
        return pdf if format == "pdf" else _as_png(pdf, ppi)


def _pages(document: str) -> list[bytes]:
    """Its SVG has all pages, one below the other."""
    head, *parts = _PAGE.split(_FOR_THE_VIEWER.sub("", document).removesuffix("</svg>"))
    shared = head.partition(">")[2]
    return [
        _SVG.format(width=width, height=height, content=f"{shared}{_PAPER}<g{rest}").encode()
        for width, height, rest in zip(parts[1::4], parts[2::4], parts[3::4], strict=True)
    ]


def _as_png(pdf: bytes, ppi: int) -> bytes:
    """This build of Typst draws no pixels, so PDFium does."""
    import pypdfium2

    def chunk(name: bytes, content: bytes) -> bytes:
        return struct.pack(">I", len(content)) + name + content + struct.pack(">I", zlib.crc32(name + content))

    with pypdfium2.PdfDocument(pdf) as document:
        bitmap = document[0].render(
            scale=ppi / 72, rev_byteorder=True, force_bitmap_format=pypdfium2.raw.FPDFBitmap_BGR
        )
        pixels, width, height, stride = bytes(bitmap.buffer), bitmap.width, bitmap.height, bitmap.stride
    rows = b"".join(b"\0" + pixels[row * stride : row * stride + 3 * width] for row in range(height))
    header = struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0)
    return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + chunk(b"IDAT", zlib.compress(rows)) + chunk(b"IEND", b"")
