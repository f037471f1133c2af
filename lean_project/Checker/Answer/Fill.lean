import Checker.Answer.Given
import Checker.Lock

/-! Writes an answer into the condition that a "find" problem puts on it. -/

namespace Checker
open Lean Elab

/-- The claim's statement is `∀ answer : kind, condition`. -/
structure AnswerRequest where
  kind : String
  condition : String
  answer : String
  deriving FromJson

structure Answered where
  /-- The condition with the answer written in. It elaborates to the one applied to the other. -/
  statement : String
  /-- The answer, printed from its term. -/
  printed : String
  deriving ToJson

/-- `condition` with `text` wherever Lean's parser sees the name `answer`. -/
private def writtenIn (condition text : String) (state : Command.State) : CheckM String := do
  let mut (result, position) : String × String.Pos.Raw := ("", 0)
  for part in (← parseTerm (.of "statement" condition) state).topDown (firstChoiceOnly := true) do
    if let (true, some start) := (part.isIdent && part.getId.getRoot == `answer, part.getPos?) then
      result := result ++ String.Pos.Raw.extract condition position start ++ text
      position := start + "answer"
  return result ++ String.Pos.Raw.extract condition position condition.rawEndPos

def Worker.answer (worker : Worker) (claim : Claim) (request : AnswerRequest)
    (quirks : Quirks) : CheckM Answered := orIllFormed do
  let general ← worker.lock claim
  let answer := textOf (← parseTerm (.of "answer" request.answer) general.stage.state)
  let typed := s!"({answer} : {request.kind})"
  let alone ← worker.lock { claim with statement := s!"(fun _ => True) {typed}" }
  let term := (bare alone.statement.value).appArg!
  let orRejected {α} (locked : Locked) (act : ExceptT String TermElabM α) : CheckM α := do
    match ← locked.inspect act.run with
    | .ok result => pure result
    | .error fault => refuse .rejected fault
  let printed ← orRejected alone (printAnswer quirks term)
  orRejected general (refuseRepetition general.statement.value term)
  let statement ← writtenIn request.condition typed general.stage.state
  let (stage, filled) ← lockOne worker general.stage "statement with the answer" statement
  let expected := (bare general.statement.value).bindingBody!.instantiate1 term
  unless ← Locked.inspect { general with stage } (sameStatement filled.value expected) do
    refuse .rejected "with this answer written in, it is no longer the problem's statement"
  return { statement, printed }

end Checker
