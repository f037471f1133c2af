"""The engine's entry points. Each positive answer is the checker's verdict on a proof."""

import time
from dataclasses import dataclass

from pipeline.engine.search.counterexamples import assignments, describe, refutations
from pipeline.engine.search.goals import Fact, Goal
from pipeline.engine.search.introductions import introduce
from pipeline.engine.search.scheduler import LOG, Search
from pipeline.engine.search.scripts import Script, clear, exact, intro, script
from pipeline.engine.techniques.order import TECHNIQUES
from pipeline.engine.terms.reading import read_definitions, read_term
from pipeline.engine.terms.tree import FALSE, NUMBERS, Term, joined, replace
from pipeline.lean.check.checker import Checker
from pipeline.lean.check.obligation import Obligation, Status, Verdict

_GLANCE, _THOROUGH = 1500, 400_000
_ROUTINE = ("portfolio", "structure", "substitution", "unfolding", "generalizing", "splitting")


@dataclass(frozen=True)
class _Inquiry:
    """The search for a verdict on one statement. `parents` are the earlier steps of its plan."""

    search: Search
    statement: Term
    parents: tuple[Fact, ...]

    def judged(self, proof: Script | None, negated: bool = False) -> Verdict | None:
        """The checker's verdict on `proof`, with the obligation as it was given, if it accepts."""
        seconds = self.search.end - time.monotonic()
        if proof is None or seconds <= 0:
            return None
        obligation = self.search.obligation
        update: dict[str, object] = {"proof": proof.term, "helpers": "\n\n".join(proof.helpers)}
        if negated:
            update |= {"statement": f"¬ ({obligation.statement}\n)", "hypotheses": ()}
        verdict = self.search.checker.check(obligation.model_copy(update=update), seconds)
        if verdict.status is not Status.PROVED:
            LOG.info("the whole was refused: %s", " ".join(verdict.messages[:1]))
            LOG.debug("%s\n\n%s", verdict.helpers, verdict.proof)
            return None
        names = proof.techniques
        technique = next((name for name in names if name not in _ROUTINE), "portfolio")
        return verdict.model_copy(update={"technique": technique})

    def directly(self, search: Search, *tactics: str, parents: bool = False) -> Verdict | None:
        """One tactic on the statement as it was written, which needs nothing of it to be read."""
        bare = search.obligation if parents else self._without_parents(search.obligation)
        for tactic in tactics:
            proof = script(tactic)
            if search.accepts(bare.model_copy(update={"proof": proof.term}), proof):
                return self.judged(proof if parents else self._forgetting + proof)
        return None

    @staticmethod
    def _without_parents(obligation: Obligation) -> Obligation:
        return obligation.model_copy(update={"hypotheses": ()})

    @property
    def _forgetting(self) -> Script:
        return clear(self.parents)

    def proved(self, search: Search) -> Verdict | None:
        alone = search.within(0.35 if self.parents else 0.92)
        proof = alone.prove(Goal((), (), self.statement))
        verdict = self.judged(proof and self._forgetting + proof)
        verdict = verdict or self.directly(search.within(0.3, 1), "intros; grind", "simp_all")
        if verdict or not self.parents:
            return verdict
        verdict = self.directly(search.within(0.3, 1), "grind", "solve_by_elim", parents=True)
        return verdict or self.judged(search.prove(Goal((), self.parents, self.statement)))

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
        suspect = all(v.type in NUMBERS for v in self.assumptions()[1].variables)
        if suspect and (verdict := self.vacuous(search.within(0.25))):
            return verdict
        verdict = self.proved(search.within(0.9 if suspect else 0.85))
        if verdict or not suspect:
            verdict = self.vacuous(search.within(0.85, search.left / 5 + 0.5)) or verdict
        verdict = verdict or self.refuted(search.within(0.7, 2 + search.left / 5), _THOROUGH)
        return verdict or (None if self.statement.op == "∀" else self.disproved(search.within(0.9)))


def _begin(checker: Checker, obligation: Obligation, seconds: float) -> _Inquiry | Verdict:
    # Setting Lean up is no part of the budget.
    _ = checker.environment
    end = time.monotonic() + seconds
    claim = obligation.model_copy(update={"helpers": "", "proof": None})
    answer = checker.ask("export", claim, timeout=seconds, cached=True)
    if answer.refusal is Status.ILL_FORMED:
        return Verdict(status=answer.refusal, messages=answer.messages, imports=answer.imports)
    try:
        statement, *parents = map(read_term, (answer.result or {}).get("terms", ()))
    except (ValueError, RecursionError):
        return Verdict(status=Status.FAILED, messages=("the engine cannot read the statement",))
    definitions = read_definitions(answer.result["definitions"])
    search = Search(checker, claim, definitions, TECHNIQUES, end, end)
    names = (h.name if h.name.isidentifier() else f"«{h.name}»" for h in obligation.hypotheses)
    return _Inquiry(search, statement, tuple(map(Fact, names, parents)))


def attempt(checker: Checker, obligation: Obligation, seconds: float) -> Verdict:
    """`proved`, `refuted` or `vacuous` as the kernel confirmed, else `failed` or `ill_formed`."""
    run = _begin(checker, obligation, seconds)
    if isinstance(run, Verdict):
        return run
    try:
        verdict = run.decided()
    except RecursionError:
        verdict = None
    verdict = verdict or Verdict(status=Status.FAILED, messages=("the engine found no proof",))
    return verdict.model_copy(update={"seconds": seconds - run.search.left})


def vacuous(checker: Checker, obligation: Obligation, seconds: float) -> bool:
    """Whether the kernel accepts that the statement's own hypotheses contradict each other."""
    run = _begin(checker, obligation, seconds)
    return isinstance(run, _Inquiry) and run.vacuous(run.search.within(0.9)) is not None


def instance(checker: Checker, obligation: Obligation, seconds: float) -> str | None:
    """Values at which the kernel accepts all of the statement's own hypotheses."""
    run = _begin(checker, obligation, seconds)
    if isinstance(run, Verdict):
        return None
    search, (_, goal) = run.search, run.assumptions()
    for values in assignments(search.within(0.6), goal.variables, goal.claims, _THOROUGH):
        claims = Goal((), (), replace(joined("∧", goal.claims), values))
        proof = search.within(0.7).prove(claims)
        if proof and search.confirm(claims, Script(proof.lines, proof.helpers)):
            return describe(values) or "there is no variable to choose"
    return None


def nearest(checker: Checker, name: str, count: int = 5) -> list[str]:
    """The real lemmas whose names are most like `name`, each as `name : type`."""
    fields = {"name": name[:200], "count": count}
    answer = checker.ask("nearest", Obligation(statement="True"), fields, cached=True)
    return list(answer.result or ())
