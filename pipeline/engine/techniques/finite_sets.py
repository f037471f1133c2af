"""Lists the members of a finite set that a hypothesis describes."""

from itertools import islice

from pipeline.engine.bounds import derived
from pipeline.engine.goals import Fact, Goal, Proof, lemma, script
from pipeline.engine.moves import after_adding
from pipeline.engine.opening import enter
from pipeline.engine.search import Proposals, Search
from pipeline.engine.solutions import Solver
from pipeline.engine.terms import (
    INTEGERS,
    NUMBERS,
    PROP,
    Term,
    bind,
    is_discrete,
    joined,
    number,
    telescope,
)
from pipeline.engine.values import literal

_MAX_LISTED = 64
_MAX_FILTERED = 20_000


def _filtered(search: Search, x: Term, condition: Term, type: str) -> tuple[Term, Proof] | None:
    """The set as a filtered interval."""
    asked = Goal((x,), (), condition).given(condition)
    opening, entered = enter(asked.aiming(Term("False", PROP)))
    bounds = derived(search, entered, guessing=True)
    span = bounds.box.get(x)
    if (
        span is None
        or len(span) > _MAX_FILTERED
        or not is_discrete(condition)
        or condition.has("∃", "∀")
    ):
        return None
    low, high = number(span.start, x.type), number(max(span.start, span.stop - 1), x.type)
    inside = lemma(asked.aiming(low.le(x) & x.le(high)), opening + bounds.lines + "omega")
    members = Term(
        "Finset.filter", type, (bind("fun", [x], condition), Term("Finset.Icc", type, (low, high)))
    )
    return members, inside.support + script(
        "rw [Finset.mem_filter, Finset.mem_Icc]",
        f"exact ⟨fun h => ⟨{inside.name} _ h, h⟩, And.right⟩",
    )


def _listed(search: Search, x: Term, condition: Term, type: str) -> tuple[Term, Proof] | None:
    """The set by its members, if a search finds them all."""
    evaluator = search.evaluator(hopeful=True)
    found = list(islice(Solver(evaluator, [x], [condition], 20_000), _MAX_LISTED + 1))
    if len(found) > _MAX_LISTED:
        return None
    values = [literal(value, x.type) for value in sorted(solution[x] for solution in found)]
    same = Term("↔", PROP, (condition, joined("∨", (x.eq(value) for value in values))))
    if not (exactly := search.lemma(Goal((x,), (), same))):
        return None
    members = (
        Term("Singleton.singleton", type, (values[-1],))
        if values
        else Term("EmptyCollection.emptyCollection", type)
    )
    for value in reversed(values[:-1]):
        members = Term("Insert.insert", type, (value, members))
    return members, exactly.support + script(
        "simp only [Finset.mem_insert, Finset.mem_singleton, Finset.notMem_empty]",
        f"exact {exactly.name} _",
    )


def _described(fact: Fact) -> tuple[Term, Term, Term] | None:
    bound, premises, body = telescope(fact.claim)
    if len(bound) != 1 or premises or body.op != "↔" or body[0].op != "∈" or body[0][0] != bound[0]:
        return None
    name, condition = body[0][1], body[1]
    fits = name.op == "var" and name.type.startswith("Finset") and condition.free <= set(bound)
    return (name, bound[0], condition) if fits and bound[0].type in NUMBERS else None


def propose(search: Search, goal: Goal) -> Proposals:
    for fact in goal.facts:
        if not (described := _described(fact)):
            continue
        name, x, condition = described
        for method in (_filtered, _listed) if x.type in INTEGERS else (_listed,):
            if found := method(search.within(0.6), x, condition, name.type):
                members, same = found
                proof = f"refine Finset.ext fun {x.text} => ({fact.proof} {x.text}).trans ?_" + same
                yield after_adding(search, goal, [(name.eq(members), proof)], [fact])
                return
