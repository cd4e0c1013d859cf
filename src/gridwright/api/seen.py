"""What makes two puzzles different, for class sets and books alike."""

from collections import Counter, defaultdict
from collections.abc import Set

from gridwright.core.puzzle import Puzzle
from gridwright.kinds.table import kind_named


class Seen:
    def __init__(self) -> None:
        self._identities: set[str] = set()
        self._holders: defaultdict[object, list[str]] = defaultdict(list)

    def admit(self, puzzle: Puzzle, traits: Set[object] = frozenset()) -> bool:
        """Whether it is new, and shares at most half of its traits with any other. If so, it is remembered."""
        identity = f"{puzzle.kind} {kind_named(puzzle.kind).identity(puzzle)!r}"
        shared = Counter(other for trait in traits for other in self._holders[trait])
        if identity in self._identities or 2 * max(shared.values(), default=0) > len(traits):
            return False
        self._identities.add(identity)
        for trait in traits:
            self._holders[trait].append(identity)
        return True
