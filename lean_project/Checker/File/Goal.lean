import Checker.File.Compile

/-!
What a prover's text must prove, fixed before that text is read: a closed statement, or the type that
Lean gives a theorem whose proof is left out. It is worked out once for all the samples of a problem.
-/

namespace Checker
open Lean Elab

/-- A theorem as a data set gives it. -/
structure Stub where
  /-- Its command, with no positions, and with a missing part where the proof goes. -/
  command : Syntax
  /-- Its name as it was written. -/
  written : Name
  /-- Whether what is to follow continues a `by` block. -/
  inTactics : Bool

structure Goal where
  /-- The context alone, and its text. -/
  context : Stage
  text : String
  locked : Locked
  stub : Option Stub := none
  /-- Whether it uses a definition that is left as `sorry`, for the prover to fill in. -/
  hasOpenAnswers : Bool := false

/-- The constants that `state` adds to `before` and that are proofs, in the order of the text. -/
def proofsAdded (before : Kernel.Environment) (state : Command.State) : CheckM (Array ConstantInfo) :=
  inState (.of "proof" "") state do
    let placed ← (newConstants state.env before).filterMapM fun info =>
      return (← asTheorem info).map (·.line, info)
    return (placed.qsort (·.1 < ·.1)).map (·.2)

/-- `command` with another name, if it declares `written` and an import has taken that. -/
def apartFromImports (written : Name) (state : Command.State) (command : Syntax) : Syntax := Id.run do
  let some id := (TheoremSyntax.of? command).bind (·.name) | return command
  let isTaken := (state.env.getModuleIdxFor? (state.scopes.head!.currNamespace ++ written)).isSome
  unless id[0].getId == written && isTaken do return command
  let renamed := id.setArg 0 (mkIdentFrom id[0] (written.appendAfter "✝"))
  command.replaceM fun part => if part.structEq id then some renamed else none

private def lockStub (worker : Worker) (text : String) (after : Nat) : CheckM Goal := do
  let found ← worker.findTheorem text after
  let context ← worker.stage found.before ""
  let head := String.Pos.Raw.extract found.source.fileMap.source (found.command.getPos?.getD 0)
    (found.parsed.value.getPos?.getD 0)
  let source := Source.of "statement" (head ++ ":= sorry")
  let (command, _, state) := parseCommand source {} context.state
  refuseErrors state.messages
  screen .context source state.env command (command := true)
  let command := nameExample source command
  let written := found.parsed.name.elim .anonymous (·[0].getId)
  let (_, state) ← elaborateScreened source state <|
    Command.elabCommand (apartFromImports written state command)
  refuseErrors state.messages
  let stage ← context.advance { state with messages := {} }
  let some stated := (← proofsAdded context.kernel stage.state).back?
    | refuse .ill_formed "statement: error: it is no proposition"
  let own (name : Name) := (stage.kernel.find? name).filter fun _ => isLocal state.env name
  let under := closure (own · |>.elim #[] meaningUses) stated.type.getUsedConstants
  let (answers, others) := (under.toArray.filterMap own).partition isOpenAnswer
  if stated.type.hasSorry || others.any (``sorryAx ∈ meaningUses ·) then
    refuse .ill_formed "statement: error: it has `sorry` in it, or in a definition that it uses"
  let start := (⟨head.utf8ByteSize⟩ : String.Pos.Raw)
  let gapped := command.rewriteBottomUp fun part =>
    if part.isOfKind ``Parser.Command.declValSimple && part.getPos? == start then .missing else part
  let stub : Stub := {
    command := gapped.rewriteBottomUp (·.setInfo .none), written,
    inTactics := found.parsed.value[1].isOfKind ``Parser.Term.byTactic }
  return { context, text := found.before, stub, hasOpenAnswers := !answers.isEmpty,
           locked := { stage, hypotheses := #[], statement := .of stated.name stated.type } }

initialize stubs : Recent (String × Nat) Goal ← Recent.new

/-- The theorem that follows the first `after` bytes of `text`. -/
def Worker.goalOfStub (worker : Worker) (text : String) (after : Nat) : CheckM Goal :=
  stubs.remember (text, after) (orIllFormed (lockStub worker text after))

def Worker.goalOfClaim (worker : Worker) (claim : Claim) : CheckM Goal :=
  return { context := ← worker.stage claim.context claim.definitions, text := claim.context,
           locked := ← worker.lock claim }

end Checker
