import Library.Geometry.Theorems.Inner

/-! Words that Mathlib lacks: areas, convex polygons and tangency. Each is written in Mathlib's
words alone, and uses no other of these, so that a file can carry its definition. -/

namespace Olympiad

/-- The area of the triangle `A B C`, in any dimension. It is 0 if the points are on a line. -/
noncomputable def triangleArea {n : ℕ} (A B C : EuclideanSpace ℝ (Fin n)) : ℝ :=
  dist B A * dist C A * Real.sin (EuclideanGeometry.angle B A C) / 2

/-- The area of the polygon with these vertices in order, by the shoelace formula. It is right only
if the sides do not cross. -/
noncomputable def polygonArea (vertices : List (EuclideanSpace ℝ (Fin 2))) : ℝ :=
  |(List.zipWith (fun (P Q : EuclideanSpace ℝ (Fin 2)) => P 0 * Q 1 - P 1 * Q 0) vertices (vertices.rotateLeft 1)).sum| / 2

/-- These are the vertices of a convex polygon, in order either way round. There are at least three,
and no three are on a line. -/
def IsConvexPolygon (vertices : List (EuclideanSpace ℝ (Fin 2))) : Prop :=
  3 ≤ vertices.length ∧ ∃ turn : ℝ, ∀ A B C : EuclideanSpace ℝ (Fin 2), List.Sublist [A, B, C] vertices →
    0 < turn * ((B 0 - A 0) * (C 1 - A 1) - (B 1 - A 1) * (C 0 - A 0))

/-- The circle with centre `O` and radius `r` is tangent to the line `A B`, at a point of the segment
from `A` to `B`. It is false if `A = B` or `r ≤ 0`. -/
def TangentToSegment {n : ℕ} (O : EuclideanSpace ℝ (Fin n)) (r : ℝ) (A B : EuclideanSpace ℝ (Fin n)) : Prop :=
  0 < r ∧ A ≠ B ∧ ∃ P ∈ segment ℝ A B, dist P O = r ∧ inner ℝ (B - A) (P - O) = 0

/-- The graphs of `f` and `g` meet above `x`, and their difference has slope 0 there. They may cross. -/
def TangentGraphs (f g : ℝ → ℝ) (x : ℝ) : Prop :=
  f x = g x ∧ Filter.Tendsto (fun y => (f y - g y) / (y - x)) (nhdsWithin x {x}ᶜ) (nhds 0)

end Olympiad
