"""A Lean goal: variables, named facts and a target."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property

from pipeline.engine.terms.tree import (
    Term,
    bind,
    fresh_name,
    implies,
    is_equation,
    replace,
    variable,
)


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

    def variables_for(self, terms: Collection[Term], stem: str) -> dict[Term, Term]:
        """A fresh variable to stand for each of `terms`."""
        names = zip(terms, self.fresh(stem, len(terms)), strict=True)
        return {term: variable(name, term.type) for term, name in names}

    def equations(self, *types: str) -> list[Fact]:
        return [fact for fact in self.facts if is_equation(fact.claim, types)]

    def declaring(self, *variables: Term) -> Goal:
        return Goal((*self.variables, *variables), self.facts, self.target)

    def generalizing(self, terms: Collection[Term], stem: str) -> tuple[Goal, dict[Term, Term]]:
        """The goal with a fresh variable for each of `terms`, and what each variable stands for."""
        named = self.variables_for(terms, stem)
        general = self.rewritten(named).declaring(*named.values())
        return general, {name: term for term, name in named.items()}

    def aside(self, claim: Term) -> Goal:
        """A side condition. A closed one is asked with no facts, which could only distract."""
        return self.aiming(claim) if claim.free else Goal((), (), claim)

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
