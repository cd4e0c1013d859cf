"""`gridwright masyu`."""

from typing import Any

import click

from gridwright.cli import options
from gridwright.cli.delivery import make_and_deliver
from gridwright.cli.flags import request_from, secret_in
from gridwright.kinds.masyu.model import MasyuRequest


@click.command(short_help="Make loop puzzles whose solutions draw a text.")
@click.argument("text", nargs=-1)
@options.secret_alias
@options.difficulty("How far ahead the solver has to look.  [default: easy]")
@options.together(options.title, options.language, options.making, options.json, options.output)
def masyu(text: tuple[str, ...], **flags: Any) -> None:
    """Make a Masyu board for each character of TEXT (A to Z, 0 to 9 and ♥), whose loop is that character.

    \b
      gridwright masyu LOVE --solution
      gridwright masyu "I ♥ U" --difficulty easy -o card.pdf
    """
    make_and_deliver(request_from(MasyuRequest, flags | {"secret": secret_in(text, flags) or ""}), flags)
