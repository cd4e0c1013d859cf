"""The options that mean the same wherever they apply."""

from collections.abc import Callable
from typing import Any

import click

Decorator = Callable[[Any], Any]

FILE = click.Path(allow_dash=True, readable=False)  # for completion; our reader gives the better messages


def together(*decorators: Decorator) -> Decorator:
    def apply(command: Any) -> Any:
        for decorator in reversed(decorators):
            command = decorator(command)
        return command

    return apply


def _switch(name: str, text: str) -> Decorator:
    return click.option(f"--{name}/--no-{name}", default=None, help=text)


language = together(
    click.option("--lang", metavar="CODE", help="The puzzle's language, such as fr, de or es.  [default: en]"),
    click.option("--keep-accents", is_flag=True, help="Keep accented letters apart from plain ones."),
)
encoding = click.option("--encoding", metavar="NAME", help="For files that are not Unicode or Windows-1252.")
dictionary = click.option(
    "--dictionary",
    type=FILE,
    metavar="PATH",
    multiple=True,
    help="Take definitions from this glossary, or WordNet or GCIDE folder, first.",
)
clues = click.option("--clues", type=FILE, metavar="LIST", help="Your own clues, as a list of words and clues.")
define = click.option("--define/--no-define", default=True, help="Take missing clues from a dictionary.  [default: on]")
pick = click.option("--pick", type=int, metavar="N", help="Use only N of the words.")
drop_articles = click.option("--drop-articles", is_flag=True, help="Put gare in the grid, for 'la gare'.")
secret_alias = click.option("--secret", "named_secret", metavar="TEXT", help="The same as giving it as the argument.")
byline = together(
    click.option("--author", metavar="TEXT", help="The setter's name."),
    click.option("--copyright", metavar="TEXT", help="A line to stand beside it."),
)
lexicon = together(
    click.option("--level", type=int, metavar="N", help="10 (commonest words) to 95 (rarest).  [default: 70]"),
    click.option("--words", type=FILE, metavar="FILE", help="Search your own word list."),
    click.option("--min-score", type=float, metavar="N", help="Of WORD;SCORE lines, keep this score and up."),
    click.option(
        "--exclude", metavar="WORDS|FILE", multiple=True, help="Drop these words (a,b,c), or those in a file."
    ),
    click.option("--british", is_flag=True, help="British spelling in place of American."),
    _switch("names", "Proper names.  [default: off]"),
    _switch("abbreviations", "Abbreviations.  [default: off]"),
    _switch("offensive", "Slurs and obscenities.  [default: off]"),
    _switch("obsolete", "Obsolete words.  [default: on]"),
    _switch("borrowed", "Words taken unchanged from another language.  [default: on]"),
    language,
    encoding,
)
running = together(
    click.option("--jobs", type=int, metavar="N", help="Threads to use.  [default: every core]"),
    click.option("--time", type=float, metavar="SECONDS", help="Stop then, and give the best so far."),
)
scheduler = click.option("--scheduler", metavar="ADDRESS", help="Run on the Dask cluster at this address.")
seed = click.option("--seed", type=int, metavar="N", help="Make the same puzzle again.  [default: a fresh one]")
making = together(
    seed,
    click.option("--copies", type=int, default=1, metavar="N", help="Make N different puzzles."),
    running,
)
output = together(
    click.option(
        "-o",
        "--output",
        type=FILE,
        metavar="FILE",
        multiple=True,
        help="Write .pdf, .png, .svg, .txt, .json, .ipuz, .puz, or .html to play.",
    ),
    click.option("--solution", is_flag=True, help="Show the solution on screen, in text and in pictures."),
    click.option("--key/--no-key", default=True, help="End a PDF with the solutions.  [default: on]"),
    click.option("--name-line/--no-name-line", default=None, help="A line for a name.  [default: with --copies]"),
    click.option("--paper", type=click.Choice(["a4", "letter"], case_sensitive=False), help="[default: a4]"),
    click.option("--font", type=FILE, metavar="FILE", help="A .ttf or .otf file to print with."),
)


def difficulty(text: str) -> Decorator:
    choices = click.Choice(["easy", "medium", "hard", "expert"], case_sensitive=False)
    return click.option("--difficulty", type=choices, help=text)


title = together(
    click.option("--title", metavar="TEXT", help="The puzzle's heading."),
    click.option("--note", metavar="TEXT", help="Your words to the solver, shown once it is solved."),
)
json = click.option("--json", is_flag=True, help="Print JSON, one document a line.")
