"""Cuts a message into parts, between its words."""

from functools import cache

from gridwright.core.errors import InputError, named
from gridwright.core.text import counted
from gridwright.words.alphabet import Spelling

USUAL_LETTERS = 6  # in a part
USUAL_MOST_PARTS = 6
MOST_LETTERS = 20  # beyond this, a long message gets more parts than usual


def split(message: str, letters_of: Spelling, parts: int | None, most: int) -> list[str]:
    """Parts of about equal length that join up, with spaces, to the message."""
    words: list[str] = []
    for token in message.split():
        if words and not (letters_of.letters(token) and letters_of.letters(words[-1])):
            words[-1] += f" {token}"  # punctuation cannot be a part by itself
        else:
            words.append(token)
    lengths = [len(letters_of.letters(word)) for word in words]
    if parts is None:
        usual = min(max(2, round(sum(lengths) / USUAL_LETTERS)), USUAL_MOST_PARTS)
        parts = min(len(words), most, max(usual, sum(lengths) // MOST_LETTERS))
    elif parts > len(words):
        raise InputError(
            f"{named('parts')} is {parts}, and the message has {counted(len(words), 'word')}.", option="parts"
        )

    @cache
    def best(start: int, left: int) -> tuple[int, tuple[int, ...]]:
        """The least sum of squared lengths for the words from `start` on, and where the parts end."""
        if left == 1:
            return sum(lengths[start:]) ** 2, (len(words),)
        return min(
            (sum(lengths[start:end]) ** 2 + cost, (end, *ends))
            for end in range(start + 1, len(words) - left + 2)
            for cost, ends in [best(end, left - 1)]
        )

    ends = best(0, parts)[1]
    return [" ".join(words[start:end]) for start, end in zip((0, *ends), ends, strict=False)]
