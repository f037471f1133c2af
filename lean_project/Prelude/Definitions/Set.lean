import Prelude.Definitions.Finset

/-! Sets as predicates, and least and greatest elements. -/

universe u v
variable {α : Type u} {β : Type v}

def Set (α : Type u) := α → Prop

def setOf (p : α → Prop) : Set α := p

namespace Set

instance : Membership α (Set α) := ⟨fun s a => s a⟩
instance : HasSubset (Set α) := ⟨fun s t => ∀ ⦃a⦄, a ∈ s → a ∈ t⟩
instance : EmptyCollection (Set α) := ⟨setOf fun _ => False⟩
instance : Singleton α (Set α) := ⟨fun a => setOf (· = a)⟩
instance : Insert α (Set α) := ⟨fun a s => setOf fun x => x = a ∨ x ∈ s⟩
instance : Union (Set α) := ⟨fun s t => setOf fun x => x ∈ s ∨ x ∈ t⟩
instance : Inter (Set α) := ⟨fun s t => setOf fun x => x ∈ s ∧ x ∈ t⟩
instance : SDiff (Set α) := ⟨fun s t => setOf fun x => x ∈ s ∧ x ∉ t⟩

def univ : Set α := setOf fun _ => True
abbrev sep (s : Set α) (p : α → Prop) : Set α := setOf fun x => x ∈ s ∧ p x
def image (f : α → β) (s : Set α) : Set β := setOf fun y => ∃ x, x ∈ s ∧ f x = y
def preimage (f : α → β) (s : Set β) : Set α := setOf fun x => f x ∈ s
def range (f : α → β) : Set β := setOf fun y => ∃ x, f x = y

infixl:80 (priority := low) " '' " => image
infixl:80 (priority := low) " ⁻¹' " => preimage

def Icc [LE α] (a b : α) : Set α := setOf fun x => a ≤ x ∧ x ≤ b
def Ico [LE α] [LT α] (a b : α) : Set α := setOf fun x => a ≤ x ∧ x < b
def Ioc [LE α] [LT α] (a b : α) : Set α := setOf fun x => a < x ∧ x ≤ b
def Ioo [LT α] (a b : α) : Set α := setOf fun x => a < x ∧ x < b
def Ici [LE α] (a : α) : Set α := setOf (a ≤ ·)
def Ioi [LT α] (a : α) : Set α := setOf (a < ·)
def Iic [LE α] (b : α) : Set α := setOf (· ≤ b)
def Iio [LT α] (b : α) : Set α := setOf (· < b)

protected def Nonempty (s : Set α) : Prop := ∃ a, a ∈ s
protected def Finite (s : Set α) : Prop := ∃ t : Finset α, ∀ a, a ∈ s ↔ a ∈ t
protected def Infinite (s : Set α) : Prop := ¬ s.Finite

open Classical in
/-- The number of members, and 0 for an infinite set. -/
noncomputable def ncard (s : Set α) : ℕ := if h : s.Finite then (choose h).card else 0

end Set

@[coe] def Finset.toSet (s : Finset α) : Set α := setOf (· ∈ s)

instance : CoeTC (Finset α) (Set α) := ⟨Finset.toSet⟩

macro (priority := low) "{" x:ident " | " p:term "}" : term => `(setOf fun $x => $p)
macro (priority := low) "{" x:ident " : " t:term " | " p:term "}" : term => `(setOf fun ($x : $t) => $p)
macro (priority := low) "{" x:ident " ∈ " s:term " | " p:term "}" : term => `(($s).sep fun $x => $p)
macro (priority := low) "{" "(" x:ident ", " xs:ident,+ ")" " : " t:term " | " p:term "}" : term =>
  let xs : Array Lean.Term := xs.getElems.map (⟨·.raw⟩)
  `(setOf fun (($x, $xs,*) : $t) => $p)
macro (priority := low) "{" "(" x:ident ", " xs:ident,+ ")" " | " p:term "}" : term =>
  `({($x, $xs,*) : _ | $p})

@[app_unexpander setOf] def setOf.unexpand : Lean.PrettyPrinter.Unexpander
  | `($_ fun $x:ident => $p) => `({$x:ident | $p})
  | `($_ fun ($x:ident : $t) => $p) => `({$x:ident : $t | $p})
  | _ => throw ()

def upperBounds [LE α] (s : Set α) : Set α := {b | ∀ ⦃a⦄, a ∈ s → a ≤ b}
def lowerBounds [LE α] (s : Set α) : Set α := {b | ∀ ⦃a⦄, a ∈ s → b ≤ a}
def BddAbove [LE α] (s : Set α) : Prop := (upperBounds s).Nonempty
def BddBelow [LE α] (s : Set α) : Prop := (lowerBounds s).Nonempty
def IsLeast [LE α] (s : Set α) (a : α) : Prop := a ∈ s ∧ a ∈ lowerBounds s
def IsGreatest [LE α] (s : Set α) (a : α) : Prop := a ∈ s ∧ a ∈ upperBounds s
def IsLUB [LE α] (s : Set α) (a : α) : Prop := IsLeast (upperBounds s) a
def IsGLB [LE α] (s : Set α) (a : α) : Prop := IsGreatest (lowerBounds s) a
