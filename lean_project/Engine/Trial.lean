import Checker.Context
import Checker.Statement.Trial
import Engine.Export

/-! Tries one of the engine's proposals, and says how much work that took. It is no verdict. -/

namespace Engine
open Lean Elab Checker

/-- What came of a try. `pipeline/engine/search/trials.py` reads it. -/
structure Tried where
  /-- In thousands. -/
  heartbeats : Nat
  error : Option String
  result : Json := .null
  deriving ToJson

private def counted {m : Type → Type} {α : Type} [Monad m] [MonadLiftT BaseIO m] (act : m α) :
    m (α × Nat) := do
  let before ← IO.getNumHeartbeats
  let result ← act
  return (result, ((← IO.getNumHeartbeats) - before) / 1000)

/--
Elaborates `text` after `stage`, each declaration within `limit` thousand heartbeats, in the kernel
too. The count does not depend on how busy the machine is. Printing an error can take longer than
finding it, so that is done only to `explain`, and is not counted.
-/
def trial (stage : Stage) (text : String) (limit : Nat) (explain : Bool) : IO Tried := do
  let source := Source.of "trial" text
  let failure ← IO.mkRef (none : Option MessageLog)
  let step stx (state : Command.State) : CheckM Command.State := do
    screen .proof source state.env stx (command := true)
    let (_, state) ← elaborateScreened source state (Command.elabCommand stx)
    if state.messages.hasErrors then
      failure.set state.messages
      refuse .failed "failed"
    return state
  let (outcome, heartbeats) ←
    counted (foldCommands source (setOptions stage.state (maxHeartbeats.set · limit)) step).run
  let outcome ← match ← failure.get, explain with
    | some log, true => (refuseErrors log).run
    | _, _ => pure (outcome.map fun _ => ())
  let error := match outcome with
    | .ok _ => none
    | .error refusal => some (" ".intercalate refusal.messages.toList)
  return { heartbeats, error }

/-- What is left of `statement` after the tactics of the term `by …`: one goal, or none. -/
def exportAfter (statement : Expr) (script : Syntax) (limit : Nat) : TermElabM Tried := do
  let (left, heartbeats) ← counted <| within limit do
    let goal ← Meta.mkFreshExprSyntheticOpaqueMVar statement
    match ← Tactic.run goal.mvarId! (Tactic.withoutRecover (Tactic.evalTactic script[1])) with
    | [] => exportStatements #[mkConst ``True]
    | [left] => left.withContext do exportStatements #[← left.getType]
    | _ => throwError "the tactics left several goals"
  return { heartbeats, error := if left.isNone then "failed" else none, result := left.getD .null }

/-- Has `grind` look for all that it asks of each type of numbers, of those that `stage` has. -/
def exercise (stage : Stage) : IO Unit := do
  for type in [`Nat, `Int, `Rat, `Real].filter (stage.state.env.contains ·) do
    let goal := s!"(x y : {type}) (h : 0 < x) (_ : y = x * x / 2 - x ^ 2) : 1 ≤ x + 1"
    discard <| trial stage s!"example {goal} := by grind" 10000 false

end Engine
