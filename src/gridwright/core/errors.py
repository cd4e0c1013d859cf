"""The ways in which a job can end other than as asked, and what it may say along the way."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass


class GridwrightError(Exception):
    """The base of all our errors. `option` names the request's field at fault, where there is one.

    `cells` are those of the user's grid that are to blame.
    """

    def __init__(self, message: str, *, option: str | None = None, cells: tuple[tuple[int, int], ...] = ()) -> None:
        super().__init__(message)
        self.option, self.cells = option, cells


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


@contextmanager
def blaming(place: str) -> Iterator[None]:
    """Puts a file or a line in front of any complaint about the input."""
    try:
        yield
    except InputError as error:
        joint = ", " if str(error).startswith("line ") else ": "
        raise InputError(f"{place}{joint}{error}", option=error.option) from error
