import Library.Definitions.Finite
import Library.Theorems.Choose
import Library.Theorems.Families

/-! Finite types and their sizes: functions, subsets, subtypes and permutations, and sums over them. -/

open Finset Library.Additive

universe u v w
variable {α : Type u} {β : Type v} {M : Type w}

@[instance_reducible] def Fintype.subtype {p : α → Prop} (s : Finset α) (h : ∀ a, a ∈ s ↔ p a) : Fintype (Subtype p) :=
  ⟨s.mapMembers (fun a m => ⟨a, (h a).mp m⟩) (by simp), fun a => mem_mapMembers.mpr ⟨a.1, (h a).mpr a.2, rfl⟩⟩

@[instance_reducible] def Fintype.ofEquiv (α : Type u) [Fintype α] (e : α ≃ β) : Fintype β :=
  ⟨univ.map e.toEmbedding, fun b => mem_map.mpr ⟨e.symm b, mem_univ _, e.apply_symm_apply b⟩⟩

instance : Fintype Empty := ⟨∅, nofun⟩
instance : Fintype PUnit := ⟨{⟨⟩}, by simp⟩
instance [Fintype α] (p : α → Prop) [DecidablePred p] : Fintype (Subtype p) := .subtype (univ.filter p) (by simp)
instance (s : Finset α) : Fintype { a // a ∈ s } := ⟨s.attach, s.mem_attach⟩
instance (s : Finset α) : Fintype (s : Set α) := ⟨s.attach, s.mem_attach⟩
instance [Fintype α] [DecidableEq α] : Fintype (Finset α) := ⟨univ.powerset, by simp⟩
instance [Fintype α] : Fintype (Option α) :=
  ⟨by exact (univ : Finset α).lift (fun l h => ofNodup (none :: l.map some) (by simpa using h.map_on (by simp)))
        fun _ _ _ _ h => ofNodup_congr (by simp [h.mem_iff]), by
    have all := mem_univ (α := α)
    generalize (univ : Finset α) = s at all
    induction s using ind with | h l => rintro (_ | a); exact List.mem_cons_self; exact .tail _ (List.mem_map_of_mem (all a))⟩
instance [Fintype α] [Fintype β] [DecidableEq α] [DecidableEq β] : Fintype (α ⊕ β) :=
  ⟨univ.image .inl ∪ univ.image .inr, by rintro (_ | _) <;> simp⟩

section
variable [Preorder α] [LocallyFiniteOrder α] (a b : α)
instance : Fintype (Set.Icc a b) := .subtype (Icc a b) (by simp)
instance : Fintype (Set.Ico a b) := .subtype (Ico a b) (by simp)
instance : Fintype (Set.Ioc a b) := .subtype (Ioc a b) (by simp)
instance : Fintype (Set.Ioo a b) := .subtype (Ioo a b) (by simp)
end

instance [Preorder α] [LocallyFiniteOrderBot α] (a : α) : Fintype (Set.Iio a) := .subtype (Iio a) (by simp)
instance [Preorder α] [LocallyFiniteOrderBot α] (a : α) : Fintype (Set.Iic a) := .subtype (Iic a) (by simp)

@[simp] theorem Set.mem_toFinset {s : Set α} [Fintype s] {a : α} : a ∈ s.toFinset ↔ a ∈ s := by simp [toFinset]
@[simp] theorem Set.coe_toFinset (s : Set α) [Fintype s] : (s.toFinset : Set α) = s := by ext; simp
@[simp] theorem Set.toFinset_card (s : Set α) [Fintype s] : #s.toFinset = Fintype.card s := card_map _

instance : Fintype (∅ : Set α) := .subtype ∅ (by simp)
instance (a : α) : Fintype ({a} : Set α) := .subtype {a} (by simp)
instance [DecidableEq α] (a : α) (s : Set α) [Fintype s] : Fintype (insert a s : Set α) :=
  .subtype (insert a s.toFinset) (by simp)

namespace Fintype

section Functions
variable [DecidableEq α] [i : Fintype α] {γ : α → Type w}

@[simp] theorem mem_piFinset {t : ∀ a, Finset (γ a)} {f : ∀ a, γ a} : f ∈ piFinset t ↔ ∀ a, f a ∈ t a := by
  obtain ⟨s, all⟩ := i
  induction s using ind
  refine mem_map.trans ⟨?_, fun h => ⟨fun a _ => f a, mem_choices.mpr fun a _ => h a, rfl⟩⟩
  rintro ⟨g, m, rfl⟩ a
  exact mem_choices.mp m a _

@[simp] theorem card_piFinset (t : ∀ a, Finset (γ a)) : #(piFinset t) = ∏ a, #(t a) := by
  obtain ⟨s, all⟩ := i
  induction s using ind with | h l h =>
  refine (card_map _).trans (Eq.trans (?_ : #(choices t l h) = _) (prod_ofNodup l h _).symm)
  clear all; induction l <;> simp [choices, *]

instance [∀ a, Fintype (γ a)] : Fintype (∀ a, γ a) := ⟨piFinset fun _ => univ, by simp⟩

@[simp] theorem card_pi [∀ a, Fintype (γ a)] : card (∀ a, γ a) = ∏ a, card (γ a) := card_piFinset _
theorem card_fun [Fintype β] : card (α → β) = card β ^ card α := card_pi.trans (prod_const _)
end Functions

section Decidable
variable [Fintype α] [DecidableEq β] (f : α → β)

instance {γ : α → Type w} [∀ a, DecidableEq (γ a)] : DecidableEq (∀ a, γ a) := fun _ _ => decidable_of_iff' _ funext_iff
instance : DecidableEq (α ≃ β) := fun _ _ => decidable_of_iff' _ Equiv.ext_iff
instance [DecidableEq α] : Decidable f.Injective := decidable_of_iff (∀ a b, f a = f b → a = b) Iff.rfl
instance [Fintype β] : Decidable f.Surjective := decidable_of_iff (∀ b, ∃ a, f a = b) Iff.rfl
instance [DecidableEq α] [Fintype β] : Decidable f.Bijective := inferInstanceAs (Decidable (_ ∧ _))
instance [DecidableEq α] (f : α → α) : Decidable f.Involutive := inferInstanceAs (Decidable (∀ _, _))
instance [DecidableEq α] (p : α → Prop) [DecidablePred p] : Decidable (∃! a, p a) := inferInstanceAs (Decidable (∃ _, _))
instance (s : Finset β) (p : β → Prop) [DecidablePred p] : Decidable (∃! a, a ∈ s ∧ p a) :=
  decidable_of_iff (∃ a ∈ s, p a ∧ ∀ b ∈ s, p b → b = a) (by simp [ExistsUnique, and_assoc])
instance [Preorder α] [Preorder β] [DecidableLE α] [DecidableLE β] : Decidable (Monotone f) :=
  decidable_of_iff (∀ a b, a ≤ b → f a ≤ f b) Iff.rfl
instance [Preorder α] [Preorder β] [DecidableLT α] [DecidableLT β] : Decidable (StrictMono f) :=
  decidable_of_iff (∀ a b, a < b → f a < f b) Iff.rfl
end Decidable

@[simp] theorem _root_.Finset.card_univ [Fintype α] : #(univ : Finset α) = card α := rfl
@[simp] theorem card_fin (n : ℕ) : card (Fin n) = n := List.length_finRange
theorem _root_.Finset.card_fin (n : ℕ) : #(univ : Finset (Fin n)) = n := Fintype.card_fin n
@[simp] theorem card_bool : card Bool = 2 := rfl
@[simp] theorem card_unit : card Unit = 1 := rfl
@[simp] theorem card_prod (α : Type u) (β : Type v) [Fintype α] [Fintype β] : card (α × β) = card α * card β := card_product ..
@[simp] theorem card_finset [Fintype α] [DecidableEq α] : card (Finset α) = 2 ^ card α := card_powerset _
theorem card_of_subtype {p : α → Prop} (s : Finset α) (h : ∀ a, a ∈ s ↔ p a) [i : Fintype (Subtype p)] :
    card (Subtype p) = #s := by
  rw [subsingleton i (subtype s h)]; exact card_mapMembers (inj := by simp)
@[simp] theorem card_coe (s : Finset α) [Fintype { a // a ∈ s }] : card { a // a ∈ s } = #s := card_of_subtype s (by simp)
theorem card_subtype [Fintype α] (p : α → Prop) [Fintype (Subtype p)] [DecidablePred p] :
    card (Subtype p) = #(univ.filter p) := card_of_subtype _ (by simp)
theorem card_ofFinset {p : Set α} (s : Finset α) (h : ∀ a, a ∈ s ↔ a ∈ p) [Fintype p] : card p = #s := card_of_subtype s h

variable [Fintype α] [Fintype β]

@[simp] theorem card_sum [DecidableEq α] [DecidableEq β] : card (α ⊕ β) = card α + card β :=
  (card_union_of_disjoint (by simp [disjoint_left])).trans <| by
    rw [card_image_of_injective _ fun _ _ => Sum.inl.inj, card_image_of_injective _ fun _ _ => Sum.inr.inj]; rfl
theorem card_congr (e : α ≃ β) : card α = card β := card_equiv e (by simp)
theorem card_of_bijective {f : α → β} (h : f.Bijective) : card α = card β := card_congr (.ofBijective f h)
theorem card_le_of_injective (f : α → β) (h : f.Injective) : card α ≤ card β := card_le_card_of_injOn f (by simp) h.injOn
theorem _root_.Finset.image_univ_of_surjective [DecidableEq β] {f : α → β} (h : f.Surjective) : univ.image f = univ :=
  eq_univ_of_forall (by simpa)
theorem card_le_of_surjective (f : α → β) (h : f.Surjective) : card β ≤ card α := by
  classical rw [card, ← image_univ_of_surjective h]; exact card_image_le
theorem card_pos_iff : 0 < card α ↔ Nonempty α := card_pos.trans ⟨fun ⟨a, _⟩ => ⟨a⟩, fun _ => univ_nonempty⟩
theorem card_pos [Nonempty α] : 0 < card α := card_pos_iff.mpr ‹_›
@[simp] theorem card_ne_zero [Nonempty α] : card α ≠ 0 := card_pos.ne'

/-- The pigeonhole principle, for types. -/
theorem exists_ne_map_eq_of_card_lt (f : α → β) (h : card β < card α) : ∃ x y, x ≠ y ∧ f x = f y := by
  simpa using exists_ne_map_eq_of_card_lt_of_maps_to (f := f) h (by simp)
theorem exists_lt_card_fiber_of_mul_lt_card [DecidableEq β] (f : α → β) {n : ℕ} (h : card β * n < card α) :
    ∃ y, n < #(univ.filter (f · = y)) := by
  simpa using exists_lt_card_fiber_of_mul_lt_card_of_maps_to (f := f) (by simp) h

theorem _root_.Finset.card_le_univ (s : Finset α) : #s ≤ card α := card_le_card (subset_univ s)
theorem _root_.Finset.eq_univ_of_card (s : Finset α) (h : #s = card α) : s = univ := eq_of_subset_of_card_le (subset_univ s) h.ge
theorem _root_.Finset.card_compl [DecidableEq α] (s : Finset α) : #sᶜ = card α - #s := card_sdiff (subset_univ s)
theorem _root_.Finset.card_add_card_compl [DecidableEq α] (s : Finset α) : #s + #sᶜ = card α := by
  have := card_le_univ s; rw [card_compl]; omega
@[simp] theorem _root_.Finset.univ_product_univ : (univ : Finset α) ×ˢ (univ : Finset β) = univ := rfl

theorem bijective_iff_injective_and_card (f : α → β) : f.Bijective ↔ f.Injective ∧ card α = card β := by
  classical
  refine ⟨fun h => ⟨h.1, card_of_bijective h⟩, fun ⟨inj, e⟩ => ⟨inj, fun b => ?_⟩⟩
  simpa using eq_univ_iff_forall.mp (eq_univ_of_card _ ((card_image_of_injective univ inj).trans e)) b
theorem bijective_iff_surjective_and_card (f : α → β) : f.Bijective ↔ f.Surjective ∧ card α = card β := by
  classical
  exact ⟨fun h => ⟨h.2, card_of_bijective h⟩, fun ⟨onto, e⟩ => ⟨fun a b => injOn_of_card_image_eq (s := univ)
    (by rw [image_univ_of_surjective onto]; exact e.symm) (mem_univ a) (mem_univ b), onto⟩⟩

end Fintype

namespace Equiv.Perm
variable (f g : Perm α)

@[ext] theorem ext {f g : Perm α} (h : ∀ a, f a = g a) : f = g := Equiv.ext h
@[simp] theorem mul_apply (a : α) : (f * g) a = f (g a) := rfl
@[simp] theorem one_apply (a : α) : (1 : Perm α) a = a := rfl
@[simp] theorem inv_apply_self (a : α) : f⁻¹ (f a) = a := f.symm_apply_apply a
@[simp] theorem apply_inv_self (a : α) : f (f⁻¹ a) = a := f.apply_symm_apply a
theorem inv_def : f⁻¹ = f.symm := rfl
theorem coe_pow (n : ℕ) : ⇑(f ^ n) = f^[n] := by
  induction n with
  | zero => rfl
  | succ n ih => funext a; rw [pow_succ, mul_apply, ih]; rfl

/-- The permutations that move only members of a list: choose where the first goes, then the rest. -/
def within [DecidableEq α] : (l : List α) → l.Nodup →
    { s : Finset (Perm α) // (∀ f, f ∈ s ↔ ∀ x, x ∉ l → f x = x) ∧ #s = l.length.factorial }
  | [], _ => ⟨{1}, by simp [Perm.ext_iff], rfl⟩
  | a :: l, h =>
    have fresh := (List.nodup_cons.mp h).1
    let rest := within l (List.nodup_cons.mp h).2
    ⟨(ofNodup _ h ×ˢ rest.val).mapMembers (fun p _ => swap a p.1 * p.2) fun p hp q hq e => by
      have same : p.1 = q.1 := by
        simpa [(rest.2.1 _).mp (mem_product.mp hp).2 a fresh, (rest.2.1 _).mp (mem_product.mp hq).2 a fresh]
          using Perm.ext_iff.mp e a
      exact Prod.ext same (by simpa [same] using e), fun f => by
      simp only [mem_mapMembers, mem_product, rest.2.1, mem_ofNodup]
      constructor
      · rintro ⟨p, h, rfl⟩ x out
        rw [mul_apply, h.2 x (by grind), swap_apply_def]; grind
      · have inj := @f.injective
        refine fun fixes => ⟨(f a, swap a (f a) * f), ⟨?_, fun x out => ?_⟩, by ext; simp⟩
        · have := fixes (f a); have := @inj (f a) a; grind
        · have := fixes x; have := @inj x a; simp only [mul_apply, swap_apply_def]; grind,
    by rw [card_mapMembers, card_product, rest.2.2]; rfl⟩

instance [DecidableEq α] [Fintype α] : Fintype (Perm α) :=
  (univ : Finset α).withListing (fun l h all => ⟨within l h, by simp [(within l h).2.1, all]⟩)
    fun _ _ _ _ _ _ => Fintype.subsingleton ..

theorem _root_.Fintype.card_perm [DecidableEq α] [i : Fintype α] : Fintype.card (Perm α) = (Fintype.card α).factorial := by
  obtain ⟨s, all⟩ := i
  induction s using ind with | h l h => exact (within l h).2.2

end Equiv.Perm

with_additive
variable [CommMonoid M] [Fintype α] [Fintype β]

theorem Fintype.prod_congr (f g : α → M) (h : ∀ a, f a = g a) : ∏ a, f a = ∏ a, g a := congrArg _ (funext h)
theorem Fintype.prod_equiv (e : α ≃ β) (f : α → M) (g : β → M) (h : ∀ a, f a = g (e a)) : ∏ a, f a = ∏ b, g b :=
  Finset.prod_equiv e (by simp) fun a _ => h a
theorem Equiv.prod_comp (e : α ≃ β) (g : β → M) : ∏ a, g (e a) = ∏ b, g b := Fintype.prod_equiv e _ _ fun _ => rfl
theorem Function.Bijective.prod_comp {e : α → β} (h : e.Bijective) (g : β → M) : ∏ a, g (e a) = ∏ b, g b :=
  Equiv.prod_comp (.ofBijective e h) g
theorem Fintype.prod_bijective (e : α → β) (b : e.Bijective) (f : α → M) (g : β → M) (h : ∀ a, f a = g (e a)) :
    ∏ a, f a = ∏ b, g b := Fintype.prod_equiv (.ofBijective e b) f g h
theorem Fintype.prod_prod_type (f : α × β → M) : ∏ p, f p = ∏ a, ∏ b, f (a, b) := prod_product univ univ f
theorem Fintype.prod_bool (f : Bool → M) : ∏ b, f b = f true * f false := prod_pair (by decide)
omit [Fintype α] in
theorem Finset.prod_coe_sort (s : Finset α) (f : α → M) : ∏ a : { a // a ∈ s }, f a.val = ∏ a ∈ s, f a := prod_attach s f
theorem Finset.prod_mul_prod_compl [DecidableEq α] (s : Finset α) (f : α → M) :
    (∏ a ∈ s, f a) * ∏ a ∈ sᶜ, f a = ∏ a, f a := (mul_comm ..).trans (prod_sdiff (subset_univ s))

theorem Fin.prod_univ_eq_prod_range (f : ℕ → M) (n : ℕ) : ∏ i : Fin n, f i.val = ∏ i ∈ range n, f i :=
  prod_bij (fun i _ => i.val) (by simp) (fun _ _ _ _ => Fin.ext) (fun i m => ⟨⟨i, mem_range.mp m⟩, by simp⟩) (by simp)
theorem Finset.prod_range {n : ℕ} (f : ℕ → M) : ∏ i ∈ range n, f i = ∏ i : Fin n, f i.val := (Fin.prod_univ_eq_prod_range f n).symm
theorem Fin.prod_univ_def {n : ℕ} (f : Fin n → M) : ∏ i, f i = ((List.finRange n).map f).prod := prod_ofNodup ..
@[simp] theorem Fin.prod_univ_zero (f : Fin 0 → M) : ∏ i, f i = 1 := rfl
theorem Fin.prod_univ_succ {n : ℕ} (f : Fin (n + 1) → M) : ∏ i, f i = f 0 * ∏ i : Fin n, f i.succ := by
  simp [Fin.prod_univ_def, List.finRange_succ, Function.comp_def]
theorem Fin.prod_univ_castSucc {n : ℕ} (f : Fin (n + 1) → M) : ∏ i, f i = (∏ i : Fin n, f i.castSucc) * f (Fin.last n) := by
  simp [Fin.prod_univ_def, List.finRange_succ_last, Function.comp_def]
end_additive

section
variable [AddCommMonoid M]

@[simp] theorem Fin.sum_univ_one (f : Fin 1 → M) : ∑ i, f i = f 0 := add_zero _
@[simp] theorem Fin.sum_univ_two (f : Fin 2 → M) : ∑ i, f i = f 0 + f 1 := by rw [sum_univ_castSucc, sum_univ_one]; rfl
theorem Fin.sum_univ_three (f : Fin 3 → M) : ∑ i, f i = f 0 + f 1 + f 2 := by rw [sum_univ_castSucc, sum_univ_two]; rfl
theorem Fin.sum_univ_four (f : Fin 4 → M) : ∑ i, f i = f 0 + f 1 + f 2 + f 3 := by rw [sum_univ_castSucc, sum_univ_three]; rfl
theorem Fin.sum_univ_five (f : Fin 5 → M) : ∑ i, f i = f 0 + f 1 + f 2 + f 3 + f 4 := by rw [sum_univ_castSucc, sum_univ_four]; rfl
theorem Fin.sum_univ_six (f : Fin 6 → M) : ∑ i, f i = f 0 + f 1 + f 2 + f 3 + f 4 + f 5 := by
  rw [sum_univ_castSucc, sum_univ_five]; rfl
theorem Fin.sum_univ_seven (f : Fin 7 → M) : ∑ i, f i = f 0 + f 1 + f 2 + f 3 + f 4 + f 5 + f 6 := by
  rw [sum_univ_castSucc, sum_univ_six]; rfl
theorem Fin.sum_univ_eight (f : Fin 8 → M) : ∑ i, f i = f 0 + f 1 + f 2 + f 3 + f 4 + f 5 + f 6 + f 7 := by
  rw [sum_univ_castSucc, sum_univ_seven]; rfl
end

section
variable [CommMonoid M]

@[simp] theorem Fin.prod_univ_one (f : Fin 1 → M) : ∏ i, f i = f 0 := mul_one _
@[simp] theorem Fin.prod_univ_two (f : Fin 2 → M) : ∏ i, f i = f 0 * f 1 := by rw [prod_univ_castSucc, prod_univ_one]; rfl
theorem Fin.prod_univ_three (f : Fin 3 → M) : ∏ i, f i = f 0 * f 1 * f 2 := by rw [prod_univ_castSucc, prod_univ_two]; rfl
theorem Fin.prod_univ_four (f : Fin 4 → M) : ∏ i, f i = f 0 * f 1 * f 2 * f 3 := by rw [prod_univ_castSucc, prod_univ_three]; rfl
theorem Fin.prod_univ_five (f : Fin 5 → M) : ∏ i, f i = f 0 * f 1 * f 2 * f 3 * f 4 := by
  rw [prod_univ_castSucc, prod_univ_four]; rfl
end
