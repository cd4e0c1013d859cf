"""`gridwright hunt`."""

from os.path import isfile
from typing import Any

import click

from gridwright.cli import options
from gridwright.cli.console import console
from gridwright.cli.delivery import announced, deliver
from gridwright.cli.flags import Flags, protect, request_from, run_from, secret_in
from gridwright.cli.lists import entries_from, list_options
from gridwright.hunts.making import HuntRequest, make_hunt
from gridwright.hunts.stops import read_stops


@click.command(short_help="Spread a message, or a trail, over several puzzles.")
@click.argument("text", nargs=-1)
@options.secret_alias
@click.option("--stops", type=options.FILE, metavar="FILE", help="Hiding places, one to a line, in place of TEXT.")
@click.option("--list", type=options.FILE, metavar="LIST", help="Your own words, for crosswords and word searches.")
@click.option("--parts", type=int, metavar="N", help="How many puzzles.  [default: to suit the message]")
@click.option("--kinds", metavar="A,B", help="Any of wordsearch,crossword,wordoku,masyu.  [default: all]")
@options.difficulty("For every puzzle that has one.  [default: easy]")
@options.together(list_options, options.title, options.language, options.seed, options.running)
@options.together(options.json, options.output)
def hunt(text: tuple[str, ...], **flags: Any) -> None:
    """Split TEXT over puzzles of different kinds, each of which reveals its part.

    With a file of stops, make a card for each, whose puzzle reveals where the next card lies. A PDF's key goes
    into a file of its own.

    \b
      gridwright hunt "Look under the piano" -o hunt.pdf -o hunt.html
      gridwright hunt --stops stops.txt --list favourites.txt -o cards.pdf
    """
    request = request_from(HuntRequest, flags | _content(secret_in(text, flags) or "", flags))
    deliver(announced(iter(make_hunt(request, run=run_from(flags))), request), flags)


def _content(text: str, flags: Flags) -> Flags:
    stops = flags["stops"]
    if stops is None and "." in text.rstrip(".") and (isfile(text) or text.lower().endswith((".txt", ".csv"))):  # noqa: PTH113
        stops, text = text, ""
    if stops:
        protect(stops, flags)
    return {
        "message": text or None,
        "stops": stops and read_stops(stops, flags["encoding"], console.notify),
        "entries": flags["list"] and entries_from(flags["list"], flags),
    }
