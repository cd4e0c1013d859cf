"""What a search will cost and find, for a user who has to decide whether to start it."""

import time
from contextlib import suppress
from dataclasses import dataclass

from gridwright.core.budget import Budget
from gridwright.core.errors import Cancelled
from gridwright.engines.squares.gpu.card import open_card
from gridwright.engines.squares.probing import probe
from gridwright.engines.squares.search import Engine
from gridwright.engines.squares.shards import Shards, ShardsOnCard
from gridwright.jobs.threads import WhenSpent

CROWD, STEPS = 500, 12_000_000  # about a quarter of a second
SHARE_SPENT = 400  # a long search gets a second, larger probe: one part in so many of its nodes,
MOST_STEPS = 200_000_000  # and at most some ten seconds
CARD_SECONDS = 1


@dataclass(frozen=True, kw_only=True)
class Estimate:
    """A node is one letter tried. `seconds` is for one core of this machine.

    0 `results` means that the probes met none, unless the search was so small that the figures are `exact`.
    """

    nodes: int
    results: int
    seconds: float
    shards: int
    exact: bool
    gpu_seconds: float | None = None  # on this machine's card, if the run asks for one


def estimate(engine: Engine, budget: Budget) -> Estimate:
    if _has_card(budget):
        open_card()
    start = time.perf_counter()
    if whole := engine.at_once(keep=False):
        seconds = time.perf_counter() - start
        return Estimate(nodes=whole.steps, results=whole.found, seconds=seconds, shards=1, exact=True)
    found = probe(engine, CROWD, STEPS, budget)
    if (steps := min(MOST_STEPS, found.nodes // SHARE_SPENT)) > 2 * STEPS:
        found = probe(engine, min(10 * CROWD, CROWD * steps // STEPS), steps, budget)
    return Estimate(
        nodes=_rounded(found.nodes),
        results=_rounded(found.results),
        seconds=found.nodes * found.seconds_a_node,
        shards=Shards.count_for(engine, budget),
        exact=False,
        gpu_seconds=found.nodes * _seconds_a_node_on_card(engine, budget) if _has_card(budget) else None,
    )


def _has_card(budget: Budget) -> bool:
    return budget.run.gpu and budget.run.scheduler is None


def _seconds_a_node_on_card(engine: Engine, budget: Budget) -> float:
    """From the start of the real search."""
    shards, steps = Shards.of(engine, budget, keep=False), 0
    on_card, stop = ShardsOnCard(shards), WhenSpent(budget)
    on_card([], stop)  # takes its memory, which is no part of the pace
    start = time.perf_counter()
    with suppress(Cancelled):  # the budget stopped it, and says why
        for piece in on_card.pieces(range(shards.count), stop):
            steps += piece.steps
            if steps and time.perf_counter() > start + CARD_SECONDS:
                break
    budget.check()
    return (time.perf_counter() - start) / max(1, steps)


def _rounded(number: int) -> int:
    return round(number, min(0, 2 - len(str(number))))
