"""Counts and sums over large ranges, products, subsets and permutations, by fast loops."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import combinations, product
from typing import Any

from pipeline.engine.compute.values import UnknownError
from pipeline.engine.search.goals import Goal, Proof, lemma
from pipeline.engine.search.reductions import Claim, rewriting
from pipeline.engine.search.scheduler import Proposals, Search
from pipeline.engine.techniques.kernel_code import loops
from pipeline.engine.techniques.kernel_code.primitives import (
    TRUE_BOOL,
    conditional,
    listing,
    natural_number,
)
from pipeline.engine.terms.printing import argument
from pipeline.engine.terms.tree import (
    INT,
    NAT,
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

_SMALL = 400
_LEAVES_A_SECOND = 5000
_INTERVALS = ("Finset.range", "Finset.Ico", "Finset.Icc", "Finset.Ioo", "Finset.Ioc")

Summand = Callable[[Term], Term]


def _element(collection: Term) -> str:
    type = collection.type.split(" ", 1)[1]
    return type[1:-1] if type.startswith("(") else type


@dataclass(frozen=True)
class _Loop:
    """A sum is, by `steps` in turn, the sum of `summand` over what is left of its collection."""

    collection: Term
    summand: Summand
    steps: tuple[str, ...] = ()

    def then(self, step: str, collection: Term, summand: Summand | None = None) -> "_Loop":
        return _Loop(collection, summand or self.summand, (*self.steps, step))

    def proof(self, last: str) -> str:
        for step in reversed(self.steps):
            last = f"(Eq.trans {step} {last})"
        return last


def _peeled(loop: _Loop) -> _Loop:
    """Moves filters and maps from the collection into the summand."""
    s, f = loop.collection, loop.summand
    match s.op:
        case "Finset.filter" | "Finset.sep":
            p, inner = s.args if s.op == "Finset.filter" else s.args[::-1]
            loop = loop.then(
                "sum_filtered", inner, lambda x: conditional(apply(p, x, type="Prop"), f(x))
            )
        case "List.filter":
            loop = loop.then(
                "(total_filter ..)",
                s[1],
                lambda x: conditional(apply(s[0], x, type="Bool").eq(TRUE_BOOL), f(x)),
            )
        case "List.map":
            loop = loop.then("(total_map ..)", s[1], lambda x: f(apply(s[0], x, type=_element(s))))
        case "List.toFinset" if s[0].op == "List.permutations":
            loop = loop.then("(sum_permutations _ (by decide))", s[0])
        case _:
            return loop
    return _peeled(loop)


def _with_digits(loop: _Loop) -> _Loop:
    """Numbers with given digits are far fewer than the numbers of that length."""
    n, s = variable("n'", NAT), loop.collection
    body = loop.summand(n) if s.type == "Finset Nat" else n
    tests = parts("∧", body[0]) if body.op == "ite" else []
    found = [t for t in tests if t.op == "List.Perm" and t[0].op == "Nat.digits" and t[0][1] == n]
    if not found:
        return loop
    base, digits, others = found[0][0][0], found[0][1], [t for t in tests if t != found[0]]
    rest = bind("fun", [n], conditional(joined("∧", others), body[1]) if others else body[1])

    def summand(order: Term) -> Term:
        value = Term("Nat.ofDigits", NAT, (base, order))
        return conditional(Term("∈", "Prop", (value, s)), apply(rest, value, type=NAT))

    given = f"{argument(rest)} _ {argument(base)} {argument(digits)}"
    orders = Term("List.permutations", "List (List Nat)", (digits,))
    return loop.then(f"(sum_with_digits {given} (by decide) (by grind))", orders, summand)


class _Counter:
    def __init__(self, search: Search) -> None:
        self.search = search
        self.evaluator = search.evaluator(seconds=search.left / 3)
        self.names = (variable(f"i{k}'", NAT) for k in range(99))

    def value(self, term: Term, values: dict[Term, Any] | None = None) -> Any:
        if (value := self.evaluator.value(term, values)) is None:
            raise UnknownError
        return value

    def ranges(self, s: Term) -> list[tuple[Term, range, Term, str]]:
        """For each factor: a counter, its range, the member that it stands for, and the rule."""
        if s.op == "Finset.product":
            return self.ranges(s[0]) + self.ranges(s[1])
        if s.op not in (*_INTERVALS, "List.range", "List.range'") or (
            s.op == "List.range'" and s[2].integer != 1
        ):
            raise UnknownError
        ends = [self.value(arg) for arg in s.args]
        low = 0 if len(ends) == 1 else ends[0] + (s.op in ("Finset.Ioo", "Finset.Ioc"))
        high = (
            low + ends[1]
            if s.op == "List.range'"
            else ends[-1] + (s.op in ("Finset.Icc", "Finset.Ioc"))
        )
        k, count = next(self.names), max(0, high - low)
        if _element(s) == INT:
            start, stop = number(low, INT), number(high, INT)
            rule = f"sum_int_Ico {argument(start)} {argument(stop)} {count} (by decide)"
            return [(k, range(count), start + k.cast(INT), rule)]
        rules = {"List.range": f"total_range {count}", "List.range'": f"overRange_eq {low} {count}"}
        rule = rules.get(s.op, f"sum_nat_Ico {low} {high} {count} (by decide)")
        return [(k, range(low, high), k, rule)]

    def _member(self, s: Term, members: Iterator[Term]) -> Term:
        if s.op != "Finset.product":
            return next(members)
        return Term(
            "Prod.mk", _element(s), (self._member(s[0], members), self._member(s[1], members))
        )

    def _nested(self, s: Term, rules: Iterator[tuple[Term, str]], inner: Callable[[], str]) -> str:
        if s.op == "Finset.product":
            second = self._nested(s[0], rules, lambda: self._nested(s[1], rules, inner))
            return f"(Eq.trans (Finset.sum_product ..) {second})"
        k, rule = next(rules)
        return f"({rule} fun {k.text} => {inner()})"

    def over_ranges(self, loop: _Loop) -> tuple[int, str, Proof]:
        factors = self.ranges(loop.collection)
        self.fits(math.prod(len(span) for _, span, _, _ in factors))
        body = projected(loop.summand(self._member(loop.collection, (f[2] for f in factors))))
        raw = natural_number(body)
        (first, span, _, _), *rest = factors
        code = raw.code
        for k, inner, _, _ in reversed(rest):
            code = f"(overRange {inner.start} {len(inner)} fun {k.text} => {code})"
        name, support = loops.definition(f"({first.text} : Nat)", code)
        points = [
            dict(zip((f[0] for f in rest), p, strict=True)) for p in product(*(f[1] for f in rest))
        ]
        values = [sum(self.value(body, {first: x, **point}) for point in points) for x in span]
        total, pieces = loops.over_range(name, span.start, values, len(points) or 1)
        rules = [(k, rule + f" (g := {name})" * (k == first)) for k, _, _, rule in factors]
        same = self._nested(loop.collection, iter(rules), lambda: raw.proof)
        return sum(values), f"(Eq.trans {same} {total})", support + pieces

    def over_permutations(self, loop: _Loop) -> tuple[int, str, Proof]:
        members = list(self.value(loop.collection[0]))
        self.fits(math.factorial(len(members)))
        m = variable("m'", "List Nat")
        body = loop.summand(m)
        raw = natural_number(body)
        name, support = loops.definition(f"({m.text} : List Nat)", raw.code)
        fixed = next(
            k
            for k in range(99)
            if math.factorial(len(members)) <= loops.LEAVES_A_PIECE * math.factorial(k)
        )
        front, back = members[: len(members) - fixed], members[len(members) - fixed :]
        starts = _shuffles(back, [[]])
        values = [
            sum(self.value(body, {m: tuple(p)}) for p in _shuffles(front, [s])) for s in starts
        ]
        total, pieces = loops.over_list(
            [f"overShuffles {front} {name} {s}" for s in starts], values
        )
        same = f"total_permutations (g := {name}) _ {front} {back} {starts} (by decide)"
        same += f" fun {m.text} => {raw.proof}"
        return sum(values), f"(Eq.trans ({same}) {total})", support + pieces

    def over_subsets(self, loop: _Loop) -> tuple[int, str, Proof]:
        members = sorted(self.value(loop.collection[0]))
        self.fits(2 ** len(members))
        m, subset = variable("m'", "List Nat"), variable("B'", "Finset Nat")
        raw, body = natural_number(loop.summand(listing(m))), loop.summand(subset)
        name, support = loops.definition(f"({m.text} : List Nat)", raw.code)
        fixed = max(0, len(members) - loops.LEAVES_A_PIECE.bit_length() + 1)
        front, back = members[:fixed], members[fixed:]
        extras = [frozenset(c) for k in range(len(back) + 1) for c in combinations(back, k)]

        def split(left: list[int], chosen: list[int]) -> tuple[int, str, Proof]:
            if not left:
                value = sum(self.value(body, {subset: extra.union(chosen)}) for extra in extras)
                return value, *loops.piece(f"overSublists {back} {name} {chosen}", value)
            (a, p, s), (b, q, t) = split(left[1:], chosen), split(left[1:], [left[0], *chosen])
            return a + b, f"(overSublists_cons (x := {left[0]}) {p} {q})", s + t

        value, total, pieces = split(front, [])
        same = f"sum_powerset (g := {name}) _ {members} (by decide) (by decide +kernel)"
        same += f" fun {m.text} _ => {raw.proof}"
        return value, f"(Eq.trans ({same}) {total})", support + pieces

    def fits(self, leaves: int) -> None:
        if not _SMALL < leaves <= _LEAVES_A_SECOND * self.search.left:
            raise UnknownError


def _shuffles(members: list[int], lists: list[list[int]]) -> list[list[int]]:
    """In the order of `List.permutations'`."""
    for x in reversed(members):
        lists = [[*rest[:k], x, *rest[k:]] for rest in lists for k in range(len(rest) + 1)]
    return lists


def _as_loop(term: Term) -> _Loop | None:
    if term.free or term.type != NAT:
        return None
    match term.op, term.args:
        case ("Finset.card", (s,)):
            return _Loop(s, lambda _: number(1), ("(Finset.card_eq_sum_ones _)",))
        case ("Finset.sum", (s, f)):
            return _Loop(s, lambda x: apply(f, x, type=NAT))
        case ("List.length", (s,)):
            return _Loop(s, lambda _: number(1), ("(total_one _)",))
        case ("List.countP", (p, s)):
            kept = Term("List.filter", s.type, (p, s))
            return _Loop(
                kept, lambda _: number(1), ("List.countP_eq_length_filter", "(total_one _)")
            )
        case ("List.sum", (s,)):
            return _Loop(s, lambda x: x, ("(congrArg List.sum (List.map_id' _).symm)",))
    return None


def _counted(search: Search, term: Term, loop: _Loop) -> Claim | None:
    counter, loop = _Counter(search), _with_digits(_peeled(loop))
    method = {
        ("List.permutations", "List (List Nat)"): counter.over_permutations,
        ("Finset.powerset", "Finset (Finset Nat)"): counter.over_subsets,
    }.get((loop.collection.op, loop.collection.type), counter.over_ranges)
    try:
        if term.op == "Finset.card" and term[0].op == "Finset.powerset":
            value, proof = (
                2 ** len(counter.value(term[0][0])),
                "(Finset.card_powerset _).trans (by decide +kernel)",
            )
            return number(value), Proof((f"exact {proof}",))
        value, last, support = method(loop)
    except UnknownError:
        return None
    found = lemma(
        Goal((), (), term.eq(value)), support + f"open Engine in exact {loop.proof(last)}"
    )
    return number(value), found.exact()


def propose(search: Search, goal: Goal) -> Proposals:
    sums = [(term, loop) for term in find(goal.terms, _as_loop) if (loop := _as_loop(term))]
    if found := {term: claim for term, loop in sums if (claim := _counted(search, term, loop))}:
        yield rewriting(search, goal, found)
