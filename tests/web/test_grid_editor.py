import json

import pytest
from playwright.sync_api import expect
from solvers import Hand


@pytest.mark.parametrize("screen", ["desktop", "phone"])
def test_from_a_blank_grid_to_a_solved_file(open_page, tmp_path, screen):
    page = open_page("fill", screen)
    hand = Hand(page)
    page.get_by_text("Start from a new pattern").click()
    page.get_by_label("Size").fill("4")
    hand.press("Blank grid")
    hand.press("Set blocks")
    hand.pick(0, 0)
    hand.press("Set blocks")
    expect(page.locator("#grid")).to_have_value("#...\n....\n....\n...#")
    hand.pick(1, 0)
    page.get_by_label("4 across").fill("ho.e")
    page.get_by_role("button", name="HOME", exact=True).click()
    expect(page.locator("#grid")).to_have_value("#...\nHOME\n....\n...#")
    hand.press("Fill")
    page.get_by_text("Edit the clues").click()
    page.get_by_label("4 across: HOME").fill("Where the heart is")
    expect(page.locator(".result")).to_have_attribute("aria-busy", "false")
    page.reload()
    page.get_by_text("More formats").click()
    files = []
    for name in ("JSON", "Download to play"):
        with page.expect_download() as waiting:
            page.get_by_role("button", name=name).click()
        files.append(tmp_path / waiting.value.suggested_filename)
        waiting.value.save_as(files[-1])
    game = open_page(files[1].as_uri(), screen)
    expect(game.locator(".lists")).to_contain_text("Where the heart is")
    Hand(game).solve(json.loads(files[0].read_text()))
    expect(game.get_by_role("dialog")).to_be_visible()


def test_by_keyboard_to_a_blamed_slot_and_back(open_page):
    page = open_page("fill", refusals=True)
    page.locator("#board").focus()
    page.keyboard.type("qx")
    page.get_by_role("button", name="Fill", exact=True).press("Enter")
    expect(page.locator("#general-messages")).to_contain_text("1 across (QX.)")
    expect(page.locator('.ground.wrong[data-cell="0,2"]')).to_have_count(1)
    page.locator("#board").focus()
    page.keyboard.press(".")
    assert page.locator("#grid").input_value().startswith("QX##")
    for _ in range(3):
        page.keyboard.press("Control+z")
    assert page.locator("#grid").input_value().startswith("...#")
