"""What each difficulty means."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from gridwright.core.errors import InputError, named
from gridwright.core.text import quoted

STEPS = ((0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1))  # as the kernel numbers them
_COMPASS = ("e", "se", "s", "sw", "w", "nw", "n", "ne")
_NAMES = {
    **{point: point for point in _COMPASS},
    **dict(zip(("right", "downright", "down", "downleft", "left", "upleft", "up", "upright"), _COMPASS, strict=True)),
    "across": "e",
    "horizontal": "e w",
    "vertical": "s n",
    "diagonal": "se ne",
    "forward": "e se s ne",
    "backward": "w nw n sw",
    "all": " ".join(_COMPASS),
}


@dataclass(frozen=True)
class Level:
    """`overlap` is what a shared letter is worth to the kernel, and `density` the share of cells in words."""

    directions: str
    overlap: int
    density: float
    filler: Literal["even", "weighted", "decoys"]


LEVELS = {
    "easy": Level("e,s", -200, 0.5, "even"),
    "medium": Level("forward", 10, 0.55, "weighted"),
    "hard": Level("all", 60, 0.6, "weighted"),
    "expert": Level("all", 200, 0.6, "decoys"),
}


def read_directions(given: str | Sequence[str]) -> list[int]:
    text = given if isinstance(given, str) else ",".join(given)
    names = re.sub("[-_]", "", text.lower()).replace(",", " ").split()
    for name in names or [text]:
        if name not in _NAMES:
            raise InputError(
                f"{named('directions')} does not know {quoted(name)}. It takes compass points (e,se,s), "
                "right, down, left, up, down-right and so on, diagonal, forward, backward or all.",
                option="directions",
            )
    return sorted({_COMPASS.index(point) for name in names for point in _NAMES[name].split()})
