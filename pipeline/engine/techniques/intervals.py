"""Bounds on transcendental numbers by interval arithmetic, each step of which the kernel checks."""

import math
from collections.abc import Callable
from fractions import Fraction
from typing import NamedTuple

from flint import arb

from pipeline.engine.compute import elementary
from pipeline.engine.compute.polynomials import constant_term, is_numeric
from pipeline.engine.search.goals import Goal
from pipeline.engine.search.lemmas import routine_lemma
from pipeline.engine.search.reductions import Proven, adding, generalized
from pipeline.engine.search.scheduler import Proposals, Search
from pipeline.engine.terms.elementary import (
    PI,
    as_quotient,
    is_real_power,
    is_transcendental,
    of,
    sqrt,
)
from pipeline.engine.terms.source import BY_KERNEL, applied, by, call
from pipeline.engine.terms.tree import RAT, REAL, Term, find, number, outermost
from pipeline.engine.work import UnknownError, at_most

_PI = Fraction(314159265358979323846, 10**20), Fraction(314159265358979323847, 10**20)
"""As `Engine.Between.pi` has them."""
_WORKING_DIGITS, _SHOWN_DIGITS = 28, 16
ROUGH_DIGITS = 2
_SLACK = Fraction(1, 10**24)
"""More than Lean's own `exp` and `cos` are out by."""
_LARGEST_EXPONENT, _LARGEST_POWER, _LARGEST_ANGLE = 90, 1000, 1000
_MAX_SIZE = 200


class _Interval(NamedTuple):
    low: Fraction
    high: Fraction
    proof: str


def _outwards(low: Fraction, high: Fraction, digits: int) -> tuple[Fraction, Fraction]:
    size = max(abs(low), abs(high)) or Fraction(1)
    magnitude = math.floor(math.log10(size.numerator) - math.log10(size.denominator))
    at_most(abs(magnitude), _LARGEST_POWER)
    unit = Fraction(10) ** (magnitude - digits)
    return math.floor(low / unit) * unit, math.ceil(high / unit) * unit


def _step(rule: str, ends: list[Fraction], *given: str | int) -> _Interval:
    low, high = _outwards(min(ends), max(ends), _WORKING_DIGITS)
    bounds = number(low, RAT), number(high, RAT)
    return _Interval(low, high, call(f"Between.{rule}", *bounds, *given, BY_KERNEL))


def _increasing(rule: str, function: Callable[[arb], arb], inner: _Interval) -> _Interval:
    low, high = (elementary.approximately(function, end) for end in inner[:2])
    slack = _SLACK * (abs(high) + (rule != "exp"))
    return _step(rule, [low - slack, high + slack], inner.proof)


def _equal(term: Term) -> tuple[Term, str] | None:
    """The same number in terms of the operations that have a rule, and the proof."""
    match term.op, term.args:
        case ("-", (a, b)):
            return a + -b, "(sub_eq_add_neg ..)"
        case ("/", (a, b)):
            return a * Term("Inv.inv", REAL, (b,)), "(div_eq_mul_inv ..)"
        case ("abs", (a,)):
            return sqrt(a * a), "(Real.sqrt_mul_self_eq_abs _).symm"
        case ("Real.sin", (a,)):
            return of("cos", PI / 2 - a), "(Real.cos_pi_div_two_sub _).symm"
        case ("^", (base, power)) if is_real_power(term) and (inner := _enclosed(base)).low > 0:
            positive = call("Between.pos", inner.proof, BY_KERNEL)
            return of("exp", of("log", base) * power), call("Real.rpow_def_of_pos", positive, "_")
        case ("^", (base, power)) if (power.integer or 0) > 1 and _enclosed(base).low < 0:
            half, odd = divmod(int(power.text), 2)
            even = Term("abs", REAL, (base,)) ** (2 * half)
            rules = f"Even.pow_abs (show Even {2 * half} by decide)"
            return even * base if odd else even, by(f"rw [{rules}] <;> ring")
    return as_quotient(term)


def _enclosed(term: Term) -> _Interval:
    if is_numeric(term):
        value = constant_term(term)
        return _Interval(value, value, call("Between.exact", number(value, RAT), by("norm_num")))
    if term == PI:
        return _Interval(*_PI, "Between.pi")
    if equal := _equal(term):
        inner = _enclosed(equal[0])
        return inner._replace(proof=call("Between.of_eq", equal[1], inner.proof, y=equal[0]))
    if not term.args or term[0].type != REAL:
        raise UnknownError
    low, high, proof = first = _enclosed(term[0])
    match term.op:
        case "neg":
            return _step("neg", [-low, -high], proof)
        case "+":
            second = _enclosed(term[1])
            return _step("add", [low + second.low, high + second.high], proof, second.proof)
        case "*":
            second = _enclosed(term[1])
            corners = [a * b for a in (low, high) for b in second[:2]]
            return _step("mul", corners, proof, second.proof)
        case "Inv.inv" if low * high > 0:
            return _step("inv", [1 / low, 1 / high], proof)
        case "^" if low >= 0 and term[1].type == "Nat" and (power := term[1].integer):
            at_most(power, _LARGEST_POWER)
            return _step("pow", [low**power, high**power], power, proof)
        case "Real.sqrt" if low > _SLACK:
            return _increasing("sqrt", arb.sqrt, first)
        case "Real.exp" if max(-low, high) < _LARGEST_EXPONENT:
            return _increasing("exp", arb.exp, first)
        case "Real.log" if low > 0 and max(1 / low, high) < math.exp(_LARGEST_EXPONENT):
            return _increasing("log", arb.log, first)
        case "Real.cos" if abs(low) < _LARGEST_ANGLE:
            centre, radius = elementary.approximately(arb.cos, low), high - low + _SLACK
            return _step("cos", [centre - radius, centre + radius], proof)
    raise UnknownError


def bounds(term: Term, digits: int = _SHOWN_DIGITS) -> list[Proven]:
    """A lower and an upper bound on a closed real term, or none."""
    try:
        at_most(term.size, _MAX_SIZE)
        found = _enclosed(term)
    except UnknownError:
        return []
    ends = _outwards(found.low, found.high, digits)
    low, high = (number(end, REAL) for end in ends)
    widened = call("Between.widen", *(number(end, RAT) for end in ends), found.proof, BY_KERNEL)
    tactic = f"open Engine in exact {applied('Between.bounds', widened, by('norm_num'))}"
    both = routine_lemma(Goal((), (), term.le(high)), low.le(term) & term.le(high), tactic)
    return [
        (low.le(term), both.support + f"exact {both.name}.1"),
        (term.le(high), both.support + f"exact {both.name}.2"),
    ]


def propose(search: Search, goal: Goal) -> Proposals:
    """Where all that is transcendental is closed, its bounds may be all that matters of it."""
    everywhere = [t for term in goal.terms for t in term.walk() if is_transcendental(t)]
    if not search.on_library or not everywhere or any(term.free for term in everywhere):
        return
    closed = find(
        goal.terms, lambda t: t.type == REAL and not t.free and find([t], is_transcendental)
    )
    numbers = outermost(closed)
    for digits in (ROUGH_DIGITS, _SHOWN_DIGITS):
        if claims := [claim for term in numbers for claim in bounds(term, digits)]:
            lines, bounded = adding(goal, claims)
            if rest := generalized(search.within(0.6), bounded, numbers, "c"):
                yield lines + rest
