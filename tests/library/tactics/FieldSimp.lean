import Library

example (x : ℝ) (h : x ≠ 0) : x * 2 / x = 2 := by field_simp
example (x y : ℝ) (hx : 0 < x) (hy : y ≠ 0) (h : 1 / x + 1 / y = 4) : y + x = 4 * (x * y) := by
  field_simp at h; exact h
example (x : ℝ) (h : 1 < x) : (x ^ 2 - 1) / (x - 1) = x + 1 := by
  field_simp [(sub_pos.mpr h).ne']; guard_target = x ^ 2 - 1 = (x + 1) * (x - 1); ring
example (z : ℂ) (h : z + 1 ≠ 0) : z / (z + 1) + (z + 1)⁻¹ = 1 := by field_simp
example (x y : ℝ) (h : x / y = 1) : True := by field_simp at h; guard_hyp h :ₛ x / y = 1; trivial
example (x y : ℝ) (hx : 0 < x) (hy : 0 < y) : 2 ≤ x / y + y / x := by nlinarith [sq_nonneg (x - y)]
example (n : ℕ) : 1 / (((n : ℝ) + 1) * (n + 2)) = 1 / (n + 1) - 1 / (n + 1 + 1) := by field
