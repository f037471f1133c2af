"""Turns what the checker exports into terms."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from pipeline.engine.terms.tree import PROP, Term

_SYMBOLS = {
    "HAdd.hAdd": "+",
    "HSub.hSub": "-",
    "HMul.hMul": "*",
    "HDiv.hDiv": "/",
    "HMod.hMod": "%",
    "HPow.hPow": "^",
    "Neg.neg": "neg",
    "Eq": "=",
    "LE.le": "≤",
    "LT.lt": "<",
    "Dvd.dvd": "∣",
    "Not": "¬",
    "And": "∧",
    "Or": "∨",
    "Iff": "↔",
    "Nat.cast": "cast",
    "Int.cast": "cast",
    "Rat.cast": "cast",
    "Int.ofNat": "cast",
    "Complex.ofReal": "cast",
}
_UNARY = ("neg", "¬", "cast")
_MIRRORED = {"GE.ge": "≤", "GT.gt": "<", "Membership.mem": "∈"}


@dataclass(frozen=True)
class Equation:
    """One of the equations that Lean derives from a definition in the context."""

    name: str
    statement: Term


Definitions = Mapping[str, tuple[Equation, ...]]


def read_term(tree: list[Any]) -> Term:
    """Different spellings that Lean takes to be equal by definition read as one."""
    op, type, children, text = tree
    args = tuple(read_term(child) for child in children)
    if op in _MIRRORED and len(args) == 2:
        return Term(_MIRRORED[op], PROP, args[::-1])
    if op == "Set.ofPred":
        return Term("setOf", type, args)
    if op == "SProd.sprod" and type.startswith("Finset"):
        return Term("Finset.product", type, args)
    if op == "Ne" and len(args) == 2:
        return ~args[0].eq(args[1])
    if op == "Nat.succ" and args:
        return args[0] + 1
    if op == "Nat.zero":
        return Term("num", type, (), "0")
    symbol = _SYMBOLS.get(op)
    if symbol and len(args) == (1 if symbol in _UNARY else 2):
        return Term(symbol, type, args)
    return Term(op, type, args, text or "")


def read_definitions(exported: list[dict[str, Any]]) -> Definitions:
    return {
        entry["name"]: tuple(Equation(name, read_term(tree)) for name, tree in entry["equations"])
        for entry in exported
    }
