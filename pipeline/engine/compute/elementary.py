"""Exponentials, logarithms and circular functions, with Lean's values outside their domains."""

import math
from collections.abc import Callable
from fractions import Fraction

from flint import arb, ctx

from pipeline.engine.compute.values import SCALE, Number, snapped, to_fmpq
from pipeline.engine.work import APPROXIMATING, METER, UnknownError

_BITS = 400
_LARGEST_EXPONENT = 18
"""Beyond this, the errors of a product of a few exponentials would pass for a difference."""


def approximately(function: Callable[[arb], arb], x: Number) -> Fraction:
    """`function` at `x`, rounded down to sixty decimals."""
    METER.burn(APPROXIMATING)
    with ctx.workprec(_BITS):
        value = function(arb(to_fmpq(x))) * SCALE
        if not value.is_finite() or value.rad() > 1:
            raise UnknownError
        digits, exponent = map(int, value.mid().man_exp())
    return Fraction(math.floor(digits * Fraction(2) ** exponent), SCALE)


def pi() -> Fraction:
    return approximately(lambda _: arb.pi(), 0)


def exp(x: Number) -> Number:
    if max(x, -x) > _LARGEST_EXPONENT:
        raise UnknownError
    return snapped(approximately(arb.exp, x))


def log(x: Number) -> Number:
    return snapped(approximately(arb.log, max(x, -x))) if snapped(x) else 0


def sin(x: Number) -> Number:
    return snapped(approximately(arb.sin, x))


def cos(x: Number) -> Number:
    return snapped(approximately(arb.cos, x))


def arcsin(x: Number) -> Number:
    if -1 < snapped(x) < 1:
        return snapped(approximately(arb.asin, x))
    return pi() / (2 if x > 0 else -2)


def arctan(x: Number) -> Number:
    return snapped(approximately(arb.atan, x))


def fractional_power(base: Number, exponent: Number) -> Number:
    if not snapped(base):
        return 0
    size = exp(log(base) * exponent)
    return size if base > 0 else snapped(size * cos(exponent * pi()))
