"""Solve mathematics with language models, and let Lean's kernel decide what is verified."""

from typing import TYPE_CHECKING

from pipeline.lazy import on_first_use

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

# So that the command line starts quickly.
__getattr__ = on_first_use(
    __name__, __all__, "errors", "lean.check.obligation", "lean.audit.judgement", "api.session"
)
