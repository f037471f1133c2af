import Library.Theorems.Parity
import Library.Theorems.Fintype

/-! More on sums and products: dropping terms, pairing off, summing by parts, and expanding products of sums. -/

open Library.Additive

universe u v w
variable {ι : Type u} {κ : Type v} {M : Type w}

namespace Finset
variable {s t : Finset ι} {a : ι} {f g : ι → M}

with_additive
variable [CommMonoid M]

theorem prod_filter_of_ne {p : ι → Prop} [DecidablePred p] (h : ∀ x ∈ s, f x ≠ 1 → p x) : ∏ x ∈ s.filter p, f x = ∏ x ∈ s, f x :=
  prod_subset (filter_subset p s) (by grind)
theorem prod_filter_ne_one [DecidableEq M] (s : Finset ι) : ∏ x ∈ s.filter (f · ≠ 1), f x = ∏ x ∈ s, f x := prod_filter_of_ne fun _ _ => id
theorem prod_erase [DecidableEq ι] (s : Finset ι) (h : f a = 1) : ∏ x ∈ s.erase a, f x = ∏ x ∈ s, f x := prod_subset (erase_subset a s) (by grind)
theorem prod_insert_one [DecidableEq ι] (h : f a = 1) : ∏ x ∈ insert a s, f x = ∏ x ∈ s, f x := (prod_subset (subset_insert a s) (by grind)).symm
@[simp] theorem prod_ite_mem [DecidableEq ι] (s t : Finset ι) (f : ι → M) : ∏ x ∈ s, (if x ∈ t then f x else 1) = ∏ x ∈ s ∩ t, f x :=
  (prod_filter ..).symm
theorem prod_eq_mul_prod_diff_singleton [DecidableEq ι] (h : a ∈ s) (f : ι → M) : ∏ x ∈ s, f x = f a * ∏ x ∈ s \ {a}, f x := by
  rw [sdiff_singleton_eq_erase, mul_prod_erase s f h]
theorem prod_eq_prod_diff_singleton_mul [DecidableEq ι] (h : a ∈ s) (f : ι → M) : ∏ x ∈ s, f x = (∏ x ∈ s \ {a}, f x) * f a := by
  rw [sdiff_singleton_eq_erase, prod_erase_mul s f h]
theorem exists_ne_one_of_prod_ne_one (h : ∏ x ∈ s, f x ≠ 1) : ∃ a ∈ s, f a ≠ 1 := by_contra fun no => h (prod_eq_one (by simpa using no))
theorem nonempty_of_prod_ne_one (h : ∏ x ∈ s, f x ≠ 1) : s.Nonempty := (exists_ne_one_of_prod_ne_one h).imp fun _ => And.left
theorem prod_fiberwise [DecidableEq κ] [Fintype κ] (s : Finset ι) (g : ι → κ) (f : ι → M) :
    ∏ y, ∏ x ∈ s.filter (g · = y), f x = ∏ x ∈ s, f x := prod_fiberwise_of_maps_to (by simp) f
theorem prod_subtype {p : ι → Prop} {_ : Fintype (Subtype p)} (s : Finset ι) (h : ∀ x, x ∈ s ↔ p x) (f : ι → M) :
    ∏ a ∈ s, f a = ∏ a : Subtype p, f a.val :=
  (prod_bij (fun a _ => a.val) (fun a _ => (h _).mpr a.property) (fun _ _ _ _ => Subtype.ext) (by simp [h]) (by simp)).symm
theorem prod_involution (g : ∀ a ∈ s, ι) (cancels : ∀ a h, f a * f (g a h) = 1) (moves : ∀ a h, f a ≠ 1 → g a h ≠ a)
    (maps : ∀ a h, g a h ∈ s) (twice : ∀ a h, g (g a h) (maps a h) = a) : ∏ x ∈ s, f x = 1 := by
  classical
  induction s using strongInductionOn with | step s ih =>
  rcases s.eq_empty_or_nonempty with rfl | ⟨a, m⟩; rfl
  have pair : ∏ x ∈ {a, g a m}, f x = 1 := by
    by_cases e : a = g a m
    · rw [← e]; simpa using not_imp_not.mp (moves a m) e.symm
    · rw [prod_pair e, cancels]
  rw [← prod_sdiff (s := {a, g a m}) (by grind), pair, mul_one]
  exact ih _ ⟨sdiff_subset, fun sub => by simpa using sub m⟩ (fun x k => g x (sdiff_subset k)) (fun _ _ => cancels _ _)
    (fun _ _ => moves _ _) (fun x k => by have := twice x (sdiff_subset k); have := twice a m; grind) fun _ _ => twice _ _
theorem prod_flip {n : ℕ} (f : ℕ → M) : ∏ k ∈ range (n + 1), f (n - k) = ∏ k ∈ range (n + 1), f k := prod_range_reflect f (n + 1)
theorem prod_Ico_add (f : ℕ → M) (a b c : ℕ) : ∏ x ∈ Ico a b, f (c + x) = ∏ x ∈ Ico (a + c) (b + c), f x := by
  apply prod_nbij' (c + ·) (· - c) <;> grind
theorem prod_Ico_reflect (f : ℕ → M) (k : ℕ) {m n : ℕ} (h : m ≤ n + 1) :
    ∏ j ∈ Ico k m, f (n - j) = ∏ j ∈ Ico (n + 1 - m) (n + 1 - k), f j := by apply prod_nbij' (n - ·) (n - ·) <;> grind
theorem mul_prod_Ioc_eq_prod_Icc {a b : ℕ} {f : ℕ → M} (h : a ≤ b) : f a * ∏ x ∈ Ioc a b, f x = ∏ x ∈ Icc a b, f x :=
  (prod_eq_prod_Ico_succ_bot (Nat.lt_succ_of_le h) f).symm
theorem prod_Ico_mul_eq_prod_Icc {a b : ℕ} {f : ℕ → M} (h : a ≤ b) : (∏ x ∈ Ico a b, f x) * f b = ∏ x ∈ Icc a b, f x :=
  (prod_Ico_succ_top h f).symm
theorem Nat.prod_antidiagonal_eq_prod_range_succ (f : ℕ → ℕ → M) (n : ℕ) :
    ∏ p ∈ antidiagonal n, f p.fst p.snd = ∏ k ∈ range n.succ, f k (n - k) := prod_map ..
theorem _root_.Fin.prod_const (n : ℕ) (c : M) : ∏ _ : Fin n, c = c ^ n := by simp
end_additive

theorem sum_range_eq_add_Ico [AddCommMonoid M] (f : ℕ → M) {n : ℕ} (h : 0 < n) : ∑ k ∈ range n, f k = f 0 + ∑ k ∈ Ico 1 n, f k :=
  sum_eq_sum_Ico_succ_bot h f
theorem sum_eq_card_nsmul [AddCommMonoid M] {c : M} (h : ∀ a ∈ s, f a = c) : ∑ a ∈ s, f a = #s • c := (sum_congr rfl h).trans (sum_const c)
theorem prod_eq_pow_card [CommMonoid M] {c : M} (h : ∀ a ∈ s, f a = c) : ∏ a ∈ s, f a = c ^ #s := (prod_congr rfl h).trans (prod_const c)
theorem sum_range_succ_sub_top [AddCommGroup M] (f : ℕ → M) {n : ℕ} : ∑ k ∈ range (n + 1), f k - f n = ∑ k ∈ range n, f k := by
  simp [sum_range_succ]
theorem sum_tsub_distrib (s : Finset ι) {f g : ι → ℕ} (h : ∀ x ∈ s, g x ≤ f x) : ∑ x ∈ s, (f x - g x) = ∑ x ∈ s, f x - ∑ x ∈ s, g x :=
  Nat.eq_sub_of_add_eq (sum_add_distrib.symm.trans (sum_congr rfl (by grind)))
theorem sum_range_tsub {f : ℕ → ℕ} (h : Monotone f) (n : ℕ) : ∑ k ∈ range n, (f (k + 1) - f k) = f n - f 0 :=
  sum_range_induction _ (f · - f 0) (by simp) (fun k => by have := h k.zero_le; have := h (Nat.le_add_right k 1); omega) n

/-- Summation by parts. -/
theorem sum_range_by_parts [CommRing M] (f g : ℕ → M) (n : ℕ) : ∑ i ∈ range n, f i • g i =
    f (n - 1) • ∑ i ∈ range n, g i - ∑ i ∈ range (n - 1), (f (i + 1) - f i) • ∑ j ∈ range (i + 1), g j := by
  induction n with
  | zero => simp
  | succ n ih => rw [sum_range_succ, ih]; cases n <;> simp only [sum_range_succ, Nat.add_sub_cancel, smul_eq_mul]; simp; grind

theorem prod_neg [CommRing M] (f : ι → M) : ∏ x ∈ s, -f x = (-1) ^ #s * ∏ x ∈ s, f x := by
  simp only [← prod_const, ← prod_mul_distrib, neg_one_mul]
theorem prod_add [CommSemiring M] [DecidableEq ι] (f g : ι → M) (s : Finset ι) :
    ∏ i ∈ s, (f i + g i) = ∑ t ∈ s.powerset, (∏ i ∈ t, f i) * ∏ i ∈ s \ t, g i := by
  induction s using Finset.induction_on with
  | empty => simp
  | insert a s fresh ih =>
    rw [prod_insert fresh, sum_powerset_insert fresh, ih, add_comm, add_mul, mul_sum, mul_sum]
    congr 1 <;> refine sum_congr rfl fun t m => ?_
    · rw [show insert a s \ t = insert a (s \ t) by ext; grind, prod_insert (by grind), mul_left_comm]
    · rw [show insert a s \ insert a t = s \ t by ext; grind, prod_insert (by grind), mul_assoc]
theorem prod_int_mod (s : Finset ι) (n : ℤ) (f : ι → ℤ) : (∏ i ∈ s, f i) % n = (∏ i ∈ s, f i % n) % n := by
  classical
  induction s using Finset.induction_on with
  | empty => rfl
  | insert a s fresh ih => rw [prod_insert fresh, prod_insert fresh, Int.mul_emod, ih, Int.mul_emod (f a % n) (∏ x ∈ s, f x % n), Int.emod_emod]
theorem even_sum [Semiring M] (f : ι → M) (h : ∀ i ∈ s, Even (f i)) : Even (∑ i ∈ s, f i) :=
  sum_induction f Even (fun _ _ ⟨a, p⟩ ⟨b, q⟩ => ⟨a + b, by rw [p, q, add_add_add_comm]⟩) ⟨0, by simp⟩ h
theorem prod_dvd_of_coprime [CommSemiring M] {z : M} (h : (s : Set ι).Pairwise fun i j => IsCoprime (f i) (f j))
    (each : ∀ i ∈ s, f i ∣ z) : ∏ i ∈ s, f i ∣ z := by
  classical
  induction s using Finset.induction_on with
  | empty => simp
  | insert a s fresh ih =>
    rw [prod_insert fresh]
    exact IsCoprime.mul_dvd (prod_induction f _ (fun _ _ => .mul_right) isCoprime_one_right fun i m =>
      h (mem_insert_self a s) (mem_insert_of_mem m) (by grind)) (each a (by simp))
      (ih (fun _ p _ q => h (mem_insert_of_mem p) (mem_insert_of_mem q)) (by grind))

theorem sum_lt_sum_of_subset [AddCommMonoid M] [PartialOrder M] [IsOrderedCancelAddMonoid M] (h : s ⊆ t) (m : a ∈ t) (out : a ∉ s)
    (pos : 0 < f a) (rest : ∀ j ∈ t, j ∉ s → 0 ≤ f j) : ∑ j ∈ s, f j < ∑ j ∈ t, f j := by
  classical exact (lt_add_of_pos_left _ (sum_pos' (by simpa) ⟨a, by simp [*], pos⟩)).trans_eq (sum_sdiff h)

section
variable [CommSemiring M] [PartialOrder M] [IsStrictOrderedRing M]

theorem one_le_prod (h : ∀ i ∈ s, 1 ≤ f i) : 1 ≤ ∏ i ∈ s, f i := by simpa using prod_le_prod (fun _ _ => zero_le_one) h
alias one_le_prod' := one_le_prod
theorem single_le_prod' (h : ∀ i ∈ s, 1 ≤ f i) (m : a ∈ s) : f a ≤ ∏ i ∈ s, f i := by
  classical exact (le_mul_of_one_le_right (zero_le_one.trans (h a m)) (one_le_prod (by grind))).trans_eq (mul_prod_erase s f m)
theorem prod_le_pow_card [CanonicallyOrderedAdd M] (s : Finset ι) (f : ι → M) (c : M) (h : ∀ i ∈ s, f i ≤ c) : s.prod f ≤ c ^ #s :=
  (prod_le_prod' h).trans_eq (prod_const c)
theorem pow_card_le_prod [CanonicallyOrderedAdd M] (s : Finset ι) (f : ι → M) (c : M) (h : ∀ i ∈ s, c ≤ f i) : c ^ #s ≤ s.prod f :=
  (prod_const c).symm.trans_le (prod_le_prod' h)
theorem _root_.geom_sum_pos {x : M} {n : ℕ} (h : 0 ≤ x) (ne : n ≠ 0) : 0 < ∑ i ∈ range n, x ^ i :=
  sum_pos' (fun _ _ => pow_nonneg h _) ⟨0, by grind, by simp⟩
end

end Finset

open Finset

theorem geom_sum_Ico [Field M] {x : M} (h : x ≠ 1) {m n : ℕ} (le : m ≤ n) : ∑ i ∈ Ico m n, x ^ i = (x ^ n - x ^ m) / (x - 1) := by
  rw [sum_Ico_eq_sub _ le, geom_sum_eq h, geom_sum_eq h, ← sub_div, sub_sub_sub_cancel_right]
@[simp] theorem neg_one_geom_sum [CommRing M] {n : ℕ} : ∑ i ∈ range n, (-1 : M) ^ i = if Even n then 0 else 1 := by
  simp only [Nat.even_iff]
  induction n with
  | zero => rfl
  | succ n ih => rw [geom_sum_succ, ih]; grind
theorem sub_pow [CommRing M] (x y : M) (n : ℕ) :
    (x - y) ^ n = ∑ k ∈ range (n + 1), (-1) ^ (k + n) * x ^ k * y ^ (n - k) * n.choose k := by
  rw [sub_eq_add_neg, add_pow]
  refine sum_congr rfl fun k m => ?_
  rw [neg_pow y, show k + n = n - k + 2 * k by grind, pow_add, pow_mul, neg_one_sq, one_pow]; grind
