"""Rearranges an integer equation into a product that is constant, and tries each divisor."""

from collections.abc import Iterator

from pipeline.engine.compute.polynomials import (
    Poly,
    Ring,
    consequences,
    constant,
    content,
    groebner,
    primitive,
    remainder,
    unknowns,
)
from pipeline.engine.compute.values import divisors, to_fmpq
from pipeline.engine.search.goals import Fact, Goal
from pipeline.engine.search.lemmas import Lemma, lemma, routine_lemma
from pipeline.engine.search.reductions import (
    MAX_UNIFORM_CASES,
    Proven,
    after_adding,
    by_cases,
    uniformly,
)
from pipeline.engine.search.scheduler import Proposals, Search
from pipeline.engine.search.scripts import Script, cast_equation, exact, have, rcases, script
from pipeline.engine.techniques.kernel_code.tables import entry, table
from pipeline.engine.terms.printing import argument, show
from pipeline.engine.terms.source import applied, call, tupled
from pipeline.engine.terms.tree import (
    INT,
    INTEGERS,
    NAT,
    Term,
    bind,
    implies,
    joined,
    parts,
    replace,
    sides,
    variable,
)

_LARGEST = 20_000


def over_integers(facts: list[Fact]) -> list[str]:
    """Tactics that restate equations in `Nat` as equations in `Int`."""
    return [cast_equation(fact, INT) for fact in facts if fact.claim[0].type == NAT]


def _shifts(poly: Poly) -> Iterator[Poly]:
    """Constants that may leave `poly` with factors when they are taken from it."""
    yield poly * 0
    slopes = [poly.derivative(index) for index in unknowns(poly)]
    yield from (poly % slope for slope in slopes if not slope.is_constant())
    yield remainder(poly, groebner(slopes))
    yield poly * 0 + to_fmpq(constant(poly))


def _product(poly: Poly) -> tuple[Poly, Poly, int] | None:
    """`(f, g, n)`, all integral, such that `poly = 0` says `f * g = n`."""
    for shift in _shifts(poly):
        shifted = poly - shift
        if not shift.is_constant() or shifted.is_zero():
            continue
        factors = sorted(shifted.factor()[1], key=lambda pair: pair[0].total_degree())
        if sum(power for _, power in factors) > 1:
            first = primitive(factors[0][0])
            value = -constant(shift) / content(shifted)
            if abs(value.numerator) <= _LARGEST:
                return first, primitive(shifted) / first * value.denominator, value.numerator
    return None


def _pairs(value: int) -> Lemma:
    """Each way to write `value` as a product."""
    u, v = variable("u", INT), variable("v", INT)
    setting = Goal((u, v), (), u.eq(0) | v.eq(0)).given((u * v).eq(value))
    if value == 0:
        return lemma(setting, script("exact Int.mul_eq_zero.mp h1"))
    signed = [sign * d for d in divisors(value) for sign in (1, -1)]
    w, n = variable("w", NAT), abs(value)
    size = Term("Int.natAbs", NAT, (u,))
    ranges = {w: range(1, n + 1)}
    proof = table(
        "table", ranges, implies([w.divides(n)], joined("∨", (w.eq(d) for d in divisors(n))))
    )
    proof += script(
        f"have divides : u.natAbs ∣ {n} := ⟨v.natAbs, by rw [← Int.natAbs_mul, h1]; rfl⟩",
        "have := Nat.le_of_dvd (by decide) divides",
        "have := Nat.pos_of_dvd_of_pos divides (by decide)",
        f"have size := {entry('table', ranges, {w: size})} divides",
        "clear table divides",
    )
    proof += rcases("size", "size", len(divisors(n)))
    proof += "all_goals rcases Int.natAbs_eq_iff.mp size with rfl | rfl <;> simp <;> omega"
    return lemma(setting.aiming(joined("∨", (u.eq(d) & v.eq(value // d) for d in signed))), proof)


def _bounded(first: Term, second: Term, value: int, identity: Lemma) -> list[Proven]:
    """The factor divides the product and is no larger, which leaves few values to run through."""
    divides = identity.support + exact(tupled(second, f"({identity.at()}).symm"))
    within = script(
        "have := Nat.le_of_dvd (by decide) (Int.natAbs_dvd_natAbs.mpr divides)",
        "clear divides",
        "omega",
    )
    size = first.ge(-abs(value)) & first.le(abs(value))
    lines = have(Fact("divides", first.divides(value)), divides) + within
    return [(first.divides(value), divides), (size, lines)]


def _split(search: Search, goal: Goal, facts: list[Fact], ring: Ring, poly: Poly) -> Script | None:
    found = _product(poly) if poly.total_degree() > 1 else None
    if not found:
        return None
    first, second = (ring.term(factor, INT) for factor in found[:2])
    identity = routine_lemma(
        goal, (first * second).eq(found[2]), *over_integers(facts), "grind", facts=facts
    )
    if found[2] and found[0].total_degree() == 1 and len(unknowns(found[0])) == 1:
        bounded = _bounded(first, second, found[2], identity)
        if proof := after_adding(search.within(0.6), goal, bounded):
            return proof
    if 2 * len(divisors(found[2])) > MAX_UNIFORM_CASES:
        return None
    pairs = _pairs(found[2])
    values = dict(zip(pairs.goal.variables, (first, second), strict=True))
    proof = identity.support + pairs.exact(values, {"h1": f"({identity.at()})"})
    cases = parts("∨", replace(pairs.goal.target, values))
    at_once = uniformly(search, goal, cases, proof, "⟨_, _⟩" if found[2] else "_", "omega")
    return at_once or by_cases(search, goal, cases, proof, facts if len(facts) == 1 else ())


def _as_equation(goal: Goal, fact: Fact) -> tuple[Term, Script] | None:
    """A divisibility or a congruence whose modulus is not a numeral, with its quotient named."""
    claim, k = fact.claim, goal.fresh_variable("k", INT)
    if claim.op == "∣" and claim[0].type in INTEGERS and claim[0].free:
        k = variable(k.text, claim[0].type)
        return bind("∃", [k], claim[1].eq(claim[0] * k)), exact(fact.proof)
    if not (claim.op == "=" and claim[0].op == "%" and claim[0][1].free):
        return None
    modulus, type = claim[0][1], claim[0].type
    ends = [side[0] if side.op == "%" and side[1] == modulus else side for side in claim.args]
    same = fact.proof
    if ends[1] == claim[1]:
        twice = "Nat.mod_mod" if type == NAT else "Int.emod_emod"
        reduced = call("congrArg", f"(· % {argument(modulus)})", same)
        same = call(f"({twice} ..).symm.trans", reduced)
    left, right, modulus = (term.cast(INT) for term in (*ends, modulus))
    same = applied("congrArg", "Int.ofNat", same) if type == NAT else same
    return bind("∃", [k], (left - right).eq(modulus * k)), script(
        f"have same : {show((left % modulus).eq(right % modulus))} := {same}",
        "exact Int.dvd_of_emod_eq_zero (Int.emod_eq_emod_iff_emod_sub_eq_zero.mp same)",
    )


def propose(search: Search, goal: Goal) -> Proposals:
    facts = [fact for fact in goal.equations(*INTEGERS) if not fact.claim.has("%")]
    ring = Ring(sides(fact.claim for fact in facts))
    polys = [ring.difference(fact.claim) for fact in facts]
    for poly in consequences(ring, polys):
        given = [facts[polys.index(poly)]] if poly in polys else facts
        if search.left > 0 and (proof := _split(search.within(0.7), goal, given, ring, poly)):
            yield proof


def name_quotients(search: Search, goal: Goal) -> Proposals:
    claims = [claim for fact in goal.facts if (claim := _as_equation(goal, fact))]
    if claims and (proof := after_adding(search, goal, claims)):
        yield proof
