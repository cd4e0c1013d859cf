"""Puts a solver's steps in words."""

from collections.abc import Iterator, Sequence

from gridwright.core.text import listed
from gridwright.engines.sudoku.kernel_board import Sudoku
from gridwright.engines.sudoku.techniques import OPTION_BASE, Technique, walk


class Narrator:
    """Cells are named as solvers do: r2c5 is in row 2 and column 5, counted in reading order."""

    def __init__(self, alphabet: Sequence[str], regions: bytes) -> None:
        self.alphabet, self.regions, self.size = alphabet, regions, len(alphabet)

    def steps(self, sudoku: Sudoku, givens: bytes) -> Iterator[str]:
        for technique, evidence, before, after in walk(sudoku, givens, skip_singles=False):
            if technique is Technique.STUCK:
                yield "None of our techniques gets further; the rest takes trial and error."
            elif technique is Technique.SINGLE:
                yield self._single(*evidence)
            else:
                yield f"{self._reason(technique, evidence)} So {self._losses(before, after)}."

    def _single(self, need: int, option: int) -> str:
        cell, letter = self._option(option)
        if need < self.size**2:
            return f"{cell} is {letter}: no other letter fits there."
        return f"{cell} is {letter}: it has no other place in {self._unit(self._unit_of(need))}."

    def _reason(self, technique: Technique, evidence: list[int]) -> str:
        bases, covers = evidence[: len(evidence) // 2], evidence[len(evidence) // 2 :]
        if technique is Technique.INTERSECTION:
            unit, other = self._unit(self._unit_of(evidence[0])), self._unit(evidence[1])
            return f"Intersection: in {unit}, {self._letters(bases)} can only lie in {other}."
        if technique is Technique.WING:
            *cells, letter = evidence
            pivot = self._cell(cells[0])
            return f"Wing: whatever {pivot} is, one of {self._cells(cells)} is {self.alphabet[letter]}."
        if technique is Technique.CHAIN:
            claims = [
                f"{cell} is{' not' * (index % 2)} {letter}"
                for index, (cell, letter) in enumerate(map(self._option, evidence))
            ]
            return f"Chain: if {claims[0]}, then {', so '.join(claims[1:])}, which rules that out."
        if technique is Technique.FISH:
            name = ("X-wing", "Swordfish", "Jellyfish")[len(bases) - 2]
            lines, crossing = (listed(self._unit(self._unit_of(need)) for need in part) for part in (bases, covers))
            return f"{name}: in {lines}, {self._letters(bases[:1])} can only lie in {crossing}."
        name = ("pair", "triple", "quad")[len(bases) - 2]
        if technique is Technique.NAKED_SUBSET:
            return f"Naked {name}: {self._cells(bases)} hold {self._letters(covers)} between them."
        unit = self._unit(self._unit_of(bases[0]))
        return f"Hidden {name}: in {unit}, {self._letters(bases)} fit only {self._cells(covers)}."

    def _losses(self, before: list[int], after: list[int]) -> str:
        losses = []
        for cell, (old, new) in enumerate(zip(before, after, strict=True)):
            if lost := [letter for bit, letter in enumerate(self.alphabet) if (old & ~new) >> bit & 1]:
                losses.append(f"{self._cell(cell)} is not {listed(lost, self.size, 'or')}")
        return ", ".join(losses)

    def _option(self, option: int) -> tuple[str, str]:
        return self._cell(option // OPTION_BASE), self.alphabet[option % OPTION_BASE]

    def _cell(self, cell: int) -> str:
        return f"r{cell // self.size + 1}c{cell % self.size + 1}"

    def _cells(self, cells: list[int]) -> str:
        return listed(map(self._cell, cells))

    def _letters(self, needs: list[int]) -> str:
        return listed(self.alphabet[need % self.size] for need in needs)

    def _unit_of(self, need: int) -> int:
        return need // self.size - self.size

    def _unit(self, unit: int) -> str:
        kind, index = divmod(unit, self.size)
        if kind == 2:
            return f"the region at {self._cell(self.regions.index(index))}"
        return f"{('row', 'column')[kind]} {index + 1}"
