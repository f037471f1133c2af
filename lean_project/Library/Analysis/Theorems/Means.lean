import Library.Analysis.Theorems.Power

/-! The inequalities of the means, and those of Bernoulli and of Cauchy and Schwarz. -/

open Finset

variable {ι : Type*}

namespace Real

/-- The weighted inequality of the arithmetic and geometric means. -/
theorem geom_mean_le_arith_mean_weighted (s : Finset ι) (w z : ι → ℝ) (hw : ∀ i ∈ s, 0 ≤ w i) (total : ∑ i ∈ s, w i = 1)
    (hz : ∀ i ∈ s, 0 ≤ z i) : ∏ i ∈ s, z i ^ w i ≤ ∑ i ∈ s, w i * z i := by
  -- Each factor is below the tangent `z ≤ A * exp (z / A - 1)`, for any `A` above the mean.
  refine le_of_forall_pos_le_add fun ε pos => ?_
  generalize hA : ∑ i ∈ s, w i * z i + ε = A
  have large : 0 < A := hA ▸ add_pos_of_nonneg_of_pos (sum_nonneg fun i m => mul_nonneg (hw i m) (hz i m)) pos
  have tangent (i) (m : i ∈ s) : z i ^ w i ≤ exp ((log A - 1) * w i + w i * z i / A) := by
    rw [show (log A - 1) * w i + w i * z i / A = (log A + (z i / A - 1)) * w i by ring, exp_mul, exp_add, exp_log large]
    exact rpow_le_rpow (hz i m) ((div_le_iff₀' large).mp (by linarith [add_one_le_exp (z i / A - 1)])) (hw i m)
  refine (prod_le_prod (fun i m => rpow_nonneg (hz i m) _) tangent).trans ?_
  rw [← exp_sum, ← le_log_iff_exp_le large, sum_add_distrib, ← mul_sum, total, ← sum_div]
  linarith [(div_le_one large).mpr (show ∑ i ∈ s, w i * z i ≤ A by linarith)]

theorem geom_mean_le_arith_mean (s : Finset ι) (w z : ι → ℝ) (hw : ∀ i ∈ s, 0 ≤ w i) (total : 0 < ∑ i ∈ s, w i)
    (hz : ∀ i ∈ s, 0 ≤ z i) : (∏ i ∈ s, z i ^ w i) ^ (∑ i ∈ s, w i)⁻¹ ≤ (∑ i ∈ s, w i * z i) / ∑ i ∈ s, w i := by
  have := geom_mean_le_arith_mean_weighted s (fun i => w i / ∑ i ∈ s, w i) z (fun i m => div_nonneg (hw i m) total.le)
    (by rw [← sum_div, div_self total.ne']) hz
  simp only [div_mul_eq_mul_div, ← sum_div] at this
  rw [← finset_prod_rpow _ _ fun i m => rpow_nonneg (hz i m) _]
  exact (prod_congr rfl fun i m => (rpow_mul (hz i m) _ _).symm).trans_le this

/-- The inequality of the arithmetic and geometric means, with no root in it. -/
theorem prod_le_arith_mean_pow (s : Finset ι) (z : ι → ℝ) (hz : ∀ i ∈ s, 0 ≤ z i) :
    ∏ i ∈ s, z i ≤ ((∑ i ∈ s, z i) / s.card) ^ s.card := by
  obtain rfl | some := s.eq_empty_or_nonempty
  · simp
  have := geom_mean_le_arith_mean s (fun _ => 1) z (by simp) (by simpa) hz
  simp only [rpow_one, one_mul, sum_const, nsmul_eq_mul, mul_one] at this
  rw [← rpow_inv_natCast_pow (prod_nonneg hz) some.card_pos.ne']
  exact pow_le_pow_left₀ (rpow_nonneg (prod_nonneg hz) _) this _

theorem harm_mean_le_geom_mean_weighted (s : Finset ι) (w z : ι → ℝ) (_ : s.Nonempty) (hw : ∀ i ∈ s, 0 < w i)
    (total : ∑ i ∈ s, w i = 1) (hz : ∀ i ∈ s, 0 < z i) : (∑ i ∈ s, w i / z i)⁻¹ ≤ ∏ i ∈ s, z i ^ w i := by
  have := geom_mean_le_arith_mean_weighted s w (fun i => (z i)⁻¹) (fun i m => (hw i m).le) total
    fun i m => (inv_pos.mpr (hz i m)).le
  rw [prod_congr rfl fun i m => inv_rpow (hz i m).le _, prod_inv_distrib] at this
  simpa only [inv_inv, div_eq_mul_inv] using inv_anti₀ (inv_pos.mpr (prod_pos fun i m => rpow_pos_of_pos (hz i m) _)) this

variable {w₁ w₂ w₃ w₄ p₁ p₂ p₃ p₄ : ℝ}

theorem geom_mean_le_arith_mean4_weighted (a : 0 ≤ w₁) (b : 0 ≤ w₂) (c : 0 ≤ w₃) (d : 0 ≤ w₄) (p : 0 ≤ p₁) (q : 0 ≤ p₂)
    (r : 0 ≤ p₃) (s : 0 ≤ p₄) (total : w₁ + w₂ + w₃ + w₄ = 1) :
    p₁ ^ w₁ * p₂ ^ w₂ * p₃ ^ w₃ * p₄ ^ w₄ ≤ w₁ * p₁ + w₂ * p₂ + w₃ * p₃ + w₄ * p₄ := by
  have := geom_mean_le_arith_mean_weighted (range 4) ([w₁, w₂, w₃, w₄].getD · 0) ([p₁, p₂, p₃, p₄].getD · 0)
  simpa [sum_range_succ, prod_range_succ, Nat.forall_lt_succ_right, a, b, c, d, p, q, r, s, total] using this
theorem geom_mean_le_arith_mean3_weighted (a : 0 ≤ w₁) (b : 0 ≤ w₂) (c : 0 ≤ w₃) (p : 0 ≤ p₁) (q : 0 ≤ p₂) (r : 0 ≤ p₃)
    (total : w₁ + w₂ + w₃ = 1) : p₁ ^ w₁ * p₂ ^ w₂ * p₃ ^ w₃ ≤ w₁ * p₁ + w₂ * p₂ + w₃ * p₃ := by
  simpa using geom_mean_le_arith_mean4_weighted a b c le_rfl p q r le_rfl (by simpa)
theorem geom_mean_le_arith_mean2_weighted (a : 0 ≤ w₁) (b : 0 ≤ w₂) (p : 0 ≤ p₁) (q : 0 ≤ p₂) (total : w₁ + w₂ = 1) :
    p₁ ^ w₁ * p₂ ^ w₂ ≤ w₁ * p₁ + w₂ * p₂ := by
  simpa using geom_mean_le_arith_mean3_weighted a b le_rfl p q le_rfl (by simpa)

end Real

open Real

/-- Bernoulli's inequality, for an exponent up to 1. -/
theorem rpow_one_add_le_one_add_mul_self {s : ℝ} (hs : -1 ≤ s) {p : ℝ} (low : 0 ≤ p) (high : p ≤ 1) :
    (1 + s) ^ p ≤ 1 + p * s := by
  have := geom_mean_le_arith_mean2_weighted low (sub_nonneg.mpr high) (p₁ := 1 + s) (by linarith) zero_le_one (by ring)
  rw [one_rpow] at this; linarith

/-- Bernoulli's inequality, for an exponent from 1 on. -/
theorem one_add_mul_self_le_rpow_one_add {s : ℝ} (hs : -1 ≤ s) {p : ℝ} (hp : 1 ≤ p) : 1 + p * s ≤ (1 + s) ^ p := by
  have pos := one_pos.trans_le hp
  have base : 0 ≤ 1 + s := by linarith
  have := rpow_one_add_le_one_add_mul_self (s := (1 + s) ^ p - 1) (by linarith [rpow_nonneg base p])
    (inv_pos.mpr pos).le (inv_le_one_of_one_le₀ hp)
  rw [add_sub_cancel, rpow_rpow_inv base pos.ne', add_le_add_iff_left, le_inv_mul_iff₀ pos] at this
  linarith

namespace Real

/-- The inequality of the power means. -/
theorem rpow_arith_mean_le_arith_mean_rpow (s : Finset ι) (w z : ι → ℝ) (hw : ∀ i ∈ s, 0 ≤ w i) (total : ∑ i ∈ s, w i = 1)
    (hz : ∀ i ∈ s, 0 ≤ z i) {p : ℝ} (hp : 1 ≤ p) : (∑ i ∈ s, w i * z i) ^ p ≤ ∑ i ∈ s, w i * z i ^ p := by
  obtain zero | pos := (sum_nonneg fun i m => mul_nonneg (hw i m) (hz i m)).eq_or_lt
  · rw [← zero, zero_rpow (by linarith)]
    exact sum_nonneg fun i m => mul_nonneg (hw i m) (rpow_nonneg (hz i m) p)
  generalize hA : ∑ i ∈ s, w i * z i = A at pos
  have tangent (i) (m : i ∈ s) : (1 - p) * w i + p / A * (w i * z i) ≤ w i * z i ^ p / A ^ p := by
    have := one_add_mul_self_le_rpow_one_add (s := z i / A - 1) (by linarith [div_nonneg (hz i m) pos.le]) hp
    rw [add_sub_cancel, div_rpow (hz i m) pos.le] at this
    linarith [mul_le_mul_of_nonneg_left this (hw i m)]
  have := sum_le_sum tangent
  rwa [sum_add_distrib, ← mul_sum, ← mul_sum, ← sum_div, total, hA, div_mul_cancel₀ _ pos.ne', mul_one, sub_add_cancel,
    one_le_div (rpow_pos_of_pos pos p)] at this

theorem pow_arith_mean_le_arith_mean_pow (s : Finset ι) (w z : ι → ℝ) (hw : ∀ i ∈ s, 0 ≤ w i) (total : ∑ i ∈ s, w i = 1)
    (hz : ∀ i ∈ s, 0 ≤ z i) (n : ℕ) : (∑ i ∈ s, w i * z i) ^ n ≤ ∑ i ∈ s, w i * z i ^ n := by
  obtain rfl | pos := n.eq_zero_or_pos
  · simp [total]
  · simpa only [rpow_natCast] using rpow_arith_mean_le_arith_mean_rpow s w z hw total hz (p := n) (Nat.one_le_cast.mpr pos)

/-- The inequality of Cauchy and Schwarz, with square roots. -/
theorem sum_mul_le_sqrt_mul_sqrt (s : Finset ι) (f g : ι → ℝ) :
    ∑ i ∈ s, f i * g i ≤ √(∑ i ∈ s, f i ^ 2) * √(∑ i ∈ s, g i ^ 2) :=
  (le_sqrt_of_sq_le (sum_mul_sq_le_sq_mul_sq s f g)).trans_eq (sqrt_mul (by positivity) _)

theorem sum_sqrt_mul_sqrt_le (s : Finset ι) {f g : ι → ℝ} (hf : ∀ i, 0 ≤ f i) (hg : ∀ i, 0 ≤ g i) :
    ∑ i ∈ s, √(f i) * √(g i) ≤ √(∑ i ∈ s, f i) * √(∑ i ∈ s, g i) := by
  simpa only [sq_sqrt (hf _), sq_sqrt (hg _)] using sum_mul_le_sqrt_mul_sqrt s (fun i => √(f i)) fun i => √(g i)

end Real

/-- The inequality of Cauchy and Schwarz in Engel's form, which is also Sedrakyan's and Titu's. -/
theorem Finset.sq_sum_div_le_sum_sq_div (s : Finset ι) (f : ι → ℝ) {g : ι → ℝ} (pos : ∀ i ∈ s, 0 < g i) :
    (∑ i ∈ s, f i) ^ 2 / ∑ i ∈ s, g i ≤ ∑ i ∈ s, f i ^ 2 / g i := by
  refine div_le_of_le_mul₀ (sum_nonneg fun i m => (pos i m).le) (sum_nonneg fun i m => div_nonneg (sq_nonneg _) (pos i m).le) ?_
  have := sum_mul_sq_le_sq_mul_sq s (fun i => f i / √(g i)) fun i => √(g i)
  simp only [div_pow] at this
  rwa [sum_congr rfl fun i m => div_mul_cancel₀ (f i) (sqrt_pos.mpr (pos i m)).ne',
    sum_congr rfl fun i m => sq_sqrt (pos i m).le,
    sum_congr rfl fun i m => congrArg (f i ^ 2 / ·) (sq_sqrt (pos i m).le)] at this
