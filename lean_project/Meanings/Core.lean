import Mathlib

/-!
What the library's words mean, where a reader could be misled. Each line should hold in Mathlib too,
by the same proof. `prove doctor --project` checks that it does, and the tests check it here.
-/

-- Division, subtraction and roots have junk values.
example (x : ℝ) : x / 0 = 0 := div_zero x
example : (0 : ℝ)⁻¹ = 0 := inv_zero
example : (3 - 5 : ℕ) = 0 ∧ (7 / 2 : ℕ) = 3 ∧ (-7 / 2 : ℤ) = -4 ∧ (-7 % 2 : ℤ) = 1 := by decide
example : Real.sqrt (-4) = 0 := Real.sqrt_eq_zero_of_nonpos (by norm_num)
example : (0 : ℝ) ^ 0 = 1 := pow_zero 0
example (x : ℝ) : x ^ (1 / 2) = 1 := pow_zero x

-- Casts go to the leaves.
example (m n : ℕ) (x : ℝ) : (m - n) / 2 + x = ((m : ℝ) - (n : ℝ)) / 2 + x := rfl
example : (0.25 : ℝ) = 1 / 4 := by norm_num
example : ⌊(-7 / 2 : ℚ)⌋ = -4 ∧ ⌈(-7 / 2 : ℚ)⌉ = -3 ∧ ⌊(-7 / 2 : ℚ)⌋₊ = 0 := by decide +kernel

-- Number theory.
example : ¬ Nat.Prime 0 ∧ ¬ Nat.Prime 1 ∧ Nat.Prime 2 := by decide +kernel
example : Nat.divisors 0 = ∅ ∧ Nat.divisors 6 = {1, 2, 3, 6} := by decide +kernel
example : Nat.properDivisors 6 = {1, 2, 3} ∧ Nat.totient 0 = 0 ∧ Nat.totient 1 = 1 := by decide +kernel
example : Nat.digits 10 120 = [0, 2, 1] ∧ Nat.digits 10 0 = [] := by decide +kernel
example : Nat.factorial 0 = 1 ∧ Nat.choose 2 5 = 0 ∧ Nat.fib 0 = 0 ∧ Nat.fib 2 = 1 := by decide +kernel
example : 7 ≡ 7 [MOD 0] ∧ ¬ 7 ≡ 0 [MOD 0] ∧ -1 ≡ 4 [ZMOD 5] := by decide +kernel

-- Finite sets, sums and counts.
example : Finset.range 3 = {0, 1, 2} ∧ Finset.Icc 1 3 = {1, 2, 3} ∧ Finset.Ico 1 3 = {1, 2} := by
  decide +kernel
example : ∑ k ∈ Finset.range 3, k + 1 = 4 ∧ ∏ _k ∈ Finset.range 0, 5 = 1 := by decide +kernel
example : (Finset.Icc 1 4).lcm id = 12 := by decide +kernel
example : (Set.univ : Set ℕ).ncard = 0 := Set.infinite_univ.ncard
example : 3 ∈ {n : ℕ | n < 4} := (by decide : 3 < 4)
example : IsLeast {n : ℕ | 2 ≤ n} 2 := ⟨Nat.le_refl 2, fun _ h => h⟩
example : Complex.I ^ 2 = -1 := Complex.I_sq
