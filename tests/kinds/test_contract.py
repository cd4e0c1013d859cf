"""What every kind promises."""

import gc
import json
import sys
from dataclasses import replace

import jsonschema
import psutil
import pytest
from examples import REQUESTS
from support import pdf_text

import gridwright
from gridwright import InputError, Run, Style
from gridwright.kinds.registry import kind_named, kind_names


@pytest.fixture(params=kind_names(), scope="module")
def request_(request):
    return REQUESTS[request.param]


@pytest.fixture(scope="module")
def puzzle(request_):
    return gridwright.make(request_)


def test_it_is_sound(puzzle, request_):
    assert type(puzzle) is kind_named(request_.kind).puzzle
    assert gridwright.check(puzzle) == []


def test_a_seed_gives_the_same_copies_on_any_number_of_threads(request_):
    one, many = (list(gridwright.make_many(request_, 5, run=Run(jobs=jobs))) for jobs in (1, 3))
    assert one == many
    assert len({gridwright.render(puzzle, "txt", Style(solution=True)) for puzzle in one}) == 5


def test_the_recorded_seed_makes_it_again(request_):
    first = gridwright.make(replace(request_, seed=None))
    assert gridwright.make(replace(request_, seed=first.made_with.seed)) == first


def test_its_document_fits_the_schema_and_opens_whole(puzzle, tmp_path):
    gridwright.save(puzzle, tmp_path / "p.json")
    jsonschema.validate(json.loads((tmp_path / "p.json").read_text("utf-8")), gridwright.schema())
    assert gridwright.load(tmp_path / "p.json") == [puzzle]


def damaged_versions(value):
    """The value with one part, near the start of each list, removed or replaced."""
    yield from (None, -1, 99, "", "#", [], [[]])
    if isinstance(value, dict):
        for key, item in value.items():
            yield {other: kept for other, kept in value.items() if other != key}
            yield from (value | {key: broken} for broken in damaged_versions(item))
    elif isinstance(value, list) and value:
        yield value[1:]
        yield from ([broken, *value[1:]] for broken in damaged_versions(value[0]))


def test_a_damaged_document_is_refused_or_still_draws(puzzle):
    refused = 0
    for document in filter(lambda item: isinstance(item, dict), damaged_versions(gridwright.to_document(puzzle))):
        try:
            opened = gridwright.from_document(document)
        except InputError:
            refused += 1
        else:
            assert gridwright.render(opened, "txt", Style(solution=True))
    assert refused > 50


def test_it_prints_with_a_key_and_its_title_stays_text(puzzle):
    title = '#pagebreak() *bold* $x$ <b> "q" \\'
    pages = pdf_text(gridwright.render(replace(puzzle, title=title), "pdf"))
    assert len(pages) == 2
    assert all(title in page for page in pages)
    assert "SOLUTION" in pages[1].replace(" ", "")


def test_it_draws_as_pictures(puzzle):
    assert gridwright.render(puzzle, "png").startswith(b"\x89PNG")
    assert gridwright.render(puzzle, "svg") != gridwright.render(puzzle, "svg", Style(solution=True))


@pytest.mark.skipif(sys.platform == "win32", reason="it has no file descriptors to count")
@pytest.mark.parametrize("name", REQUESTS)
def test_a_long_run_holds_no_more_files_or_objects(name):
    def held(seeds):
        for seed in seeds:
            gridwright.make(replace(REQUESTS[name], seed=seed))
        gc.collect()
        return psutil.Process().num_fds(), len(gc.get_objects())

    files, objects = held(range(3))
    later = held(range(3, 9))
    assert later[0] <= files
    assert later[1] < objects + 3_000
