"""`gridwright wordsearch`."""

from typing import Any

import click

from gridwright.cli import options
from gridwright.cli.delivery import make_and_deliver
from gridwright.cli.flags import read_lines, request_from
from gridwright.cli.lists import entries_from, list_options
from gridwright.kinds.wordsearch.model import WordSearchRequest


@click.command(short_help="Make a word search, with a message in the leftover letters.")
@click.argument("word_list", metavar="LIST", type=options.FILE)
@click.option("--secret", metavar="TEXT", help="Leave exactly this over, in reading order.")
@click.option("--size", metavar="N|RxC", help="The grid's rows and columns.  [default: to suit the words]")
@options.difficulty("Sets the directions, the overlap and the filler.  [default: medium]")
@click.option("--directions", metavar="A,B", help="Such as e,s,se or right,down or forward or all.")
@click.option("--shape", type=click.Choice(["rectangle", "heart", "star", "circle"]), help="[default: rectangle]")
@click.option("--mask", type=options.FILE, metavar="FILE", help="Your own shape: # for a cell, . for none.")
@options.together(options.pick, options.drop_articles)
@click.option("--extra-words/--no-extra-words", default=True, help="Add words if the secret needs it.  [default: on]")
@click.option("--lower-case", "--lowercase", is_flag=True, help="Print the letters in lower case.")
@click.option("--show-clues", is_flag=True, help="Print clues in place of the words.")
@options.together(options.define, options.dictionary)
@options.together(list_options, options.title, options.language, options.making)
@options.together(options.json, options.output)
def wordsearch(word_list: str, **flags: Any) -> None:
    """Hide the words of LIST in a grid, each exactly once.

    LIST is a text, CSV, TSV, xlsx or ods file, or - for standard input.

    \b
      gridwright wordsearch animals.txt --difficulty easy --lower-case -o class.pdf
      gridwright wordsearch wedding.txt --shape heart --secret "will you marry me"
    """
    flags["entries"] = entries_from(word_list, flags)
    if flags["mask"] is not None:
        flags["mask"] = "\n".join(read_lines(flags["mask"], flags, "mask"))
    make_and_deliver(request_from(WordSearchRequest, flags), flags)
