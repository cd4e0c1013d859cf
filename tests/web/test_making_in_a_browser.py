import json

import openpyxl
import pytest
from playwright.sync_api import expect
from solvers import Hand
from support import pdf_text

from gridwright.web.pages import FINDERS, FORMS

MARKUP = '</script><img src=x onerror=alert(1)> & "q"'
TYPED = {
    "square-puzzle": {"word": "dean"},
    "cube-puzzle": {"word": "the"},
    "wordoku": {"secret": "Planet"},
    "crossword": {"list": "tiger: Striped\notter: Swims\nzebra: Striped too\ngoat: Climbs", "secret": "Rat"},
    "wordsearch": {"secret": "Well done!"},
    "codeword": {"secret": "Bravo"},
    "masyu": {"secret": "Hi"},
    "sudoku": {"secret": "1234", "size": "4"},
    "fillin": {"list": "tiger\notter\nzebra\ngoat", "secret": "Rat"},
    "scramble": {"list": "lemon\nsea lion\ntiger", "secret": "Rat"},
    "cryptogram": {"secret": "Don't look under the old piano!"},
    "acrostic": {"quotation": "Ask one more question than you need", "secret": "Team"},
}


def settled(page):
    expect(page.locator(".result")).to_have_attribute("aria-busy", "false")
    return page


def downloaded(page, format, folder):
    control = settled(page).locator(f"[data-format={format}]").first
    if not control.is_visible():
        page.get_by_text("More formats").click()
    with page.expect_download() as waiting:
        control.click()
    waiting.value.save_as(path := folder / waiting.value.suggested_filename)
    return path


def document_of(page, folder):
    return json.loads(downloaded(page, "json", folder).read_text("utf-8"))


@pytest.mark.parametrize("screen", ["desktop", "phone"])
@pytest.mark.parametrize("name", TYPED)
def test_make_it_and_solve_the_downloaded_file(open_page, tmp_path, name, screen):
    page = open_page(name, screen)
    expect(settled(page).locator("#preview .board").first).to_be_visible()
    expect(page.locator(".error")).to_have_count(0)
    for field, text in (TYPED[name] | {"title": MARKUP, "note": f"With love {MARKUP}"}).items():
        page.fill(f"#{field}", text)
    document, file = document_of(page, tmp_path), downloaded(page, "html", tmp_path)
    expect(page.locator("#preview h2").first).to_have_text(MARKUP)
    assert "With love" not in file.read_text("utf-8")

    game = open_page(file.as_uri(), screen, offline=True)
    expect(game.locator("h1")).to_have_text(MARKUP)
    assert game.title() == MARKUP
    assert game.evaluate("document.documentElement.scrollWidth") <= game.viewport_size["width"]
    expect(game.get_by_role("dialog")).to_have_count(0)
    Hand(game).solve(document)
    expect(game.locator(".reveal .note")).to_have_text(f"With love {MARKUP}")
    assert game.locator(".reveal .message").all_text_contents() == [t for f, t in TYPED[name].items() if f == "secret"]


@pytest.mark.parametrize(
    "name", ["", *(f"{one}?word=dean" for one in FINDERS), *sorted(FORMS.keys() - FINDERS), "reference"]
)
def test_every_page_fits_a_phone_and_labels_its_controls(open_page, name):
    page = open_page(name or "/", "phone")
    expect(page.locator("[aria-busy=true]")).to_have_count(0)
    page.locator("details").evaluate_all("all => all.forEach(one => one.open = true)")
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    unlabelled = "all => all.filter(one => !one.labels.length && !one.ariaLabel).map(one => one.outerHTML)"
    assert page.locator("input, select, textarea").evaluate_all(unlabelled) == []


def test_squares_are_paged_without_javascript(open_page):
    page = open_page("/", java_script_enabled=False)
    page.get_by_label("Word", exact=True).fill("bishop")
    page.keyboard.press("Enter")
    expect(page.locator(".tally")).to_contain_text("Plainest first")
    total = int(page.locator(".tally").inner_text().split()[0])
    grids = page.locator(".grids").all_inner_texts()
    while page.get_by_role("link", name="Next").count():
        page.goto(page.get_by_role("link", name="Next").get_attribute("href"))
        grids += page.locator(".grids").all_inner_texts()
    assert len(set(grids)) == len(grids) == total > 12


def test_a_found_square_becomes_a_puzzle(open_page, tmp_path):
    page = open_page("square?word=dean&page=2")
    chosen = "".join(page.locator(".grids").nth(3).inner_text().split())
    page.get_by_role("link", name="Make it a puzzle").nth(3).click()
    assert "".join(map("".join, document_of(page, tmp_path)["solution"])) == chosen


def test_an_edited_clue_keeps_the_layout_and_outlasts_it(open_page, tmp_path):
    page = open_page("crossword?seed=1")
    before = document_of(page, tmp_path)
    page.get_by_text("Edit the clues").click()
    page.get_by_label(": comet").fill("Halley’s")
    expect(page.locator("#preview")).to_contain_text("Halley’s (5)")
    assert document_of(page, tmp_path)["solution"] == before["solution"]
    assert "Halley’s (5)" in pdf_text(downloaded(page, "pdf", tmp_path).read_bytes())[0]
    page.get_by_role("button", name="Try another").click()
    after = document_of(page, tmp_path)
    assert after["made_with"]["seed"] != 1
    assert after["entries"][0]["clue"] == "Halley’s"


def test_a_spreadsheet_is_uploaded(open_page, tmp_path):
    book = openpyxl.Workbook()
    for row in [("Mot", "Définition"), ("pomme de terre", '"Spud", to some'), ("été", "Saison"), ("mer", "Eau")]:
        book.active.append(row)
    book.save(tmp_path / "mots.xlsx")
    page = settled(open_page("crossword"))
    page.set_input_files("[type=file]", tmp_path / "mots.xlsx")
    expect(page.locator("#preview")).to_contain_text('"Spud", to some (5,2,5)')


def test_an_error_stands_beside_its_field_and_the_input_is_kept(open_page):
    page = settled(open_page("wordoku", refusals=True))
    page.get_by_text("More options").click()
    page.get_by_label("Size").fill("99")
    expect(page.locator("[data-option=size] .error")).to_contain_text("from 4 to 25")
    expect(page.get_by_role("button", name="Download PDF")).to_be_hidden()
    page.reload()
    expect(page.locator("[data-option=size] .error")).to_be_visible()
    expect(page.get_by_label("Size")).to_have_value("99")


def test_the_solution_shows_on_request(open_page):
    page = settled(open_page("wordoku"))
    expect(page.locator(".secret")).to_have_text("")
    page.get_by_role("button", name="Show solution").click()
    expect(page.locator(".secret")).to_have_text("WONDERFUL")


def test_a_share_link_plays_and_a_cut_one_says_so(open_page, tmp_path):
    page = open_page("wordoku?secret=Love")
    document = document_of(page, tmp_path)
    page.get_by_role("button", name="Copy link").click()
    link = page.get_by_label("Share link").input_value()
    shared = open_page(link, "phone", reduced_motion="no-preference")
    shared.locator(".board").wait_for()
    Hand(shared).solve(document)
    expect(shared.locator(".reveal .message")).to_have_text("Love")
    expect(open_page(link[:-20], refusals=True).locator(".error")).to_contain_text("cut short")


def test_a_hunt_unlocks_one_puzzle_after_another(open_page, tmp_path):
    page = open_page("hunt?seed=1&note=Bravo&parts=2&kinds=wordsearch,wordoku&message=Look+inside")
    documents = map(json.loads, downloaded(page, "json", tmp_path).read_text("utf-8").splitlines())
    game = open_page(downloaded(page, "html", tmp_path).as_uri(), "phone")
    for number, document in enumerate(documents, 1):
        expect(game.locator(".game-tabs button:enabled")).to_have_count(number)
        Hand(game).solve(document)
        if number < document["stage"]["of"]:
            expect(game.locator(".reveal .message")).to_have_text(document["secret"]["text"])
            Hand(game).press("Next puzzle")
            game.reload()
    expect(game.locator(".reveal .message")).to_have_text("Look inside")
    expect(game.locator(".reveal .note")).to_have_text("Bravo")


def test_a_class_set_and_a_formats_notice(open_page, tmp_path):
    page = open_page("crossword")
    downloaded(page, "puz", tmp_path)
    expect(page.locator("#take-messages")).to_contain_text("gaps became blocks")
    page.get_by_text("Class set").click()
    page.get_by_label("Different puzzles").fill("2")
    with page.expect_download() as waiting:
        page.get_by_role("button", name="name lines").click()
    assert [text.startswith("Name") for text in pdf_text(waiting.value.path().read_bytes())] == [
        True,
        True,
        False,
        False,
    ]


def test_a_topic_takes_the_place_of_the_example(open_page, tmp_path):
    page = settled(open_page("crossword"))
    page.get_by_label("Topic").select_option("volcanoes")
    expect(page.locator("#preview h2").first).to_have_text("Volcanoes")
    assert {entry["clue_source"] for entry in document_of(page, tmp_path)["entries"]} == {"bank"}
