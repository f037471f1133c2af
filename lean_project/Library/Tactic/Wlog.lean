import Lean.Elab.Tactic.ElabTerm
import Lean.Meta.Tactic.Cases
import Library.Tactic.PushNeg

/-! `wlog`: an assumption made without loss of generality. -/

namespace Library.Tactic
open Lean Meta Elab Tactic

/--
Gives two goals. In the first, `p` is false and `this` says that the goal holds whenever `p` does,
for all values of the variables (or of those after `generalizing`). In the second, `p` is true.
```
example (a b : ℕ) : min a b ≤ max a b := by
  wlog h : a ≤ b
  · have := this b a (by omega); omega
  · omega
```
-/
elab "wlog " h:ident " : " p:term general:((" generalizing" (ppSpace colGt ident)*)?) name:((" with " ident)?) : tactic =>
  withMainContext do
    let goal ← getMainGoal
    let p ← elabTermEnsuringType p (mkSort .zero)
    let chosen ← if general.raw.isNone then getLocalHyps else (·.map .fvar) <$> getFVarIds general.raw[1].getArgs
    let freed ← (← collectForwardDeps chosen false).filterM fun x => return !(← x.fvarId!.getDecl).isAuxDecl
    let claim ← mkForallFVars freed (.forallE h.getId p (← goal.getType) .default) (usedLetOnly := false)
    let special ← mkFreshExprSyntheticOpaqueMVar claim (← goal.getTag)
    let (known, reduction) ← goal.note (if name.raw.isNone then `this else name.raw[1].getId) special claim
    let (holds, fails) ← reduction.byCases p h.getId
    holds.mvarId.withContext do
      let args ← freed.filterM fun x => return !(← x.fvarId!.getDecl).isLet
      holds.mvarId.assign (mkAppN (.fvar known) (args.push (.fvar holds.fvarId)))
    let (_, special) ← (← special.mvarId!.tryClearMany (freed.map (·.fvarId!))).introNP (freed.size + 1)
    replaceMainGoal [fails.mvarId, special]

/-- `wlog`, with the negation pushed in the first goal. -/
macro "wlog! " h:ident " : " p:term : tactic => `(tactic| (wlog $h : $p; try push_neg at $h:ident))

end Library.Tactic
