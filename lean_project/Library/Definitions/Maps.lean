import Library.Definitions.Algebra

/-! Maps that respect the operations, and modules. -/

universe u v w

/-- Types whose members can be applied like functions. -/
class FunLike (F : Type u) (α : outParam (Type v)) (β : outParam (Type w)) where
  coe : F → α → β
  coe_injective : Function.Injective coe

instance (priority := 100) {F α β} [FunLike F α β] : CoeFun F fun _ => α → β := ⟨FunLike.coe⟩

@[app_unexpander FunLike.coe] def FunLike.unexpand : Lean.PrettyPrinter.Unexpander
  | `($_ $f $x $rest*) => `($f $x $rest*)
  | `($_ $f) => `(⇑$f)
  | _ => throw ()

structure MonoidHom (α : Type u) (β : Type v) [Monoid α] [Monoid β] where
  toFun : α → β
  map_one' : toFun 1 = 1
  map_mul' : ∀ a b, toFun (a * b) = toFun a * toFun b

structure AddMonoidHom (α : Type u) (β : Type v) [AddMonoid α] [AddMonoid β] where
  toFun : α → β
  map_zero' : toFun 0 = 0
  map_add' : ∀ a b, toFun (a + b) = toFun a + toFun b

structure RingHom (α : Type u) (β : Type v) [Semiring α] [Semiring β]
  extends MonoidHom α β, AddMonoidHom α β

infixr:25 (priority := low) " →* " => MonoidHom
infixr:25 (priority := low) " →+ " => AddMonoidHom
infixr:25 (priority := low) " →+* " => RingHom

variable {α : Type u} {β : Type v}

instance [Monoid α] [Monoid β] : FunLike (α →* β) α β := ⟨(·.toFun), by rintro ⟨⟩ ⟨⟩ ⟨⟩; rfl⟩
instance [AddMonoid α] [AddMonoid β] : FunLike (α →+ β) α β := ⟨(·.toFun), by rintro ⟨⟩ ⟨⟩ ⟨⟩; rfl⟩
instance [Semiring α] [Semiring β] : FunLike (α →+* β) α β := ⟨(·.toFun), by rintro ⟨⟨⟩⟩ ⟨⟨⟩⟩ ⟨⟩; rfl⟩

class Module (R : Type u) (M : Type v) [Semiring R] [AddCommMonoid M] extends SMul R M where
  protected one_smul : ∀ x : M, (1 : R) • x = x
  protected mul_smul : ∀ (a b : R) (x : M), (a * b) • x = a • b • x
  protected smul_zero : ∀ a : R, a • (0 : M) = 0
  protected smul_add : ∀ (a : R) (x y : M), a • (x + y) = a • x + a • y
  protected add_smul : ∀ (a b : R) (x : M), (a + b) • x = a • x + b • x
  protected zero_smul : ∀ x : M, (0 : R) • x = 0

/-- Operations on pairs act on each side. -/
instance [Zero α] [Zero β] : Zero (α × β) := ⟨(0, 0)⟩
instance [One α] [One β] : One (α × β) := ⟨(1, 1)⟩
instance [Add α] [Add β] : Add (α × β) := ⟨fun p q => (p.1 + q.1, p.2 + q.2)⟩
instance [Mul α] [Mul β] : Mul (α × β) := ⟨fun p q => (p.1 * q.1, p.2 * q.2)⟩
instance [Sub α] [Sub β] : Sub (α × β) := ⟨fun p q => (p.1 - q.1, p.2 - q.2)⟩
instance [Neg α] [Neg β] : Neg (α × β) := ⟨fun p => (-p.1, -p.2)⟩
instance {R : Type w} [SMul R α] [SMul R β] : SMul R (α × β) := ⟨fun r p => (r • p.1, r • p.2)⟩

instance [Inv β] : Inv (α → β) := ⟨fun f i => (f i)⁻¹⟩
instance [Div β] : Div (α → β) := ⟨fun f g i => f i / g i⟩
instance [NatCast β] : NatCast (α → β) := ⟨fun n _ => n⟩
instance [IntCast β] : IntCast (α → β) := ⟨fun n _ => n⟩
instance [LE β] : LE (α → β) := ⟨fun f g => ∀ i, f i ≤ g i⟩

/-- The function that is `b` at `a` and zero elsewhere. -/
def Pi.single [DecidableEq α] [Zero β] (a : α) (b : β) : α → β := fun x => if x = a then b else 0
