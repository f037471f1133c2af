"""Compares two answers exactly, as mathematics: 1/2 is 0.5, and 0.333333 is not 1/3.

The text is parsed and never evaluated, since it comes from models and from other people's files.
"""

import ast
import re
from collections.abc import Callable
from fractions import Fraction
from typing import Any
from unicodedata import normalize

import sympy

MAX_CHARACTERS = 500
MAX_BITS = 100_000

_FUNCTIONS = {
    name: getattr(sympy, name) for name in ("sqrt", "factorial", "exp", "sin", "cos", "tan")
}
_FUNCTIONS |= {"binom": sympy.binomial, "choose": sympy.binomial, "ln": sympy.log, "log": sympy.log}
_CONSTANTS = {"pi": sympy.pi, "oo": sympy.oo, "i": sympy.I, "e": sympy.E}
_NOISE = r"\\left|\\right|\\[,;!() ]|\\displaystyle|\$|\^\{?\\circ\}?|°|\b(?:Real|Nat)\.|↑|\.$"
_DIGITS = r"\s*(?:\{(\d+)\}|(\d))"
_INTERVAL = re.compile(r"\s*([\[(])([^,]+),([^,]+)([\])])\s*")
_SPELLINGS: dict[str, str | Callable[[re.Match[str]], str]] = {
    rf"(?<![\w.^_}}])(\d+)\s*\\[dt]?frac{_DIGITS}{_DIGITS}": r"(\1+\2\3/\4\5)",
    r"(?<![\w.^_/])(\d+) +(\d+)/(\d+)(?![\w.^])": r"(\1+\2/\3)",
    r"(\d*)([¼-¾⅐-⅞])": lambda m: f"({m[1] or 0}+{normalize('NFKC', m[2]).replace('⁄', '/')})",
    r"\+?(?:\\infty|∞)": " oo ",
    r"\\(ln|log|exp|sin|cos|tan)\s*(\d+|[a-z]\b)": r" \1(\2)",
    r"\\(ln|log|exp|sin|cos|tan)(?=\s*\()": r" \1",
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
    if _spelling(given) == _spelling(reference):
        return True
    try:
        return _equal(_read(given), _read(reference))
    except (ValueError, SyntaxError, TypeError, ArithmeticError, RecursionError):
        return None


def _spelling(answer: str) -> str:
    """Words may differ in case. Single letters may not: R and r are two things."""
    text = re.sub(r"[A-Za-z]{2,}", lambda word: word[0].lower(), _bare(answer))
    return re.sub(r"(?<!\d) | (?!\d)", "", text.lower() if len(text) == 1 else text)


def _bare(answer: str) -> str:
    text = re.sub(_NOISE, " ", answer.strip()).strip()
    text = re.sub(r"^\\(?:boxed|text|mathrm)\{(.*)\}$", r"\1", text)
    return re.sub(r"^(?:[A-Za-z]|\([a-z](?:, ?[a-z])+\))\s*=(?!.*=)", "", text).strip()


def _read(answer: str) -> Any:
    text = _bare(answer)
    if len(text) > MAX_CHARACTERS:
        raise ValueError("too long")
    intervals = [_INTERVAL.fullmatch(part) for part in re.split(r"\\cup|∪", text)]
    if all(intervals) and (len(intervals) > 1 or re.search(r"^\[|\]$", text)):
        found = [(each[1], _read(each[2]), _read(each[3]), each[4]) for each in intervals if each]
        return found if len(found) > 1 else found[0]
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
        follows_a_value = re.fullmatch(r"[\w.]+|\)", before) and before not in _FUNCTIONS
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
        case ast.Name(id=name) if name in _CONSTANTS:
            return _CONSTANTS[name]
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
        case ast.Call(func=ast.Name(id=name), args=parts) if name in _FUNCTIONS:
            values = [_value(part, source) for part in parts]
            if name != "sqrt" and any(each.is_number and abs(each) > 5000 for each in values):
                raise ValueError("too large")
            return _FUNCTIONS[name](*values)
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
    """A list here stands for a set, and an interval is a tuple with its brackets."""
    if isinstance(a, list) and isinstance(b, list):
        return all(any(_equal(x, y) for y in ys) for xs, ys in ((a, b), (b, a)) for x in xs)
    if isinstance(a, tuple) and isinstance(b, tuple):
        return len(a) == len(b) and all(map(_equal, a, b))
    if isinstance(a, list | tuple) or isinstance(b, list | tuple):
        return False
    if a == b or isinstance(a, str) or isinstance(b, str):
        return bool(a == b)
    return bool(sympy.simplify(sympy.expand_func(a - b)) == 0)
