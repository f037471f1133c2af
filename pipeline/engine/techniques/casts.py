"""Moves a comparison of casts back to the integers."""

from pipeline.engine.compute.polynomials import Ring, primitive
from pipeline.engine.search.goals import Goal
from pipeline.engine.search.lemmas import routine_lemma
from pipeline.engine.search.reductions import Replacement, rewriting
from pipeline.engine.search.scheduler import Proposals, Search
from pipeline.engine.terms.printing import show
from pipeline.engine.terms.tree import (
    INT,
    INTEGERS,
    ORDERED_FIELDS,
    Term,
    atoms,
    is_comparison,
    number,
)

_CASTS = {
    "Rat": {"=": "Rat.intCast_inj", "≤": "Rat.intCast_le_intCast", "<": "Rat.intCast_lt_intCast"},
    "Real": {"=": "Int.cast_inj", "≤": "Int.cast_le", "<": "Int.cast_lt"},
}


def _integral(goal: Goal, atom: Term) -> Replacement | None:
    type = atom[0].type
    ring = Ring(atom.args)
    if not ring.leaves or any(leaf.type not in INTEGERS for leaf in ring.leaves):
        return None
    poly = primitive(ring.difference(atom))
    whole = ring.term(poly, INT)
    simpler = atom.over((number(0, INT), whole))
    cast = atom.over((number(0, INT).cast(type), whole.cast(type)))
    steps = (
        f"refine Iff.trans ?_ ({_CASTS[type][atom.op]} : {show(cast)} ↔ _)",
        "push_cast",
        "all_goals grind",
    )
    return simpler, "apply propext" + routine_lemma(
        goal, Term("↔", atom.type, (atom, simpler)), *steps
    ).exact()


def propose(search: Search, goal: Goal) -> Proposals:
    comparisons = [
        a for term in goal.terms for a in atoms(term) if is_comparison(a, ORDERED_FIELDS)
    ]
    if found := {atom: claim for atom in comparisons if (claim := _integral(goal, atom))}:
        yield rewriting(search, goal, found)
