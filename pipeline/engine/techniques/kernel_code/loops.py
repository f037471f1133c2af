"""Proves the value of a long loop a piece at a time: the kernel frees memory between theorems."""

import hashlib
from collections.abc import Sequence

from pipeline.engine.search.goals import Proof

LEAVES_A_PIECE = 2500


def piece(code: str, value: int) -> tuple[str, Proof]:
    """A theorem that `code` computes `value`, and its name."""
    name = "piece_" + hashlib.sha256(code.encode()).hexdigest()[:8]
    theorem = f"open Engine in\ntheorem {name} : {code} = {value} := by decide +kernel"
    return name, Proof(helpers=(theorem,), costly=True)


def definition(signature: str, code: str) -> tuple[str, Proof]:
    name = "loop_" + hashlib.sha256(code.encode()).hexdigest()[:8]
    return name, Proof(
        helpers=(f"open Engine in\nnoncomputable def {name} {signature} : Nat :=\n  {code}",)
    )


def over_range(function: str, low: int, values: Sequence[int], weight: int) -> tuple[str, Proof]:
    """Proves the sum of `values`, which `function` gives from `low` on at `weight` leaves each."""
    width = max(1, LEAVES_A_PIECE // weight)
    proof, support = "", Proof()
    for start in reversed(range(0, max(1, len(values)), width)):
        some = values[start : start + width]
        name, added = piece(f"overRange {low + start} {len(some)} {function}", sum(some))
        proof, support = f"(overRange_add {name} {proof})" if proof else name, added + support
    return proof, support


def over_list(codes: Sequence[str], values: Sequence[int]) -> tuple[str, Proof]:
    proof, support = "total_nil", Proof()
    for code, value in reversed(list(zip(codes, values, strict=True))):
        name, added = piece(code, value)
        proof, support = f"(total_cons {name} {proof})", added + support
    return proof, support
