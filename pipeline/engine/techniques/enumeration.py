"""Bounds the integer variables, then runs through their values."""

from itertools import product

from pipeline.engine.search.bounds import Bounds, derived
from pipeline.engine.search.goals import Goal, Proof, script
from pipeline.engine.search.introductions import by_contradiction
from pipeline.engine.search.reductions import by_cases, uniformly
from pipeline.engine.search.scheduler import Proposals, Search
from pipeline.engine.techniques.kernel_code.tables import Box, by_table, size
from pipeline.engine.terms.tree import INTEGERS, Term, is_discrete, joined

_POINTS_A_SECOND = 2500
_MAX_CASES = 24
_MAX_UNIFORM_CASES = 130


def _is_decidable(search: Search, box: Box, claim: Term) -> bool:
    corner = {v: span.start for v, span in box.items()}
    computable = search.evaluator().value(claim, corner) is not None
    return computable and claim.free <= box.keys() and is_discrete(claim) and not claim.has("∃")


def _over(search: Search, goal: Goal, box: Box) -> Proposals:
    facts = [f for f in goal.facts if _is_decidable(search, box, f.claim)]
    names, evaluator = [fact.proof for fact in facts], search.evaluator(seconds=search.left / 2)
    points = (dict(zip(box, point, strict=True)) for point in product(*box.values()))
    left = [p for p in points if all(evaluator.value(f.claim, p) is not False for f in facts)]
    if evaluator.expired:
        return
    decidable = _is_decidable(search, box, goal.target)
    if decidable and all(evaluator.value(goal.target, point) for point in left):
        yield by_table(goal, box, names)
        return
    cases = [joined("∧", (v.eq(x) for v, x in point.items())) for point in left]
    covering = by_table(goal.aiming(joined("∨", cases)), box, names)
    if not cases:
        yield "exfalso" + covering
        return
    if len(cases) <= _MAX_UNIFORM_CASES and not any(claim.has("∀") for claim in goal.claims):
        pattern = "rfl" if len(box) == 1 else f"⟨{', '.join(['rfl'] * len(box))}⟩"
        if proof := uniformly(search, goal, cases, covering, pattern, "first | omega | grind"):
            yield proof
    if len(cases) <= _MAX_CASES and (proof := by_cases(search, goal, cases, covering)):
        yield proof


def _boxes(search: Search, bounds: Bounds) -> list[Box]:
    """All the bounded variables at once, and then the most tightly bounded one."""
    used = bounds.goal.trimmed().variables
    box = {v: span for v, span in bounds.box.items() if v in used}
    if not box:
        return []
    tightest = min(box, key=lambda v: len(box[v]))
    options = [box, {tightest: box[tightest]}] if len(box) > 1 else [box]
    return [option for option in options if size(option) <= _POINTS_A_SECOND * search.left]


def _propose(search: Search, goal: Goal, guessing: bool) -> Proposals:
    if not any(v.type in INTEGERS for v in goal.trimmed().variables):
        return
    opening: Proof = script()
    if goal.target.op in ("≤", "<") and goal.target[0].type in INTEGERS and not guessing:
        opening, goal = by_contradiction(goal)
    bounds = derived(search.within(0.6), goal, guessing)
    if guessing and bounds.box == derived(search, goal, guessing=False).box:
        return
    for box in _boxes(search, bounds):
        for proof in _over(search, bounds.goal, box):
            yield proof and opening + bounds.lines + proof


def evident(search: Search, goal: Goal) -> Proposals:
    return _propose(search, goal, guessing=False)


def guessed(search: Search, goal: Goal) -> Proposals:
    return _propose(search, goal, guessing=True)
