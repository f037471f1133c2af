import Lean.Elab.Tactic.Location
import Lean.Meta.Tactic.Simp.Main

/-! What the tactics share: rewriting `at` a location, and behaviour when no goal is left. -/

namespace Library.Tactic
open Lean Meta Elab Tactic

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
Rewrites with `f` at the location `loc`, which may be absent, and says whether anything changed.
A goal that becomes `True`, or a hypothesis that becomes `False`, is closed.
-/
def rewriteAt (loc : Syntax) (f : Option FVarId → Expr → MetaM Simp.Result) : TacticM Bool := do
  let start ← getMainGoal
  let (hypotheses, target) ← match expandOptLocation loc with
    | .targets names target => pure (← getFVarIds names, target)
    | .wildcard => pure (← start.getNondepPropHyps, true)
  let mut goal := start
  let mut fresh : Array Hypothesis := #[]
  let mut stale := #[]
  for h in hypotheses do
    let type := (← instantiateMVars (← h.getType)).consumeMData
    let result ← f h type
    if result.expr == type && !type.isFalse then continue
    if result.proof?.isNone && !result.expr.isFalse then
      goal ← goal.replaceLocalDeclDefEq h result.expr
    else
      let some (value, type) ← goal.withContext (applySimpResult goal (.fvar h) type result)
        | replaceMainGoal []; return true
      fresh := fresh.push { userName := ← h.getUserName, type, value }
      stale := stale.push h
  if target then
    let type := (← instantiateMVars (← goal.getType)).consumeMData
    let result ← f none type
    if result.expr.isTrue then
      goal.assign (← match result.proof? with
        | some proof => mkOfEqTrue proof
        | none => pure (mkConst ``True.intro))
      replaceMainGoal []
      return true
    if result.expr != type then goal ← applySimpResultToTarget goal type result
  unless fresh.isEmpty do goal ← (← goal.assertHypotheses fresh).2.tryClearMany stale
  replaceMainGoal [goal]
  return goal != start

end Library.Tactic
