"""Computes the value of a term, to guide the search. Nothing computed here is a verdict."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from typing import Any

from pipeline.engine.compute import operations
from pipeline.engine.terms.reading import Definitions
from pipeline.engine.terms.tree import (
    FIELDS,
    INTEGERS,
    NAT,
    ORDERED,
    REAL,
    Term,
    parts,
    telescope,
)
from pipeline.engine.work import COMPUTING_A_FRACTION, EVALUATING_A_TERM, METER, UnknownError

Values = Mapping[Term, Any]
Compiled = Callable[[Values], Any]

_SAMPLES = 60
_MAX_RANGE = 200_000
# Python's own complaints about a value of a shape that an operation does not cover.
_UNCOMPUTABLE = (UnknownError, TypeError, KeyError, AttributeError, ValueError, RecursionError)


class Evaluator:
    """With `hopeful`, a claim about all numbers is taken to be true if it is true of small ones."""

    def __init__(self, definitions: Definitions, deadline: float, hopeful: bool = False) -> None:
        self._definitions = definitions
        self._deadline = deadline
        self._hopeful = hopeful
        self._compiled: dict[Term, Compiled] = {}
        self._works: dict[Term, float] = {}
        self._calls: dict[tuple[Any, ...], Any] = {}

    def value(self, term: Term, values: Values | None = None) -> Any:
        """None if it cannot be computed."""
        try:
            METER.burn(self._work(term))
            return self._compile(term)(values or {})
        except _UNCOMPUTABLE:
            return None

    def required(self, term: Term, values: Values | None = None) -> Any:
        """As `value`, where nothing can go on without it."""
        if (value := self.value(term, values)) is None:
            raise UnknownError
        return value

    @property
    def expired(self) -> bool:
        return METER.now > self._deadline

    def _work(self, term: Term) -> float:
        """Of one pass over `term`. Python is ten times slower with fractions than with integers."""
        if term not in self._works:
            on_fractions = term.free and term.args and term[0].type in FIELDS
            own = COMPUTING_A_FRACTION if on_fractions else EVALUATING_A_TERM
            self._works[term] = own + sum(map(self._work, term.args))
        return self._works[term]

    def _tick(self, evaluated: Term) -> None:
        METER.burn(self._work(evaluated))
        if self.expired:
            raise UnknownError

    def _compile(self, term: Term) -> Compiled:
        if term not in self._compiled:
            compiled = self._build(term)
            self._compiled[term] = _once(compiled) if term.args and not term.free else compiled
        return self._compiled[term]

    def _build(self, term: Term) -> Compiled:
        match term.op:
            case "var":
                return lambda values: values[term]
            case "num":
                constant = int(term.text)
                return lambda _: constant
            case "const":
                return lambda _: self._call(term.text, ())
            case "∀" | "∃":
                return self._quantifier(term)
            case "fun":
                return self._function(*term.args)
            case "∈" if term[1].op == "Finset.Icc":
                return self._compile(term[1][0].le(term[0]) & term[0].le(term[1][1]))
        args = [self._compile(arg) for arg in term.args]
        match term.op, args:
            case ("∧", (a, b)):
                return lambda values: a(values) and b(values)
            case ("∨", (a, b)):
                return lambda values: a(values) or b(values)
            case ("→", (a, b)):
                return lambda values: not a(values) or b(values)
            case ("ite", (test, a, b)):
                return lambda values: a(values) if test(values) else b(values)
            case ("app", (head, *rest)):
                return lambda values: _applied(head(values), (arg(values) for arg in rest))
        operation = _operation(term)
        match args:
            case (a, b):
                return lambda values: operation(a(values), b(values))
            case (a,):
                return lambda values: operation(a(values))
        return lambda values: operation(*(arg(values) for arg in args))

    def _function(self, bound: Term, body: Term) -> Compiled:
        compiled = self._compile(body)

        def call(values: Values, argument: Any) -> Any:
            self._tick(body)
            return compiled({**values, bound: argument})

        return lambda values: partial(call, values)

    def _call(self, name: str, args: tuple[Any, ...]) -> Any:
        """A definition of the context, by the first of its equations that matches."""
        key = (name, *args)
        if key in self._calls:
            return self._calls[key]
        for equation in self._definitions[name]:
            self._tick(equation.statement)
            left, right = telescope(equation.statement)[2].args
            patterns = left.args[1:]
            if len(args) < len(patterns):
                return lambda argument: self._call(name, (*args, argument))
            bound: dict[Term, Any] = {}
            if all(_matches(p, a, bound) for p, a in zip(patterns, args, strict=True)):
                self._calls[key] = self._compile(right)(bound)
                return self._calls[key]
        raise UnknownError

    def _quantifier(self, term: Term) -> Compiled:
        bound, body = term.args
        holds = self._function(bound, body)
        universal = term.op == "∀"
        inner = body
        while inner.op == "∃":
            inner = inner[1]
        guards = telescope(body)[1] if universal else [inner]
        guards = [part for guard in guards for part in parts("∧", guard)]

        def run(values: Values) -> bool:
            members, complete = self._domain(bound, guards, values)
            if any(truth != universal for truth in map(holds(values), members)):
                return not universal
            if complete or self._hopeful:
                return universal
            raise UnknownError

        return run

    def _domain(
        self, bound: Term, guards: list[Term], values: Values
    ) -> tuple[Iterable[Any], bool]:
        """Values to try for a bound variable, and whether they are all that matter."""
        low, high = 0 if bound.type == NAT else None, None
        known = {v: value for v, value in values.items() if v != bound}
        for guard in guards:
            if guard.op not in ("∈", "≤", "<", "∣", "="):
                continue
            left, right = (self.value(side, known) for side in guard.args)
            if guard.op == "∈" and guard[0] == bound and isinstance(right, frozenset | tuple):
                return right, True
            if bound.type not in INTEGERS or not isinstance(left if right is None else right, int):
                continue
            if guard.op in ("≤", "<") and guard[1] == bound:
                low = left
            elif guard.op == "∣" and guard[0] == bound and right:
                low, high = 0 if low is not None else -abs(right), abs(right)
            elif guard.op != "∣" and right is not None and _grows_with(bound, guard[0]):
                high = right
            elif guard.op == "=" and left is not None and _grows_with(bound, guard[1]):
                high = left
        if low is not None and high is not None and high - low < _MAX_RANGE:
            return range(low, high + 1), True
        if bound.type == "Bool":
            return (False, True), True
        if bound.type in ORDERED:
            start = -_SAMPLES // 2 if low is None else low
            return range(start, start + _SAMPLES), False
        raise UnknownError


def _grows_with(bound: Term, term: Term) -> bool:
    """Whether `bound ≤ term` is plain from the shape of `term`."""
    if term == bound:
        return True
    if term.type != NAT or term.op not in ("+", "*", "^"):
        return False
    return any(
        _grows_with(bound, a) and (term.op == "+" or a == b or (b.integer or 0) > (a is term[1]))
        for a, b in (term.args, term.args[::-1])
    )


def _once(compiled: Compiled) -> Compiled:
    kept: list[Any] = []

    def run(values: Values) -> Any:
        if not kept:
            kept.append(compiled(values))
        return kept[0]

    return run


def _applied(function: Any, args: Iterator[Any]) -> Any:
    for argument in args:
        function = function(argument)
    return function


def _matches(pattern: Term, value: Any, bound: dict[Term, Any]) -> bool:
    match pattern.op, pattern.args:
        case ("var", _):
            bound[pattern] = value
            return True
        case ("num", _):
            return bool(value == pattern.integer)
        case ("+", (rest, step)) if step.integer is not None:
            return value >= step.integer and _matches(rest, value - step.integer, bound)
        case ("List.nil", _):
            return not value
        case ("List.cons", (head, tail)):
            return (
                bool(value) and _matches(head, value[0], bound) and _matches(tail, value[1:], bound)
            )
        case ("Prod.mk", (first, second)):
            return _matches(first, value[0], bound) and _matches(second, value[1], bound)
    raise UnknownError


def _unknown(*_: object) -> Any:
    raise UnknownError


def _operation(term: Term) -> operations.Operation:
    type = term[0].type if term.args else term.type
    wraps = term.type.startswith(("Fin ", "ZMod ")) or type.startswith("ZMod ")
    if wraps or (term.op == "=" and ("→" in type or type.startswith("Set"))):
        return _unknown
    tables = (
        (type == NAT, operations.ON_NATURALS),
        (type in INTEGERS, operations.ON_INTEGERS),
        (type == REAL, operations.ON_REALS),
        (term.type.startswith("Finset"), operations.ON_FINSETS),
        (True, operations.ON_ANYTHING),
    )
    return next((table[term.op] for fits, table in tables if fits and term.op in table), _unknown)
