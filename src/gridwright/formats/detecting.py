"""Tells a file's format from its content, without loading the kinds that read it."""

import re


def foreign_format(data: bytes, text: str) -> str | None:
    """Its key among a kind's `readers`, if it is another program's file."""
    if re.match(r"(?i)\s*<ACROSS PUZZLE", text):
        return "across-lite-text"
    if _is_zipped_jpz(data) or re.search(r"<(\w+:)?rectangular-puzzle\b", text[:20_000]):
        return "jpz"
    if not looks_like_json(text) and re.search(r"(?m)^[ \t]*A\d+\. [^\n~]*~ ", text):
        return "xd"
    return "puz" if _is_puz(data) else "ipuz" if _is_ipuz(text) else None


def is_binary(data: bytes) -> bool:
    return _is_puz(data) or _is_zipped_jpz(data)


def _is_zipped_jpz(data: bytes) -> bool:
    """Office files are zipped too, but have many parts."""
    return data.startswith(b"PK\x03\x04") and data.count(b"PK\x01\x02") <= 2


def _is_puz(data: bytes) -> bool:
    return b"ACROSS&DOWN\0" in data[:4096]


def _is_ipuz(text: str) -> bool:
    return re.search(r'"version"\s*:\s*"https?:\\?/\\?/(www\.)?ipuz\.org', text) is not None


def looks_like_json(text: str) -> bool:
    """A heading such as [Puzzle] is not."""
    return re.match(r"\s*(?:\{|\[(?!\w[^\n]*\]))", text) is not None
