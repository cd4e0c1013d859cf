"""Binary search in a text file of sorted lines, so that no index has to be built or loaded."""

import mmap
from collections.abc import Callable, Iterator
from pathlib import Path

Content = bytes | mmap.mmap


def map_file(path: Path) -> Content:
    with path.open("rb") as file:
        return mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) if path.stat().st_size else b""


def line_at(content: Content, start: int) -> bytes:
    end = content.find(b"\n", start)
    return content[start : end if end >= 0 else len(content)]


def lines_with_key(content: Content, wanted: bytes, key: Callable[[bytes], bytes]) -> Iterator[bytes]:
    low, high = 0, len(content)
    while low < high:
        start = content.rfind(b"\n", 0, (low + high) // 2) + 1
        line = line_at(content, start)
        if key(line) < wanted:
            low = start + len(line) + 1
        else:
            high = start
    while low < len(content) and key(line := line_at(content, low)) == wanted:
        yield line
        low += len(line) + 1
