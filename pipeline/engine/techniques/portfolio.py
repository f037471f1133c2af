"""Lean's own tactics, and those that a user's project may have."""

from pipeline.engine.search.goals import Goal
from pipeline.engine.search.scheduler import Proposals, Search
from pipeline.engine.search.scripts import exact, script
from pipeline.engine.techniques.evaluation import has_huge_power
from pipeline.engine.terms.tree import CONNECTIVES, INTEGERS, PROP, Term, find

_LINEAR = (*CONNECTIVES, "=", "≤", "<", "+", "-", "neg", "var", "num", "cast", "False")
_PROJECT_TACTICS = ("norm_num", "nlinarith", "positivity", "aesop", "norm_num at * <;> nlinarith")


def is_linear(term: Term) -> bool:
    """Whether `omega` understands all of `term`."""
    if term.type not in (*INTEGERS, PROP):
        return False
    match term.op:
        case "*":
            fits = not term[0].free or not term[1].free
        case "/" | "%":
            fits = term[1].op == "num"
        case "∣":
            fits = term[0].op == "num"
        case "^":
            fits = not term.free
        case _:
            fits = term.op in _LINEAR
    return fits and all(map(is_linear, term.args))


def linear(search: Search, goal: Goal) -> Proposals:
    if fact := next((fact for fact in goal.facts if fact.claim == goal.target), None):
        yield exact(fact.proof)
    if is_linear(goal.target) and (goal.target.free or any(map(is_linear, goal.claims))):
        yield script("omega")


def grind(search: Search, goal: Goal) -> Proposals:
    # Given a rule about a function, `grind` would go on instantiating it until its time is up.
    has_rule = any(claim.has("∀") and claim.has("app") for claim in goal.claims)
    # It also splits without end on a remainder by a variable.
    if not has_rule and not find(goal.claims, lambda t: t.op == "%" and t[1].free and t[0].free):
        proof = search.within(seconds=0.6).confirm(goal, script("grind"))
        yield from [proof] if proof else []


def last_resorts(search: Search, goal: Goal) -> Proposals:
    if search.depth > 1 or has_huge_power(search, goal):
        return
    yield script("simp_all")
    if search.in_project:
        # A tactic that the project lacks is a parse error, which costs next to nothing.
        yield from map(script, _PROJECT_TACTICS)
    yield script("grind (splits := 40)")
