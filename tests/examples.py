"""A typical request of each kind."""

from gridwright import (
    CodewordRequest,
    CrosswordRequest,
    CubeRequest,
    Entry,
    FillRequest,
    MasyuRequest,
    SquareRequest,
    WordokuRequest,
    WordSearchRequest,
)

ANIMALS = ["tiger", "zebra", "rabbit", "giraffe", "monkey", "otter", "panda", "dolphin", "eagle", "snake"]
REQUESTS = {
    "square": SquareRequest("heart", seed=1),
    "cube": CubeRequest("dean", seed=1),
    "wordsearch": WordSearchRequest(ANIMALS, secret="Well done!", seed=1),
    "fill": FillRequest(size=5, secret="Yes", seed=1),
    "codeword": CodewordRequest(size=11, secret="Yes", seed=1),
    "masyu": MasyuRequest("Hi!", seed=1),
    "wordoku": WordokuRequest("ensemble", seed=1),
    "crossword": CrosswordRequest(
        [Entry(word, f"Clue {len(word)}") for word in ANIMALS], secret="brain", effort=0.1, seed=1
    ),
}
