"""Tries techniques on a goal, cheapest first, and has the checker judge what they propose."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import Any

from flint.utils.flint_exceptions import DomainError

from pipeline.engine.compute.evaluator import Evaluator
from pipeline.engine.compute.solver import Point, Solver
from pipeline.engine.search.goals import Goal
from pipeline.engine.search.introductions import enter
from pipeline.engine.search.lemmas import Lemma, lemma
from pipeline.engine.search.scripts import Script, intro
from pipeline.engine.search.trials import LOG, Trials, gist
from pipeline.engine.terms.printing import show
from pipeline.engine.terms.reading import Definitions
from pipeline.engine.terms.tree import Term
from pipeline.engine.work import METER, UnknownError

_MAX_DEPTH = 24
_COSTLY_WORK = 0.25
_LEAST_WORK = 0.6
# A statement of a shape that a technique did not foresee costs that technique, not the whole run.
_MISREADINGS = (ArithmeticError, LookupError, TypeError, ValueError, DomainError)

Proposals = Iterator[Script | None]
"""Proofs to check. `None` says that the goal was reduced to an equivalent one, which failed."""


@dataclass(frozen=True)
class Technique:
    name: str
    propose: Callable[[Search, Goal], Proposals]
    share: float = 1.0
    """Of the budget that is left."""
    nests: bool = True
    """Whether it may be used again on the goals that it makes."""
    bars: tuple[str, ...] = ()
    """Other techniques that are of no use on those goals."""
    sure: bool = False
    """Its own steps are so routine that they are checked only as part of a larger proof."""


@dataclass(frozen=True)
class Search:
    trials: Trials
    on_library: bool
    """Whether the embedded library is imported, with the lemmas that it keeps for the engine."""
    has_tactics: bool
    """Whether `nlinarith` and its kind may be there."""
    definitions: Definitions
    techniques: tuple[Technique, ...]
    deadline: float
    """The reading of the work meter at which this part of the search is to stop."""
    depth: int = 0
    _proved: dict[Goal, Script] = field(default_factory=dict)
    _accepted: set[tuple[Goal, tuple[str, ...]]] = field(default_factory=set)
    _failed: dict[Goal, tuple[float, int]] = field(default_factory=dict)

    @property
    def left(self) -> float:
        return self.deadline - METER.now

    def within(self, share: float = 1.0, seconds: float = math.inf) -> Search:
        # Shares of shares soon come to less than one check takes.
        allowed = max(self.left * share, min(self.left, _LEAST_WORK))
        return replace(self, deadline=min(self.deadline, METER.spent + min(seconds, allowed)))

    def barring(self, *names: str) -> Search:
        return replace(self, techniques=tuple(t for t in self.techniques if t.name not in names))

    def only(self, *names: str) -> Search:
        return replace(self, techniques=tuple(t for t in self.techniques if t.name in names))

    def has(self, name: str) -> bool:
        return any(technique.name == name for technique in self.techniques)

    def routine(self) -> Search:
        """For a side condition: no technique that guesses, and not for long."""
        kept = tuple(t for t in self.techniques if t.nests)
        return replace(self, techniques=kept).within(0.5, 2)

    def evaluator(self, hopeful: bool = False, seconds: float = 1.0) -> Evaluator:
        return Evaluator(self.definitions, min(self.deadline, METER.spent + seconds), hopeful)

    def value(self, term: Term) -> Any:
        return self.evaluator(seconds=max(1, self.left / 4)).value(term)

    def solutions(
        self, variables: Sequence[Term], claims: Sequence[Term], count: int = 1, effort: int = 1500
    ) -> list[Point]:
        evaluator = self.evaluator(seconds=effort / 10_000)
        return list(islice(Solver(evaluator, variables, claims, effort), count))

    def falsified(self, goal: Goal) -> bool:
        goal = goal.trimmed()
        return bool(self.solutions(goal.variables, [*goal.claims, ~goal.target], effort=300))

    def prove(self, goal: Goal) -> Script | None:
        opening, goal = enter(goal)
        if goal not in self._proved:
            seconds, breadth = self._failed.get(goal, (0, 0))
            if self.left <= 0 or (self.left < 2 * seconds and len(self.techniques) <= breadth):
                return None
            self._failed[goal] = (self.left, len(self.techniques))
            if self.depth > _MAX_DEPTH or self.falsified(goal) or not (found := self._solve(goal)):
                return None
            self._proved[goal] = found
        return opening + self._proved[goal]

    def prove_all(self, goals: Iterable[Goal]) -> list[Script] | None:
        goals = list(goals)
        if any(map(self.falsified, (enter(goal)[1] for goal in goals))):
            return None
        proofs = []
        for goal in goals:
            if not (proof := self.prove(goal)):
                return None
            proofs.append(proof)
        return proofs

    def lemma(self, goal: Goal) -> Lemma | None:
        proof = self.prove(goal := goal.trimmed())
        return proof and lemma(goal, proof)

    def _solve(self, goal: Goal) -> Script | None:
        LOG.debug("%s⊢ %s", "  " * self.depth, show(goal.statement))
        for technique in self.techniques:
            inner = replace(self.within(technique.share), depth=self.depth + 1)
            inner = inner if technique.nests else inner.barring(technique.name, *technique.bars)
            try:
                for proof in technique.propose(inner, goal) if self.left > 0 else ():
                    if proof is None:
                        return None
                    proof = Script(techniques=(technique.name,)) + proof
                    if checked := proof if technique.sure else inner.confirm(goal, proof):
                        return checked
                    if inner.left <= 0:
                        break
            except (UnknownError, RecursionError):
                continue
            except _MISREADINGS:
                LOG.info("%s broke on %s", technique.name, show(goal.statement), exc_info=True)
        return None

    def accepts(self, signature: str, proof: Script) -> Script | None:
        """`proof`, if Lean takes it for a theorem with `signature`."""
        error, work, _ = self.trials.run(signature, proof, self.left)
        said = "accepted" if error is None else gist(error)
        LOG.debug("%s%s %.2f %s", "  " * self.depth, "".join(proof.techniques[:1]), work, said)
        return replace(proof, costly=work > _COSTLY_WORK) if error is None else None

    def confirm(self, goal: Goal, proof: Script) -> Script | None:
        if proof.costly or (goal, proof.lines) in self._accepted:
            return proof
        names = [*(v.text for v in goal.variables), *(fact.proof for fact in goal.facts)]
        if not (accepted := self.accepts(f": {show(goal.statement)}", intro(names) + proof)):
            return None
        self._accepted.add((goal, proof.lines))
        return replace(proof, costly=accepted.costly)

    def simplified(self, goal: Goal, tactic: str) -> Term | None:
        """What `tactic` makes of the goal with its facts reverted."""
        steps = intro(v.text for v in goal.variables) + tactic
        return self.trials.left_after(show(goal.statement), steps, self.left)
