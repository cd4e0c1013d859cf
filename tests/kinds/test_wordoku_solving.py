import re
from pathlib import Path

import pytest
from support import shared

from gridwright import WordokuRequest, make, parse_puzzles, solve

PUZZLE = make(WordokuRequest(letters="123456789", difficulty="hard", seed=3))
ROWS = ["".join(letter or "." for letter in row) for row in PUZZLE.puzzle]
WALLED = [" | ".join(" ".join(row[i : i + 3]) for i in (0, 3, 6)) for row in ROWS]
RULE = "------+-------+------"


@pytest.mark.parametrize(
    "text",
    [
        "".join(ROWS),
        "".join(ROWS).replace(".", "0"),
        f"# mine\nab12cd34ef56 {''.join(ROWS)}  4.2\n",
        "\n".join(ROWS).replace(".", "-"),
        "My puzzle\n\n" + "\n".join(ROWS),
        "Grid 01\n" + "\n".join(ROWS).replace(".", "0"),
        "\n".join([*WALLED[:3], RULE, *WALLED[3:6], RULE, *WALLED[6:]]),
        "\n".join(map(",".join, ROWS)).replace(".", ""),
        "\n".join(map("\t".join, ROWS)).replace(".", ""),
    ],
)
def test_ways_of_typing_a_grid(text):
    assert [solve(puzzle).solution for puzzle in parse_puzzles(text)] == [PUZZLE.solution]


def test_a_large_grid_of_numbers_or_letters():
    large = make(WordokuRequest("x", size=16, seed=1))
    numbers = {letter: str(number) for number, letter in enumerate(large.alphabet, 1)} | {"": "0"}
    for text in (
        "\n".join(" ".join(numbers[letter] for letter in row) for row in large.puzzle),
        "\n".join("".join(letter.lower() or "." for letter in row) for row in large.puzzle),
    ):
        assert [solve(puzzle).rating for puzzle in parse_puzzles(text)] == [large.rating]


def test_none_one_or_many(cli):
    outcome = cli("solve", "-", "--json", stdin=f"11{'.' * 79}\n{''.join(ROWS)}\n{'.' * 81}".encode())
    assert [(line["solutions"], line["difficulty"]) for line in outcome.documents] == [
        (0, None),
        (1, "hard"),
        (2, None),
    ]
    assert outcome.status == 0


def test_a_document_is_solved_from_its_givens(cli):
    made = cli("wordoku", "happiness", "--json", "-o", "p.json").documents[0]
    assert cli("solve", "p.json", "--json").documents[0]["solution"] == made["solution"]


@pytest.mark.parametrize("difficulty", ["medium", "hard", "expert"])
@pytest.mark.parametrize("seed", range(8))
def test_every_conclusion_of_an_explanation_is_true(difficulty, seed):
    puzzle = make(WordokuRequest(size=9, difficulty=difficulty, seed=seed))
    steps = solve(puzzle, explain=True).steps
    placed = re.findall(r"^r(\d)c(\d) is (\w):", "\n".join(steps), re.MULTILINE)
    denied = [claim for step in steps for claim in re.findall(r"r(\d)c(\d) is not (\w)", step.partition(" So ")[2])]
    assert len(placed) == sum(row.count("") for row in puzzle.puzzle)
    assert all(puzzle.solution[int(r) - 1][int(c) - 1] == letter for r, c, letter in placed)
    assert denied
    assert all(puzzle.solution[int(r) - 1][int(c) - 1] != letter for r, c, letter in denied)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no puzzle"),
        ("\n".join([*ROWS[:4], ROWS[4][1:], *ROWS[5:]]), "line 5 has 8 cells"),
        ("\n".join(ROWS[:8]), "only 8 rows"),
        ("".join(ROWS)[1:], "80 cells"),
        ("AB..\nCD..\nE...\n....", "4 different letters"),
    ],
)
def test_bad_grids(cli, text, cause):
    Path("grid.txt").write_text(text)
    outcome = cli("solve", "grid.txt")
    assert outcome.status == 2
    assert outcome.err.startswith("grid.txt")
    assert cause in outcome.err


@pytest.mark.parametrize("name", ["rated-400.txt", "hard-200.txt"])
def test_published_puzzles_have_one_solution(name):
    assert {solve(puzzle).solutions for puzzle in parse_puzzles(shared(f"data/sudoku/{name}").read_text())} == {1}


@pytest.mark.parametrize(
    "options",
    [
        ["happy", "--regions", "jigsaw"],
        ["be my valentine"],
        ["gardens"],
        ["שלום"],
        ["สวัสดี"],
        ["किताबें"],
        ["love", "--note", "I O U A"],
        ["2024", "--size", "6x6"],
    ],
)
def test_our_own_text_is_solved(cli, options):
    made = cli("wordoku", *options, "--copies", 2, "--json", "--solution", "-o", "p.txt").documents
    solved = cli("solve", "p.txt", "--json").documents
    assert [(one["solution"], one["rating"]) for one in solved] == [(one["solution"], one["rating"]) for one in made]


def test_a_drawn_grid_with_a_cell_missing_is_refused(cli):
    text = cli("wordoku", "--secret", "planet").out.replace("│   │", "│", 1)
    outcome = cli("solve", "-", stdin=text.encode())
    assert (outcome.status, "not 6 by 6" in outcome.err) == (2, True)
