"""Translates terms into the loops and tests of lean_project/Engine, each with its proof."""

from typing import NamedTuple

from pipeline.engine.compute.polynomials import Ring, coefficients
from pipeline.engine.compute.values import UnknownError
from pipeline.engine.terms.printing import argument, show
from pipeline.engine.terms.tree import INT, NAT, PROP, Term, apply, number, replace, variable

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


class Raw(NamedTuple):
    """For a number, `proof` shows that it is `code`. For a claim, that `code` decides it."""

    code: str
    proof: str = "rfl"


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
    taken = {t.text for t in term.walk()}
    return variable(next(n for k in range(len(taken) + 1) if (n := f"{stem}{k}") not in taken), NAT)


def _fold(term: Term) -> Raw | None:
    x, r = _fresh(term, "x"), _fresh(term, "r")
    binders = f"fun ({x.text} {r.text} : Nat)"
    if term.op in ("Finset.card", "List.length") and (members := _members(term[0])):
        return Raw(f"(foldRight (fun _ r => Nat.succ r) 0 {members})", f"(length_eq {members})")
    if term.op == "Nat.ofDigits" and (members := _members(term[1])):
        base = argument(term[0])
        code = f"(foldRight ({binders} => Nat.add {x.text} (Nat.mul {base} {r.text})) 0 {members})"
        return Raw(code, f"(ofDigits_eq {base} {members})")
    if (op := _LIST_FOLDS.get(term.op, term.op)) in _FOLDS and (members := _members(term[0])):
        piece = apply(term[1], x, type=NAT) if term.args[1:] and term[1].op != "id" else x
        kind, start, step = "Right", number(_FOLDS[op][1]), Term(_FOLDS[op][0], NAT, (piece, r))
    elif term.op == "List.foldr" and (members := _members(term[2])):
        kind, start, step = "Right", term[1], apply(term[0], x, r, type=NAT)
    elif term.op == "List.foldl" and (members := _members(term[2])):
        kind, start, step = "Left", term[1], apply(term[0], x, r, type=NAT)
    else:
        return None
    inner, natural = natural_number(step), f"(f := {binders} => {show(step)})"
    code = f"{binders} => {inner.code}"
    proof = f"(fold{kind}_eq {natural} (g := {code}) {members} {binders} => {inner.proof})"
    return Raw(f"(fold{kind} ({code}) {argument(start)} {members})", proof)


def _unchanged(term: Term) -> str:
    if term.has("listing"):
        raise UnknownError
    return argument(term)


def natural_number(term: Term) -> Raw:
    if term.op == "num":
        return Raw(f"(nat_lit {term.text})")
    if term.op in _PRIMITIVES and len(term.args) == 2:
        name, (a, b) = _PRIMITIVES[term.op], map(natural_number, term.args)
        proof = (
            "rfl"
            if a.proof == b.proof == "rfl"
            else f"(congr (congrArg {name} {a.proof}) {b.proof})"
        )
        return Raw(f"({name} {a.code} {b.code})", proof)
    if term.op == "ite":
        test, yes, no = decision(term[0]), natural_number(term[1]), natural_number(term[2])
        code = f"(branch {test.code} {yes.code} {no.code})"
        return Raw(code, f"(Is.ite {test.proof} {yes.proof} {no.proof})")
    return _fold(term) or Raw(_unchanged(term))


def _signed(difference: Term) -> tuple[Term, Term] | None:
    """Two natural numbers of which the integer is the first minus the second."""
    ring = Ring([difference])
    if any(leaf.type != NAT or leaf.has("listing") for leaf in ring.leaves):
        return None
    terms = coefficients(ring.poly(difference)).items()
    plus, minus = (
        ring.context.from_dict({m: abs(int(c)) for m, c in terms if c * sign > 0})
        for sign in (1, -1)
    )
    return ring.term(plus, NAT), ring.term(minus, NAT)


def _on_integers(claim: Term) -> Raw | None:
    if claim.op == "=" and claim[0].op == "%" and claim[1].integer == 0:
        inner = _on_integers(claim[0][1].divides(claim[0][0]))
        return inner and Raw(inner.code, f"(Is.of_iff Int.dvd_iff_emod_eq_zero.symm {inner.proof})")
    pair = _signed(claim[1] if claim.op == "∣" else claim[1] - claim[0])
    if not pair:
        return None
    n, m = pair
    given = f"(n := {show(n)}) (m := {show(m)})"
    if claim.op != "∣":
        inner = decision(claim.over((m, n)))
    elif (k := _signed(claim[0])) and k[1].integer == 0:
        inner, given = decision((n % k[0]).eq(m % k[0])), f"{given} (k := {show(k[0])})"
    else:
        return None
    return Raw(inner.code, f"(Is.int_{_TESTS[claim.op][0]} {given} (by grind) {inner.proof})")


def _quantified(claim: Term) -> Raw | None:
    x, rule = _fresh(claim, "x"), "any"
    if claim.op == "Finset.Nonempty" and (members := _members(claim[0])):
        inner = decision(number(0).lt(Term("Finset.card", NAT, claim.args)))
        rule = f"(List.length_pos_iff_exists_mem (l := {members})).symm"
        return Raw(inner.code, f"(Is.of_iff {rule} {inner.proof})")
    if claim.op == "∈" and (members := _members(claim[1])):
        condition, same = x.eq(claim[0]), "exists_eq_right.symm"
    elif claim.op in "∀∃" and claim[1].op == ("→" if claim.op == "∀" else "∧"):
        guard, condition = replace(claim[1], {claim[0]: x}).args
        members = _members(guard[1]) if guard.op == "∈" and guard[0] == x else None
        rule, same = "all" if claim.op == "∀" else "any", "Iff.rfl"
    else:
        return None
    if not members:
        return None
    inner = decision(condition)
    code = f"(every (fun {x.text} => {inner.code}) {members})"
    if rule == "any":
        none = f"(every (fun {x.text} => branch {inner.code} false true) {members})"
        code = f"(branch {none} false true)"
    return Raw(code, f"(Is.of_iff {same} (Is.{rule} {members} fun {x.text} => {inner.proof}))")


def _boolean(test: Term) -> Raw | None:
    if test.op == "Decidable.decide":
        inner = decision(test[0])
        return Raw(inner.code, f"(Is.decided {inner.proof})")
    if test.op == "bne":
        inner, same = decision(~test[0].eq(test[1])), "bne_iff_ne"
    elif test.op in _BOOLEANS:
        op, same = _BOOLEANS[test.op]
        inner = decision(
            Term(op, PROP, tuple(a if op == "=" else a.eq(TRUE_BOOL) for a in test.args))
        )
    else:
        return None
    return Raw(inner.code, f"(Is.of_iff {same} {inner.proof})")


def decision(claim: Term) -> Raw:
    found = None
    if claim.op in _CONNECTIVES or (claim.op in _TESTS and claim[0].type == NAT):
        logical = claim.op in _CONNECTIVES
        rule, code = (_CONNECTIVES if logical else _TESTS)[claim.op]
        inner = [(decision if logical else natural_number)(arg) for arg in claim.args]
        proofs = " ".join(part.proof for part in inner)
        found = Raw(f"({code.format(*(part.code for part in inner))})", f"(Is.{rule} {proofs})")
    elif claim.op in _TESTS and claim[0].type == INT:
        found = _on_integers(claim)
    elif claim.op == "=" and claim[1] == TRUE_BOOL:
        found = _boolean(claim[0])
    elif claim.op == "Nat.ModEq":
        found = decision((claim[1] % claim[0]).eq(claim[2] % claim[0]))
    elif claim.op == "Nat.Coprime":
        found = decision(Term("Nat.gcd", NAT, claim.args).eq(1))
    elif claim.op == "∈" and claim[1].op == "Finset.Icc":
        inner_claim = decision(claim[1][0].le(claim[0]) & claim[0].le(claim[1][1]))
        found = Raw(inner_claim.code, f"(Is.of_iff Finset.mem_Icc {inner_claim.proof})")
    found = found or _quantified(claim)
    return found or Raw(f"(decide {_unchanged(claim)})", f"(Is.slowly {_unchanged(claim)})")
