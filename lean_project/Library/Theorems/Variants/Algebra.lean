import Library.Theorems.Complex
import Library.Theorems.Estimates
import Library.Theorems.Functions

/-! Further forms of the identities of logic, rings and fields, under the names that proofs give them. -/

variable {α : Type _} {a b c d : α} {m n : ℕ}

section
variable (p : Prop)

alias Ne.def := ne_eq
theorem heq_iff_eq : HEq a b ↔ a = b := ⟨eq_of_heq, heq_of_eq⟩
theorem forall_true_left {q : True → Prop} : (∀ h, q h) ↔ q trivial := ⟨(· _), fun h _ => h⟩
theorem forall_true_iff : (α → True) ↔ True := by simp
theorem true_and_iff : True ∧ p ↔ p := by simp
theorem and_true_iff : p ∧ True ↔ p := by simp
theorem false_and_iff : False ∧ p ↔ False := by simp
theorem and_false_iff : p ∧ False ↔ False := by simp
theorem true_or_iff : True ∨ p ↔ True := by simp
theorem or_true_iff : p ∨ True ↔ True := by simp
theorem false_or_iff : False ∨ p ↔ p := by simp
theorem or_false_iff : p ∨ False ↔ p := by simp
theorem iff_true_iff : (p ↔ True) ↔ p := by simp
theorem true_iff_iff : (True ↔ p) ↔ p := by simp
theorem iff_false_iff : (p ↔ False) ↔ ¬ p := by simp
theorem iff_self_iff : (p ↔ p) ↔ True := by simp
end


section
variable {β : Type _} (e : α ≃ β)

theorem Equiv.toFun_as_coe : e.toFun = e := rfl
@[simp] theorem Equiv.invFun_as_coe : e.invFun = e.symm := rfl
theorem Equiv.coe_fn_mk (f : α → β) (g l r) : (Equiv.mk f g l r : α → β) = f := rfl
theorem Equiv.apply_eq_iff_eq_symm_apply {y : β} : e a = y ↔ a = e.symm y := e.eq_symm_apply.symm
alias EmbeddingLike.apply_eq_iff_eq := Equiv.apply_eq_iff_eq
end

section
variable [CommSemiring α]

theorem mul_boole (p : Prop) [Decidable p] (a : α) : (a * if p then 1 else 0) = if p then a else 0 := by simp
theorem boole_mul (p : Prop) [Decidable p] (a : α) : (if p then 1 else 0) * a = if p then a else 0 := by simp
theorem Nat.cast_three : ((3 : ℕ) : α) = 3 := rfl
theorem Nat.cast_four : ((4 : ℕ) : α) = 4 := rfl
theorem Nat.cast_eq_ofNat [n.AtLeastTwo] : (n : α) = OfNat.ofNat n := rfl
alias CharP.cast_eq_zero := Nat.cast_zero

variable [IsDomain α]

theorem ne_zero_of_eq_one (h : a = 1) : a ≠ 0 := h ▸ one_ne_zero
theorem mul_eq_zero_comm : a * b = 0 ↔ b * a = 0 := by rw [mul_comm]
theorem mul_ne_zero_comm : a * b ≠ 0 ↔ b * a ≠ 0 := mul_eq_zero_comm.not
theorem mul_self_ne_zero : a * a ≠ 0 ↔ a ≠ 0 := mul_self_eq_zero.not
theorem zero_eq_mul_self : 0 = a * a ↔ a = 0 := eq_comm.trans mul_self_eq_zero
theorem mul_eq_zero_iff_left (h : a ≠ 0) : a * b = 0 ↔ b = 0 := by simp [h]
theorem mul_eq_zero_iff_right (h : b ≠ 0) : a * b = 0 ↔ a = 0 := by simp [h]
theorem eq_zero_of_ne_zero_of_mul_left_eq_zero (h : a ≠ 0) : a * b = 0 → b = 0 := (mul_eq_zero_iff_left h).mp
theorem eq_zero_of_ne_zero_of_mul_right_eq_zero (h : b ≠ 0) : a * b = 0 → a = 0 := (mul_eq_zero_iff_right h).mp
theorem mul_right_injective₀ (h : a ≠ 0) : Function.Injective (a * ·) := fun _ _ => mul_left_cancel₀ h
theorem mul_left_injective₀ (h : b ≠ 0) : Function.Injective (· * b) := fun _ _ => mul_right_cancel₀ h
@[simp] theorem left_eq_mul₀ (h : a ≠ 0) : a = a * b ↔ b = 1 := eq_comm.trans (mul_eq_left₀ h)
@[simp] theorem right_eq_mul₀ (h : b ≠ 0) : b = a * b ↔ a = 1 := eq_comm.trans (mul_eq_right₀ h)
end

section
variable [CommRing α]

alias sub_pow_two := sub_sq
@[norm_cast] theorem Int.cast_subNatNat (m n : ℕ) : ((Int.subNatNat m n : ℤ) : α) = m - n := by
  rw [Int.subNatNat_eq_coe, Int.cast_sub, Int.cast_natCast, Int.cast_natCast]
theorem Int.cast_ne_one [CharZero α] {n : ℤ} : (n : α) ≠ 1 ↔ n ≠ 1 := Int.cast_eq_one.not

variable [IsDomain α] [CharZero α]

alias CharZero.eq_neg_self_iff := _root_.eq_neg_self_iff
alias CharZero.neg_eq_self_iff := _root_.neg_eq_self_iff
end

@[simp] theorem sub_eq_neg_self [AddCommGroup α] : a - b = -b ↔ a = 0 := by rw [sub_eq_iff_eq_add, neg_add_cancel]

section
variable [Field α]

theorem mul_eq_one_iff_inv_eq₀ (h : a ≠ 0) : a * b = 1 ↔ a⁻¹ = b := by rw [mul_comm, mul_eq_one_iff_eq_inv₀ h, eq_comm]
theorem div_mul_cancel_of_imp (h : b = 0 → a = 0) : a / b * b = a := by by_cases b = 0 <;> simp_all
theorem mul_div_cancel_of_imp (h : b = 0 → a = 0) : a * b / b = a := by rw [mul_div_right_comm, div_mul_cancel_of_imp h]
theorem mul_div_cancel' (a : α) (h : b ≠ 0) : b * (a / b) = a := mul_div_cancel₀ a h
theorem div_div_self (a : α) : a / (a / a) = a := by rw [div_div_eq_mul_div, mul_self_div_self]
alias div_mul_eq_mul_div₀ := div_mul_eq_mul_div
alias div_div_cancel' := div_div_cancel₀
theorem div_div_cancel_left' (h : a ≠ 0) : a / b / a = b⁻¹ := by rw [div_right_comm, div_self h, one_div]
theorem mul_eq_mul_of_div_eq_div (a c : α) (hb : b ≠ 0) (hd : d ≠ 0) : a / b = c / d → a * d = c * b :=
  (div_eq_div_iff hb hd).mp
theorem div_add_same (h : b ≠ 0) : (a + b) / b = a / b + 1 := by rw [add_div, div_self h]
theorem div_sub_same (h : b ≠ 0) : (a - b) / b = a / b - 1 := by rw [sub_div, div_self h]
theorem div_neg_eq_neg_div (a b : α) : b / -a = -(b / a) := div_neg ..
theorem one_div_neg_eq_neg_one_div (a : α) : 1 / -a = -(1 / a) := div_neg ..
alias add_halves' := add_halves
alias half_add_self := add_self_div_two
alias zpow_coe_nat := zpow_natCast
theorem zpow_mul' (a : α) (m n : ℤ) : a ^ (m * n) = (a ^ n) ^ m := by rw [mul_comm, zpow_mul]
end

alias Rat.cast_coe_nat := Rat.cast_natCast
alias Rat.cast_coe_int := Rat.cast_intCast
alias Rat.cast_eq_id := Rat.cast_id
alias Int.coe_nat_pos := Int.natCast_pos
alias Int.coe_nat_inj' := Int.natCast_inj
alias Int.coe_nat_sub := Int.ofNat_sub
alias Int.coe_nat_mod := Int.natCast_mod
alias Int.ofNat_add := Int.natCast_add
alias Int.ofNat_mul := Int.natCast_mul
alias Int.ofNat_succ := Int.natCast_succ
alias Int.ofNat_ediv := Int.natCast_ediv
alias Int.ofNat_emod := Int.natCast_emod
alias Int.toNat_ofNat := Int.toNat_natCast
alias Int.natAbs_ofNat := Int.natAbs_natCast
alias Int.negSucc_coe := Int.negSucc_eq
alias Nat.succ_inj' := Nat.succ_inj

namespace Complex
variable (z : ℂ) (x : ℝ)

theorem ofReal_def : (x : ℂ) = ⟨x, 0⟩ := rfl
theorem re_ofReal_mul : (x * z).re = x * z.re := by simp
theorem im_ofReal_mul : (x * z).im = x * z.im := by simp
theorem mul_I_re : (z * I).re = -z.im := by simp
theorem mul_I_im : (z * I).im = z.re := by simp
theorem I_mul_re : (I * z).re = -z.im := by simp
theorem I_mul_im : (I * z).im = z.re := by simp
@[simp] theorem div_natCast_re (n : ℕ) : (z / n).re = z.re / n := div_ofReal_re z n
@[simp] theorem div_natCast_im (n : ℕ) : (z / n).im = z.im / n := div_ofReal_im z n
@[simp] theorem normSq_pow (n : ℕ) : normSq (z ^ n) = normSq z ^ n := by induction n <;> simp [pow_succ, normSq_mul, *]
theorem I_pow_eq_pow_mod (n : ℕ) : I ^ n = I ^ (n % 4) := pow_eq_pow_mod n I_pow_four

end Complex
