"""From a body's bytes to requests and puzzles, within the app's limits."""

from collections.abc import Iterator
from dataclasses import fields
from typing import Any, TypeVar

import msgspec

from gridwright.api.loading import from_document, from_link
from gridwright.api.requests import from_data
from gridwright.api.sheets import sheet_of
from gridwright.core.errors import InputError, Notice
from gridwright.core.puzzle import Puzzle, Request
from gridwright.web import limits
from gridwright.web.bodies import Puzzles
from gridwright.web.wording import without_flags
from gridwright.words.alphabet import language_of
from gridwright.words.lists.reader import parse_list

T = TypeVar("T")
LIST_OPTIONS = ("entries", "theme")  # what a request's `list` may stand for


def options_in(body: bytes) -> dict[str, Any]:
    try:
        return msgspec.json.decode(body.removeprefix(b"\xef\xbb\xbf") or b"{}", type=dict[str, Any])
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise InputError(f"The body must be a JSON object: {error}.") from error


def take_part(part: type[T], options: dict[str, Any]) -> T:
    """Takes those of the options that belong to a part of the body."""
    names = [field.name for field in fields(part)]  # type: ignore[arg-type]
    return from_data(part, {name: options.pop(name) for name in names if name in options})


def request_in(request_type: type[Request[Any]], options: dict[str, Any]) -> tuple[Any, tuple[Notice, ...]]:
    """The request, and the notices from reading its `list`."""
    notices: tuple[Notice, ...] = ()
    listed = next((name for name in LIST_OPTIONS if name in request_type.__dataclass_fields__), None)
    if listed and "list" in options:
        text = options.pop("list")
        if not isinstance(text, str) or listed in options:
            raise InputError(f'"list" takes the text of a list, in place of "{listed}".', option=listed)
        kept = options["keep"] if isinstance(options.get("keep"), dict) else {}
        lang = language_of(str(options.get("lang") or kept.get("lang", "en")))
        try:
            word_list = parse_list(text.encode(), "The list", lang=lang)
        except InputError as error:
            raise InputError(without_flags(str(error)), option=listed) from error
        options[listed], notices = msgspec.to_builtins(word_list.entries), word_list.notices
    if isinstance(options.get("keep"), dict):
        from_document(options["keep"])  # refuses a damaged one
    request = from_data(request_type, options, ("list",) if listed else ())
    limits.require_modest_request(vars(request))
    return request, notices


def puzzles_in(asked: Puzzles) -> list[Puzzle]:
    if (asked.link is None) == (not asked.puzzles):
        raise InputError('Give either "puzzles" or "link".', option="puzzles")
    opened: Iterator[Puzzle] = map(from_document, asked.puzzles) if asked.link is None else iter(from_link(asked.link))
    puzzles = list(opened)
    limits.require_at_most("the puzzles in one file", len(puzzles), limits.PUZZLES, "puzzles")
    limits.require_modest_sheets([sheet_of(puzzle, False) for puzzle in puzzles])
    return puzzles
