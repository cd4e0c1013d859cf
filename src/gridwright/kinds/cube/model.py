"""What is asked for, and what is made."""

from dataclasses import dataclass, field

from gridwright.core.grid import Grid
from gridwright.core.puzzle import Puzzle
from gridwright.forms.request import FormRequest


@dataclass(frozen=True, kw_only=True)
class CubeRequest(FormRequest["Cube"]):
    """Word cubes that read the same along all three axes. A `pattern` lists rows, layer after layer."""

    kind = "cube"
    size: int | str | None = None


@dataclass(frozen=True, kw_only=True)
class Cube(Puzzle):
    kind = "cube"
    layers: tuple[Grid, ...]
    clues: dict[str, str] = field(default_factory=dict, hash=False)

    @property
    def words(self) -> list[str]:
        """Each line once: row j of layer i is also row i of layer j."""
        return ["".join(row) for index, layer in enumerate(self.layers) for row in layer[index:]]
