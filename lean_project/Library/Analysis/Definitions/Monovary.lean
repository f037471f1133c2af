import Library.Definitions.Set

/-! Two sequences that are sorted the same way, or opposite ways. -/

variable {ι α β : Type _} [Preorder α] [Preorder β] (f : ι → α) (g : ι → β) (s : Set ι)

def Monovary : Prop := ∀ ⦃i j⦄, g i < g j → f i ≤ f j
def Antivary : Prop := ∀ ⦃i j⦄, g i < g j → f j ≤ f i
def MonovaryOn : Prop := ∀ ⦃i⦄, i ∈ s → ∀ ⦃j⦄, j ∈ s → g i < g j → f i ≤ f j
def AntivaryOn : Prop := ∀ ⦃i⦄, i ∈ s → ∀ ⦃j⦄, j ∈ s → g i < g j → f j ≤ f i
