"""Compiles every `kernel_*.py`; the rest of the build is in pyproject.toml."""

import os
import platform
import shutil
import sys
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup

PACKAGE = Path("src/gridwright")
ENGINES = PACKAGE / "engines"
IS_X86_64 = platform.machine() == "x86_64" and "arm64" not in os.environ.get("ARCHFLAGS", "")
# Fused multiply-adds round differently, and a seed must give the same puzzle everywhere.
FLAGS = ["/O2"] if sys.platform == "win32" else ["-O3", "-g0", "-ffp-contract=off"]
if "-O0" in os.environ.get("CFLAGS", "").split():  # a quick build, to try the packaging
    FLAGS.append("-O0")
if IS_X86_64:
    FLAGS += ["-mpopcnt", "-mssse3"]
IS_CHECKED = bool(os.environ.get("GRIDWRIGHT_CHECKED"))  # as `make sanitize` builds it
SANITIZERS = ["-fsanitize=address", "-fno-omit-frame-pointer", "-O1", "-g"] if IS_CHECKED else []


def kernel(source: Path, *flags: str, root: Path = PACKAGE.parent) -> Extension:
    return Extension(
        ".".join(source.relative_to(root).with_suffix("").parts),
        [source.as_posix()],
        include_dirs=[ENGINES.as_posix()],
        depends=[header.as_posix() for header in ENGINES.glob("*.h")],
        extra_compile_args=[*FLAGS, *flags, *SANITIZERS],
        extra_link_args=SANITIZERS,
    )


def avx2_twin(source: Path) -> Extension:
    """The same kernel under another name, which the package loads only where the processor can run it."""
    root = Path("build/twins")
    twin = root / source.relative_to(PACKAGE.parent).with_stem(f"{source.stem}_avx2")
    twin.parent.mkdir(parents=True, exist_ok=True)
    shutil.copy2(source, twin)
    return kernel(twin, "-mavx2", "-mbmi", "-mbmi2", root=root)


extensions = [kernel(source) for source in sorted(PACKAGE.rglob("kernel_*.py"))]
if IS_X86_64:
    extensions.append(avx2_twin(ENGINES / "squares/kernel_search.py"))
directives = {
    "language_level": 3,
    "boundscheck": IS_CHECKED,
    "wraparound": False,
    "initializedcheck": IS_CHECKED,
    "cdivision": True,
    "auto_pickle": False,
    "infer_types": True,
}
setup(
    ext_modules=cythonize(extensions, build_dir="build", include_path=["src"], compiler_directives=directives),
    options={"build_ext": {"parallel": os.cpu_count()}},
)
