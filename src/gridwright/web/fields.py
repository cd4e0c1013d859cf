"""The pages' forms, from each request's options and its kind's page."""

from collections.abc import Mapping
from dataclasses import MISSING, dataclass
from functools import cache
from typing import Any

from gridwright.core.options import Option, options_of
from gridwright.core.values import Choice
from gridwright.hunts.request import HuntRequest
from gridwright.kinds.description import Page
from gridwright.kinds.registry import all_kinds, kind_named
from gridwright.web.replies import Paging

HUNT = Page(
    menu="Hunt",
    heading="Treasure hunt",
    lead="One message spread over several puzzles, or a trail of cards from place to place.",
    main=["message", "stops", "title", "note", "entries", "topic"],
    example={"message": "Look under the piano"},
)
NOT_FOR_A_SEARCH = ("title", "note", "seed", "define", "audience", "difficulty")


@dataclass(frozen=True, kw_only=True)
class Field:
    """`option` is what errors call it. `choices` maps values to their labels."""

    name: str
    option: str
    label: str
    type: str
    value: str | bool
    placeholder: str
    help: str
    optional: bool
    choices: Mapping[str, str]

    def read(self, text: str) -> object:
        """The option's value, from what a form without JavaScript sends."""
        if self.type == "words":
            return text.replace(",", " ").split()
        return text.lower() not in ("0", "false", "off", "no") if self.type == "switch" else text


@dataclass(frozen=True, kw_only=True)
class WebForm:
    """`rare` fields are folded away. `api` is the route that takes them all."""

    api: str
    page: Page
    formats: list[str]
    class_sets: bool
    main: list[Field]
    rare: list[Field]
    apart: list[Field]

    def read(self, query: Mapping[str, str]) -> dict[str, Any]:
        texts = ((one, query.get(one.name, "").strip()) for one in [*self.main, *self.rare])
        return {one.name: one.read(text) for one, text in texts if text}


@cache
def web_forms() -> dict[str, WebForm]:
    """By address. A kind that is searched for has a second page, to make a puzzle of one result."""
    forms = {}
    for name, kind in all_kinds():
        page, options = kind.page, options_of(kind.request)
        formats = ["png", "svg", "txt", "json", *kind_named(kind.puzzle.kind).writers]
        if kind.finder:
            searched = {key: option for key, option in options.items() if key not in NOT_FOR_A_SEARCH}
            forms[name] = _form(name, page, searched, formats)
            lead = "The solver gets the first word, and clues to the others."
            page = page._replace(heading=f"{name.title()} puzzle", lead=lead, main=[*page.main, "title", "note"])
            forms[f"{name}-puzzle"] = _form(name, page, {"offset": options_of(Paging)["offset"]} | options, formats)
        else:
            forms[name] = _form(name, page, options, formats, class_sets=not page.folder)
    return forms | {"hunt": _form("hunt", HUNT, options_of(HuntRequest), ["txt", "json"])}


def _form(
    api: str, page: Page, options: Mapping[str, Option], formats: list[str], *, class_sets: bool = False
) -> WebForm:
    offered = {name: _field(option, page.example.get(name)) for name, option in options.items() if option.on_page}
    main, apart = ([offered.pop(name) for name in names] for names in (page.main, page.apart))
    rare = sorted(offered.values(), key=lambda one: one.type == "switch")
    return WebForm(api=api, page=page, formats=formats, class_sets=class_sets, main=main, rare=rare, apart=apart)


def _field(option: Option, example: str | None) -> Field:
    choices, value = option.suggested or option.value.suggestions(), option.value
    preset: str | bool = option.default is True
    if isinstance(value, Choice):
        choices = {choice: "To suit" if choice == "auto" else choice.capitalize() for choice in value.choices}
        preset = option.shown_default
        choices = choices if preset in choices else {"": "To suit"} | choices
    return Field(
        name="list" if "list" in option.keys else option.name,
        option=option.name,
        label=option.label,
        type=value.control,
        value=example or preset or "",
        placeholder=option.shown_default.capitalize(),
        help="" if choices else option.help[:1].upper() + option.help[1:],
        optional=option.default is not MISSING,
        choices=choices,
    )
