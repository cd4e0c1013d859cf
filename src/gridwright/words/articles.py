"""The articles that vocabulary lists put before their nouns, in any of the languages that schools teach most."""

import re
from collections.abc import Sequence
from dataclasses import replace

from gridwright.core.errors import Notice
from gridwright.core.text import quoted, tidy
from gridwright.words.lists.model import Entry

_ARTICLE = "le|la|les|un|une|des|der|die|das|ein|eine|el|los|las|una|unos|unas|il|lo|gli|uno|de|het|o|os|as|a|an|the"
_LEADING = re.compile(rf"((?:(?:{_ARTICLE}) ?/ ?)?(?:{_ARTICLE}) |(?:l|un)['’] ?)(\w.*)", re.IGNORECASE)


def without_article(entry: Entry) -> Entry:
    """It joins the clue, where it still shows the gender."""
    if not (found := _LEADING.fullmatch(tidy(entry.answer))):
        return entry
    return replace(entry, answer=found[2], clue=tidy(entry.clue) and f"({found[1].strip()}) {entry.clue}")


def article_notices(entries: Sequence[Entry]) -> list[Notice]:
    """For a list in which they are the rule."""
    led = [entry.answer for entry in entries if _LEADING.fullmatch(tidy(entry.answer))]
    if len(led) < 2 or 3 * len(led) < len(entries):
        return []
    return [Notice(f"Articles go into the grid, as in {quoted(led[0])}. --drop-articles leaves them out.", "entries")]
