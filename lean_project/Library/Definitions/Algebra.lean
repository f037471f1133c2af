import Library.Definitions.Logic

/-! Monoids, groups, rings and fields.

Powers, multiples, casts, subtraction and division are fields of these classes, so that each type
can keep its own. The laws beside them leave no choice about their values. -/

universe u
variable {α : Type u}

class Semigroup (α : Type u) extends Mul α where
  protected mul_assoc : ∀ a b c : α, a * b * c = a * (b * c)

class AddSemigroup (α : Type u) extends Add α where
  protected add_assoc : ∀ a b c : α, a + b + c = a + (b + c)

class CommSemigroup (α : Type u) extends Semigroup α where
  protected mul_comm : ∀ a b : α, a * b = b * a

class AddCommSemigroup (α : Type u) extends AddSemigroup α where
  protected add_comm : ∀ a b : α, a + b = b + a

class Monoid (α : Type u) extends Semigroup α, One α where
  protected one_mul : ∀ a : α, 1 * a = a
  protected mul_one : ∀ a : α, a * 1 = a
  protected npow : ℕ → α → α := npowRec
  protected npow_zero : ∀ a, npow 0 a = 1 := by intros; rfl
  protected npow_succ : ∀ n a, npow (n + 1) a = npow n a * a := by intros; rfl

class AddMonoid (α : Type u) extends AddSemigroup α, Zero α where
  protected zero_add : ∀ a : α, 0 + a = a
  protected add_zero : ∀ a : α, a + 0 = a
  protected nsmul : ℕ → α → α := nsmulRec
  protected nsmul_zero : ∀ a, nsmul 0 a = 0 := by intros; rfl
  protected nsmul_succ : ∀ n a, nsmul (n + 1) a = nsmul n a + a := by intros; rfl

-- Below core's own instances, so that a power of a natural number keeps core's form.
@[default_instance high] instance (priority := 200) Monoid.toNatPow [Monoid α] : Pow α ℕ :=
  ⟨fun a n => Monoid.npow n a⟩
instance AddMonoid.toNatSMul [AddMonoid α] : SMul ℕ α := ⟨AddMonoid.nsmul⟩

class CommMonoid (α : Type u) extends Monoid α, CommSemigroup α
class AddCommMonoid (α : Type u) extends AddMonoid α, AddCommSemigroup α

/-- An action of the natural numbers, extended to the integers by `inverse`. -/
def Int.extend (act : ℕ → α → α) (inverse : α → α) : ℤ → α → α
  | (n : ℕ), a => act n a
  | .negSucc n, a => inverse (act (n + 1) a)

/-- A monoid with the notation of a group, and no law yet for inverses. -/
class DivInvMonoid (α : Type u) extends Monoid α, Inv α, Div α where
  div a b := a * b⁻¹
  protected div_eq_mul_inv : ∀ a b : α, a / b = a * b⁻¹ := by intros; rfl
  protected zpow : ℤ → α → α := Int.extend npow (·⁻¹)
  protected zpow_ofNat : ∀ (n : ℕ) a, zpow n a = npow n a := by intros; rfl
  protected zpow_negSucc : ∀ n a, zpow (.negSucc n) a = (npow (n + 1) a)⁻¹ := by intros; rfl

instance (priority := 200) DivInvMonoid.toZPow [DivInvMonoid α] : Pow α ℤ :=
  ⟨fun a n => DivInvMonoid.zpow n a⟩

/-- What groups and fields have in common. -/
class DivisionMonoid (α : Type u) extends DivInvMonoid α where
  protected inv_inv : ∀ a : α, a⁻¹⁻¹ = a
  protected mul_inv_rev : ∀ a b : α, (a * b)⁻¹ = b⁻¹ * a⁻¹
  protected inv_eq_of_mul : ∀ a b : α, a * b = 1 → a⁻¹ = b

class DivisionCommMonoid (α : Type u) extends DivisionMonoid α, CommMonoid α

class Group (α : Type u) extends DivInvMonoid α where
  protected inv_mul_cancel : ∀ a : α, a⁻¹ * a = 1

class AddGroup (α : Type u) extends AddMonoid α, Neg α, Sub α where
  sub a b := a + -b
  protected sub_eq_add_neg : ∀ a b : α, a - b = a + -b := by intros; rfl
  protected neg_add_cancel : ∀ a : α, -a + a = 0
  protected zsmul : ℤ → α → α := Int.extend nsmul (- ·)
  protected zsmul_ofNat : ∀ (n : ℕ) a, zsmul n a = nsmul n a := by intros; rfl
  protected zsmul_negSucc : ∀ n a, zsmul (.negSucc n) a = -nsmul (n + 1) a := by intros; rfl

instance AddGroup.toZSMul [AddGroup α] : SMul ℤ α := ⟨AddGroup.zsmul⟩

class CommGroup (α : Type u) extends Group α, CommMonoid α
class AddCommGroup (α : Type u) extends AddGroup α, AddCommMonoid α

class IsCancelMul (α : Type u) [Mul α] : Prop where
  protected mul_left_cancel : ∀ {a b c : α}, a * b = a * c → b = c
  protected mul_right_cancel : ∀ {a b c : α}, a * b = c * b → a = c

class IsCancelAdd (α : Type u) [Add α] : Prop where
  protected add_left_cancel : ∀ {a b c : α}, a + b = a + c → b = c
  protected add_right_cancel : ∀ {a b c : α}, a + b = c + b → a = c

class Semiring (α : Type u) extends AddCommMonoid α, Monoid α, NatCast α where
  protected left_distrib : ∀ a b c : α, a * (b + c) = a * b + a * c
  protected right_distrib : ∀ a b c : α, (a + b) * c = a * c + b * c
  protected zero_mul : ∀ a : α, 0 * a = 0
  protected mul_zero : ∀ a : α, a * 0 = 0
  natCast n := nsmulRec n 1
  protected natCast_zero : natCast 0 = 0 := by rfl
  protected natCast_succ : ∀ n, natCast (n + 1) = natCast n + 1 := by intros; rfl

class Nat.AtLeastTwo (n : ℕ) : Prop where
  prop : 2 ≤ n

instance (n : ℕ) : (n + 2).AtLeastTwo := ⟨Nat.le_add_left 2 n⟩

/-- The numerals `0` and `1` come from `Zero` and `One`. The others are casts. -/
instance (priority := 200) instOfNatAtLeastTwo {n : ℕ} [NatCast α] [n.AtLeastTwo] : OfNat α n :=
  ⟨n.cast⟩

class CommSemiring (α : Type u) extends Semiring α, CommMonoid α

class Ring (α : Type u) extends Semiring α, AddCommGroup α, IntCast α where
  intCast n := match n with | (n : ℕ) => natCast n | .negSucc n => -natCast (n + 1)
  protected intCast_ofNat : ∀ n : ℕ, intCast n = natCast n := by intros; rfl
  protected intCast_negSucc : ∀ n, intCast (.negSucc n) = -natCast (n + 1) := by intros; rfl

class CommRing (α : Type u) extends Ring α, CommSemiring α

class NoZeroDivisors (α : Type u) [Mul α] [Zero α] : Prop where
  eq_zero_or_eq_zero_of_mul_eq_zero : ∀ {a b : α}, a * b = 0 → a = 0 ∨ b = 0

class IsDomain (α : Type u) [Semiring α] : Prop extends Nontrivial α where
  protected mul_left_cancel : ∀ {a b c : α}, a ≠ 0 → a * b = a * c → b = c
  protected mul_right_cancel : ∀ {a b c : α}, b ≠ 0 → a * b = c * b → a = c

class CharZero (α : Type u) [Semiring α] : Prop where
  cast_injective : Function.Injective (Nat.cast : ℕ → α)

/-- The inverse of zero is zero. -/
class Semifield (α : Type u) extends CommSemiring α, DivInvMonoid α, Nontrivial α where
  protected inv_zero : (0 : α)⁻¹ = 0
  protected mul_inv_cancel : ∀ a : α, a ≠ 0 → a * a⁻¹ = 1

/-- Types that the rationals map into. -/
class RatCast (α : Type u) where
  protected ratCast : ℚ → α

@[coe, reducible] protected def Rat.cast [RatCast α] : ℚ → α := RatCast.ratCast

instance [RatCast α] : CoeTail ℚ α := ⟨Rat.cast⟩
instance [RatCast α] : CoeHTCT ℚ α := ⟨Rat.cast⟩

class Field (α : Type u) extends CommRing α, Semifield α, RatCast α where
  ratCast q := intCast q.num / natCast q.den
  protected ratCast_def : ∀ q : ℚ, ratCast q = intCast q.num / natCast q.den := by intros; rfl

instance (priority := 200) Field.toOfScientific [Field α] : OfScientific α :=
  ⟨fun m s e => (OfScientific.ofScientific m s e : ℚ)⟩

instance (priority := 100) semigroupDvd [Semigroup α] : Dvd α := ⟨fun a b => ∃ c, b = a * c⟩

def Even [Add α] (a : α) : Prop := ∃ r, a = r + r
def Odd [Semiring α] (a : α) : Prop := ∃ k, a = 2 * k + 1
def IsSquare [Mul α] (a : α) : Prop := ∃ r, a = r * r
def IsCoprime [CommSemiring α] (a b : α) : Prop := ∃ u v, u * a + v * b = 1
def Commute [Mul α] (a b : α) : Prop := a * b = b * a

/-- An element with an inverse. -/
structure Units (α : Type u) [Monoid α] where
  val : α
  inv : α
  val_inv : val * inv = 1
  inv_val : inv * val = 1

postfix:1024 (priority := low) "ˣ" => Units

attribute [coe] Units.val
instance [Monoid α] : CoeHead αˣ α := ⟨Units.val⟩

def IsUnit [Monoid α] (a : α) : Prop := ∃ u : αˣ, u.val = a
def Squarefree [Monoid α] (r : α) : Prop := ∀ x, x * x ∣ r → IsUnit x

def Prime [CommSemiring α] (p : α) : Prop :=
  p ≠ 0 ∧ ¬ IsUnit p ∧ ∀ a b, p ∣ a * b → p ∣ a ∨ p ∣ b

structure Irreducible [Monoid α] (p : α) : Prop where
  not_isUnit : ¬ IsUnit p
  isUnit_or_isUnit : ∀ ⦃a b⦄, p = a * b → IsUnit a ∨ IsUnit b

/-- Operations on functions act point by point. -/
instance {ι : Type _} [Zero α] : Zero (ι → α) := ⟨fun _ => 0⟩
instance {ι : Type _} [One α] : One (ι → α) := ⟨fun _ => 1⟩
instance {ι : Type _} [Add α] : Add (ι → α) := ⟨fun f g i => f i + g i⟩
instance {ι : Type _} [Mul α] : Mul (ι → α) := ⟨fun f g i => f i * g i⟩
instance {ι : Type _} [Sub α] : Sub (ι → α) := ⟨fun f g i => f i - g i⟩
instance {ι : Type _} [Neg α] : Neg (ι → α) := ⟨fun f i => -f i⟩
instance {ι R : Type _} [SMul R α] : SMul R (ι → α) := ⟨fun r f i => r • f i⟩
