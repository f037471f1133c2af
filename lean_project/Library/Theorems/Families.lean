import Library.Definitions.Families
import Library.Theorems.RingSums
import Library.Theorems.Set

/-! Unions of families of finite sets, double counting, inclusion and exclusion, extremes and sorting. -/

open Library.Additive

universe u v w
variable {α : Type u} {β : Type v} {M : Type w}

namespace Finset
variable {s t : Finset α} {a b : α}

@[simp] theorem card_mapMembers {f : ∀ a ∈ s, β} {inj} : #(s.mapMembers f inj) = #s := by
  induction s using ind; exact List.length_pmap
@[simp] theorem mem_attach (s : Finset α) (x : { a // a ∈ s }) : x ∈ s.attach := mem_mapMembers.mpr ⟨x.1, x.2, rfl⟩
@[simp] theorem card_attach : #s.attach = #s := card_mapMembers
@[simp] theorem mem_offDiag [DecidableEq α] {p : α × α} : p ∈ s.offDiag ↔ p.1 ∈ s ∧ p.2 ∈ s ∧ p.1 ≠ p.2 := by
  simp [offDiag, and_assoc]
@[simp] theorem offDiag_card [DecidableEq α] (s : Finset α) : #s.offDiag = #s * #s - #s := by
  have all := card_filter_add_card_filter_not (s := s ×ˢ s) fun p => p.1 = p.2
  rw [card_nbij' (t := s) Prod.fst (fun a => (a, a)) (by grind) (by simp) (by grind) (by simp), card_product] at all
  exact Nat.eq_sub_of_add_eq' all

section Sup
variable [Lattice β] [OrderBot β] {f : α → β} {x : β}

@[simp] theorem sup_empty : (∅ : Finset α).sup f = ⊥ := rfl
@[simp] protected theorem sup_le_iff : s.sup f ≤ x ↔ ∀ a ∈ s, f a ≤ x := by
  classical
  induction s using Finset.induction_on with
  | empty => simp
  | insert a s fresh ih => rw [sup, fold_insert fresh, sup_le_iff, forall_mem_insert]; exact .and .rfl ih
protected theorem sup_le (h : ∀ a ∈ s, f a ≤ x) : s.sup f ≤ x := Finset.sup_le_iff.mpr h
theorem le_sup (h : a ∈ s) : f a ≤ s.sup f := Finset.sup_le_iff.mp le_rfl a h
@[simp] theorem sup_insert [DecidableEq α] : (insert a s).sup f = max (f a) (s.sup f) := eq_of_forall_ge_iff (by simp)
@[simp] theorem sup_singleton : ({a} : Finset α).sup f = f a := eq_of_forall_ge_iff (by simp)
theorem sup_mono (h : s ⊆ t) : s.sup f ≤ t.sup f := Finset.sup_le fun _ m => le_sup (h m)
end Sup

theorem exists_max_image [LinearOrder β] (s : Finset α) (f : α → β) (h : s.Nonempty) : ∃ x ∈ s, ∀ y ∈ s, f y ≤ f x := by
  classical
  induction s using Finset.induction_on with
  | empty => simp at h
  | insert a s _ ih =>
    rcases s.eq_empty_or_nonempty with rfl | some; simp
    obtain ⟨x, m, most⟩ := ih some
    rcases le_total (f a) (f x) with le | le
    · exact ⟨x, by simp [m], by simpa [le]⟩
    · exact ⟨a, by simp, by simpa using (most · · |>.trans le)⟩
theorem exists_min_image [LinearOrder β] (s : Finset α) (f : α → β) (h : s.Nonempty) : ∃ x ∈ s, ∀ y ∈ s, f x ≤ f y := by
  obtain ⟨x, m, most⟩ := exists_max_image s (fun x => #(s.filter (f x ≤ f ·))) h
  refine ⟨x, m, fun y k => le_of_not_gt fun lt => (most y k).not_gt (card_lt_card ⟨?_, fun sub => ?_⟩)⟩
  · grind
  · exact lt.not_ge (mem_filter.mp (sub (mem_filter.mpr ⟨k, le_rfl⟩))).2
theorem exists_mem_eq_sup [LinearOrder β] [OrderBot β] (s : Finset α) (h : s.Nonempty) (f : α → β) :
    ∃ a, a ∈ s ∧ s.sup f = f a :=
  (s.exists_max_image f h).imp fun _ k => ⟨k.1, (Finset.sup_le k.2).antisymm (le_sup k.1)⟩

section Extremes
variable [LinearOrder α] (s : Finset α) (h : s.Nonempty)

@[simp] theorem coe_max' : (s.max' h : WithBot α) = s.max := WithBot.coe_unbot ..
@[simp] theorem coe_min' : (s.min' h : WithTop α) = s.min := WithTop.coe_untop ..
@[simp] theorem max'_le_iff : s.max' h ≤ a ↔ ∀ x ∈ s, x ≤ a := by rw [← WithBot.coe_le_coe, coe_max']; exact max_le_iff
@[simp] theorem le_min'_iff : a ≤ s.min' h ↔ ∀ x ∈ s, a ≤ x := by rw [← WithTop.coe_le_coe, coe_min']; exact le_min_iff
theorem max'_le (a : α) (k : ∀ x ∈ s, x ≤ a) : s.max' h ≤ a := (max'_le_iff s h).mpr k
theorem le_min' (a : α) (k : ∀ x ∈ s, a ≤ x) : a ≤ s.min' h := (le_min'_iff s h).mpr k
theorem le_max' (a : α) (m : a ∈ s) : a ≤ s.max' ⟨a, m⟩ := (max'_le_iff s _).mp le_rfl a m
theorem min'_le (a : α) (m : a ∈ s) : s.min' ⟨a, m⟩ ≤ a := (le_min'_iff s _).mp le_rfl a m
theorem max'_mem : s.max' h ∈ s :=
  (s.exists_max_image id h).elim fun x k => (le_max' s x k.1).antisymm (max'_le s h x k.2) ▸ k.1
theorem min'_mem : s.min' h ∈ s :=
  (s.exists_min_image id h).elim fun x k => (min'_le s x k.1).antisymm' (le_min' s h x k.2) ▸ k.1
theorem isGreatest_max' : IsGreatest (s : Set α) (s.max' h) := ⟨max'_mem s h, le_max' s⟩
theorem isLeast_min' : IsLeast (s : Set α) (s.min' h) := ⟨min'_mem s h, min'_le s⟩
@[simp] theorem max'_lt_iff : s.max' h < a ↔ ∀ x ∈ s, x < a :=
  ⟨fun lt x m => (le_max' s x m).trans_lt lt, (· _ (max'_mem s h))⟩
@[simp] theorem lt_min'_iff : a < s.min' h ↔ ∀ x ∈ s, a < x :=
  ⟨fun lt x m => lt.trans_le (min'_le s x m), (· _ (min'_mem s h))⟩
@[simp] theorem max_empty : (∅ : Finset α).max = ⊥ := rfl
@[simp] theorem min_empty : (∅ : Finset α).min = ⊤ := rfl
@[simp] theorem sup'_le_iff {s : Finset β} (h : s.Nonempty) (f : β → α) : s.sup' h f ≤ a ↔ ∀ x ∈ s, f x ≤ a := by simp [sup']
@[simp] theorem le_inf'_iff {s : Finset β} (h : s.Nonempty) (f : β → α) : a ≤ s.inf' h f ↔ ∀ x ∈ s, a ≤ f x := by simp [inf']
theorem le_sup' {s : Finset β} (f : β → α) {x : β} (m : x ∈ s) : f x ≤ s.sup' ⟨x, m⟩ f := (sup'_le_iff _ f).mp le_rfl x m
theorem inf'_le {s : Finset β} (f : β → α) {x : β} (m : x ∈ s) : s.inf' ⟨x, m⟩ f ≤ f x := (le_inf'_iff _ f).mp le_rfl x m

@[elab_as_elim] theorem induction_on_max {p : Finset α → Prop} (s : Finset α) (empty : p ∅)
    (step : ∀ a s, (∀ x ∈ s, x < a) → p s → p (insert a s)) : p s := by
  refine s.strongInductionOn fun s ih => ?_
  rcases s.eq_empty_or_nonempty with rfl | h; exact empty
  have m := s.max'_mem h
  exact insert_erase m ▸ step _ _ (fun x k => (le_max' s x (mem_of_mem_erase k)).lt_of_ne (ne_of_mem_erase k))
    (ih _ ⟨erase_subset .., fun sub => notMem_erase _ s (sub m)⟩)

instance : Std.Antisymm (α := α) (· ≥ ·) := ⟨fun _ _ => ge_antisymm⟩
instance : Std.Total (α := α) (· ≥ ·) := ⟨fun a b => le_total b a⟩
end Extremes

section Sort'
variable (s : Finset α) (r : α → α → Prop) [DecidableRel r] [Trans r r r] [Std.Antisymm r] [Std.Total r]

@[simp] theorem mem_sort {s : Finset α} : a ∈ s.sort r ↔ a ∈ s := by
  induction s using ind; exact (List.perm_insertionSort ..).mem_iff
@[simp] theorem length_sort {s : Finset α} : (s.sort r).length = #s := by
  induction s using ind; exact (List.perm_insertionSort ..).length_eq
@[simp] theorem pairwise_sort : (s.sort r).Pairwise r := by induction s using ind; exact List.pairwise_insertionSort ..
@[simp] theorem sort_nodup : (s.sort r).Nodup := by
  induction s using ind with | h l h => exact (List.perm_insertionSort ..).nodup_iff.mpr h
alias sort_sorted := pairwise_sort
end Sort'

theorem ofNodup_toList (s : Finset α) : ∃ h, ofNodup s.toList h = s := Classical.choose_spec (p := fun l => ∃ h, ofNodup l h = s) _
theorem nodup_toList (s : Finset α) : s.toList.Nodup := s.ofNodup_toList.1
@[simp] theorem mem_toList : a ∈ s.toList ↔ a ∈ s := Finset.ext_iff.mp s.ofNodup_toList.2 a
@[simp] theorem length_toList (s : Finset α) : s.toList.length = #s := congrArg card s.ofNodup_toList.2

section Unions
variable [DecidableEq β] {u : α → Finset β}

@[simp] theorem biUnion_empty : (∅ : Finset α).biUnion u = ∅ := rfl
@[simp] theorem biUnion_insert [DecidableEq α] : (insert a s).biUnion u = u a ∪ s.biUnion u := sup_insert
@[simp, grind =] theorem mem_biUnion {x : β} : x ∈ s.biUnion u ↔ ∃ a ∈ s, x ∈ u a := by
  classical induction s using Finset.induction_on <;> simp [*]
@[simp] theorem biUnion_subset {v : Finset β} : s.biUnion u ⊆ v ↔ ∀ a ∈ s, u a ⊆ v := Finset.sup_le_iff (β := Finset β)
theorem subset_biUnion_of_mem (u : α → Finset β) (h : a ∈ s) : u a ⊆ s.biUnion u := le_sup (f := u) h
theorem card_biUnion_le : #(s.biUnion u) ≤ ∑ a ∈ s, #(u a) := by
  classical
  induction s using Finset.induction_on with
  | empty => rfl
  | insert a s fresh ih => have := card_union_le (u a) (s.biUnion u); simp [fresh]; omega
end Unions

with_additive
variable [CommMonoid M]

theorem prod_biUnion [DecidableEq β] {u : α → Finset β} {f : β → M} (h : Set.PairwiseDisjoint (s : Set α) u) :
    ∏ x ∈ s.biUnion u, f x = ∏ a ∈ s, ∏ x ∈ u a, f x := by
  classical
  induction s using Finset.induction_on with
  | empty => rfl
  | insert a s fresh ih =>
    rw [biUnion_insert, prod_insert fresh, prod_union, ih fun _ p _ q => h (mem_insert_of_mem p) (mem_insert_of_mem q)]
    refine disjoint_left.mpr fun x m k => (mem_biUnion.mp k).elim fun b k => ?_
    exact disjoint_left.mp (h (mem_insert_self a s) (mem_insert_of_mem k.1) (by grind)) m k.2
theorem prod_attach (s : Finset α) (f : α → M) : ∏ x ∈ s.attach, f x.val = ∏ x ∈ s, f x :=
  prod_bij (fun x _ => x.val) (fun x _ => x.property) (fun _ _ _ _ => Subtype.ext) (by simp) (by simp)
theorem prod_comm' {t : α → Finset β} {t' : Finset β} {s' : β → Finset α} {f : α → β → M}
    (h : ∀ x y, x ∈ s ∧ y ∈ t x ↔ x ∈ s' y ∧ y ∈ t') : ∏ x ∈ s, ∏ y ∈ t x, f x y = ∏ y ∈ t', ∏ x ∈ s' y, f x y := by
  classical
  rw [prod_congr rfl fun x m => prod_congr (t := t'.filter (· ∈ t x)) (by ext; grind) fun _ _ => rfl,
    prod_congr (s := t') rfl fun y m => prod_congr (t := s.filter (y ∈ t ·)) (by ext; grind) fun _ _ => rfl]
  simp only [prod_filter]; exact prod_comm
theorem prod_comp [DecidableEq β] (f : β → M) (g : α → β) :
    ∏ a ∈ s, f (g a) = ∏ b ∈ s.image g, f b ^ (s.filter (g · = b)).card := by
  rw [← prod_fiberwise_of_maps_to (t := s.image g) fun _ => mem_image_of_mem g]
  exact prod_congr rfl fun b _ => (prod_congr rfl (by simp +contextual)).trans (prod_const (f b))
theorem prod_powerset_insert [DecidableEq α] (h : a ∉ s) (f : Finset α → M) :
    ∏ t ∈ (insert a s).powerset, f t = (∏ t ∈ s.powerset, f t) * ∏ t ∈ s.powerset, f (insert a t) := by
  rw [← prod_filter_mul_prod_filter_not _ (a ∉ ·)]
  rw [show (insert a s).powerset.filter (a ∉ ·) = s.powerset by ext; grind]
  refine congrArg _ (Eq.symm ?_)
  apply prod_nbij' (insert a) (·.erase a) <;> try grind
  · exact fun t m => erase_insert (by grind)
  · simp +contextual
theorem prod_powerset [DecidableEq α] (s : Finset α) (f : Finset α → M) :
    ∏ t ∈ s.powerset, f t = ∏ k ∈ range (s.card + 1), ∏ t ∈ s.powersetCard k, f t :=
  (prod_fiberwise_of_maps_to (fun _ m => mem_range_succ_iff.mpr (card_le_card (mem_powerset.mp m))) f).symm
end_additive

@[simp] theorem powerset_empty [DecidableEq α] : (∅ : Finset α).powerset = {∅} := rfl

theorem card_biUnion [DecidableEq β] {u : α → Finset β} (h : Set.PairwiseDisjoint (s : Set α) u) :
    #(s.biUnion u) = ∑ a ∈ s, #(u a) := by simp only [card_eq_sum_ones, sum_biUnion h]
theorem card_eq_sum_card_image [DecidableEq β] (f : α → β) (s : Finset α) :
    #s = ∑ b ∈ s.image f, #(s.filter (f · = b)) := card_eq_sum_card_fiberwise fun _ => mem_image_of_mem f
theorem card_le_mul_card_image [DecidableEq β] {f : α → β} (s : Finset α) (n : ℕ)
    (h : ∀ b ∈ s.image f, #(s.filter (f · = b)) ≤ n) : #s ≤ n * #(s.image f) := by
  rw [card_eq_sum_card_image f s, Nat.mul_comm]; exact sum_le_card_nsmul _ _ n h
theorem exists_le_card_fiber_of_mul_le_card_of_maps_to [DecidableEq β] {t : Finset β} {f : α → β} {n : ℕ}
    (maps : ∀ a ∈ s, f a ∈ t) (some : t.Nonempty) (h : #t * n ≤ #s) : ∃ y ∈ t, n ≤ #(s.filter (f · = y)) :=
  exists_le_of_sum_le some (by simpa [← card_eq_sum_card_fiberwise maps])

/-- Double counting: the related pairs, by their first members and by their second. -/
theorem sum_card_filter_comm (s : Finset α) (t : Finset β) (r : α → β → Prop) [∀ a b, Decidable (r a b)] :
    ∑ a ∈ s, #(t.filter (r a ·)) = ∑ b ∈ t, #(s.filter (r · b)) := by simp only [card_filter]; exact sum_comm

theorem prod_one_add [DecidableEq α] [CommSemiring M] {f : α → M} (s : Finset α) :
    ∏ i ∈ s, (1 + f i) = ∑ t ∈ s.powerset, ∏ i ∈ t, f i := by
  induction s using Finset.induction_on with
  | empty => simp
  | insert a s fresh ih =>
    rw [prod_insert fresh, sum_powerset_insert fresh, ih, one_add_mul, mul_sum]
    exact congrArg _ (sum_congr rfl fun t m => (prod_insert (by grind)).symm)
theorem prod_boole [CommSemiring M] {p : α → Prop} [DecidablePred p] :
    ∏ i ∈ s, (if p i then 1 else 0 : M) = if ∀ i ∈ s, p i then 1 else 0 := by
  split
  · exact prod_eq_one (by simp +contextual [*])
  · obtain ⟨i, m, no⟩ : ∃ i ∈ s, ¬ p i := by grind
    exact prod_eq_zero m (if_neg no)

/-- Inclusion and exclusion: how many members of `u` have none of the properties `p i`. -/
theorem card_filter_forall_not [DecidableEq α] (s : Finset α) (u : Finset β) (p : α → β → Prop)
    [∀ i x, Decidable (p i x)] : (#(u.filter fun x => ∀ i ∈ s, ¬ p i x) : ℤ) =
      ∑ t ∈ s.powerset, (-1) ^ #t * (#(u.filter fun x => ∀ i ∈ t, p i x) : ℤ) := by
  simp only [← sum_boole, ← prod_boole, mul_sum]
  rw [sum_comm]
  refine sum_congr rfl fun x _ => ?_
  simp only [← prod_const, ← prod_mul_distrib, ← prod_one_add]
  exact prod_congr rfl fun i _ => by by_cases h : p i x <;> simp [h]

theorem sum_Ico_Ico_comm [AddCommMonoid M] (a b : ℕ) (f : ℕ → ℕ → M) :
    ∑ i ∈ Ico a b, ∑ j ∈ Ico i b, f i j = ∑ j ∈ Ico a b, ∑ i ∈ Ico a (j + 1), f i j := sum_comm' (by grind)
theorem sum_Ico_sub [AddCommGroup M] (f : ℕ → M) {m n : ℕ} (h : m ≤ n) : ∑ i ∈ Ico m n, (f (i + 1) - f i) = f n - f m := by
  rw [sum_Ico_eq_sub _ h, sum_range_sub, sum_range_sub, sub_sub_sub_cancel_right]
theorem sum_Icc_sub [AddCommGroup M] {m n : ℕ} (h : m ≤ n) (f : ℕ → M) :
    ∑ i ∈ Icc m n, (f (i + 1) - f i) = f (n + 1) - f m := sum_Ico_sub f (Nat.le_succ_of_le h)

end Finset
