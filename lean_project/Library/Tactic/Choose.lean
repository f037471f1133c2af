import Lean.Elab.Tactic.ElabTerm

/-! `choose`: a function from a statement `∀ x, ∃ y, p x y`. -/

namespace Library.Tactic
open Lean Meta Elab Tactic

/--
Takes the first part from `h : ∀ xs, ∃ y, p` or `h : ∀ xs, p ∧ q`. Returns that part, and a proof
of the rest with its statement as a function of the part. If `total`, the part takes no proofs.
-/
private def firstPart (h : Expr) (total : Bool) : MetaM (Expr × Expr × Expr × Expr) := do
  forallTelescopeReducing (← instantiateMVars (← inferType h)) (whnfType := true) fun xs body => do
    let applied := mkAppN h xs
    if let some (p, q) := body.and? then
      let type ← mkForallFVars xs p
      return (← mkLambdaFVars xs (← mkAppM ``And.left #[applied]), type,
        ← mkLambdaFVars xs (← mkAppM ``And.right #[applied]), .lam `_ type (← mkForallFVars xs q) .default)
    let_expr Exists type p := body | throwError "choose: this is neither `∃` nor `∧`{indentExpr body}"
    let proofs ← if total then xs.filterM (isProof ·) else pure #[]
    let args := xs.filter (!proofs.contains ·)
    let (value, spec) ← if proofs.isEmpty then
        pure (← mkAppM ``Classical.choose #[applied], ← mkAppM ``Classical.choose_spec #[applied])
      else
        let guarded ← withLocalDeclD `y type fun y => do mkLambdaFVars #[y] (← mkForallFVars proofs (p.beta #[y]))
        let witness ← mkAppOptM ``Exists.intro #[type, guarded, ← mkAppM ``Classical.choose #[applied],
          ← mkLambdaFVars proofs (← mkAppM ``Classical.choose_spec #[applied])]
        pure (← mkAppOptM ``Classical.epsilon #[type, none, guarded],
          mkAppN (← mkAppOptM ``Classical.epsilon_spec #[type, guarded, witness]) proofs)
    let function ← mkForallFVars args type
    let rest ← withLocalDeclD `f function fun f => do mkLambdaFVars #[f] (← mkForallFVars xs (p.beta #[mkAppN f args]))
    return (← mkLambdaFVars args value, function, ← mkLambdaFVars xs spec, rest)

private def choose (total : Bool) (names : Array Syntax) (source : Syntax) : TacticM Unit := withMainContext do
  let names ← names.mapM fun name => if name[0].isIdent then pure name[0].getId else mkFreshUserName `h
  let mut goal ← getMainGoal
  let mut h := default
  if source.isNone then
    let (given, next) ← goal.intro1
    (h, goal) := (.fvar given, next)
  else h ← elabTerm source[1] none
  for name in names.pop do
    (h, goal) ← goal.withContext do
      let (value, type, spec, rest) ← firstPart h total
      let general ← withLocalDeclD name type fun f => do
        mkForallFVars #[f] (← mkArrow (rest.beta #[f]) (← goal.getType))
      let next ← mkFreshExprSyntheticOpaqueMVar general (← goal.getTag)
      goal.assign (mkApp2 next value spec)
      let (fresh, next) ← next.mvarId!.introN 2 [name, names.back!]
      return (.fvar fresh[1]!, ← if h.isFVar then next.tryClear h.fvarId! else pure next)
  replaceMainGoal [goal]

/--
From `h : ∀ x, ∃ y, p x y`, gives a function `f` and `∀ x, p x (f x)`.
```
example (h : ∀ n : ℕ, ∃ m, n < m) : ∃ f : ℕ → ℕ, ∀ n, n < f n := by choose f hf using h; exact ⟨f, hf⟩
```
-/
elab "choose" names:(ppSpace colGt binderIdent)+ source:((" using " term)?) : tactic => choose false names source

/-- `choose`, with functions that take no proofs as arguments. -/
elab "choose!" names:(ppSpace colGt binderIdent)+ source:((" using " term)?) : tactic => choose true names source

end Library.Tactic
