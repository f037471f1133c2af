import Lean.Elab.Tactic.ElabTerm

/-! `lift`: a variable, replaced by one of a smaller type. -/

/-- That each `x : α` with `condition x` is `cast` of some `y : β`. Instances extend `lift`. -/
class CanLift (α β : Sort _) (cast : outParam (β → α)) (condition : outParam (α → Prop)) : Prop where
  prf : ∀ x : α, condition x → ∃ y : β, cast y = x

instance : CanLift Int Nat (fun n => n) (0 ≤ ·) := ⟨fun n h => ⟨n.toNat, Int.toNat_of_nonneg h⟩⟩

namespace Library.Tactic
open Lean Meta Elab Tactic

/--
Replaces a variable by the cast of one of a smaller type. The condition for that is given after
`using`, or left as the first goal. `with y hy` names the new variable and the equation.
```
example (n : ℤ) (h : 0 ≤ n) : ∃ k : ℕ, n = k := by lift n to ℕ using h; exact ⟨n, rfl⟩
```
-/
elab "lift " x:term " to " type:term reason:((" using " term)?) names:((" with" (ppSpace colGt ident)+)?) : tactic =>
  withMainContext do
    let value ← elabTerm x none
    let names : Array Ident := names.raw[1].getArgs.map (⟨·⟩)
    let some new := names[0]? <|> (if x.raw.isIdent then some ⟨x⟩ else none)
      | throwError "lift: name the new variable, as in `lift e to ℕ using h with n hn`"
    let (large, small) := (← inferType value, ← Term.elabType type)
    let cast ← mkFreshExprMVar (← mkArrow small large)
    let condition ← mkFreshExprMVar (← mkArrow large (mkSort .zero))
    let inst ← synthInstance (← mkAppOptM ``CanLift #[large, small, cast, condition])
    let needed := (← instantiateMVars condition).beta #[value]
    let proof ← if reason.raw.isNone then mkFreshExprSyntheticOpaqueMVar needed else elabTermEnsuringType reason.raw[1] needed
    let found ← instantiateMVars (← mkAppOptM ``CanLift.prf #[large, small, cast, condition, inst, value, proof])
    let found ← Term.exprToSyntax (← mkExpectedTypeHint found (← Core.betaReduce (← inferType found)))
    if proof.isFVar && names.size < 3 then
      -- The condition is of no more use, and is cleared once it has served.
      evalTactic (← `(tactic| (have lifted := $found; try clear $(⟨reason.raw[1]⟩))))
    else evalTactic (← `(tactic| have lifted := $found))
    match names[1]?.filter (·.getId != `rfl), value.isFVar with
    | none, true => evalTactic (← `(tactic| obtain ⟨$new:ident, $(mkIdent `rfl):ident⟩ := lifted))
    | equation?, _ =>
      let h := equation?.getD (mkIdent `this)
      evalTactic (← `(tactic| obtain ⟨$new:ident, $h:ident⟩ := lifted))
      let others ← withMainContext do
        let kept ← getFVarId h
        ((← (← getMainGoal).getNondepPropHyps).filter (· != kept)).mapM fun h => mkIdent <$> h.getUserName
      evalTactic (← `(tactic| simp -failIfUnchanged only [← $h:ident] at $others:ident* ⊢))
    if reason.raw.isNone then setGoals (proof.mvarId! :: (← getGoals))

end Library.Tactic
