import Prelude.Definitions.Set
import Prelude.Theorems.Order

/-! The members and the size of each finite set, and the members of each set. -/

variable {α β : Type}

namespace Finset
variable {s t : Finset α} {a b : α}

@[simp] theorem mem_singleton : a ∈ ({b} : Finset α) ↔ a = b := List.mem_singleton
@[simp] theorem mem_univ [Fintype α] (a : α) : a ∈ univ := Fintype.complete a
@[simp] theorem mem_range {k n : ℕ} : k ∈ range n ↔ k < n := by simp [range]
theorem subset_iff : s ⊆ t ↔ ∀ ⦃x⦄, x ∈ s → x ∈ t := Iff.rfl

/-- What makes an `Intervals` instance the usual intervals. -/
class LawfulIntervals (α : Type) [LE α] [LT α] [Intervals α] : Prop where
  mem {a b x : α} : x ∈ Ico a b ↔ a ≤ x ∧ x < b
  lt_next {a x : α} : x < Intervals.next a ↔ x ≤ a
  next_le {a x : α} : Intervals.next a ≤ x ↔ a < x

instance : LawfulIntervals ℕ :=
  ⟨List.mem_range'_1.trans (by omega), Nat.lt_succ_iff, Iff.rfl⟩

instance : LawfulIntervals ℤ where
  mem {a b x} := List.mem_map.trans
    ⟨by simp only [List.mem_range'_1]; omega, fun _ => ⟨(x - a).toNat, by simp; omega⟩⟩
  lt_next := Int.lt_add_one_iff
  next_le := Iff.rfl

section
variable [LE α] [LT α] [Intervals α] [LawfulIntervals α] {x : α}
open LawfulIntervals

@[simp] theorem mem_Ico : x ∈ Ico a b ↔ a ≤ x ∧ x < b := mem
@[simp] theorem mem_Icc : x ∈ Icc a b ↔ a ≤ x ∧ x ≤ b := by rw [Icc, mem, lt_next]
@[simp] theorem mem_Ioo : x ∈ Ioo a b ↔ a < x ∧ x < b := by rw [Ioo, mem, next_le]
@[simp] theorem mem_Ioc : x ∈ Ioc a b ↔ a < x ∧ x ≤ b := by rw [Ioc, mem_Icc, next_le]
end

@[simp] theorem mem_product {t : Finset β} {p : α × β} : p ∈ s ×ˢ t ↔ p.1 ∈ s ∧ p.2 ∈ t := by
  induction s using ind; induction t using ind; exact List.mem_product

@[simp] theorem mem_image [DecidableEq β] {f : α → β} {y : β} :
    y ∈ s.image f ↔ ∃ x ∈ s, f x = y := by
  induction s using ind; exact List.mem_dedup.trans List.mem_map

@[simp] theorem card_empty : (∅ : Finset α).card = 0 := rfl
@[simp] theorem card_singleton (a : α) : ({a} : Finset α).card = 1 := rfl
@[simp] theorem card_range (n : ℕ) : (range n).card = n := List.length_range'
@[simp] theorem _root_.Nat.card_Ico (a b : ℕ) : (Ico a b).card = b - a := List.length_range'
@[simp] theorem _root_.Nat.card_Icc (a b : ℕ) : (Icc a b).card = b + 1 - a := List.length_range'
@[simp] theorem _root_.Int.card_Icc (a b : ℤ) : (Icc a b).card = (b + 1 - a).toNat :=
  (List.length_map _).trans List.length_range'

@[simp] theorem card_product (s : Finset α) (t : Finset β) : (s ×ˢ t).card = s.card * t.card := by
  induction s using ind with | h a => induction t using ind with | h b =>
  show (a.product b).length = a.length * b.length
  simp [List.product, List.map_const']

theorem card_image_of_injective [DecidableEq β] {f : α → β} (s : Finset α) (h : f.Injective) :
    (s.image f).card = s.card := by
  induction s using ind with | h l nodup =>
  show (l.map f).dedup.length = l.length
  rw [(nodup.map_on fun _ _ _ _ e => h e).dedup, List.length_map]

variable [DecidableEq α]

@[simp] theorem _root_.List.mem_toFinset {l : List α} : a ∈ l.toFinset ↔ a ∈ l := List.mem_dedup
@[simp] theorem mem_inter : a ∈ s ∩ t ↔ a ∈ s ∧ a ∈ t := mem_filter
@[simp] theorem mem_sdiff : a ∈ s \ t ↔ a ∈ s ∧ a ∉ t := mem_filter
@[simp] theorem mem_erase : a ∈ s.erase b ↔ a ≠ b ∧ a ∈ s := mem_filter.trans and_comm
@[simp] theorem mem_union : a ∈ s ∪ t ↔ a ∈ s ∨ a ∈ t := by
  induction s using ind with | h l h =>
  show a ∈ l.foldr insert t ↔ a ∈ l ∨ _
  clear h; induction l <;> simp [or_assoc, *]
@[simp] theorem mem_powerset : s ∈ t.powerset ↔ s ⊆ t := by
  induction t using ind; exact mem_subsetsOf
@[simp] theorem mem_powersetCard {n : ℕ} : s ∈ t.powersetCard n ↔ s ⊆ t ∧ s.card = n := by
  simp [powersetCard]

theorem insert_ofNodup {l : List α} {h} (fresh : a ∉ l) :
    insert a (ofNodup l h) = ofNodup (a :: l) (List.nodup_cons.mpr ⟨fresh, h⟩) := by ext; simp

@[elab_as_elim] theorem induction_on {p : Finset α → Prop} (s : Finset α) (empty : p ∅)
    (insert : ∀ a s, a ∉ s → p s → p (insert a s)) : p s := by
  induction s using ind with | h l h =>
  induction l with
  | nil => exact empty
  | cons a l ih =>
    obtain ⟨fresh, h⟩ := List.nodup_cons.mp h
    exact insert_ofNodup (h := h) fresh ▸ insert a _ fresh (ih h)

theorem fold_insert {op : β → β → β} [Std.Commutative op] [Std.Associative op] {b f} (h : a ∉ s) :
    (insert a s).fold op b f = op (f a) (s.fold op b f) := by
  induction s using ind; rw [insert_ofNodup h]; rfl

@[simp] theorem card_insert_of_notMem (h : a ∉ s) : (insert a s).card = s.card + 1 := by
  induction s using ind; rw [insert_ofNodup h]; rfl

@[simp] theorem card_powerset (s : Finset α) : s.powerset.card = 2 ^ s.card := by
  induction s using ind with | h l h =>
  show (subsetsOf l).length = 2 ^ l.length
  clear h; induction l <;> simp [subsetsOf, *]; omega

theorem card_union_add_card_inter (s t : Finset α) :
    (s ∪ t).card + (s ∩ t).card = s.card + t.card := by
  induction s using induction_on with
  | empty => rw [show ∅ ∪ t = t by ext; simp, show ∅ ∩ t = ∅ by ext; simp]; omega
  | insert a s fresh ih =>
    by_cases h : a ∈ t
    · rw [show insert a s ∪ t = s ∪ t by ext; simp; grind,
        show insert a s ∩ t = insert a (s ∩ t) by ext; simp; grind]
      simp [fresh]; omega
    · rw [show insert a s ∪ t = insert a (s ∪ t) by ext; simp; grind,
        show insert a s ∩ t = s ∩ t by ext; simp; grind]
      simp [fresh, h]; omega

theorem card_le_card (h : s ⊆ t) : s.card ≤ t.card := by
  have := card_union_add_card_inter s (t \ s)
  rw [show s ∪ t \ s = t by ext x; have := @h x; simp; grind,
    show s ∩ (t \ s) = ∅ by ext; simp; grind, card_empty] at this
  omega

attribute [grind =] mem_singleton mem_range mem_Ico mem_Icc mem_Ioo mem_Ioc mem_product mem_image
  mem_inter mem_sdiff mem_erase mem_union mem_insert mem_filter
attribute [grind ←] notMem_empty

end Finset

namespace Set
variable {s t : Set α} {a b x : α}

@[ext] theorem ext (h : ∀ x, x ∈ s ↔ x ∈ t) : s = t := funext fun x => propext (h x)
theorem subset_def : (s ⊆ t) = ∀ x, x ∈ s → x ∈ t := rfl

@[simp, grind =] theorem mem_setOf_eq {p : α → Prop} : (x ∈ {y | p y}) = p x := rfl
@[simp, grind =] theorem mem_empty_iff_false (x : α) : x ∈ (∅ : Set α) ↔ False := Iff.rfl
@[simp, grind ←] theorem mem_univ (x : α) : x ∈ univ := trivial
@[simp, grind =] theorem mem_singleton_iff : x ∈ ({a} : Set α) ↔ x = a := Iff.rfl
@[simp, grind =] theorem mem_insert_iff : x ∈ insert a s ↔ x = a ∨ x ∈ s := Iff.rfl
@[simp, grind =] theorem mem_union : x ∈ s ∪ t ↔ x ∈ s ∨ x ∈ t := Iff.rfl
@[simp, grind =] theorem mem_inter_iff : x ∈ s ∩ t ↔ x ∈ s ∧ x ∈ t := Iff.rfl
@[simp, grind =] theorem mem_diff : x ∈ s \ t ↔ x ∈ s ∧ x ∉ t := Iff.rfl
@[simp, grind =] theorem mem_image {f : α → β} {y} : y ∈ f '' s ↔ ∃ x ∈ s, f x = y := Iff.rfl
@[simp, grind =] theorem mem_preimage {f : β → α} {y} : y ∈ f ⁻¹' s ↔ f y ∈ s := Iff.rfl
@[simp, grind =] theorem mem_range {f : β → α} : x ∈ range f ↔ ∃ y, f y = x := Iff.rfl
@[simp, grind =] theorem mem_Icc [LE α] : x ∈ Icc a b ↔ a ≤ x ∧ x ≤ b := Iff.rfl
@[simp, grind =] theorem mem_Ico [LE α] [LT α] : x ∈ Ico a b ↔ a ≤ x ∧ x < b := Iff.rfl
@[simp, grind =] theorem mem_Ioc [LE α] [LT α] : x ∈ Ioc a b ↔ a < x ∧ x ≤ b := Iff.rfl
@[simp, grind =] theorem mem_Ioo [LT α] : x ∈ Ioo a b ↔ a < x ∧ x < b := Iff.rfl
@[simp, grind =] theorem mem_Ici [LE α] : x ∈ Ici a ↔ a ≤ x := Iff.rfl
@[simp, grind =] theorem mem_Ioi [LT α] : x ∈ Ioi a ↔ a < x := Iff.rfl
@[simp, grind =] theorem mem_Iic [LE α] : x ∈ Iic b ↔ x ≤ b := Iff.rfl
@[simp, grind =] theorem mem_Iio [LT α] : x ∈ Iio b ↔ x < b := Iff.rfl
@[simp, grind =] theorem _root_.Finset.mem_coe {s : Finset α} : x ∈ (s : Set α) ↔ x ∈ s := Iff.rfl
@[grind =] theorem _root_.mem_lowerBounds [LE α] : a ∈ lowerBounds s ↔ ∀ x ∈ s, a ≤ x := Iff.rfl
@[grind =] theorem _root_.mem_upperBounds [LE α] : a ∈ upperBounds s ↔ ∀ x ∈ s, x ≤ a := Iff.rfl

@[simp] theorem ncard_coe_finset (s : Finset α) : (s : Set α).ncard = s.card := by
  have finite : (s : Set α).Finite := ⟨s, fun _ => Iff.rfl⟩
  rw [ncard, dif_pos finite]
  exact congrArg _ (Finset.ext fun x => (Classical.choose_spec finite x).symm)

end Set
