"""From a file's bytes to its text, however it was saved."""

import codecs
import re
from dataclasses import dataclass

from gridwright.core.errors import InputError, Notice

_BYTE_ORDER_MARKS = [
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
]
_NOT_TEXT = {b"%PDF": "a PDF", b"PK\x03\x04": "a zip archive or an office document", b"{\\rtf": "rich text"}


@dataclass(frozen=True)
class Text:
    """A file's text, with "\\n" for every line ending."""

    content: str
    notices: tuple[Notice, ...] = ()


def decode(data: bytes, name: str, encoding: str | None = None) -> Text:
    """By byte-order mark, then as strict UTF-8, then as Windows-1252. Guessing libraries do worse."""
    for signature, what in _NOT_TEXT.items():
        if data.startswith(signature):
            raise InputError(f"{name}: this is {what}. Save it as plain text.")
    notices: tuple[Notice, ...] = ()
    known = _marked_encoding(data) or encoding
    try:
        text = data.decode(known or "utf-8")
    except UnicodeError as error:
        if known:
            line = data.count(b"\n", 0, getattr(error, "start", 0)) + 1
            raise InputError(f"{name}, line {line}: this is not {known} text.") from error
        text = data.decode("cp1252", errors="replace")
        notices = (Notice(f"{name} is not UTF-8, so it was read as Windows-1252. --encoding changes that."),)
    except (LookupError, ValueError) as error:
        raise InputError(f"--encoding: there is no text encoding called {encoding!r}.") from error
    text = text.rstrip("\0\x1a")  # padding, and the end-of-file mark of DOS
    if "\0" in text:
        raise InputError(f"{name}: this is not a text file.")
    text = text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n")
    if "\x1b" in text or "```" in text:  # copied from a terminal or a chat
        text = re.sub(r"\x1b\[[\d;]*m|^```\w*$", "", text, flags=re.MULTILINE)
    return Text(text, notices)


def _marked_encoding(data: bytes) -> str | None:
    for mark, encoding in _BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return encoding
    # UTF-16 without a mark still shows itself: the high bytes of an alphabet's letters are all small.
    sample = data[:2000]
    if len(data) % 2 == 0 and b"\0" in sample.rstrip(b"\0") + sample[1:2]:
        for encoding, high_bytes in [("utf-16-le", sample[1::2]), ("utf-16-be", sample[::2])]:
            if sum(byte < 9 for byte in high_bytes) > 0.8 * len(high_bytes):
                return encoding
    return None
