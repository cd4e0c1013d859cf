"""Counts a wordoku's solutions in plain Python, as a second opinion that shares no code with the kernels."""

from collections.abc import Iterable
from itertools import chain
from typing import NamedTuple

from gridwright.kinds.wordoku.model import Wordoku


class Hint(NamedTuple):
    """A claim that some (cell, letter) pairs are impossible, because of a few cells.

    Trial and error can take hours on a large grid, so the fast solver says where to look. Nothing is taken
    on trust: a false hint only wastes time.
    """

    impossible: list[tuple[int, int]]
    cells: list[int]


class ExactCover:
    """A set of options is one integer: bit `cell * size + letter` stands for that letter in that cell.

    A need is a set of options of which a solution has exactly one.
    """

    def __init__(self, wordoku: Wordoku, units: list[list[int]]) -> None:
        self.size = size = len(wordoku.alphabet)
        self.cells = [((1 << size) - 1) << cell * size for cell in range(size * size)]
        self.peers = [0] * len(self.cells)
        self.needs = list(self.cells)
        for unit in units:
            first_letter = sum(1 << cell * size for cell in unit)
            self.needs += [first_letter << letter for letter in range(size)]
            for cell in unit:
                self.peers[cell] |= first_letter
        givens = enumerate(chain(*wordoku.puzzle))
        self.givens = [cell * size + wordoku.alphabet.index(letter) for cell, letter in givens if letter]

    def rivals(self, option: int) -> int:
        cell, letter = divmod(option, self.size)
        return (self.cells[cell] | self.peers[cell] << letter) ^ 1 << option

    def count_solutions(self, hints: Iterable[Hint]) -> int:
        """Up to two."""
        possible = (1 << self.size**3) - 1
        for option in self.givens:
            possible &= ~self.rivals(option)
        state = self.narrow(possible, sum(1 << option for option in self.givens), self.needs)
        for hint in hints if state and state[2] else ():
            if state:
                state = self.narrow(self.confirm(hint, *state), *state[1:])
        return self.search(*state) if state else 0

    def confirm(self, hint: Hint, possible: int, chosen: int, needs: list[int]) -> int:
        """Drop those of the hint's options that leave the needs within its cells with no solution."""
        elsewhere = possible & ~sum(self.cells[cell] for cell in set(hint.cells))
        nearby = [need for need in needs if not need & elsewhere]
        for cell, letter in hint.impossible:
            option = cell * self.size + letter
            if possible >> option & 1 and not self.search(possible & ~self.rivals(option), chosen, nearby):
                possible ^= 1 << option
        return possible

    def search(self, possible: int, chosen: int, needs: list[int]) -> int:
        found, stack = 0, [(possible, chosen, needs)]
        while stack and found < 2:
            if narrowed := self.narrow(*stack.pop()):
                possible, chosen, needs = narrowed
                if not needs:
                    found += 1
                    continue
                option = min((need & possible for need in needs), key=int.bit_count).bit_length() - 1
                stack += [
                    (possible ^ 1 << option, chosen, needs),
                    (possible & ~self.rivals(option), chosen, needs),
                ]
        return found

    def narrow(self, possible: int, chosen: int, needs: list[int]) -> tuple[int, int, list[int]] | None:
        """Choose what is forced and drop what is hopeless. None if some need cannot be met."""
        while needs := [need for need in needs if not need & chosen]:
            before = possible, chosen
            for need in needs:
                options = need & possible
                if not options:
                    return None
                if options.bit_count() == 1 and not options & chosen:
                    chosen |= options
                    possible &= ~self.rivals(options.bit_length() - 1)
            if (possible, chosen) == before:
                for need in needs:
                    possible &= ~self.rivals_of_all(need & possible, possible)
            if (possible, chosen) == before:
                break
        return possible, chosen, needs

    def rivals_of_all(self, options: int, among: int) -> int:
        """Whichever of the options is chosen, these cannot be."""
        among &= ~options
        while options and among:
            among &= self.rivals(options.bit_length() - 1)
            options ^= 1 << options.bit_length() - 1
        return among
