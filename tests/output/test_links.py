import base64
import zlib

import pytest
from examples import REQUESTS

import gridwright
from gridwright.formats.document import to_json
from gridwright.formats.link import pack
from gridwright.operations.loading import from_link

PUZZLE = gridwright.make(REQUESTS["crossword"])
LINK = f"http://127.0.0.1:8000/play#{pack(to_json(PUZZLE))}"


@pytest.mark.parametrize("link", [LINK, f"{LINK}.", f"<{LINK}>", f"{LINK[:70]}\r\n {LINK[70:]}", LINK[:-1]])
def test_a_link_survives_mail(link):
    assert from_link(link) == [PUZZLE]


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        (LINK[:-9], "cut short"),
        (LINK[:90] + LINK[94:], "damaged"),
        (LINK.replace("#v1.", "#v2."), "newer"),
        ("http://127.0.0.1/play", "no puzzle"),
        ("v1." + base64.urlsafe_b64encode(zlib.compress(b" " * 10**7)).decode(), "limit of 2 MB"),
    ],
    ids=lambda value: value[:12],
)
def test_a_bad_link(link, cause):
    with pytest.raises(gridwright.InputError, match=cause):
        from_link(link)


def test_render_takes_a_link(cli):
    assert cli("render", LINK, "--json").documents == [gridwright.to_document(PUZZLE)]
