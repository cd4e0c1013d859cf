"""What turns a finished form into a puzzle: clues where a dictionary has them, given letters elsewhere."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, ClassVar, Protocol, TypeVar

from gridwright.core.budget import Budget
from gridwright.forms.finder import Finder
from gridwright.words.definitions.clues import clues_for
from gridwright.words.definitions.dictionary import Dictionary


class Clued(Protocol):
    __dataclass_fields__: ClassVar[dict[str, Any]]

    @property
    def words(self) -> list[str]: ...

    @property
    def clues(self) -> dict[str, str]: ...


F = TypeVar("F", bound=Clued)


def with_own_clues(form: F, clues: Mapping[str, str]) -> F:
    return replace(form, clues={word: clues[word] for word in form.words if word in clues}) if clues else form


def with_clues(form: F, dictionary: Dictionary) -> F:
    found = zip(form.words[1:], clues_for(form.words[1:], dictionary), strict=True)
    return replace(form, clues={word: clue for word, clue in found if clue} | form.clues)


def clued_puzzles(finder: Finder[F], budget: Budget) -> Iterator[F]:
    """Plainest first. Raises `Impossible` if there is none."""
    dictionary = Dictionary(budget.run.dictionaries, finder.lexicon.language)
    form = None
    for form in finder.plainest():
        yield with_clues(form, dictionary)
    if form is None:
        raise finder.none_exists()


def given_places(lines: Sequence[tuple[str, Sequence[object]]], clues: Mapping[str, str]) -> set[object]:
    """Each line is a word and its places. The first is given whole, and one without a clue by half."""
    given = set(lines[0][1])
    for word, places in lines[1:]:
        if word not in clues:
            open_places = [place for place in places if place not in given]
            wanted = (len(places) + 1) // 2 - (len(places) - len(open_places))
            given.update(open_places[1::2][: max(wanted, 0)])
    return given
