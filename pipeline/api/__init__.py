"""prove as programs call it: solving, and checking obligations, batches and files."""

from typing import TYPE_CHECKING

from pipeline.lazy import on_first_use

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


# So that checking a proof does not load the whole search.
__getattr__ = on_first_use(__name__, __all__, "solving", "acts")
