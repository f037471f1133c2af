import Library.Algebra.Definitions.Multiset

/-! The members, counts, sums and products of multisets. -/

open Library.Additive

universe u v w
variable {α : Type u} {β : Type v} {γ : Type w}

namespace Multiset
variable {s t : Multiset α} {a b : α}

@[elab_as_elim] theorem ind {p : Multiset α → Prop} (h : ∀ l, p (ofList l)) (s) : p s := Quot.inductionOn s h
@[elab_as_elim, induction_eliminator] protected theorem induction {p : Multiset α → Prop} (empty : p 0)
    (cons : ∀ a s, p s → p (a ::ₘ s)) (s) : p s := ind (List.rec empty fun a l => cons a l) s
@[elab_as_elim] protected theorem induction_on {p : Multiset α → Prop} (s) (empty : p 0)
    (cons : ∀ a s, p s → p (a ::ₘ s)) : p s := Multiset.induction empty cons s

@[simp] theorem coe_eq_coe {k l : List α} : (k : Multiset α) = l ↔ k.Perm l :=
  ⟨fun h => (congrArg (lift · k.Perm fun _ _ p => propext ⟨(·.trans p), (·.trans p.symm)⟩) h).mp (.refl k), ofList_congr⟩

instance [DecidableEq α] : DecidableEq (Multiset α) := fun s t =>
  Quot.recOnSubsingleton s fun _ => Quot.recOnSubsingleton t fun _ => decidable_of_iff' _ coe_eq_coe
instance [DecidableEq α] : Decidable (a ∈ s) := Quot.recOnSubsingleton s fun l => inferInstanceAs (Decidable (a ∈ l))
instance : Inhabited (Multiset α) := ⟨0⟩

instance : AddCommMonoid (Multiset α) where
  add_assoc := ind fun _ => ind fun _ => ind fun _ => congrArg ofList (List.append_assoc ..)
  add_comm := ind fun _ => ind fun _ => ofList_congr List.perm_append_comm
  zero_add := ind fun _ => rfl
  add_zero := ind fun _ => congrArg ofList (List.append_nil _)

@[simp] theorem empty_eq_zero : (∅ : Multiset α) = 0 := rfl
@[simp] theorem insert_eq_cons (a : α) (s : Multiset α) : insert a s = a ::ₘ s := rfl
theorem cons_zero (a : α) : a ::ₘ 0 = {a} := rfl
theorem cons_swap (a b : α) (s : Multiset α) : a ::ₘ b ::ₘ s = b ::ₘ a ::ₘ s := ind (fun _ => ofList_congr (.swap ..)) s
@[simp] theorem singleton_add (a : α) (s : Multiset α) : {a} + s = a ::ₘ s := ind (fun _ => rfl) s
@[simp] theorem cons_add (a : α) (s t : Multiset α) : a ::ₘ s + t = a ::ₘ (s + t) := by
  rw [← singleton_add, add_assoc, singleton_add]
theorem le_iff_exists_add : s ≤ t ↔ ∃ u, t = s + u := Iff.rfl

@[simp] theorem mem_coe {l : List α} : a ∈ (l : Multiset α) ↔ a ∈ l := Iff.rfl
@[simp] theorem notMem_zero (a : α) : a ∉ (0 : Multiset α) := List.not_mem_nil
@[simp] theorem mem_cons : a ∈ b ::ₘ s ↔ a = b ∨ a ∈ s := ind (fun _ => List.mem_cons) s
@[simp] theorem mem_singleton : a ∈ ({b} : Multiset α) ↔ a = b := List.mem_singleton
@[simp] theorem mem_add : a ∈ s + t ↔ a ∈ s ∨ a ∈ t := by induction s <;> simp [or_assoc, *]
@[simp] theorem mem_map {f : α → β} {y : β} : y ∈ s.map f ↔ ∃ a, a ∈ s ∧ f a = y := ind (fun _ => List.mem_map) s
@[simp] theorem mem_filter {p : α → Prop} [DecidablePred p] : a ∈ s.filter p ↔ a ∈ s ∧ p a :=
  ind (fun _ => List.mem_filter.trans (by simp)) s
@[simp] theorem mem_toFinset [DecidableEq α] : a ∈ s.toFinset ↔ a ∈ s := ind (fun _ => List.mem_toFinset) s
@[simp] theorem mem_range {k n : ℕ} : k ∈ range n ↔ k < n := List.mem_range
theorem mem_replicate {n : ℕ} : a ∈ replicate n b ↔ n ≠ 0 ∧ a = b := List.mem_replicate
@[simp] theorem _root_.Finset.mem_val {s : Finset α} : a ∈ s.val ↔ a ∈ s := Finset.ind (fun _ _ => Iff.rfl) s

@[simp] theorem coe_card (l : List α) : card (l : Multiset α) = l.length := rfl
@[simp] theorem card_zero : card (0 : Multiset α) = 0 := rfl
@[simp] theorem card_cons (a : α) (s : Multiset α) : card (a ::ₘ s) = card s + 1 := ind (fun _ => rfl) s
@[simp] theorem card_singleton (a : α) : card ({a} : Multiset α) = 1 := rfl
@[simp] theorem card_add (s t : Multiset α) : card (s + t) = card s + card t := by induction s <;> simp [*]; omega
@[simp] theorem card_map (f : α → β) (s : Multiset α) : card (s.map f) = card s := ind (fun _ => List.length_map _) s
@[simp] theorem card_replicate (n : ℕ) (a : α) : card (replicate n a) = n := List.length_replicate
@[simp] theorem card_eq_zero : card s = 0 ↔ s = 0 := ⟨by induction s <;> simp, (· ▸ rfl)⟩
@[simp] theorem _root_.Finset.card_val (s : Finset α) : card s.val = s.card := Finset.ind (fun _ _ => rfl) s
theorem card_eq_two : card s = 2 ↔ ∃ a b, s = {a, b} :=
  ⟨ind (fun | [a, b], _ => ⟨a, b, rfl⟩) s, by rintro ⟨_, _, rfl⟩; rfl⟩
theorem card_eq_three : card s = 3 ↔ ∃ a b c, s = {a, b, c} :=
  ⟨ind (fun | [a, b, c], _ => ⟨a, b, c, rfl⟩) s, by rintro ⟨_, _, _, rfl⟩; rfl⟩

@[simp] theorem map_zero (f : α → β) : map f 0 = 0 := rfl
@[simp] theorem map_cons (f : α → β) (a : α) (s : Multiset α) : map f (a ::ₘ s) = f a ::ₘ map f s := ind (fun _ => rfl) s
@[simp] theorem map_singleton (f : α → β) (a : α) : map f {a} = {f a} := rfl
@[simp] theorem map_add (f : α → β) (s t : Multiset α) : map f (s + t) = map f s + map f t := by induction s <;> simp [*]
@[simp] theorem map_map (g : β → γ) (f : α → β) (s : Multiset α) : map g (map f s) = map (g ∘ f) s := by induction s <;> simp [*]
@[simp] theorem map_id' (s : Multiset α) : map (fun a => a) s = s := by induction s <;> simp [*]
@[simp] theorem nodup_zero : Nodup (0 : Multiset α) := List.nodup_nil
@[simp] theorem nodup_cons : Nodup (a ::ₘ s) ↔ a ∉ s ∧ Nodup s := ind (fun _ => List.nodup_cons) s
@[simp] theorem nodup_singleton (a : α) : Nodup ({a} : Multiset α) := nodup_cons.mpr (by simp)

section
variable [DecidableEq α]

@[simp] theorem count_zero (a : α) : count a 0 = 0 := rfl
theorem count_cons (a b : α) (s : Multiset α) : count a (b ::ₘ s) = count a s + if a = b then 1 else 0 :=
  ind (fun l => List.count_cons.trans (by simp [eq_comm (a := b)]; rfl)) s
@[simp] theorem count_cons_self (a : α) (s : Multiset α) : count a (a ::ₘ s) = count a s + 1 := by simp [count_cons]
@[simp] theorem count_cons_of_ne (h : a ≠ b) (s : Multiset α) : count a (b ::ₘ s) = count a s := by simp [count_cons, h]
theorem count_singleton (a b : α) : count a {b} = if a = b then 1 else 0 := (count_cons a b 0).trans (zero_add _)
@[simp] theorem count_add (a : α) (s t : Multiset α) : count a (s + t) = count a s + count a t := by
  induction s <;> simp [count_cons, *]; omega
theorem count_pos : 0 < count a s ↔ a ∈ s := ind (fun _ => List.count_pos_iff) s
@[simp] theorem count_eq_zero : count a s = 0 ↔ a ∉ s := ind (fun _ => List.count_eq_zero) s
theorem ext : s = t ↔ ∀ a, count a s = count a t := ind (fun _ => ind (fun _ => coe_eq_coe.trans List.perm_iff_count) t) s
@[ext (iff := false)] theorem ext' (h : ∀ a, count a s = count a t) : s = t := ext.mpr h
@[simp] theorem cons_erase : a ∈ s → a ::ₘ s.erase a = s := ind (fun _ h => ofList_congr (List.perm_cons_erase h).symm) s
@[simp] theorem toFinset_zero : (0 : Multiset α).toFinset = ∅ := rfl
@[simp] theorem toFinset_cons (a : α) (s : Multiset α) : (a ::ₘ s).toFinset = insert a s.toFinset := by ext; simp
@[simp] theorem toFinset_singleton (a : α) : ({a} : Multiset α).toFinset = {a} := rfl
theorem toFinset_card_le (s : Multiset α) : s.toFinset.card ≤ card s := by
  induction s with
  | empty => rfl
  | cons a s ih => have := Finset.card_insert_le a s.toFinset; simp; omega
theorem toFinset_card_of_nodup : s.Nodup → s.toFinset.card = card s := ind (fun _ => List.toFinset_card_of_nodup) s
end

theorem replicate_zero (b : β) : replicate 0 b = 0 := rfl
theorem replicate_succ (b : β) (n : ℕ) : replicate (n + 1) b = b ::ₘ replicate n b := rfl
theorem card_range (n : ℕ) : card (range n) = n := List.length_range
theorem filter_cons_of_pos {p : β → Prop} [DecidablePred p] {b : β} (s : Multiset β) (h : p b) : filter p (b ::ₘ s) = b ::ₘ filter p s :=
  ind (fun _ => congrArg ofList (List.filter_cons_of_pos (decide_eq_true h))) s
theorem erase_of_notMem [DecidableEq β] {b : β} {s : Multiset β} : b ∉ s → s.erase b = s :=
  ind (fun _ h => congrArg ofList (List.erase_of_not_mem h)) s
theorem _root_.Finset.nodup (s : Finset β) : s.val.Nodup := Finset.ind (fun _ h => h) s

with_additive
variable [CommMonoid α]

@[simp] theorem prod_coe (l : List α) : prod (l : Multiset α) = l.prod := rfl
@[simp] theorem prod_zero : prod (0 : Multiset α) = 1 := rfl
@[simp] theorem prod_cons (a : α) (s : Multiset α) : prod (a ::ₘ s) = a * prod s := ind (fun _ => rfl) s
@[simp] theorem prod_singleton (a : α) : prod {a} = a := mul_one a
@[simp] theorem prod_add (s t : Multiset α) : prod (s + t) = prod s * prod t := by induction s <;> simp [mul_assoc, *]
theorem _root_.Finset.prod_eq_multiset_prod (s : Finset β) (f : β → α) : ∏ b ∈ s, f b = (s.val.map f).prod :=
  Finset.ind (fun _ _ => Finset.prod_ofNodup ..) s
end_additive

variable [CommSemiring α]

@[simp] theorem esymm_cons_succ (a : α) (s : Multiset α) (k : ℕ) :
    (a ::ₘ s).esymm (k + 1) = s.esymm (k + 1) + a * s.esymm k := ind (fun _ => rfl) s
@[simp] theorem esymm_zero_succ (k : ℕ) : (0 : Multiset α).esymm (k + 1) = 0 := rfl
@[simp] theorem esymm_zero (s : Multiset α) : s.esymm 0 = 1 := ind (List.rec rfl fun _ _ => id) s
@[simp] theorem esymm_singleton_succ (a : α) (k : ℕ) : ({a} : Multiset α).esymm (k + 1) = a * (0 : Multiset α).esymm k :=
  zero_add _
theorem esymm_one (s : Multiset α) : s.esymm 1 = s.sum := by induction s <;> simp [add_comm, *]
theorem esymm_of_card_lt {k : ℕ} (h : card s < k) : s.esymm k = 0 := by
  induction s generalizing k with
  | empty => cases k <;> simp_all
  | cons a s ih => cases k with
    | zero => omega
    | succ k => rw [card_cons] at h; rw [esymm_cons_succ, ih (by omega), ih (by omega)]; simp
theorem esymm_card (s : Multiset α) : s.esymm (card s) = s.prod := by induction s <;> simp [esymm_of_card_lt, *]

end Multiset
