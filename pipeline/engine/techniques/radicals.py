"""Square roots and floors: their values where they have one, and else what characterises them."""

from functools import reduce

from pipeline.engine.compute.values import factors, literal, sqrt
from pipeline.engine.search.goals import Goal
from pipeline.engine.search.reductions import (
    Replacement,
    adding,
    generalized,
    rewriting,
    side_claim,
)
from pipeline.engine.search.scheduler import Proposals, Search
from pipeline.engine.search.scripts import Script, exact, rcases, script
from pipeline.engine.terms.source import applied, call
from pipeline.engine.terms.tree import INT, REAL, Term, find, number
from pipeline.engine.work import UnknownError

_ROUNDINGS = ("Int.floor", "Int.ceil")


def _by_primes(term: Term) -> Term:
    """`√6` as `√2 * √3`, so that different roots have no relation that is not stated."""
    if term.op == "Real.sqrt" and term[0].integer:
        return reduce(Term.__mul__, (sqrt(number(p, REAL)) for p, _ in factors(term[0].integer)))
    return term.over(map(_by_primes, term.args))


def _simplest(search: Search, root: Term, several: bool) -> Replacement | None:
    value, radicand = search.value(root), search.value(root[0])
    if value is None or radicand is None or radicand < 0:
        return None
    try:
        simplest = literal(value, REAL)
    except UnknownError:
        return None
    simplest = _by_primes(simplest) if several else simplest
    if simplest == root:
        return None
    claim = simplest.ge(0) & root[0].eq(simplest * simplest)
    if not (found := search.lemma(Goal((), (), claim))):
        return None
    of_square = call("congrArg", "Real.sqrt", f"{found.name}.2")
    proof = exact(f"{of_square}.trans", call("Real.sqrt_mul_self", f"{found.name}.1"))
    return simplest, found.support + proof


def square_roots(search: Search, goal: Goal) -> Proposals:
    roots = find(goal.terms, lambda t: t.op == "Real.sqrt" and t.args)
    if not roots:
        return
    closed = [root for root in roots if not root.free]
    innermost = [root for root in closed if not root[0].has("Real.sqrt")]
    for group in (innermost, closed):
        found = {r: c for r in group if (c := _simplest(search, r, len(closed) > 1))}
        if found:
            yield rewriting(search, goal, found)
            return
    lines = script()
    for root in roots:
        plain = goal.using(f for f in goal.facts if root not in f.claim.walk())
        sign = side_claim(search, plain, root[0].ge(0))
        if not sign:
            proof = _split(search, goal, root)
            yield proof and lines + proof
            return
        square = "refine Real.sq_sqrt ?_" + sign
        facts = [(root.ge(0), exact("Real.sqrt_nonneg _")), ((root**2).eq(root[0]), square)]
        added, goal = adding(goal, facts)
        lines += added
    rest = generalized(search, goal, roots, "r")
    yield rest and lines + rest


def _split(search: Search, goal: Goal, root: Term) -> Script | None:
    """The root of a negative number is zero."""
    nonnegative, negative = goal.given(root[0].ge(0)), goal.given(root[0].lt(0))
    name = negative.facts[-1].proof
    zero = exact("Real.sqrt_eq_zero_of_nonpos", call("Std.le_of_lt", name))
    first = rewriting(search, negative, {root: (number(0, REAL), zero)})
    second = first and search.prove(nonnegative)
    lines = rcases(applied("lt_or_ge", root[0], 0), name, 2)
    return first and second and lines + first.bullet() + second.bullet()


def _enclosure(rounding: Term, value: Term) -> Term:
    x, whole = rounding[0], value.cast(rounding[0].type)
    if rounding.op == "Int.floor":
        return whole.le(x) & x.lt(whole + 1)
    return (whole - 1).lt(x) & x.le(whole)


def roundings(search: Search, goal: Goal) -> Proposals:
    terms = find(goal.terms, lambda t: t.op in _ROUNDINGS and t.args and t[0].type != INT)
    known: dict[Term, Replacement] = {}
    for term in terms:
        if (value := search.value(term)) is not None:
            whole = number(value, INT)
            if found := search.lemma(Goal((), (), _enclosure(term, whole))):
                known[term] = whole, found.support + exact(f"{term.op}_eq_iff.mpr", found.name)
    if known:
        yield rewriting(search, goal, known)
    elif terms:
        facts = [(_enclosure(t, t), exact(f"{t.op}_eq_iff.mp rfl")) for t in terms]
        lines, goal = adding(goal, facts)
        rest = generalized(search, goal, terms, "k")
        yield rest and lines + rest


def imaginary_unit(search: Search, goal: Goal) -> Proposals:
    if units := find(goal.terms, lambda t: t.op == "Complex.I"):
        lines, goal = adding(goal, [((units[0] ** 2).eq(-1), exact("Complex.I_sq"))])
        rest = generalized(search, goal, units, "i")
        yield rest and lines + rest
