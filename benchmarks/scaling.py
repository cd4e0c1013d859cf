"""Times batches with one job and with more, as whole processes that take turns, and compares their output."""

import argparse
import hashlib
import sys
import tempfile
from pathlib import Path

from book import PLAN
from measure import GRIDWRIGHT, LISTS, debian_list, measure

from gridwright.core.budget import usable_cores


def batches(folder: Path) -> dict[str, list[object]]:
    (folder / "plan.toml").write_text(PLAN.format(wordoku=400, searches=600, list=LISTS[8].resolve()))
    return {
        "wordokus": ["wordoku", "--size", 9, "--difficulty", "hard", "--copies", 1_000, "--seed", 1, "--json"],
        "fills": ["fill", "--size", 15, "--copies", 32, "--seed", 1, "--json"],
        "book": ["book", folder / "plan.toml", "-o", folder / "book.pdf"],
        "squares": ["square", "--size", 8, "--count", "--words", debian_list("insane", folder)],
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", default=["wordokus", "fills", "book", "squares"])
    parser.add_argument("--jobs", type=int, default=usable_cores())
    parser.add_argument("--rounds", type=int, default=3)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        commands, pdf = batches(Path(folder)), Path(folder, "book.pdf")
        for name in arguments.names:
            times, results = {1: [], arguments.jobs: []}, set()
            for jobs in [*times] * arguments.rounds:
                run = measure(GRIDWRIGHT, *commands[name], "--jobs", jobs)
                times[jobs].append(run.seconds)
                results.add((run.status, hashlib.sha256(run.output.encode() or pdf.read_bytes()).digest()))
            if len(results) > 1:
                sys.exit(f"{name}: the results differ")
            one, many = map(min, times.values())
            print(f"{name:9} one job {one:.2f} s, {arguments.jobs} jobs {many:.2f} s: {one / many:.2f}x", flush=True)


if __name__ == "__main__":
    main()
