from itertools import pairwise

import pytest
from examples import REQUESTS
from playwright.sync_api import expect
from solvers import Hand

import gridwright

ARROWS = {(-1, 0): "ArrowUp", (1, 0): "ArrowDown", (0, -1): "ArrowLeft", (0, 1): "ArrowRight"}


@pytest.fixture
def playing(open_page, tmp_path):
    def start(request, screen="desktop"):
        puzzle = gridwright.make(request)
        gridwright.save(puzzle, tmp_path / "gift.html")
        page = open_page((tmp_path / "gift.html").as_uri(), screen)
        return puzzle, page, Hand(page)

    return start


def walk(page, start, end):
    for axis, steps in enumerate([((1, 0), (-1, 0)), ((0, 1), (0, -1))]):
        for _ in range(abs(end[axis] - start[axis])):
            page.keyboard.press(ARROWS[steps[end[axis] < start[axis]]])
    return end


def test_pencil_marks_undo_check_hint_and_reload(playing):
    puzzle, page, hand = playing(REQUESTS["wordoku"])
    right, wrong = puzzle.solution[0][0], puzzle.solution[0][1]
    hand.pick(0, 0)
    hand.press("Pencil")
    hand.type(right)
    hand.type(wrong)
    assert page.locator(".notes text").all_text_contents() == [right, wrong]
    hand.press("Pencil")
    hand.type(wrong)
    hand.press("Check")
    expect(page.get_by_role("status")).to_have_text("Mistakes marked: 1")
    page.reload()
    assert hand.letters()[0, 0] == wrong
    page.keyboard.press("Control+z")
    assert (hand.letters()[0, 0], page.locator(".notes text").count()) == ("", 2)
    hand.press("Hint")
    assert hand.letters()[0, 0] == right
    hand.press("Clear")
    assert hand.letters()[0, 0] == ""
    hand.press("Undo")
    assert hand.letters()[0, 0] == right


def test_a_crossword_by_keyboard_alone(playing):
    puzzle, page, _ = playing(REQUESTS["crossword"])
    for entry in sorted(puzzle.entries, key=lambda entry: (entry.direction, entry.number)):
        if not page.get_by_role("dialog").count():
            expect(page.locator("li.active")).to_contain_text(f"{entry.number}{entry.clue}")
            assert page.locator(".ground.active").count() == len(entry.letters)
            page.keyboard.type("q")
            page.keyboard.press("Backspace")
            page.keyboard.press("Home")
            page.keyboard.type(entry.answer)
            page.keyboard.press("Tab")
    expect(page.locator(".reveal .message")).to_have_text("brain")


def test_the_focus_can_leave_the_grid(playing):
    _, page, _ = playing(REQUESTS["crossword"])
    page.keyboard.press("Escape")
    expect(page.get_by_role("button", name="Check")).to_be_focused()


def test_a_square_takes_whole_words_over_its_given_letters(playing):
    puzzle, page, _ = playing(REQUESTS["square"])
    for word in puzzle.rows[1:]:
        page.keyboard.type(word.lower() + "\n")
    expect(page.get_by_role("dialog")).to_be_visible()


def test_a_word_search_by_keyboard_alone(playing):
    puzzle, page, _ = playing(REQUESTS["wordsearch"])
    here = (0, 0)
    for entry in puzzle.entries:
        for end in (entry.cells[-1], entry.cells[0]):
            here = walk(page, here, end)
            page.keyboard.press("Space")
    expect(page.locator(".reveal .message")).to_have_text("Well done!")


def test_a_word_is_found_by_tapping_its_ends(playing):
    puzzle, page, hand = playing(REQUESTS["wordsearch"], "phone")
    for cell in (*puzzle.entries[0].cells[:2], puzzle.entries[0].cells[0], puzzle.entries[0].cells[-1]):
        hand.pick(*cell)
    expect(page.locator("li.done")).to_have_text([puzzle.entries[0].answer])


def test_a_masyu_by_keyboard_alone(playing):
    puzzle, page, _ = playing(gridwright.MasyuRequest("L", seed=1))
    loop = puzzle.boards[0].loop
    walk(page, (0, 0), loop[0])
    for a, b in pairwise([*loop, loop[0]]):
        page.keyboard.press(f"Shift+{ARROWS[b[0] - a[0], b[1] - a[1]]}")
    expect(page.locator(".reveal .message")).to_have_text("L")


def test_a_stray_line_is_marked_and_one_drag_is_one_undo(playing):
    puzzle, page, hand = playing(gridwright.MasyuRequest("L", seed=1))
    last = len(puzzle.boards[0].pearls[0]) - 1
    hand.drag([(0, last), (2, last)])
    hand.press("Check")
    expect(page.locator(".edge.wrong")).to_have_count(2)
    hand.press("Undo")
    expect(page.locator(".edge")).to_have_count(0)


@pytest.mark.parametrize(
    "request_",
    [
        gridwright.MasyuRequest("I", seed=1),
        gridwright.WordSearchRequest(["cat", "dog"], seed=1),
        gridwright.CrosswordRequest(["שלום", "לחם", "חלב"], lang="he", secret="לב", seed=1),
    ],
    ids=lambda request: request.kind,
)
def test_hints_alone_reach_the_end(playing, request_):
    _, page, _ = playing(request_)
    for _ in range(100):
        if not page.get_by_role("dialog").count():
            page.get_by_role("button", name="Hint").press("Enter")
    expect(page.get_by_role("dialog")).to_be_visible()


def test_the_player_speaks_the_puzzles_language(playing):
    _, page, _ = playing(gridwright.WordokuRequest("amour", lang="fr", seed=1))
    expect(page.get_by_role("button", name="Vérifier")).to_be_visible()


@pytest.mark.parametrize(("word", "lang"), [("cœur", "fr"), ("größe", "de"), ("niño", "es"), ("שלום", "he")])
def test_a_word_is_typed_as_it_is_written(playing, word, lang):
    _, page, hand = playing(gridwright.CrosswordRequest([word], lang=lang, seed=1))
    for key in word:
        hand.screen.send("Input.dispatchKeyEvent", {"type": "keyDown", "key": key})
    expect(page.get_by_role("dialog")).to_be_visible()


def test_an_acrostic_s_grid_and_answers_fill_each_other(playing):
    puzzle, page, hand = playing(REQUESTS["acrostic"])
    first, second = puzzle.entries[:2]
    page.keyboard.type("".join(first.letters))
    assert tuple(hand.letters()[cell] for cell in first.cells) == first.letters
    hand.pick(*second.cells[0])
    expect(page.locator(".current-clue")).to_contain_text(second.clue)
    hand.type(second.letters[0])
    expect(page.locator(".line").nth(1).locator(".letter").first).to_have_text(second.letters[0])
    assert page.locator(".secret .box").all_text_contents()[:3] == ["G", "R", ""]


def test_a_cryptogram_is_typed_straight_through(playing):
    puzzle, page, _ = playing(REQUESTS["cryptogram"])
    page.locator(".line [data-cell]").first.click()
    page.keyboard.type("".join(puzzle.secret.letters))
    expect(page.locator(".reveal .message")).to_be_in_viewport(ratio=1)
    expect(page.locator(".reveal .message")).to_have_text(puzzle.secret.text)


def test_a_fill_in_s_word_goes_in_with_a_tap(playing):
    puzzle, page, hand = playing(REQUESTS["fillin"], "phone")
    length = page.locator(".ground.active").count()
    word = next(entry.answer for entry in puzzle.entries if len(entry.letters) == length)
    hand.press(word.upper())
    assert "".join(hand.letters().values()) == word.upper()
