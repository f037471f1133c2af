import Library.Definitions.Builders
import Library.Definitions.Families

/-! Finite and infinite sets and types, their sizes, and tuples. -/

universe u v
variable {α : Type u}

namespace Set

protected def Finite (s : Set α) : Prop := ∃ t : Finset α, ∀ a, a ∈ t ↔ a ∈ s
protected def Infinite (s : Set α) : Prop := ¬ s.Finite
protected def Countable (s : Set α) : Prop := ∃ f : α → ℕ, InjOn f s
protected def Nontrivial (s : Set α) : Prop := ∃ a ∈ s, ∃ b ∈ s, a ≠ b

noncomputable def Finite.toFinset {s : Set α} (h : s.Finite) : Finset α := h.choose
def toFinset (s : Set α) [Fintype s] : Finset α := (Finset.univ : Finset s).map ⟨(·.val), fun _ _ => Subtype.ext⟩

open Classical in
/-- The number of members, which is `⊤` for an infinite set. -/
noncomputable def encard (s : Set α) : ℕ∞ := if h : s.Finite then h.toFinset.card else ⊤

/-- The number of members, and zero for an infinite set. -/
noncomputable def ncard (s : Set α) : ℕ := s.encard.toNat

end Set

class Finite (α : Type u) : Prop where
  finite_univ : (Set.univ : Set α).Finite

class Infinite (α : Type u) : Prop where
  not_finite : ¬ Finite α

class Countable (α : Type u) : Prop where
  exists_injective_nat' : ∃ f : α → ℕ, f.Injective

/-- The number of members of a type, and zero for an infinite type. -/
protected noncomputable def Nat.card (α : Type u) : ℕ := (Set.univ : Set α).ncard

open Classical in
/-- The number that satisfies `p` and has `n` such below it, or zero if there is none. -/
noncomputable def Nat.nth (p : ℕ → Prop) (n : ℕ) : ℕ :=
  if h : ∃ k, p k ∧ ((Finset.range k).filter p).card = n then h.choose else 0

namespace Fin
variable {n : ℕ}

def cons {α : Fin (n + 1) → Sort u} (a : α 0) (rest : ∀ i : Fin n, α i.succ) : ∀ i, α i
  | ⟨0, _⟩ => a
  | ⟨k + 1, h⟩ => rest ⟨k, Nat.lt_of_succ_lt_succ h⟩

def tail {α : Fin (n + 1) → Sort u} (v : ∀ i, α i) (i : Fin n) : α i.succ := v i.succ

end Fin

namespace Matrix

def vecEmpty : Fin 0 → α := Fin.elim0
def vecCons {n : ℕ} (a : α) (rest : Fin n → α) : Fin n.succ → α := Fin.cons a rest

/-- `![a, b, c]` is the function on `Fin 3` with those values. -/
syntax (name := vecNotation) "![" term,* "]" : term

macro_rules | `(![$entries,*]) => do
  entries.getElems.foldrM (β := Lean.Term) (fun a rest => `(vecCons $a $rest)) (← `(vecEmpty))

@[app_unexpander vecEmpty] def vecEmpty.unexpand : Lean.PrettyPrinter.Unexpander
  | `($_:ident) => `(![])
  | _ => throw ()

@[app_unexpander vecCons] def vecCons.unexpand : Lean.PrettyPrinter.Unexpander
  | `($_ $a ![]) => `(![$a])
  | `($_ $a ![$rest,*]) => `(![$a, $rest,*])
  | _ => throw ()

end Matrix

/-- Permutations compose like functions: in `f * g`, `g` acts first. -/
instance Equiv.Perm.instGroup : Group (Equiv.Perm α) where
  mul f g := g.trans f
  one := .refl α
  inv := Equiv.symm
  mul_assoc _ _ _ := rfl
  one_mul _ := rfl
  mul_one _ := rfl
  inv_mul_cancel f := Equiv.ext f.symm_apply_apply
