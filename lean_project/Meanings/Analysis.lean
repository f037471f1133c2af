import Mathlib

/-! What the words of analysis mean, where a reader could be misled. Each line should hold in Mathlib too. -/

open Filter Topology

-- Logarithms, real powers and the trigonometric functions have junk values.
example (x : ℝ) : Real.log 0 = 0 ∧ Real.log (-x) = Real.log x := ⟨Real.log_zero, Real.log_neg_eq_log x⟩
example (b x : ℝ) : Real.logb b x = Real.log x / Real.log b := rfl
example : (0 : ℝ) ^ (0 : ℝ) = 1 := Real.rpow_zero 0
example (y : ℝ) (h : y ≠ 0) : (0 : ℝ) ^ y = 0 := Real.zero_rpow h
example (x y : ℝ) (h : x < 0) : x ^ y = Real.exp (Real.log x * y) * Real.cos (y * Real.pi) := Real.rpow_def_of_neg h y
example : Real.tan (Real.pi / 2) = 0 := Real.tan_pi_div_two
example (x : ℝ) (h : 1 ≤ x) : Real.arcsin x = Real.pi / 2 := Real.arcsin_of_one_le h
example (x : ℝ) (h : x ≤ -1) : Real.arccos x = Real.pi := Real.arccos_of_le_neg_one h
example : Complex.arg 0 = 0 ∧ Complex.arg (-1) = Real.pi := ⟨Complex.arg_zero, Complex.arg_neg_one⟩

-- A series with no sum has the sum zero, and pairs are not measured as Euclid would.
example : ∑' n : ℕ, 1 / (n : ℝ) = 0 := tsum_eq_zero_of_not_summable Real.not_summable_one_div_natCast
example (p q : ℝ × ℝ) : dist p q = max (dist p.1 q.1) (dist p.2 q.2) := Prod.dist_eq

-- Limits and continuity are the usual ones.
example (u : ℕ → ℝ) (a : ℝ) : Tendsto u atTop (𝓝 a) ↔ ∀ ε > 0, ∃ N, ∀ n ≥ N, |u n - a| < ε := Metric.tendsto_atTop
example (f : ℝ → ℝ) : Continuous f ↔ ∀ x, ∀ ε > 0, ∃ δ > 0, ∀ y, |y - x| < δ → |f y - f x| < ε := Metric.continuous_iff
