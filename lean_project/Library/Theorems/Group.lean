import Library.Definitions.Algebra
import Library.Theorems.Logic

/-! The laws of monoids and groups, written with `*` and with `+`, and of powers and multiples. -/

open Library.Additive

universe u
variable {α : Type u}

with_additive
theorem mul_assoc [Semigroup α] (a b c : α) : a * b * c = a * (b * c) := Semigroup.mul_assoc a b c
@[simp] theorem one_mul [Monoid α] (a : α) : 1 * a = a := Monoid.one_mul a
@[simp] theorem mul_one [Monoid α] (a : α) : a * 1 = a := Monoid.mul_one a
theorem div_eq_mul_inv [DivInvMonoid α] (a b : α) : a / b = a * b⁻¹ := DivInvMonoid.div_eq_mul_inv a b

section
variable [CommSemigroup α] (a b c d : α)
theorem mul_comm : a * b = b * a := CommSemigroup.mul_comm a b
theorem mul_left_comm : a * (b * c) = b * (a * c) := by rw [← mul_assoc, mul_comm a, mul_assoc]
theorem mul_right_comm : a * b * c = a * c * b := by rw [mul_assoc, mul_comm b, mul_assoc]
theorem mul_mul_mul_comm : a * b * (c * d) = a * c * (b * d) := by
  rw [mul_assoc, mul_left_comm b, mul_assoc]
theorem mul_rotate : a * b * c = b * c * a := by rw [mul_assoc, mul_comm]
end

instance (priority := low) [Semigroup α] : Std.Associative fun a b : α => a * b := ⟨mul_assoc⟩
instance (priority := low) [CommSemigroup α] : Std.Commutative fun a b : α => a * b := ⟨mul_comm⟩
instance (priority := low) [Monoid α] : Std.LawfulIdentity (fun a b : α => a * b) 1 :=
  { left_id := one_mul, right_id := mul_one }

section
variable [Monoid α] [IsCancelMul α] {a b c : α}
theorem mul_left_cancel (h : a * b = a * c) : b = c := IsCancelMul.mul_left_cancel h
theorem mul_right_cancel (h : a * b = c * b) : a = c := IsCancelMul.mul_right_cancel h
@[simp] theorem mul_right_inj (a : α) {b c : α} : a * b = a * c ↔ b = c := ⟨mul_left_cancel, congrArg _⟩
@[simp] theorem mul_left_inj (a : α) {b c : α} : b * a = c * a ↔ b = c := ⟨mul_right_cancel, (· ▸ rfl)⟩
theorem mul_left_cancel_iff : a * b = a * c ↔ b = c := mul_right_inj a
theorem mul_right_cancel_iff : b * a = c * a ↔ b = c := mul_left_inj a
theorem mul_right_injective (a : α) : Function.Injective fun x => a * x := fun _ _ => mul_left_cancel
theorem mul_left_injective (a : α) : Function.Injective fun x => x * a := fun _ _ => mul_right_cancel
@[simp] theorem mul_eq_left : a * b = a ↔ b = 1 := by rw [← mul_right_inj a (c := 1), mul_one]
@[simp] theorem mul_eq_right : a * b = b ↔ a = 1 := by rw [← mul_left_inj b (c := 1), one_mul]
@[simp] theorem left_eq_mul : a = a * b ↔ b = 1 := eq_comm.trans mul_eq_left
@[simp] theorem right_eq_mul : b = a * b ↔ a = 1 := eq_comm.trans mul_eq_right
alias mul_right_eq_self := mul_eq_left
alias mul_left_eq_self := mul_eq_right
alias self_eq_mul_right := left_eq_mul
alias self_eq_mul_left := right_eq_mul
end

variable [Group α] (a b : α)
@[simp] theorem inv_mul_cancel : a⁻¹ * a = 1 := Group.inv_mul_cancel a
@[simp] theorem inv_mul_cancel_left : a⁻¹ * (a * b) = b := by rw [← mul_assoc, inv_mul_cancel, one_mul]
theorem Group.inv_unique (h : a * b = 1) : a⁻¹ = b := by rw [← inv_mul_cancel_left a b, h, mul_one]
theorem Group.inv_twice : a⁻¹⁻¹ = a := Group.inv_unique _ _ (inv_mul_cancel a)
@[simp] theorem mul_inv_cancel : a * a⁻¹ = 1 := by
  have := inv_mul_cancel a⁻¹; rwa [Group.inv_twice] at this
@[simp] theorem mul_inv_cancel_left : a * (a⁻¹ * b) = b := by rw [← mul_assoc, mul_inv_cancel, one_mul]
@[simp] theorem mul_inv_cancel_right : a * b * b⁻¹ = a := by rw [mul_assoc, mul_inv_cancel, mul_one]
@[simp] theorem inv_mul_cancel_right : a * b⁻¹ * b = a := by rw [mul_assoc, inv_mul_cancel, mul_one]
theorem Group.inv_reverses : (a * b)⁻¹ = b⁻¹ * a⁻¹ := Group.inv_unique _ _ (by simp [mul_assoc])
alias mul_left_inv := inv_mul_cancel
alias mul_right_inv := mul_inv_cancel
instance (priority := 100) : IsCancelMul α where
  mul_left_cancel {a b c} h := by rw [← inv_mul_cancel_left a b, h, inv_mul_cancel_left]
  mul_right_cancel {a b c} h := by rw [← mul_inv_cancel_right a b, h, mul_inv_cancel_right]
end_additive

instance (priority := 100) Group.toDivisionMonoid [Group α] : DivisionMonoid α :=
  ⟨Group.inv_twice, Group.inv_reverses, Group.inv_unique⟩
instance (priority := 100) CommGroup.toDivisionCommMonoid [CommGroup α] : DivisionCommMonoid α :=
  { Group.toDivisionMonoid with mul_comm }

@[simp] theorem inv_inv [DivisionMonoid α] (a : α) : a⁻¹⁻¹ = a := DivisionMonoid.inv_inv a
@[simp] theorem neg_neg [AddGroup α] (a : α) : - -a = a := AddGroup.neg_twice a
@[simp] theorem mul_inv_rev [DivisionMonoid α] (a b : α) : (a * b)⁻¹ = b⁻¹ * a⁻¹ :=
  DivisionMonoid.mul_inv_rev a b
@[simp] theorem neg_add_rev [AddGroup α] (a b : α) : -(a + b) = -b + -a := AddGroup.neg_reverses a b
theorem inv_eq_of_mul_eq_one_right [DivisionMonoid α] {a b : α} (h : a * b = 1) : a⁻¹ = b :=
  DivisionMonoid.inv_eq_of_mul a b h
theorem neg_eq_of_add_eq_zero_right [AddGroup α] {a b : α} (h : a + b = 0) : -a = b :=
  AddGroup.neg_unique a b h

with_additive
section
variable [DivisionMonoid α] (a b c : α)
@[simp] theorem inv_one : (1 : α)⁻¹ = 1 := inv_eq_of_mul_eq_one_right (mul_one 1)
@[simp] theorem div_one : a / 1 = a := by simp [div_eq_mul_inv]
@[simp] theorem one_div : 1 / a = a⁻¹ := by simp [div_eq_mul_inv]
theorem inv_eq_one_div : a⁻¹ = 1 / a := (one_div a).symm
@[simp] theorem inv_div : (a / b)⁻¹ = b / a := by simp [div_eq_mul_inv]
@[simp] theorem div_inv_eq_mul : a / b⁻¹ = a * b := by simp [div_eq_mul_inv]
theorem mul_div_assoc : a * b / c = a * (b / c) := by simp [div_eq_mul_inv, mul_assoc]
theorem mul_div_assoc' : a * (b / c) = a * b / c := (mul_div_assoc ..).symm
alias mul_div := mul_div_assoc'
theorem mul_one_div : a * (1 / b) = a / b := by simp [div_eq_mul_inv]
theorem div_eq_mul_one_div : a / b = a * (1 / b) := (mul_one_div a b).symm
theorem one_div_div : 1 / (a / b) = b / a := by simp
theorem one_div_one_div : 1 / (1 / a) = a := by simp
theorem div_div_eq_mul_div : a / (b / c) = a * c / b := by simp [div_eq_mul_inv, mul_assoc]
variable {a b c}
theorem inv_injective : Function.Injective fun a : α => a⁻¹ := Function.LeftInverse.injective inv_inv
@[simp] theorem inv_inj : a⁻¹ = b⁻¹ ↔ a = b := inv_injective.eq_iff
theorem inv_eq_iff_eq_inv : a⁻¹ = b ↔ a = b⁻¹ := by rw [← inv_inj, inv_inv]
@[simp] theorem inv_eq_one : a⁻¹ = 1 ↔ a = 1 := by rw [inv_eq_iff_eq_inv, inv_one]
@[simp] theorem one_eq_inv : 1 = a⁻¹ ↔ a = 1 := eq_comm.trans inv_eq_one
theorem inv_ne_one : a⁻¹ ≠ 1 ↔ a ≠ 1 := inv_eq_one.not
theorem eq_inv_of_mul_eq_one_right (h : a * b = 1) : b = a⁻¹ := (inv_eq_of_mul_eq_one_right h).symm
theorem eq_inv_of_mul_eq_one_left (h : a * b = 1) : a = b⁻¹ :=
  inv_eq_iff_eq_inv.mp (inv_eq_of_mul_eq_one_right h)
theorem inv_eq_of_mul_eq_one_left (h : a * b = 1) : b⁻¹ = a := (eq_inv_of_mul_eq_one_left h).symm
theorem eq_of_div_eq_one (h : a / b = 1) : a = b := by
  rw [div_eq_mul_inv] at h; exact inv_inj.mp (inv_eq_of_mul_eq_one_right h)
theorem div_ne_one_of_ne (h : a ≠ b) : a / b ≠ 1 := mt eq_of_div_eq_one h
end

variable [Group α] (a b c : α)
@[simp] theorem div_self' : a / a = 1 := by simp [div_eq_mul_inv]
@[simp] theorem div_mul_cancel : a / b * b = a := by simp [div_eq_mul_inv]
@[simp] theorem mul_div_cancel_right : a * b / b = a := by simp [div_eq_mul_inv]
@[simp] theorem div_mul_div_cancel : a / b * (b / c) = a / c := by simp [div_eq_mul_inv, mul_assoc]
@[simp] theorem mul_div_mul_right_eq_div : a * c / (b * c) = a / b := by simp [div_eq_mul_inv, mul_assoc]
@[simp] theorem div_div_div_cancel_right : a / c / (b / c) = a / b := by simp [div_eq_mul_inv, mul_assoc]
@[simp] theorem div_mul_cancel_right : a / (b * a) = b⁻¹ := by simp [div_eq_mul_inv]
variable {a b c}
theorem div_eq_iff_eq_mul : a / b = c ↔ a = c * b := by rw [← mul_left_inj b, div_mul_cancel]
theorem eq_div_iff_mul_eq' : a = b / c ↔ a * c = b := by rw [← mul_left_inj c, div_mul_cancel]
theorem div_eq_one : a / b = 1 ↔ a = b := by rw [div_eq_iff_eq_mul, one_mul]
theorem div_ne_one : a / b ≠ 1 ↔ a ≠ b := div_eq_one.not
theorem div_eq_one_of_eq (h : a = b) : a / b = 1 := div_eq_one.mpr h
theorem div_eq_of_eq_mul'' (h : a = c * b) : a / b = c := div_eq_iff_eq_mul.mpr h
theorem eq_div_of_mul_eq' (h : a * c = b) : a = b / c := eq_div_iff_mul_eq'.mpr h
theorem eq_mul_of_div_eq (h : a / c = b) : a = b * c := div_eq_iff_eq_mul.mp h
theorem mul_eq_of_eq_div (h : a = c / b) : a * b = c := eq_div_iff_mul_eq'.mp h
theorem mul_eq_one_iff_eq_inv : a * b = 1 ↔ a = b⁻¹ := by rw [← eq_div_iff_mul_eq', one_div]
theorem mul_eq_one_iff_inv_eq : a * b = 1 ↔ a⁻¹ = b := by rw [mul_eq_one_iff_eq_inv, inv_eq_iff_eq_inv]
theorem eq_inv_iff_mul_eq_one : a = b⁻¹ ↔ a * b = 1 := mul_eq_one_iff_eq_inv.symm
theorem inv_eq_iff_mul_eq_one : a⁻¹ = b ↔ a * b = 1 := mul_eq_one_iff_inv_eq.symm
theorem mul_inv_eq_iff_eq_mul : a * b⁻¹ = c ↔ a = c * b := by rw [← div_eq_mul_inv, div_eq_iff_eq_mul]
theorem eq_mul_inv_iff_mul_eq : a = b * c⁻¹ ↔ a * c = b := by rw [← div_eq_mul_inv, eq_div_iff_mul_eq']
theorem inv_mul_eq_iff_eq_mul : a⁻¹ * b = c ↔ b = a * c := by rw [← mul_right_inj a, mul_inv_cancel_left]
theorem eq_inv_mul_iff_mul_eq : a = b⁻¹ * c ↔ b * a = c := by rw [← mul_right_inj b, mul_inv_cancel_left]
theorem mul_inv_eq_one : a * b⁻¹ = 1 ↔ a = b := by rw [← div_eq_mul_inv, div_eq_one]
theorem inv_mul_eq_one : a⁻¹ * b = 1 ↔ a = b := by rw [inv_mul_eq_iff_eq_mul, mul_one, eq_comm]
@[simp] theorem div_left_inj : b / a = c / a ↔ b = c := by simp [div_eq_mul_inv]
@[simp] theorem div_right_inj : a / b = a / c ↔ b = c := by simp [div_eq_mul_inv]
@[simp] theorem div_eq_self : a / b = a ↔ b = 1 := by simp [div_eq_mul_inv]
end_additive

/-- Closes an identity that holds by moving factors, with no cancelling. -/
local macro "reorder" : tactic => `(tactic|
  simp only [div_eq_mul_inv, sub_eq_add_neg, mul_inv_rev, neg_add_rev, inv_inv, neg_neg] <;> ac_rfl)

with_additive
section
variable [DivisionCommMonoid α] (a b c d : α)
theorem mul_inv : (a * b)⁻¹ = a⁻¹ * b⁻¹ := by reorder
theorem inv_mul' : (a * b)⁻¹ = a⁻¹ / b := by reorder
theorem inv_mul_eq_div : a⁻¹ * b = b / a := by reorder
theorem div_eq_inv_mul : a / b = b⁻¹ * a := by reorder
theorem inv_div_inv : a⁻¹ / b⁻¹ = b / a := by reorder
theorem div_div : a / b / c = a / (b * c) := by reorder
theorem div_mul : a / b * c = a / (b / c) := by reorder
theorem div_mul_eq_div_div : a / (b * c) = a / b / c := by reorder
theorem div_mul_eq_mul_div : a / b * c = a * c / b := by reorder
theorem mul_div_right_comm : a * b / c = a / c * b := by reorder
theorem mul_div_left_comm : a * (b / c) = b * (a / c) := by reorder
theorem mul_comm_div : a / b * c = a * (c / b) := by reorder
theorem div_mul_comm : a / b * c = c / b * a := by reorder
theorem div_right_comm : a / b / c = a / c / b := by reorder
theorem div_mul_div_comm : a / b * (c / d) = a * c / (b * d) := by reorder
theorem mul_div_mul_comm : a * b / (c * d) = a / c * (b / d) := by reorder
theorem div_div_div_eq : a / b / (c / d) = a * d / (b * c) := by reorder
theorem div_div_div_comm : a / b / (c / d) = a / c / (b / d) := by reorder
theorem one_div_mul_one_div : 1 / a * (1 / b) = 1 / (a * b) := by rw [div_mul_div_comm, one_mul]
theorem one_div_mul_eq_div : 1 / a * b = b / a := by rw [one_div, inv_mul_eq_div]
end

variable [CommGroup α] (a b c : α)
@[simp] theorem mul_div_cancel_left : a * b / a = b := by rw [mul_comm, mul_div_cancel_right]
@[simp] theorem mul_div_cancel : a * (b / a) = b := by rw [mul_comm, div_mul_cancel]
@[simp] theorem div_div_cancel : a / (a / b) = b := by rw [← div_mul, div_self', one_mul]
alias div_div_self' := div_div_cancel
@[simp] theorem div_div_cancel_left : a / b / a = b⁻¹ := by rw [div_right_comm, div_self', one_div]
@[simp] theorem div_mul_cancel_left : a / (a * b) = b⁻¹ := by rw [mul_comm, div_mul_cancel_right]
@[simp] theorem mul_div_mul_left_eq_div : c * a / (c * b) = a / b := by simp [mul_comm c]
@[simp] theorem div_div_div_cancel_left : c / a / (c / b) = b / a := by rw [div_div_div_comm]; simp
@[simp] theorem mul_mul_div_cancel : a * c * (b / c) = a * b := by simp [mul_assoc]
@[simp] theorem div_mul_mul_cancel : a / c * (b * c) = a * b := by rw [mul_comm b, ← mul_assoc]; simp
@[simp] theorem mul_div_div_cancel : a * b / (a / c) = b * c := by rw [← div_mul]; simp
@[simp] theorem div_mul_div_cancel' : a / b * (c / a) = c / b := by rw [mul_comm]; simp
@[simp] theorem mul_inv_cancel_comm : a * b * a⁻¹ = b := by simp [mul_comm a]
@[simp] theorem inv_mul_cancel_comm : a⁻¹ * b * a = b := by rw [mul_right_comm]; simp
variable {a b c} {d : α}
theorem div_eq_iff_eq_mul' : a / b = c ↔ a = b * c := by rw [div_eq_iff_eq_mul, mul_comm]
theorem eq_div_iff_mul_eq'' : a = b / c ↔ c * a = b := by rw [eq_div_iff_mul_eq', mul_comm]
theorem div_eq_of_eq_mul' (h : a = b * c) : a / b = c := div_eq_iff_eq_mul'.mpr h
theorem div_eq_div_iff_mul_eq_mul : a / b = c / d ↔ a * d = c * b := by
  rw [div_eq_iff_eq_mul, div_mul_eq_mul_div, eq_div_iff_mul_eq']
end_additive

alias sub_eq_of_eq_add := sub_eq_of_eq_add''
alias sub_eq_zero_iff_eq := sub_eq_zero
alias add_sub_cancel' := add_sub_cancel_left
alias add_neg_self := add_neg_cancel
alias neg_add_self := neg_add_cancel
theorem eq_sub_of_add_eq' [AddCommGroup α] {a b c : α} (h : c + a = b) : a = b - c :=
  eq_sub_iff_add_eq'.mpr h

section Powers
variable [Monoid α] (a : α) (m n : ℕ)

@[simp] theorem pow_zero : a ^ 0 = 1 := Monoid.npow_zero a
theorem pow_succ : a ^ (n + 1) = a ^ n * a := Monoid.npow_succ n a
@[simp] theorem pow_one : a ^ 1 = a := by rw [pow_succ, pow_zero, one_mul]
theorem pow_two : a ^ 2 = a * a := by rw [pow_succ, pow_one]
alias sq := pow_two
theorem pow_three' : a ^ 3 = a * a * a := by rw [pow_succ, pow_two]
theorem pow_three : a ^ 3 = a * (a * a) := by rw [pow_three', mul_assoc]
@[simp] theorem one_pow : (1 : α) ^ n = 1 := by induction n <;> simp [pow_succ, *]
theorem pow_add : a ^ (m + n) = a ^ m * a ^ n := by
  induction n <;> simp [← Nat.add_assoc, pow_succ, mul_assoc, *]
theorem pow_succ' : a ^ (n + 1) = a * a ^ n := by rw [Nat.add_comm, pow_add, pow_one]
theorem pow_mul : a ^ (m * n) = (a ^ m) ^ n := by induction n <;> simp [Nat.mul_succ, pow_add, *]
theorem pow_mul' : a ^ (m * n) = (a ^ n) ^ m := by rw [Nat.mul_comm, pow_mul]
theorem pow_right_comm : (a ^ m) ^ n = (a ^ n) ^ m := by rw [← pow_mul, pow_mul']
theorem pow_mul_comm : a ^ m * a ^ n = a ^ n * a ^ m := by rw [← pow_add, Nat.add_comm, pow_add]
theorem pow_mul_pow_sub {m n : ℕ} (h : m ≤ n) : a ^ m * a ^ (n - m) = a ^ n := by
  rw [← pow_add, Nat.add_sub_cancel' h]
theorem pow_sub_mul_pow {m n : ℕ} (h : m ≤ n) : a ^ (n - m) * a ^ m = a ^ n := by
  rw [← pow_add, Nat.sub_add_cancel h]
theorem pow_eq_pow_mod {a : α} (m : ℕ) {n : ℕ} (h : a ^ n = 1) : a ^ m = a ^ (m % n) := by
  conv => lhs; rw [← Nat.div_add_mod m n, pow_add, pow_mul, h, one_pow, one_mul]
end Powers

theorem mul_pow [CommMonoid α] (a b : α) (n : ℕ) : (a * b) ^ n = a ^ n * b ^ n := by
  induction n <;> simp [pow_succ, mul_mul_mul_comm _ a, *]

section IntegerPowers
variable [DivisionMonoid α] (a : α)

@[simp] theorem inv_pow (n : ℕ) : a⁻¹ ^ n = (a ^ n)⁻¹ := by
  induction n with
  | zero => simp
  | succ n ih => rw [pow_succ, pow_succ', ih, mul_inv_rev]
theorem one_div_pow (n : ℕ) : (1 / a) ^ n = 1 / a ^ n := by simp
@[simp, norm_cast] theorem zpow_natCast (n : ℕ) : a ^ (n : ℤ) = a ^ n := DivInvMonoid.zpow_ofNat n a
theorem zpow_ofNat (n : ℕ) : a ^ (no_index (OfNat.ofNat n) : ℤ) = a ^ (OfNat.ofNat n : ℕ) :=
  zpow_natCast a n
theorem zpow_negSucc (n : ℕ) : a ^ Int.negSucc n = (a ^ (n + 1))⁻¹ := DivInvMonoid.zpow_negSucc n a
@[simp] theorem zpow_zero : a ^ (0 : ℤ) = 1 := by rw [zpow_ofNat, pow_zero]
@[simp] theorem zpow_one : a ^ (1 : ℤ) = a := by rw [zpow_ofNat, pow_one]
theorem zpow_two : a ^ (2 : ℤ) = a * a := by rw [zpow_ofNat, pow_two]
@[simp] theorem zpow_neg : ∀ n : ℤ, a ^ (-n) = (a ^ n)⁻¹
  | 0 => by simp
  | (n + 1 : ℕ) => by rw [zpow_natCast]; exact zpow_negSucc a n
  | .negSucc n => by rw [zpow_negSucc, inv_inv]; exact zpow_natCast a (n + 1)
theorem zpow_neg_one : a ^ (-1 : ℤ) = a⁻¹ := by simp
@[simp] theorem one_zpow (n : ℤ) : (1 : α) ^ n = 1 := by obtain ⟨n, rfl | rfl⟩ := n.eq_nat_or_neg <;> simp
theorem inv_zpow (n : ℤ) : a⁻¹ ^ n = (a ^ n)⁻¹ := by obtain ⟨n, rfl | rfl⟩ := n.eq_nat_or_neg <;> simp
theorem zpow_mul (m n : ℤ) : a ^ (m * n) = (a ^ m) ^ n := by
  obtain ⟨m, rfl | rfl⟩ := m.eq_nat_or_neg <;> obtain ⟨n, rfl | rfl⟩ := n.eq_nat_or_neg <;>
    simp only [Int.neg_mul, Int.mul_neg, ← Int.natCast_mul, zpow_neg, zpow_natCast, pow_mul, inv_pow]
end IntegerPowers

section
variable [DivisionCommMonoid α] (a b : α)

theorem div_pow (n : ℕ) : (a / b) ^ n = a ^ n / b ^ n := by simp [div_eq_mul_inv, mul_pow]
theorem mul_zpow (n : ℤ) : (a * b) ^ n = a ^ n * b ^ n := by
  obtain ⟨n, rfl | rfl⟩ := n.eq_nat_or_neg <;> simp [mul_pow, mul_comm]
theorem div_zpow (n : ℤ) : (a / b) ^ n = a ^ n / b ^ n := by simp [div_eq_mul_inv, mul_zpow, inv_zpow]
end

section Multiples
variable [AddMonoid α] (a : α) (m n : ℕ)

@[simp] theorem zero_nsmul : 0 • a = 0 := AddMonoid.nsmul_zero a
theorem succ_nsmul : (n + 1) • a = n • a + a := AddMonoid.nsmul_succ n a
@[simp] theorem one_nsmul : 1 • a = a := by rw [succ_nsmul, zero_nsmul, zero_add]
theorem two_nsmul : 2 • a = a + a := by rw [succ_nsmul, one_nsmul]
@[simp] theorem nsmul_zero : n • (0 : α) = 0 := by induction n <;> simp [succ_nsmul, *]
theorem add_nsmul : (m + n) • a = m • a + n • a := by
  induction n <;> simp [← Nat.add_assoc, succ_nsmul, add_assoc, *]
theorem succ_nsmul' : (n + 1) • a = a + n • a := by rw [Nat.add_comm, add_nsmul, one_nsmul]
end Multiples

theorem natCast_zsmul [AddGroup α] (a : α) (n : ℕ) : (n : ℤ) • a = n • a := AddGroup.zsmul_ofNat n a
theorem negSucc_zsmul [AddGroup α] (a : α) (n : ℕ) : Int.negSucc n • a = -((n + 1) • a) :=
  AddGroup.zsmul_negSucc n a
@[simp] theorem smul_eq_mul [Mul α] (a b : α) : a • b = a * b := rfl

namespace Pi
variable {ι : Type _} (f g : ι → α) (i : ι)

@[simp] theorem zero_apply [Zero α] : (0 : ι → α) i = 0 := rfl
@[simp] theorem one_apply [One α] : (1 : ι → α) i = 1 := rfl
@[simp] theorem add_apply [Add α] : (f + g) i = f i + g i := rfl
@[simp] theorem mul_apply [Mul α] : (f * g) i = f i * g i := rfl
@[simp] theorem sub_apply [Sub α] : (f - g) i = f i - g i := rfl
@[simp] theorem neg_apply [Neg α] : (-f) i = -f i := rfl
@[simp] theorem smul_apply {R : Type _} [SMul R α] (r : R) (f : ι → α) (i : ι) :
    (r • f) i = r • f i := rfl
end Pi
