"""Bounds what Typst keeps. It holds all that its last ten runs worked out, at a megabyte or two for each sheet."""

import sys
from pathlib import Path

import typst

EMPTY = Path(__file__).with_name("templates") / "empty.typ"
RUNS_KEPT = 10
MOST_DATA = 40_000  # characters, which is about ten sheets: a preview that is edited still finds its last run


class Cache:
    def __init__(self) -> None:
        self._held = 0

    def make_room(self, characters: int) -> None:
        """For a run with so much data. Typst has no call to forget, but empty runs push the others out."""
        if self._held and self._held + characters > MOST_DATA and sys.platform != "emscripten":
            nothing = typst.Compiler(str(EMPTY), font_paths=typst.Fonts(False, False, []))
            for _ in range(RUNS_KEPT):
                nothing.compile(format="svg")
            self._held = 0
        self._held += characters


typst_cache = Cache()
