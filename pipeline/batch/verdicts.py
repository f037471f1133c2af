"""Gives any obligation a verdict: by its proof if it has one, and otherwise by the engine."""

import time
from dataclasses import dataclass

from pipeline.batch.doubts import doubts_on_claim, with_lints
from pipeline.batch.request import Request
from pipeline.batch.samples import as_obligation, check_file, check_sent, check_term, placed
from pipeline.lean.cache import Store
from pipeline.lean.check.checker import Checker
from pipeline.lean.check.limits import obligation_fault
from pipeline.lean.check.obligation import Obligation, Status, Verdict
from pipeline.lean.check.sent import Sent
from pipeline.lean.defaults import ENGINE_SLACK
from pipeline.lean.install.build import digest
from pipeline.resources import release

ENGINE_SECONDS = 10.0
_NO_PROOF = "there is no proof, and the engine was not asked for one"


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
        if self.store and verdict.status.has_proof:
            self.store.put(self._key(obligation), verdict.model_dump_json())


def verdict_on(checker: Checker, obligation: Obligation, timeout: float | None = None) -> Verdict:
    request = obligation if isinstance(obligation, Request) else Request(**dict(obligation))
    if request.timeout:
        timeout = min(request.timeout, timeout or checker.timeout)
    if request.file is not None:
        return check_file(checker, request, request.file, timeout)
    verdict = _judged(checker, request, timeout)
    if request.claim is None or verdict.status is Status.ILL_FORMED:
        return verdict
    stated = as_obligation(checker, request)
    if isinstance(stated, Verdict):
        return verdict
    plain, block = stated
    if request.sent is not None:
        proof = verdict.proof or ""
        plain = plain.with_proof(block.closed(proof), verdict.helpers)
    doubts = doubts_on_claim(checker, plain, verdict, request.claim, timeout)
    return verdict.model_copy(update={"doubts": doubts})


def _judged(checker: Checker, request: Request, timeout: float | None) -> Verdict:
    if request.sent is not None:
        return check_sent(checker, request, request.sent, timeout)
    if request.proof is not None:
        verdict = placed(check_term(checker, request.plain, timeout))
        # A `proof` is one term. A file or a reply in its place fails at once, as it does not parse.
        if verdict.status is Status.FAILED and not request.hypotheses:
            sent = Sent(request.proof)
            if sent.is_fenced or sent.starts_as_a_file:
                return check_sent(checker, request, request.proof, timeout)
        return verdict
    stated = as_obligation(checker, request)
    if request.theorem and (isinstance(stated, Verdict) or stated[0].proof is not None):
        # The theorem may come with its proof.
        own = check_sent(checker, request, request.theorem, timeout)
        if not isinstance(stated, Verdict) or own.status is Status.PROVED:
            return own
    if isinstance(stated, Verdict):
        return placed(stated)
    if not request.engine:
        return placed(Verdict(status=Status.FAILED, messages=(_NO_PROOF,)))
    return placed(_by_engine(checker, stated[0], timeout))


def _by_engine(checker: Checker, obligation: Obligation, timeout: float | None) -> Verdict:
    from pipeline.engine import attempt

    remembered = KnownVerdicts(checker.cache, checker.environment.fingerprint)
    if verdict := remembered.recall(obligation):
        return verdict
    backstop = timeout or ENGINE_SLACK * ENGINE_SECONDS
    verdict = attempt(checker, obligation, timeout or ENGINE_SECONDS, backstop=backstop)
    if verdict.status is not Status.ILL_FORMED:
        verdict = with_lints(checker, obligation, verdict)
    remembered.remember(obligation, verdict)
    return verdict
