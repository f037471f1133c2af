"""Claims about integer variables in known ranges, by running through them in the kernel."""

import math
from collections.abc import Mapping

from pipeline.engine.search.goals import Goal, Lemma, Proof, lemma, script
from pipeline.engine.techniques.kernel_code import loops
from pipeline.engine.techniques.kernel_code.primitives import decision
from pipeline.engine.terms.printing import argument, show
from pipeline.engine.terms.tree import (
    INT,
    NAT,
    PROP,
    Term,
    bind,
    implies,
    number,
    replace,
    variable,
)

Box = Mapping[Term, range]

_SMALL_CLAIM = 12
_LARGE = 400
# Deciding `∀ n < k` takes the kernel time quadratic in `k`, so a longer range is a list.
_SHORT_RANGE = 40

_BETWEEN = """\
theorem int_between {low z : Int} {count : Nat} (above : low ≤ z) (below : z < low + count) :
    z ∈ (List.range count).map fun k : Nat => k + low := by
  have gap := Int.sub_nonneg.mpr above
  refine List.mem_map.mpr ⟨(z - low).toNat, List.mem_range.mpr ?_, ?_⟩
  · exact (Int.toNat_lt gap).mpr (Int.sub_left_lt_of_lt_add below)
  · rw [Int.toNat_of_nonneg gap, Int.sub_add_cancel]"""


def size(box: Box) -> int:
    return math.prod(map(len, box.values()))


def _is_short(bound: Term, span: range) -> bool:
    return bound.type == NAT and span.start == 0 and span.stop <= _SHORT_RANGE


def _binder(bound: Term, span: range) -> str:
    if _is_short(bound, span):
        return f"∀ {bound.text} : Nat, {bound.text} < {span.stop} → "
    if bound.type == NAT:
        return f"∀ {bound.text} ∈ List.range' {span.start} {len(span)}, "
    low = show(number(span.start, INT))
    return f"∀ {bound.text} ∈ (List.range {len(span)}).map fun k : Nat => k + {low}, "


def _inside(value: Term, span: range) -> str:
    is_residue = value.op == "%" and span == range(value[1].integer or 0)
    if value.type == INT and is_residue:
        return "(int_between (Int.emod_nonneg _ (by decide)) (Int.emod_lt_of_pos _ (by decide)))"
    if value.type == INT:
        return "(int_between (by omega) (by omega))"
    if _is_short(value, span):
        return "(Nat.mod_lt _ (by decide))" if is_residue else "(by omega)"
    return "(List.mem_range'_1.mpr (by omega))"


def table(name: str, box: Box, claim: Term) -> Proof:
    """`have name`, that `claim` holds throughout `box`."""
    lines = [f"have {name} : {''.join(_binder(*pair) for pair in box.items())}{show(claim)} := by"]
    if sum(term.type == PROP for term in claim.walk()) + 3 * len(box) > _SMALL_CLAIM:
        lines += ["  set_option synthInstance.maxSize 100000 in set_option maxRecDepth 100000 in"]
    helpers = [_BETWEEN] * any(bound.type == INT for bound in box)
    return script(*lines, "  decide +kernel", helpers=helpers)


def entry(name: str, box: Box, values: Mapping[Term, Term] | None = None) -> str:
    """The table's entry for `values`, or the variables themselves, which must be in range."""
    given = (((values or {}).get(bound, bound), span) for bound, span in box.items())
    return " ".join([name, *(f"{argument(value)} {_inside(value, span)}" for value, span in given)])


def _by_loop(goal: Goal, box: Box, claim: Term) -> Lemma:
    """A loop that counts the exceptions, which is many times faster than a table."""
    names = zip(box, goal.fresh("i", len(box)), strict=True)
    counters = [v if v.type == NAT else variable(name, NAT) for v, name in names]
    points = {
        v: k if v.type == NAT else k.cast(INT) + box[v].start
        for v, k in zip(box, counters, strict=True)
    }
    spans = [span if v.type == NAT else range(len(span)) for v, span in box.items()]
    raw = decision(replace(claim, points))
    code = f"branch {raw.code} 0 1"
    for k, span in reversed(list(zip(counters, spans, strict=True))[1:]):
        code = f"overRange {span.start} {len(span)} fun {k.text} => {code}"
    name, support = loops.definition(f"({counters[0].text} : Nat)", code)
    none, pieces = loops.over_range(
        name, spans[0].start, [0] * len(spans[0]), size(box) // len(spans[0])
    )
    lines = support + pieces
    for k, (v, span) in zip(counters, box.items(), strict=True):
        none = f"(of_none {none} {k.text} (by omega))"
        if v.type == INT:
            exists = show(bind("∃", [k], v.eq(points[v])))
            lines += (
                f"obtain ⟨{k.text}, rfl⟩ : {exists} := ⟨{argument(v - span.start)}.toNat, by omega⟩"
            )
    ranges = (v.ge(span.start) & v.lt(span.stop) for v, span in box.items())
    setting = Goal(tuple(box), (), claim).given(*ranges)
    return lemma(setting, lines + f"open Engine in exact Is.holds {raw.proof} {none}")


def by_table(goal: Goal, box: Box, facts: list[str]) -> Proof:
    (name,) = goal.fresh("table")
    claim = implies((f.claim for f in goal.facts if f.proof in facts), goal.target)
    if size(box) > _LARGE:
        found = _by_loop(goal, box, claim)
        inside = dict.fromkeys((fact.proof for fact in found.goal.facts), "(by omega)")
        return found.support + " ".join([f"exact {found.at(proofs=inside)}", *facts])
    return table(name, box, claim) + " ".join([f"exact {entry(name, box)}", *facts])
