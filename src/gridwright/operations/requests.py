"""Requests from what a user gave by name: flags, a JSON body or a section of a plan."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import MISSING
from typing import Any, TypeVar

from gridwright.core.errors import InputError, named
from gridwright.core.options import Option, options_of
from gridwright.core.puzzle import Puzzle
from gridwright.core.text import quoted, suggestion
from gridwright.operations.inputs import SentInputs
from gridwright.words.lists.model import Entries

T = TypeVar("T")
_TYPES = {
    "int": "a whole number",
    "float": "a number",
    "str": "text",
    "bool": "true or false",
    "array": "a list",
    "object": "a table",
    "null": "nothing",
}


def keys_of(target: type) -> dict[str, Option]:
    """Every name under which one of its options can be given."""
    return {key: one for one in options_of(target).values() for key in (one.name, *one.keys, *one.shortcuts)}


def take(target: type[T], data: dict[str, Any], inputs: SentInputs | None = None, *, typed: bool = False) -> T:
    """Takes the keys of one dataclass out of data that holds others too."""
    return from_data(target, {key: data.pop(key) for key in keys_of(target) if key in data}, inputs, typed=typed)


def from_data(
    target: type[T],
    data: Mapping[str, Any],
    inputs: SentInputs | None = None,
    also_known: Iterable[str] = (),
    *,
    typed: bool = False,
) -> T:
    """`also_known` are keys that the caller has taken out already. `typed` values have the right types already."""
    inputs, given = inputs or SentInputs(notify=lambda _: None), _by_option(target, data, also_known)
    values: dict[str, Any] = {}
    # Lists come last, since the language picks their columns, and a saved puzzle may set the language.
    for option in sorted(given, key=lambda option: isinstance(option.value, Entries)):
        key, value = given[option]
        if isinstance(option.value, Entries):
            saved = (one.lang for one in values.values() if isinstance(one, Puzzle))
            inputs.lang = values.get("lang") or next(saved, "en")
        if typed and option.value.repeats:
            value = tuple(part for item in value for part in _listed(option.value.read(item, option.name, inputs)))
        elif key in option.keys and value is not None:  # under its Python name alone, it is plain data
            value = option.value.read(value, option.name, inputs)
        values[option.name] = value if typed else _converted(value, option)
    return target(**values)


def _listed(value: object) -> list[object]:
    return value if isinstance(value, list) else [value]


def _by_option(target: type, data: Mapping[str, Any], also_known: Iterable[str]) -> dict[Option, tuple[str, Any]]:
    known = keys_of(target)
    given: dict[Option, tuple[str, Any]] = {}
    for key, value in data.items():
        if not (option := known.get(key)):
            raise InputError(f"There is no option {quoted(str(key))}. {suggestion(str(key), [*known, *also_known])}")
        if key in option.shortcuts:
            if not value:
                continue
            value = option.shortcuts[key]
        if given.setdefault(option, (key, value))[0] != key and given[option][1] != value:
            raise InputError(f"{named(given[option][0])} and {named(key)} cannot be used together.", option=option.name)
    for option in known.values():
        if option not in given and option.default is MISSING:
            raise InputError(f"{named(option.keys[0])} is missing.", option=option.name)
    return given


def _converted(value: object, option: Option) -> object:
    import msgspec

    try:
        return msgspec.convert(value, option.type, strict=False)  # which lets "4" stand for 4
    except msgspec.ValidationError as error:
        cause, _, place = str(error).partition(" - at `$")
    if expected := re.match(r"Expected `(.+?)`, got `(.+?)`", cause):
        wanted = " or ".join(_TYPES.get(name, name) for name in expected[1].split(" | ") if name != "null")
        cause = f"takes {wanted}, not {_TYPES.get(expected[2], expected[2])}"
    elif cause.startswith("Invalid enum value "):
        cause = f"cannot be {quoted(cause.removeprefix('Invalid enum value ').strip(chr(39)))}"
    else:
        cause = f"is not right: {cause}"
    raise InputError(f"{named(option.name)}{f', at {place[:-1]},' if place else ''} {cause}.", option=option.name)
