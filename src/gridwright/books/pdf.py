"""Joins a book's parts into one PDF."""

import hashlib
import io
import re
from collections.abc import Sequence
from contextlib import closing

import pypdfium2

POINTS_PER_INCH = 72


def page_count(pdf: bytes) -> int:
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        return len(document)


def joined(parts: Sequence[bytes | None], trim: tuple[float, float]) -> bytes:
    """None is a blank page. The first part gives the title and the language."""
    output = io.BytesIO()
    with closing(pypdfium2.PdfDocument(parts[0])) as book:
        for part in parts[1:]:
            if part is None:
                book.new_page(*(side * POINTS_PER_INCH for side in trim)).close()
            else:
                with closing(pypdfium2.PdfDocument(part)) as pages:
                    book.import_pages(pages)
        book.save(output)
    # PDFium draws the file's identifier at random, and one plan should give one file.
    body, mark, trailer = output.getvalue().rpartition(b"trailer")
    digest = hashlib.sha256(body).hexdigest()[:32].encode()
    return body + mark + re.sub(rb"<[0-9A-Fa-f]{32}>", b"<%b>" % digest, trailer)
