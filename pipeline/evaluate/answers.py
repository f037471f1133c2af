"""Compares two answers exactly, as mathematics: 1/2 is 0.5, and 0.333333 is not 1/3."""

import operator
from fractions import Fraction
from typing import Any

import sympy

from pipeline.proof.answers import FUNCTIONS, UNREADABLE, Compound, Reading, read, same_spelling

MAX_BITS = 100_000

_IN_SYMPY = {"binom": "binomial", "choose": "binomial", "ln": "log"}
_CONSTANTS = {"pi": sympy.pi, "oo": sympy.oo, "i": sympy.I, "e": sympy.E}
_ARITHMETIC: dict[str, Any] = {
    "neg": operator.neg,
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "^": operator.pow,
}


def same_answer(given: str, reference: str) -> bool | None:
    """None if they differ as text, and one of them can't be read as mathematics."""
    if same_spelling(given, reference):
        return True
    try:
        return _equal(_value(read(given)), _value(read(reference)))
    except (*UNREADABLE, TypeError, ArithmeticError):
        return None


def _value(reading: Reading) -> Any:
    """A list stands for a set. A tuple or an interval is a tuple that starts with its kind."""
    match reading:
        case Fraction():
            return sympy.Rational(reading)
        case str(name) if name in _CONSTANTS:
            return _CONSTANTS[name]
        case str(name) if len(name) == 1:
            return sympy.Symbol(name, positive=True)
        case Compound("set", members):
            return list(map(_value, members))
        case Compound(head, parts) if head in (*FUNCTIONS, *_ARITHMETIC):
            return _applied(head, list(map(_value, parts)))
        case Compound(kind, parts):
            return (kind, *map(_value, parts))
    raise ValueError("not mathematics")


def _applied(head: str, values: list[Any]) -> Any:
    if not all(isinstance(each, sympy.Expr) for each in values):
        raise ValueError("not numbers")
    if _is_too_large(head, values):
        raise ValueError("too large")
    function = _ARITHMETIC.get(head) or getattr(sympy, _IN_SYMPY.get(head, head))
    return function(*values)


def _is_too_large(head: str, values: list[Any]) -> bool:
    if head == "^":
        a, b = values
        size = int(abs(a.p) + a.q).bit_length() if a.is_Rational else MAX_BITS // 100
        return bool(b.is_number and abs(b) * size > MAX_BITS)
    is_costly = head in FUNCTIONS and head != "sqrt"
    return is_costly and any(each.is_number and abs(each) > 5000 for each in values)


def _equal(a: Any, b: Any) -> bool:
    if isinstance(a, list) and isinstance(b, list):
        return all(any(_equal(x, y) for y in ys) for xs, ys in ((a, b), (b, a)) for x in xs)
    if isinstance(a, tuple) and isinstance(b, tuple):
        return len(a) == len(b) and all(map(_equal, a, b))
    if isinstance(a, list | tuple) or isinstance(b, list | tuple):
        return False
    if a == b or isinstance(a, str) or isinstance(b, str):
        return bool(a == b)
    return bool(sympy.simplify(sympy.expand_func(a - b)) == 0)
