import Library.Theorems

/-! Midpoints, segments, lines and convex sets. A point is a vector, as in Mathlib's own spaces. -/

universe u v w
variable (k : Type u) {V : Type v} {ι : Type w}

def vsub [Sub V] (a b : V) : V := a - b
def vadd [Add V] (a b : V) : V := a + b

infixl:65 " -ᵥ " => vsub
infixr:65 " +ᵥ " => vadd

variable [Field k] [AddCommGroup V] [Module k V]

def midpoint [CharZero k] (a b : V) : V := (2 : k)⁻¹ • (a + b)

/-- The point `t` of the way from `a` to `b`. -/
def AffineMap.lineMap {k : Type u} [Field k] [Module k V] (a b : V) (t : k) : V := t • (b - a) + a

/-- Any two points are collinear, even if they are the same. -/
def Collinear (s : Set V) : Prop := ∃ a v : V, ∀ p ∈ s, ∃ t : k, p = t • v + a
def Coplanar (s : Set V) : Prop := ∃ a u v : V, ∀ p ∈ s, ∃ x y : k, p = x • u + y • v + a

def LinearIndependent (v : ι → V) : Prop := ∀ (s : Finset ι) (w : ι → k), ∑ i ∈ s, w i • v i = 0 → ∀ i ∈ s, w i = 0

def AffineIndependent (p : ι → V) : Prop :=
  ∀ (s : Finset ι) (w : ι → k), ∑ i ∈ s, w i = 0 → ∑ i ∈ s, w i • p i = 0 → ∀ i ∈ s, w i = 0

/-- A point, a line, a plane and so on, or the empty set. -/
structure AffineSubspace (k : Type u) (V : Type v) [Field k] [AddCommGroup V] [Module k V] where
  carrier : Set V
  smul_vsub_vadd_mem : ∀ (t : k) {a b c : V}, a ∈ carrier → b ∈ carrier → c ∈ carrier → t • (a - b) + c ∈ carrier

attribute [coe] AffineSubspace.carrier
instance : CoeTC (AffineSubspace k V) (Set V) := ⟨(·.carrier)⟩
instance : Membership V (AffineSubspace k V) := ⟨fun s p => p ∈ s.carrier⟩

def affineSpan (s : Set V) : AffineSubspace k V where
  carrier := {p | ∀ t : AffineSubspace k V, s ⊆ t.carrier → p ∈ t}
  smul_vsub_vadd_mem r _ _ _ a b c t h := t.smul_vsub_vadd_mem r (a t h) (b t h) (c t h)

/-- The line through two points. If they are the same, it is that point alone. -/
notation "line[" k ", " a ", " b "]" => affineSpan k (insert a (singleton b))

/-- One is a translate of the other. A line is parallel to itself. -/
def AffineSubspace.Parallel {k : Type u} [Field k] [Module k V] (s t : AffineSubspace k V) : Prop :=
  ∃ v, ∀ p, p ∈ s ↔ v + p ∈ t

namespace Affine
scoped infixl:50 " ∥ " => AffineSubspace.Parallel
end Affine

variable [LinearOrder k]

def segment (a b : V) : Set V := {p | ∃ x y : k, 0 ≤ x ∧ 0 ≤ y ∧ x + y = 1 ∧ x • a + y • b = p}
def openSegment (a b : V) : Set V := {p | ∃ x y : k, 0 < x ∧ 0 < y ∧ x + y = 1 ∧ x • a + y • b = p}

/-- `b` is between `a` and `c`, or is one of them. -/
def Wbtw (a b c : V) : Prop := b ∈ segment k a c

/-- `b` is strictly between `a` and `c`. -/
def Sbtw (a b c : V) : Prop := Wbtw k a b c ∧ b ≠ a ∧ b ≠ c

/-- The points are in this order on a line, and no two are the same. -/
protected def List.Sbtw (l : List V) : Prop := l.Nodup ∧ ∀ a b c, [a, b, c].Sublist l → Sbtw k a b c

def Convex (s : Set V) : Prop :=
  ∀ ⦃a⦄, a ∈ s → ∀ ⦃b⦄, b ∈ s → ∀ ⦃x y : k⦄, 0 ≤ x → 0 ≤ y → x + y = 1 → x • a + y • b ∈ s

def convexHull (s : Set V) : Set V := {p | ∀ t, s ⊆ t → Convex k t → p ∈ t}

def ConvexOn (s : Set V) (f : V → k) : Prop := Convex k s ∧
  ∀ ⦃a⦄, a ∈ s → ∀ ⦃b⦄, b ∈ s → ∀ ⦃x y : k⦄, 0 ≤ x → 0 ≤ y → x + y = 1 → f (x • a + y • b) ≤ x • f a + y • f b

def ConcaveOn (s : Set V) (f : V → k) : Prop := Convex k s ∧
  ∀ ⦃a⦄, a ∈ s → ∀ ⦃b⦄, b ∈ s → ∀ ⦃x y : k⦄, 0 ≤ x → 0 ≤ y → x + y = 1 → x • f a + y • f b ≤ f (x • a + y • b)
