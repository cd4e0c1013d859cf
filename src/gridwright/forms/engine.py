"""Turns a shape and its words into kernel searches, split into shards that run in any order."""

import threading
from collections.abc import Collection, Generator, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from operator import itemgetter
from typing import TYPE_CHECKING

from gridwright.core.budget import Budget
from gridwright.forms.shapes import Shape
from gridwright.jobs.threads import in_order
from gridwright.kernels.cpu import runs_avx2
from gridwright.kernels.trie import build_trie, node_count
from gridwright.words.lexicon import letters_in

if TYPE_CHECKING or not runs_avx2():
    from gridwright.kernels.forms import Search
else:
    from gridwright.kernels.forms_avx2 import Search

SLICE_STEPS = 1_000_000  # about 10 ms: how long a thread may ignore a request to stop
FEWEST_SHARDS = 200
LETTER_CLASSES = 16


@dataclass(frozen=True)
class Problem:
    """`words` holds, for each length, words without repeats. `fixed` maps cells to their letters."""

    shape: Shape
    words: Mapping[int, Collection[str]]
    fixed: Mapping[int, str] = field(default_factory=dict)
    distinct: bool = False


@dataclass(frozen=True)
class Shard:
    """The grids whose cells take letters from `allowed`; if `mirrored`, their transposes as well."""

    allowed: tuple[int, ...]
    mirrored: bool = False


@dataclass(frozen=True)
class Piece:
    """A stretch of a search: its cost, the grids found, those kept, and the share of all done by its end."""

    steps: int
    found: int
    data: bytes = b""
    mirrored: bool = False
    share: float = 1.0


class Engine:
    def __init__(self, problem: Problem) -> None:
        self.problem = problem
        self.cell_count = problem.shape.cell_count
        texts = {length: "".join(sorted(problem.words[length])) for length in problem.shape.lengths}
        counts = letters_in("".join([*texts.values(), *problem.fixed.values()]))
        self.alphabet = sorted(counts)
        codes = {ord(letter): code for code, letter in enumerate(self.alphabet)}
        self._classes = _letter_classes([counts[letter] for letter in self.alphabet])
        trie, roots = bytearray(), {}
        for length, text in texts.items():
            roots[length] = node_count(trie)
            trie += build_trie(text.translate(codes).encode(), length, self._classes, roots[length])
        self._trie = bytes(trie)
        self._roots = [roots[len(line)] for line in problem.shape.lines]
        self._idle: list[Search] = []
        any_letter = (1 << len(self.alphabet)) - 1
        fixed = {cell: 1 << codes[ord(letter)] for cell, letter in problem.fixed.items()}
        self._allowed = tuple(fixed.get(cell, any_letter) for cell in range(self.cell_count))

    def at_once(self, *, keep: bool) -> Piece | None:
        """The whole search, if it is too small to be worth a thread."""
        search = self._start(self._allowed, self.cell_count)
        data = search.advance(SLICE_STEPS, keep)
        piece = Piece(search.steps, search.found, data) if search.finished else None
        self._idle.append(search)
        return piece

    def pieces(self, budget: Budget, *, keep: bool) -> Generator[Piece, None, None]:
        """The whole search, in an order that does not depend on the number of threads."""
        budget.check()
        if piece := self.at_once(keep=keep):
            yield piece
            return
        shards = self.shards()
        tasks = [partial(self._run, shard, keep, done / len(shards)) for done, shard in enumerate(shards, 1)]
        yield from in_order(tasks, budget, weigh=lambda piece: len(piece.data))

    def grids(self, piece: Piece) -> Iterator[str]:
        """The piece's grids, each as the letters of its cells."""
        text = piece.data.decode("ascii").translate(self.alphabet)
        mirror = self.problem.shape.mirror
        opposites = itemgetter(*mirror) if mirror and piece.mirrored else None
        for start in range(0, len(text), self.cell_count):
            grid = text[start : start + self.cell_count]
            yield grid
            if opposites:
                yield "".join(opposites(grid))

    def shards(self) -> list[Shard]:
        """One for each way to fill the first few cells."""
        for depth in range(1, self.cell_count):
            search, data = self._start(self._allowed, depth), b""
            while not search.finished:
                data += search.advance(SLICE_STEPS, True)
            self._idle.append(search)
            if len(data) >= FEWEST_SHARDS * depth:
                break
        return [
            shard
            for start in range(0, len(data), depth)
            for shard in self._halve([1 << code for code in data[start : start + depth]])
        ]

    def _halve(self, prefix: list[int]) -> Iterator[Shard]:
        """Of a grid and its transpose, search the one whose second row starts with the later letter."""
        allowed = [*prefix, *self._allowed[len(prefix) :]]
        mirror = self.problem.shape.mirror
        if not mirror or len(prefix) < 2 or tuple(self._allowed[cell] for cell in mirror) != self._allowed:
            yield Shard(tuple(allowed))
            return
        opposite = allowed[mirror[1]]
        for letters, mirrored in [(prefix[1], False), (-2 * prefix[1], True)]:
            allowed[mirror[1]] = opposite & letters
            if allowed[mirror[1]]:
                yield Shard(tuple(allowed), mirrored)

    def _start(self, allowed: Sequence[int], depth: int) -> Search:
        try:
            search = self._idle.pop()
        except IndexError:
            search = Search(self._trie, self._classes, self.problem.shape.lines, self._roots)
        search.start(allowed, depth, self.problem.distinct)
        return search

    def _run(self, shard: Shard, keep: bool, share: float, stop: threading.Event) -> Iterator[Piece]:
        search = self._start(shard.allowed, self.cell_count)
        steps = found = 0
        while not search.finished and not stop.is_set():
            data = search.advance(SLICE_STEPS, keep)
            # Empty pieces come ever more rarely, so that a shard that runs for hours queues few of them.
            if data or search.finished or search.steps > steps * 9 // 8:
                new = (search.found - found) * (1 + shard.mirrored)
                yield Piece(search.steps - steps, new, data, shard.mirrored, share)
                steps, found = search.steps, search.found
        self._idle.append(search)


def _letter_classes(counts: Sequence[int]) -> bytes:
    """Common letters get a class to themselves, and rare ones share."""
    loads = [0] * LETTER_CLASSES
    classes = bytearray(len(counts))
    for letter in sorted(range(len(counts)), key=lambda letter: -counts[letter]):
        classes[letter] = loads.index(min(loads))
        loads[classes[letter]] += counts[letter]
    return bytes(classes)
