"""Says why a pattern has no fill, and which slots are to blame."""

from collections import Counter
from collections.abc import Sequence

from gridwright.core.budget import Budget
from gridwright.core.errors import Impossible, OutOfBudget, named
from gridwright.core.grid import Cell, Start
from gridwright.core.text import listed
from gridwright.engines.fill.filling import Filling
from gridwright.engines.fill.pattern import Pattern
from gridwright.engines.fill.priced_words import PricedWords

BLAME_STEPS = 400_000_000  # for all of the proofs that narrow it down
PROOF_STEPS = 20_000_000
TROUBLESOME_SLOTS = 4
ADVICE = "Change a letter or a block there, or allow more words."


def doubled(pattern: Pattern) -> list[Start]:
    fixed = {slot: pattern.word(slot) for slot in pattern.slots if pattern.is_fixed(slot)}
    uses = Counter(fixed.values())
    return [slot for slot, word in fixed.items() if uses[word] > 1]


def unfillable(pattern: Pattern, priced: PricedWords) -> list[Start]:
    return [slot for slot in pattern.slots if not pattern.is_fixed(slot) and not priced.count(pattern.letters(slot))]


def require_words(pattern: Pattern, priced: PricedWords) -> None:
    """Refuses what is plain without a search."""
    if twice := doubled(pattern):
        text = f"No word may be used twice: {_names(pattern, twice)}."
        raise Impossible(text, option="grid", cells=_cells(pattern, twice))
    if bare := unfillable(pattern, priced):
        text = f"There is no fill: no word {priced.lexicon.description} fits {_names(pattern, bare, 'or')}. {ADVICE}"
        raise Impossible(text, option="grid", cells=_cells(pattern, bare))


def failure(filling: Filling, priced: PricedWords, budget: Budget) -> Impossible | OutOfBudget:
    pattern, slots = filling.pattern, filling.by_trouble()
    worst = slots[:TROUBLESOME_SLOTS]
    where = f"Most dead ends were in the {_corner(pattern, worst)}, at {_names(pattern, worst)}. {ADVICE}"
    if not filling.is_impossible:
        text = f"No fill was found within the budget, though one may exist; {named('seconds')} allows longer. {where}"
        return OutOfBudget(text, option="grid", cells=_cells(pattern, worst))
    if len(core := _core(pattern, slots, priced, budget)) < len(slots) or len(slots) <= 2 * TROUBLESOME_SLOTS:
        worst, where = core, f"No words fit {_names(pattern, core)} together. {ADVICE}"
    return Impossible(
        f"There is no fill {priced.lexicon.description}. {where}", option="grid", cells=_cells(pattern, worst)
    )


def _core(pattern: Pattern, slots: list[Start], priced: PricedWords, budget: Budget) -> list[Start]:
    """Slots that are proved to have no fill by themselves. Ever smaller groups of the least troubled are let go."""
    steps, group = BLAME_STEPS, len(slots)
    while group > 1:
        group = (group + 1) // 2
        for end in range(len(slots), 0, -group):
            if steps < 0 or budget.expired:
                return slots
            fewer = slots[: max(0, end - group)] + slots[end:]
            trial = Filling(pattern, priced, 0, fewer)
            trial.search(PROOF_STEPS, budget)
            steps -= trial.steps
            slots = fewer if trial.is_impossible else slots
    return slots


def _names(pattern: Pattern, slots: Sequence[Start], last: str = "and") -> str:
    return listed(map(pattern.name, sorted(slots)), 12, last)


def _cells(pattern: Pattern, slots: Sequence[Start]) -> tuple[Cell, ...]:
    return tuple(sorted({cell for slot in slots for cell in pattern.slots[slot]}))


def _corner(pattern: Pattern, slots: Sequence[Start]) -> str:
    cells = _cells(pattern, slots)
    row = 3 * sum(2 * row + 1 for row, _ in cells) // (2 * len(cells) * len(pattern.grid))
    column = 3 * sum(2 * column + 1 for _, column in cells) // (2 * len(cells) * len(pattern.grid[0]))
    return f"{('top', 'middle', 'bottom')[row]} {('left', '', 'right')[column]}".strip()
