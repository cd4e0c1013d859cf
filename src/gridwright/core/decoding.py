"""From a file's bytes to its text."""

import math
import re
from dataclasses import dataclass

from gridwright.core.errors import InputError, Notice, named

# Left to choose among all encodings, the library misreads most short Western lists.
_ENCODINGS = ["utf_8", "utf_16", "utf_32", "utf_16_le", "utf_16_be", "cp1252"]
_NOT_TEXT = {b"%PDF": "a PDF", b"PK\x03\x04": "a zip archive or an office document", b"{\\rtf": "rich text"}


@dataclass(frozen=True)
class Decoded:
    """A file's text, with "\\n" for every line ending."""

    content: str
    notices: tuple[Notice, ...] = ()


def decode(data: bytes, name: str, encoding: str | None = None) -> Decoded:
    for signature, what in _NOT_TEXT.items():
        if data.startswith(signature):
            raise InputError(f"{name}: this is {what}. Save it as plain text.")
    read = _as_stated(data, name, encoding) if encoding else _as_detected(data, name)
    text = read.content.rstrip("\0\x1a")  # padding, and the end-of-file mark of DOS
    if "\0" in text:
        raise InputError(f"{name}: this is not a text file.")
    text = text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n")
    if "\x1b" in text or "```" in text:  # copied from a terminal or a chat
        text = re.sub(r"\x1b\[[\d;]*m|^```\w*$", "", text, flags=re.MULTILINE)
    return Decoded(text, read.notices)


def _as_stated(data: bytes, name: str, encoding: str) -> Decoded:
    try:
        return Decoded(data.decode(encoding))
    except UnicodeError as error:
        line = data.count(b"\n", 0, getattr(error, "start", 0)) + 1
        raise InputError(f"{name}, line {line}: this is not {encoding} text.") from error
    except (LookupError, ValueError) as error:
        raise InputError(f"{named('encoding')}: there is no text encoding called {encoding!r}.") from error


def _as_detected(data: bytes, name: str) -> Decoded:
    from charset_normalizer import from_bytes

    # A grid such as .#.# is so unlike prose that it would be refused, or pass for Chinese in unmarked UTF-16.
    unlikely = None if b"\0" in data else ["utf_16_le", "utf_16_be"]
    readings = from_bytes(data, cp_isolation=_ENCODINGS, cp_exclusion=unlikely, threshold=math.inf)  # best first
    # Rare Chinese characters look messy to it, but bytes do not make long UTF-8 sequences by chance.
    if (
        best := max(readings, key=lambda one: one.encoding == "utf_8" and one.multi_byte_usage > 0, default=None)
    ) is None:
        raise InputError(
            f"{name}: this is not a text file in Unicode or Windows-1252. {named('encoding')} names another."
        )
    notice = Notice(f"{name} is not UTF-8, so it was read as Windows-1252. {named('encoding')} changes that.")
    return Decoded(str(best), (notice,) if best.encoding == "cp1252" else ())
