"""Expands logarithms and real powers, and goes between an equation and that of its logarithms."""

from collections.abc import Callable, Iterator
from functools import reduce
from itertools import islice

from pipeline.engine.compute.polynomials import (
    Poly,
    Ring,
    consequences,
    constant_term,
    is_numeric,
    only_root,
    primitive,
    unknowns,
)
from pipeline.engine.compute.values import factors
from pipeline.engine.search.goals import Fact, Goal
from pipeline.engine.search.lemmas import routine_lemma
from pipeline.engine.search.reductions import (
    Proven,
    Replacement,
    adding,
    after_adding,
    rewriting,
    side_claim,
)
from pipeline.engine.search.scheduler import Proposals, Search
from pipeline.engine.search.scripts import Script, exact, refine, script
from pipeline.engine.terms.elementary import (
    as_quotient,
    has_elementary,
    is_elementary,
    is_real_power,
    of,
    sqrt,
)
from pipeline.engine.terms.source import by, call
from pipeline.engine.terms.tree import (
    NAT,
    REAL,
    Term,
    find,
    is_comparison,
    is_equation,
    number,
    sides,
)

_MAX_CONSEQUENCES = 12
_LOG_KEEPS = {
    "=": "Real.log_injOn_pos",
    "≤": "(Real.log_le_log_iff · · |>.mp ·)",
    "<": "(Real.log_lt_log_iff · · |>.mp ·)",
}
_HALF_POWER = """\
theorem half_power {x y : Real} (n : Nat) (half : y = n / 2) (sign : 0 ≤ x) :
    x ^ y = Real.sqrt x ^ n := by
  rw [half, Real.sqrt_eq_rpow, ← Real.rpow_natCast, ← Real.rpow_mul sign]
  congr 1
  ring"""

Law = tuple[Term, Script, list[Term]]
"""What a term equals, a proof of it, and the claims that the proof leaves as goals."""


def condition(search: Search, goal: Goal, claim: Term) -> Script | None:
    """A proof of a side condition, from the facts in which no elementary function is."""
    plain = goal.using(f for f in goal.facts if f.claim == claim or not has_elementary(f.claim))
    return side_claim(search.within(0.3), plain, claim)


def given(search: Search, goal: Goal, proof: Script, conditions: list[Term]) -> Script | None:
    """`proof`, with each of the goals that it leaves proved."""
    for claim in conditions:
        if not (found := condition(search, goal, claim)):
            return None
        proof += found.bullet()
    return proof


def _in_primes(value: int) -> Term:
    powers = (number(p, REAL) ** k if k > 1 else number(p, REAL) for p, k in factors(value))
    return reduce(Term.__mul__, powers)


def _log_law(argument: Term) -> Law | None:
    def log(term: Term) -> Term:
        return of("log", term)

    def restated(same: Term) -> Law:
        return log(same), exact("congrArg", "Real.log", by("norm_num")), []

    match argument.op, argument.args:
        case ("num", _) if argument.integer in (0, 1):
            rule = "Real.log_one" if argument.integer else "Real.log_zero"
            return number(0, REAL), exact(rule), []
        case ("num", _) if (same := _in_primes(int(argument.text))) != argument:
            return restated(same)
        case ("+" | "-" | "cast" | "OfScientific.ofScientific", _) if is_numeric(argument):
            return restated(number(constant_term(argument), REAL))
        case ("*", (a, b)):
            return log(a) + log(b), refine("Real.log_mul ?_ ?_"), [~a.eq(0), ~b.eq(0)]
        case ("/", (a, b)):
            return log(a) - log(b), refine("Real.log_div ?_ ?_"), [~a.eq(0), ~b.eq(0)]
        case ("Inv.inv", (a,)):
            return -log(a), exact("Real.log_inv _"), []
        case ("neg" | "abs", (a,)):
            rule = "Real.log_abs" if argument.op == "abs" else "Real.log_neg_eq_log"
            return log(a), exact(rule, "_"), []
        case ("^", (a, n)) if n.type == NAT:
            times = n.cast(REAL) if n.integer is None else number(n.integer, REAL)
            return times * log(a), exact("(Real.log_pow ..).trans", by("norm_cast")), []
        case ("Real.sqrt", (a,)):
            return log(a) / 2, refine("Real.log_sqrt ?_"), [a.ge(0)]
        case ("Real.exp", (a,)):
            return a, exact("Real.log_exp _"), []
    return None


def _power_law(base: Term, power: Term) -> Law:
    if power.op == "cast" and power[0].type == NAT:
        return base ** power[0], exact("Real.rpow_natCast .."), []
    value = constant_term(power) if is_numeric(power) else None
    if value is not None and value >= 0 and value.denominator == 1:
        whole = call("congrArg", "(HPow.hPow _)", by("norm_num"))
        rule = call("Real.rpow_natCast", base, value.numerator)
        return base**value.numerator, exact("Eq.trans", whole, rule), []
    if value is not None and value > 0 and value.denominator == 2:
        proof = refine("half_power", value.numerator, by("norm_num"), "?_")
        root = sqrt(base) ** value.numerator
        return root, script(helpers=[_HALF_POWER]) + proof, [base.ge(0)]
    return of("exp", of("log", base) * power), refine("Real.rpow_def_of_pos ?_ _"), [base.gt(0)]


def _law(term: Term) -> Law | None:
    if is_real_power(term):
        return _power_law(*term.args)
    if found := as_quotient(term):
        quotient, reason = found
        return quotient, exact(reason), []
    return _log_law(term[0]) if term.op == "Real.log" and term.args else None


def expand(search: Search, goal: Goal) -> Proposals:
    found: dict[Term, Replacement] = {}
    for term in find(goal.terms, is_elementary):
        is_innermost = not any(inner in found for inner in term.walk())
        law = _law(term) if is_innermost else None
        if law and (proof := given(search, goal, *law[1:])):
            found[term] = law[0], proof
    if found:
        yield rewriting(search, goal, found)


def _is_product(comparison: Term, wanted: Callable[[Term], bool]) -> bool:
    """Whether a side has a wanted factor, so that its logarithm is simpler."""

    def has_factor(term: Term) -> bool:
        inside = {"*": term.args, "/": term.args, "^": term.args[:1], "Real.sqrt": term.args}
        return wanted(term) or any(map(has_factor, inside.get(term.op, ())))

    return is_comparison(comparison, (REAL,)) and any(map(has_factor, comparison.args))


def _logarithms(comparison: Term) -> Term:
    return comparison.over(of("log", side) for side in comparison.args)


def _fact_in_logarithms(search: Search, goal: Goal, fact: Fact) -> Proven | None:
    if fact.claim.op == "=":
        return _logarithms(fact.claim), exact("congrArg", "Real.log", fact.proof)
    rule = "Real.log_le_log" if fact.claim.op == "≤" else "Real.log_lt_log"
    proof = given(search, goal, refine(rule, "?_", fact.proof), [fact.claim[0].gt(0)])
    return proof and (_logarithms(fact.claim), proof)


def _isolated(goal: Goal, fact: Fact) -> Proven | None:
    """`exp a = 4`, from `exp a + 8 = 12`."""
    if not is_equation(fact.claim, (REAL,)):
        return None
    ring = Ring(fact.claim.args)
    value = only_root(ring.difference(fact.claim))
    if [leaf.op for leaf in ring.leaves] != ["Real.exp"] or value is None:
        return None
    claim = ring.leaves[0].eq(number(value, REAL))
    return claim, routine_lemma(goal, claim, "grind", facts=[fact]).exact()


def take_logarithms(search: Search, goal: Goal) -> Proposals:
    solved, goal = adding(goal, filter(None, (_isolated(goal, fact) for fact in goal.facts)))
    logged = {t[0] for t in find(goal.terms, is_elementary) if t.op == "Real.log" and t.free}

    def wanted(term: Term) -> bool:
        return term.op == "Real.exp" or term in logged

    facts = [f for f in goal.facts if _is_product(f.claim, wanted) and f.claim[0].integer != 0]
    claims = [claim for fact in facts if (claim := _fact_in_logarithms(search, goal, fact))]
    opening: Script | None = None
    if _is_product(target := goal.target, wanted):
        rule = refine(_LOG_KEEPS[target.op], "?_", "?_", "?_")
        opening = given(search, goal, rule, [side.gt(0) for side in target.args])
    aimed = goal.aiming(_logarithms(target)) if opening else goal
    if (opening or claims) and (rest := after_adding(search, aimed, claims)):
        yield solved + (opening or script()) + rest


def _sums_of_logarithms(ring: Ring, equations: list[Poly]) -> Iterator[Poly]:
    """What the equations give of the form `2 log a - log b + 1 = 0`."""
    for poly in islice(consequences(ring, equations), _MAX_CONSEQUENCES):
        found = [f for f, _ in poly.factor()[1] if any(ring.leaves[i].free for i in unknowns(f))]
        if len(found) == 1 and found[0].total_degree() == 1:
            leaves = [ring.leaves[i] for i in unknowns(found[0])]
            if all(leaf.op == "Real.log" for leaf in leaves):
                yield primitive(found[0])


def exponentiate(search: Search, goal: Goal) -> Proposals:
    facts = [fact for fact in goal.equations(REAL) if fact.claim.has("Real.log")]
    ring = Ring(sides(fact.claim for fact in facts), divide=True)
    claims: dict[Term, Script] = {}
    for poly in _sums_of_logarithms(ring, [ring.difference(fact.claim) for fact in facts]):
        left, right = ring.signed_parts(poly, REAL)
        claim = of("exp", left).eq(of("exp", right))
        if claim not in claims and (proof := side_claim(search, goal, left.eq(right))):
            claims[claim] = refine("congrArg Real.exp ?_") + proof
    if claims and (rest := after_adding(search, goal, claims.items(), facts)):
        yield rest
