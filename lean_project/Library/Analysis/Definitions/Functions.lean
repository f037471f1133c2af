import Library.Analysis.Definitions.Metric
import Library.Definitions.Maps
import Library.Definitions.NumberTheory

/-! The conjugate, the exponential, and the functions that come of it, with Mathlib's junk values. -/

noncomputable section
open Classical

/-- The types that have a conjugate. It is not named `StarRing`, since that class has more laws. -/
class HasConjugate (α : Type _) [CommSemiring α] where
  conjugate : α →+* α

def starRingEnd (α : Type _) [CommSemiring α] [HasConjugate α] : α →+* α := HasConjugate.conjugate
def star {α : Type _} [CommSemiring α] [HasConjugate α] (a : α) : α := starRingEnd α a

instance : HasConjugate ℝ :=
  ⟨{ toFun := id, map_one' := rfl, map_zero' := rfl, map_add' _ _ := rfl, map_mul' _ _ := rfl }⟩

instance : HasConjugate ℂ where
  conjugate.toFun z := ⟨z.re, -z.im⟩
  conjugate.map_one' := by ext <;> simp
  conjugate.map_zero' := by ext <;> simp
  conjugate.map_add' _ _ := by ext <;> simp [neg_add, -neg_add_rev]
  conjugate.map_mul' _ _ := by ext <;> simp [neg_add, -neg_add_rev]

instance : SMul ℝ ℂ := ⟨fun x z => x * z⟩

namespace ComplexConjugate
scoped notation "conj" => starRingEnd _
end ComplexConjugate

namespace Complex

@[irreducible] def exp (z : ℂ) : ℂ := ∑' n : ℕ, z ^ n / n.factorial
def sin (z : ℂ) : ℂ := (exp (-z * I) - exp (z * I)) * I / 2
def cos (z : ℂ) : ℂ := (exp (z * I) + exp (-z * I)) / 2
def tan (z : ℂ) : ℂ := sin z / cos z

end Complex

namespace Real

@[irreducible] def exp (x : ℝ) : ℝ := (Complex.exp x).re
@[irreducible] def sin (x : ℝ) : ℝ := (Complex.sin x).re
@[irreducible] def cos (x : ℝ) : ℝ := (Complex.cos x).re
def tan (x : ℝ) : ℝ := sin x / cos x
def cot (x : ℝ) : ℝ := cos x / sin x
def sinh (x : ℝ) : ℝ := (exp x - exp (-x)) / 2
def cosh (x : ℝ) : ℝ := (exp x + exp (-x)) / 2
def tanh (x : ℝ) : ℝ := sinh x / cosh x

/-- The logarithm of `|x|`, and zero at zero. -/
@[irreducible] def log (x : ℝ) : ℝ := if x = 0 then 0 else epsilon fun y => exp y = |x|

def logb (b x : ℝ) : ℝ := log x / log b

/-- Twice the zero of the cosine that lies between 1 and 2. -/
@[irreducible] protected def pi : ℝ := 2 * epsilon fun x => x ∈ Set.Icc 1 2 ∧ cos x = 0

scoped notation "π" => Real.pi

/-- Past `-1` and `1` it keeps the values that it has there. -/
@[irreducible] def arcsin (x : ℝ) : ℝ :=
  epsilon fun y => y ∈ Set.Icc (-(π / 2)) (π / 2) ∧ sin y = max (-1) (min 1 x)

def arccos (x : ℝ) : ℝ := π / 2 - arcsin x
def arctan (x : ℝ) : ℝ := arcsin (x / √(1 + x ^ 2))

/-- For a negative base, the real part of the complex power: `(-8) ^ (1 / 3 : ℝ)` is `1`. -/
@[irreducible] def rpow (x y : ℝ) : ℝ :=
  if x = 0 then if y = 0 then 1 else 0
  else if 0 < x then exp (log x * y) else exp (log x * y) * cos (y * π)

instance : Pow ℝ ℝ := ⟨rpow⟩

attribute [pp_nodot] exp sin cos tan cot sinh cosh tanh log logb arcsin arccos arctan

end Real

instance : Pow NNReal ℝ := ⟨fun x y => ((x : ℝ) ^ y).toNNReal⟩

namespace Complex
open scoped Real

/-- The angle in `(-π, π]`, and zero at zero. -/
def arg (z : ℂ) : ℝ :=
  if z = 0 then 0 else if 0 ≤ z.im then Real.arccos (z.re / ‖z‖) else -Real.arccos (z.re / ‖z‖)

def log (z : ℂ) : ℂ := Real.log ‖z‖ + arg z * I
def cpow (z w : ℂ) : ℂ := if z = 0 then if w = 0 then 1 else 0 else exp (log z * w)

instance : Pow ℂ ℂ := ⟨cpow⟩

attribute [pp_nodot] exp sin cos tan log

end Complex
