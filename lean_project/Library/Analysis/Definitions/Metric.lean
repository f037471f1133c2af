import Library.Analysis.Definitions.Filter
import Library.Definitions.BigOperators
import Library.Definitions.Positive
import Library.Theorems.Complex
import Library.Theorems.Finset

/-! Distances and norms, and what they give: neighbourhoods, continuity and infinite sums.

Mathlib defines these last for any topology. Here the topology is always that of a distance. No
class of this file extends one of the core, so importing it changes the term of no statement. -/

noncomputable section
open Filter

universe u v
variable {α : Type u} {β : Type v}

class Dist (α : Type u) where
  dist : α → α → ℝ

class Norm (α : Type u) where
  norm : α → ℝ

export Dist (dist)
export Norm (norm)

notation "‖" a "‖" => Norm.norm a

class MetricSpace (α : Type u) extends Dist α where
  protected dist_self : ∀ x : α, dist x x = 0
  protected dist_comm : ∀ x y : α, dist x y = dist y x
  protected dist_triangle : ∀ x y z : α, dist x z ≤ dist x y + dist y z
  protected eq_of_dist_eq_zero : ∀ {x y : α}, dist x y = 0 → x = y

/-- With its arguments, this is Mathlib's `NormedAddCommGroup`. -/
class IsNormedGroup (α : Type u) [AddCommGroup α] [Norm α] [MetricSpace α] : Prop where
  protected dist_eq : ∀ x y : α, dist x y = ‖x - y‖

/-- With its arguments, this is Mathlib's `NormedField`. -/
class IsNormedField (α : Type u) [Field α] [Norm α] [MetricSpace α] : Prop extends IsNormedGroup α where
  protected norm_mul : ∀ x y : α, ‖x * y‖ = ‖x‖ * ‖y‖

/-- The modulus, under the name that it had in Mathlib until 2025. -/
@[pp_nodot] protected def Complex.abs (z : ℂ) : ℝ := √z.normSq

instance : Norm ℝ := ⟨fun x => |x|⟩
instance : Norm ℂ := ⟨fun z => √z.normSq⟩
instance : Dist ℝ := ⟨fun x y => |x - y|⟩
instance : Dist ℂ := ⟨fun z w => ‖z - w‖⟩
instance : Dist ℕ := ⟨fun m n => dist (m : ℝ) n⟩
instance : Dist ℤ := ⟨fun m n => dist (m : ℝ) n⟩
instance : Dist ℚ := ⟨fun p q => dist (p : ℝ) q⟩
instance : Dist NNReal := ⟨fun x y => dist (x : ℝ) y⟩
instance [Dist α] (p : α → Prop) : Dist (Subtype p) := ⟨fun x y => dist x.val y.val⟩

/-- As in Mathlib, the distance of two pairs is the greater of two, and not Euclid's. -/
instance [Dist α] [Dist β] : Dist (α × β) := ⟨fun p q => max (dist p.1 q.1) (dist p.2 q.2)⟩

section
variable [Dist α] [Dist β]

def Metric.ball (x : α) (r : ℝ) : Set α := .ofPred fun y => dist y x < r
def Metric.closedBall (x : α) (r : ℝ) : Set α := .ofPred fun y => dist y x ≤ r
def Metric.sphere (x : α) (r : ℝ) : Set α := .ofPred fun y => dist y x = r

def nhds (x : α) : Filter α := generate (Metric.ball x '' Set.Ioi 0)
def nhdsWithin (x : α) (s : Set α) : Filter α := generate ((Metric.ball x · ∩ s) '' Set.Ioi 0)

def ContinuousAt (f : α → β) (x : α) : Prop := Tendsto f (nhds x) (nhds (f x))
def ContinuousWithinAt (f : α → β) (s : Set α) (x : α) : Prop := Tendsto f (nhdsWithin x s) (nhds (f x))
def ContinuousOn (f : α → β) (s : Set α) : Prop := ∀ x ∈ s, ContinuousWithinAt f s x

structure Continuous (f : α → β) : Prop where
  tendsto : ∀ x, Tendsto f (nhds x) (nhds (f x))
end

namespace Topology
scoped notation "𝓝" => nhds
scoped notation "𝓝[" s "] " x:100 => nhdsWithin x s
scoped notation "𝓝[≠] " x:100 => nhdsWithin x ({x}ᶜ)
scoped notation "𝓝[>] " x:100 => nhdsWithin x (Set.Ioi x)
scoped notation "𝓝[<] " x:100 => nhdsWithin x (Set.Iio x)
scoped notation "𝓝[≥] " x:100 => nhdsWithin x (Set.Ici x)
scoped notation "𝓝[≤] " x:100 => nhdsWithin x (Set.Iic x)
end Topology

section
variable [AddCommMonoid α] [Dist α]

/-- The sums over ever larger finite sets tend to `a`. So the order of the terms does not matter,
and a series that converges only conditionally has no sum. -/
def HasSum (f : β → α) (a : α) : Prop := Tendsto (fun s : Finset β => ∑ b ∈ s, f b) atTop (nhds a)

def Summable (f : β → α) : Prop := ∃ a, HasSum f a

open Classical in
/-- The sum, and zero if there is none. -/
@[irreducible] def tsum (f : β → α) : α := if h : Summable f then h.choose else 0
end

open Lean in
macro "∑' " xs:explicitBinders ", " body:term:67 : term =>
  return ⟨← expandExplicitBinders ``tsum xs body⟩

@[app_unexpander tsum] def tsum.unexpand : Lean.PrettyPrinter.Unexpander
  | `($_ fun $x:ident => $body) => `(∑' $x:ident, $body)
  | `($_ fun ($x:ident : $t) => $body) => `(∑' ($x:ident : $t), $body)
  | _ => throw ()
