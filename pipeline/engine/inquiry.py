"""The order in which one statement is refuted, proved and tested for vacuity."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import Any

from pipeline.engine.search.counterexamples import assignments, describe, refutations
from pipeline.engine.search.goals import Fact, Goal
from pipeline.engine.search.introductions import introduce
from pipeline.engine.search.quantified import definition
from pipeline.engine.search.scheduler import Search
from pipeline.engine.search.scripts import Script, clear, exact, intro, script
from pipeline.engine.search.trials import LOG, Lean, Trials, gist
from pipeline.engine.techniques.order import TECHNIQUES
from pipeline.engine.techniques.portfolio import last_resorts
from pipeline.engine.terms.printing import show
from pipeline.engine.terms.reading import read_definitions, read_term
from pipeline.engine.terms.tree import FALSE, NUMBERS, Term, joined, replace
from pipeline.engine.work import METER, UnknownError
from pipeline.lean.check.obligation import Obligation, Status, Verdict
from pipeline.lean.header import importing

_GLANCE, _THOROUGH = 1500, 400_000
_ROUTINE = (
    "portfolio",
    "structure",
    "discharging",
    "definitions",
    "substitution",
    "unfolding",
    "generalizing",
    "splitting",
)
_FROM_PARENTS = ("grind", "solve_by_elim", "constructor <;> solve_by_elim")

_LAST_CHECK_SECONDS = 2.0
"""A proof that was found just in time may take this long after the backstop to be checked."""
_REFUSED_WORK = 0.3


class Aim(Enum):
    VERDICT = auto()
    VACUITY = auto()
    INSTANCE = auto()


@dataclass(frozen=True)
class Question:
    aim: Aim
    claim: Obligation
    exported: Any
    """What Lean's `export` made of the claim."""
    imports: tuple[str, ...]
    in_project: bool
    work: float


@dataclass(frozen=True)
class _Inquiry:
    """The search for a verdict on one statement. `parents` are the earlier steps of its plan."""

    search: Search
    obligation: Obligation
    statement: Term
    parents: tuple[Fact, ...]

    def _checked(self, claim: Obligation, proof: Script) -> Verdict:
        seconds = max(METER.clock_left + _LAST_CHECK_SECONDS, 0.1)
        obligation = claim.with_proof(proof.term, "\n\n".join(proof.helpers))
        return self.search.trials.lean.check(obligation, seconds)

    def judged(self, proof: Script | None, negated: bool = False) -> Verdict | None:
        """The checker's verdict on `proof`, with the obligation as it was given, if it accepts."""
        if proof is None or METER.clock_left < -_LAST_CHECK_SECONDS:
            return None
        verdict = self._checked(self.obligation.negated if negated else self.obligation, proof)
        if verdict.status is not Status.PROVED:
            METER.burn(_REFUSED_WORK)
            LOG.info("the whole was refused: %s", gist(" ".join(verdict.messages[:1])))
            LOG.debug("%s\n\n%s", verdict.helpers, verdict.proof)
            return None
        names = proof.techniques
        technique = next((name for name in names if name not in _ROUTINE), "portfolio")
        return verdict.model_copy(update={"technique": technique})

    def directly(self, search: Search, *tactics: str, parents: bool = False) -> Verdict | None:
        """One tactic on the statement as it was written, which needs nothing of it to be read."""
        given = zip(self.parents, self.obligation.hypotheses, strict=True) if parents else ()
        binders = "".join(f"({fact.proof} : {step.statement}\n) " for fact, step in given)
        for proof in map(script, tactics):
            if search.within(0.5).accepts(f"{binders}: ({self.obligation.statement}\n)", proof):
                return self.judged(proof if parents else self._forgetting + proof)
            if search.left <= 0:
                break
        return None

    def cited(self, search: Search) -> Verdict | None:
        """The statement may be a known lemma, with routine side conditions."""
        if search.left <= 0:
            return None
        names = search.trials.lemmas_for(self.obligation.statement)
        tactics = (f"intros; apply {name} <;> first | assumption | grind" for name in names)
        verdict = self.directly(search, *tactics)
        return verdict and verdict.model_copy(update={"technique": "lemma search"})

    @property
    def _forgetting(self) -> Script:
        return clear(self.parents)

    def proved(self, search: Search) -> Verdict | None:
        """A proof that needs no parent is preferred, since it can't rest on one that fails."""
        # This comes first, or a long computation that a parent has made could use up the clock.
        quick = search.within(0.2, 1)
        at_once = self.directly(quick, *_FROM_PARENTS, parents=True) if self.parents else None
        alone = search.within(0.35 if self.parents else 0.92)
        proof = alone.prove(Goal((), (), self.statement))
        verdict = self.judged(proof and self._forgetting + proof)
        resorts = last_resorts(search, self.statement)
        verdict = verdict or self.directly(search.within(0.3 if self.parents else 0.7, 3), *resorts)
        verdict = verdict or self.cited(search.within(0.3, 1)) or at_once
        if verdict or not self.parents:
            return verdict
        return self.judged(search.prove(Goal((), self.parents, self.statement)))

    def refuted(self, search: Search, effort: int) -> Verdict | None:
        for proof, witness in refutations(search, self.statement, effort):
            if verdict := self.judged(proof, negated=True):
                update = {"status": Status.REFUTED, "technique": "counterexample"}
                return verdict.model_copy(update={**update, "witness": witness})
        return None

    def disproved(self, search: Search) -> Verdict | None:
        """For a false statement that has no counterexample to show, such as one that starts `∃`."""
        verdict = self.judged(search.prove(Goal((), (), ~self.statement)), negated=True)
        return verdict and verdict.model_copy(update={"status": Status.REFUTED})

    def assumptions(self) -> tuple[list[str], Goal]:
        """That the statement's own hypotheses contradict each other, as a goal."""
        names, goal = introduce(Goal((), (), self.statement), negation=False)
        if goal.target == FALSE and goal.facts:
            goal = goal.without(goal.facts[-1])
        return names, goal.aiming(FALSE)

    def vacuous(self, search: Search) -> Verdict | None:
        names, goal = self.assumptions()
        if not goal.facts or next(assignments(search, goal.variables, goal.claims, _GLANCE), None):
            return None
        # The lemma has the hypotheses alone, so the kernel's verdict on it is one of vacuity.
        if not (found := search.lemma(goal)):
            return None
        lines = self._forgetting + intro(names) + exact(f"({found.at()}).elim")
        verdict = self.judged(found.support + lines)
        return verdict and verdict.model_copy(update={"status": Status.VACUOUS})

    def decided(self) -> Verdict | None:
        search = self.search
        if verdict := self.refuted(search.within(0.4), _GLANCE):
            return verdict
        # Hypotheses on numbers alone that a quick search cannot satisfy are suspect at once.
        assumed = self.assumptions()[1]
        defined = {found[0] for claim in assumed.claims if (found := definition(claim))}
        suspect = all(v.type in NUMBERS or v in defined for v in assumed.variables)
        if suspect and (verdict := self.vacuous(search.within(0.25))):
            return verdict
        verdict = self.proved(search.within(0.9 if suspect else 0.85))
        if verdict or not suspect:
            verdict = self.vacuous(search.within(0.85, search.left / 5 + 0.5)) or verdict
        verdict = verdict or self.refuted(search.within(0.7, 2 + search.left / 5), _THOROUGH)
        return verdict or (None if self.statement.op == "∀" else self.disproved(search.within(0.9)))

    def instance(self) -> Verdict | None:
        """The checker's verdict on the hypotheses at some values, which are its witness."""
        search, (_, goal) = self.search, self.assumptions()
        for values in assignments(search.within(0.6), goal.variables, goal.claims, _THOROUGH):
            claims = replace(joined("∧", goal.claims), values)
            if not (proof := search.within(0.7).prove(Goal((), (), claims))):
                continue
            claim = search.trials.setting.model_copy(update={"statement": show(claims)})
            verdict = self._checked(claim, proof)
            if verdict.status is Status.PROVED:
                witness = describe(values) or "there is no variable to choose"
                return verdict.model_copy(update={"witness": witness})
        return None


def _begin(lean: Lean, question: Question) -> _Inquiry:
    claim = question.claim
    statement, *parents = map(read_term, question.exported["terms"])
    # Each trial gets the statement's packs, even if its own words would not call for them.
    packs = importing((name for name in question.imports if name.startswith("Library.")), end=" ")
    context = claim.context if question.in_project else packs + claim.context
    setting = claim.model_copy(update={"statement": "True", "hypotheses": (), "context": context})
    trials = Trials(lean, setting, patience=max(1, METER.clock_seconds / question.work))
    definitions = read_definitions(question.exported["definitions"])
    on_library = "Library" in question.imports
    has_tactics = on_library or question.in_project
    search = Search(trials, on_library, has_tactics, definitions, TECHNIQUES, question.work)
    names = (h.name if h.name.isidentifier() else f"«{h.name}»" for h in claim.hypotheses)
    return _Inquiry(search, claim, statement, tuple(map(Fact, names, parents)))


def answer(lean: Lean, question: Question) -> Verdict:
    try:
        inquiry = _begin(lean, question)
    except (UnknownError, RecursionError):
        return Verdict(
            status=Status.FAILED, messages=("the statement is too large for the engine",)
        )
    try:
        match question.aim:
            case Aim.VERDICT:
                verdict = inquiry.decided()
            case Aim.VACUITY:
                verdict = inquiry.vacuous(inquiry.search.within(0.9))
            case Aim.INSTANCE:
                verdict = inquiry.instance()
    except (UnknownError, RecursionError):
        verdict = None
    messages = ["the engine found no proof"]
    if METER.clock_left <= 0 and (share := METER.spent / question.work) < 1:
        messages += [f"note: the time limit was reached after {share:.0%} of the engine's work."]
    return verdict or Verdict(status=Status.FAILED, messages=tuple(messages))
