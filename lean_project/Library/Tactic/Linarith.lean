import Lean.Elab.Tactic.ElabTerm
import Library.Tactic.Linarith.Facts
import Library.Tactic.Location

/-! `linarith` and `nlinarith`: a contradiction from a linear combination of comparisons. -/

namespace Library.Tactic.Linarith
open Lean Meta Elab Tactic Ring Parser.Tactic

/-- A proof of `False` from those of `known` that compare terms of `type`. -/
private def refuteIn (type : Expr) (known : Array Comparison) (nonlinear : Bool) : MetaM (Option Expr) := do
  let some o ← (Ordered.of? type).run | return none
  let read : RingM (Array Fact) := do
    return distinct ((← (known.filter (·.type == type)).mapM (Fact.ofComparison o)) ++ (← naturalAtoms o))
  let mut context ← Context.new { eager := true }
  let mut facts ← read context
  if let some proof ← refute? o facts context then return proof
  -- Two atoms may be the same once their arguments are normalised, as `f (x + x)` and `f (2 * x)`.
  let heads := (← atoms context).filterMap fun a => if a.expr.isApp then some a.expr.getAppFn else none
  if heads.toList.eraseDups.length < heads.size then
    context ← Context.new { eager := true, deep := true }
    facts ← read context
    if let some proof ← refute? o facts context then return proof
  unless nonlinear do return none
  facts := distinct (facts ++ (← squares o facts context))
  refute? o (distinct (facts ++ (← products o facts))) context

/-- A proof of `False` from `proofs`. The type of the first is tried first. -/
def refute (proofs : Array Expr) (nonlinear : Bool) : MetaM (Option Expr) := do
  let known ← proofs.flatMapM comparisons
  (known.map (·.type)).toList.eraseDups.findSomeM? (refuteIn · known nonlinear)

/-- A proof of `goal` from `proofs`. -/
partial def prove? (goal : Expr) (proofs : Array Expr) (nonlinear := false) : MetaM (Option Expr) := OptionT.run do
  let goal ← whnfR (← instantiateMVars goal).cleanupAnnotations
  let deny (p : Expr) : OptionT MetaM Expr := withLocalDeclD `h p fun h => do
    mkLambdaFVars #[h] (← OptionT.mk (refute (#[h] ++ proofs) nonlinear))
  if let some (a, b) := goal.and? then
    return mkApp4 (mkConst ``And.intro) a b (← .mk (prove? a proofs nonlinear)) (← .mk (prove? b proofs nonlinear))
  if let some p := denied? goal then return ← deny p
  let contradiction : OptionT MetaM Expr := do mkFalseElim goal (← OptionT.mk (refute proofs nonlinear))
  match relation? goal with
  | none => contradiction
  | some (type, .zero, a, b) =>
    if type.isConstOf ``Nat then
      let (below, above) := (← deny (mkNot (mkNatLE a b)), ← deny (mkNot (mkNatLE b a)))
      return ← mkAppM ``Nat.le_antisymm (← #[below, above].mapM (mkAppM ``Classical.byContradiction #[·]))
    let some o ← OptionT.lift (Ordered.of? type).run | contradiction
    return o.lemma ``eq_of_not_lt #[a, b, ← deny (← mkLt a b), ← deny (← mkLt b a)]
  | some _ => return mkApp2 (mkConst ``Classical.byContradiction) goal (← deny (mkNot goal))

/-- Closes `goal` from `proofs`, if it can. -/
def close (goal : MVarId) (proofs : Array Expr) (nonlinear := false) : MetaM Bool := do
  let some proof ← prove? (← goal.getType) proofs nonlinear | return false
  goal.assign proof
  return true

/-- The proofs in the context. -/
def hypotheses : MetaM (Array Expr) := do
  (← getLocalHyps).filterM fun h => isProof h

/-- `nlinarith` with nothing to fall back on. -/
elab "with_products" : tactic => liftMetaFinishingTactic fun goal => do
  guard (← close goal (← hypotheses) (nonlinear := true))

/-- `with_products` after denominators are cleared. Its rule comes with those of `field_simp`. -/
syntax "by_fractions" : tactic

syntax arguments := optConfig (&" only")? (" [" term,* "]")?

private def run (name : String) (nonlinear : Bool) (args : Syntax) : TacticM Unit := onMainGoal do
  let hints ← args[2][1].getSepArgs.mapM fun hint => do
    let proof ← Term.withoutErrToSorry (elabTerm hint none)
    if proof.hasExprMVar then throwErrorAt hint "{name}: this term has holes that were not filled{indentExpr proof}"
    return proof
  let goal ← getMainGoal
  let isOnly := !args[1].isNone
  let (introduced, goal) ← if (← goal.getType).isForall then goal.intros else pure (#[], goal)
  goal.withContext do
    let proofs := hints ++ (← if isOnly then pure (introduced.map .fvar) else hypotheses)
    if ← close goal proofs nonlinear then return ← replaceMainGoal []
    let (_, rest) ← goal.assertHypotheses <| ← hints.mapM fun value =>
      return { userName := ← mkFreshUserName `hint, type := ← inferType value, value }
    let unwanted := ((← hypotheses).map (·.fvarId!)).filter (isOnly && !introduced.contains ·)
    replaceMainGoal [← rest.tryClearMany unwanted]
    -- Under `try` or `first`, more strength could change which goals the next tactic meets.
    unless ← isBacktracking do
      if ← closes (← `(tactic| omega)) <||> closes (← `(tactic| by_fractions)) <||> closes (← `(tactic| grind)) then return
      if !nonlinear then
        if ← closes (← `(tactic| with_products)) then return
    let what := if nonlinear then "the hypotheses, their squares and their products in pairs" else "the hypotheses"
    throwError "{name} failed: no linear combination of {what} gives{indentExpr (← goal.getType)}"

/--
Proves a comparison, or a contradiction, from a linear combination of the hypotheses and the given
terms. Each monomial counts as a variable. With `only`, the context is ignored.
Where a failure would end the proof, it first tries `omega`, clearing denominators and `grind`.
```
example (x y : ℚ) (h : 2 * x < 3 * y) (k : y ≤ 2) : x < 3 := by linarith
```
-/
elab "linarith" args:arguments : tactic => run "linarith" false args

/--
`linarith`, given also that each square is not negative, and the product of each two facts.
```
example (a b : ℚ) : 2 * a * b ≤ a ^ 2 + b ^ 2 := by nlinarith [sq_nonneg (a - b)]
```
-/
elab "nlinarith" args:arguments : tactic => run "nlinarith" true args

macro "linarith!" args:arguments : tactic => `(tactic| linarith $args)
macro "nlinarith!" args:arguments : tactic => `(tactic| nlinarith $args)

end Library.Tactic.Linarith
