"""Closed claims, by evaluation in the kernel, and closed subterms, by their values."""

import math

from pipeline.engine.compute.polynomials import is_numeric
from pipeline.engine.compute.values import height
from pipeline.engine.search.goals import Goal
from pipeline.engine.search.reductions import Replacement, rewriting
from pipeline.engine.search.scheduler import Proposals, Search
from pipeline.engine.search.scripts import Script, exact, script
from pipeline.engine.terms.source import BY_KERNEL
from pipeline.engine.terms.tree import (
    FALSE,
    NAT,
    ORDERED,
    RAT,
    REAL,
    Term,
    bind,
    find,
    is_discrete,
    number,
    variable,
)
from pipeline.engine.terms.types import element, size

_DECIDE = script("decide +kernel")
_RATIONAL = ("num", "+", "-", "*", "/", "^", "neg", "cast", "abs", "Finset.sum", "Finset.prod")
LARGEST_TYPE = 5000
FEW_TRIALS = 2500
"""The divisors of a number up to this are as quickly found by trial."""
_LARGEST = 10**80
_LARGEST_EXPONENT = 10**6


def _is_evaluable(term: Term) -> bool:
    return not term.free and is_discrete(term)


def _is_huge(search: Search, exponent: Term) -> bool:
    value = search.value(exponent)
    return value is None or value > _LARGEST_EXPONENT


def has_huge_power(search: Search, goal: Goal) -> bool:
    """Lean's tactics would try to compute it."""
    powers = find(goal.terms, lambda t: t.op == "^" and not t.free)
    return any(_is_huge(search, power[1]) for power in powers)


def has_large_type(goal: Goal) -> bool:
    """The kernel would run through all of its values, and only the clock could stop it."""
    wholes = find(goal.terms, lambda t: t.op == "Finset.univ")
    return any((size(element(whole.type)) or 0) > LARGEST_TYPE for whole in wholes)


def closed_claims(search: Search, goal: Goal) -> Proposals:
    if goal.target != FALSE and _is_evaluable(goal.target):
        # What Python could not compute is as likely to be too large as to be unfamiliar.
        truth = search.value(goal.target)
        if truth is None and (has_huge_power(search, goal) or has_large_type(goal)):
            return
        patient = search if truth else search.within(0.3)
        if truth is not False and (proof := patient.confirm(goal, _DECIDE)):
            yield proof
    for fact in goal.facts:
        if _is_evaluable(fact.claim) and search.value(fact.claim) is False:
            yield exact("absurd", fact.proof, BY_KERNEL)


def _over_rationals(term: Term) -> Term | None:
    """The same expression in `Rat`, if it has one."""
    if REAL not in term.type:
        return term if is_discrete(term) else None
    args = [_over_rationals(arg) for arg in term.args]
    if term.op not in (*_RATIONAL, "fun") or None in args:
        return None
    inner = tuple(arg for arg in args if arg)
    if term.op == "cast":
        return inner[0].cast(RAT)
    return Term(term.op, term.type.replace(REAL, RAT), inner, term.text)


def _evaluated(search: Search, term: Term) -> Replacement | None:
    rational = _over_rationals(term)
    value = search.value(rational) if rational else None
    if not rational or value is None or height(value) > _LARGEST:
        return None
    found = search.lemma(Goal((), (), rational.eq(number(value, rational.type))))
    if not found:
        return None
    proof: Script = found.exact()
    if term.type == REAL:
        cast = f"have cast := congrArg (fun q : Rat => (q : Real)) {found.name}"
        proof = found.support + cast + "push_cast at cast" + "exact cast"
    return number(value, term.type), proof


def closed_terms(search: Search, goal: Goal) -> Proposals:
    if not goal.facts and _is_evaluable(goal.target):
        return
    exponents = {t[1] for term in goal.terms for t in term.walk() if t.op == "^"}
    divisors = {t[1] for term in goal.terms for t in term.walk() if t.op == "/"}

    def wanted(term: Term) -> bool:
        if term.free or term.type not in ORDERED or term.integer is not None:
            return False
        if term in divisors and is_numeric(term):
            return term.has("^", "+", "-")
        if term.type == REAL:
            return term.op in ("Finset.sum", "Finset.prod")
        return term in exponents or not is_numeric(term)

    found: dict[Term, Replacement] = {}
    for term in reversed(find(goal.terms, wanted)):
        covered = any(term in outer.walk() for outer in found)
        if not covered and (claim := _evaluated(search, term)):
            found[term] = claim
    if found:
        yield rewriting(search, goal, found)


_DIVISORS = """\
theorem divisors_in_pairs (n r : Nat) (h : n ≠ 0 ∧ n ≤ r * r) : n.divisors =
    (Finset.Icc 1 r).filter (· ∣ n) ∪ ((Finset.Icc 1 r).filter (· ∣ n)).image (n / ·) := by
  ext d
  simp only [Nat.mem_divisors, Finset.mem_union, Finset.mem_image, Finset.mem_filter,
    Finset.mem_Icc]
  refine ⟨fun ⟨⟨e, pair⟩, _⟩ => ?_, ?_⟩
  · have : d ≠ 0 ∧ e ≠ 0 := by grind
    by_cases small : d ≤ r
    · exact .inl ⟨by omega, e, pair⟩
    have := @Nat.mul_lt_mul'' r r d e
    exact .inr ⟨e, ⟨by omega, d, by rw [pair, Nat.mul_comm]⟩,
      by rw [pair, Nat.mul_div_cancel]; omega⟩
  · rintro (⟨_, divides⟩ | ⟨e, ⟨_, divides⟩, rfl⟩)
    · exact ⟨divides, h.1⟩
    · exact ⟨Nat.div_dvd_of_dvd divides, h.1⟩"""


def _quicker(search: Search, term: Term) -> Replacement | None:
    n, *rest = (search.value(arg) for arg in term.args)
    if term.op == "Nat.choose" and rest and None not in (n, *rest) and 12 < n >= rest[0]:
        top, left, right = (
            Term("Nat.factorial", NAT, (x,)) for x in (*term.args, term[0] - term[1])
        )
        return top / (left * right), exact("Nat.choose_eq_factorial_div_factorial", BY_KERNEL)
    if term.op == "Nat.divisors" and n is not None and n > FEW_TRIALS:
        root = math.isqrt(n) + 1
        d = variable("d", NAT)
        span = Term("Finset.Icc", term.type, (number(1), number(root)))
        small = Term("Finset.filter", term.type, (bind("fun", [d], d.divides(term[0])), span))
        large = Term("Finset.image", term.type, (bind("fun", [d], term[0] / d), small))
        proof = script(helpers=[_DIVISORS]) + exact("divisors_in_pairs", "_", root, BY_KERNEL)
        return Term("Union.union", term.type, (small, large)), proof
    return None


def slow_functions(search: Search, goal: Goal) -> Proposals:
    """Some plain definitions are far too slow to evaluate as they stand."""
    slow = find(
        goal.terms, lambda t: t.op in ("Nat.choose", "Nat.divisors") and t.args and not t.free
    )
    if found := {term: claim for term in slow if (claim := _quicker(search, term))}:
        yield rewriting(search, goal, found)
