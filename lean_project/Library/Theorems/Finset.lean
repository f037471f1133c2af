import Library.Definitions.Finset
import Library.Theorems.Order

/-! The members of each finite set, and the laws of union, intersection, filter and image. -/

universe u v w
variable {α : Type u} {β : Type v} {γ : Type w}

namespace Finset
variable {s t u : Finset α} {a b : α} {p q : α → Prop} [DecidablePred p] [DecidablePred q]

@[simp] theorem mem_singleton : a ∈ ({b} : Finset α) ↔ a = b := List.mem_singleton
@[simp, grind ←] theorem mem_univ [Fintype α] (a : α) : a ∈ univ := Fintype.complete a
@[simp] theorem mem_range {k n : ℕ} : k ∈ range n ↔ k < n := by simp [range]
@[simp, norm_cast] theorem mem_coe : a ∈ (s : Set α) ↔ a ∈ s := Iff.rfl
theorem subset_iff : s ⊆ t ↔ ∀ ⦃x⦄, x ∈ s → x ∈ t := Iff.rfl
theorem ssubset_def : s ⊂ t ↔ s ⊆ t ∧ ¬ t ⊆ s := Iff.rfl
theorem nonempty_def : s.Nonempty ↔ ∃ x, x ∈ s := Iff.rfl
@[simp] theorem product_eq_sprod {t : Finset β} : s.product t = s ×ˢ t := rfl
@[simp] theorem mem_product {t : Finset β} {p : α × β} : p ∈ s ×ˢ t ↔ p.1 ∈ s ∧ p.2 ∈ t := by
  induction s using ind; induction t using ind; exact List.mem_product
@[simp] theorem mem_image [DecidableEq β] {f : α → β} {y : β} : y ∈ s.image f ↔ ∃ x ∈ s, f x = y := by
  induction s using ind; exact List.mem_dedup.trans List.mem_map
@[simp] theorem mem_map {f : α ↪ β} {y : β} : y ∈ s.map f ↔ ∃ x ∈ s, f x = y := by
  induction s using ind; exact List.mem_map

section
variable [DecidableEq α]

@[simp] theorem _root_.List.mem_toFinset {l : List α} : a ∈ l.toFinset ↔ a ∈ l := List.mem_dedup
@[simp] theorem mem_inter : a ∈ s ∩ t ↔ a ∈ s ∧ a ∈ t := mem_filter
@[simp] theorem mem_sdiff : a ∈ s \ t ↔ a ∈ s ∧ a ∉ t := mem_filter
@[simp] theorem mem_compl [Fintype α] : a ∈ sᶜ ↔ a ∉ s := mem_sdiff.trans (by simp)
@[simp] theorem mem_erase : a ∈ s.erase b ↔ a ≠ b ∧ a ∈ s := mem_filter.trans and_comm
@[simp] theorem mem_union : a ∈ s ∪ t ↔ a ∈ s ∨ a ∈ t := by
  induction s using ind with | h l h =>
  show a ∈ l.foldr insert t ↔ a ∈ l ∨ _
  clear h; induction l <;> simp [or_assoc, *]
@[simp] theorem mem_powerset : s ∈ t.powerset ↔ s ⊆ t := by induction t using ind; exact mem_subsetsOf
@[simp] theorem mem_powersetCard {n : ℕ} : s ∈ t.powersetCard n ↔ s ⊆ t ∧ s.card = n := by
  simp [powersetCard]

theorem insert_ofNodup {l : List α} {h} (fresh : a ∉ l) :
    insert a (ofNodup l h) = ofNodup (a :: l) (List.nodup_cons.mpr ⟨fresh, h⟩) := by ext; simp

@[elab_as_elim] protected theorem induction_on {motive : Finset α → Prop} (s : Finset α) (empty : motive ∅)
    (insert : ∀ a s, a ∉ s → motive s → motive (insert a s)) : motive s := by
  induction s using ind with | h l h =>
  induction l with
  | nil => exact empty
  | cons a l ih =>
    obtain ⟨fresh, h⟩ := List.nodup_cons.mp h
    exact insert_ofNodup (h := h) fresh ▸ insert a _ fresh (ih h)

@[elab_as_elim] protected theorem induction {motive : Finset α → Prop} (empty : motive ∅)
    (insert : ∀ a s, a ∉ s → motive s → motive (insert a s)) (s) : motive s := s.induction_on empty insert

theorem fold_insert {op : β → β → β} [Std.Commutative op] [Std.Associative op] {b f} (h : a ∉ s) :
    (insert a s).fold op b f = op (f a) (s.fold op b f) := by
  induction s using ind; rw [insert_ofNodup h]; rfl
end

attribute [grind =] mem_singleton mem_range mem_product mem_image mem_map mem_inter mem_sdiff mem_erase
  mem_union mem_insert mem_filter mem_coe mem_compl mem_powerset subset_iff nonempty_def List.mem_toFinset
attribute [grind ←] notMem_empty

/-- Reduces a law of finite sets to logic about their members. -/
local macro "members" : tactic => `(tactic| (
  simp only [Finset.ext_iff, subset_iff, ssubset_def, nonempty_def, mem_singleton, mem_range, mem_product,
    mem_image, mem_inter, mem_sdiff, mem_erase, mem_union, mem_insert, mem_filter, notMem_empty,
    mem_compl, mem_univ, ne_eq] at *
  all_goals grind))

alias not_mem_empty := notMem_empty
@[refl, simp] theorem Subset.refl (s : Finset α) : s ⊆ s := fun _ => id
theorem Subset.rfl : s ⊆ s := Subset.refl s
theorem Subset.trans (p : s ⊆ t) (q : t ⊆ u) : s ⊆ u := fun _ h => q (p h)
theorem Subset.antisymm (p : s ⊆ t) (q : t ⊆ s) : s = t := ext fun _ => ⟨(p ·), (q ·)⟩
theorem Subset.antisymm_iff : s = t ↔ s ⊆ t ∧ t ⊆ s := ⟨by simp +contextual, fun h => antisymm h.1 h.2⟩
theorem mem_of_subset (h : s ⊆ t) : a ∈ s → a ∈ t := (h ·)
@[simp] theorem empty_subset (s : Finset α) : ∅ ⊆ s := by simp [subset_iff]
@[simp] theorem subset_univ [Fintype α] (s : Finset α) : s ⊆ univ := by simp [subset_iff]

instance : PartialOrder (Finset α) where
  le := (· ⊆ ·)
  lt := (· ⊂ ·)
  le_refl := Subset.refl
  le_trans _ _ _ := Subset.trans
  le_antisymm _ _ := Subset.antisymm

instance : OrderBot (Finset α) := { bot := ∅, bot_le := empty_subset }
instance : Inhabited (Finset α) := ⟨∅⟩
instance : Trans (α := Finset α) (· ⊆ ·) (· ⊆ ·) (· ⊆ ·) := ⟨Subset.trans⟩

@[simp] theorem le_eq_subset : (s ≤ t) = (s ⊆ t) := rfl
@[simp] theorem bot_eq_empty : (⊥ : Finset α) = ∅ := rfl
theorem ssubset_iff_subset_ne : s ⊂ t ↔ s ⊆ t ∧ s ≠ t := lt_iff_le_and_ne (α := Finset α)
theorem not_subset : ¬ s ⊆ t ↔ ∃ x ∈ s, x ∉ t := by simp [subset_iff]
theorem eq_empty_iff_forall_notMem : s = ∅ ↔ ∀ x, x ∉ s := by simp [Finset.ext_iff]
theorem eq_empty_of_forall_notMem (h : ∀ x, x ∉ s) : s = ∅ := eq_empty_iff_forall_notMem.mpr h
alias eq_empty_iff_forall_not_mem := eq_empty_iff_forall_notMem
alias eq_empty_of_forall_not_mem := eq_empty_of_forall_notMem
theorem eq_univ_iff_forall [Fintype α] : s = univ ↔ ∀ x, x ∈ s := by simp [Finset.ext_iff]
theorem eq_univ_of_forall [Fintype α] (h : ∀ x, x ∈ s) : s = univ := eq_univ_iff_forall.mpr h
@[simp] theorem subset_empty : s ⊆ ∅ ↔ s = ∅ := le_bot_iff (α := Finset α)
theorem nonempty_iff_ne_empty : s.Nonempty ↔ s ≠ ∅ := by simp [eq_empty_iff_forall_notMem, nonempty_def]
@[simp] theorem not_nonempty_iff_eq_empty : ¬ s.Nonempty ↔ s = ∅ := by simp [nonempty_iff_ne_empty]
@[simp] theorem not_nonempty_empty : ¬ (∅ : Finset α).Nonempty := by simp
theorem eq_empty_or_nonempty (s : Finset α) : s = ∅ ∨ s.Nonempty := (em _).imp_right nonempty_iff_ne_empty.mpr
theorem nonempty_of_ne_empty (h : s ≠ ∅) : s.Nonempty := nonempty_iff_ne_empty.mpr h
theorem Nonempty.ne_empty (h : s.Nonempty) : s ≠ ∅ := nonempty_iff_ne_empty.mp h
theorem Nonempty.mono (h : s ⊆ t) (p : s.Nonempty) : t.Nonempty := p.imp fun _ => (h ·)
theorem Nonempty.exists_mem (h : s.Nonempty) : ∃ x, x ∈ s := h
theorem ne_empty_of_mem (h : a ∈ s) : s ≠ ∅ := Nonempty.ne_empty ⟨a, h⟩
@[simp] theorem univ_nonempty [Fintype α] [h : Nonempty α] : (univ : Finset α).Nonempty := h.elim (⟨·, by simp⟩)
theorem mem_singleton_self (a : α) : a ∈ ({a} : Finset α) := by simp
theorem notMem_singleton : a ∉ ({b} : Finset α) ↔ a ≠ b := by simp
@[simp] theorem singleton_nonempty (a : α) : ({a} : Finset α).Nonempty := ⟨a, by simp⟩
@[simp] theorem singleton_ne_empty (a : α) : ({a} : Finset α) ≠ ∅ := (singleton_nonempty a).ne_empty
@[simp] theorem singleton_subset_iff : {a} ⊆ s ↔ a ∈ s := by simp [subset_iff]
@[simp] theorem singleton_inj : ({a} : Finset α) = {b} ↔ a = b := by simp [Subset.antisymm_iff, eq_comm]
theorem eq_singleton_iff_unique_mem : s = {a} ↔ a ∈ s ∧ ∀ x ∈ s, x = a := by members
@[simp] theorem subset_singleton_iff : s ⊆ {a} ↔ s = ∅ ∨ s = {a} := by members
theorem disjoint_left : Disjoint s t ↔ ∀ ⦃a⦄, a ∈ s → a ∉ t :=
  ⟨fun h a p q => by simpa using @h {a} (by simpa) (by simpa), fun h _ p q _ m => (h (p m) (q m)).elim⟩
theorem disjoint_right : Disjoint s t ↔ ∀ ⦃a⦄, a ∈ t → a ∉ s := disjoint_comm.trans disjoint_left
theorem disjoint_iff_ne : Disjoint s t ↔ ∀ a ∈ s, ∀ b ∈ t, a ≠ b := by rw [disjoint_left]; grind
theorem not_disjoint_iff : ¬ Disjoint s t ↔ ∃ a, a ∈ s ∧ a ∈ t := by simp [disjoint_left]
@[simp] theorem disjoint_singleton_left : Disjoint {a} s ↔ a ∉ s := by simp [disjoint_left]
@[simp] theorem disjoint_singleton_right : Disjoint s {a} ↔ a ∉ s := by simp [disjoint_right]
@[simp] theorem disjoint_empty_left (s : Finset α) : Disjoint ∅ s := by simp [disjoint_left]
@[simp] theorem disjoint_empty_right (s : Finset α) : Disjoint s ∅ := by simp [disjoint_left]

@[simp] theorem filter_empty (p : α → Prop) [DecidablePred p] : filter p ∅ = ∅ := rfl
@[simp] theorem filter_subset (p : α → Prop) [DecidablePred p] (s : Finset α) : s.filter p ⊆ s :=
  fun _ h => (mem_filter.mp h).1
theorem mem_of_mem_filter (a : α) (h : a ∈ s.filter p) : a ∈ s := filter_subset p s h
theorem filter_congr (h : ∀ x ∈ s, p x ↔ q x) : s.filter p = s.filter q := by members
@[simp] theorem filter_congr_decidable (s : Finset α) (p : α → Prop) (h : DecidablePred p) [DecidablePred p] :
    @filter α p h s = s.filter p := by congr
theorem filter_filter (p q : α → Prop) [DecidablePred p] [DecidablePred q] (s : Finset α) :
    (s.filter p).filter q = s.filter fun a => p a ∧ q a := by ext; simp [and_assoc]
@[simp] theorem filter_eq_self : s.filter p = s ↔ ∀ x ∈ s, p x := by simp [Finset.ext_iff]
@[simp] theorem filter_eq_empty_iff : s.filter p = ∅ ↔ ∀ ⦃x⦄, x ∈ s → ¬ p x := by simp [Finset.ext_iff]
theorem filter_nonempty_iff : (s.filter p).Nonempty ↔ ∃ a ∈ s, p a := by simp [nonempty_def]
theorem filter_true_of_mem (h : ∀ x ∈ s, p x) : s.filter p = s := filter_eq_self.mpr h
theorem filter_false_of_mem (h : ∀ x ∈ s, ¬ p x) : s.filter p = ∅ := filter_eq_empty_iff.mpr h
@[simp] theorem filter_true (s : Finset α) : s.filter (fun _ => True) = s := by simp
@[simp] theorem filter_false (s : Finset α) : s.filter (fun _ => False) = ∅ := by simp
theorem filter_subset_filter (p : α → Prop) [DecidablePred p] (h : s ⊆ t) : s.filter p ⊆ t.filter p := by members
theorem filter_singleton (p : α → Prop) [DecidablePred p] (a : α) :
    filter p {a} = if p a then {a} else ∅ := by split <;> members
theorem disjoint_filter : Disjoint (s.filter p) (s.filter q) ↔ ∀ x ∈ s, p x → ¬ q x := by
  simp +contextual [disjoint_left]

@[simp] theorem range_zero : range 0 = ∅ := rfl
@[simp] theorem range_one : range 1 = {0} := rfl
theorem range_add_one {n : ℕ} : range (n + 1) = insert n (range n) := by members
alias range_succ := range_add_one
theorem mem_range_succ_iff {a b : ℕ} : a ∈ range b.succ ↔ a ≤ b := mem_range.trans Nat.lt_succ_iff
theorem notMem_range_self {n : ℕ} : n ∉ range n := by simp
alias not_mem_range_self := notMem_range_self
theorem self_mem_range_succ (n : ℕ) : n ∈ range (n + 1) := by simp
theorem mem_range_le {n x : ℕ} (h : x ∈ range n) : x ≤ n := (mem_range.mp h).le
@[simp] theorem range_subset_range {m n : ℕ} : range m ⊆ range n ↔ m ≤ n :=
  ⟨fun h => le_of_forall_lt (by simpa [subset_iff] using h), by grind⟩
alias range_subset := range_subset_range
theorem range_mono : Monotone range := fun _ _ => range_subset_range.mpr
@[simp] theorem nonempty_range_iff {n : ℕ} : (range n).Nonempty ↔ n ≠ 0 :=
  ⟨by grind, fun _ => ⟨0, by grind⟩⟩

section Image
variable [DecidableEq β] {f g : α → β}

theorem mem_image_of_mem (f : α → β) (h : a ∈ s) : f a ∈ s.image f := mem_image.mpr ⟨a, h, rfl⟩
@[simp] theorem image_empty (f : α → β) : image f ∅ = ∅ := rfl
@[simp] theorem image_singleton (f : α → β) (a : α) : image f {a} = {f a} := by ext; simp [eq_comm]
@[simp] theorem image_insert [DecidableEq α] (f : α → β) (a : α) (s : Finset α) :
    (insert a s).image f = insert (f a) (s.image f) := by ext; simp [eq_comm]
theorem image_union [DecidableEq α] (s t : Finset α) : (s ∪ t).image f = s.image f ∪ t.image f := by members
theorem image_image [DecidableEq γ] {g : β → γ} : (s.image f).image g = s.image (g ∘ f) := by
  ext; simp only [mem_image]; grind
theorem image_subset_iff {t : Finset β} : s.image f ⊆ t ↔ ∀ x ∈ s, f x ∈ t := by simp [subset_iff]
theorem image_subset_image (h : s ⊆ t) : s.image f ⊆ t.image f := by members
theorem image_congr (h : Set.EqOn f g s) : s.image f = s.image g := by
  ext; simp only [mem_image]; exact exists_congr fun _ => and_congr_right fun m => by rw [h m]
@[simp] theorem image_nonempty : (s.image f).Nonempty ↔ s.Nonempty := by simp [nonempty_def, exists_swap (α := β)]
theorem Nonempty.image (h : s.Nonempty) (f : α → β) : (s.image f).Nonempty := image_nonempty.mpr h
theorem map_eq_image (f : α ↪ β) (s : Finset α) : s.map f = s.image f := by ext; simp
@[simp] theorem image_id {s : Finset β} : s.image id = s := by ext; simp
@[simp] theorem image_id' {s : Finset β} : s.image (fun x => x) = s := image_id
end Image

variable [DecidableEq α]

instance : Lattice (Finset α) where
  max := (· ∪ ·)
  min := (· ∩ ·)
  sup_le_iff s t u := show s ∪ t ⊆ u ↔ s ⊆ u ∧ t ⊆ u by members
  le_inf_iff s t u := show s ⊆ t ∩ u ↔ s ⊆ t ∧ s ⊆ u by members

instance : LawfulSingleton α (Finset α) := ⟨fun _ => rfl⟩
instance : Decidable (Disjoint s t) := decidable_of_iff (∀ a ∈ s, a ∉ t) disjoint_left.symm
instance : Decidable (s ⊂ t) := decidable_of_iff' _ ssubset_def

theorem mem_insert_self (a : α) (s : Finset α) : a ∈ insert a s := by simp
theorem mem_insert_of_mem (h : a ∈ s) : a ∈ insert b s := by simp [h]
@[simp] theorem insert_eq_of_mem (h : a ∈ s) : insert a s = s := by members
theorem insert_eq (a : α) (s : Finset α) : insert a s = {a} ∪ s := by ext; simp
theorem insert_comm (a b : α) (s : Finset α) : insert a (insert b s) = insert b (insert a s) := by members
theorem pair_comm (a b : α) : ({a, b} : Finset α) = {b, a} := insert_comm a b ∅
@[simp] theorem insert_nonempty (a : α) (s : Finset α) : (insert a s).Nonempty := ⟨a, by simp⟩
@[simp] theorem insert_ne_empty (a : α) (s : Finset α) : insert a s ≠ ∅ := (insert_nonempty a s).ne_empty
@[simp] theorem subset_insert (a : α) (s : Finset α) : s ⊆ insert a s := fun _ => mem_insert_of_mem
theorem insert_subset_iff : insert a s ⊆ t ↔ a ∈ t ∧ s ⊆ t := by simp [subset_iff]
theorem insert_subset (p : a ∈ t) (q : s ⊆ t) : insert a s ⊆ t := insert_subset_iff.mpr ⟨p, q⟩
theorem forall_mem_insert (a : α) (s : Finset α) (p : α → Prop) :
    (∀ x, x ∈ insert a s → p x) ↔ p a ∧ ∀ x, x ∈ s → p x := by simp
theorem exists_mem_insert (a : α) (s : Finset α) (p : α → Prop) :
    (∃ x, x ∈ insert a s ∧ p x) ↔ p a ∨ ∃ x, x ∈ s ∧ p x := by simp
theorem mem_union_left (t : Finset α) (h : a ∈ s) : a ∈ s ∪ t := by simp [h]
theorem mem_union_right (s : Finset α) (h : a ∈ t) : a ∈ s ∪ t := by simp [h]
@[simp] theorem subset_union_left : s ⊆ s ∪ t := fun _ => mem_union_left t
@[simp] theorem subset_union_right : t ⊆ s ∪ t := fun _ => mem_union_right s
@[simp] theorem inter_subset_left : s ∩ t ⊆ s := filter_subset ..
@[simp] theorem inter_subset_right : s ∩ t ⊆ t := fun _ h => (mem_inter.mp h).2
@[simp] theorem sdiff_subset : s \ t ⊆ s := filter_subset ..
theorem erase_subset (a : α) (s : Finset α) : s.erase a ⊆ s := filter_subset ..
theorem union_subset_iff : s ∪ t ⊆ u ↔ s ⊆ u ∧ t ⊆ u := sup_le_iff (α := Finset α)
theorem subset_inter_iff : s ⊆ t ∩ u ↔ s ⊆ t ∧ s ⊆ u := le_inf_iff (α := Finset α)
theorem union_subset (p : s ⊆ u) (q : t ⊆ u) : s ∪ t ⊆ u := union_subset_iff.mpr ⟨p, q⟩
theorem subset_inter (p : s ⊆ t) (q : s ⊆ u) : s ⊆ t ∩ u := subset_inter_iff.mpr ⟨p, q⟩
theorem union_comm (s t : Finset α) : s ∪ t = t ∪ s := sup_comm s t
theorem inter_comm (s t : Finset α) : s ∩ t = t ∩ s := inf_comm s t
@[simp] theorem union_assoc (s t u : Finset α) : s ∪ t ∪ u = s ∪ (t ∪ u) := sup_assoc s t u
@[simp] theorem inter_assoc (s t u : Finset α) : s ∩ t ∩ u = s ∩ (t ∩ u) := inf_assoc s t u
@[simp] theorem union_eq_left : s ∪ t = s ↔ t ⊆ s := sup_eq_left (α := Finset α)
@[simp] theorem union_eq_right : s ∪ t = t ↔ s ⊆ t := sup_eq_right (α := Finset α)
@[simp] theorem inter_eq_left : s ∩ t = s ↔ s ⊆ t := inf_eq_left (α := Finset α)
@[simp] theorem inter_eq_right : s ∩ t = t ↔ t ⊆ s := inf_eq_right (α := Finset α)
@[simp] theorem union_self (s : Finset α) : s ∪ s = s := by simp
@[simp] theorem inter_self (s : Finset α) : s ∩ s = s := by simp
@[simp] theorem union_empty (s : Finset α) : s ∪ ∅ = s := by simp
@[simp] theorem empty_union (s : Finset α) : ∅ ∪ s = s := by simp
@[simp] theorem inter_empty (s : Finset α) : s ∩ ∅ = ∅ := by simp
@[simp] theorem empty_inter (s : Finset α) : ∅ ∩ s = ∅ := by simp
@[simp] theorem sdiff_empty : s \ ∅ = s := by ext; simp
@[simp] theorem sdiff_self (s : Finset α) : s \ s = ∅ := by ext; simp
@[simp] theorem insert_union (a : α) (s t : Finset α) : insert a s ∪ t = insert a (s ∪ t) := by ext; simp [or_assoc]
@[simp] theorem insert_inter_of_mem (h : a ∈ t) : insert a s ∩ t = insert a (s ∩ t) := by members
@[simp] theorem insert_inter_of_notMem (h : a ∉ t) : insert a s ∩ t = s ∩ t := by members
theorem inter_union_distrib_left (s t u : Finset α) : s ∩ (t ∪ u) = s ∩ t ∪ s ∩ u := by ext; simp [and_or_left]
theorem union_inter_distrib_right (s t u : Finset α) : (s ∪ t) ∩ u = s ∩ u ∪ t ∩ u := by ext; simp [or_and_right]
theorem union_inter_distrib_left (s t u : Finset α) : s ∪ t ∩ u = (s ∪ t) ∩ (s ∪ u) := by ext; simp [or_and_left]
theorem union_sdiff_of_subset (h : s ⊆ t) : s ∪ t \ s = t := by members
theorem sdiff_union_of_subset (h : s ⊆ t) : t \ s ∪ s = t := by members
@[simp] theorem union_sdiff_self_eq_union : s ∪ t \ s = s ∪ t := by members
theorem sdiff_union_inter (s t : Finset α) : s \ t ∪ s ∩ t = s := by members
@[simp] theorem sdiff_eq_empty_iff_subset : s \ t = ∅ ↔ s ⊆ t := by simp [Finset.ext_iff, subset_iff]
theorem sdiff_singleton_eq_erase (a : α) (s : Finset α) : s \ {a} = s.erase a := by members
theorem disjoint_iff_inter_eq_empty : Disjoint s t ↔ s ∩ t = ∅ := disjoint_iff
theorem disjoint_sdiff : Disjoint s (t \ s) := by simp +contextual [disjoint_left]
theorem sdiff_disjoint : Disjoint (t \ s) s := disjoint_sdiff.symm
@[simp] theorem disjoint_insert_left : Disjoint (insert a s) t ↔ a ∉ t ∧ Disjoint s t := by simp [disjoint_left]
@[simp] theorem disjoint_insert_right : Disjoint s (insert a t) ↔ a ∉ s ∧ Disjoint s t := by simp [disjoint_right]
@[simp] theorem disjoint_union_left : Disjoint (s ∪ t) u ↔ Disjoint s u ∧ Disjoint t u := by
  simp [disjoint_left, or_imp, forall_and]
@[simp] theorem disjoint_union_right : Disjoint s (t ∪ u) ↔ Disjoint s t ∧ Disjoint s u := by
  simp [disjoint_right, or_imp, forall_and]
theorem notMem_erase (a : α) (s : Finset α) : a ∉ s.erase a := by simp
alias not_mem_erase := notMem_erase
theorem ne_of_mem_erase (h : b ∈ s.erase a) : b ≠ a := (mem_erase.mp h).1
theorem mem_of_mem_erase (h : b ∈ s.erase a) : b ∈ s := (mem_erase.mp h).2
@[simp] theorem insert_erase (h : a ∈ s) : insert a (s.erase a) = s := by members
theorem erase_insert (h : a ∉ s) : (insert a s).erase a = s := by members
@[simp] theorem erase_eq_of_notMem (h : a ∉ s) : s.erase a = s := by members
theorem filter_insert (p : α → Prop) [DecidablePred p] (a : α) (s : Finset α) :
    (insert a s).filter p = if p a then insert a (s.filter p) else s.filter p := by split <;> members
theorem filter_union (p : α → Prop) [DecidablePred p] (s t : Finset α) :
    (s ∪ t).filter p = s.filter p ∪ t.filter p := by members
theorem filter_or (p q : α → Prop) [DecidablePred p] [DecidablePred q] (s : Finset α) :
    s.filter (fun a => p a ∨ q a) = s.filter p ∪ s.filter q := by members
theorem filter_and (p q : α → Prop) [DecidablePred p] [DecidablePred q] (s : Finset α) :
    s.filter (fun a => p a ∧ q a) = s.filter p ∩ s.filter q := by members
theorem filter_not (p : α → Prop) [DecidablePred p] (s : Finset α) : s.filter (¬ p ·) = s \ s.filter p := by members
theorem filter_eq' (s : Finset α) (b : α) : s.filter (· = b) = if b ∈ s then {b} else ∅ := by split <;> members
theorem filter_ne' (s : Finset α) (b : α) : s.filter (· ≠ b) = s.erase b := rfl
@[simp] theorem _root_.List.toFinset_nil : ([] : List α).toFinset = ∅ := rfl
@[simp] theorem _root_.List.toFinset_cons {l : List α} : (a :: l).toFinset = insert a l.toFinset := by ext; simp

end Finset

theorem Fintype.subsingleton (a b : Fintype α) : a = b := by
  obtain ⟨s, p⟩ := a; obtain ⟨t, q⟩ := b
  congr; ext; simp [*]

instance : Subsingleton (Fintype α) := ⟨Fintype.subsingleton⟩
instance (n : ℕ) : Fintype (Fin n) := ⟨.ofNodup (List.finRange n) (List.nodup_finRange n), by simp⟩
instance : Fintype Bool := ⟨{true, false}, by simp⟩
instance [Fintype α] [Fintype β] : Fintype (α × β) := ⟨Finset.univ ×ˢ Finset.univ, by simp⟩

instance (priority := 900) [Fintype α] (p : α → Prop) [DecidablePred p] : Decidable (∀ a, p a) :=
  decidable_of_iff (∀ a ∈ (Finset.univ : Finset α), p a) (by simp)
instance (priority := 900) [Fintype α] (p : α → Prop) [DecidablePred p] : Decidable (∃ a, p a) :=
  decidable_of_iff (∃ a ∈ (Finset.univ : Finset α), p a) (by simp)
