import Library.Theorems

/-! Polynomials in one variable, as sequences of coefficients that end in zeros. -/

open Finset

universe u
variable {R : Type u}

structure Polynomial (R : Type u) [Semiring R] where
  coeff : ℕ → R
  exists_bound : ∃ n, ∀ k, n < k → coeff k = 0

namespace Polynomial

scoped notation:9000 R "[X]" => Polynomial R

noncomputable section
open Classical
variable [Semiring R]

/-- `a * X ^ n`. -/
def monomial (n : ℕ) (a : R) : R[X] := ⟨fun k => if n = k then a else 0, n, fun _ h => if_neg h.ne⟩
def X : R[X] := monomial 1 1

instance : Zero R[X] := ⟨⟨fun _ => 0, 0, fun _ _ => rfl⟩⟩
instance : One R[X] := ⟨monomial 0 1⟩
instance : NatCast R[X] := ⟨fun n => monomial 0 n⟩

/-- The degree, and zero for the zero polynomial. -/
def natDegree (p : R[X]) : ℕ := sSup {k | p.coeff k ≠ 0}

/-- The degree, and `⊥` for the zero polynomial. -/
def degree (p : R[X]) : WithBot ℕ := if p = 0 then ⊥ else p.natDegree

def leadingCoeff (p : R[X]) : R := p.coeff p.natDegree
def nextCoeff (p : R[X]) : R := if p.natDegree = 0 then 0 else p.coeff (p.natDegree - 1)
def Monic (p : R[X]) : Prop := p.leadingCoeff = 1
def support (p : R[X]) : Finset ℕ := (range (p.natDegree + 1)).filter (p.coeff · ≠ 0)
def sum {M : Type _} [AddCommMonoid M] (p : R[X]) (f : ℕ → R → M) : M := ∑ k ∈ p.support, f k (p.coeff k)

theorem le_natDegree_of_ne_zero {p : R[X]} {n : ℕ} (h : p.coeff n ≠ 0) : n ≤ p.natDegree :=
  le_csSup (p.exists_bound.imp fun _ zero k m => le_of_not_gt (mt (zero k) m)) h

theorem coeff_eq_zero_of_natDegree_lt {p : R[X]} {n : ℕ} (h : p.natDegree < n) : p.coeff n = 0 :=
  by_contra fun ne => h.not_ge (le_natDegree_of_ne_zero ne)

instance : Add R[X] where
  add p q := ⟨fun k => p.coeff k + q.coeff k, max p.natDegree q.natDegree, by
    simp +contextual [max_lt_iff, coeff_eq_zero_of_natDegree_lt]⟩

instance : Mul R[X] where
  mul p q := ⟨fun n => ∑ k ∈ range (n + 1), p.coeff k * q.coeff (n - k), p.natDegree + q.natDegree,
    fun n _ => sum_eq_zero fun k _ => by
      rcases show p.natDegree < k ∨ q.natDegree < n - k by omega with h | h <;> simp [coeff_eq_zero_of_natDegree_lt h]⟩

instance : SMul R R[X] where
  smul a p := ⟨fun k => a * p.coeff k, p.natDegree, by simp +contextual [coeff_eq_zero_of_natDegree_lt]⟩

instance {R : Type u} [Ring R] : Neg R[X] where
  neg p := ⟨fun k => -p.coeff k, p.natDegree, by simp +contextual [coeff_eq_zero_of_natDegree_lt]⟩

end
end Polynomial
