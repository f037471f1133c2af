import Prelude

/-! The tactics, used as someone who knows Mathlib would use them. -/

example : (3 : ℝ) / 4 + 1 / 4 = 1 := by norm_num
example : Nat.Prime 101 ∧ 2 ^ 10 = 1024 := by norm_num
example (f : ℝ → ℝ) (h : ∀ x, f x = 2 * x) : f 3 = 6 := by norm_num [h]
example (a b : ℝ) : (a + b) ^ 2 = a ^ 2 + 2 * a * b + b ^ 2 := by ring
example (a b : ℕ) : (a + b) ^ 2 = a ^ 2 + 2 * a * b + b ^ 2 := by ring
example (a b : ℝ) (h : a < b) : a < (a + b) / 2 := by linarith
example (a b : ℝ) : 2 * a * b ≤ a ^ 2 + b ^ 2 := by linarith [sq_nonneg (a - b)]
example (a b : ℝ) (h : a + b = 4) (g : a - b = 2) : a = 3 := by linear_combination (h + g) / 2
example (a b : ℝ) (ha : a ≥ 1) (hb : 1 ≤ b) : a + b ≤ a * b + 1 := by nlinarith
example (a b : ℤ) (ha : 2 < a) (hb : 2 < b) : a + b < a * b := by nlinarith
example (a b : ℕ) (ha : 2 ≤ a) (hb : 2 ≤ b) : a + b ≤ a * b := by nlinarith
example (a b : ℚ) (ha : 0 < a) (hb : 0 < b) : a ^ 2 * b + a * b ^ 2 ≤ a ^ 3 + b ^ 3 := by
  nlinarith [sq_nonneg (a - b)]
example (x : ℝ) (h : x ^ 2 = 9) (pos : 0 < x) : x = 3 := by nlinarith
example (a b : ℝ) (h : 0 < a) : 0 < (a * 2 + b ^ 2) / 3 + √a := by positivity
example (a : ℝ) : a ^ 4 + |a| + 1 ≠ 0 := by positivity
example (n : ℕ) : (n : ℝ) + 1 > 0 := by positivity
example (x : ℝ) (h : x ≠ 0) : (x ^ 2 + x) / x = x + 1 := by field_simp
example (x : ℝ) (h : 0 < x) : 2 ≤ x + 1 / x := by field_simp; nlinarith [sq_nonneg (x - 1)]
example (n : ℕ) (low : 2 ≤ n) (high : n < 5) : n ^ 2 < 17 := by interval_cases n <;> decide
example (z : ℤ) (low : -1 ≤ z) (high : z ≤ 1) : z ^ 3 = z := by
  interval_cases z
  · exact (by decide : (-1 : ℤ) ^ 3 = -1)
  · exact (by decide : (0 : ℤ) ^ 3 = 0)
  · exact (by decide : (1 : ℤ) ^ 3 = 1)
example (x : ℝ) (h : ∀ y, y < x → y ≤ 0) : x ≤ 0 := by
  by_contra g
  push_neg at g
  have := h (x / 2) (half_lt g)
  linarith
where half_lt {x : ℝ} (_ : 0 < x) : x / 2 < x := by linarith
example : ∃ a b : ℕ, a * b = 6 ∧ a < b := by use 2, 3 <;> decide
example : ∃ a : ℝ, a + a = 1 := by use 1 / 2; norm_num
example (a b : ℕ) (h : a < b) : (a : ℝ) < b := by exact_mod_cast h
example (a b : ℤ) (h : (a : ℝ) * 2 = b + 1) : a * 2 = b + 1 := by exact_mod_cast h
example (x : ℝ) (h : |x - 1| < 1) : 0 < x := by grind
example (n : ℕ) : ∑ k ∈ Finset.range n, (2 * k + 1) = n ^ 2 := by
  induction n with
  | zero => simp
  | succ n ih => rw [Finset.sum_range_succ, ih]; ring

example (x : ℝ) (h : 0 ≤ x) : 0 ≤ x := by
  fail_if_success have : 0 < x := by positivity
  fail_if_success have : x ^ 2 ≤ x := by nlinarith
  exact h
