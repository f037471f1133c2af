"""Reduces a claim to a finite table of residues. Powers of a constant are periodic."""

import math
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from pipeline.engine.compute.values import orbit
from pipeline.engine.search.goals import Fact, Goal
from pipeline.engine.search.scheduler import Proposals, Search
from pipeline.engine.search.scripts import Script, have, script
from pipeline.engine.techniques.evaluation import has_huge_power
from pipeline.engine.techniques.kernel_code.tables import entry, points, size, table
from pipeline.engine.terms.printing import show
from pipeline.engine.terms.source import BY_DECIDE, BY_KERNEL, call, typed
from pipeline.engine.terms.tree import (
    FALSE,
    INTEGERS,
    NAT,
    TRUE,
    Term,
    find,
    implies,
    is_comparison,
    is_equation,
    number,
    outermost,
    replace,
    variable,
)

_TRIED = (2, 3, 4, 5, 7, 8, 9, 11, 13, 16)
_MAX_TABLE = 8000
_LARGE_EXPONENT = 100_000
_RING_RULES = {"+": "add", "*": "mul", "-": "sub"}

_BOTH = "{m a b c d : T} (p : a % m = b % m) (q : c % m = d % m)"
_LEMMAS = {
    "add": f"{_BOTH} :\n    (a + c) % m = (b + d) % m := by\n  rw [T.add_MOD, p, q, ← T.add_MOD]",
    "mul": f"{_BOTH} :\n    a * c % m = b * d % m := by\n  rw [T.mul_MOD, p, q, ← T.mul_MOD]",
    "sub": f"{_BOTH} :\n    (a - c) % m = (b - d) % m := by\n  rw [T.sub_MOD, p, q, ← T.sub_MOD]",
    "neg": """{m a b : T} (p : a % m = b % m) : -a % m = -b % m := by
  rw [← T.zero_sub a, T.sub_MOD, p, ← T.sub_MOD, T.zero_sub]""",
    "pow": """{m a b : T} (p : a % m = b % m) (k : Nat) : a ^ k % m = b ^ k % m := by
  induction k with
  | zero => rw [T.pow_zero, T.pow_zero]
  | succ k ih => rw [T.pow_succ, T.pow_succ, T.mul_MOD, ih, p, ← T.mul_MOD]""",
    "truncated": f"""{_BOTH} (le : c ≤ a) (pos : 0 < m) :
    (a - c) % m = (b + (m - 1) * d) % m := by
  have : a + (m - 1) * c = a - c + m * c := by
    have := Nat.le_mul_of_pos_left c pos
    rw [Nat.sub_one_mul]; omega
  rw [Nat.add_mod, Nat.mul_mod, ← p, ← q, ← Nat.mul_mod, ← Nat.add_mod, this,
    Nat.add_mul_mod_self_left]""",
    # A library may have its own instance for `^`, and comparing it at a huge power would not end.
    "periodic": """{power : T → Nat → T} {m c : T} {i j : Nat} (start period : Nat)
    (same : i % period = j % period) (late : start ≤ i)
    (repeats : c ^ (start + period) % m = c ^ start % m ∧ period ∣ start)
    (usual : ∀ c i, power c i = c ^ i := by intros; rfl) :
    power c i % m = c ^ (j % period + start) % m := by
  rw [usual]
  obtain ⟨k, rfl⟩ := Nat.exists_eq_add_of_le late
  rw [← same, Nat.add_mod, Nat.mod_eq_zero_of_dvd repeats.2, Nat.zero_add, Nat.mod_mod,
    Nat.add_comm _ start]
  conv => lhs; rw [← Nat.mod_add_div k period]
  induction k / period with
  | zero => rfl
  | succ n ih =>
    rw [show start + (k % period + period * (n + 1)) = start + period + (k % period + period * n) by
      rw [Nat.mul_succ]; omega, T.pow_add, T.mul_MOD, repeats.1, ← T.mul_MOD, ← T.pow_add, ih]""",
}


def _cycle(base: int, modulus: int) -> tuple[int, int]:
    """From which exponent, itself a multiple of the period, the powers repeat, and how often."""
    powers, start = orbit(1 % modulus, lambda power: power * base % modulus, _LARGE_EXPONENT)
    period = len(powers) - start
    return -(-start // period) * period, period


class _Congruent(NamedTuple):
    """A term in residues, and the proof that some other is congruent to it."""

    term: Term
    proof: str


class Reduction:
    """Replaces each leaf by a residue, and proves each expression congruent to what it becomes."""

    def __init__(self, search: Search, goal: Goal, modulus: int) -> None:
        self.search, self.goal, self.modulus = search, goal, modulus
        self.moduli: defaultdict[Term, int] = defaultdict(lambda: 1)
        self.congruences: dict[tuple[Term, int], _Congruent] = {}
        self.orders: list[Term] = []
        self.helpers: list[str] = []

    def residue(self, leaf: Term) -> Term:
        return variable(self.goal.fresh("r", list(self.moduli).index(leaf) + 1)[-1], leaf.type)

    def _rule(self, kind: str, type: str) -> str:
        name = f"{type.lower()}_{kind}_congr"
        text = _LEMMAS[kind].replace("T", type).replace("MOD", "mod" if type == NAT else "emod")
        self.helpers.append(f"theorem {name} {text}")
        return name

    def _order(self, claim: Term) -> str:
        self.orders += [claim] * (claim not in self.orders)
        return f"order{self.orders.index(claim) + 1}"

    def reduced(self, term: Term, modulus: int) -> _Congruent:
        exponents = (self.search.value(t[1]) for t in term.walk() if t.op == "^")
        if not term.free and all(e is not None and e < _LARGE_EXPONENT for e in exponents):
            return _Congruent(term, "rfl")
        if term.op in _RING_RULES:
            left, right = (self.reduced(arg, modulus) for arg in term.args)
            if term.op == "-" and term.type == NAT:
                rule, is_smaller = self._rule("truncated", NAT), self._order(term[1].le(term[0]))
                proof = call(rule, left.proof, right.proof, is_smaller, BY_DECIDE)
                return _Congruent(left.term + (number(modulus) - 1) * right.term, proof)
            proof = call(self._rule(_RING_RULES[term.op], term.type), left.proof, right.proof)
            return _Congruent(term.over((left.term, right.term)), proof)
        if term.op == "neg":
            inner = self.reduced(term[0], modulus)
            return _Congruent(-inner.term, call(self._rule("neg", term.type), inner.proof))
        if term.op == "%" and term[1].integer:
            inner, own = self.reduced(term[0], term[1].integer), show(term[1])
            same = typed(inner.proof, f"_ % {own} = _ % {own}")
            return _Congruent(inner.term % term[1], call("congrArg", f"(· % {modulus})", same))
        if term.op == "^" and term[0].free and not term[1].free:
            inner = self.reduced(term[0], modulus)
            proof = call(self._rule("pow", term.type), inner.proof, "_")
            return _Congruent(inner.term ** term[1], proof)
        if term.op == "^" and not term[0].free and (base := self.search.value(term[0])) is not None:
            return self._periodic(term, *_cycle(base, modulus))
        self.moduli[term] = math.lcm(self.moduli[term], modulus)
        rule = "Nat.mod_mod_of_dvd" if term.type == NAT else "Int.emod_emod_of_dvd"
        return _Congruent(self.residue(term), call(rule, "_", BY_DECIDE) + ".symm")

    def _periodic(self, power: Term, start: int, period: int) -> _Congruent:
        exponent = self.reduced(power[1], period)
        is_late = self._order(power[1].ge(start)) if start else "(Nat.zero_le _)"
        rule = self._rule("periodic", power.type)
        small = exponent.term % period + start if start else exponent.term % period
        proof = call(rule, start, period, exponent.proof, is_late, BY_KERNEL)
        return _Congruent(power[0] ** small, proof)

    def _remainder(self, term: Term, modulus: int) -> Term:
        if (term, modulus) not in self.congruences:
            self.congruences[term, modulus] = self.reduced(term, modulus)
        return self.congruences[term, modulus].term % modulus

    def _exactly(self, atom: Term) -> Term | None:
        """The atom in terms of residues, if it speaks of nothing else."""
        if atom.op == "∣" and atom[0].type in INTEGERS and (atom[0].integer or 0) > 0:
            atom = (atom[1] % atom[0]).eq(0)
        remainders = outermost(find([atom], lambda t: t.op == "%" and (t[1].integer or 0) > 0))
        if not is_comparison(atom, INTEGERS) or replace(atom, dict.fromkeys(remainders, TRUE)).free:
            return None
        return replace(atom, {r: self._remainder(r[0], r[1].integer or 0) for r in remainders})

    def weakened(self, claim: Term, positive: bool = True) -> Term:
        """A claim about residues that follows from `claim`, or without `positive` implies it."""
        if claim.op == "↔":
            claim = implies([claim[0]], claim[1]) & implies([claim[1]], claim[0])
        if claim.op in ("¬", "→"):
            first = self.weakened(claim[0], not positive)
            return claim.over([first, *(self.weakened(arg, positive) for arg in claim.args[1:])])
        if claim.op in ("∧", "∨"):
            return claim.over(self.weakened(arg, positive) for arg in claim.args)
        if equivalent := self._exactly(claim):
            return equivalent
        if positive and self.modulus > 1 and is_equation(claim, INTEGERS):
            return claim.over(self._remainder(side, self.modulus) for side in claim.args)
        return TRUE if positive and claim != FALSE else FALSE

    def proof(self) -> Script | None:
        facts = [self.weakened(claim) for claim in self.goal.claims]
        claim = implies(
            [f for f in facts if f not in (TRUE, ~FALSE)], self.weakened(self.goal.target, False)
        )
        ranges = {self.residue(leaf): range(m) for leaf, m in self.moduli.items()}
        if not self.congruences or size(ranges) > _MAX_TABLE:
            return None
        evaluator = self.search.evaluator()
        if not all(evaluator.value(claim, point) for point in points(ranges)):
            return None
        lines = script(helpers=dict.fromkeys(self.helpers))
        for position, order in enumerate(self.orders):
            asked = self.goal.aside(order)
            if not (found := self.search.barring("residues").within(0.7).lemma(asked)):
                return None
            lines += have(Fact(f"order{position + 1}", order), found.exact())
        values = {self.residue(leaf): leaf % m for leaf, m in self.moduli.items()}
        lines += (
            table("residues", ranges, claim)
            + f"replace residues := {entry('residues', ranges, values)}"
        )
        # The longest first, since a shorter one may occur inside it.
        pairs = sorted(self.congruences.items(), key=lambda pair: -len(pair[1].proof))
        for (term, modulus), (reduced, reason) in pairs:
            if reason != "rfl":
                congruence = show((replace(reduced, values) % modulus).eq(term % modulus))
                lines += script(f"rw [show {congruence} from", f"  Eq.symm {reason}] at residues")
        # Whatever its lemmas cost, the last step of this proof is a guess that needs checking.
        return Script(lines.lines, lines.helpers)


def modular_terms(goal: Goal) -> list[Term]:
    """Each `a % m` and `m ∣ a`."""
    return [term for term in goal.statement.walk() if term.op in ("%", "∣")]


def common_modulus(reducing: list[Term]) -> int:
    """Of those whose modulus is a numeral."""
    return math.lcm(*((t[1] if t.op == "%" else t[0]).integer or 1 for t in reducing))


def _moduli(goal: Goal) -> Iterator[int]:
    """What to reduce the equations by: nothing, the goal's own moduli, then small ones."""
    yield 1
    if find(goal.terms, lambda t: is_equation(t, INTEGERS)):
        common = common_modulus(modular_terms(goal))
        yield from dict.fromkeys(
            [common, *(math.lcm(common, m) for m in _TRIED), *_TRIED, common**2]
        )


def propose(search: Search, goal: Goal) -> Proposals:
    for modulus in _moduli(goal):
        if search.left > 0 and (lines := Reduction(search, goal, modulus).proof()):
            yield lines + (
                "grind" if goal.trimmed().variables else "first | exact residues | omega"
            )
            yield lines + "omega"
            return


def huge_powers(search: Search, goal: Goal) -> Proposals:
    if has_huge_power(search, goal) and not goal.trimmed().variables:
        yield from propose(search, goal)
