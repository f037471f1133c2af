"""Divisibility by exhibiting the quotient, and what is known of gcds, lcms and primes."""

import math
from collections.abc import Iterator
from fractions import Fraction
from itertools import permutations

from flint import fmpq_poly, fmpz_mat

from pipeline.engine.compute.polynomials import (
    Poly,
    Ring,
    coefficients,
    groebner,
    monomials,
    remainder,
    unknowns,
)
from pipeline.engine.compute.values import to_fmpq
from pipeline.engine.search.goals import Fact, Goal
from pipeline.engine.search.lemmas import routine_lemma
from pipeline.engine.search.reductions import (
    Proven,
    adding,
    after_adding,
    generalized,
    side_claim,
)
from pipeline.engine.search.scheduler import Proposals, Search
from pipeline.engine.search.scripts import Script, exact, have, refine, script
from pipeline.engine.techniques.divisors import over_integers
from pipeline.engine.terms.printing import argument
from pipeline.engine.terms.source import BY_DECIDE, applied, call, tupled, typed
from pipeline.engine.terms.tree import (
    INT,
    INTEGERS,
    NAT,
    Term,
    find,
    implies,
    number,
    replace,
    sides,
)

_MAX_MONOMIALS = 130
_SIEVES = ((2, 3), (2, 3, 5))
"""The smaller comes first, since each prime doubles the cases."""
_EUCLID = {
    NAT: ("{}.dvd_mul.mp", "{}.dvd_of_dvd_pow"),
    INT: ("Int.Prime.dvd_mul' {}", "Int.Prime.dvd_pow' {}"),
}
"""For a prime that divides a product, and one that divides a power."""

_LOWEST_TERMS = """\
theorem lowest_terms {m n a b : Nat} (p : m.Coprime n) (q : a.Coprime b) (h : b * m = a * n) :
    m = a ∧ n = b :=
  ⟨Nat.dvd_antisymm (p.dvd_of_dvd_mul_right ⟨b, h.symm.trans (Nat.mul_comm ..)⟩)
      (q.dvd_of_dvd_mul_left ⟨n, h⟩),
    Nat.dvd_antisymm (p.symm.dvd_of_dvd_mul_right ⟨a, h.trans (Nat.mul_comm ..)⟩)
      (q.symm.dvd_of_dvd_mul_left ⟨m, h.symm⟩)⟩"""


def _integer_combination(polys: list[Poly], wanted: Poly) -> list[int] | None:
    vectors = [coefficients(poly) for poly in (*polys, wanted)]
    rows = list({monomial: None for vector in vectors for monomial in vector})
    scale = math.lcm(*(c.denominator for vector in vectors for c in vector.values()))
    *given, rest = ([int(vector.get(m, 0) * scale) for m in rows] for vector in vectors)
    identity = [[int(i == j) for j in range(len(polys))] for i in range(len(polys))]
    rest += [0] * len(polys)
    for row in fmpz_mat([a + b for a, b in zip(given, identity, strict=True)]).hnf().tolist():
        pivot = next(k for k, entry in enumerate(row) if entry)
        if pivot < len(rows):
            times = rest[pivot] // int(row[pivot])
            rest = [entry - times * int(other) for entry, other in zip(rest, row, strict=True)]
    return None if any(rest[: len(rows)]) else [-entry for entry in rest[len(rows) :]]


def _quotient(ring: Ring, divisor: Poly, multiple: Poly, equations: list[Poly]) -> Poly | None:
    quotient, rest = divmod(multiple, divisor)
    if rest.is_zero() and all(c.denominator == 1 for c in coefficients(quotient).values()):
        return quotient
    ideal = groebner(equations)
    for degree in range(4 if ideal else 0):
        basis = [ring.context.from_dict({m: 1}) for m in monomials(ring.context.nvars(), degree)]
        if len(basis) > _MAX_MONOMIALS:
            break
        multiples = [remainder(poly * divisor, ideal) for poly in basis]
        if (weights := _integer_combination(multiples, remainder(multiple, ideal))) is not None:
            return sum((poly * w for poly, w in zip(basis, weights, strict=True)), ring.one * 0)
    return None


def quotients(search: Search, goal: Goal) -> Proposals:
    target = goal.target
    if target.op != "∣" or target[0].type not in INTEGERS:
        return
    lines = script()
    for fact in goal.facts:
        if fact.claim.op == "∣" and fact.claim[0].type in INTEGERS:
            k = goal.fresh_variable("k", fact.claim[0].type)
            goal = goal.declaring(k).given(fact.claim[1].eq(fact.claim[0] * k))
            lines += f"obtain {tupled(k, goal.facts[-1].proof)} := {fact.proof}"
    facts = goal.equations(*INTEGERS)
    ring = Ring(sides([target, *(fact.claim for fact in facts)]))
    divisor, multiple = map(ring.poly, target.args)
    equations = [ring.difference(fact.claim) for fact in facts]
    if divisor.is_zero() or (found := _quotient(ring, divisor, multiple, equations)) is None:
        return
    witness = tupled(ring.term(found, INT), "by grind")
    lowered = applied("Int.natCast_dvd_natCast.mp", witness) if target[0].type == NAT else witness
    step = f"exact {lowered}"
    yield lines + routine_lemma(goal, target, *over_integers(facts), step, facts=facts).exact()


def _euclid(a: Term, b: Term) -> int | None:
    """A constant that is a combination of `a` and `b`, from Euclid's algorithm on polynomials."""
    ring = Ring([a, b])
    p, q = ring.poly(a), ring.poly(b)
    if len(ring.leaves) != 1 or not unknowns(p) or not unknowns(q):
        return None
    left, right = (
        fmpq_poly([to_fmpq(coefficients(x).get((k,), 0)) for k in range(int(x.total_degree()) + 1)])
        for x in (p, q)
    )
    common, u, v = left.xgcd(right)
    return math.lcm(int(u.denom()), int(v.denom())) if common.degree() == 0 else None


def _about_gcd(search: Search, goal: Goal, term: Term) -> list[Proven]:
    space, kind = term.op.split(".")
    a, b = term.args
    value = term.cast(a.type)
    if kind == "lcm":
        pairs = [(a.divides(value), "dvd_lcm_left"), (b.divides(value), "dvd_lcm_right")]
    else:
        pairs = [(value.divides(a), "gcd_dvd_left"), (value.divides(b), "gcd_dvd_right")]
    claims = [(claim, exact(f"{space}.{rule} _ _")) for claim, rule in pairs]
    if term.op == "Nat.lcm":
        common = Term("Nat.gcd", NAT, term.args)
        claims += [((common * term).eq(a * b), exact("Nat.gcd_mul_lcm _ _"))]
        claims += _about_gcd(search, goal, common)
    if kind == "gcd" and (multiple := _euclid(a, b)):
        g = goal.fresh_variable("g", a.type)
        setting = Goal((*goal.variables, g), (), g.divides(multiple)).given(
            g.divides(a), g.divides(b)
        )
        if found := search.only("divisibility").lemma(setting):
            given = {
                f.proof: call(f"{space}.{rule}", a, b)
                for f, (_, rule) in zip(setting.facts, pairs, strict=True)
            }
            lines = found.exact({g: value}, given)
            lines = lines if a.type == NAT else "apply Int.natCast_dvd_natCast.mp" + lines
            claims.append((term.divides(multiple), lines))
    return claims


def _dividing(search: Search, goal: Goal, first: Term, second: Term) -> Proven | None:
    """One gcd divides another if it divides both of the other's arguments."""
    proofs = search.only("divisibility").prove_all(
        goal.aiming(first.divides(x)) for x in second.args
    )
    if not proofs:
        return None
    return first.divides(second), "apply Nat.dvd_gcd" + proofs[0].bullet() + proofs[1].bullet()


def gcds(search: Search, goal: Goal) -> Proposals:
    def wanted(term: Term) -> bool:
        return (
            term.op in ("Nat.gcd", "Nat.lcm", "Int.gcd") and len(term.args) == 2 and bool(term.free)
        )

    if not (terms := find(goal.terms, wanted)):
        return
    lines, goal = adding(goal, [c for term in terms for c in _about_gcd(search, goal, term)])
    terms = find(goal.terms, wanted)
    common = [term for term in terms if term.op == "Nat.gcd"]
    added, goal = adding(
        goal, filter(None, (_dividing(search, goal, *pair) for pair in permutations(common, 2)))
    )
    lines += added
    # The variable that stands for a gcd stays tied to it only through the facts just added.
    if proof := generalized(search.within(0.6), goal, terms, "g"):
        yield lines + proof
    known = {c[0]: c[1] for c in goal.claims if c.op == "=" and c[0] in terms and not c[1].free}
    divided = [f for f in goal.facts if f.claim.op == "∣" and f.claim[1] in known]
    claims = []
    for fact in divided:
        claim, gcd = replace(fact.claim, known), fact.claim[1]
        used = [fact, *(other for other in goal.facts if other.claim == gcd.eq(known[gcd]))]
        claims.append((claim, routine_lemma(goal, claim, "simp_all", facts=used).exact()))
    if claims and (proof := after_adding(search, goal, claims)):
        yield lines + proof


def _sieved(is_prime: str, small: int) -> Script:
    return script(f"have := {applied(f'{is_prime}.eq_one_or_self_of_dvd', small)}", "omega")


def _about_prime(
    goal: Goal, prime: Term, is_prime: str, sieve: tuple[int, ...]
) -> Iterator[Proven]:
    """A prime is in `sieve` or else no multiple of those, and it has no proper factor."""
    one_or_self = f"{is_prime}.eq_one_or_self_of_dvd"
    yield prime.ge(2), exact(f"{is_prime}.two_le")
    for small in sieve:
        yield implies([(prime % small).eq(0)], prime.eq(small)), _sieved(is_prime, small)
    ring = Ring([prime])
    for factor, _ in ring.poly(prime).factor()[1] if len(ring.leaves) < 5 else ():
        if factor.total_degree() < ring.poly(prime).total_degree():
            divisor, cofactor = (ring.term(p, INT) for p in (factor, ring.poly(prime) / factor))
            divides = typed(
                tupled(argument(cofactor), "by grind"), divisor.divides(prime.cast(INT))
            )
            size = Term("Int.natAbs", NAT, (divisor,))
            proof = exact(one_or_self, "_", call("Int.natAbs_dvd_natAbs.mpr", divides))
            yield size.eq(1) | size.eq(prime), proof
    for fact in goal.facts:
        if fact.claim.op != "∣" or fact.claim[0] not in (prime, prime.cast(INT)):
            continue
        divisor, multiple = fact.claim.args
        of_product, of_power = _EUCLID[divisor.type]
        if multiple.op == "*":
            either = divisor.divides(multiple[0]) | divisor.divides(multiple[1])
            yield either, exact(of_product.format(is_prime), fact.proof)
        elif multiple.op == "^":
            yield divisor.divides(multiple[0]), exact(of_power.format(is_prime), fact.proof)


def _forced(search: Search, goal: Goal, fact: Fact) -> Proven | None:
    """A prime that is a multiple of some small prime at every argument is that prime."""
    prime = fact.claim[0]
    for small in _SIEVES[-1] if prime.has("*", "^") else ():
        lines, known = adding(goal, [(prime.ge(2), exact(f"{fact.proof}.two_le"))])
        multiple = Fact("multiple", (prime % small).eq(0))
        if proof := side_claim(search.only("residues", "portfolio"), known, multiple.claim):
            return prime.eq(small), lines + have(multiple, proof) + _sieved(fact.proof, small)
    return None


def primes(search: Search, goal: Goal) -> Proposals:
    facts = [fact for fact in goal.facts if fact.claim.op == "Nat.Prime" and fact.claim[0].free]
    if forced := {fact: claim for fact in facts if (claim := _forced(search, goal, fact))}:
        if proof := after_adding(search, goal, forced.values(), list(forced)):
            yield proof
        return
    for sieve in _SIEVES if facts else ():
        claims = [c for f in facts for c in _about_prime(goal, f.claim[0], f.proof, sieve)]
        if proof := after_adding(search.barring("discharging").within(0.7), goal, claims):
            yield proof


def lowest_terms(search: Search, goal: Goal) -> Proposals:
    """Coprime numbers in a known ratio are its numerator and its denominator."""
    for fact in goal.facts:
        claim = fact.claim
        if not (claim.op == "=" and claim[0].op == "Nat.gcd" and claim[1].integer == 1):
            continue
        (m, n), rest = claim[0].args, goal.without(fact)
        ratios = [c for c in rest.claims if c.op == "=" and c.free == {m, n}]
        for found in search.solutions([m, n], [m.gt(0), *ratios], 1, 20_000) if ratios else ():
            a, b = Fraction(found[m], found[n] or 1).as_integer_ratio()
            if ratio := side_claim(search, rest, (number(b) * m).eq(number(a) * n)):
                rule = refine("lowest_terms", fact.proof, BY_DECIDE, "?_")
                lines = script(helpers=[_LOWEST_TERMS]) + rule + ratio
                yield after_adding(search, goal, [(m.eq(a) & n.eq(b), lines)])
