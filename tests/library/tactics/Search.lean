import Library

example (p q r : Prop) : p ∧ (q ∨ r) ↔ p ∧ q ∨ r ∧ p := by tauto
example (f : ℕ → ℕ) (a b : ℕ) (h : a = b ∧ f b = 1) : f a = 1 := by aesop
example (p : ℕ → Prop) (h : p 1) : ∃ n, p n := by aesop
example (a b : ℕ) (h : a + b = 1) : b + a = 1 := by aesop (add simp [Nat.add_comm])
