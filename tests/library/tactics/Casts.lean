import Library

example (a b : ℕ) (h : b ≤ a) (k : a - b = 3) : a = b + 3 := by
  zify [h] at k ⊢; guard_hyp k : (a : ℤ) - b = 3; linarith
example (a b : ℕ) (h : (a : ℚ) / 2 < b) : a < 2 * b := by qify; guard_target = (a : ℚ) < 2 * b; linarith
example (a : ℤ) (h : (a : ℝ) ^ 2 ≤ 4) : a ^ 2 ≤ 4 := by rify; exact h
example (k : ℤ) (h : -6 ≤ k) : (-6 : ℝ) ≤ k := by exact_mod_cast h
example (k : ℤ) (h : (k : ℚ) = -1) : k = -1 := by exact_mod_cast h
