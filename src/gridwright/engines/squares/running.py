"""Runs a search's shards, on threads, a card or a cluster, with or without a checkpoint, in one order."""

import hashlib
import threading
import time
from collections.abc import Callable, Generator, Iterator, Mapping
from contextlib import ExitStack, closing
from functools import partial
from typing import TYPE_CHECKING

from gridwright.core.budget import Budget
from gridwright.core.errors import OutOfBudget
from gridwright.core.grid import in_rows
from gridwright.core.text import counted, duration
from gridwright.engines.squares.gpu.card import open_card
from gridwright.engines.squares.search import SLICE_STEPS, Engine, Piece, Problem
from gridwright.engines.squares.shards import Shards, ShardsOnCard
from gridwright.jobs.threads import Task, in_order

if TYPE_CHECKING:
    from gridwright.jobs.checkpoint import Checkpoint

Pieces = Generator[Piece, None, None]
PLAINEST, ALL, COUNT, DISTINCT = "the plainest", "--all", "--count", "--distinct"  # as checkpoints store them


class Progress:
    def __init__(self, budget: Budget, label: str, count: int, done: int = 0, found: int = 0) -> None:
        self.budget, self.label, self.count, self.done, self.found = budget, label, count, done, found
        self._resumed, self._start = done, time.monotonic()

    def add(self, shards: int, found: int) -> None:
        self.done, self.found = self.done + shards, self.found + found
        text = f"{self.label}{self.done:,} of {self.count:,} shards, {self.found:,} found"
        if self.done > self._resumed:
            pace = (time.monotonic() - self._start) / (self.done - self._resumed)
            text += f", {duration(pace * (self.count - self.done))} left"
        self.budget.report(text, self.done / self.count)


def plain_pieces(engine: Engine, budget: Budget, *, keep: bool, label: str = "", gpu: bool = False) -> Pieces:
    """On this machine's threads, or its card. Grids are handed on as they are found, so memory stays the same."""
    budget.check()
    if whole := engine.at_once(keep=keep):
        yield whole
        return
    shards = Shards.of(engine, budget, keep=keep)
    progress = Progress(budget, label, shards.count)
    numbers = range(shards.count)
    tasks: list[Task[Piece]] = (
        [partial(ShardsOnCard(shards).pieces, numbers)] if gpu else [partial(_gathered, shards, one) for one in numbers]
    )
    with closing(in_order(tasks, budget, weigh=lambda piece: len(piece.grids))) as pieces:
        for piece in pieces:
            progress.add(piece.ends_shard, piece.found)
            yield piece


def _gathered(shards: Shards, number: int, stop: threading.Event) -> Iterator[Piece]:
    """Pieces without grids come ever more rarely, so that a shard that runs for hours queues few of them."""
    steps = found = told = 0
    for piece in shards.slices(number, stop):
        steps, found = steps + piece.steps, found + piece.found
        if piece.grids or steps > SLICE_STEPS + told // 8:
            yield Piece(steps, found, piece.grids)
            steps, found, told = 0, 0, told + steps
    yield Piece(steps, found, ends_shard=True)


class Runner(ExitStack):
    """`question` describes the search, for a checkpoint to be held to."""

    def __init__(self, budget: Budget, question: Callable[[], Mapping[str, str]]) -> None:
        super().__init__()
        self.budget = budget
        self._checkpoint: Checkpoint | None = None
        if budget.run.gpu and budget.run.scheduler is None:
            open_card()  # so that a search too small to need it also says what is missing
        if budget.run.checkpoint is not None or budget.run.scheduler is not None:
            from gridwright.jobs import checkpoint

            # A cluster's shards end in any order, so without a file they wait in a temporary one.
            self._checkpoint = self.enter_context(closing(checkpoint.Checkpoint(budget.run.checkpoint, question())))

    def pieces(self, engine: Engine, *, keep: bool, label: str = "") -> Pieces:
        if self._checkpoint is None:
            return plain_pieces(engine, self.budget, keep=keep, label=label, gpu=self.budget.run.gpu)
        return self._recorded(engine, self._checkpoint, keep, label)

    def _recorded(self, engine: Engine, checkpoint: "Checkpoint", keep: bool, label: str) -> Pieces:
        from gridwright.jobs.executor import completed

        self.budget.check()
        if whole := engine.at_once(keep=keep):
            yield whole
            return
        search = _digest(engine.problem)
        if split := checkpoint.split(search):
            shards = Shards(engine.problem, *split, keep, engine)
        else:
            shards = Shards.of(engine, self.budget, keep=keep)
            checkpoint.begin(search, shards.depth, shards.count)
        done = checkpoint.finished(search)
        progress = Progress(self.budget, label, shards.count, len(done), sum(done.values()))
        waiting, given = [number for number in range(shards.count) if number not in done], 0

        def ready() -> Iterator[Piece]:
            nonlocal given
            while given in done:
                given += 1
                yield Piece(*checkpoint.read(search, given - 1), ends_shard=True)

        yield from ready()
        job = ShardsOnCard(shards) if self.budget.run.gpu else shards
        tasks = [*in_rows(waiting, job.AT_ONCE)]
        try:
            with closing(completed(job, tasks, self.budget)) as batches:
                for batch in batches:
                    ended = {number: piece for at in batch for number, piece in zip(tasks[at], batch[at], strict=True)}
                    checkpoint.record(search, {number: (p.steps, p.found, p.grids) for number, p in ended.items()})
                    done |= {number: piece.found for number, piece in ended.items()}
                    progress.add(len(ended), sum(piece.found for piece in ended.values()))
                    yield from ready()
        except OutOfBudget:
            yield from (Piece(*checkpoint.read(search, number)) for number in sorted(done) if number > given)
            raise


def _digest(problem: Problem) -> str:
    return hashlib.sha256(
        "\n".join(sorted(word for words in problem.words.values() for word in words)).encode()
    ).hexdigest()


def question(problem: Problem, result: str) -> dict[str, str]:
    shape = problem.shape
    is_symmetric = shape.cell_count < len(shape.cells)
    words = sum(map(len, problem.words.values()))
    return {
        "shape": f"{'symmetric' if is_symmetric else 'double'} {'×'.join(map(str, shape.sides))}"
        + " with a word on the diagonal" * (shape.lines[-1] == shape.diagonal),
        "fixed letters": "".join(problem.fixed.get(cell, "?") for cell in shape.cells.values()).rstrip("?") or "none",
        DISTINCT: "on" if problem.distinct else "off",
        "result": result,
        "lexicon": f"{counted(words, 'word')} with the digest {_digest(problem)[:16]}",
    }
