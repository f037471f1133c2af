"""Guesses a formula for a sum or a recurrence from its first terms, and proves it by induction."""

from collections.abc import Iterator
from itertools import pairwise

from pipeline.engine.compute.matching import canonical
from pipeline.engine.compute.polynomials import Poly, Ring, content, isolated, leaves
from pipeline.engine.compute.values import height
from pipeline.engine.search.goals import Goal
from pipeline.engine.search.introductions import enter
from pipeline.engine.search.lemmas import Lemma, lemma
from pipeline.engine.search.quantified import is_application, rules
from pipeline.engine.search.reductions import adding, after_adding, generalized
from pipeline.engine.search.scheduler import Proposals, Search
from pipeline.engine.search.scripts import exact
from pipeline.engine.techniques import induction
from pipeline.engine.techniques.induction import shape
from pipeline.engine.terms.source import call, fun
from pipeline.engine.terms.tree import (
    FIELDS,
    NAT,
    NUMBERS,
    Term,
    apply,
    bind,
    find,
    joined,
    number,
    parts,
    replace,
)
from pipeline.engine.work import UnknownError

_TERMS = 50
_MAX_PERIOD = 12
_MAX_DEGREE = 5
_FAR = 25


def _interpolated(values: list[Poly], k: Poly) -> Poly | None:
    """The polynomial in `k` with these values at 0, 1, …, if they overdetermine one."""
    total, falling = k * 0, k * 0 + 1
    for degree in range(min(_MAX_DEGREE + 1, len(values) - 2)):
        total += values[0] * falling
        values = [b - a for a, b in pairwise(values)]
        if all(value.is_zero() for value in values):
            return total
        falling *= (k - degree) / (degree + 1)
    return None


def _formula(term: Term, values: list[Term], k: Term) -> Term | None:
    """An equation for `term`, which is at 0, 1, … in `k` each of `values`."""
    ring = Ring([k, *values])
    polys, type = [ring.poly(value) for value in values], term.type
    if (poly := _interpolated(polys, ring.gen(0))) is not None:
        if type in FIELDS:
            return term.eq(ring.term(poly, type))
        scale = content(poly).denominator
        left = term if scale == 1 else number(scale, type) * term
        return left.cast("Int").eq(ring.term(poly * scale, "Int"))
    if type not in FIELDS or not all(p.is_constant() and not p.is_zero() for p in polys):
        return None
    poly = _interpolated([ring.one / p for p in polys], ring.gen(0))
    return None if poly is None else term.eq(number(1, type) / ring.term(poly, type))


def _folded(search: Search, term: Term) -> Term:
    value = (
        search.value(term)
        if not term.free and term.type in NUMBERS and not term.has("Real.sqrt")
        else None
    )
    if value is not None and height(value) > 10**40:
        raise UnknownError
    return (
        term.over(_folded(search, a) for a in term.args)
        if value is None
        else number(value, term.type)
    )


def _solved(search: Search, claim: Term, term: Term, known: dict[Term, Term]) -> Term | None:
    if claim.op != "=" or term not in claim.walk():
        return None
    claim = _folded(search, replace(claim, known))
    ring = Ring([term, *claim.args], divide=True)
    if any(term in leaf.walk() for leaf in ring.leaves[1:]):
        return None
    value = isolated(ring.difference(claim))
    return None if value is None else ring.term(value, term.type)


def first_terms(search: Search, goal: Goal, sample: Term, count: int = _TERMS) -> list[Term]:
    """The sequence from index 0. A term that nothing determines stands for itself."""
    given = [rule for rule in rules(search, goal) if rule.patterns]
    known: dict[Term, Term] = {}
    for index in range(count):
        term = sample.at(number(index))
        claims = [
            claim
            for claim in goal.claims
            if claim.op == "=" and claim[0] == term and not claim[1].free
        ]
        for rule in given:
            for binding in rule.matches([term], rule.patterns[:1], {}):
                if len(binding) == len(rule.unknowns) and (
                    instance := rule.instance(search, binding)
                ):
                    claims.append(instance[0])
        known[term] = next(filter(None, (_solved(search, c, term, known) for c in claims)), term)
        if len(leaves(known.values())) > 6 or known[term].size > 200:
            raise UnknownError
    return list(known.values())


def _guesses(search: Search, goal: Goal, sample: Term) -> Iterator[Term]:
    values, k = first_terms(search, goal, sample), goal.fresh_variable("k", NAT)
    depth = max(len(rule.patterns) for rule in rules(search, goal)) - 1
    for period in range(1, _MAX_PERIOD + 1):
        for start in range(4):
            formulas = []
            for first in range(start, start + max(period, depth)):
                term = sample.at(canonical(k * period + first))
                if not (formula := _formula(term, values[first::period], k)):
                    break
                formulas.append(formula)
            else:
                yield bind("∀", [k], joined("∧", formulas))


def _by_induction(search: Search, goal: Goal) -> Lemma | None:
    opening, entered = enter(goal := goal.trimmed())
    proof = next(induction.propose(search.barring("induction"), entered), None)
    return proof and lemma(goal, opening + proof)


def is_far(term: Term) -> bool:
    """A term of a sequence that unrolling would not reach."""
    if not (is_application(term) and term.type in NUMBERS and term[-1].type == NAT):
        return False
    return has_far_index(term)


def has_far_index(term: Term) -> bool:
    return bool(term[-1].free) or (term[-1].integer or 0) > _FAR


def recurrences(search: Search, goal: Goal) -> Proposals:
    far = find(goal.terms, is_far)
    if not far or not (given := rules(search, goal)):
        return
    setting = goal.using(f for f in goal.facts if not any(term in f.claim.walk() for term in far))
    guess = next(_guesses(search, setting, far[0]), None)
    if not guess or not (found := _by_induction(search.within(0.75), setting.aiming(guess))):
        return
    claims = []
    for position, formula in enumerate(parts("∧", guess[1])):
        last = position == len(parts("∧", guess[1])) - 1
        part = call(found.at(), "k") + ".2" * position + ("" if last else ".1")
        claims.append((bind("∀", [guess[0]], formula), found.support + exact(fun("k", part))))
    recursive = [rule.fact for rule in given if rule.fact in goal.facts]
    if proof := after_adding(search, goal, claims, recursive):
        yield proof


def sums(search: Search, goal: Goal) -> Proposals:
    terms = find(goal.terms, lambda t: t.op == "Finset.sum" and t.free and shape(t, True))
    k, claims = goal.fresh_variable("k", NAT), []
    for term in terms:
        pattern, index = shape(term, True) or (term, term)
        (hole,) = pattern[0][-1].free
        values = []
        for count in range(_MAX_DEGREE + 4):
            members = search.value(replace(pattern[0], {hole: number(count)}))
            pieces = (apply(pattern[1], number(m), type=term.type) for m in sorted(members or ()))
            values.append(_folded(search, sum(pieces, number(0, term.type))))
        formula = _formula(replace(pattern, {hole: k}), values, k)
        setting = Goal(goal.variables, (), bind("∀", [k], formula)) if formula else None
        if formula and setting and (found := _by_induction(search.within(0.5), setting)):
            claims.append((replace(formula, {k: index}), found.support + exact(found.at(), index)))
    if claims:
        lines, goal = adding(goal, claims)
        if proof := generalized(search, goal, terms, "total"):
            yield lines + proof
