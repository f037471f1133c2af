"""Clears denominators, and moves comparisons of casts back to the integers."""

from pipeline.engine.goals import Fact, Goal, Proof, aside, script
from pipeline.engine.moves import Claim, adding, rewriting, side_claim, term_proof
from pipeline.engine.polynomials import Poly, Ring, is_numeric, leaves, primitive
from pipeline.engine.printing import show
from pipeline.engine.search import Proposals, Search
from pipeline.engine.terms import (
    FIELDS,
    INT,
    INTEGERS,
    ORDERED_FIELDS,
    Term,
    atoms,
    find,
    is_comparison,
    number,
)

_RULES = {"=": "eq_iff_scaled", "≤": "le_iff_scaled", "<": "lt_iff_scaled"}


def _divisor(term: Term) -> Term | None:
    if term.type not in FIELDS:
        return None
    if term.op in ("/", "Inv.inv"):
        return None if is_numeric(term[-1]) else term[-1]
    return term[0] if term.op == "^" and (term[1].integer or 0) < 0 and term.free else None


def _divisors(term: Term) -> list[Term]:
    """What the arithmetic of `term` divides by, innermost first."""
    if leaves([term], divide=True) == [term]:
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


def _cleared(goal: Goal, ring: Ring, signs: list[tuple[Poly, Fact]], atom: Term) -> Claim:
    """The comparison times a positive multiple of its denominators."""
    type = atom[0].type
    (a, b), (c, d) = map(ring.fraction, atom.args)
    top, bottom = ring.lowest(c * b - a * d, b * d)
    scale, positive, poly = number(1, type), f"(Engine.one {type})", ring.one
    for factor, fact in signs:
        claim = fact.claim
        if claim.op == "¬":
            term, sign, step = (
                claim[0][0] ** 2,
                f"(Lean.Grind.OrderedRing.sq_pos {fact.proof})",
                factor**2,
            )
        elif claim[0].integer == 0:
            term, sign, step = claim[1], fact.proof, factor
        else:
            term, sign, step = claim[1] - claim[0], f"(Engine.of_lt {fact.proof})", -factor
        while ((bottom / bottom.gcd(poly)) % factor).is_zero():
            scale, positive, poly = (
                scale * term,
                f"(Engine.times_pos {positive} {sign})",
                poly * step,
            )
    product = top * poly / bottom
    cleared, zero = ring.term(product, type), number(0, type)
    used = [
        f
        for factor, f in signs
        if any(
            (ring.fraction(x)[0] % factor).is_zero() for side in atom.args for x in _divisors(side)
        )
    ]
    if atom.op == "=":
        simpler = ring.term(top, type).eq(0)
        same = Term("↔", atom.type, (atom, simpler))
        return simpler, "apply propext" + aside(goal, same, "grind", facts=used).exact()
    identity = aside(goal, ((atom[1] - atom[0]) * scale).eq(cleared), "grind", facts=used)
    rule = f"propext (Engine.{_RULES[atom.op]} {positive} ({identity.at()}))"
    return atom.over((zero, cleared)), identity.support + term_proof(rule)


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
    rest = rewriting(search, goal, {atom: _cleared(goal, ring, signs, atom) for atom in dividing})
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


def _integral(goal: Goal, atom: Term) -> Claim | None:
    type = atom[0].type
    ring = Ring(atom.args)
    if not ring.leaves or any(leaf.type not in INTEGERS for leaf in ring.leaves):
        return None
    poly = primitive(ring.difference(atom))
    whole = ring.term(poly, INT)
    simpler = atom.over((number(0, INT), whole))
    cast = atom.over((number(0, INT).cast(type), whole.cast(type)))
    steps = (
        f"refine Iff.trans ?_ ({_CASTS[type][atom.op]} : {show(cast)} ↔ _)",
        "push_cast",
        "all_goals grind",
    )
    return simpler, "apply propext" + aside(
        goal, Term("↔", atom.type, (atom, simpler)), *steps
    ).exact()


_CASTS = {
    "Rat": {"=": "Rat.intCast_inj", "≤": "Rat.intCast_le_intCast", "<": "Rat.intCast_lt_intCast"},
    "Real": {"=": "Int.cast_inj", "≤": "Int.cast_le", "<": "Int.cast_lt"},
}


def casts(search: Search, goal: Goal) -> Proposals:
    comparisons = [
        a for term in goal.terms for a in atoms(term) if is_comparison(a, ORDERED_FIELDS)
    ]
    if found := {atom: claim for atom in comparisons if (claim := _integral(goal, atom))}:
        yield rewriting(search, goal, found)
