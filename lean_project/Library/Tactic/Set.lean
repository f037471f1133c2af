import Lean.Elab.Tactic.ElabTerm

/-! `set`: a name for a term. -/

namespace Library.Tactic
open Lean Meta Elab Tactic

syntax setArguments := ppSpace ident (" : " term)? " := " term (" with " "← "? ident)?

private def define (args : Syntax) (replace : Bool) : TacticM Unit := withMainContext do
  let name : Ident := ⟨args[0]⟩
  let type? ← (if args[1].isNone then none else some args[1][1]).mapM (Term.elabType ·)
  let value ← elabTermEnsuringType args[3] type?
  let type ← instantiateMVars (← type?.getDM (inferType value))
  liftMetaTactic1 fun goal => do return (← (← goal.define name.getId type value).intro1P).2
  let value ← withMainContext (Term.exprToSyntax value)
  if replace then evalTactic (← `(tactic| try rewrite [show $value = $name from rfl] at *))
  unless args[4].isNone do
    let equation ← if args[4][1].isNone then `($name = $value) else `($value = $name)
    evalTactic (← `(tactic| have $(⟨args[4][2]⟩):ident : $equation := rfl))

/--
Defines a local name, and writes it for the term everywhere. `with h` adds the equation.
```
example (a b : ℕ) (h : a + b = 2) : (a + b) ^ 2 = 4 := by set s := a + b with hs; rw [h]
```
-/
elab "set" args:setArguments : tactic => define args true

/-- `set`, with nothing replaced. -/
elab "set!" args:setArguments : tactic => define args false

end Library.Tactic
