"""The options that squares and cubes share."""

from dataclasses import KW_ONLY, dataclass

from gridwright.core.puzzle import Made_co, Request
from gridwright.forms.constraints import Constraints
from gridwright.words.alphabet import spelling
from gridwright.words.lexicon import WordChoice


@dataclass(frozen=True)
class FormRequest(Request[Made_co], WordChoice):
    """`word` is the first row, `pattern` any rows ("h???t/?m???") and `diagonal` the main diagonal.

    In each, ? stands for any letter. With `distinct`, no word is used twice.
    """

    word: str | None = None
    _: KW_ONLY
    pattern: str | None = None
    diagonal: str | None = None
    distinct: bool = False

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
