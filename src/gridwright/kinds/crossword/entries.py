"""What every crossword needs once its letters stand: numbered entries, and cells for its secret."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from typing import TypeVar

from gridwright.core.grid import Cell, Start, numbering
from gridwright.core.random import Random
from gridwright.kinds.crossword.model import CrosswordEntry
from gridwright.words.answers import Answer, Letters

S = TypeVar("S", bound=Start)


def numbered(answers: Mapping[S, Answer]) -> tuple[CrosswordEntry, ...]:
    numbers = numbering(answers)
    return tuple(
        CrosswordEntry(
            answer=answer.text,
            letters=answer.letters,
            clue=answer.clue,
            number=numbers[row, column],
            row=row,
            col=column,
            direction="down" if down else "across",
        )
        for (row, column, down), answer in answers.items()
    )


def hide(
    secret: Letters, entries: Sequence[CrosswordEntry], letters: Mapping[Cell, str], kept: list[Cell], random: Random
) -> tuple[Cell, ...]:
    """Rare letters choose first, each a cell in the words that hold the fewest of the secret so far."""
    words_at = defaultdict(list)
    for index, entry in enumerate(entries):
        for cell in entry.cells:
            words_at[cell].append(index)
    free = defaultdict(list)
    for cell in random.shuffled(sorted(letters)):
        free[letters[cell]].append(cell)
    numbered = {entry.cells[0] for entry in entries}
    was_at = dict(enumerate(kept))
    used: Counter[int] = Counter()
    cells = {}
    for order in sorted(range(len(secret)), key=lambda order: len(free[secret[order]])):

        def cost(cell: Cell, old: Cell | None = was_at.get(order)) -> tuple[bool, int, int, bool]:  # noqa: B008
            return cell != old, sum(used[word] for word in words_at[cell]), len(words_at[cell]), cell in numbered

        cells[order] = min(free[secret[order]], key=cost)
        free[secret[order]].remove(cells[order])
        used.update(words_at[cells[order]])
    return tuple(cells[order] for order in range(len(secret)))
