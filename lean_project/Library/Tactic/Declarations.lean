import Lean.Elab.Term

/-! Mathlib's spellings in declarations: `lemma`, `Type*` and `Sort*`. -/

namespace Library.Tactic
open Lean Elab

/-- The same as `theorem`. -/
macro (priority := low) modifiers:declModifiers "lemma" name:declId signature:declSig
    value:declVal : command => `($modifiers:declModifiers theorem $name $signature $value)

/--
A type in a universe of its own.
```
example {α : Type*} (a : α) : a = a := rfl
```
-/
elab "Type*" : term => do Term.levelMVarToParam (.sort (.succ (← Meta.mkFreshLevelMVar)))

/-- A sort in a universe of its own. -/
elab "Sort*" : term => do Term.levelMVarToParam (.sort (← Meta.mkFreshLevelMVar))

end Library.Tactic
