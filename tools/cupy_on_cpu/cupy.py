"""As much of CuPy as Gridwright uses, on the CPU, so that the GPU's own source runs where there is no card.

    PYTHONPATH=tools/cupy_on_cpu gridwright square --size 6 --count --gpu

It is as strict as a card: the host reaches an array only through `get`, new memory holds rubbish, and threads run
out of order. CPU_CARD_BYTES sets its free memory, and so the size of a batch.
"""

import ctypes
import os
import re
import subprocess
import tempfile
from pathlib import Path
from types import SimpleNamespace

import numpy as np

uint32 = np.uint32
CUDA_NAMES = """
#define __global__
#define __device__
#define __popcll __builtin_popcountll
static _Thread_local struct { unsigned x; } blockIdx, blockDim, threadIdx;
"""
LAUNCHER = """
void launch_{name}(unsigned blocks, unsigned threads, {parameters}) {{
    blockDim.x = threads;
    for (blockIdx.x = blocks; blockIdx.x--;)
        for (threadIdx.x = 0; threadIdx.x < threads; threadIdx.x++) {name}({arguments});
}}
"""


class Array:
    def __init__(self, values: np.ndarray) -> None:
        self._values, self.shape = values, values.shape

    def __getitem__(self, index: object) -> "Array":
        return Array(self._values[index])

    def __setitem__(self, index: object, other: "Array") -> None:
        self._values[index] = other._values

    def __int__(self) -> int:
        return int(self._values)

    def get(self) -> np.ndarray:
        return self._values.copy()


class RawModule:
    def __init__(self, *, code: str) -> None:
        source = CUDA_NAMES + code.removeprefix('extern "C" {').removesuffix("}")
        self._parameters = dict(re.findall(r"__global__ void (\w+)\((.*?)\)", code, re.DOTALL))
        for name, parameters in self._parameters.items():
            arguments = ", ".join(re.findall(r"(\w+)(?:,|$)", parameters))
            source += LAUNCHER.format(name=name, parameters=parameters, arguments=arguments)
        with tempfile.TemporaryDirectory() as folder:
            library = Path(folder) / "kernels.so"
            command = ["cc", "-std=c11", "-O2", "-Wall", "-Werror", "-shared", "-fPIC", "-xc", "-", "-o", library]
            subprocess.run(command, input=source, text=True, check=True)
            self._library = ctypes.CDLL(str(library))

    def get_function(self, name: str) -> object:
        def launch(grid: tuple[int], block: tuple[int], arguments: tuple) -> None:
            assert grid[0] > 0
            typed = map(_argument, self._parameters[name].split(","), arguments)
            assert len(arguments) == self._parameters[name].count(",") + 1
            self._library[f"launch_{name}"](*grid, *block, *typed)

        return launch


def _argument(parameter: str, value: Array | np.uint32) -> object:
    if "*" not in parameter:
        assert isinstance(value, np.uint32), parameter
        return ctypes.c_uint32(value)
    assert value._values.flags.c_contiguous, parameter
    return value._values.ctypes


def asarray(values: np.ndarray) -> Array:
    return Array(values.copy())


def empty(shape: object, dtype: type) -> Array:
    return Array(np.full(shape, 0xDEADBEEF, dtype))


def zeros(shape: object, dtype: type) -> Array:
    return Array(np.zeros(shape, dtype))


def cumsum(values: Array, *, out: Array) -> None:
    np.cumsum(values._values, out=out._values)


def get_default_memory_pool() -> object:
    return SimpleNamespace(free_all_blocks=lambda: None)


cuda = SimpleNamespace(
    compiler=SimpleNamespace(CompileException=subprocess.CalledProcessError),
    runtime=SimpleNamespace(memGetInfo=lambda: (int(os.environ.get("CPU_CARD_BYTES", 10**8)),) * 2),
)
