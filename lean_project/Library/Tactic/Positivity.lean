import Library.Tactic.NormNum

/-! `positivity`: the sign of a term, from its shape and the signs in the context. -/

namespace Library.Tactic.Positivity
open Lean Meta Elab Tactic

structure Context where
  /-- The proofs in the context, with conjunctions split, and what each proves. -/
  known : Array (Expr × Expr)
  /-- Whether `linarith` may supply the sign of any part. -/
  linear : Bool
  answers : IO.Ref (Std.HashMap (Name × Expr) (Option Expr))

private partial def conjuncts (proof : Expr) : MetaM (Array (Expr × Expr)) := do
  let p := (← instantiateMVars (← inferType proof)).cleanupAnnotations
  let some halves := Linarith.halves? p proof | return #[(proof, p)]
  halves.flatMapM conjuncts

def Context.new (linear : Bool) : MetaM Context :=
  return ⟨← (← Linarith.hypotheses).flatMapM conjuncts, linear, ← IO.mkRef {}⟩

private def statement (relation : Name) (e : Expr) : MetaM Expr := do
  let zero ← mkNumeral (← inferType e) 0
  mkAppM relation (if relation == ``Ne then #[e, zero] else #[zero, e])

/-- A proof of `claim`, which is about `e`, from one hypothesis that compares `e` with a numeral. -/
private def fromContext (context : Context) (relation : Name) (e claim : Expr) : MetaM (Option Expr) := do
  let isIt (other : Expr) := pure (headOf other == headOf e) <&&> withReducible (isDefEq other e)
  for (proof, p) in context.known do
    if let some (given, other) := signClaim? p then
      if given == relation then
        if ← isIt other then return proof
        continue
    let some (_, _, a, b) := Linarith.relation? p | continue
    if ← (pure (isNumeric a) <&&> isIt b) <||> (pure (isNumeric b) <&&> isIt a) then
      if let some found ← Linarith.prove? claim #[proof] then return found
  return none

mutual

/-- A proof that `e` stands in `relation` (`<`, `≤` or `≠`) to zero. -/
partial def sign? (context : Context) (relation : Name) (e : Expr) : MetaM (Option Expr) := withIncRecDepth do
  let e := e.consumeMData.headBeta
  if let some answer := (← context.answers.get)[(relation, e)]? then return answer
  -- A rule that leads back to this question fails.
  context.answers.modify (·.insert (relation, e) none)
  let answer ← search context relation e
  context.answers.modify (·.insert (relation, e) answer)
  return answer

partial def search (context : Context) (relation : Name) (e : Expr) : MetaM (Option Expr) := do
  let some claim ← observing? (statement relation e) | return none
  if isNumeric e then
    if let some proof ← NormNum.proveByArithmetic? claim then return proof
  if let some proof ← fromContext context relation e claim then return proof
  for rule in (← positivityRules.find (relation ++ headOf e)) ++ (← positivityRules.find (relation ++ `_)) do
    let goal ← mkFreshExprMVar claim
    if ← byRule (solve context) goal.mvarId! rule then return some (← instantiateMVars goal)
  if e.isFVar then
    if let some body ← e.fvarId!.getValue? then
      if let some proof ← sign? context relation (← instantiateMVars body) then return proof
  if context.linear && !isNumeric e then Linarith.prove? claim (context.known.map (·.1)) else return none

/-- Closes `goal`, which is a claim about a sign or else a side condition of a rule. -/
partial def solve (context : Context) (goal : MVarId) : MetaM Bool := do
  let p := (← instantiateMVars (← goal.getType)).cleanupAnnotations.headBeta
  if p.isForall then
    let (_, goal) ← goal.intros
    return ← goal.withContext do solve (← Context.new context.linear) goal
  let proof? ← match signClaim? p, sides? p with
    | some (relation, e), _ => sign? context relation e
    | _, some (``Ne, zero, e) =>
      if isZero zero then (← sign? context ``Ne e).mapM (mkAppM ``Ne.symm #[·]) else pure none
    | _, _ => pure none
  if let some proof := proof? then goal.assign proof; return true
  if (signClaim? p).isSome then return false
  if ← withReducible goal.assumptionCore then return true
  let some proof ← NormNum.proveByArithmetic? p | return false
  goal.assign proof
  return true

end

/-- Closes `goal` by shapes and single hypotheses alone, as Mathlib's `positivity` would. -/
def close (goal : MVarId) (linear := false) : MetaM Bool :=
  goal.withContext <| succeeds do guard (← solve (← Context.new linear) goal)

/-- Makes a hypothesis of each term of an optional `[a, b]`. -/
def addFacts (facts : Syntax) : TacticM Unit := do
  for fact in facts[1].getSepArgs do evalTactic (← `(tactic| have := $(⟨fact⟩)))

/--
Proves `0 < e`, `0 ≤ e` or `e ≠ 0` from the shape of `e` and the hypotheses. `@[positivity]` adds a
lemma with such a conclusion; premises of those forms are proved in the same way.
```
example (a b : ℚ) (h : 0 < a) : 0 < min 1 (a / (|b| + 1)) := by positivity
```
-/
elab "positivity" facts:((" [" term,* "]")?) : tactic => onMainGoal do
  addFacts facts
  let goal ← getMainGoal
  if ← close goal <||> close goal (linear := true) then return
  goal.withContext do
    unless ← Linarith.close goal (← Linarith.hypotheses) do
      throwError "positivity failed: its shape and the hypotheses do not give{indentExpr (← goal.getType)}"

end Library.Tactic.Positivity
