"""The fewest places to give, so that every rival reading differs from the truth in one of them."""

from collections import Counter
from collections.abc import Callable, Collection, Hashable, Sequence
from itertools import chain
from typing import TypeVar

P = TypeVar("P", bound=Hashable)
EXACT_STEPS = 20_000  # for one tangle of rivals; past that, a set with no needless place will do


def fewest_givens(rival: Callable[[Collection[P]], frozenset[P] | None], by_preference: Sequence[P]) -> list[P]:
    """The fewest that rule out the rivals met so far are tried, and that either is enough or shows a new rival."""
    rank = {place: index for index, place in enumerate(by_preference)}
    tangles: list[tuple[list[frozenset[int]], list[int]]] = []  # rivals that share places, and what rules them out
    while found := rival(given := [by_preference[index] for _, chosen in tangles for index in chosen]):
        new = frozenset(map(rank.__getitem__, found))
        touched = [tangle for tangle in tangles if not all(map(new.isdisjoint, tangle[0]))]
        rivals = [new, *chain.from_iterable(tangle[0] for tangle in touched)]
        tangles = [tangle for tangle in tangles if tangle not in touched]
        tangles.append((rivals, _smallest_cover(rivals, sum(len(tangle[1]) for tangle in touched))))
    return sorted(given, key=rank.__getitem__)


def _smallest_cover(rivals: list[frozenset[int]], least: int) -> list[int]:
    best, steps = _greedy_cover(rivals), 0
    stack: list[tuple[list[frozenset[int]], list[int]]] = [(rivals, [])]
    while stack and len(best) > least and (steps := steps + 1) < EXACT_STEPS:
        left, chosen = stack.pop()
        if not left:
            best = min(best, chosen, key=len)
        elif len(chosen) + _apart(left) < len(best):
            narrowest = min(left, key=len)
            places = sorted(narrowest, reverse=True)
            stack += [([one for one in left if place not in one], [*chosen, place]) for place in places]
    return best


def _apart(rivals: list[frozenset[int]]) -> int:
    """So many share no place, and each needs one of its own."""
    taken: set[int] = set()
    count = 0
    for one in sorted(rivals, key=len):
        if taken.isdisjoint(one):
            taken |= one
            count += 1
    return count


def _greedy_cover(rivals: list[frozenset[int]]) -> list[int]:
    chosen: list[int] = []
    while uses := Counter(chain.from_iterable(one for one in rivals if one.isdisjoint(chosen))):
        chosen.append(min(uses, key=lambda place: (-uses[place], place)))
    for place in list(chosen):
        if not any(one.isdisjoint(set(chosen) - {place}) for one in rivals):
            chosen.remove(place)
    return chosen
