"""Rewrites notions into the arithmetic and logic that they stand for."""

from pipeline.engine.compute.operations import INTERVALS
from pipeline.engine.search.goals import Fact, Goal
from pipeline.engine.search.reductions import (
    Replacement,
    rewriting,
    side_claim,
    simplifying,
)
from pipeline.engine.search.scheduler import Proposals, Search
from pipeline.engine.search.scripts import exact, refine, script
from pipeline.engine.terms.tree import (
    INT,
    NAT,
    PROP,
    Term,
    apply,
    bind,
    find,
    number,
    telescope,
    variable,
    with_functions,
)
from pipeline.engine.terms.types import element

_MEMBERSHIP = {
    "setOf": "Set.mem_setOf_eq",
    "Set.image": "Set.mem_image",
    "Set.preimage": "Set.mem_preimage",
    "Set.range": "Set.mem_range",
    "Set.sep": "Set.sep",
    "Finset.filter": "Finset.mem_filter",
    "Finset.sep": "Finset.sep, Finset.mem_filter",
    "Finset.image": "Finset.mem_image",
    "Finset.range": "Finset.mem_range",
    "Finset.product": "Finset.mem_product",
    "Nat.divisors": "Nat.mem_divisors",
    "Nat.properDivisors": "Nat.mem_properDivisors",
    "lowerBounds": "mem_lowerBounds",
    "upperBounds": "mem_upperBounds",
    "List.range": "List.mem_range",
    "List.cons": "List.mem_cons, List.not_mem_nil, or_false",
    **{
        f"{kind}.I{ends}": f"{kind}.mem_I{ends}"
        for kind in ("Set", "Finset")
        for ends in ("cc", "co", "oc", "oo")
    },
    **{f"Set.I{ends}": f"Set.mem_I{ends}" for ends in ("ci", "oi", "ic", "io")},
}
_SET_OPERATIONS = {
    "Insert.insert": ("Set.mem_insert_iff", "Finset.mem_insert"),
    "Singleton.singleton": ("Set.mem_singleton_iff", "Finset.mem_singleton"),
    "EmptyCollection.emptyCollection": ("Set.mem_empty_iff_false", "Finset.notMem_empty"),
    "Union.union": ("Set.mem_union", "Finset.mem_union"),
    "Inter.inter": ("Set.mem_inter_iff", "Finset.mem_inter"),
    "SDiff.sdiff": ("Set.mem_diff", "Finset.mem_sdiff"),
}
_BY_DEFINITION = (
    *("Nat.ModEq", "Int.ModEq", "Nat.Coprime", "IsSquare", "ExistsUnique", "Set.Nonempty"),
    *("Monotone", "Antitone", "StrictMono", "StrictAnti"),
    *("Function.Injective", "Function.Surjective"),
)
_RULES = {
    "IsLeast": "IsLeast, mem_lowerBounds, Set.mem_setOf_eq",
    "IsGreatest": "IsGreatest, mem_upperBounds, Set.mem_setOf_eq",
    "Function.Bijective": "Function.Bijective, Function.Injective, Function.Surjective",
    "Function.comp": "Function.comp_apply",
    "List.Pairwise": "List.pairwise_cons, List.forall_mem_cons, List.Pairwise.nil, "
    "List.not_mem_nil, false_imp_iff, implies_true, and_true",
    **{name: name for name in _BY_DEFINITION},
}
_MAX_TERMS = 24


def _is_recursive(search: Search, name: str) -> bool:
    equations = search.definitions[name]
    return len(equations) != 1 or any(
        term.text == name for term in telescope(equations[0].statement)[2][1].walk()
    )


def _is_successor(term: Term) -> bool:
    return bool(term.integer) or (term.op == "+" and term[1].integer == 1)


def _rules(search: Search, term: Term) -> list[str]:
    if term.op in ("Even", "Odd") and term.args and term[0].type in (NAT, INT):
        return [f"{term[0].type}.{term.op.lower()}_iff"]
    if term.op == "^" and term[1].op == "num" and term[1].type == INT:
        return ["zpow_ofNat"]
    if term.op == "Nat.choose" and term.free and all(map(_is_successor, term.args)):
        return ["Nat.choose_succ_succ'"]
    if term.op == "∈":
        head = term[1].op
        if head in _SET_OPERATIONS and term[1].type.startswith(("Set", "Finset")):
            return [_SET_OPERATIONS[head][term[1].type.startswith("Finset")]]
        return [_MEMBERSHIP[head]] if head in _MEMBERSHIP else []
    if term.op == "=" and term[0].op == "%" and term[0][1].free and term[1].integer == 0:
        return [f"← {'Nat.dvd_iff_mod' if term[0].type == NAT else 'Int.dvd_iff_emod'}_eq_zero"]
    if term.op == "=" and term[0].type.startswith("Set "):
        return ["Set.ext_iff"]
    if term.op == "=" and term[0].type.startswith("Prod "):
        return ["Prod.ext_iff"]
    if term.op == "∀" and term[0].type.startswith("Prod "):
        return ["Prod.forall"]
    if term.op == "const" and not _is_recursive(search, term.text):
        return [term.text]
    return [_RULES[term.op]] if term.op in _RULES else []


def notions(search: Search, goal: Goal) -> Proposals:
    # A set's description is left as it is, for the technique that lists its members.
    if any(
        claim.op == "∀" and claim[1].op == "↔" and claim[0].type.startswith("Prod")
        for claim in goal.claims
    ):
        return
    rules = [rule for term in goal.statement.walk() for rule in _rules(search, term)]
    if not rules:
        return
    tactic = f"simp only [{', '.join(dict.fromkeys(rules))}]"
    if simpler := search.simplified(goal, tactic):
        yield simplifying(search, goal, tactic, simpler)


def _written_out(search: Search, term: Term) -> Replacement | None:
    if term[0].op not in INTERVALS:
        return None
    members = search.value(term[0])
    if members is None or len(members) > _MAX_TERMS:
        return None
    total = number(int(term.op == "Finset.prod"), term.type)
    index = element(term[0].type)
    for member in sorted(members, reverse=True):
        piece = apply(term[1], number(member, index), type=term.type)
        total = piece * total if term.op == "Finset.prod" else piece + total
    return total, script(
        "first | rfl | (simp [Finset.sum_range_succ, Finset.prod_range_succ] <;> grind)"
    )


def _first_member(search: Search, goal: Goal, term: Term) -> Replacement | None:
    """One member of a listed set is taken out of its size, sum or product."""
    members, kind = term[0], term.op.removeprefix("Finset.")
    if members.op not in ("Insert.insert", "Singleton.singleton"):
        return None
    own = number(1) if kind == "card" else apply(term[1], members[0], type=term.type)
    if members.op == "Singleton.singleton":
        return own, exact(f"Finset.{kind}_singleton", "..")
    if not (absent := side_claim(search, goal, ~Term("∈", PROP, members.args))):
        return None
    rest = term.over((members[1], *term.args[1:]))
    total = {"card": rest + own, "sum": own + rest, "prod": own * rest}[kind]
    rule = "card_insert_of_notMem" if kind == "card" else f"{kind}_insert"
    return total, refine(f"Finset.{rule}", "?_") + absent


def listed_sets(search: Search, goal: Goal) -> Proposals:
    terms = find(
        goal.terms, lambda t: t.op in ("Finset.card", "Finset.sum", "Finset.prod") and t.args
    )
    plain = goal.using(fact for fact in goal.facts if not fact.claim.has("Insert.insert"))
    if found := {term: claim for term in terms if (claim := _first_member(search, plain, term))}:
        yield rewriting(search, goal, found)


def short_sums(search: Search, goal: Goal) -> Proposals:
    sums = find(goal.terms, lambda t: t.op in ("Finset.sum", "Finset.prod") and len(t.args) == 2)
    if found := {term: claim for term in sums if (claim := _written_out(search, term))}:
        yield rewriting(search, goal, found)


def bijections(search: Search, goal: Goal) -> Proposals:
    """An `Equiv` is two functions that undo each other."""
    e = next((v for v in goal.trimmed().variables if v.type.startswith("Equiv ")), None)
    if not e or len(types := e.type.split()[1:]) != 2:
        return
    names = goal.fresh("f", 2)
    f, g = variable(names[0], " → ".join(types)), variable(names[1], " → ".join(types[::-1]))
    inverse = Term("Equiv.symm", f"Equiv {types[1]} {types[0]}", (e,))
    heads = {("Equiv.toFun", e): f, ("Equiv.invFun", e): g, ("Equiv.toFun", inverse): g}
    x, y = variable("x", types[0]), variable("y", types[1])
    facts = tuple(Fact(fact.proof, with_functions(fact.claim, heads)) for fact in goal.facts)
    plain = Goal((*goal.variables, f, g), facts, with_functions(goal.target, heads)).given(
        bind("∀", [x], apply(g, apply(f, x, type=y.type), type=x.type).eq(x)),
        bind("∀", [y], apply(f, apply(g, y, type=x.type), type=y.type).eq(y)),
    )
    if e not in plain.trimmed().variables:
        found = search.lemma(plain)
        values = {f: Term("Equiv.toFun", f.type, (e,)), g: Term("Equiv.invFun", g.type, (e,))}
        left, right = (fact.proof for fact in plain.facts[-2:])
        yield found and found.exact(
            values, {left: f"{e.text}.left_inv", right: f"{e.text}.right_inv"}
        )
