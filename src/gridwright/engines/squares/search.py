"""Turns a shape and its words into kernel searches, of the whole or of one branch."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from importlib.util import find_spec
from operator import itemgetter
from typing import TYPE_CHECKING

from gridwright.engines.squares.kernel_cpu import runs_avx2
from gridwright.engines.squares.kernel_trie import build_trie, node_count
from gridwright.engines.squares.shapes import Shape
from gridwright.words.lexicon import letters_in

if TYPE_CHECKING or not (runs_avx2() and find_spec("gridwright.engines.squares.kernel_search_avx2")):
    from gridwright.engines.squares.kernel_search import Search
else:
    from gridwright.engines.squares.kernel_search_avx2 import Search

SLICE_STEPS = 1_000_000  # about 10 ms: how long a thread may ignore a request to stop
LETTER_CLASSES = 16


@dataclass(frozen=True)
class Problem:
    """`words` holds, for each length, words without repeats. `fixed` maps cells to their letters."""

    shape: Shape
    words: Mapping[int, Collection[str]]
    fixed: Mapping[int, str] = field(default_factory=dict)
    distinct: bool = False


@dataclass(frozen=True)
class Branch:
    """The grids whose cells take letters from `allowed`; if `mirrored`, their transposes as well."""

    allowed: tuple[int, ...]
    mirrored: bool = False


@dataclass(frozen=True)
class Piece:
    """A stretch of a search: its cost in nodes (letters tried), the grids found, and those kept, end to end."""

    steps: int
    found: int
    grids: str = ""
    ends_shard: bool = False

    @classmethod
    def joined(cls, pieces: Iterable["Piece"]) -> "Piece":
        """A whole shard."""
        steps, found, grids = 0, 0, []
        for piece in pieces:
            steps, found = steps + piece.steps, found + piece.found
            if piece.grids:
                grids.append(piece.grids)
        return cls(steps, found, "".join(grids), ends_shard=True)


class Engine:
    def __init__(self, problem: Problem) -> None:
        self.problem = problem
        self.cell_count = problem.shape.cell_count
        texts = {length: "".join(sorted(problem.words[length])) for length in problem.shape.lengths}
        counts = letters_in("".join([*texts.values(), *problem.fixed.values()]))
        self.alphabet = sorted(counts)
        codes = {ord(letter): code for code, letter in enumerate(self.alphabet)}
        self.classes = _letter_classes([counts[letter] for letter in self.alphabet])
        self.words = {length: text.translate(codes).encode() for length, text in texts.items()}
        self.roots: dict[int, int] = {}  # where each length's nodes start
        self.ends: dict[int, int] = {}
        trie = bytearray()
        for length, words in self.words.items():
            self.roots[length] = node_count(trie)
            trie += build_trie(words, length, self.classes, self.roots[length])
            self.ends[length] = node_count(trie)
        self.trie = bytes(trie)
        self._idle: list[Search] = []
        any_letter = (1 << len(self.alphabet)) - 1
        fixed = {cell: 1 << codes[ord(letter)] for cell, letter in problem.fixed.items()}
        self.allowed = tuple(fixed.get(cell, any_letter) for cell in range(self.cell_count))

    def at_once(self, *, keep: bool) -> Piece | None:
        """The whole search, if it is too small to be worth a thread."""
        piece, finished = next(self.slices(Branch(self.allowed), keep))
        return piece if finished else None

    def slices(self, branch: Branch, keep: bool) -> Iterator[tuple[Piece, bool]]:
        """A branch's search, some 10 ms at a time, each with whether it is the last."""
        search = self._start(branch.allowed, self.cell_count)
        steps = found = 0
        try:
            while not search.finished:
                grids = self.spelled(search.advance(SLICE_STEPS, keep), branch)
                yield (
                    Piece(search.steps - steps, (search.found - found) * (1 + branch.mirrored), grids),
                    search.finished,
                )
                steps, found = search.steps, search.found
        finally:
            self._idle.append(search)

    def cost_within(self, branch: Branch, steps: int) -> int:
        """A branch's nodes, or a little more than `steps` if it has more."""
        search = self._start(branch.allowed, self.cell_count)
        search.advance(steps + 1, False)
        cost: int = search.steps
        self._idle.append(search)
        return cost

    def grids(self, text: str) -> Iterator[str]:
        """Each as the letters of its cells."""
        return (text[start : start + self.cell_count] for start in range(0, len(text), self.cell_count))

    def spelled(self, codes: bytes, branch: Branch) -> str:
        """A kernel's grids as text, each followed by its transpose if the branch stands for that too."""
        text = codes.decode("ascii").translate(self.alphabet)
        if not branch.mirrored:
            return text
        opposites = itemgetter(*self.problem.shape.mirror or ())
        return "".join(grid + "".join(opposites(grid)) for grid in self.grids(text))

    def prefixes(self, allowed: Sequence[int], depth: int) -> tuple[bytes, int]:
        """Every way to fill the first `depth` cells, end to end at a byte a cell, and the nodes that this took."""
        search, parts = self._start(allowed, depth), []
        while not search.finished:
            parts.append(search.advance(SLICE_STEPS, True))
        steps = search.steps
        self._idle.append(search)
        return b"".join(parts), steps

    def branches(self, codes: bytes) -> Iterator[Branch]:
        """Those that start so. Of a grid and its transpose, search the one whose second row has the later start."""
        prefix = [1 << code for code in codes]
        allowed = [*prefix, *self.allowed[len(prefix) :]]
        mirror = self.problem.shape.mirror
        if not mirror or len(prefix) < 2 or tuple(self.allowed[cell] for cell in mirror) != self.allowed:
            yield Branch(tuple(allowed))
            return
        opposite = allowed[mirror[1]]
        for letters, mirrored in [(prefix[1], False), (-2 * prefix[1], True)]:
            allowed[mirror[1]] = opposite & letters
            if allowed[mirror[1]]:
                yield Branch(tuple(allowed), mirrored)

    def _start(self, allowed: Sequence[int], depth: int) -> Search:
        try:
            search = self._idle.pop()
        except IndexError:
            lines = self.problem.shape.lines
            search = Search(self.trie, self.classes, lines, [self.roots[len(line)] for line in lines])
        search.start(allowed, depth, self.problem.distinct)
        return search


def _letter_classes(counts: Sequence[int]) -> bytes:
    """Common letters get a class to themselves, and rare ones share."""
    loads = [0] * LETTER_CLASSES
    classes = bytearray(len(counts))
    for letter in sorted(range(len(counts)), key=lambda letter: -counts[letter]):
        classes[letter] = loads.index(min(loads))
        loads[classes[letter]] += counts[letter]
    return bytes(classes)
