"""Lists the members of a finite set that is given by a condition."""

from itertools import islice

from pipeline.engine.compute.solver import Solver
from pipeline.engine.compute.values import literal
from pipeline.engine.search.bounds import derived
from pipeline.engine.search.goals import Goal
from pipeline.engine.search.introductions import enter
from pipeline.engine.search.lemmas import lemma
from pipeline.engine.search.quantified import membership
from pipeline.engine.search.reductions import Replacement, after_adding, rewriting
from pipeline.engine.search.scheduler import Proposals, Search
from pipeline.engine.search.scripts import Script, refine, script
from pipeline.engine.techniques.kernel_code.tables import size
from pipeline.engine.terms.source import applied, call, fun, tupled
from pipeline.engine.terms.tree import (
    FALSE,
    INTEGERS,
    NAT,
    NUMBERS,
    PROP,
    Term,
    bind,
    find,
    is_discrete,
    joined,
    number,
    projected,
    replace,
    variable,
)
from pipeline.engine.terms.types import finset_of, shape

_MAX_LISTED = 64
_MAX_FILTERED = 300_000

Listing = tuple[Term, Script]
"""A `Finset`, and a proof that the condition holds of `x` just when `x` is in it."""


def _coordinates(type: str, names: list[str]) -> Term | None:
    """A variable, or a tuple of them nested to the right."""
    if type in INTEGERS:
        return variable(names[0], type)
    match shape(type):
        case ("Prod", first, others) if first in INTEGERS:
            rest = _coordinates(others, names[1:])
            return rest and Term("Prod.mk", type, (variable(names[0], first), rest))
    return None


def _product_of(point: Term, ranges: dict[Term, range]) -> Term:
    if point.op == "Prod.mk":
        return Term(
            "Finset.product",
            finset_of(point.type),
            tuple(_product_of(p, ranges) for p in point.args),
        )
    low, high = ranges[point].start, max(ranges[point].start, ranges[point].stop - 1)
    return Term(
        "Finset.Icc", finset_of(point.type), (number(low, point.type), number(high, point.type))
    )


def _filtered(search: Search, x: Term, condition: Term) -> Listing | None:
    point = _coordinates(x.type, Goal((x,), (), condition).fresh("c", 6))
    if not point or not is_discrete(condition) or condition.has("∃"):
        return None
    unknowns = tuple(term for term in point.walk() if term.op == "var")
    asked = Goal(unknowns, (), FALSE).given(projected(replace(condition, {x: point})))
    opening, entered = enter(asked)
    bounds = derived(search, entered, guessing=True)
    if (
        set(unknowns) - bounds.ranges.keys()
        or size({u: bounds.ranges[u] for u in unknowns}) > _MAX_FILTERED
    ):
        return None
    superset = _product_of(point, bounds.ranges)
    closing = script("simp only [Finset.mem_product, Finset.mem_Icc]", "omega")
    inside = lemma(
        asked.aiming(Term("∈", PROP, (point, superset))), opening + bounds.lines + closing
    )
    is_inside = applied(inside.name, *["_"] * len(unknowns), "h")
    members = Term("Finset.filter", superset.type, (bind("fun", [x], condition), superset))
    return members, inside.support + script(
        f"obtain {tupled(*unknowns)} := {x.text}" if unknowns[1:] else "skip",
        "rw [Finset.mem_filter]",
        "exact " + tupled(fun("h", tupled(is_inside, "h")), "And.right"),
    )


def _listed(search: Search, x: Term, condition: Term) -> Listing | None:
    """The set by its members, if a search finds them all."""
    evaluator, type = search.evaluator(hopeful=True), finset_of(x.type)
    found = list(islice(Solver(evaluator, [x], [condition], 20_000), _MAX_LISTED + 1))
    if len(found) > _MAX_LISTED or x.type not in NUMBERS:
        return None
    values = [literal(value, x.type) for value in sorted(solution[x] for solution in found)]
    same = Term("↔", PROP, (condition, joined("∨", (x.eq(value) for value in values))))
    if not (exactly := search.lemma(Goal((x,), (), same))):
        return None
    members = Term("EmptyCollection.emptyCollection", type)
    for value in reversed(values):
        last = not members.args
        members = Term(
            "Singleton.singleton" if last else "Insert.insert", type, (value, members)[: 2 - last]
        )
    return members, exactly.support + script(
        "simp only [Finset.mem_insert, Finset.mem_singleton, Finset.notMem_empty]",
        f"exact {exactly.at()}",
    )


def _listing(search: Search, x: Term, condition: Term) -> Listing | None:
    if not condition.free <= {x}:
        return None
    return _filtered(search.within(0.4), x, condition) or _listed(search.within(0.8), x, condition)


def propose(search: Search, goal: Goal) -> Proposals:
    for fact in goal.facts:
        if not (described := membership(fact.claim)):
            continue
        name, x, condition = described
        if name.type.startswith("Finset") and (found := _listing(search, x, condition)):
            proof = refine("Finset.ext", fun(x, f"{call(fact.proof, x)}.trans ?_")) + found[1]
            yield after_adding(search, goal, [(name.eq(found[0]), proof)], [fact])


def sizes(search: Search, goal: Goal) -> Proposals:
    """The size of `{x | p x}` is that of a `Finset` with the same members."""
    equations: dict[Term, Replacement] = {}
    for term in find(goal.terms, lambda t: t.op == "Set.ncard" and t.args and t[0].op == "setOf"):
        x, condition = term[0][0].args
        if found := _listing(search, x, condition):
            same_set = call("congrArg", "Set.ncard", call("Set.ext", fun(x, "?_")))
            step = refine("Eq.trans", same_set, call("Set.ncard_coe_finset", found[0]))
            lines = step + "rw [Finset.mem_coe, Set.mem_setOf_eq]" + found[1]
            equations[term] = Term("Finset.card", NAT, (found[0],)), lines
    if equations:
        yield rewriting(search, goal, equations)


_NAME_THE_FINSET = (
    "intro finite; have members := fun x => @Set.mem_toFinset _ _ finite x; "
    "generalize @Set.toFinset _ _ finite = listed at members ⊢; revert listed; clear finite"
)


def assumed_finite(search: Search, goal: Goal) -> Proposals:
    """In `∀ _ : Fintype s, … s.toFinset …`, that is just some `Finset` with the members of `s`."""
    if goal.target.op != "opaque" or "toFinset" not in goal.target.text:
        return
    if simpler := search.simplified(goal.using(()), _NAME_THE_FINSET):
        found = search.lemma(goal.aiming(simpler))
        yield found and _NAME_THE_FINSET + found.exact()
