"""Claims about integer variables in known ranges, by running through them in the kernel."""

import math
from collections.abc import Iterator, Mapping
from itertools import product

from pipeline.engine.search.goals import Goal
from pipeline.engine.search.lemmas import Lemma, lemma
from pipeline.engine.search.scripts import Script, exact, script
from pipeline.engine.techniques.kernel_code import loops
from pipeline.engine.techniques.kernel_code.primitives import decision
from pipeline.engine.terms.printing import argument, show
from pipeline.engine.terms.source import BY_OMEGA, applied, call, tupled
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

Ranges = Mapping[Term, range]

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


def size(ranges: Ranges) -> int:
    return math.prod(map(len, ranges.values()))


def points(ranges: Ranges) -> Iterator[dict[Term, int]]:
    return (dict(zip(ranges, point, strict=True)) for point in product(*ranges.values()))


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


def table(name: str, ranges: Ranges, claim: Term) -> Script:
    """`have name`, that `claim` holds throughout `ranges`."""
    lines = [
        f"have {name} : {''.join(_binder(*pair) for pair in ranges.items())}{show(claim)} := by"
    ]
    if sum(term.type == PROP for term in claim.walk()) + 3 * len(ranges) > _SMALL_CLAIM:
        lines += ["  set_option synthInstance.maxSize 100000 in set_option maxRecDepth 100000 in"]
    helpers = [_BETWEEN] * any(bound.type == INT for bound in ranges)
    return script(*lines, "  decide +kernel", helpers=helpers)


def entry(name: str, ranges: Ranges, values: Mapping[Term, Term] | None = None) -> str:
    """The table's entry for `values`, or the variables themselves, which must be in range."""
    given = (((values or {}).get(bound, bound), span) for bound, span in ranges.items())
    return applied(name, *(part for value, span in given for part in (value, _inside(value, span))))


def _by_loop(goal: Goal, ranges: Ranges, claim: Term) -> Lemma:
    """A loop that counts the exceptions, which is many times faster than a table."""
    names = zip(ranges, goal.fresh("i", len(ranges)), strict=True)
    counters = {v: v if v.type == NAT else variable(name, NAT) for v, name in names}
    members = {
        v: counter if v.type == NAT else counter.cast(INT) + ranges[v].start
        for v, counter in counters.items()
    }
    (outer, span), *inner = (
        (counters[v], span if v.type == NAT else range(len(span))) for v, span in ranges.items()
    )
    test = decision(replace(claim, members))
    code = loops.nested(inner, applied("branch", test.code, 0, 1))
    name, support = loops.definition(f"({outer.text} : Nat)", code)
    none, pieces = loops.over_range(name, span.start, [0] * len(span), size(ranges) // len(span))
    lines = support + pieces
    for bound, counter in counters.items():
        none = call("of_none", none, counter, BY_OMEGA)
        if bound.type == INT:
            exists = show(bind("∃", [counter], bound.eq(members[bound])))
            witness = tupled(f"{argument(bound - ranges[bound].start)}.toNat", "by omega")
            lines += f"obtain {tupled(counter, 'rfl')} : {exists} := {witness}"
    inside = (v.ge(span.start) & v.lt(span.stop) for v, span in ranges.items())
    setting = Goal(tuple(ranges), (), claim).given(*inside)
    return lemma(setting, lines + f"open Engine in exact {applied('Is.holds', test.proof, none)}")


def by_table(goal: Goal, ranges: Ranges, facts: list[str]) -> Script:
    (name,) = goal.fresh("table")
    claim = implies((f.claim for f in goal.facts if f.proof in facts), goal.target)
    if size(ranges) > _LARGE:
        found = _by_loop(goal, ranges, claim)
        inside = dict.fromkeys((fact.proof for fact in found.goal.facts), BY_OMEGA)
        return found.support + exact(found.at(proofs=inside), *facts)
    return table(name, ranges, claim) + exact(entry(name, ranges), *facts)
