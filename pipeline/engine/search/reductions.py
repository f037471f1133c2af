"""Ways to turn a goal into another, which several techniques share."""

from collections.abc import Iterable, Mapping, Sequence

from pipeline.engine.search.goals import Fact, Goal
from pipeline.engine.search.scheduler import Search
from pipeline.engine.search.scripts import Script, clear, exact, have, rcases, refine, script
from pipeline.engine.terms.printing import show
from pipeline.engine.terms.tree import TRUE, Term, bind, implies, joined

MAX_UNIFORM_CASES = 130

Proven = tuple[Term, Script]
"""Something that holds in a goal, and its proof there."""
Replacement = tuple[Term, Script]
"""A term to put for another, and the proof that the other is equal to it."""


def side_claim(search: Search, goal: Goal, claim: Term) -> Script | None:
    """A proof of `claim` from the facts of `goal`, if that is a routine matter."""
    if fact := next((fact for fact in goal.facts if fact.claim == claim), None):
        return exact(fact.proof)
    found = search.routine().lemma(goal.aside(claim))
    return found and found.exact()


def adding(goal: Goal, claims: Iterable[Proven]) -> tuple[Script, Goal]:
    lines = script()
    for claim, proof in claims:
        if claim not in goal.claims:
            goal = goal.given(claim)
            lines += have(goal.facts[-1], proof)
    return lines, goal


def after_adding(
    search: Search, goal: Goal, claims: Iterable[Proven], dropping: Sequence[Fact] = ()
) -> Script | None:
    lines, goal = adding(goal, claims)
    lines += clear(dropping)
    rest = search.prove(goal.without(*dropping))
    return rest and lines + rest


def generalized(
    search: Search, goal: Goal, terms: Sequence[Term], stem: str = "t"
) -> Script | None:
    """A proof that treats each of `terms` as a variable."""
    general, values = goal.generalizing(terms, stem)
    found = search.lemma(general)
    return found and found.exact(values)


def rewriting(search: Search, goal: Goal, equations: Mapping[Term, Replacement]) -> Script | None:
    """A proof that first puts for each key the term that it is proved equal to."""
    found = search.lemma(goal.rewritten({old: new for old, (new, _) in equations.items()}))
    if not found:
        return None
    named = goal.variables_for(equations, "z")
    general = goal.rewritten(named)
    claim = implies(general.claims, general.target)
    for old, name in reversed(named.items()):
        claim = bind("∀", [name], implies([name.eq(equations[old][0])], claim))
    (key,) = goal.fresh("rewritten")
    facts = [fact.proof for fact in goal.facts]
    inner = f"rintro {' '.join(['_ rfl'] * len(named) + facts)}" + found.exact()
    lines = inner.under(f"have {key} : {show(claim)} :=")
    lines += refine(key, *(piece for old in named for piece in (old, "?_")), *facts)
    return sum((proof.bullet() for _, proof in equations.values()), lines)


def simplifying(search: Search, goal: Goal, tactic: str, simpler: Term) -> Script | None:
    """A proof that starts with `tactic`, given what that leaves of the goal with no facts."""
    # One at a time: together they would come back in the order of Lean's context, not of the goal.
    reverts = "; ".join(f"revert {fact.proof}" for fact in reversed(goal.facts))
    lines = script(reverts) if reverts else script()
    if simpler == TRUE:
        return lines + tactic
    rest = search.prove(Goal(goal.variables, (), simpler))
    return rest and lines + tactic + f"show {show(simpler)}" + rest


def by_cases(
    search: Search, goal: Goal, cases: Sequence[Term], proof: Script, dropping: Sequence[Fact] = ()
) -> Script | None:
    """`proof` shows that one of `cases` holds."""
    split = goal.given(joined("∨", cases))
    fact = split.facts[-1]
    lines = have(fact, proof) + clear(dropping)
    rest = split.without(fact, *dropping)
    branches = search.prove_all(rest.using([*rest.facts, Fact(fact.proof, c)]) for c in cases)
    if not branches:
        return None
    if len(branches) == 1:
        return lines + branches[0]
    lines += rcases(fact.proof, fact.proof, len(cases))
    if all(len(branch.lines) == 1 and branch.lines == branches[0].lines for branch in branches):
        return lines + branches[0].with_lines(f"all_goals {branches[0].lines[0]}")
    return sum((branch.bullet() for branch in branches), lines)


def uniformly(
    search: Search, goal: Goal, cases: Sequence[Term], proof: Script, pattern: str, tactic: str
) -> Script | None:
    """As `by_cases`, if one tactic closes every case, which takes one check and not many."""
    split = goal.given(joined("∨", cases))
    fact = split.facts[-1]
    closing = rcases(fact.proof, pattern, len(cases)) + f"all_goals {tactic}"
    closed = search.within(0.4).confirm(split, closing)
    return closed and have(fact, proof) + closed
