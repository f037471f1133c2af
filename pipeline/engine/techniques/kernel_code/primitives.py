"""Translates terms into the loops and tests of lean_project/Engine, each with its proof."""

from typing import NamedTuple

from pipeline.engine.compute.polynomials import Ring
from pipeline.engine.terms.printing import argument
from pipeline.engine.terms.source import BY_GRIND, by, call, fun, typed
from pipeline.engine.terms.tree import (
    INT,
    NAT,
    PROP,
    Term,
    apply,
    fresh_name,
    number,
    replace,
    variable,
)
from pipeline.engine.work import UnknownError

_PRIMITIVES = {
    "+": "Nat.add",
    "-": "Nat.sub",
    "*": "Nat.mul",
    "/": "Nat.div",
    "%": "Nat.mod",
    "^": "Nat.pow",
    "Nat.gcd": "Nat.gcd",
    "Nat.lcm": "Nat.lcm",
}
# For each relation and connective: its lemma in `Engine.Is`, and the code that decides it.
_TESTS = {
    "=": ("eq", "Nat.beq {0} {1}"),
    "≤": ("le", "Nat.ble {0} {1}"),
    "<": ("lt", "Nat.ble (Nat.succ {0}) {1}"),
    "∣": ("dvd", "Nat.beq (Nat.mod {1} {0}) 0"),
}
_CONNECTIVES = {
    "¬": ("not", "branch {0} false true"),
    "∧": ("and", "branch {0} {1} false"),
    "∨": ("or", "branch {0} true {1}"),
    "→": ("imp", "branch {0} {1} true"),
}
_FOLDS = {
    "Finset.sum": ("+", 0),
    "Finset.prod": ("*", 1),
    "Finset.lcm": ("Nat.lcm", 1),
    "Finset.gcd": ("Nat.gcd", 0),
}
_LIST_FOLDS = {"List.sum": "Finset.sum", "List.prod": "Finset.prod"}
_BOOLEANS = {
    "Bool.and": ("∧", "Bool.and_eq_true_iff"),
    "Bool.or": ("∨", "Bool.or_eq_true_iff"),
    "BEq.beq": ("=", "beq_iff_eq"),
}
TRUE_BOOL = Term("Bool.true", "Bool")


class KernelCode(NamedTuple):
    """For a number, `proof` shows that it is `code`. For a claim, that `code` decides it."""

    code: str
    proof: str = "rfl"

    def through(self, equivalence: str) -> "KernelCode":
        """The same test, for a claim that is equivalent to the one that it decides."""
        return KernelCode(self.code, call("Is.of_iff", equivalence, self.proof))


def conditional(test: Term, value: Term) -> Term:
    return Term("ite", NAT, (test, value, number(0)))


def listing(members: Term) -> Term:
    """The finite set that a list without repeats stands for."""
    return Term("listing", "Finset Nat", (members,))


def _members(collection: Term) -> str | None:
    if collection.op == "listing":
        return collection[0].text
    return collection.text if collection.op == "var" and collection.type == "List Nat" else None


def _fresh(term: Term, stem: str) -> Term:
    return variable(fresh_name(stem, {t.text for t in term.walk()}), NAT)


def _fold(term: Term) -> KernelCode | None:
    first, second = _fresh(term, "x"), _fresh(term, "r")
    binders = f"({first.text} {second.text} : Nat)"
    if term.op in ("Finset.card", "List.length") and (members := _members(term[0])):
        code = call("foldRight", "(fun _ r => Nat.succ r)", 0, members)
        return KernelCode(code, call("length_eq", members))
    if term.op == "Nat.ofDigits" and (members := _members(term[1])):
        shifted = f"Nat.add {first.text} {call('Nat.mul', term[0], second)}"
        code = call("foldRight", f"({fun(binders, shifted)})", 0, members)
        return KernelCode(code, call("ofDigits_eq", term[0], members))
    if (op := _LIST_FOLDS.get(term.op, term.op)) in _FOLDS and (members := _members(term[0])):
        is_mapped = term.args[1:] and term[1].op != "id"
        piece = apply(term[1], first, type=NAT) if is_mapped else first
        combine, unit = _FOLDS[op]
        fold, start, step = "foldRight", number(unit), Term(combine, NAT, (piece, second))
    elif term.op in ("List.foldr", "List.foldl") and (members := _members(term[2])):
        fold = "foldRight" if term.op == "List.foldr" else "foldLeft"
        start, step = term[1], apply(term[0], first, second, type=NAT)
    else:
        return None
    fast = natural_number(step)
    code = fun(binders, fast.code)
    proof = call(f"{fold}_eq", members, fun(binders, fast.proof), f=fun(binders, step), g=code)
    return KernelCode(call(fold, f"({code})", start, members), proof)


def _unchanged(term: Term) -> str:
    if term.has("listing"):
        raise UnknownError
    return argument(term)


def _divisor_count(term: Term) -> KernelCode | None:
    """From the factorisation, which takes far fewer divisions than trying every number."""
    if term.op != "Finset.card" or term[0].op != "Nat.divisors":
        return None
    n = _unchanged(term[0][0])
    # `Nat.factorization` would test each factor for primality again.
    code = f"(if {n} = 0 then 0 else ∏ p' ∈ Nat.primeFactors {n}, (padicValNat p' {n} + 1))"
    same = "fun _ h => congrArg (· + 1) (Nat.factorization_def _ (Nat.prime_of_mem_primeFactors h))"
    formula = f"(Nat.card_divisors ‹_›).trans (Finset.prod_congr rfl {same})"
    either = f"split <;> first | exact {formula} | simp [‹_ = 0›]"
    return KernelCode(code, typed(by(either), f"{argument(term)} = {code}"))


def natural_number(term: Term) -> KernelCode:
    if term.op == "num":
        return KernelCode(call("nat_lit", term.text))
    if term.op in _PRIMITIVES and len(term.args) == 2:
        primitive, (left, right) = _PRIMITIVES[term.op], map(natural_number, term.args)
        code = call(primitive, left.code, right.code)
        if left.proof == right.proof == "rfl":
            return KernelCode(code)
        # By `congr`, a long sum would take Lean exponential time to unify.
        if term.op == "+":
            return KernelCode(code, call("Is.add", left.proof, right.proof))
        return KernelCode(code, call("congr", call("congrArg", primitive, left.proof), right.proof))
    if term.op == "ite":
        test, yes, no = decision(term[0]), natural_number(term[1]), natural_number(term[2])
        code = call("branch", test.code, yes.code, no.code)
        return KernelCode(code, call("Is.ite", test.proof, yes.proof, no.proof))
    return _fold(term) or _divisor_count(term) or KernelCode(_unchanged(term))


def _signed(difference: Term) -> tuple[Term, Term] | None:
    """Two natural numbers of which the integer is the first minus the second."""
    ring = Ring([difference])
    if any(leaf.type != NAT or leaf.has("listing") for leaf in ring.leaves):
        return None
    return ring.signed_parts(ring.poly(difference), NAT)


def _on_integers(claim: Term) -> KernelCode | None:
    if claim.op == "=" and claim[0].op == "%" and claim[1].integer == 0:
        divides = _on_integers(claim[0][1].divides(claim[0][0]))
        return divides and divides.through("Int.dvd_iff_emod_eq_zero.symm")
    pair = _signed(claim[1] if claim.op == "∣" else claim[1] - claim[0])
    if not pair:
        return None
    plus, minus = pair
    given = {"n": plus, "m": minus}
    if claim.op != "∣":
        natural = decision(claim.over((minus, plus)))
    elif (divisor := _signed(claim[0])) and divisor[1].integer == 0:
        given["k"] = modulus = divisor[0]
        natural = decision((plus % modulus).eq(minus % modulus))
    else:
        return None
    rule = f"Is.int_{_TESTS[claim.op][0]}"
    return KernelCode(natural.code, call(rule, BY_GRIND, natural.proof, **given))


def _negated(test: str) -> str:
    return _CONNECTIVES["¬"][1].format(test)


def _quantified(claim: Term) -> KernelCode | None:
    member = _fresh(claim, "x")
    if claim.op == "Finset.Nonempty" and (members := _members(claim[0])):
        has_size = decision(number(0).lt(Term("Finset.card", NAT, claim.args)))
        return has_size.through(call("List.length_pos_iff_exists_mem", l=members) + ".symm")
    if claim.op == "∈" and (members := _members(claim[1])):
        condition, equivalence = member.eq(claim[0]), "exists_eq_right.symm"
    elif claim.op in "∀∃" and claim[1].op == ("→" if claim.op == "∀" else "∧"):
        guard, condition = replace(claim[1], {claim[0]: member}).args
        members = _members(guard[1]) if guard.op == "∈" and guard[0] == member else None
        equivalence = "Iff.rfl"
    else:
        return None
    if not members:
        return None
    test = decision(condition)
    if claim.op == "∀":
        rule, code = "Is.all", call("every", f"({fun(member, test.code)})", members)
    else:
        none = call("every", f"({fun(member, _negated(test.code))})", members)
        rule, code = "Is.any", f"({_negated(none)})"
    return KernelCode(code, call(rule, members, fun(member, test.proof))).through(equivalence)


def _boolean(test: Term) -> KernelCode | None:
    if test.op == "Decidable.decide":
        inner = decision(test[0])
        return KernelCode(inner.code, call("Is.decided", inner.proof))
    if test.op == "bne":
        return decision(~test[0].eq(test[1])).through("bne_iff_ne")
    if test.op not in _BOOLEANS:
        return None
    op, equivalence = _BOOLEANS[test.op]
    sides = tuple(side if op == "=" else side.eq(TRUE_BOOL) for side in test.args)
    return decision(Term(op, PROP, sides)).through(equivalence)


def _compound(rule: str, template: str, parts: list[KernelCode]) -> KernelCode:
    code = template.format(*(part.code for part in parts))
    return KernelCode(f"({code})", call(f"Is.{rule}", *(part.proof for part in parts)))


def decision(claim: Term) -> KernelCode:
    found = None
    if claim.op in _CONNECTIVES:
        found = _compound(*_CONNECTIVES[claim.op], [decision(arg) for arg in claim.args])
    elif claim.op in _TESTS and claim[0].type == NAT:
        found = _compound(*_TESTS[claim.op], [natural_number(arg) for arg in claim.args])
    elif claim.op in _TESTS and claim[0].type == INT:
        found = _on_integers(claim)
    elif claim.op == "=" and claim[1] == TRUE_BOOL:
        found = _boolean(claim[0])
    elif claim.op == "Nat.ModEq":
        found = decision((claim[1] % claim[0]).eq(claim[2] % claim[0]))
    elif claim.op == "Nat.Coprime":
        found = decision(Term("Nat.gcd", NAT, claim.args).eq(1))
    elif claim.op == "∈" and claim[1].op == "Finset.Icc":
        member, (low, high) = claim[0], claim[1].args
        found = decision(low.le(member) & member.le(high)).through("Finset.mem_Icc")
    if found := found or _quantified(claim):
        return found
    return KernelCode(call("decide", _unchanged(claim)), call("Is.slowly", _unchanged(claim)))
