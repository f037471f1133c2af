"""Induction on a natural number: plain, from a base, and over several steps."""

from collections.abc import Callable

from pipeline.engine.search.bounds import stated
from pipeline.engine.search.goals import Fact, Goal
from pipeline.engine.search.introductions import enter
from pipeline.engine.search.lemmas import Lemma, lemma
from pipeline.engine.search.quantified import is_application, tidied
from pipeline.engine.search.scheduler import Proposals, Search
from pipeline.engine.search.scripts import Script, script
from pipeline.engine.terms.source import BY_DECIDE, applied, call, fun
from pipeline.engine.terms.tree import (
    NAT,
    Term,
    apply,
    bind,
    find,
    implies,
    replace,
    variable,
)

_PRINCIPLE = """\
theorem induction_from {P : Nat → Prop} (start steps : Nat) (base : ∀ n, n < start + steps → P n)
    (step : ∀ m, (∀ i, i < steps → P (m + (start + i))) → P (m + (start + steps))) (n : Nat) :
    P n := by
  induction n using Nat.strongRecOn with | ind n ih =>
  refine (Nat.lt_or_ge n (start + steps)).elim (base n) fun late => ?_
  rw [← Nat.sub_add_cancel late]
  exact step _ fun i _ => ih _ (by omega)"""

_HOLE = variable("index", NAT)
_SERIES = ("Finset.sum", "Finset.prod")
_RANGES = {"Finset.range": "range_succ", "Finset.Icc": "Icc_succ_top", "Finset.Ico": "Ico_succ_top"}


def shape(term: Term, closed: bool = False) -> tuple[Term, Term] | None:
    """A power, factorial, sum or product as a function of its index, and that index."""
    if term.op == "^" and term[1].type == NAT:
        index, pattern = term[1], term[0] ** _HOLE
    elif term.op in ("Nat.factorial", "Nat.fib") and term.args:
        index, pattern = term[0], term.over([_HOLE])
    elif term.op in _SERIES and term.args[1:] and term[0].op in _RANGES and term[0][-1].type == NAT:
        index, pattern = term[0][-1], term.over([term[0].at(_HOLE), term[1]])
    else:
        return None
    return (
        (pattern, index) if (index.free or closed) and index.free.isdisjoint(pattern.free) else None
    )


def _laws(pattern: Term, at: Callable[[Term], Term]) -> list[tuple[Term, str]]:
    """What holds of the sequence for every index, each with its proof."""
    m, type = _HOLE, pattern.type
    if pattern.op == "Nat.fib":
        return [(at(m + 2).eq(at(m) + at(m + 1)), "fun _ => Nat.fib_add_two")]
    if pattern.op == "Nat.factorial":
        return [
            (at(m + 1).eq((m + 1) * at(m)), "Nat.factorial_succ"),
            (at(m).gt(0), "Nat.factorial_pos"),
        ]
    if pattern.op == "^":
        laws = [(at(m + 1).eq(at(m) * pattern[0]), "Lean.Grind.Semiring.pow_succ _")]
        if (pattern[0].integer or 0) > 0:
            rule = {NAT: "Nat.pow_pos", "Int": "Int.pow_pos", "Rat": "Rat.pow_pos"}.get(type)
            laws += [
                (at(m).gt(0), f"fun _ => {rule} (by decide)" if rule else "pow_pos (by grind)")
            ]
        return laws
    span, kind = pattern[0], pattern.op.removeprefix("Finset.")
    last = m + 1 if span.op == "Finset.Icc" else m
    piece = apply(pattern[1], last, type=type)
    law = at(m + 1).eq(at(m) + piece if kind == "sum" else at(m) * piece)
    rule = f"Finset.{kind}_{_RANGES[span.op]}"
    if span.op == "Finset.range":
        return [(law, f"{rule} _")]
    if span[0].integer is not None and span[0].integer <= (span.op == "Finset.Icc"):
        return [(law, f"fun _ => {rule} (by omega) _")]
    return [(implies([span[0].le(last)], law), f"fun _ h => {rule} h _")]


def as_sequences(search: Search, goal: Goal) -> Script | None:
    """A proof that knows of each power, factorial and sum only how one term leads to the next."""
    values: dict[Term, Term] = {}
    proofs: dict[str, str] = {}
    while (first := next(filter(None, map(shape, find(goal.terms, shape)[::-1])), None)) and len(
        values
    ) < 8:
        pattern = first[0]
        function = bind("fun", [_HOLE], pattern)
        name = goal.fresh_variable("s", function.type)

        def at(index: Term, name: Term = name, type: str = pattern.type) -> Term:
            return apply(name, index, type=type)

        values[name] = replace(function, values)
        goal = _abstracted(goal.declaring(name), pattern, at)
        for law, reason in _laws(pattern, at):
            goal = goal.given(bind("∀", [_HOLE], law))
            proofs[goal.facts[-1].proof] = f"({reason})"
    found = search.lemma(goal)
    return found and found.exact(values, proofs)


def _abstracted(goal: Goal, pattern: Term, at: Callable[[Term], Term]) -> Goal:
    def rewrite(term: Term) -> Term:
        found = shape(term)
        return (
            at(rewrite(found[1]))
            if found and found[0] == pattern
            else term.over(map(rewrite, term.args))
        )

    facts = tuple(Fact(fact.proof, rewrite(fact.claim)) for fact in goal.facts)
    return Goal(goal.variables, facts, rewrite(goal.target))


def indices(goal: Goal) -> list[Term]:
    """The variables that something recursive depends on."""
    used = [found[1] for term in find(goal.terms, shape) if (found := shape(term))]
    used += [arg for term in find(goal.terms, is_application) for arg in term.args[1:]]
    return [v for v in goal.variables if v.type == NAT and any(v in index.free for index in used)]


def _by_steps(search: Search, goal: Goal, n: Term, start: int, steps: int) -> Script | None:
    about = [fact for fact in goal.facts if n in fact.claim.free]
    claim, setting = implies((fact.claim for fact in about), goal.target), goal.without(*about)

    def at(offset: int) -> Term:
        return tidied(replace(claim, {n: n + offset if offset else n}))

    step_goal = setting.aiming(at(start + steps)).given(*(at(start + i) for i in range(steps)))
    is_single = start + steps == 1
    base_goal = setting.aiming(claim).given(n.eq(0) if is_single else n.lt(start + steps))
    opening, entered = enter(step_goal)
    if not (step := as_sequences(search.within(0.85), entered)):
        return None
    if not (base := search.lemma(base_goal)):
        return None
    following: Lemma = lemma(step_goal, opening + step)
    earlier = {
        fact.proof: call("earlier", position, BY_DECIDE)
        for position, fact in enumerate(step_goal.facts[-steps:])
    }
    principle = applied("induction_from", start, steps, P=bind("fun", [n], claim))
    early = base_goal.facts[-1].proof
    known = {early: call("Nat.lt_one_iff.mp", early)} if is_single else {}
    at_first = fun(f"{n.text} {early}", base.at(proofs=known))
    later = fun(f"{n.text} earlier", following.at(proofs=earlier))
    return (
        script(helpers=[_PRINCIPLE])
        + base.support
        + following.support
        + script(
            f"exact {principle}",
            f"  ({at_first})",
            f"  ({later})",
            "  " + applied(n.text, *(fact.proof for fact in about)),
        )
    )


def propose(search: Search, goal: Goal) -> Proposals:
    low = stated(goal).low
    for later, steps in ((0, 1), (0, 2), (1, 1), (4, 1), (0, 3)):
        for n in indices(goal):
            if low[n] < 200 and (
                proof := _by_steps(search.within(0.75), goal, n, low[n] + later, steps)
            ):
                yield proof
