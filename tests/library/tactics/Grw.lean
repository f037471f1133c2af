import Library

example (a b c : ℝ) (h : a ≤ b) (k : 0 ≤ c) : c * a + 1 ≤ c * b + 1 := by grw [h]
example (a b c : ℝ) (h : a ≤ b) (k : c ≤ a) : b + 1 ≥ c + 1 := by grw [← h, k]
example (a b c : ℝ) (h : a ≥ b) (k : a + 1 < c) : b + 1 < c := by grw [h] at k; exact k
example (a b : ℝ) : |a + b| + 1 ≤ |a| + |b| + 1 := by grw [abs_add_le]
example (a b : ℝ) (h : a ≤ b) : True := by
  fail_if_success have : -a ≤ -b := by grw [h]
  trivial
