import Checker.File.Sent
import Inspect.Holes.Closing

/-! The goal at each `sorry` of a text as a prover sent it. Nothing here is trusted. -/

namespace Inspect
open Lean Elab Checker

structure OpenGoal where
  line : Nat
  column : Nat
  goal : String
  statement : Option String
  deriving ToJson, BEq

private def opened (current : Name) (declarations : List OpenDecl) : List Name :=
  let simple := declarations.filterMap fun | .simple name [] => some name | _ => none
  let around := (List.range current.getNumParts).map fun n =>
    (current.components.take (n + 1)).foldl (· ++ ·) .anonymous
  (around ++ simple.reverse).eraseDups

/-- The statement opens what the text had opened, and the context `given` had not. -/
private def goalAt (given : Command.Scope) (context : ContextInfo) (term : TermInfo) : IO OpenGoal :=
  withoutCode <| context.runMetaM term.lctx do
    let (goal, closed) ← goalOf #[] term.expr
    let text ← Meta.withLCtx {} #[] (written closed.statement).run'
    let own := (opened context.currNamespace context.openDecls).removeAll
      (opened given.currNamespace given.openDecls)
    let lead := if own.isEmpty then "" else s!"open {" ".intercalate (own.map toString)} in\n"
    let { line, column } := context.fileMap.toPosition (term.stx.getPos?.getD 0)
    return { line, column, goal, statement := text.map (lead ++ ·) }

/-- The goals of the first of `starts` that Lean reads with no error, in the order of the text. -/
def openGoals (worker : Worker) (context : Stage) (helpers : String) (reading : Reading)
    (starts : List Start) : CheckM (Array OpenGoal) := do
  for start in starts do
    let state ← declare .proof (.of "helpers" helpers) start.base.state
    let state ← readText worker reading start { state with infoState := { enabled := true } }
    if state.messages.hasErrors then continue
    let goals ← (sorryVisits state).mapM fun (at_, term) => goalAt context.state.scopes.head! at_ term
    let inOrder (a b : OpenGoal) := a.line < b.line || a.line == b.line && a.column ≤ b.column
    return (goals.toList.eraseDups.mergeSort inOrder).toArray
  return #[]

end Inspect
