import Library.Tactic.GCongr

/-! `bound`: an inequality, by search through lemmas that follow the shape of its sides. -/

namespace Library.Tactic.Bound
open Lean Meta Elab Tactic

/-- Closes `goal`, with at most `depth` rules on any path. -/
partial def solve (depth : Nat) (goal : MVarId) : MetaM Bool := do
  let (_, goal) ← goal.intros
  goal.withContext do
    let target := (← Core.betaReduce (← instantiateMVars (← goal.getType))).cleanupAnnotations
    let facts ← Linarith.hypotheses
    if ← GCongr.byFacts facts goal <||> Positivity.close goal then return true
    let goal ← goal.replaceTargetDefEq target
    if ← Linarith.close goal facts then return true
    let (depth + 1, some (relation, a, b)) := (depth, sides? target) | return false
    let keys := [relation ++ headOf a ++ headOf b, relation ++ headOf a ++ `_, relation ++ `_ ++ headOf b]
    let rules := (← if headOf a == headOf b then gcongrRules.find (relation ++ headOf a) else pure #[]) ++
      (← keys.eraseDups.toArray.flatMapM (boundRules.find ·)) ++
      (← if isZero a then positivityRules.find (relation ++ headOf b) else pure #[])
    rules.anyM (byRule (solve depth) goal)

/--
Proves an inequality by the lemmas of `gcongr` and `positivity` and those marked `@[bound]`, with
`linarith` at the leaves. The given terms are added to the hypotheses.
```
example (x y : ℚ) (h : 0 ≤ x) (k : x ≤ y) : min (x ^ 3) 5 ≤ y ^ 3 := by bound
```
-/
elab "bound" facts:((" [" term,* "]")?) : tactic => onMainGoal do
  Positivity.addFacts facts
  let goal ← getMainGoal
  if ← succeeds (do guard (← solve 8 goal)) then return
  -- Mathlib's is built on `aesop`, and is often given goals that are not inequalities.
  try withoutRecover (evalTactic (← `(tactic| first | omega | (simp_all <;> linarith))))
  catch _ => goal.withContext do throwError "bound failed: no chain of its lemmas gives{indentExpr (← goal.getType)}"

end Library.Tactic.Bound
