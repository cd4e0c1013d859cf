"""Requests from plain data, such as a JSON body or a section of a plan."""

import re
from collections.abc import Mapping
from dataclasses import MISSING, fields
from typing import Any, TypeVar

import msgspec

from gridwright.core.errors import InputError
from gridwright.core.text import quoted, suggestion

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


def from_data(target: type[T], data: Mapping[str, Any], also_known: tuple[str, ...] = ()) -> T:
    """A dataclass from its fields by name. `also_known` are names that the caller has taken out already."""
    known = {field.name: field for field in fields(target)}  # type: ignore[arg-type]
    for name in data:
        if name not in known:
            raise InputError(f"There is no option {quoted(name)}. {suggestion(name, [*known, *also_known])}")
    for name, field in known.items():
        if name not in data and field.default is MISSING and field.default_factory is MISSING:
            raise InputError(f'"{name}" is missing.', option=name)
    try:
        return msgspec.convert(data, target, strict=False)  # which lets "4" stand for 4
    except msgspec.ValidationError as error:
        if isinstance(error.__cause__, InputError):
            raise error.__cause__ from None
        raise _explained(str(error)) from error


def _explained(complaint: str) -> InputError:
    cause, _, path = complaint.partition(" - at `$.")
    place = path.rstrip("`")
    if expected := re.match(r"Expected `(.+?)`, got `(.+?)`", cause):
        wanted = " or ".join(_TYPES.get(name, name) for name in expected[1].split(" | ") if name != "null")
        cause = f"takes {wanted}, not {_TYPES.get(expected[2], expected[2])}"
    elif cause.startswith("Invalid enum value "):
        cause = f"cannot be {quoted(cause.removeprefix('Invalid enum value ').strip(chr(39)))}"
    else:
        cause = f"is not right: {cause}"
    return InputError(f'"{place}" {cause}.', option=re.split(r"\W", place)[0] or None)
