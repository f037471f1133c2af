"""Proves the value of a long loop a piece at a time: the kernel frees memory between theorems."""

from collections.abc import Sequence

from pipeline.engine.search.lemmas import named_by_content
from pipeline.engine.search.scripts import Script
from pipeline.engine.terms.source import applied, call, fun
from pipeline.engine.terms.tree import Term

LEAVES_A_PIECE = 2500


def nested(counters: Sequence[tuple[Term, range]], code: str) -> str:
    """The sum of `code` over the values of each counter. The first is the outermost."""
    for counter, span in reversed(counters):
        code = call("overRange", span.start, len(span), fun(counter, code))
    return code


def piece(code: str, value: int) -> tuple[str, Script]:
    """A theorem that `code` computes `value`, and its name."""
    name = named_by_content("piece", code)
    theorem = f"open Engine in\ntheorem {name} : {code} = {value} := by decide +kernel"
    return name, Script(helpers=(theorem,), costly=True)


def definition(signature: str, code: str) -> tuple[str, Script]:
    name = named_by_content("loop", code)
    return name, Script(
        helpers=(f"open Engine in\nnoncomputable def {name} {signature} : Nat :=\n  {code}",)
    )


def over_range(function: str, low: int, values: Sequence[int], weight: int) -> tuple[str, Script]:
    """Proves the sum of `values`, which `function` gives from `low` on at `weight` leaves each."""
    width = max(1, LEAVES_A_PIECE // weight)
    proof, support = "", Script()
    for start in reversed(range(0, max(1, len(values)), width)):
        some = values[start : start + width]
        name, added = piece(applied("overRange", low + start, len(some), function), sum(some))
        proof, support = call("overRange_add", name, proof) if proof else name, added + support
    return proof, support


def over_list(codes: Sequence[str], values: Sequence[int]) -> tuple[str, Script]:
    proof, support = "total_nil", Script()
    for code, value in reversed(list(zip(codes, values, strict=True))):
        name, added = piece(code, value)
        proof, support = call("total_cons", name, proof), added + support
    return proof, support
