"""A goal with named facts, a tactic proof of one, and how proofs are put together."""

from __future__ import annotations

import hashlib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import final

from pipeline.engine.terms.printing import argument, binders, show
from pipeline.engine.terms.tree import Term, bind, fresh_name, implies, replace, variable


@dataclass(frozen=True)
class Fact:
    proof: str
    """A hypothesis's name, or any term that can follow a function."""
    claim: Term


@dataclass(frozen=True)
class Goal:
    variables: tuple[Term, ...]
    facts: tuple[Fact, ...]
    target: Term

    @property
    def claims(self) -> list[Term]:
        return [fact.claim for fact in self.facts]

    @property
    def terms(self) -> list[Term]:
        return [*self.claims, self.target]

    @cached_property
    def statement(self) -> Term:
        return bind("∀", self.variables, implies(self.claims, self.target))

    @cached_property
    def names(self) -> frozenset[str]:
        return frozenset(t.text for t in self.statement.walk()) | {f.proof for f in self.facts}

    def fresh(self, stem: str, count: int = 1) -> list[str]:
        taken, made = set(self.names), []
        for _ in range(count):
            made.append(fresh_name(stem, taken))
            taken.add(made[-1])
        return made

    def fresh_variable(self, stem: str, type: str) -> Term:
        return variable(self.fresh(stem)[0], type)

    def aiming(self, target: Term) -> Goal:
        return Goal(self.variables, self.facts, target)

    def given(self, *claims: Term) -> Goal:
        added = map(Fact, self.fresh("h", len(claims)), claims)
        return Goal(self.variables, (*self.facts, *added), self.target)

    def using(self, facts: Iterable[Fact]) -> Goal:
        return Goal(self.variables, tuple(facts), self.target)

    def without(self, *facts: Fact) -> Goal:
        return self.using(fact for fact in self.facts if fact not in facts)

    def rewritten(self, by: Mapping[Term, Term]) -> Goal:
        facts = (Fact(fact.proof, replace(fact.claim, by)) for fact in self.facts)
        return Goal(self.variables, tuple(facts), replace(self.target, by))

    def trimmed(self) -> Goal:
        """Without the variables that nothing mentions."""
        used = frozenset[Term]().union(*(term.free for term in self.terms))
        return Goal(tuple(v for v in self.variables if v in used), self.facts, self.target)


@final
@dataclass(frozen=True)
class Proof:
    """Tactics that close a goal once its variables and facts are in scope."""

    lines: tuple[str, ...] = ()
    helpers: tuple[str, ...] = ()
    techniques: tuple[str, ...] = ()
    """Outermost first."""
    costly: bool = field(default=False, compare=False)
    """Too slow to check again at each level: it is checked once more, as part of the whole."""

    def __add__(self, other: Proof | str) -> Proof:
        other = script(other) if isinstance(other, str) else other
        return Proof(
            self.lines + other.lines,
            tuple(dict.fromkeys(self.helpers + other.helpers)),
            tuple(dict.fromkeys(self.techniques + other.techniques)),
            self.costly or other.costly,
        )

    def __radd__(self, other: str) -> Proof:
        return script(other) + self

    def with_lines(self, *lines: str) -> Proof:
        return Proof(lines, self.helpers, self.techniques, self.costly)

    def bullet(self) -> Proof:
        first, *rest = self.lines
        return self.with_lines(f"· {first}", *(f"  {line}" for line in rest))

    def under(self, heading: str) -> Proof:
        """`heading by`, then these tactics."""
        if len(self.lines) == 1:
            return self.with_lines(f"{heading} by {self.lines[0]}")
        return self.with_lines(f"{heading} by", *(f"  {line}" for line in self.lines))

    @property
    def term(self) -> str:
        return "\n".join(self.under("").lines).lstrip()


def script(*lines: str, helpers: Iterable[str] = ()) -> Proof:
    return Proof(lines, tuple(helpers))


def have(fact: Fact, proof: Proof) -> Proof:
    heading = f"have {fact.proof} : {show(fact.claim)} :="
    if len(proof.lines) == 1 and proof.lines[0].startswith("exact "):
        return proof.with_lines(f"{heading} {proof.lines[0].removeprefix('exact ')}")
    return proof.under(heading)


@final
@dataclass(frozen=True)
class Lemma:
    """A goal proved as a theorem of its own, so that nothing else in scope can disturb it."""

    goal: Goal
    name: str
    support: Proof
    """No lines; the helpers end with this theorem."""

    def at(
        self, values: Mapping[Term, Term] | None = None, proofs: Mapping[str, str] | None = None
    ) -> str:
        """The theorem applied to the variables and facts of the same names, unless given."""
        variables = (argument((values or {}).get(v, v)) for v in self.goal.variables)
        facts = ((proofs or {}).get(fact.proof, fact.proof) for fact in self.goal.facts)
        return " ".join([self.name, *variables, *facts])

    def exact(
        self, values: Mapping[Term, Term] | None = None, proofs: Mapping[str, str] | None = None
    ) -> Proof:
        return self.support + f"exact {self.at(values, proofs)}"


def lemma(goal: Goal, proof: Proof) -> Lemma:
    facts = (f"({fact.proof} : {show(fact.claim)})" for fact in goal.facts)
    signature = " ".join(filter(None, [binders(goal.variables), *facts, ":", show(goal.target)]))
    body = "\n".join(proof.under(f"{signature} :=").lines)
    # Named by content, so that two proofs in one file can share a helper and never clash.
    name = "step_" + hashlib.sha256(body.encode()).hexdigest()[:8]
    return Lemma(goal, name, proof.with_lines() + script(helpers=[f"theorem {name} {body}"]))


def aside(goal: Goal, claim: Term, *lines: str, facts: Iterable[Fact] = ()) -> Lemma:
    """A routine claim, proved by `lines` from `facts` alone. It is checked when it is used."""
    return lemma(Goal(goal.variables, tuple(facts), claim).trimmed(), script(*lines))
