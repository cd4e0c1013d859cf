"""Makes a plan's puzzles side by side, none of them twice."""

import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any

from gridwright.api.making import make, unseen
from gridwright.api.seen import Seen
from gridwright.books.plan import Plan
from gridwright.core.budget import Budget, Run
from gridwright.core.errors import GridwrightError, Notice, OutOfBudget
from gridwright.core.puzzle import Puzzle, Request
from gridwright.core.random import Random
from gridwright.core.text import counted
from gridwright.jobs.executor import completed
from gridwright.kinds.table import Kind, kind_named

ATTEMPTS = 60  # at most, for each place in the book
FUSSY_ATTEMPTS = 4  # in these, even a secret that we chose may not come twice


@dataclass
class Place:
    """A place for one puzzle. It has its own seeds, so a change to one section leaves the others as they were."""

    section: int
    request: Request[Any]
    run: Run
    seeds: Random
    puzzle: Puzzle | None = None

    @property
    def kind(self) -> Kind[Any, Any]:
        return kind_named(self.request.kind)


class Maker:
    def __init__(self, plan: Plan, budget: Budget) -> None:
        self.plan, self.budget = plan, budget
        self.notices: list[Notice] = []
        self._seen = Seen()
        for puzzle in plan.earlier:
            self._seen.admit(puzzle)
        self._secrets: set[str] = set()

    def puzzles(self) -> list[list[Puzzle]]:
        """Section by section. If time or new puzzles run out, those made so far, with a notice."""
        made = [[*self._new(section.included, number)] for number, section in enumerate(self.plan.sections, 1)]
        places = list(self._places())
        try:
            self._fill_ranked([place for place in places if place.kind.finder])
            self._fill_seeded([place for place in places if place.kind.make])
        except OutOfBudget as error:
            self.notices.append(Notice(str(error), shortfall=True))
        for number, puzzles in enumerate(made, 1):
            own = [place.puzzle for place in places if place.section == number]
            puzzles += filter(None, own)
            if None in own:
                found = counted(len(own) - own.count(None), "different puzzle")
                self.notices.append(Notice(f"Section {number}: found only {found} of {len(own):,}.", shortfall=True))
        return made

    def _new(self, included: Sequence[Puzzle], section: int) -> Iterator[Puzzle]:
        for number, puzzle in enumerate(included, 1):
            if self._seen.admit(puzzle):
                yield puzzle
            else:
                self.notices.append(Notice(f"Section {section}: included puzzle {number} is a repeat, and left out."))

    def _places(self) -> Iterator[Place]:
        for number, section in enumerate(self.plan.sections, 1):
            run = Run(jobs=1, dictionaries=[*section.dictionaries, *self.budget.run.dictionaries])
            seeds = Random(section.keys.seed)
            for request in section.requests:
                for _ in range(section.keys.copies):
                    yield Place(number, request, run, Random(seeds.bits()))

    def _fill_ranked(self, places: list[Place]) -> None:
        """Squares and cubes come plainest first, from one search for each request."""
        searches: dict[int, Iterator[Puzzle]] = {}
        for place in places:
            if id(place.request) not in searches:
                request = replace(place.request, seed=place.seeds.below(10**12))
                searches[id(place.request)] = unseen(request, 1, self._seen, self.budget.within(place.run))
            with _blaming(place.section, place.request):
                place.puzzle = next(searches[id(place.request)], None)

    def _fill_seeded(self, places: list[Place]) -> None:
        job = PuzzleJob({id(place.request): (place.request, place.run) for place in places})
        waiting = places
        for attempt in range(ATTEMPTS):
            made: dict[int, Puzzle] = {}
            orders = [(place.section, id(place.request), attempt, place.seeds.below(10**12)) for place in waiting]
            try:
                for batch in completed(job, orders, self.budget):
                    made |= batch
                    done = len(places) - len(waiting) + len(made)
                    self.budget.report(f"Made {done:,} of {len(places):,} puzzles", done / len(places))
            finally:  # in the plan's order, whichever was finished first
                for index, puzzle in sorted(made.items()):
                    self._take(waiting[index], puzzle, fussy=attempt < FUSSY_ATTEMPTS)
            waiting = [one for one in waiting if not one.puzzle and attempt < one.kind.patience]
            if not waiting:
                return

    def _take(self, place: Place, puzzle: Puzzle, *, fussy: bool) -> None:
        chosen = puzzle.secret.text if puzzle.secret and not getattr(place.request, "secret", None) else ""
        if not (fussy and chosen in self._secrets) and self._seen.admit(puzzle, place.kind.traits(puzzle)):
            place.puzzle = puzzle
            self._secrets |= {chosen} - {""}


@dataclass(frozen=True)
class PuzzleJob:
    """Makes a puzzle from a section's number, a request's key, the attempt's number and a seed.

    On a cluster, the requests travel once.
    """

    requests: dict[int, tuple[Request[Any], Run]]

    def __call__(self, order: tuple[int, int, int, int], stop: threading.Event) -> Puzzle:
        section, key, attempt, seed = order
        request, run = self.requests[key]
        variants = [request, *kind_named(request.kind).variants(request)]
        request = variants[min(attempt, len(variants) - 1)]
        with _blaming(section, request):
            puzzle: Puzzle = make(replace(request, seed=seed), run=replace(run, cancel=stop))
        return puzzle


@contextmanager
def _blaming(section: int, request: Request[Any]) -> Iterator[None]:
    try:
        yield
    except GridwrightError as error:
        title = f", {request.title}" if request.title else ""
        raise type(error)(f"Section {section}{title}: {error}") from error
