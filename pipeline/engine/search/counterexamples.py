"""Values at which a statement's hypotheses hold and, to refute it, its conclusion fails."""

import re
from collections.abc import Iterator
from itertools import islice, product

from pipeline.engine.compute.solver import Solver
from pipeline.engine.compute.values import height, literal
from pipeline.engine.search.goals import Goal
from pipeline.engine.search.introductions import introduce
from pipeline.engine.search.quantified import definition
from pipeline.engine.search.scheduler import Search
from pipeline.engine.search.scripts import Script, exact
from pipeline.engine.terms.printing import argument, show
from pipeline.engine.terms.source import applied, call, fun
from pipeline.engine.terms.tree import (
    NAT,
    NUMBERS,
    Term,
    bind,
    casts_into,
    joined,
    number,
    parts,
    replace,
    variable,
)
from pipeline.engine.work import UnknownError

Assignment = dict[Term, Term]

_CANDIDATES = 3
_FUNCTION_CHOICES = 40


def _functions(type: str) -> list[Term]:
    """Simple functions between number types."""
    *domains, result = type.split(" → ")
    if not domains or any(part not in NUMBERS for part in (*domains, result)):
        return []
    bound = [variable(name, domain) for name, domain in zip("xyzuvw", domains, strict=False)]
    bodies = [number(0, result), number(1, result)]
    if casts_into(bound[0].type, result):
        x = bound[0].cast(result)
        bodies += [x, x + 1, number(2, result) * x, x**2, x**3, number(1, result) - x]
        bodies += [-x] if result != NAT else []
        bodies += [number(2, result) ** bound[0]] if bound[0].type == NAT else []
    return [bind("fun", bound, body) for body in bodies]


def _function_choices(variables: tuple[Term, ...], claims: list[Term]) -> Iterator[Assignment]:
    """A function that a claim defines is taken as defined, and any other is guessed."""
    defined: Assignment = {}
    for claim in parts("∧", joined("∧", claims)):
        found = definition(replace(claim, defined))
        if found and found[0].type not in NUMBERS:
            function, body = found
            defined = {f: replace(b, {function: body}) for f, b in defined.items()} | dict([found])
    rest = [v for v in variables if v.type not in (*NUMBERS, "Bool") and v not in defined]
    for choice in islice(product(*(_functions(v.type) for v in rest)), _FUNCTION_CHOICES):
        guessed = dict(zip(rest, choice, strict=True))
        yield guessed | {f: replace(body, guessed) for f, body in defined.items()}


def assignments(
    search: Search, variables: tuple[Term, ...], claims: list[Term], effort: int
) -> Iterator[Assignment]:
    """Values for `variables` that seem to make `claims` true, the smallest first."""
    choices = list(_function_choices(variables, claims))
    seconds = min(search.left, effort / 5000)
    for functions in choices:
        numbers = [v for v in variables if v not in functions]
        evaluator = search.evaluator(hopeful=True, seconds=seconds / len(choices))
        specific = [replace(claim, functions) for claim in claims]
        solver = Solver(evaluator, numbers, specific, effort // len(choices))
        for solution in islice(solver, _CANDIDATES):
            try:
                values = {
                    v: Term(f"Bool.{str(x).lower()}", v.type)
                    if v.type == "Bool"
                    else literal(x, v.type)
                    for v, x in solution.items()
                }
            except UnknownError:
                continue
            yield {v: values.get(v) or replace(functions[v], values) for v in variables}


def describe(values: Assignment) -> str:
    """For a reader, who needs no type on a numeral."""
    text = ", ".join(f"{v.text} = {show(value)}" for v, value in values.items())
    return re.sub(r"\((-?\d[\d /]*) : \w+\)", r"\1", text).replace("Real.sqrt ", "√")


def refutations(
    search: Search, statement: Term, effort: int
) -> Iterator[tuple[Script, str | None]]:
    """Proofs of the statement's negation, each with its witness."""
    names, goal = introduce(Goal((), (), statement), negation=False)
    claims = [*goal.claims, ~goal.target]
    for values in islice(assignments(search, goal.variables, claims, effort), 2 * _CANDIDATES):
        closed = [Goal((), (), replace(claim, values)) for claim in claims]
        found = [search.within(0.5).lemma(part) for part in closed[-1:] + closed[:-1]]
        if not found[0] or not all(found):
            continue
        conclusion, *premises = (part for part in found if part)
        given = {v.text: argument(value) for v, value in values.items()}
        given |= {fact.proof: part.name for fact, part in zip(goal.facts, premises, strict=True)}
        instance = call("h", *(given[name] for name in names))
        proof = sum((part.support for part in premises), conclusion.support)
        yield (
            proof + exact(fun("h", applied(conclusion.name, instance))),
            _witness(search, goal, values),
        )


def _witness(search: Search, goal: Goal, values: Assignment) -> str | None:
    if values or goal.target.op != "=" or goal.target[0].type not in NUMBERS:
        return describe(values) or None
    value = search.value(goal.target[0])
    small = value is not None and height(value) < 10**24
    return f"the left side is {value}" if small else None
