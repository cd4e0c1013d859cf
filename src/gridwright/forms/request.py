"""The options that squares and cubes share."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass

from gridwright.core import limits
from gridwright.core.puzzle import Made_co, Request
from gridwright.core.text import tidy
from gridwright.forms.constraints import Constraints
from gridwright.words.alphabet import spelling
from gridwright.words.lexicon import WordChoice
from gridwright.words.lists.model import Entry


@dataclass(frozen=True)
class FormRequest(Request[Made_co], WordChoice):
    """`word` is the first row, `pattern` any rows ("h???t/?m???") and `diagonal` the main diagonal.

    In each, ? stands for any letter. With `distinct`, no word is used twice. `clues` are the maker's own,
    for whichever of their words a grid has.
    """

    word: str | None = None
    _: KW_ONLY
    pattern: str | None = None
    diagonal: str | None = None
    distinct: bool = False
    clues: Sequence[Entry] = ()

    def own_clues(self) -> dict[str, str]:
        letters_of = spelling(self.lang, self.keep_accents)
        for entry in self.clues:
            limits.require_length("clue", entry.clue, limits.CLUE_LENGTH)
        return {letters_of.word(entry.answer): tidy(entry.clue) for entry in self.clues if tidy(entry.clue)}

    def constraints(self) -> Constraints:
        return Constraints.read(self.word, self.pattern, self.diagonal, spelling(self.lang, self.keep_accents))

    def describe(self, noun: str) -> str:
        """As in "word square that starts with BISHOP"."""
        constraints = self.constraints()
        conditions = [
            constraints.word and f"that starts with {constraints.word}",
            constraints.rows and "that fits the pattern",
            constraints.diagonal and f"with {constraints.diagonal} on the diagonal",
            self.distinct and "whose words all differ",
        ]
        return " ".join([noun, " and ".join(text for text in conditions if text)]).strip()
