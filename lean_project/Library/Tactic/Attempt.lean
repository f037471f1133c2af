import Lean.Elab.Tactic.Basic
import Lean.Meta.Tactic.Apply

/-! How a tactic tries another, and how it behaves where its own failure would end the proof. -/

namespace Library.Tactic
open Lean Meta Elab Tactic

/-- Whether `act` runs to its end. If it does not, nothing changes. -/
def succeeds (act : MetaM Unit) : MetaM Bool := Option.isSome <$> observing? act

/-- Closes `goal` by `rule`, if `solve` closes each premise. -/
def byRule (solve : MVarId → MetaM Bool) (goal : MVarId) (rule : Name) : MetaM Bool := succeeds do
  for premise in ← withReducible (goal.applyConst rule) do
    guard (← premise.isAssigned <||> solve premise)

/-- Whether a failure now would be caught by `first`, `try` or `repeat`. -/
def isBacktracking : TacticM Bool := return !(← read).recover

/--
Runs `act` on the main goal. With no goal left it only warns, since the tactic before may have been
stronger than Mathlib's. Under `try` or `repeat` it fails as usual.
-/
def onMainGoal (act : TacticM Unit) : TacticM Unit := do
  if (← getUnsolvedGoals).isEmpty && !(← isBacktracking) then logWarning "no goals are left for this tactic"
  else withMainContext act

/--
Whether `tactic` closes the main goal within `heartbeats` thousand. If it does not, nothing changes
and nothing is logged.
-/
def closes (tactic : TSyntax `tactic) (heartbeats := 40000) : TacticM Bool := do
  let state ← saveState
  let limited (act : TacticM Unit) := withCurrHeartbeats <|
    withTheReader Core.Context ({ · with maxHeartbeats := heartbeats * 1000 }) act
  tryCatchRuntimeEx
    (do limited (withoutRecover (Term.withoutErrToSorry (focusAndDone (evalTactic tactic)))); return true)
    fun _ => do state.restore; return false

end Library.Tactic
