from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from gridwright.clues.stage import Clueing, Found
from gridwright.kinds.crossword.check import faults, proof_faults
from gridwright.kinds.crossword.draw import draw, say
from gridwright.kinds.crossword.entries import clue_slots, with_clues
from gridwright.kinds.crossword.fill.make import favoured, make
from gridwright.kinds.crossword.fill.model import FillRequest
from gridwright.kinds.crossword.fill.suggesting import Fitting, Slot, suggest
from gridwright.kinds.crossword.make import inherit
from gridwright.kinds.crossword.model import Crossword
from gridwright.kinds.description import Kind, Page, Query
from gridwright.words.answers import Letters
from gridwright.words.lexicon import open_lexicon

USAGE = """Fill GRID with words: a text with # for a block, . for an empty cell and any fixed letters.

GRID may also be a .puz, an ipuz or a puzzle document. Without it, a pattern is made.

\b
  gridwright fill grid.txt --words scored.txt --min-score 50 -o daily.puz
  gridwright fill --size 15 --theme theme.txt --effort 10 -o daily.pdf
  gridwright fill --size 5
"""


def _with_anagrams(crossword: Crossword, request: FillRequest, asked: bool) -> tuple[Crossword, str]:
    def anagram(letters: Letters) -> str:
        return say("unscramble", request.lang, "".join(sorted(letters, reverse=list(letters) == sorted(letters))))

    if not asked:
        return crossword, ""
    found: Found = {
        entry.answer: (anagram(entry.letters), "dictionary") for entry in crossword.entries if not entry.clue
    }
    return with_clues(crossword, found), "the letters are given to unscramble"


def _proof_faults(crossword: Crossword, request: FillRequest | None) -> Iterator[str]:
    yield from proof_faults(crossword)
    if request:
        lexicon, wished = open_lexicon(request), favoured(request)[0]
        words = ("".join(entry.letters) for entry in crossword.entries if not entry.fixed)
        yield from (f"{w} is not in the lexicon" for w in words if w not in lexicon.words(len(w)) and w not in wished)


KIND = Kind(
    request=FillRequest,
    puzzle=Crossword,
    summary="Fill a newspaper-style crossword grid with words.",
    usage=USAGE,
    page=Page(
        menu="Grid editor",
        heading="Grid editor",
        lead="A newspaper-style crossword: set the blocks, type your own answers, and have the rest filled.",
        main=["title", "secret"],
        example={"grid": "...#...\n...#...\nPUZZLES\n##...##\n.......\n...#...\n...#...", "size": "15"},
        folder=Path(__file__).with_name("web"),
        apart=["size", "theme"],
    ),
    make=make,
    settle=lambda request: inherit(request, request.grid) if isinstance(request.grid, Crossword) else request,
    clueing=Clueing(clue_slots, with_clues, make_up_for=_with_anagrams),
    faults=faults,
    proof_faults=_proof_faults,
    draw=draw,
    identity=lambda crossword: crossword.solution,
    traits=lambda crossword: {entry.letters for entry in crossword.entries if not entry.fixed},
    variants=lambda request: (replace(request, variety=variety) for variety in (4, 16, 64)),
    patience=10,
    queries=[Query("words", "List the words that still fit a slot", Slot, Fitting, suggest)],
    shows_solution=True,
)
