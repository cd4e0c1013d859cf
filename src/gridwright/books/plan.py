"""Reads a book's plan, and checks all of it before any work starts."""

import math
import re
import tomllib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from gridwright.books.sections import Section, read_section, snake_keys
from gridwright.core import limits
from gridwright.core.budget import Run
from gridwright.core.errors import GridwrightError, InputError, Notice, blaming, literal, marked, reworded
from gridwright.core.files import FilePath, name_of, read_text
from gridwright.core.options import options_of
from gridwright.core.puzzle import Puzzle
from gridwright.core.random import Random
from gridwright.core.text import quoted
from gridwright.drawing.fonts import fonts_for, without_emoji
from gridwright.kinds.registry import all_kinds
from gridwright.operations.inputs import FileInputs
from gridwright.operations.loading import load
from gridwright.operations.requests import from_data
from gridwright.words.alphabet import language_of

FORMAT = 1
TWO_MEANINGS = ("title", "author", "copyright", "exclude")  # in a section, these keys are the puzzle's own
# tomllib's memory grows with the square of a key's parts.
_DEEP_KEY = re.compile(rf"""(?:\.[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+){{{limits.KEY_PARTS}}}""")
PRINTED_KEYS = ("title", "subtitle", "author", "publisher", "copyright", "dedication", "heading", "rules", "note")
NAMED_TRIMS = {"a4": (8.27, 11.69), "a5": (5.83, 8.27), "letter": (8.5, 11.0)}
NARROWEST, WIDEST, SHORTEST, TALLEST = 4, 8.5, 6, 11.69  # inches


@dataclass(frozen=True, kw_only=True)
class Settings:
    """The keys at the top of a plan."""

    format: int = FORMAT
    title: str
    subtitle: str = ""
    author: str = ""
    publisher: str = ""
    copyright: str = ""
    isbn: str | int = ""
    dedication: str = ""
    trim: str = "8.5x11"
    large_print: bool = False
    per_page: int = 1
    answers: bool = True
    lang: str = "en"
    seed: int = 0
    font: str = ""
    exclude: str | list[str] = field(default_factory=list)
    section: list[dict[str, Any]] = field(default_factory=list)

    def __post_init__(self) -> None:
        limits.require_range("seed", self.seed, 0, limits.SEED)
        for name in ("title", "subtitle", "author", "publisher"):
            limits.require_length(name, getattr(self, name), limits.TITLE_LENGTH)
        for name in ("copyright", "dedication"):
            limits.require_length(name, getattr(self, name), limits.NOTICE_LENGTH)
        language_of(self.lang)
        _require_isbn(str(self.isbn))
        if not self.section:
            raise InputError("there is no [[section]].")


@dataclass(frozen=True, kw_only=True)
class Plan:
    """`trim` is in inches. `earlier` are the puzzles that must not come again."""

    settings: Settings
    trim: tuple[float, float]
    font: Path | None
    sections: list[Section]
    earlier: list[Puzzle]
    notices: list[Notice]

    @property
    def likely_pages(self) -> int:
        """If every puzzle keeps to its page. Blank pages before the sections are not counted."""
        book, puzzles = self.settings, sum(section.count for section in self.sections)
        answers_to_a_page = 4 if book.large_print or self.trim[0] < 7 else 9
        answers = (2 + math.ceil(puzzles / answers_to_a_page)) * book.answers
        return 4 + 2 * bool(book.dedication) + sum(1 + section.pages for section in self.sections) + answers


def read_plan(plan: FilePath | Mapping[str, Any]) -> Plan:
    """From a file, or from its keys as data. Paths are relative to the file, or else to the current folder."""
    if isinstance(plan, Mapping):
        with in_plan_words(), blaming("The plan"):
            return _plan(plan, Path(), [])
    text = read_text(plan)
    with in_plan_words(), blaming(name_of(plan)):
        return _plan(_parse(text.content), Path(plan).parent, list(text.notices))


def as_key(option: str, value: str) -> str | None:
    """How a plan names an option. Those of a run are no keys, and are left to the front end."""
    if option in options_of(Run) and option != "dictionaries":
        return None
    declared = (options_of(one) for one in (Run, *(kind.request for _, kind in all_kinds())))
    key = next((options[option].keys[0] for options in declared if option in options), option)
    return f"{key} = {value.lower() if value in ('True', 'False') else literal(value)}" if value else key


@contextmanager
def in_plan_words() -> Iterator[None]:
    try:
        yield
    except GridwrightError as error:
        raise type(error)(reworded(marked(error), as_key)) from error


def _parse(text: str) -> dict[str, Any]:
    # Word processors curl the quotes, and pasted text brings no-break spaces.
    text = re.sub(r'(?m)^( *[\w-]+ *= *)[“„”]([^"\n]*)[”“] *$', r'\1"\2"', text.replace("\xa0", " "))
    if deep := _DEEP_KEY.search(text):
        line = text.count("\n", 0, deep.start()) + 1
        raise InputError(f"line {line}: a key is nested more deeply than the limit of {limits.KEY_PARTS} parts.")
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        advice = (
            " In a path, write / in place of \\." if "\\" in text else ' Text needs quotes, as in title = "Puzzles".'
        )
        raise InputError(f"this is not valid TOML: {error}.{advice}") from error
    except (RecursionError, ValueError) as error:
        raise InputError("it is nested too deeply, or a number is too long.") from error


def _plan(table: Mapping[str, Any], folder: Path, notices: list[Notice]) -> Plan:
    if isinstance(version := table.get("format"), int) and version > FORMAT:
        raise InputError(f"the plan has format {version}, which needs a newer Gridwright. Upgrade to open it.")
    if isinstance(table.get("section"), dict):
        raise InputError("write [[section]], with two brackets on each side.")
    settings = from_data(Settings, snake_keys(table))
    trim, font = _trim(settings.trim), folder / settings.font if settings.font else None

    def plain(table: Mapping[str, Any]) -> dict[str, Any]:
        texts = {name: text for name, text in table.items() if name in PRINTED_KEYS and isinstance(text, str)}
        return {name: without_emoji(text, font, notices.append) for name, text in texts.items()}

    settings = replace(settings, **plain(vars(settings)))
    seeds, sections, faults = Random(settings.seed), [], []
    stated: dict[str, Any] = {"lang": settings.lang} if "lang" in snake_keys(table) else {}
    for number, keys in enumerate(settings.section, 1):
        inherited = stated | {"per_page": settings.per_page, "seed": seeds.below(10**12)}
        try:
            if misplaced := snake_keys(keys).keys() & vars(settings).keys() - {*inherited, "lang", *TWO_MEANINGS}:
                raise InputError(f"{min(misplaced)} is a key of the book, so it goes above the first [[section]].")
            sections.append(
                read_section(
                    inherited | snake_keys(keys) | plain(snake_keys(keys)),
                    FileInputs(folder=folder, notify=notices.append),
                )
            )
        except InputError as error:
            faults.append(f"section {number}: {marked(error)}")
    notices += _multiplied(sections)
    if faults:
        raise InputError("\n".join(faults))
    if (total := sum(section.count for section in sections)) > limits.BOOK_PUZZLES:
        raise InputError(f"it asks for {total:,} puzzles, and the limit is {limits.BOOK_PUZZLES:,}.")
    texts = [value for value in vars(settings).values() if isinstance(value, str)]
    fonts_for("".join([*texts, *(section.text for section in sections)]), font, language_of(settings.lang))
    earlier = [settings.exclude] if isinstance(settings.exclude, str) else settings.exclude
    puzzles = [puzzle for name in earlier for puzzle in load(folder / name)]
    return Plan(settings=settings, trim=trim, font=font, sections=sections, earlier=puzzles, notices=notices)


def _multiplied(sections: list[Section]) -> Iterator[Notice]:
    for number, section in enumerate(sections, 1):
        themes, copies = len(section.requests) // max(1, len(section.keys.secrets)), section.keys.copies
        if themes > 1 and copies > 1:
            yield Notice(f"Section {number}: its list has {themes:,} themes, and each gets {copies:,} puzzles.")


def _trim(text: str) -> tuple[float, float]:
    number = r'(\d{1,2}(?:\.\d+)?)\s*(?:in|")?'
    given = re.fullmatch(rf"{number}\s*[x×]\s*{number}", text.strip().lower())
    width, height = map(float, given.groups()) if given else NAMED_TRIMS.get(text.strip().lower(), (0, 0))
    if not (NARROWEST <= width <= WIDEST and SHORTEST <= height <= TALLEST):
        raise InputError(
            f'trim cannot be {quoted(text)}. Give "a4", "a5", or inches such as "6x9": '
            f"{NARROWEST} to {WIDEST} wide and {SHORTEST} to {TALLEST} tall."
        )
    return width, height


def _require_isbn(text: str) -> None:
    digits = [10 if sign == "X" else int(sign) for sign in re.findall("[0-9X]", text.upper())]
    old = len(digits) == 10 and sum(digit * (10 - at) for at, digit in enumerate(digits)) % 11 == 0
    new = len(digits) == 13 and sum(digits[::2] + 3 * digits[1::2]) % 10 == 0
    if text and not (old or new):
        raise InputError(f"the isbn {quoted(text)} fails its check digit, or does not have 10 or 13 digits.")
