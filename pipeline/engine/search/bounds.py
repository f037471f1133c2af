"""Derives bounds on integer variables, with their proofs."""

import math
from bisect import bisect_left
from dataclasses import dataclass, field
from itertools import count

from pipeline.engine.compute.polynomials import Ring, constant, unknowns
from pipeline.engine.search.goals import Goal
from pipeline.engine.search.reductions import adding, side_claim
from pipeline.engine.search.scheduler import Search
from pipeline.engine.search.scripts import Script, exact, refine, script
from pipeline.engine.terms.source import BY_DECIDE, BY_KERNEL, by, call, chained, fun, tupled
from pipeline.engine.terms.tree import FALSE, INTEGERS, NAT, Term, is_comparison, number, parts

_FARTHEST = 10**7
_COMBINING = {"+": "Nat.add_le_add", "*": "Nat.mul_le_mul"}

Estimate = tuple[Term, str]
"""A closed term on one side of another, and the proof of that."""


@dataclass
class Bounds:
    """`lines` add to the goal whatever `omega` needs to see each of the bounds."""

    goal: Goal
    lines: Script = field(default_factory=script)
    low: dict[Term, int] = field(default_factory=dict)
    high: dict[Term, int] = field(default_factory=dict)

    @property
    def ranges(self) -> dict[Term, range]:
        both = (v for v in self.goal.variables if v in self.low and v in self.high)
        return {v: range(self.low[v], self.high[v] + 1) for v in both}

    def add(self, claim: Term, proof: Script) -> None:
        lines, self.goal = adding(self.goal, [(claim, proof)])
        self.lines += lines
        self.propagate()

    def propagate(self) -> None:
        for _ in range(6):
            for claim in self.goal.claims:
                if is_comparison(claim, INTEGERS):
                    self._narrow(claim)
                elif claim.op == "∨":
                    self._hull(parts("∨", claim))

    def _hull(self, cases: list[Term]) -> None:
        values = (
            [c[1].integer for c in cases if c.op == "=" and c[0] == cases[0][0]]
            if cases[0].args
            else []
        )
        numbers = [value for value in values if value is not None]
        if len(numbers) == len(cases) and cases[0][0].op == "var" and cases[0][0].type in INTEGERS:
            self._note(cases[0][0], min(numbers), max(numbers))

    def _note(self, bound: Term, low: int | None = None, high: int | None = None) -> None:
        if low is not None:
            self.low[bound] = max(low, self.low.get(bound, low))
        if high is not None:
            self.high[bound] = min(high, self.high.get(bound, high))

    def _narrow(self, claim: Term) -> None:
        ring = Ring(claim.args)
        difference = ring.difference(claim) - int(claim.op == "<")
        if difference.total_degree() != 1 or any(leaf.op != "var" for leaf in ring.leaves):
            return
        if any(t.op == "*" and t[0].free and t[1].free for t in claim.walk()):
            return
        for poly in (difference, -difference) if claim.op == "=" else (difference,):
            slopes = {ring.leaves[i]: constant(poly.derivative(i)) for i in unknowns(poly)}
            ends = {v: (self.high if slope > 0 else self.low).get(v) for v, slope in slopes.items()}
            for unknown, slope in slopes.items():
                others = {v: end for v, end in ends.items() if v != unknown}
                if None in others.values():
                    continue
                rest = constant(poly) + sum(slopes[v] * (end or 0) for v, end in others.items())
                if slope > 0:
                    self._note(unknown, low=math.ceil(-rest / slope))
                else:
                    self._note(unknown, high=math.floor(-rest / slope))


def stated(goal: Goal) -> Bounds:
    """The bounds that linear hypotheses give."""
    bounds = Bounds(goal, low={v: 0 for v in goal.variables if v.type == NAT})
    bounds.propagate()
    return bounds


def _estimate(term: Term, ends: dict[Term, int], above: bool) -> Estimate | None:
    """In `Nat`, sums, products and powers grow with their parts."""
    if not term.free:
        return term, "(Nat.le_refl _)"
    if term in ends:
        end = number(ends[term])
        return end, by("omega", term.le(end) if above else end.le(term))
    inner = [_estimate(arg, ends, above) if arg.type == NAT else None for arg in term.args]
    match term.op, inner:
        case ("+" | "*", [(left, left_proof), (right, right_proof)]):
            return term.over((left, right)), call(_COMBINING[term.op], left_proof, right_proof)
        case ("^", [(base, proof), _]) if not term[1].free:
            return base ** term[1], call("Nat.pow_le_pow_left", proof, "_")
        case ("^", [_, (exponent, proof)]) if term[0].integer:
            return term[0] ** exponent, call("Nat.pow_le_pow_right", BY_DECIDE, proof)
        case ("-", [(left, proof), _]) if not term[1].free:
            return left - term[1], call("Nat.sub_le_sub_right", proof, "_")
        case ("-", [(left, proof), _]) if above:
            return left, call("Nat.le_trans", "(Nat.sub_le _ _)", proof)
        case ("/", [(dividend, proof), _]) if not term[1].free:
            return dividend / term[1], call("Nat.div_le_div_right", proof)
        case ("%", _) if above and term[1].integer:
            return term[1], call("Nat.le_of_lt", call("Nat.mod_lt", "_", BY_DECIDE))
        case ("Nat.factorial", [(operand, proof)]):
            return term.over((operand,)), call("Nat.factorial_le", proof)
    return None if above else (number(0), "(Nat.zero_le _)")


def _ceilings(goal: Goal) -> list[tuple[Term, Term, str]]:
    """Each `a ≤ b` in `Nat` that a fact gives, with its proof."""
    found = []
    for fact in goal.facts:
        claim, name = fact.claim, fact.proof
        if claim.op in ("=", "≤", "<", "∣") and claim[0].type == NAT:
            left, right = claim.args
            rule = {"=": "Nat.le_of_eq", "<": "Nat.le_of_lt", "∣": "Nat.le_of_dvd (by omega)"}
            if claim.op != "∣" or right.integer:
                found.append(
                    (left, right, call(rule[claim.op], name) if claim.op in rule else name)
                )
            if claim.op == "=":
                found.append((right, left, call("Nat.le_of_eq", f"{name}.symm")))
    return found


def _below(assumed: str, falsehood: str) -> Script:
    """Proves `x < k`: from `k ≤ x`, named `assumed`, follows what the kernel finds false."""
    return refine("Nat.lt_of_not_le", fun(assumed, "?_")) + exact("absurd", falsehood, BY_KERNEL)


def _by_growth(search: Search, bounds: Bounds, bound: Term) -> None:
    for small, large, reason in _ceilings(bounds.goal):
        top = _estimate(large, bounds.high, above=True) if bound in small.free else None
        limit = top and search.value(top[0])
        if top is None or limit is None:
            continue

        def floor(at: int, term: Term = small) -> Estimate:
            return _estimate(term, {**bounds.low, bound: at}, above=False) or (term, "")

        def exceeds(at: int, limit: int = limit) -> bool:
            value = search.value(floor(at)[0])
            return value is None or value > limit

        end = next((2**k for k in range(_FARTHEST.bit_length()) if exceeds(2**k)), None)
        if end is None or search.value(floor(end)[0]) is None:
            continue
        first = bisect_left(range(end), True, key=exceeds)
        if first <= bounds.high.get(bound, first) // 2 or bound not in bounds.high:
            chain = call("Nat.le_trans", call("Nat.le_trans", floor(first)[1], reason), top[1])
            bounds.add(bound.lt(first), _below("_", chain))


def _by_valuation(search: Search, bounds: Bounds, bound: Term) -> None:
    """`c ^ x` divides a number only up to some `x`."""
    for fact in bounds.goal.facts:
        claim = fact.claim
        if not (claim.op == "∣" and claim[0].op == "^" and claim[0][1] == bound):
            continue
        base, multiple = search.value(claim[0][0]), search.value(claim[1])
        if claim[0].type == NAT and base and base > 1 and multiple:
            first = next(k for k in count() if multiple % base**k)
            divides = call("Nat.dvd_trans", "(Nat.pow_dvd_pow _ late)", fact.proof)
            bounds.add(bound.lt(first), _below("late", divides))


def _by_factors(bounds: Bounds) -> None:
    """Each factor of a known product divides it."""
    for fact in bounds.goal.facts:
        claim = fact.claim
        if claim.op != "=" or claim[0].op != "*" or claim[0].type != NAT or not claim[1].integer:
            continue
        first, second = claim[0].args
        if first.free and second.free:
            swapped = chained(f"{fact.proof}.symm", "(Nat.mul_comm _ _)")
            bounds.add(first.divides(claim[1]), exact(tupled(second, f"{fact.proof}.symm")))
            bounds.add(second.divides(claim[1]), exact(tupled(first, swapped)))


def _by_guess(search: Search, bounds: Bounds, bound: Term, values: list[int]) -> None:
    """No solution lies beyond those found, if a routine proof says so."""
    for known, sign in ((bounds.high, 1), (bounds.low, -1)):
        edge = max((sign * value for value in values), default=0)
        for slack in (0, 3 + abs(edge) // 2, 30 + 2 * abs(edge)):
            end = sign * (edge + slack)
            is_tighter = values and not slack and sign * (known.get(bound, end) - end) > 1
            if (bound in known and not is_tighter) or search.left <= 0:
                break
            claim = bound.le(end) if sign > 0 else bound.ge(end)
            if proof := side_claim(search.within(0.5), bounds.goal, claim):
                bounds.add(claim, proof)


def derived(search: Search, goal: Goal, guessing: bool) -> Bounds:
    bounds = stated(goal)
    _by_factors(bounds)
    integers = [v for v in goal.trimmed().variables if v.type in INTEGERS]
    for _ in range(2):
        for bound in integers:
            if bound.type == NAT:
                _by_growth(search, bounds, bound)
                _by_valuation(search, bounds, bound)
    if guessing and (loose := [v for v in integers if v not in bounds.ranges]):
        plain = (
            goal.using(f for f in goal.facts if not f.claim.has("∀", "app")).aiming(FALSE).trimmed()
        )
        found = search.solutions(plain.variables, plain.claims, count=400, effort=4000)
        for bound in loose if len(found) < 400 else ():
            if bound in plain.variables:
                _by_guess(search, bounds, bound, [solution[bound] for solution in found])
    return bounds
