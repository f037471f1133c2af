import Library.Definitions.Set
import Library.Theorems.Cauchy

/-! The real numbers, as Cauchy sequences of rationals up to closeness. -/

open Cauchy

structure Real where
  ofQuot ::
  quot : Quotient (α := { f : ℕ → ℚ // Close f f })
    ⟨fun f g => Close f.val g.val, (·.property), .symm, .trans⟩

notation (priority := low) "ℝ" => Real

namespace Real

def limit (f : ℕ → ℚ) (h : Close f f) : ℝ := ⟨Quot.mk _ ⟨f, h⟩⟩

/-- Apply `op` term by term. -/
def termwise (op : ℚ → ℚ → ℚ)
    (h : ∀ {f f' g g'}, Close f f' → Close g g' → Close (fun n => op (f n) (g n)) fun n => op (f' n) (g' n))
    (x y : ℝ) : ℝ :=
  x.quot.liftOn₂ y.quot (fun f g => limit _ (h f.property g.property))
    fun _ _ _ _ p q => congrArg ofQuot (Quot.sound (h p q))

-- Irreducible, so that a false `rfl` or `decide` fails at once.
@[irreducible] def ofRat (q : ℚ) : ℝ := limit (fun _ => q) (.const q)
@[irreducible] protected def add : ℝ → ℝ → ℝ := termwise (· + ·) .add
@[irreducible] protected def mul : ℝ → ℝ → ℝ := termwise (· * ·) .mul
@[irreducible] protected def neg (x : ℝ) : ℝ := termwise (fun _ q => -q) (fun _ => .neg) (ofRat 0) x
@[irreducible] protected def le (x y : ℝ) : Prop :=
  x.quot.liftOn₂ y.quot (fun f g => Below f.val g.val) fun _ _ _ _ p q =>
    propext ⟨fun h => (p.2.trans h).trans q.1, fun h => (p.1.trans h).trans q.2⟩

instance : RatCast ℝ := ⟨ofRat⟩
instance : NatCast ℝ := ⟨fun n => ofRat n⟩
instance : IntCast ℝ := ⟨fun n => ofRat n⟩
instance : Zero ℝ := ⟨ofRat 0⟩
instance : One ℝ := ⟨ofRat 1⟩
instance : OfScientific ℝ := ⟨fun m s e => ofRat (OfScientific.ofScientific m s e)⟩
instance : Inhabited ℝ := ⟨0⟩
instance : Add ℝ := ⟨Real.add⟩
instance : Mul ℝ := ⟨Real.mul⟩
instance : Neg ℝ := ⟨Real.neg⟩
instance : Sub ℝ := ⟨fun x y => x + -y⟩
instance : LE ℝ := ⟨Real.le⟩
instance : LT ℝ := ⟨fun x y => ¬ y ≤ x⟩

@[irreducible] protected def pow (x : ℝ) (n : ℕ) : ℝ := npowRec n x

noncomputable section
open Classical

/-- The inverse of zero is zero. -/
@[irreducible] protected def inv (x : ℝ) : ℝ := if x = 0 then 0 else epsilon fun y => x * y = 1

instance : Inv ℝ := ⟨Real.inv⟩
instance : Div ℝ := ⟨fun x y => x * y⁻¹⟩
instance : DecidableEq ℝ := fun _ _ => propDecidable _
instance : DecidableLE ℝ := fun _ _ => propDecidable _
instance : DecidableLT ℝ := fun _ _ => propDecidable _
instance : Max ℝ := ⟨fun x y => if x ≤ y then y else x⟩
instance : Min ℝ := ⟨fun x y => if x ≤ y then x else y⟩

/-- The nonnegative square root, and zero for a negative number. -/
@[irreducible] def sqrt (x : ℝ) : ℝ := epsilon fun y : ℝ => 0 ≤ y ∧ y * y = max x 0

end
end Real

prefix:max (priority := low) "√" => Real.sqrt

def Irrational (x : ℝ) : Prop := x ∉ Set.range (Rat.cast : ℚ → ℝ)
