"""The API's operations, from which its routes and its OpenAPI description are both made."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache, partial

from gridwright.core.budget import Run
from gridwright.core.errors import GridwrightError
from gridwright.core.text import with_article
from gridwright.hunts.request import HuntRequest
from gridwright.kinds.registry import all_kinds
from gridwright.web import tasks
from gridwright.web.calls import Call
from gridwright.web.replies import (
    OUTCOMES,
    ClueSlots,
    Copies,
    Page,
    Paging,
    Playable,
    Puzzles,
    ReadList,
    Rendering,
    Reply,
    Several,
    refusal,
)


@dataclass(frozen=True)
class Operation:
    """The JSON body has the fields of all that it `takes`. Without any, it is a file, and so is a result."""

    name: str
    summary: str
    task: Callable[..., Reply]
    takes: tuple[type, ...]
    gives: type | None


@cache
def operations() -> dict[str, Operation]:
    return {operation.name: operation for operation in _operations()}


def _operations() -> Iterator[Operation]:
    for name, kind in all_kinds():
        if kind.finder:
            yield Operation(
                name, f"Find a page of {name}s, plainest first", tasks.find_page, (kind.request, Paging), Page
            )
        else:
            yield Operation(name, f"Make {with_article(name)}", tasks.make_puzzle, (kind.request,), kind.puzzle)
            yield Operation(
                f"{name}/copies", f"Make a class set: {name}", tasks.make_copies, (kind.request, Copies), Several
            )
        for query in kind.queries:
            task = partial(tasks.answer_query, query)
            yield Operation(f"{name}/{query.name}", query.summary, task, (kind.request, query.takes), query.gives)
    yield Operation("hunt", "Make a treasure hunt", tasks.make_whole_hunt, (HuntRequest,), Several)
    yield Operation("list", "Read a text file or a spreadsheet as a list", tasks.read_upload, (), ReadList)
    yield Operation("render", "Write puzzles as a file", tasks.render_file, (Rendering,), None)
    yield Operation("play", "Make or open a share link", tasks.prepare_play, (Puzzles,), Playable)
    yield Operation("clue-slots", "List where puzzles keep their clues", tasks.list_clue_slots, (Puzzles,), ClueSlots)


def perform(name: str, query: Mapping[str, str], body: bytes, run: Run) -> Reply:
    operation = operations()[name]
    call = Call(operation.takes, body, query, run)
    try:
        return operation.task(call, *call.parts())
    except GridwrightError as error:
        return refusal(call.wording(error), OUTCOMES.get(type(error), "bad_input"), error.option, error.cells)
