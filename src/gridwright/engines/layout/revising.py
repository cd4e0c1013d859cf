"""Lays a changed list out around the words that survive from a saved crossword."""

from collections.abc import Sequence

from gridwright.core.budget import Budget
from gridwright.core.errors import InputError, named
from gridwright.core.grid import components, runs
from gridwright.core.random import Random
from gridwright.engines.layout.annealing import BOARD, Task, anneal
from gridwright.engines.layout.places import Layout, Place, extent, letters_by_cell, shifted
from gridwright.words.answers import Letters


def revise(
    old: Layout, task: Task, effort: float, random: Random, budget: Budget, *, joined: bool
) -> tuple[Layout, list[Letters]]:
    """The new layout in the old one's coordinates, and the survivors that could not stay."""
    survivors = {word: old[word] for word in task.words if word in old}
    staying = _without_stray_runs(survivors)
    layout = _fit_around(staying, task, effort, random, budget)
    if joined and layout and len(components(letters_by_cell(layout))) > 1:
        # The word that held the pieces together is gone, and no new one can take its part.
        layout = _fit_around(_largest_piece(layout, staying), task, effort, random, budget)
    return layout, [word for word, place in survivors.items() if layout.get(word) != place]


def _without_stray_runs(layout: Layout) -> Layout:
    """Two words that met a deleted one side by side now spell something; the shorter has to move."""
    layout = dict(layout)
    while stray := [(at, word) for at, word in runs(letters_by_cell(layout)).items() if layout.get(word) != at]:
        cells = set(Place(*stray[0][0]).cells(len(stray[0][1])))
        del layout[min((word for word, at in layout.items() if cells & set(at.cells(len(word)))), key=len)]
    return layout


def _largest_piece(layout: Layout, staying: Layout) -> Layout:
    def members(piece: set[tuple[int, int]], words: Layout) -> Layout:
        return {word: place for word, place in words.items() if place[:2] in piece}

    pieces = sorted(components(letters_by_cell(layout)), key=min)
    return members(max(pieces, key=lambda piece: len(members(piece, staying))), layout)


def _fit_around(staying: Layout, task: Task, effort: float, random: Random, budget: Budget) -> Layout:
    others: Sequence[Letters] = [word for word in task.words if word not in staying]
    if task.wanted <= len(staying):
        return dict(staying)
    top, left, height, width = extent(staying) if staying else (0, 0, 0, 0)
    if max(height, width) > BOARD:
        raise InputError(f"{named('keep')} can add words only to a grid of up to {BOARD}×{BOARD}.", option="keep")
    rows, columns = 1 + (BOARD - height) // 2 - top, 1 + (BOARD - width) // 2 - left
    around = Task(
        words=others,
        wanted=task.wanted - len(staying),
        size=task.size,
        frozen=[(word, place.moved(rows, columns)) for word, place in staying.items()],
        secret=task.secret,
    )
    return staying | shifted(anneal(around, effort, random, budget), -rows, -columns)
