"""Case splits: on alternatives, absolute values, extrema, conditions and truncated subtraction."""

from pipeline.engine.search.goals import Goal
from pipeline.engine.search.introductions import by_contradiction
from pipeline.engine.search.lemmas import lemma
from pipeline.engine.search.reductions import Replacement, by_cases, rewriting, side_claim
from pipeline.engine.search.scheduler import Proposals, Search
from pipeline.engine.search.scripts import either_way, exact, refine, script
from pipeline.engine.terms.tree import (
    INTEGERS,
    NAT,
    NUMBERS,
    Term,
    find,
    is_equation,
    operands,
    variable,
)

_MAX_ALTERNATIVES = 40
_MAX_PIECES = 12


def _condition(term: Term) -> Term | None:
    """What decides between the two values of a piecewise term."""
    match term.op, term.args:
        case ("abs", (x,)):
            return x.ge(0)
        case ("Max.max" | "Min.min", (a, b)) if a.type in NUMBERS:
            return a.le(b)
        case ("ite", (condition, _, _)):
            return condition
    return None


def _value(term: Term, holds: bool) -> Term:
    if term.op == "abs":
        return term[0] if holds else -term[0]
    return term[-1] if holds == (term.op == "Max.max") else term[-2]


def _resolved(goal: Goal, term: Term, holds: bool, reason: str) -> Replacement:
    """`term` with its case decided, by a lemma about plain variables."""
    if term.op == "ite":
        return _value(term, holds), refine("if_pos" if holds else "if_neg", reason)
    names = map(variable, goal.fresh("u", len(term.args)), (arg.type for arg in term.args))
    general = term.over(names)
    condition = _condition(general) or general
    setting = Goal(general.args, (), general.eq(_value(general, holds)))
    found = lemma(setting.given(condition if holds else ~condition), script("grind"))
    at = found.at(dict(zip(general.args, term.args, strict=True)), {"h1": reason})
    return _value(term, holds), found.support + refine(at)


def piecewise(search: Search, goal: Goal) -> Proposals:
    """Removes one piecewise term, by a split on its condition unless that is known."""
    terms = find(goal.terms, _condition)
    if not terms or len(terms) > _MAX_PIECES or not (condition := _condition(term := terms[0])):
        return
    plain = goal.using(f for f in goal.facts if not f.claim.has(term.op))
    for holds, claim in ((True, condition), (False, ~condition)):
        if known := side_claim(search.only("portfolio", "evaluation"), plain, claim):
            value, proof = _resolved(goal, term, holds, "?_")
            yield rewriting(search, goal, {term: (value, proof + known)})
            return
    halves = [goal.given(claim) for claim in (condition, ~condition)]
    name = halves[0].facts[-1].proof
    if_true = rewriting(search, halves[0], {term: _resolved(goal, term, True, name)})
    if_false = if_true and rewriting(search, halves[1], {term: _resolved(goal, term, False, name)})
    yield if_true and if_false and either_way(name, condition, if_true, if_false)


def subtraction(search: Search, goal: Goal) -> Proposals:
    """Names `a - b` in `Nat`, which is zero or else a number that `b` tops up to `a`."""
    differences = find(goal.terms, lambda t: t.op == "-" and t.type == NAT and t.free)
    if not differences or len(differences) > 4:
        return
    term = differences[0]
    a, b = term.args
    named = goal.fresh_variable("d", NAT)
    either = a.eq(named + b) | (a.lt(b) & named.eq(0))
    general = goal.rewritten({term: named}).declaring(named).given(either)
    name = general.facts[-1].proof
    if found := search.lemma(general):
        yield found.support + refine(found.at({named: term}, {name: "?_"})) + "omega"


def alternatives(search: Search, goal: Goal) -> Proposals:
    for fact in goal.facts:
        claim = fact.claim
        if claim.op == "∨" and len(cases := operands("∨", claim)) <= _MAX_ALTERNATIVES:
            yield by_cases(search, goal, cases, exact(fact.proof), [fact])
        elif claim.op == "↔":
            cases = [claim[0] & claim[1], ~claim[0] & ~claim[1]]
            rule = f"open Classical in Decidable.iff_iff_and_or_not_and_not.mp {fact.proof}"
            yield by_cases(search, goal, cases, exact(rule), [fact])
    if goal.target.op == "∨":
        opening, absurd = by_contradiction(goal)
        proof = search.prove(absurd)
        yield proof and opening + proof


def late_alternatives(search: Search, goal: Goal) -> Proposals:
    """Splits that are seldom needed, and so wait until all else has failed."""
    for fact in goal.facts:
        claim = fact.claim
        if claim.op == "→":
            cases, rule = [~claim[0], claim[1]], "open Classical in Decidable.not_or_of_imp"
        elif claim.op == "¬" and claim[0].op == "∧":
            cases, rule = [~part for part in claim[0].args], "Classical.not_and_iff_not_or_not.mp"
        elif claim.op == "¬" and is_equation(claim[0], INTEGERS):
            a, b = claim[0].args
            cases, rule = [a.lt(b), b.lt(a)], f"{a.type}.lt_or_gt_of_ne"
        else:
            continue
        yield by_cases(search, goal, cases, exact(rule, fact.proof), [fact])
