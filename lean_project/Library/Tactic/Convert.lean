import Lean.Elab.Tactic.ElabTerm
import Lean.Meta.Tactic.Congr
import Library.Tactic.Attempt
import Library.Tactic.Naming

/-! `congr!` and `convert`: an equation, reduced to the places where its sides differ. -/

namespace Library.Tactic
open Lean Meta Elab Tactic

/-- Closes an equation that holds by unfolding, by a hypothesis, or because its type has one element. -/
private def isEvident (goal : MVarId) : MetaM Bool :=
  succeeds (goal.refl <|> goal.hrefl) <||> withReducible goal.assumptionCore <||>
    goal.proofIrrelHeq <||> goal.subsingletonElim

/-- The equations that `goal` reduces to in one step, and whether they lie under a binder. -/
private def differences (goal : MVarId) : MetaM (List MVarId × Bool) := do
  let some (_, a, b) := (← instantiateMVars (← goal.getType)).cleanupAnnotations.eq? | failure
  let (a, b) := (a.cleanupAnnotations.headBeta, b.cleanupAnnotations.headBeta)
  let goal ← goal.replaceTargetDefEq (← mkEq a b)
  if a.isLambda || b.isLambda then return (← goal.applyConst ``funext, true)
  if a.isArrow && b.isArrow then return (← goal.applyConst ``implies_congr, false)
  if a.isForall && b.isForall then return (← goal.applyConst ``forall_congr, true)
  let (a, b) ← if a.getAppFn == b.getAppFn then pure (a, b) else pure (← whnfR a, ← whnfR b)
  guard (a.isApp && a.getAppNumArgs == b.getAppNumArgs && (← withReducible (isDefEq a.getAppFn b.getAppFn)))
  -- Two applications of a polymorphic function are compared only if their types agree.
  for (x, y) in a.getAppArgs.zip b.getAppArgs do
    if ← isType x <&&> not <$> isProp x then guard (← isDefEq x y)
  return (← (← goal.replaceTargetDefEq (← mkEq a b)).congrCore, false)

/-- Reduces `goal` through at most `depth` layers. The state is the names left to give. -/
private partial def reduce (depth : Nat) (goal : MVarId) : StateRefT (List Name) MetaM (List MVarId) :=
  goal.withContext do
    if ← goal.isAssigned then return []
    let goal ← (← goal.iffOfEq).heqOfEq
    if ← isEvident goal then return []
    let step ← if depth == 0 then pure none else observing? (m := MetaM) (differences goal)
    let some (parts, binds) := step | return (← observing? (m := MetaM) (goal.applyConst ``propext)).getD [goal]
    parts.flatMapM fun part => do
      reduce (depth - 1) (← if binds then introNamed part else pure part)

syntax congrNames := (" with" (ppSpace colGt binderIdent)+)?

private def reduceAll (goal : MVarId) (depth : Option Nat) (names : Syntax) : MetaM (List MVarId) :=
  (reduce (depth.getD 1000) goal).run' (givenNames names[0])

/--
Reduces an equation or an equivalence to the places where its sides differ, also under binders.
```
example (f : ℕ → ℕ) (a b : ℕ) : f (a + b) = f (b + a) := by congr! 1; omega
```
-/
elab "congr!" depth:(ppSpace colGt num)? names:congrNames : tactic =>
  liftMetaTactic (reduceAll · (depth.map (·.getNat)) names)

/--
As `refine`, but the term's type need only be like the goal. The differences become equations, to
the depth given after `using`.
```
example (f : ℕ → ℕ) (a b : ℕ) (h : f (a + b) = 1) : f (b + a) = 1 := by convert h using 2; omega
```
-/
elab "convert" flip:" ←"? ppSpace given:term depth:((" using " num)?) names:congrNames : tactic => withMainContext do
  let goal ← getMainGoal
  let target ← goal.getType
  let expected ← mkFreshExprMVar (mkSort (← getLevel target))
  let (proof, holes) ← withCollectingNewGoalsFrom (parentTag := ← goal.getTag) (tagSuffix := `convert)
    (allowNaturalHoles := true) <| Term.withSynthesize (postpone := .yes) (Term.elabTermEnsuringType given expected)
  let type ← instantiateMVars (← inferType proof)
  let same ← mkFreshExprSyntheticOpaqueMVar (← if flip.isSome then mkEq type target else mkEq target type)
  goal.assign (← if flip.isSome then mkEqMP same proof else mkEqMPR same proof)
  let left ← reduceAll same.mvarId! depth.raw[1].isNatLit? names
  Term.synthesizeSyntheticMVarsNoPostponing
  replaceMainGoal (← (left ++ holes).filterM (not <$> ·.isAssigned))

/-- Changes the goal to the given one, and leaves the differences as equations. -/
macro "convert_to " target:term depth:((" using " num)?) : tactic => do
  let depth : NumLit := if depth.raw.isNone then quote 1 else ⟨depth.raw[1]⟩
  `(tactic| convert (?_ : $target) using $depth)

end Library.Tactic
