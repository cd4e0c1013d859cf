"""The options that squares and cubes share."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass

from gridwright.core.puzzle import Made_co, Request
from gridwright.words.lexicon import WordChoice
from gridwright.words.lists.model import Entry, as_entries


@dataclass(frozen=True)
class FormRequest(Request[Made_co], WordChoice):
    """`word` is the first row, `pattern` any rows ("h???t/?m???") and `diagonal` the main diagonal.

    In each, ? stands for any letter. With `distinct`, no word is used twice. `clues` are the maker's own,
    for whichever of their words a grid has; with `define`, the others come from a dictionary.
    """

    word: str | None = None
    _: KW_ONLY
    pattern: str | None = None
    diagonal: str | None = None
    distinct: bool = False
    clues: Sequence[Entry] = ()
    define: bool = True

    def __post_init__(self) -> None:
        super().__post_init__()
        object.__setattr__(self, "clues", as_entries(self.clues, "clues"))
