import Library.Definitions.Builders
import Library.Theorems.Finset

/-! The members of each set, the laws of sets, and maps between sets. -/

universe u v w
variable {α : Type u} {β : Type v} {γ : Type w} {ι : Sort w}

namespace Set
variable {s t u : Set α} {a b x : α} {f : α → β} {p q : α → Prop}

@[ext, grind ext] theorem ext (h : ∀ x, x ∈ s ↔ x ∈ t) : s = t := funext fun x => propext (h x)
@[grind =] theorem subset_def : (s ⊆ t) = ∀ x, x ∈ s → x ∈ t := rfl
@[grind =] theorem ssubset_def : (s ⊂ t) = (s ⊆ t ∧ ¬ t ⊆ s) := rfl
@[grind =] theorem nonempty_def : s.Nonempty ↔ ∃ x, x ∈ s := Iff.rfl
@[simp, grind =] theorem mem_setOf_eq : (x ∈ {y | p y}) = p x := rfl
theorem mem_setOf : x ∈ {y | p y} ↔ p x := Iff.rfl
alias mem_ofPred_eq := mem_setOf_eq
alias mem_ofPred := mem_setOf
theorem mem_def : a ∈ s ↔ s a := Iff.rfl
theorem mem_sep_iff : x ∈ {y ∈ s | p y} ↔ x ∈ s ∧ p x := Iff.rfl
@[simp, grind =] theorem mem_empty_iff_false (x : α) : x ∈ (∅ : Set α) ↔ False := Iff.rfl
theorem notMem_empty (x : α) : x ∉ (∅ : Set α) := id
alias not_mem_empty := notMem_empty
@[simp, grind ←] theorem mem_univ (x : α) : x ∈ univ := trivial
@[simp, grind =] theorem mem_singleton_iff : x ∈ ({a} : Set α) ↔ x = a := Iff.rfl
theorem mem_singleton (a : α) : a ∈ ({a} : Set α) := rfl
@[simp, grind =] theorem mem_insert_iff : x ∈ insert a s ↔ x = a ∨ x ∈ s := Iff.rfl
theorem mem_insert (x : α) (s : Set α) : x ∈ insert x s := .inl rfl
theorem mem_insert_of_mem (a : α) (h : x ∈ s) : x ∈ insert a s := .inr h
@[simp, grind =] theorem mem_union (x : α) (s t : Set α) : x ∈ s ∪ t ↔ x ∈ s ∨ x ∈ t := Iff.rfl
@[simp, grind =] theorem mem_inter_iff (x : α) (s t : Set α) : x ∈ s ∩ t ↔ x ∈ s ∧ x ∈ t := Iff.rfl
theorem mem_inter (p : x ∈ s) (q : x ∈ t) : x ∈ s ∩ t := ⟨p, q⟩
@[simp, grind =] theorem mem_diff (x : α) : x ∈ s \ t ↔ x ∈ s ∧ x ∉ t := Iff.rfl
@[simp, grind =] theorem mem_compl_iff (s : Set α) (x : α) : x ∈ sᶜ ↔ x ∉ s := Iff.rfl
@[simp, grind =] theorem mem_prod {t : Set β} {p : α × β} : p ∈ s ×ˢ t ↔ p.1 ∈ s ∧ p.2 ∈ t := Iff.rfl
@[simp, grind =] theorem mem_image (f : α → β) (s : Set α) (y : β) : y ∈ f '' s ↔ ∃ x ∈ s, f x = y := Iff.rfl
theorem mem_image_of_mem (f : α → β) (h : x ∈ s) : f x ∈ f '' s := ⟨x, h, rfl⟩
@[simp, grind =] theorem mem_preimage {t : Set β} : a ∈ f ⁻¹' t ↔ f a ∈ t := Iff.rfl
@[simp, grind =] theorem mem_range {f : ι → α} : x ∈ range f ↔ ∃ y, f y = x := Iff.rfl
theorem mem_range_self {f : ι → α} (i : ι) : f i ∈ range f := ⟨i, rfl⟩
@[simp, grind =] theorem mem_powerset_iff (s t : Set α) : s ∈ 𝒫 t ↔ s ⊆ t := Iff.rfl
@[simp, grind =] theorem mem_iUnion {s : ι → Set α} : x ∈ ⋃ i, s i ↔ ∃ i, x ∈ s i := Iff.rfl
@[simp, grind =] theorem mem_iInter {s : ι → Set α} : x ∈ ⋂ i, s i ↔ ∀ i, x ∈ s i := Iff.rfl
theorem mem_iUnion₂ {κ : ι → Sort _} {s : ∀ i, κ i → Set α} : x ∈ ⋃ (i) (j), s i j ↔ ∃ i j, x ∈ s i j := Iff.rfl
theorem mem_iInter₂ {κ : ι → Sort _} {s : ∀ i, κ i → Set α} : x ∈ ⋂ (i) (j), s i j ↔ ∀ i j, x ∈ s i j := Iff.rfl
@[simp] theorem mem_sUnion {S : Set (Set α)} : x ∈ ⋃₀ S ↔ ∃ s ∈ S, x ∈ s := Iff.rfl
@[simp] theorem mem_sInter {S : Set (Set α)} : x ∈ ⋂₀ S ↔ ∀ s ∈ S, x ∈ s := Iff.rfl

section
variable [Preorder α]

@[simp, grind =] theorem mem_Icc : x ∈ Icc a b ↔ a ≤ x ∧ x ≤ b := Iff.rfl
@[simp, grind =] theorem mem_Ico : x ∈ Ico a b ↔ a ≤ x ∧ x < b := Iff.rfl
@[simp, grind =] theorem mem_Ioc : x ∈ Ioc a b ↔ a < x ∧ x ≤ b := Iff.rfl
@[simp, grind =] theorem mem_Ioo : x ∈ Ioo a b ↔ a < x ∧ x < b := Iff.rfl
@[simp, grind =] theorem mem_Ici : x ∈ Ici a ↔ a ≤ x := Iff.rfl
@[simp, grind =] theorem mem_Ioi : x ∈ Ioi a ↔ a < x := Iff.rfl
@[simp, grind =] theorem mem_Iic : x ∈ Iic b ↔ x ≤ b := Iff.rfl
@[simp, grind =] theorem mem_Iio : x ∈ Iio b ↔ x < b := Iff.rfl
theorem left_mem_Icc : a ∈ Icc a b ↔ a ≤ b := by simp
theorem right_mem_Icc : b ∈ Icc a b ↔ a ≤ b := by simp
theorem Ioo_subset_Icc_self : Ioo a b ⊆ Icc a b := fun _ h => ⟨h.1.le, h.2.le⟩
theorem Ioc_subset_Icc_self : Ioc a b ⊆ Icc a b := fun _ h => ⟨h.1.le, h.2⟩
theorem Ico_subset_Icc_self : Ico a b ⊆ Icc a b := fun _ h => ⟨h.1, h.2.le⟩
theorem Icc_subset_Icc {c d : α} (p : c ≤ a) (q : b ≤ d) : Icc a b ⊆ Icc c d := fun _ h => ⟨p.trans h.1, h.2.trans q⟩
@[simp] theorem nonempty_Icc : (Icc a b).Nonempty ↔ a ≤ b := ⟨fun ⟨_, h⟩ => h.1.trans h.2, (⟨a, le_rfl, ·⟩)⟩

instance [Decidable (a ≤ x ∧ x ≤ b)] : Decidable (x ∈ Icc a b) := ‹_›
instance [Decidable (a ≤ x ∧ x < b)] : Decidable (x ∈ Ico a b) := ‹_›
instance [Decidable (a < x ∧ x ≤ b)] : Decidable (x ∈ Ioc a b) := ‹_›
instance [Decidable (a < x ∧ x < b)] : Decidable (x ∈ Ioo a b) := ‹_›
end

@[simp] theorem Icc_self [PartialOrder α] (a : α) : Icc a a = {a} := by ext; simp [le_antisymm_iff, and_comm]
@[simp] theorem uIcc_of_le [Lattice α] (h : a ≤ b) : uIcc a b = Icc a b := by simp [uIcc, h]
@[simp] theorem uIcc_of_ge [Lattice α] (h : b ≤ a) : uIcc a b = Icc b a := by simp [uIcc, h]
theorem mem_uIcc [LinearOrder α] : x ∈ uIcc a b ↔ a ≤ x ∧ x ≤ b ∨ b ≤ x ∧ x ≤ a := by rw [uIcc]; grind

instance [Decidable (p x)] : Decidable (x ∈ {y | p y}) := ‹_›
instance [Decidable (x = a)] : Decidable (x ∈ ({a} : Set α)) := ‹_›
instance [Decidable (x = a ∨ x ∈ s)] : Decidable (x ∈ insert a s) := ‹_›
instance [DecidableEq α] (s : Finset α) : Decidable (x ∈ (s : Set α)) := inferInstanceAs (Decidable (x ∈ s))
instance : Inhabited (Set α) := ⟨∅⟩
instance : LawfulSingleton α (Set α) := ⟨fun _ => by ext; simp⟩

@[refl, simp] theorem Subset.refl (s : Set α) : s ⊆ s := fun _ => id
theorem Subset.rfl : s ⊆ s := Subset.refl s
theorem Subset.trans (p : s ⊆ t) (q : t ⊆ u) : s ⊆ u := fun _ h => q (p h)
theorem Subset.antisymm (p : s ⊆ t) (q : t ⊆ s) : s = t := ext fun _ => ⟨(p ·), (q ·)⟩
theorem Subset.antisymm_iff : s = t ↔ s ⊆ t ∧ t ⊆ s := ⟨by simp +contextual, fun h => antisymm h.1 h.2⟩
alias eq_of_subset_of_subset := Subset.antisymm
instance : Trans (α := Set α) (· ⊆ ·) (· ⊆ ·) (· ⊆ ·) := ⟨Subset.trans⟩
@[simp] theorem empty_subset (s : Set α) : ∅ ⊆ s := nofun
@[simp] theorem subset_univ (s : Set α) : s ⊆ univ := fun _ _ => trivial
@[simp] theorem union_subset_iff : s ∪ t ⊆ u ↔ s ⊆ u ∧ t ⊆ u := by simp [subset_def, or_imp, forall_and]
@[simp] theorem subset_inter_iff : s ⊆ t ∩ u ↔ s ⊆ t ∧ s ⊆ u := by simp [subset_def, imp_and, forall_and]

instance : DistribLattice (Set α) where
  le := (· ⊆ ·)
  lt := (· ⊂ ·)
  max := (· ∪ ·)
  min := (· ∩ ·)
  le_refl := Subset.refl
  le_trans _ _ _ := Subset.trans
  le_antisymm _ _ := Subset.antisymm
  sup_le_iff _ _ _ := union_subset_iff
  le_inf_iff _ _ _ := subset_inter_iff
  le_sup_inf _ _ _ _ := or_and_left.mpr

instance : OrderBot (Set α) := { bot := ∅, bot_le := empty_subset }
instance : OrderTop (Set α) := { top := univ, le_top := subset_univ }

@[simp] theorem le_eq_subset : (s ≤ t) = (s ⊆ t) := rfl
@[simp] theorem bot_eq_empty : (⊥ : Set α) = ∅ := rfl
@[simp] theorem top_eq_univ : (⊤ : Set α) = univ := rfl
@[simp] theorem setOf_mem_eq : {x | x ∈ s} = s := rfl
@[simp] theorem setOf_true : {_x : α | True} = univ := rfl
@[simp] theorem setOf_false : {_x : α | False} = ∅ := rfl
@[simp] theorem setOf_eq_eq_singleton : {x | x = a} = {a} := rfl
@[simp] theorem setOf_subset_setOf : {x | p x} ⊆ {x | q x} ↔ ∀ x, p x → q x := Iff.rfl
theorem setOf_and : {x | p x ∧ q x} = {x | p x} ∩ {x | q x} := rfl
theorem setOf_or : {x | p x ∨ q x} = {x | p x} ∪ {x | q x} := rfl
theorem inter_def : s ∩ t = {x | x ∈ s ∧ x ∈ t} := rfl
theorem union_def : s ∪ t = {x | x ∈ s ∨ x ∈ t} := rfl
theorem mem_of_mem_of_subset (m : x ∈ s) (h : s ⊆ t) : x ∈ t := h m
theorem not_subset : ¬ s ⊆ t ↔ ∃ x ∈ s, x ∉ t := by simp [subset_def]
theorem eq_empty_iff_forall_notMem : s = ∅ ↔ ∀ x, x ∉ s := by simp [Set.ext_iff]
theorem eq_empty_of_forall_notMem (h : ∀ x, x ∉ s) : s = ∅ := eq_empty_iff_forall_notMem.mpr h
alias eq_empty_iff_forall_not_mem := eq_empty_iff_forall_notMem
alias eq_empty_of_forall_not_mem := eq_empty_of_forall_notMem
theorem eq_univ_iff_forall : s = univ ↔ ∀ x, x ∈ s := by simp [Set.ext_iff]
theorem eq_univ_of_forall (h : ∀ x, x ∈ s) : s = univ := eq_univ_iff_forall.mpr h
theorem nonempty_iff_ne_empty : s.Nonempty ↔ s ≠ ∅ := by simp [eq_empty_iff_forall_notMem, nonempty_def]
theorem not_nonempty_iff_eq_empty : ¬ s.Nonempty ↔ s = ∅ := by simp [nonempty_iff_ne_empty]
theorem eq_empty_or_nonempty (s : Set α) : s = ∅ ∨ s.Nonempty := (em _).imp_right nonempty_iff_ne_empty.mpr
theorem nonempty_of_mem (h : x ∈ s) : s.Nonempty := ⟨x, h⟩
theorem Nonempty.mono (h : s ⊆ t) (p : s.Nonempty) : t.Nonempty := p.imp fun _ => (h ·)
theorem Nonempty.image (f : α → β) (h : s.Nonempty) : (f '' s).Nonempty := h.elim fun x m => ⟨f x, x, m, rfl⟩
theorem range_nonempty [h : Nonempty ι] (f : ι → α) : (range f).Nonempty := h.elim fun i => ⟨f i, i, rfl⟩
@[simp] theorem not_nonempty_empty : ¬ (∅ : Set α).Nonempty := nofun
@[simp] theorem singleton_nonempty (a : α) : ({a} : Set α).Nonempty := ⟨a, rfl⟩
@[simp] theorem insert_nonempty (a : α) (s : Set α) : (insert a s).Nonempty := ⟨a, .inl rfl⟩
@[simp] theorem subset_empty_iff : s ⊆ ∅ ↔ s = ∅ := le_bot_iff (α := Set α)
@[simp] theorem singleton_subset_iff : {a} ⊆ s ↔ a ∈ s := by simp [subset_def]
@[simp] theorem singleton_eq_singleton_iff : ({a} : Set α) = {b} ↔ a = b := by simp [Subset.antisymm_iff, eq_comm]
theorem eq_singleton_iff_unique_mem : s = {a} ↔ a ∈ s ∧ ∀ x ∈ s, x = a := by
  rw [Subset.antisymm_iff, singleton_subset_iff, and_comm]; rfl
theorem insert_subset_iff : insert a s ⊆ t ↔ a ∈ t ∧ s ⊆ t := by simp [subset_def]
@[simp] theorem insert_eq_of_mem (h : a ∈ s) : insert a s = s := by grind
theorem pair_comm (a b : α) : ({a, b} : Set α) = {b, a} := ext fun _ => or_comm
@[simp] theorem subset_union_left : s ⊆ s ∪ t := fun _ => .inl
@[simp] theorem subset_union_right : t ⊆ s ∪ t := fun _ => .inr
@[simp] theorem inter_subset_left : s ∩ t ⊆ s := fun _ => And.left
@[simp] theorem inter_subset_right : s ∩ t ⊆ t := fun _ => And.right
theorem diff_subset : s \ t ⊆ s := fun _ => And.left
theorem union_subset (p : s ⊆ u) (q : t ⊆ u) : s ∪ t ⊆ u := by simp [*]
theorem subset_inter (p : s ⊆ t) (q : s ⊆ u) : s ⊆ t ∩ u := by simp [*]
theorem union_comm (s t : Set α) : s ∪ t = t ∪ s := sup_comm s t
theorem inter_comm (s t : Set α) : s ∩ t = t ∩ s := inf_comm s t
theorem union_assoc (s t u : Set α) : s ∪ t ∪ u = s ∪ (t ∪ u) := sup_assoc s t u
theorem inter_assoc (s t u : Set α) : s ∩ t ∩ u = s ∩ (t ∩ u) := inf_assoc s t u
theorem inter_union_distrib_left (s t u : Set α) : s ∩ (t ∪ u) = s ∩ t ∪ s ∩ u := inf_sup_left s t u
theorem union_inter_distrib_left (s t u : Set α) : s ∪ t ∩ u = (s ∪ t) ∩ (s ∪ u) := sup_inf_left s t u
@[simp] theorem union_eq_left : s ∪ t = s ↔ t ⊆ s := sup_eq_left (α := Set α)
@[simp] theorem union_eq_right : s ∪ t = t ↔ s ⊆ t := sup_eq_right (α := Set α)
@[simp] theorem inter_eq_left : s ∩ t = s ↔ s ⊆ t := inf_eq_left (α := Set α)
@[simp] theorem inter_eq_right : s ∩ t = t ↔ t ⊆ s := inf_eq_right (α := Set α)
@[simp] theorem union_empty (s : Set α) : s ∪ ∅ = s := by simp
@[simp] theorem empty_union (s : Set α) : ∅ ∪ s = s := by simp
@[simp] theorem inter_univ (s : Set α) : s ∩ univ = s := by simp
@[simp] theorem univ_inter (s : Set α) : univ ∩ s = s := by simp
@[simp] theorem _root_.compl_compl (s : Set α) : sᶜᶜ = s := by ext; simp
@[simp] theorem compl_union (s t : Set α) : (s ∪ t)ᶜ = sᶜ ∩ tᶜ := by ext; simp
theorem compl_inter (s t : Set α) : (s ∩ t)ᶜ = sᶜ ∪ tᶜ := ext fun _ => not_and_or
theorem diff_eq (s t : Set α) : s \ t = s ∩ tᶜ := rfl
theorem disjoint_left : Disjoint s t ↔ ∀ ⦃a⦄, a ∈ s → a ∉ t := disjoint_iff.trans (eq_empty_iff_forall_notMem.trans
  (forall_congr' fun _ => not_and))
theorem disjoint_right : Disjoint s t ↔ ∀ ⦃a⦄, a ∈ t → a ∉ s := disjoint_comm.trans disjoint_left
theorem disjoint_iff_inter_eq_empty : Disjoint s t ↔ s ∩ t = ∅ := disjoint_iff
theorem forall_mem_image {p : β → Prop} : (∀ y ∈ f '' s, p y) ↔ ∀ ⦃x⦄, x ∈ s → p (f x) := by simp
theorem forall_mem_range {f : ι → α} : (∀ y ∈ range f, p y) ↔ ∀ i, p (f i) := by simp
@[simp] theorem image_subset_iff {t : Set β} : f '' s ⊆ t ↔ s ⊆ f ⁻¹' t := forall_mem_image
theorem range_subset_iff {f : ι → α} : range f ⊆ s ↔ ∀ i, f i ∈ s := forall_mem_range
theorem image_mono (h : s ⊆ t) : f '' s ⊆ f '' t := fun _ ⟨x, m, e⟩ => ⟨x, h m, e⟩
@[simp] theorem image_univ : f '' univ = range f := by ext; simp
@[simp] theorem image_empty (f : α → β) : f '' ∅ = ∅ := by ext; simp
@[simp] theorem image_singleton : f '' {a} = {f a} := by ext; simp [eq_comm]
theorem image_insert_eq : f '' insert a s = insert (f a) (f '' s) := by ext; simp [eq_comm]
theorem image_union (f : α → β) (s t : Set α) : f '' (s ∪ t) = f '' s ∪ f '' t := by ext; simp [or_and_right, exists_or]
theorem range_eq_univ : range f = univ ↔ f.Surjective := eq_univ_iff_forall
alias range_iff_surjective := range_eq_univ
theorem InjOn.mono (h : s ⊆ t) (inj : InjOn f t) : InjOn f s := fun _ p _ q => inj (h p) (h q)
theorem InjOn.eq_iff (h : InjOn f s) (p : a ∈ s) (q : b ∈ s) : f a = f b ↔ a = b := ⟨h p q, congrArg f⟩
theorem _root_.Function.Injective.injOn (h : f.Injective) : InjOn f s := fun _ _ _ _ e => h e
alias injOn_of_injective := Function.Injective.injOn
theorem BijOn.mapsTo {t : Set β} (h : BijOn f s t) : MapsTo f s t := h.1
theorem BijOn.injOn {t : Set β} (h : BijOn f s t) : InjOn f s := h.2.1
theorem BijOn.surjOn {t : Set β} (h : BijOn f s t) : SurjOn f s t := h.2.2
theorem BijOn.image_eq {t : Set β} (h : BijOn f s t) : f '' s = t := Subset.antisymm (image_subset_iff.mpr h.1) h.2.2

end Set

namespace Finset
variable {s t : Finset α}

@[simp, norm_cast] theorem coe_inj : (s : Set α) = t ↔ s = t := by simp [Set.ext_iff, Finset.ext_iff]
@[simp, norm_cast] theorem coe_subset : (s : Set α) ⊆ t ↔ s ⊆ t := Iff.rfl
@[simp, norm_cast] theorem coe_nonempty : (s : Set α).Nonempty ↔ s.Nonempty := Iff.rfl
@[simp, norm_cast] theorem coe_empty : ((∅ : Finset α) : Set α) = ∅ := by ext; simp
@[simp, norm_cast] theorem coe_univ [Fintype α] : ((univ : Finset α) : Set α) = .univ := by ext; simp
@[simp, norm_cast] theorem coe_singleton (a : α) : (({a} : Finset α) : Set α) = {a} := by ext; simp
@[simp] theorem coe_filter (p : α → Prop) [DecidablePred p] (s : Finset α) :
    (s.filter p : Set α) = {x | x ∈ s ∧ p x} := by ext; simp
@[simp, norm_cast] theorem coe_image [DecidableEq β] {f : α → β} : (s.image f : Set β) = f '' s := by ext; simp
@[simp, norm_cast] theorem coe_product (s : Finset α) (t : Finset β) :
    ((s ×ˢ t : Finset (α × β)) : Set (α × β)) = (s : Set α) ×ˢ (t : Set β) := by ext; simp
@[simp, norm_cast] theorem coe_range (n : ℕ) : (range n : Set ℕ) = .Iio n := by ext; simp

variable [DecidableEq α] (a : α) (s t : Finset α)

@[simp, norm_cast] theorem coe_insert : ((insert a s : Finset α) : Set α) = insert a (s : Set α) := by ext; simp
@[simp, norm_cast] theorem coe_union : ((s ∪ t : Finset α) : Set α) = (s : Set α) ∪ t := by ext; simp
@[simp, norm_cast] theorem coe_inter : ((s ∩ t : Finset α) : Set α) = (s : Set α) ∩ t := by ext; simp
@[simp, norm_cast] theorem coe_sdiff : ((s \ t : Finset α) : Set α) = (s : Set α) \ t := by ext; simp

end Finset

@[grind =] theorem mem_lowerBounds [LE α] {s : Set α} {a : α} : a ∈ lowerBounds s ↔ ∀ x ∈ s, a ≤ x := Iff.rfl
@[grind =] theorem mem_upperBounds [LE α] {s : Set α} {a : α} : a ∈ upperBounds s ↔ ∀ x ∈ s, x ≤ a := Iff.rfl

section
variable [LinearOrder α] [Preorder β] {f : α → β} {s : Set α} {a b : α}

theorem StrictMonoOn.monotoneOn (h : StrictMonoOn f s) : MonotoneOn f s := fun _ p _ q le =>
  le.eq_or_lt.elim (· ▸ le_rfl) (h p q · |>.le)
theorem StrictAntiOn.antitoneOn (h : StrictAntiOn f s) : AntitoneOn f s := fun _ p _ q le =>
  le.eq_or_lt.elim (· ▸ le_rfl) (h p q · |>.le)
theorem StrictMonoOn.le_iff_le (h : StrictMonoOn f s) (p : a ∈ s) (q : b ∈ s) : f a ≤ f b ↔ a ≤ b :=
  ⟨fun le => le_of_not_gt (h q p · |>.not_ge le), h.monotoneOn p q⟩
theorem StrictMonoOn.lt_iff_lt (h : StrictMonoOn f s) (p : a ∈ s) (q : b ∈ s) : f a < f b ↔ a < b := by
  simp only [lt_iff_le_not_ge, h.le_iff_le p q, h.le_iff_le q p]
theorem StrictAntiOn.le_iff_ge (h : StrictAntiOn f s) (p : a ∈ s) (q : b ∈ s) : f a ≤ f b ↔ b ≤ a :=
  ⟨fun le => le_of_not_gt (h p q · |>.not_ge le), h.antitoneOn q p⟩
theorem StrictAntiOn.lt_iff_gt (h : StrictAntiOn f s) (p : a ∈ s) (q : b ∈ s) : f a < f b ↔ b < a := by
  simp only [lt_iff_le_not_ge, h.le_iff_ge p q, h.le_iff_ge q p]
theorem StrictMonoOn.injOn (h : StrictMonoOn f s) : s.InjOn f := fun _ p _ q e =>
  le_antisymm ((h.le_iff_le p q).mp e.le) ((h.le_iff_le q p).mp e.ge)
theorem StrictAntiOn.injOn (h : StrictAntiOn f s) : s.InjOn f := fun _ p _ q e =>
  le_antisymm ((h.le_iff_ge q p).mp e.ge) ((h.le_iff_ge p q).mp e.le)
end
