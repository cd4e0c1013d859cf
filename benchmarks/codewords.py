"""Makes 200 codewords of all grades, each in a process of its own, half of them with a secret.

The documents and the level-70 lexicon go into the folder that is given, for an outside judge.
"""

import argparse
from pathlib import Path
from statistics import mean

from measure import GRIDWRIGHT, measure

GRADES = ["easy", "medium", "hard", "expert"]
SECRETS = ["Well done", "Happy birthday", "Look under the piano", "Will you marry me?", "Quiz night"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    folder, runs = parser.parse_args().folder, []
    for seed in range(200):
        secret = ["--secret", SECRETS[seed % 5]] if seed >= 100 else []
        runs.append(
            measure(GRIDWRIGHT, "codeword", "--seed", seed, "--difficulty", GRADES[seed % 4], *secret, "--json")
        )
    (folder / "codewords.jsonl").write_text("".join(run.output for run in runs), "utf-8")
    (folder / "level-70.txt").write_text(measure(GRIDWRIGHT, "words", "*").output, "utf-8")
    seconds, bare = [run.seconds for run in runs], min(measure(GRIDWRIGHT, "--version").seconds for _ in range(5))
    print(f"{sum(run.status == 0 for run in runs)} of {len(runs)} are all that was asked for")
    print(f"mean {mean(seconds):.2f} s, most {max(seconds):.2f} s; {mean(seconds) / bare:.1f} times a bare start")


if __name__ == "__main__":
    main()
