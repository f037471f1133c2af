"""Removes a variable, a function or a set that a hypothesis defines."""

from pipeline.engine.search.goals import Goal
from pipeline.engine.search.quantified import definition
from pipeline.engine.search.scheduler import Proposals, Search
from pipeline.engine.search.scripts import script
from pipeline.engine.techniques.evaluation import has_huge_power
from pipeline.engine.terms.printing import show
from pipeline.engine.terms.source import applied, fun
from pipeline.engine.terms.tree import NAT, Term, telescope

_MAX_GROWTH = 600
_BETA = "set_option simprocs false in dsimp -failIfUnchanged only at *"
"""Left to `exact`, a redex under a closed sum would have Lean compute that sum."""


def _size_after(goal: Goal, name: Term, value: Term) -> int:
    uses = sum(term is name for term in goal.statement.walk())
    return goal.statement.size + (uses - 2) * value.size


def propose(search: Search, goal: Goal) -> Proposals:
    lines, rest = script(), goal
    while defining := [(fact, found) for fact in rest.facts if (found := definition(fact.claim))]:
        # A value with no quotient or root in it is the least likely to complicate what it enters.
        fact, (name, value) = min(defining, key=lambda d: d[1][1].has("/", "Real.sqrt", "cast"))
        # In a chain of definitions that each use the last twice, terms would double at each step.
        if _size_after(rest, name, value) > 4 * goal.statement.size + _MAX_GROWTH:
            return
        # Lean may read `2 ^ k` by another instance once `k` is closed, and compute it to compare.
        if name.type == NAT and has_huge_power(search, rest.rewritten({name: value})):
            break
        bound = telescope(fact.claim)[0]
        proof = applied(fact.proof, *bound)
        for each in reversed(bound):
            proof = applied("Set.ext" if value.op == "setOf" else "funext", fun(each, proof))
        # Given `a = b` between two variables, `rfl` removes the one on the right.
        is_reversed = not bound and fact.claim[0] != name
        proof = f"({proof})" if is_reversed else f"({proof}).symm"
        lines += f"obtain rfl : {show(value.eq(name))} := {proof}"
        if value.op == "fun":
            lines += _BETA
        rest = rest.without(fact).rewritten({name: value})
    if rest != goal:
        simpler = search.lemma(rest)
        yield simpler and lines + simpler.exact()
