"""`gridwright crossword`."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import click

from gridwright.api.loading import load
from gridwright.api.making import make_many
from gridwright.api.rendering import FORMATS
from gridwright.cli import options
from gridwright.cli.console import console
from gridwright.cli.delivery import announced, deliver, make_folder
from gridwright.cli.flags import Flags, at_most_one, protect, request_from, run_from
from gridwright.cli.lists import each_list, entries_from, list_files, list_options
from gridwright.core.errors import InputError
from gridwright.core.files import writing
from gridwright.kinds.crossword.model import Crossword, CrosswordRequest
from gridwright.words.alphabet import spelling
from gridwright.words.articles import without_article
from gridwright.words.lists.model import Entry


@click.command(short_help="Lay out a crossword from a list of answers and clues.")
@click.argument("lists", metavar="LIST...", nargs=-1, required=True, type=options.FILE)
@click.option("--secret", metavar="TEXT", help="Number the cells that spell this.")
@click.option("--size", metavar="N|RxC", help="The most rows and columns to use.")
@options.together(options.pick, options.drop_articles)
@click.option("--effort", type=float, metavar="X", help="Search X times as long.  [default: 1]")
@click.option("--keep", type=options.FILE, metavar="FILE", help="Keep the layout of this saved crossword.")
@click.option("--word-bank/--no-word-bank", default=None, help="List the answers.  [default: if a clue is missing]")
@click.option("--starters", type=int, metavar="N", help="Fill in up to N letters, first letters first.")
@options.together(options.define, options.dictionary, options.byline)
@click.option("--method", type=click.Choice(["anneal", "genetic"]), help="[default: anneal]")
@click.option("--population", type=int, metavar="N", help="Genetic: candidates.  [default: 2000]")
@click.option("--generations", type=int, metavar="N", help="Genetic: generations.  [default: 200]")
@click.option("--mutation", type=float, metavar="P", help="Genetic: the chance of moving a word.  [default: 0.15]")
@click.option("--report-fitness", is_flag=True, help="Genetic: report the fitness of each generation.")
@click.option("--coordinates", is_flag=True, help="Print 'row col dir' for each word: 0 across, 1 down.")
@click.option("--out-dir", type=click.Path(), metavar="FOLDER", help="Write each list's files here.")
@click.option("--format", type=click.Choice(FORMATS), multiple=True, help="For --out-dir.  [default: pdf]")
@options.together(list_options, options.title, options.language, options.making, options.json, options.output)
def crossword(lists: tuple[str, ...], **flags: Any) -> None:
    """Lay out the answers in each LIST as a crossword.

    A LIST is a text, CSV, TSV, xlsx or ods file, a folder of them, or - for standard input.

    \b
      gridwright crossword french.xlsx --lang fr -o worksheet.pdf
      gridwright crossword animals.txt --secret "well done" --word-bank
      gridwright crossword edited.csv --keep old.json -o new.pdf
    """
    at_most_one(flags, "coordinates", "json")
    at_most_one(flags, "out_dir", "output")
    files = list_files(lists)
    for file in files:
        protect(file, flags)
    if flags["keep"]:
        flags["keep"] = _saved_crossword(flags["keep"])
        flags["lang"] = flags["lang"] or flags["keep"].lang  # it picks the list's column, too
    if flags["out_dir"]:
        stems = _output_stems(files, make_folder(flags["out_dir"]))
        list(each_list(files, lambda file: _into_folder(file, stems[file], flags)))
    else:
        deliver(each_list(files, lambda file: _on_screen(file, flags)), flags | {"quiet": flags["coordinates"]})


def _made(entries: Sequence[Entry], flags: Flags) -> Iterator[Crossword]:
    request = request_from(CrosswordRequest, flags | {"entries": entries})
    for puzzle in announced(make_many(request, flags["copies"], run=run_from(flags)), request):
        for generation, (best, mean) in enumerate(puzzle.fitness):
            console.say(f"generation {generation}: best {best}, mean {mean}")
        yield puzzle


def _on_screen(file: str, flags: Flags) -> Iterator[Crossword]:
    entries = entries_from(file, flags)
    for puzzle in _made(entries, flags):
        if flags["coordinates"]:
            console.write(_coordinates(puzzle, entries))
        yield puzzle


def _into_folder(file: str, stem: Path, flags: Flags) -> Iterator[Crossword]:
    entries = entries_from(file, flags)
    formats = flags["format"] or ([] if flags["coordinates"] else ["json" if flags["json"] else "pdf"])
    paths = [f"{stem}.{format}" for format in formats]
    coordinates = stem.with_name(re.sub("(?i)^input", "output", stem.name) + ".txt")
    targets = [*map(Path, paths), coordinates] if flags["coordinates"] else map(Path, paths)
    if any(target.resolve() == Path(file).resolve() for target in targets):
        raise InputError("the output would replace the list. Use another --out-dir.")
    puzzles = list(_made(entries, flags))
    if flags["coordinates"]:
        with writing(coordinates) as output:
            output.write("\n".join(_coordinates(puzzle, entries) for puzzle in puzzles).encode())
    deliver(puzzles, flags | {"output": paths, "quiet": True})
    yield from puzzles


def _output_stems(files: Sequence[str], folder: Path) -> dict[str, Path]:
    """Lists of the same name, such as a.csv and a.xlsx, get numbers."""
    stems: dict[str, Path] = {}
    for number, file in enumerate(files, 1):
        name = "crossword" if file == "-" else Path(file).stem
        stems[file] = folder / (f"{name}-{number}" if folder / name in stems.values() else name)
    return stems


def _coordinates(puzzle: Crossword, entries: Sequence[Entry]) -> str:
    """A line for each line of the list, so that they can be read side by side."""
    places = {entry.letters: f"{entry.row} {entry.col} {int(entry.direction == 'down')}" for entry in puzzle.entries}
    used = puzzle.made_with.options  # a revision has inherited some
    letters_of = spelling(puzzle.lang, "keep_accents" in used)
    answers = ((without_article(one, puzzle.lang) if "drop_articles" in used else one).answer for one in entries)
    return "".join(places.get(letters_of.letters(answer), "-1 -1 -1") + "\n" for answer in answers)


def _saved_crossword(path: str) -> Crossword:
    puzzles = load(path)
    if len(puzzles) > 1 or not isinstance(puzzles[0], Crossword):
        raise InputError(f"{path}: --keep takes a file with one crossword.")
    return puzzles[0]
