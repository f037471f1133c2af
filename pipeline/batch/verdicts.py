"""Gives any obligation a verdict: by its proof if it has one, and otherwise by the engine."""

import time
from dataclasses import dataclass
from functools import cache
from importlib.metadata import version

from pipeline.lean.cache import Store
from pipeline.lean.check.checker import Checker
from pipeline.lean.check.frozen import check_in_either
from pipeline.lean.check.limits import obligation_fault
from pipeline.lean.check.lints import lints
from pipeline.lean.check.obligation import Obligation, Status, Verdict
from pipeline.lean.install.build import digest

ENGINE_SECONDS = 10.0
_ACCEPTED = (Status.PROVED, Status.REFUTED, Status.VACUOUS)


@dataclass(frozen=True)
class KnownVerdicts:
    """Verdicts that the kernel gave in the environment with this `fingerprint`."""

    store: Store | None
    fingerprint: str

    def _key(self, obligation: Obligation) -> str:
        return digest("settled", _release(), self.fingerprint, obligation.model_dump_json())

    def recall(self, obligation: Obligation) -> Verdict | None:
        began = time.monotonic()
        if self.store is None or obligation_fault(obligation):
            return None
        if (stored := self.store.get(self._key(obligation))) is None:
            return None
        verdict = Verdict.model_validate_json(stored)
        return verdict.model_copy(update={"seconds": time.monotonic() - began})

    def remember(self, obligation: Obligation, verdict: Verdict) -> None:
        if self.store and verdict.status in _ACCEPTED:
            self.store.put(self._key(obligation), verdict.model_dump_json())


@cache
def _release() -> str:
    return version("lean-prove")


def verdict_on(checker: Checker, obligation: Obligation, timeout: float | None = None) -> Verdict:
    if obligation.proof is not None:
        return check_in_either(checker, obligation, timeout)
    from pipeline.engine import attempt

    remembered = KnownVerdicts(checker.cache, checker.environment.fingerprint)
    if verdict := remembered.recall(obligation):
        return verdict
    verdict = attempt(checker, obligation, timeout or ENGINE_SECONDS)
    if verdict.status is not Status.ILL_FORMED:
        found = (lint.message for lint in lints(checker, obligation) if not lint.mild)
        warnings = (f"statement: warning: {message}" for message in found)
        verdict = verdict.model_copy(update={"messages": (*verdict.messages, *warnings)})
    remembered.remember(obligation, verdict)
    return verdict
