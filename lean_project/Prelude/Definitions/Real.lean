import Prelude.Definitions.Set
import Prelude.Theorems.Cauchy

/-! The real numbers, as Cauchy sequences of rationals up to closeness. -/

open Cauchy

structure Real where
  ofQuot ::
  quot : Quot fun f g : { f : ℕ → ℚ // Close f f } => Close f.val g.val

notation (priority := low) "ℝ" => Real

namespace Real
noncomputable section
open Classical

def limit (f : ℕ → ℚ) (h : Close f f) : ℝ := ⟨Quot.mk _ ⟨f, h⟩⟩

/-- One of the sequences that tend to `x`. -/
def approx (x : ℝ) : ℕ → ℚ := (choose (Quot.exists_rep x.quot)).val

theorem cauchy (x : ℝ) : Close x.approx x.approx := (choose (Quot.exists_rep x.quot)).property

-- Irreducible, so that a false `rfl` or `decide` fails at once.
@[irreducible] def ofRat (q : ℚ) : ℝ := limit (fun _ => q) (.const q)
@[irreducible] protected def add (x y : ℝ) : ℝ := limit _ (x.cauchy.add y.cauchy)
@[irreducible] protected def mul (x y : ℝ) : ℝ := limit _ (x.cauchy.mul y.cauchy)
@[irreducible] protected def neg (x : ℝ) : ℝ := limit _ x.cauchy.neg
@[irreducible] protected def le (x y : ℝ) : Prop := Below x.approx y.approx

/-- The inverse of zero is zero. -/
@[irreducible] protected def inv (x : ℝ) : ℝ :=
  if h : Close x.approx fun _ => 0 then ofRat 0 else limit _ (x.cauchy.inv h)

instance : RatCast ℝ := ⟨ofRat⟩
instance : NatCast ℝ := ⟨fun n => ofRat n⟩
instance : IntCast ℝ := ⟨fun n => ofRat n⟩
instance (n : ℕ) : OfNat ℝ n := ⟨ofRat n⟩
instance : OfScientific ℝ := ⟨fun m s e => ofRat (OfScientific.ofScientific m s e)⟩
instance : Inhabited ℝ := ⟨0⟩
instance : Add ℝ := ⟨Real.add⟩
instance : Mul ℝ := ⟨Real.mul⟩
instance : Neg ℝ := ⟨Real.neg⟩
instance : Inv ℝ := ⟨Real.inv⟩
instance : Sub ℝ := ⟨fun x y => x + -y⟩
instance : Div ℝ := ⟨fun x y => x * y⁻¹⟩
instance : LE ℝ := ⟨Real.le⟩
instance : LT ℝ := ⟨fun x y => ¬ y ≤ x⟩
instance : DecidableEq ℝ := fun _ _ => propDecidable _
instance : DecidableLE ℝ := fun _ _ => propDecidable _
instance : DecidableLT ℝ := fun _ _ => propDecidable _
instance : Max ℝ := ⟨fun x y => if x ≤ y then y else x⟩
instance : Min ℝ := ⟨fun x y => if x ≤ y then x else y⟩

@[irreducible] protected def pow (x : ℝ) (n : ℕ) : ℝ := n.repeat (· * x) 1

instance : NatPow ℝ := ⟨Real.pow⟩
instance : Pow ℝ ℤ := ⟨fun x n => if 0 ≤ n then x ^ n.natAbs else (x ^ n.natAbs)⁻¹⟩

/-- The nonnegative square root, and zero for a negative number. -/
@[irreducible] def sqrt (x : ℝ) : ℝ := epsilon fun y : ℝ => 0 ≤ y ∧ y * y = max x 0

@[irreducible] protected def floor (x : ℝ) : ℤ := epsilon fun n : ℤ => n ≤ x ∧ x < n + 1

instance : FloorRing ℝ := ⟨Real.floor, fun x => -(-x).floor⟩

end
end Real

prefix:max (priority := low) "√" => Real.sqrt

def Irrational (x : ℝ) : Prop := ∀ q : ℚ, (q : ℝ) ≠ x
