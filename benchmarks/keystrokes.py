"""How soon the grid editor's candidates and shading follow a keystroke, on a 15×15 that is being filled by hand.

It runs a server and Chromium, and times each letter from its key's event to the page's new list of words.
"""

import argparse
import shutil
import statistics
import subprocess
from urllib.parse import urlencode

from measure import GRIDWRIGHT
from playwright.sync_api import sync_playwright

import gridwright

WATCH = """() => {
    window.waits = [];
    let pressed;
    addEventListener("keydown", (event) => { pressed = event.timeStamp; }, true);
    const shown = () => requestAnimationFrame(() => waits.push(performance.now() - pressed));
    new MutationObserver(shown).observe(document.getElementById("fitting"), { childList: true });
}"""


def main(address: str) -> None:
    solution = gridwright.make(gridwright.FillRequest(size=15, seed=1)).solution
    pattern = "\n".join("".join("#" if letter == "#" else "." for letter in row) for row in solution)
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        page.goto(f"{address}?{urlencode({'grid': pattern})}")
        page.locator("#candidates li").first.wait_for(timeout=120_000)
        page.evaluate(WATCH)
        page.locator("#board").focus()
        waits = []
        for word in "#".join(map("".join, solution[:5])).replace("#", " ").split():
            for key in [*word.lower(), "Enter"]:
                count = page.evaluate("waits.length")
                page.keyboard.press(key)
                page.wait_for_function("count => waits.length > count", arg=count)
                waits += [page.evaluate("waits.at(-1)")] if key != "Enter" else []
    print(f"{len(waits)} letters: the median is {statistics.median(waits):.0f} ms, and the most {max(waits):.0f} ms")


if __name__ == "__main__":
    argparse.ArgumentParser(description=__doc__).parse_args()
    with subprocess.Popen([GRIDWRIGHT, "serve", "--port", "0"], stderr=subprocess.PIPE, text=True) as server:
        try:
            main(f"{server.stderr.readline().split()[-1]}fill")
        finally:
            server.terminate()
