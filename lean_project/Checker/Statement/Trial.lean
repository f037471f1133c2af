import Lean

/-! Quick tries at small side conditions. A success clears a doubt, and is never a step's proof. -/

namespace Checker
open Lean Meta Elab

/-- The result of `act`, unless it fails or takes more than `thousands` thousand heartbeats. -/
def within {α : Type} (thousands : Nat) (act : TermElabM α) : TermElabM (Option α) :=
  withCurrHeartbeats <| withTheReader Core.Context ({ · with maxHeartbeats := thousands * 1000 }) <|
    tryCatchRuntimeEx (some <$> act) fun _ => return none

/-- Whether `tactic` proves `goal` quickly, from the hypotheses in scope. -/
def provable (goal : Expr) (tactic : Syntax.Tactic) (thousands := 3000) : TermElabM Bool :=
  withoutModifyingState do
    let proof ← within thousands <| Term.withoutErrToSorry do
      instantiateMVars (← Term.withSynthesize <| Term.elabTermEnsuringType (← `(by $tactic:tactic)) goal)
    return proof.any (!·.hasSorry)

/-- Whether the binder `x` is known to have a value. A hypothesis never is. -/
def isInhabited (x : Expr) : MetaM Bool := do
  let type ← inferType x
  notM (isProp type) <&&> return (← synthInstance? (← mkAppM ``Nonempty #[type])).isSome

/-- The two sides of `=` or `↔`. -/
def sides? (e : Expr) : Option (Expr × Expr) := (e.eq?.map (·.2)) <|> e.iff?

partial def conjuncts (e : Expr) : List Expr :=
  if let some (a, b) := e.consumeMData.and? then conjuncts a ++ conjuncts b else [e.consumeMData]

def explicitArguments (e : Expr) : MetaM (List Expr) := do
  let parameters := (← getFunInfoNArgs e.getAppFn e.getAppNumArgs).paramInfo
  return ((e.getAppArgs.zip parameters).filter (·.2.isExplicit)).toList.map (·.1.consumeMData)

/-- The predicate `p` of `{x | p x}`, under either of the names that Mathlib has had for that. -/
def setBuilder? (e : Expr) : Option Expr :=
  if e.isAppOfArity `setOf 2 || e.isAppOfArity `Set.ofPred 2 then e.appArg!.consumeMData else none

/-- `e` without its annotations, which would hide its shape. -/
partial def bare (e : Expr) : Expr :=
  e.replace fun | .mdata _ inner => some (bare inner) | _ => none

end Checker
