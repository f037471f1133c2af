import Library

example : 1 = 1 ∧ 2 = 2 ∧ 3 = 3 := by
  split_ands
  pick_goal -1; guard_target =ₛ 3 = 3
  on_goal 2 => rfl
  exacts [rfl, rfl]
example (a b c : ℕ) (h : a ≤ b) (k : b ≤ c) : a ≤ c := by trans b <;> assumption
example (p : Prop) (h : ¬ p) (k : p) : 1 = 2 := by absurd h; exact k
example (n : ℕ) (_h : n > 0) : True := by clear! n; fail_if_success have := n
                                          trivial
example : ∃ n : ℕ, n > 0 := by
  rsuffices ⟨n, h⟩ : ∃ n : ℕ, n > 1
  exacts [⟨n, by omega⟩, ⟨2, by decide⟩]
example (a b : ℝ) (h : a = b) : b = a := by replace h : b = a; exact h.symm; exact h
example (a b : ℝ) (h : a = b) : b = a := by suffices k : b ≤ a; exact k.antisymm h.le; exact h.ge
example (p q : Prop) (h : p) (k : q) : p ∧ q := by constructor <;> [exact h; exact k]
example : ∃ n : ℕ, n = 3 := by fapply Exists.intro; exact 3; rfl
example (s : Finset ℕ) : ∑ i ∈ s, (i + 1) = ∑ i ∈ s, (1 + i) := by congr 1 with i; omega
