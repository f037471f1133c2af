import Library

example : ∃ n : ℕ, n = 3 := by use 3
example : ∃ x : ℤ, x + 1 = 0 := by use -1; decide
example (h : 1 < 2) : ∃ a b : ℕ, a < b ∧ a = a := by use 1, 2
example : ∃ n > 0, n + 1 = 3 := by use 2, by decide
example : ∃ p : ℕ × ℕ, p.1 < p.2 := by use (1, 2); decide
example (a : ℕ) : a ∣ a * 3 := by use 3
example (a b : ℕ) (h : a = b) : ∃ c, a = c ∧ 0 ≤ c := by use b, h; omega
example (x : ℕ) : ∃ y, x < y := by use x + 1; guard_target =ₛ x < x + 1; omega
example : ∃ n : ℕ, n = 3 := by existsi 3; rfl
example : ∃ n : ℕ, n = 3 := by use! 3
