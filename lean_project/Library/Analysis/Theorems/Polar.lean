import Library.Analysis.Theorems.InverseTrigonometry
import Library.Analysis.Theorems.Power

/-! Complex numbers in polar form: the periods of `exp`, the argument, logarithms, powers and roots of unity. -/

open scoped Real

namespace Complex
variable {z w : ℂ}

@[simp] theorem sin_pi : sin π = 0 := by rw [← ofReal_sin, Real.sin_pi, ofReal_zero]
@[simp] theorem cos_pi : cos π = -1 := by rw [← ofReal_cos, Real.cos_pi, ofReal_neg, ofReal_one]
@[simp] theorem exp_pi_mul_I : exp (π * I) = -1 := by simp [exp_mul_I]
@[simp] theorem exp_pi_div_two_mul_I : exp (π / 2 * I) = I := by apply Complex.ext <;> simp [exp_re, exp_im]
@[simp] theorem exp_two_pi_mul_I : exp (2 * π * I) = 1 := by rw [mul_assoc, two_mul, exp_add]; simp
@[simp] theorem exp_int_mul_two_pi_mul_I (n : ℤ) : exp (n * (2 * π * I)) = 1 := by rw [exp_int_mul]; simp
@[simp] theorem exp_nat_mul_two_pi_mul_I (n : ℕ) : exp (n * (2 * π * I)) = 1 := exp_int_mul_two_pi_mul_I n

theorem exp_eq_one_iff : exp z = 1 ↔ ∃ n : ℤ, z = n * (2 * π * I) := by
  refine ⟨fun h => ?_, fun ⟨n, h⟩ => h ▸ exp_int_mul_two_pi_mul_I n⟩
  have real : z.re = 0 := by simpa [h] using (norm_exp z).symm
  exact ((Real.cos_eq_one_iff z.im).mp (by simpa [h, real] using (exp_re z).symm)).imp fun n e =>
    Complex.ext (by simpa) (by simp [e])
theorem exp_eq_exp_iff_exists_int : exp z = exp w ↔ ∃ n : ℤ, z = w + n * (2 * π * I) := by
  simp only [← div_eq_one_iff_eq (exp_ne_zero w), ← exp_sub, exp_eq_one_iff, sub_eq_iff_eq_add']

private theorem re_div_norm (z : ℂ) : -1 ≤ z.re / ‖z‖ ∧ z.re / ‖z‖ ≤ 1 :=
  abs_le.mp (by rw [abs_div, abs_norm]; exact div_le_one_of_le₀ (abs_re_le_norm z) (norm_nonneg z))

@[simp] theorem arg_zero : arg 0 = 0 := if_pos rfl
theorem cos_arg (h : z ≠ 0) : Real.cos (arg z) = z.re / ‖z‖ := by
  rw [arg, if_neg h]; split <;> simp only [Real.cos_neg, Real.cos_arccos (re_div_norm z).1 (re_div_norm z).2]
theorem sin_arg (z : ℂ) : Real.sin (arg z) = z.im / ‖z‖ := by
  obtain rfl | h := eq_or_ne z 0
  · simp
  have : Real.sin (Real.arccos (z.re / ‖z‖)) = |z.im| / ‖z‖ := by
    rw [Real.sin_arccos, ← Real.sqrt_sq (x := |z.im| / ‖z‖) (by positivity), div_pow, div_pow, one_sub_div (by positivity),
      sq_norm, normSq_apply, _root_.sq_abs]
    congr 2; ring
  rw [arg, if_neg h]; split
  · rw [this, abs_of_nonneg ‹_›]
  · rw [Real.sin_neg, this, abs_of_neg (not_le.mp ‹_›), neg_div, neg_neg]

theorem arg_mem_Ioc (z : ℂ) : arg z ∈ Set.Ioc (-π) π := by
  have low := Real.arccos_nonneg (z.re / ‖z‖)
  have high := Real.arccos_le_pi (z.re / ‖z‖)
  have := Real.pi_pos
  rw [arg]; split_ifs with zero upper <;> refine ⟨?_, by linarith⟩
  · linarith
  · linarith
  · rw [neg_lt_neg_iff, Real.arccos_lt_pi, lt_div_iff₀ (norm_pos_iff.mpr zero), neg_one_mul]
    refine (abs_lt_of_sq_lt_sq' ?_ (norm_nonneg z)).1
    linarith [sq_norm z, normSq_apply z, mul_self_pos.mpr (not_le.mp upper).ne]
theorem arg_le_pi (z : ℂ) : arg z ≤ π := (arg_mem_Ioc z).2
theorem neg_pi_lt_arg (z : ℂ) : -π < arg z := (arg_mem_Ioc z).1

@[simp] theorem norm_mul_exp_arg_mul_I (z : ℂ) : ‖z‖ * exp (arg z * I) = z := by
  obtain rfl | h := eq_or_ne z 0
  · simp
  · apply Complex.ext <;> simp [cos_arg h, sin_arg, mul_div_cancel₀ _ (norm_ne_zero_iff.mpr h)]
@[simp] theorem abs_mul_exp_arg_mul_I (z : ℂ) : z.abs * exp (arg z * I) = z := norm_mul_exp_arg_mul_I z
theorem arg_ofReal_of_nonneg {x : ℝ} (h : 0 ≤ x) : arg x = 0 := by by_cases x = 0 <;> simp [arg, abs_of_nonneg h, *]
theorem arg_ofReal_of_neg {x : ℝ} (h : x < 0) : arg x = π := by simp [arg, abs_of_neg h, h.ne]
@[simp] theorem arg_one : arg 1 = 0 := arg_ofReal_of_nonneg zero_le_one
@[simp] theorem arg_neg_one : arg (-1) = π := by simp [arg]
@[simp] theorem arg_I : arg I = π / 2 := by simp [arg]
@[simp] theorem arg_neg_I : arg (-I) = -(π / 2) := by norm_num [arg]

theorem log_re (z : ℂ) : (log z).re = Real.log ‖z‖ := by simp [log]
theorem log_im (z : ℂ) : (log z).im = arg z := by simp [log]
@[simp] theorem log_zero : log 0 = 0 := by simp [log]
@[simp] theorem log_one : log 1 = 0 := by simp [log]
theorem exp_log (h : z ≠ 0) : exp (log z) = z := by
  rw [log, exp_add, ← ofReal_exp, Real.exp_log (norm_pos_iff.mpr h), norm_mul_exp_arg_mul_I]
theorem ofReal_log {x : ℝ} (h : 0 ≤ x) : (Real.log x : ℂ) = log x := by simp [log, arg_ofReal_of_nonneg h]

theorem cpow_def (z w : ℂ) : z ^ w = if z = 0 then if w = 0 then 1 else 0 else exp (log z * w) := by
  show cpow z w = _; rw [cpow]
theorem cpow_def_of_ne_zero (h : z ≠ 0) (w : ℂ) : z ^ w = exp (log z * w) := by rw [cpow_def, if_neg h]
@[simp] theorem cpow_zero (z : ℂ) : z ^ (0 : ℂ) = 1 := by simp [cpow_def]
@[simp] theorem zero_cpow (h : w ≠ 0) : (0 : ℂ) ^ w = 0 := by simp [cpow_def, h]
theorem cpow_add (v w : ℂ) (h : z ≠ 0) : z ^ (v + w) = z ^ v * z ^ w := by simp only [cpow_def_of_ne_zero h, mul_add, exp_add]
@[simp, norm_cast] theorem cpow_natCast (z : ℂ) (n : ℕ) : z ^ (n : ℂ) = z ^ n := by
  obtain rfl | h := eq_or_ne z 0
  · by_cases n = 0 <;> simp [*]
  · rw [cpow_def_of_ne_zero h, mul_comm, exp_nat_mul, exp_log h]
@[simp] theorem cpow_one (z : ℂ) : z ^ (1 : ℂ) = z := by simpa using cpow_natCast z 1
@[simp] theorem cpow_ofNat (z : ℂ) (n : ℕ) [n.AtLeastTwo] : z ^ (no_index (OfNat.ofNat n) : ℂ) = z ^ (OfNat.ofNat n : ℕ) :=
  cpow_natCast z n

/-- Mathlib's definition of the real power. -/
theorem _root_.Real.rpow_def (x y : ℝ) : x ^ y = ((x : ℂ) ^ (y : ℂ)).re := by
  obtain neg | rfl | pos := lt_trichotomy x 0
  · simp [cpow_def, neg.ne, exp_re, log_re, log_im, arg_ofReal_of_neg neg, Real.rpow_def_of_neg neg, mul_comm π]
  · by_cases y = 0 <;> simp [*]
  · simp [cpow_def, pos.ne', exp_re, log_re, log_im, arg_ofReal_of_nonneg pos.le, Real.rpow_def_of_pos pos]

/-- The roots of unity. -/
theorem pow_eq_one_iff_exists_exp {n : ℕ} (hn : n ≠ 0) : z ^ n = 1 ↔ ∃ k < n, z = exp (2 * π * I * k / n) := by
  have ne : (n : ℂ) ≠ 0 := Nat.cast_ne_zero.mpr hn
  constructor
  · intro h
    have nonzero : z ≠ 0 := by rintro rfl; simp [hn] at h
    rw [← exp_log nonzero, ← exp_nat_mul, exp_eq_one_iff] at h
    obtain ⟨m, h⟩ := h
    obtain ⟨k, hk⟩ := Int.eq_ofNat_of_zero_le (Int.emod_nonneg m (b := n) (by omega))
    refine ⟨k, by have := Int.emod_lt_of_pos m (b := n) (by omega); omega, ?_⟩
    have split := congrArg (Int.cast : ℤ → ℂ) (hk ▸ Int.emod_add_mul_ediv m n)
    rw [Int.cast_add, Int.cast_mul, Int.cast_natCast, Int.cast_natCast] at split
    rw [← exp_log nonzero, exp_eq_exp_iff_exists_int]
    exact ⟨m / n, by rw [div_add' _ _ _ ne, eq_div_iff ne]; linear_combination h - 2 * π * I * split⟩
  · rintro ⟨k, -, rfl⟩
    rw [← exp_nat_mul, mul_div_cancel₀ _ ne, mul_comm, exp_nat_mul_two_pi_mul_I]

end Complex
