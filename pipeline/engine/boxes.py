"""Claims about integer variables in known ranges, by running through them in the kernel."""

import math
from collections.abc import Mapping

from pipeline.engine.goals import Goal, Proof, script
from pipeline.engine.printing import show
from pipeline.engine.terms import INT, NAT, PROP, Term, implies, number

Box = Mapping[Term, range]

_SMALL_CLAIM = 12


def size(box: Box) -> int:
    return math.prod(map(len, box.values()))


def _members(bound: Term, span: range) -> str:
    if bound.type == NAT:
        return f"List.range' {span.start} {len(span)}"
    return f"(List.range' 0 {len(span)}).map fun k : Nat => {show(number(span.start, INT))} + k"


def _membership(bound: Term, span: range) -> str:
    if bound.type == NAT:
        return "(List.mem_range'_1.mpr (by omega))"
    index = f"({bound.text} - {show(number(span.start, INT))}).toNat"
    return f"(List.mem_map.mpr ⟨{index}, List.mem_range'_1.mpr (by omega), by omega⟩)"


def table(name: str, box: Box, claim: Term) -> Proof:
    """`have name`, that `claim` holds throughout `box`."""
    ranges = "".join(f"∀ {v.text} ∈ {_members(v, span)}, " for v, span in box.items())
    lines = [f"have {name} : {ranges}{show(claim)} := by"]
    if sum(term.type == PROP for term in claim.walk()) > _SMALL_CLAIM:
        lines += [
            "  set_option synthInstance.maxSize 100000 in",
            "  set_option maxRecDepth 100000 in",
        ]
    return script(*lines, "  decide +kernel")


def entry(name: str, box: Box, values: Mapping[Term, str] | None = None) -> str:
    """The table's entry for the variables themselves, which `omega` must place in their ranges."""
    given = (
        (Term("var", v.type, (), (values or {}).get(v, v.text)), span) for v, span in box.items()
    )
    return " ".join([name, *(f"{v.text} {_membership(v, span)}" for v, span in given)])


def by_table(goal: Goal, box: Box, facts: list[str]) -> Proof:
    (name,) = goal.fresh("table")
    claim = implies((f.claim for f in goal.facts if f.proof in facts), goal.target)
    return table(name, box, claim) + " ".join([f"exact {entry(name, box)}", *facts])
