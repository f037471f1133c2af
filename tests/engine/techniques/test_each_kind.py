"""Each technique proves statements of its kind."""

import pytest

from pipeline.engine import attempt
from pipeline.lean.check.obligation import Obligation, Status

# Generous, so that a slow machine takes the same path. Each takes about a second.
SECONDS = 90

FIB = "def f : Nat → Nat\n  | 0 => 1\n  | 1 => 3\n  | n + 2 => f (n + 1) + 2 * f n"

CASES = {
    "portfolio": ["∀ a b : ℤ, a + b = 9 → a - b = 1 → a = 5"],
    "evaluation": [
        "Nat.choose 30 15 % 1000 = 520",
        "(Nat.divisors 5040).sup (· % 100) = 90",
        "∑ k ∈ Finset.Icc (1 : ℕ) 40, (1 : ℝ) / (k * (k + 1)) = 40 / 41",
    ],
    "counting": [
        "((Finset.Icc (-12 : ℤ) 12 ×ˢ Finset.Icc (-12 : ℤ) 12).filter"
        " fun (x, y) => x ^ 2 + y ^ 2 ≤ 100).card = 317",
        "([1, 2, 3, 4, 5, 6].permutations.filter fun l => Nat.ofDigits 10 l % 8 = 0).length = 84",
        "((Finset.Icc 100000 999999).filter"
        " fun n => (Nat.digits 10 n).Perm [1, 2, 3, 4, 5, 6] ∧ 5 ∣ n).card = 120",
        "((Finset.Icc 1 12).powerset.filter fun s => 3 ∈ s ∧ ∑ x ∈ s, x = 12).card = 5",
        "((List.range 3000).filter fun n => n % 7 = 3 && n % 2 != 0).length = 215",
    ],
    "finite sets": [
        "∀ S : Finset ℕ, (∀ n, n ∈ S ↔ 0 < n ∧ n ^ 2 + n < 50) → ∑ n ∈ S, n = 21",
        "Set.ncard {p : ℕ × ℕ | p.1 + p.2 ≤ 10 ∧ p.1 < p.2} = 30",
    ],
    "enumeration": [
        "∀ x y : ℕ, 3 ^ x + y ^ 3 = 35 → x = 3",
        "∀ x y : ℤ, -20 ≤ x → x ≤ 20 → 1 ≤ y → y ≤ 20 → x ^ 3 + 7 ≠ y ^ 2",
    ],
    "divisors": ["∀ x y : ℤ, 0 < x → x < y → x * y - 2 * x - 2 * y = 3 → y = 9"],
    "residues": [
        "∀ a b : ℤ, a ^ 2 ≠ 8 * b + 5",
        "∀ n : ℕ, 13 ∣ 3 ^ n - 1 → 3 ∣ n",
        "7 ^ 7 ^ 77 % 100 = 43",
    ],
    "divisibility": ["∀ a b : ℤ, a + b ∣ a ^ 5 + b ^ 5"],
    "gcd": [
        "∀ n : ℕ, Nat.gcd (15 * n + 4) (10 * n + 3) = 1",
        "∀ m n : ℕ, Nat.gcd m n = 1 → 84 * m = 60 * n → m * n = 35",
    ],
    "witnesses": [
        "∀ n : ℕ, 18 ≤ n → ∃ x y : ℕ, n = 4 * x + 7 * y",
        "∀ n : ℕ, ∃ k : ℕ, n * (n + 1) * (n + 2) * (n + 3) + 1 = k ^ 2",
    ],
    "instances": [
        "∀ f : ℝ → ℝ, (∀ x, f x + 2 * f (-x) = x) → f 4 = -4",
        "∀ a : ℕ → ℤ, a 0 = 1 → (∀ n, a (n + 1) = 3 * a n - n) → a 9 = 14767",
    ],
    "induction": [
        "∀ n : ℕ, 4 * ∑ k ∈ Finset.range (n + 1), k ^ 3 = (n * (n + 1)) ^ 2",
        "∀ n : ℕ, 4 ≤ n → 2 ^ n < n.factorial",
        "∀ (x : ℝ) (n : ℕ), 0 ≤ x → 1 + n * x ≤ (1 + x) ^ n",
        (FIB, "∀ n, 0 < f n"),
    ],
    "periodicity": [(FIB, "∀ n, f n % 2 = 1"), (FIB, "f (10 ^ 30) % 7 = f (10 ^ 30 + 48) % 7")],
    "closed forms": [
        "∀ a : ℕ → ℤ, a 0 = 2 → a 1 = 5 → (∀ n, a (n + 2) = -a n) → a 1003 = -5",
    ],
    "radicals": [
        "√50 + √18 = 8 * √2",
        "⌊√40⌋ = 6",
        "∀ a b : ℝ, 0 ≤ a → 0 ≤ b → 2 * √(a * b) ≤ a + b",
        "∀ z : ℂ, z = 1 + Complex.I → z ^ 4 = -4",
    ],
    "denominators": ["∀ a b : ℝ, 0 < a → 0 < b → 4 / (a + b) ≤ 1 / a + 1 / b"],
    "certificates": [
        "∀ a b c : ℝ, (a + b + c) ^ 2 ≤ 3 * (a ^ 2 + b ^ 2 + c ^ 2)",
        "∀ x y : ℝ, x ^ 2 + y ^ 2 = 1 → 3 * x + 4 * y ≤ 5",
        "∀ a b c : ℚ, 0 ≤ a → 0 ≤ b → 0 ≤ c → a + b + c = 3 → a * b * c ≤ 1",
        "∀ m n : ℕ, 3 ≤ m → 3 ≤ n → 2 * (m + n) < m * n + 4",
    ],
}


@pytest.mark.parametrize(
    ("technique", "case"), [(name, case) for name, cases in CASES.items() for case in cases]
)
@pytest.mark.parametrize("library", ["Library", "Prelude"])
def test_a_technique_proves_a_statement_of_its_kind(checker, caplog, library, technique, case):
    checker = checker.with_prelude() if library == "Prelude" else checker
    context, statement = case if isinstance(case, tuple) else ("", case)
    obligation = Obligation(statement=statement, context=context)
    with caplog.at_level("INFO", "pipeline.engine"):
        verdict = attempt(checker, obligation, SECONDS)
    assert (verdict.status, verdict.technique) == (Status.PROVED, technique)
    assert not caplog.messages
