"""A packet: one list of words as several kinds of puzzle."""

from collections.abc import Iterator, Sequence
from dataclasses import KW_ONLY, dataclass, replace
from typing import Annotated, Any

from gridwright.clues.options import ClueDifficulty, Topical, with_topic
from gridwright.core import limits
from gridwright.core.budget import Budget, Run
from gridwright.core.errors import GridwrightError, Notice, marked
from gridwright.core.options import Option, options_of
from gridwright.core.puzzle import Puzzle, Request, SecretText
from gridwright.core.random import Random, fresh_seed
from gridwright.kinds.registry import KindNames, all_kinds, kind_named
from gridwright.operations.making import made, make_many
from gridwright.words.answers import LIST, DropArticles, Islands, pick_option
from gridwright.words.lists.model import Entry

KINDS = tuple(name for name, kind in all_kinds() if "entries" in options_of(kind.request))


@dataclass(frozen=True)
class PacketRequest(Request[Puzzle], Topical):
    """Each kind gets those of the options that it has."""

    kind = "packet"
    entries: Annotated[Sequence[Entry | str], replace(LIST, label="Words and clues")] = ()
    _: KW_ONLY
    kinds: Annotated[str | Sequence[str], Option("Puzzles", "", KindNames(KINDS), usual="all")] = KINDS
    secret: SecretText = None
    difficulty: ClueDifficulty = None
    pick: Annotated[int | None, pick_option(limits.CROSSWORD_WORDS)] = None
    word_bank: Annotated[bool | None, Option("Word bank", usual="where it is needed")] = None
    show_clues: Annotated[bool, Option("Clues in word searches and scrambles")] = False
    islands: Islands = False
    drop_articles: DropArticles = False


def make_packet(request: PacketRequest, run: Run) -> list[Puzzle]:
    budget = Budget(run)
    puzzles: list[Puzzle] = []
    for own in _requests(request):
        try:
            puzzles.append(_unlike(own, puzzles, budget))
        except GridwrightError as error:
            raise type(error)(f"{kind_named(own.kind).page.menu}: {marked(error)}", option=error.option) from error
    return puzzles


def _unlike(request: Request[Any], others: Sequence[Puzzle], budget: Budget) -> Puzzle:
    """A fill-in with the crossword's own grid would give that away, and few words have few best grids."""
    grids = [getattr(other, "solution", ()) for other in others]
    taken = {*grids, *(tuple(zip(*grid, strict=True)) for grid in grids)} - {()}
    for variant in [request, *kind_named(request.kind).variants(request)]:
        puzzle: Puzzle = made(variant, budget)
        if getattr(puzzle, "solution", None) not in taken:
            return puzzle
    return replace(puzzle, notices=(*puzzle.notices, Notice("Two of these have the same grid. More words avoid that.")))


def make_packets(request: PacketRequest, copies: int, run: Run) -> list[Puzzle]:
    """One after another, and no two alike."""
    sets = [make_many(own, copies, run=run) for own in _requests(request)]
    return [puzzle for packet in zip(*sets, strict=True) for puzzle in packet]


def _requests(request: PacketRequest) -> Iterator[Request[Any]]:
    request = replace(request, seed=fresh_seed() if request.seed is None else request.seed)
    if not request.entries:  # the topic's words are picked once, so that all of the kinds have the same
        request = with_topic(request)
        request = replace(request, entries=Random(request.seed or 0).shuffled(request.entries)[: request.pick])
    given = {
        name: value
        for name, one in options_of(PacketRequest).items()
        if (value := getattr(request, name)) != one.default
    }
    for number, name in enumerate(dict.fromkeys(request.kinds)):
        target = kind_named(name).request
        given["seed"] = Random((request.seed or 0) + number).next_seed() if number else request.seed
        yield target(**{key: value for key, value in given.items() if key in options_of(target)})
