"""Clears denominators, once each is known not to be zero."""

from dataclasses import dataclass
from typing import NamedTuple

from pipeline.engine.compute.polynomials import Poly, Ring, is_numeric, leaves
from pipeline.engine.compute.values import rational
from pipeline.engine.search.goals import Fact, Goal
from pipeline.engine.search.lemmas import routine_lemma
from pipeline.engine.search.reductions import Proven, Replacement, adding, rewriting, side_claim
from pipeline.engine.search.scheduler import Proposals, Search
from pipeline.engine.search.scripts import Script, either_way, script
from pipeline.engine.terms.source import applied, by, call
from pipeline.engine.terms.tree import (
    FIELDS,
    ORDERED_FIELDS,
    Term,
    atoms,
    find,
    is_comparison,
    number,
    sides,
)

_RULES = {"≤": "le_iff_scaled", "<": "lt_iff_scaled"}
_OPERATIONS = {"+": "add", "-": "sub", "*": "mul"}


def _divisor(term: Term) -> Term | None:
    if term.type not in FIELDS:
        return None
    if term.op in ("/", "Inv.inv"):
        return None if is_numeric(term[-1]) else term[-1]
    return term[0] if term.op == "^" and (term[1].integer or 0) < 0 else None


def _divisors(term: Term) -> list[Term]:
    """What the arithmetic of `term` divides by, innermost first."""
    if leaves([term], divide=True) == [term] or term.op == "cast":
        return []
    own = _divisor(term)
    return [*(d for arg in term.args for d in _divisors(arg)), *([own] if own else [])]


def _signed(search: Search, goal: Goal, factor: Term) -> Proven | None:
    """The most that is easily known of a factor's sign."""
    claims = [factor.gt(0), factor.lt(0)] if factor.type in ORDERED_FIELDS else []
    for claim in (*claims, ~factor.eq(0)):
        for facts in ([f for f in goal.facts if not find([f.claim], _divisor)], goal.facts):
            if proof := side_claim(search.within(0.4), goal.using(facts), claim):
                return claim, proof
    return None


class _Quotient(NamedTuple):
    """`proof` shows that some term is `top / bottom`, and that `bottom` is not zero."""

    top: Poly
    bottom: Poly
    proof: str


@dataclass(frozen=True)
class _Clearing:
    goal: Goal
    ring: Ring
    signs: list[tuple[Poly, Fact]]
    """Each irreducible factor of a divisor, and the fact that keeps it from being zero."""

    def _nonzero(self, poly: Poly, type: str) -> str:
        scale, factors = poly.factor()
        proof = by("grind", ~number(rational(scale), type).eq(0))
        for factor, power in factors:
            fact = next(fact for known, fact in self.signs if known == factor)
            reason = fact.proof if fact.claim.op == "¬" else call("Std.ne_of_lt", fact.proof)
            reason += ".symm" * (fact.claim[0].integer == 0)
            proof = call("times_ne", proof, call("power_ne", reason, power))
        return call("ne_of_factors", proof, by("grobner"))

    def _quotient(self, term: Term) -> _Quotient:
        """Mirrors the lemmas about `Engine.Frac`, which cancel nothing."""
        if not _divisors(term):
            return _Quotient(self.ring.poly(term), self.ring.one, call("Frac.whole", term))
        top, bottom, proof = self._quotient(term[0])
        if term.op == "neg":
            return _Quotient(-top, bottom, f"{proof}.neg")
        if term.op == "Inv.inv":
            return _Quotient(bottom, top, call(f"{proof}.inv", self._nonzero(top, term.type)))
        if term.op == "^" and (power := term[1].integer or 0) < 0:
            inverted = call(f"{proof}.zpow", -power, self._nonzero(top, term.type))
            return _Quotient(bottom**-power, top**-power, inverted)
        if term.op == "^":
            return _Quotient(top**power, bottom**power, call(f"{proof}.pow", power))
        other = self._quotient(term[1])
        if term.op == "/":
            divided = call(f"{proof}.div", other.proof, self._nonzero(other.top, term.type))
            return _Quotient(top * other.bottom, bottom * other.top, divided)
        left, right = top * other.bottom, other.top * bottom
        top = {"*": top * other.top, "+": left + right, "-": left - right}[term.op]
        combined = call(f"{proof}.{_OPERATIONS[term.op]}", other.proof)
        return _Quotient(top, bottom * other.bottom, combined)

    def _scale(self, bottom: Poly, type: str) -> tuple[Term, Poly, str]:
        """A multiple of `bottom`, and the proof that it is positive."""
        scale, poly, positive = number(1, type), self.ring.one, call("one", type)
        for factor, fact in self.signs:
            claim = fact.claim
            if claim.op == "¬":
                term, step = claim[0][0] ** 2, factor**2
                sign = call("Lean.Grind.OrderedRing.sq_pos", fact.proof)
            elif claim[0].integer == 0:
                term, step, sign = claim[1], factor, fact.proof
            else:
                term, step, sign = claim[1] - claim[0], -factor, call("of_lt", fact.proof)
            while ((bottom / bottom.gcd(poly)) % factor).is_zero():
                scale, poly, positive = scale * term, poly * step, call("times_pos", positive, sign)
        return scale, poly, positive

    def cleared(self, atom: Term) -> Replacement:
        """The comparison times its denominators."""
        type, difference = atom[0].type, atom[1] - atom[0]
        top, bottom = self.ring.fraction(difference)
        if atom.op == "=":
            scale = self.ring.term(bottom, type)
            simpler = self.ring.term(top, type).eq(0)
            rule = applied("eq_iff_cleared", self._nonzero(bottom, type), d=scale)
        else:
            scale, poly, positive = self._scale(bottom, type)
            simpler = atom.over((number(0, type), self.ring.term(top * poly / bottom, type)))
            rule = applied(_RULES[atom.op], positive)
        steps = (
            f"open Engine in refine propext ({rule} <|",
            f"  {self._quotient(difference).proof}.scaled ?_)",
            "grobner",
        )
        facts = [fact for _, fact in self.signs]
        return simpler, routine_lemma(self.goal, atom.eq(simpler), *steps, facts=facts).exact()


def propose(search: Search, goal: Goal) -> Proposals:
    comparisons = [a for term in goal.terms for a in atoms(term) if is_comparison(a, FIELDS)]
    dividing = list({a: None for a in comparisons if any(map(_divisors, a.args))})
    if not dividing:
        return
    type = dividing[0][0].type
    dividing = [atom for atom in dividing if atom[0].type == type]
    ring = Ring(sides(dividing), divide=True)
    lines, signs = script(), list[tuple[Poly, Fact]]()
    for divisor in (d for side in sides(dividing) for d in _divisors(side)):
        for factor, _ in ring.fraction(divisor)[0].factor()[1]:
            if any(factor == known for known, _ in signs):
                continue
            term = ring.term(factor, type)
            if not (sign := _signed(search.barring("denominators"), goal, term)):
                yield _split(search, goal, term, divisor)
                return
            added, goal = adding(goal, [sign])
            lines += added
            signs.append((factor, goal.facts[goal.claims.index(sign[0])]))
    rest = rewriting(
        search, goal, {atom: _Clearing(goal, ring, signs).cleared(atom) for atom in dividing}
    )
    yield rest and lines + rest


def _split(search: Search, goal: Goal, factor: Term, divisor: Term) -> Script | None:
    """Nothing keeps `factor` from being zero, and then each quotient by `divisor` is zero."""
    zero, nonzero = goal.given(factor.eq(0)), goal.given(~factor.eq(0))
    fact = zero.facts[-1]
    quotients = find(goal.terms, lambda t: _divisor(t) == divisor)
    vanishing = {
        q: (number(0, q.type), routine_lemma(zero, q.eq(0), "grind", facts=[fact]).exact())
        for q in quotients
    }
    first = rewriting(search, zero, vanishing)
    second = first and search.prove(nonzero)
    return first and second and either_way(fact.proof, fact.claim, first, second)
