"""Numbers as the engine computes with them. An irrational one is a very close fraction."""

import math
from collections.abc import Callable, Hashable
from fractions import Fraction
from typing import TypeVar

from flint import fmpq, fmpz, fmpz_mat

from pipeline.engine.terms.elementary import sqrt
from pipeline.engine.terms.tree import REAL, Term, number
from pipeline.engine.work import APPROXIMATING, COMPUTING_A_FRACTION, METER, UnknownError, at_most

Number = int | Fraction
Value = TypeVar("Value", bound=Hashable)

MAX_BITS = 1 << 17
"""Of any number that is computed."""
SCALE = 10**60
_TOLERANCE = Fraction(1, 10**40)
_LARGEST_EXACT_DENOMINATOR = 10**25


def rational(value: fmpq) -> Fraction:
    return Fraction(int(value.p), int(value.q))


def to_fmpq(value: Number) -> fmpq:
    return fmpq(value.numerator, value.denominator)


def height(value: Number) -> int:
    return max(abs(value.numerator), value.denominator)


def is_exact(value: Number) -> bool:
    return value.denominator < _LARGEST_EXACT_DENOMINATOR


def snapped(value: Number) -> Number:
    """The simple fraction that an approximation stands for, if there is one."""
    if is_exact(value):
        return value
    METER.burn(APPROXIMATING)
    simple = Fraction(value).limit_denominator(10**15)
    return simple if abs(simple - value) < _TOLERANCE else value


def square_root(value: Number) -> Number:
    value = snapped(value)
    if value <= 0:
        return 0
    METER.burn(4 * COMPUTING_A_FRACTION)
    exact = Fraction(math.isqrt(value.numerator), math.isqrt(value.denominator))
    return exact if exact**2 == value else Fraction(math.isqrt(int(value * SCALE**2)), SCALE)


def factors(value: int) -> list[tuple[int, int]]:
    if abs(value) > 10**30:
        raise UnknownError
    return [(int(prime), power) for prime, power in fmpz(abs(value)).factor()]


def divisors(value: int) -> list[int]:
    found = [1] if value else []
    for prime, power in factors(value):
        found = [d * prime**k for d in found for k in range(power + 1)]
    return sorted(found)


def split_square(value: int) -> tuple[int, int]:
    """`(k, d)` with `value = k² d` and `d` squarefree."""
    root = math.prod(prime ** (power // 2) for prime, power in factors(value))
    return root, value // root**2


def orbit(start: Value, step: Callable[[Value], Value], most: int) -> tuple[list[Value], int]:
    """The values from `start` on until one would come again, and the place of that one."""
    places: dict[Value, int] = {}
    value = start
    while value not in places:
        at_most(len(places), most)
        places[value] = len(places)
        value = step(value)
    return list(places), places[value]


def literal(value: Number, type: str) -> Term:
    """`value` as a fraction, or as `a + b √d`."""
    value = snapped(value)
    if is_exact(value) or type != REAL:
        return number(value, type)
    rows = [[int(i == k) for i in range(3)] + [int(value**k * 10**40)] for k in range(3)]
    c, b, a, _ = (int(entry) for entry in fmpz_mat(rows).lll().tolist()[0])
    if a == 0 or max(abs(a), abs(b), abs(c)) > 10**8 or b * b <= 4 * a * c:
        raise UnknownError
    centre = Fraction(-b, 2 * a)
    root, radicand = split_square(b * b - 4 * a * c)
    size = Fraction(root, abs(2 * a)) * (1 if value > centre else -1)
    surd = sqrt(number(radicand, REAL))
    surd = surd if size == 1 else number(size, REAL) * surd
    return number(centre, REAL) + surd if centre else surd
