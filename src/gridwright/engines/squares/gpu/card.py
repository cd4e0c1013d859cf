"""An NVIDIA card with the kernels compiled for it."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any

from gridwright.core.errors import InputError, MachineError, named

Array = Any  # on the card
BLOCK = 256  # threads


class Card:
    def __init__(self, cupy: Any) -> None:
        self.cupy = cupy
        source = Path(__file__).with_name("batches.c").read_text("utf-8")
        module = cupy.RawModule(code=f'extern "C" {{\n{source}\n}}')
        self._kernels = {name: module.get_function(name) for name in ("choose", "tally", "extend")}

    def launch(self, kernel: str, size: int, *arguments: Array | int) -> None:
        """With a thread for each of `size` grids."""
        typed = [self.cupy.uint32(one) if isinstance(one, int) else one for one in (size, *arguments)]
        self._kernels[kernel](((size + BLOCK - 1) // BLOCK,), (BLOCK,), tuple(typed))

    @property
    def free_bytes(self) -> int:
        """With what earlier searches of ours have given back."""
        self.cupy.get_default_memory_pool().free_all_blocks()
        return int(self.cupy.cuda.runtime.memGetInfo()[0])


@cache
def open_card() -> Card:
    """The first that CUDA_VISIBLE_DEVICES shows."""
    try:
        import cupy
    except ModuleNotFoundError as error:
        advice = "Run: pip install 'cupy-cuda12x[ctk]' (for CUDA 13, cupy-cuda13x)"
        raise InputError(f"{named('gpu')} needs the gpu extra, which is CuPy. {advice}", option="gpu") from error
    except ImportError as error:
        raise MachineError(f"CuPy is installed, but cannot load CUDA: {_cause(error)}", option="gpu") from error
    with failing_as(f"{named('gpu')} needs an NVIDIA card and its driver, and CUDA finds none"):
        cupy.cuda.runtime.memGetInfo()
    with failing_as("CuPy cannot compile for the card", cupy.cuda.compiler.CompileException):
        return Card(cupy)


@contextmanager
def failing_as(what: str, *others: type[Exception]) -> Iterator[None]:
    """CuPy's errors have no base class of their own."""
    failures: tuple[type[Exception], ...] = (RuntimeError, OSError, MemoryError, *others)
    try:
        yield
    except failures as error:
        raise MachineError(f"{what}: {_cause(error)}", option="gpu") from error


def _cause(error: BaseException) -> str:
    return " ".join(str(error).split())[:300]
