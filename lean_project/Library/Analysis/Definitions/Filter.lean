import Library.Definitions.Set

/-! Filters: the sets that count as "far enough along" or "near enough", and limits along them. -/

universe u v
variable {α : Type u} {β : Type v}

structure Filter (α : Type u) where
  sets : Set (Set α)
  univ_sets : Set.univ ∈ sets
  sets_of_superset {s t : Set α} : s ∈ sets → s ⊆ t → t ∈ sets
  inter_sets {s t : Set α} : s ∈ sets → t ∈ sets → s ∩ t ∈ sets

namespace Filter

instance : Membership (Set α) (Filter α) := ⟨fun l s => s ∈ l.sets⟩

/-- The finer filter, which has more sets, is the smaller. -/
instance : LE (Filter α) := ⟨fun l m => ∀ ⦃s⦄, s ∈ m → s ∈ l⟩

/-- The sets that every filter with all of `S` must have. -/
def generate (S : Set (Set α)) : Filter α where
  sets := .ofPred fun s => ∀ l : Filter α, S ⊆ l.sets → s ∈ l.sets
  univ_sets l _ := l.univ_sets
  sets_of_superset h k l m := l.sets_of_superset (h l m) k
  inter_sets h k l m := l.inter_sets (h l m) (k l m)

def map (f : α → β) (l : Filter α) : Filter β where
  sets := .ofPred fun s => f ⁻¹' s ∈ l
  univ_sets := l.univ_sets
  sets_of_superset h k := l.sets_of_superset h fun _ m => k m
  inter_sets := l.inter_sets

def atTop [Preorder α] : Filter α := generate (Set.range Set.Ici)
def atBot [Preorder α] : Filter α := generate (Set.range Set.Iic)

protected def Eventually (p : α → Prop) (l : Filter α) : Prop := Set.ofPred p ∈ l
protected def Frequently (p : α → Prop) (l : Filter α) : Prop := ¬ l.Eventually fun x => ¬ p x
def EventuallyEq (l : Filter α) (f g : α → β) : Prop := l.Eventually fun x => f x = g x
def Tendsto (f : α → β) (l : Filter α) (m : Filter β) : Prop := l.map f ≤ m

/-- A filter along which not everything holds. Along any other, a function has every limit. -/
class NeBot (l : Filter α) : Prop where
  empty_notMem : ∅ ∉ l

end Filter

syntax "∀ᶠ " term:max (" : " term)? " in " term ", " term : term
syntax "∃ᶠ " term:max (" : " term)? " in " term ", " term : term

macro_rules
  | `(∀ᶠ $x in $l, $p) => `(Filter.Eventually (fun $x => $p) $l)
  | `(∀ᶠ $x : $type in $l, $p) => `(Filter.Eventually (fun ($x : $type) => $p) $l)
  | `(∃ᶠ $x in $l, $p) => `(Filter.Frequently (fun $x => $p) $l)
  | `(∃ᶠ $x : $type in $l, $p) => `(Filter.Frequently (fun ($x : $type) => $p) $l)

notation:50 f " =ᶠ[" l:50 "] " g:50 => Filter.EventuallyEq l f g

@[app_unexpander Filter.Eventually] def Filter.unexpandEventually : Lean.PrettyPrinter.Unexpander
  | `($_ (fun $x:ident => $p) $l) => `(∀ᶠ $x:ident in $l, $p)
  | `($_ (fun ($x:ident : $t) => $p) $l) => `(∀ᶠ $x:ident : $t in $l, $p)
  | _ => throw ()

@[app_unexpander Filter.Frequently] def Filter.unexpandFrequently : Lean.PrettyPrinter.Unexpander
  | `($_ (fun $x:ident => $p) $l) => `(∃ᶠ $x:ident in $l, $p)
  | `($_ (fun ($x:ident : $t) => $p) $l) => `(∃ᶠ $x:ident : $t in $l, $p)
  | _ => throw ()
