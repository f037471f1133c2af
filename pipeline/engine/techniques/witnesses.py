"""Witnesses for `∃`: by search, by solving for them, and from the terms of the goal."""

from collections.abc import Iterator
from itertools import combinations_with_replacement, islice, permutations, product
from math import gcd

from pipeline.engine.compute.polynomials import Poly, Ring, constant, content, groebner, remainder
from pipeline.engine.search.counterexamples import assignments
from pipeline.engine.search.goals import Goal
from pipeline.engine.search.introductions import enter
from pipeline.engine.search.scheduler import Proposals, Search
from pipeline.engine.search.scripts import refine
from pipeline.engine.terms.elementary import sqrt
from pipeline.engine.terms.source import tupled
from pipeline.engine.terms.tree import (
    FIELDS,
    INTEGERS,
    NAT,
    NUMBERS,
    REAL,
    Term,
    casts_into,
    find,
    is_equation,
    number,
    parts,
    replace,
    sides,
    variable,
)

_MAX_TRIED = 400
_MAX_PROVED = 6


def _natural(ring: Ring, poly: Poly, type: str) -> Term:
    """`poly` in `type`, dividing last so that it is exact if it can be."""
    scale = content(poly).denominator if type in INTEGERS else 1
    term = ring.term(poly * scale, type)
    return term if scale == 1 else term / scale


def _solving(goal: Goal, unknown: Term, equation: Term) -> Iterator[Term]:
    known = list(filter(is_equation, goal.claims))
    ring = Ring([unknown, *sides([equation, *known])], divide=True)
    if any(unknown in leaf.free for leaf in ring.leaves[1:]):
        return
    given, type = ring.difference(equation), unknown.type
    if not all(casts_into(leaf.type, type) for leaf in ring.leaves):
        return
    for poly in (given, remainder(given, groebner([ring.difference(c) for c in known]))):
        for factor, _ in poly.factor()[1]:
            slope = factor.derivative(0)
            if factor.degrees()[0] == 1:
                top = slope * ring.gen(0) - factor
                if slope.is_constant() and (
                    type != NAT or any(c > 0 for c in (top / slope).coeffs())
                ):
                    yield _natural(ring, top / slope, type)
                elif type in FIELDS:
                    yield ring.term(top, type) / ring.term(slope, type)
            elif factor.degrees()[0] == 2 and type == REAL:
                a2, b = slope.derivative(0), slope - slope.derivative(0) * ring.gen(0)
                root = sqrt(ring.term(slope**2 - 2 * a2 * factor, type))
                yield from ((ring.term(-b, type) + r) / ring.term(a2, type) for r in (root, -root))


def _coins(unknowns: list[Term], equation: Term) -> Iterator[dict[Term, Term]]:
    """For `a x + b y = n`: the least `y` that leaves a multiple of `a`."""
    ring = Ring([*unknowns, *equation.args])
    poly = ring.difference(equation)
    if len(unknowns) != 2 or any(u.type not in INTEGERS for u in unknowns):
        return
    poly = poly if constant(poly.derivative(0)) > 0 else -poly
    for i, j in permutations(range(2)):
        slopes = [poly.derivative(i), poly.derivative(j)]
        a, b = (int(constant(slope)) for slope in slopes)
        if all(slope.is_constant() for slope in slopes) and min(a, b) > 0 and gcd(a, b) == 1:
            n = ring.term(a * ring.gen(i) + b * ring.gen(j) - poly, unknowns[j].type)
            y = n * pow(b, -1, a) % a
            yield {unknowns[j]: y, unknowns[i]: (n - y * b) / a}


def _terms(goal: Goal, type: str) -> list[Term]:
    if type not in NUMBERS:
        return [v for v in goal.variables if v.type == type]
    small = [number(k, type) for k in (0, 1, 2)]
    numbers = find(goal.terms, lambda t: t.type in NUMBERS and (t.op in ("var", "app") or t.free))
    own = [t.cast(type) for t in numbers if casts_into(t.type, type)][:8]
    made = [
        form
        for t in own
        for form in (t + 1, t - 1, t / 2, t * 2, t * t, *([] if type == NAT else [-t]))
    ]
    pairs = combinations_with_replacement(own[:4], 2)
    made += [
        form for a, b in pairs for form in (a + b, (a + b) / 2, a - b, b - a, a * b, a + b + 1)
    ]
    return list(dict.fromkeys([*own, *small, *made]))


def _candidates(
    search: Search, goal: Goal, unknowns: list[Term], body: Term
) -> Iterator[dict[Term, Term]]:
    if body.free <= set(unknowns):
        yield from assignments(search.within(0.5), tuple(unknowns), [body], 50_000)
    equations = list(filter(is_equation, parts("∧", body)))
    for equation in equations:
        yield from _coins(unknowns, equation)
    *first, last = unknowns
    for values in islice(product(*(_terms(goal, u.type)[:12] for u in first)), _MAX_TRIED // 4):
        chosen = dict(zip(first, values, strict=True))
        for equation in equations if last.type in NUMBERS else ():
            yield from (
                {**chosen, last: t} for t in _solving(goal, last, replace(equation, chosen))
            )
    for values in product(*(_terms(goal, u.type) for u in unknowns)):
        yield dict(zip(unknowns, values, strict=True))


def propose(search: Search, goal: Goal) -> Proposals:
    unknowns, body = list[Term](), goal.target
    while body.op == "∃":
        unknowns.append(variable(goal.fresh("w", len(unknowns) + 1)[-1], body[0].type))
        body = replace(body[1], {body[0]: unknowns[-1]})
    if not unknowns:
        return
    tried = 0
    for values in islice(_candidates(search, goal, unknowns, body), _MAX_TRIED):
        claim = goal.aiming(replace(body, values))
        if search.left <= 0 or tried == _MAX_PROVED:
            return
        if not search.falsified(enter(claim)[1]):
            tried += 1
            if proof := search.within(0.5).prove(claim):
                yield refine(tupled(*(values[u] for u in unknowns), "?_")) + proof
