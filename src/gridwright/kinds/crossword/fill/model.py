"""What is asked for."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass

from gridwright.core import limits
from gridwright.core.errors import InputError
from gridwright.kinds.crossword.model import Crossword, CrosswordOptions
from gridwright.words.lexicon import WordChoice
from gridwright.words.lists.model import Entry, as_entries


@dataclass(frozen=True)
class FillRequest(CrosswordOptions, WordChoice):
    """`grid` is a text (# a block, . a cell to fill, letters fixed) or a crossword; without one, `size` makes one.

    The `theme` answers are placed first, and words to `favour` are tried before others. `effort` multiplies the
    search for better words. With `refill`, a crossword keeps only its `fixed` answers. `clues` are the maker's own.
    `variety` is added to the cost of half of the words, which the seed chooses.
    """

    kind = "fill"
    grid: str | Crossword | None = None
    _: KW_ONLY
    theme: Sequence[Entry | str] = ()
    favour: Sequence[str] = ()
    variety: int = 0
    refill: bool = False
    clues: Sequence[Entry] = ()

    def __post_init__(self) -> None:
        super().__post_init__()
        object.__setattr__(self, "theme", as_entries(self.theme, "theme"))
        object.__setattr__(self, "clues", as_entries(self.clues, "clues"))
        limits.require_range("variety", self.variety, 0, 64)
        if self.grid is not None and self.size is not None:
            raise InputError("A grid sets its own size, so leave --size out.", option="size")
        if self.grid is None and self.size is None and not self.theme:
            raise InputError("Give a grid to fill, or --size 15 to have one made.", option="grid")
        if len(self.theme) > limits.THEME_ANSWERS:
            message = f"There are {len(self.theme):,} theme answers, and the limit is {limits.THEME_ANSWERS}."
            raise InputError(message, option="theme")
        if isinstance(self.favour, str):
            raise InputError("favour takes a list of words.", option="favour")
