import Lean.Elab.Tactic.ElabTerm

/-! `use`: witnesses for an existential statement, or the first fields of any structure. -/

namespace Library.Tactic
open Lean Meta Elab Tactic

/-- Applies the only constructor of the goal's type, and returns a goal for each explicit field. -/
private def fields (goal : MVarId) : MetaM (List MVarId) := goal.withContext do
  let target ← whnfD (← goal.getType)
  let some (.inductInfo { ctors := [constructor], .. }) := target.getAppFn.constName?.bind (← getEnv).find?
    | throwError "use: the goal does not ask for a witness{indentExpr (← goal.getType)}"
  goal.apply (← mkConstWithFreshMVarLevels constructor) { newGoals := .all }

/-- Gives `witnesses` to `goals` in order, opening a goal that the next one does not fit. -/
private partial def supply : List Term → List MVarId → TacticM (List MVarId)
  | [], goals => return goals
  | witness :: _, [] => throwErrorAt witness "use: there are too many witnesses"
  | witness :: witnesses, goal :: goals => goal.withContext do
    let give := do
      let holes ← Term.withoutErrToSorry <| withoutRecover <|
        evalTacticAt (← `(tactic| refine ($witness : $(← Term.exprToSyntax (← goal.getType))))) goal
      pure holes
    if !witnesses.isEmpty && goals.isEmpty then return ← supply (witness :: witnesses) (← fields goal)
    let state ← saveState
    match ← (try Except.ok <$> give catch error => pure (.error error)) with
    | .ok holes => return holes ++ (← supply witnesses goals)
    | .error error =>
      state.restore
      try supply (witness :: witnesses) ((← fields goal) ++ goals) catch _ => throw error

syntax "trivial_parts" : tactic
macro_rules | `(tactic| trivial_parts) => `(tactic| first
  | assumption | rfl | exact True.intro | (apply And.intro <;> trivial_parts) | (apply exists_prop.mpr <;> trivial_parts))

/--
Gives witnesses, and closes what is left if it is a hypothesis or holds by reflexivity.
```
example : ∃ a b : ℕ, a + b = 5 ∧ a < b := by use 2, 3; decide
```
-/
elab "use" ppSpace witnesses:term,+ : tactic => withMainContext do
  let tag ← getMainTag
  let left ← supply witnesses.getElems.toList (← fields (← getMainGoal))
  let left ← left.flatMapM fun goal => do
    if ← goal.isAssigned then return []
    goal.setKind .syntheticOpaque
    goal.setType (← Core.betaReduce (← instantiateMVars (← goal.getType)))
    goal.setTag (tag ++ `h)
    if ← goal.withContext (do isProp (← goal.getType)) then
      evalTacticAt (← `(tactic| try with_reducible trivial_parts)) goal
    else return [goal]
  replaceMainGoal left

macro "use! " witnesses:term,+ : tactic => `(tactic| use $witnesses,*)

/-- Gives witnesses, and closes nothing. -/
macro "existsi " witnesses:term,+ : tactic => `(tactic| refine ⟨$witnesses,*, ?_⟩)

end Library.Tactic
