"""A section of a plan: the command's options as keys, with paths relative to the plan."""

from collections.abc import Mapping
from dataclasses import dataclass, fields, replace
from pathlib import Path
from typing import Any

import msgspec

from gridwright.api.loading import load, read_grid
from gridwright.api.requests import from_data
from gridwright.core import limits
from gridwright.core.errors import InputError, Notice
from gridwright.core.files import read_text
from gridwright.core.puzzle import Puzzle, Request
from gridwright.core.text import quoted, suggestion
from gridwright.kinds.table import MAKER_NAMES, kind_named
from gridwright.words.alphabet import language_of
from gridwright.words.definitions.dictionary import Dictionary
from gridwright.words.lists.model import Entry, ListFormat
from gridwright.words.lists.reader import read_list

SLOTS = {1: (1, 1), 2: (1, 2), 4: (2, 2), 6: (2, 3)}  # across and down
ALIASES = {"text": "secret", "lowercase": "lower_case", "limit": "copies"}
CHOICES = {"kind", "difficulty", "regions", "hide", "shape", "method"}  # in which case and spaces do not count
LIST_KEYS = tuple(field.name for field in fields(ListFormat))


@dataclass(frozen=True, kw_only=True)
class Keys:
    """The keys that are not the request's own."""

    kind: str = ""
    heading: str = ""
    rules: str = ""
    copies: int = 1
    per_page: int
    seed: int
    secrets: tuple[str, ...] = ()
    include: str | tuple[str, ...] = ()
    dictionary: str | tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Section:
    """It holds the `included` puzzles, and then `keys.copies` of each of the `requests`."""

    keys: Keys
    requests: list[Request[Any]]
    included: list[Puzzle]
    dictionaries: list[Path]

    @property
    def count(self) -> int:
        return len(self.included) + len(self.requests) * self.keys.copies

    @property
    def pages(self) -> int:
        return -(-self.count // self.keys.per_page)

    @property
    def text(self) -> str:
        """What the user wrote that will be printed."""
        entries = (entry for request in self.requests for entry in getattr(request, "entries", ()))
        titles = (f"{request.title}{getattr(request, 'secret', '')}" for request in self.requests)
        return "".join([self.keys.heading, self.keys.rules, *titles, *(e.answer + e.clue for e in entries)])


def snake_keys(table: Mapping[str, Any]) -> dict[str, Any]:
    keys = {name.lower().lstrip("-").replace("-", "_"): value for name, value in table.items()}
    choices = {name: str(keys[name]).lower().replace(" ", "") for name in keys.keys() & CHOICES}
    return {ALIASES.get(name, name): value for name, value in (keys | choices).items()}


def read_section(table: dict[str, Any], folder: Path, notices: list[Notice]) -> Section:
    own = tuple(field.name for field in fields(Keys))
    keys = from_data(Keys, {name: table.pop(name) for name in own if name in table})
    limits.require_range("copies", keys.copies, 1, limits.BOOK_PUZZLES)
    limits.require_range("seed", keys.seed, 0, limits.SEED)
    limits.require_length("heading", keys.heading, limits.TITLE_LENGTH)
    limits.require_length("rules", keys.rules, limits.NOTE_LENGTH)
    if keys.per_page not in SLOTS:
        raise InputError(f"per_page is 1, 2, 4 or 6, not {keys.per_page}.")
    included = [puzzle for path in _paths(keys.include, folder) for puzzle in load(path)]
    language_of(lang := str(table["lang"]))
    # Another program's file seldom says what language it is in.
    included = [one if one.made_with.options or one.lang != "en" else replace(one, lang=lang) for one in included]
    dictionaries = _paths(keys.dictionary, folder)
    Dictionary(dictionaries).define("")  # refuses a faulty glossary
    if keys.kind in MAKER_NAMES:
        requests = _requests(keys, _with_files(table, kind_named(keys.kind).request, folder, notices), own)
    elif keys.kind:
        raise InputError(f"there is no kind {quoted(keys.kind)}. {suggestion(keys.kind, MAKER_NAMES)}")
    elif strays := sorted(table.keys() - {"lang"}):
        raise InputError(f"it has no kind, so it takes no key {quoted(strays[0])}. {suggestion(strays[0], own)}")
    elif not included:
        raise InputError('it needs a kind, such as kind = "wordoku", or files to include.')
    else:
        requests = []
    return Section(keys=keys, requests=requests, included=included, dictionaries=dictionaries)


def _paths(names: object, folder: Path) -> list[Path]:
    names = [names] if isinstance(names, str) else names
    if not isinstance(names, list | tuple) or not all(isinstance(name, str) and "\0" not in name for name in names):
        raise InputError(f"{quoted(str(names))} is not the name of a file.")
    return [folder / Path(name.replace("\\", "/")).expanduser() for name in names]


def _with_files(table: dict[str, Any], request_type: type, folder: Path, notices: list[Notice]) -> dict[str, Any]:
    """The keys, with each file's content in place of its name."""
    takes = request_type.__dataclass_fields__  # type: ignore[attr-defined]
    reads_lists = "entries" in takes or "clues" in takes
    format = from_data(ListFormat, {name: table.pop(name) for name in LIST_KEYS if name in table and reads_lists})
    for key, option in (("list", "entries"), ("clues", "clues"), ("theme", "theme")):
        if option in takes and key in table:
            lists = [read_list(path, format, lang=str(table["lang"])) for path in _paths(table.pop(key), folder)]
            notices += [notice for one in lists for notice in one.notices]
            table[option] = msgspec.to_builtins([entry for one in lists for entry in one.entries])
    for key in ("words", "exclude", "favour", "mask"):
        if key in takes and isinstance(table.get(key), str):
            content = read_text(_paths(table[key], folder)[0], format.encoding).content
            table[key] = content if key == "mask" else [content]
    if "keep" in takes and "keep" in table:
        table["keep"] = msgspec.to_builtins(load(_paths(table["keep"], folder)[0])[0])
    if "grid" in takes and "grid" in table:
        table["grid"] = msgspec.to_builtins(read_grid(_paths(table["grid"], folder)[0]))
    if "regions" in takes and table.pop("no_boxes", False):
        table["regions"] = "none"
    if isinstance(share := table.get("givens"), str) and share.endswith("%") and share[:-1].isdecimal():
        table["givens"] = int(share[:-1]) / 100
    return table


def _requests(keys: Keys, table: dict[str, Any], own: tuple[str, ...]) -> list[Request[Any]]:
    kind = kind_named(keys.kind)
    takes_list = "entries" in kind.request.__dataclass_fields__
    variants = [table | {"secret": secret} for secret in keys.secrets] or [table]
    try:
        requests = [from_data(kind.request, one, own + ("list", *LIST_KEYS) * takes_list) for one in variants]
    except InputError as error:
        raise InputError(
            str(error).replace('"entries" is missing', 'it needs a list, such as list = "words.txt"')
        ) from error
    if table.get("size") is not None:
        kind.read_size(table["size"])
    return [themed for request in requests for themed in (_by_theme(request) if takes_list else [request])]


def _by_theme(request: Any) -> list[Request[Any]]:
    themes: dict[str, list[Entry]] = {}
    for entry in request.entries:
        themes.setdefault(entry.theme.casefold(), []).append(entry)
    if not themes:
        raise InputError("the list is empty.")
    return [replace(request, entries=entries, title=entries[0].theme or request.title) for entries in themes.values()]
