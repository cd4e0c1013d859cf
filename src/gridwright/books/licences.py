"""The notices that a book owes for clues from a dictionary."""

import re
from collections.abc import Iterable, Sequence

from gridwright.clues.dictionaries.dictionary import Dictionary, open_dictionary
from gridwright.clues.dictionaries.gcide import Gcide
from gridwright.clues.dictionaries.wordnet import WordNet
from gridwright.clues.stage import CluedEntry
from gridwright.core.errors import Notice
from gridwright.core.files import FilePath
from gridwright.core.puzzle import Puzzle
from gridwright.words.marks import DATA

GCIDE = (
    "Some clues are from GCIDE, the GNU Collaborative International Dictionary of English, "
    "which is under the GNU General Public License."
)


def licences_for(puzzles: Iterable[Puzzle], dictionaries: Sequence[FilePath]) -> tuple[list[str], list[Notice]]:
    """Paragraphs for the copyright page, and what the publisher should know."""
    entries = (one for puzzle in puzzles for one in getattr(puzzle, "entries", ()) if isinstance(one, CluedEntry))
    looked_up = {(entry.answer, entry.clue) for entry in entries if entry.clue_source == "dictionary"}
    sources = {_source(*pair, open_dictionary(dictionaries, "en")) for pair in looked_up}
    paragraphs, notices = [], []
    if sources & {WordNet.name, None}:  # a puzzle made on another machine most likely had it from there
        _, *notice = (DATA / "NOTICE-WordNet.txt").read_text("utf-8").split("\n\n")
        paragraphs += ["Some clues are from WordNet.", *(" ".join(part.split()) for part in notice)]
    if Gcide.name in sources:
        paragraphs.append(GCIDE)
        notices.append(
            Notice("Some clues are from GCIDE, whose licence is the GPL. Write your own for a book to sell.")
        )
    return paragraphs, notices


def _source(answer: str, clue: str, dictionary: Dictionary) -> str | None:
    """That of the sense which has most of the clue's words."""
    words = set(re.findall(r"\w+", clue.lower()))
    senses = dictionary.definitions(answer)
    nearest = max(
        senses, key=lambda sense: len(words.intersection(re.findall(r"\w+", sense.text.lower()))), default=None
    )
    return nearest.source if nearest else None
