import Library.Analysis.Theorems.Pi

/-! The inverses of sine, cosine and tangent. -/

open Set Filter

namespace Real
variable {x y : ℝ}

private theorem arcsin_spec (x : ℝ) : arcsin x ∈ Icc (-(π / 2)) (π / 2) ∧ sin (arcsin x) = max (-1) (min 1 x) := by
  rw [arcsin]
  exact Classical.epsilon_spec (intermediate_value_Icc (neg_le_self pi_div_two_pos.le) continuousOn_sin (by norm_num))

theorem arcsin_mem_Icc (x : ℝ) : arcsin x ∈ Icc (-(π / 2)) (π / 2) := (arcsin_spec x).1
theorem arcsin_le_pi_div_two (x : ℝ) : arcsin x ≤ π / 2 := (arcsin_mem_Icc x).2
theorem neg_pi_div_two_le_arcsin (x : ℝ) : -(π / 2) ≤ arcsin x := (arcsin_mem_Icc x).1
theorem sin_arcsin (low : -1 ≤ x) (high : x ≤ 1) : sin (arcsin x) = x := by
  rw [(arcsin_spec x).2, min_eq_right high, max_eq_right low]

private theorem arcsin_eq (h : y ∈ Icc (-(π / 2)) (π / 2)) : arcsin x = y ↔ max (-1) (min 1 x) = sin y := by
  rw [← (arcsin_spec x).2, injOn_sin.eq_iff (arcsin_mem_Icc x) h]
private theorem arcsin_le_arcsin_iff : arcsin x ≤ arcsin y ↔ max (-1) (min 1 x) ≤ max (-1) (min 1 y) := by
  rw [← strictMonoOn_sin.le_iff_le (arcsin_mem_Icc x) (arcsin_mem_Icc y), (arcsin_spec x).2, (arcsin_spec y).2]

theorem arcsin_sin (low : -(π / 2) ≤ x) (high : x ≤ π / 2) : arcsin (sin x) = x :=
  (arcsin_eq ⟨low, high⟩).mpr (by rw [min_eq_right (sin_le_one x), max_eq_right (neg_one_le_sin x)])
theorem arcsin_eq_of_sin_eq (h : sin x = y) (range : x ∈ Icc (-(π / 2)) (π / 2)) : arcsin y = x := h ▸ arcsin_sin range.1 range.2
@[simp] theorem arcsin_eq_pi_div_two : arcsin x = π / 2 ↔ 1 ≤ x := by
  rw [arcsin_eq ⟨neg_le_self pi_div_two_pos.le, le_rfl⟩, sin_pi_div_two]; grind
@[simp] theorem arcsin_neg (x : ℝ) : arcsin (-x) = -arcsin x := by
  rw [arcsin_eq ⟨neg_le_neg (arcsin_le_pi_div_two x), neg_le.mp (neg_pi_div_two_le_arcsin x)⟩, sin_neg, (arcsin_spec x).2]
  grind
@[simp] theorem arcsin_eq_neg_pi_div_two : arcsin x = -(π / 2) ↔ x ≤ -1 := by
  rw [← neg_eq_iff_eq_neg, ← arcsin_neg, arcsin_eq_pi_div_two, le_neg]
theorem arcsin_of_one_le (h : 1 ≤ x) : arcsin x = π / 2 := arcsin_eq_pi_div_two.mpr h
theorem arcsin_of_le_neg_one (h : x ≤ -1) : arcsin x = -(π / 2) := arcsin_eq_neg_pi_div_two.mpr h
@[simp] theorem arcsin_zero : arcsin 0 = 0 := by linarith [neg_zero (α := ℝ) ▸ arcsin_neg 0]
@[simp] theorem arcsin_one : arcsin 1 = π / 2 := arcsin_of_one_le le_rfl
theorem arcsin_neg_one : arcsin (-1) = -(π / 2) := arcsin_of_le_neg_one le_rfl
@[gcongr] theorem arcsin_le_arcsin (h : x ≤ y) : arcsin x ≤ arcsin y :=
  arcsin_le_arcsin_iff.mpr (max_le_max le_rfl (min_le_min le_rfl h))
theorem monotone_arcsin : Monotone arcsin := fun _ _ => arcsin_le_arcsin
@[gcongr] theorem arcsin_lt_arcsin (low : -1 ≤ x) (lt : x < y) (high : y ≤ 1) : arcsin x < arcsin y := by
  rw [← not_le, arcsin_le_arcsin_iff]; grind
theorem strictMonoOn_arcsin : StrictMonoOn arcsin (Icc (-1) 1) := fun _ hx _ hy lt => arcsin_lt_arcsin hx.1 lt hy.2
theorem arcsin_inj (hx : -1 ≤ x) (hx' : x ≤ 1) (hy : -1 ≤ y) (hy' : y ≤ 1) : arcsin x = arcsin y ↔ x = y :=
  strictMonoOn_arcsin.injOn.eq_iff ⟨hx, hx'⟩ ⟨hy, hy'⟩
@[simp] theorem arcsin_nonneg : 0 ≤ arcsin x ↔ 0 ≤ x := by
  have := arcsin_le_arcsin_iff (x := 0) (y := x)
  rw [arcsin_zero] at this; grind
@[simp] theorem arcsin_nonpos : arcsin x ≤ 0 ↔ x ≤ 0 := by simpa using arcsin_nonneg (x := -x)
@[simp] theorem arcsin_pos : 0 < arcsin x ↔ 0 < x := lt_iff_lt_of_le_iff_le arcsin_nonpos
@[simp] theorem arcsin_lt_zero : arcsin x < 0 ↔ x < 0 := lt_iff_lt_of_le_iff_le arcsin_nonneg
@[simp] theorem arcsin_eq_zero_iff : arcsin x = 0 ↔ x = 0 := by simp only [le_antisymm_iff, arcsin_nonneg, arcsin_nonpos]
@[simp] theorem arcsin_lt_pi_div_two : arcsin x < π / 2 ↔ x < 1 := by simp [(arcsin_le_pi_div_two x).lt_iff_ne]
@[simp] theorem neg_pi_div_two_lt_arcsin : -(π / 2) < arcsin x ↔ -1 < x := by
  rw [neg_lt, ← arcsin_neg, arcsin_lt_pi_div_two, neg_lt]

theorem cos_arcsin (x : ℝ) : cos (arcsin x) = √(1 - x ^ 2) := by
  obtain inside | outside := le_total |x| 1
  · rw [cos_eq_sqrt_one_sub_sin_sq (neg_pi_div_two_le_arcsin x) (arcsin_le_pi_div_two x),
      sin_arcsin (neg_le_of_abs_le inside) (le_of_abs_le inside)]
  · rw [sqrt_eq_zero_of_nonpos (sub_nonpos.mpr ((one_le_sq_iff_one_le_abs x).mpr outside))]
    obtain h | h := le_abs'.mp outside <;> simp [arcsin_of_one_le, arcsin_of_le_neg_one, h]
theorem tan_arcsin (x : ℝ) : tan (arcsin x) = x / √(1 - x ^ 2) := by
  rw [tan, cos_arcsin]
  obtain inside | outside := le_total |x| 1
  · rw [sin_arcsin (neg_le_of_abs_le inside) (le_of_abs_le inside)]
  · rw [sqrt_eq_zero_of_nonpos (sub_nonpos.mpr ((one_le_sq_iff_one_le_abs x).mpr outside)), div_zero, div_zero]

theorem continuous_arcsin : Continuous arcsin := by
  have below (x b : ℝ) (lt : b < arcsin x) : ∀ᶠ y in nhds x, b < arcsin y := by
    obtain low | low := lt_or_ge b (-(π / 2))
    · exact .of_forall fun y => low.trans_le (neg_pi_div_two_le_arcsin y)
    have range : b ∈ Icc (-(π / 2)) (π / 2) := ⟨low, lt.le.trans (arcsin_le_pi_div_two x)⟩
    have clamp := (tendsto_const_nhds (a := (-1 : ℝ))).max ((tendsto_const_nhds (a := (1 : ℝ))).min (tendsto_id (l := nhds x)))
    simp only [← strictMonoOn_sin.lt_iff_lt range (arcsin_mem_Icc _), (arcsin_spec _).2] at lt ⊢
    exact clamp.eventually_const_lt lt
  refine ⟨fun x => tendsto_order.mpr ⟨below x, fun b lt => ?_⟩⟩
  simpa using (continuous_neg.tendsto x).eventually (below (-x) (-b) (by simpa))

theorem arccos_eq_pi_div_two_sub_arcsin (x : ℝ) : arccos x = π / 2 - arcsin x := rfl
theorem arcsin_eq_pi_div_two_sub_arccos (x : ℝ) : arcsin x = π / 2 - arccos x := (sub_sub_cancel ..).symm
@[positivity] theorem arccos_nonneg (x : ℝ) : 0 ≤ arccos x := sub_nonneg.mpr (arcsin_le_pi_div_two x)
@[bound] theorem arccos_le_pi (x : ℝ) : arccos x ≤ π := by rw [arccos]; linarith [neg_pi_div_two_le_arcsin x]
theorem cos_arccos (low : -1 ≤ x) (high : x ≤ 1) : cos (arccos x) = x := (cos_pi_div_two_sub _).trans (sin_arcsin low high)
theorem sin_arccos (x : ℝ) : sin (arccos x) = √(1 - x ^ 2) := (sin_pi_div_two_sub _).trans (cos_arcsin x)
theorem tan_arccos (x : ℝ) : tan (arccos x) = √(1 - x ^ 2) / x := (tan_pi_div_two_sub _).trans (by rw [tan_arcsin, inv_div])
theorem arccos_cos (low : 0 ≤ x) (high : x ≤ π) : arccos (cos x) = x :=
  injOn_cos ⟨arccos_nonneg _, arccos_le_pi _⟩ ⟨low, high⟩ (cos_arccos (neg_one_le_cos x) (cos_le_one x))
theorem arccos_eq_of_eq_cos (low : 0 ≤ y) (high : y ≤ π) (h : x = cos y) : arccos x = y := h ▸ arccos_cos low high
theorem arccos_neg (x : ℝ) : arccos (-x) = π - arccos x := by rw [arccos, arccos, arcsin_neg]; ring
@[simp] theorem arccos_eq_zero : arccos x = 0 ↔ 1 ≤ x := by rw [arccos, sub_eq_zero, eq_comm, arcsin_eq_pi_div_two]
@[simp] theorem arccos_eq_pi : arccos x = π ↔ x ≤ -1 := by rw [le_neg, ← arccos_eq_zero, arccos_neg, sub_eq_zero, eq_comm]
@[simp] theorem arccos_eq_pi_div_two : arccos x = π / 2 ↔ x = 0 := sub_eq_self.trans arcsin_eq_zero_iff
@[simp] theorem arccos_pos : 0 < arccos x ↔ x < 1 := sub_pos.trans arcsin_lt_pi_div_two
theorem arccos_lt_pi : arccos x < π ↔ -1 < x := by simp [(arccos_le_pi x).lt_iff_ne]
@[simp] theorem arccos_le_pi_div_two : arccos x ≤ π / 2 ↔ 0 ≤ x := (sub_le_self_iff _).trans arcsin_nonneg
@[simp] theorem arccos_lt_pi_div_two : arccos x < π / 2 ↔ 0 < x := (sub_lt_self_iff _).trans arcsin_pos
theorem arccos_of_one_le (h : 1 ≤ x) : arccos x = 0 := arccos_eq_zero.mpr h
theorem arccos_of_le_neg_one (h : x ≤ -1) : arccos x = π := arccos_eq_pi.mpr h
@[simp] theorem arccos_zero : arccos 0 = π / 2 := arccos_eq_pi_div_two.mpr rfl
@[simp] theorem arccos_one : arccos 1 = 0 := arccos_of_one_le le_rfl
@[simp] theorem arccos_neg_one : arccos (-1) = π := arccos_of_le_neg_one le_rfl
@[gcongr] theorem arccos_le_arccos (h : x ≤ y) : arccos y ≤ arccos x := sub_le_sub_left (arcsin_le_arcsin h) _
@[gcongr] theorem arccos_lt_arccos (low : -1 ≤ x) (lt : x < y) (high : y ≤ 1) : arccos y < arccos x :=
  sub_lt_sub_left (arcsin_lt_arcsin low lt high) _
theorem strictAntiOn_arccos : StrictAntiOn arccos (Icc (-1) 1) := fun _ hx _ hy lt => arccos_lt_arccos hx.1 lt hy.2
theorem arccos_inj (hx : -1 ≤ x) (hx' : x ≤ 1) (hy : -1 ≤ y) (hy' : y ≤ 1) : arccos x = arccos y ↔ x = y :=
  sub_right_inj.trans (arcsin_inj hx hx' hy hy')
theorem continuous_arccos : Continuous arccos := continuous_const.sub continuous_arcsin

theorem arctan_eq_arcsin (x : ℝ) : arctan x = arcsin (x / √(1 + x ^ 2)) := rfl

private theorem slope_inside (x : ℝ) : -1 < x / √(1 + x ^ 2) ∧ x / √(1 + x ^ 2) < 1 := by
  rw [← abs_lt, ← sq_lt_one_iff_abs_lt_one, div_pow, sq_sqrt (by positivity), div_lt_one (by positivity)]
  exact lt_one_add _

theorem arctan_lt_pi_div_two (x : ℝ) : arctan x < π / 2 := arcsin_lt_pi_div_two.mpr (slope_inside x).2
theorem neg_pi_div_two_lt_arctan (x : ℝ) : -(π / 2) < arctan x := neg_pi_div_two_lt_arcsin.mpr (slope_inside x).1
theorem arctan_mem_Ioo (x : ℝ) : arctan x ∈ Ioo (-(π / 2)) (π / 2) := ⟨neg_pi_div_two_lt_arctan x, arctan_lt_pi_div_two x⟩
@[positivity] theorem cos_arctan_pos (x : ℝ) : 0 < cos (arctan x) := cos_pos_of_mem_Ioo (arctan_mem_Ioo x)
theorem sin_arctan (x : ℝ) : sin (arctan x) = x / √(1 + x ^ 2) := sin_arcsin (slope_inside x).1.le (slope_inside x).2.le
theorem cos_sq_arctan (x : ℝ) : cos (arctan x) ^ 2 = 1 / (1 + x ^ 2) := by
  rw [cos_sq', sin_arctan, div_pow, sq_sqrt (by positivity), one_sub_div (by positivity), add_sub_cancel_right]
theorem cos_arctan (x : ℝ) : cos (arctan x) = 1 / √(1 + x ^ 2) := by
  rw [← sqrt_sq (cos_arctan_pos x).le, cos_sq_arctan, sqrt_div zero_le_one, sqrt_one]
@[simp] theorem tan_arctan (x : ℝ) : tan (arctan x) = x := by
  rw [tan, sin_arctan, cos_arctan, div_div_div_cancel_right₀ (by positivity), div_one]
theorem arctan_tan (low : -(π / 2) < x) (high : x < π / 2) : arctan (tan x) = x :=
  injOn_tan (arctan_mem_Ioo _) ⟨low, high⟩ (tan_arctan _)
theorem arctan_eq_of_tan_eq (h : tan x = y) (range : x ∈ Ioo (-(π / 2)) (π / 2)) : arctan y = x := h ▸ arctan_tan range.1 range.2
@[simp] theorem arctan_zero : arctan 0 = 0 := by simp [arctan]
@[simp] theorem arctan_neg (x : ℝ) : arctan (-x) = -arctan x := by simp [arctan, neg_div]
@[simp] theorem arctan_one : arctan 1 = π / 4 :=
  arctan_eq_of_tan_eq tan_pi_div_four ⟨by linarith [pi_pos], by linarith [pi_pos]⟩
theorem arctan_strictMono : StrictMono arctan := fun x y lt =>
  (strictMonoOn_tan.lt_iff_lt (arctan_mem_Ioo x) (arctan_mem_Ioo y)).mp (by simpa)
@[gcongr] theorem arctan_lt_arctan (h : x < y) : arctan x < arctan y := arctan_strictMono h
@[gcongr] theorem arctan_le_arctan (h : x ≤ y) : arctan x ≤ arctan y := arctan_strictMono.monotone h
theorem arctan_injective : arctan.Injective := arctan_strictMono.injective
@[simp] theorem arctan_pos : 0 < arctan x ↔ 0 < x := by simpa using arctan_strictMono.lt_iff_lt (a := 0) (b := x)
@[simp] theorem arctan_nonneg : 0 ≤ arctan x ↔ 0 ≤ x := by simpa using arctan_strictMono.le_iff_le (a := 0) (b := x)
theorem arctan_inv_of_pos (h : 0 < x) : arctan x⁻¹ = π / 2 - arctan x :=
  arctan_eq_of_tan_eq (by rw [tan_pi_div_two_sub, tan_arctan])
    ⟨by linarith [arctan_lt_pi_div_two x, pi_pos], sub_lt_self _ (arctan_pos.mpr h)⟩

theorem arctan_add (h : x * y < 1) : arctan x + arctan y = arctan ((x + y) / (1 - x * y)) := by
  have pos : 0 < cos |arctan x + arctan y| := by
    rw [cos_abs, cos_add, ← tan_mul_cos (cos_arctan_pos x).ne', ← tan_mul_cos (cos_arctan_pos y).ne', tan_arctan, tan_arctan]
    linarith [mul_pos (sub_pos.mpr h) (mul_pos (cos_arctan_pos x) (cos_arctan_pos y))]
  refine (arctan_eq_of_tan_eq ?_ (abs_lt.mp (not_le.mp fun far => pos.not_ge (cos_nonpos_of_pi_div_two_le_of_le far ?_)))).symm
  · rw [tan_add_of_cos_ne_zero (cos_arctan_pos x).ne' (cos_arctan_pos y).ne', tan_arctan, tan_arctan]
  · linarith [abs_add_le (arctan x) (arctan y), abs_lt.mpr (arctan_mem_Ioo x), abs_lt.mpr (arctan_mem_Ioo y), pi_pos]

theorem continuous_arctan : Continuous arctan := continuous_arcsin.comp <|
  continuous_id'.div (continuous_const.add (continuous_pow 2)).sqrt fun _ => by positivity

end Real
