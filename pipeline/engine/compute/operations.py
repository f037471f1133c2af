"""What Lean's functions compute, on Python values.

A list or a pair is a tuple, a `Finset` is a frozenset, and a function or a `Set` is a callable.
A mistake here costs a missed proof and nothing more, since the kernel checks each result.
"""

import itertools
import math
import operator
from collections.abc import Callable
from fractions import Fraction
from functools import partial, reduce
from typing import Any

from flint import fmpz

from pipeline.engine.compute import elementary
from pipeline.engine.compute.values import (
    MAX_BITS,
    Number,
    divisors,
    factors,
    height,
    snapped,
    square_root,
)
from pipeline.engine.work import EVALUATING_A_TERM, METER, UnknownError, at_most

Operation = Callable[..., Any]

_SMALL_BITS = 256
_MAX_MEMBERS = 300_000

INTERVALS: dict[str, Callable[..., tuple[int, int]]] = {
    "Finset.range": lambda n: (0, n),
    "Finset.Ico": lambda a, b: (a, b),
    "Finset.Icc": lambda a, b: (a, b + 1),
    "Finset.Ioo": lambda a, b: (a + 1, b),
    "Finset.Ioc": lambda a, b: (a + 1, b + 1),
}
"""From the arguments of each, the start and the stop of its members."""


def _listing(members: int) -> None:
    at_most(members, _MAX_MEMBERS)
    METER.burn(EVALUATING_A_TERM * max(0, members) / 3)


def _bits(value: Number) -> int:
    return (height(value) - 1).bit_length()


def _making(bits: int) -> None:
    """Allows a number of this size."""
    if bits > _SMALL_BITS:
        at_most(bits, MAX_BITS)
        METER.burn(EVALUATING_A_TERM * bits / 64)


def _times(a: Any, b: Any) -> Any:
    product = a * b
    _making(_bits(product))
    return product


def _power(base: Number, exponent: Number) -> Number:
    if not isinstance(exponent, int):
        raise UnknownError
    _making(_bits(base) * abs(exponent))
    result: Number = base ** abs(exponent)
    return result if exponent >= 0 else divide(1, result)


def _real_power(base: Number, exponent: Number) -> Number:
    exponent = snapped(exponent)
    if exponent.denominator == 1:
        return _power(base, int(exponent))
    return elementary.fractional_power(base, exponent)


def divide(a: Number, b: Number) -> Number:
    return Fraction(a) / b if snapped(b) else 0


def _modulo(a: int, b: int) -> int:
    return a % abs(b) if b else a


def _span(start: int, stop: int, step: int = 1) -> range:
    _listing((stop - start) // step)
    return range(start, stop, step)


def _interval(ends: Operation, *args: int) -> frozenset[int]:
    return frozenset(_span(*ends(*args)))


def _small(function: Operation, limit: int = 5000) -> Operation:
    def guarded(*args: int) -> Any:
        at_most(args[0], limit)
        return function(*args)

    return guarded


def _digits(base: int, n: int) -> tuple[int, ...]:
    if base < 2:
        raise UnknownError
    found = []
    while n:
        n, digit = divmod(n, base)
        found.append(digit)
    return tuple(found)


def _product(a: frozenset[Any], b: frozenset[Any]) -> frozenset[Any]:
    _listing(len(a) * len(b))
    return frozenset(itertools.product(a, b))


def _subsets(size: int, members: frozenset[Any]) -> frozenset[Any]:
    _listing(math.comb(len(members), size))
    return frozenset(map(frozenset, itertools.combinations(members, size)))


def _powerset(members: frozenset[Any]) -> frozenset[Any]:
    at_most(2 ** len(members), _MAX_MEMBERS)
    return frozenset[Any]().union(*(_subsets(k, members) for k in range(len(members) + 1)))


def _permutations(members: tuple[Any, ...]) -> tuple[Any, ...]:
    at_most(len(members), 8)
    _listing(math.factorial(len(members)))
    return tuple(itertools.permutations(members))


def _iterate(function: Operation, times: int, start: Any) -> Any:
    return reduce(lambda value, _: function(value), _span(0, times), start)


ON_NATURALS: dict[str, Operation] = {"-": lambda a, b: a - b if a > b else 0}

ON_INTEGERS: dict[str, Operation] = {
    "/": lambda a, b: (a - a % abs(b)) // b if b else 0,
    "%": _modulo,
    "∣": lambda a, b: _modulo(b, a) == 0,
    "Even": lambda a: a % 2 == 0,
    "Odd": lambda a: a % 2 == 1,
    "IsSquare": lambda a: a >= 0 and math.isqrt(a) ** 2 == a,
    "IsCoprime": lambda a, b: math.gcd(a, b) == 1,
}

ON_REALS: dict[str, Operation] = {
    "=": lambda a, b: snapped(a - b) == 0,
    "≤": lambda a, b: snapped(a - b) <= 0,
    "<": lambda a, b: snapped(a - b) < 0,
    "^": _real_power,
    "Real.pi": elementary.pi,
    "Real.exp": elementary.exp,
    "Real.log": elementary.log,
    "Real.logb": lambda base, a: divide(elementary.log(a), elementary.log(base)),
    "Real.sin": elementary.sin,
    "Real.cos": elementary.cos,
    "Real.tan": lambda a: divide(elementary.sin(a), elementary.cos(a)),
    "Real.arcsin": elementary.arcsin,
    "Real.arccos": lambda a: elementary.pi() / 2 - elementary.arcsin(a),
    "Real.arctan": elementary.arctan,
}

ON_FINSETS: dict[str, Operation] = {
    "EmptyCollection.emptyCollection": frozenset,
    "Singleton.singleton": lambda a: frozenset([a]),
    "Insert.insert": lambda a, s: s | {a},
    "Union.union": operator.or_,
    "Inter.inter": operator.and_,
    "SDiff.sdiff": operator.sub,
}

ON_ANYTHING: dict[str, Operation] = {
    "+": operator.add,
    "-": operator.sub,
    "*": _times,
    "/": divide,
    "^": _power,
    "neg": operator.neg,
    "=": operator.eq,
    "≤": operator.le,
    "<": operator.lt,
    "↔": operator.eq,
    "¬": operator.not_,
    "∈": lambda a, s: s(a) if callable(s) else a in s,
    **dict.fromkeys(("cast", "Decidable.decide", "setOf", "Fin.val"), lambda a: a),
    **dict.fromkeys(("True", "Bool.true"), lambda: True),
    **dict.fromkeys(("False", "Bool.false"), lambda: False),
    "id": lambda *a: a[0] if a else lambda b: b,
    "BEq.beq": operator.eq,
    "bne": operator.ne,
    "Bool.and": operator.and_,
    "Bool.or": operator.or_,
    "Bool.not": operator.not_,
    "Inv.inv": lambda a: divide(1, a),
    "OfScientific.ofScientific": lambda m, negative, e: m * _power(10, -e if negative else e),
    **dict.fromkeys(("abs", "Int.natAbs", "Rat.abs"), abs),
    "Max.max": max,
    "Min.min": min,
    "Int.toNat": lambda a: max(a, 0),
    **dict.fromkeys(("Int.floor", "Rat.floor"), lambda a: math.floor(snapped(a))),
    **dict.fromkeys(("Int.ceil", "Rat.ceil"), lambda a: math.ceil(snapped(a))),
    "Nat.floor": lambda a: max(0, math.floor(snapped(a))),
    "Nat.ceil": lambda a: max(0, math.ceil(snapped(a))),
    "Real.sqrt": square_root,
    "Rat.num": lambda a: a.numerator,
    "Rat.den": lambda a: a.denominator,
    **dict.fromkeys(("Nat.gcd", "Int.gcd"), math.gcd),
    **dict.fromkeys(("Nat.lcm", "Int.lcm"), math.lcm),
    **dict.fromkeys(("Nat.ModEq", "Int.ModEq"), lambda n, a, b: _modulo(a, n) == _modulo(b, n)),
    "Nat.Coprime": lambda a, b: math.gcd(a, b) == 1,
    "Nat.sqrt": math.isqrt,
    "Nat.Prime": _small(lambda n: bool(fmpz(n).is_probable_prime()), 1 << 200),
    "Nat.factorial": _small(math.factorial),
    "Nat.choose": _small(math.comb),
    "Nat.fib": _small(lambda n: int(fmpz.fib_ui(n))),
    "Nat.totient": lambda n: int(fmpz(n).euler_phi()) if factors(n) else n,
    "Nat.divisors": lambda n: frozenset(divisors(n)),
    "Nat.properDivisors": lambda n: frozenset(divisors(n)[:-1]),
    "Nat.primeFactors": lambda n: frozenset(prime for prime, _ in factors(n)),
    "Nat.digits": _digits,
    "Nat.ofDigits": lambda base, digits: sum(d * base**k for k, d in enumerate(digits)),
    "Nat.iterate": _iterate,
    "Prod.mk": lambda a, b: (a, b),
    "Prod.fst": operator.itemgetter(0),
    "Prod.snd": operator.itemgetter(1),
    **{name: partial(_interval, ends) for name, ends in INTERVALS.items()},
    "Finset.filter": lambda p, s: frozenset(filter(p, s)),
    "Finset.sep": lambda s, p: frozenset(filter(p, s)),
    "Finset.image": lambda f, s: frozenset(map(f, s)),
    "Finset.erase": lambda s, a: s - {a},
    **dict.fromkeys(("Finset.product", "SProd.sprod"), _product),
    "Finset.powerset": _powerset,
    "Finset.powersetCard": _subsets,
    "Finset.Nonempty": bool,
    "Finset.sum": lambda s, f: sum(map(f, s)),
    "Finset.prod": lambda s, f: reduce(_times, map(f, s), 1),
    "Finset.lcm": lambda s, f: math.lcm(*map(f, s)),
    "Finset.gcd": lambda s, f: math.gcd(*map(f, s)),
    "Finset.sup": lambda s, f: max(map(f, s), default=0),
    **dict.fromkeys(("Finset.card", "List.length"), len),
    "List.nil": tuple,
    "List.cons": lambda a, rest: (a, *rest),
    "HAppend.hAppend": operator.add,
    "List.range": lambda n: tuple(_span(0, n)),
    "List.range'": lambda a, n, step: tuple(_span(a, a + n * step, step or 1)),
    "List.filter": lambda p, items: tuple(filter(p, items)),
    "List.countP": lambda p, items: sum(map(p, items)),
    "List.count": lambda a, items: items.count(a),
    "List.map": lambda f, items: tuple(map(f, items)),
    "List.flatMap": lambda f, items: tuple(b for a in items for b in f(a)),
    "List.foldl": lambda f, start, items: reduce(lambda a, b: f(a)(b), items, start),
    "List.foldr": lambda f, start, items: reduce(lambda b, a: f(a)(b), items[::-1], start),
    "List.all": lambda items, p: all(map(p, items)),
    "List.any": lambda items, p: any(map(p, items)),
    "List.sum": sum,
    "List.prod": lambda items: reduce(_times, items, 1),
    "List.reverse": lambda items: items[::-1],
    "List.toFinset": frozenset,
    "List.Nodup": lambda items: len(set(items)) == len(items),
    "List.Perm": lambda a, b: sorted(a) == sorted(b),
    "List.permutations": _permutations,
}
