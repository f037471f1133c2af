"""Exact numbers that remember how they were computed, as Lean terms over the integers.

The terms name their operations, since Lean reads those faster than it resolves `+` and `*`.
"""

import math
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from typing import TypeVar

MAX_DIGITS = 400
MAX_RESULT_BITS = 12_000
MAX_TERM_CHARACTERS = 400_000

Operand = TypeVar("Operand")


class TooLargeError(ValueError):
    pass


def exact(text: str) -> Fraction:
    """The value of a decimal numeral, with no floating point on the way."""
    number = (
        Decimal(text.replace("_", "")) if re.fullmatch(r"[-+\d._eE]+", text) else Decimal("nan")
    )
    if not number.is_finite():
        raise ValueError(f"{text} is not a finite decimal number")
    if len(text) > MAX_DIGITS or abs(number.adjusted()) > MAX_DIGITS:
        raise TooLargeError(f"{text[:20]} is past the limit of {MAX_DIGITS} digits")
    return Fraction(number)


@dataclass(frozen=True)
class Number:
    """`term / scale`. The kernel evaluates `term`; `scaled` is only what we expect it to find."""

    term: str
    scaled: int
    scale: int = 1

    def __post_init__(self) -> None:
        too_many_bits = max(self.scaled.bit_length(), self.scale.bit_length()) > MAX_RESULT_BITS
        if too_many_bits or len(self.term) > MAX_TERM_CHARACTERS:
            raise TooLargeError("its arithmetic grows too large; split the constraint")

    @classmethod
    def of(cls, value: Fraction) -> "Number":
        # A power of ten, where there is one, keeps the digits of the answer in sight.
        digits = range(value.denominator.bit_length() + 1)
        scale = next((10**n for n in digits if 10**n % value.denominator == 0), value.denominator)
        scaled = int(value * scale)
        return cls(str(scaled) if scaled >= 0 else f"({scaled})", scaled, scale)

    @property
    def value(self) -> Fraction:
        return Fraction(self.scaled, self.scale)

    def at(self, scale: int) -> "Number":
        factor = scale // self.scale
        return (
            self
            if factor == 1
            else Number(f"(Int.mul {self.term} {factor})", self.scaled * factor, scale)
        )

    def __add__(self, other: "Number") -> "Number":
        return combine("(Int.add {} {})", int.__add__, self, other)

    def __sub__(self, other: "Number") -> "Number":
        return combine("(Int.sub {} {})", int.__sub__, self, other)

    def __mul__(self, other: "Number") -> "Number":
        term = f"(Int.mul {self.term} {other.term})"
        return Number(term, self.scaled * other.scaled, self.scale * other.scale)

    def __neg__(self) -> "Number":
        return Number(f"(Int.neg {self.term})", -self.scaled, self.scale)

    def __abs__(self) -> "Number":
        return Number(f"(Int.ofNat (Int.natAbs {self.term}))", abs(self.scaled), self.scale)

    def __pow__(self, exponent: int) -> "Number":
        return Number(
            f"(Int.pow {self.term} {exponent})", self.scaled**exponent, self.scale**exponent
        )


def aligned(a: Number, b: Number) -> tuple[Number, Number]:
    scale = math.lcm(a.scale, b.scale)
    return a.at(scale), b.at(scale)


def combine(form: str, operation: Callable[[int, int], int], a: Number, b: Number) -> Number:
    a, b = aligned(a, b)
    return Number(form.format(a.term, b.term), operation(a.scaled, b.scaled), a.scale)


def fold(operation: Callable[[Operand, Operand], Operand], operands: Sequence[Operand]) -> Operand:
    """As a balanced tree, since Lean reads a long chain slowly."""
    if len(operands) == 1:
        return operands[0]
    half = len(operands) // 2
    return operation(fold(operation, operands[:half]), fold(operation, operands[half:]))
