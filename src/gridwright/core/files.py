"""Reading files within a limit, and writing them whole or not at all."""

import errno
import io
import os
import sys
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from gridwright.core import limits
from gridwright.core.decoding import Decoded, decode
from gridwright.core.errors import InputError

FilePath = str | os.PathLike[str]
STANDARD_INPUT = "-"

_USERS_TO_FIX = {errno.ENOENT, errno.EACCES, errno.EISDIR, errno.ENOTDIR, errno.EROFS, errno.ENAMETOOLONG}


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


def read_text(path: FilePath, encoding: str | None = None) -> Decoded:
    return decode(read_bytes(path), name_of(path), encoding)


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
