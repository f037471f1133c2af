import Lean.Elab.Tactic.ElabTerm
import Lean.Elab.Tactic.Location

/-! Reasoning forward from a hypothesis: `apply … at` and `apply_fun`. -/

namespace Library.Tactic
open Lean Meta Elab Tactic Parser.Tactic

/-- Replaces the hypothesis `h` by `proof`, under the same name, and adds the goals `more`. -/
private def supersede (h : FVarId) (proof : Expr) (more : List MVarId) (type? : Option Expr := none) : TacticM Unit := do
  let type ← instantiateMVars (← type?.getDM (inferType proof))
  let (_, goal) ← (← getMainGoal).note (← h.getUserName) proof type.headBeta
  replaceMainGoal ((← goal.tryClear h) :: (← more.filterM (not <$> ·.isAssigned)))

/--
Gives the hypothesis to the first premise of the lemma that it fits, and replaces it by the result.
```
example (a b : ℕ) (h : a + 1 = b + 1) : a = b := by apply Nat.succ.inj at h; exact h
```
-/
elab "apply " rule:term " at " h:ident : tactic => withMainContext do
  let h ← getFVarId h
  let mut proof ← elabTermForApply rule
  let mut premises := #[]
  repeat
    let .forallE _ premise _ info ← whnfD (← inferType proof)
      | throwError "apply: no premise of the lemma fits{indentExpr (← h.getType)}"
    if ← pure info.isExplicit <&&> isProp premise <&&> isDefEq premise (← h.getType) then break
    let hole ← mkFreshExprMVar premise
    premises := premises.push (hole.mvarId!, info)
    proof := mkApp proof hole
  for (hole, info) in premises do
    if info.isInstImplicit && !(← hole.isAssigned) then hole.inferInstance
  Term.synthesizeSyntheticMVarsNoPostponing
  supersede h (mkApp proof (.fvar h)) (premises.toList.map (·.1) ++ (← getMVarsNoDelayed proof).toList).eraseDups

/-- Applies `f` to both sides of the hypothesis `h`. `reason` shows that `f` is monotone or injective. -/
private def applyFunAt (f reason : Term) (h : FVarId) : TacticM Unit := withMainContext do
  let p ← whnfR (← instantiateMVars (← h.getType))
  let relation := p.not?.getD p
  unless relation.getAppNumArgs ≥ 2 do throwError "apply_fun: this is not a relation{indentExpr p}"
  let (a, b) := (← Term.exprToSyntax relation.appFn!.appArg!, ← Term.exprToSyntax relation.appArg!)
  let given ← Term.exprToSyntax (.fvar h)
  let having (property : Name) := `(($reason : $(mkIdent property) (fun x : type_of% $a => $f x)))
  let (claim, proof) ← match p.getAppFn.constName? with
    | ``Eq => pure (← `($f $a = $f $b), ← `(congrArg (fun x : type_of% $a => $f x) $given))
    | ``Not => pure (← `($f $a ≠ $f $b), ← `(fun same => $given ($(← having ``Function.Injective) same)))
    | ``LE.le => pure (← `($f $a ≤ $f $b), ← `($(← having `Monotone) $given))
    | ``LT.lt => pure (← `($f $a < $f $b), ← `($(← having `StrictMono) $given))
    | _ => throwError "apply_fun: this is not `=`, `≠`, `≤` or `<`{indentExpr p}"
  let claim ← elabTerm claim none
  let (proof, holes) ← elabTermWithHoles proof claim `apply_fun
  supersede h proof holes (← Core.betaReduce claim)

/--
Applies a function to both sides of a hypothesis or of the goal. That it is monotone or injective,
where that is needed, is given after `using` or left as a goal.
```
example (a b : ℕ) (h : a = b) : a % 2 = b % 2 := by apply_fun (· % 2) at h; exact h
```
-/
elab "apply_fun " f:term loc:(location)? reason:((" using " term)?) : tactic => do
  let reason : Term ← if reason.raw.isNone then `(?_) else pure ⟨reason.raw[1]⟩
  withLocation (expandOptLocation (mkOptionalNode loc)) (applyFunAt f reason)
    (do evalTactic (← `(tactic| (first
      | refine mt (congrArg $f) (?_ : _ ≠ _)
      | refine (fun same (injective : Function.Injective $f) => injective same) ?_ $reason); try dsimp only)))
    fun _ => throwError "apply_fun failed"

end Library.Tactic
