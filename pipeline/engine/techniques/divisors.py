"""Rearranges an integer equation into a product that is constant, and tries each divisor."""

from collections.abc import Iterator
from functools import reduce

from pipeline.engine.boxes import entry, table
from pipeline.engine.goals import Fact, Goal, Lemma, Proof, aside, lemma, script
from pipeline.engine.moves import after_adding, by_cases
from pipeline.engine.polynomials import (
    Poly,
    Ring,
    constant,
    content,
    exact,
    groebner,
    primitive,
    remainder,
    unknowns,
)
from pipeline.engine.printing import argument, show
from pipeline.engine.search import Proposals, Search
from pipeline.engine.terms import (
    INT,
    INTEGERS,
    NAT,
    Term,
    bind,
    implies,
    is_comparison,
    joined,
    parts,
    replace,
    variable,
)
from pipeline.engine.values import divisors

_LARGEST = 20_000
_MAX_CASES = 130


def over_integers(facts: list[Fact]) -> list[str]:
    """Tactics that restate equations in `Nat` as equations in `Int`."""
    naturals = (fact.proof for fact in facts if fact.claim[0].type == NAT)
    return [f"replace {name} := congrArg (fun x : Nat => (x : Int)) {name}" for name in naturals]


def _shifts(poly: Poly) -> Iterator[Poly]:
    """Constants that may leave `poly` with factors when they are taken from it."""
    yield poly * 0
    slopes = [poly.derivative(index) for index in unknowns(poly)]
    yield from (poly % slope for slope in slopes if not slope.is_constant())
    yield remainder(poly, groebner(slopes))
    yield poly * 0 + exact(constant(poly))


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
    box = {w: range(1, n + 1)}
    proof = table(
        "table", box, implies([w.divides(n)], joined("∨", (w.eq(d) for d in divisors(n))))
    )
    proof += script(
        f"have divides : u.natAbs ∣ {n} := ⟨v.natAbs, by rw [← Int.natAbs_mul, h1]; rfl⟩",
        "have := Nat.le_of_dvd (by decide) divides",
        "have := Nat.pos_of_dvd_of_pos divides (by decide)",
        f"have size := {entry('table', box, {w: size})} divides",
        "clear table divides",
        f"rcases size with {' | '.join(['size'] * len(divisors(n)))} <;>",
        "  rcases Int.natAbs_eq_iff.mp size with rfl | rfl <;> simp <;> omega",
    )
    return lemma(setting.aiming(joined("∨", (u.eq(d) & v.eq(value // d) for d in signed))), proof)


def _split(search: Search, goal: Goal, fact: Fact) -> Proof | None:
    ring = Ring(fact.claim.args)
    poly = ring.difference(fact.claim)
    found = _product(poly) if poly.total_degree() > 1 else None
    if not found or 2 * len(divisors(found[2])) > _MAX_CASES:
        return None
    first, second = (ring.term(factor, INT) for factor in found[:2])
    identity = aside(
        goal, (first * second).eq(found[2]), *over_integers([fact]), "grind", facts=[fact]
    )
    pairs = _pairs(found[2])
    values = dict(zip(pairs.goal.variables, (first, second), strict=True))
    proof = identity.support + pairs.exact(values, {"h1": f"({identity.at()})"})
    cases = parts("∨", replace(pairs.goal.target, values))
    (name,) = goal.fresh("cases")
    uniform = proof.under(f"have {name} : {show(joined('∨', cases))} :=")
    uniform += f"rcases {name} with {' | '.join([name] * len(cases))} <;> omega"
    return search.within(0.4).confirm(goal, uniform) or by_cases(search, goal, cases, proof, [fact])


def _as_equation(goal: Goal, fact: Fact) -> tuple[Term, Proof] | None:
    """A divisibility or a congruence whose modulus is not a numeral, with its quotient named."""
    claim, k = fact.claim, goal.fresh_variable("k", INT)
    if claim.op == "∣" and claim[0].type in INTEGERS and claim[0].free:
        k = variable(k.text, claim[0].type)
        return bind("∃", [k], claim[1].eq(claim[0] * k)), script(f"exact {fact.proof}")
    if not (claim.op == "=" and claim[0].op == "%" and claim[0][1].free):
        return None
    modulus, type = claim[0][1], claim[0].type
    sides = [side[0] if side.op == "%" and side[1] == modulus else side for side in claim.args]
    reduced = [x for x, side in zip(sides, claim.args, strict=True) if x != side]
    rule = "Nat.div_add_mod" if type == NAT else "Int.mul_ediv_add_emod"
    exists = bind("∃", [k], (sides[0].cast(INT) - sides[1].cast(INT)).eq(modulus.cast(INT) * k))
    quotient = reduce(Term.__sub__, ((x / modulus).cast(INT) for x in reduced))
    steps = [f"have := {rule} {argument(x)} {argument(modulus)}" for x in reduced]
    found = aside(goal, exists, *steps, f"exact ⟨{show(quotient)}, by grind⟩", facts=[fact])
    return exists, found.exact()


def propose(search: Search, goal: Goal) -> Proposals:
    for fact in goal.facts:
        is_equation = fact.claim.op == "=" and is_comparison(fact.claim, INTEGERS)
        if is_equation and (proof := _split(search.within(0.7), goal, fact)):
            yield proof


def name_quotients(search: Search, goal: Goal) -> Proposals:
    claims = [claim for fact in goal.facts if (claim := _as_equation(goal, fact))]
    if claims and (proof := after_adding(search, goal, claims)):
        yield proof
