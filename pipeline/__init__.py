"""Solve mathematics with language models, and let Lean's kernel decide what is verified."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pipeline.api.session import AsyncSession, Session
    from pipeline.errors import InputError, UnavailableError
    from pipeline.lean.audit.judgement import AuditedTheorem, AuditReport
    from pipeline.lean.check.obligation import Obligation, Status, Verdict

__all__ = [
    "AsyncSession",
    "AuditReport",
    "AuditedTheorem",
    "InputError",
    "Obligation",
    "Session",
    "Status",
    "UnavailableError",
    "Verdict",
]

_HOMES = ("errors", "lean.check.obligation", "lean.audit.judgement", "api.session")


def __getattr__(name: str) -> object:
    # Imported on first use, so that the command line starts quickly.
    for home in _HOMES if name in __all__ else ():
        if hasattr(module := import_module(f"{__name__}.{home}"), name):
            return getattr(module, name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
