"""Runs the genetic search."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain

from gridwright.core.budget import Budget
from gridwright.core.random import Random
from gridwright.engines.layout.annealing import BOARD
from gridwright.engines.layout.kernel_genetic import Population
from gridwright.engines.layout.places import Layout, Place
from gridwright.words.answers import Letters

CLASSIC_SIZE = (20, 20)


@dataclass(frozen=True)
class Evolved:
    """The fittest candidate, valid or not, and the best and mean fitness of each generation."""

    layout: Layout
    fitness: list[tuple[int, float]]


def evolve(
    words: Sequence[Letters],
    size: tuple[int, int],
    candidates: int,
    generations: int,
    mutation: float,
    random: Random,
    budget: Budget,
) -> Evolved:
    codes = {letter: code for code, letter in enumerate(dict.fromkeys(chain(*words)))}
    population = Population(
        [[codes[letter] for letter in word] for word in words],
        (min(size[0], BOARD), min(size[1], BOARD)),
        candidates,
        round(1000 * mutation),
        random.bits(),
    )
    fitness = [population.fitness]
    while len(fitness) <= generations and not budget.expired:
        population.breed()
        fitness.append(population.fitness)
        budget.report("Evolving", len(fitness) / (generations + 1))
    layout = {word: Place(*place) for word, place in zip(words, population.layout, strict=True)}
    return Evolved(layout, [(best, round(mean, 2)) for best, mean in fitness])
