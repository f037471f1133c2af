import Library

example (a b : ℤ) (h : a + b ≤ 3) : b + a ≤ 3 := by
  convert h using 1; guard_target =ₛ b + a = a + b; ring
example (f : ℕ → ℕ) (a b : ℕ) (h : f a + 1 = 2) (k : a = b) : f b + 1 = 2 := by
  convert h; guard_target =ₛ b = a; exact k.symm
example (F : (ℕ → ℕ) → ℕ) : F (fun n => n + n) = F fun n => 2 * n := by congr! 2 with n; omega
example (a b : ℕ) (h : b + a = 1) : a + b = 1 := by convert_to b + a = 1; omega; exact h
