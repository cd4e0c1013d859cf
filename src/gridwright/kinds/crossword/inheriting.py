"""A crossword that is made from a saved one keeps whatever the request leaves at its default."""

from dataclasses import replace
from typing import TypeVar

from gridwright.kinds.crossword.model import Crossword, CrosswordOptions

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
        lang=old.lang if request.lang == "en" else request.lang,
        keep_accents=request.keep_accents or old.made_with.options.get("keep_accents") is True,
    )
