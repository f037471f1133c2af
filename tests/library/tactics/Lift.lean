import Library

example (n : ℤ) (h : 0 ≤ n) (k : n < 1) : n = 0 := by lift n to ℕ using h; guard_hyp n : ℕ; omega
example (n : ℤ) (h : 1 < n) : n ≠ 0 := by lift n to ℕ; omega; omega
example (n : ℤ) (h : 0 ≤ n + 1) : n + 1 ≠ -1 := by
  lift n + 1 to ℕ using h with m hm
  guard_hyp hm : (m : ℤ) = n + 1; omega
example (x : ℝ) (h : 0 ≤ x) : ∃ y : NNReal, x = y := by lift x to NNReal using h; exact ⟨x, rfl⟩
