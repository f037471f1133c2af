import Library.Algebra.Definitions.Evaluation
import Library.Algebra.Theorems.Multiset

/-! The coefficients and values of polynomials, and their compositions and derivatives. -/

open Finset

universe u v w
variable {R : Type u} {S : Type v} {ι : Type w}

@[simp] theorem RingHom.id_apply [Semiring R] (a : R) : RingHom.id R a = a := rfl
@[simp] theorem RingHom.comp_apply [Semiring R] [Semiring S] [Semiring ι] (g : S →+* ι) (f : R →+* S) (a : R) :
    g.comp f a = g (f a) := rfl
@[simp] theorem eq_natCast [Semiring R] (f : ℕ →+* R) (n : ℕ) : f n = n := map_natCast f n
@[simp] theorem eq_intCast [Ring R] (f : ℤ →+* R) (n : ℤ) : f n = n := map_intCast f n
@[simp] theorem eq_ratCast [Field R] (f : ℚ →+* R) (q : ℚ) : f q = q := by
  rw [Rat.cast_def, ← map_intCast f, ← map_natCast f, ← map_div₀, Rat.num_div_den]
@[simp] theorem Complex.ofRealHom_eq_coe (x : ℝ) : ofRealHom x = x := rfl
@[simp] theorem Complex.coe_algebraMap : ⇑(algebraMap ℝ ℂ) = ofReal := rfl
@[simp] theorem Algebra.algebraMap_self_apply [CommSemiring R] (a : R) : _root_.algebraMap R R a = a := rfl
theorem map_multiset_prod [CommSemiring R] [CommSemiring S] (f : R →+* S) (s : Multiset R) : f s.prod = (s.map f).prod := by
  induction s <;> simp [*]

namespace Polynomial

section Semiring
variable [Semiring R] [Semiring S] {p q : R[X]} {a b x : R} {m n : ℕ}

theorem C_0 : C (0 : R) = 0 := map_zero C
theorem C_1 : C (1 : R) = 1 := rfl
theorem C_add : C (a + b) = C a + C b := map_add C a b
theorem C_mul : C (a * b) = C a * C b := map_mul C a b
theorem C_pow : C (a ^ n) = C a ^ n := map_pow C a n
theorem C_eq_natCast (n : ℕ) : C (n : R) = n := rfl
theorem C_ofNat (n : ℕ) [n.AtLeastTwo] : C (no_index (OfNat.ofNat n) : R) = OfNat.ofNat n := rfl
@[simp] theorem monomial_zero_left (a : R) : monomial 0 a = C a := rfl
theorem X_pow_eq_monomial (n : ℕ) : (X : R[X]) ^ n = monomial n 1 := by
  induction n with
  | zero => rfl
  | succ n ih => rw [pow_succ, ih, X, monomial_mul_monomial, mul_one]
theorem C_mul_X_pow_eq_monomial : C a * X ^ n = monomial n a := by
  rw [X_pow_eq_monomial, ← monomial_zero_left, monomial_mul_monomial]; simp
theorem X_mul : X * p = p * X := by
  induction p using Polynomial.induction_on' <;> simp [add_mul, mul_add, X, monomial_mul_monomial, add_comm] at * <;> simp [*]

theorem coeff_C : (C a).coeff n = if n = 0 then a else 0 := by cases n <;> rfl
theorem coeff_X : (X : R[X]).coeff n = if 1 = n then 1 else 0 := rfl
@[simp] theorem coeff_C_zero : (C a).coeff 0 = a := rfl
@[simp] theorem coeff_C_succ : (C a).coeff (n + 1) = 0 := rfl
@[simp] theorem coeff_one_zero : (1 : R[X]).coeff 0 = 1 := rfl
@[simp] theorem coeff_one_succ : (1 : R[X]).coeff (n + 1) = 0 := rfl
@[simp] theorem coeff_X_zero : (X : R[X]).coeff 0 = 0 := rfl
@[simp] theorem coeff_X_one : (X : R[X]).coeff 1 = 1 := rfl
@[simp] theorem coeff_X_add_two : (X : R[X]).coeff (n + 2) = 0 := rfl
@[simp] theorem coeff_X_pow (k n : ℕ) : (X ^ k : R[X]).coeff n = if n = k then 1 else 0 := by
  simp [X_pow_eq_monomial, coeff_monomial, eq_comm (a := k)]
@[simp] theorem coeff_natCast_ite : (m : R[X]).coeff n = if n = 0 then (m : R) else 0 := coeff_C
@[simp] theorem coeff_ofNat_zero (m : ℕ) [m.AtLeastTwo] : (no_index (OfNat.ofNat m) : R[X]).coeff 0 = OfNat.ofNat m := rfl
@[simp] theorem coeff_ofNat_succ (m n : ℕ) [m.AtLeastTwo] : (no_index (OfNat.ofNat m) : R[X]).coeff (n + 1) = 0 := rfl
@[simp] theorem coeff_C_mul (p : R[X]) : (C a * p).coeff n = a * p.coeff n := coeff_monomial_mul' 0 a p n
@[simp] theorem coeff_mul_C (p : R[X]) (n : ℕ) (a : R) : (p * C a).coeff n = p.coeff n * a := by
  rw [coeff_mul_range, sum_range_succ, sum_eq_zero (by simp [coeff_C]; omega)]; simp
@[simp] theorem coeff_ofNat_mul [m.AtLeastTwo] : (no_index (OfNat.ofNat m) * p).coeff n = OfNat.ofNat m * p.coeff n := coeff_C_mul p
@[simp] theorem coeff_mul_ofNat [m.AtLeastTwo] : (p * no_index (OfNat.ofNat m)).coeff n = p.coeff n * OfNat.ofNat m := coeff_mul_C ..
@[simp] theorem coeff_natCast_mul : (m * p).coeff n = m * p.coeff n := coeff_C_mul p
@[simp] theorem mul_coeff_zero (p q : R[X]) : (p * q).coeff 0 = p.coeff 0 * q.coeff 0 := add_zero _
theorem coeff_X_pow_mul' (p : R[X]) (k n : ℕ) : (X ^ k * p).coeff n = if k ≤ n then p.coeff (n - k) else 0 := by
  simp [X_pow_eq_monomial, coeff_monomial_mul']
@[simp] theorem coeff_X_mul (p : R[X]) (n : ℕ) : (X * p).coeff (n + 1) = p.coeff n := by simp [X, coeff_monomial_mul']
@[simp] theorem coeff_mul_X (p : R[X]) (n : ℕ) : (p * X).coeff (n + 1) = p.coeff n := by rw [← X_mul, coeff_X_mul]
theorem coeff_C_mul_X_pow (a : R) (k n : ℕ) : (C a * X ^ k).coeff n = if n = k then a else 0 := by simp
@[simp] theorem coeff_map (f : R →+* S) (n : ℕ) : (p.map f).coeff n = f (p.coeff n) := rfl
@[simp] theorem mem_support_iff : n ∈ p.support ↔ p.coeff n ≠ 0 := by
  simpa [support, Nat.lt_succ_iff] using le_natDegree_of_ne_zero
@[simp] theorem C_inj : C a = C b ↔ a = b := ⟨congrArg (coeff · 0), congrArg _⟩
@[simp] theorem C_eq_zero : C a = 0 ↔ a = 0 := by rw [← C_0, C_inj]
theorem C_ne_zero : C a ≠ 0 ↔ a ≠ 0 := C_eq_zero.not
theorem smul_eq_C_mul (a : R) : a • p = C a * p := by ext; simp
theorem as_sum_range_C_mul_X_pow (p : R[X]) : p = ∑ k ∈ range (p.natDegree + 1), C (p.coeff k) * X ^ k := by
  simpa only [C_mul_X_pow_eq_monomial] using p.as_sum_range
@[simp] theorem X_ne_zero [Nontrivial R] : (X : R[X]) ≠ 0 := fun h => one_ne_zero (congrArg (coeff · 1) h)

instance [Nontrivial R] : Nontrivial R[X] := ⟨X, 0, X_ne_zero⟩
instance [CharZero R] : CharZero R[X] := ⟨fun _ _ h => Nat.cast_injective (α := R) (C_inj.mp h)⟩

@[elab_as_elim] protected theorem induction_on {motive : R[X] → Prop} (p : R[X]) (C : ∀ a, motive (C a))
    (add : ∀ p q, motive p → motive q → motive (p + q))
    (monomial : ∀ n a, motive (Polynomial.C a * X ^ n) → motive (Polynomial.C a * X ^ (n + 1))) : motive p :=
  p.induction_on' add fun n a => C_mul_X_pow_eq_monomial (a := a) ▸ n.rec (by simpa using C a) (monomial · a)

@[simp] theorem eval₂_C (f : R →+* S) (x : S) : eval₂ f x (C a) = f a := (eval₂_monomial f x).trans (by simp)
@[simp] theorem eval₂_X (f : R →+* S) (x : S) : eval₂ f x X = x := (eval₂_monomial f x).trans (by simp)
@[simp] theorem eval_C : (C a).eval x = a := eval₂_C ..
@[simp] theorem eval_X : X.eval x = x := eval₂_X ..
@[simp] theorem eval_monomial : (monomial n a).eval x = a * x ^ n := eval₂_monomial ..
@[simp] theorem eval_add : (p + q).eval x = p.eval x + q.eval x := eval₂_add ..
@[simp] theorem eval_zero : (0 : R[X]).eval x = 0 := by rw [← C_0, eval_C]
@[simp] theorem eval_one : (1 : R[X]).eval x = 1 := eval_C
@[simp] theorem eval_natCast : (n : R[X]).eval x = n := eval_C
@[simp] theorem eval_ofNat (n : ℕ) [n.AtLeastTwo] (x : R) : (no_index (OfNat.ofNat n) : R[X]).eval x = OfNat.ofNat n := eval_C
theorem eval_finset_sum (s : Finset ι) (f : ι → R[X]) (x : R) : (∑ i ∈ s, f i).eval x = ∑ i ∈ s, (f i).eval x :=
  sum_hom _ eval_zero fun _ _ => eval_add
theorem eval_eq_sum_range' (h : p.natDegree < n) (x : R) : p.eval x = ∑ k ∈ range n, p.coeff k * x ^ k := eval₂_eq_sum_range' _ h x
theorem eval_eq_sum_range (x : R) : p.eval x = ∑ k ∈ range (p.natDegree + 1), p.coeff k * x ^ k := eval_eq_sum_range' (lt_add_one _) x
theorem eval_eq_sum : p.eval x = p.sum fun k a => a * x ^ k :=
  (eval_eq_sum_range x).trans (sum_subset (by classical exact fun _ m => by simpa [support] using (by simpa [support] using m : _ ∧ _).1) (by simp +contextual)).symm
theorem coeff_zero_eq_eval_zero (p : R[X]) : p.coeff 0 = p.eval 0 := by simp [eval_eq_sum_range, sum_range_succ', pow_succ]
@[simp] theorem IsRoot.def : p.IsRoot a ↔ p.eval a = 0 := Iff.rfl
theorem IsRoot.eq_zero (h : p.IsRoot a) : p.eval a = 0 := h

section
variable (f : R →+* S)

@[simp] theorem map_monomial : (monomial n a).map f = monomial n (f a) := by ext; simp [coeff_monomial, apply_ite f]
@[simp] theorem map_C : (C a).map f = C (f a) := map_monomial f
@[simp] theorem map_X : X.map f = X := by simp [Polynomial.X]
@[simp] protected theorem map_zero : (0 : R[X]).map f = 0 := by ext; simp
@[simp] protected theorem map_one : (1 : R[X]).map f = 1 := (map_C f).trans (by simp)
@[simp] protected theorem map_ofNat (n : ℕ) [n.AtLeastTwo] : (no_index (OfNat.ofNat n) : R[X]).map f = OfNat.ofNat n :=
  (map_C f).trans (congrArg C (map_natCast f n))
@[simp] protected theorem map_add : (p + q).map f = p.map f + q.map f := by ext; simp
@[simp] protected theorem map_mul : (p * q).map f = p.map f * q.map f := by ext; simp [coeff_mul_range]
@[simp] protected theorem map_pow (n : ℕ) : (p ^ n).map f = p.map f ^ n := by induction n <;> simp [pow_succ, *]
theorem eval_map (x : S) : (p.map f).eval x = eval₂ f x p := by induction p using Polynomial.induction_on' <;> simp [*]
@[simp] theorem eval₂_at_apply (a : R) : eval₂ f (f a) p = f (p.eval a) := by induction p using Polynomial.induction_on' <;> simp [*]
end

theorem coeff_derivative (p : R[X]) (n : ℕ) : (derivative p).coeff n = p.coeff (n + 1) * (n + 1) := rfl
theorem derivative_add : derivative (p + q) = derivative p + derivative q := map_add ..
theorem derivative_monomial (a : R) (n : ℕ) : derivative (monomial n a) = monomial (n - 1) (a * n) := by
  ext k; cases n <;> simp only [coeff_derivative, coeff_monomial] <;> simp; split <;> simp [*]
@[simp] theorem derivative_C : derivative (C a) = 0 := (derivative_monomial a 0).trans (by simp)
@[simp] theorem derivative_X : derivative (X : R[X]) = 1 := (derivative_monomial 1 1).trans (by simp)
@[simp] theorem derivative_one : derivative (1 : R[X]) = 0 := derivative_C
@[simp] theorem derivative_natCast : derivative (n : R[X]) = 0 := derivative_C
@[simp] theorem derivative_ofNat (n : ℕ) [n.AtLeastTwo] : derivative (no_index (OfNat.ofNat n) : R[X]) = 0 := derivative_C
theorem derivative_X_pow (n : ℕ) : derivative (X ^ n : R[X]) = C (n : R) * X ^ (n - 1) := by
  rw [C_mul_X_pow_eq_monomial, X_pow_eq_monomial, derivative_monomial, one_mul]

end Semiring

section CommSemiring
variable [CommSemiring R] [CommSemiring S] {p q r : R[X]} {a x : R}

@[simp] theorem eval₂_mul (f : R →+* S) (x : S) : eval₂ f x (p * q) = eval₂ f x p * eval₂ f x q := map_mul (eval₂RingHom f x) p q
@[simp] theorem eval₂_pow (f : R →+* S) (x : S) (n : ℕ) : eval₂ f x (p ^ n) = eval₂ f x p ^ n := map_pow (eval₂RingHom f x) p n
@[simp] theorem eval_mul : (p * q).eval x = p.eval x * q.eval x := eval₂_mul ..
@[simp] theorem eval_pow (n : ℕ) : (p ^ n).eval x = p.eval x ^ n := eval₂_pow ..
@[simp] theorem eval_smul (a : R) (p : R[X]) (x : R) : (a • p).eval x = a • p.eval x := by simp [smul_eq_C_mul]
theorem eval_prod (s : Finset ι) (f : ι → R[X]) (x : R) : (∏ i ∈ s, f i).eval x = ∏ i ∈ s, (f i).eval x :=
  prod_hom _ eval_one fun _ _ => eval_mul
theorem eval_multiset_prod (s : Multiset R[X]) (x : R) : s.prod.eval x = (s.map (eval x)).prod := by induction s <;> simp [*]
theorem eval_dvd (h : p ∣ q) : p.eval x ∣ q.eval x := map_dvd (eval₂RingHom _ x) h
theorem IsRoot.dvd (h : p.IsRoot x) (d : p ∣ q) : q.IsRoot x := eq_zero_of_zero_dvd (h.eq_zero ▸ eval_dvd d)

@[simp] theorem C_comp : (C a).comp p = C a := eval₂_C ..
@[simp] theorem X_comp : X.comp p = p := eval₂_X ..
@[simp] theorem zero_comp : comp 0 p = 0 := map_zero (eval₂RingHom (R := R) C p)
@[simp] theorem one_comp : comp 1 p = 1 := C_comp
@[simp] theorem natCast_comp {n : ℕ} : comp n p = n := C_comp
@[simp] theorem ofNat_comp (n : ℕ) [n.AtLeastTwo] : comp (no_index (OfNat.ofNat n)) p = OfNat.ofNat n := C_comp
@[simp] theorem add_comp : (p + q).comp r = p.comp r + q.comp r := eval₂_add ..
@[simp] theorem mul_comp (p q r : R[X]) : (p * q).comp r = p.comp r * q.comp r := eval₂_mul ..
@[simp] theorem pow_comp (p q : R[X]) (n : ℕ) : (p ^ n).comp q = p.comp q ^ n := eval₂_pow ..
@[simp] theorem monomial_comp (n : ℕ) : (monomial n a).comp p = C a * p ^ n := eval₂_monomial ..
@[simp] theorem comp_X : p.comp X = p := by induction p using Polynomial.induction_on' <;> simp [C_mul_X_pow_eq_monomial, *]
@[simp] theorem comp_C : p.comp (C a) = C (p.eval a) := eval₂_at_apply C a
@[simp] theorem eval_comp : (p.comp q).eval x = p.eval (q.eval x) := by induction p using Polynomial.induction_on' <;> simp [*]
theorem comp_assoc (p q r : R[X]) : (p.comp q).comp r = p.comp (q.comp r) := by induction p using Polynomial.induction_on' <;> simp [*]

theorem aeval_def [HasAlgebraMap R S] (x : S) (p : R[X]) : aeval x p = eval₂ (algebraMap R S) x p := rfl
@[simp] theorem aeval_X [HasAlgebraMap R S] (x : S) : aeval x (X : R[X]) = x := eval₂_X ..
@[simp] theorem aeval_C [HasAlgebraMap R S] (x : S) (a : R) : aeval x (C a) = algebraMap R S a := eval₂_C ..
@[simp] theorem aeval_ofNat [HasAlgebraMap R S] (x : S) (n : ℕ) [n.AtLeastTwo] :
    aeval x (no_index (OfNat.ofNat n) : R[X]) = OfNat.ofNat n := map_natCast _ n
@[simp] theorem coe_aeval_eq_eval (x : R) : ⇑(aeval x : R[X] →+* R) = eval x := rfl
@[simp] theorem eval_map_algebraMap [HasAlgebraMap R S] (p : R[X]) (x : S) : (p.map (algebraMap R S)).eval x = aeval x p := eval_map ..

@[simp] theorem derivative_mul : derivative (p * q) = derivative p * q + p * derivative q := by
  induction p using Polynomial.induction_on' with
  | add _ _ a b => simp only [add_mul, map_add, a, b]; grind
  | monomial m => induction q using Polynomial.induction_on' with
    | add _ _ a b => simp only [mul_add, map_add, a, b]; grind
    | monomial n =>
      simp only [monomial_mul_monomial, derivative_monomial]
      rcases m with _ | m; simp [mul_assoc]
      rcases n with _ | n; simp [mul_right_comm]
      rw [show m + 1 + (n + 1) - 1 = m + 1 + n from rfl, show m + 1 - 1 + (n + 1) = m + 1 + n by omega, Nat.add_sub_cancel, ← monomial_add]
      exact congrArg _ (by push_cast; simp only [mul_add, add_mul]; ac_rfl)
theorem derivative_pow (p : R[X]) (n : ℕ) : derivative (p ^ n) = C (n : R) * p ^ (n - 1) * derivative p := by
  induction n with
  | zero => simp
  | succ n ih => rw [pow_succ, derivative_mul, ih]; cases n <;> simp [pow_succ]; grind
theorem derivative_comp (p q : R[X]) : derivative (p.comp q) = derivative q * (derivative p).comp q := by
  induction p using Polynomial.induction_on' <;> simp [derivative_pow, derivative_monomial, *] <;> grind

theorem coeff_X_add_C_pow (a : R) (n k : ℕ) : ((X + C a) ^ n).coeff k = a ^ (n - k) * n.choose k := by
  simp only [add_pow, ← C_pow, ← C_eq_natCast, finset_sum_coeff, coeff_mul_C, coeff_X_pow, ite_mul]
  simp +contextual [Nat.choose_eq_zero_of_lt, Nat.succ_le_iff]
theorem coeff_X_add_one_pow (R : Type u) [CommSemiring R] (n k : ℕ) : ((X + 1 : R[X]) ^ n).coeff k = n.choose k := by
  simpa using coeff_X_add_C_pow (1 : R) n k
theorem coeff_one_add_X_pow (R : Type u) [CommSemiring R] (n k : ℕ) : ((1 + X : R[X]) ^ n).coeff k = n.choose k := by
  rw [add_comm, coeff_X_add_one_pow]

/-- Vandermonde's identity. -/
theorem _root_.Nat.add_choose_eq (m n k : ℕ) : (m + n).choose k = ∑ x ∈ antidiagonal k, m.choose x.1 * n.choose x.2 := by
  simpa [pow_add, coeff_mul, coeff_X_add_one_pow] using (coeff_X_add_one_pow ℕ (m + n) k).symm

end CommSemiring

variable [CommRing R] {p q r : R[X]} {a b x : R}

theorem C_neg : C (-a) = -C a := map_neg C a
theorem C_sub : C (a - b) = C a - C b := map_sub C a b
theorem C_eq_intCast (n : ℤ) : C (n : R) = n := map_intCast C n
@[simp] theorem eval_neg (p : R[X]) (x : R) : (-p).eval x = -p.eval x := map_neg (eval₂RingHom _ x) p
@[simp] theorem eval_sub (p q : R[X]) (x : R) : (p - q).eval x = p.eval x - q.eval x := map_sub (eval₂RingHom _ x) p q
@[simp] theorem eval_intCast {n : ℤ} : (n : R[X]).eval x = n := map_intCast (eval₂RingHom (.id R) x) n
@[simp] theorem neg_comp : (-p).comp q = -p.comp q := map_neg (eval₂RingHom (R := R) C q) p
@[simp] theorem sub_comp : (p - q).comp r = p.comp r - q.comp r := map_sub (eval₂RingHom (R := R) C r) p q
@[simp] protected theorem map_neg [Ring S] (f : R →+* S) : (-p).map f = -p.map f := by ext; simp
@[simp] protected theorem map_sub [Ring S] (f : R →+* S) : (p - q).map f = p.map f - q.map f := by ext; simp
theorem derivative_sub : derivative (p - q) = derivative p - derivative q := map_sub ..

theorem sub_dvd_eval_sub (a b : R) (p : R[X]) : a - b ∣ p.eval a - p.eval b := by
  induction p using Polynomial.induction_on' with
  | add p q hp hq => rw [eval_add, eval_add, add_sub_add_comm]; exact dvd_add hp hq
  | monomial n c => rw [eval_monomial, eval_monomial, ← mul_sub]; exact (sub_dvd_pow_sub_pow a b n).mul_left c
theorem X_sub_C_dvd_sub_C_eval : X - C a ∣ p - C (p.eval a) := by
  have := sub_dvd_eval_sub X (C a) (p.map C)
  rwa [eval_map, eval_map, ← comp, ← comp, comp_X, comp_C] at this

/-- The factor theorem. -/
theorem dvd_iff_isRoot : X - C a ∣ p ↔ p.IsRoot a :=
  ⟨IsRoot.dvd (by simp), fun h => by simpa [h.eq_zero] using X_sub_C_dvd_sub_C_eval (a := a) (p := p)⟩
theorem X_dvd_iff : X ∣ p ↔ p.coeff 0 = 0 := by simpa [coeff_zero_eq_eval_zero] using dvd_iff_isRoot (a := 0) (p := p)

end Polynomial

theorem Nat.coe_castRingHom [Semiring S] : (Nat.castRingHom S : ℕ → S) = Nat.cast := rfl
theorem Int.coe_castRingHom [Ring S] : (Int.castRingHom S : ℤ → S) = fun z : ℤ => (z : S) := rfl
theorem Rat.coe_castHom [Field S] [CharZero S] : (Rat.castHom S : ℚ → S) = Rat.cast := rfl
theorem Polynomial.coe_eval₂RingHom [Semiring R] [CommSemiring S] (f : R →+* S) (x : S) : ⇑(eval₂RingHom f x) = eval₂ f x := rfl
theorem Polynomial.aroots_def [CommRing R] (p : Polynomial R) (S : Type v) [CommRing S] [IsDomain S] [HasAlgebraMap R S] :
    p.aroots S = (p.map (algebraMap R S)).roots := rfl
