"""Splits a search into shards of about equal cost, which run in any order and on any machine.

The search is cut after its first few cells into many more branches than shards, and a checksum of those cells
deals each branch to a shard. So large branches and small ones even out.
"""

import threading
import zlib
from array import array
from collections.abc import Iterator
from typing import Any

from gridwright.core.budget import Budget
from gridwright.core.errors import Cancelled
from gridwright.engines.squares.probing import probe
from gridwright.engines.squares.search import Engine, Piece, Problem

# Shards take under half a second until there are MANY: enough for a thousand workers to end together, and few
# enough for one scheduler to hand out in under a minute. Then they grow to some ten seconds before they multiply.
SHORT_STEPS, LONG_STEPS = 20_000_000, 500_000_000
FEWEST_SHARDS, MANY_SHARDS, MOST_SHARDS = 32, 16_384, 131_072
BRANCHES_IN_A_SHARD = 8  # at least
PROBE_CROWD, PROBE_STEPS = 40, 400_000  # some 10 ms; the number of shards need only be roughly right


class Shards:
    """Called with a shard's number, it searches that shard. It travels to a cluster without its engine."""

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

    def _ready(self) -> Engine:
        with self._lock:
            self._engine = self._engine or Engine(self.problem)
            if not self._dealt:
                self._prefixes = self._engine.prefixes(self._engine.allowed, self.depth)[0]
                self._dealt = [array("L") for _ in range(self.count)]
                for at in range(0, len(self._prefixes), self.depth):
                    self._dealt[zlib.crc32(self._prefixes[at : at + self.depth]) * self.count >> 32].append(at)
            return self._engine

    def slices(self, number: int, stop: threading.Event) -> Iterator[Piece]:
        engine = self._ready()
        for at in self._dealt[number]:
            for branch in engine.branches(self._prefixes[at : at + self.depth]):
                for piece, _ in engine.slices(branch, self.keep):
                    if stop.is_set():
                        raise Cancelled("Cancelled.")
                    yield piece

    def __call__(self, number: int, stop: threading.Event) -> Piece:
        steps, found, grids = 0, 0, []
        for piece in self.slices(number, stop):
            steps, found = steps + piece.steps, found + piece.found
            grids += [piece.grids] * bool(piece.grids)
        return Piece(steps, found, "".join(grids))
