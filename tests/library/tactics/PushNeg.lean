import Library

example (f : ℝ → ℝ) (h : ¬ ∀ ε > 0, ∃ x, f x < ε ∧ x ≠ 0) : True := by
  push_neg at h; guard_hyp h :ₛ ∃ ε > 0, ∀ x, f x < ε → x = 0; trivial
example (a b : ℕ) (h : ¬ (a = b ∨ a ≥ b)) : True := by
  push_neg at h; guard_hyp h :ₛ a ≠ b ∧ a < b; trivial
example (p q : Prop) (h : ¬ (p ↔ q)) : p ∧ ¬ q ∨ ¬ p ∧ q := by push_neg at h; exact h
example (a b : ℝ) (h : ¬ b < a) : a ≤ b := by by_contra! k; exact h k
example (a b : ℕ) (h : a < b) : a ≠ b := by by_contra k; guard_hyp k :ₛ a = b; omega
example (p : Prop) (h : ¬ ¬ p) : p := by by_contra; exact h this
example (p : ℕ → Prop) (h : ∀ n, ¬ ¬ p n) : ∀ n, p n := by by_contra! ⟨n, k⟩; exact h n k
example (a b : ℤ) (h : b < a → False) : a ≤ b := by by_contra! k : a > b; exact h k
example (a b : ℝ) : a + 1 < b → a < b := by contrapose!; intro h; linarith
example (p q : Prop) (k : ¬ q → ¬ p) (h : p) : q := by contrapose h with g; exact k g
example (a b : ℤ) : a ≤ b ∨ b < a := by by_cases! h : a ≤ b; exact .inl h; exact .inr h
