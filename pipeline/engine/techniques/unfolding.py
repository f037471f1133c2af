"""Rewrites notions into the arithmetic and logic that they stand for."""

from pipeline.engine.goals import Goal, script
from pipeline.engine.moves import Claim, rewriting, simplifying
from pipeline.engine.search import Proposals, Search
from pipeline.engine.terms import INT, NAT, Term, apply, find, number, telescope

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
    "IsLeast": "IsLeast, mem_lowerBounds",
    "IsGreatest": "IsGreatest, mem_upperBounds",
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


def _rules(search: Search, term: Term) -> list[str]:
    if term.op in ("Even", "Odd") and term.args and term[0].type in (NAT, INT):
        return [f"{term[0].type}.{term.op.lower()}_iff"]
    if term.op == "∈":
        head = term[1].op
        if head in _SET_OPERATIONS and term[1].type.startswith(("Set", "Finset")):
            return [_SET_OPERATIONS[head][term[1].type.startswith("Finset")]]
        return [_MEMBERSHIP[head]] if head in _MEMBERSHIP else []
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
    rules = [rule for term in goal.statement.walk() for rule in _rules(search, term)]
    if not rules:
        return
    tactic = f"simp only [{', '.join(dict.fromkeys(rules))}]"
    if simpler := search.simplified(goal, tactic):
        yield simplifying(search, goal, tactic, simpler)


def _written_out(search: Search, term: Term) -> Claim | None:
    if term[0].op not in ("Finset.range", "Finset.Icc", "Finset.Ico", "Finset.Ioc", "Finset.Ioo"):
        return None
    members = search.value(term[0])
    if members is None or len(members) > _MAX_TERMS:
        return None
    total = number(int(term.op == "Finset.prod"), term.type)
    index = term[0].type.removeprefix("Finset ")
    for member in sorted(members, reverse=True):
        piece = apply(term[1], number(member, index), type=term.type)
        total = piece * total if term.op == "Finset.prod" else piece + total
    return total, script(
        "first | rfl | (simp [Finset.sum_range_succ, Finset.prod_range_succ] <;> grind)"
    )


def short_sums(search: Search, goal: Goal) -> Proposals:
    sums = find(goal.terms, lambda t: t.op in ("Finset.sum", "Finset.prod") and len(t.args) == 2)
    if found := {term: claim for term in sums if (claim := _written_out(search, term))}:
        yield rewriting(search, goal, found)
