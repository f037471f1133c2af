import Library.Theorems.Group

/-! The laws of rings, their casts from `ℕ` and `ℤ`, and the instances that let `grind` use them. -/

universe u
variable {α : Type u}

instance Nat.instCommSemiring : CommSemiring ℕ where
  zero := 0
  one := 1
  add_assoc := Nat.add_assoc
  zero_add := Nat.zero_add
  add_zero := Nat.add_zero
  add_comm := Nat.add_comm
  mul_assoc := Nat.mul_assoc
  one_mul := Nat.one_mul
  mul_one := Nat.mul_one
  mul_comm := Nat.mul_comm
  left_distrib := Nat.mul_add
  right_distrib := Nat.add_mul
  zero_mul := Nat.zero_mul
  mul_zero := Nat.mul_zero
  nsmul n a := n * a
  nsmul_zero := Nat.zero_mul
  nsmul_succ := Nat.succ_mul
  npow n a := a ^ n

instance Int.instCommRing : CommRing ℤ where
  zero := 0
  one := 1
  add_assoc := Int.add_assoc
  zero_add := Int.zero_add
  add_zero := Int.add_zero
  add_comm := Int.add_comm
  mul_assoc := Int.mul_assoc
  one_mul := Int.one_mul
  mul_one := Int.mul_one
  mul_comm := Int.mul_comm
  left_distrib := Int.mul_add
  right_distrib := Int.add_mul
  zero_mul := Int.zero_mul
  mul_zero := Int.mul_zero
  neg_add_cancel := Int.add_left_neg
  nsmul n a := n * a
  nsmul_zero := Int.zero_mul
  nsmul_succ n a := by grind
  zsmul n a := n * a
  zsmul_negSucc n a := Int.neg_mul (n + 1 : ℕ) a
  npow n a := a ^ n
  npow_zero := Int.pow_zero
  npow_succ n a := Int.pow_succ a n

section Semiring
variable [Semiring α] (a b c : α)

theorem mul_add : a * (b + c) = a * b + a * c := Semiring.left_distrib a b c
theorem add_mul : (a + b) * c = a * c + b * c := Semiring.right_distrib a b c
alias left_distrib := mul_add
alias right_distrib := add_mul
@[simp] theorem zero_mul : 0 * a = 0 := Semiring.zero_mul a
@[simp] theorem mul_zero : a * 0 = 0 := Semiring.mul_zero a
alias MulZeroClass.zero_mul := _root_.zero_mul
alias MulZeroClass.mul_zero := _root_.mul_zero
theorem mul_add_one : a * (b + 1) = a * b + a := by rw [mul_add, mul_one]
theorem add_one_mul : (a + 1) * b = a * b + b := by rw [add_mul, one_mul]
theorem mul_one_add : a * (1 + b) = a + a * b := by rw [mul_add, mul_one]
theorem one_add_mul : (1 + a) * b = b + a * b := by rw [add_mul, one_mul]
@[simp] theorem zero_pow {n : ℕ} (h : n ≠ 0) : (0 : α) ^ n = 0 := by
  cases n; contradiction; simp [pow_succ]
@[simp] theorem mul_ite (p : Prop) [Decidable p] (a b c : α) :
    a * (if p then b else c) = if p then a * b else a * c := apply_ite ..
@[simp] theorem ite_mul (p : Prop) [Decidable p] (a b c : α) :
    (if p then a else b) * c = if p then a * c else b * c := apply_ite (· * c) ..

namespace Nat
variable (m n : ℕ)

@[simp, norm_cast] theorem cast_zero : ((0 : ℕ) : α) = 0 := Semiring.natCast_zero
theorem cast_succ : ((n.succ : ℕ) : α) = n + 1 := Semiring.natCast_succ n
theorem cast_add_one : ((n + 1 : ℕ) : α) = n + 1 := cast_succ n
@[simp, norm_cast] theorem cast_one : ((1 : ℕ) : α) = 1 := by rw [cast_succ, cast_zero, zero_add]
@[simp, norm_cast] theorem cast_ofNat {n : ℕ} [n.AtLeastTwo] :
    ((no_index (OfNat.ofNat n) : ℕ) : α) = OfNat.ofNat n := rfl
theorem cast_two : ((2 : ℕ) : α) = 2 := rfl
@[simp, norm_cast] theorem cast_add : ((m + n : ℕ) : α) = m + n := by
  induction n <;> simp [cast_succ, ← add_assoc, *]
@[simp, norm_cast] theorem cast_mul : ((m * n : ℕ) : α) = m * n := by
  induction n <;> simp [mul_add, *]
@[simp, norm_cast] theorem cast_pow : ((m ^ n : ℕ) : α) = (m : α) ^ n := by
  induction n <;> simp [_root_.pow_succ, *]
@[simp, norm_cast] theorem cast_id : (Nat.cast n : ℕ) = n := rfl
@[simp, norm_cast] theorem cast_ite (p : Prop) [Decidable p] (m n : ℕ) :
    ((if p then m else n : ℕ) : α) = if p then (m : α) else n := apply_ite ..
end Nat

@[simp] theorem nsmul_eq_mul (n : ℕ) (a : α) : n • a = n * a := by
  induction n <;> simp [succ_nsmul, add_mul, *]
theorem one_add_one_eq_two : (1 + 1 : α) = 2 := by rw [← Nat.cast_two, Nat.cast_succ, Nat.cast_one]
theorem two_mul : 2 * a = a + a := by rw [← one_add_one_eq_two, add_mul, one_mul]
theorem mul_two : a * 2 = a + a := by rw [← one_add_one_eq_two, mul_add, mul_one]

instance (priority := 100) Semiring.toGrindSemiring : Lean.Grind.Semiring α where
  ofNat | 0 | 1 | _ + 2 => inferInstance
  add_zero := add_zero
  add_comm := add_comm
  add_assoc := add_assoc
  mul_assoc := mul_assoc
  mul_one := mul_one
  one_mul := one_mul
  left_distrib := mul_add
  right_distrib := add_mul
  zero_mul := zero_mul
  mul_zero := mul_zero
  pow_zero := pow_zero
  pow_succ := pow_succ
  ofNat_succ
    | 0 => (zero_add 1).symm
    | 1 => one_add_one_eq_two.symm
    | n + 2 => Nat.cast_succ (n + 2)
  ofNat_eq_natCast
    | 0 => Nat.cast_zero.symm
    | 1 => Nat.cast_one.symm
    | _ + 2 => rfl
  nsmul_eq_natCast_mul := nsmul_eq_mul
end Semiring

instance (priority := 100) CommSemiring.toGrindCommSemiring [CommSemiring α] :
    Lean.Grind.CommSemiring α := { Semiring.toGrindSemiring with mul_comm }

section Ring
variable [Ring α] (a b c : α)

@[simp] theorem neg_mul : -a * b = -(a * b) := eq_neg_of_add_eq_zero_left (by simp [← add_mul])
@[simp] theorem mul_neg : a * -b = -(a * b) := eq_neg_of_add_eq_zero_left (by simp [← mul_add])
theorem neg_mul_neg : -a * -b = a * b := by simp
theorem neg_mul_comm : -a * b = a * -b := by simp
theorem neg_mul_eq_neg_mul : -(a * b) = -a * b := by simp
theorem neg_mul_eq_mul_neg : -(a * b) = a * -b := by simp
theorem neg_one_mul : -1 * a = -a := by simp
theorem mul_neg_one : a * -1 = -a := by simp
theorem neg_eq_neg_one_mul : -a = -1 * a := by simp
theorem mul_sub : a * (b - c) = a * b - a * c := by simp [sub_eq_add_neg, mul_add]
theorem sub_mul : (a - b) * c = a * c - b * c := by simp [sub_eq_add_neg, add_mul]
alias mul_sub_left_distrib := mul_sub
alias mul_sub_right_distrib := sub_mul
theorem mul_sub_one : a * (b - 1) = a * b - a := by simp [mul_sub]
theorem sub_one_mul : (a - 1) * b = a * b - b := by simp [sub_mul]
theorem mul_one_sub : a * (1 - b) = a - a * b := by simp [mul_sub]
theorem one_sub_mul : (1 - a) * b = b - a * b := by simp [sub_mul]
@[simp] theorem neg_sq : (-a) ^ 2 = a ^ 2 := by simp [sq]
theorem neg_one_sq : (-1 : α) ^ 2 = 1 := by simp

@[simp, norm_cast] theorem Nat.cast_sub {m n : ℕ} (h : m ≤ n) : ((n - m : ℕ) : α) = n - m :=
  eq_sub_of_add_eq (by rw [← cast_add, Nat.sub_add_cancel h])
@[simp] theorem Nat.cast_pred {n : ℕ} (h : 0 < n) : ((n - 1 : ℕ) : α) = n - 1 := by
  rw [cast_sub h, cast_one]

namespace Int
variable (m n : ℤ)

@[simp, norm_cast] theorem cast_natCast (n : ℕ) : ((n : ℤ) : α) = n := Ring.intCast_ofNat n
@[simp] theorem cast_negSucc (n : ℕ) : ((negSucc n : ℤ) : α) = -((n + 1 : ℕ) : α) := Ring.intCast_negSucc n
@[simp, norm_cast] theorem cast_zero : ((0 : ℤ) : α) = 0 := (cast_natCast 0).trans Nat.cast_zero
@[simp, norm_cast] theorem cast_one : ((1 : ℤ) : α) = 1 := (cast_natCast 1).trans Nat.cast_one
@[simp, norm_cast] theorem cast_ofNat (n : ℕ) [n.AtLeastTwo] :
    ((no_index (OfNat.ofNat n) : ℤ) : α) = OfNat.ofNat n := cast_natCast n
theorem cast_two : ((2 : ℤ) : α) = 2 := cast_ofNat 2
@[simp, norm_cast] theorem cast_neg : ∀ n : ℤ, ((-n : ℤ) : α) = -n
  | 0 => by simp
  | (n + 1 : ℕ) => by rw [cast_natCast]; exact cast_negSucc n
  | negSucc n => by rw [cast_negSucc, _root_.neg_neg]; exact cast_natCast (n + 1)
end Int

@[simp] theorem zsmul_eq_mul (a : α) : ∀ n : ℤ, n • a = n * a
  | (n : ℕ) => by rw [natCast_zsmul, nsmul_eq_mul, Int.cast_natCast]
  | .negSucc n => by rw [negSucc_zsmul, nsmul_eq_mul, Int.cast_negSucc, neg_mul]

instance (priority := 100) Ring.toGrindRing : Lean.Grind.Ring α where
  toSemiring := Semiring.toGrindSemiring
  neg_add_cancel := neg_add_cancel
  sub_eq_add_neg := sub_eq_add_neg
  neg_zsmul n a := by simp
  zsmul_natCast_eq_nsmul n a := natCast_zsmul a n
  intCast_ofNat n := (Int.cast_natCast n).trans (Lean.Grind.Semiring.ofNat_eq_natCast n).symm
  intCast_neg := Int.cast_neg

namespace Int
variable (m n : ℤ)

@[simp, norm_cast] theorem cast_add : ((m + n : ℤ) : α) = m + n := Lean.Grind.Ring.intCast_add m n
@[simp, norm_cast] theorem cast_sub : ((m - n : ℤ) : α) = m - n := Lean.Grind.Ring.intCast_sub m n
@[simp, norm_cast] theorem cast_mul : ((m * n : ℤ) : α) = m * n := Lean.Grind.Ring.intCast_mul m n
@[simp, norm_cast] theorem cast_pow (k : ℕ) : ((m ^ k : ℤ) : α) = (m : α) ^ k :=
  Lean.Grind.Ring.intCast_pow m k
@[simp, norm_cast] theorem cast_ite (p : Prop) [Decidable p] (m n : ℤ) :
    ((if p then m else n : ℤ) : α) = if p then (m : α) else n := apply_ite ..
attribute [simp] cast_id
end Int
end Ring

instance (priority := 100) CommRing.toGrindCommRing [CommRing α] : Lean.Grind.CommRing α :=
  { Ring.toGrindRing with mul_comm }

instance (priority := 100) [Semiring α] [IsCancelAdd α] : Lean.Grind.AddRightCancel α :=
  ⟨fun _ _ _ => add_right_cancel⟩

instance : IsCancelAdd ℕ := ⟨Nat.add_left_cancel, Nat.add_right_cancel⟩

section CommSemiring
variable [CommSemiring α] (a b : α)

theorem add_sq : (a + b) ^ 2 = a ^ 2 + 2 * a * b + b ^ 2 := by grind
theorem add_sq' : (a + b) ^ 2 = a ^ 2 + b ^ 2 + 2 * a * b := by grind
alias add_pow_two := add_sq
theorem add_mul_self_eq : (a + b) * (a + b) = a * a + 2 * a * b + b * b := by grind
end CommSemiring

section CommRing
variable [CommRing α] (a b : α)

theorem sub_sq : (a - b) ^ 2 = a ^ 2 - 2 * a * b + b ^ 2 := by grind
theorem sub_sq' : (a - b) ^ 2 = a ^ 2 + b ^ 2 - 2 * a * b := by grind
theorem sub_sq_comm : (a - b) ^ 2 = (b - a) ^ 2 := by grind
theorem sq_sub_sq : a ^ 2 - b ^ 2 = (a + b) * (a - b) := by grind
alias pow_two_sub_pow_two := sq_sub_sq
theorem mul_self_sub_mul_self : a * a - b * b = (a + b) * (a - b) := by grind
theorem mul_self_sub_one : a * a - 1 = (a + 1) * (a - 1) := by grind
theorem neg_pow (n : ℕ) : (-a) ^ n = (-1) ^ n * a ^ n := by rw [← mul_pow, neg_one_mul]
end CommRing

section Domain
variable [Semiring α] {a b c : α} {n : ℕ}

instance (priority := 100) [Nontrivial α] : NeZero (1 : α) := ⟨fun h => by
  obtain ⟨x, y, ne⟩ := exists_pair_ne α
  exact ne (by rw [← mul_one x, ← mul_one y, h, mul_zero, mul_zero])⟩

@[simp] theorem one_ne_zero [Nontrivial α] : (1 : α) ≠ 0 := NeZero.ne 1
@[simp] theorem zero_ne_one [Nontrivial α] : (0 : α) ≠ 1 := one_ne_zero.symm
theorem left_ne_zero_of_mul (h : a * b ≠ 0) : a ≠ 0 := mt (by simp [·]) h
theorem right_ne_zero_of_mul (h : a * b ≠ 0) : b ≠ 0 := mt (by simp [·]) h
theorem mul_eq_zero_of_left (h : a = 0) (b : α) : a * b = 0 := by simp [h]
theorem mul_eq_zero_of_right (a : α) (h : b = 0) : a * b = 0 := by simp [h]
theorem left_ne_zero_of_mul_eq_one [Nontrivial α] (h : a * b = 1) : a ≠ 0 :=
  left_ne_zero_of_mul (h ▸ one_ne_zero)
theorem right_ne_zero_of_mul_eq_one [Nontrivial α] (h : a * b = 1) : b ≠ 0 :=
  right_ne_zero_of_mul (h ▸ one_ne_zero)

export NoZeroDivisors (eq_zero_or_eq_zero_of_mul_eq_zero)

section
variable [NoZeroDivisors α]

@[simp] theorem mul_eq_zero : a * b = 0 ↔ a = 0 ∨ b = 0 :=
  ⟨eq_zero_or_eq_zero_of_mul_eq_zero, by rintro (rfl | rfl) <;> simp⟩
@[simp] theorem zero_eq_mul : 0 = a * b ↔ a = 0 ∨ b = 0 := eq_comm.trans mul_eq_zero
theorem mul_ne_zero_iff : a * b ≠ 0 ↔ a ≠ 0 ∧ b ≠ 0 := by simp
theorem mul_ne_zero (ha : a ≠ 0) (hb : b ≠ 0) : a * b ≠ 0 := by simp [*]
theorem mul_self_eq_zero : a * a = 0 ↔ a = 0 := by simp
theorem eq_zero_of_mul_self_eq_zero (h : a * a = 0) : a = 0 := mul_self_eq_zero.mp h
@[simp] theorem pow_eq_zero_iff (h : n ≠ 0) : a ^ n = 0 ↔ a = 0 := by
  induction n with
  | zero => contradiction
  | succ n ih => cases n <;> simp_all [pow_succ _ (_ + 1)]
theorem pow_eq_zero (h : a ^ n = 0) : a = 0 := by
  cases n
  · rw [← mul_one a, ← pow_zero a, h, mul_zero]
  · simpa using h
alias eq_zero_of_pow_eq_zero := pow_eq_zero
theorem pow_ne_zero (n : ℕ) (h : a ≠ 0) : a ^ n ≠ 0 := mt pow_eq_zero h
theorem pow_ne_zero_iff (h : n ≠ 0) : a ^ n ≠ 0 ↔ a ≠ 0 := (pow_eq_zero_iff h).not
theorem sq_eq_zero_iff : a ^ 2 = 0 ↔ a = 0 := by simp
@[simp] theorem pow_eq_zero_iff' [Nontrivial α] : a ^ n = 0 ↔ a = 0 ∧ n ≠ 0 := by cases n <;> simp
end

variable [IsDomain α]

theorem mul_left_cancel₀ (ha : a ≠ 0) (h : a * b = a * c) : b = c := IsDomain.mul_left_cancel ha h
theorem mul_right_cancel₀ (hb : b ≠ 0) (h : a * b = c * b) : a = c := IsDomain.mul_right_cancel hb h
theorem mul_right_inj' (ha : a ≠ 0) : a * b = a * c ↔ b = c := ⟨mul_left_cancel₀ ha, congrArg _⟩
theorem mul_left_inj' (hc : c ≠ 0) : a * c = b * c ↔ a = b := ⟨mul_right_cancel₀ hc, (· ▸ rfl)⟩
@[simp] theorem mul_eq_mul_left_iff : a * b = a * c ↔ b = c ∨ a = 0 := by
  by_cases h : a = 0 <;> simp [mul_right_inj', h]
@[simp] theorem mul_eq_mul_right_iff : a * c = b * c ↔ a = b ∨ c = 0 := by
  by_cases h : c = 0 <;> simp [mul_left_inj', h]
@[simp] theorem mul_eq_left₀ (ha : a ≠ 0) : a * b = a ↔ b = 1 := by
  rw [← mul_right_inj' ha (c := 1), mul_one]
@[simp] theorem mul_eq_right₀ (hb : b ≠ 0) : a * b = b ↔ a = 1 := by
  rw [← mul_left_inj' hb (b := 1), one_mul]

instance (priority := 100) : NoZeroDivisors α :=
  ⟨fun {a b} h => or_iff_not_imp_left.mpr (mul_left_cancel₀ · (by rw [h, mul_zero]))⟩
end Domain

instance : IsDomain ℕ where
  exists_pair_ne := ⟨0, 1, by decide⟩
  mul_left_cancel h := Nat.eq_of_mul_eq_mul_left (Nat.pos_of_ne_zero h)
  mul_right_cancel h := Nat.eq_of_mul_eq_mul_right (Nat.pos_of_ne_zero h)

instance : IsDomain ℤ where
  exists_pair_ne := ⟨0, 1, by decide⟩
  mul_left_cancel := Int.eq_of_mul_eq_mul_left
  mul_right_cancel := Int.eq_of_mul_eq_mul_right

section
variable [CommRing α] [NoZeroDivisors α] {a b : α}

theorem sq_eq_sq_iff_eq_or_eq_neg : a ^ 2 = b ^ 2 ↔ a = b ∨ a = -b := by
  rw [← sub_eq_zero, sq_sub_sq, mul_eq_zero, sub_eq_zero, add_eq_zero_iff_eq_neg, or_comm]
theorem eq_or_eq_neg_of_sq_eq_sq (a b : α) (h : a ^ 2 = b ^ 2) : a = b ∨ a = -b :=
  sq_eq_sq_iff_eq_or_eq_neg.mp h
theorem mul_self_eq_mul_self_iff : a * a = b * b ↔ a = b ∨ a = -b := by
  rw [← sq, ← sq, sq_eq_sq_iff_eq_or_eq_neg]
theorem mul_self_eq_one_iff : a * a = 1 ↔ a = 1 ∨ a = -1 := by rw [← mul_self_eq_mul_self_iff, mul_one]
@[simp] theorem sq_eq_one_iff : a ^ 2 = 1 ↔ a = 1 ∨ a = -1 := by rw [sq, mul_self_eq_one_iff]
end
