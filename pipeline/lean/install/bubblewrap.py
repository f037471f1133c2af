"""Installs the program that isolates Lean."""

import contextlib
import sys

from pipeline.errors import UnavailableError
from pipeline.lean.install import conda
from pipeline.lean.process.sandbox import find_bubblewrap, find_sandbox, own_prefix


def install_bubblewrap() -> None:
    """Installs bubblewrap if it is missing and can be had. Lean works without it."""
    if sys.platform == "linux" and find_bubblewrap() is None:
        with contextlib.suppress(UnavailableError):
            conda.install("bubblewrap", own_prefix(), "")
            find_sandbox.cache_clear()
