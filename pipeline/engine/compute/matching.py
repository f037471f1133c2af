"""Matches a hypothesis's terms against a goal's, solving `f (n + 1) = f 5` for `n`."""

from collections.abc import Set

from pipeline.engine.compute.polynomials import Ring, coefficients, isolated, leaves
from pipeline.engine.terms.tree import BINDERS, NAT, NUMBERS, Term, casts_into, replace
from pipeline.engine.work import UnknownError

Binding = dict[Term, Term]


def canonical(term: Term) -> Term:
    """One spelling for terms that are equal by ring laws, such as `2 * (n + 1) - 1`."""
    term = term.over(map(canonical, term.args)) if term.op not in BINDERS else term
    if term.type not in NUMBERS or term.op not in ("+", "-", "*", "/", "^", "neg", "cast"):
        return term
    operands = term.args if term.op == "-" else (term,)
    ring = Ring(sorted(leaves(operands), key=repr))
    try:
        if term.op == "-":
            poly = ring.poly(term[0]) - ring.poly(term[1])
            truncates = term.type == NAT and any(c < 0 for c in coefficients(poly).values())
            return term if truncates and term.free else ring.term(poly * (not truncates), term.type)
        return ring.term(ring.poly(term), term.type)
    except UnknownError:
        return term


def _solve(pattern: Term, value: Term, unknown: Term) -> Term | None:
    ring = Ring([unknown, pattern, value])
    if any(unknown in leaf.free for leaf in leaves([pattern]) if leaf != unknown):
        return None
    solved = isolated(ring.poly(pattern) - ring.poly(value))
    if solved is None:
        return None
    if unknown.type == NAT and any(c < 0 for c in coefficients(solved).values()):
        return None
    used = [leaf for leaf, degree in zip(ring.leaves, solved.degrees(), strict=True) if degree > 0]
    if not all(casts_into(leaf.type, unknown.type) for leaf in used):
        return None
    return ring.term(solved, unknown.type)


def match(pattern: Term, value: Term, unknowns: Set[Term], binding: Binding) -> Binding | None:
    """`binding`, extended so that `pattern` is `value`. `value` has none of `unknowns`."""
    pattern = replace(pattern, binding)
    missing = pattern.free & unknowns
    if pattern.type != value.type:
        return None
    if not missing:
        return binding if canonical(pattern) == canonical(value) else None
    if pattern in missing:
        return {**binding, pattern: value}
    if (
        pattern.type in NUMBERS
        and len(missing) == 1
        and (only := next(iter(missing))).type in NUMBERS
    ):
        try:
            if solved := _solve(pattern, canonical(value), only):
                return {**binding, only: solved}
        except UnknownError:
            return None
    if (pattern.op, len(pattern.args)) != (value.op, len(value.args)) or pattern.op in BINDERS:
        return None
    extended: Binding | None = binding
    for inner, given in zip(pattern.args, value.args, strict=True):
        if extended is not None:
            extended = match(inner, given, unknowns, extended)
    return extended
