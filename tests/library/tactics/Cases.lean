import Library

example (h : ∃ n : ℕ, n > 2) : True := by cases' h with n hn; guard_hyp hn : n > 2; trivial
example (n : ℕ) : n = 0 ∨ ∃ k, n = k + 1 := by cases' n with k; exact .inl rfl; exact .inr ⟨k, rfl⟩
example (a b : ℕ) : a ≤ b ∨ b ≤ a := by cases' h : a with k <;> omega
example (a b : ℕ) : a ≤ b ∨ b ≤ a := by cases' Nat.lt_or_ge a b with h h <;> omega
example (p q : Prop) (h : p ↔ q) : p → q := by cases' h with forward _; exact forward
example (p q : Prop) (h : p ∧ q) : q := by cases' h; assumption
example (n m : ℕ) : n + m = m + n := by
  induction' n with n ih generalizing m
  · omega
  · have := ih 0; omega
example (n : ℕ) (h : 3 ≤ n) : 2 * n < 2 ^ n := by
  induction' h with k _ ih
  · decide
  · have : 3 ≤ k := ‹_›; simp only [Nat.succ_eq_add_one]; omega
example (p : ℕ → Prop) (h : ∀ n, (∀ m < n, p m) → p n) (n : ℕ) : p n := by
  induction' n using Nat.strongRecOn with n ih; exact h n ih
