import Library.Algebra.Definitions.Polynomial

/-! Polynomials form a ring. -/

open Finset

universe u
variable {R : Type u}

namespace Polynomial

section Semiring
variable [Semiring R] (p q : R[X]) (n : ℕ)

@[ext] theorem ext {p q : R[X]} (h : ∀ n, p.coeff n = q.coeff n) : p = q := by cases p; cases q; congr; exact funext h
@[simp] theorem coeff_zero : (0 : R[X]).coeff n = 0 := rfl
@[simp] theorem coeff_add : (p + q).coeff n = p.coeff n + q.coeff n := rfl
@[simp] theorem coeff_smul (a : R) (p : R[X]) (n : ℕ) : (a • p).coeff n = a • p.coeff n := rfl
theorem coeff_monomial {m n : ℕ} {a : R} : (monomial n a).coeff m = if n = m then a else 0 := rfl
theorem coeff_one {n : ℕ} : (1 : R[X]).coeff n = if n = 0 then 1 else 0 := by cases n <;> rfl
theorem coeff_mul_range : (p * q).coeff n = ∑ k ∈ range (n + 1), p.coeff k * q.coeff (n - k) := rfl
theorem coeff_mul : (p * q).coeff n = ∑ x ∈ antidiagonal n, p.coeff x.1 * q.coeff x.2 := by
  rw [Nat.sum_antidiagonal_eq_sum_range_succ_mk]; rfl

private theorem associate (f g h : ℕ → R) (n : ℕ) :
    ∑ k ∈ range (n + 1), (∑ i ∈ range (k + 1), f i * g (k - i)) * h (n - k) =
      ∑ i ∈ range (n + 1), f i * ∑ j ∈ range (n - i + 1), g j * h (n - i - j) := by
  simp only [sum_mul, mul_sum, mul_assoc]
  rw [sum_comm' (t' := range (n + 1)) (s' := fun i => Ico i (n + 1)) (by grind)]
  refine sum_congr rfl fun i m => ?_
  rw [sum_Ico_eq_sum_range, show n + 1 - i = n - i + 1 by grind]
  simp [Nat.sub_sub]

noncomputable instance : Semiring R[X] where
  add_assoc _ _ _ := ext fun _ => add_assoc ..
  add_comm _ _ := ext fun _ => add_comm ..
  zero_add _ := ext fun _ => zero_add _
  add_zero _ := ext fun _ => add_zero _
  mul_assoc _ _ _ := ext fun _ => associate ..
  one_mul _ := by ext; simp [coeff_mul_range, coeff_one, ite_mul]
  mul_one p := by
    ext n
    rw [coeff_mul_range, sum_range_succ, sum_eq_zero (by simp [coeff_one]; omega)]
    simp [coeff_one]
  left_distrib _ _ _ := by ext; simp [coeff_mul_range, mul_add, sum_add_distrib]
  right_distrib _ _ _ := by ext; simp [coeff_mul_range, add_mul, sum_add_distrib]
  zero_mul _ := by ext; simp [coeff_mul_range]
  mul_zero _ := by ext; simp [coeff_mul_range]
  natCast_zero := ext fun | 0 => Nat.cast_zero | _ + 1 => rfl
  natCast_succ n := ext fun | 0 => Nat.cast_succ n | _ + 1 => (add_zero 0).symm

noncomputable instance : Module R R[X] where
  one_smul _ := ext fun _ => one_mul _
  mul_smul _ _ _ := ext fun _ => mul_assoc ..
  smul_zero _ := ext fun _ => mul_zero _
  smul_add _ _ _ := ext fun _ => mul_add ..
  add_smul _ _ _ := ext fun _ => add_mul ..
  zero_smul _ := ext fun _ => zero_mul _

noncomputable instance : Inhabited R[X] := ⟨0⟩

theorem coeff_monomial_mul' (k : ℕ) (a : R) (p : R[X]) (n : ℕ) :
    (monomial k a * p).coeff n = if k ≤ n then a * p.coeff (n - k) else 0 := by
  simp [coeff_mul_range, coeff_monomial, ite_mul, Nat.lt_succ_iff]
theorem monomial_mul_monomial (m n : ℕ) (a b : R) : monomial m a * monomial n b = monomial (m + n) (a * b) := by
  ext; simp only [coeff_monomial_mul', coeff_monomial]; grind
theorem monomial_add (n : ℕ) (a b : R) : monomial n (a + b) = monomial n a + monomial n b := by
  ext; simp only [coeff_add, coeff_monomial]; grind
@[simp] theorem monomial_zero_right (n : ℕ) : monomial n (0 : R) = 0 := ext fun _ => ite_self _
@[simp] theorem finset_sum_coeff {ι : Type _} (s : Finset ι) (f : ι → R[X]) (n : ℕ) :
    (∑ i ∈ s, f i).coeff n = ∑ i ∈ s, (f i).coeff n := sum_hom (coeff · n) rfl fun _ _ => rfl

theorem as_sum_range' (h : p.natDegree < n) : p = ∑ k ∈ range n, monomial k (p.coeff k) := by
  ext k; simp only [finset_sum_coeff, coeff_monomial, sum_ite_eq', mem_range]
  split; rfl; exact coeff_eq_zero_of_natDegree_lt (by omega)
theorem as_sum_range : p = ∑ k ∈ range (p.natDegree + 1), monomial k (p.coeff k) := as_sum_range' p _ (lt_add_one _)

@[elab_as_elim] protected theorem induction_on' {motive : R[X] → Prop} (p : R[X])
    (add : ∀ p q, motive p → motive q → motive (p + q)) (monomial : ∀ n a, motive (monomial n a)) : motive p :=
  p.as_sum_range ▸ sum_induction _ motive add (by simpa using monomial 0 0) fun _ _ => monomial ..

end Semiring

noncomputable instance [CommSemiring R] : CommSemiring R[X] where
  mul_comm p q := by
    induction p using Polynomial.induction_on' with
    | add _ _ a b => rw [add_mul, mul_add, a, b]
    | monomial => induction q using Polynomial.induction_on' <;> simp only [add_mul, mul_add, monomial_mul_monomial, add_comm, mul_comm, *]

noncomputable instance [Ring R] : Ring R[X] where
  neg_add_cancel _ := ext fun _ => neg_add_cancel _

noncomputable instance [CommRing R] : CommRing R[X] where
  mul_comm := mul_comm

@[simp] theorem coeff_neg [Ring R] (p : R[X]) (n : ℕ) : (-p).coeff n = -p.coeff n := rfl
@[simp] theorem coeff_sub [Ring R] (p q : R[X]) (n : ℕ) : (p - q).coeff n = p.coeff n - q.coeff n := (sub_eq_add_neg ..).symm

end Polynomial
