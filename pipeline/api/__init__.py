"""prove as programs call it: solving, and checking obligations, batches and files."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pipeline.api.acts import approve, define, edit, hint, retry, rewrite
    from pipeline.api.solving import Run, resume, solve, verify

__all__ = [
    "Run",
    "approve",
    "define",
    "edit",
    "hint",
    "resume",
    "retry",
    "rewrite",
    "solve",
    "verify",
]


def __getattr__(name: str) -> object:
    # Imported on first use, so that checking a proof does not load the whole search.
    for home in ("solving", "acts") if name in __all__ else ():
        if hasattr(module := import_module(f"{__name__}.{home}"), name):
            return getattr(module, name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
