"""Reading files as people really save them, and writing them whole or not at all."""

import codecs
import errno
import io
import os
import re
import sys
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO

from gridwright.core import limits
from gridwright.core.errors import InputError, Notice

FilePath = str | os.PathLike[str]
STANDARD_INPUT = "-"

_BYTE_ORDER_MARKS = [
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
]
_NOT_TEXT = {b"%PDF": "a PDF", b"PK\x03\x04": "a zip archive or an office document", b"{\\rtf": "rich text"}
_USERS_TO_FIX = {errno.ENOENT, errno.EACCES, errno.EISDIR, errno.ENOTDIR, errno.EROFS, errno.ENAMETOOLONG}


@dataclass(frozen=True)
class Text:
    """A file's text, with "\\n" for every line ending."""

    content: str
    notices: tuple[Notice, ...] = ()


def name_of(path: FilePath) -> str:
    return "standard input" if os.fspath(path) == STANDARD_INPUT else os.fspath(path)


def read_bytes(path: FilePath) -> bytes:
    """A file, or standard input for "-", unpacked if it is gzip."""
    name = name_of(path)
    try:
        if os.fspath(path) == STANDARD_INPUT:
            data = sys.stdin.buffer.read(limits.FILE_BYTES + 1)
        else:
            with Path(path).open("rb") as file:
                data = file.read(limits.FILE_BYTES + 1)
    except OSError as error:
        raise InputError(f"{name}: {error.strerror or error}.") from error
    if data.startswith(b"\x1f\x8b"):
        data = _unpack(data, name)
    if len(data) > limits.FILE_BYTES:
        raise InputError(f"{name}: larger than the limit of {limits.FILE_BYTES // 10**6} MB.")
    return data


def _unpack(data: bytes, name: str) -> bytes:
    import gzip

    try:
        with gzip.open(io.BytesIO(data)) as file:
            return file.read(limits.FILE_BYTES + 1)
    except (OSError, EOFError, zlib.error) as error:
        raise InputError(f"{name}: the gzip file is damaged or cut short.") from error


def read_text(path: FilePath, encoding: str | None = None) -> Text:
    return decode(read_bytes(path), name_of(path), encoding)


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


@contextmanager
def writing(path: FilePath) -> Iterator[BinaryIO]:
    """A file that takes the place of `path` only once it is complete."""
    target = Path(path)
    try:
        if target.exists() and not target.is_file():  # a pipe or a device must not be replaced
            with target.open("wb") as file:
                yield file
            return
        target = target.resolve()
        draft = target.with_name(f".gridwright-{os.urandom(6).hex()}.part")
        try:
            with draft.open("xb") as file:
                yield file
            if target.exists():
                draft.chmod(target.stat().st_mode)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        if error.errno in _USERS_TO_FIX:
            raise InputError(f"{os.fspath(path)} cannot be written: {error.strerror}.") from error
        raise
