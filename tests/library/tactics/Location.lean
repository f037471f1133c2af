import Library

example (f : ℝ → ℝ) (x : ℝ) (h : f (x + x) = 1) : f (x * 2) = 1 := by ring_nf at h; exact h
example (x : ℝ) (h : x < 2 * 3) : x < 6 := by norm_num at h; exact h
example (x : ℝ) (k : x ≠ 0) (h : 1 / x = 2) : 1 = 2 * x := by field_simp at h; exact h
example (x : ℝ) (h : ¬ x < 1) : 1 ≤ x := by push_neg at h; exact h
example (a b : ℕ) (h : a + 1 < b) : (a : ℤ) + 1 < b := by zify at h; exact h
example (a b : ℕ) (h : a + 1 < b) : (a : ℚ) + 1 < b := by qify at h; exact h
example (a b : ℕ) (h : a + 1 < b) : (a : ℝ) + 1 < b := by rify at h; exact h
example (f : ℕ → ℕ) (e : ∀ n, f n = n) (h : ∃ n, f n < 0) : ∃ n : ℕ, n < 0 := by simp_rw [e] at h; exact h
example (a b : ℕ) (e : a = b) (h : a + a = 2) : a + b = 2 := by nth_rewrite 2 [e] at h; exact h
example (x : ℝ) (h : x + x < 1 + 1) : x * 2 < 3 - 1 := by ring_nf at *; assumption
