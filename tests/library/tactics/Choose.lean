import Library

example (h : ∀ i j : ℕ, ∃ a b : ℕ, a = i ∧ b = j) : True := by
  choose f g hf hg using h
  guard_hyp hf : ∀ i j, f i j = i; guard_hyp hg : ∀ i j, g i j = j; trivial
example (h : ∀ n : ℕ, 0 < n → ∃ m, m < n) : ∃ f : ℕ → ℕ, ∀ n, 0 < n → f n < n := by
  choose! f hf using h; exact ⟨f, hf⟩
example : (∃ n : ℕ, n > 1) → ℕ := by choose n _; exact 0
