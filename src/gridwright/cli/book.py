"""`gridwright book`."""

from pathlib import Path
from typing import Any

import click

from gridwright.cli.console import PARTLY_DONE, console
from gridwright.cli.delivery import into_a_folder, make_folder, require_writable
from gridwright.cli.flags import FILE, JSON, RUNNING, at_most_one, expect_files, flags_of, run_from
from gridwright.core.budget import Run
from gridwright.core.errors import InputError, Notice, marked, worded
from gridwright.core.text import counted, listed
from gridwright.core.writing import writing
from gridwright.formats.document import to_json
from gridwright.operations.rendering import format_of, save


@click.command(
    short_help="Make a whole puzzle book from a plan.",
    params=[*into_a_folder("Also write each puzzle to a file here."), JSON, *RUNNING, *flags_of(Run, "scheduler")],
)
@click.argument("plan", type=FILE)
@click.option("-o", "--output", type=FILE, metavar="FILE", multiple=True, help="The .pdf; .json keeps its puzzles.")
@click.option("--check", is_flag=True, help="Only check the plan, and estimate its pages.")
@click.option("--strict", is_flag=True, help="End with status 3 if the preflight for Amazon KDP finds a fault.")
def book(plan: str, **flags: Any) -> None:
    """Make the book that PLAN describes, ready for print on demand.

    A PLAN is a TOML file. The keys of a section are the options of its kind's command:

    \b
      title = "Winter Puzzles"
      trim = "8.5x11"
      large_print = true
      [[section]]
      kind = "wordoku"
      difficulty = "easy"
      copies = 40
      [[section]]
      kind = "wordsearch"
      list = "winter.txt"
      pick = 15
      copies = 60

    Other keys of the book: subtitle, author, publisher, copyright, isbn, dedication, per_page, answers, lang,
    seed, font, exclude. Of a section: heading, rules, per_page, theme_column, include (saved puzzles), and
    secrets (a list; each gives `copies` puzzles).
    """
    from gridwright.books.binding import make_book
    from gridwright.books.plan import as_key, read_plan

    at_most_one(flags, "check", "json")
    expect_files(flags)
    if flags["check"]:
        checked = read_plan(plan)
        console.notify(*worded(checked.notices, as_key))
        for number, section in enumerate(checked.sections, 1):
            pages = counted(section.pages, "page")
            console.say(f"Section {number}: {counted(section.count, 'puzzle')}, on at least {pages}.")
        console.say(f"The plan is sound. Expect about {checked.likely_pages:,} pages, or more if clues run on.")
        return
    if not (flags["output"] or flags["out_dir"] or flags["json"]):
        raise click.UsageError("Say where the book goes: -o book.pdf")
    require_writable(flags["output"])
    folder = make_folder(flags["out_dir"]) if flags["out_dir"] else None
    made = make_book(plan, run=run_from(flags))
    console.notify(*made.notices)
    for path in sorted(flags["output"], key=lambda path: format_of(path) != "pdf"):
        if format_of(path) == "pdf":
            with writing(path) as file:
                file.write(made.pdf)
            console.say(f"Wrote {path}: {counted(len(made.puzzles), 'puzzle')} on {made.pages:,} pages.")
        else:
            console.say(f"Wrote {listed(map(str, save(made.puzzles, path, notify=console.notify)), most=2)}")
    for number, puzzle in enumerate(made.puzzles, 1):
        if flags["json"]:
            console.write(to_json(puzzle).decode())
        for format in (flags["format"] or ["pdf"]) if folder else ():
            name = f"{number:0{len(str(len(made.puzzles)))}}-{puzzle.kind}.{format}"
            try:
                save(puzzle, Path(flags["out_dir"], name), notify=console.notify)
            except InputError as error:
                console.notify(Notice(marked(error), shortfall=True))
    if folder:
        console.say(f"Wrote each puzzle to {folder}")
    console.say(f"Preflight for Amazon KDP: {'; '.join(made.preflight) or 'passed'}.")
    if made.preflight and flags["strict"]:
        console.status = PARTLY_DONE
