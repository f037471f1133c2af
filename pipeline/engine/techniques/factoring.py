"""Splits on the factors of an equation, after eliminating variables if that helps."""

from pipeline.engine.compute.polynomials import (
    Poly,
    Ring,
    consequences,
    only_root,
    unknowns,
)
from pipeline.engine.search.goals import Goal
from pipeline.engine.search.lemmas import routine_lemma
from pipeline.engine.search.reductions import by_cases
from pipeline.engine.search.scheduler import Proposals, Search
from pipeline.engine.terms.tree import FIELDS, Term, joined, number, sides

_MAX_FACTORS = 6


def _root(ring: Ring, factor: Poly, type: str) -> Term:
    """`factor = 0`, solved for its variable if it is linear in just one."""
    if (value := only_root(factor)) is not None:
        leaf = ring.leaves[unknowns(factor)[0]]
        return leaf.cast(type).eq(number(value, type))
    return ring.term(factor, type).eq(0)


def propose(search: Search, goal: Goal) -> Proposals:
    for type in FIELDS:
        facts = goal.equations(type)
        ring = Ring(sides(fact.claim for fact in facts))
        for poly in consequences(ring, [ring.difference(fact.claim) for fact in facts]):
            factors = poly.factor()[1] if search.left > 0 and not poly.is_constant() else []
            cases = [_root(ring, factor, type) for factor, _ in factors]
            pins = len(cases) == 1 and cases[0][0].op == "var" and not cases[0][1].free
            splits = sum(power for _, power in factors) > 1 and len(cases) <= _MAX_FACTORS
            if (splits or pins) and not any(case in goal.claims for case in cases):
                product = routine_lemma(goal, joined("∨", cases), "grind", facts=facts)
                yield by_cases(search, goal, cases, product.exact())
                return
