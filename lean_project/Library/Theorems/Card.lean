import Library.Theorems.Finset

/-! The sizes of finite sets: unions, bijections and the pigeonhole principle. -/

universe u v
variable {α : Type u} {β : Type v}

namespace Finset
variable {s t : Finset α} {a b : α} {n : ℕ}

@[simp] theorem card_empty : (∅ : Finset α).card = 0 := rfl
@[simp] theorem card_singleton (a : α) : ({a} : Finset α).card = 1 := rfl
@[simp] theorem card_range (n : ℕ) : (range n).card = n := List.length_range'
@[simp] theorem card_map (f : α ↪ β) : (s.map f).card = s.card := by induction s using ind; exact List.length_map _
@[simp] theorem card_product (s : Finset α) (t : Finset β) : (s ×ˢ t).card = s.card * t.card := by
  induction s using ind with | h a => induction t using ind with | h b =>
  show (a.product b).length = a.length * b.length
  simp [List.product, List.map_const']
@[simp] theorem card_eq_zero : s.card = 0 ↔ s = ∅ := ⟨by
  induction s using ind with | h l => cases l; exact fun _ => rfl; exact nofun, (· ▸ rfl)⟩
@[simp] theorem card_pos : 0 < #s ↔ s.Nonempty := by simp [Nat.pos_iff_ne_zero, nonempty_iff_ne_empty]
@[simp] theorem one_le_card : 1 ≤ #s ↔ s.Nonempty := card_pos
theorem card_ne_zero : #s ≠ 0 ↔ s.Nonempty := by simp [nonempty_iff_ne_empty]
theorem Nonempty.card_pos (h : s.Nonempty) : 0 < #s := Finset.card_pos.mpr h

section
variable [DecidableEq α]

@[simp] theorem card_insert_of_notMem (h : a ∉ s) : (insert a s).card = s.card + 1 := by
  induction s using ind; rw [insert_ofNodup h]; rfl
alias card_insert_of_not_mem := card_insert_of_notMem
theorem card_insert_of_mem (h : a ∈ s) : #(insert a s) = #s := by simp [h]
theorem card_insert_eq_ite : #(insert a s) = if a ∈ s then #s else #s + 1 := by split <;> simp [*]
theorem card_insert_le (a : α) (s : Finset α) : #(insert a s) ≤ #s + 1 := by by_cases a ∈ s <;> simp [*]
theorem card_pair (h : a ≠ b) : #{a, b} = 2 := by simp [h]
theorem card_le_two : #{a, b} ≤ 2 := card_insert_le ..
theorem card_erase_add_one (h : a ∈ s) : #(s.erase a) + 1 = #s := by
  rw [← card_insert_of_notMem (notMem_erase a s), insert_erase h]
@[simp] theorem card_erase_of_mem (h : a ∈ s) : #(s.erase a) = #s - 1 := by rw [← card_erase_add_one h]; rfl
@[simp] theorem card_powerset (s : Finset α) : s.powerset.card = 2 ^ s.card := by
  induction s using ind with | h l h =>
  show (subsetsOf l).length = 2 ^ l.length
  clear h; induction l <;> simp [subsetsOf, *]; omega
theorem card_union_add_card_inter (s t : Finset α) : #(s ∪ t) + #(s ∩ t) = #s + #t := by
  induction s using Finset.induction_on with
  | empty => simp
  | insert a s fresh ih => by_cases h : a ∈ t <;> simp [fresh, h] <;> omega
theorem card_inter_add_card_union (s t : Finset α) : #(s ∩ t) + #(s ∪ t) = #s + #t := by
  have := card_union_add_card_inter s t; omega
theorem card_union (s t : Finset α) : #(s ∪ t) = #s + #t - #(s ∩ t) := by have := card_union_add_card_inter s t; omega
theorem card_union_le (s t : Finset α) : #(s ∪ t) ≤ #s + #t := by rw [card_union]; omega
@[simp] theorem card_union_of_disjoint (h : Disjoint s t) : #(s ∪ t) = #s + #t := by
  rw [card_union, disjoint_iff_inter_eq_empty.mp h]; rfl
alias card_disjoint_union := card_union_of_disjoint
theorem card_sdiff_add_card_eq_card (h : s ⊆ t) : #(t \ s) + #s = #t := by
  rw [← card_union_of_disjoint sdiff_disjoint, sdiff_union_of_subset h]
theorem card_sdiff_of_subset (h : s ⊆ t) : #(t \ s) = #t - #s := by have := card_sdiff_add_card_eq_card h; omega
alias card_sdiff := card_sdiff_of_subset
theorem card_sdiff_add_card_inter (s t : Finset α) : #(s \ t) + #(s ∩ t) = #s := by
  rw [← card_union_of_disjoint (sdiff_disjoint.mono le_rfl inter_subset_right), sdiff_union_inter]
theorem _root_.List.card_toFinset (l : List α) : #l.toFinset = l.dedup.length := rfl
theorem _root_.List.toFinset_card_of_nodup {l : List α} (h : l.Nodup) : #l.toFinset = l.length :=
  congrArg _ h.dedup
theorem card_eq_succ : #s = n + 1 ↔ ∃ a t, a ∉ t ∧ insert a t = s ∧ #t = n := by
  refine ⟨fun h => ?_, by rintro ⟨a, t, h, rfl, rfl⟩; simp [h]⟩
  obtain ⟨a, m⟩ := card_pos.mp (show 0 < #s by omega)
  exact ⟨a, s.erase a, by simp [m, h]⟩
end

theorem card_le_card (h : s ⊆ t) : #s ≤ #t := by classical have := card_sdiff_add_card_eq_card h; omega
alias card_le_of_subset := card_le_card
theorem card_mono : Monotone (card : Finset α → ℕ) := fun _ _ => card_le_card
theorem eq_of_subset_of_card_le (h : s ⊆ t) (le : #t ≤ #s) : s = t := by
  classical
  have := card_sdiff_add_card_eq_card h
  exact Subset.antisymm h (sdiff_eq_empty_iff_subset.mp (card_eq_zero.mp (by omega)))
theorem card_lt_card (h : s ⊂ t) : #s < #t := lt_of_not_ge fun le => h.2 (eq_of_subset_of_card_le h.1 le ▸ Subset.rfl)
theorem card_filter_le (s : Finset α) (p : α → Prop) [DecidablePred p] : #(s.filter p) ≤ #s := card_le_card (filter_subset p s)
theorem card_filter_add_card_filter_not (p : α → Prop) [DecidablePred p] :
    #(s.filter p) + #(s.filter (¬ p ·)) = #s := by
  classical
  rw [filter_not, Nat.add_comm, card_sdiff_add_card_eq_card (filter_subset p s)]
alias filter_card_add_filter_neg_card_eq_card := card_filter_add_card_filter_not
theorem exists_mem_notMem_of_card_lt_card (h : #s < #t) : ∃ a, a ∈ t ∧ a ∉ s := not_subset.mp (mt card_le_card h.not_ge)
theorem card_eq_one : #s = 1 ↔ ∃ a, s = {a} := by classical simp [card_eq_succ, eq_comm (a := s)]
theorem card_eq_two [DecidableEq α] : #s = 2 ↔ ∃ a b, a ≠ b ∧ s = {a, b} := by
  refine ⟨fun h => ?_, by rintro ⟨a, b, h, rfl⟩; simp [h]⟩
  obtain ⟨a, t, m, rfl, k⟩ := card_eq_succ.mp h
  obtain ⟨b, rfl⟩ := card_eq_one.mp k
  exact ⟨a, b, by simpa using m, rfl⟩
theorem card_eq_three [DecidableEq α] : #s = 3 ↔ ∃ a b c, a ≠ b ∧ a ≠ c ∧ b ≠ c ∧ s = {a, b, c} := by
  refine ⟨fun h => ?_, by rintro ⟨a, b, c, p, q, r, rfl⟩; simp [*]⟩
  obtain ⟨a, t, m, rfl, k⟩ := card_eq_succ.mp h
  obtain ⟨b, c, _, rfl⟩ := card_eq_two.mp k
  exact ⟨a, b, c, by simp_all⟩
theorem card_le_one : #s ≤ 1 ↔ ∀ a ∈ s, ∀ b ∈ s, a = b := by
  rcases s.eq_empty_or_nonempty with rfl | ⟨a, m⟩; simp
  exact ⟨fun h => by simp [← eq_of_subset_of_card_le (singleton_subset_iff.mpr m) h],
    fun h => card_le_card (t := {a}) fun b k => mem_singleton.mpr (h b k a m)⟩
theorem one_lt_card : 1 < #s ↔ ∃ a ∈ s, ∃ b ∈ s, a ≠ b := by rw [← not_le, card_le_one]; simp
theorem exists_subset_card_eq (h : n ≤ #s) : ∃ t, t ⊆ s ∧ #t = n := by
  induction s using ind with | h l nodup =>
  exact ⟨ofNodup (l.take n) (nodup.sublist (l.take_sublist n)), fun _ => List.mem_of_mem_take,
    List.length_take_of_le h⟩

section Image
variable [DecidableEq β] {f : α → β}

theorem card_image_le : #(s.image f) ≤ #s := by
  classical
  induction s using Finset.induction_on with
  | empty => exact le_rfl
  | insert a s fresh ih => have := card_insert_le (f a) (s.image f); simp [fresh]; omega
theorem card_image_of_injOn (h : Set.InjOn f s) : #(s.image f) = #s := by
  induction s using ind with | h l nodup =>
  exact (List.toFinset_card_of_nodup (nodup.map_on fun _ p _ q => h p q)).trans (List.length_map _)
theorem card_image_of_injective (s : Finset α) (h : f.Injective) : #(s.image f) = #s :=
  card_image_of_injOn fun _ _ _ _ e => h e
theorem injOn_of_card_image_eq (h : #(s.image f) = #s) : Set.InjOn f s := fun a p b q e => by_contra fun ne => by
  classical
  have : s.image f ⊆ (s.erase a).image f := image_subset_iff.mpr fun x m => by
    by_cases x = a
    · exact mem_image.mpr ⟨b, mem_erase.mpr ⟨Ne.symm ne, q⟩, by simp [*]⟩
    · exact mem_image_of_mem f (by simp [*])
  have := (card_le_card this).trans card_image_le
  have := card_erase_add_one (s := s) p
  omega
theorem card_image_iff : #(s.image f) = #s ↔ Set.InjOn f s := ⟨injOn_of_card_image_eq, card_image_of_injOn⟩
end Image

variable {t : Finset β}

theorem card_le_card_of_injOn (f : α → β) (maps : ∀ a ∈ s, f a ∈ t) (h : Set.InjOn f s) : #s ≤ #t := by
  classical exact card_image_of_injOn h ▸ card_le_card (image_subset_iff.mpr maps)

/-- The pigeonhole principle. -/
theorem exists_ne_map_eq_of_card_lt_of_maps_to (h : #t < #s) {f : α → β} (maps : ∀ a ∈ s, f a ∈ t) :
    ∃ x ∈ s, ∃ y ∈ s, x ≠ y ∧ f x = f y := by_contra fun no =>
  h.not_ge (card_le_card_of_injOn f maps fun x p y q e => by_contra fun ne => no ⟨x, p, y, q, ne, e⟩)

theorem card_nbij (f : α → β) (maps : ∀ a ∈ s, f a ∈ t) (inj : Set.InjOn f s) (surj : Set.SurjOn f s t) :
    #s = #t := by
  classical
  rw [← card_image_of_injOn inj, Subset.antisymm (image_subset_iff.mpr maps) fun _ m => mem_image.mpr (surj m)]
theorem card_nbij' (f : α → β) (g : β → α) (hf : ∀ a ∈ s, f a ∈ t) (hg : ∀ b ∈ t, g b ∈ s)
    (left : ∀ a ∈ s, g (f a) = a) (right : ∀ b ∈ t, f (g b) = b) : #s = #t :=
  card_nbij f hf (fun a p b q e => by rw [← left a p, e, left b q]) fun b m => ⟨g b, hg b m, right b m⟩
theorem card_equiv (e : α ≃ β) (h : ∀ a, a ∈ s ↔ e a ∈ t) : #s = #t := by
  apply card_nbij' e e.symm <;> simp [h]
theorem card_bij (f : ∀ a ∈ s, β) (maps : ∀ a h, f a h ∈ t) (inj : ∀ a ha b hb, f a ha = f b hb → a = b)
    (surj : ∀ b ∈ t, ∃ a h, f a h = b) : #s = #t := by
  classical
  rcases t.eq_empty_or_nonempty with rfl | ⟨default, -⟩
  · simpa [eq_empty_iff_forall_notMem] using maps
  refine card_nbij (fun a => if h : a ∈ s then f a h else default) (by grind)
    (fun a (p : a ∈ s) b (q : b ∈ s) => by simpa [p, q] using inj a p b q) fun b m => ?_
  obtain ⟨a, h, e⟩ := surj b m
  exact ⟨a, h, by simpa [h]⟩
theorem card_bij' (f : ∀ a ∈ s, β) (g : ∀ b ∈ t, α) (hf : ∀ a h, f a h ∈ t) (hg : ∀ b h, g b h ∈ s)
    (left : ∀ a h, g (f a h) (hf a h) = a) (right : ∀ b h, f (g b h) (hg b h) = b) : #s = #t :=
  card_bij f hf (fun a p b q e => by rw [← left a p, ← left b q]; simp only [e]) fun b m => ⟨_, _, right b m⟩

@[elab_as_elim] theorem strongInductionOn {p : Finset α → Prop} (s : Finset α)
    (step : ∀ s, (∀ t, t ⊂ s → p t) → p s) : p s :=
  step s fun t h => have := card_lt_card h; strongInductionOn t step
termination_by #s

end Finset
