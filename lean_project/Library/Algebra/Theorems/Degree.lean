import Library.Algebra.Theorems.Evaluation

/-! The degrees and leading coefficients of polynomials. -/

open Finset

universe u v
variable {R : Type u} {ι : Type v}

namespace Polynomial

section Semiring
variable [Semiring R] {p q : R[X]} {a b c d : R} {m n : ℕ}

@[simp] theorem natDegree_zero : (0 : R[X]).natDegree = 0 := by simp [natDegree]
@[simp] theorem degree_zero : (0 : R[X]).degree = ⊥ := if_pos rfl
theorem degree_eq_natDegree (h : p ≠ 0) : p.degree = p.natDegree := if_neg h
@[simp] theorem coeff_natDegree : p.coeff p.natDegree = p.leadingCoeff := rfl
@[simp] theorem leadingCoeff_eq_zero : p.leadingCoeff = 0 ↔ p = 0 := ⟨fun h => ext fun k => by_contra fun ne =>
  Nat.sSup_mem (s := {k | p.coeff k ≠ 0}) ⟨k, ne⟩ ⟨_, fun _ => le_natDegree_of_ne_zero⟩ h, (· ▸ rfl)⟩
theorem leadingCoeff_ne_zero : p.leadingCoeff ≠ 0 ↔ p ≠ 0 := leadingCoeff_eq_zero.not
@[simp] theorem leadingCoeff_zero : (0 : R[X]).leadingCoeff = 0 := rfl
theorem natDegree_le_iff_coeff_eq_zero : p.natDegree ≤ n ↔ ∀ k, n < k → p.coeff k = 0 :=
  ⟨fun h _ lt => coeff_eq_zero_of_natDegree_lt (h.trans_lt lt), fun h => le_of_not_gt fun lt => by
    simp [leadingCoeff_eq_zero.mp (h _ lt)] at lt⟩
theorem natDegree_eq_of_le_of_coeff_ne_zero (le : p.natDegree ≤ n) (h : p.coeff n ≠ 0) : p.natDegree = n :=
  le.antisymm (le_natDegree_of_ne_zero h)
theorem ne_zero_of_natDegree_gt (h : n < p.natDegree) : p ≠ 0 := by rintro rfl; simp at h
@[simp] theorem degree_eq_bot : p.degree = ⊥ ↔ p = 0 := by unfold degree; split <;> simp [*]
theorem degree_eq_iff_natDegree_eq (h : p ≠ 0) : p.degree = n ↔ p.natDegree = n := by simp [degree_eq_natDegree h]
theorem natDegree_eq_of_degree_eq_some (h : p.degree = n) : p.natDegree = n := by unfold degree at h; split at h <;> simp_all
theorem degree_eq_iff_natDegree_eq_of_pos (h : 0 < n) : p.degree = n ↔ p.natDegree = n :=
  ⟨natDegree_eq_of_degree_eq_some, fun e => (degree_eq_iff_natDegree_eq (ne_zero_of_natDegree_gt (e ▸ h))).mpr e⟩
theorem natDegree_le_iff_degree_le : p.natDegree ≤ n ↔ p.degree ≤ n := by unfold degree; split <;> simp [*]
theorem natDegree_le_of_degree_le (h : p.degree ≤ n) : p.natDegree ≤ n := natDegree_le_iff_degree_le.mpr h
theorem degree_le_of_natDegree_le (h : p.natDegree ≤ n) : p.degree ≤ n := natDegree_le_iff_degree_le.mp h
theorem degree_le_natDegree : p.degree ≤ p.natDegree := degree_le_of_natDegree_le le_rfl
theorem natDegree_lt_iff_degree_lt (h : p ≠ 0) : p.natDegree < n ↔ p.degree < n := by simp [degree_eq_natDegree h]
theorem natDegree_pos_iff_degree_pos : 0 < p.natDegree ↔ 0 < p.degree :=
  lt_iff_lt_of_le_iff_le (natDegree_le_iff_degree_le (n := 0))
theorem natDegree_le_natDegree (h : p.degree ≤ q.degree) : p.natDegree ≤ q.natDegree :=
  natDegree_le_of_degree_le (h.trans degree_le_natDegree)
theorem natDegree_eq_of_degree_eq (h : p.degree = q.degree) : p.natDegree = q.natDegree :=
  (natDegree_le_natDegree h.le).antisymm (natDegree_le_natDegree h.ge)
theorem natDegree_lt_natDegree (ne : p ≠ 0) (h : p.degree < q.degree) : p.natDegree < q.natDegree :=
  (natDegree_lt_iff_degree_lt ne).mpr (h.trans_le degree_le_natDegree)
theorem degree_lt_degree (h : p.natDegree < q.natDegree) : p.degree < q.degree :=
  lt_of_not_ge (mt natDegree_le_natDegree h.not_ge)
theorem degree_lt_iff_coeff_zero (p : R[X]) (n : ℕ) : p.degree < n ↔ ∀ k, n ≤ k → p.coeff k = 0 := by
  rcases eq_or_ne p 0 with rfl | ne; simp
  rw [← natDegree_lt_iff_degree_lt ne]
  exact ⟨fun h _ le => coeff_eq_zero_of_natDegree_lt (h.trans_le le), fun h => lt_of_not_ge fun le => ne (by simpa using h _ le)⟩
theorem coeff_eq_zero_of_degree_lt (h : p.degree < n) : p.coeff n = 0 := (degree_lt_iff_coeff_zero p n).mp h n le_rfl

theorem natDegree_monomial_le (a : R) : (monomial n a).natDegree ≤ n := natDegree_le_iff_coeff_eq_zero.mpr fun _ h => if_neg h.ne
@[simp] theorem natDegree_C (a : R) : (C a).natDegree = 0 := Nat.le_zero.mp (natDegree_monomial_le a)
@[simp] theorem natDegree_one : (1 : R[X]).natDegree = 0 := natDegree_C 1
@[simp] theorem natDegree_natCast (n : ℕ) : (n : R[X]).natDegree = 0 := natDegree_C _
@[simp] theorem natDegree_ofNat (n : ℕ) [n.AtLeastTwo] : (no_index (OfNat.ofNat n) : R[X]).natDegree = 0 := natDegree_C _
@[simp] theorem degree_C (h : a ≠ 0) : (C a).degree = 0 := by simp [degree, h]
@[simp] theorem leadingCoeff_C (a : R) : (C a).leadingCoeff = a := by rw [leadingCoeff, natDegree_C]; rfl
theorem natDegree_X_le : (X : R[X]).natDegree ≤ 1 := natDegree_monomial_le 1
theorem natDegree_C_mul_X_pow_le (a : R) (n : ℕ) : (C a * X ^ n).natDegree ≤ n := C_mul_X_pow_eq_monomial (a := a) ▸ natDegree_monomial_le a
@[simp] theorem natDegree_C_mul_X_pow (n : ℕ) (a : R) (h : a ≠ 0) : (C a * X ^ n).natDegree = n :=
  natDegree_eq_of_le_of_coeff_ne_zero (natDegree_C_mul_X_pow_le a n) (by simpa)
theorem eq_C_of_natDegree_le_zero (h : p.natDegree ≤ 0) : p = C (p.coeff 0) := by
  simpa using p.as_sum_range' 1 (Nat.lt_succ_of_le h)
theorem eq_C_of_natDegree_eq_zero (h : p.natDegree = 0) : p = C (p.coeff 0) := eq_C_of_natDegree_le_zero h.le
theorem eq_C_of_degree_le_zero (h : p.degree ≤ 0) : p = C (p.coeff 0) := eq_C_of_natDegree_le_zero (natDegree_le_of_degree_le h)
theorem natDegree_eq_zero : p.natDegree = 0 ↔ ∃ a, C a = p := ⟨(⟨_, eq_C_of_natDegree_eq_zero · |>.symm⟩), by rintro ⟨a, rfl⟩; simp⟩
theorem eq_X_add_C_of_natDegree_le_one (h : p.natDegree ≤ 1) : p = C (p.coeff 1) * X + C (p.coeff 0) := by
  simpa [sum_range_succ, ← C_mul_X_pow_eq_monomial, add_comm] using p.as_sum_range' 2 (Nat.lt_succ_of_le h)

theorem natDegree_add_le (p q : R[X]) : (p + q).natDegree ≤ max p.natDegree q.natDegree :=
  natDegree_le_iff_coeff_eq_zero.mpr (by simp +contextual [max_lt_iff, coeff_eq_zero_of_natDegree_lt])
theorem natDegree_add_le_of_le (hp : p.natDegree ≤ m) (hq : q.natDegree ≤ n) : (p + q).natDegree ≤ max m n :=
  (natDegree_add_le p q).trans (max_le_max hp hq)
theorem natDegree_add_eq_left_of_natDegree_lt (h : q.natDegree < p.natDegree) : (p + q).natDegree = p.natDegree :=
  natDegree_eq_of_le_of_coeff_ne_zero (by have := natDegree_add_le p q; omega)
    (by simpa [coeff_eq_zero_of_natDegree_lt h] using ne_zero_of_natDegree_gt h)
theorem natDegree_add_eq_right_of_natDegree_lt (h : p.natDegree < q.natDegree) : (p + q).natDegree = q.natDegree := by
  rw [add_comm, natDegree_add_eq_left_of_natDegree_lt h]
@[simp] theorem natDegree_add_C : (p + C a).natDegree = p.natDegree := by
  rcases p.natDegree.eq_zero_or_pos with h | h
  · simpa [h] using natDegree_add_le p (C a)
  · exact natDegree_add_eq_left_of_natDegree_lt (by simpa)
theorem natDegree_sum_le_of_forall_le (s : Finset ι) (f : ι → R[X]) (h : ∀ i ∈ s, (f i).natDegree ≤ n) : (∑ i ∈ s, f i).natDegree ≤ n :=
  sum_induction f (·.natDegree ≤ n) (fun _ _ a b => by simpa using natDegree_add_le_of_le a b) (by simp) h
theorem coeff_mul_add_eq_of_natDegree_le (hp : p.natDegree ≤ m) (hq : q.natDegree ≤ n) : (p * q).coeff (m + n) = p.coeff m * q.coeff n := by
  rw [coeff_mul_range, sum_eq_single_of_mem m (by grind), Nat.add_sub_cancel_left]
  intro k _ _
  rcases show p.natDegree < k ∨ q.natDegree < m + n - k by omega with h | h <;> simp [coeff_eq_zero_of_natDegree_lt h]
theorem natDegree_mul_le : (p * q).natDegree ≤ p.natDegree + q.natDegree :=
  natDegree_le_iff_coeff_eq_zero.mpr fun k h => by
    rw [← Nat.add_sub_of_le (show p.natDegree ≤ k by omega), coeff_mul_add_eq_of_natDegree_le le_rfl (by omega),
      coeff_eq_zero_of_natDegree_lt (p := q) (by omega), mul_zero]
theorem natDegree_mul_le_of_le (hp : p.natDegree ≤ m) (hq : q.natDegree ≤ n) : (p * q).natDegree ≤ m + n :=
  natDegree_mul_le.trans (Nat.add_le_add hp hq)
theorem natDegree_pow_le : (p ^ n).natDegree ≤ n * p.natDegree := by
  induction n with
  | zero => simp
  | succ n ih => rw [pow_succ, Nat.succ_mul]; exact natDegree_mul_le_of_le ih le_rfl
theorem natDegree_pow_le_of_le (n : ℕ) (h : p.natDegree ≤ m) : (p ^ n).natDegree ≤ n * m := natDegree_pow_le.trans (Nat.mul_le_mul_left n h)
theorem natDegree_mul' (h : p.leadingCoeff * q.leadingCoeff ≠ 0) : (p * q).natDegree = p.natDegree + q.natDegree :=
  natDegree_eq_of_le_of_coeff_ne_zero natDegree_mul_le (by rwa [coeff_mul_add_eq_of_natDegree_le le_rfl le_rfl])
theorem leadingCoeff_mul' (h : p.leadingCoeff * q.leadingCoeff ≠ 0) : (p * q).leadingCoeff = p.leadingCoeff * q.leadingCoeff := by
  rw [leadingCoeff, natDegree_mul' h, coeff_mul_add_eq_of_natDegree_le le_rfl le_rfl]; rfl
theorem natDegree_derivative_le (p : R[X]) : (derivative p).natDegree ≤ p.natDegree - 1 :=
  natDegree_le_iff_coeff_eq_zero.mpr fun k h => by rw [coeff_derivative, coeff_eq_zero_of_natDegree_lt (by omega), zero_mul]
theorem natDegree_map_eq_of_injective {S : Type v} [Semiring S] {f : R →+* S} (h : Function.Injective f) (p : R[X]) :
    (p.map f).natDegree = p.natDegree := by simp only [natDegree, coeff_map, ← map_zero f, ne_eq, h.eq_iff]

theorem Monic.def : p.Monic ↔ p.leadingCoeff = 1 := Iff.rfl
@[simp] theorem Monic.leadingCoeff (h : p.Monic) : p.leadingCoeff = 1 := h
theorem Monic.coeff_natDegree (h : p.Monic) : p.coeff p.natDegree = 1 := h
theorem monic_of_natDegree_le_of_coeff_eq_one (n : ℕ) (le : p.natDegree ≤ n) (h : p.coeff n = 1) : p.Monic := by
  rcases le.eq_or_lt with rfl | lt; exact h
  rw [coeff_eq_zero_of_natDegree_lt lt] at h
  exact (mul_one _).symm.trans (by rw [← h, mul_zero])
theorem Monic.mul (hp : p.Monic) (hq : q.Monic) : (p * q).Monic :=
  monic_of_natDegree_le_of_coeff_eq_one _ natDegree_mul_le (by simp [coeff_mul_add_eq_of_natDegree_le, hp, hq])
@[simp] theorem monic_one : (1 : R[X]).Monic := leadingCoeff_C 1
@[simp] theorem monic_X : (X : R[X]).Monic := monic_of_natDegree_le_of_coeff_eq_one 1 natDegree_X_le rfl
theorem Monic.pow (h : p.Monic) (n : ℕ) : (p ^ n).Monic := n.rec (by simp) fun _ ih => pow_succ p _ ▸ ih.mul h
@[simp] theorem monic_X_pow (n : ℕ) : (X ^ n : R[X]).Monic := monic_X.pow n
theorem monic_X_add_C (a : R) : (X + C a).Monic := monic_of_natDegree_le_of_coeff_eq_one 1 (by simpa using natDegree_X_le) (by simp)

section
variable [Nontrivial R]

theorem Monic.ne_zero (h : p.Monic) : p ≠ 0 := by simp [← leadingCoeff_eq_zero, h]
@[simp] theorem natDegree_X_pow (n : ℕ) : (X ^ n : R[X]).natDegree = n := by simpa using natDegree_C_mul_X_pow n (1 : R) one_ne_zero
@[simp] theorem natDegree_X : (X : R[X]).natDegree = 1 := by simpa using natDegree_X_pow (R := R) 1
@[simp] theorem degree_X : (X : R[X]).degree = 1 := by simp [degree]
@[simp] theorem degree_X_pow (n : ℕ) : (X ^ n : R[X]).degree = n := by simp [degree, (monic_X_pow n).ne_zero]
@[simp] theorem degree_one : (1 : R[X]).degree = 0 := degree_C one_ne_zero
theorem natDegree_X_add_C (a : R) : (X + C a).natDegree = 1 := by simp
end

variable [IsDomain R]

@[simp] theorem leadingCoeff_mul (p q : R[X]) : (p * q).leadingCoeff = p.leadingCoeff * q.leadingCoeff := by
  by_cases h : p = 0 ∨ q = 0
  · rcases h with rfl | rfl <;> simp
  · exact leadingCoeff_mul' (by simpa using h)
theorem natDegree_mul (hp : p ≠ 0) (hq : q ≠ 0) : (p * q).natDegree = p.natDegree + q.natDegree := natDegree_mul' (by simp [*])
theorem natDegree_C_mul (h : a ≠ 0) : (C a * p).natDegree = p.natDegree := by
  by_cases k : p = 0 <;> simp [natDegree_mul, *]
@[simp] theorem leadingCoeff_pow (p : R[X]) (n : ℕ) : (p ^ n).leadingCoeff = p.leadingCoeff ^ n := by induction n <;> simp [pow_succ, *]

instance : NoZeroDivisors R[X] := ⟨fun h => by simpa using congrArg leadingCoeff h⟩

@[simp] theorem natDegree_pow (p : R[X]) (n : ℕ) : (p ^ n).natDegree = n * p.natDegree := by
  rcases eq_or_ne p 0 with rfl | ne
  · simpa using natDegree_pow_le (p := (0 : R[X])) (n := n)
  · induction n <;> simp [pow_succ, natDegree_mul, Nat.succ_mul, *]
@[simp] theorem degree_mul : (p * q).degree = p.degree + q.degree := by
  by_cases p = 0 <;> by_cases q = 0 <;> simp [degree, natDegree_mul, *]
theorem natDegree_le_of_dvd (h : p ∣ q) (ne : q ≠ 0) : p.natDegree ≤ q.natDegree := by
  obtain ⟨r, rfl⟩ := h; simp [natDegree_mul (left_ne_zero_of_mul ne) (right_ne_zero_of_mul ne)]

end Semiring

section
variable [CommRing R] {p q : R[X]} {a b c d : R} {m n : ℕ}

@[simp] theorem natDegree_neg (p : R[X]) : (-p).natDegree = p.natDegree := by simp [natDegree]
@[simp] theorem degree_neg (p : R[X]) : (-p).degree = p.degree := by by_cases p = 0 <;> simp [degree, *]
@[simp] theorem leadingCoeff_neg (p : R[X]) : (-p).leadingCoeff = -p.leadingCoeff := by rw [leadingCoeff, natDegree_neg]; rfl
theorem natDegree_sub_le (p q : R[X]) : (p - q).natDegree ≤ max p.natDegree q.natDegree := natDegree_neg q ▸ natDegree_add_le p (-q)
theorem natDegree_sub_le_of_le (hp : p.natDegree ≤ m) (hq : q.natDegree ≤ n) : (p - q).natDegree ≤ max m n :=
  (natDegree_sub_le p q).trans (max_le_max hp hq)
theorem natDegree_sub_eq_left_of_natDegree_lt (h : q.natDegree < p.natDegree) : (p - q).natDegree = p.natDegree :=
  natDegree_add_eq_left_of_natDegree_lt (by simpa)
@[simp] theorem natDegree_sub_C : (p - C a).natDegree = p.natDegree := by rw [sub_eq_add_neg, ← C_neg, natDegree_add_C]
theorem monic_X_sub_C (a : R) : (X - C a).Monic := by simpa [sub_eq_add_neg] using monic_X_add_C (-a)
@[simp] theorem leadingCoeff_X_sub_C (a : R) : (X - C a).leadingCoeff = 1 := monic_X_sub_C a
theorem natDegree_X_sub_C [Nontrivial R] (a : R) : (X - C a).natDegree = 1 := by simp
theorem X_sub_C_ne_zero [Nontrivial R] (a : R) : X - C a ≠ 0 := (monic_X_sub_C a).ne_zero
@[simp] theorem degree_X_sub_C [Nontrivial R] (a : R) : (X - C a).degree = 1 := by simp [degree, X_sub_C_ne_zero]
theorem monic_prod_of_monic (s : Finset ι) (f : ι → R[X]) (h : ∀ i ∈ s, (f i).Monic) : (∏ i ∈ s, f i).Monic :=
  prod_induction f _ (fun _ _ => Monic.mul) monic_one h

theorem degree_eq_one (h : p.natDegree = 1) : p.degree = 1 := (degree_eq_iff_natDegree_eq_of_pos one_pos).mpr h
theorem degree_le_one (h : p.natDegree ≤ 1) : p.degree ≤ 1 := degree_le_of_natDegree_le h
theorem degree_eq_ofNat [two : n.AtLeastTwo] (h : p.natDegree = OfNat.ofNat n) : p.degree = OfNat.ofNat n :=
  (degree_eq_iff_natDegree_eq_of_pos (two_pos.trans_le two.prop)).mpr h
theorem degree_le_ofNat [n.AtLeastTwo] (h : p.natDegree ≤ OfNat.ofNat n) : p.degree ≤ OfNat.ofNat n := degree_le_of_natDegree_le h
theorem natDegree_neg_le_of_le (h : p.natDegree ≤ m) : (-p).natDegree ≤ m := by simpa

macro "bound_degree" : tactic => `(tactic| (
  apply Nat.le_trans
  repeat with_reducible_and_instances first
    | exact natDegree_X_le | exact (natDegree_C _).le | exact natDegree_one.le | exact (natDegree_ofNat _).le
    | exact (natDegree_natCast _).le | exact natDegree_monomial_le _ | apply natDegree_neg_le_of_le
    | apply natDegree_add_le_of_le | apply natDegree_sub_le_of_le | apply natDegree_mul_le_of_le
    | apply natDegree_pow_le_of_le
  first | omega | decide))

/-- `compute_degree` proves `p.natDegree ≤ n`, `p.natDegree = n` and the same of `p.degree`, for a
polynomial that is written out. It leaves to show that the top coefficient is not zero, if `simp` cannot.
```
example : (X ^ 3 + 2 * X + 1 : ℤ[X]).natDegree = 3 := by compute_degree
``` -/
macro "compute_degree" : tactic => `(tactic| (
  try with_reducible_and_instances first
    | apply degree_eq_ofNat | apply degree_le_ofNat | apply degree_eq_one | apply degree_le_one
    | apply degree_le_of_natDegree_le | apply (degree_eq_iff_natDegree_eq_of_pos (by omega)).mpr
  first
  | refine natDegree_eq_of_le_of_coeff_ne_zero (by bound_degree) ?_; try simp [coeff_X, coeff_one, coeff_C]
  | bound_degree))

/-- `compute_degree`, and then `grind` on what is left. -/
macro "compute_degree!" : tactic => `(tactic| compute_degree <;> try grind)

theorem natDegree_linear (h : a ≠ 0) : (C a * X + C b).natDegree = 1 := by compute_degree!
theorem natDegree_quadratic (h : a ≠ 0) : (C a * X ^ 2 + C b * X + C c).natDegree = 2 := by compute_degree!
theorem natDegree_cubic (h : a ≠ 0) : (C a * X ^ 3 + C b * X ^ 2 + C c * X + C d).natDegree = 3 := by compute_degree!

variable [IsDomain R]

instance : IsDomain R[X] where
  mul_left_cancel {a _ _} ne h := sub_eq_zero.mp ((mul_eq_zero (a := a)).mp (by grind) |>.resolve_left ne)
  mul_right_cancel {_ b _} ne h := sub_eq_zero.mp ((mul_eq_zero (a := b)).mp (by grind) |>.resolve_left ne)

theorem leadingCoeff_prod (s : Finset ι) (f : ι → R[X]) : (∏ i ∈ s, f i).leadingCoeff = ∏ i ∈ s, (f i).leadingCoeff :=
  prod_hom _ monic_one leadingCoeff_mul
theorem natDegree_prod (s : Finset ι) (f : ι → R[X]) (h : ∀ i ∈ s, f i ≠ 0) : (∏ i ∈ s, f i).natDegree = ∑ i ∈ s, (f i).natDegree := by
  classical induction s using Finset.induction_on <;> simp_all [natDegree_mul, prod_eq_zero_iff]
theorem natDegree_comp : (p.comp q).natDegree = p.natDegree * q.natDegree := by
  rcases q.natDegree.eq_zero_or_pos with zero | pos
  · obtain ⟨a, rfl⟩ := natDegree_eq_zero.mp zero; simp
  rcases p.natDegree.eq_zero_or_pos with zero | more
  · obtain ⟨a, rfl⟩ := natDegree_eq_zero.mp zero; simp
  have top : (C p.leadingCoeff * q ^ p.natDegree).natDegree = p.natDegree * q.natDegree := by
    rw [natDegree_C_mul (by simpa using ne_zero_of_natDegree_gt more), natDegree_pow]
  rw [comp, eval₂, sum_range_succ, coeff_natDegree, natDegree_add_eq_right_of_natDegree_lt, top]
  refine top ▸ (natDegree_sum_le_of_forall_le _ _ fun k m => ?_).trans_lt (Nat.mul_lt_mul_of_pos_right (Nat.sub_one_lt more.ne') pos)
  exact natDegree_mul_le.trans (by simpa using Nat.mul_le_mul_right _ (by grind))
theorem isUnit_iff : IsUnit p ↔ ∃ a, IsUnit a ∧ C a = p := by
  simp only [isUnit_iff_dvd_one]
  refine ⟨fun h => ?_, fun ⟨a, h, e⟩ => e ▸ map_dvd C h⟩
  obtain ⟨a, rfl⟩ := natDegree_eq_zero.mp (by simpa using natDegree_le_of_dvd h one_ne_zero : p.natDegree = 0)
  exact ⟨a, by simpa using eval_dvd (x := 0) h, rfl⟩
end

end Polynomial
