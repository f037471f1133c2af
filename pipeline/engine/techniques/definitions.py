"""Restates rules about a function: as one definition of it, or with an index that starts at 0."""

from functools import reduce

from pipeline.engine.compute.matching import match
from pipeline.engine.search.goals import Goal
from pipeline.engine.search.quantified import (
    Rule,
    definition,
    is_application,
    quantified_facts,
    tidied,
)
from pipeline.engine.search.reductions import Proven, after_adding
from pipeline.engine.search.scheduler import Proposals, Search
from pipeline.engine.search.scripts import exact
from pipeline.engine.terms.source import BY_OMEGA, applied, fun
from pipeline.engine.terms.tree import NAT, NUMBERS, Term, apply, bind, joined, replace

Piece = tuple[Term, Term]
"""A condition on the argument, and the function's value where that holds."""


def _piece(rule: Rule, application: Term) -> Piece | None:
    """What a rule such as `∀ x < 0, f (x / 3) = x + 1` says of `application`."""
    if len(rule.unknowns) != 1 or rule.conclusion.op != "=":
        return None
    left, right = rule.conclusion.args
    if not is_application(left) or left[0] != application[0] or left[0] in right.free:
        return None
    binding = match(left, application, set(rule.unknowns), {})
    if not binding:
        return None
    return replace(joined("∧", rule.premises), binding), replace(right, binding)


def _by_cases(otherwise: Term, piece: Piece) -> Term:
    return Term("ite", otherwise.type, (*piece, otherwise))


def by_pieces(search: Search, goal: Goal) -> Proposals:
    """Where the goal speaks of all values of a function, a few instances will not do."""
    rules = quantified_facts(goal)
    for function in goal.trimmed().variables:
        types = function.type.split(" → ")
        if len(types) != 2 or not set(types) <= set(NUMBERS):
            continue
        argument = goal.fresh_variable("y", types[0])
        application = apply(function, argument, type=types[1])
        pieces = {rule.fact: piece for rule in rules if (piece := _piece(rule, application))}
        if not pieces or any(definition(fact.claim) for fact in pieces):
            continue
        if not any(c.has("∀") and function in c.free for c in goal.without(*pieces).claims):
            continue
        *earlier, (_, last) = pieces.values()
        claim = bind("∀", [argument], application.eq(reduce(_by_cases, reversed(earlier), last)))
        if found := search.within(0.4).lemma(goal.using(pieces).aiming(claim)):
            yield after_adding(search, goal, [(claim, found.exact())], list(pieces))


def _from_zero(goal: Goal, rule: Rule) -> Proven | None:
    if [unknown.type for unknown in rule.unknowns] != [NAT] or len(rule.premises) != 1:
        return None
    (index,), (premise,) = rule.unknowns, rule.premises
    if premise.op not in ("≤", "<") or premise[1] != index or premise[0].integer is None:
        return None
    if not any(term.op == "-" and term[0] == index for term in rule.conclusion.walk()):
        return None
    later = goal.fresh_variable("n", NAT)
    shifted = later + (premise[0].integer + (premise.op == "<"))
    claim = bind("∀", [later], tidied(replace(rule.conclusion, {index: shifted})))
    return claim, exact(fun(later, applied(rule.fact.proof, shifted, BY_OMEGA)))


def from_zero(search: Search, goal: Goal) -> Proposals:
    """`∀ n ≥ 2, a n = a (n - 2)` says `∀ n, a (n + 2) = a n`, with no premise or subtraction."""
    found = {fact: claim for fact in goal.facts if (claim := _from_zero(goal, Rule.of(fact)))}
    if found and (proof := after_adding(search, goal, found.values(), list(found))):
        yield proof
