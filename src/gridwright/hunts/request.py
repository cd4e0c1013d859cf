"""What is asked of a hunt."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass, replace
from typing import Annotated, Any

from gridwright.clues.options import Topical
from gridwright.core import limits
from gridwright.core.decoding import decode
from gridwright.core.errors import InputError, Notice, blaming
from gridwright.core.files import FilePath, name_of, read_bytes
from gridwright.core.grades import Difficulty
from gridwright.core.options import Option
from gridwright.core.puzzle import Puzzle, Request
from gridwright.core.text import listed, quoted
from gridwright.core.values import File, Inputs, Number, Phrase, Value
from gridwright.kinds.description import HuntPart
from gridwright.kinds.registry import all_kinds
from gridwright.operations.inputs import FileInputs
from gridwright.words.answers import LIST
from gridwright.words.lists.model import Entry
from gridwright.words.lists.reader import WORKBOOK_SIGNATURES
from gridwright.words.lists.text import text_rows

HEADINGS = {"stop", "stops", "place", "places", "hiding place", "hiding places", "location", "locations"}


def _hunt_parts() -> dict[str, HuntPart[Any, Any]]:
    """The kinds that can be part of a hunt, starting with those that hold the longest secrets."""
    parts = {name: kind.hunt for name, kind in all_kinds() if kind.hunt}
    return dict(sorted(parts.items(), key=lambda item: -item[1].comfort))


PARTS = _hunt_parts()
KINDS = tuple(PARTS)


class KindNames(Value):
    metavar, control = "A,B", "words"

    def check(self, value: str | Sequence[str], option: str) -> Sequence[str]:
        names = tuple(value.replace(",", " ").split()) if isinstance(value, str) else value
        for name in [*map(str, names)] or [""]:
            limits.require_choice(option, name, KINDS)
        return names


class Stops(File):
    control = "lines"

    def read(self, given: Any, option: str, inputs: Inputs) -> Any:
        return read_stops(given, inputs) if isinstance(inputs, FileInputs) else given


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
    kinds: Annotated[str | Sequence[str], Option("Kinds", f"any of {listed(KINDS, 20)}.", KindNames(), usual="all")] = (
        KINDS
    )
    difficulty: Annotated[Difficulty, Option("Difficulty")] = "easy"

    def __post_init__(self) -> None:
        super().__post_init__()
        if (self.message is None) == (not self.stops) or isinstance(self.stops, str):
            raise InputError("A hunt takes a message or a list of stops, and not both.", option="message")
        if len(self.stops) > limits.HUNT_PUZZLES:
            message = f"There are {len(self.stops):,} stops, and the limit is {limits.HUNT_PUZZLES}."
            raise InputError(message, option="stops")


def read_stops(path: FilePath, inputs: FileInputs) -> list[str]:
    """A stop is a whole line, with its commas. Bullets, numbers and a spreadsheet's quotes are not part of it."""
    inputs.opened("stops", path, False)
    data, name = read_bytes(path), name_of(path)
    if data.startswith(WORKBOOK_SIGNATURES):
        from gridwright.words.lists.workbook import workbook_rows

        with blaming(name):
            rows, notices = workbook_rows(data, None)
    else:
        text = decode(data, name, inputs.format.encoding)
        with blaming(name):
            rows, notices = text_rows(text.content, "none")[0], list(text.notices)
    lines = (" ".join(row.filled[len(row.filled) > 1 and row.filled[0].isdigit() :]) for row in rows if row.filled)
    stops = [stop for line in lines if (stop := _bare(line))]
    if stops and (stops[0].endswith(":") or stops[0].lower() in HEADINGS):
        notices.append(Notice(f"{name}: took {quoted(stops.pop(0))} for a heading."))
    if not stops:
        raise InputError(f"{name}: there is no stop in it.")
    for notice in notices:
        inputs.notify(notice)
    return stops


def _bare(line: str) -> str:
    line = line.strip(",; ")
    return line[1:-1].replace('""', '"') if len(line) > 1 and line[0] == line[-1] == '"' else line
