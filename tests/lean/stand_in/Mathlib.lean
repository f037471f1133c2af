import Lean

/-! A stand-in for Mathlib: a slow import, and the shapes in which it differs from our library. -/

open Lean

initialize IO.sleep 2500

notation "ℕ" => Nat

def Set (α : Type) := α → Prop
def Set.ofPred {α : Type} (p : α → Prop) : Set α := p
instance {α : Type} : Membership α (Set α) := ⟨fun s a => s a⟩
macro "{" x:ident " | " p:term "}" : term => `(Set.ofPred fun $x => $p)
@[simp] theorem Set.mem_ofPred_eq {α : Type} {p : α → Prop} {a : α} : (a ∈ Set.ofPred p) = p a := rfl

class Fact (p : Prop) : Prop where
  out : p

syntax (name := termCongr) "congr(" term ")" : term
@[macro termCongr] def expandCongr : Macro := fun stx =>
  `(congrArg _ $(⟨((stx.find? (·.isAntiquot)).getD stx).getAntiquotTerm⟩))

syntax "#leansearch" str : command
macro "#leansearch" str : tactic => `(tactic| trivial)

register_option aesop.warn.nonterminal : Bool := { defValue := true }

syntax (name := simpsBang) "simps!" : attr
initialize registerBuiltinAttribute { name := `simpsBang, descr := "", add := fun _ _ _ => pure () }
initialize registerBuiltinAttribute { name := `push, descr := "", add := fun _ _ _ => pure () }
