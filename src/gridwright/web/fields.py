"""The pages' forms, as `fields.toml` describes them."""

import re
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any, Literal

from gridwright.core.errors import InputError


@dataclass(frozen=True, kw_only=True)
class Field:
    """`option` is what errors call it, where that is not its name. `choices` maps values to their labels."""

    name: str
    label: str
    type: Literal["text", "area", "list", "lines", "number", "words", "switch"] = "text"
    value: str | bool = ""
    placeholder: str = ""
    help: str = ""
    option: str = ""
    optional: bool = False
    choices: dict[str, str] = field(default_factory=dict)

    def read(self, text: str) -> object:
        """The option's value, from what a form without JavaScript sends."""
        if self.type == "number":
            if not re.fullmatch(r"[0-9]{1,18}", text):
                raise InputError(f"“{self.label}” takes a whole number.", option=self.name)
            return int(text)
        if self.type == "words":
            return text.replace(",", " ").split()
        return text.lower() not in ("0", "false", "off", "no") if self.type == "switch" else text


@dataclass(frozen=True, kw_only=True)
class Form:
    """`rare` fields are folded away, and `new` ones describe a new grid to edit. `api` is the route that takes them."""

    name: str
    api: str
    heading: str
    lead: str
    formats: list[str]
    class_sets: bool
    main: list[Field]
    rare: list[Field]
    new: list[Field]

    def read(self, query: Mapping[str, str]) -> dict[str, Any]:
        texts = ((one, query.get(one.name, "").strip()) for one in [*self.main, *self.rare])
        return {one.name: one.read(text) for one, text in texts if text}


@cache
def _table() -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))


@cache
def labels() -> dict[str, str]:
    return {name: described["label"] for name, described in _table()["field"].items()}


@cache
def form_named(name: str) -> Form:
    page = _table()["page"][name]

    def listed(names: list[str]) -> list[Field]:
        return [Field(name=one, **_table()["field"][one] | page.get(one, {})) for one in names]

    return Form(
        name=name,
        api=page.get("api", name),
        heading=page["heading"],
        lead=page["lead"],
        formats=page.get("formats", ["png", "svg", "txt", "json"]),
        class_sets=page.get("class_sets", False),
        main=listed(page["main"]),
        rare=listed(page["rare"]),
        new=listed(page.get("new", [])),
    )
