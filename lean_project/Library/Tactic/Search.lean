import Library.Tactic.Ring

/-! The tactics that search: `tauto`, `aesop` and their kin. Each ends in core's `grind`. -/

namespace Library.Tactic
open Lean Meta Elab Tactic

/-- Closes the main goal with `tactic`, or fails with no more than the goal. -/
def closeOrReport (name : String) (tactic : TSyntax `tactic) : TacticM Unit := onMainGoal do
  unless ← closes tactic do throwError "{name} failed to prove{indentExpr (← getMainTarget)}"

/--
Proves a tautology.
```
example (p q : Prop) (h : ¬ (p ∧ q)) (k : p) : ¬ q ∨ False := by tauto
```
-/
elab "tauto" : tactic => do
  closeOrReport "tauto" (← `(tactic| first
    | assumption | rfl | grind only
    | (intros; repeat' (first | assumption | rfl | contradiction | apply And.intro | apply Iff.intro | intro _); all_goals solve_by_elim)))

macro "itauto" : tactic => `(tactic| tauto)

/-- Proves what follows from the hypotheses by the laws of an order. -/
elab "order" : tactic => do closeOrReport "order" (← `(tactic| grind))

/-- Proves what follows from the hypotheses by congruence. -/
elab "cc" : tactic => do closeOrReport "cc" (← `(tactic| grind only))

/-- Takes apart one hypothesis that is a conjunction, a disjunction or an existential statement. -/
elab "cases_connective" : tactic => liftMetaTactic fun goal => do
  for connectives in [[``And, ``Exists], [``Or]] do
    for h in ← getLocalHyps do
      if connectives.any (← whnfR (← inferType h)).isAppOf then
        return (← goal.cases h.fvarId!).toList.map (·.mvarId)
  throwError "no hypothesis to take apart"

syntax aesopRules := &"add" ((&" safe" <|> &" norm" <|> " unsafe" <|> &" simp" <|> &" apply" <|>
  &" forward" <|> &" unfold" <|> (num "%"?))* term:max),+

/-- A clause of `aesop`. Of `(add simp [a, b])` the lemmas are used; a configuration is ignored. -/
syntax aesopClause := " (" ((atomic(ident " := ") term) <|> aesopRules) ")"

/-- The steps that lose nothing, on the main goal and all that come of it, for at most `rounds` rounds. -/
private def normalizeSafely (rules : Array Term) : Nat → TacticM Unit
  | 0 => pure ()
  | rounds + 1 => do
    let before ← getMainGoal
    let tidy ← `(tactic| first
      | assumption | (with_reducible intro _); (with_reducible intros); try subst_vars
      | simp_all +zetaDelta [$[$rules:term],*]
      | with_reducible rfl | cases_connective | with_reducible apply And.intro | with_reducible apply Iff.intro
      | split | with_reducible apply funext | (intro _; try subst_vars))
    let some after ← observing? (withoutRecover (evalTacticAt tidy before)) | return
    setGoals <| ← after.flatMapM fun goal => do
      if ← goal.isAssigned then return []
      setGoals [goal]
      normalizeSafely rules rounds
      getUnsolvedGoals

/--
Introduces, simplifies and splits, and then searches for a proof of each part. If some part has
none, it warns and leaves those parts.
```
example (p q : ℕ → Prop) (h : ∃ n, p n ∧ q n) : (∃ n, q n) ∧ ∃ n, p n := by aesop
```
-/
elab "aesop" clauses:aesopClause* : tactic => onMainGoal <| focus do
  let rules := clauses.flatMap fun clause =>
    let added := (clause.raw.find? (·.isOfKind ``aesopRules)).elim #[] (·[1].getSepArgs)
    added.flatMap fun rule => match rule[1] with
      | `([$terms,*]) => terms.getElems
      | term => #[⟨term⟩]
  let start ← getMainGoal
  let search ← `(tactic| first | rfl | omega | solve_by_elim [$[$rules:term],*] | grind (splits := 6))
  normalizeSafely rules 12
  let left ← (← getUnsolvedGoals).filterM fun goal => do setGoals [goal]; not <$> closes search
  setGoals left
  if left.isEmpty then return
  if left == [start] then throwError "aesop made no progress on{indentExpr (← start.getType)}"
  logWarning "aesop did not finish the proof"

macro "aesop?" clauses:aesopClause* : tactic => `(tactic| aesop $clauses*)

/-- Proves an identity of rings that need not be commutative. -/
elab "noncomm_ring" : tactic => do closeOrReport "noncomm_ring" (← `(tactic| grind only))

end Library.Tactic
