import Lean.Elab.Tactic.Location
import Lean.Meta.Tactic.Simp.Main
import Library.Tactic.Attempt

/-! Rewriting `at` a location, in the manner of `simp`. -/

namespace Library.Tactic
open Lean Meta Elab Tactic

/-- The hypotheses that `loc` names, and whether it names the target. -/
def placesAt (loc : Syntax) : TacticM (Array FVarId × Bool) := do
  match expandOptLocation loc with
  | .targets names target => return (← getFVarIds names, target)
  | .wildcard => return (← (← getMainGoal).getNondepPropHyps, true)

/--
Rewrites with `f` at the location `loc`, which may be absent, and says whether anything changed.
A goal that becomes `True`, or a hypothesis that becomes `False`, is closed.
-/
def rewriteAt (loc : Syntax) (f : Option FVarId → Expr → MetaM Simp.Result) : TacticM Bool := do
  let start ← getMainGoal
  let (hypotheses, target) ← placesAt loc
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
