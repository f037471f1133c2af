"""The first steps of every proof: introduce what is assumed, and take it apart."""

from pipeline.engine.search.goals import Fact, Goal
from pipeline.engine.search.scripts import Script, intro, refine, script
from pipeline.engine.terms.printing import show
from pipeline.engine.terms.source import fun, tupled
from pipeline.engine.terms.tree import FALSE, Term, bind, is_comparison, replace, variable


def _unused(goal: Goal, bound: Term) -> Term:
    taken = {v.text for v in goal.variables} | {fact.proof for fact in goal.facts}
    return variable(goal.fresh("x")[0], bound.type) if bound.text in taken else bound


def introduce(goal: Goal, negation: bool = True) -> tuple[list[str], Goal]:
    """The names to give `intro`, and the goal that is left. `¬ p` counts as `p → False`."""
    names = []
    while (target := goal.target).op in ("∀", "→") or (negation and target.op == "¬"):
        if target.op == "∀":
            new = _unused(goal, target[0])
            goal = goal.declaring(new).aiming(replace(target[1], {target[0]: new}))
            names.append(new.text)
        else:
            goal = goal.given(target[0]).aiming(FALSE if target.op == "¬" else target[1])
            names.append(goal.facts[-1].proof)
    return names, goal


def _pushed(claim: Term) -> tuple[str, Term] | None:
    """A negation moved one step inwards, and the lemma that allows it."""
    if claim.op != "¬":
        return None
    match claim[0].op, claim[0].args:
        case ("¬", (p,)):
            return "Classical.not_not", p
        case ("∨", (p, q)):
            return "not_or", ~p & ~q
        case ("→", (p, q)):
            return "Classical.not_imp", p & ~q
        case ("∃", (x, p)):
            return "not_exists", bind("∀", [x], ~p)
        case ("∀", (x, p)):
            return "Classical.not_forall", bind("∃", [x], ~p)
        case ("≤", (a, b)) if is_comparison(claim[0]):
            return "Std.not_le", b.lt(a)
        case ("<", (a, b)) if is_comparison(claim[0]):
            return "Std.not_lt", b.le(a)
    return None


def _unpack(goal: Goal, claim: Term) -> tuple[str, Goal]:
    """The `obtain` pattern for `claim`, and the goal with its parts added."""
    patterns = []
    while claim.op in ("∧", "∃"):
        if claim.op == "∧":
            pattern, goal = _unpack(goal, claim[0])
            claim = claim[1]
        else:
            new = _unused(goal, claim[0])
            pattern, goal = new.text, goal.declaring(new)
            claim = replace(claim[1], {claim[0]: new})
        patterns.append(pattern)
    goal = goal.given(claim)
    last = goal.facts[-1].proof
    return tupled(*patterns, last) if patterns else last, goal


def enter(goal: Goal) -> tuple[Script, Goal]:
    names, goal = introduce(goal)
    lines = list(intro(names).lines)
    while fact := next((f for f in goal.facts if f.claim.op in "∧∃" or _pushed(f.claim)), None):
        if pushed := _pushed(fact.claim):
            rule, claim = pushed
            lines.append(f"replace {fact.proof} : {show(claim)} := {rule}.mp {fact.proof}")
            goal = goal.using(Fact(f.proof, claim) if f == fact else f for f in goal.facts)
        else:
            pattern, goal = _unpack(goal, fact.claim)
            lines.append(f"obtain {pattern} := {fact.proof}")
            goal = goal.without(fact)
    return script(*lines), goal


def by_contradiction(goal: Goal) -> tuple[Script, Goal]:
    """The same goal with `False` for its target."""
    if goal.target == FALSE:
        return script(), goal
    goal = goal.given(~goal.target).aiming(FALSE)
    opening, entered = enter(goal)
    return refine("Classical.byContradiction", fun(goal.facts[-1].proof, "?_")) + opening, entered
