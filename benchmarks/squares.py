"""Word squares beside the baseline in squares.c, start-up time, and the reference counts.

python benchmarks/squares.py speed|start|counts|gpu PATH/TO/sgb-words.txt
"""

import argparse
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import geometric_mean, median

from measure import DEBIAN_LISTS, GRIDWRIGHT, debian_list, measure

RACES = [
    ("huge", "square --size 7", "symmetric 7"),
    ("small", "square --size 5 --double", "double 5"),
    ("sgb", "cube --size 5", "cube 5"),
]
# The list, the command, all grids, and those whose words differ. Smaller cases are in the tests.
COUNTS = [
    ("sgb", "square --size 5 --double", 1_787_056, 646_528),
    ("sgb", "cube --size 5", 83_576, 75_130),
    ("small", "square --size 5 --double", 356_908, 81_498),
    ("small", "square --size 6 --double", 8_214, 56),
    ("small", "square --size 5x6", 3_599, None),
    ("small", "square --size 5x7", 39, None),
    ("huge", "square --size 6", 5_109_196, 5_106_468),
    ("huge", "square --size 7", 60_521, 60_489),
    ("huge", "square --size 8", 26, 26),
    ("insane", "square --size 8", 2_714, None),
]


def speed(lists: dict[str, Path], folder: Path, rounds: int) -> None:
    """Whole processes, taking turns; the best round of each, since a busy machine only ever adds time."""
    baseline = folder / "squares"
    subprocess.run(["cc", "-O3", "-march=native", Path(__file__).with_suffix(".c"), "-o", baseline], check=True)
    ratios, scalings = [], []
    for name, ours, theirs in RACES:
        commands = [[baseline, lists[name], *theirs.split()]]
        commands += [[GRIDWRIGHT, *ours.split(), "--count", "--words", lists[name], "--jobs", n] for n in (1, 2)]
        runs = [[measure(*command) for command in commands] for _ in range(rounds)]
        if len({run.output for turn in runs for run in turn}) != 1:
            sys.exit(f"{theirs}: the counts differ")
        base, one, two = (min(run.seconds for run in same) for same in zip(*runs, strict=True))
        ratios.append(base / one)
        scalings.append(one / two)
        print(
            f"{theirs:12} {name:6} baseline {base:5.1f} s, one thread {one:.2f} s ({base / one:.1f}x), "
            f"two {two:.2f} s ({one / two:.2f}x), {runs[0][2].megabytes:.0f} MB"
        )
    print(f"geometric means: {geometric_mean(ratios):.1f}x the baseline, {geometric_mean(scalings):.2f}x on two")


def start() -> None:
    commands = [sys.executable, "-c", "pass"], [GRIDWRIGHT, "square", "bishop"]
    turns = [[measure(*command).seconds for command in commands] for _ in range(40)]
    bare, ours = map(median, zip(*turns, strict=True))
    print(f"python -c pass {bare * 1000:.0f} ms, square bishop {ours * 1000:.0f} ms: {ours / bare:.1f}x")


def gpu(lists: dict[str, Path]) -> None:
    """Start-up is the time of a search that is as good as empty: the same words, and a first row that ends it."""
    command = [GRIDWRIGHT, "square", "--size", 8, "--count", "--words", lists["insane"]]
    core, card, start_up = (
        min(measure(*command, *flags).seconds for _ in range(3))
        for flags in (["--jobs", 1], ["--gpu"], ["--gpu", "--pattern", "zzzzzzz?"])
    )
    print(f"one core {core:.2f} s; the card {card:.2f} s, of which start-up is {start_up:.2f} s")
    print(f"{core / card:.0f} times as fast, or {(core - start_up) / (card - start_up):.0f} without start-up")


def counts(lists: dict[str, Path], options: list[str]) -> None:
    wrong = 0
    for name, command, *totals in COUNTS:
        for flag, expected in zip(["", " --distinct"], totals, strict=True):
            if expected is not None:
                run = measure(GRIDWRIGHT, *(command + flag).split(), "--count", "--words", lists[name], *options)
                wrong += int(run.output) != expected
                found = f"{int(run.output):>10,} of {expected:<10,}"
                print(f"{name:7}{command + flag:37}{found}{run.seconds:6.1f} s", flush=True)
    sys.exit(f"{wrong} counts differ" if wrong else 0)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=["speed", "start", "counts", "gpu"])
    parser.add_argument("sgb_words", type=Path, help="Knuth's 5,757 five-letter words")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--gpu", action="store_true", help="count on a card, or with PYTHONPATH=tools/cupy_on_cpu")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        lists = {name: debian_list(name, Path(folder)) for name in DEBIAN_LISTS} | {"sgb": arguments.sgb_words}
        if arguments.part == "speed":
            speed(lists, Path(folder), arguments.rounds)
        elif arguments.part == "start":
            start()
        elif arguments.part == "gpu":
            gpu(lists)
        else:
            counts(lists, ["--gpu"] * arguments.gpu)


if __name__ == "__main__":
    main()
