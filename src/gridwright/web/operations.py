"""The API's operations, from which its routes and its OpenAPI description are both made."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from gridwright.hunts.making import HuntRequest
from gridwright.kinds.table import MAKER_NAMES, kind_named
from gridwright.web import tasks
from gridwright.web.bodies import Copies, Fitting, Page, Paging, Playable, Puzzles, ReadList, Rendering, Several, Slot
from gridwright.web.tasks import Task


@dataclass(frozen=True)
class Operation:
    """The JSON body has the fields of all that it `takes`. Without any, it is a file, and so is a result."""

    name: str
    summary: str
    task: Task | None
    takes: tuple[type, ...]
    gives: type | None

    @property
    def path(self) -> str:
        return f"/api/{self.name}"


def operations() -> Iterator[Operation]:
    for name in MAKER_NAMES:
        kind = kind_named(name)
        if kind.finder:
            summary = f"Find a page of {name}s, plainest first"
            yield Operation(name, summary, partial(tasks.find_page, name), (kind.request, Paging), Page)
        else:
            yield Operation(name, f"Make a {name}", partial(tasks.make_puzzle, name), (kind.request,), kind.puzzle)
            task = partial(tasks.make_copies, name)
            yield Operation(f"{name}/copies", f"Make a class set: {name}", task, (kind.request, Copies), Several)
    taken = (kind_named("fill").request, Slot)
    yield Operation("fill/words", "List the words that still fit a slot", tasks.suggest_words, taken, Fitting)
    yield Operation("hunt", "Make a treasure hunt", tasks.make_whole_hunt, (HuntRequest,), Several)
    yield Operation("list", "Read a text file or a spreadsheet as a list", None, (), ReadList)
    yield Operation("render", "Write puzzles as a file", tasks.render_file, (Rendering,), None)
    yield Operation("play", "Make or open a share link", tasks.prepare_play, (Puzzles,), Playable)
