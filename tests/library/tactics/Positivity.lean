import Library

example (a ε : ℝ) (h : 0 < ε) : 0 < min 1 (ε / (|a| + 1)) := by positivity
example (x y : ℝ) (h : 2 < x) : x ^ 3 + y ^ 4 + √y > 0 := by positivity
example (n : ℕ) : (n.factorial : ℝ) * (n + 1 : ℝ)⁻¹ ≠ 0 := by positivity
example (x : ℝ) (h : x ≠ 0) : 0 < x ^ 2 / 3 := by positivity
example (f : ℕ → ℝ) (n : ℕ) : 0 ≤ ∑ i ∈ Finset.range n, f i ^ 2 * i := by positivity
example (a b : ℕ) (h : 0 < a ∧ 1 ≤ b) : 0 < a * 2 ^ b + (a - b) := by positivity
example (a b : ℝ) (h : a + 1 < b) : 0 < (b - a) * max a 1 := by positivity
example (x : ℝ) : True := by fail_if_success have : 0 < x ^ 2 := by positivity
                             trivial
example (f : ℝ → ℝ) (h : ∀ x, 0 < f x) : 0 < f 1 * f 2 := by positivity [h 1, h 2]
