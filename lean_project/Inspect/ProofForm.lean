import Checker.Statement.Theorem

/-! What a text that is offered as a proof can be read as. This only chooses what to check. -/

namespace Inspect
open Lean Elab Checker

structure ProofForm where
  is_term : Bool
  is_tactics : Bool
  /-- Whether it opens with `by`, `fun` or a bracket, whatever errors follow. -/
  starts_as_term : Bool
  /-- If it is a run of commands, the name of its last theorem. -/
  last_theorem : Option String
  deriving ToJson

private def succeeds {α : Type} (act : CheckM α) : IO Bool := return (← act.run).isOk

private def lastTheorem (text : String) (state : Command.State) : IO (Option String) := do
  let last ← IO.mkRef none
  let source := Source.of "proof" text
  -- Errors in the text are left for the check to report.
  discard <| ExceptT.run <| foldCommands source state fun stx state => do
    if let some name := (TheoremSyntax.of? stx).bind (·.name) then
      last.set (some (toString (state.scopes.head!.currNamespace ++ name[0].getId)))
    if stx.getKind ∉ [``Parser.Command.namespace, ``Parser.Command.section, ``Parser.Command.end]
    then return state
    return (← elaborateScreened source state (Command.elabCommand stx)).2
  last.get

/-- `tactics` is `text` with a `by` before it. -/
def proofForm (text tactics : String) (state : Command.State) : IO ProofForm :=
  return { is_term := ← succeeds (parseTerm (.of "proof" text) state)
           is_tactics := ← succeeds (parseTerm (.of "proof" tactics) state)
           starts_as_term := (Source.of "proof" text).startsAsTerm state
           last_theorem := ← lastTheorem text state }

end Inspect
