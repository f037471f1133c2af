import Library.Definitions.Algebra

/-! Orders and lattices, orders that respect arithmetic, absolute values and rounding. -/

universe u v
variable {α : Type u} {β : Type v}

class Preorder (α : Type u) extends LE α, LT α where
  protected le_refl : ∀ a : α, a ≤ a
  protected le_trans : ∀ a b c : α, a ≤ b → b ≤ c → a ≤ c
  lt a b := a ≤ b ∧ ¬ b ≤ a
  protected lt_iff_le_not_ge : ∀ a b : α, a < b ↔ a ≤ b ∧ ¬ b ≤ a := by intros; rfl

class PartialOrder (α : Type u) extends Preorder α where
  protected le_antisymm : ∀ a b : α, a ≤ b → b ≤ a → a = b

class Lattice (α : Type u) extends PartialOrder α, Max α, Min α where
  protected sup_le_iff : ∀ a b c : α, max a b ≤ c ↔ a ≤ c ∧ b ≤ c
  protected le_inf_iff : ∀ a b c : α, a ≤ min b c ↔ a ≤ b ∧ a ≤ c

syntax:68 (priority := low) term:68 " ⊔ " term:69 : term
syntax:69 (priority := low) term:69 " ⊓ " term:70 : term
macro_rules | `($a ⊔ $b) => `(Max.max $a $b)
macro_rules | `($a ⊓ $b) => `(Min.min $a $b)

class DistribLattice (α : Type u) extends Lattice α where
  protected le_sup_inf : ∀ a b c : α, (a ⊔ b) ⊓ (a ⊔ c) ≤ a ⊔ b ⊓ c

class LinearOrder (α : Type u) extends Lattice α where
  protected le_total : ∀ a b : α, a ≤ b ∨ b ≤ a
  toDecidableLE : DecidableLE α := by infer_instance
  toDecidableLT : DecidableLT α := by infer_instance
  toDecidableEq : DecidableEq α := by infer_instance

attribute [instance_reducible, instance 900] LinearOrder.toDecidableLE LinearOrder.toDecidableLT
  LinearOrder.toDecidableEq

class Top (α : Type u) where
  top : α

class Bot (α : Type u) where
  bot : α

notation (priority := low) "⊤" => Top.top
notation (priority := low) "⊥" => Bot.bot
attribute [match_pattern] Top.top Bot.bot

class OrderTop (α : Type u) [LE α] extends Top α where
  protected le_top : ∀ a : α, a ≤ ⊤

class OrderBot (α : Type u) [LE α] extends Bot α where
  protected bot_le : ∀ a : α, ⊥ ≤ a

def Disjoint [PartialOrder α] [OrderBot α] (a b : α) : Prop := ∀ ⦃x⦄, x ≤ a → x ≤ b → x ≤ ⊥

class Compl (α : Type u) where
  compl : α → α

postfix:1024 (priority := low) "ᶜ" => Compl.compl

section
variable [Preorder α] [Preorder β] (f : α → β)

def Monotone : Prop := ∀ ⦃a b⦄, a ≤ b → f a ≤ f b
def Antitone : Prop := ∀ ⦃a b⦄, a ≤ b → f b ≤ f a
def StrictMono : Prop := ∀ ⦃a b⦄, a < b → f a < f b
def StrictAnti : Prop := ∀ ⦃a b⦄, a < b → f b < f a
end

class IsOrderedAddMonoid (α : Type u) [AddCommMonoid α] [PartialOrder α] : Prop where
  protected add_le_add_left : ∀ a b : α, a ≤ b → ∀ c, a + c ≤ b + c

class IsOrderedCancelAddMonoid (α : Type u) [AddCommMonoid α] [PartialOrder α] : Prop
    extends IsOrderedAddMonoid α where
  protected le_of_add_le_add_left : ∀ a b c : α, a + b ≤ a + c → b ≤ c

class IsStrictOrderedRing (α : Type u) [Semiring α] [PartialOrder α] : Prop
    extends IsOrderedCancelAddMonoid α where
  protected zero_lt_one : (0 : α) < 1
  protected mul_lt_mul_of_pos_left : ∀ a b c : α, a < b → 0 < c → c * a < c * b
  protected mul_lt_mul_of_pos_right : ∀ a b c : α, a < b → 0 < c → a * c < b * c

class ExistsAddOfLE (α : Type u) [Add α] [LE α] : Prop where
  exists_add_of_le : ∀ {a b : α}, a ≤ b → ∃ c, b = a + c

/-- Orders in which nothing is negative, as on `ℕ`. -/
class CanonicallyOrderedAdd (α : Type u) [Add α] [LE α] : Prop extends ExistsAddOfLE α where
  protected le_self_add : ∀ a b : α, a ≤ a + b
  protected le_add_self : ∀ a b : α, a ≤ b + a

def abs [Lattice α] [AddGroup α] (a : α) : α := max a (-a)

macro:max (priority := low) atomic("|" noWs) a:term noWs "|" : term => `(abs $a)

@[app_unexpander abs] def abs.unexpand : Lean.PrettyPrinter.Unexpander
  | `($_ |$a|) => `(|(|$a|)|)
  | `($_ $a) => `(|$a|)
  | _ => throw ()

/-- Rounding down and up to an integer. -/
class FloorRing (α : Type u) [Ring α] [LinearOrder α] where
  floor : α → ℤ
  ceil : α → ℤ
  protected le_floor : ∀ (z : ℤ) a, z ≤ floor a ↔ (z : α) ≤ a
  protected ceil_le : ∀ (z : ℤ) a, ceil a ≤ z ↔ a ≤ (z : α)

/-- Rounding down and up to a natural number. A negative number goes to zero. -/
class FloorSemiring (α : Type u) [Semiring α] [PartialOrder α] where
  floor : α → ℕ
  ceil : α → ℕ
  protected floor_of_neg : ∀ a, a < 0 → floor a = 0
  protected le_floor : ∀ (n : ℕ) a, 0 ≤ a → (n ≤ floor a ↔ (n : α) ≤ a)
  protected ceil_le : ∀ (n : ℕ) a, ceil a ≤ n ↔ a ≤ (n : α)

def Nat.floor [Semiring α] [PartialOrder α] [FloorSemiring α] : α → ℕ := FloorSemiring.floor
def Nat.ceil [Semiring α] [PartialOrder α] [FloorSemiring α] : α → ℕ := FloorSemiring.ceil

section
variable [Ring α] [LinearOrder α] [FloorRing α]

def Int.floor : α → ℤ := FloorRing.floor
def Int.ceil : α → ℤ := FloorRing.ceil
def Int.fract (a : α) : α := a - Int.floor a

/-- The nearest integer. Halves round up. -/
def round (a : α) : ℤ := if 2 * Int.fract a < 1 then Int.floor a else Int.ceil a
end

notation (priority := low) "⌊" a "⌋" => Int.floor a
notation (priority := low) "⌈" a "⌉" => Int.ceil a
notation (priority := low) "⌊" a "⌋₊" => Nat.floor a
notation (priority := low) "⌈" a "⌉₊" => Nat.ceil a
