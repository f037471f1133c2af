import Library.Theorems.Ring

/-! Division in fields, characteristic zero, and the casts that it makes injective. -/

universe u
variable {α : Type u} {a b c d : α}

section Semifield
variable [Semifield α]

@[simp] theorem inv_zero : (0 : α)⁻¹ = 0 := Semifield.inv_zero
@[simp] theorem mul_inv_cancel₀ (h : a ≠ 0) : a * a⁻¹ = 1 := Semifield.mul_inv_cancel a h
@[simp] theorem inv_mul_cancel₀ (h : a ≠ 0) : a⁻¹ * a = 1 := by rw [mul_comm, mul_inv_cancel₀ h]
@[simp] theorem inv_mul_cancel_left₀ (h : a ≠ 0) (b : α) : a⁻¹ * (a * b) = b := by simp [← mul_assoc, h]
@[simp] theorem mul_inv_cancel_left₀ (h : a ≠ 0) (b : α) : a * (a⁻¹ * b) = b := by simp [← mul_assoc, h]
@[simp] theorem mul_inv_cancel_right₀ (h : b ≠ 0) (a : α) : a * b * b⁻¹ = a := by simp [mul_assoc, h]
@[simp] theorem inv_mul_cancel_right₀ (h : b ≠ 0) (a : α) : a * b⁻¹ * b = a := by simp [mul_assoc, h]

instance (priority := 100) Semifield.toIsDomain : IsDomain α where
  mul_left_cancel {a b c} h e := by rw [← inv_mul_cancel_left₀ h b, e, inv_mul_cancel_left₀ h]
  mul_right_cancel {a b c} h e := by rw [← mul_inv_cancel_right₀ h a, e, mul_inv_cancel_right₀ h]

private theorem inv_unique (a b : α) (h : a * b = 1) : a⁻¹ = b := by
  rw [← inv_mul_cancel_left₀ (left_ne_zero_of_mul_eq_one h) b, h, mul_one]

instance (priority := 100) Semifield.toDivisionCommMonoid : DivisionCommMonoid α where
  toDivInvMonoid := Semifield.toDivInvMonoid
  mul_comm := mul_comm
  inv_eq_of_mul := inv_unique
  inv_inv a := by
    by_cases h : a = 0
    · simp [h]
    · exact inv_unique _ _ (inv_mul_cancel₀ h)
  mul_inv_rev a b := by
    by_cases ha : a = 0; simp [ha]
    by_cases hb : b = 0; simp [hb]
    exact inv_unique _ _ (by simp [mul_assoc, ha, hb])

@[simp] theorem div_zero (a : α) : a / 0 = 0 := by simp [div_eq_mul_inv]
@[simp] theorem zero_div (a : α) : 0 / a = 0 := by simp [div_eq_mul_inv]
@[simp] theorem div_self (h : a ≠ 0) : a / a = 1 := by simp [div_eq_mul_inv, h]
@[simp] theorem inv_eq_zero : a⁻¹ = 0 ↔ a = 0 := by rw [inv_eq_iff_eq_inv, inv_zero]
@[simp] theorem zero_eq_inv : 0 = a⁻¹ ↔ 0 = a := by rw [eq_comm, inv_eq_zero, eq_comm]
theorem inv_ne_zero (h : a ≠ 0) : a⁻¹ ≠ 0 := by simpa
theorem one_div_ne_zero (h : a ≠ 0) : 1 / a ≠ 0 := by simpa
@[simp] theorem div_eq_zero_iff : a / b = 0 ↔ a = 0 ∨ b = 0 := by simp [div_eq_mul_inv]
theorem div_ne_zero_iff : a / b ≠ 0 ↔ a ≠ 0 ∧ b ≠ 0 := by simp
theorem div_ne_zero (ha : a ≠ 0) (hb : b ≠ 0) : a / b ≠ 0 := by simp [*]
@[simp] theorem div_mul_cancel₀ (a : α) (h : b ≠ 0) : a / b * b = a := by simp [div_eq_mul_inv, h]
theorem mul_div_cancel₀ (a : α) (h : b ≠ 0) : b * (a / b) = a := by rw [mul_comm, div_mul_cancel₀ a h]
@[simp] theorem mul_div_cancel_right₀ (a : α) (h : b ≠ 0) : a * b / b = a := by simp [div_eq_mul_inv, h]
@[simp] theorem mul_div_cancel_left₀ (b : α) (h : a ≠ 0) : a * b / a = b := by simp [mul_comm a, h]
theorem mul_one_div_cancel (h : a ≠ 0) : a * (1 / a) = 1 := by simp [h]
theorem one_div_mul_cancel (h : a ≠ 0) : 1 / a * a = 1 := by simp [h]
theorem mul_div_mul_left (a b : α) (h : c ≠ 0) : c * a / (c * b) = a / b := by simp [mul_div_mul_comm, h]
theorem mul_div_mul_right (a b : α) (h : c ≠ 0) : a * c / (b * c) = a / b := by simp [mul_div_mul_comm, h]
theorem div_div_cancel₀ (h : a ≠ 0) : a / (a / b) = b := by simp [← div_mul, h]
theorem div_mul_div_cancel₀ (h : b ≠ 0) : a / b * (b / c) = a / c := by simp [← mul_div_assoc, h]
theorem div_div_div_cancel_right₀ (h : c ≠ 0) (a b : α) : a / c / (b / c) = a / b := by
  simp [div_div_eq_mul_div, h]
theorem div_mul_cancel_left₀ (h : a ≠ 0) (b : α) : a / (a * b) = b⁻¹ := by simp [← div_div, h]
theorem div_mul_cancel_right₀ (h : b ≠ 0) (a : α) : b / (a * b) = a⁻¹ := by
  rw [mul_comm, div_mul_cancel_left₀ h]
theorem div_eq_iff (h : b ≠ 0) : a / b = c ↔ a = c * b := by rw [← mul_left_inj' h, div_mul_cancel₀ a h]
theorem eq_div_iff (h : b ≠ 0) : c = a / b ↔ c * b = a := by rw [eq_comm, div_eq_iff h, eq_comm]
theorem div_eq_iff_mul_eq (h : b ≠ 0) : a / b = c ↔ c * b = a := by rw [div_eq_iff h, eq_comm]
theorem eq_div_iff_mul_eq (h : c ≠ 0) : a = b / c ↔ a * c = b := eq_div_iff h
theorem div_eq_of_eq_mul (h : b ≠ 0) (e : a = c * b) : a / b = c := (div_eq_iff h).mpr e
theorem eq_div_of_mul_eq (h : c ≠ 0) (e : a * c = b) : a = b / c := (eq_div_iff h).mpr e
theorem div_eq_one_iff_eq (h : b ≠ 0) : a / b = 1 ↔ a = b := by rw [div_eq_iff h, one_mul]
theorem div_left_inj' (h : c ≠ 0) : a / c = b / c ↔ a = b := by simp [div_eq_mul_inv, h]
theorem div_eq_div_iff (hb : b ≠ 0) (hd : d ≠ 0) : a / b = c / d ↔ a * d = c * b := by
  rw [div_eq_iff hb, div_mul_eq_mul_div, eq_div_iff hd]
theorem mul_inv_eq_iff_eq_mul₀ (h : b ≠ 0) : a * b⁻¹ = c ↔ a = c * b := by rw [← div_eq_mul_inv, div_eq_iff h]
theorem inv_mul_eq_iff_eq_mul₀ (h : a ≠ 0) : a⁻¹ * b = c ↔ b = a * c := by
  rw [inv_mul_eq_div, div_eq_iff h, mul_comm]
theorem eq_mul_inv_iff_mul_eq₀ (h : c ≠ 0) : a = b * c⁻¹ ↔ a * c = b := by rw [← div_eq_mul_inv, eq_div_iff h]
theorem eq_inv_mul_iff_mul_eq₀ (h : b ≠ 0) : a = b⁻¹ * c ↔ b * a = c := by
  rw [inv_mul_eq_div, eq_div_iff h, mul_comm]
theorem eq_one_div_of_mul_eq_one_left (h : b * a = 1) : b = 1 / a := by simp [eq_inv_of_mul_eq_one_left h]
theorem eq_one_div_of_mul_eq_one_right (h : a * b = 1) : b = 1 / a := by simp [eq_inv_of_mul_eq_one_right h]
theorem add_div (a b c : α) : (a + b) / c = a / c + b / c := by simp [div_eq_mul_inv, add_mul]
theorem div_add_div_same (a b c : α) : a / c + b / c = (a + b) / c := (add_div ..).symm
theorem div_add' (a b c : α) (h : c ≠ 0) : a / c + b = (a + b * c) / c := by simp [add_div, h]
theorem add_div' (a b c : α) (h : c ≠ 0) : b + a / c = (b * c + a) / c := by simp [add_div, h]
theorem div_add_one (h : b ≠ 0) : a / b + 1 = (a + b) / b := by simp [add_div, h]
theorem one_add_div (h : b ≠ 0) : 1 + a / b = (b + a) / b := by simp [add_div, h]
theorem div_add_div (a c : α) (hb : b ≠ 0) (hd : d ≠ 0) : a / b + c / d = (a * d + b * c) / (b * d) := by
  rw [add_div, mul_div_mul_right _ _ hd, mul_div_mul_left _ _ hb]
theorem inv_add_inv (ha : a ≠ 0) (hb : b ≠ 0) : a⁻¹ + b⁻¹ = (a + b) / (a * b) := by
  simpa [add_comm] using div_add_div 1 1 ha hb
theorem one_div_add_one_div (ha : a ≠ 0) (hb : b ≠ 0) : 1 / a + 1 / b = (a + b) / (a * b) := by
  simpa using inv_add_inv ha hb
theorem pow_sub₀ (a : α) (h : a ≠ 0) {m n : ℕ} (le : n ≤ m) : a ^ (m - n) = a ^ m * (a ^ n)⁻¹ :=
  (eq_mul_inv_iff_mul_eq₀ (pow_ne_zero n h)).mpr (pow_sub_mul_pow a le)
theorem zpow_ne_zero (n : ℤ) (h : a ≠ 0) : a ^ n ≠ 0 := by obtain ⟨n, rfl | rfl⟩ := n.eq_nat_or_neg <;> simp [h]
theorem Nat.cast_div {m n : ℕ} (dvd : n ∣ m) (h : (n : α) ≠ 0) : ((m / n : ℕ) : α) = m / n :=
  eq_div_of_mul_eq h (by rw [← cast_mul, Nat.div_mul_cancel dvd])
end Semifield

instance (priority := 100) Field.toGrindField [Field α] : Lean.Grind.Field α where
  toCommRing := CommRing.toGrindCommRing
  div_eq_mul_inv := _root_.div_eq_mul_inv
  zero_ne_one := zero_ne_one
  inv_zero := _root_.inv_zero
  mul_inv_cancel := mul_inv_cancel₀
  zpow_zero := zpow_zero
  zpow_succ a n := (zpow_natCast a (n + 1)).trans (by rw [zpow_natCast, pow_succ])
  zpow_neg := zpow_neg

instance Rat.instField : Field ℚ where
  zero := 0
  one := 1
  add_assoc := Rat.add_assoc
  zero_add := Rat.zero_add
  add_zero := Rat.add_zero
  add_comm := Rat.add_comm
  mul_assoc := Rat.mul_assoc
  one_mul := Rat.one_mul
  mul_one := Rat.mul_one
  mul_comm := Rat.mul_comm
  left_distrib := Rat.mul_add
  right_distrib := Rat.add_mul
  zero_mul := Rat.zero_mul
  mul_zero := Rat.mul_zero
  neg_add_cancel := Rat.neg_add_cancel
  sub_eq_add_neg := Rat.sub_eq_add_neg
  natCast_succ n := Rat.natCast_add n 1
  nsmul n a := n * a
  nsmul_zero := Rat.zero_mul
  nsmul_succ n a := by grind
  zsmul n a := n * a
  zsmul_negSucc n a := Rat.neg_mul (n + 1 : ℕ) a
  npow n a := a ^ n
  npow_zero := Rat.pow_zero
  npow_succ n a := Rat.pow_succ a n
  zpow n a := a ^ n
  exists_pair_ne := ⟨0, 1, by decide⟩
  inv_zero := Rat.inv_zero
  mul_inv_cancel := Rat.mul_inv_cancel
  ratCast q := q
  ratCast_def q := ((Rat.mkRat_eq_div ..).symm.trans (Rat.mkRat_self q)).symm

section Field
variable [Field α]

theorem neg_div (a b : α) : -b / a = -(b / a) := by simp [div_eq_mul_inv]
theorem neg_div' (a b : α) : -(b / a) = -b / a := (neg_div a b).symm
@[simp] theorem inv_neg : (-a)⁻¹ = -a⁻¹ := by grind
theorem neg_inv : -a⁻¹ = (-a)⁻¹ := inv_neg.symm
theorem div_neg (a : α) : a / -b = -(a / b) := by simp [div_eq_mul_inv]
@[simp] theorem neg_div_neg_eq (a b : α) : -a / -b = a / b := by simp [div_eq_mul_inv]
@[simp] theorem neg_div_self (h : a ≠ 0) : -a / a = -1 := by simp [neg_div, h]
@[simp] theorem div_neg_self (h : a ≠ 0) : a / -a = -1 := by simp [div_neg, h]
theorem sub_div (a b c : α) : (a - b) / c = a / c - b / c := by simp [div_eq_mul_inv, sub_mul]
theorem div_sub_div_same (a b c : α) : a / c - b / c = (a - b) / c := (sub_div ..).symm
theorem div_sub' (h : c ≠ 0) : a / c - b = (a - c * b) / c := by simp [sub_div, h]
theorem sub_div' (h : c ≠ 0) : b - a / c = (b * c - a) / c := by simp [sub_div, h]
theorem div_sub_one (h : b ≠ 0) : a / b - 1 = (a - b) / b := by simp [sub_div, h]
theorem one_sub_div (h : b ≠ 0) : 1 - a / b = (b - a) / b := by simp [sub_div, h]
theorem div_sub_div (a c : α) (hb : b ≠ 0) (hd : d ≠ 0) : a / b - c / d = (a * d - b * c) / (b * d) := by
  rw [sub_div, mul_div_mul_right _ _ hd, mul_div_mul_left _ _ hb]
theorem inv_sub_inv (ha : a ≠ 0) (hb : b ≠ 0) : a⁻¹ - b⁻¹ = (b - a) / (a * b) := by
  simpa using div_sub_div 1 1 ha hb
theorem zpow_add₀ (h : a ≠ 0) (m n : ℤ) : a ^ (m + n) = a ^ m * a ^ n := Lean.Grind.Field.zpow_add h m n
theorem zpow_sub₀ (h : a ≠ 0) (m n : ℤ) : a ^ (m - n) = a ^ m / a ^ n := by
  rw [sub_eq_add_neg, zpow_add₀ h, zpow_neg, div_eq_mul_inv]
theorem zpow_add_one₀ (h : a ≠ 0) (n : ℤ) : a ^ (n + 1) = a ^ n * a := by rw [zpow_add₀ h, zpow_one]
theorem zpow_sub_one₀ (h : a ≠ 0) (n : ℤ) : a ^ (n - 1) = a ^ n * a⁻¹ := by
  rw [zpow_sub₀ h, zpow_one, div_eq_mul_inv]
theorem Int.cast_div {m n : ℤ} (dvd : n ∣ m) (h : (n : α) ≠ 0) : ((m / n : ℤ) : α) = m / n :=
  eq_div_of_mul_eq h (by rw [← cast_mul, Int.ediv_mul_cancel dvd])
end Field

section CharZero
variable [Semiring α] [CharZero α] {m n : ℕ}

theorem Nat.cast_injective : Function.Injective (Nat.cast : ℕ → α) := CharZero.cast_injective
@[simp, norm_cast] theorem Nat.cast_inj : (m : α) = n ↔ m = n := cast_injective.eq_iff
@[simp, norm_cast] theorem Nat.cast_eq_zero : (n : α) = 0 ↔ n = 0 := by rw [← cast_zero, cast_inj]
@[norm_cast] theorem Nat.cast_ne_zero : (n : α) ≠ 0 ↔ n ≠ 0 := cast_eq_zero.not
@[simp, norm_cast] theorem Nat.cast_eq_one : (n : α) = 1 ↔ n = 1 := by rw [← cast_one, cast_inj]
theorem Nat.cast_add_one_ne_zero (n : ℕ) : (n + 1 : α) ≠ 0 := cast_succ (α := α) n ▸ cast_ne_zero.mpr n.succ_ne_zero

instance (priority := 100) : Nontrivial α := ⟨1, 0, by simpa using Nat.cast_add_one_ne_zero (α := α) 0⟩

instance (priority := 100) : Lean.Grind.IsCharP α 0 := ⟨fun {x y} => by
  rw [Lean.Grind.Semiring.ofNat_eq_natCast x, Lean.Grind.Semiring.ofNat_eq_natCast y]; simp⟩

namespace OfNat
variable (n : ℕ) [h : n.AtLeastTwo]

@[simp] theorem ofNat_ne_zero : (no_index (ofNat n) : α) ≠ 0 := Nat.cast_ne_zero.mpr (by have := h.prop; omega)
@[simp] theorem zero_ne_ofNat : 0 ≠ (no_index (ofNat n) : α) := (ofNat_ne_zero n).symm
@[simp] theorem ofNat_ne_one : (no_index (ofNat n) : α) ≠ 1 := mt Nat.cast_eq_one.mp (by have := h.prop; omega)
@[simp] theorem one_ne_ofNat : 1 ≠ (no_index (ofNat n) : α) := (ofNat_ne_one n).symm
@[simp] theorem ofNat_eq_ofNat {m n : ℕ} [m.AtLeastTwo] [n.AtLeastTwo] :
    (no_index (ofNat m) : α) = no_index (ofNat n) ↔ (ofNat m : ℕ) = ofNat n := Nat.cast_inj
end OfNat

theorem two_ne_zero : (2 : α) ≠ 0 := OfNat.ofNat_ne_zero 2
theorem three_ne_zero : (3 : α) ≠ 0 := OfNat.ofNat_ne_zero 3
theorem four_ne_zero : (4 : α) ≠ 0 := OfNat.ofNat_ne_zero 4
theorem two_ne_zero' (α : Type u) [Semiring α] [CharZero α] : (2 : α) ≠ 0 := two_ne_zero
end CharZero

instance : CharZero ℕ := ⟨fun _ _ => id⟩
instance : CharZero ℤ := ⟨fun _ _ => Int.ofNat.inj⟩
instance : CharZero ℚ := ⟨fun _ _ => Rat.natCast_inj.mp⟩

namespace Int
variable [Ring α] [CharZero α] {m n : ℤ}

@[simp, norm_cast] theorem cast_eq_zero : (n : α) = 0 ↔ n = 0 := by
  obtain ⟨n, rfl | rfl⟩ := n.eq_nat_or_neg <;> simp
@[norm_cast] theorem cast_ne_zero : (n : α) ≠ 0 ↔ n ≠ 0 := cast_eq_zero.not
@[simp, norm_cast] theorem cast_inj : (m : α) = n ↔ m = n := by
  rw [← _root_.sub_eq_zero, ← cast_sub, cast_eq_zero, _root_.sub_eq_zero]
@[simp, norm_cast] theorem cast_eq_one : (n : α) = 1 ↔ n = 1 := by rw [← cast_one, cast_inj]
theorem cast_injective : Function.Injective (Int.cast : ℤ → α) := fun _ _ => cast_inj.mp
end Int

section
variable [Semifield α] [CharZero α] (a : α)

@[simp] theorem add_self_div_two : (a + a) / 2 = a := by simp [← mul_two]
@[simp] theorem add_halves : a / 2 + a / 2 = a := by simp [← add_div]
@[simp, norm_cast] theorem Nat.cast_div_charZero {m n : ℕ} (h : n ∣ m) : ((m / n : ℕ) : α) = m / n := by
  by_cases zero : n = 0
  · simp [zero]
  · exact cast_div h (by simpa)
end

@[simp, norm_cast] theorem Int.cast_div_charZero [Field α] [CharZero α] {m n : ℤ} (h : n ∣ m) :
    ((m / n : ℤ) : α) = m / n := by
  by_cases zero : n = 0
  · simp [zero]
  · exact cast_div h (by simpa)

namespace Rat
variable [Field α] (p q : ℚ)

theorem cast_def : (q : α) = q.num / q.den := Field.ratCast_def q
theorem num_div_den : (q.num : ℚ) / q.den = q := (cast_def (α := ℚ) q).symm
@[simp] theorem cast_id : (Rat.cast q : ℚ) = q := rfl
@[simp, norm_cast] theorem cast_intCast (n : ℤ) : ((n : ℚ) : α) = n := by simp [cast_def]
@[simp, norm_cast] theorem cast_natCast (n : ℕ) : ((n : ℚ) : α) = n := by simp [cast_def]
@[simp, norm_cast] theorem cast_zero : ((0 : ℚ) : α) = 0 := (cast_natCast 0).trans Nat.cast_zero
@[simp, norm_cast] theorem cast_one : ((1 : ℚ) : α) = 1 := (cast_natCast 1).trans Nat.cast_one
@[simp, norm_cast] theorem cast_ofNat (n : ℕ) [n.AtLeastTwo] :
    ((no_index (OfNat.ofNat n) : ℚ) : α) = OfNat.ofNat n := cast_natCast n
@[simp, norm_cast] theorem cast_neg : ((-q : ℚ) : α) = -q := by simp [cast_def, _root_.neg_div]
@[simp, norm_cast] theorem cast_ofScientific (m : ℕ) (s : Bool) (e : ℕ) :
    ((OfScientific.ofScientific m s e : ℚ) : α) = OfScientific.ofScientific m s e := rfl
@[simp] theorem mul_den_eq_num : q * q.den = q.num :=
  (eq_div_iff (Nat.cast_ne_zero.mpr q.den_nz)).mp q.num_div_den.symm

variable [CharZero α] (p q : ℚ)

private theorem cast_eq {q : ℚ} {n : ℤ} {d : ℕ} (hd : d ≠ 0) (h : q * d = n) : (q : α) = n / d := by
  have : ((q.num * d : ℤ) : ℚ) = (n * q.den : ℤ) := by
    rw [Int.cast_mul, Int.cast_mul, ← h, ← mul_den_eq_num]; exact mul_right_comm ..
  rw [cast_def, div_eq_div_iff (Nat.cast_ne_zero.mpr q.den_nz) (Nat.cast_ne_zero.mpr hd)]
  simpa using congrArg (Int.cast (R := α)) (Int.cast_inj.mp this)

@[simp, norm_cast] theorem cast_add : ((p + q : ℚ) : α) = p + q := by
  rw [cast_eq (n := p.num * q.den + p.den * q.num) (Nat.mul_ne_zero p.den_nz q.den_nz)
    (by simp only [Int.cast_add, Int.cast_mul, Int.cast_natCast, ← mul_den_eq_num]; grind),
    cast_def p, cast_def q, div_add_div] <;> simp [den_nz]
@[simp, norm_cast] theorem cast_mul : ((p * q : ℚ) : α) = p * q := by
  rw [cast_eq (n := p.num * q.num) (Nat.mul_ne_zero p.den_nz q.den_nz)
    (by simp only [Int.cast_mul, ← mul_den_eq_num]; grind), cast_def p, cast_def q, div_mul_div_comm]
  simp
@[simp, norm_cast] theorem cast_sub : ((p - q : ℚ) : α) = p - q := by simp [_root_.sub_eq_add_neg]
@[simp, norm_cast] theorem cast_pow (n : ℕ) : ((p ^ n : ℚ) : α) = (p : α) ^ n := by
  induction n <;> simp [_root_.pow_succ, *]
@[simp, norm_cast] theorem cast_inv : ((p⁻¹ : ℚ) : α) = (p : α)⁻¹ := by
  by_cases h : p = 0
  · simp [h]
  · exact eq_inv_of_mul_eq_one_left (by rw [← cast_mul, inv_mul_cancel₀ h, cast_one])
@[simp, norm_cast] theorem cast_div : ((p / q : ℚ) : α) = p / q := by simp [div_eq_mul_inv]
@[simp, norm_cast] theorem cast_zpow (n : ℤ) : ((p ^ n : ℚ) : α) = (p : α) ^ n := by
  obtain ⟨n, rfl | rfl⟩ := n.eq_nat_or_neg <;> simp
variable {p q}
@[simp, norm_cast] theorem cast_eq_zero : (p : α) = 0 ↔ p = 0 := by simp [cast_def, den_nz]
theorem cast_ne_zero : (p : α) ≠ 0 ↔ p ≠ 0 := cast_eq_zero.not
@[simp, norm_cast] theorem cast_inj : (p : α) = q ↔ p = q := by
  rw [← sub_eq_zero, ← cast_sub, cast_eq_zero, sub_eq_zero]
theorem cast_injective : Function.Injective (Rat.cast : ℚ → α) := fun _ _ => cast_inj.mp

instance (priority := 100) : Lean.Grind.LawfulOfScientific α where
  ofScientific_def {m s e} := by
    rw [← cast_ofScientific, ofScientific_def_eq_if]; split <;> simp <;> rfl
end Rat
