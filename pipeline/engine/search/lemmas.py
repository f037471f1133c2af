"""Goals proved as theorems of their own, which the proof then cites."""

import hashlib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import final

from pipeline.engine.search.goals import Fact, Goal
from pipeline.engine.search.scripts import Script, exact, script
from pipeline.engine.terms.printing import binders, show
from pipeline.engine.terms.source import applied
from pipeline.engine.terms.tree import Term


@final
@dataclass(frozen=True)
class Lemma:
    """A goal proved as a theorem of its own, so that nothing else in scope can disturb it."""

    goal: Goal
    name: str
    support: Script
    """No lines; the helpers end with this theorem."""

    def at(
        self, values: Mapping[Term, Term] | None = None, proofs: Mapping[str, str] | None = None
    ) -> str:
        """The theorem applied to the variables and facts of the same names, unless given."""
        variables = ((values or {}).get(v, v) for v in self.goal.variables)
        facts = ((proofs or {}).get(fact.proof, fact.proof) for fact in self.goal.facts)
        return applied(self.name, *variables, *facts)

    def exact(
        self, values: Mapping[Term, Term] | None = None, proofs: Mapping[str, str] | None = None
    ) -> Script:
        return self.support + exact(self.at(values, proofs))


def lemma(goal: Goal, proof: Script) -> Lemma:
    facts = (f"({fact.proof} : {show(fact.claim)})" for fact in goal.facts)
    signature = " ".join(filter(None, [binders(goal.variables), *facts, ":", show(goal.target)]))
    body = "\n".join(proof.under(f"{signature} :=").lines)
    name = named_by_content("step", body)
    return Lemma(goal, name, proof.with_lines() + script(helpers=[f"theorem {name} {body}"]))


def routine_lemma(goal: Goal, claim: Term, *lines: str, facts: Iterable[Fact] = ()) -> Lemma:
    """A routine claim, proved by `lines` from `facts` alone. It is checked when it is used."""
    return lemma(Goal(goal.variables, tuple(facts), claim).trimmed(), script(*lines))


def named_by_content(stem: str, content: str) -> str:
    """So that two proofs in one file can share a helper, and never clash."""
    return f"{stem}_{hashlib.sha256(content.encode()).hexdigest()[:8]}"
