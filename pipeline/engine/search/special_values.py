"""The values at which a rule about a function says most, and so is likeliest to be false."""

from collections.abc import Iterator
from itertools import combinations

from pipeline.engine.compute.values import literal
from pipeline.engine.search.quantified import Rule, is_application
from pipeline.engine.search.scheduler import Search
from pipeline.engine.terms.tree import NUMBERS, Term, find, replace
from pipeline.engine.work import UnknownError

_MAX_EQUATIONS = 12


def _equations(claim: Term, unknown: Term, grounds: list[Term]) -> Iterator[Term]:
    def depends(term: Term) -> bool:
        return term.free == {unknown} and term.type in NUMBERS

    applications = [t for t in find([claim], is_application) if len(t.args) == 2]
    # Two values of the function are the same value, so that they may cancel.
    for first, second in combinations(applications, 2):
        if first[0] == second[0] and depends(first[1] - second[1]):
            yield first[1].eq(second[1])
    # A coefficient or a denominator vanishes.
    for product in find([claim], lambda term: term.op in ("*", "/")):
        yield from (factor.eq(0) for factor in product.args if depends(factor))
    # The rule speaks of a value that the goal does.
    for application in applications:
        for ground in grounds:
            if ground[0] == application[0] and not ground[1].free and depends(application[1]):
                yield application[1].eq(ground[1])


def special_values(search: Search, rule: Rule, terms: list[Term]) -> list[Term]:
    """Each is a value for all of the rule's unknowns at once. `terms` are the goal's."""
    if not rule.unknowns or any(u.type != rule.unknowns[0].type for u in rule.unknowns):
        return []
    unknown = rule.unknowns[0]
    diagonal = replace(rule.conclusion, dict.fromkeys(rule.unknowns, unknown))
    equations = dict.fromkeys(_equations(diagonal, unknown, find(terms, is_application)))
    values: dict[Term, None] = {}
    for equation in list(equations)[:_MAX_EQUATIONS]:
        for point in search.solutions([unknown], [equation], count=2, effort=200):
            try:
                values[literal(point[unknown], unknown.type)] = None
            except UnknownError:
                continue
    return list(values)
