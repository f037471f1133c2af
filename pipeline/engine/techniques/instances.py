"""Instantiates quantified hypotheses and unrolls recurrences, then forgets the quantifiers."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import combinations, islice, product, starmap

from pipeline.engine.compute.matching import Binding, canonical
from pipeline.engine.compute.polynomials import Ring
from pipeline.engine.compute.values import literal
from pipeline.engine.search.goals import Goal
from pipeline.engine.search.lemmas import routine_lemma
from pipeline.engine.search.quantified import Rule, is_application, rules
from pipeline.engine.search.reductions import Proven, after_adding, generalized, rewriting
from pipeline.engine.search.scheduler import Proposals, Search
from pipeline.engine.search.special_values import special_values
from pipeline.engine.techniques.closed_forms import is_far
from pipeline.engine.techniques.induction import indices
from pipeline.engine.terms.tree import BINDERS, NAT, NUMBERS, Term, find, number, parts

_MAX_UNROLLED = 160
_MAX_INSTANCES = 60
_MANY = 60
_SEVERAL = 8

Instances = dict[Term, Proven]
Selections = Callable[[Search, Goal, list[Rule]], Iterator[Instances]]


def _grounds(terms: list[Term]) -> list[Term]:
    found = find(terms, lambda t: t.args and t.op not in BINDERS)
    return list({canonical(t) if is_application(t) else t: None for t in found})


def _says_nothing(claim: Term) -> bool:
    """It concludes `a ≤ a`, say, or assumes `a ≠ a`. `omega` would still split on it."""
    if claim.op == "→":
        denied = (premise[0] for premise in parts("∧", claim[0]) if premise.op == "¬")
        return any(map(_says_nothing, (*denied, claim[1])))
    return claim.op in ("=", "≤") and claim[0] == claim[1]


def _add(search: Search, found: Instances, rule: Rule, binding: Binding) -> list[Term]:
    claim = rule.instance(search, binding) if len(binding) == len(rule.unknowns) else None
    if not claim or claim[0] in found or _says_nothing(claim[0]):
        return []
    found[claim[0]] = claim
    return [claim[0]]


def _unrolled(search: Search, goal: Goal, given: list[Rule]) -> Instances:
    """Each term by its rule, and so on down. Nothing if that goes on for too long."""
    found: Instances = {}
    new = goal.terms
    seen: set[Term] = set()
    while new:
        grounds = [
            g for g in _grounds(new) if g not in seen and not (g[-1].type == NAT and g[-1].has("-"))
        ]
        seen.update(grounds)
        new = [
            claim
            for rule in given
            for binding in rule.matches(grounds, rule.patterns[:1], {})
            for claim in _add(search, found, rule, binding)
        ]
        if len(found) > _MAX_UNROLLED or search.left <= 0 or any(c.size > 600 for c in new):
            return {}
    return found


def _matched(
    search: Search, goal: Goal, given: list[Rule], rounds: int, found: Instances
) -> Instances:
    for _ in range(rounds):
        grounds = _grounds([*goal.terms, *found])
        for rule in given:
            for binding in islice(rule.matches(grounds, rule.patterns, {}), 4 * _MAX_INSTANCES):
                if len(found) < _MAX_INSTANCES:
                    _add(search, found, rule, binding)
    return found


def _pool(search: Search, goal: Goal, rule: Rule, unknown: Term) -> list[Term]:
    type = unknown.type
    own = [v for v in goal.trimmed().variables if v.type == type]
    if type not in NUMBERS:
        return own
    pool = []
    conditions = [
        p for premise in rule.premises for p in parts("∧", premise) if p.free == {unknown}
    ]
    if conditions:
        pool += [
            literal(s[unknown], type) for s in search.solutions([unknown], conditions, 3, 5000)
        ]
    small = [number(k, type) for k in (0, 1, -1, 2) if k >= 0 or type != NAT]
    # An identity says most at numerals, and a rule about a function at the goal's own variables.
    numerals_first = (pool or rule.conclusion.op == "=") and not rule.conclusion.has("app")
    pool = pool + small + own if numerals_first else own + pool + small
    pool += [
        a for t in _grounds(goal.terms) if is_application(t) for a in t.args[1:] if a.type == type
    ]
    pool += [-v for v in pool if v.op == "var" and type != NAT]
    plain = [term for term in goal.terms if not term.has("∀")]
    pool += find(plain, lambda t: t.op == "num" and t.type == type)
    pool += [number(k, type) for k in (3, 4, 5)]
    return list(dict.fromkeys(pool))


def _sampled(search: Search, goal: Goal, given: list[Rule], width: int) -> Instances:
    found: Instances = {}
    for rule in given:
        most = max(2, int((_MAX_INSTANCES / len(given)) ** (1 / max(1, len(rule.unknowns)))))
        if not rule.unknowns or rule.fact not in goal.facts:
            continue
        pools = [
            _pool(search, goal, rule, unknown)[: min(width, most)] for unknown in rule.unknowns
        ]
        for values in islice(product(*pools), _MAX_INSTANCES):
            _add(search, found, rule, dict(zip(rule.unknowns, values, strict=True)))
    return found


def _at_special_values(search: Search, goal: Goal, given: list[Rule]) -> Instances:
    found: Instances = {}
    for rule in given:
        for value in special_values(search, rule, goal.terms) if rule.fact in goal.facts else ():
            _add(search, found, rule, dict.fromkeys(rule.unknowns, value))
    return found


def _first_selections(search: Search, goal: Goal, given: list[Rule]) -> Iterator[Instances]:
    yield (unrolled := _unrolled(search, goal, given))
    if not indices(goal) and (unrolled or not any(map(is_far, find(goal.terms, is_application)))):
        yield _matched(search, goal, given, 1, {})


def _later_selections(search: Search, goal: Goal, given: list[Rule]) -> Iterator[Instances]:
    if indices(goal):
        yield _matched(search, goal, given, 1, {})
    yield _at_special_values(search, goal, given)
    yield _sampled(search, goal, given, 4)
    yield _matched(search, goal, given, 2, {})
    yield _sampled(search, goal, given, 12)
    yield _matched(search, goal, given, 1, _sampled(search, goal, given, 3))


def _propose(search: Search, goal: Goal, select: Selections) -> Proposals:
    given = rules(search, goal)
    quantified = [rule.fact for rule in given if rule.fact in goal.facts]
    tried: list[Instances] = [{}]
    for found in select(search, goal, given) if given else ():
        if found not in tried:
            tried.append(found)
            if proof := after_adding(search.within(0.75), goal, found.values(), quantified):
                yield proof


def matching(search: Search, goal: Goal) -> Proposals:
    return _propose(search, goal, _first_selections)


def sampling(search: Search, goal: Goal) -> Proposals:
    return _propose(search, goal, _later_selections)


def _are_apart(a: Term, b: Term) -> bool:
    """Whether two applications can never be of one function to one argument."""
    if a[0] != b[0]:
        return True
    for x, y in zip(a.args[1:], b.args[1:], strict=False):
        gap = Ring([x, y]).difference(x.eq(y)) if x.type in NUMBERS else None
        if gap is not None and gap.is_constant() and not gap.is_zero():
            return True
    return False


def _as_variables(search: Search, goal: Goal, early: bool) -> Proposals:
    applications = find(goal.terms, lambda t: is_application(t) and t.type in NUMBERS)
    if not applications or any(term.has("∀") for term in goal.terms):
        return
    groups: defaultdict[Term, list[Term]] = defaultdict(list)
    for term in applications:
        groups[canonical(term)].append(term)
    is_free = all(term[0].op == "var" for term in applications) or not search.has("instances")
    lossless = is_free and not any(term.has("fun") for term in goal.terms)
    lossless = lossless and (
        len(groups) > _MANY or all(starmap(_are_apart, combinations(groups, 2)))
    )
    if (lossless or (is_free and len(groups) >= _SEVERAL)) != early:
        return
    equal = {
        term: (
            first,
            routine_lemma(goal, term.eq(first), "first | (congr 1 <;> grind) | grind").exact(),
        )
        for first, *rest in groups.values()
        for term in rest
    }
    proof = (
        rewriting(search, goal, equal) if equal else generalized(search, goal, applications, "y")
    )
    if proof or lossless:
        yield proof


def as_variables(search: Search, goal: Goal) -> Proposals:
    """With no quantifier left, a function's values at different points are just more unknowns."""
    return _as_variables(search, goal, early=True)


def as_variables_anyway(search: Search, goal: Goal) -> Proposals:
    return _as_variables(search, goal, early=False)
