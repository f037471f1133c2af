import Library

example (x y : ℝ) (h : x + y = 3) (k : x - y = 1) : x = 2 := by linear_combination h / 2 + 1 / 2 * k
example (x y : ℤ) (h : x = y) : x ^ 2 = y ^ 2 := by linear_combination (x + y) * h
example (f : ℝ → ℝ) (h : ∀ x, f x + f (-x) = x) : f 1 + f (-1) = 1 := by linear_combination h 1
example (a b : ℕ) (h : a + 2 = b) : 2 * b = 2 * a + 4 := by linear_combination -2 * h
example (a b : ℝ) : (a + b) * 2 = 2 * a + 2 * b := by linear_combination
example (a b c : ℝ) (h : a ≤ b) : a * c ^ 2 ≤ b * c ^ 2 := by linear_combination c ^ 2 * h
example (x y : ℝ) (h : x = y) : y = x := by linear_combination (norm := ring_nf) -h
