import Library

example (a b : ℤ) (k : a + b = 1) : a ≠ b := by
  wlog h : a ≤ b with H
  · guard_hyp H : ∀ a b : ℤ, a + b = 1 → a ≤ b → a ≠ b
    exact (H b a (by omega) (by omega)).symm
  · guard_hyp h : a ≤ b; omega
example (c a b : ℕ) : c + a + b = c + b + a := by
  wlog h : a ≤ b generalizing a b
  · exact (this b a (by omega)).symm
  · omega
