"""A user's secret as the letters that a puzzle must hide."""

from gridwright.core import limits
from gridwright.core.errors import InputError
from gridwright.core.text import quoted, tidy
from gridwright.words.alphabet import Spelling


def read_secret(text: str | None, letters_of: Spelling) -> tuple[str, tuple[str, ...]]:
    """The text to show, and its grid letters. Spaces and punctuation are shown but not hidden."""
    if text is None:
        return "", ()
    text = tidy(text)
    limits.require_length("secret", text, limits.SECRET_LENGTH)
    letters = letters_of.letters(text)
    if not letters:
        raise InputError(f"The secret {quoted(text)} has no letter or digit.", option="secret")
    return text, letters
