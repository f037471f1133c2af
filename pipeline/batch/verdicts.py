"""Gives any obligation a verdict: by its proof if it has one, and otherwise by the engine."""

import time
from dataclasses import dataclass

from pipeline.batch.doubts import doubts_on_claim, with_lints
from pipeline.batch.request import Request, obligations_of
from pipeline.lean.cache import Store
from pipeline.lean.check.checker import Checker
from pipeline.lean.check.frozen import check_in_either
from pipeline.lean.check.limits import obligation_fault
from pipeline.lean.check.obligation import Obligation, Status, Verdict
from pipeline.lean.install.build import digest
from pipeline.resources import release

ENGINE_SECONDS = 10.0
_ACCEPTED = (Status.PROVED, Status.REFUTED, Status.VACUOUS)


@dataclass(frozen=True)
class KnownVerdicts:
    """Verdicts that the kernel gave in the environment with this `fingerprint`."""

    store: Store | None
    fingerprint: str

    def _key(self, obligation: Obligation) -> str:
        return digest("verdict", release(), self.fingerprint, obligation.model_dump_json())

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


def verdict_on(checker: Checker, obligation: Obligation, timeout: float | None = None) -> Verdict:
    if not isinstance(obligation, Request):
        return _by_proof_or_engine(checker, obligation, timeout)
    readings = obligations_of(checker, obligation)
    if isinstance(readings, Verdict):
        return readings
    for reading in readings:
        verdict = _by_proof_or_engine(checker, reading, timeout)
        if verdict.status is Status.PROVED:
            break
    if obligation.claim is None or verdict.status is Status.ILL_FORMED:
        return verdict
    doubts = doubts_on_claim(checker, reading, verdict, obligation.claim, timeout)
    return verdict.model_copy(update={"doubts": doubts})


def _by_proof_or_engine(checker: Checker, obligation: Obligation, timeout: float | None) -> Verdict:
    if obligation.proof is not None:
        return check_in_either(checker, obligation, timeout)
    from pipeline.engine import attempt

    remembered = KnownVerdicts(checker.cache, checker.environment.fingerprint)
    if verdict := remembered.recall(obligation):
        return verdict
    verdict = attempt(checker, obligation, timeout or ENGINE_SECONDS)
    if verdict.status is not Status.ILL_FORMED:
        verdict = with_lints(checker, obligation, verdict)
    remembered.remember(obligation, verdict)
    return verdict
