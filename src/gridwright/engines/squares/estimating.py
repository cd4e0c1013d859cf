"""What a search will cost and find, for a user who has to decide whether to start it."""

import time
from dataclasses import dataclass

from gridwright.core.budget import Budget
from gridwright.engines.squares.probing import probe
from gridwright.engines.squares.search import Engine
from gridwright.engines.squares.shards import Shards

CROWD, STEPS = 500, 12_000_000  # about a quarter of a second
SHARE_SPENT = 400  # a long search gets a second, larger probe: one part in so many of its nodes,
MOST_STEPS = 200_000_000  # and at most some ten seconds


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


def estimate(engine: Engine, budget: Budget) -> Estimate:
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
    )


def _rounded(number: int) -> int:
    return round(number, min(0, 2 - len(str(number))))
