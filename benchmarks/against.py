"""Times a job of each benchmark in this build and in another, such as the last release, taking turns."""

import argparse
import os
import tempfile
from pathlib import Path
from statistics import geometric_mean

from measure import GRIDWRIGHT, LISTS, debian_list, measure

PLAN = """title = "T"
[[section]]
kind = "wordoku"
size = 9
copies = 10
[[section]]
kind = "wordsearch"
list = "{}"
pick = 15
copies = 10
"""


def jobs(folder: Path) -> dict[str, list[object]]:
    small, plan, seeded = debian_list("small", folder), folder / "plan.toml", ["--seed", 1, "--jobs", 1, "--json"]
    plan.write_text(PLAN.format(LISTS[8]))
    return {
        "start: square bishop": ["square", "bishop"],
        "start: one wordoku": ["wordoku", "ensemble", *seeded],
        "start: one word search": ["wordsearch", LISTS[4], *seeded],
        "count double 5-squares": ["square", "--size", 5, "--double", "--words", small, "--count", "--jobs", 1],
        "list 5-squares": ["square", "--size", 5, "--words", small, "--all", "--lines", "--jobs", 1],
        "200 hard wordokus": ["wordoku", "--size", 9, "--difficulty", "hard", "--copies", 200, *seeded],
        "a crossword of 50 words": ["crossword", LISTS[8], "--no-define", *seeded],
        "300 word searches": ["wordsearch", LISTS[4], "--copies", 300, *seeded],
        "100 Masyu boards": ["masyu", "LOVE", "--copies", 25, *seeded],
        "a 15×15 fill": ["fill", "--size", 15, "--level", 70, "--no-define", *seeded],
        "a book of 20": ["book", plan, "-o", folder / "book.pdf"],
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("other", help="the src folder of another checkout, with its kernels built in place")
    parser.add_argument("--rounds", type=int, default=5)
    arguments, ratios = parser.parse_args(), []
    with tempfile.TemporaryDirectory() as folder:
        for name, job in jobs(Path(folder)).items():
            best = dict.fromkeys([arguments.other, str(Path(__file__).parent.parent / "src")], float("inf"))
            for source in [*best] * arguments.rounds:
                os.environ["PYTHONPATH"] = source
                done = measure(GRIDWRIGHT, *job)
                assert done.status == 0, (name, source)
                best[source] = min(best[source], done.cpu_seconds)
            theirs, ours = best.values()
            ratios.append(ours / theirs)
            print(f"{name:26} {theirs:6.3f} s there, {ours:6.3f} s here: {ratios[-1]:.2f}", flush=True)
    print(f"geometric mean: {geometric_mean(ratios):.2f}")


if __name__ == "__main__":
    main()
