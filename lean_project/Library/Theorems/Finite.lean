import Library.Theorems.Fintype

/-! Finite and infinite sets, and their sizes by `ncard`, `encard` and `Nat.card`. -/

open Finset

universe u v
variable {α : Type u} {β : Type v}

@[simp] theorem Finset.finite_toSet (s : Finset α) : (s : Set α).Finite := ⟨s, fun _ => Iff.rfl⟩

instance (priority := 900) Finite.of_fintype (α : Type u) [Fintype α] : Finite α := ⟨univ, by simp⟩

@[instance_reducible] noncomputable def Fintype.ofFinite (α : Type u) [h : Finite α] : Fintype α :=
  ⟨h.finite_univ.choose, fun a => (h.finite_univ.choose_spec a).mpr trivial⟩

theorem nonempty_fintype (α : Type u) [Finite α] : Nonempty (Fintype α) := ⟨.ofFinite α⟩

theorem Finite.injective_iff_surjective [Finite α] {f : α → α} : f.Injective ↔ f.Surjective :=
  have := Fintype.ofFinite α
  ⟨fun h => ((Fintype.bijective_iff_injective_and_card f).mpr ⟨h, rfl⟩).2,
    fun h => ((Fintype.bijective_iff_surjective_and_card f).mpr ⟨h, rfl⟩).1⟩
theorem Finite.injective_iff_bijective [Finite α] {f : α → α} : f.Injective ↔ f.Bijective :=
  ⟨fun h => ⟨h, injective_iff_surjective.mp h⟩, (·.1)⟩
theorem Finite.surjective_iff_bijective [Finite α] {f : α → α} : f.Surjective ↔ f.Bijective :=
  injective_iff_surjective.symm.trans injective_iff_bijective
theorem Finite.exists_max [Finite α] [Nonempty α] [LinearOrder β] (f : α → β) : ∃ a, ∀ x, f x ≤ f a := by
  have := Fintype.ofFinite α; simpa using exists_max_image univ f univ_nonempty
theorem Finite.exists_min [Finite α] [Nonempty α] [LinearOrder β] (f : α → β) : ∃ a, ∀ x, f a ≤ f x := by
  have := Fintype.ofFinite α; simpa using exists_min_image univ f univ_nonempty

namespace Set
variable {s t : Set α} {a b : α} {f : α → β} {n : ℕ}

@[simp] theorem Finite.mem_toFinset (h : s.Finite) : a ∈ h.toFinset ↔ a ∈ s := h.choose_spec a
@[simp] theorem Finite.coe_toFinset (h : s.Finite) : (h.toFinset : Set α) = s := by ext; simp
theorem Finite.exists_finset_coe (h : s.Finite) : ∃ t : Finset α, (t : Set α) = s := ⟨_, h.coe_toFinset⟩
theorem Finite.ofFinset (t : Finset α) (h : ∀ a, a ∈ t ↔ a ∈ s) : s.Finite := ⟨t, h⟩
@[instance_reducible] noncomputable def Finite.fintype (h : s.Finite) : Fintype s := .subtype h.toFinset (by simp)

theorem finite_coe_iff : _root_.Finite s ↔ s.Finite :=
  ⟨fun _ => have := Fintype.ofFinite s; ⟨s.toFinset, by simp⟩, fun h => have := h.fintype; inferInstance⟩
theorem toFinite (s : Set α) [_root_.Finite s] : s.Finite := finite_coe_iff.mp ‹_›
theorem Finite.to_subtype (h : s.Finite) : _root_.Finite s := finite_coe_iff.mpr h
theorem Finite.subset (h : s.Finite) (sub : t ⊆ s) : t.Finite := by
  classical exact ⟨h.toFinset.filter (· ∈ t), fun a => by simpa using @sub a⟩
theorem finite_univ [h : _root_.Finite α] : (univ : Set α).Finite := h.finite_univ
@[simp] theorem finite_empty : (∅ : Set α).Finite := toFinite _
@[simp] theorem finite_singleton (a : α) : ({a} : Set α).Finite := toFinite _
theorem Finite.union (p : s.Finite) (q : t.Finite) : (s ∪ t).Finite := by classical exact ⟨p.toFinset ∪ q.toFinset, by simp⟩
@[simp] theorem finite_union : (s ∪ t).Finite ↔ s.Finite ∧ t.Finite :=
  ⟨fun h => ⟨h.subset subset_union_left, h.subset subset_union_right⟩, fun h => h.1.union h.2⟩
@[simp] theorem finite_insert : (insert a s).Finite ↔ s.Finite := (finite_union (s := {a})).trans (by simp)
protected theorem Finite.insert (a : α) (h : s.Finite) : (insert a s).Finite := finite_insert.mpr h
theorem Finite.inter_of_left (h : s.Finite) (t : Set α) : (s ∩ t).Finite := h.subset inter_subset_left
theorem Finite.inter_of_right (h : s.Finite) (t : Set α) : (t ∩ s).Finite := h.subset inter_subset_right
theorem Finite.diff (h : s.Finite) : (s \ t).Finite := h.subset diff_subset
theorem Finite.image (f : α → β) (h : s.Finite) : (f '' s).Finite := by classical exact ⟨h.toFinset.image f, by simp⟩
protected theorem Finite.prod {t : Set β} (p : s.Finite) (q : t.Finite) : (s ×ˢ t).Finite := ⟨p.toFinset ×ˢ q.toFinset, by simp⟩
theorem finite_range [_root_.Finite α] (f : α → β) : (range f).Finite := image_univ (f := f) ▸ finite_univ.image f
theorem Finite.biUnion {u : α → Set β} (h : s.Finite) (each : ∀ a ∈ s, (u a).Finite) : (⋃ a ∈ s, u a).Finite := by
  classical exact ⟨h.toFinset.attach.biUnion fun a => (each a.1 (h.mem_toFinset.mp a.2)).toFinset, by simp⟩
theorem Finite.of_finite_image (h : (f '' s).Finite) (inj : InjOn f s) : s.Finite := by
  classical
  rcases s.eq_empty_or_nonempty with rfl | ⟨a, -⟩; simp
  have : Nonempty α := ⟨a⟩
  refine (h.image fun y => Classical.epsilon fun x => x ∈ s ∧ f x = y).subset fun x m => ⟨f x, ⟨x, m, rfl⟩, ?_⟩
  have spec := Classical.epsilon_spec (p := fun z => z ∈ s ∧ f z = f x) ⟨x, m, rfl⟩
  exact inj spec.1 m spec.2
theorem Finite.preimage {t : Set β} (inj : InjOn f (f ⁻¹' t)) (h : t.Finite) : (f ⁻¹' t).Finite :=
  .of_finite_image (h.subset (image_subset_iff.mpr Subset.rfl)) inj

instance (priority := 900) [_root_.Finite α] (p : α → Prop) : _root_.Finite (Subtype p) :=
  (finite_univ.subset (subset_univ {a | p a})).to_subtype
instance (priority := 900) [_root_.Finite α] [_root_.Finite β] : _root_.Finite (α × β) :=
  have := Fintype.ofFinite α; have := Fintype.ofFinite β; inferInstance
instance (priority := 900) [_root_.Finite α] [_root_.Finite β] : _root_.Finite (α → β) := by
  classical have := Fintype.ofFinite α; have := Fintype.ofFinite β; infer_instance

section
variable [Preorder α] [LocallyFiniteOrder α] (a b : α)
@[simp] theorem finite_Icc : (Icc a b).Finite := toFinite _
@[simp] theorem finite_Ico : (Ico a b).Finite := toFinite _
@[simp] theorem finite_Ioc : (Ioc a b).Finite := toFinite _
@[simp] theorem finite_Ioo : (Ioo a b).Finite := toFinite _
@[simp, norm_cast] theorem _root_.Finset.coe_Icc : (Finset.Icc a b : Set α) = Icc a b := by ext; simp
@[simp, norm_cast] theorem _root_.Finset.coe_Ico : (Finset.Ico a b : Set α) = Ico a b := by ext; simp
@[simp, norm_cast] theorem _root_.Finset.coe_Ioc : (Finset.Ioc a b : Set α) = Ioc a b := by ext; simp
@[simp, norm_cast] theorem _root_.Finset.coe_Ioo : (Finset.Ioo a b : Set α) = Ioo a b := by ext; simp
end

@[simp] theorem finite_Iic (n : ℕ) : (Iic n).Finite := toFinite _
@[simp] theorem finite_Iio (n : ℕ) : (Iio n).Finite := toFinite _
theorem finite_le_nat (n : ℕ) : {k | k ≤ n}.Finite := finite_Iic n
theorem finite_lt_nat (n : ℕ) : {k | k < n}.Finite := finite_Iio n
theorem exists_max_image [LinearOrder β] (s : Set α) (f : α → β) (h : s.Finite) (some : s.Nonempty) :
    ∃ a ∈ s, ∀ b ∈ s, f b ≤ f a := by simpa using h.toFinset.exists_max_image f (some.imp (by simp))
theorem exists_min_image [LinearOrder β] (s : Set α) (f : α → β) (h : s.Finite) (some : s.Nonempty) :
    ∃ a ∈ s, ∀ b ∈ s, f a ≤ f b := by simpa using h.toFinset.exists_min_image f (some.imp (by simp))
theorem Finite.bddAbove [LinearOrder α] [some : Nonempty α] (h : s.Finite) : BddAbove s :=
  s.eq_empty_or_nonempty.elim (fun e => e ▸ some.elim (⟨·, nofun⟩)) fun k => (exists_max_image s id h k).imp fun _ k => k.2
theorem Finite.bddBelow [LinearOrder α] [some : Nonempty α] (h : s.Finite) : BddBelow s :=
  s.eq_empty_or_nonempty.elim (fun e => e ▸ some.elim (⟨·, nofun⟩)) fun k => (exists_min_image s id h k).imp fun _ k => k.2
theorem _root_.BddAbove.finite {s : Set ℕ} (h : BddAbove s) : s.Finite := h.elim fun n => (finite_Iic n).subset
theorem finite_iff_bddAbove {s : Set ℕ} : s.Finite ↔ BddAbove s := ⟨Finite.bddAbove, BddAbove.finite⟩

@[simp] theorem not_infinite : ¬ s.Infinite ↔ s.Finite := Classical.not_not
@[simp] theorem not_finite : ¬ s.Finite ↔ s.Infinite := Iff.rfl
theorem finite_or_infinite (s : Set α) : s.Finite ∨ s.Infinite := em _
protected theorem Infinite.mono (sub : s ⊆ t) (h : s.Infinite) : t.Infinite := fun k => h (k.subset sub)
protected theorem Infinite.nonempty (h : s.Infinite) : s.Nonempty := nonempty_iff_ne_empty.mpr fun e => h (e ▸ finite_empty)
theorem Infinite.diff (h : s.Infinite) (k : t.Finite) : (s \ t).Infinite := fun d => h ((d.union k).subset (by grind))
theorem Infinite.exists_notMem_finset (h : s.Infinite) (t : Finset α) : ∃ a ∈ s, a ∉ t := (h.diff t.finite_toSet).nonempty
protected theorem Infinite.image (inj : InjOn f s) (h : s.Infinite) : (f '' s).Infinite := fun k => h (k.of_finite_image inj)
theorem infinite_of_not_bddAbove [LinearOrder α] [Nonempty α] (h : ¬ BddAbove s) : s.Infinite := mt Finite.bddAbove h
theorem infinite_of_forall_exists_gt [LinearOrder α] [Nonempty α] (h : ∀ a, ∃ b ∈ s, a < b) : s.Infinite :=
  infinite_of_not_bddAbove fun ⟨a, above⟩ => (h a).elim fun _ k => k.2.not_ge (above k.1)
theorem Infinite.exists_gt {s : Set ℕ} (h : s.Infinite) (n : ℕ) : ∃ m ∈ s, n < m := by
  simpa using h.exists_notMem_finset (Finset.Iic n)
theorem infinite_iff_exists_gt {s : Set ℕ} : s.Infinite ↔ ∀ n, ∃ m ∈ s, n < m := ⟨Infinite.exists_gt, infinite_of_forall_exists_gt⟩
theorem infinite_univ [h : _root_.Infinite α] : (univ : Set α).Infinite := fun k => h.not_finite ⟨k⟩
theorem infinite_coe_iff : _root_.Infinite s ↔ s.Infinite := ⟨(mt Finite.to_subtype ·.not_finite), (⟨mt finite_coe_iff.mp ·⟩)⟩
theorem infinite_of_injective_forall_mem [_root_.Infinite α] {t : Set β} (inj : f.Injective) (h : ∀ a, f a ∈ t) : t.Infinite :=
  (infinite_univ.image inj.injOn).mono (image_subset_iff.mpr fun a _ => h a)
theorem infinite_range_of_injective [_root_.Infinite α] (inj : f.Injective) : (range f).Infinite :=
  infinite_of_injective_forall_mem inj mem_range_self
theorem Infinite.exists_ne_map_eq_of_mapsTo {t : Set β} (h : s.Infinite) (maps : MapsTo f s t) (k : t.Finite) :
    ∃ x ∈ s, ∃ y ∈ s, x ≠ y ∧ f x = f y := by_contra fun no =>
  h (.of_finite_image (k.subset (image_subset_iff.mpr maps)) fun x p y q e => by_contra fun ne => no ⟨x, p, y, q, ne, e⟩)

instance : _root_.Infinite ℕ := ⟨fun h => infinite_of_forall_exists_gt (fun n => ⟨n + 1, trivial, n.lt_succ_self⟩) h.finite_univ⟩
instance (priority := 100) [Semiring α] [CharZero α] : _root_.Infinite α :=
  ⟨fun h => infinite_of_injective_forall_mem Nat.cast_injective (fun _ => trivial) h.finite_univ⟩
instance : _root_.Countable ℕ := ⟨id, fun _ _ => id⟩
instance : _root_.Countable ℤ := ⟨fun z => 2 * z.natAbs + if z < 0 then 1 else 0, fun _ _ => by grind⟩

theorem _root_.Finite.exists_ne_map_eq_of_infinite [_root_.Infinite α] [_root_.Finite β] (f : α → β) :
    ∃ x y, x ≠ y ∧ f x = f y := by
  simpa using infinite_univ.exists_ne_map_eq_of_mapsTo (f := f) (fun _ _ => trivial) finite_univ
theorem to_countable [h : _root_.Countable α] (s : Set α) : s.Countable := h.1.imp fun _ inj => inj.injOn
theorem Countable.mono (sub : s ⊆ t) (h : t.Countable) : s.Countable := h.imp fun _ inj => inj.mono sub
theorem Finite.countable (h : s.Finite) : s.Countable := by
  classical
  exact ⟨h.toFinset.toList.idxOf, fun a p b q e => by
    rw [← List.getElem_idxOf (x := a) (List.idxOf_lt_length_of_mem (l := h.toFinset.toList) (by simpa))]; simp [e]⟩

@[simp] theorem encard_coe_eq_coe_finsetCard (s : Finset α) : (s : Set α).encard = s.card := by
  rw [encard, dif_pos s.finite_toSet]; congr; ext; simp
@[simp] theorem ncard_coe_finset (s : Finset α) : (s : Set α).ncard = s.card := by simp [ncard]
alias ncard_coe_Finset := ncard_coe_finset
theorem Infinite.encard_eq (h : s.Infinite) : s.encard = ⊤ := dif_neg h
theorem Infinite.ncard (h : s.Infinite) : s.ncard = 0 := by simp [Set.ncard, h.encard_eq]
theorem ncard_eq_toFinset_card (s : Set α) (h : s.Finite := by exact Set.toFinite _) : s.ncard = h.toFinset.card := by
  rw [← ncard_coe_finset, h.coe_toFinset]
theorem ncard_eq_toFinset_card' (s : Set α) [Fintype s] : s.ncard = s.toFinset.card := by rw [← ncard_coe_finset, coe_toFinset]
theorem Finite.cast_ncard_eq (h : s.Finite) : s.ncard = s.encard := by obtain ⟨t, rfl⟩ := h.exists_finset_coe; simp
@[simp] theorem encard_eq_top_iff : s.encard = ⊤ ↔ s.Infinite := ⟨fun e h => by simp [← h.cast_ncard_eq] at e, Infinite.encard_eq⟩
theorem encard_eq_coe_iff : s.encard = n ↔ s.Finite ∧ s.ncard = n := by
  by_cases h : s.Finite
  · simp [← h.cast_ncard_eq, h]
  · simp [Infinite.encard_eq h, h]
theorem finite_of_encard_eq_coe (h : s.encard = n) : s.Finite := (encard_eq_coe_iff.mp h).1
theorem finite_of_ncard_ne_zero (h : s.ncard ≠ 0) : s.Finite := not_infinite.mp (mt Infinite.ncard h)
theorem finite_of_ncard_pos (h : 0 < s.ncard) : s.Finite := finite_of_ncard_ne_zero h.ne'
@[simp] theorem ncard_empty (α : Type u) : (∅ : Set α).ncard = 0 := by simpa using ncard_coe_finset (∅ : Finset α)
@[simp] theorem ncard_singleton (a : α) : ({a} : Set α).ncard = 1 := by simpa using ncard_coe_finset {a}
@[simp] theorem encard_empty : (∅ : Set α).encard = 0 := by simp [← finite_empty.cast_ncard_eq]
@[simp] theorem encard_singleton (a : α) : ({a} : Set α).encard = 1 := by simp [← (finite_singleton a).cast_ncard_eq]
@[simp] theorem ncard_insert_of_notMem (h : a ∉ s) (k : s.Finite := by exact Set.toFinite _) : (insert a s).ncard = s.ncard + 1 := by
  classical obtain ⟨t, rfl⟩ := k.exists_finset_coe; rw [← coe_insert, ncard_coe_finset, ncard_coe_finset, card_insert_of_notMem h]
alias ncard_insert_of_not_mem := ncard_insert_of_notMem
theorem ncard_pair (h : a ≠ b) : ({a, b} : Set α).ncard = 2 := by simp [h]
theorem encard_insert_of_notMem (h : a ∉ s) : (insert a s).encard = s.encard + 1 := by
  by_cases k : s.Finite
  · simp [← k.cast_ncard_eq, ← (k.insert a).cast_ncard_eq, h, k]
  · rw [Infinite.encard_eq k, Infinite.encard_eq (mt finite_insert.mp k)]; rfl
theorem encard_pair (h : a ≠ b) : ({a, b} : Set α).encard = 2 := by rw [encard_insert_of_notMem (s := {b}) h, encard_singleton]; rfl
theorem ncard_le_ncard (sub : s ⊆ t) (h : t.Finite := by exact Set.toFinite _) : s.ncard ≤ t.ncard := by
  rw [ncard_eq_toFinset_card t h, ncard_eq_toFinset_card s (h.subset sub)]; exact card_le_card (by simpa [subset_iff])
theorem encard_le_encard (sub : s ⊆ t) : s.encard ≤ t.encard := by
  by_cases h : t.Finite
  · rw [← h.cast_ncard_eq, ← (h.subset sub).cast_ncard_eq]; exact ncard_le_ncard sub h
  · simp [Infinite.encard_eq h]
theorem eq_of_subset_of_ncard_le (sub : s ⊆ t) (le : t.ncard ≤ s.ncard) (h : t.Finite := by exact Set.toFinite _) : s = t := by
  obtain ⟨s, rfl⟩ := (h.subset sub).exists_finset_coe; obtain ⟨t, rfl⟩ := h.exists_finset_coe
  exact congrArg _ (eq_of_subset_of_card_le sub (by simpa using le))
theorem ncard_eq_zero (h : s.Finite := by exact Set.toFinite _) : s.ncard = 0 ↔ s = ∅ := by
  obtain ⟨s, rfl⟩ := h.exists_finset_coe; simp [Set.ext_iff, Finset.ext_iff]
theorem ncard_pos (h : s.Finite := by exact Set.toFinite _) : 0 < s.ncard ↔ s.Nonempty := by
  obtain ⟨s, rfl⟩ := h.exists_finset_coe; simp
theorem ncard_union_add_ncard_inter (s t : Set α) (p : s.Finite := by exact Set.toFinite _) (q : t.Finite := by exact Set.toFinite _) :
    (s ∪ t).ncard + (s ∩ t).ncard = s.ncard + t.ncard := by
  classical
  obtain ⟨s, rfl⟩ := p.exists_finset_coe; obtain ⟨t, rfl⟩ := q.exists_finset_coe
  simp only [← coe_union, ← coe_inter, ncard_coe_finset, card_union_add_card_inter]
theorem ncard_union_eq (h : Disjoint s t) (p : s.Finite := by exact Set.toFinite _) (q : t.Finite := by exact Set.toFinite _) :
    (s ∪ t).ncard = s.ncard + t.ncard := by
  simpa [disjoint_iff_inter_eq_empty.mp h] using ncard_union_add_ncard_inter s t p q
theorem ncard_diff (sub : s ⊆ t) (h : s.Finite := by exact Set.toFinite _) : (t \ s).ncard = t.ncard - s.ncard := by
  by_cases k : t.Finite
  · have := ncard_union_eq (s := t \ s) (t := s) (by simp +contextual [disjoint_left]) k.diff h
    rw [show t \ s ∪ s = t by grind] at this; omega
  · simp [Infinite.ncard k, (Infinite.diff k h).ncard]
theorem InjOn.encard_image (inj : InjOn f s) : (f '' s).encard = s.encard := by
  classical
  by_cases h : s.Finite
  · obtain ⟨s, rfl⟩ := h.exists_finset_coe
    simp only [← coe_image, encard_coe_eq_coe_finsetCard, card_image_of_injOn inj]
  · rw [Infinite.encard_eq h, (Infinite.image inj h).encard_eq]
theorem ncard_image_of_injOn (inj : InjOn f s) : (f '' s).ncard = s.ncard := congrArg ENat.toNat inj.encard_image
alias InjOn.ncard_image := ncard_image_of_injOn
theorem ncard_image_of_injective (s : Set α) (inj : f.Injective) : (f '' s).ncard = s.ncard := ncard_image_of_injOn inj.injOn
theorem BijOn.ncard_eq {t : Set β} (h : BijOn f s t) : s.ncard = t.ncard := by rw [← h.image_eq, ncard_image_of_injOn h.injOn]
@[simp] theorem ncard_eq_one : s.ncard = 1 ↔ ∃ a, s = {a} := ⟨fun h => by
  obtain ⟨s, rfl⟩ := (finite_of_ncard_pos (s := s) (by omega)).exists_finset_coe
  exact (card_eq_one.mp ((ncard_coe_finset s).symm.trans h)).imp (by simp +contextual), by rintro ⟨a, rfl⟩; simp⟩
theorem ncard_eq_two : s.ncard = 2 ↔ ∃ a b, a ≠ b ∧ s = {a, b} := ⟨fun h => by
  classical
  obtain ⟨s, rfl⟩ := (finite_of_ncard_pos (s := s) (by omega)).exists_finset_coe
  obtain ⟨a, b, ne, rfl⟩ := card_eq_two.mp ((ncard_coe_finset s).symm.trans h)
  exact ⟨a, b, ne, by simp⟩, by rintro ⟨a, b, ne, rfl⟩; simp [ne]⟩
theorem ncard_eq_three : s.ncard = 3 ↔ ∃ a b c, a ≠ b ∧ a ≠ c ∧ b ≠ c ∧ s = {a, b, c} := ⟨fun h => by
  classical
  obtain ⟨s, rfl⟩ := (finite_of_ncard_pos (s := s) (by omega)).exists_finset_coe
  obtain ⟨a, b, c, _, _, _, rfl⟩ := card_eq_three.mp ((ncard_coe_finset s).symm.trans h)
  exact ⟨a, b, c, by simp [*]⟩, by rintro ⟨a, b, c, _, _, _, rfl⟩; simp [*]⟩
@[simp] theorem ncard_univ (α : Type u) : (univ : Set α).ncard = Nat.card α := rfl

end Set

namespace Nat

@[simp] theorem card_eq_fintype_card [Fintype α] : Nat.card α = Fintype.card α := by
  simpa using Set.ncard_coe_finset (univ : Finset α)
@[simp] theorem card_eq_zero_of_infinite [Infinite α] : Nat.card α = 0 := Set.infinite_univ.ncard
theorem card_coe_set_eq (s : Set α) : Nat.card s = s.ncard := by
  rw [Nat.card, ← Set.ncard_image_of_injective _ Subtype.val_injective]; congr; ext; simp
alias _root_.Set.Nat.card_coe_set_eq := _root_.Nat.card_coe_set_eq
theorem card_eq_of_bijective (f : α → β) (h : f.Bijective) : Nat.card α = Nat.card β :=
  Set.BijOn.ncard_eq (f := f) ⟨fun _ _ => trivial, h.1.injOn, fun b _ => (h.2 b).imp (by simp)⟩
theorem card_congr (e : α ≃ β) : Nat.card α = Nat.card β := card_eq_of_bijective e e.bijective
theorem subtype_card {p : α → Prop} (s : Finset α) (h : ∀ a, a ∈ s ↔ p a) : Nat.card (Subtype p) = #s := by
  have := Fintype.subtype s h; rw [card_eq_fintype_card, Fintype.card_of_subtype s h]

variable {p : ℕ → Prop} [DecidablePred p] {m n : ℕ}

@[simp] theorem count_zero : count p 0 = 0 := rfl
theorem count_eq_card_filter_range (n : ℕ) : count p n = #((range n).filter p) := rfl
theorem count_succ (n : ℕ) : count p (n + 1) = count p n + if p n then 1 else 0 := by
  simp only [count, card_filter, sum_range_succ]
theorem count_monotone : Monotone (count p) := fun _ _ h => card_le_card (filter_subset_filter p (range_mono h))
theorem count_strict_mono (h : p m) (lt : m < n) : count p m < count p n := by
  have := count_monotone (p := p) lt; rwa [count_succ, if_pos h] at this
@[simp] theorem nth_count (h : p n) : nth p (count p n) = n := by
  unfold nth; split
  · rename_i some
    obtain ⟨k, e⟩ := some.choose_spec
    generalize some.choose = m at k e
    have e : count p m = count p n := by rw [← e, count]; congr
    have := count_strict_mono (n := n) k; have := count_strict_mono (n := m) h; omega
  · rename_i none; exact (none ⟨n, h, by rw [count]; congr⟩).elim
theorem exists_count_eq (h : {k | p k}.Infinite) (n : ℕ) : ∃ k, p k ∧ count p k = n := by
  have next (m) : ∃ k, p k ∧ count p k = count p m := by
    obtain ⟨k, hk, lt⟩ := h.exists_gt m
    obtain ⟨d, rfl⟩ := Nat.exists_eq_add_of_le lt.le
    clear lt
    induction d generalizing m with
    | zero => exact ⟨m, hk, rfl⟩
    | succ d ih =>
      by_cases here : p m; exact ⟨m, here, rfl⟩
      simpa [count_succ, here] using ih (m + 1) (by rwa [Nat.add_right_comm])
  induction n with
  | zero => exact next 0
  | succ n ih => obtain ⟨k, here, rfl⟩ := ih; simpa [count_succ, here] using next (k + 1)
omit [DecidablePred p] in
theorem nth_mem_of_infinite (h : {k | p k}.Infinite) (n : ℕ) : p (nth p n) := by
  classical obtain ⟨k, here, rfl⟩ := exists_count_eq h n; rwa [nth_count here]
theorem count_nth_of_infinite (h : {k | p k}.Infinite) (n : ℕ) : count p (nth p n) = n := by
  obtain ⟨k, here, rfl⟩ := exists_count_eq h n; rw [nth_count here]
omit [DecidablePred p] in
theorem nth_strictMono (h : {k | p k}.Infinite) : StrictMono (nth p) := fun m n lt => by
  classical exact count_monotone (p := p).reflect_lt (by simpa [count_nth_of_infinite h])

end Nat
