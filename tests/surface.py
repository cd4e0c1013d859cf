"""Everything that a user's program or file may rely on, a line each."""

import dataclasses
import inspect

import click

import gridwright
from gridwright.books.plan import Settings
from gridwright.books.sections import Keys
from gridwright.cli.main import gridwright as command
from gridwright.web import pages
from gridwright.web.openapi import description


def _library():
    for name in gridwright.__all__:
        value = getattr(gridwright, name)
        yield f"python {name}"
        properties = inspect.getmembers(value, lambda member: isinstance(member, property))
        yield from (f"python {name}.{attribute}" for attribute, _ in properties)
        if inspect.isfunction(value) or dataclasses.is_dataclass(value):
            for place, argument in enumerate(inspect.signature(value).parameters.values()):
                position = "" if argument.kind == argument.KEYWORD_ONLY else f" at {place}"
                yield f"python {name}({argument.name}{position}{' required' * (argument.default is argument.empty)})"


def _commands():
    context = click.Context(command)
    for name in command.list_commands(context):
        options = command.get_command(context, name).params
        flags = [flag for one in options if isinstance(one, click.Option) for flag in one.opts + one.secondary_opts]
        yield from (f"command {name} {flag}".strip() for flag in ["", *flags])
        for option in options:
            yield from (f"choice {name} {option.name} {choice}" for choice in getattr(option.type, "choices", ()))


def _routes():
    api = description()
    yield from (f"page {route.path}" for route in pages.router.routes)
    for path, methods in api["paths"].items():
        for method, operation in methods.items():
            body = operation.get("requestBody", {}).get("content", {}).get("application/json", {}).get("schema", {})
            names = [*body.get("properties", ()), *(one["name"] for one in operation.get("parameters", ()))]
            yield from (f"route {method} {path} {name}".strip() for name in ["", *names])
    for name, schema in api["components"]["schemas"].items():
        yield from (f"field {name}.{field}" for field in schema.get("properties", ()) if not name.endswith("Request"))


def _plans():
    for part, keys in (("book", Settings), ("section", Keys)):
        yield from (f"plan {part} {field.name}" for field in dataclasses.fields(keys))


def surface():
    return sorted([*_library(), *_commands(), *_routes(), *_plans()])


if __name__ == "__main__":
    print(*surface(), sep="\n")
