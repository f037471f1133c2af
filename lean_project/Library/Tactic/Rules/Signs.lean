import Library.Tactic.Positivity
import Library.Theorems

/-! The rules of `positivity`. For each head symbol they are tried in the order given. -/

namespace Library.Tactic.Positivity
variable {α : Type _} {a b : α}

theorem nonneg_of_pos [Zero α] [Preorder α] (h : 0 < a) : 0 ≤ a := h.le
theorem ne_zero_of_pos [Zero α] [Preorder α] (h : 0 < a) : a ≠ 0 := h.ne'
theorem neg_ne_zero [AddGroup α] (h : a ≠ 0) : -a ≠ 0 := _root_.neg_ne_zero.mpr h

section
variable [Zero α] [LinearOrder α]
theorem min_pos (h : 0 < a) (k : 0 < b) : 0 < min a b := lt_min h k
theorem min_nonneg (h : 0 ≤ a) (k : 0 ≤ b) : 0 ≤ min a b := le_min h k
theorem max_pos_left (h : 0 < a) : 0 < max a b := h.trans_le (le_max_left a b)
theorem max_pos_right (h : 0 < b) : 0 < max a b := h.trans_le (le_max_right a b)
theorem max_nonneg_left (h : 0 ≤ a) : 0 ≤ max a b := h.trans (le_max_left a b)
theorem max_nonneg_right (h : 0 ≤ b) : 0 ≤ max a b := h.trans (le_max_right a b)
theorem ite_pos {p : Prop} [Decidable p] (h : 0 < a) (k : 0 < b) : 0 < if p then a else b := by split <;> assumption
theorem ite_nonneg {p : Prop} [Decidable p] (h : 0 ≤ a) (k : 0 ≤ b) : 0 ≤ if p then a else b := by split <;> assumption
end

section
variable [Semiring α] [PartialOrder α] [IsStrictOrderedRing α]
theorem natCast_pos {n : ℕ} (h : 0 < n) : 0 < (n : α) := Nat.cast_pos.mpr h
end

theorem natCast_ne_zero [Semiring α] [CharZero α] {n : ℕ} (h : n ≠ 0) : (n : α) ≠ 0 := Nat.cast_ne_zero.mpr h
theorem intCast_ne_zero [Ring α] [CharZero α] {n : ℤ} (h : n ≠ 0) : (n : α) ≠ 0 := Int.cast_ne_zero.mpr h

section
variable [CommRing α] [LinearOrder α] [IsStrictOrderedRing α]
theorem intCast_pos {n : ℤ} (h : 0 < n) : 0 < (n : α) := Int.cast_pos.mpr h
theorem intCast_nonneg {n : ℤ} (h : 0 ≤ n) : 0 ≤ (n : α) := Int.cast_nonneg_iff.mpr h
theorem even_pow_nonneg {n : ℕ} (h : n % 2 = 0) : 0 ≤ a ^ n := Even.pow_nonneg ⟨n / 2, by omega⟩ a
theorem even_pow_pos {n : ℕ} (h : n % 2 = 0) (k : a ≠ 0) : 0 < a ^ n := Even.pow_pos ⟨n / 2, by omega⟩ k
theorem pow_two_mul_nonneg {n : ℕ} : 0 ≤ a ^ (2 * n) := even_pow_nonneg (by omega)
theorem mul_self_pos (h : a ≠ 0) : 0 < a * a := _root_.mul_self_pos.mpr h
theorem abs_pos (h : a ≠ 0) : 0 < |a| := _root_.abs_pos.mpr h
theorem sub_pos (h : b < a) : 0 < a - b := _root_.sub_pos.mpr h
theorem sub_nonneg (h : b ≤ a) : 0 ≤ a - b := _root_.sub_nonneg.mpr h
end

section
variable [CommRing α] [LinearOrder α] [FloorRing α]
theorem floor_nonneg (h : 0 ≤ a) : 0 ≤ ⌊a⌋ := Int.floor_nonneg.mpr h
theorem ceil_pos (h : 0 < a) : 0 < ⌈a⌉ := Int.ceil_pos.mpr h
theorem natCeil_pos [IsStrictOrderedRing α] (h : 0 < a) : 0 < ⌈a⌉₊ := Nat.ceil_pos.mpr h
end

section
variable [Field α] [LinearOrder α] [IsStrictOrderedRing α]
theorem ratCast_pos {q : ℚ} (h : 0 < q) : 0 < (q : α) := Rat.cast_pos.mpr h
theorem ratCast_nonneg {q : ℚ} (h : 0 ≤ q) : 0 ≤ (q : α) := Rat.cast_nonneg.mpr h
end

theorem sqrt_pos {x : ℝ} (h : 0 < x) : 0 < √x := Real.sqrt_pos.mpr h
theorem natAbs_pos {n : ℤ} (h : n ≠ 0) : 0 < n.natAbs := Int.natAbs_pos.mpr h
theorem gcd_pos_left {m n : ℕ} (h : 0 < m) : 0 < m.gcd n := Nat.gcd_pos_of_pos_left n h
theorem gcd_pos_right {m n : ℕ} (h : 0 < n) : 0 < m.gcd n := Nat.gcd_pos_of_pos_right m h
theorem fib_pos {n : ℕ} (h : 0 < n) : 0 < n.fib := Nat.fib_pos.mpr h
theorem card_pos {s : Finset α} (h : s.Nonempty) : 0 < s.card := Finset.card_pos.mpr h

attribute [positivity]
  add_nonneg add_pos_of_nonneg_of_pos add_pos_of_pos_of_nonneg sub_pos sub_nonneg neg_ne_zero
  mul_self_nonneg mul_nonneg mul_pos mul_self_pos mul_ne_zero
  div_nonneg Int.ediv_nonneg div_pos div_ne_zero inv_pos_of_pos inv_nonneg_of_nonneg inv_ne_zero
  sq_nonneg even_pow_nonneg pow_two_mul_nonneg pow_nonneg zpow_nonneg pow_pos even_pow_pos zpow_pos
  pow_ne_zero zpow_ne_zero abs_nonneg abs_pos natAbs_pos
  min_pos min_nonneg max_pos_left max_pos_right max_nonneg_left max_nonneg_right ite_pos ite_nonneg
  Nat.cast_nonneg natCast_pos natCast_ne_zero intCast_nonneg intCast_pos intCast_ne_zero
  ratCast_nonneg ratCast_pos floor_nonneg Int.ceil_nonneg ceil_pos natCeil_pos Int.fract_nonneg
  Real.sqrt_nonneg sqrt_pos Nat.succ_pos Nat.factorial_pos gcd_pos_left gcd_pos_right
  Nat.choose_pos fib_pos NNReal.coe_nonneg PNat.pos Nat.lcm_pos Rat.den_pos Int.emod_nonneg card_pos
  Finset.sum_nonneg Finset.sum_pos Finset.prod_nonneg Finset.prod_pos
  Nat.zero_le nonneg_of_pos ne_zero_of_pos

end Library.Tactic.Positivity
