"""Prints a digest of what each of some seeded requests makes. Every build of one version must print the same."""

import hashlib
from pathlib import Path

import gridwright as gw

WORDS = gw.read_list(Path(__file__).parent.parent / "benchmarks/lists/07-space.txt").entries
REQUESTS = {
    "square": gw.SquareRequest(size=6, level=50, define=False, seed=1),
    "double square": gw.SquareRequest("heart", double=True, define=False, seed=1),
    "cube": gw.CubeRequest("dean", define=False, seed=1),
    "wordoku": gw.WordokuRequest("wonderful", difficulty="expert", seed=1),
    "jigsaw": gw.WordokuRequest("happiness", regions="jigsaw", seed=1),
    "large wordoku": gw.WordokuRequest("happy birthday", size=25, difficulty="easy", seed=1),
    "crossword": gw.CrosswordRequest(WORDS, secret="moon", effort=0.2, define=False, seed=1),
    "genetic": gw.CrosswordRequest(WORDS[:10], method="genetic", population=200, define=False, seed=1),
    "fill": gw.FillRequest(size=11, define=False, seed=1),
    "word search": gw.WordSearchRequest(WORDS, secret="to the stars", shape="circle", seed=1),
    "masyu": gw.MasyuRequest("AB", difficulty="hard", seed=1),
}

if __name__ == "__main__":
    for name, request in REQUESTS.items():
        print(hashlib.sha256(gw.render(gw.make_many(request, 2), "json")).hexdigest()[:16], name, flush=True)
    print(gw.count(gw.SquareRequest(size=6, level=50)), "6-squares at level 50")
