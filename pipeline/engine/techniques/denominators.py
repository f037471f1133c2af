"""Clears denominators, once each is known not to be zero."""

from dataclasses import dataclass

from pipeline.engine.compute.polynomials import Poly, Ring, is_numeric, leaves, rational
from pipeline.engine.search.goals import Fact, Goal, Proof, aside, script
from pipeline.engine.search.reductions import Claim, adding, rewriting, side_claim
from pipeline.engine.search.scheduler import Proposals, Search
from pipeline.engine.terms.printing import argument, show
from pipeline.engine.terms.tree import (
    FIELDS,
    ORDERED_FIELDS,
    Term,
    atoms,
    find,
    is_comparison,
    number,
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


def _signed(search: Search, goal: Goal, factor: Term) -> Claim | None:
    """The most that is easily known of a factor's sign."""
    claims = [factor.gt(0), factor.lt(0)] if factor.type in ORDERED_FIELDS else []
    for claim in (*claims, ~factor.eq(0)):
        for facts in ([f for f in goal.facts if not find([f.claim], _divisor)], goal.facts):
            if proof := side_claim(search.within(0.4), goal.using(facts), claim):
                return claim, proof
    return None


@dataclass(frozen=True)
class _Clearing:
    goal: Goal
    ring: Ring
    signs: list[tuple[Poly, Fact]]
    """Each irreducible factor of a divisor, and the fact that keeps it from being zero."""

    def _nonzero(self, poly: Poly, type: str) -> str:
        scale, factors = poly.factor()
        proof = f"(show {show(~number(rational(scale), type).eq(0))} by grind)"
        for factor, power in factors:
            fact = next(fact for known, fact in self.signs if known == factor)
            reason = fact.proof if fact.claim.op == "¬" else f"(Std.ne_of_lt {fact.proof})"
            reason += ".symm" * (fact.claim[0].integer == 0)
            proof = f"(times_ne {proof} (power_ne {reason} {power}))"
        return f"(ne_of_factors {proof} (by grobner))"

    def _fraction(self, term: Term) -> tuple[Poly, Poly, str]:
        """Mirrors the lemmas about `Engine.Frac`, which cancel nothing."""
        if not _divisors(term):
            return self.ring.poly(term), self.ring.one, f"(Frac.whole {argument(term)})"
        n, d, p = self._fraction(term[0])
        if term.op == "neg":
            return -n, d, f"{p}.neg"
        if term.op == "Inv.inv":
            return d, n, f"({p}.inv {self._nonzero(n, term.type)})"
        if term.op == "^" and (k := term[1].integer or 0) < 0:
            return d**-k, n**-k, f"({p}.zpow {-k} {self._nonzero(n, term.type)})"
        if term.op == "^":
            return n**k, d**k, f"({p}.pow {k})"
        m, e, q = self._fraction(term[1])
        if term.op == "/":
            return n * e, d * m, f"({p}.div {q} {self._nonzero(m, term.type)})"
        top = n * m if term.op == "*" else n * e + m * d if term.op == "+" else n * e - m * d
        return top, d * e, f"({p}.{_OPERATIONS[term.op]} {q})"

    def _scale(self, bottom: Poly, type: str) -> tuple[Term, Poly, str]:
        """A multiple of `bottom`, and the proof that it is positive."""
        scale, poly, positive = number(1, type), self.ring.one, f"(one {type})"
        for factor, fact in self.signs:
            claim = fact.claim
            if claim.op == "¬":
                term, step = claim[0][0] ** 2, factor**2
                sign = f"(Lean.Grind.OrderedRing.sq_pos {fact.proof})"
            elif claim[0].integer == 0:
                term, step, sign = claim[1], factor, fact.proof
            else:
                term, step, sign = claim[1] - claim[0], -factor, f"(of_lt {fact.proof})"
            while ((bottom / bottom.gcd(poly)) % factor).is_zero():
                scale, poly, positive = scale * term, poly * step, f"(times_pos {positive} {sign})"
        return scale, poly, positive

    def cleared(self, atom: Term) -> Claim:
        """The comparison times its denominators."""
        type, difference = atom[0].type, atom[1] - atom[0]
        top, bottom = self.ring.fraction(difference)
        if atom.op == "=":
            scale = self.ring.term(bottom, type)
            simpler = self.ring.term(top, type).eq(0)
            rule = f"eq_iff_cleared (d := {show(scale)}) {self._nonzero(bottom, type)}"
        else:
            scale, poly, positive = self._scale(bottom, type)
            simpler = atom.over((number(0, type), self.ring.term(top * poly / bottom, type)))
            rule = f"{_RULES[atom.op]} {positive}"
        steps = (
            f"open Engine in refine propext ({rule} <|",
            f"  {self._fraction(difference)[2]}.scaled ?_)",
            "grobner",
        )
        facts = [fact for _, fact in self.signs]
        return simpler, aside(self.goal, atom.eq(simpler), *steps, facts=facts).exact()


def propose(search: Search, goal: Goal) -> Proposals:
    comparisons = [a for term in goal.terms for a in atoms(term) if is_comparison(a, FIELDS)]
    dividing = list({a: None for a in comparisons if any(map(_divisors, a.args))})
    if not dividing:
        return
    type = dividing[0][0].type
    dividing = [atom for atom in dividing if atom[0].type == type]
    ring = Ring((side for atom in dividing for side in atom.args), divide=True)
    lines, signs = script(), list[tuple[Poly, Fact]]()
    for divisor in (d for atom in dividing for side in atom.args for d in _divisors(side)):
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


def _split(search: Search, goal: Goal, factor: Term, divisor: Term) -> Proof | None:
    """Nothing keeps `factor` from being zero, and then each quotient by `divisor` is zero."""
    zero, nonzero = goal.given(factor.eq(0)), goal.given(~factor.eq(0))
    fact = zero.facts[-1]
    quotients = find(goal.terms, lambda t: _divisor(t) == divisor)
    vanishing = {
        q: (number(0, q.type), aside(zero, q.eq(0), "grind", facts=[fact]).exact())
        for q in quotients
    }
    first = rewriting(search, zero, vanishing)
    second = first and search.prove(nonzero)
    return (
        first
        and second
        and f"by_cases {fact.proof} : {show(fact.claim)}" + first.bullet() + second.bullet()
    )
