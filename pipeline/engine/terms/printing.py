"""Terms as Lean source that elaborates to the same thing, in any environment that has them."""

import re

from pipeline.engine.terms.tree import NAT, NUMBERS, Term
from pipeline.engine.work import METER, VISITING_A_TERM

_MANY_POWERS = 10
_EXPONENT = re.compile(r"\^ (\d+)")
_ATOM, _APPLICATION = 1024, 1000
# For each operator: its own precedence, then that of its left and of its right operand.
_INFIX = {
    "↔": (20, 21, 21),
    "→": (25, 26, 25),
    "∨": (30, 31, 30),
    "∧": (35, 36, 35),
    **dict.fromkeys(("=", "≠", "≤", "<", "∣", "∈"), (50, 51, 51)),
    **dict.fromkeys("+-", (65, 65, 66)),
    **dict.fromkeys("*/%", (70, 70, 71)),
    "^": (75, 76, 75),
}
_ARITHMETIC = ("+", "-", "*", "/", "%", "^", "neg")
_NEEDS_TYPE = (
    "EmptyCollection.emptyCollection",
    "Singleton.singleton",
    "Insert.insert",
    "List.nil",
    "Matrix.vecEmpty",
    "Finset.univ",
    "Set.univ",
    "OfScientific.ofScientific",
    "Option.none",
    "Inv.inv",
)


def show(term: Term) -> str:
    return _with_exponents_typed(_typed(term, 0))


def argument(term: Term) -> str:
    """`term`, fit to follow a function."""
    return _with_exponents_typed(_typed(term, _ATOM))


def _with_exponents_typed(text: str) -> str:
    """Lean takes time quadratic in the number of exponents whose type it must find by default."""
    return _EXPONENT.sub(r"^ (\1 : Nat)", text) if text.count("^") > _MANY_POWERS else text


def binders(variables: tuple[Term, ...] | list[Term]) -> str:
    groups: list[list[Term]] = []
    for bound in variables:
        if groups and groups[-1][0].type == bound.type:
            groups[-1].append(bound)
        else:
            groups.append([bound])
    return " ".join(f"({' '.join(v.text for v in group)} : {group[0].type})" for group in groups)


def _shows_type(term: Term) -> bool:
    """Whether some leaf of an arithmetic expression tells Lean its type."""
    if term.op in _ARITHMETIC:
        return any(map(_shows_type, term.args[:1] if term.op == "^" else term.args))
    return term.op != "num"


def _typed(term: Term, level: int) -> str:
    if term.type == NAT or _shows_type(term):
        return _plain(term, level)
    return f"({_plain(term, 0)} : {term.type})"


def _plain(term: Term, level: int) -> str:
    text, own = _layout(term)
    return text if own >= level else f"({text})"


def _infix(op: str, left: Term, right: Term) -> tuple[str, int]:
    own, left_level, right_level = _INFIX[op]
    alike = left.type == right.type and left.type in NUMBERS and op != "^"
    inferred = op in _ARITHMETIC or (alike and op != "∣" and _shows_type(right))
    first = (_plain if inferred else _typed)(left, left_level)
    second = (_plain if alike else _typed)(right, right_level)
    return f"{first} {op} {second}", own


def _layout(term: Term) -> tuple[str, int]:
    METER.burn(5 * VISITING_A_TERM)
    match term.op, term.args:
        case ("var" | "num" | "const", _):
            return term.text, _ATOM
        case ("¬", (inner,)) if inner.op == "=":
            return _infix("≠", *inner.args)
        case ("¬", (inner,)):
            return f"¬ {_plain(inner, 40)}", 40
        case ("neg", (inner,)):
            return f"-{_plain(inner, 76)}", 74
        case ("cast", (inner,)):
            source = inner.text if inner.op == "var" else f"({_plain(inner, 0)} : {inner.type})"
            return f"({source} : {term.type})", _ATOM
        case (op, (left, right)) if op in _INFIX:
            return _infix(op, left, right)
        case ("∀" | "∃", (bound, body)):
            return f"{term.op} {bound.text} : {bound.type}, {_typed(body, 0)}", 0
        case ("fun", (bound, body)):
            return f"fun {bound.text} : {bound.type} => {_typed(body, 0)}", 0
        # The constants behind these two notations differ from one library to another.
        case ("setOf", (test,)) if test.op == "fun":
            members = f"{test[0].text} : {test[0].type} | {_typed(test[1], 0)}"
            return f"({{{members}}} : {term.type})", _ATOM
        case ("Finset.product", (left, right)):
            return f"({_typed(left, _ATOM)} ×ˢ {_typed(right, _ATOM)} : {term.type})", _ATOM
        case ("app", args):
            return " ".join(_typed(arg, _ATOM) for arg in args), _APPLICATION
    head = f"({term.text})" if term.op == "opaque" else term.op
    text = " ".join([head, *(_typed(arg, _ATOM) for arg in term.args)])
    if term.op in _NEEDS_TYPE or term.op == "opaque":
        return f"({text} : {term.type})", _ATOM
    return text, _APPLICATION if term.args else _ATOM
