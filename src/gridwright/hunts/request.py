"""What is asked of a hunt."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass, replace
from typing import Annotated, Any

from gridwright.clues.options import Topical
from gridwright.core import limits
from gridwright.core.errors import InputError, named
from gridwright.core.grades import Difficulty
from gridwright.core.options import Option
from gridwright.core.puzzle import Puzzle, Request
from gridwright.core.text import listed
from gridwright.core.values import Number, Phrase
from gridwright.hunts.stops import Stops
from gridwright.kinds.description import HuntPart
from gridwright.kinds.registry import KindNames, all_kinds
from gridwright.words.answers import LIST
from gridwright.words.lists.model import Entry


def _hunt_parts() -> dict[str, HuntPart[Any, Any]]:
    """The kinds that can be part of a hunt, starting with those that hold the longest secrets."""
    parts = {name: kind.hunt for name, kind in all_kinds() if kind.hunt}
    return dict(sorted(parts.items(), key=lambda item: -item[1].comfort))


PARTS = _hunt_parts()
KINDS = tuple(PARTS)


@dataclass(frozen=True)
class HuntRequest(Request[Puzzle], Topical):
    """Either a `message`, cut into `parts`, or `stops`: hiding places, each revealed by a card of its own."""

    kind = "hunt"
    message: Annotated[
        str | None, Option("Message", "Each puzzle reveals a part of it.", Phrase(), keys=("message", "secret"))
    ] = None
    _: KW_ONLY
    stops: Annotated[Sequence[str], Option("Hiding places", "one to a line, in place of a message.", Stops())] = ()
    entries: Annotated[Sequence[Entry | str], replace(LIST, label="Your own words, if you like")] = ()
    parts: Annotated[int | None, Option("Puzzles", "", Number(1, limits.HUNT_PUZZLES), usual="to suit")] = None
    kinds: Annotated[
        str | Sequence[str], Option("Kinds", f"any of {listed(KINDS, 20)}.", KindNames(KINDS), usual="all")
    ] = KINDS
    difficulty: Annotated[Difficulty, Option("Difficulty")] = "easy"

    def __post_init__(self) -> None:
        super().__post_init__()
        if isinstance(self.stops, str):
            raise InputError(f"{named('stops')} takes a list of places.", option="stops")
        if self.message is None and not self.stops:
            raise InputError(f"Give a message for the hunt to reveal, or {named('stops')}.", option="message")
        if self.message is not None and self.stops:
            raise InputError(f"A hunt takes a message or {named('stops')}, and not both.", option="message")
        if len(self.stops) > limits.HUNT_PUZZLES:
            message = f"There are {len(self.stops):,} stops, and the limit is {limits.HUNT_PUZZLES}."
            raise InputError(message, option="stops")
