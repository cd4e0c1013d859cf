"""What turns a finished form into a puzzle: clues where a dictionary has them, given letters elsewhere."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, ClassVar, Protocol, TypeVar

from gridwright.core import limits
from gridwright.core.budget import Run
from gridwright.core.errors import Notice
from gridwright.core.text import tidy
from gridwright.forms.request import FormRequest
from gridwright.words.alphabet import spelling
from gridwright.words.definitions.clues import READ_THEM, clues_for
from gridwright.words.definitions.dictionary import Dictionary


class Clued(Protocol):
    __dataclass_fields__: ClassVar[dict[str, Any]]

    @property
    def words(self) -> list[str]: ...

    @property
    def clues(self) -> dict[str, str]: ...

    @property
    def notices(self) -> tuple[Notice, ...]: ...


F = TypeVar("F", bound=Clued)


def own_clues(request: FormRequest[Any]) -> dict[str, str]:
    letters_of = spelling(request.lang, request.keep_accents)
    for entry in request.clues:
        limits.require_length("clue", entry.clue, limits.CLUE_LENGTH)
    return {letters_of.word(entry.answer): tidy(entry.clue) for entry in request.clues if tidy(entry.clue)}


def with_own_clues(form: F, clues: Mapping[str, str]) -> F:
    return replace(form, clues={word: clues[word] for word in form.words if word in clues}) if clues else form


def with_clues(forms: Iterable[F], request: FormRequest[Any], run: Run) -> Iterator[F]:
    """Those that the maker did not give come from a dictionary, if the request allows it."""
    dictionary = Dictionary(run.dictionaries, request.lang)
    for form in forms:
        words = form.words[1:] if request.define else []
        found = {word: clue for word, clue in zip(words, clues_for(words, dictionary), strict=True) if clue}
        notices = [Notice(READ_THEM, "define")] * bool(found.keys() - form.clues.keys())
        yield replace(form, clues=found | form.clues, notices=(*form.notices, *notices))


def given_places(lines: Sequence[tuple[str, Sequence[object]]], clues: Mapping[str, str]) -> set[object]:
    """Each line is a word and its places. The first is given whole, and one without a clue by half."""
    given = set(lines[0][1])
    for word, places in lines[1:]:
        if word not in clues:
            open_places = [place for place in places if place not in given]
            wanted = (len(places) + 1) // 2 - (len(places) - len(open_places))
            given.update(open_places[1::2][: max(wanted, 0)])
    return given
