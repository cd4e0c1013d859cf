"""Solves a playable page as a person would: with real clicks, taps, drags and keys."""

from itertools import pairwise

CENTRE = "(box => [box.x + box.width / 2, box.y + box.height / 2])"
INTO_VIEW = (
    f"cell => (cell.scrollIntoView({{block: 'center', inline: 'center'}}), {CENTRE}(cell.getBoundingClientRect()))"
)
KEY = f"""letter => {{
    const key = [...document.querySelectorAll(".keypad button")].find((key) => key.textContent === letter);
    key.scrollIntoView({{block: "nearest"}});
    return {CENTRE}(key.getBoundingClientRect());
}}"""
LETTERS = """board => {
    const all = (selector) => [...document.querySelectorAll("figure")[board].querySelectorAll(selector)];
    return [all("[data-cell]").map((cell) => cell.dataset.cell), all(".letter").map((text) => text.textContent)];
}"""


class Hand:
    """A mouse and keyboard, or on a phone a finger."""

    def __init__(self, page):
        self.page = page
        self.touch = page.evaluate("matchMedia('(pointer: coarse)').matches")
        self.screen = page.context.new_cdp_session(page)

    def cell(self, row, column, board=0):
        return self.page.locator("figure").nth(board).locator(f'[data-cell="{row},{column}"]')

    def centre(self, *place):
        box = self.cell(*place).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def pick(self, *place):
        point = self.cell(*place).evaluate(INTO_VIEW)
        self.page.touchscreen.tap(*point) if self.touch else self.page.mouse.click(*point)

    def press(self, name):
        control = self.page.get_by_role("button", name=name, exact=True)
        control.tap() if self.touch else control.click()

    def type(self, letter):
        if self.touch:
            self.page.touchscreen.tap(*self.page.evaluate(KEY, letter))
        else:
            self.page.keyboard.press(letter.lower())

    def drag(self, cells, board=0):
        self.page.locator("figure").nth(board).scroll_into_view_if_needed()
        points = [self.centre(*cell, board) for cell in cells]
        if self.touch:
            for step, (x, y) in enumerate(points):
                event = {"type": "touchMove" if step else "touchStart", "touchPoints": [{"x": x, "y": y}]}
                self.screen.send("Input.dispatchTouchEvent", event)
            self.screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
            return
        self.page.mouse.move(*points[0])
        self.page.mouse.down()
        for point in points[1:]:
            self.page.mouse.move(*point)
        self.page.mouse.up()

    def letters(self, board=0):
        """What the grid shows, by cell."""
        places, texts = self.page.evaluate(LETTERS, board)
        return {tuple(map(int, place.split(","))): text for place, text in zip(places, texts, strict=True)}

    def solve(self, document):
        if document["kind"] == "wordsearch":
            for entry in document["entries"]:
                self.drag([entry["cells"][0], entry["cells"][-1]])
        elif document["kind"] == "masyu":
            for index, board in enumerate(document["boards"]):
                self.page.locator("figure").nth(index).wait_for()
                self.drag(corners([*board["loop"], board["loop"][0]]), index)
        elif document["kind"] in ("scramble", "acrostic", "cryptogram"):
            words = document.get("words") or [entry["letters"] for entry in document["entries"]]
            self._write([letter for word in words for letter in word])
        else:
            for index, grid in enumerate(document.get("layers") or [document["solution"]]):
                self._fill(grid, index)

    def _write(self, letters):
        """Into the lines, whose cells come in the order of the answers' letters."""
        cells, shown = self.page.locator(".line [data-cell]"), self.page.locator(".line .letter")
        while "" in (texts := shown.all_text_contents()):
            index = texts.index("")
            point = cells.nth(index).evaluate(INTO_VIEW)
            self.page.touchscreen.tap(*point) if self.touch else self.page.mouse.click(*point)
            self.type(letters[index])
            assert shown.nth(index).text_content() == letters[index]

    def _fill(self, grid, board):
        shown = self.letters(board)
        while gaps := [(r, c) for (r, c), text in shown.items() if not text and grid[r][c] != "#"]:
            row, column = gaps[0]
            self.pick(row, column, board)
            self.type(grid[row][column][0])
            shown = self.letters(board)
            assert shown[row, column][:1] == grid[row][column][0]


def corners(path):
    steps = [(b[0] - a[0], b[1] - a[1]) for a, b in pairwise(path)]
    return [path[0], *(cell for cell, (a, b) in zip(path[1:], pairwise(steps), strict=False) if a != b), path[-1]]
