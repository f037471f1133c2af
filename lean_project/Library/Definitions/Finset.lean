import Library.Definitions.Set
import Library.Theorems.Nodup

/-! Finite sets, as lists without repeats up to order, and finite types. -/

universe u v
variable {α : Type u} {β : Type v}

structure Finset (α : Type u) where
  ofQuot ::
  quot : Quot fun a b : { l : List α // l.Nodup } => ∀ x, x ∈ a.val ↔ x ∈ b.val

namespace Finset

def ofNodup (l : List α) (h : l.Nodup) : Finset α := ⟨Quot.mk _ ⟨l, h⟩⟩

theorem ofNodup_congr {a b : List α} {ha hb} (h : ∀ x, x ∈ a ↔ x ∈ b) :
    ofNodup a ha = ofNodup b hb := congrArg ofQuot (Quot.sound h)

/-- Compute from any listing of `s`, by a function that the order does not affect. -/
def lift (s : Finset α) (f : (l : List α) → l.Nodup → β)
    (h : ∀ a b ha hb, a.Perm b → f a ha = f b hb) : β :=
  s.quot.lift (fun l => f l.val l.property) fun a b same =>
    h _ _ _ _ ((List.perm_ext_iff_of_nodup a.property b.property).mpr same)

instance : Membership α (Finset α) :=
  ⟨fun s a => s.lift (fun l _ => a ∈ l) fun _ _ _ _ h => propext h.mem_iff⟩

@[simp] theorem mem_ofNodup {a : α} {l h} : a ∈ ofNodup l h ↔ a ∈ l := Iff.rfl

@[elab_as_elim] theorem ind {p : Finset α → Prop} (h : ∀ l hl, p (ofNodup l hl)) (s) : p s := by
  obtain ⟨⟨l, hl⟩⟩ := s
  exact h l hl

@[ext] theorem ext {s t : Finset α} (h : ∀ x, x ∈ s ↔ x ∈ t) : s = t := by
  induction s using ind; induction t using ind
  exact ofNodup_congr h

instance (s : Finset α) (p : α → Prop) [DecidablePred p] : Decidable (∀ a ∈ s, p a) :=
  decidable_of_iff (s.lift (fun l _ => l.all (p ·)) fun _ _ _ _ h => h.all_eq) <| by
    induction s using ind
    exact List.all_eq_true.trans (by simp)

instance (s : Finset α) (p : α → Prop) [DecidablePred p] : Decidable (∃ a ∈ s, p a) :=
  decidable_of_iff (¬ ∀ a ∈ s, ¬ p a) (by simp)

instance [DecidableEq α] (a : α) (s : Finset α) : Decidable (a ∈ s) :=
  decidable_of_iff (∃ b ∈ s, b = a) (by simp)

instance : HasSubset (Finset α) := ⟨fun s t => ∀ ⦃a⦄, a ∈ s → a ∈ t⟩

instance : HasSSubset (Finset α) := ⟨fun s t => s ⊆ t ∧ ¬ t ⊆ s⟩

instance [DecidableEq α] (s t : Finset α) : Decidable (s ⊆ t) :=
  inferInstanceAs (Decidable (∀ a ∈ s, a ∈ t))

instance [DecidableEq α] : DecidableEq (Finset α) := fun s t =>
  decidable_of_iff (s ⊆ t ∧ t ⊆ s)
    ⟨fun h => ext fun _ => ⟨(h.1 ·), (h.2 ·)⟩, fun h => h ▸ ⟨fun _ => id, fun _ => id⟩⟩

protected def Nonempty (s : Finset α) : Prop := ∃ a, a ∈ s

instance (s : Finset α) : Decidable s.Nonempty :=
  decidable_of_iff (∃ a ∈ s, True) (by simp [Finset.Nonempty])

def card (s : Finset α) : ℕ := s.lift (fun l _ => l.length) fun _ _ _ _ h => h.length_eq

scoped prefix:arg "#" => Finset.card

def filter (p : α → Prop) [DecidablePred p] (s : Finset α) : Finset α :=
  s.lift (fun l h => ofNodup (l.filter (p ·)) (h.filter _))
    fun _ _ _ _ h => ofNodup_congr (by simp [h.mem_iff])

def _root_.List.toFinset [DecidableEq α] (l : List α) : Finset α := ofNodup l.dedup l.nodup_dedup

def image [DecidableEq β] (f : α → β) (s : Finset α) : Finset β :=
  s.lift (fun l _ => (l.map f).toFinset) fun _ _ _ _ h => ofNodup_congr (by simp [h.mem_iff])

def map (f : α ↪ β) (s : Finset α) : Finset β :=
  s.lift (fun l h => ofNodup (l.map f) (h.map_on fun _ _ _ _ e => f.inj' e))
    fun _ _ _ _ h => ofNodup_congr (by simp [h.mem_iff])

instance : EmptyCollection (Finset α) := ⟨ofNodup [] List.nodup_nil⟩
instance : Singleton α (Finset α) := ⟨fun a => ofNodup [a] (by simp)⟩

instance [DecidableEq α] : Insert α (Finset α) where
  insert a s := s.lift (fun l h => ofNodup (if a ∈ l then l else a :: l) (by split <;> simp [*]))
    fun _ _ _ _ h => ofNodup_congr (by grind)

@[simp] theorem mem_insert [DecidableEq α] {a b : α} {s : Finset α} :
    a ∈ insert b s ↔ a = b ∨ a ∈ s := by
  induction s using ind with | h l => show a ∈ (if b ∈ l then l else b :: l) ↔ _ ∨ a ∈ l; grind

instance [DecidableEq α] : Union (Finset α) where
  union s t := s.lift (fun l _ => l.foldr insert t) fun _ _ _ _ h =>
    h.foldr_eq' (fun _ _ _ _ _ => ext (by simp [or_left_comm])) t

instance [DecidableEq α] : Inter (Finset α) := ⟨fun s t => s.filter (· ∈ t)⟩
instance [DecidableEq α] : SDiff (Finset α) := ⟨fun s t => s.filter (· ∉ t)⟩

def erase [DecidableEq α] (s : Finset α) (a : α) : Finset α := s.filter (· ≠ a)

protected def product (s : Finset α) (t : Finset β) : Finset (α × β) :=
  s.lift (fun a ha => t.lift (fun b hb => ofNodup (a.product b) (ha.product hb))
      fun _ _ _ _ h => ofNodup_congr (by simp [h.mem_iff]))
    fun _ _ _ _ h => by induction t using ind; exact ofNodup_congr (by simp [h.mem_iff])

@[default_instance] instance : SProd (Finset α) (Finset β) (Finset (α × β)) := ⟨Finset.product⟩

/-- Every finite set of members of a list. -/
def subsetsOf [DecidableEq α] : List α → List (Finset α)
  | [] => [∅]
  | a :: l => subsetsOf l ++ (subsetsOf l).map (insert a)

@[simp] theorem mem_filter {p : α → Prop} [DecidablePred p] {s : Finset α} {a : α} :
    a ∈ s.filter p ↔ a ∈ s ∧ p a := by
  induction s using ind
  exact List.mem_filter.trans (by simp)

@[simp] theorem notMem_empty (a : α) : a ∉ (∅ : Finset α) := List.not_mem_nil

theorem mem_subsetsOf [DecidableEq α] {l : List α} {t : Finset α} :
    t ∈ subsetsOf l ↔ ∀ x ∈ t, x ∈ l := by
  induction l generalizing t with
  | nil => simp [subsetsOf, Finset.ext_iff]
  | cons a l ih =>
    simp only [subsetsOf, List.mem_append, List.mem_map, ih, Finset.ext_iff, mem_insert]
    refine ⟨by grind, fun h => ?_⟩
    by_cases a ∈ t
    · exact .inr ⟨t.filter (· ≠ a), by grind [mem_filter]⟩
    · grind

theorem nodup_subsetsOf [DecidableEq α] {l : List α} (h : l.Nodup) : (subsetsOf l).Nodup := by
  induction l with
  | nil => simp [subsetsOf]
  | cons a l ih =>
    obtain ⟨fresh, h⟩ := List.nodup_cons.mp h
    refine List.nodup_append.mpr ⟨ih h, (ih h).map_on ?_, ?_⟩ <;>
      simp only [List.mem_map, mem_subsetsOf, ne_eq, Finset.ext_iff, mem_insert] <;> grind

def powerset [DecidableEq α] (s : Finset α) : Finset (Finset α) :=
  s.lift (fun l h => ofNodup (subsetsOf l) (nodup_subsetsOf h))
    fun _ _ _ _ h => ofNodup_congr (by simp [mem_subsetsOf, h.mem_iff])

def powersetCard [DecidableEq α] (n : ℕ) (s : Finset α) : Finset (Finset α) :=
  s.powerset.filter (·.card = n)

def range (n : ℕ) : Finset ℕ := ofNodup (List.range' 0 n) List.nodup_range'

def fold (op : β → β → β) [c : Std.Commutative op] [a : Std.Associative op] (b : β) (f : α → β)
    (s : Finset α) : β :=
  s.lift (fun l _ => l.foldr (fun x y => op (f x) y) b) fun _ _ _ _ h =>
    h.foldr_eq' (fun x _ y _ z => by rw [← a.assoc, c.comm (f y), a.assoc]) b

@[coe] def toSet (s : Finset α) : Set α := Set.ofPred (· ∈ s)

instance : CoeTC (Finset α) (Set α) := ⟨toSet⟩
instance : CoeSort (Finset α) (Type u) := ⟨fun s => { a // a ∈ s }⟩

end Finset

/-- Orders whose bounded intervals are finite. -/
class LocallyFiniteOrder (α : Type u) [Preorder α] where
  (Icc Ico Ioc Ioo : α → α → Finset α)
  mem_Icc : ∀ a b x, x ∈ Icc a b ↔ a ≤ x ∧ x ≤ b
  mem_Ico : ∀ a b x, x ∈ Ico a b ↔ a ≤ x ∧ x < b
  mem_Ioc : ∀ a b x, x ∈ Ioc a b ↔ a < x ∧ x ≤ b
  mem_Ioo : ∀ a b x, x ∈ Ioo a b ↔ a < x ∧ x < b

class LocallyFiniteOrderBot (α : Type u) [Preorder α] where
  (Iic Iio : α → Finset α)
  mem_Iic : ∀ a x, x ∈ Iic a ↔ x ≤ a
  mem_Iio : ∀ a x, x ∈ Iio a ↔ x < a

class LocallyFiniteOrderTop (α : Type u) [Preorder α] where
  (Ici Ioi : α → Finset α)
  mem_Ici : ∀ a x, x ∈ Ici a ↔ a ≤ x
  mem_Ioi : ∀ a x, x ∈ Ioi a ↔ a < x

namespace Finset
variable [Preorder α]

def Icc [LocallyFiniteOrder α] (a b : α) : Finset α := LocallyFiniteOrder.Icc a b
def Ico [LocallyFiniteOrder α] (a b : α) : Finset α := LocallyFiniteOrder.Ico a b
def Ioc [LocallyFiniteOrder α] (a b : α) : Finset α := LocallyFiniteOrder.Ioc a b
def Ioo [LocallyFiniteOrder α] (a b : α) : Finset α := LocallyFiniteOrder.Ioo a b
def Iic [LocallyFiniteOrderBot α] (a : α) : Finset α := LocallyFiniteOrderBot.Iic a
def Iio [LocallyFiniteOrderBot α] (a : α) : Finset α := LocallyFiniteOrderBot.Iio a
def Ici [LocallyFiniteOrderTop α] (a : α) : Finset α := LocallyFiniteOrderTop.Ici a
def Ioi [LocallyFiniteOrderTop α] (a : α) : Finset α := LocallyFiniteOrderTop.Ioi a

end Finset

class Fintype (α : Type u) where
  elems : Finset α
  complete : ∀ a, a ∈ elems

def Finset.univ [Fintype α] : Finset α := Fintype.elems
def Fintype.card (α : Type u) [Fintype α] : ℕ := (Finset.univ : Finset α).card

instance [Fintype α] [DecidableEq α] : Compl (Finset α) := ⟨(Finset.univ \ ·)⟩
