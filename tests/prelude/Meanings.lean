import Prelude

/-! Each definition has Mathlib's meaning, junk values included. -/

open Nat Real

example (x : ℝ) : x / 0 = 0 ∧ (0 : ℝ)⁻¹ = 0 := by simp
example : Real.sqrt (-4) = 0 := sqrt_eq_zero_of_nonpos (by grind)
example : ∃ x : ℝ, x ^ 2 = 2 := ⟨√2, sq_sqrt (by grind)⟩
example : (0.25 : ℝ) = 1 / 4 := by grind
example : (2 : ℝ) ^ (-2 : ℤ) = 1 / 4 := by rw [zpow_neg, zpow_ofNat]; grind
-- The exponent is a natural number, and so is zero.
example (x : ℝ) : x ^ (1 / 2) = 1 := by simp
-- Casts go to the leaves.
example (m n : ℕ) (x : ℝ) : (m - n) / 2 + x = ((m : ℝ) - (n : ℝ)) / 2 + x := rfl
example (q : ℚ) (z : ℤ) (x : ℝ) : q * z + x = (q : ℝ) * (z : ℝ) + x := rfl
example : ⌊(-7 / 2 : ℚ)⌋ = -4 ∧ ⌈(-7 / 2 : ℚ)⌉ = -3 ∧ ⌊(-7 / 2 : ℚ)⌋₊ = 0 := by decide +kernel
example : ⌊(-7 / 2 : ℝ)⌋ = -4 := Int.floor_eq_iff.mpr (by push_cast; grind)
example : |(-3 : ℤ)| = 3 ∧ |(|(2 : ℚ) - 5| - 4)| = 1 := by decide +kernel
example : Complex.I ^ 2 = -1 := by simp

example : Nat.divisors 0 = ∅ ∧ Nat.divisors 12 = {1, 2, 3, 4, 6, 12} := by decide
example : Nat.properDivisors 1 = ∅ ∧ Nat.primeFactors 12 = {2, 3} ∧ totient 0 = 0 := by decide
example : ¬ Nat.Prime 0 ∧ ¬ Nat.Prime 1 ∧ ¬ Nat.Prime 49 ∧ Nat.Prime 2 := by decide
example : Nat.Prime 1000003 := by decide +kernel
example : digits 10 120 = [0, 2, 1] ∧ digits 10 0 = [] := by decide
example : digits 1 3 = [1, 1, 1] ∧ digits 0 7 = [7] ∧ ofDigits 10 [1, 2] = 21 := by decide
example : 0! = 1 ∧ 5! = 120 ∧ Nat.choose 5 2 = 10 ∧ Nat.choose 2 5 = 0 ∧ fib 10 = 55 := by decide
example : 7 ≡ 7 [MOD 0] ∧ ¬ 7 ≡ 0 [MOD 0] ∧ -1 ≡ 4 [ZMOD 5] ∧ Odd (-3 : ℤ) ∧ Even 0 := by decide

-- A sum's body takes in a product, and stops at a plus sign.
example : ∑ k ∈ Finset.range 4, 2 * k + 1 = 13 := by decide
example : ∏ k ∈ Finset.Icc 3 2, k = 1 ∧ ∑ k ∈ Finset.Icc (-2 : ℤ) 3, k = 3 := by decide
example : ∑ k ∈ Finset.Ioo 1 6 with Even k, k = 6 ∧ ∑ i : Fin 4, i.val = 6 := by decide
example : ∑ p ∈ Finset.Icc 1 3, 1 / p = 1 := by decide
example : ∑ k ∈ Finset.Icc (1 : ℕ) 3, (1 : ℚ) / k = 11 / 6 := by decide +kernel
example : ({1, 1, 2} : Finset ℕ).card = 2 ∧ ((Finset.range 5).image (· % 2)).card = 2 := by decide
example : (Finset.range 2 ×ˢ Finset.range 3).card = 6 ∧ (Finset.range 3).powerset.card = 8 := by decide
example : {n ∈ Finset.range 10 | n.Prime}.card = 4 ∧ ({4, 6} : Finset ℕ).lcm id = 12 := by decide
example : [1, 2, 3].permutations = [[1, 2, 3], [2, 1, 3], [3, 2, 1], [2, 3, 1], [3, 1, 2], [1, 3, 2]] := by
  decide

example : IsLeast {n : ℕ | 3 < n} 4 := ⟨by simp, fun _ h => h⟩
example : ∃! n : ℕ, 2 * n = 6 := ⟨3, rfl, by omega⟩
example : (1, 2) ∈ {(a, b) : ℕ × ℕ | a < b} := by simp
