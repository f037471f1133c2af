import Library.Definitions.Order

/-! Sets as predicates, intervals, and bounds. The notation `{x | p x}` is in `Builders`. -/

universe u v w
variable {α : Type u} {β : Type v}

def Set (α : Type u) := α → Prop

/-- The product `s ×ˢ t` of two sets or of two finite sets. -/
class SProd (α : Type u) (β : Type v) (γ : outParam (Type w)) where
  sprod : α → β → γ

infixr:82 (priority := low) " ×ˢ " => SProd.sprod

namespace Set

def ofPred (p : α → Prop) : Set α := p

instance : Membership α (Set α) := ⟨fun s a => s a⟩
instance : HasSubset (Set α) := ⟨fun s t => ∀ ⦃a⦄, a ∈ s → a ∈ t⟩
instance : HasSSubset (Set α) := ⟨fun s t => s ⊆ t ∧ ¬ t ⊆ s⟩
instance : EmptyCollection (Set α) := ⟨ofPred fun _ => False⟩
instance : Singleton α (Set α) := ⟨fun a => ofPred (· = a)⟩
instance : Insert α (Set α) := ⟨fun a s => ofPred fun x => x = a ∨ x ∈ s⟩
instance : Union (Set α) := ⟨fun s t => ofPred fun x => x ∈ s ∨ x ∈ t⟩
instance : Inter (Set α) := ⟨fun s t => ofPred fun x => x ∈ s ∧ x ∈ t⟩
instance : SDiff (Set α) := ⟨fun s t => ofPred fun x => x ∈ s ∧ x ∉ t⟩
instance : Compl (Set α) := ⟨fun s => ofPred (· ∉ s)⟩
instance : SProd (Set α) (Set β) (Set (α × β)) := ⟨fun s t => ofPred fun p => p.1 ∈ s ∧ p.2 ∈ t⟩

/-- A set, used as the type of its members. -/
@[coe, reducible] def Elem (s : Set α) : Type u := { x // x ∈ s }

instance : CoeSort (Set α) (Type u) := ⟨Elem⟩

def univ : Set α := ofPred fun _ => True
def image (f : α → β) (s : Set α) : Set β := ofPred fun y => ∃ x, x ∈ s ∧ f x = y
def preimage (f : α → β) (s : Set β) : Set α := ofPred fun x => f x ∈ s
def range {ι : Sort v} (f : ι → α) : Set α := ofPred fun y => ∃ x, f x = y
def powerset (s : Set α) : Set (Set α) := ofPred (· ⊆ s)
def iUnion {ι : Sort v} (s : ι → Set α) : Set α := ofPred fun x => ∃ i, x ∈ s i
def iInter {ι : Sort v} (s : ι → Set α) : Set α := ofPred fun x => ∀ i, x ∈ s i
def sUnion (S : Set (Set α)) : Set α := ofPred fun x => ∃ s ∈ S, x ∈ s
def sInter (S : Set (Set α)) : Set α := ofPred fun x => ∀ s ∈ S, x ∈ s

infixr:80 (priority := low) " '' " => image
infixr:80 (priority := low) " ⁻¹' " => preimage
prefix:100 (priority := low) "𝒫 " => powerset
prefix:110 (priority := low) "⋃₀ " => sUnion
prefix:110 (priority := low) "⋂₀ " => sInter

protected def Nonempty (s : Set α) : Prop := ∃ a, a ∈ s
protected def Subsingleton (s : Set α) : Prop := ∀ ⦃a⦄, a ∈ s → ∀ ⦃b⦄, b ∈ s → a = b
protected def Pairwise (s : Set α) (r : α → α → Prop) : Prop :=
  ∀ ⦃a⦄, a ∈ s → ∀ ⦃b⦄, b ∈ s → a ≠ b → r a b

def PairwiseDisjoint [PartialOrder β] [OrderBot β] (s : Set α) (f : α → β) : Prop :=
  s.Pairwise fun a b => Disjoint (f a) (f b)

def EqOn (f g : α → β) (s : Set α) : Prop := ∀ ⦃a⦄, a ∈ s → f a = g a
def MapsTo (f : α → β) (s : Set α) (t : Set β) : Prop := ∀ ⦃a⦄, a ∈ s → f a ∈ t
def InjOn (f : α → β) (s : Set α) : Prop := ∀ ⦃a⦄, a ∈ s → ∀ ⦃b⦄, b ∈ s → f a = f b → a = b
def SurjOn (f : α → β) (s : Set α) (t : Set β) : Prop := t ⊆ f '' s
def BijOn (f : α → β) (s : Set α) (t : Set β) : Prop := MapsTo f s t ∧ InjOn f s ∧ SurjOn f s t

variable [Preorder α]

def Icc (a b : α) : Set α := ofPred fun x => a ≤ x ∧ x ≤ b
def Ico (a b : α) : Set α := ofPred fun x => a ≤ x ∧ x < b
def Ioc (a b : α) : Set α := ofPred fun x => a < x ∧ x ≤ b
def Ioo (a b : α) : Set α := ofPred fun x => a < x ∧ x < b
def Ici (a : α) : Set α := ofPred (a ≤ ·)
def Ioi (a : α) : Set α := ofPred (a < ·)
def Iic (b : α) : Set α := ofPred (· ≤ b)
def Iio (b : α) : Set α := ofPred (· < b)

end Set

/-- The interval between two points, in whichever order they come. -/
def Set.uIcc [Lattice α] (a b : α) : Set α := Icc (min a b) (max a b)

abbrev setOf (p : α → Prop) : Set α := .ofPred p

section
variable [LE α] (s : Set α) (a : α)

def upperBounds : Set α := .ofPred fun b => ∀ ⦃a⦄, a ∈ s → a ≤ b
def lowerBounds : Set α := .ofPred fun b => ∀ ⦃a⦄, a ∈ s → b ≤ a
def BddAbove : Prop := (upperBounds s).Nonempty
def BddBelow : Prop := (lowerBounds s).Nonempty
def IsLeast : Prop := a ∈ s ∧ a ∈ lowerBounds s
def IsGreatest : Prop := a ∈ s ∧ a ∈ upperBounds s
def IsLUB : Prop := IsLeast (upperBounds s) a
def IsGLB : Prop := IsGreatest (lowerBounds s) a
end

section
variable [Preorder α] [Preorder β] (f : α → β) (s : Set α)

def MonotoneOn : Prop := ∀ ⦃a⦄, a ∈ s → ∀ ⦃b⦄, b ∈ s → a ≤ b → f a ≤ f b
def AntitoneOn : Prop := ∀ ⦃a⦄, a ∈ s → ∀ ⦃b⦄, b ∈ s → a ≤ b → f b ≤ f a
def StrictMonoOn : Prop := ∀ ⦃a⦄, a ∈ s → ∀ ⦃b⦄, b ∈ s → a < b → f a < f b
def StrictAntiOn : Prop := ∀ ⦃a⦄, a ∈ s → ∀ ⦃b⦄, b ∈ s → a < b → f b < f a
end
