"""Writes each exponential, sine and cosine in those of a few units, which become unknowns."""

import math
from collections.abc import Iterator
from fractions import Fraction

from pipeline.engine.compute.polynomials import Monomial, Poly, Ring, coefficients
from pipeline.engine.compute.values import to_fmpq
from pipeline.engine.search.goals import Goal
from pipeline.engine.search.reductions import Proven, adding, generalized
from pipeline.engine.search.scheduler import Proposals, Search
from pipeline.engine.search.scripts import exact, refine
from pipeline.engine.techniques import intervals
from pipeline.engine.techniques.logarithms import given
from pipeline.engine.terms.elementary import PI, is_transcendental, of, sqrt
from pipeline.engine.terms.source import by, call
from pipeline.engine.terms.tree import FALSE, REAL, Term, atoms, find, number
from pipeline.engine.work import at_most

_MAX_FACTS = 70


def _special_values() -> dict[int, tuple[str, Term, Term]]:
    """For `π / n`: what Lean calls it, its sine and its cosine."""
    zero, one, two, three = (number(k, REAL) for k in range(4))
    return {
        1: ("pi", zero, -one),
        2: ("pi_div_two", one, zero),
        3: ("pi_div_three", sqrt(three) / 2, one / 2),
        4: ("pi_div_four", sqrt(two) / 2, sqrt(two) / 2),
        6: ("pi_div_six", one / 2, sqrt(three) / 2),
    }


def _of_sum(function: str, a: Term, b: Term) -> Term:
    return {
        "exp": of("exp", a) * of("exp", b),
        "sin": of("sin", a) * of("cos", b) + of("cos", a) * of("sin", b),
        "cos": of("cos", a) * of("cos", b) - of("sin", a) * of("sin", b),
    }[function]


def _of_negative(function: str, a: Term) -> Term:
    value = of(function, a)
    return {"exp": Term("Inv.inv", REAL, (value,)), "sin": -value, "cos": value}[function]


class _Expansion:
    """The equations that take some `functions` from each of `arguments` down to `units`."""

    def __init__(self, functions: tuple[str, ...], arguments: list[Term]) -> None:
        self._functions = functions
        self._ring = Ring(arguments)
        self._polys = [self._ring.poly(argument) for argument in arguments]
        self._seen: set[Term] = set()
        self.equations: list[Proven] = []
        self.units: list[Term] = []
        for argument, poly in zip(arguments, self._polys, strict=True):
            if (plain := self._expand(poly)) != argument:
                for function in functions:
                    self._add(function, argument, plain, "rfl", of(function, plain))

    def _add(self, function: str, argument: Term, same: Term, law: str, value: Term) -> None:
        """`law` says that `function` of `same`, which is equal to `argument`, is `value`."""
        at_most(len(self.equations), _MAX_FACTS)
        restated = call("congrArg", f"Real.{function}", by("ring", argument.eq(same)))
        proof = exact(law) if argument == same else exact("Eq.trans", restated, law)
        self.equations.append((of(function, argument).eq(value), proof))

    def _multiple(self, monomial: Monomial, times: Fraction) -> Poly:
        return self._ring.context.from_dict({monomial: to_fmpq(times)})

    def _expand(self, poly: Poly) -> Term:
        argument = self._ring.term(poly, REAL)
        if argument in self._seen:
            return argument
        self._seen.add(argument)
        match list(coefficients(poly).items()):
            case []:
                for function in self._functions:
                    value = number(int(function != "sin"), REAL)
                    self._add(function, argument, argument, f"Real.{function}_zero", value)
            case [(_, times)] if times < 0:
                opposite = self._expand(-poly)
                for function in self._functions:
                    law, value = f"(Real.{function}_neg _)", _of_negative(function, opposite)
                    self._add(function, argument, -opposite, law, value)
            case [(monomial, times)]:
                self._expand_multiple(argument, monomial, times)
            case [first, *_]:
                self._split(argument, poly, self._multiple(*first))
        return argument

    def _split(self, argument: Term, poly: Poly, part: Poly) -> None:
        a, b = self._expand(part), self._expand(poly - part)
        for function in self._functions:
            law = f"(Real.{function}_add _ _)"
            self._add(function, argument, a + b, law, _of_sum(function, a, b))

    def _expand_multiple(self, argument: Term, monomial: Monomial, times: Fraction) -> None:
        whole = self._multiple(monomial, Fraction(1))
        base = self._ring.term(whole, REAL)
        is_angle = base == PI and "sin" in self._functions
        special = _special_values() if is_angle else {}
        used = (coefficients(poly).get(monomial, Fraction(0)).denominator for poly in self._polys)
        parts = math.lcm(*(denominator for denominator in used if denominator not in special))
        parts = parts if parts % times.denominator == 0 else times.denominator
        if times.numerator == 1 and times.denominator in special:
            name, *values = special[times.denominator]
            angle = PI if times == 1 else PI / times.denominator
            for function, value in zip(self._functions, values, strict=True):
                self._add(function, argument, angle, f"Real.{function}_{name}", value)
        if times * parts > 1:
            half = self._multiple(monomial, Fraction(times * parts // 2, parts))
            self._split(argument, self._multiple(monomial, times), half)
        elif parts not in special:
            self.units.append(argument)
        # What is known at the whole of these says which root the unit's value is.
        if parts not in special and (is_angle or base.op == "Real.log"):
            self._expand(whole)


def _laws(term: Term, for_inequality: bool) -> Iterator[tuple[Term, str, list[Term]]]:
    """What is known of a term that is to be an unknown, by which lemma, on which conditions."""
    match term.op, term.args:
        case ("Real.exp", (a,)):
            yield term.gt(0), "Real.exp_pos _", []
            if for_inequality and a.free:
                yield (a + 1).le(term), "Real.add_one_le_exp _", []
        case ("Real.sin", (a,)):
            yield (term**2 + of("cos", a) ** 2).eq(1), "Real.sin_sq_add_cos_sq _", []
            yield term.gt(0), "Real.sin_pos_of_pos_of_lt_pi ?_ ?_", [a.gt(0), a.lt(PI)]
        case ("Real.cos", (a,)):
            inside = [(-(PI / 2)).lt(a), a.lt(PI / 2)]
            yield term.gt(0), "Real.cos_pos_of_mem_Ioo ⟨?_, ?_⟩", inside
        case ("Real.log", (a,)):
            yield term.gt(0), "Real.log_pos ?_", [a.gt(1)]
            yield term.lt(0), "Real.log_neg ?_ ?_", [a.lt(1), a.gt(0)]
            if a.free:
                yield ~term.eq(0), "Real.log_ne_zero_of_pos_of_ne_one ?_ ?_", [a.gt(0), ~a.eq(1)]
            if for_inequality and a.free:
                yield term.le(a - 1), "Real.log_le_sub_one_of_pos ?_", [a.gt(0)]
        case ("Real.pi", _):
            yield term.gt(0), "Real.pi_pos", []


def propose(search: Search, goal: Goal) -> Proposals:
    found = find(goal.terms, is_transcendental)
    if not found:
        return
    claims: list[Proven] = []
    unknowns = [term for term in found if term.op in ("Real.log", "Real.pi")]
    for functions in (("exp",), ("sin", "cos")):
        arguments = [term[0] for term in found if term.op.removeprefix("Real.") in functions]
        expansion = _Expansion(functions, list(dict.fromkeys(arguments)))
        claims += expansion.equations
        unknowns += [of(function, unit) for unit in expansion.units for function in functions]
    for_inequality = goal.target == FALSE or any(a.op != "=" for a in atoms(goal.target))
    laws = [law for term in unknowns for law in _laws(term, for_inequality)]
    for term in find([*found, *(claim for claim, _ in claims)], is_transcendental):
        if term.op == "Real.exp" and term[0].op == "Real.log":
            laws.append((term.eq(term[0][0]), "Real.exp_log ?_", [term[0][0].gt(0)]))
    for claim, rule, conditions in laws:
        if proof := given(search, goal, refine(rule), conditions):
            claims.append((claim, proof))
    if search.on_library:
        roots = (t for t in unknowns if not t.free and (for_inequality or t.op == "Real.cos"))
        claims += [
            bound for term in roots for bound in intervals.bounds(term, intervals.ROUGH_DIGITS)
        ]
    lines, goal = adding(goal, claims)
    if rest := generalized(search, goal, find(goal.terms, is_transcendental), "e"):
        yield lines + rest
