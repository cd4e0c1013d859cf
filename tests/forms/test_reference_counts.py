"""Published counts. The slow ones are in benchmarks/squares.py."""

import pytest
from support import reference_list

from gridwright import CubeRequest, SquareRequest, count, find

FIRST_ROWS = ["on", "the", "dean", "heart", "there", "bishop", "circle", "prepare"]


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("small", [2, 57, 48, 120, 14, 0, 3, 2]),
        ("huge", [7, 175, 885, 2_622, 945, 419, 125, 11]),
        ("insane", [18, 451, 5_182, 18_623, 6_977, 5_026, 2_706, 254]),
    ],
)
def test_first_rows(name, expected):
    assert [count(SquareRequest(word, words=reference_list(name))) for word in FIRST_ROWS] == expected


@pytest.mark.parametrize(
    ("name", "options", "expected"),
    [
        ("sgb", {"size": 5}, 541_968),
        ("sgb", {"size": 5, "distinct": True}, 541_688),
        ("small", {"size": 5}, 159_512),
        ("small", {"size": 6}, 7_328),
        ("small", {"size": 7}, 32),
        ("small", {"size": 8}, 0),
        ("small", {"size": 5, "double": True, "distinct": True}, 81_498),
        ("small", {"size": "4x5"}, 550_527),
    ],
)
def test_whole_sizes(name, options, expected):
    assert count(SquareRequest(words=reference_list(name), **options)) == expected


def test_knuths_cubes():
    assert count(CubeRequest(size=5, distinct=True, words=reference_list("sgb"))) == 75_130


def test_john_walkers_answers_to_babbage():
    found = {" ".join(square.rows[1:]).lower() for square in find(SquareRequest("bishop", level=95), ranked=False)}
    assert found >= {
        "impala spares harlot oleose pastel",
        "impede spaces heckle odelet peseta",
        "impose sports hornet osteal pestle",
        "inhale shares harlot oleose pester",
        "ignore snobol hobbit oroide pelted",
    }
