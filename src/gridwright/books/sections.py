"""A section of a plan: the command's options as keys, with paths relative to the plan."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Annotated, Any

from gridwright.clues.dictionaries.dictionary import open_dictionary
from gridwright.clues.options import with_topic
from gridwright.core import limits
from gridwright.core.errors import InputError
from gridwright.core.files import FilePath, name_of, read_bytes
from gridwright.core.ledger import ledger
from gridwright.core.options import Option, Options, options_of
from gridwright.core.puzzle import Puzzle, Request
from gridwright.core.text import listed, quoted, suggestion
from gridwright.core.values import File, Number, Text
from gridwright.kinds.registry import is_kind, kind_named, kind_names
from gridwright.operations.inputs import FileInputs
from gridwright.operations.loading import parse_file
from gridwright.operations.requests import from_data, keys_of, take
from gridwright.words.alphabet import language_of
from gridwright.words.lists.model import Entry, ListFormat

SLOTS = {1: (1, 1), 2: (1, 2), 4: (2, 2), 6: (2, 3)}  # across and down
ALIASES = {"text": "secret", "limit": "copies"}


@dataclass(frozen=True, kw_only=True)
class Keys(Options):
    """The keys that are not the request's own."""

    kind: str = ""
    heading: Annotated[str, Option(value=Text(limits.TITLE_LENGTH))] = ""
    rules: str = ""
    copies: Annotated[int, Option(value=Number(1, limits.BOOK_PUZZLES))] = 1
    per_page: int
    seed: Annotated[int, Option(value=Number(0, limits.SEED))]
    secrets: tuple[str, ...] = ()
    include: str | tuple[str, ...] = ()
    dictionary: str | tuple[str, ...] = ()

    def __post_init__(self) -> None:
        super().__post_init__()
        limits.require_length("rules", self.rules, limits.NOTE_LENGTH)


@dataclass(frozen=True, kw_only=True)
class Section:
    """It holds the `included` puzzles, and then `keys.copies` of each of the `requests`."""

    keys: Keys
    requests: list[Request[Any]]
    included: list[Puzzle]
    dictionaries: list[FilePath]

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
        secrets = (getattr(request, "secret", None) or "" for request in self.requests)
        return "".join([self.keys.heading, self.keys.rules, *secrets, *(e.answer + e.clue for e in entries)])


def snake_keys(table: Mapping[str, Any]) -> dict[str, Any]:
    keys = {str(name).lower().lstrip("-").replace("-", "_"): value for name, value in table.items()}
    return {ALIASES.get(name, name): value for name, value in keys.items()}


def read_section(table: dict[str, Any], inputs: FileInputs) -> Section:
    keys = take(Keys, table)
    if keys.per_page not in SLOTS:
        raise InputError(f"per_page is 1, 2, 4 or 6, not {keys.per_page}.")
    language_of(lang := str(table.get("lang", "en")))
    included = [one for path in inputs.paths(keys.include) for one in parse_file(read_bytes(path), name_of(path), lang)]
    dictionaries = inputs.paths(keys.dictionary)
    for path in dictionaries:
        ledger.reads(path)
    open_dictionary(dictionaries, lang)  # refuses a faulty glossary
    if is_kind(name := keys.kind.lower().replace(" ", "")):
        requests = _requests(kind_named(name).request, keys, table, inputs)
    elif name:
        raise InputError(f"there is no kind {quoted(keys.kind)}. {suggestion(name, kind_names())}")
    elif strays := sorted(table.keys() - {"lang"}):
        raise InputError(
            f"it has no kind, so it takes no key {quoted(strays[0])}. {suggestion(strays[0], keys_of(Keys))}"
        )
    elif not included:
        raise InputError(f"it needs files to include, or a kind: {listed(kind_names(), 20, 'or')}.")
    else:
        requests = []
    return Section(keys=keys, requests=requests, included=included, dictionaries=dictionaries)


def _requests(target: type[Request[Any]], keys: Keys, table: dict[str, Any], inputs: FileInputs) -> list[Request[Any]]:
    reads_files = any(isinstance(option.value, File) for option in options_of(target).values())
    inputs = replace(inputs, format=take(ListFormat, table)) if reads_files else inputs
    known = [*keys_of(Keys), *(keys_of(ListFormat) if reads_files else ())]
    first = from_data(target, table | {"secret": keys.secrets[0]} if keys.secrets else table, inputs, known)
    changes: list[dict[str, Any]] = [{"secret": secret} for secret in keys.secrets] or [{}]
    requests = [replace(first, **change) for change in changes]
    return [themed for one in requests for themed in _by_theme(one)] if "entries" in options_of(target) else requests


def _by_theme(request: Any) -> list[Request[Any]]:
    themes: dict[str, list[Entry]] = {}
    for entry in request.entries:
        themes.setdefault(entry.theme.casefold(), []).append(entry)
    if not themes:
        with_topic(request)  # refuses a section with no words
        return [request]
    return [replace(request, entries=entries, title=entries[0].theme or request.title) for entries in themes.values()]
