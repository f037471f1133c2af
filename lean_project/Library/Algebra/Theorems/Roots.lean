import Library.Algebra.Theorems.Degree

/-! Division of polynomials, their roots, and Vieta's formulas. -/

open Finset

universe u v
variable {R : Type u} {ι : Type v}

namespace Polynomial

section Division
variable [CommRing R] {p q : R[X]} {a : R}

theorem modByMonic_add_div (p q : R[X]) : p %ₘ q + q * (p /ₘ q) = p := sub_add_cancel ..
theorem modByMonic_eq_sub_mul_div (p q : R[X]) : p %ₘ q = p - q * (p /ₘ q) := rfl
theorem divByMonic_eq_of_not_monic (p : R[X]) (h : ¬ q.Monic) : p /ₘ q = 0 := if_neg h
theorem modByMonic_eq_of_not_monic (p : R[X]) (h : ¬ q.Monic) : p %ₘ q = p := by simp [modByMonic, divByMonic_eq_of_not_monic p h]

variable [Nontrivial R]

theorem degree_modByMonic_lt (p : R[X]) (h : q.Monic) : (p %ₘ q).degree < q.degree := by
  rw [modByMonic, divByMonic, if_pos h]
  refine Classical.epsilon_spec (p := fun d => (p - q * d).degree < q.degree) ?_
  simp only [degree_eq_natDegree h.ne_zero, degree_lt_iff_coeff_zero]
  -- Each step cancels the highest term that is left.
  suffices ∀ n, ∀ p : R[X], (∀ k, q.natDegree + n ≤ k → p.coeff k = 0) → ∃ d, ∀ k, q.natDegree ≤ k → (p - q * d).coeff k = 0 from
    this (p.natDegree + 1) p fun k _ => coeff_eq_zero_of_natDegree_lt (by omega)
  intro n
  induction n with
  | zero => exact fun p zero => ⟨0, by simpa using zero⟩
  | succ n ih =>
    intro p zero
    obtain ⟨d, small⟩ := ih (p - monomial n (p.coeff (q.natDegree + n)) * q) fun k le => by
      rw [coeff_sub, coeff_monomial_mul', if_pos (by omega)]
      rcases le.eq_or_lt with rfl | lt; simp [h]
      rw [zero k lt, coeff_eq_zero_of_natDegree_lt (p := q) (by omega)]; simp
    exact ⟨monomial n (p.coeff (q.natDegree + n)) + d, by rwa [mul_add, ← sub_sub, mul_comm q]⟩

theorem div_modByMonic_unique (d r : R[X]) (h : q.Monic) (k : r + q * d = p ∧ r.degree < q.degree) : p /ₘ q = d ∧ p %ₘ q = r := by
  have sum := modByMonic_add_div p q
  suffices p /ₘ q = d by grind
  refine sub_eq_zero.mp (leadingCoeff_eq_zero.mp ?_)
  have top := coeff_mul_add_eq_of_natDegree_le (p := q) (q := p /ₘ q - d) le_rfl le_rfl
  have small := degree_modByMonic_lt p h
  simp only [degree_eq_natDegree h.ne_zero, degree_lt_iff_coeff_zero] at small k
  rw [show q * (p /ₘ q - d) = r - p %ₘ q by grind, coeff_sub, small _ (by omega), k.2 _ (by omega)] at top
  rw [h.coeff_natDegree, one_mul, sub_self] at top
  exact top.symm
theorem modByMonic_eq_zero_iff_dvd (h : q.Monic) : p %ₘ q = 0 ↔ q ∣ p :=
  ⟨fun e => ⟨p /ₘ q, sub_eq_zero.mp e⟩, fun ⟨d, e⟩ => (div_modByMonic_unique d 0 h (by simp [e, degree_eq_natDegree h.ne_zero])).2⟩

/-- The remainder theorem. -/
@[simp] theorem modByMonic_X_sub_C_eq_C_eval (p : R[X]) (a : R) : p %ₘ (X - C a) = C (p.eval a) := by
  obtain ⟨d, e⟩ := X_sub_C_dvd_sub_C_eval (p := p) (a := a)
  exact (div_modByMonic_unique d _ (monic_X_sub_C a) ⟨by grind, degree_lt_degree (by simp)⟩).2
theorem mul_divByMonic_eq_iff_isRoot : (X - C a) * (p /ₘ (X - C a)) = p ↔ p.IsRoot a := by
  rw [eq_comm, ← sub_eq_zero, ← modByMonic, modByMonic_X_sub_C_eq_C_eval]; simp
end Division

section Field
variable [Field R] {p q : R[X]}

theorem monic_mul_leadingCoeff_inv (h : p ≠ 0) : (p * C p.leadingCoeff⁻¹).Monic := by simp [Monic, h]
theorem _root_.EuclideanDomain.div_add_mod (p q : R[X]) : q * (p / q) + p % q = p := by
  show q * (_ * _) + (p - _) = p; grind
theorem degree_mod_lt (p : R[X]) (h : q ≠ 0) : (p % q).degree < q.degree :=
  (degree_modByMonic_lt p (monic_mul_leadingCoeff_inv h)).trans_eq (by simp [h])
@[simp] theorem _root_.EuclideanDomain.div_zero (p : R[X]) : p / 0 = 0 := by show _ * _ = _; simp
@[simp] theorem _root_.EuclideanDomain.mod_zero (p : R[X]) : p % 0 = p := by simpa using EuclideanDomain.div_add_mod p 0
theorem modByMonic_eq_mod (p : R[X]) (h : q.Monic) : p %ₘ q = p % q := by show _ = _ %ₘ _; simp [h]
theorem mod_X_sub_C_eq_C_eval (p : R[X]) (a : R) : p % (X - C a) = C (p.eval a) := by simp [← modByMonic_eq_mod p (monic_X_sub_C a)]
end Field

variable [CommRing R] [IsDomain R] {p q : R[X]} {a b : R} {n : ℕ}

theorem le_rootMultiplicity_iff (h : p ≠ 0) : n ≤ p.rootMultiplicity a ↔ (X - C a) ^ n ∣ p := by
  have bounded : BddAbove {n | (X - C a) ^ n ∣ p} := ⟨p.natDegree, fun n d => by simpa using natDegree_le_of_dvd d h⟩
  exact ⟨fun le => (pow_dvd_pow _ le).trans (Nat.sSup_mem (s := {n | (X - C a) ^ n ∣ p}) ⟨0, by simp⟩ bounded), le_csSup bounded⟩
@[simp] theorem rootMultiplicity_zero : rootMultiplicity a 0 = 0 :=
  Nat.sSup_of_not_bddAbove (not_bddAbove_iff.mpr fun n => ⟨n + 1, by simp⟩)
theorem rootMultiplicity_pos (h : p ≠ 0) : 0 < p.rootMultiplicity a ↔ p.IsRoot a := by
  rw [← Nat.succ_le_iff, le_rootMultiplicity_iff h, pow_one, dvd_iff_isRoot]
theorem rootMultiplicity_eq_zero (h : ¬ p.IsRoot a) : p.rootMultiplicity a = 0 :=
  Nat.eq_zero_of_not_pos (mt (rootMultiplicity_pos (by rintro rfl; simp at h)).mp h)
theorem exists_eq_pow_rootMultiplicity_mul_and_not_dvd (p : R[X]) (h : p ≠ 0) (a : R) :
    ∃ q, p = (X - C a) ^ p.rootMultiplicity a * q ∧ ¬ X - C a ∣ q :=
  Exists.imp (fun _ e => ⟨e, fun d => (lt_add_one _).not_ge ((le_rootMultiplicity_iff h).mpr
    ((pow_succ (X - C a) _ ▸ mul_dvd_mul_left _ d).trans e.symm.dvd))⟩) ((le_rootMultiplicity_iff h).mp le_rfl)
theorem rootMultiplicity_pow_mul (n : ℕ) (h : q.eval a ≠ 0) : ((X - C a) ^ n * q).rootMultiplicity a = n := by
  have power := pow_ne_zero n (X_sub_C_ne_zero a)
  have ne : (X - C a) ^ n * q ≠ 0 := mul_ne_zero power (by rintro rfl; simp at h)
  refine (le_of_not_gt fun lt => h ?_).antisymm ((le_rootMultiplicity_iff ne).mpr (dvd_mul_right ..))
  exact dvd_iff_isRoot.mp ((mul_dvd_mul_iff_left power).mp (pow_succ (X - C a) n ▸ (le_rootMultiplicity_iff ne).mp lt))
theorem rootMultiplicity_mul (h : p * q ≠ 0) : (p * q).rootMultiplicity a = p.rootMultiplicity a + q.rootMultiplicity a := by
  obtain ⟨r, hp, hr⟩ := p.exists_eq_pow_rootMultiplicity_mul_and_not_dvd (left_ne_zero_of_mul h) a
  obtain ⟨s, hq, hs⟩ := q.exists_eq_pow_rootMultiplicity_mul_and_not_dvd (right_ne_zero_of_mul h) a
  rw [← rootMultiplicity_pow_mul (q := r * s) (a := a) (_ + _) (by rw [dvd_iff_isRoot] at hr hs; simpa using And.intro hr hs),
    pow_add, mul_mul_mul_comm, ← hp, ← hq]
theorem rootMultiplicity_X_sub_C [DecidableEq R] : (X - C b).rootMultiplicity a = if a = b then 1 else 0 := by
  split
  · simpa [*] using rootMultiplicity_pow_mul (q := 1) (a := b) 1 (by simp)
  · exact rootMultiplicity_eq_zero (by simpa [sub_eq_zero])

open Classical in
private theorem exists_roots (p : R[X]) : ∃ s : Multiset R, ∀ a, s.count a = p.rootMultiplicity a := by
  induction e : p.natDegree using Nat.strong_induction_on generalizing p with | _ n ih =>
  rcases eq_or_ne p 0 with rfl | ne; exact ⟨0, by simp⟩
  rcases em' (∃ a, p.IsRoot a) with none | ⟨b, root⟩
  · exact ⟨0, fun a => (rootMultiplicity_eq_zero fun h => none ⟨a, h⟩).symm⟩
  obtain ⟨q, rfl⟩ := dvd_iff_isRoot.mpr root
  obtain ⟨s, h⟩ := ih _ (by simp [← e, natDegree_mul (X_sub_C_ne_zero b) (right_ne_zero_of_mul ne)]) q rfl
  exact ⟨b ::ₘ s, fun a => by rw [rootMultiplicity_mul ne, rootMultiplicity_X_sub_C, Multiset.count_cons, h, add_comm]⟩

@[simp] theorem count_roots [i : DecidableEq R] (p : R[X]) : p.roots.count a = p.rootMultiplicity a := by
  rw [Subsingleton.elim i fun _ _ => Classical.propDecidable _]; exact Classical.epsilon_spec p.exists_roots a
@[simp] theorem roots_zero : (0 : R[X]).roots = 0 := by classical ext; simp
@[simp] theorem mem_roots' : a ∈ p.roots ↔ p ≠ 0 ∧ p.IsRoot a := by
  classical
  by_cases h : p = 0; simp [h]
  rw [← Multiset.count_pos, count_roots, rootMultiplicity_pos h]; simp [h]
theorem mem_roots (h : p ≠ 0) : a ∈ p.roots ↔ p.IsRoot a := by simp [h]
theorem isRoot_of_mem_roots (h : a ∈ p.roots) : p.IsRoot a := (mem_roots'.mp h).2
theorem mem_rootSet' {S : Type v} [CommRing S] [IsDomain S] [HasAlgebraMap R S] {x : S} :
    x ∈ p.rootSet S ↔ p.map (algebraMap R S) ≠ 0 ∧ aeval x p = 0 := mem_roots'.trans (by simp)
theorem roots_mul (h : p * q ≠ 0) : (p * q).roots = p.roots + q.roots := by classical ext; simp [rootMultiplicity_mul h]
@[simp] theorem roots_X_sub_C (a : R) : (X - C a).roots = {a} := by classical ext; simp [rootMultiplicity_X_sub_C, Multiset.count_singleton]
@[simp] theorem roots_X_add_C (a : R) : (X + C a).roots = {-a} := by simpa using roots_X_sub_C (-a)
@[simp] theorem roots_X : (X : R[X]).roots = {0} := by simpa using roots_X_sub_C (0 : R)
@[simp] theorem roots_C (a : R) : (C a).roots = 0 := by classical ext b; rw [Multiset.count_zero, Multiset.count_eq_zero]; simp
@[simp] theorem roots_one : (1 : R[X]).roots = 0 := roots_C 1
@[simp] theorem roots_C_mul (p : R[X]) (h : a ≠ 0) : (C a * p).roots = p.roots := by by_cases p = 0 <;> simp [roots_mul, *]
@[simp] theorem roots_pow (p : R[X]) (n : ℕ) : (p ^ n).roots = n • p.roots := by
  induction n with
  | zero => simp
  | succ n ih => by_cases p = 0 <;> simp_all [pow_succ, roots_mul, succ_nsmul]
theorem monic_multisetProd_X_sub_C (s : Multiset R) : (s.map (X - C ·)).prod.Monic := by
  induction s <;> simp [Monic.mul, monic_X_sub_C, *]
@[simp] theorem natDegree_multiset_prod_X_sub_C_eq_card (s : Multiset R) : (s.map (X - C ·)).prod.natDegree = s.card := by
  induction s <;> simp [natDegree_mul, X_sub_C_ne_zero, (monic_multisetProd_X_sub_C _).ne_zero, add_comm, *]
@[simp] theorem roots_multiset_prod_X_sub_C (s : Multiset R) : (s.map (X - C ·)).prod.roots = s := by
  induction s <;> simp [roots_mul, X_sub_C_ne_zero, (monic_multisetProd_X_sub_C _).ne_zero, *]
theorem roots_prod_X_sub_C (s : Finset R) : (∏ a ∈ s, (X - C a)).roots = s.val := by simp [prod_eq_multiset_prod]

theorem prod_multiset_X_sub_C_dvd (p : R[X]) : (p.roots.map (X - C ·)).prod ∣ p := by
  classical
  induction e : p.roots generalizing p with
  | empty => simp
  | cons a s ih =>
    obtain ⟨ne, root⟩ := mem_roots'.mp (show a ∈ p.roots by simp [e])
    obtain ⟨q, rfl⟩ := dvd_iff_isRoot.mpr root
    rw [Multiset.map_cons, Multiset.prod_cons]
    exact mul_dvd_mul_left _ (ih q (by simpa [roots_mul ne, Multiset.ext, Multiset.count_cons, -count_roots] using e))

/-- A polynomial has at most as many roots as its degree. -/
theorem card_roots' (p : R[X]) : p.roots.card ≤ p.natDegree := by
  by_cases h : p = 0; simp [h]
  simpa using natDegree_le_of_dvd p.prod_multiset_X_sub_C_dvd h
theorem card_roots (h : p ≠ 0) : (p.roots.card : WithBot ℕ) ≤ p.degree := by simpa [degree_eq_natDegree h] using p.card_roots'
theorem finite_setOf_isRoot (h : p ≠ 0) : {x | p.IsRoot x}.Finite := by classical exact ⟨p.roots.toFinset, by simp [h]⟩
theorem eq_zero_of_infinite_isRoot (p : R[X]) (h : {x | p.IsRoot x}.Infinite) : p = 0 := by_contra (h <| finite_setOf_isRoot ·)
theorem eq_of_infinite_eval_eq (p q : R[X]) (h : {x | p.eval x = q.eval x}.Infinite) : p = q :=
  sub_eq_zero.mp (eq_zero_of_infinite_isRoot _ (by simpa only [IsRoot.def, eval_sub, sub_eq_zero]))
protected theorem funext [Infinite R] (h : ∀ x, p.eval x = q.eval x) : p = q :=
  eq_of_infinite_eval_eq p q (Set.infinite_univ.mono fun x _ => h x)
theorem eq_zero_of_natDegree_lt_card_of_eval_eq_zero' (p : R[X]) (s : Finset R) (h : ∀ x ∈ s, p.eval x = 0) (lt : p.natDegree < #s) : p = 0 := by
  classical exact by_contra fun ne => lt.not_ge <|
    (card_le_card fun x m => by simp [ne, h x m]).trans (p.roots.toFinset_card_le.trans p.card_roots')
theorem eq_of_natDegree_lt_card_of_eval_eq' (p q : R[X]) (s : Finset R) (h : ∀ x ∈ s, p.eval x = q.eval x)
    (lt : max p.natDegree q.natDegree < #s) : p = q :=
  sub_eq_zero.mp (eq_zero_of_natDegree_lt_card_of_eval_eq_zero' _ s (by simpa [sub_eq_zero]) ((natDegree_sub_le p q).trans_lt lt))

theorem C_leadingCoeff_mul_prod_multiset_X_sub_C (h : p.roots.card = p.natDegree) :
    C p.leadingCoeff * (p.roots.map (X - C ·)).prod = p := by
  by_cases ne : p = 0; simp [ne]
  obtain ⟨q, e⟩ := p.prod_multiset_X_sub_C_dvd
  generalize p.roots = s at h e
  subst e
  rw [natDegree_mul (left_ne_zero_of_mul ne) (right_ne_zero_of_mul ne)] at h
  obtain ⟨a, rfl⟩ := natDegree_eq_zero.mp (show q.natDegree = 0 by simpa using h)
  simp [monic_multisetProd_X_sub_C, mul_comm]
theorem prod_multiset_X_sub_C_of_monic_of_roots_card_eq (m : p.Monic) (h : p.roots.card = p.natDegree) :
    (p.roots.map (X - C ·)).prod = p := by simpa [m] using C_leadingCoeff_mul_prod_multiset_X_sub_C h

theorem _root_.Multiset.prod_X_sub_C_coeff (s : Multiset R) {k : ℕ} (h : k ≤ s.card) :
    (s.map (X - C ·)).prod.coeff k = (-1) ^ (s.card - k) * s.esymm (s.card - k) := by
  induction s generalizing k with
  | empty => simp_all
  | cons a s ih =>
    rw [Multiset.card_cons] at h
    simp only [Multiset.map_cons, Multiset.prod_cons, sub_mul, coeff_sub, coeff_C_mul, Multiset.card_cons]
    rcases k with _ | k
    · simp [ih, pow_succ, s.esymm_of_card_lt (lt_add_one _)]; grind
    rcases (Nat.le_of_succ_le_succ h).eq_or_lt with rfl | lt
    · simp [ih, coeff_eq_zero_of_natDegree_lt]
    · rw [coeff_X_mul, ih lt.le, ih lt, Nat.add_sub_add_right, show s.card - k = s.card - (k + 1) + 1 by omega,
        Multiset.esymm_cons_succ, pow_succ]; grind

/-- Vieta's formulas. -/
theorem coeff_eq_esymm_roots_of_card (h : p.roots.card = p.natDegree) {k : ℕ} (le : k ≤ p.natDegree) :
    p.coeff k = p.leadingCoeff * (-1) ^ (p.natDegree - k) * p.roots.esymm (p.natDegree - k) := by
  rw [mul_assoc, ← h, ← Multiset.prod_X_sub_C_coeff _ (h ▸ le), ← coeff_C_mul, C_leadingCoeff_mul_prod_multiset_X_sub_C h]
theorem nextCoeff_eq_neg_sum_roots_mul_leadingCoeff_of_card (h : p.roots.card = p.natDegree) :
    p.nextCoeff = -p.leadingCoeff * p.roots.sum := by
  unfold nextCoeff; split
  · simp_all
  · rw [coeff_eq_esymm_roots_of_card h (Nat.sub_le ..), Nat.sub_sub_self (by omega), Multiset.esymm_one]; simp
theorem coeff_zero_eq_leadingCoeff_mul_prod_roots_of_card (h : p.roots.card = p.natDegree) :
    p.coeff 0 = (-1) ^ p.natDegree * p.leadingCoeff * p.roots.prod := by
  rw [coeff_eq_esymm_roots_of_card h (Nat.zero_le _), Nat.sub_zero, ← h, Multiset.esymm_card, mul_comm p.leadingCoeff]

end Polynomial

theorem quadratic_eq_zero_iff [Field R] [CharZero R] {a b c s : R} (ne : a ≠ 0) (h : discrim a b c = s * s) (x : R) :
    a * (x * x) + b * x + c = 0 ↔ x = (-b + s) / (2 * a) ∨ x = (-b - s) / (2 * a) := by unfold discrim at h; grind
theorem discrim_eq_sq_of_quadratic_eq_zero [CommRing R] {a b c x : R} (h : a * (x * x) + b * x + c = 0) :
    discrim a b c = (2 * a * x + b) ^ 2 := by unfold discrim; grind
theorem discrim_le_zero [Field R] [LinearOrder R] [IsStrictOrderedRing R] {a b c : R}
    (h : ∀ x, 0 ≤ a * (x * x) + b * x + c) : discrim a b c ≤ 0 := by
  unfold discrim
  rcases lt_trichotomy a 0 with neg | rfl | pos
  · obtain ⟨x, big, far⟩ : ∃ x, 1 ≤ x ∧ c / -a < x := ⟨max 1 (c / -a + 1), by grind⟩
    rw [div_lt_iff₀ (by grind)] at far
    have := h x; have := h (-x); have := mul_nonneg (mul_nonneg (neg_pos.mpr neg).le (zero_le_one.trans big)) (sub_nonneg.mpr big)
    grind
  · have : b = 0 := by_contra fun ne => by have := h (-(c + 1) / b); rw [mul_div_cancel₀ _ ne] at this; grind
    simp [this]
  · have e := mul_div_cancel₀ (-b) (show 2 * a ≠ 0 by grind)
    generalize -b / (2 * a) = x at e
    have := mul_nonneg pos.le (h x); obtain rfl : b = -(2 * a * x) := by grind
    grind
theorem vieta_formula_quadratic [CommRing R] {b c x : R} (h : x * x - b * x + c = 0) :
    ∃ y, y * y - b * y + c = 0 ∧ x + y = b ∧ x * y = c := ⟨b - x, by grind⟩
