import Prelude.Theorems.Algebra

/-! Inequalities in ordered rings and fields, under their usual names. -/

open Lean.Grind
open Std (LawfulOrderLT IsLinearOrder LawfulOrderMax MaxEqOr LawfulOrderSup)

variable {α : Type} [LE α] [LT α] [LawfulOrderLT α] [IsLinearOrder α] {a b c d : α}
set_option linter.unusedSectionVars false

theorem le_refl (a : α) : a ≤ a := by grind
theorem le_rfl : a ≤ a := by grind
theorem le_trans (p : a ≤ b) (q : b ≤ c) : a ≤ c := by grind
theorem lt_trans (p : a < b) (q : b < c) : a < c := by grind
theorem le_antisymm (p : a ≤ b) (q : b ≤ a) : a = b := by grind
theorem le_of_lt (h : a < b) : a ≤ b := by grind
theorem le_of_eq (h : a = b) : a ≤ b := by grind
theorem ne_of_gt (h : b < a) : a ≠ b := by grind
theorem ne_of_lt (h : a < b) : a ≠ b := by grind
theorem lt_irrefl (a : α) : ¬ a < a := by grind
theorem lt_of_le_of_lt (p : a ≤ b) (q : b < c) : a < c := by grind
theorem lt_of_lt_of_le (p : a < b) (q : b ≤ c) : a < c := by grind
theorem lt_of_le_of_ne (p : a ≤ b) (q : a ≠ b) : a < b := by grind
theorem le_total (a b : α) : a ≤ b ∨ b ≤ a := by grind
theorem le_or_gt (a b : α) : a ≤ b ∨ b < a := by grind
theorem lt_or_ge (a b : α) : a < b ∨ b ≤ a := by grind
theorem lt_or_gt_of_ne (h : a ≠ b) : a < b ∨ b < a := by grind
theorem lt_trichotomy (a b : α) : a < b ∨ a = b ∨ b < a := by grind
theorem not_le : ¬ a ≤ b ↔ b < a := by grind
theorem not_lt : ¬ a < b ↔ b ≤ a := by grind

-- So that `h.le` and `h.ne'` work on a hypothesis.
theorem LT.lt.le (h : a < b) : a ≤ b := le_of_lt h
theorem LT.lt.ne (h : a < b) : a ≠ b := ne_of_lt h
theorem LT.lt.ne' (h : a < b) : b ≠ a := ne_of_gt h
theorem LT.lt.trans (p : a < b) (q : b < c) : a < c := lt_trans p q
theorem LE.le.trans (p : a ≤ b) (q : b ≤ c) : a ≤ c := le_trans p q

section Semiring
variable [CommSemiring α] [OrderedRing α]

theorem add_le_add (p : a ≤ b) (q : c ≤ d) : a + c ≤ b + d := OrderedAdd.add_le_add p q
theorem add_nonneg (p : 0 ≤ a) (q : 0 ≤ b) : 0 ≤ a + b := add_zero (0 : α) ▸ add_le_add p q
theorem add_pos_of_pos_of_nonneg (p : 0 < a) (q : 0 ≤ b) : 0 < a + b :=
  lt_of_lt_of_le ((add_zero a).symm ▸ p) (add_le_add le_rfl q)
theorem add_pos_of_nonneg_of_pos (p : 0 ≤ a) (q : 0 < b) : 0 < a + b :=
  add_comm b a ▸ add_pos_of_pos_of_nonneg q p
theorem add_pos (p : 0 < a) (q : 0 < b) : 0 < a + b := add_pos_of_pos_of_nonneg p q.le
theorem zero_lt_one : (0 : α) < 1 := OrderedRing.zero_lt_one
theorem mul_lt_mul_of_pos_left (h : a < b) (p : 0 < c) : c * a < c * b :=
  OrderedRing.mul_lt_mul_of_pos_left h p
theorem mul_lt_mul_of_pos_right (h : a < b) (p : 0 < c) : a * c < b * c :=
  OrderedRing.mul_lt_mul_of_pos_right h p
theorem mul_le_mul_of_nonneg_left (h : a ≤ b) (p : 0 ≤ c) : c * a ≤ c * b := by
  by_cases e : a = b
  · exact e ▸ le_rfl
  by_cases z : 0 = c
  · rw [← z, zero_mul, zero_mul]; exact le_rfl
  exact (mul_lt_mul_of_pos_left (lt_of_le_of_ne h e) (lt_of_le_of_ne p z)).le
theorem mul_le_mul_of_nonneg_right (h : a ≤ b) (p : 0 ≤ c) : a * c ≤ b * c := by
  rw [mul_comm a, mul_comm b]; exact mul_le_mul_of_nonneg_left h p
theorem mul_le_mul (p : a ≤ b) (q : c ≤ d) (hc : 0 ≤ c) (hb : 0 ≤ b) : a * c ≤ b * d :=
  le_trans (mul_le_mul_of_nonneg_right p hc) (mul_le_mul_of_nonneg_left q hb)
theorem mul_pos (p : 0 < a) (q : 0 < b) : 0 < a * b := mul_zero a ▸ mul_lt_mul_of_pos_left q p
theorem mul_nonneg (p : 0 ≤ a) (q : 0 ≤ b) : 0 ≤ a * b :=
  mul_zero a ▸ mul_le_mul_of_nonneg_left q p
theorem le_of_mul_le_mul_left (h : c * a ≤ c * b) (p : 0 < c) : a ≤ b :=
  not_lt.mp fun lt => not_le.mpr (mul_lt_mul_of_pos_left lt p) h
theorem pow_pos (p : 0 < a) (n : ℕ) : 0 < a ^ n := by
  induction n with
  | zero => rw [pow_zero]; exact zero_lt_one
  | succ n ih => rw [pow_succ]; exact mul_pos ih p
theorem pow_nonneg (p : 0 ≤ a) (n : ℕ) : 0 ≤ a ^ n := by
  induction n with
  | zero => rw [pow_zero]; exact zero_lt_one.le
  | succ n ih => rw [pow_succ]; exact mul_nonneg ih p
theorem pow_le_pow_left₀ (p : 0 ≤ a) (h : a ≤ b) (n : ℕ) : a ^ n ≤ b ^ n := by
  induction n with
  | zero => rw [pow_zero, pow_zero]; exact le_rfl
  | succ n ih => rw [pow_succ, pow_succ]; exact mul_le_mul ih h p (pow_nonneg (le_trans p h) n)
theorem pow_lt_pow_left₀ (h : a < b) (p : 0 ≤ a) {n : ℕ} (hn : n ≠ 0) : a ^ n < b ^ n := by
  obtain ⟨k, rfl⟩ := Nat.exists_eq_succ_of_ne_zero hn
  rw [pow_succ, pow_succ]
  exact lt_of_le_of_lt (mul_le_mul_of_nonneg_right (pow_le_pow_left₀ p h.le k) p)
    (mul_lt_mul_of_pos_left h (pow_pos (lt_of_le_of_lt p h) k))
theorem one_le_pow₀ (h : 1 ≤ a) {n : ℕ} : 1 ≤ a ^ n :=
  one_pow (α := α) n ▸ pow_le_pow_left₀ zero_lt_one.le h n
theorem pow_le_pow_right₀ (h : 1 ≤ a) {m n : ℕ} (le : m ≤ n) : a ^ m ≤ a ^ n := by
  obtain ⟨k, rfl⟩ := Nat.exists_eq_add_of_le le
  have := mul_le_mul_of_nonneg_left (one_le_pow₀ h (n := k)) (pow_nonneg (le_trans zero_lt_one.le h) m)
  rwa [mul_one, ← pow_add] at this
end Semiring

section Ring
variable [CommRing α] [OrderedRing α]

theorem sq_nonneg (a : α) : 0 ≤ a ^ 2 := OrderedRing.sq_nonneg
theorem sq_pos_of_ne_zero (h : a ≠ 0) : 0 < a ^ 2 := OrderedRing.sq_pos h
theorem mul_self_nonneg (a : α) : 0 ≤ a * a := sq a ▸ sq_nonneg a
theorem Even.pow_nonneg {n : ℕ} (h : Even n) (a : α) : 0 ≤ a ^ n := by
  obtain ⟨k, rfl⟩ := h
  rw [pow_add]; exact mul_self_nonneg _
theorem sub_nonneg : 0 ≤ a - b ↔ b ≤ a := by grind
theorem sub_pos : 0 < a - b ↔ b < a := by grind
theorem sub_nonneg_of_le (h : b ≤ a) : 0 ≤ a - b := by grind
theorem sub_pos_of_lt (h : b < a) : 0 < a - b := by grind
theorem two_mul_le_add_sq (a b : α) : 2 * a * b ≤ a ^ 2 + b ^ 2 := by
  have := sq_nonneg (a - b); grind

variable [Max α] [LawfulOrderMax α]

theorem abs_cases (a : α) : |a| = a ∧ 0 ≤ a ∨ |a| = -a ∧ a < 0 := by
  have := MaxEqOr.max_eq_or a (-a)
  have := (LawfulOrderSup.max_le_iff a (-a) _).mp le_rfl
  rw [show |a| = max a (-a) from rfl]
  grind

grind_pattern abs_cases => |a|

@[simp] theorem abs_nonneg (a : α) : 0 ≤ |a| := by grind
@[simp] theorem abs_zero : |(0 : α)| = 0 := by grind
@[simp] theorem abs_neg (a : α) : |-a| = |a| := by grind
@[simp] theorem abs_eq_zero : |a| = 0 ↔ a = 0 := by grind
@[simp] theorem sq_abs (a : α) : |a| ^ 2 = a ^ 2 := by grind
theorem abs_of_nonneg (h : 0 ≤ a) : |a| = a := by grind
theorem abs_of_pos (h : 0 < a) : |a| = a := by grind
theorem abs_of_nonpos (h : a ≤ 0) : |a| = -a := by grind
theorem abs_of_neg (h : a < 0) : |a| = -a := by grind
theorem abs_pos : 0 < |a| ↔ a ≠ 0 := by grind
theorem le_abs_self (a : α) : a ≤ |a| := by grind
theorem neg_abs_le (a : α) : -|a| ≤ a := by grind
theorem abs_le : |a| ≤ b ↔ -b ≤ a ∧ a ≤ b := by grind
theorem abs_lt : |a| < b ↔ -b < a ∧ a < b := by grind
theorem abs_eq (h : 0 ≤ b) : |a| = b ↔ a = b ∨ a = -b := by grind
theorem abs_sub_comm (a b : α) : |a - b| = |b - a| := by grind
theorem abs_add_le (a b : α) : |a + b| ≤ |a| + |b| := by grind
theorem abs_mul (a b : α) : |a * b| = |a| * |b| := by
  have := mul_nonneg (abs_nonneg a) (abs_nonneg b)
  rcases abs_cases a with ⟨p, -⟩ | ⟨p, -⟩ <;> rcases abs_cases b with ⟨q, -⟩ | ⟨q, -⟩ <;>
    rw [p, q] at this ⊢ <;> clear p q <;> grind
end Ring

section Field
variable [Field α] [OrderedRing α]

@[simp] theorem inv_pos : 0 < a⁻¹ ↔ 0 < a := Field.IsOrdered.inv_pos_iff
@[simp] theorem inv_nonneg : 0 ≤ a⁻¹ ↔ 0 ≤ a := Field.IsOrdered.inv_nonneg_iff
theorem div_pos (p : 0 < a) (q : 0 < b) : 0 < a / b := by
  rw [div_eq_mul_inv]; exact mul_pos p (inv_pos.mpr q)
theorem div_nonneg (p : 0 ≤ a) (q : 0 ≤ b) : 0 ≤ a / b := by
  rw [div_eq_mul_inv]; exact mul_nonneg p (inv_nonneg.mpr q)
theorem le_div_iff₀ (h : 0 < c) : a ≤ b / c ↔ a * c ≤ b := by
  rw [div_eq_mul_inv]; exact Field.IsOrdered.le_mul_inv_iff_mul_le a b h
theorem lt_div_iff₀ (h : 0 < c) : a < b / c ↔ a * c < b := by
  rw [div_eq_mul_inv]; exact Field.IsOrdered.lt_mul_inv_iff_mul_lt a b h
theorem div_le_iff₀ (h : 0 < c) : b / c ≤ a ↔ b ≤ a * c := by
  rw [← not_lt, lt_div_iff₀ h, not_lt]
theorem div_lt_iff₀ (h : 0 < c) : b / c < a ↔ b < a * c := by
  rw [← not_le, le_div_iff₀ h, not_le]
theorem div_le_div_iff₀ (hb : 0 < b) (hd : 0 < d) : a / b ≤ c / d ↔ a * d ≤ c * b := by
  rw [le_div_iff₀ hd, Field.div_mul, div_le_iff₀ hb]
theorem div_lt_div_iff₀ (hb : 0 < b) (hd : 0 < d) : a / b < c / d ↔ a * d < c * b := by
  rw [← not_le, div_le_div_iff₀ hd hb, not_le]
end Field

instance : LawfulOrderMax ℚ where
  max_eq_or := by grind
  max_le_iff := by grind
