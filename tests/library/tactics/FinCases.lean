import Library

example (i j : Fin 2) : (i : ℕ) + j ≤ 2 := by fin_cases i, j <;> simp
example (f : Fin 2 → ℝ) (h : f 0 = 1) (k : f 1 = 1) (i : Fin 2) : f i = 1 := by fin_cases i; exacts [h, k]
example (n : ℕ) (h : n ∈ Nat.divisors 6) : n ≠ 4 := by fin_cases h; guard_target =ₛ 1 ≠ 4; all_goals decide
example (n : ℤ) (h : n ∈ Finset.Icc (-1) 1) : n ^ 3 = n := by fin_cases h <;> rfl
example (x a : ℝ) (h : x ∈ ({a, 2} : Finset ℝ)) : x = a ∨ x = 2 := by fin_cases h <;> simp
example (n : ℕ) (h : n ∈ [3, 5]) : n % 2 = 1 := by fin_cases h <;> rfl
