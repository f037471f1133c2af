/-! The names of the number types, unique existence, and small notions about types and functions. -/

notation (priority := low) "ℕ" => Nat
notation (priority := low) "ℤ" => Int
notation (priority := low) "ℚ" => Rat

-- A numeral exponent is a natural number by default. Saying so at once spares Lean a search that
-- takes seconds on a polynomial of thirty terms.
macro_rules | `($x ^ $n:num) => `(rightact% HPow.hPow $x ($n : Nat))

universe u v w

def ExistsUnique {α : Sort u} (p : α → Prop) : Prop := ∃ x, p x ∧ ∀ y, p y → y = x

-- One binder only: nesting two would not say that a pair is unique.
macro (priority := low) "∃! " x:ident ", " p:term : term => `(ExistsUnique fun $x => $p)
macro (priority := low) "∃! " x:ident " : " t:term ", " p:term : term =>
  `(ExistsUnique fun ($x : $t) => $p)
macro (priority := low) "∃! " "(" x:ident " : " t:term ")" ", " p:term : term =>
  `(ExistsUnique fun ($x : $t) => $p)
macro (priority := low) "∃! " x:ident bound:binderPred ", " p:term : term =>
  `(ExistsUnique fun $x => satisfies_binder_pred% $x $bound ∧ $p)

@[app_unexpander ExistsUnique] def ExistsUnique.unexpand : Lean.PrettyPrinter.Unexpander
  | `($_ fun $x:ident => $p) => `(∃! $x:ident, $p)
  | `($_ fun ($x:ident : $t) => $p) => `(∃! ($x : $t), $p)
  | _ => throw ()

def Xor' (p q : Prop) : Prop := p ∧ ¬ q ∨ q ∧ ¬ p

/-- A proposition, offered to instance search. -/
class Fact (p : Prop) : Prop where
  out : p

class Nontrivial (α : Type u) : Prop where
  exists_pair_ne : ∃ x y : α, x ≠ y

class IsEmpty (α : Sort u) : Prop where
  protected false : α → False

def Pairwise {α : Type u} (r : α → α → Prop) : Prop := ∀ ⦃i j⦄, i ≠ j → r i j

namespace Function
variable {α : Sort u} {β : Sort v}

def Bijective (f : α → β) : Prop := f.Injective ∧ f.Surjective
def Involutive (f : α → α) : Prop := ∀ x, f (f x) = x
def IsFixedPt (f : α → α) (x : α) : Prop := f x = x
def Periodic {α : Type u} [Add α] (f : α → β) (c : α) : Prop := ∀ x, f (x + c) = f x

def update {β : α → Sort v} [DecidableEq α] (f : ∀ a, β a) (a : α) (b : β a) (x : α) : β x :=
  if h : x = a then h ▸ b else f x

/-- An injection. -/
structure Embedding (α : Sort u) (β : Sort v) where
  toFun : α → β
  inj' : toFun.Injective

infixr:25 (priority := low) " ↪ " => Embedding

attribute [coe] Embedding.toFun
instance : CoeFun (α ↪ β) fun _ => α → β := ⟨Embedding.toFun⟩

end Function

/-- `f^[n] a` applies `f` to `a`, `n` times. -/
def Nat.iterate {α : Sort u} (f : α → α) : ℕ → α → α
  | 0, a => a
  | n + 1, a => iterate f n (f a)

notation:max (priority := low) f "^[" n "]" => Nat.iterate f n

/-- A bijection, with its inverse. -/
structure Equiv (α : Sort u) (β : Sort v) where
  toFun : α → β
  invFun : β → α
  left_inv : Function.LeftInverse invFun toFun := by intro; first | rfl | ext <;> rfl
  right_inv : Function.RightInverse invFun toFun := by intro; first | rfl | ext <;> rfl

infixl:25 (priority := low) " ≃ " => Equiv

namespace Equiv
variable {α : Sort u} {β : Sort v} {γ : Sort w}

attribute [coe] toFun
instance : CoeFun (α ≃ β) fun _ => α → β := ⟨toFun⟩

abbrev Perm (α : Sort u) := α ≃ α

protected def refl (α : Sort u) : α ≃ α := ⟨id, id, fun _ => rfl, fun _ => rfl⟩
protected def symm (e : α ≃ β) : β ≃ α := ⟨e.invFun, e.toFun, e.right_inv, e.left_inv⟩

/-- First `e`, then `f`. -/
protected def trans (e : α ≃ β) (f : β ≃ γ) : α ≃ γ where
  toFun := f ∘ e
  invFun := e.invFun ∘ f.invFun
  left_inv a := (congrArg e.invFun (f.left_inv _)).trans (e.left_inv a)
  right_inv c := (congrArg f (e.right_inv _)).trans (f.right_inv c)

def swap [DecidableEq α] (a b : α) : Perm α where
  toFun x := if x = a then b else if x = b then a else x
  invFun x := if x = a then b else if x = b then a else x
  left_inv _ := by grind
  right_inv _ := by grind

end Equiv

-- So that Mathlib's habitual `open`s are not errors.
namespace BigOperators end BigOperators
namespace Topology end Topology
namespace Filter end Filter
namespace Polynomial end Polynomial
namespace Matrix end Matrix
namespace EuclideanGeometry end EuclideanGeometry
namespace ComplexConjugate end ComplexConjugate
namespace RealInnerProductSpace end RealInnerProductSpace
namespace InnerProductSpace end InnerProductSpace
namespace Metric end Metric
