import Library.Definitions.Notions
import Library.Theorems.Finite
import Library.Theorems.Suprema

/-! More on sets and finite sets: inclusions, images, intervals, and bounds on their sizes. -/

universe u v w
variable {α : Type u} {β : Type v} {γ : Type w}

namespace Set
variable {s t u v : Set α} {a b c d : α} {f : α → β}

@[simp] theorem inter_self (s : Set α) : s ∩ s = s := by grind
@[simp] theorem union_self (s : Set α) : s ∪ s = s := by grind
@[simp] theorem empty_inter (s : Set α) : ∅ ∩ s = ∅ := by grind
@[simp] theorem inter_empty (s : Set α) : s ∩ ∅ = ∅ := by grind
@[simp] theorem diff_empty : s \ ∅ = s := by grind
@[simp] theorem diff_self : s \ s = ∅ := by grind
theorem diff_eq_empty : s \ t = ∅ ↔ s ⊆ t := by simp [Set.ext_iff, subset_def]
theorem compl_setOf (p : α → Prop) : {a | p a}ᶜ = {a | ¬ p a} := rfl
theorem inter_subset_inter (p : s ⊆ t) (q : u ⊆ v) : s ∩ u ⊆ t ∩ v := fun _ => .imp (p ·) (q ·)
theorem union_subset_union (p : s ⊆ t) (q : u ⊆ v) : s ∪ u ⊆ t ∪ v := fun _ => .imp (p ·) (q ·)
theorem ssubset_iff_subset_ne : s ⊂ t ↔ s ⊆ t ∧ s ≠ t := lt_iff_le_and_ne (α := Set α)
@[simp] theorem subset_insert (a : α) (s : Set α) : s ⊆ insert a s := fun _ => .inr
theorem insert_subset (p : a ∈ t) (q : s ⊆ t) : insert a s ⊆ t := insert_subset_iff.mpr ⟨p, q⟩
theorem insert_comm (a b : α) (s : Set α) : insert a (insert b s) = insert b (insert a s) := by grind
theorem insert_eq (a : α) (s : Set α) : insert a s = {a} ∪ s := rfl
@[simp] theorem singleton_union : {a} ∪ s = insert a s := rfl
@[simp] theorem subset_singleton_iff : s ⊆ {a} ↔ ∀ x ∈ s, x = a := Iff.rfl
theorem pair_eq_pair_iff : ({a, b} : Set α) = {c, d} ↔ a = c ∧ b = d ∨ a = d ∧ b = c := by
  simp only [Subset.antisymm_iff, insert_subset_iff, singleton_subset_iff]; grind
theorem mem_diff_singleton : a ∈ s \ {b} ↔ a ∈ s ∧ a ≠ b := Iff.rfl
theorem Nonempty.ne_empty (h : s.Nonempty) : s ≠ ∅ := nonempty_iff_ne_empty.mp h
@[simp] theorem singleton_ne_empty (a : α) : ({a} : Set α) ≠ ∅ := (singleton_nonempty a).ne_empty
@[simp] theorem univ_nonempty [h : Nonempty α] : (univ : Set α).Nonempty := h.elim (⟨·, trivial⟩)
theorem image_subset (f : α → β) (h : s ⊆ t) : f '' s ⊆ f '' t := image_mono h
theorem image_image (g : β → γ) (f : α → β) (s : Set α) : g '' (f '' s) = (fun x => g (f x)) '' s := by grind
theorem image_comp (g : β → γ) (f : α → β) (s : Set α) : g ∘ f '' s = g '' (f '' s) := (image_image g f s).symm
@[simp] theorem image_id' (s : Set α) : (fun x => x) '' s = s := by ext; simp
theorem image_id (s : Set α) : id '' s = s := image_id' s
theorem image_inter (h : f.Injective) : f '' (s ∩ t) = f '' s ∩ f '' t := by have := @h; grind
theorem image_preimage_subset (f : α → β) (t : Set β) : f '' (f ⁻¹' t) ⊆ t := by grind
theorem subset_preimage_image (f : α → β) (s : Set α) : s ⊆ f ⁻¹' (f '' s) := fun _ => mem_image_of_mem f
@[simp] theorem preimage_union {s t : Set β} : f ⁻¹' (s ∪ t) = f ⁻¹' s ∪ f ⁻¹' t := rfl
@[simp] theorem preimage_inter {s t : Set β} : f ⁻¹' (s ∩ t) = f ⁻¹' s ∩ f ⁻¹' t := rfl
@[simp] theorem preimage_setOf_eq {p : β → Prop} : f ⁻¹' {b | p b} = {a | p (f a)} := rfl
theorem range_comp (g : β → γ) (f : α → β) : range (g ∘ f) = g '' range f := by rw [← image_univ, image_comp, image_univ]
theorem iUnion_subset {ι : Sort w} {u : ι → Set α} (h : ∀ i, u i ⊆ t) : ⋃ i, u i ⊆ t := fun _ ⟨i, m⟩ => h i m
theorem subset_iUnion {ι : Sort w} (u : ι → Set α) (i : ι) : u i ⊆ ⋃ i, u i := fun _ m => ⟨i, m⟩
theorem iInter_subset {ι : Sort w} (u : ι → Set α) (i : ι) : ⋂ i, u i ⊆ u i := fun _ m => m i
theorem subset_iInter {ι : Sort w} {u : ι → Set α} (h : ∀ i, t ⊆ u i) : t ⊆ ⋂ i, u i := fun _ m i => h i m
theorem mem_biUnion {u : α → Set β} {y : β} (p : a ∈ s) (q : y ∈ u a) : y ∈ ⋃ x ∈ s, u x := ⟨a, p, q⟩
theorem mem_symmDiff : a ∈ symmDiff s t ↔ a ∈ s ∧ a ∉ t ∨ a ∈ t ∧ a ∉ s := Iff.rfl
theorem injOn_id (s : Set α) : InjOn id s := fun _ _ _ _ => id
theorem InjOn.ne (h : InjOn f s) (p : a ∈ s) (q : b ∈ s) : a ≠ b → f a ≠ f b := mt (h p q)
theorem BijOn.mk {t : Set β} (p : MapsTo f s t) (q : InjOn f s) (r : SurjOn f s t) : BijOn f s t := ⟨p, q, r⟩
theorem MapsTo.iterate {f : α → α} (h : MapsTo f s s) (n : ℕ) : MapsTo f^[n] s s := n.rec (fun _ => id) fun _ ih _ m => ih (h m)
@[simp] theorem indicator_of_mem [Zero β] (h : a ∈ s) (f : α → β) : s.indicator f a = f a := if_pos h
@[simp] theorem indicator_of_notMem [Zero β] (h : a ∉ s) (f : α → β) : s.indicator f a = 0 := if_neg h
theorem Icc_eq_empty [Preorder α] (h : ¬ a ≤ b) : Icc a b = ∅ := not_nonempty_iff_eq_empty.mp (by simpa)
theorem Ioi_subset_Ici_self [Preorder α] : Ioi a ⊆ Ici a := fun _ => le_of_lt
@[simp] theorem toFinset_setOf [Fintype α] (p : α → Prop) [DecidablePred p] [Fintype {x | p x}] :
    toFinset {x | p x} = Finset.univ.filter p := by ext; simp

@[elab_as_elim] theorem Finite.induction_on {motive : ∀ s : Set α, s.Finite → Prop} (s : Set α) (h : s.Finite) (empty : motive ∅ finite_empty)
    (insert : ∀ {a s}, a ∉ s → ∀ h : Set.Finite s, motive s h → motive (insert a s) (h.insert a)) : motive s h := by
  classical
  obtain ⟨s, rfl⟩ := h.exists_finset_coe
  induction s using Finset.induction_on with
  | empty => simpa
  | insert a s fresh ih => simpa using insert fresh _ (ih s.finite_toSet)
theorem Finite.infinite_compl [_root_.Infinite α] (h : s.Finite) : sᶜ.Infinite := (infinite_univ.diff h).mono fun _ m => m.2
theorem ncard_union_le (s t : Set α) : (s ∪ t).ncard ≤ s.ncard + t.ncard := by
  by_cases h : (s ∪ t).Finite
  · have := ncard_union_add_ncard_inter s t (finite_union.mp h).1 (finite_union.mp h).2; omega
  · simp [Infinite.ncard h]
theorem ncard_lt_ncard (h : s ⊂ t) (k : t.Finite := by exact Set.toFinite _) : s.ncard < t.ncard :=
  lt_of_not_ge fun le => h.2 (eq_of_subset_of_ncard_le h.1 le k ▸ Subset.rfl)
theorem ncard_image_le (h : s.Finite := by exact Set.toFinite _) : (f '' s).ncard ≤ s.ncard := by
  classical obtain ⟨s, rfl⟩ := h.exists_finset_coe; simpa only [← Finset.coe_image, ncard_coe_finset] using Finset.card_image_le
theorem ncard_le_ncard_of_injOn {t : Set β} (f : α → β) (maps : ∀ a ∈ s, f a ∈ t) (inj : InjOn f s)
    (h : t.Finite := by exact Set.toFinite _) : s.ncard ≤ t.ncard := ncard_image_of_injOn inj ▸ ncard_le_ncard (image_subset_iff.mpr maps) h
theorem ncard_congr {t : Set β} (f : ∀ a ∈ s, β) (maps : ∀ a h, f a h ∈ t) (inj : ∀ a b p q, f a p = f b q → a = b)
    (onto : ∀ b ∈ t, ∃ a h, f a h = b) : s.ncard = t.ncard := by
  simp only [← Nat.card_coe_set_eq]
  exact Nat.card_eq_of_bijective (fun a => ⟨f a a.2, maps _ _⟩)
    ⟨fun a b e => Subtype.ext (inj _ _ _ _ (congrArg Subtype.val e)), fun b => let ⟨a, h, e⟩ := onto b b.2; ⟨⟨a, h⟩, Subtype.ext e⟩⟩
theorem Nonempty.csSup_mem [LinearOrder α] [SupSet α] [InfSet α] [IsConditionallyComplete α] (some : s.Nonempty) (h : s.Finite) :
    sSup s ∈ s := (exists_max_image s id h some).elim fun _ k => IsGreatest.csSup_eq (s := s) k ▸ k.1
theorem Nonempty.csInf_mem [LinearOrder α] [SupSet α] [InfSet α] [IsConditionallyComplete α] (some : s.Nonempty) (h : s.Finite) :
    sInf s ∈ s := (exists_min_image s id h some).elim fun _ k => IsLeast.csInf_eq (s := s) k ▸ k.1

section
variable [Semiring α] [LinearOrder α] [IsStrictOrderedRing α]
theorem Ioi_infinite (a : α) : (Ioi a).Infinite :=
  have : Nonempty α := ⟨a⟩
  infinite_of_forall_exists_gt fun b => ⟨max a b + 1, (le_max_left a b).trans_lt (lt_add_one _), (le_max_right a b).trans_lt (lt_add_one _)⟩
theorem Ici_infinite (a : α) : (Ici a).Infinite := (Ioi_infinite a).mono Ioi_subset_Ici_self
end

variable [Field α] [LinearOrder α] [IsStrictOrderedRing α]

@[simp] theorem nonempty_Ioo : (Ioo a b).Nonempty ↔ a < b := ⟨fun ⟨_, h⟩ => h.1.trans h.2, exists_between⟩
theorem Ioo_infinite (h : a < b) : (Ioo a b).Infinite := fun k =>
  let ⟨_, m, most⟩ := exists_max_image _ id k (nonempty_Ioo.mpr h)
  (exists_between m.2).elim fun c between => between.1.not_ge (most c ⟨m.1.trans between.1, between.2⟩)
theorem Icc_infinite (h : a < b) : (Icc a b).Infinite := (Ioo_infinite h).mono Ioo_subset_Icc_self

end Set

section
open Set
variable {a b : ℝ} {s : Set ℝ}

@[simp] theorem csSup_Ioo (h : a < b) : sSup (Ioo a b) = b :=
  IsLUB.csSup_eq ⟨fun _ m => m.2.le, fun c above => le_of_not_gt fun _ => by have := @above ((max a c + b) / 2); grind⟩ (by simpa)
@[simp] theorem csInf_Ioo (h : a < b) : sInf (Ioo a b) = a :=
  IsGLB.csInf_eq ⟨fun _ m => m.1.le, fun c below => le_of_not_gt fun _ => by have := @below ((min b c + a) / 2); grind⟩ (by simpa)
@[simp] theorem csSup_Iio : sSup (Iio a) = a := IsLUB.csSup_eq ⟨fun _ m => le_of_lt m, fun c above => by have := @above ((c + a) / 2); grind⟩ ⟨_, sub_one_lt a⟩
@[simp] theorem csInf_Ioi : sInf (Ioi a) = a := IsGLB.csInf_eq ⟨fun _ m => le_of_lt m, fun c below => by have := @below ((c + a) / 2); grind⟩ ⟨_, lt_add_one a⟩
theorem Real.sSup_le (h : ∀ x ∈ s, x ≤ a) (p : 0 ≤ a) : sSup s ≤ a := s.eq_empty_or_nonempty.elim (by simp +contextual [p]) (csSup_le · h)
theorem Real.sInf_nonneg (h : ∀ x ∈ s, 0 ≤ x) : 0 ≤ sInf s := s.eq_empty_or_nonempty.elim (by simp +contextual) (le_csInf · h)
end

namespace Finset
variable {s t u v : Finset α} {a b c : α} {p q : α → Prop} [DecidablePred p] [DecidablePred q] {n : ℕ}

theorem exists_of_ssubset (h : s ⊂ t) : ∃ x ∈ t, x ∉ s := not_subset.mp h.2
theorem ssubset_iff_of_subset (h : s ⊆ t) : s ⊂ t ↔ ∃ x ∈ t, x ∉ s := by rw [ssubset_def, not_subset, and_iff_right h]
theorem disjoint_of_subset_left (h : s ⊆ u) (d : Disjoint u t) : Disjoint s t := d.mono h le_rfl
theorem disjoint_of_subset_right (h : t ⊆ u) (d : Disjoint s u) : Disjoint s t := d.mono le_rfl h
theorem disjoint_filter_filter_neg (s t : Finset α) (p : α → Prop) [DecidablePred p] : Disjoint (s.filter p) (t.filter (¬ p ·)) := by
  simp +contextual [disjoint_left]
theorem filter_comm (p q : α → Prop) [DecidablePred p] [DecidablePred q] (s : Finset α) : (s.filter p).filter q = (s.filter q).filter p := by ext; grind
theorem monotone_filter_right (s : Finset α) (h : ∀ a, p a → q a) : s.filter p ⊆ s.filter q := by grind
theorem filter_product {t : Finset β} (p : α → Prop) (r : β → Prop) [DecidablePred p] [DecidablePred r] :
    (s ×ˢ t).filter (fun x => p x.1 ∧ r x.2) = s.filter p ×ˢ t.filter r := by ext; grind
theorem product_subset_product {u v : Finset β} (h : s ⊆ t) (k : u ⊆ v) : s ×ˢ u ⊆ t ×ˢ v := by grind
@[simp] theorem nonempty_product {t : Finset β} : (s ×ˢ t).Nonempty ↔ s.Nonempty ∧ t.Nonempty := by simp [nonempty_def]
theorem mem_filter_univ [Fintype α] (a : α) : a ∈ univ.filter p ↔ p a := by simp
@[simp] theorem coe_eq_empty : (s : Set α) = ∅ ↔ s = ∅ := by rw [← coe_empty, coe_inj]
@[simp] theorem range_eq_empty_iff : range n = ∅ ↔ n = 0 := by rw [← card_eq_zero, card_range]
theorem exists_nat_subset_range (s : Finset ℕ) : ∃ n, s ⊆ range n := ⟨s.sup id + 1, fun _ m => mem_range_succ_iff.mpr (le_sup (f := id) m)⟩
protected theorem bddAbove [LinearOrder α] [Nonempty α] (s : Finset α) : BddAbove (s : Set α) := s.finite_toSet.bddAbove
theorem card_filter_eq_zero_iff : #(s.filter p) = 0 ↔ ∀ x ∈ s, ¬ p x := by simp
theorem card_ne_zero_of_mem (h : a ∈ s) : #s ≠ 0 := card_ne_zero.mpr ⟨a, h⟩
theorem exists_mem_ne (h : 1 < #s) (a : α) : ∃ b ∈ s, b ≠ a := by have := one_lt_card.mp h; grind
alias exists_ne_of_one_lt_card := exists_mem_ne
theorem two_lt_card : 2 < #s ↔ ∃ a ∈ s, ∃ b ∈ s, ∃ c ∈ s, a ≠ b ∧ a ≠ c ∧ b ≠ c := by
  classical
  refine ⟨fun h => ?_, fun ⟨a, _, b, _, c, _, _, _, _⟩ => lt_of_lt_of_le (by simp [*]) (card_le_card (s := {a, b, c}) (by grind))⟩
  obtain ⟨t, sub, three⟩ := exists_subset_card_eq h
  obtain ⟨a, b, c, p, q, r, rfl⟩ := card_eq_three.mp three
  exact ⟨a, sub (by simp), b, sub (by simp), c, sub (by simp), p, q, r⟩
theorem card_le_card_of_surjOn {t : Finset β} (f : α → β) (h : Set.SurjOn f s t) : #t ≤ #s := by
  classical exact (card_le_card fun _ m => mem_image.mpr (h m)).trans card_image_le
theorem card_bijective {t : Finset β} (f : α → β) (h : f.Bijective) (mem : ∀ a, a ∈ s ↔ f a ∈ t) : #s = #t := card_equiv (.ofBijective f h) mem
theorem card_eq_of_bijective (f : ∀ i, i < n → α) (onto : ∀ a ∈ s, ∃ i h, f i h = a) (maps : ∀ i h, f i h ∈ s)
    (inj : ∀ i j p q, f i p = f j q → i = j) : #s = n :=
  (card_bij (s := range n) (fun i m => f i (mem_range.mp m)) (fun _ _ => maps _ _) (fun _ _ _ _ => inj _ _ _ _) (by simpa using onto)).symm.trans (card_range n)

section
variable [DecidableEq α]

theorem ssubset_iff : s ⊂ t ↔ ∃ a, a ∉ s ∧ insert a s ⊆ t := by simp only [ssubset_def, not_subset, insert_subset_iff]; grind
theorem erase_ssubset (h : a ∈ s) : s.erase a ⊂ s := ⟨erase_subset a s, fun sub => notMem_erase a s (sub h)⟩
theorem subset_erase : s ⊆ t.erase a ↔ s ⊆ t ∧ a ∉ s := by grind
theorem subset_insert_iff : s ⊆ insert a t ↔ s.erase a ⊆ t := by simp only [subset_iff, mem_erase, mem_insert]; grind
theorem insert_subset_insert (a : α) (h : s ⊆ t) : insert a s ⊆ insert a t := by grind
theorem union_subset_union (h : s ⊆ u) (k : t ⊆ v) : s ∪ t ⊆ u ∪ v := by grind
theorem inter_subset_inter (h : s ⊆ t) (k : u ⊆ v) : s ∩ u ⊆ t ∩ v := by grind
theorem sdiff_subset_sdiff (h : s ⊆ t) (k : v ⊆ u) : s \ u ⊆ t \ v := by grind
theorem subset_sdiff : s ⊆ t \ u ↔ s ⊆ t ∧ Disjoint s u := by rw [disjoint_left]; grind
theorem mem_inter_of_mem (h : a ∈ s) (k : a ∈ t) : a ∈ s ∩ t := mem_inter.mpr ⟨h, k⟩
theorem mem_symmDiff : a ∈ symmDiff s t ↔ a ∈ s ∧ a ∉ t ∨ a ∈ t ∧ a ∉ s := mem_union.trans (by simp)
@[simp] theorem singleton_union (a : α) (s : Finset α) : {a} ∪ s = insert a s := (insert_eq a s).symm
@[simp] theorem union_insert (a : α) (s t : Finset α) : s ∪ insert a t = insert a (s ∪ t) := by ext; grind
theorem filter_union_filter_neg_eq (p : α → Prop) [DecidablePred p] (s : Finset α) : s.filter p ∪ s.filter (¬ p ·) = s := by ext; grind
theorem filter_eq (s : Finset α) (b : α) : s.filter (b = ·) = if b ∈ s then {b} else ∅ := by ext; grind
theorem filter_ne (s : Finset α) (b : α) : s.filter (b ≠ ·) = s.erase b := by ext; grind
theorem filter_mem_eq_inter : s.filter (· ∈ t) = s ∩ t := rfl
theorem filter_inter (p : α → Prop) [DecidablePred p] (s t : Finset α) : s.filter p ∩ t = (s ∩ t).filter p := by ext; grind
theorem filter_image {s : Finset β} {f : β → α} : (s.image f).filter p = (s.filter fun b => p (f b)).image f := by ext; grind
theorem forall_mem_image {s : Finset β} {f : β → α} {p : α → Prop} : (∀ y ∈ s.image f, p y) ↔ ∀ ⦃x⦄, x ∈ s → p (f x) := by simp
@[simp] theorem image_eq_empty {s : Finset β} {f : β → α} : s.image f = ∅ ↔ s = ∅ := by simp only [← not_nonempty_iff_eq_empty, image_nonempty]
theorem image_const {s : Finset β} (h : s.Nonempty) (a : α) : s.image (fun _ => a) = {a} := by ext; grind
@[simp] theorem compl_filter [Fintype α] (p : α → Prop) [DecidablePred p] : (univ.filter p)ᶜ = univ.filter (¬ p ·) := by ext; simp
@[simp, norm_cast] theorem coe_erase (a : α) (s : Finset α) : (s.erase a : Set α) = (s : Set α) \ {a} := by grind
theorem card_erase_le : #(s.erase a) ≤ #s := card_le_card (erase_subset a s)
theorem card_erase_lt_of_mem (h : a ∈ s) : #(s.erase a) < #s := card_lt_card (erase_ssubset h)
theorem card_le_three : #{a, b, c} ≤ 3 := (card_insert_le ..).trans (Nat.succ_le_succ card_le_two)
theorem card_inter (s t : Finset α) : #(s ∩ t) = #s + #t - #(s ∪ t) := by have := card_union_add_card_inter s t; omega
theorem le_card_sdiff (s t : Finset α) : #t - #s ≤ #(t \ s) := by
  have := card_sdiff_add_card_inter t s; have := card_le_card (inter_subset_right (s := t) (t := s)); omega
theorem empty_mem_powerset (s : Finset α) : ∅ ∈ s.powerset := by simp
theorem mem_powerset_self (s : Finset α) : s ∈ s.powerset := by simp
theorem powerset_insert (s : Finset α) (a : α) : (insert a s).powerset = s.powerset ∪ s.powerset.image (insert a) := by
  ext t; simp only [mem_union, mem_image, mem_powerset]
  refine ⟨fun h => (em' (a ∈ t)).imp (by grind) fun m => ⟨_, subset_insert_iff.mp h, insert_erase m⟩, by grind⟩
@[simp] theorem powersetCard_zero (s : Finset α) : s.powersetCard 0 = {∅} := by ext; simp +contextual
@[simp] theorem powersetCard_self (s : Finset α) : s.powersetCard #s = {s} := by
  ext t; simpa using ⟨fun h => eq_of_subset_of_card_le h.1 h.2.ge, by simp +contextual⟩
end

section
variable [LinearOrder α]

@[simp] theorem max'_singleton (a : α) : max' {a} (singleton_nonempty a) = a := mem_singleton.mp (max'_mem ..)
@[simp] theorem min'_singleton (a : α) : min' {a} (singleton_nonempty a) = a := mem_singleton.mp (min'_mem ..)
theorem min'_le_max' (s : Finset α) (h : s.Nonempty) : s.min' h ≤ s.max' h := min'_le s _ (max'_mem s h)
theorem max'_insert (a : α) (s : Finset α) (h : s.Nonempty) : (insert a s).max' (insert_nonempty a s) = max a (s.max' h) :=
  eq_of_forall_ge_iff (by simp)
theorem min'_insert (a : α) (s : Finset α) (h : s.Nonempty) : (insert a s).min' (insert_nonempty a s) = min a (s.min' h) :=
  eq_of_forall_le_iff (by simp)

variable [LocallyFiniteOrder α]

theorem Ioo_subset_Icc_self : Ioo a b ⊆ Icc a b := by grind
theorem Ico_subset_Icc_self : Ico a b ⊆ Icc a b := by grind
theorem Ioc_subset_Icc_self : Ioc a b ⊆ Icc a b := by grind
@[simp] theorem Icc_erase_left (a b : α) : (Icc a b).erase a = Ioc a b := by ext; grind
@[simp] theorem Icc_erase_right (a b : α) : (Icc a b).erase b = Ico a b := by ext; grind
end

@[simp] theorem image_add_right_Icc (a b c : ℕ) : (Icc a b).image (· + c) = Icc (a + c) (b + c) := by
  ext x; simp only [mem_image, mem_Icc]; exact ⟨by grind, fun _ => ⟨x - c, by omega⟩⟩

end Finset

open Classical in
noncomputable instance : Fintype Prop := ⟨{True, False}, fun p => by simpa using em p⟩

section
open Finset
variable [Fintype α]

@[simp] theorem Fintype.card_subtype_compl (p : α → Prop) [Fintype { a // p a }] [Fintype { a // ¬ p a }] :
    card { a // ¬ p a } = card α - card { a // p a } := by classical simp only [card_subtype, ← compl_filter, card_compl]
theorem Fintype.card_eq_one_iff : card α = 1 ↔ ∃ a : α, ∀ b, b = a := card_eq_one.trans (by simp [Finset.ext_iff])
@[simp] theorem Fintype.card_finset_len [DecidableEq α] (k : ℕ) : card { s : Finset α // #s = k } = (card α).choose k :=
  (card_of_subtype (univ.powersetCard k) (by simp)).trans (card_powersetCard ..)

/-- Some numbering of a finite type. -/
noncomputable def Fintype.equivFin (α : Type u) [Fintype α] : α ≃ Fin (card α) :=
  .symm <| .ofBijective (fun i => (univ : Finset α).toList[i.val]'(by simp)) <| (bijective_iff_surjective_and_card _).mpr
    ⟨fun a => let ⟨i, h, e⟩ := List.getElem_of_mem (mem_toList.mpr (mem_univ a)); ⟨⟨i, by simpa using h⟩, e⟩, card_fin _⟩

theorem Fintype.card_equiv [DecidableEq α] [Fintype (α ≃ α)] (_ : α ≃ α) : card (α ≃ α) = (card α).factorial := by
  rw [← card_perm]; congr; exact subsingleton ..
end

namespace Nat

theorem card_pos [Nonempty α] [Finite α] : 0 < Nat.card α := by have := Fintype.ofFinite α; simp [Fintype.card_pos]
theorem card_eq_finsetCard (s : Finset α) : Nat.card s = s.card := by simp
theorem card_fun [Finite α] [Finite β] : Nat.card (α → β) = Nat.card β ^ Nat.card α := by
  classical have := Fintype.ofFinite α; have := Fintype.ofFinite β; simp
theorem card_prod (α : Type u) (β : Type v) [Finite α] [Finite β] : Nat.card (α × β) = Nat.card α * Nat.card β := by
  have := Fintype.ofFinite α; have := Fintype.ofFinite β; simp
theorem card_le_card_of_injective [Finite β] (f : α → β) (h : f.Injective) : Nat.card α ≤ Nat.card β :=
  Set.ncard_le_ncard_of_injOn f (by simp) h.injOn

end Nat

theorem Finite.exists_infinite_fiber [Infinite α] [Finite β] (f : α → β) : ∃ b, Infinite (f ⁻¹' {b}) := by_contra fun no =>
  Set.infinite_univ (α := α) <| (Set.finite_univ.biUnion (u := fun b => f ⁻¹' {b}) fun b _ =>
    by_contra fun h => no ⟨b, Set.infinite_coe_iff.mpr h⟩).subset fun a _ => ⟨f a, trivial, rfl⟩
