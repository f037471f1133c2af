import Library.Analysis
open Real ComplexConjugate

example (x : ℝ) : 0 < exp x * π + (2 : ℝ) ^ x + log 3 := by positivity
example (x y : ℝ) (h : 0 < x) (k : x ≤ y) : log x + exp x + x ^ π ≤ log y + exp y + y ^ π := by gcongr
example : (8 : ℝ) ^ (2 / 3 : ℝ) + (4 / 9 : ℝ) ^ (-1 / 2 : ℝ) + 2 ^ (3 : ℝ) = 27 / 2 := by norm_num
example : logb 2 8 = 3 := by rw [logb_eq_iff_rpow_eq] <;> norm_num
example (x : ℝ) (h : logb 3 x = 2) (pos : 0 < x) : x = 9 := by
  rw [logb_eq_iff_rpow_eq (by norm_num) (by norm_num) pos] at h; norm_num at h; exact h.symm
example : 9 < π ^ 2 ∧ π < 22 / 7 := by constructor <;> nlinarith [pi_gt_d6, pi_lt_d6]
example : sin (π / 6) + cos (π / 3) + tan (π / 4) = 2 := by norm_num
example (x : ℝ) : (sin x + cos x) ^ 2 = 1 + sin (2 * x) := by rw [sin_two_mul]; linarith [sin_sq_add_cos_sq x]
example : arctan (1 / 2) + arctan (1 / 3) = π / 4 := by rw [arctan_add] <;> norm_num
example : arccos (1 / 2) = π / 3 := arccos_eq_of_eq_cos (by positivity) (by linarith [pi_pos]) (by simp)

example : ‖(3 + 4 * Complex.I : ℂ)‖ = 5 := by norm_num [Complex.norm_def, Complex.normSq_apply]
example : Complex.abs ⟨5, 12⟩ = 13 := by norm_num [Complex.abs_apply]
example (z w : ℂ) : conj (z * w + 2) = conj z * conj w + 2 := by simp
example : Complex.exp (π * Complex.I) + 1 = 0 := by simp

example (a b : ℝ) (ha : 0 ≤ a) (hb : 0 ≤ b) : a ^ (1 / 3 : ℝ) * b ^ (2 / 3 : ℝ) ≤ 1 / 3 * a + 2 / 3 * b :=
  geom_mean_le_arith_mean2_weighted (by norm_num) (by norm_num) ha hb (by norm_num)
example (f : Fin 9 → ℝ) (σ : Equiv.Perm (Fin 9)) : ∑ i, f i * f (σ i) ≤ ∑ i, f i * f i :=
  (monovary_self f).sum_mul_comp_perm_le_sum_mul
