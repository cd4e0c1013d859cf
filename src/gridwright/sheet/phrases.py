"""The printed headings and rules, in the puzzle's language where we have it and in English elsewhere."""

import tomllib
from functools import cache
from pathlib import Path


@cache
def _table() -> dict[str, dict[str, str]]:
    return tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))


def phrase(key: str, lang: str) -> str:
    translations = _table()[key]
    return translations.get(lang.lower().replace("_", "-").partition("-")[0], translations["en"])
