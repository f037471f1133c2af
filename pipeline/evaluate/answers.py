"""Compares two answers exactly, as mathematics: 1/2 is 0.5, and 0.333333 is not 1/3.

The text is parsed and never evaluated, since it comes from models and from other people's files.
"""

import ast
import re
from fractions import Fraction
from typing import Any

import sympy

MAX_CHARACTERS = 500
MAX_BITS = 100_000

_WORDS = {"sqrt": 1, "factorial": 1, "binom": 2, "choose": 2}
_NOISE = r"\\left|\\right|\\[,;!() ]|\\displaystyle|\$|\^\{?\\circ\}?|°|\b(?:Real|Nat)\.|↑|\.$"
_SPELLINGS = {
    r"\\cdot|\\times|[×·]": "*",
    r"\\div|÷": "/",
    "−": "-",
    r"\\pi|π": " pi ",
    r"√\s*(\d+)": r" sqrt(\1)",
    "√": " sqrt",
    r"(\d+|[a-z])\s*!": r" factorial(\1)",
    r"\\?%": "/100",
}
_GROUP = r"\s*(?:\{([^{}]*)\}|(\w))"


def same_answer(given: str, reference: str) -> bool | None:
    """None if they differ as text, and one of them can't be read as mathematics."""
    if _bare(given).replace(" ", "").lower() == _bare(reference).replace(" ", "").lower():
        return True
    try:
        return _equal(_read(given), _read(reference))
    except (ValueError, SyntaxError, TypeError, ArithmeticError, RecursionError):
        return None


def _bare(answer: str) -> str:
    text = re.sub(_NOISE, " ", answer.strip()).strip()
    text = re.sub(r"^\\(?:boxed|text|mathrm)\{(.*)\}$", r"\1", text)
    return re.sub(r"^(?:[A-Za-z]|\([a-z](?:, ?[a-z])+\))\s*=(?!.*=)", "", text).strip()


def _read(answer: str) -> Any:
    text = _bare(answer)
    if len(text) > MAX_CHARACTERS:
        raise ValueError("too long")
    if re.fullmatch(r"-?[1-9]\d{0,2}((,|\{,\})\d{3})+(\.\d+)?", text):
        text = re.sub(r"[,{}]", "", text)
    if re.fullmatch(r"-?\d[\d.\s]*,\d+", text):
        raise ValueError("a decimal comma, or two answers")
    text = text.replace("\\{", "⦃").replace("\\}", "⦄")
    for pattern, spelling in _SPELLINGS.items():
        text = re.sub(pattern, spelling, text)
    text = _without_groups(text).replace("⦃", "{").replace("⦄", "}").replace("^", "**")
    tokens = re.findall(r"\d+\.?\d*(?:[eE][-+]?\d{1,3}\b)?|\.\d+|[A-Za-z]+|\*\*|\S", text)
    source = ""
    for before, token in zip(["(", *tokens], tokens, strict=False):
        follows_a_value = re.fullmatch(r"[\w.]+|\)", before) and before not in _WORDS
        source += "*" if follows_a_value and re.match(r"[A-Za-z(]", token) else " "
        source += re.sub(r"^0+(?=\d)", "", token)
    # Values listed without brackets, as in "1, 2, 4", come in no order: read them all as a set.
    source = f"{{{source}}}"
    tree = ast.parse(source, mode="eval").body
    return _value(tree, source)


def _without_groups(text: str) -> str:
    """LaTeX's braces as brackets, innermost first."""
    while True:
        changed = re.sub(rf"\\[dt]?frac{_GROUP}{_GROUP}", r"((\1\2)/(\3\4))", text)
        changed = re.sub(rf"\\[dt]?binom{_GROUP}{_GROUP}", r" binom(\1\2, \3\4)", changed)
        changed = re.sub(rf"\\sqrt(?:\[(\d+)\]){_GROUP}", r"((\2\3)^(1/\1))", changed)
        changed = re.sub(rf"\\sqrt{_GROUP}", r" sqrt(\1\2)", changed)
        changed = re.sub(r"\^\{([^{}]*)\}", r"^(\1)", changed)
        if changed == text:
            return text
        text = changed


def _value(node: ast.expr, source: str) -> Any:
    match node:
        case ast.Constant(int() | float()):
            return sympy.Rational(Fraction(ast.get_source_segment(source, node) or ""))
        case ast.Name(id="pi"):
            return sympy.pi
        case ast.Name(id=name) if len(name) == 1:
            return sympy.Symbol(name, positive=True)
        case ast.Tuple(elts=parts):
            return tuple(_value(part, source) for part in parts)
        case ast.Set(elts=parts):
            members = [_value(part, source) for part in parts]
            return members[0] if len(members) == 1 else members
        case ast.UnaryOp(op=ast.USub(), operand=operand):
            return -_value(operand, source)
        case ast.BinOp(left=left, op=op, right=right):
            return _arithmetic(op, _value(left, source), _value(right, source))
        case ast.Call(func=ast.Name(id=name), args=parts) if _WORDS.get(name) == len(parts):
            values = [_value(part, source) for part in parts]
            if name != "sqrt" and any(each.is_number and abs(each) > 5000 for each in values):
                raise ValueError("too large")
            return {"sqrt": sympy.sqrt, "factorial": sympy.factorial}.get(name, sympy.binomial)(
                *values
            )
    raise ValueError("not mathematics")


def _arithmetic(op: ast.operator, a: Any, b: Any) -> Any:
    if not (isinstance(a, sympy.Expr) and isinstance(b, sympy.Expr)):
        raise ValueError("not numbers")
    match op:
        case ast.Add():
            return a + b
        case ast.Sub():
            return a - b
        case ast.Mult():
            return a * b
        case ast.Div():
            return a / b
        case ast.Pow():
            size = int(abs(a.p) + a.q).bit_length() if a.is_Rational else MAX_BITS // 100
            if not b.is_number or abs(b) * size <= MAX_BITS:
                return a**b
    raise ValueError("too large, or not arithmetic")


def _equal(a: Any, b: Any) -> bool:
    """A list here stands for a set."""
    if isinstance(a, list) and isinstance(b, list):
        return all(any(_equal(x, y) for y in ys) for xs, ys in ((a, b), (b, a)) for x in xs)
    if isinstance(a, tuple) and isinstance(b, tuple):
        return len(a) == len(b) and all(map(_equal, a, b))
    if isinstance(a, list | tuple) or isinstance(b, list | tuple):
        return False
    return bool(sympy.simplify(sympy.expand_func(a - b)) == 0)
