"""Where the prompts and the Lean sources are, in a wheel or in a checkout, and of which release."""

import functools
from pathlib import Path

_PACKAGE = Path(__file__).parent

DATA = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent
"""The folder that holds prompts/, lean_project/, lakefile.lean and lean-toolchain."""


@functools.cache
def release() -> str:
    from importlib.metadata import version

    return version("lean-prove")
