import Library.Analysis.Theorems.Series

/-! The exponential function on `ℂ` and on `ℝ`: its series, its algebra, its order and its bounds. -/

open Filter Topology Finset

variable {ι : Type*}

theorem Real.summable_pow_div_factorial (x : ℝ) : Summable fun n : ℕ => x ^ n / n.factorial := by
  refine summable_of_ratio_norm_eventually_le (r := 1 / 2) (by norm_num) ?_
  filter_upwards [(tendsto_add_atTop_iff_nat 1 |>.mpr (tendsto_const_div_atTop_nhds_zero_nat |x|)).eventually_lt_const
    one_half_pos] with n small
  rw [Nat.factorial_succ, pow_succ', Nat.cast_mul, mul_div_mul_comm, norm_mul, norm_eq_abs, abs_div, Nat.abs_cast]
  exact mul_le_mul_of_nonneg_right small.le (norm_nonneg _)

namespace Complex
open ComplexConjugate
variable (z w : ℂ)

private theorem absolutely : Summable fun n : ℕ => ‖z ^ n / n.factorial‖ := by
  simpa using Real.summable_pow_div_factorial ‖z‖

theorem hasSum_exp : HasSum (fun n : ℕ => z ^ n / n.factorial) (exp z) := by rw [exp]; exact (absolutely z).of_norm.hasSum

@[simp] theorem exp_zero : exp 0 = 1 :=
  ((hasSum_exp 0).unique (hasSum_single 0 fun n h => by simp [h])).trans (by simp)

theorem exp_add : exp (z + w) = exp z * exp w := by
  refine (hasSum_exp _).unique ?_
  rw [exp, exp]
  refine (hasSum_sum_range_mul_of_summable_norm (absolutely z) (absolutely w)).congr_fun fun n => ?_
  rw [add_pow, sum_div]
  refine sum_congr rfl fun i m => ?_
  have ne (k : ℕ) : (k.factorial : ℂ) ≠ 0 := Nat.cast_ne_zero.mpr k.factorial_pos.ne'
  rw [div_mul_div_comm, div_eq_div_iff (ne n) (mul_ne_zero (ne _) (ne _)),
    ← Nat.choose_mul_factorial_mul_factorial (mem_range_succ_iff.mp m)]
  push_cast; ring

@[simp, positivity] theorem exp_ne_zero : exp z ≠ 0 := left_ne_zero_of_mul_eq_one (b := exp (-z)) (by simp [← exp_add])
theorem exp_neg : exp (-z) = (exp z)⁻¹ := eq_inv_of_mul_eq_one_right (by simp [← exp_add])
theorem exp_sub : exp (z - w) = exp z / exp w := by rw [sub_eq_add_neg, exp_add, exp_neg, div_eq_mul_inv]
theorem exp_nat_mul (n : ℕ) : exp (n * z) = exp z ^ n := by induction n <;> simp [add_mul, exp_add, pow_succ, *]
theorem exp_int_mul (n : ℤ) : exp (n * z) = exp z ^ n := by
  obtain ⟨n, rfl | rfl⟩ := n.eq_nat_or_neg <;> simp [exp_nat_mul, exp_neg, zpow_neg]
theorem exp_sum (s : Finset ι) (f : ι → ℂ) : exp (∑ i ∈ s, f i) = ∏ i ∈ s, exp (f i) := by
  classical induction s using Finset.induction_on <;> simp [exp_add, *]
@[simp] theorem exp_conj : exp (conj z) = conj (exp z) :=
  (hasSum_exp _).unique (((hasSum_exp z).map_additive continuous_conj (map_zero _) (map_add _)).congr_fun (by simp))

@[simp] theorem exp_ofReal_im (x : ℝ) : (exp x).im = 0 := conj_eq_iff_im.mp (by rw [← exp_conj, conj_ofReal])
theorem exp_ofReal_re (x : ℝ) : (exp x).re = Real.exp x := by rw [Real.exp]
@[simp, norm_cast] theorem ofReal_exp (x : ℝ) : (Real.exp x : ℂ) = exp x :=
  Complex.ext (exp_ofReal_re x).symm (exp_ofReal_im x).symm

/-- The error of the series after `n` terms. -/
theorem exp_bound {z : ℂ} (small : ‖z‖ ≤ 1) {n : ℕ} (pos : 0 < n) :
    ‖exp z - ∑ m ∈ range n, z ^ m / m.factorial‖ ≤ ‖z‖ ^ n * ((n.succ : ℝ) * (n.factorial * n : ℝ)⁻¹) := by
  have grows (k : ℕ) : n.factorial * (n + 1) ^ k ≤ (k + n).factorial := by
    induction k with
    | zero => simp
    | succ k ih =>
      rw [Nat.add_right_comm, Nat.factorial_succ, pow_succ, ← mul_assoc, mul_comm]
      exact Nat.mul_le_mul (by omega) ih
  have geometric := hasSum_geometric_of_lt_one (r := (n + 1 : ℝ)⁻¹) (by positivity) (inv_lt_one_of_one_lt₀ (by simpa))
  refine (((hasSum_nat_add_iff' n).mpr (hasSum_exp z)).norm_le_of_bounded
    (geometric.mul_left (‖z‖ ^ n / n.factorial)) fun k => ?_).trans_eq ?_
  · rw [norm_div, norm_pow, norm_natCast, inv_pow, ← div_eq_mul_inv, div_div]
    exact div_le_div₀ (by positivity) (pow_le_pow_of_le_one (norm_nonneg z) small (by omega)) (by positivity)
      (by exact_mod_cast grows k)
  · rw [← one_div (n + 1 : ℝ), one_sub_div (by positivity), add_sub_cancel_right, inv_div, Nat.cast_succ]; ring

theorem norm_exp_sub_one_le {z : ℂ} (small : ‖z‖ ≤ 1) : ‖exp z - 1‖ ≤ 2 * ‖z‖ := by
  simpa [mul_comm] using exp_bound small one_pos

theorem continuous_exp : Continuous exp := ⟨fun z => by
  have near := tendsto_iff_norm_sub_tendsto_zero.mp (tendsto_id (l := 𝓝 z))
  have : Tendsto (fun w => exp (w - z) - 1) (𝓝 z) (𝓝 0) := squeeze_zero_norm'
    ((near.eventually_lt_const one_pos).mono fun _ lt => norm_exp_sub_one_le lt.le) (by simpa using near.const_mul 2)
  simpa [exp_sub] using (tendsto_sub_nhds_zero_iff.mp this).mul_const (exp z)⟩

end Complex

namespace Real
variable {x y : ℝ}

theorem hasSum_exp (x : ℝ) : HasSum (fun n : ℕ => x ^ n / n.factorial) (exp x) :=
  Complex.hasSum_ofReal.mp (by simpa using Complex.hasSum_exp x)

@[simp] theorem exp_zero : exp 0 = 1 := Complex.ofReal_injective (by simp)
theorem exp_add (x y : ℝ) : exp (x + y) = exp x * exp y := Complex.ofReal_injective (by simp [Complex.exp_add])
theorem exp_neg (x : ℝ) : exp (-x) = (exp x)⁻¹ := Complex.ofReal_injective (by simp [Complex.exp_neg])
theorem exp_sub (x y : ℝ) : exp (x - y) = exp x / exp y := by rw [sub_eq_add_neg, exp_add, exp_neg, div_eq_mul_inv]
theorem exp_nat_mul (x : ℝ) (n : ℕ) : exp (n * x) = exp x ^ n := Complex.ofReal_injective (by simp [Complex.exp_nat_mul])
theorem exp_sum (s : Finset ι) (f : ι → ℝ) : exp (∑ i ∈ s, f i) = ∏ i ∈ s, exp (f i) :=
  Complex.ofReal_injective (by simp [Complex.exp_sum])
@[simp] theorem exp_ne_zero (x : ℝ) : exp x ≠ 0 := Complex.ofReal_ne_zero.mp (by simp)
@[positivity] theorem exp_pos (x : ℝ) : 0 < exp x := by rw [← add_halves x, exp_add]; exact mul_self_pos.mpr (exp_ne_zero _)
theorem exp_nonneg (x : ℝ) : 0 ≤ exp x := (exp_pos x).le
@[simp] theorem abs_exp (x : ℝ) : |exp x| = exp x := abs_of_pos (exp_pos x)
theorem exp_half (x : ℝ) : exp (x / 2) = √(exp x) := by rw [← sqrt_mul_self (exp_nonneg (x / 2)), ← exp_add, add_halves]

theorem sum_le_exp_of_nonneg (h : 0 ≤ x) (n : ℕ) : ∑ i ∈ range n, x ^ i / i.factorial ≤ exp x :=
  sum_le_hasSum _ (fun _ _ => by positivity) (hasSum_exp x)
theorem pow_div_factorial_le_exp (x : ℝ) (h : 0 ≤ x) (n : ℕ) : x ^ n / n.factorial ≤ exp x :=
  le_hasSum (hasSum_exp x) n fun _ _ => by positivity
theorem quadratic_le_exp_of_nonneg (h : 0 ≤ x) : 1 + x + x ^ 2 / 2 ≤ exp x := by
  simpa [sum_range_succ, Nat.factorial] using sum_le_exp_of_nonneg h 3

theorem add_one_lt_exp (h : x ≠ 0) : x + 1 < exp x := by
  obtain low | high := le_or_gt x (-1)
  · linarith [exp_pos x]
  obtain neg | pos := h.lt_or_gt
  · -- The series of `exp (-x)` is below the geometric one.
    have := hasSum_lt (i := 2) (fun n => div_le_self (pow_nonneg (neg_pos.mpr neg).le n) (Nat.one_le_cast.mpr n.factorial_pos))
      (half_lt_self (pow_pos (neg_pos.mpr neg) 2)) (hasSum_exp (-x))
      (hasSum_geometric_of_lt_one (neg_pos.mpr neg).le (neg_lt.mp high))
    rw [exp_neg, inv_lt_inv₀ (exp_pos x) (by linarith)] at this
    linarith
  · linarith [quadratic_le_exp_of_nonneg pos.le, pow_pos pos 2]

@[bound] theorem add_one_le_exp (x : ℝ) : x + 1 ≤ exp x := (eq_or_ne x 0).elim (by simp [·]) (add_one_lt_exp · |>.le)
theorem one_sub_le_exp_neg (x : ℝ) : 1 - x ≤ exp (-x) := by linarith [add_one_le_exp (-x)]

theorem exp_strictMono : StrictMono exp := fun x y lt => by
  rw [← one_lt_div (exp_pos x), ← exp_sub]; linarith [add_one_le_exp (y - x)]
theorem exp_monotone : Monotone exp := exp_strictMono.monotone
theorem exp_injective : Function.Injective exp := exp_strictMono.injective
@[simp] theorem exp_lt_exp : exp x < exp y ↔ x < y := exp_strictMono.lt_iff_lt
@[simp] theorem exp_le_exp : exp x ≤ exp y ↔ x ≤ y := exp_strictMono.le_iff_le
@[simp] theorem exp_eq_exp : exp x = exp y ↔ x = y := exp_injective.eq_iff
@[gcongr] theorem exp_lt_exp_of_lt (h : x < y) : exp x < exp y := exp_strictMono h
@[gcongr] theorem exp_le_exp_of_le (h : x ≤ y) : exp x ≤ exp y := exp_monotone h
@[simp] theorem exp_eq_one_iff (x : ℝ) : exp x = 1 ↔ x = 0 := exp_zero ▸ exp_eq_exp
@[simp] theorem one_lt_exp_iff : 1 < exp x ↔ 0 < x := exp_zero ▸ exp_lt_exp
@[simp] theorem exp_lt_one_iff : exp x < 1 ↔ x < 0 := exp_zero ▸ exp_lt_exp
@[simp] theorem one_le_exp_iff : 1 ≤ exp x ↔ 0 ≤ x := exp_zero ▸ exp_le_exp
@[simp] theorem exp_le_one_iff : exp x ≤ 1 ↔ x ≤ 0 := exp_zero ▸ exp_le_exp
@[bound] theorem one_le_exp (h : 0 ≤ x) : 1 ≤ exp x := one_le_exp_iff.mpr h

theorem continuous_exp : Continuous exp :=
  (Complex.continuous_re.comp (Complex.continuous_exp.comp Complex.continuous_ofReal)).congr Complex.exp_ofReal_re
theorem tendsto_exp_atTop : Tendsto exp atTop atTop :=
  tendsto_atTop_mono add_one_le_exp (tendsto_atTop_add_const_right _ 1 tendsto_id)
theorem tendsto_exp_neg_atTop_nhds_zero : Tendsto (fun x => exp (-x)) atTop (𝓝 0) :=
  tendsto_exp_atTop.inv_tendsto_atTop.congr fun x => (exp_neg x).symm
theorem tendsto_exp_atBot : Tendsto exp atBot (𝓝 0) :=
  (tendsto_exp_neg_atTop_nhds_zero.comp tendsto_neg_atBot_atTop).congr (by simp)
theorem tendsto_exp_div_pow_atTop (n : ℕ) : Tendsto (fun x => exp x / x ^ n) atTop atTop := by
  refine tendsto_atTop_mono' _ ?_ (tendsto_id.atTop_div_const (r := (n + 1).factorial) (by positivity))
  filter_upwards [eventually_gt_atTop 0] with x pos
  rw [le_div_iff₀ (pow_pos pos n), id, div_mul_eq_mul_div, ← pow_succ']
  exact pow_div_factorial_le_exp x pos.le _
theorem tendsto_pow_mul_exp_neg_atTop_nhds_zero (n : ℕ) : Tendsto (fun x => x ^ n * exp (-x)) atTop (𝓝 0) :=
  (tendsto_exp_div_pow_atTop n).inv_tendsto_atTop.congr fun x => by rw [inv_div, exp_neg, div_eq_mul_inv]

theorem exp_bound (small : |x| ≤ 1) {n : ℕ} (pos : 0 < n) :
    |exp x - ∑ m ∈ range n, x ^ m / m.factorial| ≤ |x| ^ n * (n.succ / (n.factorial * n)) := by
  have := Complex.exp_bound (z := x) (by simpa) pos
  rwa [show Complex.exp x - ∑ m ∈ range n, (x : ℂ) ^ m / m.factorial = (exp x - ∑ m ∈ range n, x ^ m / m.factorial : ℝ) by simp,
    Complex.norm_real, Complex.norm_real] at this

/-- Bounds on `exp q` that the kernel can check, from 14 terms of the series. -/
theorem exp_between (q low high : ℚ) (h : |q| ≤ 1 ∧
    low + 1e-10 / 4 < ∑ m ∈ range 14, q ^ m / m.factorial ∧ ∑ m ∈ range 14, q ^ m / m.factorial + 1e-10 / 4 < high) :
    low < exp q ∧ exp q < high := by
  obtain ⟨small, above, below⟩ := h
  rify at small above below
  have := abs_le.mp <| (exp_bound small (n := 14) (by decide)).trans <|
    (mul_le_of_le_one_left (by positivity) (pow_le_one₀ (abs_nonneg _) small)).trans (c := 1e-10 / 4) (by norm_num)
  constructor <;> linarith

theorem exp_one_gt_d9 : 2.7182818283 < exp 1 := (exp_between 1 2.7182818283 3 (by decide +kernel)).1
theorem exp_one_lt_d9 : exp 1 < 2.7182818286 := (exp_between 1 0 2.7182818286 (by decide +kernel)).2
theorem exp_one_gt_two : 2 < exp 1 := by linarith [exp_one_gt_d9]
theorem exp_one_lt_three : exp 1 < 3 := by linarith [exp_one_lt_d9]

theorem sinh_eq (x : ℝ) : sinh x = (exp x - exp (-x)) / 2 := rfl
theorem cosh_eq (x : ℝ) : cosh x = (exp x + exp (-x)) / 2 := rfl
theorem tanh_eq_sinh_div_cosh (x : ℝ) : tanh x = sinh x / cosh x := rfl
@[simp] theorem sinh_zero : sinh 0 = 0 := by simp [sinh]
@[simp] theorem cosh_zero : cosh 0 = 1 := by simp [cosh]
@[simp] theorem tanh_zero : tanh 0 = 0 := by simp [tanh]
@[simp] theorem sinh_neg (x : ℝ) : sinh (-x) = -sinh x := by rw [sinh, sinh, neg_neg, ← neg_div, neg_sub]
@[simp] theorem cosh_neg (x : ℝ) : cosh (-x) = cosh x := by rw [cosh, cosh, neg_neg, add_comm]
@[positivity] theorem cosh_pos (x : ℝ) : 0 < cosh x := by rw [cosh]; positivity
@[simp] theorem cosh_add_sinh (x : ℝ) : cosh x + sinh x = exp x := by rw [cosh, sinh]; ring
theorem sinh_add (x y : ℝ) : sinh (x + y) = sinh x * cosh y + cosh x * sinh y := by
  simp only [sinh, cosh, neg_add, exp_add]; ring
theorem cosh_add (x y : ℝ) : cosh (x + y) = cosh x * cosh y + sinh x * sinh y := by
  simp only [sinh, cosh, neg_add, exp_add]; ring
@[simp] theorem cosh_sq_sub_sinh_sq (x : ℝ) : cosh x ^ 2 - sinh x ^ 2 = 1 := by
  simpa [sq, sub_eq_add_neg] using (cosh_add x (-x)).symm
theorem cosh_sq (x : ℝ) : cosh x ^ 2 = sinh x ^ 2 + 1 := by linarith [cosh_sq_sub_sinh_sq x]
theorem one_le_cosh (x : ℝ) : 1 ≤ cosh x := by rw [cosh]; linarith [add_one_le_exp x, add_one_le_exp (-x)]

end Real
