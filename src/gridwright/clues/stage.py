"""The stage between the grid and the check, which decides every clue that did not come with its answer.

A kind says where its clues go. They come from the maker's own `clues` first, and then from a dictionary.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Annotated, Any, Generic, Literal, NamedTuple, TypeVar

from gridwright.core import limits
from gridwright.core.budget import Run
from gridwright.core.errors import Notice
from gridwright.core.options import Option
from gridwright.core.puzzle import Puzzle, Request
from gridwright.core.text import listed, tidy
from gridwright.words.alphabet import spelling
from gridwright.words.lists.model import Entries, Entry

R = TypeVar("R", bound=Request[Any])
P = TypeVar("P", bound=Puzzle)
E = TypeVar("E", bound="CluedEntry")
ClueSource = Literal["user", "bank", "dictionary"]
Found = Mapping[str, tuple[str, ClueSource]]  # by answer
READ_THEM = "Missing clues were taken from a dictionary, which may have chosen another sense: read them."


@dataclass(frozen=True, kw_only=True)
class Defining:
    """The options of a request whose puzzle has clues."""

    define: Annotated[bool, Option("Missing clues from a dictionary")] = True


@dataclass(frozen=True, kw_only=True)
class OwnClues(Defining):
    """And of one whose answers are not known in advance."""

    clues: Annotated[Sequence[Entry], Option("Your own clues", "", Entries(), on_page=False)] = ()


@dataclass(frozen=True, kw_only=True)
class CluedEntry:
    """`defined` is true where the `clue_source` is a dictionary."""

    answer: str
    letters: tuple[str, ...]
    clue: str = ""
    clue_source: ClueSource | None = None
    defined: bool = False

    def __post_init__(self) -> None:
        source = self.clue_source or ("dictionary" if self.defined else "user")
        vars(self)["clue_source"] = source if self.clue else None


@dataclass(frozen=True)
class ClueSlot:
    """A place for a clue. `path` leads to it in the document. An answer that is `given` away needs none."""

    answer: str
    clue: str
    label: str
    path: tuple[str | int, ...]
    given: bool = False


class Clueing(NamedTuple, Generic[R, P]):
    """The answers of a `themed` puzzle belong together, which tells their senses.

    `make_up_for` changes a puzzle that is left with bare answers, and says how. It is told whether a dictionary
    was asked. Without it, the sheet copes by itself and nothing is said.
    """

    slots: Callable[[P], list[ClueSlot]]
    write: Callable[[P, Found], P]
    themed: bool = False
    make_up_for: Callable[[P, R, bool], tuple[P, str]] | None = None


def written(entries: Iterable[E], found: Found) -> tuple[E, ...]:
    return tuple(
        replace(entry, clue=new[0], clue_source=new[1], defined=new[1] == "dictionary")
        if (new := found.get(entry.answer))
        else entry
        for entry in entries
    )


def own_clues(request: Request[Any]) -> dict[str, str]:
    """By the answer's grid letters."""
    letters_of, entries = (
        spelling(request.lang, request.keep_accents),
        request.clues if isinstance(request, OwnClues) else (),
    )
    for entry in entries:
        limits.require_length("clue", entry.clue, limits.CLUE_LENGTH)
    return {letters_of.word(entry.answer): clue for entry in entries if (clue := tidy(entry.clue))}


def clued(puzzles: Iterable[P], request: R, clueing: Clueing[R, P], run: Run, *, define: bool = True) -> Iterator[P]:
    own, letters_of = own_clues(request), spelling(request.lang, request.keep_accents)
    define = define and isinstance(request, Defining) and request.define
    for puzzle in puzzles:
        slots, texts, advice = clueing.slots(puzzle), [], None
        found: dict[str, tuple[str, ClueSource]] = {
            slot.answer: (own[word], "user") for slot in slots if own and (word := letters_of.word(slot.answer)) in own
        }
        bare = [slot.answer for slot in slots if not (slot.clue or slot.given or slot.answer in found)]
        if define and slots:
            from gridwright.clues.dictionaries.dictionary import open_dictionary
            from gridwright.clues.dictionaries.wording import clues_for

            dictionary = open_dictionary(run.dictionaries, request.lang)
            theme = [slot.answer for slot in slots] if clueing.themed and bare else []
            clues = {a: clue for a, clue in zip(bare, clues_for(bare, dictionary, theme), strict=True) if clue}
            found |= {answer: (clue, "dictionary") for answer, clue in clues.items()}
            texts, advice = [READ_THEM] if clues else [], dictionary.advice
        puzzle = clueing.write(puzzle, found)
        if (bare := [answer for answer in bare if answer not in found]) and clueing.make_up_for:
            puzzle, remedy = clueing.make_up_for(puzzle, request, define and not advice)
            if define:
                texts.append(f"No clue for {listed(bare, 4)}{remedy and f', so {remedy}'}. {advice or ''}".strip())
        yield replace(puzzle, notices=(*puzzle.notices, *(Notice(text, "define") for text in texts)))
