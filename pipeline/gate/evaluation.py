"""Turns a constraint and an answer into propositions about integers, one for each list entry."""

import ast
import operator
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import pairwise
from typing import Any, TypeVar

from pipeline.gate.expressions import Expression
from pipeline.gate.numbers import Number, aligned, combine, exact, fold

T = TypeVar("T")

_RELATIONS: dict[type[ast.cmpop], tuple[str, Callable[[int, int], bool]]] = {
    ast.Lt: ("<", operator.lt),
    ast.LtE: ("≤", operator.le),
    ast.Gt: (">", operator.gt),
    ast.GtE: ("≥", operator.ge),
    ast.Eq: ("=", operator.eq),
}
_ARITHMETIC = {ast.Add: operator.add, ast.Sub: operator.sub, ast.Mult: operator.mul}
_REDUCERS: dict[str, Callable[[Number, Number], Number]] = {
    "sum": operator.add,
    "min": lambda a, b: combine("(min {} {})", min, a, b),
    "max": lambda a, b: combine("(max {} {})", max, a, b),
}


class IncompleteError(Exception):
    """The answer lacks a field, or has one that the constraint can't use."""


@dataclass(frozen=True)
class Claim:
    lean: str
    holds: bool

    def __invert__(self) -> "Claim":
        return Claim(f"¬ ({self.lean})", not self.holds)


class ZeroDivisor(Exception):
    def __init__(self, fact: Claim) -> None:
        self.fact = fact


def _joined(claims: Sequence[Claim], every: bool) -> Claim:
    def both(a: Claim, b: Claim) -> Claim:
        holds = (a.holds and b.holds) if every else (a.holds or b.holds)
        return Claim(f"({a.lean}) {'∧' if every else '∨'} ({b.lean})", holds)

    return fold(both, claims)


def _each(operation: Callable[..., T], *operands: Any) -> Any:
    """`operation` on single values, spread over lists entry by entry."""
    lengths = {len(each) for each in operands if isinstance(each, list)}
    if len(lengths) > 1 or 0 in lengths:
        raise IncompleteError("its lists are empty or differ in length")
    if not lengths:
        return operation(*operands)
    return [
        _each(operation, *(each[index] if isinstance(each, list) else each for each in operands))
        for index in range(lengths.pop())
    ]


def flat(value: Any) -> list[Any]:
    return [leaf for each in value for leaf in flat(each)] if isinstance(value, list) else [value]


def _number(value: object) -> Number:
    if isinstance(value, Fraction | bool):
        return Number.of(Fraction(value))
    if not isinstance(value, Number):
        found = "null" if value is None else "a table" if isinstance(value, dict) else repr(value)
        raise IncompleteError(f"it needs a number where the answer has {found[:40]}")
    return value


@dataclass
class Evaluation:
    expression: Expression
    fields: Mapping[str, object]
    tolerance: Fraction | None = None
    divisors: list[Claim] = field(default_factory=list)
    """That each divisor has the value that the scaling took it to have."""

    def claims(self) -> list[Claim]:
        return flat(self._condition(self.expression.tree))

    def value(self) -> Fraction:
        found = self._quantity(self.expression.tree)
        if isinstance(found, list):
            raise IncompleteError("it needs one number where the answer has a list")
        return _number(found).value

    def _condition(self, node: ast.expr) -> Any:
        match node:
            case ast.BoolOp(op=op, values=values):
                every = isinstance(op, ast.And)
                return _each(lambda *parts: _joined(parts, every), *map(self._condition, values))
            case ast.UnaryOp(operand=operand):
                return _each(operator.invert, self._condition(operand))
            case ast.Compare(left=left, ops=[ast.In() | ast.NotIn() as op], comparators=[domain]):
                members = flat(_each(lambda member: member, self._quantity(domain)))
                inside = _each(lambda x: self._among(x, members), self._quantity(left))
                return inside if isinstance(op, ast.In) else _each(operator.invert, inside)
            case ast.Compare(left=left, ops=ops, comparators=rest):
                return _each(
                    lambda *sides: self._chain(ops, sides), *map(self._quantity, (left, *rest))
                )
        assert isinstance(node, ast.Call)
        return self._predicate(self.expression.text(node.func), self._quantity(node.args[0]))

    def _predicate(self, name: str, value: Any) -> Any:
        if name == "binary":
            return _each(lambda x: self._among(_number(x), [Fraction(0), Fraction(1)]), value)
        if name == "integer":
            numbers = _each(_number, value)
            return _each(
                lambda x: Claim(f"({x.term} : Int) % {x.scale} = 0", x.value.denominator == 1),
                numbers,
            )
        if not isinstance(value, list) or len(value) < 2:
            raise IncompleteError(f"`{name}` needs a list of two numbers or more")
        op = ast.LtE() if name == "increasing" else ast.GtE()
        return _each(lambda a, b: self._relation(op, a, b), value[:-1], value[1:])

    def _among(self, value: object, members: Sequence[object]) -> Claim:
        alike = [m for m in members if isinstance(m, str) == isinstance(value, str)] or members
        return _joined([self._relation(ast.Eq(), value, member) for member in alike], every=False)

    def _chain(self, ops: Sequence[ast.cmpop], sides: Sequence[object]) -> Claim:
        pairs = zip(ops, pairwise(sides), strict=True)
        return _joined([self._relation(op, a, b) for op, (a, b) in pairs], every=True)

    def _relation(self, op: ast.cmpop, left: object, right: object) -> Claim:
        if isinstance(op, ast.NotEq):
            return ~self._relation(ast.Eq(), left, right)
        if isinstance(op, ast.Eq) and isinstance(left, str) and isinstance(right, str):
            # Words reach Lean as numbers, so that none can be read as code.
            codes = (
                int.from_bytes(b"\1" + w.encode(errors="surrogatepass")) for w in (left, right)
            )
            return Claim("{:#x} = {:#x}".format(*codes), left == right)
        a, b = _number(left), _number(right)
        if isinstance(op, ast.Eq) and self.tolerance:
            op, a, b = ast.LtE(), abs(a - b), Number.of(self.tolerance)
        (a, b), (symbol, decide) = aligned(a, b), _RELATIONS[type(op)]
        return Claim(f"({a.term} : Int) {symbol} {b.term}", decide(a.scaled, b.scaled))

    def _quantity(self, node: ast.expr) -> Any:
        match node:
            case ast.Constant(value=value):
                return value if isinstance(value, bool | str) else exact(self.expression.text(node))
            case ast.Name(id="true" | "false" as name):
                return name == "true"
            case ast.Name(id=name):
                return self._field(self.fields, name, node)
            case ast.Attribute(value=inner, attr=name):
                return _each(lambda table: self._field(table, name, node), self._quantity(inner))
            case ast.Subscript(value=inner, slice=index):
                return self._field(self._quantity(inner), ast.literal_eval(index), node)
            case ast.List(elts=parts) | ast.Tuple(elts=parts) | ast.Set(elts=parts):
                return [self._quantity(part) for part in parts]
            case ast.UnaryOp(op=op, operand=operand):
                numbers = self._numbers(operand)
                return _each(operator.neg, numbers) if isinstance(op, ast.USub) else numbers
            case ast.BinOp(left=left, op=ast.Pow(), right=right):
                return _each(lambda x: x ** int(ast.literal_eval(right)), self._numbers(left))
            case ast.BinOp(left=left, op=op, right=right):
                operation = next(
                    (f for kind, f in _ARITHMETIC.items() if isinstance(op, kind)), self._divide
                )
                return _each(operation, self._numbers(left), self._numbers(right))
        assert isinstance(node, ast.Call)
        return self._call(self.expression.text(node.func), node.args)

    def _numbers(self, node: ast.expr) -> Any:
        return _each(_number, self._quantity(node))

    def _call(self, name: str, arguments: Sequence[ast.expr]) -> Any:
        if name == "abs":
            return _each(abs, self._numbers(arguments[0]))
        if len(arguments) > 1:
            return _each(lambda *xs: fold(_REDUCERS[name], xs), *map(self._numbers, arguments))
        parts = self._quantity(arguments[0])
        parts = list(parts.values()) if isinstance(parts, dict) else parts
        if not isinstance(parts, list):
            raise IncompleteError(f"`{self.expression.text(arguments[0])}` must be a list")
        if name == "len":
            return Fraction(len(parts))
        return fold(_REDUCERS[name], flat(_each(_number, parts)))

    def _divide(self, a: Number, b: Number) -> Number:
        fact = Claim(f"({b.term} : Int) = {b.scaled}", True)
        if b.scaled == 0:
            raise ZeroDivisor(fact)
        self.divisors.append(fact)
        return a * Number.of(1 / b.value)

    def _field(self, holder: object, key: str | int, node: ast.expr) -> object:
        if isinstance(holder, Mapping) and holder.get(key) is not None:
            return holder[key]
        if isinstance(holder, list) and isinstance(key, int) and -len(holder) <= key < len(holder):
            return holder[key]
        raise IncompleteError(f"`{self.expression.text(node)}` is missing")
