import Library

example : (3 : ℝ) / 4 + 1 / 6 = 11 / 12 := by norm_num
example : (2 : ℚ) ^ (-3 : ℤ) < 0.13 := by norm_num
example : (-2 / 3 : ℝ) ^ 3 ≠ 8 / 27 := by norm_num
example : ¬ (5 : ℝ)⁻¹ ≥ 1 / 0 + 1 := by norm_num
example : 7 ^ 2026 % 10 = 9 := by norm_num
example : (3 : ℤ) ∣ 2 ^ 400 - 1 := by norm_num
example : ((10 - 12 : ℕ) : ℝ) + (-7 / 2 : ℤ) = -4 := by norm_num
example : Nat.gcd 84 36 = 12 ∧ Nat.lcm 4 6 = 12 := by norm_num
example (x : ℝ) (h : x = 2 / 3) : 3 * x ^ 2 < 2 := by norm_num [h]
example (h : (1 : ℝ) / 3 = 0.33) : False := by norm_num at h

-- What is not arithmetic on numerals stays.
example (x : ℝ) (h : x * (1 + 1 / 2) = 2 ^ 3 - 10 / 4) : True := by
  norm_num at h; guard_hyp h :ₛ x * (3 / 2) = 11 / 2; trivial
example (x : ℝ) (h : x = 1 - 3 / 2) : True := by
  norm_num1 at h; guard_hyp h :ₛ x = -(1 / 2); trivial
example (x : ℝ) (h : 1 < x) : 2 - 2 < x := by norm_num; guard_target =ₛ 0 < x; linarith
example : (2 : ℝ) + 2 = 4 := by norm_num only

example : Nat.Prime 1000003 ∧ ¬ Nat.Prime 1001 ∧ Nat.Coprime 35 12 := by norm_num
example : Nat.factorial 10 / Nat.choose 40 3 = 367 ∧ Nat.fib 30 = 832040 ∧ Nat.sqrt 99 = 9 := by norm_num
example : 2 ^ 10 ≡ 1 [MOD 11] ∧ ¬ Even (3 ^ 5 : ℤ) := by norm_num
example : ⌊(-7 / 2 : ℝ)⌋ + ⌈(1 / 3 : ℚ)⌉ = -3 ∧ ⌊(7 / 2 : ℝ)⌋₊ = 3 ∧ Int.fract (7 / 2 : ℚ) = 1 / 2 := by norm_num
example : √(9 / 4) + |1 / 2 - 1| = 2 := by norm_num
example : (6 / 8 : ℚ).num + (6 / 8 : ℚ).den = 7 := by norm_num
example : (1 + 2 : ℂ) / 2 ≠ 1 := by norm_num
example : max (1 / 2 : ℝ) (1 / 3) = 1 / 2 := by norm_num

def double (n : ℕ) := 2 * n
theorem double_def (n : ℕ) : double n = 2 * n := rfl
example : double 4 = 8 := by norm_num [double_def]
example : Nat.Prime 17 := by norm_num [Nat.Prime]
example : ¬ Nat.Prime 15 := by unfold Nat.Prime; decide
example : (-1 : ℝ) ≤ 1 ∧ (2 : ℝ) < 3 ∧ (1 / 2 : ℚ) ≠ 1 := by simp
example : Irrational √6 ∧ IsSquare (16 : ℕ) ∧ IsCoprime (3 : ℤ) 5 := by norm_num
example : Nat.log 2 9 = 3 ∧ Nat.minFac 91 = 7 ∧ Nat.primeFactorsList 12 = [2, 2, 3] := by norm_num
example : 3 ^ 10 ^ 20 % 7 = 4 ∧ 7 ^ 7 ^ 9 % 1000 ≠ 0 := by norm_num
example (f : ℕ → ℕ) (a : ℕ) (h : ∀ n, 0 < n → f n = 1) (k : 3 < a) : f a = 1 := by
  conv_lhs => norm_num (disch := omega) [h]
