"""Searches shards on a card. Each cell has one batch, and batches are walked depth first, so memory is fixed."""

import threading
import time
from collections.abc import Iterator, Sequence
from itertools import groupby

import numpy as np
from numpy.typing import NDArray

from gridwright.core.errors import Cancelled, MachineError
from gridwright.engines.squares.gpu.card import Array, failing_as, open_card
from gridwright.engines.squares.gpu.stages import stage_table
from gridwright.engines.squares.search import Branch, Engine, Piece
from gridwright.engines.squares.shards import Shards

# Grids in a batch. With the most, a whole alphabet of children each still fits half of a count.
FEWEST_GRIDS, MOST_GRIDS = 1 << 6, 1 << 23
SHARE_OF_MEMORY = 0.5
MOST_BRANCHES = 1 << 15  # in a first batch; Python takes about 0.1 s to list so many
FETCHED_GRIDS = 1 << 16  # finished ones, at a time
REPORT_SECONDS = 0.1  # how often to look which shards have ended
TRIED, KEPT = 0, 32  # the halves of a count


class CardSearch:
    """It holds its share of the card's memory for as long as it lasts."""

    def __init__(self, shards: Shards) -> None:
        self.card, self.shards, self.engine = open_card(), shards, shards.ready()
        self.keep, cells, cupy = shards.keep, self.engine.cell_count, self.card.cupy
        self.lines = sorted(self.engine.problem.shape.lines, key=lambda line: line[-1])
        mirror = self.engine.problem.shape.mirror
        self.restricted = sorted({*range(shards.depth), *self.engine.problem.fixed, *(mirror or ())[1:2]})
        table = stage_table(self.lines, self.restricted, keep=self.keep, distinct=self.engine.problem.distinct)
        self.spellings = _spellings(self.engine) if self.keep else {}
        rows = len(self.lines) + 1
        with failing_as("The card has no room for this search"):
            self.stages = [cupy.asarray(stage) for stage in table]
            self.trie = cupy.asarray(np.frombuffer(self.engine.trie, np.uint64))
            self.capacity = min(MOST_GRIDS, int(SHARE_OF_MEMORY * self.card.free_bytes) // (cells * (4 * rows + 16)))
            if self.capacity < FEWEST_GRIDS:
                raise MachineError("The card has too little free memory for this search.", option="gpu")
            self.batches = [cupy.empty((rows, self.capacity), np.uint32) for _ in range(cells)]
            self.batches.append(cupy.empty((rows, min(self.capacity, FETCHED_GRIDS)), np.uint32))
            self.chosen = [cupy.empty(self.capacity, np.uint64) for _ in range(cells)]
            self.sums = [cupy.empty(self.capacity, np.uint64) for _ in range(cells)]
            self.counts = cupy.empty(self.capacity, np.uint64)

    def pieces(self, numbers: Sequence[int], stop: threading.Event) -> Iterator[Piece]:
        """Those shards in turn. The last piece of each `ends_shard`."""
        waiting: list[Branch | None] = []  # None follows a shard's last
        with failing_as("The card failed"):
            for number in numbers:
                for branch in [*self.shards.branches(number), None]:
                    waiting.append(branch)
                    if len(waiting) == min(self.capacity, MOST_BRANCHES):
                        yield from _Walk(self, waiting, stop).pieces()
                        waiting = []
            if waiting:
                yield from _Walk(self, waiting, stop).pieces()


class _Walk:
    """One first batch, to its end. The end of a shard takes a column too, as a branch that allows nothing."""

    def __init__(self, search: CardSearch, branches: Sequence[Branch | None], stop: threading.Event) -> None:
        self.search, self.branches, self.stop = search, branches, stop
        cupy, engine = search.card.cupy, search.engine
        nothing = [0] * len(search.restricted)
        allowed = [[one.allowed[cell] for cell in search.restricted] if one else nothing for one in branches]
        self.restrictions = cupy.asarray(_restrictions(np.array(allowed, np.uint64), engine.classes))
        self.weights = np.array([1 + bool(one and one.mirrored) for one in branches], np.uint64)
        self.steps, self.found = (cupy.zeros((len(branches), 2), np.uint64) for _ in range(2))
        self.told = 0  # the branches whose totals have been handed on
        self.due = time.monotonic() + REPORT_SECONDS
        first = np.empty((len(search.lines) + 1, len(branches)), np.uint32)
        first[:-1], first[-1] = [[engine.roots[len(line)]] for line in search.lines], range(len(branches))
        search.batches[0][:, : len(branches)] = cupy.asarray(first)

    def pieces(self) -> Iterator[Piece]:
        yield from self._fill(0, len(self.branches))
        yield from self._totals(len(self.branches))

    def _fill(self, cell: int, size: int) -> Iterator[Piece]:
        search, launch = self.search, self.search.card.launch
        batch, chosen, sums = search.batches[cell], search.chosen[cell], search.sums[cell]
        if self.stop.is_set():
            raise Cancelled("Cancelled.")
        if time.monotonic() > self.due:
            yield from self._totals(int(batch[-1, 0]))
            self.due = time.monotonic() + REPORT_SECONDS
        grids = size, search.capacity, search.stages[cell], search.trie, batch
        launch("choose", *grids, self.restrictions, len(search.restricted), chosen, search.counts)
        search.card.cupy.cumsum(search.counts[:size], out=sums[:size])
        is_last = cell == search.engine.cell_count - 1
        if is_last and not search.keep:
            launch("tally", size, batch[-1], sums, KEPT, self.found)
        # The CPU's kernel counts a last cell's letters without trying them.
        if not is_last or search.keep or search.engine.problem.distinct:
            launch("tally", size, batch[-1], sums, TRIED, self.steps)
        if is_last and not search.keep:
            return
        children, following = int(sums[size - 1]) >> KEPT, search.batches[cell + 1]
        for skipped in range(0, children, room := following.shape[1]):
            launch("extend", *grids, chosen, sums, skipped, room, following)
            written = min(room, children - skipped)
            yield from self._grids(following[:, :written].get()) if is_last else self._fill(cell + 1, written)

    def _grids(self, batch: NDArray[np.uint32]) -> Iterator[Piece]:
        engine = self.search.engine
        letters = np.empty((batch.shape[1], engine.cell_count), np.uint8)
        for line, leaves in zip(self.search.lines, batch, strict=False):
            first_leaf, words = self.search.spellings[len(line)]
            letters[:, line] = words[leaves - first_leaf]
        indices, starts = np.unique(batch[-1], return_index=True)
        for index, codes in zip(indices.tolist(), np.split(letters, starts[1:]), strict=True):
            if None in self.branches[self.told : index]:
                yield from self._totals(index)
            branch = self.branches[index]
            assert branch
            yield Piece(0, len(codes) * (1 + branch.mirrored), engine.spelled(codes.tobytes(), branch))

    def _totals(self, end: int) -> Iterator[Piece]:
        """Of the branches up to that one, all of which have ended."""
        start, self.told = self.told, end
        steps, found = _shares(self.steps[start:end]), _shares(self.found[start:end]) * self.weights[start:end]
        at = 0
        for is_end, run in groupby(self.branches[start:end], lambda branch: branch is None):
            count = len([*run])
            if is_end:
                yield from [Piece(0, 0, ends_shard=True)] * count
            else:
                yield Piece(int(steps[at : at + count].sum()), int(found[at : at + count].sum()))
            at += count


def _shares(totals: Array) -> NDArray[np.uint64]:
    before, after = totals.get().T
    shares: NDArray[np.uint64] = after - before
    return shares


def _restrictions(allowed: NDArray[np.uint64], classes: bytes) -> NDArray[np.uint64]:
    """Each set of letters, with the letter classes that it lacks."""
    absent = np.full(allowed.shape, 0xFFFF, np.uint64)
    for group in set(classes):
        members = sum(1 << letter for letter, its in enumerate(classes) if its == group)
        absent[allowed & np.uint64(members) != 0] ^= np.uint64(1 << group)
    return np.stack([allowed, absent], axis=-1)


def _spellings(engine: Engine) -> dict[int, tuple[int, NDArray[np.uint8]]]:
    """For each length, its first leaf and its words. A trie ends in a leaf for each word, in their order."""
    words = {length: np.frombuffer(codes, np.uint8).reshape(-1, length) for length, codes in engine.words.items()}
    return {length: (engine.ends[length] - len(words[length]), words[length]) for length in words}
