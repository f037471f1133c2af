"""A finite set as nested loops: their counters, and the member that they stand for."""

import sys
from collections.abc import Iterator
from typing import NamedTuple

from pipeline.engine.compute.evaluator import Evaluator
from pipeline.engine.compute.operations import INTERVALS
from pipeline.engine.compute.values import factors
from pipeline.engine.techniques.kernel_code.tables import size
from pipeline.engine.terms.source import BY_DECIDE, BY_KERNEL, by, call
from pipeline.engine.terms.tree import NAT, Term, apply, bind, number, variable
from pipeline.engine.terms.types import element, finset_of, shape
from pipeline.engine.work import UnknownError, at_most

_MAX_COUNTERS = 40


class Layout(NamedTuple):
    loops: tuple[tuple[Term, range], ...]
    member: Term
    proof: str
    """Of `Engine.Runs`."""

    @property
    def size(self) -> int:
        return size(dict(self.loops))


def interval(collection: Term, evaluator: Evaluator) -> range | None:
    """The members of a closed `Finset.Icc` or the like, unless they are too many for `len`."""
    if collection.op not in INTERVALS:
        return None
    low, high = INTERVALS[collection.op](*map(evaluator.required, collection.args))
    at_most(high - low, sys.maxsize)
    return range(low, max(low, high))


def every(type: str) -> Term:
    return Term("Finset.univ", finset_of(type))


def laid_out(collection: Term, evaluator: Evaluator) -> Layout:
    names = (variable(f"k{index}'", NAT) for index in range(_MAX_COUNTERS))
    return _Layouts(evaluator, names).of(collection)


class _Layouts:
    def __init__(self, evaluator: Evaluator, names: Iterator[Term]) -> None:
        self._evaluator = evaluator
        self._names = names

    def _counter(self) -> Term:
        if counter := next(self._names, None):
            return counter
        raise UnknownError

    def of(self, collection: Term) -> Layout:
        type = element(collection.type)
        if type == NAT and (span := interval(collection, self._evaluator)) is not None:
            k = self._counter()
            proof = call("Runs.interval", span.start, span.stop, len(span), BY_DECIDE)
            return Layout(((k, span),), k, proof)
        match collection.op, collection.args:
            case ("Finset.univ", _):
                return self._of_type(type)
            case ("Finset.product", (first, second)):
                return self._pairs("Runs.product", first, second, type)
            case ("Fintype.piFinset", (sets,)) if sets.op == "fun" and not sets[1].free:
                return self._tuples(sets[0].type, sets[1])
            case ("Nat.divisors", (n,)) if value := self._evaluator.value(n):
                return self._divisors(n, factors(value))
        raise UnknownError

    def _of_type(self, type: str) -> Layout:
        match shape(type):
            case ("Fin", count) if count.isdecimal() and int(count):
                k = self._counter()
                member = Term("Fin.ofNat", type, (number(int(count)), k))
                return Layout(((k, range(int(count))),), member, call("Runs.fin", count))
            case ("Bool",):
                k = self._counter()
                return Layout(
                    ((k, range(2)),), Term("Decidable.decide", type, (k.eq(1),)), "Runs.bool"
                )
            case ("Prod", first, second):
                return self._pairs("Runs.pairs", every(first), every(second), type)
            case ("→", domain, values):
                tuples = self._tuples(domain, every(values))
                return tuples._replace(proof=call("Runs.tuples", tuples.proof))
            case ("Finset", members):
                choices, i = self._of_type(f"{members} → Bool"), variable("i'", members)
                chosen = apply(choices.member, i, type="Bool").eq(Term("Bool.true", "Bool"))
                subset = Term("Finset.filter", type, (bind("fun", [i], chosen), every(members)))
                return Layout(choices.loops, subset, call("Runs.subsets", choices.proof))
        raise UnknownError

    def _pairs(self, rule: str, first: Term, second: Term, type: str) -> Layout:
        left, right = self.of(first), self.of(second)
        pair = Term("Prod.mk", type, (left.member, right.member))
        return Layout(left.loops + right.loops, pair, call(rule, left.proof, right.proof))

    def _tuples(self, domain: str, values: Term) -> Layout:
        match shape(domain):
            case ("Fin", count) if count.isdecimal():
                at_most(int(count), _MAX_COUNTERS)
                entries = [self.of(values) for _ in range(int(count))]
            case _:
                raise UnknownError
        type = element(values.type)
        found = Layout((), Term("Matrix.vecEmpty", f"Fin 0 → {type}"), "Runs.nil")
        for length, entry in enumerate(reversed(entries), 1):
            longer = Term("Matrix.vecCons", f"Fin {length} → {type}", (entry.member, found.member))
            found = Layout(
                entry.loops + found.loops, longer, call("Runs.cons", entry.proof, found.proof)
            )
        return found

    def _divisors(self, n: Term, powers: list[tuple[int, int]]) -> Layout:
        found, rest = Layout((), number(1), "Runs.unit"), 1
        for prime, power in powers:
            k, rest = self._counter(), rest * prime**power
            whole = n if prime == powers[-1][0] else rest
            proof = call(
                "Runs.divisors", whole, prime, power, by("norm_num"), BY_KERNEL, found.proof
            )
            loops = ((k, range(power + 1)), *found.loops)
            found = Layout(loops, number(prime) ** k * found.member, proof)
        return found
