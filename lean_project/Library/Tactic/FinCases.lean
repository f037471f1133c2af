import Library.Tactic.IntervalCases
import Library.Theorems.Finset

/-! `fin_cases`: one goal for each member of a finite type, a finite set or a list. -/

namespace Library.Tactic
open Lean Meta Elab Tactic

section
variable {α : Type _} {x a : α}
theorem mem_of_singleton (h : x ∈ ({a} : Finset α)) : x ∈ [a] := h
theorem mem_of_insert [DecidableEq α] {s : Finset α} {l : List α} (h : x ∈ insert a s)
    (rest : x ∈ s → x ∈ l) : x ∈ a :: l := List.mem_cons.mpr ((Finset.mem_insert.mp h).imp_right rest)
end

/-- The members of the list `l`. Numbers are written as numerals. -/
private partial def members (type l : Expr) : MetaM (List Expr) := withIncRecDepth do
  let l ← withTransparency .all (whnf l)
  if l.isAppOf ``List.nil then return []
  unless l.isAppOfArity ``List.cons 3 do throwError "fin_cases: cannot list the members of{indentExpr l}"
  let a := l.appFn!.appArg!
  let number (n : Expr) : MetaM (Option Int) := do
    let n ← withTransparency .all (whnf n)
    let some size := (← withTransparency .all (whnf (if n.isApp then n.appArg! else n))).rawNatLit? | return none
    return some (if n.isAppOf ``Int.negSucc then .negSucc size else size)
  let value ← if type.isAppOf ``Fin then number (← mkAppM ``Fin.val #[a])
    else if type.isConstOf ``Nat || type.isConstOf ``Int then number a else pure none
  let a ← match value with
    | some k => if k < 0 then pure (toExpr k) else mkNumeral type k.toNat
    | none => whnfCore a
  return a :: (← members type l.appArg!)

/-- From `h : x ∈ s`, the members of `s` and a proof that `x` is in the list of them. -/
private partial def listing (h : Expr) : MetaM (List Expr × Expr) := do
  let p := (← instantiateMVars (← inferType h)).cleanupAnnotations
  let_expr Membership.mem type container _ s _ := p | throwError "fin_cases: this is not a membership{indentExpr p}"
  let type ← whnfR type
  if container.isAppOf ``List then return (← members type s, h)
  unless container.isAppOf ``Finset do throwError "fin_cases: this is neither a `Finset` nor a list{indentExpr s}"
  if s.isAppOfArity ``Singleton.singleton 4 then return ([s.appArg!], ← mkAppM ``mem_of_singleton #[h])
  if s.isAppOfArity ``Insert.insert 5 then
    return ← withLocalDeclD `h (mkApp2 p.appFn!.appFn! s.appArg! p.appArg!) fun inRest => do
      let (values, proof) ← listing inRest
      let proof ← mkExpectedTypeHint proof (← mkAppM ``Membership.mem #[← mkListLit type values, p.appArg!])
      return (s.appFn!.appArg! :: values, ← mkAppM ``mem_of_insert #[h, ← mkLambdaFVars #[inRest] proof])
  let quotient ← withTransparency .all (whnf (← mkAppM ``Finset.quot #[s]))
  unless quotient.isAppOfArity ``Quot.mk 3 do throwError "fin_cases: cannot list the members of{indentExpr s}"
  return (← members type (← mkAppM ``Subtype.val #[quotient.appArg!]), h)

private def splitFinite (name : Term) : TacticM Unit := withMainContext do
  let given ← elabTerm name none
  let member ← if ← isProof given then pure given else mkAppM ``Finset.mem_univ #[given]
  let (values, proof) ← listing member
  let x := (← instantiateMVars (← inferType member)).cleanupAnnotations.appArg!
  let cases ← splitOnValues (← getMainGoal) x proof values (← mkFreshUserName `h)
  replaceMainGoal <| ← cases.mapM fun (h, goal) => do
    substitute h (← if member.isFVar then goal.tryClear member.fvarId! else pure goal) false

/--
Gives one goal for each value of a variable in a finite type, or for each member that a hypothesis
`x ∈ s` allows.
```
example (i : Fin 3) : (i : ℕ) ^ 2 < 5 := by fin_cases i <;> decide
```
-/
elab "fin_cases " names:term,+ : tactic => focus do
  for name in names.getElems do
    setGoals <| ← (← getGoals).flatMapM fun goal => do setGoals [goal]; splitFinite name; getGoals

end Library.Tactic
