import Library.Analysis.Definitions.Functions
import Library.Geometry.Definitions.Affine

/-! Euclidean space, inner products, angles and spheres. -/

universe u v

/-- A copy of a type, to be measured by another norm. Only `p = 2` has one here. -/
structure WithLp (p : ℕ) (V : Type u) where
  toLp (p) ::
  ofLp : V

abbrev EuclideanSpace (k : Type u) (ι : Type v) := WithLp 2 (ι → k)

/-- `!₂[x, y]` is the point with those coordinates. -/
macro "!₂[" coordinates:term,* "]" : term => `(WithLp.toLp 2 ![$coordinates,*])

@[app_unexpander WithLp.toLp] def WithLp.toLp.unexpand : Lean.PrettyPrinter.Unexpander
  | `($_ 2 ![$coordinates,*]) => `(!₂[$coordinates,*])
  | _ => throw ()

class Inner (k : Type u) (E : Type v) where
  inner (k) : E → E → k

export Inner (inner)

namespace InnerProductSpace
scoped notation:max "⟪" x ", " y "⟫_" k:max => inner k x y
end InnerProductSpace

namespace RealInnerProductSpace
scoped notation "⟪" x ", " y "⟫" => inner ℝ x y
end RealInnerProductSpace

namespace EuclideanSpace
variable {ι : Type v}

instance {k : Type u} : CoeFun (EuclideanSpace k ι) fun _ => ι → k := ⟨WithLp.ofLp⟩
instance : Zero (EuclideanSpace ℝ ι) := ⟨.toLp 2 0⟩
instance : Inhabited (EuclideanSpace ℝ ι) := ⟨0⟩
instance : Add (EuclideanSpace ℝ ι) := ⟨fun x y => .toLp 2 fun i => x i + y i⟩
instance : Sub (EuclideanSpace ℝ ι) := ⟨fun x y => .toLp 2 fun i => x i - y i⟩
instance : Neg (EuclideanSpace ℝ ι) := ⟨fun x => .toLp 2 fun i => -x i⟩
instance {R : Type u} [SMul R ℝ] : SMul R (EuclideanSpace ℝ ι) := ⟨fun r x => .toLp 2 fun i => r • x i⟩

def single [DecidableEq ι] (i : ι) (a : ℝ) : EuclideanSpace ℝ ι := .toLp 2 (Pi.single i a)

variable [Fintype ι]

instance : Inner ℝ (EuclideanSpace ℝ ι) := ⟨fun x y => ∑ i, x i * y i⟩
noncomputable instance : Norm (EuclideanSpace ℝ ι) := ⟨fun x => √(∑ i, x i ^ 2)⟩
noncomputable instance : Dist (EuclideanSpace ℝ ι) := ⟨fun x y => ‖x - y‖⟩

end EuclideanSpace

instance : Inner ℝ ℂ := ⟨fun z w => z.re * w.re + z.im * w.im⟩

variable {V : Type u}

/-- The angle between two vectors, from 0 to `π`. It is `π / 2` if either is zero. -/
noncomputable def InnerProductGeometry.angle [Inner ℝ V] [Norm V] (x y : V) : ℝ := Real.arccos (inner ℝ x y / (‖x‖ * ‖y‖))

namespace EuclideanGeometry

/-- The angle at `b`, from 0 to `π`. It is `π / 2` if `b` is one of the other two. -/
protected noncomputable def angle [Sub V] [Inner ℝ V] [Norm V] (a b c : V) : ℝ := InnerProductGeometry.angle (a - b) (c - b)

scoped notation "∠" => EuclideanGeometry.angle

/-- In the plane, a circle. Nothing keeps the radius from being zero or negative. -/
@[ext] structure Sphere (V : Type u) where
  center : V
  radius : ℝ

variable [Dist V]

instance : Membership V (Sphere V) := ⟨fun s p => dist p s.center = s.radius⟩
instance : Coe (Sphere V) (Set V) := ⟨fun s => Metric.sphere s.center s.radius⟩

def Cospherical (s : Set V) : Prop := ∃ center radius, ∀ p ∈ s, dist p center = radius

def Sphere.power (s : Sphere V) (p : V) : ℝ := dist p s.center ^ 2 - s.radius ^ 2

variable [AddCommGroup V] [Module ℝ V]

structure Concyclic (s : Set V) : Prop where
  Cospherical : Cospherical s
  Coplanar : Coplanar ℝ s

namespace Sphere

structure IsDiameter (s : Sphere V) (a b : V) : Prop where
  left_mem : a ∈ s
  midpoint_eq_center : midpoint ℝ a b = s.center

structure IsTangentAt [Inner ℝ V] (s : Sphere V) (p : V) (flat : AffineSubspace ℝ V) : Prop where
  mem_sphere : p ∈ s
  mem_space : p ∈ flat
  inner_left_eq_zero_of_mem : ∀ {x}, x ∈ flat → inner ℝ (x - p) (p - s.center) = 0

def IsTangent [Inner ℝ V] (s : Sphere V) (flat : AffineSubspace ℝ V) : Prop := ∃ p, s.IsTangentAt p flat

structure IsExtTangentAt (s t : Sphere V) (p : V) : Prop where
  mem_left : p ∈ s
  mem_right : p ∈ t
  wbtw : Wbtw ℝ s.center p t.center

/-- `s` touches `t` from inside. A sphere does so to itself. -/
structure IsIntTangentAt (s t : Sphere V) (p : V) : Prop where
  mem_left : p ∈ s
  mem_right : p ∈ t
  wbtw : Wbtw ℝ t.center s.center p

def IsExtTangent (s t : Sphere V) : Prop := ∃ p, s.IsExtTangentAt t p
def IsIntTangent (s t : Sphere V) : Prop := ∃ p, s.IsIntTangentAt t p

end Sphere
end EuclideanGeometry
