from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from gridwright.clues.options import with_topic
from gridwright.clues.stage import Clueing, Found, slots_if_shown, written
from gridwright.kinds.description import Brief, HuntPart, Kind, Lesson, Page
from gridwright.kinds.scramble.check import faults, proof_faults
from gridwright.kinds.scramble.draw import draw
from gridwright.kinds.scramble.make import make, with_clue_shown
from gridwright.kinds.scramble.model import Scramble, ScrambleRequest

USAGE = """Mix the letters of each word in LIST. Circled letters spell the secret.

Where the letters have a second answer, as LEMON has MELON, a given letter, the clue or the word bank settles it.

\b
  gridwright scramble spelling.txt --secret "well done" -o class.pdf
  gridwright scramble --topic pets --audience children --show-clues -o pets.pdf
"""
EXAMPLE = "lemon\nbanana\ncherry\napricot\npassion fruit\nmango\ngrape\npeach\n"


def _with_clues(scramble: Scramble, found: Found) -> Scramble:
    entries = written(scramble.entries, found)
    return replace(scramble, entries=tuple(with_clue_shown(entry, scramble.difficulty) for entry in entries))


def _for_a_hunt(brief: Brief) -> Iterator[ScrambleRequest]:
    request = ScrambleRequest(brief.words(brief.letters), secret=brief.secret, show_clues=True, **brief.shared)
    yield replace(request, difficulty=brief.difficulty, audience=brief.audience, topic=brief.topic)


KIND = Kind(
    request=ScrambleRequest,
    puzzle=Scramble,
    summary="Mix the letters of words, so that each has one answer.",
    usage=USAGE,
    page=Page(
        menu="Scramble",
        heading="Word scramble",
        lead="Mixed-up words with one answer each. The circled letters spell your secret.",
        main=["entries", "secret", "show_clues", "word_bank", "title", "note"],
        example={"entries": EXAMPLE, "secret": "Ripe", "title": "Fruit salad"},
        picture=Path(__file__).with_name("picture.png"),
    ),
    make=make,
    settle=with_topic,
    clueing=Clueing(slots_if_shown, _with_clues, themed=True, make_up_for=lambda scramble, _: (scramble, "")),
    faults=faults,
    proof_faults=proof_faults,
    draw=draw,
    identity=lambda scramble: [entry.scrambled for entry in scramble.entries],
    hunt=HuntPart(comfort=21, requests=_for_a_hunt, words_used=lambda made: [e.letters for e in made.entries]),
    lesson=Lesson(
        lambda: ScrambleRequest(["tiger", "zebra"], seed=1),
        "Try likely pairs, such as TH or ER, and see what the other letters could make.",
    ),
)
