"""The printed headings and rules, in the puzzle's language where we have it and in English elsewhere."""

import tomllib
from functools import cache
from pathlib import Path


@cache
def _table(name: str) -> dict[str, dict[str, str]]:
    return tomllib.loads(Path(__file__).with_name(f"{name}.toml").read_text("utf-8"))


def phrase(key: str, lang: str, *values: object) -> str:
    return _in_language(_table("phrases")[key], lang).format(*values)


def player_phrases(lang: str) -> dict[str, str]:
    """Everything that the playable page says."""
    return {key: _in_language(translations, lang) for key, translations in _table("player").items()}


def _in_language(translations: dict[str, str], lang: str) -> str:
    return translations.get(lang.lower().replace("_", "-").partition("-")[0], translations["en"])
