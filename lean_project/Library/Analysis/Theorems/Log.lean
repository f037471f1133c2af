import Library.Analysis.Theorems.Exp

/-! The natural logarithm. -/

open Filter Topology Finset

namespace Real
variable {ι : Type*} {x y : ℝ}

theorem exp_log_eq_abs (h : x ≠ 0) : exp (log x) = |x| := by
  rw [log, if_neg h]
  exact Classical.epsilon_spec (p := fun y => exp y = |x|) <| mem_range_of_exists_le_of_exists_ge continuous_exp
    ((tendsto_exp_atBot.eventually_lt_const (abs_pos.mpr h)).exists.imp fun _ => le_of_lt)
    (tendsto_exp_atTop.eventually_ge_atTop _).exists

theorem exp_log (h : 0 < x) : exp (log x) = x := (exp_log_eq_abs h.ne').trans (abs_of_pos h)
theorem exp_log_of_neg (h : x < 0) : exp (log x) = -x := (exp_log_eq_abs h.ne).trans (abs_of_neg h)
@[simp] theorem log_exp (x : ℝ) : log (exp x) = x := exp_injective (exp_log (exp_pos x))
@[simp] theorem log_zero : log 0 = 0 := by rw [log, if_pos rfl]
@[simp] theorem log_one : log 1 = 0 := by rw [← exp_zero, log_exp]
@[simp] theorem log_abs (x : ℝ) : log |x| = log x := by simp only [log, abs_abs, abs_eq_zero]
@[simp] theorem log_neg_eq_log (x : ℝ) : log (-x) = log x := by rw [← log_abs, abs_neg, log_abs]

theorem log_mul (hx : x ≠ 0) (hy : y ≠ 0) : log (x * y) = log x + log y := by
  rw [← log_exp (_ + _), exp_add, exp_log_eq_abs hx, exp_log_eq_abs hy, ← abs_mul, log_abs]
@[simp] theorem log_inv (x : ℝ) : log x⁻¹ = -log x := by
  obtain rfl | h := eq_or_ne x 0
  · simp
  · exact eq_neg_of_add_eq_zero_left (by rw [← log_mul (inv_ne_zero h) h, inv_mul_cancel₀ h, log_one])
theorem log_div (hx : x ≠ 0) (hy : y ≠ 0) : log (x / y) = log x - log y := by
  rw [div_eq_mul_inv, log_mul hx (inv_ne_zero hy), log_inv, sub_eq_add_neg]
@[simp] theorem log_pow (x : ℝ) (n : ℕ) : log (x ^ n) = n * log x := by
  obtain rfl | h := eq_or_ne x 0
  · cases n <;> simp
  · rw [← log_exp (_ * _), exp_nat_mul, exp_log_eq_abs h, ← abs_pow, log_abs]
@[simp] theorem log_zpow (x : ℝ) (n : ℤ) : log (x ^ n) = n * log x := by
  obtain ⟨n, rfl | rfl⟩ := n.eq_nat_or_neg <;> simp [zpow_neg]
theorem log_sqrt (h : 0 ≤ x) : log √x = log x / 2 := by
  have := log_pow √x 2
  rw [sq_sqrt h, Nat.cast_ofNat] at this; linarith
theorem log_prod {s : Finset ι} {f : ι → ℝ} (h : ∀ i ∈ s, f i ≠ 0) : log (∏ i ∈ s, f i) = ∑ i ∈ s, log (f i) := by
  rw [← log_exp (∑ i ∈ s, _), exp_sum, prod_congr rfl fun i m => exp_log_eq_abs (h i m), ← abs_prod, log_abs]

theorem log_le_iff_le_exp (h : 0 < x) : log x ≤ y ↔ x ≤ exp y := exp_le_exp.symm.trans (by rw [exp_log h])
theorem le_log_iff_exp_le (h : 0 < y) : x ≤ log y ↔ exp x ≤ y := exp_le_exp.symm.trans (by rw [exp_log h])
theorem log_lt_iff_lt_exp (h : 0 < x) : log x < y ↔ x < exp y := lt_iff_lt_of_le_iff_le (le_log_iff_exp_le h)
theorem lt_log_iff_exp_lt (h : 0 < y) : x < log y ↔ exp x < y := lt_iff_lt_of_le_iff_le (log_le_iff_le_exp h)
theorem log_le_log_iff (hx : 0 < x) (hy : 0 < y) : log x ≤ log y ↔ x ≤ y := by rw [log_le_iff_le_exp hx, exp_log hy]
theorem log_lt_log_iff (hx : 0 < x) (hy : 0 < y) : log x < log y ↔ x < y := lt_iff_lt_of_le_iff_le (log_le_log_iff hy hx)
@[gcongr] theorem log_le_log (hx : 0 < x) (h : x ≤ y) : log x ≤ log y := (log_le_log_iff hx (hx.trans_le h)).mpr h
@[gcongr] theorem log_lt_log (hx : 0 < x) (h : x < y) : log x < log y := (log_lt_log_iff hx (hx.trans h)).mpr h
theorem strictMonoOn_log : StrictMonoOn log (Set.Ioi 0) := fun _ h _ _ => log_lt_log h
theorem log_injOn_pos : Set.InjOn log (Set.Ioi 0) := strictMonoOn_log.injOn

theorem log_nonneg_iff (h : 0 < x) : 0 ≤ log x ↔ 1 ≤ x := by rw [le_log_iff_exp_le h, exp_zero]
theorem log_neg_iff (h : 0 < x) : log x < 0 ↔ x < 1 := lt_iff_lt_of_le_iff_le (log_nonneg_iff h)
theorem log_nonpos_iff (h : 0 ≤ x) : log x ≤ 0 ↔ x ≤ 1 :=
  h.eq_or_lt.elim (by simp [← ·]) fun pos => by rw [log_le_iff_le_exp pos, exp_zero]
theorem log_pos_iff (h : 0 ≤ x) : 0 < log x ↔ 1 < x := lt_iff_lt_of_le_iff_le (log_nonpos_iff h)
@[positivity] theorem log_pos (h : 1 < x) : 0 < log x := (log_pos_iff (one_pos.trans h).le).mpr h
@[positivity] theorem log_nonneg (h : 1 ≤ x) : 0 ≤ log x := (log_nonneg_iff (one_pos.trans_le h)).mpr h
@[bound] theorem log_neg (pos : 0 < x) (h : x < 1) : log x < 0 := (log_neg_iff pos).mpr h
@[bound] theorem log_nonpos (nonneg : 0 ≤ x) (h : x ≤ 1) : log x ≤ 0 := (log_nonpos_iff nonneg).mpr h
@[positivity] theorem log_natCast_nonneg (n : ℕ) : 0 ≤ log n := by
  cases n with
  | zero => simp
  | succ n => exact log_nonneg (Nat.one_le_cast.mpr n.succ_pos)

theorem eq_one_of_pos_of_log_eq_zero (pos : 0 < x) (h : log x = 0) : x = 1 := by rw [← exp_log pos, h, exp_zero]
@[positivity] theorem log_ne_zero_of_pos_of_ne_one (pos : 0 < x) (h : x ≠ 1) : log x ≠ 0 :=
  fun zero => h (eq_one_of_pos_of_log_eq_zero pos zero)
@[simp] theorem log_eq_zero : log x = 0 ↔ x = 0 ∨ x = 1 ∨ x = -1 := by
  obtain rfl | h := eq_or_ne x 0
  · simp
  · rw [← exp_eq_one_iff, exp_log_eq_abs h, abs_eq zero_le_one, or_iff_right h]
theorem log_ne_zero : log x ≠ 0 ↔ x ≠ 0 ∧ x ≠ 1 ∧ x ≠ -1 := by simp

theorem log_le_sub_one_of_pos (h : 0 < x) : log x ≤ x - 1 := by linarith [add_one_le_exp (log x), exp_log h]
theorem log_lt_sub_one_of_pos (h : 0 < x) (ne : x ≠ 1) : log x < x - 1 := by
  linarith [add_one_lt_exp (log_ne_zero_of_pos_of_ne_one h ne), exp_log h]
theorem one_sub_inv_le_log_of_pos (h : 0 < x) : 1 - x⁻¹ ≤ log x := by linarith [log_le_sub_one_of_pos (inv_pos.mpr h), log_inv x]
theorem log_le_self (h : 0 ≤ x) : log x ≤ x :=
  h.eq_or_lt.elim (by simp [← ·]) fun pos => (log_le_sub_one_of_pos pos).trans (sub_one_lt x).le

theorem log_two_gt_d9 : 0.6931471803 < log 2 :=
  (lt_log_iff_exp_lt two_pos).mpr (exp_between 0.6931471803 0 2 (by decide +kernel)).2
theorem log_two_lt_d9 : log 2 < 0.6931471808 :=
  (log_lt_iff_lt_exp two_pos).mpr (exp_between 0.6931471808 2 3 (by decide +kernel)).1

theorem continuousAt_log (h : x ≠ 0) : ContinuousAt log x := by
  have pos := abs_pos.mpr h
  have limit := (tendsto_id (l := 𝓝 x)).abs
  refine tendsto_order.mpr ⟨fun b lt => ?_, fun b lt => ?_⟩ <;> rw [← log_abs] at lt
  · exact (limit.eventually_const_lt ((lt_log_iff_exp_lt pos).mp lt)).mono fun y k =>
      log_abs y ▸ (lt_log_iff_exp_lt ((exp_pos b).trans k)).mpr k
  · exact ((limit.eventually_lt_const ((log_lt_iff_lt_exp pos).mp lt)).and (limit.eventually_const_lt pos)).mono fun y k =>
      log_abs y ▸ (log_lt_iff_lt_exp k.2).mpr k.1
theorem continuousOn_log : ContinuousOn log {0}ᶜ := continuousOn_of_forall_continuousAt fun _ => continuousAt_log
theorem _root_.Filter.Tendsto.log {l : Filter ι} {f : ι → ℝ} (h : Tendsto f l (𝓝 x)) (ne : x ≠ 0) :
    Tendsto (fun i => log (f i)) l (𝓝 (log x)) := (continuousAt_log ne).tendsto.comp h
theorem tendsto_log_atTop : Tendsto log atTop atTop :=
  tendsto_atTop.mpr fun b => (eventually_ge_atTop (exp b)).mono fun _ le => (le_log_iff_exp_le ((exp_pos b).trans_le le)).mpr le

theorem tendsto_one_add_div_pow_exp (t : ℝ) : Tendsto (fun n : ℕ => (1 + t / n) ^ n) atTop (𝓝 (exp t)) := by
  have base := (tendsto_const_div_atTop_nhds_zero_nat t).const_add 1
  rw [add_zero] at base
  have good := (base.eventually_const_lt one_pos).and (eventually_gt_atTop 0)
  have limit : Tendsto (fun n : ℕ => n * log (1 + t / n)) atTop (𝓝 t) := by
    refine tendsto_of_tendsto_of_tendsto_of_le_of_le' (div_one t ▸ tendsto_const_nhds.div base one_ne_zero) tendsto_const_nhds ?_ ?_
    all_goals filter_upwards [good] with n ⟨pos, large⟩
    · refine le_trans (le_of_eq ?_) (mul_le_mul_of_nonneg_left (one_sub_inv_le_log_of_pos pos) n.cast_nonneg)
      rw [← one_div, one_sub_div pos.ne', add_sub_cancel_left, ← mul_div_assoc, mul_div_cancel₀ _ (by positivity)]
    · rw [← le_div_iff₀' (by positivity)]; linarith [log_le_sub_one_of_pos pos]
  exact ((continuous_exp.tendsto t).comp limit).congr' (good.mono fun n h => by simp [exp_nat_mul, exp_log h.1])

end Real

alias tendsto_one_plus_div_pow_exp := Real.tendsto_one_add_div_pow_exp
