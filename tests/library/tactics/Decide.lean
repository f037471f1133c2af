import Library

example : ∑ k ∈ Finset.range 1000, k = 499500 := by rfl
example : ((Finset.range 2000).filter (· % 7 = 0)).card = 286 := by decide
example : 7 ^ 2026 % 10 = 9 := by simp
