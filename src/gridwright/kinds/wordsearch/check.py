"""Whether a word search is sound, worked out the plain way."""

from collections import defaultdict
from collections.abc import Iterator, Set
from functools import cache
from itertools import pairwise, product

from gridwright.core.checks import grid_faults, secret_faults
from gridwright.core.grid import Cell, cells_in
from gridwright.core.text import quoted
from gridwright.kinds.wordsearch.model import WordSearch, WordSearchRequest
from gridwright.words.alphabet import language_of
from gridwright.words.marks import unwelcome_words


def faults(search: WordSearch) -> Iterator[str]:
    if broken := list(grid_faults(search.solution, "grid", blocks=True)):
        yield from broken
        return
    letters = cells_in(search.solution)
    if not search.entries:
        yield "there is no entry"
    for entry in search.entries:
        steps = {(b[0] - a[0], b[1] - a[1]) for a, b in pairwise(entry.cells)}
        is_straight = len(steps) == 1 and max(map(abs, steps.pop())) == 1
        if not is_straight or tuple(map(letters.get, entry.cells)) != entry.letters:
            yield f"{quoted(entry.answer)} is not spelled along a straight line"
    yield from secret_faults(search.secret, search.solution)
    leftover = sorted(letters.keys() - {cell for entry in search.entries for cell in entry.cells})
    if search.secret and list(search.secret.cells) != leftover:
        yield "the secret is not exactly the leftover cells in reading order"


def proof_faults(search: WordSearch, _request: WordSearchRequest | None) -> Iterator[str]:
    letters = cells_in(search.solution)
    # A cell may hold several characters, so each such letter gets one to stand for it.
    signs = {x: x if len(x) == 1 else chr(0xF0000 + n) for n, x in enumerate(set(letters.values()))}
    trail = _every_line(letters.keys())
    text = "".join([signs[letters[cell]] if cell else " " for cell in trail])
    paths = [set(entry.cells) for entry in search.entries]
    for entry, path in zip(search.entries, paths, strict=True):
        word = "".join(map(signs.__getitem__, entry.letters))
        seen = [set(trail[start : start + len(word)]) for start in _starts(word, text)]
        own = [cells for cells in seen if not any(cells <= other for other in paths if other is not path)]
        if not own or any(cells != path for cells in own):
            yield f"{quoted(entry.answer)} does not stand exactly once, in a line of its own"
    users_own = [*paths, set(search.secret.cells if search.secret else ())]
    by_start = _unwelcome_by_start(language_of(search.lang))
    for opening in sorted(by_start.keys() & map("".join, zip(text, text[1:], text[2:], strict=False))):
        for word, start in product(by_start[opening], _starts(opening, text)):
            if text.startswith(word, start) and not any(set(trail[start : start + len(word)]) <= p for p in users_own):
                yield f"an offensive word starts at {trail[start]}"


def _every_line(cells: Set[Cell]) -> list[Cell | None]:
    """All straight lines in all eight directions, one after another, with None between them."""
    trail: list[Cell | None] = []
    for rise, run in ((0, 1), (1, 0), (1, 1), (1, -1)):
        for row, column in [cell for cell in cells if (cell[0] - rise, cell[1] - run) not in cells]:
            while (row, column) in cells:
                trail.append((row, column))
                row, column = row + rise, column + run
            trail.append(None)
    return trail + trail[::-1]


def _starts(word: str, text: str) -> Iterator[int]:
    start = -1
    while (start := text.find(word, start + 1)) >= 0:
        yield start


@cache
def _unwelcome_by_start(language: str) -> dict[str, list[str]]:
    words = defaultdict(list)
    for word in unwelcome_words(language):
        words[word[:3]].append(word)
    return dict(words)
