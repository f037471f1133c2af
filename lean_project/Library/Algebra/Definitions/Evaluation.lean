import Library.Algebra.Definitions.Multiset
import Library.Algebra.Theorems.PolynomialRing

/-! The values, roots, derivatives and quotients of polynomials, and the usual maps between rings. -/

open Finset

universe u v
variable {R : Type u} {S : Type v}

def RingHom.id (R : Type u) [Semiring R] : R →+* R := ⟨⟨fun a => a, rfl, fun _ _ => rfl⟩, rfl, fun _ _ => rfl⟩

def RingHom.comp {T : Type _} [Semiring R] [Semiring S] [Semiring T] (g : S →+* T) (f : R →+* S) : R →+* T :=
  ⟨⟨fun a => g (f a), by simp, by simp⟩, by simp, by simp⟩

def Nat.castRingHom (R : Type u) [Semiring R] : ℕ →+* R := ⟨⟨Nat.cast, cast_one, cast_mul⟩, cast_zero, cast_add⟩
def Int.castRingHom (R : Type u) [Ring R] : ℤ →+* R := ⟨⟨Int.cast, cast_one, cast_mul⟩, cast_zero, cast_add⟩
def Rat.castHom (R : Type u) [Field R] [CharZero R] : ℚ →+* R := ⟨⟨Rat.cast, cast_one, cast_mul⟩, cast_zero, cast_add⟩
def Complex.ofRealHom : ℝ →+* ℂ := ⟨⟨ofReal, rfl, ofReal_mul⟩, rfl, ofReal_add⟩

/-- A commutative ring `S` with its usual map from `R`. It is not named `Algebra`, since that class
also gives `•` its meaning. -/
class HasAlgebraMap (R : Type u) (S : Type v) [CommSemiring R] [CommSemiring S] where
  algebraMap : R →+* S

def algebraMap (R : Type u) (S : Type v) [CommSemiring R] [CommSemiring S] [HasAlgebraMap R S] : R →+* S :=
  HasAlgebraMap.algebraMap

instance (priority := 100) [CommSemiring R] : HasAlgebraMap ℕ R := ⟨Nat.castRingHom R⟩
instance (priority := 100) [CommRing R] : HasAlgebraMap ℤ R := ⟨Int.castRingHom R⟩
instance (priority := 100) [Field R] [CharZero R] : HasAlgebraMap ℚ R := ⟨Rat.castHom R⟩
instance : HasAlgebraMap ℝ ℂ := ⟨Complex.ofRealHom⟩
instance [CommSemiring R] : HasAlgebraMap R R := ⟨.id R⟩

namespace Polynomial

noncomputable section
open Classical

section
variable [Semiring R] [Semiring S]

/-- The constant polynomials. -/
def C : R →+* R[X] :=
  ⟨⟨monomial 0, rfl, fun a b => (monomial_mul_monomial 0 0 a b).symm⟩, monomial_zero_right 0, monomial_add 0⟩

/-- The value at `x`, once `f` is applied to the coefficients. -/
@[irreducible] def eval₂ (f : R →+* S) (x : S) (p : R[X]) : S := ∑ k ∈ range (p.natDegree + 1), f (p.coeff k) * x ^ k

def eval (x : R) (p : R[X]) : R := eval₂ (.id R) x p
def IsRoot (p : R[X]) (a : R) : Prop := p.eval a = 0
def comp (p q : R[X]) : R[X] := eval₂ C q p

def map (f : R →+* S) (p : R[X]) : S[X] :=
  ⟨fun k => f (p.coeff k), p.natDegree, by simp +contextual [coeff_eq_zero_of_natDegree_lt]⟩

def derivative : R[X] →+ R[X] where
  toFun p := ⟨fun k => p.coeff (k + 1) * (k + 1), p.natDegree, fun k h => by
    simp [coeff_eq_zero_of_natDegree_lt (Nat.lt_succ_of_lt h)]⟩
  map_zero' := ext fun _ => zero_mul _
  map_add' _ _ := ext fun _ => add_mul ..

theorem eval₂_eq_sum_range' (f : R →+* S) {p : R[X]} {n : ℕ} (h : p.natDegree < n) (x : S) :
    eval₂ f x p = ∑ k ∈ range n, f (p.coeff k) * x ^ k := by
  rw [eval₂]
  exact sum_subset (range_mono h) fun k _ out => by simp [coeff_eq_zero_of_natDegree_lt (p := p) (n := k) (by grind)]

@[simp] theorem eval₂_add (f : R →+* S) (x : S) {p q : R[X]} : eval₂ f x (p + q) = eval₂ f x p + eval₂ f x q := by
  have all (r : R[X]) := @eval₂_eq_sum_range' R S _ _ f r (p.natDegree + q.natDegree + (p + q).natDegree + 1)
  rw [all p (by omega), all q (by omega), all _ (by omega)]; simp [add_mul, sum_add_distrib]

@[simp] theorem eval₂_monomial (f : R →+* S) (x : S) {n : ℕ} {a : R} : eval₂ f x (monomial n a) = f a * x ^ n := by
  rw [eval₂_eq_sum_range' f (n := (monomial n a).natDegree + n + 1) (by omega), sum_eq_single_of_mem n (by grind)] <;>
    simp +contextual [coeff_monomial, eq_comm (a := n)]
end

def eval₂RingHom [Semiring R] [CommSemiring S] (f : R →+* S) (x : S) : R[X] →+* S where
  toFun := eval₂ f x
  map_zero' := by simpa using eval₂_monomial f x (n := 0) (a := 0)
  map_one' := (eval₂_monomial f x).trans (by simp)
  map_add' _ _ := eval₂_add f x
  map_mul' p q := by
    induction p using Polynomial.induction_on' with
    | add _ _ a b => simp [add_mul, a, b]
    | monomial => induction q using Polynomial.induction_on' with
      | add _ _ a b => simp [mul_add, a, b]
      | monomial => simp [monomial_mul_monomial, pow_add, mul_mul_mul_comm]

/-- The value at a point of a larger ring. -/
def aeval [CommSemiring R] [CommSemiring S] [HasAlgebraMap R S] (x : S) : R[X] →+* S := eval₂RingHom (algebraMap R S) x

instance [CommSemiring R] [CommSemiring S] [HasAlgebraMap R S] : HasAlgebraMap R S[X] := ⟨C.comp (algebraMap R S)⟩

section
variable [CommRing R]

/-- The quotient by a monic polynomial, and zero by any other. -/
def divByMonic (p q : R[X]) : R[X] := if q.Monic then epsilon fun d => (p - q * d).degree < q.degree else 0
def modByMonic (p q : R[X]) : R[X] := p - q * divByMonic p q

infixl:70 " /ₘ " => divByMonic
infixl:70 " %ₘ " => modByMonic

/-- How many times `X - C a` divides `p`. It is zero for the zero polynomial. -/
def rootMultiplicity (a : R) (p : R[X]) : ℕ := sSup {n | (X - C a) ^ n ∣ p}

/-- The roots, each as often as its multiplicity. The zero polynomial has none. -/
def roots [IsDomain R] (p : R[X]) : Multiset R :=
  @epsilon _ ⟨0⟩ fun s => ∀ a, s.count a = p.rootMultiplicity a

abbrev aroots (p : R[X]) (S : Type v) [CommRing S] [IsDomain S] [HasAlgebraMap R S] : Multiset S := (p.map (algebraMap R S)).roots
def rootSet (p : R[X]) (S : Type v) [CommRing S] [IsDomain S] [HasAlgebraMap R S] : Set S := .ofPred (· ∈ p.aroots S)
end

/-- Division with remainder over a field. Dividing by zero gives zero, and leaves everything. -/
instance [Field R] : Div R[X] := ⟨fun p q => C q.leadingCoeff⁻¹ * (p /ₘ (q * C q.leadingCoeff⁻¹))⟩
instance [Field R] : Mod R[X] := ⟨fun p q => p %ₘ (q * C q.leadingCoeff⁻¹)⟩

end
end Polynomial

/-- The discriminant of `a * x ^ 2 + b * x + c`. -/
def discrim [Ring R] (a b c : R) : R := b ^ 2 - 4 * a * c
