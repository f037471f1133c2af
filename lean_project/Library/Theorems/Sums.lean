import Library.Definitions.BigOperators
import Library.Theorems.Card
import Library.Theorems.Intervals

/-! Sums and products over finite sets: splitting, reindexing and telescoping. -/

open Library.Additive

universe u v w
variable {ι : Type u} {κ : Type v} {α : Type w}

namespace Finset
variable {s t : Finset ι} {a b : ι} {f g : ι → α}

with_additive
section
variable [CommMonoid α]

@[simp] theorem prod_empty : ∏ x ∈ ∅, f x = 1 := rfl
@[simp] theorem prod_insert [DecidableEq ι] (h : a ∉ s) : ∏ x ∈ insert a s, f x = f a * ∏ x ∈ s, f x :=
  fold_insert h
@[simp] theorem prod_singleton (f : ι → α) (a : ι) : ∏ x ∈ {a}, f x = f a := mul_one _
theorem prod_pair [DecidableEq ι] (h : a ≠ b) : ∏ x ∈ {a, b}, f x = f a * f b := by simp [h]
theorem prod_ofNodup (l : List ι) (h) (f : ι → α) : (ofNodup l h).prod f = (l.map f).prod :=
  List.foldr_map.symm
@[congr] theorem prod_congr (e : s = t) (h : ∀ x ∈ t, f x = g x) : s.prod f = t.prod g := by
  subst e
  induction s using ind with | h l => rw [prod_ofNodup, prod_ofNodup, List.map_congr_left h]
theorem prod_induction (f : ι → α) (p : α → Prop) (step : ∀ a b, p a → p b → p (a * b)) (unit : p 1)
    (each : ∀ x ∈ s, p (f x)) : p (∏ x ∈ s, f x) := by
  classical induction s using Finset.induction_on <;> simp_all
theorem prod_eq_one (h : ∀ x ∈ s, f x = 1) : ∏ x ∈ s, f x = 1 :=
  prod_induction f (· = 1) (by simp +contextual) rfl h
@[simp] theorem prod_const_one : ∏ _ ∈ s, (1 : α) = 1 := prod_eq_one fun _ _ => rfl
@[simp] theorem prod_const (c : α) : ∏ _ ∈ s, c = c ^ s.card := by
  classical induction s using Finset.induction_on <;> simp [pow_succ, mul_comm, *]
theorem prod_mul_distrib : ∏ x ∈ s, (f x * g x) = (∏ x ∈ s, f x) * ∏ x ∈ s, g x := by
  classical induction s using Finset.induction_on <;> simp [mul_mul_mul_comm (f _) (g _), *]
theorem prod_union_inter [DecidableEq ι] :
    (∏ x ∈ s ∪ t, f x) * ∏ x ∈ s ∩ t, f x = (∏ x ∈ s, f x) * ∏ x ∈ t, f x := by
  induction s using Finset.induction_on with
  | empty => simp
  | insert a s fresh ih => by_cases h : a ∈ t <;> simp [fresh, h, mul_assoc, mul_left_comm _ (f a), ih]
theorem prod_union [DecidableEq ι] (h : Disjoint s t) : ∏ x ∈ s ∪ t, f x = (∏ x ∈ s, f x) * ∏ x ∈ t, f x := by
  rw [← prod_union_inter, disjoint_iff_inter_eq_empty.mp h, prod_empty, mul_one]
theorem prod_sdiff [DecidableEq ι] (h : s ⊆ t) : (∏ x ∈ t \ s, f x) * ∏ x ∈ s, f x = ∏ x ∈ t, f x := by
  rw [← prod_union sdiff_disjoint, sdiff_union_of_subset h]
theorem prod_subset (h : s ⊆ t) (rest : ∀ x ∈ t, x ∉ s → f x = 1) : ∏ x ∈ s, f x = ∏ x ∈ t, f x := by
  classical rw [← prod_sdiff h, prod_eq_one (s := t \ s) (by simpa), one_mul]
theorem mul_prod_erase [DecidableEq ι] (s : Finset ι) (f : ι → α) (h : a ∈ s) :
    f a * ∏ x ∈ s.erase a, f x = ∏ x ∈ s, f x := by rw [← prod_insert (notMem_erase a s), insert_erase h]
theorem prod_erase_mul [DecidableEq ι] (s : Finset ι) (f : ι → α) (h : a ∈ s) :
    (∏ x ∈ s.erase a, f x) * f a = ∏ x ∈ s, f x := by rw [mul_comm, mul_prod_erase s f h]
theorem prod_eq_single_of_mem (a : ι) (h : a ∈ s) (rest : ∀ b ∈ s, b ≠ a → f b = 1) : ∏ x ∈ s, f x = f a := by
  rw [← prod_subset (singleton_subset_iff.mpr h) (by simpa), prod_singleton]
theorem prod_eq_single (a : ι) (rest : ∀ b ∈ s, b ≠ a → f b = 1) (h : a ∉ s → f a = 1) : ∏ x ∈ s, f x = f a :=
  (em (a ∈ s)).elim (prod_eq_single_of_mem a · rest) fun m => (prod_eq_one (by grind)).trans (h m).symm
theorem prod_filter (p : ι → Prop) [DecidablePred p] (f : ι → α) :
    ∏ x ∈ s.filter p, f x = ∏ x ∈ s, if p x then f x else 1 :=
  (prod_congr rfl (by simp +contextual)).trans (prod_subset (filter_subset p s) (by simp +contextual))
theorem prod_ite {p : ι → Prop} [DecidablePred p] (f g : ι → α) :
    ∏ x ∈ s, (if p x then f x else g x) = (∏ x ∈ s.filter p, f x) * ∏ x ∈ s.filter (¬ p ·), g x := by
  rw [prod_filter, prod_filter, ← prod_mul_distrib]
  exact prod_congr rfl fun x _ => by by_cases h : p x <;> simp [h]
theorem prod_filter_mul_prod_filter_not (s : Finset ι) (p : ι → Prop) [DecidablePred p] (f : ι → α) :
    (∏ x ∈ s.filter p, f x) * ∏ x ∈ s.filter (¬ p ·), f x = ∏ x ∈ s, f x := by simp [← prod_ite]
@[simp] theorem prod_ite_eq' [DecidableEq ι] (s : Finset ι) (a : ι) (f : ι → α) :
    ∏ x ∈ s, (if x = a then f x else 1) = if a ∈ s then f a else 1 := by
  rw [← prod_filter, filter_eq']; split <;> simp
@[simp] theorem prod_ite_eq [DecidableEq ι] (s : Finset ι) (a : ι) (f : ι → α) :
    ∏ x ∈ s, (if a = x then f x else 1) = if a ∈ s then f a else 1 := by simp only [eq_comm (a := a), prod_ite_eq']
theorem prod_comm {t : Finset κ} {f : ι → κ → α} : ∏ x ∈ s, ∏ y ∈ t, f x y = ∏ y ∈ t, ∏ x ∈ s, f x y := by
  classical induction s using Finset.induction_on <;> simp [prod_mul_distrib, *]
theorem prod_fiberwise_of_maps_to [DecidableEq κ] {t : Finset κ} {g : ι → κ} (h : ∀ x ∈ s, g x ∈ t) (f : ι → α) :
    ∏ y ∈ t, ∏ x ∈ s.filter (g · = y), f x = ∏ x ∈ s, f x := by
  simp only [prod_filter]; rw [prod_comm]; simp +contextual [h]
@[simp] theorem prod_map (s : Finset ι) (e : ι ↪ κ) (f : κ → α) : ∏ y ∈ s.map e, f y = ∏ x ∈ s, f (e x) := by
  induction s using ind; exact List.foldr_map
@[simp] theorem prod_image [DecidableEq κ] {f : κ → α} {g : ι → κ} (h : ∀ x ∈ s, ∀ y ∈ s, g x = g y → x = y) :
    ∏ y ∈ s.image g, f y = ∏ x ∈ s, f (g x) := by
  classical
  induction s using Finset.induction_on with
  | empty => rfl
  | insert a s fresh ih => rw [image_insert, prod_insert (by grind), prod_insert fresh, ih (by grind)]
theorem prod_nbij {t : Finset κ} {g : κ → α} (i : ι → κ) (maps : ∀ a ∈ s, i a ∈ t) (inj : Set.InjOn i s)
    (surj : Set.SurjOn i s t) (h : ∀ a ∈ s, f a = g (i a)) : ∏ x ∈ s, f x = ∏ y ∈ t, g y := by
  classical
  rw [← Subset.antisymm (image_subset_iff.mpr maps) fun _ m => mem_image.mpr (surj m),
    prod_image fun _ p _ q => inj p q]
  exact prod_congr rfl h
theorem prod_nbij' {t : Finset κ} {g : κ → α} (i : ι → κ) (j : κ → ι) (hi : ∀ a ∈ s, i a ∈ t) (hj : ∀ b ∈ t, j b ∈ s)
    (left : ∀ a ∈ s, j (i a) = a) (right : ∀ b ∈ t, i (j b) = b) (h : ∀ a ∈ s, f a = g (i a)) :
    ∏ x ∈ s, f x = ∏ y ∈ t, g y :=
  prod_nbij i hi (fun a p b q e => by rw [← left a p, e, left b q]) (fun b m => ⟨j b, hj b m, right b m⟩) h
theorem prod_equiv {t : Finset κ} {g : κ → α} (e : ι ≃ κ) (mem : ∀ a, a ∈ s ↔ e a ∈ t)
    (h : ∀ a ∈ s, f a = g (e a)) : ∏ x ∈ s, f x = ∏ y ∈ t, g y :=
  prod_nbij' e e.symm (by simp [mem]) (by simp [mem]) (by simp) (by simp) h
theorem prod_bij {t : Finset κ} {g : κ → α} (i : ∀ a ∈ s, κ) (maps : ∀ a m, i a m ∈ t)
    (inj : ∀ a ha b hb, i a ha = i b hb → a = b) (surj : ∀ b ∈ t, ∃ a m, i a m = b)
    (h : ∀ a m, f a = g (i a m)) : ∏ x ∈ s, f x = ∏ y ∈ t, g y := by
  classical
  rcases t.eq_empty_or_nonempty with rfl | ⟨default, -⟩
  · exact prod_eq_one fun a m => (notMem_empty _ (maps a m)).elim
  refine prod_nbij (fun a => if m : a ∈ s then i a m else default) (by simp +contextual [maps])
    (fun a (p : a ∈ s) b (q : b ∈ s) => by simpa [p, q] using inj a p b q) (fun b m => ?_)
    fun a m => by simpa [m] using h a m
  obtain ⟨a, m, e⟩ := surj b m
  exact ⟨a, m, by simpa [m]⟩
theorem prod_bij' {t : Finset κ} {g : κ → α} (i : ∀ a ∈ s, κ) (j : ∀ b ∈ t, ι) (hi : ∀ a m, i a m ∈ t)
    (hj : ∀ b m, j b m ∈ s) (left : ∀ a m, j (i a m) (hi a m) = a) (right : ∀ b m, i (j b m) (hj b m) = b)
    (h : ∀ a m, f a = g (i a m)) : ∏ x ∈ s, f x = ∏ y ∈ t, g y :=
  prod_bij i hi (fun a p b q e => by rw [← left a p, ← left b q]; simp only [e]) (fun b m => ⟨_, _, right b m⟩) h
theorem prod_product (s : Finset ι) (t : Finset κ) (f : ι × κ → α) :
    ∏ p ∈ s ×ˢ t, f p = ∏ x ∈ s, ∏ y ∈ t, f (x, y) := by
  classical
  rw [← prod_fiberwise_of_maps_to (g := Prod.fst) (t := s) (by simp +contextual)]
  refine prod_congr rfl fun x m => prod_nbij' Prod.snd (x, ·) ?_ ?_ ?_ ?_ ?_ <;> simp +contextual [m]
theorem prod_product' (s : Finset ι) (t : Finset κ) (f : ι → κ → α) :
    ∏ p ∈ s ×ˢ t, f p.1 p.2 = ∏ x ∈ s, ∏ y ∈ t, f x y := prod_product ..
theorem prod_product_right (s : Finset ι) (t : Finset κ) (f : ι × κ → α) :
    ∏ p ∈ s ×ˢ t, f p = ∏ y ∈ t, ∏ x ∈ s, f (x, y) := (prod_product ..).trans prod_comm

/-- A map that respects the operation passes through. -/
theorem prod_hom [CommMonoid κ] (m : α → κ) (unit : m 1 = 1) (h : ∀ x y, m (x * y) = m x * m y) :
    m (∏ x ∈ s, f x) = ∏ x ∈ s, m (f x) := by
  classical induction s using Finset.induction_on <;> simp [*]

theorem prod_range_zero (f : ℕ → α) : ∏ k ∈ range 0, f k = 1 := rfl
theorem prod_range_succ_comm (f : ℕ → α) (n : ℕ) : ∏ k ∈ range (n + 1), f k = f n * ∏ k ∈ range n, f k := by
  rw [range_add_one, prod_insert notMem_range_self]
theorem prod_range_succ (f : ℕ → α) (n : ℕ) : ∏ k ∈ range (n + 1), f k = (∏ k ∈ range n, f k) * f n := by
  rw [prod_range_succ_comm, mul_comm]
theorem prod_range_one (f : ℕ → α) : ∏ k ∈ range (0 + 1), f k = f 0 := mul_one _
theorem prod_range_succ' (f : ℕ → α) (n : ℕ) : ∏ k ∈ range (n + 1), f k = (∏ k ∈ range n, f (k + 1)) * f 0 := by
  induction n with
  | zero => simp
  | succ n ih => rw [prod_range_succ, ih, prod_range_succ, mul_right_comm]
theorem prod_range_add (f : ℕ → α) (n m : ℕ) :
    ∏ k ∈ range (n + m), f k = (∏ k ∈ range n, f k) * ∏ k ∈ range m, f (n + k) := by
  induction m with
  | zero => simp
  | succ m ih => rw [← Nat.add_assoc, prod_range_succ, ih, prod_range_succ, mul_assoc]
theorem prod_range_reflect (f : ℕ → α) (n : ℕ) : ∏ k ∈ range n, f (n - 1 - k) = ∏ k ∈ range n, f k := by
  apply prod_nbij' (n - 1 - ·) (n - 1 - ·) <;> simp <;> omega
theorem prod_Ico_consecutive (f : ℕ → α) {m n k : ℕ} (p : m ≤ n) (q : n ≤ k) :
    (∏ i ∈ Ico m n, f i) * ∏ i ∈ Ico n k, f i = ∏ i ∈ Ico m k, f i := by
  rw [← prod_union (Ico_disjoint_Ico_consecutive ..), Ico_union_Ico_eq_Ico p q]
theorem prod_Ioc_consecutive (f : ℕ → α) {m n k : ℕ} (p : m ≤ n) (q : n ≤ k) :
    (∏ i ∈ Ioc m n, f i) * ∏ i ∈ Ioc n k, f i = ∏ i ∈ Ioc m k, f i :=
  prod_Ico_consecutive f (Nat.succ_le_succ p) (Nat.succ_le_succ q)
theorem prod_range_mul_prod_Ico (f : ℕ → α) {m n : ℕ} (h : m ≤ n) :
    (∏ k ∈ range m, f k) * ∏ k ∈ Ico m n, f k = ∏ k ∈ range n, f k := prod_Ico_consecutive f m.zero_le h
theorem prod_Ico_succ_top {a b : ℕ} (h : a ≤ b) (f : ℕ → α) :
    ∏ k ∈ Ico a (b + 1), f k = (∏ k ∈ Ico a b, f k) * f b := by
  rw [← prod_Ico_consecutive f h (Nat.le_add_right ..)]; simp
theorem prod_Icc_succ_top {a b : ℕ} (h : a ≤ b + 1) (f : ℕ → α) :
    ∏ k ∈ Icc a (b + 1), f k = (∏ k ∈ Icc a b, f k) * f (b + 1) := prod_Ico_succ_top h f
theorem prod_Ioc_succ_top {a b : ℕ} (h : a ≤ b) (f : ℕ → α) :
    ∏ k ∈ Ioc a (b + 1), f k = (∏ k ∈ Ioc a b, f k) * f (b + 1) := prod_Ico_succ_top (Nat.succ_le_succ h) f
theorem prod_eq_prod_Ico_succ_bot {a b : ℕ} (h : a < b) (f : ℕ → α) :
    ∏ k ∈ Ico a b, f k = f a * ∏ k ∈ Ico (a + 1) b, f k := by
  rw [← prod_Ico_consecutive f (n := a + 1) (by omega) h]; simp
theorem prod_Ico_eq_prod_range (f : ℕ → α) (m n : ℕ) : ∏ k ∈ Ico m n, f k = ∏ k ∈ range (n - m), f (m + k) := by
  apply prod_nbij' (· - m) (m + ·) <;> grind
theorem prod_Ico_add' (f : ℕ → α) (a b c : ℕ) : ∏ x ∈ Ico a b, f (x + c) = ∏ x ∈ Ico (a + c) (b + c), f x := by
  apply prod_nbij' (· + c) (· - c) <;> grind
theorem prod_range_induction (f s : ℕ → α) (base : s 0 = 1) (step : ∀ n, s (n + 1) = s n * f n) (n : ℕ) :
    ∏ k ∈ range n, f k = s n := by induction n <;> simp [prod_range_succ, *]
end

section
variable [DivisionCommMonoid α]

@[simp] theorem prod_inv_distrib (f : ι → α) : ∏ x ∈ s, (f x)⁻¹ = (∏ x ∈ s, f x)⁻¹ :=
  (prod_hom (fun x => x⁻¹) inv_one mul_inv).symm
@[simp] theorem prod_div_distrib (f g : ι → α) : ∏ x ∈ s, (f x / g x) = (∏ x ∈ s, f x) / ∏ x ∈ s, g x := by
  simp [div_eq_mul_inv, prod_mul_distrib]
end

variable [CommGroup α]

theorem prod_range_div (f : ℕ → α) (n : ℕ) : ∏ k ∈ range n, (f (k + 1) / f k) = f n / f 0 :=
  prod_range_induction _ (fun n => f n / f 0) (by simp) (by simp) n
theorem prod_range_div' (f : ℕ → α) (n : ℕ) : ∏ k ∈ range n, (f k / f (k + 1)) = f 0 / f n :=
  prod_range_induction _ (fun n => f 0 / f n) (by simp) (by simp) n
theorem prod_Ico_eq_div (f : ℕ → α) {m n : ℕ} (h : m ≤ n) :
    ∏ k ∈ Ico m n, f k = (∏ k ∈ range n, f k) / ∏ k ∈ range m, f k := by simp [← prod_range_mul_prod_Ico f h]
@[simp] theorem prod_sdiff_eq_div [DecidableEq ι] (h : s ⊆ t) :
    ∏ x ∈ t \ s, f x = (∏ x ∈ t, f x) / ∏ x ∈ s, f x := eq_div_of_mul_eq' (prod_sdiff h)
@[simp] theorem prod_erase_eq_div [DecidableEq ι] (h : a ∈ s) : ∏ x ∈ s.erase a, f x = (∏ x ∈ s, f x) / f a :=
  eq_div_of_mul_eq' (prod_erase_mul s f h)
end_additive

end Finset
