/-!
Positivstellensatz certificates: a positive term plus nonnegative terms that add up to zero.
These lemmas give the sum its sign, so that only an identity is left for `grind`.
-/

namespace Engine
open Lean.Grind

attribute [local instance] Semiring.natCast Ring.intCast
set_option linter.unusedSectionVars false

variable {α : Type} [CommRing α] [LE α] [LT α] [Std.LawfulOrderLT α] [Std.IsLinearOrder α]
  [OrderedRing α] {a b s : α}

theorem of_le (h : a ≤ b) : 0 ≤ b - a := by grind
theorem of_lt (h : a < b) : 0 < b - a := by grind
theorem of_not_le (h : ¬ b ≤ a) : 0 < b - a := by grind
theorem of_not_lt (h : ¬ b < a) : 0 ≤ b - a := by grind
theorem of_ne (h : a ≠ b) : 0 < (b - a) ^ 2 := OrderedRing.sq_pos (by grind)
theorem weak (h : 0 < a) : 0 ≤ a := by grind

variable (α) in
theorem one : (0 : α) < 1 := OrderedRing.zero_lt_one

variable (α) in
theorem nat_nonneg (n : Nat) : (0 : α) ≤ n := OrderedRing.natCast_nonneg

variable (α) in
theorem of_nat_le {m n : Nat} (h : m ≤ n) : (0 : α) ≤ n - m :=
  of_le (OrderedRing.natCast_le_natCast_of_le m n h)

variable (α) in
theorem of_int_le {m n : Int} (h : m ≤ n) : (0 : α) ≤ n - m := by
  have := OrderedRing.nonneg_intCast_of_nonneg (R := α) (n - m) (by omega)
  rwa [Ring.intCast_sub] at this

theorem numeral_pos (n : Nat) (h : 0 < n) : (0 : α) < OfNat.ofNat n :=
  Semiring.natCast_eq_ofNat (α := α) n ▸ OrderedRing.pos_natCast_of_pos n h

theorem square (a : α) : 0 ≤ a ^ 2 := OrderedRing.sq_nonneg
theorem times (p : 0 ≤ a) (q : 0 ≤ b) : 0 ≤ a * b := OrderedRing.mul_nonneg p q
theorem times_pos (p : 0 < a) (q : 0 < b) : 0 < a * b := OrderedRing.mul_pos p q

/-- The positive term of a certificate, with weight `c`. -/
theorem start (c : α) (p : 0 < a) (weight : 0 < c := by exact Engine.numeral_pos _ (by decide)) :
    0 < c * a := times_pos weight p

/-- One more term, with weight `c`. -/
theorem plus (c : α) (p : 0 ≤ a) (rest : 0 < s)
    (weight : 0 ≤ c := by exact Lean.Grind.OrderedRing.ofNat_nonneg _) : 0 < c * a + s := by
  have := times weight p
  generalize c * a = t at this
  grind

theorem absurd_sum (positive : 0 < s) (zero : s = 0) : False := by grind

/-! Multiplying a comparison through by a positive denominator `d`. -/

variable {d n : α}

theorem lt_iff_scaled (pos : 0 < d) (h : (b - a) * d = n) : a < b ↔ 0 < n := by
  have := @OrderedRing.mul_pos_iff α _ _ _ _ _ _ (b - a) d
  rw [h] at this; clear h; grind

theorem le_iff_scaled (pos : 0 < d) (h : (b - a) * d = n) : a ≤ b ↔ 0 ≤ n := by
  have := @OrderedRing.mul_nonneg_iff α _ _ _ _ _ _ (b - a) d
  rw [h] at this; clear h; grind

end Engine
