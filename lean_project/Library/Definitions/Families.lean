import Library.Definitions.Extended
import Library.Theorems.Extended
import Library.Theorems.Sums

/-! Finite sets built from others: unions of a family, choices from a family, extremes and listings. -/

universe u v
variable {α : Type u} {β : Type v}

namespace Finset

/-- Compute from any listing of `s`, with the knowledge that it is one. -/
def withListing (s : Finset α) (f : ∀ l : List α, l.Nodup → (∀ a, a ∈ l ↔ a ∈ s) → β)
    (h : ∀ a b p q p' q', f a p q = f b p' q') : β :=
  let listed : Squash { l : List α // l.Nodup ∧ ∀ a, a ∈ l ↔ a ∈ s } :=
    Quot.recOnSubsingleton (motive := fun q => Squash { l : List α // l.Nodup ∧ ∀ a, a ∈ l ↔ a ∈ ofQuot q })
      s.quot fun l => .mk ⟨l.val, l.property, fun _ => Iff.rfl⟩
  Quot.lift (fun l => f l.val l.property.1 l.property.2) (fun _ _ _ => h ..) listed

/-- The image under a map that is defined and injective on the members. -/
def mapMembers (s : Finset α) (f : ∀ a ∈ s, β) (inj : ∀ a p b q, f a p = f b q → a = b) : Finset β :=
  s.withListing (fun l nodup same => ofNodup (l.pmap f fun a => (same a).mp)
      (List.Pairwise.pmap nodup _ fun a p b q ne e => ne (inj a p b q e)))
    fun _ _ _ p _ q => ofNodup_congr (by simp [p, q])

@[simp] theorem mem_mapMembers {s : Finset α} {f : ∀ a ∈ s, β} {inj b} :
    b ∈ s.mapMembers f inj ↔ ∃ a h, f a h = b := by induction s using ind; exact List.mem_pmap

def attach (s : Finset α) : Finset { a // a ∈ s } := s.mapMembers Subtype.mk (by simp)
def offDiag [DecidableEq α] (s : Finset α) : Finset (α × α) := (s ×ˢ s).filter fun p => p.1 ≠ p.2

def sup [Lattice β] [OrderBot β] (s : Finset α) (f : α → β) : β := s.fold max ⊥ f
protected def biUnion [DecidableEq β] (s : Finset α) (t : α → Finset β) : Finset β := s.sup t

section
variable [LinearOrder α]

protected def max (s : Finset α) : WithBot α := s.fold max ⊥ .some
protected def min (s : Finset α) : WithTop α := s.fold min ⊤ .some

theorem max_le_iff {s : Finset α} {x : WithBot α} : s.max ≤ x ↔ ∀ a ∈ s, (a : WithBot α) ≤ x := by
  induction s using Finset.induction_on with
  | empty => simp [show (∅ : Finset α).max = ⊥ from rfl]
  | insert a s fresh ih => rw [Finset.max, fold_insert fresh, sup_le_iff, forall_mem_insert]; exact .and .rfl ih

theorem le_min_iff {s : Finset α} {x : WithTop α} : x ≤ s.min ↔ ∀ a ∈ s, x ≤ (a : WithTop α) := by
  induction s using Finset.induction_on with
  | empty => simp [show (∅ : Finset α).min = ⊤ from rfl]
  | insert a s fresh ih => rw [Finset.min, fold_insert fresh, le_inf_iff, forall_mem_insert]; exact .and .rfl ih

def max' (s : Finset α) (h : s.Nonempty) : α := s.max.unbot fun e => h.elim (max_le_iff.mp e.le)
def min' (s : Finset α) (h : s.Nonempty) : α := s.min.untop fun e => h.elim (le_min_iff.mp e.ge)
def sup' (s : Finset β) (h : s.Nonempty) (f : β → α) : α := (s.image f).max' (h.image f)
def inf' (s : Finset β) (h : s.Nonempty) (f : β → α) : α := (s.image f).min' (h.image f)
end

/-- The members in an order that nothing is known about. -/
noncomputable def toList (s : Finset α) : List α := Classical.choose (p := fun l => ∃ h, ofNodup l h = s) <| by
  induction s using ind with | h l h => exact ⟨l, h, rfl⟩

/-- The ways to choose a member of `t a` for each `a` in a list. -/
def choices [DecidableEq α] {β : α → Type v} (t : ∀ a, Finset (β a)) :
    (l : List α) → l.Nodup → Finset (∀ a ∈ l, β a)
  | [], _ => {fun _ h => (List.not_mem_nil h).elim}
  | a :: l, h => (t a ×ˢ choices t l (List.nodup_cons.mp h).2).map
    ⟨fun p x m => if e : a = x then e ▸ p.1 else p.2 x (List.mem_of_ne_of_mem (Ne.symm e) m), fun p q e =>
      Prod.ext (by simpa using congrFun (congrFun e a) (by simp)) <| funext fun x => funext fun m => by
        simpa [show a ≠ x by grind] using congrFun (congrFun e x) (by simp [m])⟩

theorem mem_choices [DecidableEq α] {β : α → Type v} {t : ∀ a, Finset (β a)} {l h} {f : ∀ a ∈ l, β a} :
    f ∈ choices t l h ↔ ∀ a m, f a m ∈ t a := by
  induction l with
  | nil => simp [choices, funext_iff]
  | cons a l ih =>
    simp only [choices, mem_map, mem_product, ih]
    refine ⟨?_, fun all => ⟨(f a (by simp), fun x m => f x (by simp [m])), by simp [all], ?_⟩⟩
    · rintro ⟨p, ⟨first, rest⟩, rfl⟩ x m
      by_cases e : a = x
      · subst e; simpa
      · simpa [e] using rest x _
    · funext x m; by_cases e : a = x; subst e; simp; simp [e]

end Finset

/-- The functions whose value at each `a` is in `t a`. -/
def Fintype.piFinset [DecidableEq α] [Fintype α] {β : α → Type v} (t : ∀ a, Finset (β a)) : Finset (∀ a, β a) :=
  (Finset.univ : Finset α).withListing
    (fun l nodup same => (Finset.choices t l nodup).map
      ⟨fun f a => f a (by simp [same]), fun _ _ e => funext fun a => funext fun _ => congrFun e a⟩)
    fun _ _ _ p _ q => Finset.ext fun f => by
      simp only [Finset.mem_map, Finset.mem_choices]
      constructor <;> rintro ⟨g, all, rfl⟩ <;>
        exact ⟨fun a _ => g a (by simp [p, q]), fun _ _ => all _ _, by rfl⟩

namespace List
variable (r : α → α → Prop) [DecidableRel r]

abbrev Sorted (r : α → α → Prop) (l : List α) : Prop := l.Pairwise r

def orderedInsert (a : α) : List α → List α
  | [] => [a]
  | b :: l => if r a b then a :: b :: l else b :: orderedInsert a l

def insertionSort (l : List α) : List α := l.foldr (orderedInsert r) []

theorem perm_orderedInsert (a : α) (l : List α) : (orderedInsert r a l).Perm (a :: l) := by
  induction l with
  | nil => rfl
  | cons b l ih => unfold orderedInsert; split; rfl; exact (ih.cons b).trans (.swap ..)

theorem perm_insertionSort (l : List α) : (insertionSort r l).Perm l := by
  induction l with
  | nil => rfl
  | cons a l ih => exact (perm_orderedInsert ..).trans (ih.cons a)

theorem pairwise_insertionSort [total : Std.Total r] [t : Trans r r r] (l : List α) : (insertionSort r l).Pairwise r := by
  induction l with
  | nil => exact .nil
  | cons a l ih =>
    show (orderedInsert r a (insertionSort r l)).Pairwise r
    generalize insertionSort r l = l at ih
    induction l with
    | nil => simp [orderedInsert]
    | cons b l ih =>
      have := total.total a b
      have := @t.trans a b
      unfold orderedInsert
      split <;> simp_all [(perm_orderedInsert r a l).mem_iff]

end List

/-- The members in order. -/
def Finset.sort (s : Finset α) (r : α → α → Prop := by exact fun a b => a ≤ b) [DecidableRel r] [Trans r r r]
    [anti : Std.Antisymm r] [Std.Total r] : List α :=
  s.lift (fun l _ => l.insertionSort r) fun a b _ _ h =>
    ((a.perm_insertionSort r).trans (h.trans (b.perm_insertionSort r).symm)).eq_of_pairwise
      (fun x y _ _ => anti.antisymm x y) (a.pairwise_insertionSort r) (b.pairwise_insertionSort r)
