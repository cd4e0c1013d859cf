"""The dictionary forms that an inflected English word might come from."""

from collections.abc import Iterator

# An ending, what stood in its place, and the part of speech that takes it.
_ENDINGS = [
    ("s", "", "noun"),
    ("s", "", "verb"),
    ("es", "", "noun"),
    ("es", "", "verb"),
    ("ies", "y", "noun"),
    ("ies", "y", "verb"),
    ("men", "man", "noun"),
    ("ves", "f", "noun"),
    ("ae", "a", "noun"),
    ("ed", "e", "verb"),
    ("ed", "", "verb"),
    ("ied", "y", "verb"),
    ("ing", "e", "verb"),
    ("ing", "", "verb"),
    ("er", "e", "adj"),
    ("er", "", "adj"),
    ("ier", "y", "adj"),
    ("est", "e", "adj"),
    ("est", "", "adj"),
    ("iest", "y", "adj"),
]


def base_forms(word: str) -> Iterator[tuple[str, str]]:
    """Guesses, likeliest first, each with its part of speech: ("stop", "verb") for "stopped"."""
    for ending, restored, part in _ENDINGS:
        stem = word.removesuffix(ending)
        if stem == word or len(stem + restored) < 2:
            continue
        if ending == "es" and not stem.endswith(("s", "x", "z", "ch", "sh", "o")):
            continue
        if ending == "s" and stem.endswith("s"):
            continue
        yield stem + restored, part
        if not restored and ending != "s" and len(stem) > 3 and stem[-1] == stem[-2]:
            yield stem[:-1], part
