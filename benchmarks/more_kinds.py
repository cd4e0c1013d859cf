"""Sudoku, fill-in, scramble, cryptogram and acrostic: their speed, and varied puzzles for an outside judge.

python benchmarks/more_kinds.py speed
python benchmarks/more_kinds.py variety KIND | python PATH/TO/judge.py --words LIST
"""

import argparse
import json
import random
import shutil
import sys
from collections.abc import Iterator
from pathlib import Path
from statistics import mean, median

from measure import GRIDWRIGHT, LISTS, measure

import gridwright as gw
from gridwright.core.grades import DIFFICULTIES

SENTENCES = Path(__file__).with_name("sentences.txt").read_text("utf-8").splitlines()  # model-written
SECRETS = [None, "yes", "Well done", "ten", "Great!"]


def secret_for(sentence: str, rng: random.Random) -> str:
    """A seventh of its letters, drawn by chance."""
    letters = [letter for letter in sentence.upper() if letter.isalpha()]
    return "".join(rng.sample(letters, round(len(letters) / 7)))


def speed(_kind: str) -> None:
    """Whole processes on one thread, with start-up, the check and JSON."""
    ours = [GRIDWRIGHT, "sudoku", "--difficulty", "hard", "--copies", 300, "--json", "--jobs", 1, "--seed", 1]
    theirs = [shutil.which("sgt-solo") or "/usr/games/sgt-solo", "--generate", 300, "3x3da#1"]
    rounds = [(measure(*ours).cpu_seconds, measure(*theirs).cpu_seconds) for _ in range(3)]
    our, their = (min(times) / 0.3 for times in zip(*rounds, strict=True))
    print(f"hard 9×9 sudoku: Solo {their:.1f} ms, ours {our:.1f} ms ({their / our:.1f} times as fast)")
    rng = random.Random(1)
    jobs = {
        "fill-in of 20 words": [["fillin", path, "--pick", 20] for path in LISTS[4:]],
        "blocked 11×11 fill-in": [["fillin"]] * 10,
        "scramble of 20 words": [["scramble", path, "--pick", 20] for path in LISTS[4:]],
        "cryptogram": [["cryptogram", sentence] for sentence in SENTENCES],
        "acrostic": [["acrostic", sentence, "--secret", secret_for(sentence, rng)] for sentence in SENTENCES],
    }
    for name, commands in jobs.items():
        runs = [measure(GRIDWRIGHT, *command, "--json", "--seed", seed) for seed, command in enumerate(commands)]
        seconds = [run.seconds for run in runs]
        quick = sum(bool(run.output) and run.seconds < 3 for run in runs)
        times = f"median {median(seconds):.2f} s, mean {mean(seconds):.2f} s, most {max(seconds):.2f} s"
        print(f"{name}: {times}; {quick} of {len(runs)} made within 3 s", flush=True)


def requests(kind: str, rng: random.Random) -> Iterator[gw.Request]:
    topics = [topic.name for topic in gw.find_topics()]
    while True:
        shared = {"seed": rng.randrange(10**9), "difficulty": rng.choice(DIFFICULTIES)}
        themed = {
            "topic": rng.choice(topics),
            "audience": rng.choice(["adults", "children"]),
            "pick": rng.randint(6, 14),
        }
        sentence, secret, number = rng.choice(SENTENCES), rng.choice(SECRETS), str(rng.randrange(1111, 4444))
        start = " ".join(sentence.split()[: rng.randint(3, 60)])
        choices = {
            "sudoku": [
                gw.SudokuRequest(secret=number, zero="0" in number, regions=rng.choice(["boxes", "jigsaw"]), **shared),
                gw.SudokuRequest(size=rng.choice([4, 5, 6, 7, 8, 12]), seed=shared["seed"]),
            ],
            "fillin": [
                gw.FillInRequest(secret=secret, **themed, **shared),
                gw.FillInRequest([str(rng.randrange(10, 10 ** rng.randint(3, 5))) for _ in range(25)], **shared),
                gw.FillInRequest(size=rng.randint(5, 13), secret=secret, **shared),
                gw.FillInRequest(size=rng.randint(5, 13), numbers=True, secret=number, **shared),
            ],
            "scramble": [
                gw.ScrambleRequest(secret=secret, **themed, **shared, **extra)
                for extra in ({}, {}, {"show_clues": True}, {"word_bank": True})
            ],
            "cryptogram": [gw.CryptogramRequest(start, code=rng.choice(["letters", "numbers", "symbols"]), **shared)],
            "acrostic": [
                gw.AcrosticRequest(sentence, secret=secret_for(sentence, rng), **shared),
                gw.AcrosticRequest(sentence, audience=themed["audience"], **shared),
            ],
        }
        yield rng.choice(choices[kind])


def variety(kind: str) -> None:
    made = refused = 0
    for request in requests(kind, random.Random(1)):
        try:
            print(json.dumps(gw.to_document(gw.make(request))))
        except gw.GridwrightError as error:
            refused += 1
            print(error, file=sys.stderr)
        else:
            if (made := made + 1) == 500:
                break
    print(f"{made} made, {refused} refused", file=sys.stderr)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("part", choices=["speed", "variety"])
    parser.add_argument("kind", nargs="?", default="sudoku")
    arguments = parser.parse_args()
    {"speed": speed, "variety": variety}[arguments.part](arguments.kind)
