"""Lean's own tactics, and those that the library or a user's project may have."""

from pipeline.engine.search.goals import Goal
from pipeline.engine.search.scheduler import Proposals, Search
from pipeline.engine.search.scripts import exact, script
from pipeline.engine.techniques.evaluation import has_huge_power
from pipeline.engine.terms.elementary import is_transcendental
from pipeline.engine.terms.tree import (
    CONNECTIVES,
    FALSE,
    FIELDS,
    INTEGERS,
    PROP,
    Term,
    find,
    is_comparison,
)

_LINEAR = (*CONNECTIVES, "=", "≤", "<", "+", "-", "neg", "var", "num", "cast", "False")
_LONG_SUM = 30
_FURTHER_TACTICS = (
    "norm_num",
    *(f"intros; {tactic}" for tactic in ("nlinarith", "positivity", "compute_degree!")),
    "intros; norm_num at * <;> nlinarith",
)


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


def _is_zero(claim: Term) -> bool:
    return claim.op == "=" and claim[1].integer == 0


def signs(search: Search, goal: Goal) -> Proposals:
    """Asked mostly as side conditions, on terms that no other technique sees into so quickly."""
    claim, proof = goal.target, script("positivity")
    if claim == FALSE and goal.facts:
        # This is what introducing makes of `t ≠ 0`.
        assumed = goal.facts[-1]
        claim, proof = ~assumed.claim, exact("absurd", assumed.proof, "(by positivity)")
    is_sign = claim.op in ("<", "≤") and claim[0].integer == 0
    if search.has_tactics and (is_sign or (claim.op == "¬" and _is_zero(claim[0]))):
        is_long_sum = claim.size > _LONG_SUM and not claim.has("-", "neg")
        if is_long_sum or find([claim], is_transcendental):
            yield proof


def linear_in_powers(search: Search, goal: Goal) -> Proposals:
    """`grind` takes equations between powers to a Gröbner basis, where elimination would do."""
    if not (search.has_tactics and is_comparison(goal.target, FIELDS)):
        return
    powers = find(goal.terms, lambda t: t.op == "^" and t.type in FIELDS and bool(t.free))
    if any(sum(power in term.walk() for term in goal.terms) > 2 for power in powers):
        yield script("linarith")


def last_resorts(search: Search, statement: Term) -> list[str]:
    """Tactics for a whole statement as it was written, when the search has failed."""
    if has_huge_power(search, Goal((), (), statement)):
        return []
    # A tactic that a project lacks is a parse error, which costs next to nothing.
    further = list(_FURTHER_TACTICS) if search.has_tactics else []
    # The library's `aesop` may try `decide`, which on a large statement only the clock stops.
    if search.has_tactics and not search.on_library:
        further.append("intros; aesop")
    return ["intros; grind", "simp_all", *further, "intros; grind (splits := 40)"]
