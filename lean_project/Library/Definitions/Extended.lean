import Library.Definitions.Order

/-! A type with one more value, above or below all the others. The new value absorbs in a sum. -/

universe u
variable {α : Type u}

inductive WithBot (α : Type u) where
  | bot
  | some (a : α)
  deriving DecidableEq

inductive WithTop (α : Type u) where
  | top
  | some (a : α)
  deriving DecidableEq

namespace WithBot

attribute [coe] some
instance : CoeTC α (WithBot α) := ⟨some⟩
instance : Bot (WithBot α) := ⟨bot⟩
instance [Zero α] : Zero (WithBot α) := ⟨some 0⟩
instance [One α] : One (WithBot α) := ⟨some 1⟩
instance [NatCast α] : NatCast (WithBot α) := ⟨fun n => some n⟩
instance [Add α] : Add (WithBot α) := ⟨fun | some a, some b => some (a + b) | _, _ => bot⟩
instance [LE α] : LE (WithBot α) := ⟨fun | bot, _ => True | some _, bot => False | some a, some b => a ≤ b⟩
instance [LT α] : LT (WithBot α) := ⟨fun | _, bot => False | bot, some _ => True | some a, some b => a < b⟩

def unbot : (x : WithBot α) → x ≠ ⊥ → α
  | some a, _ => a

end WithBot

namespace WithTop

attribute [coe] some
instance : CoeTC α (WithTop α) := ⟨some⟩
instance : Top (WithTop α) := ⟨top⟩
instance [Zero α] : Zero (WithTop α) := ⟨some 0⟩
instance [One α] : One (WithTop α) := ⟨some 1⟩
instance [NatCast α] : NatCast (WithTop α) := ⟨fun n => some n⟩
instance [Add α] : Add (WithTop α) := ⟨fun | some a, some b => some (a + b) | _, _ => top⟩
instance [LE α] : LE (WithTop α) := ⟨fun | _, top => True | top, some _ => False | some a, some b => a ≤ b⟩
instance [LT α] : LT (WithTop α) := ⟨fun | top, _ => False | some _, top => True | some a, some b => a < b⟩

def untop : (x : WithTop α) → x ≠ ⊤ → α
  | some a, _ => a

end WithTop

/-- The natural numbers and infinity. -/
abbrev ENat := WithTop ℕ

notation (priority := low) "ℕ∞" => ENat

/-- Infinity goes to zero. -/
def ENat.toNat : ℕ∞ → ℕ
  | .top => 0
  | .some n => n

/-- Zero times infinity is zero. -/
instance : Mul ℕ∞ :=
  ⟨fun | .some a, .some b => .some (a * b) | a, b => if a = 0 ∨ b = 0 then 0 else ⊤⟩

/-- Whatever infinity is taken from, zero is left. -/
instance : Sub ℕ∞ := ⟨fun | _, .top => 0 | .top, .some _ => ⊤ | .some a, .some b => .some (a - b)⟩
