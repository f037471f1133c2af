import Lean.Meta.Tactic.Rfl
import Lean.Meta.Tactic.Symm
import Library.Tactic.Naming
import Library.Tactic.Positivity

/-! `gcongr` and `rel`: a relation between two terms of one shape, from relations between their parts. -/

namespace Library.Tactic.GCongr
open Lean Meta Elab Tactic

/-- Closes `goal` by reflexivity, or by one of `facts`, weakened or turned round if need be. -/
def byFacts (facts : Array Expr) (goal : MVarId) : MetaM Bool := withReducible do
  if ← succeeds goal.applyRfl then return true
  let target ← instantiateMVars (← goal.getType)
  let some (_, a, b) := sides? target | return false
  facts.anyM fun fact => do
    let some (relation, x, y) := sides? (← instantiateMVars (← inferType fact)).cleanupAnnotations | return false
    unless headOf x == headOf a && headOf y == headOf b || headOf x == headOf b && headOf y == headOf a do
      return false
    let use (proof : MetaM Expr) := succeeds do guard (← isDefEq (← inferType (← proof)) target); goal.assign (← proof)
    let weaken := if relation == ``Eq then `le_of_eq else `le_of_lt
    use (pure fact) <||> use (mkAppM weaken #[fact]) <||> use fact.applySymm <||>
      use (do mkAppM weaken #[← fact.applySymm])

/--
Applies `rule` to `goal`. Returns its premises, each with the position of the argument that it
compares, or with none if it is a side condition.
-/
def applyRule (rule : Name) (goal : MVarId) : MetaM (Array (MVarId × Option Nat)) := do
  let constant ← mkConstWithFreshMVarLevels rule
  let (args, infos, conclusion) ← forallMetaTelescope (← inferType constant)
  let some (_, left, right) := sides? conclusion | failure
  let pairs := (left.getAppArgs.zip right.getAppArgs).map fun (a, b) => (a.eta.getAppFn, b.eta.getAppFn)
  let premises ← args.mapM fun arg => do
    let compared := (sides? (← inferType arg).getForallBody).map fun (_, a, b) => (a.getAppFn, b.getAppFn)
    return (arg.mvarId!, compared.bind fun (a, b) => if a == b then none else pairs.findIdx? fun p => p == (a, b) || p == (b, a))
  guard (← withReducible (isDefEq conclusion (← goal.getType)))
  synthAppInstances `gcongr goal args infos (synthAssignedInstances := false) (allowSynthFailures := false)
  goal.assign (mkAppN constant args)
  let premises ← premises.filterM (not <$> ·.1.isAssigned)
  guard (← premises.allM fun (premise, _) => do isProp (← premise.getType))
  return premises

/-- Closes a side condition. As in Mathlib, one such as `1 ≤ 2` is left, since it is not about a sign. -/
private def discharge (goal : MVarId) : MetaM Bool := do
  if (signClaim? (← instantiateMVars (← goal.getType)).getForallBody).isSome then Positivity.close goal
  else withReducible goal.assumptionCore

/-- Reduces `goal` by the rules, as far as `depth` and `template` allow. The state is the names left to give. -/
partial def descend (facts? : Option (Array Expr)) (goal : MVarId) (depth : Nat) (template : Option Expr) :
    StateRefT (List Name) MetaM (Array MVarId) := goal.withContext do
  let target := (← Core.betaReduce (← instantiateMVars (← goal.getType))).cleanupAnnotations
  let goal ← goal.replaceTargetDefEq target
  if ← byFacts (← facts?.getDM Linarith.hypotheses) goal then return #[]
  let some (relation, a, b) := sides? target | return #[goal]
  if depth == 0 || template.any (·.getAppFn.isMVar) || headOf a != headOf b then return #[goal]
  let rules ← gcongrRules.find (relation ++ headOf a)
  -- A rule whose side conditions hold is better than an earlier one whose conditions do not.
  for strict in [true, false] do
    for rule in rules do
      let some premises ← observing? (m := MetaM) (do
        let premises ← applyRule rule goal
        premises.filterM fun (premise, position) => do
          if ← pure position.isNone <&&> discharge premise then return false
          guard (position.isSome || !strict)
          return true) | continue
      let mut main := #[]
      let mut side := #[]
      for (premise, position) in premises do
        premise.setTag .anonymous
        let mut premise := premise
        while (← premise.getType).isForall do premise ← introNamed premise
        let some i := position | side := side.push premise; continue
        let part := template.bind (·.getAppArgs[i]?) |>.map fun e => if e.isLambda then e.bindingBody! else e
        main := main ++ (← descend facts? premise (depth - 1) part)
      return main ++ side
  return #[goal]

/-- Closes `goal` from `facts`, or says what the tactic `name` leaves of it. -/
def closeBy (name : String) (facts : Array Expr) (goal : MVarId) : MetaM Unit := do
  let left ← (descend facts goal 1000 none).run' []
  unless left.isEmpty do throwError "{name} failed: these are left\n{goalsToMessageData left.toList}"

/--
Reduces `f a ≤ f b` to `a ≤ b`, and so on inward, for `≤`, `<`, `∣`, `⊆` and congruences. It closes
the parts that are hypotheses, and the side conditions that `positivity` proves. A template with
`?_`, or a depth, says where to stop. `@[gcongr]` adds a lemma.
```
example (a b c : ℚ) (h : a ≤ b) : c ^ 2 * a + 1 ≤ c ^ 2 * b + 1 := by gcongr
```
-/
elab "gcongr" template:(ppSpace colGt term)? names:((" with" (ppSpace colGt binderIdent)+)?) : tactic => onMainGoal do
  let (_, goal) ← (← getMainGoal).intros
  goal.withContext do
    let depth := template.bind (·.raw.isNatLit?)
    let shape ← (template.filter fun _ => depth.isNone).mapM fun stx => do
      let some (_, a, _) := sides? (← instantiateMVars (← goal.getType)) | throwError "gcongr: the goal is not a relation"
      instantiateMVars (← Term.withSynthesize (Term.elabTermEnsuringType stx (← inferType a)))
    let left ← (descend none goal (depth.getD 1000) shape).run' (givenNames names)
    if let #[only] := left then
      if ← withReducible (isDefEq (← only.getType) (← goal.getType)) then
        throwError "gcongr made no progress: no rule relates the two sides of{indentExpr (← goal.getType)}"
    replaceMainGoal left.toList

/-- Proves a relation by substituting the given ones in it, as `gcongr` does. -/
elab "rel" " [" facts:term,* "]" : tactic => onMainGoal do
  let facts ← facts.getElems.mapM (elabTerm · none)
  closeBy "rel" facts (← getMainGoal)

macro "mono" : tactic => `(tactic| gcongr 1)

end Library.Tactic.GCongr
