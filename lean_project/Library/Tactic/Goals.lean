import Lean.Elab.Tactic.ElabTerm

/-! Small tactics that order goals, split them, or tidy the context. -/

namespace Library.Tactic
open Lean Meta Elab Tactic Parser.Tactic

/-- The goals before the `n`th, that one, and those after it. `-1` is the last. -/
private def splitGoals (fromEnd : Bool) (n : Nat) : TacticM (List MVarId × MVarId × List MVarId) := do
  let goals ← getUnsolvedGoals
  let i := if fromEnd then goals.length - n else n - 1
  let (true, some goal) := (decide (0 < n ∧ n ≤ goals.length), goals[i]?)
    | throwError "there is no goal {n}: the number of goals is {goals.length}"
  return (goals.take i, goal, goals.drop (i + 1))

/--
Brings the `n`th goal to the front. `swap` is `pick_goal 2`.
```
example : True ∧ 1 = 1 := by constructor; swap; rfl; trivial
```
-/
elab "pick_goal " fromEnd:"-"? n:num : tactic => do
  let (before, goal, after) ← splitGoals fromEnd.isSome n.getNat
  setGoals (goal :: before ++ after)

macro "swap" : tactic => `(tactic| pick_goal 2)

/-- Runs tactics on the `n`th goal, and leaves the results in its place. -/
elab "on_goal " fromEnd:"-"? n:num " => " steps:tacticSeq : tactic => do
  let (before, goal, after) ← splitGoals fromEnd.isSome n.getNat
  setGoals (before ++ (← evalTacticAt steps goal) ++ after)

/-- Closes the goals in order, one with each term. -/
macro "exacts " "[" proofs:term,* "]" : tactic => `(tactic| ($[exact $(proofs.getElems)];*; done))

macro "assumption'" : tactic => `(tactic| any_goals assumption)
macro "split_ands" : tactic => `(tactic| and_intros)

/-- `constructor`, with the goals in the order of the fields. -/
elab "fconstructor" : tactic => liftMetaTactic (·.constructor { newGoals := .all })

/-- Given a proof of `p` or of `¬ p`, changes the goal to the other. -/
macro "absurd " h:term : tactic => `(tactic| first | refine absurd ?_ $h | refine absurd $h ?_)

/--
`have` with no proof, which becomes the first goal.
```
example (a : ℕ) : a ≤ a + 1 := by have h : a < a + 1; omega; exact h.le
```
-/
macro (priority := low) "have " name:(ident)? " : " p:term : tactic =>
  `(tactic| focus ((refine_lift have $(name.getD (mkIdent `this)):ident : $p := ?_; ?_); rotate_left))

macro (priority := low) "suffices " name:ident " : " p:term : tactic => `(tactic| focus (have $name : $p; rotate_left))

macro (priority := low) "replace " name:ident " : " p:term : tactic =>
  `(tactic| focus (replace $name:ident : $p := ?_; rotate_left))

/-- Runs the first tactic, and then one of the others on each goal that it leaves. -/
elab:1 first:tactic " <;> " "[" others:sepBy(tactic, "; ") "]" : tactic => focus do
  evalTactic first
  let goals ← getUnsolvedGoals
  unless goals.length == others.getElems.size do throwError "there are {goals.length} goals for {others.getElems.size} tactics"
  setGoals (← (goals.zip others.getElems.toList).flatMapM fun (goal, tactic) => evalTacticAt tactic goal)

/-- `apply`, with the goals in the order of the lemma's arguments. -/
elab "fapply " rule:term : tactic => evalApplyLikeTactic (·.apply · { newGoals := .all }) rule

/-- `apply`, with no goal for an argument that another goal mentions. -/
elab "eapply " rule:term : tactic => evalApplyLikeTactic (·.apply · { newGoals := .nonDependentOnly }) rule

/-- `congr`, and then `ext` with the given names. -/
macro "congr" depth:(ppSpace num)? " with" names:(ppSpace colGt rintroPat)* : tactic =>
  `(tactic| congr $(depth)? <;> ext $names*)

macro "substs" names:(ppSpace colGt ident)* : tactic => `(tactic| ($[subst $names];*))

/-- `suffices`, with a pattern as in `obtain`. -/
macro "rsuffices " pattern:rcasesPatMed " : " p:term : tactic =>
  `(tactic| focus (obtain $pattern : $p; rotate_left))

/-- Splits `a ≤ c` into `a ≤ b` and `b ≤ c`, and likewise for any transitive relation. -/
elab "trans" middle:(ppSpace colGt term)? : tactic => withMainContext do
  let target := (← getMainTarget).cleanupAnnotations
  let .app (.app relation a) c := target | throwError "trans: the goal is not a relation{indentExpr target}"
  let type ← inferType a
  let b ← match middle with
    | some term => elabTermEnsuringType term type
    | none => mkFreshExprMVar type
  let left ← mkFreshExprSyntheticOpaqueMVar (mkApp2 relation a b)
  let right ← mkFreshExprSyntheticOpaqueMVar (mkApp2 relation b c)
  let proof ← elabTermEnsuringType (← `(Trans.trans $(← Term.exprToSyntax left) $(← Term.exprToSyntax right))) target
  (← getMainGoal).assign proof
  replaceMainGoal ([left.mvarId!, right.mvarId!] ++ (← getMVars b).toList)

macro "transitivity" middle:(ppSpace colGt term)? : tactic => `(tactic| trans $[$middle]?)

/-- Clears the given hypotheses and all that depend on them. -/
elab "clear!" names:(ppSpace colGt ident)+ : tactic => withMainContext do
  let doomed ← collectForwardDeps ((← getFVarIds names).map .fvar) true
  liftMetaTactic1 (·.tryClearMany (doomed.map (·.fvarId!)))

/-- Clears all that can be cleared, but for the given hypotheses. -/
elab "clear " "*" " -" names:(ppSpace colGt ident)* : tactic => withMainContext do
  let kept ← getFVarIds names
  let doomed ← (← getLocalHyps).filterM fun h => return !kept.contains h.fvarId! && (← isClass? (← inferType h)).isNone
  liftMetaTactic1 (·.tryClearMany (doomed.map (·.fvarId!)))

elab "rename' " old:ident " => " new:ident : tactic => do
  let h ← getFVarId old
  liftMetaTactic1 (·.rename h new.getId)

end Library.Tactic
