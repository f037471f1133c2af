import Library

example (f g : ℕ → ℕ) (h : ∀ n, f n = g n) (k : ∀ n, g n = n) : (fun n => f n) = fun n => n := by simp_rw [h, k]
example (a b : ℕ) (h : a = b) (k : a + a + a = 1) : a + b + a = 1 := by nth_rw 2 [h] at k; exact k
example (a b : ℕ) (h : a = b) : a + 0 = b + 0 := by conv_rhs => rw [← h]
example (a : ℕ) : a + 2 > a := by simp_arith
