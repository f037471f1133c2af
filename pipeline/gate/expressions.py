"""The language of constraints. It borrows Python's grammar, and nothing in it is ever executed."""

import ast
import re
from dataclasses import dataclass

from pipeline.gate.numbers import exact

MAX_CHARACTERS = 2000
MAX_DEPTH = 60
MAX_EXPONENT = 16
REDUCERS = ("sum", "min", "max", "len")
PREDICATES = ("integer", "binary", "increasing", "decreasing")

_SPELLINGS = {"≤": "<=", "≥": ">=", "≠": "!=", "−": "-", "×": "*", "^": "**", "\u00a0": " "}
_ORDERINGS = (ast.Lt, ast.LtE, ast.Gt, ast.GtE, ast.Eq, ast.NotEq)


@dataclass(frozen=True)
class Expression:
    source: str
    tree: ast.expr

    def text(self, node: ast.expr) -> str:
        return ast.get_source_segment(self.source, node) or ""


def parse(text: str, *, condition: bool) -> Expression:
    """Raises `ValueError` for anything outside the language, whatever the answer may hold."""
    if len(text) > MAX_CHARACTERS:
        raise ValueError(f"it is longer than {MAX_CHARACTERS} characters")
    pattern = r"""("[^"]*"|'[^']*')|\n|""" + "|".join(map(re.escape, _SPELLINGS))
    source = re.sub(pattern, lambda m: m[1] or _SPELLINGS.get(m[0], " "), text).strip()
    try:
        expression = Expression(source, ast.parse(source, mode="eval").body)
    except (SyntaxError, RecursionError, MemoryError) as error:
        hint = " Equality is written `==`." if re.search("(?<![<>=!])=(?!=)", source) else ""
        raise ValueError(f"it can't be read.{hint}".rstrip(".")) from error
    (_condition if condition else _quantity)(expression, expression.tree, 0)
    return expression


def _condition(expression: Expression, node: ast.expr, depth: int) -> None:
    match node:
        case ast.BoolOp(values=values):
            for value in values:
                _condition(expression, value, depth + 1)
        case ast.UnaryOp(op=ast.Not(), operand=operand) if depth < MAX_DEPTH:
            _condition(expression, operand, depth + 1)
        case ast.Compare(left=left, ops=[ast.In() | ast.NotIn()], comparators=[domain]):
            _quantity(expression, left, depth + 1)
            _quantity(expression, domain, depth + 1)
        case ast.Compare(ops=ops) if all(isinstance(op, _ORDERINGS) for op in ops):
            for side in (node.left, *node.comparators):
                _quantity(expression, side, depth + 1)
        case ast.Call(func=ast.Name(id=name), args=[argument], keywords=[]) if name in PREDICATES:
            _quantity(expression, argument, depth + 1)
        case _:
            raise ValueError(
                f"`{expression.text(node)}` is not a condition. Use a comparison, `in`, or one "
                f"of {', '.join(PREDICATES)}"
            )


def _quantity(expression: Expression, node: ast.expr, depth: int) -> None:
    if depth > MAX_DEPTH:
        raise ValueError(f"it nests deeper than {MAX_DEPTH}")
    parts: list[ast.expr] = []
    match node:
        case (
            ast.Name(id=name)
            | ast.Attribute(attr=name)
            | ast.Subscript(slice=ast.Constant(str(name)))
        ) if name.startswith("_"):
            raise ValueError(f"the name `{name}` starts with `_`")
        case ast.Name() | ast.Constant(bool() | str()):
            pass
        case ast.Constant(int() | float()):
            exact(expression.text(node))
        case ast.Attribute(value=inner) | ast.UnaryOp(op=ast.USub() | ast.UAdd(), operand=inner):
            parts = [inner]
        case ast.Subscript(value=inner, slice=index) if is_index(index):
            parts = [inner]
        case ast.BinOp(op=ast.Pow(), right=ast.Constant(int(power))) if power <= MAX_EXPONENT:
            parts = [node.left]
        case ast.BinOp(op=ast.Add() | ast.Sub() | ast.Mult() | ast.Div()):
            parts = [node.left, node.right]
        case ast.List(elts=parts) | ast.Tuple(elts=parts) | ast.Set(elts=parts) if parts:
            pass
        case ast.Call(func=ast.Name(id="abs" | "sum" | "len"), args=[inner], keywords=[]):
            parts = [inner]
        case ast.Call(func=ast.Name(id="min" | "max"), args=[_, *_], keywords=[]):
            parts = node.args
        case _:
            raise ValueError(
                f"`{expression.text(node)}` is not allowed. Use fields, numbers, + - * /, powers "
                f"up to {MAX_EXPONENT}, abs, {', '.join(REDUCERS)}"
            )
    for part in parts:
        _quantity(expression, part, depth + 1)


def is_index(node: ast.expr) -> bool:
    match node:
        case ast.Constant(int() | str()) | ast.UnaryOp(ast.USub(), ast.Constant(int())):
            return True
    return False
