import Prelude.Theorems.Order

/-! Casts from `ℕ`, `ℤ` and `ℚ` respect arithmetic and order, and rounding does what it says. -/

open Lean.Grind

attribute [local instance] Semiring.natCast Ring.intCast
set_option linter.unusedSectionVars false

variable {α : Type} [Field α]

namespace Nat
variable (m n : ℕ)

@[simp, norm_cast] theorem cast_ofNat :
    ((no_index (OfNat.ofNat n) : ℕ) : α) = OfNat.ofNat n := Semiring.natCast_eq_ofNat n
@[simp, norm_cast] theorem cast_add : ((m + n : ℕ) : α) = m + n := Semiring.natCast_add m n
@[simp, norm_cast] theorem cast_mul : ((m * n : ℕ) : α) = m * n := Semiring.natCast_mul m n
@[simp, norm_cast] theorem cast_pow : ((m ^ n : ℕ) : α) = (m : α) ^ n := Semiring.natCast_pow m n
@[norm_cast] theorem cast_sub {m n : ℕ} (h : m ≤ n) : ((n - m : ℕ) : α) = n - m := by
  obtain ⟨k, rfl⟩ := Nat.exists_eq_add_of_le h
  rw [Nat.add_sub_cancel_left, cast_add]; grind
@[simp, norm_cast] theorem cast_inj [IsCharP α 0] {m n : ℕ} : (m : α) = n ↔ m = n := by
  simpa using IsCharP.natCast_ext_iff (α := α) 0 (x := m) (y := n)
end Nat

namespace Int
variable (m n : ℤ)

@[simp, norm_cast] theorem cast_ofNat (n : ℕ) :
    ((no_index (OfNat.ofNat n) : ℤ) : α) = OfNat.ofNat n := Ring.intCast_ofNat n
@[simp, norm_cast] theorem cast_natCast (n : ℕ) : ((n : ℤ) : α) = n := Ring.intCast_natCast n
@[simp, norm_cast] theorem cast_add : ((m + n : ℤ) : α) = m + n := Ring.intCast_add m n
@[simp, norm_cast] theorem cast_sub : ((m - n : ℤ) : α) = m - n := Ring.intCast_sub m n
@[simp, norm_cast] theorem cast_neg : ((-n : ℤ) : α) = -n := Ring.intCast_neg n
@[simp, norm_cast] theorem cast_mul : ((m * n : ℤ) : α) = m * n := Ring.intCast_mul m n
@[simp, norm_cast] theorem cast_pow (k : ℕ) : ((m ^ k : ℤ) : α) = (m : α) ^ k :=
  Ring.intCast_pow m k
@[simp, norm_cast] theorem cast_inj [IsCharP α 0] {m n : ℤ} : (m : α) = n ↔ m = n := by
  simpa using IsCharP.intCast_ext_iff (α := α) 0 (x := m) (y := n)
end Int

variable [LE α] [LT α] [Std.LawfulOrderLT α] [Std.IsLinearOrder α] [OrderedRing α]

@[simp, norm_cast] theorem Nat.cast_le {m n : ℕ} : (m : α) ≤ n ↔ m ≤ n :=
  ⟨OrderedRing.le_of_natCast_le_natCast m n, OrderedRing.natCast_le_natCast_of_le m n⟩
@[simp, norm_cast] theorem Nat.cast_lt {m n : ℕ} : (m : α) < n ↔ m < n := by
  rw [← _root_.not_le, Nat.cast_le, Nat.not_le]
@[simp] theorem Nat.cast_nonneg (n : ℕ) : (0 : α) ≤ n := OrderedRing.natCast_nonneg
@[simp] theorem Nat.cast_pos {n : ℕ} : (0 : α) < n ↔ 0 < n := by
  rw [← Nat.cast_lt (α := α), Nat.cast_ofNat]
@[simp, norm_cast] theorem Int.cast_le {m n : ℤ} : (m : α) ≤ n ↔ m ≤ n :=
  ⟨OrderedRing.le_of_intCast_le_intCast m n, fun h => by
    have := OrderedRing.nonneg_intCast_of_nonneg (R := α) (n - m) (by omega)
    rwa [Int.cast_sub, _root_.sub_nonneg] at this⟩
@[simp, norm_cast] theorem Int.cast_lt {m n : ℤ} : (m : α) < n ↔ m < n := by
  rw [← _root_.not_le, Int.cast_le, Int.not_le]

/-- What makes a `FloorRing` instance the usual floor and ceiling. -/
class LawfulFloor (α : Type) [Field α] [LE α] [FloorRing α] : Prop where
  le_floor {z : ℤ} {a : α} : z ≤ ⌊a⌋ ↔ z ≤ a
  ceil_eq (a : α) : ⌈a⌉ = -⌊-a⌋

instance : LawfulFloor ℚ := ⟨Rat.le_floor_iff, fun _ => rfl⟩

namespace Int
variable [FloorRing α] [LawfulFloor α] {z : ℤ} {a : α}

theorem le_floor : z ≤ ⌊a⌋ ↔ z ≤ a := LawfulFloor.le_floor
theorem floor_lt : ⌊a⌋ < z ↔ a < z := by rw [← Int.not_le, le_floor, _root_.not_le]
theorem floor_le (a : α) : ⌊a⌋ ≤ a := le_floor.mp (Int.le_refl _)
theorem lt_floor_add_one (a : α) : a < ⌊a⌋ + 1 := by
  simpa using (floor_lt (a := a) (z := ⌊a⌋ + 1)).mp (by omega)
theorem floor_eq_iff : ⌊a⌋ = z ↔ z ≤ a ∧ a < z + 1 := by
  rw [← le_floor, show (z + 1 : α) = (z + 1 : ℤ) by simp, ← floor_lt]; omega
@[simp] theorem floor_intCast (z : ℤ) : ⌊(z : α)⌋ = z := floor_eq_iff.mpr (by grind)
theorem ceil_le : ⌈a⌉ ≤ z ↔ a ≤ z := by
  have := le_floor (z := -z) (a := -a)
  rw [cast_neg] at this
  rw [LawfulFloor.ceil_eq]; grind
theorem lt_ceil : z < ⌈a⌉ ↔ z < a := by rw [← Int.not_le, ceil_le, _root_.not_le]
theorem le_ceil (a : α) : a ≤ ⌈a⌉ := ceil_le.mp (Int.le_refl _)
theorem ceil_lt_add_one (a : α) : ⌈a⌉ < a + 1 := by
  have := (lt_ceil (a := a) (z := ⌈a⌉ - 1)).mp (by omega)
  rw [cast_sub, cast_ofNat] at this; grind
theorem ceil_eq_iff : ⌈a⌉ = z ↔ z - 1 < a ∧ a ≤ z := by
  rw [← ceil_le, show (z - 1 : α) = (z - 1 : ℤ) by simp, ← lt_ceil]; omega
end Int
