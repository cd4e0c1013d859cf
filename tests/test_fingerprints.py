import runpy

from support import ROOT


def test_a_seed_gives_the_grids_that_it_always_gave():
    fingerprints = runpy.run_path(ROOT / "tools/fingerprint.py")["fingerprints"]
    assert [*fingerprints()] == (ROOT / "tests/fingerprints.txt").read_text().splitlines()
