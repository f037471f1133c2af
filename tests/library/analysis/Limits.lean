import Library.Analysis
open Filter Topology

example (u : ℕ → ℝ) (a : ℝ) : Tendsto u atTop (𝓝 a) ↔ ∀ ε > 0, ∃ N, ∀ n ≥ N, |u n - a| < ε := Metric.tendsto_atTop
example (f : ℝ → ℝ) : Continuous f ↔ ∀ x, ∀ ε > 0, ∃ δ > 0, ∀ y, |y - x| < δ → |f y - f x| < ε := Metric.continuous_iff
example : ¬ Tendsto (fun n : ℕ => (n : ℝ)) atTop (𝓝 0) := not_tendsto_nhds_of_tendsto_atTop tendsto_natCast_atTop_atTop 0
example : Tendsto (fun n : ℕ => 2 + 3 / (n : ℝ)) atTop (𝓝 2) := by
  simpa using (tendsto_const_div_atTop_nhds_zero_nat 3).const_add 2
example : Tendsto (fun x : ℝ => x ^ 2 / x) (𝓝[≠] 0) (𝓝 0) := by
  refine (tendsto_id.mono_left nhdsWithin_le_nhds).congr' ?_
  filter_upwards [self_mem_nhdsWithin] with x (h : x ≠ 0)
  simp [sq, h]
example : ∀ᶠ (n : ℕ) in atTop, ∃ᶠ m : ℕ in atTop, n < m := .of_forall fun n => (eventually_gt_atTop n).frequently

example : ∃ x ∈ Set.Icc (0 : ℝ) 1, x ^ 5 + x = 1 :=
  intermediate_value_Icc (f := fun x => x ^ 5 + x) zero_le_one (by fun_prop) (by norm_num)
example (f : ℝ → ℝ) (h : Continuous f) : Continuous fun x => |f (2 * x)| - Real.cos (f x) := by continuity
example : ContinuousOn (fun x : ℝ => Real.log x / x) (Set.Ioi 0) := by fun_prop
example : Continuous Real.sin := by fun_prop
example : True := by
  fail_if_success have : Continuous fun x : ℝ => 1 / x := by fun_prop
  trivial

example : ∑' n : ℕ, (1 / 3 : ℝ) ^ n = 3 / 2 := by rw [tsum_geometric_of_lt_one] <;> norm_num
example : ∑' n : ℕ, n * (1 / 2 : ℝ) ^ n = 2 := by rw [tsum_coe_mul_geometric_of_norm_lt_one] <;> norm_num
example : ∑' (m : ℕ) (n : ℕ), (1 / 2 : ℝ) ^ m * (1 / 2) ^ n = 4 := by
  simp only [tsum_mul_left, tsum_mul_right, tsum_geometric_two]; norm_num
example : Summable fun n : ℕ => 1 / (n : ℝ) ^ 2 := Real.summable_one_div_nat_pow.mpr one_lt_two

example : Tendsto (fun x => 2 * (Real.sin x / x)) (𝓝[≠] 0) (𝓝 2) := by simpa using Real.tendsto_sin_div_self.const_mul 2
example : Tendsto (fun x => (Real.exp (3 * x) - 1) / x) (𝓝[≠] 0) (𝓝 3) := by
  simpa using ((tendsto_slope_id 0).slope_const_mul 3).slope_exp
