import Prelude.Definitions.Basic

/-! The laws of rings and fields under their usual names. Each holds of `ℕ`, `ℤ`, `ℚ`, `ℝ` and `ℂ`
wherever it makes sense. -/

open Lean.Grind

variable {α : Type}

section
variable [CommSemiring α] (a b c : α) (m n : ℕ)

theorem add_comm : a + b = b + a := by grind
theorem add_assoc : a + b + c = a + (b + c) := by grind
theorem add_left_comm : a + (b + c) = b + (a + c) := by grind
theorem mul_comm : a * b = b * a := by grind
theorem mul_assoc : a * b * c = a * (b * c) := by grind
theorem mul_left_comm : a * (b * c) = b * (a * c) := by grind
theorem mul_add : a * (b + c) = a * b + a * c := by grind
theorem add_mul : (a + b) * c = a * c + b * c := by grind
theorem add_zero : a + 0 = a := by grind
theorem zero_add : 0 + a = a := by grind
theorem mul_one : a * 1 = a := by grind
theorem one_mul : 1 * a = a := by grind
theorem mul_zero : a * 0 = 0 := by grind
theorem zero_mul : 0 * a = 0 := by grind
theorem two_mul : 2 * a = a + a := by grind
theorem sq : a ^ 2 = a * a := by grind
theorem pow_two : a ^ 2 = a * a := by grind
theorem pow_zero : a ^ 0 = 1 := by grind
theorem pow_one : a ^ 1 = a := by grind
theorem one_pow : (1 : α) ^ n = 1 := Semiring.one_pow n
theorem pow_succ : a ^ (n + 1) = a ^ n * a := Semiring.pow_succ a n
theorem pow_add : a ^ (m + n) = a ^ m * a ^ n := Semiring.pow_add a m n
theorem mul_pow : (a * b) ^ n = a ^ n * b ^ n := CommSemiring.mul_pow a b n
theorem pow_mul : a ^ (m * n) = (a ^ m) ^ n := by
  induction n with
  | zero => simp [pow_zero]
  | succ n ih => rw [Nat.mul_succ, pow_add, ih, pow_succ]

instance (priority := low) : Std.Commutative (α := α) (· + ·) := ⟨add_comm⟩
instance (priority := low) : Std.Associative (α := α) (· + ·) := ⟨add_assoc⟩
instance (priority := low) : Std.Commutative (α := α) (· * ·) := ⟨mul_comm⟩
instance (priority := low) : Std.Associative (α := α) (· * ·) := ⟨mul_assoc⟩
end

section
variable [CommRing α] (a b c : α)

theorem sub_self : a - a = 0 := by grind
theorem sub_zero : a - 0 = a := by grind
theorem neg_neg : - -a = a := by grind
theorem mul_sub : a * (b - c) = a * b - a * c := by grind
theorem sub_mul : (a - b) * c = a * c - b * c := by grind
theorem sub_eq_zero {a b : α} : a - b = 0 ↔ a = b := by grind
theorem sub_ne_zero {a b : α} : a - b ≠ 0 ↔ a ≠ b := by grind
end

section
variable [Field α] {a b c d : α}

@[simp] theorem div_zero (a : α) : a / 0 = 0 := by grind
@[simp] theorem zero_div (a : α) : 0 / a = 0 := by grind
@[simp] theorem div_one (a : α) : a / 1 = a := by grind
@[simp] theorem inv_zero : (0 : α)⁻¹ = 0 := by grind
@[simp] theorem inv_inv (a : α) : a⁻¹⁻¹ = a := by grind
theorem div_eq_mul_inv (a b : α) : a / b = a * b⁻¹ := by grind
theorem one_div (a : α) : 1 / a = a⁻¹ := by grind
theorem div_self (h : a ≠ 0) : a / a = 1 := by grind
theorem div_mul_cancel₀ (a : α) (h : b ≠ 0) : a / b * b = a := by grind
theorem mul_inv_cancel₀ (h : a ≠ 0) : a * a⁻¹ = 1 := by grind
theorem div_eq_iff (h : b ≠ 0) : a / b = c ↔ a = c * b := by grind
theorem eq_div_iff (h : b ≠ 0) : c = a / b ↔ c * b = a := by grind
theorem div_eq_div_iff (hb : b ≠ 0) (hd : d ≠ 0) : a / b = c / d ↔ a * d = c * b := by grind
theorem div_add_div (a c : α) (hb : b ≠ 0) (hd : d ≠ 0) :
    a / b + c / d = (a * d + b * c) / (b * d) := by grind
theorem div_pow (a b : α) (n : ℕ) : (a / b) ^ n = a ^ n / b ^ n := by
  induction n <;> simp only [pow_zero, pow_succ, *] <;> grind
theorem zpow_neg (a : α) (n : ℤ) : a ^ (-n) = (a ^ n)⁻¹ := Field.zpow_neg a n
theorem zpow_natCast (a : α) (n : ℕ) : a ^ (n : ℤ) = a ^ n := Field.zpow_natCast a n
theorem zpow_ofNat (a : α) (n : ℕ) : a ^ (no_index (OfNat.ofNat n) : ℤ) = a ^ (OfNat.ofNat n : ℕ) :=
  Field.zpow_natCast a n

-- Core Lean has these as `simp` lemmas for `ℕ` and `ℤ` already.
@[simp] theorem Field.add_zero (a : α) : a + 0 = a := by grind
@[simp] theorem Field.zero_add (a : α) : 0 + a = a := by grind
@[simp] theorem Field.sub_zero (a : α) : a - 0 = a := by grind
@[simp] theorem Field.sub_self (a : α) : a - a = 0 := by grind
@[simp] theorem Field.mul_one (a : α) : a * 1 = a := by grind
@[simp] theorem Field.one_mul (a : α) : 1 * a = a := by grind
@[simp] theorem Field.mul_zero (a : α) : a * 0 = 0 := by grind
@[simp] theorem Field.zero_mul (a : α) : 0 * a = 0 := by grind
@[simp] theorem Field.pow_zero (a : α) : a ^ 0 = 1 := by grind
@[simp] theorem Field.pow_one (a : α) : a ^ 1 = a := by grind
end

/-- A product is zero only if a factor is. -/
class NoZeroDivisors (α : Type) [CommSemiring α] : Prop where
  eq_zero {a b : α} : a * b = 0 → a = 0 ∨ b = 0

instance : NoZeroDivisors ℕ := ⟨Nat.mul_eq_zero.mp⟩
instance : NoZeroDivisors ℤ := ⟨Int.mul_eq_zero.mp⟩
instance [Field α] : NoZeroDivisors α := ⟨Field.of_mul_eq_zero⟩

section
variable [CommSemiring α] [NoZeroDivisors α] {a b : α}

theorem mul_eq_zero : a * b = 0 ↔ a = 0 ∨ b = 0 :=
  ⟨NoZeroDivisors.eq_zero, by rintro (rfl | rfl) <;> grind⟩
theorem mul_ne_zero (ha : a ≠ 0) (hb : b ≠ 0) : a * b ≠ 0 := by simp [mul_eq_zero, *]
theorem pow_eq_zero_iff {n : ℕ} (h : n ≠ 0) : a ^ n = 0 ↔ a = 0 := by
  induction n with
  | zero => contradiction
  | succ n ih => cases n with
    | zero => rw [pow_one]
    | succ n => rw [pow_succ, mul_eq_zero, ih (by omega), or_self]
end
