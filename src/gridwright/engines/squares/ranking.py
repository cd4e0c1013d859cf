"""Gives grids plainest first, without finding them all beforehand.

A grid is as rare as its rarest word. The search runs on the commonest words, then again with the next
band of words added, and so on; each run reports only the grids that the last one could not have found.
"""

from collections import Counter
from collections.abc import Generator, Iterator, Mapping, Sequence
from contextlib import closing
from dataclasses import replace
from operator import itemgetter

from gridwright.core.errors import OutOfBudget
from gridwright.core.random import Random
from gridwright.engines.squares.running import Runner
from gridwright.engines.squares.search import Engine, Piece

# Grids that share their rarest word's rarity are sorted further, but only this many at a time,
BATCH_GRIDS = 4_000
# and no grid is held back past the shard in which this many nodes have gone by.
BATCH_STEPS = 100_000_000
# A search's cost grows as a high power of its words, so with this growth all earlier bands together
# cost less than the last.
BAND_GROWTH = 1.4

Ranked = tuple[tuple[float, int, float], str]


class Ranking:
    """`rarities` covers every word of the problem. With `random`, equally rare grids come shuffled."""

    def __init__(
        self, engine: Engine, rarities: Mapping[str, float], runner: Runner, random: Random | None = None
    ) -> None:
        self._whole, self._rarities, self._runner, self._random = engine, rarities, runner, random
        self._problem = engine.problem
        self._lines = [itemgetter(*line) for line in engine.problem.shape.lines]

    def __iter__(self) -> Iterator[str]:
        self._runner.budget.check()
        if piece := self._whole.at_once(keep=True):
            yield from self._sorted(list(map(self._rank, self._whole.grids(piece.grids))))
            return
        band: list[float] = []
        total = searched = 0
        for rarity, words in sorted(Counter(self._rarities.values()).items()):
            band.append(rarity)
            total += words
            if total >= searched * BAND_GROWTH or total == len(self._rarities):
                yield from self._band(band)
                band, searched = [], total

    def _band(self, rarities: Sequence[float]) -> Iterator[str]:
        words = {
            length: [word for word in words if self._rarities[word] <= rarities[-1]]
            for length, words in self._problem.words.items()
        }
        engine = Engine(replace(self._problem, words=words))
        description = f"With {sum(map(len, words.values())):,} words: "
        with (
            closing(self._runner.pieces(engine, keep=True, label=description)) as pieces,
            closing(self._batches(pieces, rarities[0])) as batches,
        ):
            for batch, is_last in batches:
                if len(rarities) > 1 and not is_last:
                    break
                yield from self._sorted(batch)
            else:
                return
        # Too many to sort at once, and they differ in rarity: take each half of the band alone.
        yield from self._band(rarities[: len(rarities) // 2])
        yield from self._band(rarities[len(rarities) // 2 :])

    def _batches(self, pieces: Iterator[Piece], least: float) -> Generator[tuple[list[Ranked], bool], None, None]:
        """Where one ends depends on the shards alone, and not on how threads, cards or checkpoints slice them."""
        batch: list[Ranked] = []
        waited = in_shard = 0
        try:
            for piece in pieces:
                for item in map(self._rank, self._whole.grids(piece.grids)):
                    if item[0][0] >= least:
                        batch.append(item)
                    if len(batch) == BATCH_GRIDS:
                        yield batch, False
                        batch, waited = [], 0
                in_shard += piece.steps
                if piece.ends_shard:
                    waited, in_shard = waited + in_shard if batch else 0, 0
                    if waited >= BATCH_STEPS:
                        yield batch, False
                        batch, waited = [], 0
        except OutOfBudget:
            yield batch, True
            raise
        yield batch, True

    def _rank(self, grid: str) -> Ranked:
        words = ["".join(line(grid)) for line in self._lines]
        rarities = [self._rarities[word] for word in words]
        return (max(rarities), len(words) - len(set(words)), sum(rarities)), grid

    def _sorted(self, batch: list[Ranked]) -> list[str]:
        if self._random:
            return [grid for _, grid in sorted(self._random.shuffled(batch), key=lambda item: item[0][:2])]
        return [grid for _, grid in sorted(batch)]
