from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from gridwright.kinds.description import Brief, HuntPart, Kind, Lesson, Page, Solving, deferred
from gridwright.kinds.latin.check import faults, proof_faults
from gridwright.kinds.latin.draw import draw
from gridwright.kinds.latin.solve import hints, solve
from gridwright.kinds.wordoku.make import for_a_set, make
from gridwright.kinds.wordoku.model import Wordoku, WordokuRequest
from gridwright.sheet.phrases import Phrases

USAGE = """Make a letter sudoku whose solution spells SECRET. Without one, a common word is chosen.

An easy one needs singles; medium, intersections; hard, subsets, fish or wings; expert, chains.

\b
  gridwright wordoku ensemble --solution
  gridwright wordoku "amour passion" --difficulty hard -o gift.pdf
  gridwright wordoku --size 6 --copies 10 -o ten.pdf
"""
HUNT_SIZES = {6: 6, 22: 9}  # by the most letters


def _for_a_hunt(brief: Brief) -> Iterator[WordokuRequest]:
    request = WordokuRequest(brief.secret, difficulty=brief.difficulty, **brief.shared)
    yield from (
        replace(request, size=size, regions="boxes") for most, size in HUNT_SIZES.items() if len(brief.letters) <= most
    )
    yield request


KIND = Kind(
    request=WordokuRequest,
    puzzle=Wordoku,
    summary="Make a letter sudoku that reveals a secret.",
    usage=USAGE,
    page=Page(
        menu="Wordoku",
        heading="Wordoku",
        lead="A sudoku of letters, with one solution that spells your secret.",
        main=["secret", "difficulty", "title", "note"],
        example={"secret": "Wonderful", "difficulty": "easy"},
        picture=Path(__file__).with_name("picture.png"),
        for_gifts=True,
    ),
    make=make,
    faults=faults,
    proof_faults=lambda wordoku, _: proof_faults(wordoku, hints(wordoku)),
    draw=partial(draw, Phrases(__file__)),
    identity=lambda wordoku: wordoku.puzzle,
    answer=lambda wordoku: wordoku.solution,
    for_a_set=for_a_set,
    hunt=HuntPart(comfort=14, children=6, requests=_for_a_hunt, suits=lambda letters: len(set(letters)) <= 9),
    solving=Solving(
        solve=solve,
        read_drawn=deferred("gridwright.kinds.wordoku.reading:read_drawn"),
        read_typed=deferred("gridwright.kinds.wordoku.reading:read_typed"),
        likeness=lambda _: 1,
    ),
    writers={"ipuz": partial(deferred("gridwright.kinds.latin.ipuz_writing:write_ipuz"), ["wordoku"])},
    lesson=Lesson(
        lambda: WordokuRequest("star", difficulty="easy", seed=1),
        "Look for a row, column or box with only one place left for a letter. You never need to guess.",
    ),
)
