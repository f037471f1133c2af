import Library.Theorems.Abs

/-! Floors, ceilings and fractional parts, and the Archimedean property that they imply. -/

universe u
variable {α : Type u} {a b : α} {z : ℤ} {n : ℕ}

instance : FloorRing ℤ := ⟨id, id, fun _ _ => Iff.rfl, fun _ _ => Iff.rfl⟩

/-- A floor function gives a ceiling. -/
@[instance_reducible] def FloorRing.ofFloor (α : Type u) [Ring α] [LinearOrder α] [IsStrictOrderedRing α]
    (floor : α → ℤ) (le_floor : ∀ (z : ℤ) a, z ≤ floor a ↔ (z : α) ≤ a) : FloorRing α :=
  ⟨floor, fun a => -floor (-a), le_floor, fun z a => by rw [neg_le, le_floor]; simp⟩

instance : FloorRing ℚ := .ofFloor ℚ Rat.floor fun _ _ => Rat.le_floor_iff

instance : FloorSemiring ℕ := ⟨id, id, by simp, fun _ _ _ => Iff.rfl, fun _ _ => Iff.rfl⟩

namespace Int
section
variable [Ring α] [LinearOrder α] [FloorRing α]

theorem le_floor : z ≤ ⌊a⌋ ↔ z ≤ a := FloorRing.le_floor z a
theorem ceil_le : ⌈a⌉ ≤ z ↔ a ≤ z := FloorRing.ceil_le z a
theorem floor_lt : ⌊a⌋ < z ↔ a < z := lt_iff_lt_of_le_iff_le le_floor
theorem lt_ceil : z < ⌈a⌉ ↔ z < a := lt_iff_lt_of_le_iff_le ceil_le
theorem floor_le (a : α) : ⌊a⌋ ≤ a := le_floor.mp le_rfl
theorem le_ceil (a : α) : a ≤ ⌈a⌉ := ceil_le.mp le_rfl
theorem floor_le_iff : ⌊a⌋ ≤ z ↔ a < z + 1 := by rw [← lt_add_one_iff, floor_lt]; simp
theorem lt_floor_iff : z < ⌊a⌋ ↔ z + 1 ≤ a := by rw [← add_one_le_iff, le_floor]; simp
@[simp] theorem lt_floor_add_one (a : α) : a < ⌊a⌋ + 1 := floor_le_iff.mp le_rfl
theorem floor_eq_iff : ⌊a⌋ = z ↔ z ≤ a ∧ a < z + 1 := by rw [← le_floor, ← floor_le_iff]; omega
theorem ceil_eq_iff : ⌈a⌉ = z ↔ z - 1 < a ∧ a ≤ z := by
  rw [← ceil_le, show (z - 1 : α) = (z - 1 : ℤ) by simp, ← lt_ceil]; omega
theorem floor_nonneg : 0 ≤ ⌊a⌋ ↔ 0 ≤ a := by simp [le_floor]
theorem floor_pos : 0 < ⌊a⌋ ↔ 1 ≤ a := by simp [lt_floor_iff]
@[simp] theorem ceil_pos : 0 < ⌈a⌉ ↔ 0 < a := by simp [lt_ceil]
theorem floor_le_floor (h : a ≤ b) : ⌊a⌋ ≤ ⌊b⌋ := le_floor.mpr ((floor_le a).trans h)
theorem ceil_le_ceil (h : a ≤ b) : ⌈a⌉ ≤ ⌈b⌉ := ceil_le.mpr (h.trans (le_ceil b))
theorem floor_mono : Monotone (floor : α → ℤ) := fun _ _ => floor_le_floor
theorem ceil_mono : Monotone (ceil : α → ℤ) := fun _ _ => ceil_le_ceil
@[simp] theorem self_sub_floor (a : α) : a - ⌊a⌋ = fract a := rfl
@[simp] theorem floor_add_fract (a : α) : ⌊a⌋ + fract a = a := add_sub_cancel ..
@[simp] theorem fract_add_floor (a : α) : fract a + ⌊a⌋ = a := _root_.sub_add_cancel ..
@[simp] theorem self_sub_fract (a : α) : a - fract a = ⌊a⌋ := sub_sub_cancel ..

variable [IsStrictOrderedRing α]

@[simp] theorem sub_one_lt_floor (a : α) : a - 1 < ⌊a⌋ := sub_lt_iff_lt_add.mpr (lt_floor_add_one a)
theorem ceil_lt_add_one (a : α) : ⌈a⌉ < a + 1 := sub_lt_iff_lt_add.mp (ceil_eq_iff.mp rfl).1
@[simp] theorem floor_intCast (z : ℤ) : ⌊(z : α)⌋ = z := by simp [floor_eq_iff]
@[simp] theorem ceil_intCast (z : ℤ) : ⌈(z : α)⌉ = z := by simp [ceil_eq_iff]
@[simp] theorem floor_natCast (n : ℕ) : ⌊(n : α)⌋ = n := by simp [floor_eq_iff]
@[simp] theorem ceil_natCast (n : ℕ) : ⌈(n : α)⌉ = n := by simp [ceil_eq_iff]
@[simp] theorem floor_zero : ⌊(0 : α)⌋ = 0 := by simp [floor_eq_iff]
@[simp] theorem floor_one : ⌊(1 : α)⌋ = 1 := by simp [floor_eq_iff]
@[simp] theorem ceil_zero : ⌈(0 : α)⌉ = 0 := by simp [ceil_eq_iff]
@[simp] theorem ceil_one : ⌈(1 : α)⌉ = 1 := by simp [ceil_eq_iff]
@[simp] theorem floor_ofNat (n : ℕ) [n.AtLeastTwo] : ⌊(no_index (OfNat.ofNat n) : α)⌋ = OfNat.ofNat n := floor_natCast n
@[simp] theorem ceil_ofNat (n : ℕ) [n.AtLeastTwo] : ⌈(no_index (OfNat.ofNat n) : α)⌉ = OfNat.ofNat n := ceil_natCast n
theorem floor_neg : ⌊-a⌋ = -⌈a⌉ := eq_of_forall_le_iff fun z => by rw [le_floor, le_neg, le_neg (a := z), ceil_le, cast_neg]
theorem ceil_neg : ⌈-a⌉ = -⌊a⌋ := by have := floor_neg (a := -a); rw [_root_.neg_neg] at this; omega
theorem ceil_nonneg (h : 0 ≤ a) : 0 ≤ ⌈a⌉ := by simpa using ceil_le_ceil h
theorem floor_nonpos (h : a ≤ 0) : ⌊a⌋ ≤ 0 := by simpa using floor_le_floor h
theorem floor_le_ceil (a : α) : ⌊a⌋ ≤ ⌈a⌉ := cast_le.mp ((floor_le a).trans (le_ceil a))
theorem ceil_le_floor_add_one (a : α) : ⌈a⌉ ≤ ⌊a⌋ + 1 := ceil_le.mpr (by simpa using (lt_floor_add_one a).le)
@[simp] theorem floor_add_intCast (a : α) (z : ℤ) : ⌊a + z⌋ = ⌊a⌋ + z := by
  simp [floor_eq_iff, floor_le, _root_.add_right_comm _ (z : α)]
@[simp] theorem floor_intCast_add (z : ℤ) (a : α) : ⌊z + a⌋ = z + ⌊a⌋ := by
  rw [_root_.add_comm, floor_add_intCast, _root_.add_comm]
@[simp] theorem floor_sub_intCast (a : α) (z : ℤ) : ⌊a - z⌋ = ⌊a⌋ - z := by
  simpa only [_root_.sub_eq_add_neg, cast_neg] using floor_add_intCast a (-z)
@[simp] theorem floor_add_natCast (a : α) (n : ℕ) : ⌊a + n⌋ = ⌊a⌋ + n := by rw [← cast_natCast, floor_add_intCast]
@[simp] theorem floor_sub_natCast (a : α) (n : ℕ) : ⌊a - n⌋ = ⌊a⌋ - n := by rw [← cast_natCast, floor_sub_intCast]
@[simp] theorem floor_add_one (a : α) : ⌊a + 1⌋ = ⌊a⌋ + 1 := by rw [← cast_one, floor_add_intCast]
@[simp] theorem floor_sub_one (a : α) : ⌊a - 1⌋ = ⌊a⌋ - 1 := by rw [← cast_one, floor_sub_intCast]
@[simp] theorem floor_add_ofNat (a : α) (n : ℕ) [n.AtLeastTwo] :
    ⌊a + no_index (OfNat.ofNat n)⌋ = ⌊a⌋ + OfNat.ofNat n := floor_add_natCast a n
@[simp] theorem ceil_add_intCast (a : α) (z : ℤ) : ⌈a + z⌉ = ⌈a⌉ + z := by
  have := floor_sub_intCast (-a) z
  rw [← neg_add', floor_neg, floor_neg] at this; omega
@[simp] theorem ceil_add_one (a : α) : ⌈a + 1⌉ = ⌈a⌉ + 1 := by rw [← cast_one, ceil_add_intCast]
theorem le_floor_add (a b : α) : ⌊a⌋ + ⌊b⌋ ≤ ⌊a + b⌋ :=
  le_floor.mpr (by simpa using _root_.add_le_add (floor_le a) (floor_le b))
theorem ceil_add_le (a b : α) : ⌈a + b⌉ ≤ ⌈a⌉ + ⌈b⌉ :=
  ceil_le.mpr (by simpa using _root_.add_le_add (le_ceil a) (le_ceil b))
@[simp] theorem fract_nonneg (a : α) : 0 ≤ fract a := _root_.sub_nonneg.mpr (floor_le a)
theorem fract_lt_one (a : α) : fract a < 1 := sub_lt_comm.mp (sub_one_lt_floor a)
@[simp] theorem fract_intCast (z : ℤ) : fract (z : α) = 0 := by rw [fract, floor_intCast, _root_.sub_self]
@[simp] theorem fract_natCast (n : ℕ) : fract (n : α) = 0 := by rw [← cast_natCast, fract_intCast]
@[simp] theorem fract_zero : fract (0 : α) = 0 := by simpa using fract_natCast (α := α) 0
@[simp] theorem fract_one : fract (1 : α) = 0 := by simpa using fract_natCast (α := α) 1
@[simp] theorem fract_add_intCast (a : α) (z : ℤ) : fract (a + z) = fract a := by rw [fract]; simp
@[simp] theorem fract_add_natCast (a : α) (n : ℕ) : fract (a + n) = fract a := by rw [fract]; simp
@[simp] theorem fract_add_one (a : α) : fract (a + 1) = fract a := by rw [fract]; simp
@[simp] theorem fract_sub_intCast (a : α) (z : ℤ) : fract (a - z) = fract a := by rw [fract]; simp
@[simp] theorem fract_fract (a : α) : fract (fract a) = fract a := fract_sub_intCast ..
theorem fract_eq_self : fract a = a ↔ 0 ≤ a ∧ a < 1 := by rw [fract, sub_eq_self]; simp [floor_eq_iff]
@[simp] theorem floor_fract (a : α) : ⌊fract a⌋ = 0 := by simp [floor_eq_iff, fract_lt_one]
alias floor_add_int := floor_add_intCast
alias floor_int_add := floor_intCast_add
alias floor_sub_int := floor_sub_intCast
alias floor_add_nat := floor_add_natCast
alias ceil_add_int := ceil_add_intCast
alias fract_add_int := fract_add_intCast

instance (priority := 100) _root_.FloorRing.toFloorSemiring : FloorSemiring α where
  floor a := ⌊a⌋.toNat
  ceil a := ⌈a⌉.toNat
  floor_of_neg a h := toNat_of_nonpos (floor_nonpos h.le)
  le_floor n a h := by rw [le_toNat (floor_nonneg.mpr h), le_floor, cast_natCast]
  ceil_le n a := by rw [toNat_le, ceil_le, cast_natCast]

theorem floor_toNat (a : α) : ⌊a⌋.toNat = ⌊a⌋₊ := rfl
theorem natCast_floor_eq_floor (h : 0 ≤ a) : (⌊a⌋₊ : ℤ) = ⌊a⌋ := toNat_of_nonneg (floor_nonneg.mpr h)
theorem natCast_ceil_eq_ceil (h : 0 ≤ a) : (⌈a⌉₊ : ℤ) = ⌈a⌉ := toNat_of_nonneg (ceil_nonneg h)
end
end Int

namespace Nat
variable [Semiring α] [LinearOrder α] [FloorSemiring α]

theorem le_floor_iff (h : 0 ≤ a) : n ≤ ⌊a⌋₊ ↔ n ≤ a := FloorSemiring.le_floor n a h
@[simp] theorem ceil_le : ⌈a⌉₊ ≤ n ↔ a ≤ n := FloorSemiring.ceil_le n a
theorem floor_lt (h : 0 ≤ a) : ⌊a⌋₊ < n ↔ a < n := lt_iff_lt_of_le_iff_le (le_floor_iff h)
theorem lt_ceil : n < ⌈a⌉₊ ↔ n < a := lt_iff_lt_of_le_iff_le ceil_le
theorem floor_le (h : 0 ≤ a) : ⌊a⌋₊ ≤ a := (le_floor_iff h).mp le_rfl
theorem le_ceil (a : α) : a ≤ ⌈a⌉₊ := ceil_le.mp le_rfl
theorem floor_eq_iff (h : 0 ≤ a) : ⌊a⌋₊ = n ↔ n ≤ a ∧ a < n + 1 := by
  rw [← cast_succ, ← le_floor_iff h, ← floor_lt h]; omega
theorem ceil_eq_iff (h : n ≠ 0) : ⌈a⌉₊ = n ↔ (n - 1 : ℕ) < a ∧ a ≤ n := by rw [← ceil_le, ← lt_ceil]; omega
@[simp] theorem ceil_pos : 0 < ⌈a⌉₊ ↔ 0 < a := by simp [lt_ceil]

variable [IsStrictOrderedRing α]

theorem le_floor (h : n ≤ a) : n ≤ ⌊a⌋₊ := (le_floor_iff (n.cast_nonneg.trans h)).mpr h
theorem lt_floor_add_one (a : α) : a < ⌊a⌋₊ + 1 :=
  lt_of_not_ge fun h => not_succ_le_self _ (le_floor ((cast_succ _).trans_le h))
@[simp] theorem floor_natCast (n : ℕ) : ⌊(n : α)⌋₊ = n := by simp [floor_eq_iff]
@[simp] theorem ceil_natCast (n : ℕ) : ⌈(n : α)⌉₊ = n := eq_of_forall_ge_iff (by simp)
@[simp] theorem floor_zero : ⌊(0 : α)⌋₊ = 0 := by simp [floor_eq_iff]
@[simp] theorem floor_one : ⌊(1 : α)⌋₊ = 1 := by simp [floor_eq_iff]
@[simp] theorem floor_ofNat (n : ℕ) [n.AtLeastTwo] : ⌊(no_index (OfNat.ofNat n) : α)⌋₊ = OfNat.ofNat n := floor_natCast n
theorem floor_of_nonpos (h : a ≤ 0) : ⌊a⌋₊ = 0 := h.eq_or_lt.elim (· ▸ floor_zero) (FloorSemiring.floor_of_neg a)
theorem floor_le_floor (h : a ≤ b) : ⌊a⌋₊ ≤ ⌊b⌋₊ :=
  (_root_.le_total a 0).elim (by simp [floor_of_nonpos ·]) fun p => le_floor ((floor_le p).trans h)
theorem floor_mono : Monotone (floor : α → ℕ) := fun _ _ => floor_le_floor
theorem ceil_lt_add_one (h : 0 ≤ a) : ⌈a⌉₊ < a + 1 := by
  cases e : ⌈a⌉₊ with
  | zero => simpa using add_pos_of_nonneg_of_pos h _root_.one_pos
  | succ n => simpa using (lt_ceil (n := n) (a := a)).mp (by omega)
end Nat

section Archimedean
variable [Field α] [LinearOrder α] [IsStrictOrderedRing α] [FloorRing α]

theorem exists_nat_gt (a : α) : ∃ n : ℕ, a < n := ⟨⌊a⌋₊ + 1, by simpa using Nat.lt_floor_add_one a⟩
theorem exists_nat_ge (a : α) : ∃ n : ℕ, a ≤ n := ⟨_, Nat.le_ceil a⟩
theorem exists_int_gt (a : α) : ∃ n : ℤ, a < n := ⟨⌊a⌋ + 1, by simp⟩
theorem exists_int_lt (a : α) : ∃ n : ℤ, n < a := ⟨⌊a⌋ - 1, Int.lt_ceil.mp (by have := Int.floor_le_ceil a; omega)⟩
theorem exists_nat_one_div_lt (h : 0 < a) : ∃ n : ℕ, 1 / (n + 1 : α) < a :=
  ⟨⌊1 / a⌋₊, (one_div_lt (Nat.cast_add_one_pos _) h).mpr (Nat.lt_floor_add_one _)⟩
theorem exists_rat_btwn (h : a < b) : ∃ q : ℚ, a < q ∧ q < b := by
  obtain ⟨n, small⟩ := exists_nat_one_div_lt (sub_pos.mpr h)
  have pos := Nat.cast_add_one_pos (α := α) n
  have := Int.floor_le (a * (n + 1))
  refine ⟨(⌊a * (n + 1)⌋ + 1) / (n + 1), ?_⟩
  rw [div_lt_iff₀ pos] at small
  simp [lt_div_iff₀ pos, div_lt_iff₀ pos]; grind
theorem pow_unbounded_of_one_lt (a : α) (h : 1 < b) : ∃ n : ℕ, a < b ^ n :=
  (exists_nat_gt (a / (b - 1))).imp fun n lt => by
    have := one_add_mul_sub_le_pow (a := b) (by grind) n
    rw [div_lt_iff₀ (sub_pos.mpr h)] at lt; grind
theorem exists_pow_lt_of_lt_one (p : 0 < a) (h : b < 1) : ∃ n : ℕ, b ^ n < a := by
  rcases le_or_gt b 0 with q | q
  · exact ⟨1, by simpa using q.trans_lt p⟩
  · simpa [inv_lt_inv₀ p (pow_pos q _)] using pow_unbounded_of_one_lt a⁻¹ ((one_lt_inv₀ q).mpr h)

theorem Int.floor_div_natCast (a : α) (n : ℕ) : ⌊a / n⌋ = ⌊a⌋ / n := by
  rcases n.eq_zero_or_pos with rfl | p; simp
  refine eq_of_forall_le_iff fun z => ?_
  rw [le_floor, le_div_iff₀ (Nat.cast_pos.mpr p), Int.le_ediv_iff_mul_le (by omega), le_floor]; simp
theorem Nat.floor_div_eq_div (m n : ℕ) : ⌊(m : α) / n⌋₊ = m / n := by
  rw [← Int.floor_toNat, Int.floor_div_natCast, Int.floor_natCast]; rfl
theorem round_eq (a : α) : round a = ⌊a + 1 / 2⌋ := by
  have := Int.floor_le a; have := Int.lt_floor_add_one a
  rw [round, Int.fract, eq_comm]
  split
  · rw [Int.floor_eq_iff]; grind
  · rw [show ⌈a⌉ = ⌊a⌋ + 1 by rw [Int.ceil_eq_iff, Int.cast_add, Int.cast_one]; grind, Int.floor_eq_iff,
      Int.cast_add, Int.cast_one]; grind
theorem abs_sub_round (a : α) : |a - round a| ≤ 1 / 2 := by
  have := Int.floor_eq_iff.mp (round_eq a).symm; grind
@[simp, norm_cast] theorem Rat.floor_cast (q : ℚ) : ⌊(q : α)⌋ = ⌊q⌋ := eq_of_forall_le_iff fun z => by
  rw [Int.le_floor, Int.le_floor, ← cast_le (α := α), cast_intCast]
@[simp, norm_cast] theorem Rat.ceil_cast (q : ℚ) : ⌈(q : α)⌉ = ⌈q⌉ := eq_of_forall_ge_iff fun z => by
  rw [Int.ceil_le, Int.ceil_le, ← cast_le (α := α), cast_intCast]
end Archimedean
