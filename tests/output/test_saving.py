import json
from pathlib import Path

import pymupdf_fonts
import pytest
from examples import REQUESTS
from support import ROOT, pdf_text, poppler

import gridwright
from gridwright import WordokuRequest


def test_every_format_at_once(cli):
    names = ["p.pdf", "p.png", "p.svg", "p.txt", "p.json"]
    outcome = cli("wordoku", "ensemble", "--seed", 1, *(part for name in names for part in ("-o", name)))
    assert (outcome.status, outcome.out) == (0, "")
    assert sorted(path.name for path in Path().iterdir()) == sorted(names)
    assert cli("render", "p.json").out == Path("p.txt").read_text("utf-8")
    assert cli("render", "p.json", "-o", "again.pdf").status == 0
    assert Path("again.pdf").read_bytes() == Path("p.pdf").read_bytes()


@pytest.mark.parametrize("command", ["crossword", "wordsearch", "square --size 4 --words"])
def test_a_list_is_never_replaced_by_its_puzzle(cli, command):
    Path("mine.txt").write_text("dean\nease\nasks\nnest\n")
    assert cli(*command.split(), "mine.txt", "-o", "./mine.txt").status == 2
    assert Path("mine.txt").read_text() == "dean\nease\nasks\nnest\n"


def test_the_secret_shows_only_on_request(cli):
    assert "E N S E M B L E" not in cli("wordoku", "ensemble").out
    assert "E N S E M B L E" in cli("wordoku", "ensemble", "--solution").out


def test_copies_are_numbered_pages_or_files(cli):
    cli("wordoku", "love", "--copies", 2, "--no-name-line", "-o", "p.pdf", "-o", "p.svg")
    pages = pdf_text(Path("p.pdf").read_bytes())
    assert [page[:9] for page in pages] == ["Wordoku 1", "Wordoku 2"] * 2
    assert sorted(path.name for path in Path().glob("*.svg")) == ["p-1.svg", "p-2.svg"]


@pytest.mark.parametrize(("paper", "size"), [("a4", "(A4)"), ("letter", "(letter)")])
def test_paper_and_embedded_fonts(paper, size):
    pdf = gridwright.render(gridwright.make(REQUESTS["wordoku"]), "pdf", gridwright.Style(paper=paper))
    assert size in poppler("pdfinfo", pdf, "-")
    assert {line.split()[-5] for line in poppler("pdffonts", pdf, "-").splitlines()[2:]} == {"yes"}


def test_the_printed_text_follows_the_language(cli):
    assert "Remplissez la grille" in cli("wordoku", "été", "--lang", "fr").out


def test_a_letter_that_the_font_lacks_is_named_and_the_puzzle_kept(cli, no_machine_fonts):
    outcome = cli("wordoku", "山川木水", "-o", "p.pdf", "-o", "p.json")
    assert outcome.status == 2
    assert "山" in outcome.err
    assert [path.name for path in Path().iterdir()] == ["p.json"]


def test_an_own_font(cli):
    Path("mono.ttf").write_bytes(pymupdf_fonts.myfont("spacemo"))
    assert cli("wordoku", "love", "-o", "p.pdf", "--font", "mono.ttf").status == 0
    assert "SpaceMono" in poppler("pdffonts", Path("p.pdf").read_bytes(), "-")
    assert "not a TrueType" in cli("wordoku", "love", "-o", "q.pdf", "--font", "p.pdf").err


@pytest.mark.parametrize(("name", "cause"), [("p.docx", ".pdf"), ("nowhere/p.pdf", "no folder")])
def test_a_bad_output_name(cli, name, cause):
    outcome = cli("wordoku", "love", "-o", name)
    assert outcome.status == 2
    assert cause in outcome.err


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: text[:-30], "cut short"),
        (lambda text: text.replace('"format":1', '"format":2'), "newer Gridwright"),
        (lambda text: text.replace('"wordoku"', '"kakuro"'), "kakuro"),
        (lambda text: text.replace('"puzzle":', '"grid":'), "`puzzle`"),
        (lambda text: text.replace('"title":""', '"title":"\\ud800"'), "damaged"),
        (lambda text: "[" * 100_000, "nested"),
        (lambda text: "hello", "not a puzzle document"),
    ],
)
def test_a_damaged_or_newer_document(cli, spoil, cause):
    Path("p.json").write_text(spoil(cli("wordoku", "love", "--json").out))
    outcome = cli("render", "p.json")
    assert outcome.status == 2
    assert outcome.err.startswith("p.json")
    assert cause in outcome.err


def test_indented_documents_and_lists_of_them(cli):
    documents = cli("wordoku", "love", "--copies", 2, "--json").documents
    Path("p.json").write_text(json.dumps(documents, indent=2), "utf-16")
    assert cli("render", "p.json", "--json").documents == documents


def test_the_published_schema_is_current():
    """To renew it, run: make docs"""
    assert json.loads((ROOT / "docs/puzzle.schema.json").read_text()) == gridwright.schema()


def test_an_emoji_in_a_note_costs_no_file(cli):
    outcome = cli("hunt", "Look up", "--note", "Many more! 🎂", "-o", "h.pdf")
    assert (outcome.status, "no 🎂" in outcome.err) == (0, True)
    assert "Many more!" in pdf_text(Path("h-key.pdf").read_bytes())[0]


def test_a_long_run_of_puzzles_is_printed_whole_and_in_order():
    puzzles = list(gridwright.make_many(WordokuRequest("planet", title="Set", seed=1), 45))
    pdf = gridwright.render(puzzles, "pdf")
    assert [page.split()[1] for page in pdf_text(pdf)] == [str(number) for number in range(1, 46)] * 2
    assert gridwright.render(puzzles, "pdf") == pdf
