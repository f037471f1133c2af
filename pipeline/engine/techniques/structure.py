"""Splits a target into its parts, and discharges the premises of hypotheses."""

from pipeline.engine.search.goals import Goal
from pipeline.engine.search.reductions import after_adding, side_claim
from pipeline.engine.search.scheduler import Proposals, Search
from pipeline.engine.search.scripts import refine
from pipeline.engine.techniques.induction import indices
from pipeline.engine.terms.source import tupled
from pipeline.engine.terms.tree import FALSE, NUMBERS, Term, implies, operands, parts

_FEW_VARIABLES = 3


def split_target(search: Search, goal: Goal) -> Proposals:
    target = goal.target
    if target.op == "↔":
        pieces = [implies([target[0]], target[1]), implies([target[1]], target[0])]
    elif target.op == "∧":
        pieces = operands("∧", target)
    else:
        return
    proofs = search.prove_all(map(goal.aiming, pieces))
    lines = refine(tupled(*["?_"] * len(pieces)))
    yield sum((proof.bullet() for proof in proofs), lines) if proofs else None


def split_early(search: Search, goal: Goal) -> Proposals:
    """Unless the goal is about a sequence, where the parts are best taken together."""
    if not (indices(goal) and any(map(search.has, ("induction", "instances")))):
        yield from split_target(search, goal)


def choose_disjunct(search: Search, goal: Goal) -> Proposals:
    """One alternative may hold outright."""
    if goal.target.op != "∨" or len(parts("∨", goal.target)) > 8:
        return
    for side, piece in zip(("left", "right"), goal.target.args, strict=True):
        if not piece.free and search.value(piece) is not True:
            continue
        if proof := search.within(0.5).prove(goal.aiming(piece)):
            yield side + proof


def fewer_facts(search: Search, goal: Goal) -> Proposals:
    """Hypotheses often contradict each other already in a few of their variables."""
    goal = goal.trimmed()
    if goal.target != FALSE or len(goal.variables) <= _FEW_VARIABLES:
        return
    if any(variable.type not in NUMBERS for variable in goal.variables):
        return
    groups = dict.fromkeys(c.free for c in goal.claims if 0 < len(c.free) <= _FEW_VARIABLES)
    for group in sorted(groups, key=len):
        part = goal.using(fact for fact in goal.facts if fact.claim.free <= group)
        if found := search.within(0.4).lemma(part):
            yield found.exact()


def _is_plain(claim: Term) -> bool:
    return not claim.has("∀", "∃")


def discharge(search: Search, goal: Goal) -> Proposals:
    claims, used = [], []
    for fact in goal.facts:
        if fact.claim.op != "→" or not _is_plain(fact.claim[0]):
            continue
        plain = goal.using(f for f in goal.facts if f.claim.op != "→" and _is_plain(f.claim))
        if proof := side_claim(search.only("portfolio", "evaluation"), plain, fact.claim[0]):
            claims.append((fact.claim[1], refine(fact.proof, "?_") + proof))
            used.append(fact)
    if claims:
        yield after_adding(search, goal, claims, used)
