/-! Notation, casts, absolute values, parity and properties of functions. -/

notation (priority := low) "ℕ" => Nat
notation (priority := low) "ℤ" => Int
notation (priority := low) "ℚ" => Rat

-- A numeral exponent is a natural number by default. Saying so at once spares Lean a search that
-- takes seconds on a polynomial of thirty terms.
macro_rules | `($x ^ $n:num) => `(rightact% HPow.hPow $x ($n : Nat))

universe u v
variable {α : Type u} {β : Type v}

def ExistsUnique {α : Sort u} (p : α → Prop) : Prop := ∃ x, p x ∧ ∀ y, p y → y = x

-- One binder only: nesting two would not say that a pair is unique.
macro (priority := low) "∃!" x:ident ", " p:term : term => `(ExistsUnique fun $x => $p)
macro (priority := low) "∃!" x:ident " : " t:term ", " p:term : term => `(ExistsUnique fun ($x : $t) => $p)
macro (priority := low) "∃!" "(" x:ident " : " t:term ")" ", " p:term : term => `(ExistsUnique fun ($x : $t) => $p)

@[app_unexpander ExistsUnique] def ExistsUnique.unexpand : Lean.PrettyPrinter.Unexpander
  | `($_ fun $x:ident => $p) => `(∃! $x:ident, $p)
  | `($_ fun ($x:ident : $t) => $p) => `(∃! ($x : $t), $p)
  | _ => throw ()

/-- Types that contain the rationals. -/
class RatCast (α : Type u) where
  ratCast : ℚ → α

@[coe] def Rat.cast [RatCast α] : ℚ → α := RatCast.ratCast

instance [RatCast α] : CoeTail ℚ α := ⟨Rat.cast⟩
instance [RatCast α] : CoeHTCT ℚ α := ⟨Rat.cast⟩

/-- A class of its own, so that `|3 - 5|` is an error and does not default to the integers. -/
class Abs (α : Type u) where
  protected abs : α → α

instance [Neg α] [Max α] : Abs α := ⟨fun a => max a (-a)⟩

def abs [Abs α] (a : α) : α := Abs.abs a

macro:max (priority := low) atomic("|" noWs) a:term noWs "|" : term => `(abs $a)

@[app_unexpander abs] def abs.unexpand : Lean.PrettyPrinter.Unexpander
  | `($_ |$a|) => `(|(|$a|)|)
  | `($_ $a) => `(|$a|)
  | _ => throw ()

/-- Rounding down and up. `LawfulFloor` says that an instance does so. -/
class FloorRing (α : Type u) where
  floor : α → ℤ
  ceil : α → ℤ

instance : FloorRing ℤ := ⟨id, id⟩
instance : FloorRing ℚ := ⟨Rat.floor, fun a => -(-a).floor⟩

def Int.floor [FloorRing α] (a : α) : ℤ := FloorRing.floor a
def Int.ceil [FloorRing α] (a : α) : ℤ := FloorRing.ceil a
def Nat.floor [FloorRing α] (a : α) : ℕ := (Int.floor a).toNat
def Nat.ceil [FloorRing α] (a : α) : ℕ := (Int.ceil a).toNat
def Int.fract [FloorRing α] [Sub α] [IntCast α] (a : α) : α := a - (Int.floor a : ℤ)

notation (priority := low) "⌊" a "⌋" => Int.floor a
notation (priority := low) "⌈" a "⌉" => Int.ceil a
notation (priority := low) "⌊" a "⌋₊" => Nat.floor a
notation (priority := low) "⌈" a "⌉₊" => Nat.ceil a

def Even [Add α] (a : α) : Prop := ∃ r, a = r + r
def Odd [Lean.Grind.Semiring α] (a : α) : Prop := ∃ k, a = 2 * k + 1
def IsSquare [Mul α] (a : α) : Prop := ∃ r, a = r * r
def IsCoprime [Lean.Grind.CommSemiring α] (a b : α) : Prop := ∃ u v, u * a + v * b = 1

def Monotone [LE α] [LE β] (f : α → β) : Prop := ∀ ⦃a b⦄, a ≤ b → f a ≤ f b
def Antitone [LE α] [LE β] (f : α → β) : Prop := ∀ ⦃a b⦄, a ≤ b → f b ≤ f a
def StrictMono [LT α] [LT β] (f : α → β) : Prop := ∀ ⦃a b⦄, a < b → f a < f b
def StrictAnti [LT α] [LT β] (f : α → β) : Prop := ∀ ⦃a b⦄, a < b → f b < f a
def Function.Bijective (f : α → β) : Prop := f.Injective ∧ f.Surjective

/-- `f^[n] a` applies `f` to `a`, `n` times. -/
def Nat.iterate (f : α → α) : ℕ → α → α
  | 0, a => a
  | n + 1, a => iterate f n (f a)

notation:max (priority := low) f "^[" n "]" => Nat.iterate f n

/-- A bijection, with its inverse. -/
structure Equiv (α : Type u) (β : Type v) where
  toFun : α → β
  invFun : β → α
  left_inv : ∀ a, invFun (toFun a) = a
  right_inv : ∀ b, toFun (invFun b) = b

infixl:25 (priority := low) " ≃ " => Equiv

instance : CoeFun (α ≃ β) fun _ => α → β := ⟨Equiv.toFun⟩

def Equiv.symm (e : α ≃ β) : β ≃ α := ⟨e.invFun, e.toFun, e.right_inv, e.left_inv⟩
