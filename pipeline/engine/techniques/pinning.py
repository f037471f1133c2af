"""Finds the one value that the hypotheses leave a variable, where the target needs a numeral."""

from pipeline.engine.compute.polynomials import leaves
from pipeline.engine.compute.values import literal
from pipeline.engine.search.goals import Goal
from pipeline.engine.search.reductions import after_adding
from pipeline.engine.search.scheduler import Proposals, Search
from pipeline.engine.search.scripts import Script, refine
from pipeline.engine.terms.source import typed
from pipeline.engine.terms.tree import (
    NUMBERS,
    RAT,
    REAL,
    Term,
    atoms,
    in_order,
    is_comparison,
)

_SOLUTIONS = 2


def _beyond_arithmetic(target: Term) -> list[Term]:
    """The variables of which `target` says something like `Nat.Prime n` or `q.den`."""
    pieces = [
        piece
        for atom in atoms(target)
        for piece in (leaves(atom.args, divide=True) if is_comparison(atom) else [atom])
    ]
    free = {v for piece in pieces if piece.op not in ("var", "app") for v in piece.free}
    return [v for v in in_order(free) if v.type in NUMBERS]


def _equal(search: Search, goal: Goal, variable: Term, value: Term) -> Script | None:
    """A rational that the facts know only as a real is found among the reals."""
    real = variable.cast(REAL)
    if variable.type != RAT or not any(real in claim.walk() for claim in goal.claims):
        found = search.lemma(goal.aiming(variable.eq(value)))
        return found and found.exact()
    found = search.lemma(goal.aiming(real.eq(literal(search.value(value), REAL))))
    cast = typed("Rat.cast_inj", Term("↔", "Prop", (real.eq(value.cast(REAL)), variable.eq(value))))
    return found and (
        found.support + refine(f"{cast}.mp", "?_") + f"rw [{found.at()}]" + "norm_num"
    )


def propose(search: Search, goal: Goal) -> Proposals:
    goal = goal.trimmed()
    wanted = _beyond_arithmetic(goal.target)
    points = search.solutions(goal.variables, goal.claims, _SOLUTIONS) if wanted else []
    if len(points) != 1:
        return
    claims = []
    for variable in wanted:
        value = literal(points[0][variable], variable.type)
        if not (proof := _equal(search, goal, variable, value)):
            return
        claims.append((variable.eq(value), proof))
    yield after_adding(search, goal, claims)
