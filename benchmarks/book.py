"""Times a book of 100 puzzles and one of 1,000, and measures the smaller one's margins on rendered pages."""

import argparse
import re
import tempfile
from pathlib import Path

import pypdfium2
from measure import GRIDWRIGHT, LISTS, measure

PLAN = """
title = "Winter Puzzles"
trim = "8.5x11"
large_print = true
seed = 1

[[section]]
kind = "wordoku"
size = 9
difficulty = "easy"
copies = {wordoku}

[[section]]
kind = "wordsearch"
list = '{list}'
pick = 15
copies = {searches}
"""
PIXELS_PER_INCH = 100


def least_margins(pdf: Path) -> dict[str, float]:
    """In inches, from the paper's edge to the nearest ink."""
    margins: dict[str, list[int]] = {"inside": [], "outside": [], "top": [], "bottom": []}
    for index, page in enumerate(pypdfium2.PdfDocument(pdf)):
        picture = page.render(PIXELS_PER_INCH / 72, grayscale=True)
        data = bytes(picture.buffer)
        rows = [data[y * picture.stride :][: picture.width] for y in range(picture.height)]
        if inked := [y for y, row in enumerate(rows) if re.search(b"[^\xff]", row)]:
            left, right = (
                min(len(row) - len(cut(row, b"\xff")) for row in rows) for cut in (bytes.lstrip, bytes.rstrip)
            )
            sides = (right, left) if index % 2 else (left, right)
            for found, pixels in zip(margins.values(), [*sides, inked[0], len(rows) - 1 - inked[-1]], strict=True):
                found.append(pixels)
    return {side: min(found) / PIXELS_PER_INCH for side, found in margins.items()}


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    with tempfile.TemporaryDirectory() as folder:
        plan, pdf, times = Path(folder, "plan.toml"), Path(folder, "book.pdf"), []
        for count in (100, 1_000):
            plan.write_text(PLAN.format(wordoku=count * 2 // 5, searches=count * 3 // 5, list=LISTS[8].resolve()))
            run = measure(GRIDWRIGHT, "book", plan, "-o", pdf)
            times.append(run.seconds)
            size = f"{len(pypdfium2.PdfDocument(pdf))} pages, {pdf.stat().st_size / 1e6:.1f} MB"
            print(
                f"{count} puzzles: status {run.status}, {run.seconds:.1f} s, {run.megabytes:.0f} MB; {size}", flush=True
            )
            if count == 100:
                print(f"  least margins in inches: {least_margins(pdf)}", flush=True)
        print(f"Ten times the puzzles take {times[1] / times[0]:.1f} times as long.")


if __name__ == "__main__":
    main()
