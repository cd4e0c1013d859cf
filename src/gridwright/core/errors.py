"""The ways in which a job can end other than as asked, and what it may say along the way.

A message mentions an option through `named`, and each front end words that in its own way:

    f"Use {named('size', 12)}."     Use size=12.    Use --size 12.    Use size = 12.    Use “Size: 12”.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace

Naming = Callable[[str, str], str | None]  # from an option's name and value; None leaves it to a later front end
MENTION = re.compile("\ufdd0(\\w+)=([^\ufdd0\ufdd1]*)\ufdd1")  # Unicode keeps these two out of all real text


def named(option: str, value: object = "") -> str:
    return f"\ufdd0{option}={value}\ufdd1"


def reworded(text: str, naming: Naming) -> str:
    return MENTION.sub(lambda mention: naming(mention[1], mention[2]) or mention[0], text)


def literal(value: str) -> str:
    """A mentioned value as Python writes it."""
    return value if value.isdecimal() or value in ("True", "False") else f'"{value}"'


def _as_argument(option: str, value: str) -> str:
    return f"{option}={literal(value)}" if value else option


class GridwrightError(Exception):
    """The base of all our errors. `option` names the request's field at fault, where there is one.

    `cells` are those of the user's grid that are to blame.
    """

    def __init__(self, message: str, *, option: str | None = None, cells: tuple[tuple[int, int], ...] = ()) -> None:
        super().__init__(reworded(message, _as_argument))
        self.option, self.cells, self._marked = option, cells, message


class InputError(GridwrightError, ValueError):
    """A request or a file that cannot be used as it stands."""


class Impossible(GridwrightError):
    """It is proved that no such puzzle exists."""


class OutOfBudget(GridwrightError):
    """The search stopped before it could decide. It proves nothing."""


class MachineError(GridwrightError):
    """A disk or a cluster failed. The request may be sound."""


class Cancelled(GridwrightError):
    """The caller set the cancel flag."""


@dataclass(frozen=True)
class Notice:
    """Something that the user should know. A `shortfall` is a part of the request that was not met."""

    text: str
    option: str | None = None
    shortfall: bool = False

    def __post_init__(self) -> None:
        vars(self).update(_marked=self.text, text=reworded(self.text, _as_argument))


Notify = Callable[[Notice], None]


def marked(said: GridwrightError | Notice) -> str:
    """Its text with the options still unworded: for a front end, or to be part of a longer message."""
    return str(vars(said)["_marked"])


def worded(notices: Iterable[Notice], naming: Naming) -> tuple[Notice, ...]:
    return tuple(replace(notice, text=reworded(marked(notice), naming)) for notice in notices)


@contextmanager
def blaming(place: str) -> Iterator[None]:
    """Puts a file or a line in front of any complaint about the input."""
    try:
        yield
    except InputError as error:
        joint = ", " if str(error).startswith("line ") else ": "
        raise InputError(f"{place}{joint}{marked(error)}", option=error.option) from error
