import Library.Tactic.GCongr

/-! `grw`: rewriting with an inequality. -/

namespace Library.Tactic.GCongr
open Lean Meta Elab Tactic Parser.Tactic

/-- A proof that the inequality `given` implies `wanted`, whose sides differ from its own by `fact`. -/
private def implication (fact given wanted : Expr) : TacticM Expr := do
  let (some (relation, a, b), some (_, c, d)) := (sides? given, sides? wanted)
    | throwError "grw: this is not an inequality{indentExpr wanted}"
  let compare (small large : Expr) : MetaM Expr := do
    let goal ← mkFreshExprSyntheticOpaqueMVar (← mkLE small large)
    closeBy "grw" #[fact] goal.mvarId!
    instantiateMVars goal
  let (before, after) := if relation == ``LT.lt then (`lt_of_le_of_lt, `lt_of_lt_of_le) else (`le_trans, `le_trans)
  let (low, high) := (← compare c a, ← compare b d)
  withLocalDeclD `h given fun h => do mkLambdaFVars #[h] (← mkAppM after #[← mkAppM before #[low, h], high])

/-- Rewrites the goal, or the hypothesis `h?`, with the inequality `rule`. -/
private def rewriteWith (rule : Term) (backwards : Bool) (h? : Option FVarId) : TacticM Unit := withMainContext do
  let goal ← getMainGoal
  let proof ← elabTerm rule none (mayPostpone := true)
  let (args, infos, conclusion) ← forallMetaTelescope (← instantiateMVars (← inferType proof))
  let some (.app (.app _ x) y) := (sides? conclusion).map fun _ => conclusion.consumeMData
    | throwError "grw: this is not a relation{indentExpr conclusion}"
  let (x, y) := if backwards then (y, x) else (x, y)
  let old := (← instantiateMVars (← h?.elim goal.getType (·.getType))).cleanupAnnotations
  let pattern ← kabstract old (← instantiateMVars x)
  unless pattern.hasLooseBVars do throwError "grw found no {x} in{indentExpr old}"
  synthAppInstances `grw goal args infos (synthAssignedInstances := false) (allowSynthFailures := false)
  Term.synthesizeSyntheticMVarsNoPostponing
  let (fact, new) := (← instantiateMVars (mkAppN proof args), ← instantiateMVars (pattern.instantiate1 y))
  let main ← match h? with
    | some h => (·.mvarId) <$> goal.replace h (mkApp (← implication fact old new) (.fvar h)) new
    | none => do
      let rest ← mkFreshExprSyntheticOpaqueMVar new (← goal.getTag)
      goal.assign (mkApp (← implication fact new old) rest)
      pure rest.mvarId!
  replaceMainGoal (main :: (← getMVars fact).toList)

/--
Rewrites in an inequality with other inequalities, where `gcongr` shows that this is sound.
```
example (a b c : ℚ) (h : a ≤ b) (k : 2 * b < c) : 2 * a < c := by grw [h]; exact k
```
-/
elab "grw " rules:rwRuleSeq loc:(location)? : tactic => onMainGoal do
  for rule in rules.raw[1].getSepArgs do
    withLocation (expandOptLocation (mkOptionalNode loc)) (rewriteWith ⟨rule[1]⟩ (!rule[0].isNone) ·)
      (rewriteWith ⟨rule[1]⟩ (!rule[0].isNone) none) fun _ => throwError "grw found nothing to rewrite"
  evalTactic (← `(tactic| try with_reducible rfl))

end Library.Tactic.GCongr
