import Library.Analysis.Theorems.Trigonometry

/-! The number `π` and its decimals, and the periods, signs, zeros and special values of sine and cosine. -/

open Set

namespace Real

private theorem half_pi : π / 2 ∈ Icc 1 2 ∧ cos (π / 2) = 0 := by
  rw [Real.pi, mul_div_cancel_left₀ _ two_ne_zero]
  exact Classical.epsilon_spec (intermediate_value_Icc' one_le_two continuousOn_cos ⟨cos_two_neg.le, cos_one_pos.le⟩)

theorem two_le_pi : 2 ≤ π := by linarith [half_pi.1.1]
theorem pi_le_four : π ≤ 4 := by linarith [half_pi.1.2]
@[positivity] theorem pi_pos : 0 < π := two_pos.trans_le two_le_pi
theorem pi_nonneg : 0 ≤ π := pi_pos.le
@[simp] theorem pi_ne_zero : π ≠ 0 := pi_pos.ne'
theorem pi_div_two_pos : 0 < π / 2 := half_pos pi_pos
theorem two_pi_pos : 0 < 2 * π := mul_pos two_pos pi_pos

@[simp] theorem cos_pi_div_two : cos (π / 2) = 0 := half_pi.2
@[simp] theorem sin_pi_div_two : sin (π / 2) = 1 := (cos_eq_zero_iff_sin_eq.mp cos_pi_div_two).resolve_right <|
  (neg_one_lt_zero.trans (sin_pos_of_pos_of_le_two pi_div_two_pos half_pi.1.2)).ne'
@[simp] theorem sin_pi : sin π = 0 := by simpa using sin_add (π / 2) (π / 2)
@[simp] theorem cos_pi : cos π = -1 := by simpa using cos_add (π / 2) (π / 2)
@[simp] theorem sin_two_pi : sin (2 * π) = 0 := by simp [sin_two_mul]
@[simp] theorem cos_two_pi : cos (2 * π) = 1 := by simp [cos_two_mul']
@[simp] theorem sin_nat_mul_pi (n : ℕ) : sin (n * π) = 0 := by induction n <;> simp [add_mul, sin_add, *]
theorem cos_nat_mul_pi (n : ℕ) : cos (n * π) = (-1) ^ n := by induction n <;> simp [add_mul, cos_add, pow_succ, *]
@[simp] theorem sin_int_mul_pi (n : ℤ) : sin (n * π) = 0 := by obtain ⟨n, rfl | rfl⟩ := n.eq_nat_or_neg <;> simp
theorem cos_int_mul_pi (n : ℤ) : cos (n * π) = (-1) ^ n := by
  obtain ⟨n, rfl | rfl⟩ := n.eq_nat_or_neg <;> simp [cos_nat_mul_pi, zpow_neg, ← inv_pow, inv_neg]
@[simp] theorem cos_int_mul_two_pi (n : ℤ) : cos (n * (2 * π)) = 1 := by rw [mul_left_comm, cos_two_mul', cos_sq']; simp
@[simp] theorem cos_nat_mul_two_pi (n : ℕ) : cos (n * (2 * π)) = 1 := cos_int_mul_two_pi n
private theorem sin_int_turns (n : ℤ) : sin (n * (2 * π)) = 0 := by rw [mul_left_comm, sin_two_mul]; simp

section
variable (x : ℝ)

local macro "expand" : tactic => `(tactic| simp [sin_add, sin_sub, cos_add, cos_sub, sin_int_turns, tan, neg_div, div_neg])

@[simp] theorem sin_add_pi : sin (x + π) = -sin x := by expand
@[simp] theorem sin_sub_pi : sin (x - π) = -sin x := by expand
@[simp] theorem sin_pi_sub : sin (π - x) = sin x := by expand
@[simp] theorem cos_add_pi : cos (x + π) = -cos x := by expand
@[simp] theorem cos_sub_pi : cos (x - π) = -cos x := by expand
@[simp] theorem cos_pi_sub : cos (π - x) = -cos x := by expand
@[simp] theorem sin_add_two_pi : sin (x + 2 * π) = sin x := by expand
@[simp] theorem sin_sub_two_pi : sin (x - 2 * π) = sin x := by expand
@[simp] theorem sin_two_pi_sub : sin (2 * π - x) = -sin x := by expand
@[simp] theorem cos_add_two_pi : cos (x + 2 * π) = cos x := by expand
@[simp] theorem cos_sub_two_pi : cos (x - 2 * π) = cos x := by expand
@[simp] theorem cos_two_pi_sub : cos (2 * π - x) = cos x := by expand
theorem sin_add_pi_div_two : sin (x + π / 2) = cos x := by expand
theorem sin_sub_pi_div_two : sin (x - π / 2) = -cos x := by expand
theorem sin_pi_div_two_sub : sin (π / 2 - x) = cos x := by expand
theorem cos_add_pi_div_two : cos (x + π / 2) = -sin x := by expand
theorem cos_sub_pi_div_two : cos (x - π / 2) = sin x := by expand
theorem cos_pi_div_two_sub : cos (π / 2 - x) = sin x := by expand
@[simp] theorem sin_add_int_mul_two_pi (n : ℤ) : sin (x + n * (2 * π)) = sin x := by expand
@[simp] theorem sin_sub_int_mul_two_pi (n : ℤ) : sin (x - n * (2 * π)) = sin x := by expand
@[simp] theorem cos_add_int_mul_two_pi (n : ℤ) : cos (x + n * (2 * π)) = cos x := by expand
@[simp] theorem cos_sub_int_mul_two_pi (n : ℤ) : cos (x - n * (2 * π)) = cos x := by expand
@[simp] theorem sin_add_nat_mul_two_pi (n : ℕ) : sin (x + n * (2 * π)) = sin x := sin_add_int_mul_two_pi x n
@[simp] theorem sin_sub_nat_mul_two_pi (n : ℕ) : sin (x - n * (2 * π)) = sin x := sin_sub_int_mul_two_pi x n
@[simp] theorem cos_add_nat_mul_two_pi (n : ℕ) : cos (x + n * (2 * π)) = cos x := cos_add_int_mul_two_pi x n
@[simp] theorem cos_sub_nat_mul_two_pi (n : ℕ) : cos (x - n * (2 * π)) = cos x := cos_sub_int_mul_two_pi x n
theorem sin_add_int_mul_pi (n : ℤ) : sin (x + n * π) = (-1) ^ n * sin x := by simp [sin_add, cos_int_mul_pi, mul_comm (sin x)]
theorem cos_add_int_mul_pi (n : ℤ) : cos (x + n * π) = (-1) ^ n * cos x := by simp [cos_add, cos_int_mul_pi, mul_comm (cos x)]
theorem sin_add_nat_mul_pi (n : ℕ) : sin (x + n * π) = (-1) ^ n * sin x := by simpa using sin_add_int_mul_pi x n
theorem cos_add_nat_mul_pi (n : ℕ) : cos (x + n * π) = (-1) ^ n * cos x := by simpa using cos_add_int_mul_pi x n
theorem sin_periodic : Function.Periodic sin (2 * π) := sin_add_two_pi
theorem cos_periodic : Function.Periodic cos (2 * π) := cos_add_two_pi

@[simp] theorem tan_pi : tan π = 0 := by expand
@[simp] theorem tan_pi_div_two : tan (π / 2) = 0 := by expand
@[simp] theorem tan_add_pi : tan (x + π) = tan x := by expand
@[simp] theorem tan_sub_pi : tan (x - π) = tan x := by expand
theorem tan_pi_sub : tan (π - x) = -tan x := by expand
theorem tan_pi_div_two_sub : tan (π / 2 - x) = (tan x)⁻¹ := by expand
theorem tan_periodic : Function.Periodic tan π := tan_add_pi
theorem tan_add_int_mul_pi (n : ℤ) : tan (x + n * π) = tan x := by
  rw [tan, sin_add_int_mul_pi, cos_add_int_mul_pi, mul_div_mul_left _ _ (zpow_ne_zero n (by simp)), tan]
theorem tan_add_nat_mul_pi (n : ℕ) : tan (x + n * π) = tan x := tan_add_int_mul_pi x n
end

variable {x y : ℝ}

theorem sin_pos_of_pos_of_lt_pi (pos : 0 < x) (lt : x < π) : 0 < sin x := by
  obtain small | large := le_total x 2
  · exact sin_pos_of_pos_of_le_two pos small
  · rw [← sin_pi_sub]; exact sin_pos_of_pos_of_le_two (sub_pos.mpr lt) (by linarith [pi_le_four])
theorem sin_nonneg_of_nonneg_of_le_pi (low : 0 ≤ x) (high : x ≤ π) : 0 ≤ sin x :=
  low.eq_or_lt.elim (by simp [← ·]) fun pos => high.eq_or_lt.elim (by simp [·]) (sin_pos_of_pos_of_lt_pi pos · |>.le)
theorem sin_pos_of_mem_Ioo (h : x ∈ Ioo 0 π) : 0 < sin x := sin_pos_of_pos_of_lt_pi h.1 h.2
theorem sin_nonneg_of_mem_Icc (h : x ∈ Icc 0 π) : 0 ≤ sin x := sin_nonneg_of_nonneg_of_le_pi h.1 h.2
theorem sin_neg_of_neg_of_neg_pi_lt (neg : x < 0) (low : -π < x) : sin x < 0 := by
  simpa using sin_pos_of_pos_of_lt_pi (neg_pos.mpr neg) (neg_lt.mp low)
theorem sin_nonpos_of_nonpos_of_neg_pi_le (high : x ≤ 0) (low : -π ≤ x) : sin x ≤ 0 := by
  simpa using sin_nonneg_of_nonneg_of_le_pi (neg_nonneg.mpr high) (neg_le.mp low)
alias sin_nonpos_of_nonnpos_of_neg_pi_le := sin_nonpos_of_nonpos_of_neg_pi_le
theorem cos_pos_of_mem_Ioo (h : x ∈ Ioo (-(π / 2)) (π / 2)) : 0 < cos x :=
  sin_pi_div_two_sub x ▸ sin_pos_of_pos_of_lt_pi (sub_pos.mpr h.2) (by linarith [h.1])
theorem cos_nonneg_of_neg_pi_div_two_le_of_le (low : -(π / 2) ≤ x) (high : x ≤ π / 2) : 0 ≤ cos x :=
  sin_pi_div_two_sub x ▸ sin_nonneg_of_nonneg_of_le_pi (sub_nonneg.mpr high) (by linarith)
theorem cos_nonneg_of_mem_Icc (h : x ∈ Icc (-(π / 2)) (π / 2)) : 0 ≤ cos x := cos_nonneg_of_neg_pi_div_two_le_of_le h.1 h.2
theorem cos_neg_of_pi_div_two_lt_of_lt (low : π / 2 < x) (high : x < π + π / 2) : cos x < 0 := by
  simpa using cos_pos_of_mem_Ioo (x := x - π) ⟨by linarith, by linarith⟩
theorem cos_nonpos_of_pi_div_two_le_of_le (low : π / 2 ≤ x) (high : x ≤ π + π / 2) : cos x ≤ 0 := by
  simpa using cos_nonneg_of_mem_Icc (x := x - π) ⟨by linarith, by linarith⟩
theorem tan_pos_of_pos_of_lt_pi_div_two (pos : 0 < x) (lt : x < π / 2) : 0 < tan x :=
  div_pos (sin_pos_of_pos_of_lt_pi pos (by linarith)) (cos_pos_of_mem_Ioo ⟨by linarith, lt⟩)
theorem tan_nonneg_of_nonneg_of_le_pi_div_two (low : 0 ≤ x) (high : x ≤ π / 2) : 0 ≤ tan x :=
  div_nonneg (sin_nonneg_of_nonneg_of_le_pi low (by linarith)) (cos_nonneg_of_mem_Icc ⟨by linarith, high⟩)
theorem sin_eq_sqrt_one_sub_cos_sq (low : 0 ≤ x) (high : x ≤ π) : sin x = √(1 - cos x ^ 2) := by
  rw [← sin_sq, sqrt_sq (sin_nonneg_of_nonneg_of_le_pi low high)]
theorem cos_eq_sqrt_one_sub_sin_sq (low : -(π / 2) ≤ x) (high : x ≤ π / 2) : cos x = √(1 - sin x ^ 2) := by
  rw [← cos_sq', sqrt_sq (cos_nonneg_of_mem_Icc ⟨low, high⟩)]
theorem cos_half (low : -π ≤ x) (high : x ≤ π) : cos (x / 2) = √((1 + cos x) / 2) := by
  rw [add_div, show cos x = cos (2 * (x / 2)) by rw [two_mul, add_halves], ← cos_sq,
    sqrt_sq (cos_nonneg_of_mem_Icc ⟨by linarith, by linarith⟩)]

theorem cos_lt_cos_of_nonneg_of_le_pi (low : 0 ≤ x) (high : y ≤ π) (lt : x < y) : cos y < cos x := by
  have := mul_pos (sin_pos_of_pos_of_lt_pi (x := (y + x) / 2) (by linarith) (by linarith))
    (sin_pos_of_pos_of_lt_pi (x := (y - x) / 2) (by linarith) (by linarith))
  linarith [cos_sub_cos y x]
theorem strictAntiOn_cos : StrictAntiOn cos (Icc 0 π) := fun _ hx _ hy => cos_lt_cos_of_nonneg_of_le_pi hx.1 hy.2
theorem cos_le_cos_of_nonneg_of_le_pi (low : 0 ≤ x) (high : y ≤ π) (le : x ≤ y) : cos y ≤ cos x :=
  strictAntiOn_cos.antitoneOn ⟨low, le.trans high⟩ ⟨low.trans le, high⟩ le
theorem cos_lt_cos_of_nonneg_of_le_pi_div_two (low : 0 ≤ x) (high : y ≤ π / 2) (lt : x < y) : cos y < cos x :=
  cos_lt_cos_of_nonneg_of_le_pi low (by linarith) lt
theorem sin_lt_sin_of_lt_of_le_pi_div_two (low : -(π / 2) ≤ x) (high : y ≤ π / 2) (lt : x < y) : sin x < sin y := by
  simpa only [cos_pi_div_two_sub] using
    cos_lt_cos_of_nonneg_of_le_pi (sub_nonneg.mpr high) (by linarith) (sub_lt_sub_left lt (π / 2))
theorem strictMonoOn_sin : StrictMonoOn sin (Icc (-(π / 2)) (π / 2)) :=
  fun _ hx _ hy => sin_lt_sin_of_lt_of_le_pi_div_two hx.1 hy.2
theorem sin_le_sin_of_le_of_le_pi_div_two (low : -(π / 2) ≤ x) (high : y ≤ π / 2) (le : x ≤ y) : sin x ≤ sin y :=
  strictMonoOn_sin.monotoneOn ⟨low, le.trans high⟩ ⟨low.trans le, high⟩ le
theorem injOn_sin : InjOn sin (Icc (-(π / 2)) (π / 2)) := strictMonoOn_sin.injOn
theorem injOn_cos : InjOn cos (Icc 0 π) := strictAntiOn_cos.injOn
theorem strictMonoOn_tan : StrictMonoOn tan (Ioo (-(π / 2)) (π / 2)) := fun x hx y hy lt => by
  rw [tan, tan, div_lt_div_iff₀ (cos_pos_of_mem_Ioo hx) (cos_pos_of_mem_Ioo hy)]
  linarith [sin_sub y x, sin_pos_of_pos_of_lt_pi (sub_pos.mpr lt) (by linarith [hx.1, hy.2])]
theorem tan_lt_tan_of_lt_of_lt_pi_div_two (low : -(π / 2) < x) (high : y < π / 2) (lt : x < y) : tan x < tan y :=
  strictMonoOn_tan ⟨low, lt.trans high⟩ ⟨low.trans lt, high⟩ lt
theorem tan_lt_tan_of_nonneg_of_lt_pi_div_two (low : 0 ≤ x) (high : y < π / 2) (lt : x < y) : tan x < tan y :=
  tan_lt_tan_of_lt_of_lt_pi_div_two (by linarith) high lt
theorem injOn_tan : InjOn tan (Ioo (-(π / 2)) (π / 2)) := strictMonoOn_tan.injOn

theorem sin_eq_zero_iff_of_lt_of_lt (low : -π < x) (high : x < π) : sin x = 0 ↔ x = 0 :=
  ⟨fun h => le_antisymm (not_lt.mp fun pos => (sin_pos_of_pos_of_lt_pi pos high).ne' h)
    (not_lt.mp fun neg => (sin_neg_of_neg_of_neg_pi_lt neg low).ne h), (· ▸ sin_zero)⟩
theorem sin_eq_zero_iff : sin x = 0 ↔ ∃ n : ℤ, (n : ℝ) * π = x := by
  refine ⟨fun h => ⟨⌊x / π⌋, ?_⟩, fun ⟨n, h⟩ => h ▸ sin_int_mul_pi n⟩
  have low := (le_div_iff₀ pi_pos).mp (Int.floor_le (x / π))
  have high := (div_lt_iff₀ pi_pos).mp (Int.lt_floor_add_one (x / π))
  exact (sub_eq_zero.mp ((sin_eq_zero_iff_of_lt_of_lt (by linarith) (by linarith)).mp (by simp [sin_sub, h]))).symm
theorem sin_ne_zero_iff : sin x ≠ 0 ↔ ∀ n : ℤ, (n : ℝ) * π ≠ x := by simp [sin_eq_zero_iff]
theorem cos_eq_zero_iff : cos x = 0 ↔ ∃ k : ℤ, x = (2 * k + 1) * π / 2 := by
  rw [← neg_eq_zero, ← sin_sub_pi_div_two, sin_eq_zero_iff]
  exact exists_congr fun _ => ⟨fun _ => by linarith, fun _ => by linarith⟩
theorem cos_ne_zero_iff : cos x ≠ 0 ↔ ∀ k : ℤ, x ≠ (2 * k + 1) * π / 2 := by simp [cos_eq_zero_iff]
theorem cos_eq_cos_iff : cos x = cos y ↔ ∃ k : ℤ, y = 2 * k * π + x ∨ y = 2 * k * π - x := by
  rw [eq_comm, ← sub_eq_zero, cos_sub_cos, mul_eq_zero, mul_eq_zero, or_iff_right (a := (-2 : ℝ) = 0) (by simp),
    sin_eq_zero_iff, sin_eq_zero_iff, or_comm, ← exists_or]
  exact exists_congr fun _ => by apply or_congr <;> constructor <;> intro <;> linarith
theorem sin_eq_sin_iff : sin x = sin y ↔ ∃ k : ℤ, y = 2 * k * π + x ∨ y = (2 * k + 1) * π - x := by
  rw [← cos_sub_pi_div_two, ← cos_sub_pi_div_two, cos_eq_cos_iff]
  exact exists_congr fun _ => by apply or_congr <;> constructor <;> intro <;> linarith
theorem cos_eq_one_iff (x : ℝ) : cos x = 1 ↔ ∃ n : ℤ, (n : ℝ) * (2 * π) = x := by
  rw [eq_comm, ← cos_zero, cos_eq_cos_iff]
  exact exists_congr fun n => by rw [add_zero, sub_zero, or_self, eq_comm, mul_comm 2, mul_assoc]
theorem cos_eq_neg_one_iff : cos x = -1 ↔ ∃ k : ℤ, π + k * (2 * π) = x := by
  rw [← neg_eq_iff_eq_neg, ← cos_sub_pi, cos_eq_one_iff]; simp only [eq_sub_iff_add_eq']
theorem sin_eq_one_iff : sin x = 1 ↔ ∃ k : ℤ, π / 2 + k * (2 * π) = x := by
  rw [← cos_sub_pi_div_two, cos_eq_one_iff]; simp only [eq_sub_iff_add_eq']
theorem sin_eq_neg_one_iff : sin x = -1 ↔ ∃ k : ℤ, -(π / 2) + k * (2 * π) = x := by
  rw [← neg_eq_iff_eq_neg, ← cos_add_pi_div_two, cos_eq_one_iff]; simp only [neg_add_eq_iff_eq_add, add_comm x]
theorem tan_eq_zero_iff' (h : cos x ≠ 0) : tan x = 0 ↔ ∃ k : ℤ, k * π = x := by simp [tan, h, sin_eq_zero_iff]
theorem tan_add' (h : (∀ k : ℤ, x ≠ (2 * k + 1) * π / 2) ∧ ∀ l : ℤ, y ≠ (2 * l + 1) * π / 2) :
    tan (x + y) = (tan x + tan y) / (1 - tan x * tan y) :=
  tan_add_of_cos_ne_zero (cos_ne_zero_iff.mpr h.1) (cos_ne_zero_iff.mpr h.2)

private theorem cos_pos_of_acute (n : ℝ) (h : 2 < n := by norm_num) : 0 < cos (π / n) :=
  cos_pos_of_mem_Ioo ⟨(neg_neg_of_pos pi_div_two_pos).trans (div_pos pi_pos (two_pos.trans h)),
    div_lt_div_of_pos_left pi_pos two_pos h⟩

@[simp] theorem cos_pi_div_four : cos (π / 4) = √2 / 2 := by
  rw [← sq_eq_sq₀ (cos_pos_of_acute 4).le (by positivity), cos_sq, show 2 * (π / 4) = π / 2 by ring, div_pow]
  norm_num [sq_sqrt]
@[simp] theorem sin_pi_div_four : sin (π / 4) = √2 / 2 := by rw [← cos_pi_div_two_sub, ← cos_pi_div_four]; congr 1; ring
@[simp] theorem tan_pi_div_four : tan (π / 4) = 1 := by simp [tan]
@[simp] theorem cos_pi_div_three : cos (π / 3) = 1 / 2 := by
  have := cos_pi_sub (π / 3)
  rw [show π - π / 3 = 2 * (π / 3) by ring, cos_two_mul] at this
  exact mul_left_cancel₀ (add_pos (cos_pos_of_acute 3) one_pos).ne' (by linarith)
@[simp] theorem sin_pi_div_six : sin (π / 6) = 1 / 2 := by rw [← cos_pi_div_two_sub, ← cos_pi_div_three]; congr 1; ring
@[simp] theorem cos_pi_div_six : cos (π / 6) = √3 / 2 := by
  rw [← sq_eq_sq₀ (cos_pos_of_acute 6).le (by positivity), cos_sq', div_pow]; norm_num [sq_sqrt]
@[simp] theorem sin_pi_div_three : sin (π / 3) = √3 / 2 := by rw [← cos_pi_div_two_sub, ← cos_pi_div_six]; congr 1; ring
@[simp] theorem tan_pi_div_three : tan (π / 3) = √3 := by rw [tan, sin_pi_div_three, cos_pi_div_three]; ring
@[simp] theorem tan_pi_div_six : tan (π / 6) = 1 / √3 := by rw [tan, sin_pi_div_six, cos_pi_div_six]; ring
theorem sq_cos_pi_div_six : cos (π / 6) ^ 2 = 3 / 4 := by rw [cos_sq']; norm_num
theorem sq_sin_pi_div_three : sin (π / 3) ^ 2 = 3 / 4 := by rw [sin_sq]; norm_num
@[simp] theorem cos_pi_div_five : cos (π / 5) = (1 + √5) / 4 := by
  have := cos_pi_sub (2 * (π / 5))
  rw [show π - 2 * (π / 5) = 3 * (π / 5) by ring, cos_three_mul, cos_two_mul] at this
  have pos := cos_pos_of_acute 5
  have large : 1 ≤ √5 := one_le_sqrt.mpr (by norm_num)
  refine mul_left_cancel₀ (a := (cos (π / 5) + 1) * (4 * cos (π / 5) + √5 - 1)) (mul_pos (by linarith) (by linarith)).ne' ?_
  linear_combination this - (cos (π / 5) + 1) / 4 * sq_sqrt (x := 5) (by norm_num)

/-- Where the sine of a sixth of `q` stands to a half, by 11 terms of its series. -/
private theorem compare (q : ℚ) (h : 0 ≤ q ∧ q ≤ 6) :
    let sum := ∑ k ∈ Finset.range 11, (-1) ^ k * (q / 6) ^ (2 * k + 1) / (2 * k + 1).factorial
    let error := |q / 6| ^ 22 * 1e-21
    (sum + error < 1 / 2 → q < π) ∧ (1 / 2 < sum - error → π < q) := by
  rify at h ⊢
  have range : (q / 6 : ℝ) ∈ Icc (-(π / 2)) (π / 2) := ⟨by linarith [pi_pos], by linarith [two_le_pi]⟩
  have sixth : π / 6 ∈ Icc (-(π / 2)) (π / 2) := ⟨by linarith [pi_pos], by linarith [pi_pos]⟩
  have bound := abs_le.mp <| (cos_sin_bound (x := q / 6) (abs_le.mpr ⟨by linarith, by linarith⟩) (n := 11) (by decide)).2.trans
    (mul_le_mul_of_nonneg_left (c := 1e-21) (by norm_num) (by positivity))
  have := sin_pi_div_six
  exact ⟨fun _ => by linarith [(strictMonoOn_sin.lt_iff_lt range sixth).mp (by linarith)],
    fun _ => by linarith [(strictMonoOn_sin.lt_iff_lt sixth range).mp (by linarith)]⟩

theorem pi_gt_d20 : 3.14159265358979323846 < π := (compare 3.14159265358979323846 (by norm_num)).1 (by decide +kernel)
theorem pi_lt_d20 : π < 3.14159265358979323847 := (compare 3.14159265358979323847 (by norm_num)).2 (by decide +kernel)
theorem pi_gt_d6 : 3.141592 < π := by linarith [pi_gt_d20]
theorem pi_lt_d6 : π < 3.141593 := by linarith [pi_lt_d20]
theorem pi_gt_d4 : 3.1415 < π := by linarith [pi_gt_d20]
theorem pi_lt_d4 : π < 3.1416 := by linarith [pi_lt_d20]
theorem pi_gt_d2 : 3.14 < π := by linarith [pi_gt_d20]
theorem pi_lt_d2 : π < 3.15 := by linarith [pi_lt_d20]
theorem pi_gt_three : 3 < π := by linarith [pi_gt_d20]
theorem pi_lt_four : π < 4 := by linarith [pi_lt_d20]
alias pi_gt_314 := pi_gt_d2
alias pi_lt_315 := pi_lt_d2
alias pi_gt_31415 := pi_gt_d4
alias pi_lt_31416 := pi_lt_d4
alias pi_gt_3141592 := pi_gt_d6
alias pi_lt_3141593 := pi_lt_d6

theorem lt_tan (pos : 0 < x) (lt : x < π / 2) : x < tan x := by
  have half := lt_tan_of_le_one (half_pos pos) (by linarith [pi_le_four])
  have small := tan_lt_tan_of_nonneg_of_lt_pi_div_two (y := π / 4) (half_pos pos).le (by linarith) (by linarith)
  rw [tan_pi_div_four] at small
  have square := pow_lt_one₀ ((half_pos pos).trans half).le small two_ne_zero
  rw [show tan x = tan (2 * (x / 2)) by rw [two_mul, add_halves], tan_two_mul, lt_div_iff₀ (sub_pos.mpr square)]
  linarith [mul_nonneg pos.le (sq_nonneg (tan (x / 2)))]

end Real
