"""The one loop that proves a step, the root or a lemma with a model.

Each reply and each check is journalled, so running it again repeats no call.
"""

import threading
from dataclasses import dataclass, replace
from functools import partial

from pipeline.formal.hints import with_hints
from pipeline.formal.journalled import JournalledLean
from pipeline.formal.proving.assembly import assembled, lemma_name, lemma_obligation
from pipeline.formal.proving.assignment import Assignment, Memory, Pursuit
from pipeline.formal.proving.lemmas import Fate, Lemmas, can_be_lemma, check_lemma, report
from pipeline.formal.proving.offers import ask_for_proof, proof_writer
from pipeline.formal.proving.submission import Submission, readings
from pipeline.formal.replies import ProofOffer
from pipeline.lean.check.holes import Skeleton, skeleton_of
from pipeline.lean.check.obligation import Obligation, Status, Verdict
from pipeline.models.asker import Asker, NoAnswer
from pipeline.models.backend import Pause
from pipeline.proof.evidence import LeanFailure
from pipeline.runs.settings import Role
from pipeline.threads import gather, spawn

MAX_HOLES = 32
_SEARCHES_IN_A_ROW = 2
_LEMMAS_SHARE = 2 / 3
"""Of the calls that are left. The rest is kept for another try at the proof above them."""
_REFUSALS = {
    Status.REJECTED: "has holes, or used something that is not permitted",
    Status.TIMEOUT: "reached the time or memory limit",
    Status.VACUOUS: "also proves `False`, so the statement's hypotheses contradict each other",
}


@dataclass(frozen=True)
class _Checked:
    """A proof, with what Lean said to it and what became of its holes."""

    submission: Submission
    verdict: Verdict
    remarks: tuple[str, ...] = ()
    open_goal: Obligation | None = None
    calls: int = 0

    @property
    def is_decisive(self) -> bool:
        return self.verdict.status in (Status.PROVED, Status.VACUOUS)


@dataclass(frozen=True)
class ProofLoop:
    asker: Asker
    lean: JournalledLean

    def pursue(self, assignment: Assignment) -> Pursuit:
        """Asks for proofs until one is accepted, or the rounds or the calls run out."""
        memory, calls, rounds, number, searches, ending = Memory(), 0, 0, 0, 0, ""
        memory.queries += assignment.queries
        tried = assignment.draft and self._check(assignment, assignment.draft)
        exhausted = False
        while True:
            if tried:
                if not tried.is_decisive:
                    asking = replace(assignment, queries=tuple(memory.queries))
                    tried = self._mend(asking, tried, assignment.calls - calls)
                    calls += tried.calls
                if tried.verdict.status is Status.PROVED:
                    return Pursuit(calls, proof=tried.submission)
                exhausted |= tried.verdict.status is Status.TIMEOUT or tried.verdict.interrupted
                memory.failure, memory.goal = self._failure(assignment, tried), tried.open_goal
            if (
                rounds == assignment.rounds
                or calls >= assignment.calls
                or (tried and tried.is_decisive)
            ):
                break
            width = min(self._width, assignment.calls - calls)
            offer, tried = self._best_of(assignment, memory, number, width)
            calls, number = calls + width, number + 1
            if isinstance(offer, NoAnswer):
                ending, exhausted = offer.reason, exhausted or offer.fault == "timeout"
                break
            if not (offer.proof or offer.disproof or offer.search):
                ending = f"The {proof_writer(self.asker)} gave up. {offer.lacks or offer.notes}"
                break
            if offer.disproof and not tried:
                denial = self._check_disproof(assignment, offer)
                if denial.verdict.status is Status.PROVED:
                    return Pursuit(calls, disproof=denial.submission)
                memory.failure = self._failure(assignment, denial)
            memory.notes += filter(None, [offer.notes])
            memory.queries += offer.search
            searches = 0 if offer.proof or offer.disproof else searches + 1
            rounds += not 0 < searches <= _SEARCHES_IN_A_ROW
        last = memory.failure or LeanFailure(reason="")
        update = {"reason": f"{last.reason} {ending}".strip(), "exhausted": exhausted}
        return Pursuit(calls, failure=last.model_copy(update=update))

    @property
    def _width(self) -> int:
        is_own = proof_writer(self.asker) is Role.PROVER
        return self.asker.ledger.settings.prover_samples if is_own else 1

    def _best_of(
        self, assignment: Assignment, memory: Memory, number: int, width: int
    ) -> tuple[ProofOffer | NoAnswer, _Checked | None]:
        """`width` replies side by side. The first proof that Lean accepts ends the others."""
        won = threading.Event()
        asker = replace(self.asker, race=won) if width > 1 else self.asker

        def sample(index: int) -> tuple[ProofOffer | NoAnswer, _Checked | None]:
            attempt = (number, index) if index else (number,)
            offer = ask_for_proof(asker, self.lean.checker, assignment, memory, attempt)
            if isinstance(offer, NoAnswer) or not offer.proof:
                return offer, None
            tried = self._check(assignment, Submission(offer.proof, "model", offer.helpers))
            if tried.is_decisive:
                won.set()
            return offer, tried

        def rank(result: tuple[ProofOffer | NoAnswer, _Checked | None]) -> tuple[bool, bool, int]:
            offer, tried = result
            if tried is None:
                return True, True, isinstance(offer, NoAnswer)
            return False, not tried.is_decisive, len(tried.verdict.messages)

        samples = [spawn(partial(sample, index)) for index in range(width)]
        finished = [each for each in samples if each.exception() is None]
        return min(gather(finished if won.is_set() else samples, mild=Pause), key=rank)

    def _check(self, assignment: Assignment, sent: Submission) -> _Checked:
        for reading in readings(self.lean, assignment.obligation, sent):
            tried = _Checked(reading, assignment.check(reading))
            if tried.is_decisive:
                break
        return tried

    def _check_disproof(self, assignment: Assignment, offer: ProofOffer) -> _Checked:
        denial = assignment.obligation.negated
        check = partial(check_lemma, self.lean, denial)
        sent = Submission(offer.disproof or "", "model", offer.helpers)
        return self._check(replace(assignment, obligation=denial, check=check), sent)

    def _mend(self, assignment: Assignment, tried: _Checked, calls: int) -> _Checked:
        """Turns what fails into holes, and fills them. Failing that, says what became of each."""
        ledger = self.asker.ledger
        skeleton = self._skeleton(assignment, tried)
        if skeleton is None:
            return tried
        if objections := _objections(assignment, skeleton):
            # Where the holes were cut by us, Lean's errors say it all.
            are_own = tried.verdict.status is Status.REJECTED
            return replace(tried, remarks=tuple(objections)) if are_own else tried
        lemmas = Lemmas(ledger, self.lean, assignment, skeleton)
        fates = lemmas.without_a_model()
        statuses, calls = [fate.status for fate in fates], calls - _cost(fates)
        may_go_deeper = len(assignment.origin.above) < ledger.settings.max_depth
        if "false" not in statuses and may_go_deeper and statuses.count("open") <= calls:
            allowed = max(int(calls * _LEMMAS_SHARE), statuses.count("open"))
            fates = lemmas.with_a_model(fates, self.pursue, allowed)
        if left := [fate for fate in fates if not fate.proof]:
            remarks = tuple(map(report, sorted(fates, key=lambda fate: fate.status)))
            goal = lemma_obligation(assignment.obligation, left[0].hole)
            return replace(tried, remarks=remarks, open_goal=goal, calls=_cost(fates))
        proofs = {lemma_name(fate.hole): fate.proof for fate in fates if fate.proof}
        helpers, proof = assembled(assignment.obligation, skeleton, proofs)
        whole = replace(tried.submission, helpers=helpers, proof=proof)
        return _Checked(whole, assignment.check(whole), calls=_cost(fates))

    def _skeleton(self, assignment: Assignment, tried: _Checked) -> Skeleton | None:
        settings, verdict = self.asker.ledger.settings, tried.verdict
        # A proof that hangs would only hang again.
        if not settings.holes or verdict.interrupted or verdict.seconds > settings.lean_seconds / 2:
            return None
        obligation = tried.submission.into(assignment.obligation)
        return skeleton_of(self.lean.checker, obligation, settings.lean_seconds, salvage=True)

    def _failure(self, assignment: Assignment, tried: _Checked) -> LeanFailure:
        verdict, messages = tried.verdict, tried.verdict.messages
        if self.asker.ledger.settings.lemma_search:
            goal = tried.open_goal or assignment.obligation
            messages = with_hints(self.lean.checker, messages, goal)
        refusal = _REFUSALS.get(verdict.status, "has errors")
        return LeanFailure(
            reason=f"The model's proof was refused: its last try {refusal}.",
            proof=tried.submission.proof,
            helpers=tried.submission.helpers,
            messages=(*tried.remarks, *messages),
            vacuous=verdict.status is Status.VACUOUS,
        )


def _cost(fates: list[Fate]) -> int:
    return sum(fate.calls for fate in fates)


def _objections(assignment: Assignment, skeleton: Skeleton) -> list[str]:
    """Why these holes can't be lemmas."""
    if len(skeleton.holes) > MAX_HOLES:
        return [f"The proof has {len(skeleton.holes)} holes. Leave at most {MAX_HOLES}."]
    found = []
    for hole in skeleton.holes:
        place = f"The `sorry` at line {hole.line}"
        if hole.circular or lemma_name(hole) in assignment.origin.above:
            found.append(f"{place} is the goal over again, or one above it, so nothing is gained.")
        elif not can_be_lemma(hole):
            found.append(f"{place} stands for a value, or needs one that is left out. Give it.")
    return found
