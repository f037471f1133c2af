"""Each technique that needs the library's packs or finite types, on statements of its kind."""

import pytest

from pipeline.engine import attempt
from pipeline.lean.check.obligation import Obligation, Status
from tests.engine.techniques.test_each_kind import SECONDS

PLANE = "EuclideanSpace ℝ (Fin 2)"
CASES = {
    "intervals": [
        "Real.pi ^ Real.exp 1 < Real.exp Real.pi",
        "|Real.sin 1 + Real.cos 2 - 0.4253| < 0.0001",
        "(Real.logb 10 2 - 1) ^ 3 ≠ -0.34",
        "∀ x : ℝ, Real.tan 1 < x → 1.5574 < x",
        "∀ g : ℝ → ℝ, (∀ x < 3, g x = x) → (∀ x, 3 ≤ x ∧ x < 5 → g x = 7) → g Real.pi = 7",
    ],
    "logarithms": [
        "Real.logb 4 8 + Real.logb 9 3 = 2",
        "(27 : ℝ) ^ (2 / 3 : ℝ) = 9",
        "∀ x y : ℝ, 0 < x → 0 < y → Real.log (x ^ 2 / y) = 1 → Real.log (x * y) = 5 → "
        "Real.log x = 2",
        "∀ x : ℝ, (3 : ℝ) ^ (2 * x + 1) = 243 → x = 2",
        "∀ x : ℝ, 2 * (3 : ℝ) ^ x - 5 = 49 → x = 3",
        "∀ x : ℝ, 2 < x → Real.logb 2 x + Real.logb 2 (x - 2) = 3 → x = 4",
    ],
    "addition laws": [
        "∀ x y : ℝ, Real.sin (x + y) * Real.sin (x - y) = Real.sin x ^ 2 - Real.sin y ^ 2",
        "Real.cos (5 * Real.pi / 6) + Real.sin (Real.pi / 3) = 0",
        "∀ x : ℝ, 2 ≤ Real.exp x + Real.exp (-x)",
        "Real.cos (Real.pi / 5) - Real.cos (2 * Real.pi / 5) = 1 / 2",
    ],
    "coordinates": [
        "∀ z w : ℂ, ‖z + w‖ ^ 2 + ‖z - w‖ ^ 2 = 2 * ‖z‖ ^ 2 + 2 * ‖w‖ ^ 2",
        "∀ z : ℂ, z + 2 * (starRingEnd ℂ) z = 6 + Complex.I → z ^ 2 = 3 - 4 * Complex.I",
        f"∀ A B C : {PLANE}, dist A B = 5 → dist A C = 7 → dist B C = 8 → "
        "dist A (midpoint ℝ B C) ^ 2 = 21",
        f"∀ A B C : {PLANE}, dist (midpoint ℝ A C) B = dist (midpoint ℝ A C) A → "
        "EuclideanGeometry.angle A B C = Real.pi / 2",
        "∀ P : Polynomial ℝ, P.natDegree ≤ 2 → P.eval 0 = 1 → P.eval 1 = 2 → P.eval 2 = 5 → "
        "P.eval 5 = 26",
    ],
    "pinning": [
        "∀ (x : ℝ) (q : ℚ), 3 * x + 1 = 5 → x / 2 = q → q.num + q.den = 5",
        "∀ p : ℕ, p.Prime → (p + 2).Prime → (p + 4).Prime → (p ^ 3 + 2).Prime",
    ],
    "finite sets": [
        "∀ g : ℝ → ℝ, (∀ x, g (x + 1) = x ^ 2) → ∀ _ : Fintype (g ⁻¹' {9}), "
        "∑ y ∈ (g ⁻¹' {9}).toFinset, y = 2",
    ],
    "instances": [
        "∀ g : ℝ → ℝ, (∀ x < 0, g x = -x) → (∀ x ≥ 0, g x = 2 * x) → ∀ S : Finset ℝ, "
        "(∀ x, x ∈ S ↔ g x = 8) → S.card = 2",
    ],
    "radicals": ["∀ n : ℕ, 3 ≤ √n → √n < 10 / 3 → n = 9 ∨ n = 10 ∨ n = 11"],
    "periodicity": [
        "∀ (a : ℕ → ℕ) (n : ℕ), a 0 = 2 → a 1 = 1 → (∀ k ≥ 2, a k = a (k - 1) + a (k - 2)) → "
        "n % 8 = 3 → a n % 3 = 1",
    ],
    "closed forms": [
        "∀ a : ℕ → ℤ, a 1 = 4 → a 2 = 9 → (∀ n > 2, a n = a (n - 1) - a (n - 2)) → a 700 = -4",
    ],
    "counting": [
        "∀ u : ℕ → ℕ, (∀ n, u n = 3 * n) → ∑ k ∈ Finset.range 900, u k - 13650 = 1200000",
        "(((Finset.range 11).powersetCard 4).filter fun s => ∀ i ∈ s, i + 1 ∉ s).card = 70",
        "((Finset.range 500).filter fun n => n.divisors.card = 5).card = 2",
    ],
    "enumeration": ["∀ a b : ℕ, a * b = 360 → (a + 4) * (b - 3) = 360 → a = 20"],
    "primes": [
        "∀ n : ℕ, (n ^ 3 + 5 * n + 3).Prime → n = 0",
        "∀ (p : ℕ) (z : ℤ), p.Prime → z ^ 3 % p = 0 → (p : ℤ) ∣ z",
    ],
    "evaluation": ["∀ n : ℕ, 0 < n → n.choose 3 = (n - 1).choose 2 + (n - 1).choose 3"],
    "finite types": ["∀ x y : ZMod 7, x ^ 2 + y ^ 2 = 0 → x = 0 ∧ y = 0"],
    "tuples": [
        "Fintype.card {f : Fin 12 → Fin 4 // ∀ i, f i ≠ f (i + 1)} = 531444",
        "Nat.card {s : Finset (Fin 20) // ∑ i ∈ s, (i : ℕ) = 10} = 20",
        "{σ : Equiv.Perm (Fin 6) | ∀ i, σ i ≠ i}.ncard = 265",
        "(Finset.univ.filter fun f : Fin 5 → Fin 5 => ∀ i, f (f i) = f i).card = 196",
        "Olympiad.probability (Fintype.piFinset fun _ : Fin 8 => Finset.Icc 1 6) "
        "(fun d => ∑ i, d i = 10) = 1 / 46656",
        "(Nat.divisors (2 ^ 10 * 15 ^ 12)).card = 1859",
    ],
    "lemma search": ["∀ x : ℝ, -1 ≤ x → x ≤ 1 → Real.sin (Real.arcsin x) = x"],
}


@pytest.mark.parametrize(
    ("technique", "statement"), [(name, case) for name, cases in CASES.items() for case in cases]
)
def test_a_technique_proves_a_statement_of_its_kind(checker, caplog, technique, statement):
    with caplog.at_level("INFO", "pipeline.engine"):
        verdict = attempt(checker, Obligation(statement=statement), SECONDS)
    assert (verdict.status, verdict.technique) == (Status.PROVED, technique)
    assert not caplog.messages


def test_a_closed_value_is_not_put_into_an_exponent_where_lean_would_compute_it(checker):
    statement = "∀ k : ℕ, k = 3 ^ 700 + 5 → (7 ^ k + k) % 10 = 5"
    assert attempt(checker, Obligation(statement=statement), SECONDS).status is Status.PROVED


@pytest.mark.parametrize(
    ("statement", "witness"),
    [
        ("∀ x : ℝ, 1 ≤ x → x ^ 3 < Real.exp x", "x = 2"),
        ("∀ x : ℝ, Real.sin (2 * x) = 2 * Real.sin x", "x = 1"),
    ],
)
def test_intervals_confirm_a_counterexample(checker, statement, witness):
    verdict = attempt(checker, Obligation(statement=statement), SECONDS)
    assert (verdict.status, verdict.witness) == (Status.REFUTED, witness)


@pytest.mark.parametrize(
    ("statement", "tactic"),
    [
        ("∀ x : ℝ, Real.exp (x * Real.log 6) ≠ 0", "positivity"),
        (
            "∀ x y z : ℝ, x ^ 2 / 3 + y ^ 2 - z ^ 2 = 7 → x ^ 2 + y ^ 2 / 7 + z ^ 2 = 5 → "
            "x ^ 2 - y ^ 2 + 2 * z ^ 2 = -2 → x ^ 2 + y ^ 2 + z ^ 2 = 11",
            "linarith",
        ),
    ],
)
def test_a_goal_that_one_tactic_closes_gets_no_longer_proof(checker, statement, tactic):
    verdict = attempt(checker, Obligation(statement=statement), SECONDS)
    assert (verdict.status, verdict.helpers) == (Status.PROVED, "")
    assert tactic in verdict.proof


def test_the_two_least_members_of_a_set_are_found(checker):
    statement = (
        "∀ u v : ℕ, IsLeast {n : ℕ | 3 * n % 7 = 2} u → IsLeast {n : ℕ | 3 * n % 7 = 2 ∧ n ≠ u} v"
        " → u + v = 13"
    )
    assert attempt(checker, Obligation(statement=statement), SECONDS).status is Status.PROVED
