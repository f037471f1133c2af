import Library.Tactic.Linarith.Simplex

/-! The lemmas behind `linarith`: how the signs of terms combine in an ordered ring. -/

namespace Library.Tactic.Linarith
open Lean.Grind

def Sign.add : Sign → Sign → Sign
  | .zero, s | s, .zero => s
  | .nonneg, .nonneg => .nonneg
  | _, _ => .pos

def Sign.mul : Sign → Sign → Sign
  | .zero, _ | _, .zero => .zero
  | .pos, .pos => .pos
  | _, _ => .nonneg

/-- Whether `k` has the sign. -/
def Sign.test : Sign → Int → Bool
  | .zero, k => k == 0
  | .nonneg, k => k ≥ 0
  | .pos, k => k > 0

universe u
variable {α : Type u} [CommRing α] [LE α] [LT α]

def Sign.Holds : Sign → α → Prop
  | .zero, a => a = 0
  | .nonneg, a => 0 ≤ a
  | .pos, a => 0 < a

-- Every lemma takes all the instances, so that the tactic can pass the same ones to each.
variable [Std.LawfulOrderLT α] [Std.IsLinearOrder α] [OrderedRing α]
set_option linter.unusedSectionVars false

theorem of_eq (a b : α) (h : a = b) : Sign.zero.Holds (b - a) := by grind [Sign.Holds]
theorem of_le (a b : α) (h : a ≤ b) : Sign.nonneg.Holds (b - a) := by grind [Sign.Holds]
theorem of_lt (a b : α) (h : a < b) : Sign.pos.Holds (b - a) := by grind [Sign.Holds]
theorem of_not_lt (a b : α) (h : ¬ b < a) : Sign.nonneg.Holds (b - a) := by grind [Sign.Holds]
theorem of_not_le (a b : α) (h : ¬ b ≤ a) : Sign.pos.Holds (b - a) := by grind [Sign.Holds]
theorem eq_of_not_lt (a b : α) (h : ¬ a < b) (k : ¬ b < a) : a = b := by grind

theorem square (a : α) : Sign.nonneg.Holds (a * a) :=
  Semiring.pow_two a ▸ OrderedRing.sq_nonneg

theorem numeral (n : Nat) : Sign.pos.Holds (OfNat.ofNat (n + 1) : α) := by
  have := OrderedRing.ofNat_nonneg (R := α) n
  rw [Semiring.ofNat_succ]; grind [Sign.Holds]

attribute [local instance] Semiring.natCast in
theorem natCast (n : Nat) : Sign.nonneg.Holds (n : α) := OrderedRing.natCast_nonneg

theorem neg (a : α) (h : Sign.zero.Holds a) : Sign.zero.Holds (-a) := by grind [Sign.Holds]

theorem add (s t : Sign) (a b : α) (h : s.Holds a) (k : t.Holds b) : (s.add t).Holds (a + b) := by
  cases s <;> cases t <;> simp only [Sign.Holds, Sign.add] at * <;> grind

theorem mul (s t : Sign) (a b : α) (h : s.Holds a) (k : t.Holds b) : (s.mul t).Holds (a * b) := by
  cases s <;> cases t <;> simp only [Sign.Holds, Sign.mul] at * <;> first
    | exact OrderedRing.mul_pos h k
    | rw [h, Semiring.zero_mul]
    | rw [k, Semiring.mul_zero]
    | exact OrderedRing.mul_nonneg (by grind) (by grind)

theorem absurd (a : α) (h : Sign.pos.Holds a) (k : a = 0) : False := by grind [Sign.Holds]

theorem pred (a : Int) (h : Sign.pos.Holds a) : Sign.nonneg.Holds (a - 1) := by
  simp only [Sign.Holds] at *; omega

theorem cast_eq (a b : Nat) (h : a = b) : (a : Int) = b := by omega
theorem cast_le (a b : Nat) (h : a ≤ b) : (a : Int) ≤ b := by omega
theorem cast_lt (a b : Nat) (h : a < b) : (a : Int) < b := by omega
theorem cast_not_lt (a b : Nat) (h : ¬ b < a) : (a : Int) ≤ b := by omega
theorem cast_not_le (a b : Nat) (h : ¬ b ≤ a) : (a : Int) < b := by omega

end Library.Tactic.Linarith
