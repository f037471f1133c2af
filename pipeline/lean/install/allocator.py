"""A quick memory allocator for a Lean that has none.

Lean's own releases include one. conda-forge's build uses the C library's, and spends a fifth of
its time there.
"""

import contextlib
import sys
from pathlib import Path

from pipeline.errors import UnavailableError
from pipeline.lean.folders import cache_folder, is_installed
from pipeline.lean.install import conda
from pipeline.lean.install.toolchain import Toolchain


def _prefix() -> Path:
    return cache_folder() / "toolchains" / "jemalloc"


def _lacks_one(toolchain: Toolchain) -> bool:
    return sys.platform == "linux" and toolchain.is_from_conda


def install_allocator(toolchain: Toolchain) -> None:
    """Installs it if it would help and can be had. Lean works without it."""
    if _lacks_one(toolchain) and not is_installed(_prefix()):
        with contextlib.suppress(UnavailableError):
            conda.install("libjemalloc", _prefix(), "")


def preloading(toolchain: Toolchain) -> tuple[list[Path], dict[str, str]]:
    """What a process must be able to read, and the variables that it needs, to use it."""
    if not (_lacks_one(toolchain) and is_installed(_prefix())):
        return [], {}
    library = _prefix() / "lib/libjemalloc.so.2"
    return [library.parent], {"LD_PRELOAD": str(library)}
