"""Peak memory over 100 and 1,000 clued copies of each kind, with at most 256 open files."""

import argparse
import resource
from pathlib import Path
from tempfile import TemporaryDirectory

from measure import GRIDWRIGHT, LISTS, measure

import gridwright as gw
from gridwright.kinds.registry import all_kinds

SAYING = "Good friends and warm soup can brighten the coldest winter night."
RARE = ["aardwolf", "zeugma", "quokka", "syzygy"]  # the bank lacks these, so a dictionary is asked


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    resource.setrlimit(resource.RLIMIT_NOFILE, (256, 256))
    with TemporaryDirectory() as folder:
        words = Path(folder, "words.txt")
        words.write_text("\n".join([*(entry.answer for entry in gw.read_list(LISTS[3])), *RARE]))
        arguments = {
            "square": ["--size", 5],
            "cube": ["--size", 4],
            "crossword": [words, "--effort", 0.02],
            "fill": ["--size", 7, "--level", 70, "--effort", 0],
            "codeword": ["--size", 9, "--difficulty", "easy"],
            "wordsearch": [words, "--show-clues"],
            "masyu": ["HI"],
            "fillin": [words, "--pick", 8],
            "scramble": [words, "--show-clues"],
            "cryptogram": [SAYING],
            "acrostic": [SAYING],
        }
        for name, _ in all_kinds():
            command = [GRIDWRIGHT, name, *arguments.get(name, []), "--seed", 1, "-o", Path(folder, "out.json")]
            runs = [measure(*command, "--copies", copies) for copies in (100, 1000)]
            said = (f"status {run.status}, {run.megabytes:.0f} MB in {run.seconds:.0f} s" for run in runs)
            print(f"{name:12}", "; ".join(said), flush=True)


if __name__ == "__main__":
    main()
