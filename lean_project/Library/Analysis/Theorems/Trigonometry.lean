import Library.Analysis.Theorems.Exp

/-! Sine, cosine and tangent: Euler's formula, the identities that need no `π`, bounds near zero, and slopes. -/

open Finset

namespace Complex
open ComplexConjugate
variable (z w : ℂ) (x : ℝ)

theorem exp_mul_I : exp (z * I) = cos z + sin z * I := by
  rw [cos, sin]; linear_combination (exp (z * I) - exp (-z * I)) / 2 * I_sq
theorem cos_add_sin_I : cos z + sin z * I = exp (z * I) := (exp_mul_I z).symm
theorem two_cos : 2 * cos z = exp (z * I) + exp (-z * I) := mul_div_cancel₀ _ two_ne_zero
theorem two_sin : 2 * sin z = (exp (-z * I) - exp (z * I)) * I := mul_div_cancel₀ _ two_ne_zero
theorem tan_eq_sin_div_cos : tan z = sin z / cos z := rfl
@[simp] theorem sin_zero : sin 0 = 0 := by simp [sin]
@[simp] theorem cos_zero : cos 0 = 1 := by simp [cos]
@[simp] theorem sin_neg : sin (-z) = -sin z := by rw [sin, sin, neg_neg]; ring
@[simp] theorem cos_neg : cos (-z) = cos z := by rw [cos, cos, neg_neg, add_comm]

theorem sin_add : sin (z + w) = sin z * cos w + cos z * sin w := by simp only [sin, cos, neg_add, add_mul, exp_add]; ring
theorem cos_add : cos (z + w) = cos z * cos w - sin z * sin w := by
  simp only [sin, cos, neg_add, add_mul, exp_add]
  linear_combination (exp (-z * I) - exp (z * I)) * (exp (-w * I) - exp (w * I)) / 4 * I_sq
@[simp] theorem cos_sq_add_sin_sq : cos z ^ 2 + sin z ^ 2 = 1 := by simpa [sq] using (cos_add z (-z)).symm
@[simp] theorem sin_sq_add_cos_sq : sin z ^ 2 + cos z ^ 2 = 1 := by rw [add_comm, cos_sq_add_sin_sq]

/-- De Moivre's formula. -/
theorem cos_add_sin_mul_I_pow (n : ℕ) (z : ℂ) : (cos z + sin z * I) ^ n = cos (n * z) + sin (n * z) * I := by
  rw [← exp_mul_I, ← exp_mul_I, mul_assoc, exp_nat_mul]

private theorem exp_neg_ofReal_mul_I : exp (-x * I) = conj (exp (x * I)) := by simp [← exp_conj]

@[simp] theorem cos_ofReal_im : (cos x).im = 0 := by rw [cos, exp_neg_ofReal_mul_I]; simp
@[simp] theorem sin_ofReal_im : (sin x).im = 0 := by rw [sin, exp_neg_ofReal_mul_I]; simp
theorem cos_ofReal_re : (cos x).re = Real.cos x := by rw [Real.cos]
theorem sin_ofReal_re : (sin x).re = Real.sin x := by rw [Real.sin]
@[simp, norm_cast] theorem ofReal_cos : (Real.cos x : ℂ) = cos x := Complex.ext (cos_ofReal_re x).symm (cos_ofReal_im x).symm
@[simp, norm_cast] theorem ofReal_sin : (Real.sin x : ℂ) = sin x := Complex.ext (sin_ofReal_re x).symm (sin_ofReal_im x).symm
@[simp, norm_cast] theorem ofReal_tan : (Real.tan x : ℂ) = tan x := by simp [Real.tan, tan]
@[simp] theorem exp_ofReal_mul_I_re : (exp (x * I)).re = Real.cos x := by simp [exp_mul_I, cos_ofReal_re]
@[simp] theorem exp_ofReal_mul_I_im : (exp (x * I)).im = Real.sin x := by simp [exp_mul_I, sin_ofReal_re]
theorem exp_re : (exp z).re = Real.exp z.re * Real.cos z.im := by
  conv_lhs => rw [← re_add_im z]
  simp [-re_add_im, exp_add, exp_ofReal_re]
theorem exp_im : (exp z).im = Real.exp z.re * Real.sin z.im := by
  conv_lhs => rw [← re_add_im z]
  simp [-re_add_im, exp_add, exp_ofReal_re]
theorem exp_add_mul_I : exp (z + w * I) = exp z * (cos w + sin w * I) := by rw [exp_add, exp_mul_I]

theorem norm_exp : ‖exp z‖ = Real.exp z.re := by
  refine (sq_eq_sq₀ (norm_nonneg _) (Real.exp_nonneg _)).mp (ofReal_injective ?_)
  rw [ofReal_pow, ← mul_conj', ← exp_conj, ← exp_add, add_conj]
  simp [two_mul, exp_add, sq]
@[simp] theorem norm_exp_ofReal_mul_I : ‖exp (x * I)‖ = 1 := by simp [norm_exp]
theorem abs_exp : (exp z).abs = Real.exp z.re := norm_exp z
@[simp] theorem abs_exp_ofReal_mul_I : (exp (x * I)).abs = 1 := norm_exp_ofReal_mul_I x

end Complex

namespace Real
variable (x y : ℝ)

@[simp] theorem sin_zero : sin 0 = 0 := Complex.ofReal_injective (by simp)
@[simp] theorem cos_zero : cos 0 = 1 := Complex.ofReal_injective (by simp)
@[simp] theorem sin_neg : sin (-x) = -sin x := Complex.ofReal_injective (by simp)
@[simp] theorem cos_neg : cos (-x) = cos x := Complex.ofReal_injective (by simp)
theorem sin_add : sin (x + y) = sin x * cos y + cos x * sin y := Complex.ofReal_injective (by simp [Complex.sin_add])
theorem cos_add : cos (x + y) = cos x * cos y - sin x * sin y := Complex.ofReal_injective (by simp [Complex.cos_add])
@[simp] theorem sin_sq_add_cos_sq : sin x ^ 2 + cos x ^ 2 = 1 := Complex.ofReal_injective (by simp)
@[simp] theorem cos_sq_add_sin_sq : cos x ^ 2 + sin x ^ 2 = 1 := by rw [add_comm, sin_sq_add_cos_sq]
@[simp] theorem cos_abs : cos |x| = cos x := by obtain h | h := abs_choice x <;> simp only [h, cos_neg]
theorem sin_sub : sin (x - y) = sin x * cos y - cos x * sin y := by simp [sub_eq_add_neg, sin_add]
theorem cos_sub : cos (x - y) = cos x * cos y + sin x * sin y := by simp [sub_eq_add_neg, cos_add]
theorem sin_sq : sin x ^ 2 = 1 - cos x ^ 2 := eq_sub_of_add_eq (sin_sq_add_cos_sq x)
theorem cos_sq' : cos x ^ 2 = 1 - sin x ^ 2 := eq_sub_of_add_eq (cos_sq_add_sin_sq x)

theorem sin_two_mul : sin (2 * x) = 2 * sin x * cos x := by rw [two_mul, sin_add]; ring
theorem cos_two_mul' : cos (2 * x) = cos x ^ 2 - sin x ^ 2 := by rw [two_mul, cos_add, sq, sq]
theorem cos_two_mul : cos (2 * x) = 2 * cos x ^ 2 - 1 := by rw [cos_two_mul', sin_sq]; ring
theorem cos_sq : cos x ^ 2 = 1 / 2 + cos (2 * x) / 2 := by rw [cos_two_mul]; ring
theorem sin_sq_eq_half_sub : sin x ^ 2 = 1 / 2 - cos (2 * x) / 2 := by rw [sin_sq, cos_sq]; ring
theorem sin_three_mul : sin (3 * x) = 3 * sin x - 4 * sin x ^ 3 := by
  rw [show 3 * x = 2 * x + x by ring, sin_add, sin_two_mul, cos_two_mul']
  linear_combination 3 * sin x * sin_sq_add_cos_sq x
theorem cos_three_mul : cos (3 * x) = 4 * cos x ^ 3 - 3 * cos x := by
  rw [show 3 * x = 2 * x + x by ring, cos_add, sin_two_mul, cos_two_mul']
  linear_combination -3 * cos x * sin_sq_add_cos_sq x

theorem two_mul_sin_mul_sin : 2 * sin x * sin y = cos (x - y) - cos (x + y) := by rw [cos_sub, cos_add]; ring
theorem two_mul_cos_mul_cos : 2 * cos x * cos y = cos (x - y) + cos (x + y) := by rw [cos_sub, cos_add]; ring
theorem two_mul_sin_mul_cos : 2 * sin x * cos y = sin (x - y) + sin (x + y) := by rw [sin_sub, sin_add]; ring

private theorem halves : (x + y) / 2 + (x - y) / 2 = x ∧ (x + y) / 2 - (x - y) / 2 = y := by constructor <;> ring

theorem sin_add_sin : sin x + sin y = 2 * sin ((x + y) / 2) * cos ((x - y) / 2) := by
  rw [two_mul_sin_mul_cos, (halves x y).1, (halves x y).2, add_comm]
theorem sin_sub_sin : sin x - sin y = 2 * sin ((x - y) / 2) * cos ((x + y) / 2) := by
  simpa [sub_eq_add_neg] using sin_add_sin x (-y)
theorem cos_add_cos : cos x + cos y = 2 * cos ((x + y) / 2) * cos ((x - y) / 2) := by
  rw [two_mul_cos_mul_cos, (halves x y).1, (halves x y).2, add_comm]
theorem cos_sub_cos : cos x - cos y = -2 * sin ((x + y) / 2) * sin ((x - y) / 2) := by
  rw [neg_mul, neg_mul, two_mul_sin_mul_sin, (halves x y).1, (halves x y).2, neg_sub]

theorem sin_sq_le_one : sin x ^ 2 ≤ 1 := sin_sq x ▸ sub_le_self _ (sq_nonneg _)
theorem cos_sq_le_one : cos x ^ 2 ≤ 1 := cos_sq' x ▸ sub_le_self _ (sq_nonneg _)
@[bound] theorem abs_sin_le_one : |sin x| ≤ 1 := (sq_le_one_iff_abs_le_one _).mp (sin_sq_le_one x)
@[bound] theorem abs_cos_le_one : |cos x| ≤ 1 := (sq_le_one_iff_abs_le_one _).mp (cos_sq_le_one x)
@[bound] theorem sin_le_one : sin x ≤ 1 := le_of_abs_le (abs_sin_le_one x)
@[bound] theorem cos_le_one : cos x ≤ 1 := le_of_abs_le (abs_cos_le_one x)
@[bound] theorem neg_one_le_sin : -1 ≤ sin x := neg_le_of_abs_le (abs_sin_le_one x)
@[bound] theorem neg_one_le_cos : -1 ≤ cos x := neg_le_of_abs_le (abs_cos_le_one x)
theorem sin_mem_Icc : sin x ∈ Set.Icc (-1 : ℝ) 1 := ⟨neg_one_le_sin x, sin_le_one x⟩
theorem cos_mem_Icc : cos x ∈ Set.Icc (-1 : ℝ) 1 := ⟨neg_one_le_cos x, cos_le_one x⟩
theorem abs_sin_eq_sqrt_one_sub_cos_sq : |sin x| = √(1 - cos x ^ 2) := by rw [← sin_sq, sqrt_sq_eq_abs]
theorem abs_cos_eq_sqrt_one_sub_sin_sq : |cos x| = √(1 - sin x ^ 2) := by rw [← cos_sq', sqrt_sq_eq_abs]
theorem sin_eq_zero_iff_cos_eq {x : ℝ} : sin x = 0 ↔ cos x = 1 ∨ cos x = -1 := by
  rw [← sq_eq_one_iff, cos_sq', sub_eq_self, sq_eq_zero_iff]
theorem cos_eq_zero_iff_sin_eq {x : ℝ} : cos x = 0 ↔ sin x = 1 ∨ sin x = -1 := by
  rw [← sq_eq_one_iff, sin_sq, sub_eq_self, sq_eq_zero_iff]

theorem tan_eq_sin_div_cos : tan x = sin x / cos x := rfl
theorem cot_eq_cos_div_sin : cot x = cos x / sin x := rfl
@[simp] theorem tan_zero : tan 0 = 0 := by simp [tan]
@[simp] theorem tan_neg : tan (-x) = -tan x := by simp [tan, neg_div]
@[simp] theorem tan_inv_eq_cot : (tan x)⁻¹ = cot x := inv_div ..
theorem tan_mul_cos {x : ℝ} (h : cos x ≠ 0) : tan x * cos x = sin x := div_mul_cancel₀ _ h
theorem inv_one_add_tan_sq {x : ℝ} (h : cos x ≠ 0) : (1 + tan x ^ 2)⁻¹ = cos x ^ 2 := by
  rw [tan, div_pow, one_add_div (pow_ne_zero 2 h), cos_sq_add_sin_sq, inv_div, div_one]
theorem tan_add_of_cos_ne_zero {x y : ℝ} (hx : cos x ≠ 0) (hy : cos y ≠ 0) :
    tan (x + y) = (tan x + tan y) / (1 - tan x * tan y) := by
  rw [tan, tan, tan, div_add_div _ _ hx hy, div_mul_div_comm, one_sub_div (mul_ne_zero hx hy),
    div_div_div_cancel_right₀ (mul_ne_zero hx hy), sin_add, cos_add]
theorem tan_two_mul {x : ℝ} : tan (2 * x) = 2 * tan x / (1 - tan x ^ 2) := by
  by_cases h : cos x = 0
  · simp [tan, sin_two_mul, h]
  · rw [two_mul, tan_add_of_cos_ne_zero h h, two_mul, sq]

private theorem continuous_circle : Continuous fun x : ℝ => Complex.exp (x * .I) :=
  Complex.continuous_exp.comp (Complex.continuous_ofReal.mul continuous_const)
theorem continuous_cos : Continuous cos := (Complex.continuous_re.comp continuous_circle).congr Complex.exp_ofReal_mul_I_re
theorem continuous_sin : Continuous sin := (Complex.continuous_im.comp continuous_circle).congr Complex.exp_ofReal_mul_I_im
theorem continuousOn_cos {s : Set ℝ} : ContinuousOn cos s := continuous_cos.continuousOn
theorem continuousOn_sin {s : Set ℝ} : ContinuousOn sin s := continuous_sin.continuousOn

private theorem circle_series (n : ℕ) : ∑ m ∈ range (2 * n), (x * Complex.I) ^ m / m.factorial =
    (∑ k ∈ range n, (-1) ^ k * x ^ (2 * k) / (2 * k).factorial : ℝ) +
      (∑ k ∈ range n, (-1) ^ k * x ^ (2 * k + 1) / (2 * k + 1).factorial : ℝ) * Complex.I := by
  induction n with
  | zero => simp
  | succ n ih =>
    rw [Nat.mul_succ, sum_range_succ, sum_range_succ, ih, sum_range_succ, sum_range_succ, mul_pow, mul_pow,
      pow_succ Complex.I, pow_mul Complex.I, Complex.I_sq]
    push_cast; ring

/-- The error of the series of the cosine, and of the sine, after `n` terms. -/
theorem cos_sin_bound {x : ℝ} (small : |x| ≤ 1) {n : ℕ} (pos : 0 < n) :
    let error : ℝ := |x| ^ (2 * n) * ((2 * n).succ * ((2 * n).factorial * (2 * n : ℕ) : ℝ)⁻¹)
    |cos x - ∑ k ∈ range n, (-1) ^ k * x ^ (2 * k) / (2 * k).factorial| ≤ error ∧
      |sin x - ∑ k ∈ range n, (-1) ^ k * x ^ (2 * k + 1) / (2 * k + 1).factorial| ≤ error := by
  have size : ‖x * Complex.I‖ = |x| := by simp
  have bound := Complex.exp_bound (size ▸ small) (n := 2 * n) (by omega)
  rw [circle_series, size] at bound
  exact ⟨le_trans (by simp [-Complex.ofReal_sum]) ((Complex.abs_re_le_norm _).trans bound),
    le_trans (by simp [-Complex.ofReal_sum]) ((Complex.abs_im_le_norm _).trans bound)⟩

variable {x}

theorem cos_bound (small : |x| ≤ 1) : |cos x - (1 - x ^ 2 / 2)| ≤ |x| ^ 4 * (5 / 96) := by
  have := (cos_sin_bound small (n := 2) (by decide)).1
  norm_num [sum_range_succ, neg_div, ← sub_eq_add_neg] at this; exact this
theorem sin_bound (small : |x| ≤ 1) : |sin x - (x - x ^ 3 / 6)| ≤ |x| ^ 4 * (5 / 96) := by
  have := (cos_sin_bound small (n := 2) (by decide)).2
  norm_num [sum_range_succ, neg_div, ← sub_eq_add_neg] at this; exact this

private theorem near_zero (pos : 0 < x) (small : x ≤ 1) :
    x - x ^ 3 / 4 < sin x ∧ sin x < x ∧ 0 < cos x ∧ x * cos x < sin x := by
  have s := abs_le.mp (sin_bound ((abs_of_pos pos).trans_le small))
  have c := abs_le.mp (cos_bound ((abs_of_pos pos).trans_le small))
  rw [abs_of_pos pos] at s c
  have falls {m n : ℕ} (le : m ≤ n) : x ^ n ≤ x ^ m := pow_le_pow_of_le_one pos.le small le
  have := pow_pos pos 3
  have := falls (m := 3) (n := 4) (by decide)
  refine ⟨by linarith, by linarith, by linarith [falls (Nat.zero_le 2), falls (Nat.zero_le 4)], ?_⟩
  linarith [mul_le_mul_of_nonneg_left c.2 pos.le, falls (m := 3) (n := 5) (by decide)]

theorem sin_gt_sub_cube (pos : 0 < x) (small : x ≤ 1) : x - x ^ 3 / 4 < sin x := (near_zero pos small).1
theorem lt_tan_of_le_one (pos : 0 < x) (small : x ≤ 1) : x < tan x :=
  (lt_div_iff₀ (near_zero pos small).2.2.1).mpr (near_zero pos small).2.2.2
theorem sin_lt (pos : 0 < x) : sin x < x := (le_or_gt x 1).elim (near_zero pos · |>.2.1) (sin_le_one x).trans_lt
theorem sin_le (h : 0 ≤ x) : sin x ≤ x := h.eq_or_lt.elim (by simp [← ·]) (sin_lt · |>.le)

theorem sin_pos_of_pos_of_le_two (pos : 0 < x) (small : x ≤ 2) : 0 < sin x := by
  obtain ⟨-, -, c, s⟩ := near_zero (half_pos pos) (by linarith)
  rw [← add_halves x, ← two_mul, sin_two_mul]
  exact mul_pos (mul_pos two_pos ((mul_pos (half_pos pos) c).trans s)) c

theorem abs_sin_le_abs : |sin x| ≤ |x| := by
  wlog pos : 0 < x generalizing x with H
  · obtain rfl | neg := (not_lt.mp pos).eq_or_lt
    · simp
    · simpa using H (neg_pos.mpr neg)
  obtain small | large := le_total x 1
  · exact abs_le_abs (sin_le pos.le) (by linarith [sin_pos_of_pos_of_le_two pos (by linarith)])
  · exact (abs_sin_le_one x).trans (large.trans (le_abs_self x))
theorem sin_sq_le_sq : sin x ^ 2 ≤ x ^ 2 := sq_le_sq.mpr abs_sin_le_abs
theorem one_sub_sq_div_two_le_cos : 1 - x ^ 2 / 2 ≤ cos x := by
  have := sin_sq_eq_half_sub (x / 2)
  rw [two_mul, add_halves] at this; linarith [sin_sq_le_sq (x := x / 2)]

theorem cos_one_pos : 0 < cos 1 := (near_zero one_pos le_rfl).2.2.1
theorem cos_two_neg : cos 2 < 0 := by
  have bound := le_of_abs_le (cos_bound (abs_one (α := ℝ)).le)
  have := pow_le_pow_left₀ cos_one_pos.le (show cos 1 ≤ 2 / 3 by rw [abs_one] at bound; linarith) 2
  rw [← mul_one 2, cos_two_mul]; linarith

end Real

/-! Slopes. The slope of `f` at `x` is the limit of `(f y - f x) / (y - x)` along `𝓝[≠] x`. Build it from the inside out, as in
`((tendsto_slope_id x).slope_pow 2).slope_sin`. -/

section
open Filter Topology
variable {f g : ℝ → ℝ} {x a b : ℝ}

/-- A function within a multiple of `h ^ 2` of a line has the slope (derivative) of that line. -/
theorem tendsto_slope_of_abs_le (C : ℝ) (near : ∀ h, |h| ≤ 1 → |f (x + h) - f x - a * h| ≤ C * h ^ 2) :
    Tendsto (fun y => (f y - f x) / (y - x)) (𝓝[≠] x) (𝓝 a) := by
  have small : Tendsto (fun y => C * |y - x|) (𝓝[≠] x) (𝓝 0) := by
    simpa using (((tendsto_id (l := 𝓝 x)).mono_left (nhdsWithin_le_nhds (s := {x}ᶜ))).sub_const x).abs.const_mul C
  refine tendsto_sub_nhds_zero_iff.mp (squeeze_zero_norm' ?_ small)
  filter_upwards [self_mem_nhdsWithin, nhdsWithin_le_nhds (Metric.ball_mem_nhds x one_pos)] with y (ne : y ≠ x) (close : |y - x| < 1)
  have ne := sub_ne_zero.mpr ne
  rw [Real.norm_eq_abs, show (f y - f x) / (y - x) - a = (f y - f x - a * (y - x)) / (y - x) by field_simp; ring, abs_div,
    div_le_iff₀ (abs_pos.mpr ne), mul_assoc, ← sq, sq_abs]
  simpa only [show x + (y - x) = y by ring] using near _ close.le
/-- The slope (derivative) of a constant is 0. -/
theorem tendsto_slope_const (c x : ℝ) : Tendsto (fun y => (c - c) / (y - x)) (𝓝[≠] x) (𝓝 0) := by simp
/-- The slope (derivative) of the identity is 1. -/
theorem tendsto_slope_id (x : ℝ) : Tendsto (fun y => (y - x) / (y - x)) (𝓝[≠] x) (𝓝 1) :=
  tendsto_slope_of_abs_le (f := fun y => y) 0 (by simp)

/-- The slope (derivative) of `exp` is `exp`. -/
theorem Real.tendsto_slope_exp (x : ℝ) : Tendsto (fun y => (exp y - exp x) / (y - x)) (𝓝[≠] x) (𝓝 (exp x)) :=
  tendsto_slope_of_abs_le (exp x) fun h small => by
    have bound := exp_bound small (n := 2) (by decide)
    rw [show ∑ m ∈ Finset.range 2, h ^ m / (m.factorial : ℝ) = 1 + h by simp [Finset.sum_range_succ], sq_abs] at bound
    norm_num [Nat.factorial] at bound
    rw [show exp (x + h) - exp x - exp x * h = exp x * (exp h - (1 + h)) by rw [exp_add]; ring, abs_mul, abs_exp]
    exact mul_le_mul_of_nonneg_left (by linarith [sq_nonneg h]) (exp_pos x).le
private theorem Real.wave_near {h : ℝ} (ha : |a| ≤ 1) (hb : |b| ≤ 1) (small : |h| ≤ 1) : |a * (cos h - 1) + b * (sin h - h)| ≤ 2 * h ^ 2 := by
  have c : |cos h - 1| ≤ h ^ 2 := abs_le.mpr ⟨by linarith [one_sub_sq_div_two_le_cos (x := h), sq_nonneg h], by linarith [cos_le_one h, sq_nonneg h]⟩
  have s : |sin h - h| ≤ h ^ 2 := by
    have fall (n) (le : 2 ≤ n) : |h| ^ n ≤ h ^ 2 := sq_abs h ▸ pow_le_pow_of_le_one (abs_nonneg h) small le
    have cube := abs_le.mp ((abs_pow h 3).trans_le (fall 3 (by decide)))
    have bound := abs_le.mp (sin_bound small); have := fall 4 (by decide); have := sq_nonneg h
    exact abs_le.mpr ⟨by linarith [cube.2, bound.1], by linarith [cube.1, bound.2]⟩
  refine (abs_add_le _ _).trans ?_
  rw [abs_mul, abs_mul]
  linarith [mul_le_mul ha c (abs_nonneg _) zero_le_one, mul_le_mul hb s (abs_nonneg _) zero_le_one]
/-- The slope (derivative) of `sin` is `cos`. -/
theorem Real.tendsto_slope_sin (x : ℝ) : Tendsto (fun y => (sin y - sin x) / (y - x)) (𝓝[≠] x) (𝓝 (cos x)) :=
  tendsto_slope_of_abs_le 2 fun h small =>
    (congrArg abs (by rw [sin_add]; ring)).trans_le (wave_near (abs_sin_le_one x) (abs_cos_le_one x) small)
/-- The slope (derivative) of `cos` is `-sin`. -/
theorem Real.tendsto_slope_cos (x : ℝ) : Tendsto (fun y => (cos y - cos x) / (y - x)) (𝓝[≠] x) (𝓝 (-sin x)) :=
  tendsto_slope_of_abs_le 2 fun h small =>
    (congrArg abs (by rw [cos_add]; ring)).trans_le (wave_near (abs_cos_le_one x) ((abs_neg _).trans_le (abs_sin_le_one x)) small)
/-- The limit of `sin x / x` at 0 is 1. -/
theorem Real.tendsto_sin_div_self : Tendsto (fun x => sin x / x) (𝓝[≠] 0) (𝓝 1) := by simpa using tendsto_slope_sin 0

namespace Filter.Tendsto
variable (hf : Tendsto (fun y => (f y - f x) / (y - x)) (𝓝[≠] x) (𝓝 a))
include hf

/-- A function is continuous where it has a slope (derivative). -/
theorem of_slope : Tendsto f (𝓝[≠] x) (𝓝 (f x)) := by
  have := (hf.mul ((tendsto_id.mono_left nhdsWithin_le_nhds).sub_const x)).add_const (f x)
  rw [sub_self, mul_zero, zero_add] at this
  refine this.congr' ?_
  filter_upwards [self_mem_nhdsWithin] with y (ne : y ≠ x)
  simp [sub_ne_zero.mpr ne]
/-- The slope (derivative) of a sum. -/
theorem slope_add (hg : Tendsto (fun y => (g y - g x) / (y - x)) (𝓝[≠] x) (𝓝 b)) :
    Tendsto (fun y => (f y + g y - (f x + g x)) / (y - x)) (𝓝[≠] x) (𝓝 (a + b)) := (hf.add hg).congr fun _ => by ring
/-- The slope (derivative) of a difference. -/
theorem slope_sub (hg : Tendsto (fun y => (g y - g x) / (y - x)) (𝓝[≠] x) (𝓝 b)) :
    Tendsto (fun y => (f y - g y - (f x - g x)) / (y - x)) (𝓝[≠] x) (𝓝 (a - b)) := (hf.sub hg).congr fun _ => by ring
/-- The slope (derivative) of a negation. -/
theorem slope_neg : Tendsto (fun y => (-f y - -f x) / (y - x)) (𝓝[≠] x) (𝓝 (-a)) := hf.neg.congr fun _ => by ring
/-- The slope (derivative) of a constant multiple. -/
theorem slope_const_mul (c : ℝ) : Tendsto (fun y => (c * f y - c * f x) / (y - x)) (𝓝[≠] x) (𝓝 (c * a)) :=
  (hf.const_mul c).congr fun _ => by ring
/-- The slope (derivative) of a quotient by a constant. -/
theorem slope_div_const (c : ℝ) : Tendsto (fun y => (f y / c - f x / c) / (y - x)) (𝓝[≠] x) (𝓝 (a / c)) :=
  (hf.div_const c).congr fun _ => by ring
/-- The product rule for slopes (derivatives). -/
theorem slope_mul (hg : Tendsto (fun y => (g y - g x) / (y - x)) (𝓝[≠] x) (𝓝 b)) :
    Tendsto (fun y => (f y * g y - f x * g x) / (y - x)) (𝓝[≠] x) (𝓝 (a * g x + f x * b)) :=
  ((hf.mul hg.of_slope).add (hg.const_mul (f x))).congr fun _ => by ring
/-- The slope (derivative) of a power. -/
theorem slope_pow (n : ℕ) : Tendsto (fun y => (f y ^ n - f x ^ n) / (y - x)) (𝓝[≠] x) (𝓝 (n * f x ^ (n - 1) * a)) := by
  induction n with
  | zero => simp
  | succ n ih =>
    rw [show ((n + 1 : ℕ) : ℝ) * f x ^ (n + 1 - 1) * a = n * f x ^ (n - 1) * a * f x + f x ^ n * a by cases n <;> simp; ring]
    simpa only [pow_succ] using slope_mul (f := fun y => f y ^ n) ih hf
/-- The chain rule for slopes (derivatives), with the inner function first. -/
theorem slope_comp (hg : Tendsto (fun z => (g z - g (f x)) / (z - f x)) (𝓝[≠] (f x)) (𝓝 b)) :
    Tendsto (fun y => (g (f y) - g (f x)) / (y - x)) (𝓝[≠] x) (𝓝 (b * a)) := by
  have filled : Tendsto (fun z => if z = f x then b else (g z - g (f x)) / (z - f x)) (𝓝 (f x)) (𝓝 b) :=
    Metric.tendsto_nhds_nhds.mpr fun ε pos => (Metric.tendsto_nhdsWithin_nhds.mp hg ε pos).imp fun δ h =>
      ⟨h.1, fun z near => by split; simpa using pos; exact h.2 ‹_› near⟩
  refine ((filled.comp hf.of_slope).mul hf).congr fun y => ?_
  by_cases same : f y = f x
  · simp [same]
  · simp only [Function.comp, if_neg same]; rw [← mul_div_assoc, div_mul_cancel₀ _ (sub_ne_zero.mpr same)]
/-- The slope (derivative) of `exp` of a function. -/
theorem slope_exp : Tendsto (fun y => (Real.exp (f y) - Real.exp (f x)) / (y - x)) (𝓝[≠] x) (𝓝 (Real.exp (f x) * a)) :=
  hf.slope_comp (Real.tendsto_slope_exp _)
/-- The slope (derivative) of `sin` of a function. -/
theorem slope_sin : Tendsto (fun y => (Real.sin (f y) - Real.sin (f x)) / (y - x)) (𝓝[≠] x) (𝓝 (Real.cos (f x) * a)) :=
  hf.slope_comp (Real.tendsto_slope_sin _)
/-- The slope (derivative) of `cos` of a function. -/
theorem slope_cos : Tendsto (fun y => (Real.cos (f y) - Real.cos (f x)) / (y - x)) (𝓝[≠] x) (𝓝 (-Real.sin (f x) * a)) :=
  hf.slope_comp (Real.tendsto_slope_cos _)

end Filter.Tendsto
end
