"""`gridwright square` and `gridwright cube`."""

import json
from collections.abc import Callable, Iterator
from itertools import islice
from typing import Any

import click

from gridwright.api.checking import checked
from gridwright.api.finding import finder
from gridwright.cli import options
from gridwright.cli.console import console
from gridwright.cli.flags import Flags, at_most_one, protect, request_from, run_from
from gridwright.cli.listing import Listing
from gridwright.core import limits
from gridwright.core.errors import Impossible, OutOfBudget
from gridwright.core.text import counted, duration
from gridwright.forms.finder import Finder
from gridwright.forms.request import FormRequest
from gridwright.kinds.cube.model import Cube, CubeRequest
from gridwright.kinds.square.model import Square, SquareRequest

DEFAULT_LIMIT = 10

form_options = options.together(
    click.option("--distinct", is_flag=True, help="Use no word twice."),
    click.option("--pattern", metavar="ROWS", help="Fix letters, row by row: 'h???t/?m???'."),
    click.option("--diagonal", metavar="WORD", help="Put this word on the diagonal; '????' asks for any."),
    click.option("--limit", "--copies", type=int, metavar="N", help="Show the N plainest.  [default: 10]"),
    click.option("--all", is_flag=True, help="Stream every one, unranked."),
    click.option("--count", is_flag=True, help="Print only how many there are."),
    click.option("--seed", type=int, metavar="N", help="Shuffle those that are equally plain."),
    options.lexicon,
    options.dictionary,
    options.clues,
    click.option("--define/--no-define", default=True, help="Give definitions and clues.  [default: on]"),
    click.option("--lines", is_flag=True, help="Print each grid's words on one line."),
    options.json,
    options.output,
    options.title,
    options.running,
    click.option("--estimate", is_flag=True, help="Only predict the nodes, the results and the time."),
    click.option("--checkpoint", type=options.FILE, metavar="FILE", help="Keep progress here, and resume from it."),
    options.scheduler,
)


@click.command(short_help="Find word squares and rectangles.")
@click.argument("word", required=False)
@click.option("--size", metavar="N|RxC", help="The side, 2 to 12, or a rectangle's rows and columns.")
@click.option("--double", is_flag=True, help="Let the columns be other words than the rows.")
@form_options
def square(**flags: Any) -> None:
    """Find squares whose rows and columns are the same words, with WORD as the first.

    \b
      gridwright square bishop
      gridwright square --size 5 --double --distinct --diagonal heart
      gridwright square --size 4x6 --level 35 --count
    """
    _answer(SquareRequest, flags)


@click.command(short_help="Find word cubes.")
@click.argument("word", required=False)
@click.option("--size", metavar="N", help="The side, 2 to 12.")
@form_options
def cube(**flags: Any) -> None:
    """Find cubes that read the same across, down and through, with WORD as the first row.

    \b
      gridwright cube heart
      gridwright cube --size 4 --distinct
    """
    _answer(CubeRequest, flags)


def _answer(request_type: type[FormRequest[Any]], flags: Flags) -> None:
    if flags["clues"] is not None:
        from gridwright.cli.lists import entries_from

        flags["clues"] = entries_from(flags["clues"], flags)
    request = request_from(request_type, flags)
    at_most_one(flags, "count", "all", "limit")
    at_most_one(flags, "json", "lines")
    at_most_one(flags, "count", "output")
    if flags["checkpoint"]:
        protect(flags["checkpoint"], flags, "checkpoint")
    limit = DEFAULT_LIMIT if flags["limit"] is None else flags["limit"]
    limits.require_range("limit", limit, 1, limits.RANKED_RESULTS)
    try:
        search = finder(request, run_from(flags))
    except Impossible as clash:
        if not flags["count"]:
            raise
        console.say(str(clash))
        console.write("0\n")
        return
    console.notify(search.notices)
    if flags["estimate"]:
        _estimate(search, flags["json"])
        return
    if flags["count"]:
        _count(search)
        return
    listing = Listing(
        search.lexicon, search.given_words, flags["dictionary"], define=flags["define"], colour=console.colour
    )
    puzzles = search.all() if flags["all"] else map(checked, islice(search.plainest(), limit))
    shown = _save(puzzles, request, flags) if flags["output"] else _show(puzzles, _formatter(flags, listing))
    if not shown:
        raise search.none_exists()
    total = shown if flags["all"] or shown < limit else search.cheap_total()
    if total == shown:
        console.say(f"{counted(shown, request.kind)} {search.lexicon.description}.")
    elif total is None:
        console.say(f"The {shown:,} plainest; use --all for every one, or --count for the total.")
    else:
        console.say(f"{shown:,} of {total:,}; use --all for every one.")
    if listing.advice:
        console.say(listing.advice)


def _estimate(search: Finder[Any], as_json: bool) -> None:
    found = search.estimate()
    if as_json:
        console.write(json.dumps(vars(found)) + "\n")
        return
    about = "" if found.exact else "about "
    results = f"{about}{found.results:,}" if found.results or found.exact else "too rare for the probes to meet one"
    console.write(f"nodes:   {about}{found.nodes:,}\nresults: {results}\n")
    console.write(f"time:    about {duration(found.seconds)} on one core\nshards:  {found.shards:,}\n")


def _count(search: Finder[Any]) -> None:
    found = 0
    try:
        for found in search.running_counts():  # noqa: B007 (the last value is the answer)
            pass
    except OutOfBudget as error:
        console.write(f"{found}\n")
        raise OutOfBudget(f"{error} There are at least {found:,}; the total is not known.") from error
    console.write(f"{found}\n")


def _formatter(flags: Flags, listing: Listing) -> Callable[[Square | Cube], str]:
    if flags["json"]:
        from gridwright.formats.document import to_json

        return lambda puzzle: to_json(puzzle).decode()
    if flags["lines"]:
        return lambda puzzle: " ".join(puzzle.words) + "\n"
    return listing.text


def _save(puzzles: Iterator[Square | Cube], request: FormRequest[Any], flags: Flags) -> int:
    """In a file, a grid becomes a puzzle to solve, with definitions for clues."""
    from gridwright.cli.delivery import deliver, noticed
    from gridwright.forms.clues import with_clues

    return deliver(noticed(with_clues(puzzles, request, run_from(flags))), flags)


def _show(puzzles: Iterator[Square | Cube], text_of: Callable[[Square | Cube], str]) -> int:
    shown = 0
    try:
        for puzzle in puzzles:
            console.write(text_of(puzzle))
            shown += 1
    except OutOfBudget as error:
        raise OutOfBudget(f"{error} The search had found {shown:,}, and there may be more.") from error
    return shown
