"""Square roots and floors: their values where they have one, and else what characterises them."""

from functools import reduce

from pipeline.engine.compute.polynomials import is_numeric
from pipeline.engine.compute.values import factors, literal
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
from pipeline.engine.terms.elementary import sqrt
from pipeline.engine.terms.source import applied, by, call
from pipeline.engine.terms.tree import INT, REAL, Term, atoms, find, number
from pipeline.engine.work import UnknownError

_ROUNDINGS = ("Int.floor", "Int.ceil")
_SQUARING = {
    ("<", 0): "Real.sqrt_lt'",
    ("<", 1): "Real.lt_sqrt",
    ("≤", 0): "Real.sqrt_le_left",
    ("≤", 1): "Real.le_sqrt'",
}
"""For each comparison, and the side of it that the root is on."""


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


def _squared(search: Search, atom: Term) -> Replacement | None:
    for (op, place), rule in _SQUARING.items():
        if atom.op != op or atom[place].op != "Real.sqrt":
            continue
        root, bound = atom[place], atom[1 - place]
        if is_numeric(bound) and search.value(bound) > 0:
            sides = (root[0], bound**2) if place == 0 else (bound**2, root[0])
            return atom.over(sides), exact("propext", call(rule, by("norm_num")))
    return None


def against_numbers(search: Search, goal: Goal) -> Proposals:
    """A root that is only compared with positive numbers is squared away."""
    comparisons = [atom for term in goal.terms for atom in atoms(term) if atom.has("Real.sqrt")]
    found = {atom: law for atom in comparisons if atom.free and (law := _squared(search, atom))}
    if search.has_tactics and found and found.keys() == set(comparisons):
        yield rewriting(search, goal, found)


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
