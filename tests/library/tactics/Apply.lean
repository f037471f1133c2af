import Library

example (p q r : Prop) (f : p → q → r) (hp : p) (h : q) : r := by apply f at h; exact h; exact hp
example (a b : ℤ) (h : a = b) : a ^ 2 = b ^ 2 := by apply_fun fun x => x ^ 2 at h; exact h
example (f : ℕ → ℕ) (m : Monotone f) (a b : ℕ) (h : a ≤ b) : f a ≤ f b := by apply_fun f at h using m; exact h
example (f : ℕ → ℕ) (a b : ℕ) (h : f a ≠ f b) : a ≠ b := by apply_fun f; exact h
example (f : ℕ → ℕ) (i : f.Injective) (a b : ℕ) (h : f a = f b) : a = b := by apply_fun f using i; exact h
