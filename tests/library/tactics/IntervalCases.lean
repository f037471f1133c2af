import Library

example (n : ℤ) (h : -2 < n) (k : n ≤ 1) : n ^ 3 = n := by
  interval_cases n
  · guard_target =ₛ (-1 : ℤ) ^ 3 = -1; rfl
  · rfl
  · rfl
example (n : ℕ) : n % 3 * (n % 3) ≠ 2 := by interval_cases n % 3 <;> decide
example (n : ℕ) (k : n % 2 < 2) : n % 2 = 0 ∨ n % 2 = 1 := by interval_cases h : n % 2 <;> simp
example (a b : ℕ) (h : a + b = 2) : a * b ≤ 1 := by interval_cases a <;> omega
example (n : ℕ) (h : 5000 < n ∧ n < 5002) : n = 5001 := by interval_cases n; rfl
example (n : ℕ) (h : n < 0) : False := by interval_cases n
example (n : ℕ) (h : 1 ≤ n) (k : n < 3) : n ∣ 2 := by interval_cases using h, k <;> decide

example (n : ℤ) : n * n % 2 = n % 2 := by
  mod_cases n % 2
  · guard_hyp H :ₛ n ≡ 0 [ZMOD 2]; exact (H.mul H).trans H.symm
  · exact (H.mul H).trans H.symm
example (S : Finset ℕ) (h : ∀ n ∈ S, n < 2) : ∀ n ∈ S, n * n = n := by
  intro n m
  have := h n m
  interval_cases n <;> rfl
