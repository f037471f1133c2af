import Library.Analysis
open Real Filter Topology

example : log 0 = 0 ∧ log (-1) = 0 ∧ log (-2) = log 2 := by simp
example (x : ℝ) : logb 1 x = 0 ∧ logb 0 x = 0 ∧ logb 2 0 = 0 ∧ logb 2 (-x) = logb 2 x := by simp
example : (0 : ℝ) ^ (0 : ℝ) = 1 ∧ (0 : ℝ) ^ (-1 : ℝ) = 0 := by simp
example : (-4 : ℝ) ^ (1 / 2 : ℝ) = 0 := by rw [← sqrt_eq_rpow, sqrt_eq_zero']; norm_num
example : (-8 : ℝ) ^ (1 / 3 : ℝ) = 1 := by
  rw [rpow_def_of_neg (by norm_num), log_neg_eq_log, ← rpow_def_of_pos (by norm_num), one_div_mul_eq_div]
  norm_num
example (x : ℝ) : x ^ (1 / 3) = 1 := by norm_num
example : tan (π / 2) = 0 ∧ cot 0 = 0 := by simp [cot]
example : arcsin 2 = π / 2 ∧ arcsin (-2) = -(π / 2) ∧ arccos 2 = 0 ∧ arccos (-2) = π := by norm_num
example : Complex.arg 0 = 0 ∧ Complex.log 0 = 0 ∧ Complex.arg (-1) = π := by simp
example : ∑' n : ℕ, 1 / (n : ℝ) = 0 := tsum_eq_zero_of_not_summable not_summable_one_div_natCast
example : ∑' _ : ℕ, (1 : ℝ) = 0 := tsum_eq_zero_of_not_summable fun h =>
  one_ne_zero (tendsto_nhds_unique tendsto_const_nhds h.tendsto_atTop_zero)
example : dist ((0, 0) : ℝ × ℝ) (3, 4) = 4 := by norm_num [Prod.dist_eq, Real.dist_eq]
example (f : ℕ → ℝ) : Continuous f := Metric.continuous_iff.mpr fun n ε pos => ⟨1, one_pos, fun m (near : |(m : ℝ) - n| < 1) => by
  have : |(m : ℤ) - n| < 1 := by rify; exact near
  rw [show m = n by rw [Int.abs_lt_one_iff] at this; omega]; simpa⟩
