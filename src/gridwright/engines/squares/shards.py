"""Splits a search into shards of about equal cost, which run in any order and on any machine.

The search is cut after its first few cells into many more branches than shards, and a checksum of those cells
deals each branch to a shard. So large branches and small ones even out.
"""

import threading
import zlib
from array import array
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any

from gridwright.core.budget import Budget
from gridwright.core.errors import Cancelled
from gridwright.engines.squares.gpu.card import open_card
from gridwright.engines.squares.probing import probe
from gridwright.engines.squares.search import Branch, Engine, Piece, Problem

if TYPE_CHECKING:
    from gridwright.engines.squares.gpu.search import CardSearch

# Shards take under half a second until there are MANY: enough for a thousand workers to end together, and few
# enough for one scheduler to hand out in under a minute. Then they grow to some ten seconds before they multiply.
SHORT_STEPS, LONG_STEPS = 20_000_000, 500_000_000
FEWEST_SHARDS, MANY_SHARDS, MOST_SHARDS = 32, 16_384, 131_072
BRANCHES_IN_A_SHARD = 8  # at least
PROBE_CROWD, PROBE_STEPS = 40, 400_000  # some 10 ms; the number of shards need only be roughly right


class Shards:
    """Called with shards' numbers, it searches them. It travels to a cluster without its engine."""

    AT_ONCE = 1

    def __init__(self, problem: Problem, depth: int, count: int, keep: bool, engine: Engine | None = None) -> None:
        self.problem, self.depth, self.count, self.keep = problem, depth, count, keep
        self._engine, self._lock = engine, threading.Lock()
        self._prefixes = b""
        self._dealt: list[array[int]] = []

    def __reduce__(self) -> tuple[Any, ...]:
        return Shards, (self.problem, self.depth, self.count, self.keep)

    @staticmethod
    def count_for(engine: Engine, budget: Budget) -> int:
        nodes = probe(engine, PROBE_CROWD, PROBE_STEPS, budget).nodes
        return max(FEWEST_SHARDS, min(nodes // SHORT_STEPS, MANY_SHARDS), min(nodes // LONG_STEPS, MOST_SHARDS))

    @classmethod
    def of(cls, engine: Engine, budget: Budget, *, keep: bool) -> "Shards":
        count = cls.count_for(engine, budget)
        for depth in range(1, engine.cell_count):
            budget.check()
            if len(engine.prefixes(engine.allowed, depth)[0]) >= depth * count * BRANCHES_IN_A_SHARD:
                break
        return cls(engine.problem, depth, count, keep, engine)

    def ready(self) -> Engine:
        with self._lock:
            self._engine = self._engine or Engine(self.problem)
            if not self._dealt:
                self._prefixes = self._engine.prefixes(self._engine.allowed, self.depth)[0]
                self._dealt = [array("L") for _ in range(self.count)]
                for at in range(0, len(self._prefixes), self.depth):
                    self._dealt[zlib.crc32(self._prefixes[at : at + self.depth]) * self.count >> 32].append(at)
            return self._engine

    def branches(self, number: int) -> Iterator[Branch]:
        engine = self.ready()
        for at in self._dealt[number]:
            yield from engine.branches(self._prefixes[at : at + self.depth])

    def slices(self, number: int, stop: threading.Event) -> Iterator[Piece]:
        engine = self.ready()
        for branch in self.branches(number):
            for piece, _ in engine.slices(branch, self.keep):
                if stop.is_set():
                    raise Cancelled("Cancelled.")
                yield piece

    def __call__(self, numbers: Sequence[int], stop: threading.Event) -> list[Piece]:
        return [Piece.joined(self.slices(number, stop)) for number in numbers]


class ShardsOnCard:
    """The same for a GPU. A worker's threads take turns on its card."""

    AT_ONCE = 32  # a card ends a shard in less time than it takes to hand one out

    def __init__(self, shards: Shards) -> None:
        self._shards, self._lock = shards, threading.Lock()
        self._search: CardSearch | None = None

    def __reduce__(self) -> tuple[Any, ...]:
        return ShardsOnCard, (self._shards,)

    def pieces(self, numbers: Sequence[int], stop: threading.Event) -> Iterator[Piece]:
        open_card()  # which says what is missing, NumPy included
        from gridwright.engines.squares.gpu.search import CardSearch

        with self._lock:
            self._search = self._search or CardSearch(self._shards)
            yield from self._search.pieces(numbers, stop)

    def __call__(self, numbers: Sequence[int], stop: threading.Event) -> list[Piece]:
        whole: list[Piece] = []
        parts: list[Piece] = []
        for piece in self.pieces(numbers, stop):
            parts.append(piece)
            if piece.ends_shard:
                whole, parts = [*whole, Piece.joined(parts)], []
        return whole
