"""Counts and sums over large ranges, products, subsets and permutations, by fast loops.

These proofs need no embedded library, so they serve the frozen prelude too. Those of tuples.py do.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass
from itertools import combinations
from typing import NamedTuple

from pipeline.engine.search.goals import Goal
from pipeline.engine.search.lemmas import lemma
from pipeline.engine.search.reductions import Replacement, rewriting
from pipeline.engine.search.scheduler import Proposals, Search
from pipeline.engine.search.scripts import Script, exact
from pipeline.engine.techniques.kernel_code import loops
from pipeline.engine.techniques.kernel_code.layouts import interval
from pipeline.engine.techniques.kernel_code.primitives import (
    TRUE_BOOL,
    conditional,
    listing,
    natural_number,
)
from pipeline.engine.techniques.kernel_code.tables import points, size
from pipeline.engine.terms.source import (
    BY_DECIDE,
    BY_GRIND,
    BY_KERNEL,
    applied,
    by,
    call,
    chained,
    fun,
)
from pipeline.engine.terms.tree import (
    INT,
    NAT,
    PROP,
    Term,
    apply,
    bind,
    find,
    joined,
    number,
    parts,
    projected,
    variable,
)
from pipeline.engine.terms.types import element
from pipeline.engine.work import UnknownError

SMALL = 400
LEAVES_A_SECOND = 5000
_SAME_SUBSETS = "ext; simp only [Finset.mem_powersetCard, Finset.mem_filter, Finset.mem_powerset]"

Summand = Callable[[Term], Term]


@dataclass(frozen=True)
class Loop:
    """A sum is, by `steps` in turn, the sum of `summand` over what is left of its collection."""

    collection: Term
    summand: Summand
    steps: tuple[str, ...] = ()

    def then(self, step: str, collection: Term, summand: Summand | None = None) -> "Loop":
        return Loop(collection, summand or self.summand, (*self.steps, step))

    def proof(self, last: str) -> str:
        for step in reversed(self.steps):
            last = chained(step, last)
        return last


def peeled(loop: Loop) -> Loop:
    """Moves filters and maps from the collection into the summand."""
    collection, summand = loop.collection, loop.summand
    match collection.op, collection.args:
        case ("Finset.filter", (test, inner)) | ("Finset.sep", (inner, test)):
            loop = loop.then(
                "sum_filtered", inner, lambda x: conditional(apply(test, x, type=PROP), summand(x))
            )
        case ("Finset.powersetCard", (count, members)):
            subsets, s = (
                Term("Finset.powerset", collection.type, (members,)),
                variable("s'", members.type),
            )
            has_size = bind("fun", [s], Term("Finset.card", NAT, (s,)).eq(count))
            sized = Term("Finset.filter", collection.type, (has_size, subsets))
            same = by(_SAME_SUBSETS, collection.eq(sized))
            loop = loop.then(call("Finset.sum_congr", same, "fun _ _ => rfl"), sized)
        case ("List.filter", (test, inner)):
            loop = loop.then(
                "(total_filter ..)",
                inner,
                lambda x: conditional(apply(test, x, type="Bool").eq(TRUE_BOOL), summand(x)),
            )
        case ("List.map", (function, inner)):
            type = element(collection.type)
            loop = loop.then(
                "(total_map ..)", inner, lambda x: summand(apply(function, x, type=type))
            )
        case ("List.toFinset", (inner,)) if inner.op == "List.permutations":
            loop = loop.then(call("sum_permutations", "_", BY_DECIDE), inner)
        case _:
            return loop
    return peeled(loop)


def _with_digits(loop: Loop) -> Loop:
    """Numbers with given digits are far fewer than the numbers of that length."""
    n, numbers = variable("n'", NAT), loop.collection
    body = loop.summand(n) if numbers.type == "Finset Nat" else n
    tests = parts("∧", body[0]) if body.op == "ite" else []
    found = [t for t in tests if t.op == "List.Perm" and t[0].op == "Nat.digits" and t[0][1] == n]
    if not found:
        return loop
    base, digits, others = found[0][0][0], found[0][1], [t for t in tests if t != found[0]]
    rest = bind("fun", [n], conditional(joined("∧", others), body[1]) if others else body[1])

    def summand(order: Term) -> Term:
        value = Term("Nat.ofDigits", NAT, (base, order))
        return conditional(Term("∈", PROP, (value, numbers)), apply(rest, value, type=NAT))

    step = call("sum_with_digits", rest, "_", base, digits, BY_DECIDE, BY_GRIND)
    return loop.then(step, Term("List.permutations", "List (List Nat)", (digits,)), summand)


class _Product(NamedTuple):
    """A product of intervals as nested loops."""

    loops: tuple[tuple[Term, range], ...]
    member: Term
    """What the counters stand for."""
    proof: Callable[..., str]
    """That a sum over it is the loops, given that for the summand, and the first loop's `g=`."""


class _Total(NamedTuple):
    value: int
    proof: str
    support: Script


class _Counter:
    def __init__(self, search: Search) -> None:
        self.search = search
        self.evaluator = search.evaluator(seconds=search.left / 3)
        self.value = self.evaluator.required
        self.names = (variable(f"i{k}'", NAT) for k in range(99))

    def product(self, collection: Term) -> _Product:
        if collection.op != "Finset.product":
            return self.factor(collection)
        first, second = map(self.product, collection.args)

        def proof(inner: str, **named: str) -> str:
            return chained("(Finset.sum_product ..)", first.proof(second.proof(inner), **named))

        pair = Term("Prod.mk", element(collection.type), (first.member, second.member))
        return _Product(first.loops + second.loops, pair, proof)

    def factor(self, collection: Term) -> _Product:
        op = collection.op
        if op == "List.range" or (op == "List.range'" and collection[2].integer == 1):
            members = self.value(collection)
            low, count = self.value(collection[0]) if len(collection.args) > 1 else 0, len(members)
        elif (span := interval(collection, self.evaluator)) is not None:
            low, count = span.start, len(span)
        else:
            raise UnknownError
        counter, high = next(self.names), low + count
        if element(collection.type) == INT:
            start, stop = number(low, INT), number(high, INT)
            span, member = range(count), start + counter.cast(INT)
            rule = applied("sum_int_Ico", start, stop, count, BY_DECIDE)
        else:
            span, member = range(low, high), counter
            rule = {
                "List.range": applied("total_range", count),
                "List.range'": applied("overRange_eq", low, count),
            }.get(op, applied("sum_nat_Ico", low, high, count, BY_DECIDE))

        def proof(inner: str, **named: str) -> str:
            return call(rule, fun(counter, inner), **named)

        return _Product(((counter, span),), member, proof)

    def over_ranges(self, loop: Loop) -> _Total:
        whole = self.product(loop.collection)
        self.fits(size(dict(whole.loops)))
        (outer, span), *inner = whole.loops
        body = projected(loop.summand(whole.member))
        fast = natural_number(body)
        name, support = loops.definition(f"({outer.text} : Nat)", loops.nested(inner, fast.code))
        rest = list(points(dict(inner)))
        values = [sum(self.value(body, {outer: x, **point}) for point in rest) for x in span]
        total, pieces = loops.over_range(name, span.start, values, len(rest) or 1)
        same = whole.proof(fast.proof, g=name)
        return _Total(sum(values), chained(same, total), support + pieces)

    def over_permutations(self, loop: Loop) -> _Total:
        members = list(self.value(loop.collection[0]))
        self.fits(count := math.factorial(len(members)))
        order = variable("m'", "List Nat")
        body = loop.summand(order)
        fast = natural_number(body)
        name, support = loops.definition(f"({order.text} : List Nat)", fast.code)
        fixed = next(k for k in range(99) if count <= loops.LEAVES_A_PIECE * math.factorial(k))
        front, back = members[: len(members) - fixed], members[len(members) - fixed :]
        starts = _shuffles(back, [[]])
        values = [
            sum(self.value(body, {order: tuple(one)}) for one in _shuffles(front, [start]))
            for start in starts
        ]
        codes = [applied("overShuffles", str(front), name, str(start)) for start in starts]
        total, pieces = loops.over_list(codes, values)
        lists = map(str, (front, back, starts))
        same = call("total_permutations", "_", *lists, BY_DECIDE, fun(order, fast.proof), g=name)
        return _Total(sum(values), chained(same, total), support + pieces)

    def over_subsets(self, loop: Loop) -> _Total:
        members = sorted(self.value(loop.collection[0]))
        self.fits(2 ** len(members))
        listed, subset = variable("m'", "List Nat"), variable("B'", "Finset Nat")
        fast, body = natural_number(loop.summand(listing(listed))), loop.summand(subset)
        name, support = loops.definition(f"({listed.text} : List Nat)", fast.code)
        fixed = max(0, len(members) - loops.LEAVES_A_PIECE.bit_length() + 1)
        front, back = members[:fixed], members[fixed:]
        extras = [frozenset(c) for k in range(len(back) + 1) for c in combinations(back, k)]

        def split(left: list[int], chosen: list[int]) -> _Total:
            if not left:
                value = sum(self.value(body, {subset: extra.union(chosen)}) for extra in extras)
                code = applied("overSublists", str(back), name, str(chosen))
                return _Total(value, *loops.piece(code, value))
            absent, present = split(left[1:], chosen), split(left[1:], [left[0], *chosen])
            proof = call("overSublists_cons", absent.proof, present.proof, x=left[0])
            return _Total(absent.value + present.value, proof, absent.support + present.support)

        total = split(front, [])
        each = fun(f"{listed.text} _", fast.proof)
        same = call("sum_powerset", "_", str(members), BY_DECIDE, BY_KERNEL, each, g=name)
        return _Total(total.value, chained(same, total.proof), support + total.support)

    def fits(self, leaves: int) -> None:
        if not SMALL < leaves <= LEAVES_A_SECOND * self.search.left:
            raise UnknownError


def _shuffles(members: list[int], lists: list[list[int]]) -> list[list[int]]:
    """In the order of `List.permutations'`."""
    for x in reversed(members):
        lists = [[*rest[:k], x, *rest[k:]] for rest in lists for k in range(len(rest) + 1)]
    return lists


def as_loop(term: Term) -> Loop | None:
    if term.free or term.type != NAT:
        return None
    match term.op, term.args:
        case ("Finset.card", (members,)):
            return Loop(members, lambda _: number(1), ("(Finset.card_eq_sum_ones _)",))
        case ("Finset.sum", (members, function)):
            return Loop(members, lambda x: apply(function, x, type=NAT))
        case ("List.length", (members,)):
            return Loop(members, lambda _: number(1), ("(total_one _)",))
        case ("List.countP", (_, members)):
            kept = Term("List.filter", members.type, term.args)
            steps = ("List.countP_eq_length_filter", "(total_one _)")
            return Loop(kept, lambda _: number(1), steps)
        case ("List.sum", (members,)):
            return Loop(members, lambda x: x, ("(congrArg List.sum (List.map_id' _).symm)",))
    return None


def _counted(search: Search, term: Term, loop: Loop) -> Replacement | None:
    counter, loop = _Counter(search), _with_digits(peeled(loop))
    method = {
        ("List.permutations", "List (List Nat)"): counter.over_permutations,
        ("Finset.powerset", "Finset (Finset Nat)"): counter.over_subsets,
    }.get((loop.collection.op, loop.collection.type), counter.over_ranges)
    try:
        if term.op == "Finset.card" and term[0].op == "Finset.powerset":
            count = 2 ** len(counter.value(term[0][0]))
            return number(count), exact("(Finset.card_powerset _).trans", BY_KERNEL)
        value, last, support = method(loop)
    except UnknownError:
        return None
    found = lemma(
        Goal((), (), term.eq(value)), support + f"open Engine in exact {loop.proof(last)}"
    )
    return number(value), found.exact()


def propose(search: Search, goal: Goal) -> Proposals:
    sums = [(term, loop) for term in find(goal.terms, as_loop) if (loop := as_loop(term))]
    if found := {term: claim for term, loop in sums if (claim := _counted(search, term, loop))}:
        yield rewriting(search, goal, found)
