"""Reads an answer however it is typeset, and tells when two spellings are of one answer.

The text is parsed and never evaluated, since it comes from models and from other people's files.
"""

import ast
import re
from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import NamedTuple
from unicodedata import normalize

from pipeline.markdown import one_line

MAX_CHARACTERS = 500
FUNCTIONS = ("sqrt", "factorial", "exp", "sin", "cos", "tan", "binom", "choose", "ln", "log")
UNREADABLE = (ValueError, SyntaxError, RecursionError)

_OPERATORS = {ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/", ast.Pow: "^"}
_NOISE = (
    r"\\(?:left|right)(?![a-z])|\\[,;!() ]|\\displaystyle|\$|\^\{?\\circ\}?|°|↑|\.$"
    r"|\bReal\.|\bNat\.(?!sqrt|log)"
)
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


class Compound(NamedTuple):
    head: str
    """An operator, `neg`, one of `FUNCTIONS`, `tuple`, `set`, or the brackets of an interval."""
    parts: tuple["Reading", ...]


Reading = Fraction | str | Compound
"""A string is a name."""


def same_spelling(one: str, other: str) -> bool:
    """Whether only typography sets them apart, as it does `$\\frac{1}{2}$` and `0.5`.

    A label may depend on this, so it does no algebra, which could take any time.
    """
    try:
        return _spelling(one) == _spelling(other) or read(one) == read(other)
    except UNREADABLE:
        return False


def _spelling(answer: str) -> str:
    """Words, and a choice such as `B`, may differ in case. In a formula R and r are two things."""
    text = re.sub(r"\\[dt]?frac\{(\w+)\}\{(\w+)\}", r" \1/\2 ", _bare(answer))
    text = re.sub(r"[A-Za-z]{2,}", lambda word: word[0].lower(), one_line(text))
    return re.sub(r"(?<!\d) | (?!\d)", "", text.lower() if len(text) == 1 else text)


def _bare(answer: str) -> str:
    text = re.sub(_NOISE, " ", answer.strip()).strip()
    text = re.sub(r"\\boxed\{(.*)\}", r"\1", text, count=1)
    text = re.sub(r"^\\(?:text|mathrm)\{(.*)\}$", r"\1", text)
    return re.sub(r"^(?:[A-Za-z]|\([a-z](?:, ?[a-z])+\))\s*=(?!.*=)", "", text).strip()


def read(answer: str) -> Reading:
    """Raises one of `UNREADABLE` if it is not mathematics."""
    text = _bare(answer)
    if len(text) > MAX_CHARACTERS:
        raise ValueError("too long")
    intervals = [_INTERVAL.fullmatch(part) for part in re.split(r"\\cup|∪", text)]
    if all(intervals) and (len(intervals) > 1 or re.search(r"^\[|\]$", text)):
        return _set([Compound(m[1] + m[4], (read(m[2]), read(m[3]))) for m in intervals if m])
    # Values listed without brackets, as in "1, 2, 4", come in no order: read them all as a set.
    source = f"{{{_as_python(text)}}}"
    return _reading(ast.parse(source, mode="eval").body, source)


def _as_python(text: str) -> str:
    if re.fullmatch(r"-?[1-9]\d{0,2}((,|\{,\}| )\d{3})+(\.\d+)?", text):
        text = re.sub(r"[,{} ]", "", text)
    if re.fullmatch(r"-?\d[\d.\s]*,\d+", text):
        raise ValueError("a decimal comma, or two answers")
    text = text.replace("\\{", "⦃").replace("\\}", "⦄")
    for pattern, spelling in _SPELLINGS.items():
        text = re.sub(pattern, spelling, text)
    text = _without_groups(text).replace("⦃", "{").replace("⦄", "}").replace("^", "**")
    tokens = re.findall(r"\d+\.?\d*(?:[eE][-+]?\d{1,3}\b)?|\.\d+|[A-Za-z]+|\*\*|\S", text)
    source = ""
    for before, token in zip(["(", *tokens], tokens, strict=False):
        follows_a_value = re.fullmatch(r"[\w.]+|\)", before) and before not in FUNCTIONS
        source += "*" if follows_a_value and re.match(r"[A-Za-z(]", token) else " "
        source += re.sub(r"^0+(?=\d)", "", token)
    return source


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


def _reading(node: ast.expr, source: str) -> Reading:
    def each(*nodes: ast.expr) -> tuple[Reading, ...]:
        return tuple(_reading(inner, source) for inner in nodes)

    match node:
        case ast.Constant(int() | float()):
            return Fraction(ast.get_source_segment(source, node) or "")
        case ast.Name(id=name):
            return name
        case ast.Tuple(elts=parts):
            return Compound("tuple", each(*parts))
        case ast.Set(elts=parts):
            return _set(each(*parts))
        case ast.UnaryOp(op=ast.USub(), operand=operand):
            return _as_numeral(Compound("neg", each(operand)))
        case ast.BinOp(left=left, op=op, right=right) if type(op) in _OPERATORS:
            return _as_numeral(Compound(_OPERATORS[type(op)], each(left, right)))
        case ast.Call(func=ast.Name(id=name), args=parts) if name in FUNCTIONS:
            return Compound(name, each(*parts))
    raise ValueError("not mathematics")


def _set(members: Sequence[Reading]) -> Reading:
    return members[0] if len(members) == 1 else Compound("set", tuple(members))


def _as_numeral(compound: Compound) -> Reading:
    """A signed, mixed or common fraction is one number."""
    match compound:
        case Compound("neg", (Fraction() as a,)):
            return -a
        case Compound("+", (Fraction() as a, Fraction() as b)):
            return a + b
        case Compound("/", (Fraction() as a, Fraction() as b)) if b:
            return a / b
    return compound
