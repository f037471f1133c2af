import Library.Theorems.Abs
import Library.Theorems.Sums

/-! Sums and products in rings: distributing, casting, comparing, and geometric sums. -/

universe u v w
variable {ι : Type u} {κ : Type v} {α : Type w} {s t : Finset ι} {f g : ι → α} {i : ι}

namespace Finset

theorem mul_sum [Semiring α] (s : Finset ι) (f : ι → α) (c : α) : c * ∑ i ∈ s, f i = ∑ i ∈ s, c * f i :=
  sum_hom (c * ·) (mul_zero c) (mul_add c)
theorem sum_mul [Semiring α] (s : Finset ι) (f : ι → α) (c : α) : (∑ i ∈ s, f i) * c = ∑ i ∈ s, f i * c :=
  sum_hom (· * c) (zero_mul c) (add_mul · · c)
theorem sum_mul_sum [Semiring α] (s : Finset ι) (t : Finset κ) (f : ι → α) (g : κ → α) :
    (∑ i ∈ s, f i) * ∑ j ∈ t, g j = ∑ i ∈ s, ∑ j ∈ t, f i * g j := by rw [sum_mul]; simp only [mul_sum]
theorem sum_div [Semifield α] (s : Finset ι) (f : ι → α) (c : α) : (∑ i ∈ s, f i) / c = ∑ i ∈ s, f i / c := by
  simp only [div_eq_mul_inv, sum_mul]
theorem prod_pow [CommMonoid α] (s : Finset ι) (n : ℕ) (f : ι → α) : ∏ i ∈ s, f i ^ n = (∏ i ∈ s, f i) ^ n :=
  (prod_hom (· ^ n) (one_pow n) (mul_pow · · n)).symm
theorem prod_pow_eq_pow_sum [CommMonoid α] (s : Finset ι) (f : ι → ℕ) (a : α) :
    ∏ i ∈ s, a ^ f i = a ^ ∑ i ∈ s, f i := by classical induction s using Finset.induction_on <;> simp [pow_add, *]
theorem prod_eq_zero [CommSemiring α] (m : i ∈ s) (h : f i = 0) : ∏ j ∈ s, f j = 0 := by
  classical rw [← mul_prod_erase s f m, h, zero_mul]
theorem prod_eq_zero_iff [CommSemiring α] [IsDomain α] : ∏ i ∈ s, f i = 0 ↔ ∃ i ∈ s, f i = 0 := by
  classical induction s using Finset.induction_on <;> simp [*]
theorem prod_ne_zero_iff [CommSemiring α] [IsDomain α] : ∏ i ∈ s, f i ≠ 0 ↔ ∀ i ∈ s, f i ≠ 0 := by
  simp [prod_eq_zero_iff]
theorem card_eq_sum_ones (s : Finset ι) : #s = ∑ _ ∈ s, 1 := by simp
theorem card_filter (p : ι → Prop) [DecidablePred p] (s : Finset ι) :
    #(s.filter p) = ∑ x ∈ s, if p x then 1 else 0 := by rw [card_eq_sum_ones, sum_filter]
@[simp] theorem sum_boole [Semiring α] (p : ι → Prop) [DecidablePred p] (s : Finset ι) :
    ∑ x ∈ s, (if p x then 1 else 0 : α) = #(s.filter p) := by rw [← sum_filter]; simp
theorem sum_const_nat {m : ℕ} {f : ι → ℕ} (h : ∀ x ∈ s, f x = m) : ∑ x ∈ s, f x = #s * m := by simp [sum_congr rfl h]
theorem card_eq_sum_card_fiberwise [DecidableEq κ] {f : ι → κ} {t : Finset κ} (h : ∀ x ∈ s, f x ∈ t) :
    #s = ∑ b ∈ t, #(s.filter (f · = b)) := by simp only [card_eq_sum_ones, sum_fiberwise_of_maps_to h]
theorem sum_nat_mod (s : Finset ι) (n : ℕ) (f : ι → ℕ) : (∑ i ∈ s, f i) % n = (∑ i ∈ s, f i % n) % n := by
  classical
  induction s using Finset.induction_on with
  | empty => rfl
  | insert a s fresh ih => rw [sum_insert fresh, sum_insert fresh, Nat.add_mod, ih, Nat.add_mod_mod]
theorem sum_range_id_mul_two (n : ℕ) : (∑ i ∈ range n, i) * 2 = n * (n - 1) := by
  induction n with
  | zero => rfl
  | succ n ih => rw [sum_range_succ]; cases n <;> grind
theorem sum_range_id (n : ℕ) : ∑ i ∈ range n, i = n * (n - 1) / 2 := by have := sum_range_id_mul_two n; omega

end Finset

open Finset

section Casts
variable (s : Finset ι)

@[simp, norm_cast] theorem Nat.cast_sum [Semiring α] (f : ι → ℕ) : ((∑ i ∈ s, f i : ℕ) : α) = ∑ i ∈ s, (f i : α) :=
  sum_hom _ cast_zero cast_add
@[simp, norm_cast] theorem Nat.cast_prod [CommSemiring α] (f : ι → ℕ) (s : Finset ι) :
    ((∏ i ∈ s, f i : ℕ) : α) = ∏ i ∈ s, (f i : α) := prod_hom _ cast_one cast_mul
@[simp, norm_cast] theorem Int.cast_sum [Ring α] (f : ι → ℤ) : ((∑ i ∈ s, f i : ℤ) : α) = ∑ i ∈ s, (f i : α) :=
  sum_hom _ cast_zero cast_add
@[simp, norm_cast] theorem Int.cast_prod [CommRing α] (f : ι → ℤ) (s : Finset ι) :
    ((∏ i ∈ s, f i : ℤ) : α) = ∏ i ∈ s, (f i : α) := prod_hom _ cast_one cast_mul
@[simp, norm_cast] theorem Rat.cast_sum [Field α] [CharZero α] (f : ι → ℚ) :
    ((∑ i ∈ s, f i : ℚ) : α) = ∑ i ∈ s, (f i : α) := sum_hom _ cast_zero cast_add
@[simp, norm_cast] theorem Rat.cast_prod [Field α] [CharZero α] (f : ι → ℚ) :
    ((∏ i ∈ s, f i : ℚ) : α) = ∏ i ∈ s, (f i : α) := prod_hom _ cast_one cast_mul
end Casts

namespace Finset

section
variable [AddCommMonoid α] [PartialOrder α] [IsOrderedAddMonoid α]

theorem sum_le_sum (h : ∀ i ∈ s, f i ≤ g i) : ∑ i ∈ s, f i ≤ ∑ i ∈ s, g i := by
  classical induction s using Finset.induction_on <;> simp_all [add_le_add]
theorem sum_nonneg (h : ∀ i ∈ s, 0 ≤ f i) : 0 ≤ ∑ i ∈ s, f i := by simpa using sum_le_sum h
theorem sum_nonneg' (h : ∀ i, 0 ≤ f i) : 0 ≤ ∑ i ∈ s, f i := sum_nonneg fun i _ => h i
theorem sum_nonpos (h : ∀ i ∈ s, f i ≤ 0) : ∑ i ∈ s, f i ≤ 0 := by simpa using sum_le_sum h
theorem sum_le_sum_of_subset_of_nonneg (h : s ⊆ t) (p : ∀ i ∈ t, i ∉ s → 0 ≤ f i) : ∑ i ∈ s, f i ≤ ∑ i ∈ t, f i := by
  classical exact (le_add_of_nonneg_left (sum_nonneg (by simpa))).trans_eq (sum_sdiff h)
theorem sum_le_sum_of_subset [CanonicallyOrderedAdd α] (h : s ⊆ t) : ∑ i ∈ s, f i ≤ ∑ i ∈ t, f i :=
  sum_le_sum_of_subset_of_nonneg h (by simp)
theorem single_le_sum (p : ∀ i ∈ s, 0 ≤ f i) {a : ι} (h : a ∈ s) : f a ≤ ∑ i ∈ s, f i := by
  simpa using sum_le_sum_of_subset_of_nonneg (singleton_subset_iff.mpr h) fun i m _ => p i m
theorem sum_eq_zero_iff_of_nonneg (p : ∀ i ∈ s, 0 ≤ f i) : ∑ i ∈ s, f i = 0 ↔ ∀ i ∈ s, f i = 0 :=
  ⟨fun h i m => (p i m).antisymm' (h ▸ single_le_sum p m), sum_eq_zero⟩
@[simp] theorem sum_eq_zero_iff [CanonicallyOrderedAdd α] : ∑ i ∈ s, f i = 0 ↔ ∀ i ∈ s, f i = 0 :=
  sum_eq_zero_iff_of_nonneg (by simp)
theorem sum_le_card_nsmul (s : Finset ι) (f : ι → α) (c : α) (h : ∀ i ∈ s, f i ≤ c) : s.sum f ≤ #s • c :=
  (sum_le_sum h).trans_eq (sum_const c)
theorem card_nsmul_le_sum (s : Finset ι) (f : ι → α) (c : α) (h : ∀ i ∈ s, c ≤ f i) : #s • c ≤ s.sum f :=
  (sum_const c).symm.trans_le (sum_le_sum h)
end

section
variable [AddCommMonoid α] [PartialOrder α] [IsOrderedCancelAddMonoid α]

theorem sum_lt_sum (le : ∀ i ∈ s, f i ≤ g i) (lt : ∃ i ∈ s, f i < g i) : ∑ i ∈ s, f i < ∑ i ∈ s, g i := by
  classical
  obtain ⟨i, m, lt⟩ := lt
  rw [← add_sum_erase s f m, ← add_sum_erase s g m]
  exact add_lt_add_of_lt_of_le lt (sum_le_sum fun j k => le j (mem_of_mem_erase k))
theorem sum_lt_sum_of_nonempty (h : s.Nonempty) (lt : ∀ i ∈ s, f i < g i) : ∑ i ∈ s, f i < ∑ i ∈ s, g i :=
  sum_lt_sum (lt · · |>.le) (h.imp fun i m => ⟨m, lt i m⟩)
theorem sum_pos (p : ∀ i ∈ s, 0 < f i) (h : s.Nonempty) : 0 < ∑ i ∈ s, f i := by simpa using sum_lt_sum_of_nonempty h p
theorem sum_pos' (p : ∀ i ∈ s, 0 ≤ f i) (h : ∃ i ∈ s, 0 < f i) : 0 < ∑ i ∈ s, f i := by simpa using sum_lt_sum p h
theorem sum_eq_sum_iff_of_le (le : ∀ i ∈ s, f i ≤ g i) : ∑ i ∈ s, f i = ∑ i ∈ s, g i ↔ ∀ i ∈ s, f i = g i :=
  ⟨fun e i m => eq_of_le_of_not_lt (le i m) fun lt => (sum_lt_sum le ⟨i, m, lt⟩).ne e, sum_congr rfl⟩
end

section
variable [AddCommMonoid α] [LinearOrder α] [IsOrderedCancelAddMonoid α]

theorem exists_lt_of_sum_lt (h : ∑ i ∈ s, f i < ∑ i ∈ s, g i) : ∃ i ∈ s, f i < g i :=
  by_contra fun no => h.not_ge (sum_le_sum (by simpa using no))
theorem exists_le_of_sum_le (ne : s.Nonempty) (h : ∑ i ∈ s, f i ≤ ∑ i ∈ s, g i) : ∃ i ∈ s, f i ≤ g i :=
  by_contra fun no => h.not_gt (sum_lt_sum_of_nonempty ne (by simpa using no))
end

/-- The pigeonhole principle, with more than `n` pigeons to a hole. -/
theorem exists_lt_card_fiber_of_mul_lt_card_of_maps_to [DecidableEq κ] {t : Finset κ} {f : ι → κ} {n : ℕ}
    (maps : ∀ a ∈ s, f a ∈ t) (h : #t * n < #s) : ∃ y ∈ t, n < #(s.filter (f · = y)) :=
  exists_lt_of_sum_lt (by simpa [← card_eq_sum_card_fiberwise maps])

section
variable [CommSemiring α] [PartialOrder α] [IsStrictOrderedRing α]

theorem prod_nonneg (h : ∀ i ∈ s, 0 ≤ f i) : 0 ≤ ∏ i ∈ s, f i := prod_induction f _ (fun _ _ => mul_nonneg) zero_le_one h
theorem prod_pos (h : ∀ i ∈ s, 0 < f i) : 0 < ∏ i ∈ s, f i := prod_induction f _ (fun _ _ => mul_pos) one_pos h
theorem prod_le_prod (p : ∀ i ∈ s, 0 ≤ f i) (h : ∀ i ∈ s, f i ≤ g i) : ∏ i ∈ s, f i ≤ ∏ i ∈ s, g i := by
  classical
  induction s using Finset.induction_on with
  | empty => rfl
  | insert a s fresh ih =>
    rw [forall_mem_insert] at p h
    rw [prod_insert fresh, prod_insert fresh]
    exact mul_le_mul h.1 (ih p.2 h.2) (prod_nonneg p.2) (p.1.trans h.1)
theorem prod_le_one (p : ∀ i ∈ s, 0 ≤ f i) (h : ∀ i ∈ s, f i ≤ 1) : ∏ i ∈ s, f i ≤ 1 := by simpa using prod_le_prod p h
theorem prod_le_prod' [CanonicallyOrderedAdd α] (h : ∀ i ∈ s, f i ≤ g i) : ∏ i ∈ s, f i ≤ ∏ i ∈ s, g i :=
  prod_le_prod (by simp) h
theorem prod_lt_prod (p : ∀ i ∈ s, 0 < f i) (le : ∀ i ∈ s, f i ≤ g i) (lt : ∃ i ∈ s, f i < g i) :
    ∏ i ∈ s, f i < ∏ i ∈ s, g i := by
  classical
  obtain ⟨i, m, lt⟩ := lt
  rw [← mul_prod_erase s f m, ← mul_prod_erase s g m]
  exact mul_lt_mul lt (prod_le_prod (by simp +contextual [le_of_lt, p]) (by simp +contextual [le]))
    (prod_pos (by simp +contextual [p])) ((p i m).trans lt).le
theorem prod_lt_prod_of_nonempty (p : ∀ i ∈ s, 0 < f i) (lt : ∀ i ∈ s, f i < g i) (h : s.Nonempty) :
    ∏ i ∈ s, f i < ∏ i ∈ s, g i := prod_lt_prod p (lt · · |>.le) (h.imp fun i m => ⟨m, lt i m⟩)
end

variable [CommRing α] [LinearOrder α] [IsStrictOrderedRing α]

theorem abs_sum_le_sum_abs (f : ι → α) (s : Finset ι) : |∑ i ∈ s, f i| ≤ ∑ i ∈ s, |f i| :=
  abs_le'.mpr ⟨sum_le_sum fun _ _ => le_abs_self _, sum_neg_distrib f ▸ sum_le_sum fun _ _ => neg_le_abs _⟩
theorem abs_prod (s : Finset ι) (f : ι → α) : |∏ i ∈ s, f i| = ∏ i ∈ s, |f i| := prod_hom abs abs_one abs_mul

/-- The Cauchy–Schwarz inequality. -/
theorem sum_mul_sq_le_sq_mul_sq (s : Finset ι) (f g : ι → α) :
    (∑ i ∈ s, f i * g i) ^ 2 ≤ (∑ i ∈ s, f i ^ 2) * ∑ i ∈ s, g i ^ 2 := by
  have : ∑ i ∈ s, ∑ j ∈ s, 2 * (f i * g i * (f j * g j)) ≤
      ∑ i ∈ s, ∑ j ∈ s, (f i ^ 2 * g j ^ 2 + g i ^ 2 * f j ^ 2) :=
    sum_le_sum fun i _ => sum_le_sum fun j _ => by have := sq_nonneg (f i * g j - g i * f j); grind
  simp only [sum_add_distrib, ← mul_sum, ← sum_mul] at this
  grind
theorem _root_.sq_sum_le_card_mul_sum_sq : (∑ i ∈ s, f i) ^ 2 ≤ #s * ∑ i ∈ s, f i ^ 2 := by
  simpa using sum_mul_sq_le_sq_mul_sq s (fun _ => 1) f

end Finset

theorem geom_sum_succ [Semiring α] {x : α} {n : ℕ} : ∑ i ∈ range (n + 1), x ^ i = x * ∑ i ∈ range n, x ^ i + 1 := by
  simp [sum_range_succ', mul_sum, pow_succ']
theorem geom_sum_mul [Ring α] (x : α) (n : ℕ) : (∑ i ∈ range n, x ^ i) * (x - 1) = x ^ n - 1 := by
  simpa only [sum_mul, mul_sub_one, ← pow_succ, pow_zero, sum_sub_distrib] using sum_range_sub (x ^ ·) n
theorem mul_geom_sum [CommRing α] (x : α) (n : ℕ) : (x - 1) * ∑ i ∈ range n, x ^ i = x ^ n - 1 := by
  rw [mul_comm, geom_sum_mul]
theorem geom_sum_mul_neg [Ring α] (x : α) (n : ℕ) : (∑ i ∈ range n, x ^ i) * (1 - x) = 1 - x ^ n := by
  rw [← neg_sub, mul_neg, geom_sum_mul, neg_sub]
theorem mul_neg_geom_sum [CommRing α] (x : α) (n : ℕ) : (1 - x) * ∑ i ∈ range n, x ^ i = 1 - x ^ n := by
  rw [mul_comm, geom_sum_mul_neg]
theorem geom_sum_eq [Field α] {x : α} (h : x ≠ 1) (n : ℕ) : ∑ i ∈ range n, x ^ i = (x ^ n - 1) / (x - 1) :=
  eq_div_of_mul_eq (sub_ne_zero.mpr h) (geom_sum_mul x n)
theorem geom_sum₂_mul [CommRing α] (x y : α) (n : ℕ) :
    (∑ i ∈ range n, x ^ i * y ^ (n - 1 - i)) * (x - y) = x ^ n - y ^ n := by
  rw [sum_mul]
  refine (sum_congr rfl fun i m => ?_).trans ((sum_range_sub (fun i => x ^ i * y ^ (n - i)) n).trans (by simp))
  rw [show n - i = n - 1 - i + 1 by grind, show n - (i + 1) = n - 1 - i by omega, pow_succ, pow_succ]; grind
theorem Nat.geomSum_eq {m : ℕ} (h : 2 ≤ m) (n : ℕ) : ∑ k ∈ range n, m ^ k = (m ^ n - 1) / (m - 1) :=
  (Nat.div_eq_of_eq_mul_left (by omega) (Int.ofNat_inj.mp (by
    rw [Nat.cast_mul, Nat.cast_pred (Nat.pow_pos (by omega)), Nat.cast_pred (by omega)]; simp [geom_sum_mul]))).symm
