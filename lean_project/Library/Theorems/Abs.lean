import Library.Theorems.OrderedField

/-! Absolute values. -/

universe u
variable {α : Type u} {a b c : α}

theorem abs_eq_max_neg [Lattice α] [AddGroup α] : |a| = max a (-a) := rfl

section Ring
variable [CommRing α] [LinearOrder α] [IsStrictOrderedRing α]

theorem abs_cases (a : α) : |a| = a ∧ 0 ≤ a ∨ |a| = -a ∧ a < 0 := by rw [abs]; grind

grind_pattern abs_cases => |a|

theorem abs_of_nonneg (h : 0 ≤ a) : |a| = a := by grind
theorem abs_of_nonpos (h : a ≤ 0) : |a| = -a := by grind
theorem abs_of_pos (h : 0 < a) : |a| = a := abs_of_nonneg h.le
theorem abs_of_neg (h : a < 0) : |a| = -a := abs_of_nonpos h.le
theorem abs_choice (a : α) : |a| = a ∨ |a| = -a := max_choice ..
@[simp] theorem abs_nonneg (a : α) : 0 ≤ |a| := by grind
@[simp] theorem abs_zero : |(0 : α)| = 0 := abs_of_nonneg le_rfl
@[simp] theorem abs_one : |(1 : α)| = 1 := abs_of_pos one_pos
theorem abs_two : |(2 : α)| = 2 := abs_of_pos two_pos
@[simp] theorem abs_abs (a : α) : |(|a|)| = |a| := abs_of_nonneg (abs_nonneg a)
@[simp] theorem abs_neg (a : α) : |-a| = |a| := by simp [abs, max_comm]
theorem abs_sub_comm (a b : α) : |a - b| = |b - a| := by rw [← abs_neg, neg_sub]
@[simp] theorem abs_eq_zero : |a| = 0 ↔ a = 0 := by grind
theorem abs_ne_zero : |a| ≠ 0 ↔ a ≠ 0 := abs_eq_zero.not
@[simp] theorem abs_pos : 0 < |a| ↔ a ≠ 0 := by grind
theorem abs_pos_of_pos (h : 0 < a) : 0 < |a| := abs_pos.mpr h.ne'
@[simp] theorem abs_nonpos_iff : |a| ≤ 0 ↔ a = 0 := by grind
@[simp] theorem abs_eq_self : |a| = a ↔ 0 ≤ a := by grind
@[simp] theorem abs_eq_neg_self : |a| = -a ↔ a ≤ 0 := by grind
theorem le_abs_self (a : α) : a ≤ |a| := le_sup_left
theorem neg_le_abs (a : α) : -a ≤ |a| := le_sup_right
alias neg_le_abs_self := neg_le_abs
theorem neg_abs_le (a : α) : -|a| ≤ a := neg_le.mp (neg_le_abs a)
alias neg_abs_le_self := neg_abs_le
theorem abs_le' : |a| ≤ b ↔ a ≤ b ∧ -a ≤ b := sup_le_iff
theorem abs_le : |a| ≤ b ↔ -b ≤ a ∧ a ≤ b := by rw [abs_le', neg_le, and_comm]
theorem abs_lt : |a| < b ↔ -b < a ∧ a < b := by rw [abs, max_lt_iff, neg_lt, and_comm]
theorem le_abs : a ≤ |b| ↔ a ≤ b ∨ a ≤ -b := le_max_iff
theorem lt_abs : a < |b| ↔ a < b ∨ a < -b := lt_max_iff
theorem le_abs' : a ≤ |b| ↔ b ≤ -a ∨ a ≤ b := by rw [le_abs, le_neg, or_comm]
theorem le_of_abs_le (h : |a| ≤ b) : a ≤ b := (abs_le.mp h).2
theorem neg_le_of_abs_le (h : |a| ≤ b) : -b ≤ a := (abs_le.mp h).1
theorem lt_of_abs_lt (h : |a| < b) : a < b := (abs_lt.mp h).2
theorem neg_lt_of_abs_lt (h : |a| < b) : -b < a := (abs_lt.mp h).1
theorem abs_eq (h : 0 ≤ b) : |a| = b ↔ a = b ∨ a = -b := by grind
theorem eq_or_eq_neg_of_abs_eq (h : |a| = b) : a = b ∨ a = -b := (abs_eq (h ▸ abs_nonneg a)).mp h
theorem abs_eq_abs : |a| = |b| ↔ a = b ∨ a = -b := by grind
theorem abs_sub_le_iff : |a - b| ≤ c ↔ a - b ≤ c ∧ b - a ≤ c := by rw [abs_le', neg_sub]
theorem abs_sub_lt_iff : |a - b| < c ↔ a - b < c ∧ b - a < c := by rw [abs, max_lt_iff, neg_sub]
theorem abs_sub_pos : 0 < |a - b| ↔ a ≠ b := abs_pos.trans sub_ne_zero
theorem eq_of_abs_sub_eq_zero (h : |a - b| = 0) : a = b := sub_eq_zero.mp (abs_eq_zero.mp h)
theorem eq_of_abs_sub_nonpos (h : |a - b| ≤ 0) : a = b := sub_eq_zero.mp (abs_nonpos_iff.mp h)
theorem abs_le_abs (p : a ≤ b) (q : -a ≤ b) : |a| ≤ |b| := (abs_le'.mpr ⟨p, q⟩).trans (le_abs_self b)
theorem abs_add_le (a b : α) : |a + b| ≤ |a| + |b| := abs_le'.mpr
  ⟨add_le_add (le_abs_self a) (le_abs_self b), neg_add a b ▸ add_le_add (neg_le_abs a) (neg_le_abs b)⟩
alias abs_add := abs_add_le
theorem abs_sub (a b : α) : |a - b| ≤ |a| + |b| := by simpa [sub_eq_add_neg] using abs_add a (-b)
theorem abs_add_three (a b c : α) : |a + b + c| ≤ |a| + |b| + |c| := (abs_add ..).trans (by simpa using abs_add a b)
theorem abs_sub_le (a b c : α) : |a - c| ≤ |a - b| + |b - c| := by simpa using abs_add (a - b) (b - c)
theorem abs_sub_abs_le_abs_sub (a b : α) : |a| - |b| ≤ |a - b| := by simpa using abs_add (a - b) b
theorem abs_abs_sub_abs_le_abs_sub (a b : α) : |(|a| - |b|)| ≤ |a - b| :=
  abs_sub_le_iff.mpr ⟨abs_sub_abs_le_abs_sub a b, abs_sub_comm b a ▸ abs_sub_abs_le_abs_sub b a⟩
theorem max_sub_min_eq_abs (a b : α) : max a b - min a b = |b - a| := by grind
@[simp] theorem abs_mul (a b : α) : |a * b| = |a| * |b| := by
  rw [abs_eq (mul_nonneg (abs_nonneg a) (abs_nonneg b))]
  rcases abs_choice a with p | p <;> rcases abs_choice b with q | q <;> simp [p, q]
@[simp] theorem abs_pow (a : α) (n : ℕ) : |a ^ n| = |a| ^ n := by induction n <;> simp [pow_succ, *]
theorem pow_abs (a : α) (n : ℕ) : |a| ^ n = |a ^ n| := (abs_pow a n).symm
@[simp] theorem abs_mul_abs_self (a : α) : |a| * |a| = a * a := by rw [← abs_mul, abs_of_nonneg (mul_self_nonneg a)]
theorem abs_mul_self (a : α) : |a * a| = a * a := by simp
@[simp] theorem sq_abs (a : α) : |a| ^ 2 = a ^ 2 := by simp [sq]
theorem abs_sq (a : α) : |a ^ 2| = a ^ 2 := by simp
theorem sq_le_sq : a ^ 2 ≤ b ^ 2 ↔ |a| ≤ |b| := by simpa using sq_le_sq₀ (abs_nonneg a) (abs_nonneg b)
theorem sq_lt_sq : a ^ 2 < b ^ 2 ↔ |a| < |b| := lt_iff_lt_of_le_iff_le sq_le_sq
theorem sq_eq_sq_iff_abs_eq_abs (a b : α) : a ^ 2 = b ^ 2 ↔ |a| = |b| := by simp only [le_antisymm_iff, sq_le_sq]
theorem sq_le_sq' (p : -b ≤ a) (q : a ≤ b) : a ^ 2 ≤ b ^ 2 := sq_le_sq.mpr (abs_le_abs q (neg_le.mp p))
theorem sq_lt_sq' (p : -b < a) (q : a < b) : a ^ 2 < b ^ 2 := sq_lt_sq.mpr ((abs_lt.mpr ⟨p, q⟩).trans_le (le_abs_self b))
theorem abs_le_of_sq_le_sq (h : a ^ 2 ≤ b ^ 2) (p : 0 ≤ b) : |a| ≤ b := abs_of_nonneg p ▸ sq_le_sq.mp h
theorem abs_lt_of_sq_lt_sq (h : a ^ 2 < b ^ 2) (p : 0 ≤ b) : |a| < b := abs_of_nonneg p ▸ sq_lt_sq.mp h
theorem abs_le_of_sq_le_sq' (h : a ^ 2 ≤ b ^ 2) (p : 0 ≤ b) : -b ≤ a ∧ a ≤ b := abs_le.mp (abs_le_of_sq_le_sq h p)
theorem abs_lt_of_sq_lt_sq' (h : a ^ 2 < b ^ 2) (p : 0 ≤ b) : -b < a ∧ a < b := abs_lt.mp (abs_lt_of_sq_lt_sq h p)
@[simp] theorem sq_le_one_iff_abs_le_one (a : α) : a ^ 2 ≤ 1 ↔ |a| ≤ 1 := by simpa using sq_le_sq (a := a) (b := 1)
@[simp] theorem sq_lt_one_iff_abs_lt_one (a : α) : a ^ 2 < 1 ↔ |a| < 1 := by simpa using sq_lt_sq (a := a) (b := 1)
@[simp] theorem one_le_sq_iff_one_le_abs (a : α) : 1 ≤ a ^ 2 ↔ 1 ≤ |a| := by simpa using sq_le_sq (a := 1) (b := a)
@[simp] theorem one_lt_sq_iff_one_lt_abs (a : α) : 1 < a ^ 2 ↔ 1 < |a| := by simpa using sq_lt_sq (a := 1) (b := a)
theorem abs_le_one_iff_mul_self_le_one : |a| ≤ 1 ↔ a * a ≤ 1 := by simp [← sq]
@[simp, norm_cast] theorem Nat.abs_cast (n : ℕ) : |(n : α)| = n := abs_of_nonneg n.cast_nonneg
@[simp] theorem Nat.abs_ofNat (n : ℕ) [n.AtLeastTwo] : |(no_index (OfNat.ofNat n) : α)| = OfNat.ofNat n := abs_cast n
@[simp, norm_cast] theorem Int.cast_abs {n : ℤ} : ((|n| : ℤ) : α) = |(n : α)| := by simp only [abs, cast_max, cast_neg]
end Ring

section Field
variable [Field α] [LinearOrder α] [IsStrictOrderedRing α]

@[simp] theorem abs_inv (a : α) : |a⁻¹| = |a|⁻¹ := by
  rcases le_total 0 a with h | h <;> simp [abs_of_nonneg, abs_of_nonpos, h]
theorem abs_div (a b : α) : |a / b| = |a| / |b| := by simp [div_eq_mul_inv]
theorem abs_one_div (a : α) : |1 / a| = 1 / |a| := by simp
@[simp, norm_cast] theorem Rat.cast_abs (q : ℚ) : ((|q| : ℚ) : α) = |(q : α)| := by simp only [abs, cast_max, cast_neg]
theorem eq_of_abs_sub_le_all (h : ∀ ε > 0, |a - b| ≤ ε) : a = b :=
  eq_of_abs_sub_nonpos (le_of_forall_pos_le_add (by simpa using h))
end Field

namespace Int
variable {z : ℤ}

theorem abs_eq_natAbs (z : ℤ) : |z| = z.natAbs := by grind
@[simp, norm_cast] theorem natCast_natAbs (z : ℤ) : (z.natAbs : ℤ) = |z| := z.abs_eq_natAbs.symm
alias coe_natAbs := natCast_natAbs
theorem natAbs_abs (z : ℤ) : |z|.natAbs = z.natAbs := by grind
theorem one_le_abs (h : z ≠ 0) : 1 ≤ |z| := by grind
@[simp] theorem abs_lt_one_iff : |z| < 1 ↔ z = 0 := by grind
theorem abs_le_one_iff : |z| ≤ 1 ↔ z = 0 ∨ z = 1 ∨ z = -1 := by grind
theorem natAbs_sq (z : ℤ) : (z.natAbs : ℤ) ^ 2 = z ^ 2 := by simp
theorem le_self_sq (z : ℤ) : z ≤ z ^ 2 := by
  rcases le_or_gt z 0 with h | h
  · exact h.trans (_root_.sq_nonneg z)
  · exact le_self_pow₀ h (by decide)
end Int

theorem Nat.cast_natAbs [Ring α] (z : ℤ) : (z.natAbs : α) = (|z| : ℤ) := by rw [z.abs_eq_natAbs, Int.cast_natCast]
