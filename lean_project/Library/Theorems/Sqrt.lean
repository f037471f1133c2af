import Library.Theorems.Real

/-! Square roots of real numbers. -/

namespace Real
variable {x y : ℝ}

private theorem sqrt_spec (x : ℝ) : 0 ≤ √x ∧ √x * √x = max x 0 := by
  rw [sqrt]; exact Classical.epsilon_spec (exists_sqrt (le_max_right x 0))

@[simp] theorem sqrt_nonneg (x : ℝ) : 0 ≤ √x := (sqrt_spec x).1
theorem sq_sqrt' : √x ^ 2 = max x 0 := (sq _).trans (sqrt_spec x).2
@[simp] theorem sq_sqrt (h : 0 ≤ x) : √x ^ 2 = x := by simp [sq_sqrt', h]
@[simp] theorem mul_self_sqrt (h : 0 ≤ x) : √x * √x = x := by rw [← sq, sq_sqrt h]
theorem sqrt_eq_zero' : √x = 0 ↔ x ≤ 0 := by rw [← sq_eq_zero_iff, sq_sqrt', sup_eq_right]
theorem sqrt_eq_zero_of_nonpos (h : x ≤ 0) : √x = 0 := sqrt_eq_zero'.mpr h
@[simp] theorem sqrt_eq_zero (h : 0 ≤ x) : √x = 0 ↔ x = 0 := by rw [← sq_eq_zero_iff, sq_sqrt h]
theorem sqrt_ne_zero (h : 0 ≤ x) : √x ≠ 0 ↔ x ≠ 0 := (sqrt_eq_zero h).not
theorem sqrt_ne_zero' : √x ≠ 0 ↔ 0 < x := sqrt_eq_zero'.not.trans not_le
theorem sqrt_le_left (hy : 0 ≤ y) : √x ≤ y ↔ x ≤ y ^ 2 := by
  rw [← sq_le_sq₀ (sqrt_nonneg x) hy, sq_sqrt']; simp [sq_nonneg]
theorem sqrt_le_iff : √x ≤ y ↔ 0 ≤ y ∧ x ≤ y ^ 2 :=
  ⟨fun h => have p := (sqrt_nonneg x).trans h; ⟨p, (sqrt_le_left p).mp h⟩, fun h => (sqrt_le_left h.1).mpr h.2⟩
theorem lt_sqrt (hx : 0 ≤ x) : x < √y ↔ x ^ 2 < y := lt_iff_lt_of_le_iff_le (sqrt_le_left hx)
theorem le_sqrt (hx : 0 ≤ x) (hy : 0 ≤ y) : x ≤ √y ↔ x ^ 2 ≤ y := by rw [← sq_le_sq₀ hx (sqrt_nonneg y), sq_sqrt hy]
theorem le_sqrt' (hx : 0 < x) : x ≤ √y ↔ x ^ 2 ≤ y := by
  rw [← sq_le_sq₀ hx.le (sqrt_nonneg y), sq_sqrt']; simp [hx.ne']
theorem sqrt_lt (hx : 0 ≤ x) (hy : 0 ≤ y) : √x < y ↔ x < y ^ 2 := lt_iff_lt_of_le_iff_le (le_sqrt hy hx)
theorem sqrt_lt' (hy : 0 < y) : √x < y ↔ x < y ^ 2 := lt_iff_lt_of_le_iff_le (le_sqrt' hy)
@[simp] theorem sqrt_pos : 0 < √x ↔ 0 < x := by simp [lt_sqrt]
theorem sqrt_pos_of_pos (h : 0 < x) : 0 < √x := sqrt_pos.mpr h
@[simp] theorem sqrt_sq (h : 0 ≤ x) : √(x ^ 2) = x := (sq_eq_sq₀ (sqrt_nonneg _) h).mp (sq_sqrt (sq_nonneg x))
@[simp] theorem sqrt_mul_self (h : 0 ≤ x) : √(x * x) = x := by rw [← sq, sqrt_sq h]
@[simp] theorem sqrt_zero : √0 = 0 := sqrt_eq_zero_of_nonpos le_rfl
@[simp] theorem sqrt_one : √1 = 1 := by simpa using sqrt_mul_self zero_le_one
theorem sqrt_sq_eq_abs (x : ℝ) : √(x ^ 2) = |x| := by rw [← sq_abs, sqrt_sq (abs_nonneg x)]
theorem sqrt_mul_self_eq_abs (x : ℝ) : √(x * x) = |x| := by rw [← sq, sqrt_sq_eq_abs]
theorem sqrt_eq_iff_eq_sq (hx : 0 ≤ x) (hy : 0 ≤ y) : √x = y ↔ x = y ^ 2 := by
  rw [← sq_eq_sq₀ (sqrt_nonneg x) hy, sq_sqrt hx]
theorem sqrt_eq_iff_sq_eq (hx : 0 ≤ x) (hy : 0 ≤ y) : √x = y ↔ y ^ 2 = x := (sqrt_eq_iff_eq_sq hx hy).trans eq_comm
theorem sqrt_eq_iff_mul_self_eq (hx : 0 ≤ x) (hy : 0 ≤ y) : √x = y ↔ x = y * y := sq y ▸ sqrt_eq_iff_eq_sq hx hy
theorem sqrt_eq_iff_mul_self_eq_of_pos (h : 0 < y) : √x = y ↔ y * y = x := by
  simp only [le_antisymm_iff, sqrt_le_left h.le, le_sqrt' h, sq, and_comm]
theorem sqrt_eq_cases : √x = y ↔ y * y = x ∧ 0 ≤ y ∨ x < 0 ∧ y = 0 := by
  refine ⟨?_, ?_⟩
  · rintro rfl
    exact (le_or_gt 0 x).imp (by simp [·]) fun h => ⟨h, sqrt_eq_zero_of_nonpos h.le⟩
  · rintro (⟨rfl, h⟩ | ⟨h, rfl⟩); exact sqrt_mul_self h; exact sqrt_eq_zero_of_nonpos h.le
@[simp] theorem sqrt_eq_one : √x = 1 ↔ x = 1 := by rw [sqrt_eq_iff_mul_self_eq_of_pos one_pos, mul_one, eq_comm]
theorem sqrt_le_sqrt (h : x ≤ y) : √x ≤ √y := (sqrt_le_left (sqrt_nonneg y)).mpr (by simp [sq_sqrt', h])
@[simp] theorem sqrt_le_sqrt_iff (hy : 0 ≤ y) : √x ≤ √y ↔ x ≤ y := by rw [sqrt_le_left (sqrt_nonneg y), sq_sqrt hy]
@[simp] theorem sqrt_lt_sqrt_iff (hx : 0 ≤ x) : √x < √y ↔ x < y := lt_iff_lt_of_le_iff_le (sqrt_le_sqrt_iff hx)
theorem sqrt_lt_sqrt (hx : 0 ≤ x) (h : x < y) : √x < √y := (sqrt_lt_sqrt_iff hx).mpr h
@[simp] theorem sqrt_inj (hx : 0 ≤ x) (hy : 0 ≤ y) : √x = √y ↔ x = y := by simp [le_antisymm_iff, *]
@[simp] theorem one_le_sqrt : 1 ≤ √x ↔ 1 ≤ x := by simp [le_sqrt']
@[simp] theorem sqrt_le_one : √x ≤ 1 ↔ x ≤ 1 := by simp [sqrt_le_left]
theorem abs_le_sqrt (h : x ^ 2 ≤ y) : |x| ≤ √y := sqrt_sq_eq_abs x ▸ sqrt_le_sqrt h
theorem le_sqrt_of_sq_le (h : x ^ 2 ≤ y) : x ≤ √y := le_of_abs_le (abs_le_sqrt h)
theorem lt_sqrt_of_sq_lt (h : x ^ 2 < y) : x < √y := lt_of_abs_lt (sqrt_sq_eq_abs x ▸ sqrt_lt_sqrt (sq_nonneg x) h)
@[simp] theorem sqrt_mul (hx : 0 ≤ x) (y : ℝ) : √(x * y) = √x * √y := by
  rw [← sq_eq_sq₀ (sqrt_nonneg _) (mul_nonneg (sqrt_nonneg x) (sqrt_nonneg y)), mul_pow, sq_sqrt hx,
    sq_sqrt', sq_sqrt', mul_max_of_nonneg _ _ hx, mul_zero]
@[simp] theorem sqrt_mul' (x : ℝ) (hy : 0 ≤ y) : √(x * y) = √x * √y := by rw [mul_comm, sqrt_mul hy, mul_comm]
@[simp] theorem sqrt_inv (x : ℝ) : √x⁻¹ = (√x)⁻¹ := by
  rcases le_or_gt x 0 with h | h
  · simp [sqrt_eq_zero_of_nonpos, h]
  · exact eq_inv_of_mul_eq_one_right (by rw [← sqrt_mul h.le, mul_inv_cancel₀ h.ne', sqrt_one])
@[simp] theorem sqrt_div (hx : 0 ≤ x) (y : ℝ) : √(x / y) = √x / √y := by simp [div_eq_mul_inv, hx]
@[simp] theorem sqrt_div' (x : ℝ) (hy : 0 ≤ y) : √(x / y) = √x / √y := by simp [div_eq_mul_inv, hy]
@[simp] theorem div_sqrt : x / √x = √x := by
  rcases le_or_gt x 0 with h | h
  · simp [sqrt_eq_zero_of_nonpos, h]
  · rw [div_eq_iff (sqrt_ne_zero'.mpr h), mul_self_sqrt h.le]
theorem sqrt_div_self' : √x / x = 1 / √x := by rw [← one_div_div, div_sqrt]
theorem sqrt_div_self : √x / x = (√x)⁻¹ := by rw [sqrt_div_self', one_div]

end Real
