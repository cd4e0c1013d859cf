"""A crossword that is made from a saved one keeps whatever the request leaves at its default."""

from dataclasses import replace
from typing import TypeVar

from gridwright.core.puzzle import Unstated
from gridwright.kinds.crossword.model import Crossword, CrosswordOptions, CrosswordRequest

R = TypeVar("R", bound=CrosswordOptions)


def inherit(request: R, old: Crossword) -> R:
    def kept(given: str | None, saved: str) -> str | None:
        return (saved or None) if given is None else given

    return replace(
        request,
        title=kept(request.title, old.title),
        note=kept(request.note, old.note),
        author=kept(request.author, old.author),
        copyright=kept(request.copyright, old.copyright),
        secret=kept(request.secret, old.secret.text if old.secret else ""),
        lang=old.lang if isinstance(request.lang, Unstated) else request.lang,
        keep_accents=request.keep_accents or old.keep_accents,
    )


def as_revision(request: CrosswordRequest) -> CrosswordRequest:
    if not (old := request.keep):
        return request
    chose_word_bank = old.word_bank and all(entry.clue for entry in old.entries)
    return replace(
        inherit(request, old),
        drop_articles=request.drop_articles or old.drop_articles,
        starters=request.starters or len(old.givens),
        word_bank=True if request.word_bank is None and chose_word_bank else request.word_bank,
    )


def added_fields(crossword: Crossword) -> dict[str, bool]:
    """Version 0.1.0 had these only in its record of the options."""
    return {name: crossword.made_with.options.get(name) is True for name in ("keep_accents", "drop_articles")}
