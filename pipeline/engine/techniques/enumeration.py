"""Bounds the integer variables, then runs through their values."""

from pipeline.engine.search.bounds import Bounds, derived
from pipeline.engine.search.goals import Goal
from pipeline.engine.search.introductions import by_contradiction
from pipeline.engine.search.reductions import MAX_UNIFORM_CASES, by_cases, uniformly
from pipeline.engine.search.scheduler import Proposals, Search
from pipeline.engine.search.scripts import Script, script
from pipeline.engine.techniques.kernel_code.tables import Ranges, by_table, points, size
from pipeline.engine.terms.source import tupled
from pipeline.engine.terms.tree import INTEGERS, Term, is_discrete, joined

_POINTS_A_SECOND = 2500
_MAX_CASES = 24


def _is_decidable(search: Search, ranges: Ranges, claim: Term) -> bool:
    corner = {v: span.start for v, span in ranges.items()}
    computable = search.evaluator().value(claim, corner) is not None
    return computable and claim.free <= ranges.keys() and is_discrete(claim) and not claim.has("∃")


def _over(search: Search, goal: Goal, ranges: Ranges) -> Proposals:
    facts = [f for f in goal.facts if _is_decidable(search, ranges, f.claim)]
    names, evaluator = [fact.proof for fact in facts], search.evaluator(seconds=search.left / 2)
    left = [
        p for p in points(ranges) if all(evaluator.value(f.claim, p) is not False for f in facts)
    ]
    if evaluator.expired:
        return
    decidable = _is_decidable(search, ranges, goal.target)
    if decidable and all(evaluator.value(goal.target, point) for point in left):
        yield by_table(goal, ranges, names)
        return
    cases = [joined("∧", (v.eq(x) for v, x in point.items())) for point in left]
    covering = by_table(goal.aiming(joined("∨", cases)), ranges, names)
    if not cases:
        yield "exfalso" + covering
        return
    if len(cases) <= MAX_UNIFORM_CASES and not any(claim.has("∀") for claim in goal.claims):
        pattern = "rfl" if len(ranges) == 1 else tupled(*["rfl"] * len(ranges))
        if proof := uniformly(search, goal, cases, covering, pattern, "first | omega | grind"):
            yield proof
    if len(cases) <= _MAX_CASES and (proof := by_cases(search, goal, cases, covering)):
        yield proof


def _range_choices(search: Search, bounds: Bounds) -> list[Ranges]:
    """All the bounded variables at once, and then the most tightly bounded one."""
    used = bounds.goal.trimmed().variables
    ranges = {v: span for v, span in bounds.ranges.items() if v in used}
    if not ranges:
        return []
    tightest = min(ranges, key=lambda v: len(ranges[v]))
    options = [ranges, {tightest: ranges[tightest]}] if len(ranges) > 1 else [ranges]
    return [option for option in options if size(option) <= _POINTS_A_SECOND * search.left]


def _propose(search: Search, goal: Goal, guessing: bool) -> Proposals:
    if not any(v.type in INTEGERS for v in goal.trimmed().variables):
        return
    opening: Script = script()
    if goal.target.op in ("≤", "<") and goal.target[0].type in INTEGERS and not guessing:
        opening, goal = by_contradiction(goal)
    bounds = derived(search.within(0.6), goal, guessing)
    if guessing and bounds.ranges == derived(search, goal, guessing=False).ranges:
        return
    for ranges in _range_choices(search, bounds):
        for proof in _over(search, bounds.goal, ranges):
            yield proof and opening + bounds.lines + proof


def evident(search: Search, goal: Goal) -> Proposals:
    return _propose(search, goal, guessing=False)


def guessed(search: Search, goal: Goal) -> Proposals:
    return _propose(search, goal, guessing=True)
