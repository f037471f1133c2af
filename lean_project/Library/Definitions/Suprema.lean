import Library.Definitions.Builders
import Library.Definitions.Extended
import Library.Definitions.Real

/-! Suprema and infima. Where a set of numbers has none, the value is zero. -/

universe u v
variable {α : Type u}

class SupSet (α : Type u) where
  sSup : Set α → α

class InfSet (α : Type u) where
  sInf : Set α → α

export SupSet (sSup)
export InfSet (sInf)

def iSup [SupSet α] {ι : Sort v} (f : ι → α) : α := sSup (Set.range f)
def iInf [InfSet α] {ι : Sort v} (f : ι → α) : α := sInf (Set.range f)

macro "⨆" xs:boundVariables ", " value:term:60 : term => bindWith ``iSup xs value
macro "⨅" xs:boundVariables ", " value:term:60 : term => bindWith ``iInf xs value

noncomputable section
open Classical

@[instance_reducible] def SupSet.orZero (α : Type u) [LE α] [Zero α] : SupSet α :=
  ⟨fun s => if h : ∃ a, IsLUB s a then h.choose else 0⟩

@[instance_reducible] def InfSet.orZero (α : Type u) [LE α] [Zero α] : InfSet α :=
  ⟨fun s => if h : ∃ a, IsGLB s a then h.choose else 0⟩

instance : SupSet ℕ := .orZero ℕ
instance : InfSet ℕ := .orZero ℕ
instance : SupSet ℤ := .orZero ℤ
instance : InfSet ℤ := .orZero ℤ
instance : SupSet ℝ := .orZero ℝ
instance : InfSet ℝ := .orZero ℝ
instance : SupSet ℕ∞ := .orZero ℕ∞
instance : InfSet ℕ∞ := .orZero ℕ∞
end

section
variable {β : Type v} [Preorder β] (f : α → β) (s : Set α) (a : α)

/-- The point `a` need not be in `s`. -/
def IsMinOn : Prop := ∀ ⦃x⦄, x ∈ s → f a ≤ f x
/-- The point `a` need not be in `s`. -/
def IsMaxOn : Prop := ∀ ⦃x⦄, x ∈ s → f x ≤ f a
end

def Minimal [LE α] (p : α → Prop) (a : α) : Prop := p a ∧ ∀ ⦃b⦄, p b → b ≤ a → a ≤ b
def Maximal [LE α] (p : α → Prop) (a : α) : Prop := p a ∧ ∀ ⦃b⦄, p b → a ≤ b → b ≤ a
