import Checker.File.AutoBound
import Checker.Statement.Theorem

/-!
Compiles a Lean file one command a request, so that each has its own time limit. The file may run
any code here, so nothing that this process says is a verdict: `Checker.Audit` judges its constants.
-/

namespace Checker
open Lean Elab

/-- Where a command is, in bytes, and the theorem that it sets out to declare. -/
structure Place where
  start : Nat
  stop : Nat
  line : Nat
  declares : Option String
  /-- The start and stop of that theorem's proof, with its `:=`. -/
  proof : Option (Nat × Nat)
  deriving ToJson

structure Theorem where
  key : Json
  name : String
  line : Nat
  gap : Json := .null
  warnings : Array String := #[]
  deriving ToJson

/-- Adds to a theorem what may help its author, given its command, its type and the variables. -/
abbrev Remarks := Syntax → Expr → Array Name → Theorem → TermElabM Theorem

structure FileRequest where
  name : String
  text : String
  /-- Without this, every command must pass the screen, and the compiler is off. -/
  may_run_code : Bool
  /-- Whether a name that Lean binds by itself is an error, and not just a warning. -/
  strict_names : Bool
  deriving FromJson

structure Step where
  theorems : Array Theorem := #[]
  messages : Array String := #[]
  has_errors : Bool := false
  next : Option Place
  deriving ToJson

private structure Compilation where
  request : FileRequest
  source : Source
  state : Command.State
  parser : Parser.ModuleParserState
  next : Syntax := .missing
  seen : NameSet := {}

initialize compilation : IO.Ref (Option Compilation) ← IO.mkRef none

private def loaded : IO Compilation := do
  let some current ← compilation.get | throw <| .userError "no file is loaded"
  return current

/-- Runs `act` after all that the file has declared. -/
def afterFile {α : Type} (act : TermElabM α) : CheckM α := do
  let { source, state, .. } ← loaded
  inState source state act

private def span (stx : Syntax) : Nat × Nat :=
  ((stx.getPos?.getD 0).byteIdx, (stx.getTailPos?.getD 0).byteIdx)

private def isExample (stx : Syntax) : Bool := (unwrap stx).2[1][0].getAtomVal == "example"

/-- An `example` leaves no constant to judge, so it becomes a definition named after its line. -/
partial def nameExample (source : Source) (stx : Syntax) : Syntax :=
  if stx.isOfKind ``Parser.Command.in then stx.setArg 2 (nameExample source stx[2])
  else if stx.isOfKind ``Parser.Command.declaration && stx[1].isOfKind ``Parser.Command.example then
    let pos := source.fileMap.toPosition (stx.getPos?.getD 0)
    let label := s!"example at line {pos.line}" ++ if pos.column == 0 then "" else s!":{pos.column}"
    let id := mkNode ``Parser.Command.declId #[mkIdentFrom stx[1][0] (.mkSimple label), mkNullNode]
    stx.setArg 1 <|
      mkNode ``Parser.Command.definition #[stx[1][0], id, stx[1][1], stx[1][2], mkNullNode]
  else stx

/-- Elaborates `stx` as `lean` would, though it may be half parsed, or an example with a name. -/
def elabAsInFile (stx : Syntax) : Command.CommandElabM Unit :=
  withReader ({ · with suppressElabErrors := stx.hasMissing }) do
    let run := Command.elabCommand stx
    if isExample stx then Command.withScope ({ · with isNoncomputable := true }) run else run

/-- `info`, if it is a proof that someone wrote down rather than one that Lean generated. -/
def asTheorem (info : ConstantInfo) : MetaM (Option Theorem) := do
  let some ranges ← findDeclarationRangesCore? info.name | return none
  let isProof ← match info with
    | .thmInfo _ => pure true
    | .defnInfo _ | .opaqueInfo _ => try Meta.isProp info.type catch _ => pure false
    | _ => pure false
  if !isProof || (← getEnv).isProjectionFn info.name then return none
  return some { key := Transfer.nameToJson info.name, line := ranges.selectionRange.pos.line,
                name := shown info.name }

private def advance (current : Compilation) (step : Step) : IO Step := do
  let (next, parser, state) :=
    parseCommand current.source current.parser { current.state with messages := {} }
  -- What the parser skipped on its way is no fault of the command that it then found.
  let fileMap := current.source.fileMap
  let start := next.getPos?.getD 0
  let skipped := state.messages.toList.filter (fileMap.ofPosition ·.pos < start)
  if let (first :: _, false) := (skipped, next.isOfKind ``Parser.Command.eoi) then
    let state := { state with messages := skipped.foldl (·.add ·) {} }
    compilation.set (some { current with next := .missing, parser := { pos := start }, state })
    return { step with next := some { start := (fileMap.ofPosition first.pos).byteIdx, declares := none,
                                      stop := start.byteIdx, line := first.pos.line, proof := none } }
  let next := nameExample current.source next
  compilation.set (some { current with next, parser, state })
  if next.isOfKind ``Parser.Command.eoi && !state.messages.hasErrors then return step
  let (start, stop) := span next
  let parsed := TheoremSyntax.of? next
  let named := parsed.bind (·.name)
  let line := (current.source.fileMap.toPosition ((named.getD next).getPos?.getD 0)).line
  let declares := named.map fun id => toString (state.scopes.head!.currNamespace ++ id[0].getId)
  let proof := parsed.map (span ·.value) |>.filter (start < ·.1)
  return { step with next := some { start, stop, line, declares, proof } }

/-- Starts on a file, whose imports are this process's. -/
def load (worker : Worker) (request : FileRequest) : IO Step := do
  let source := Source.of request.name request.text
  let state := setOptions worker.imports.state (autoImplicit.set · true)
  let seen := (newConstants state.env worker.imported).foldl (·.insert ·.name) {}
  advance { request, source, state, seen, parser := source.start state.env } { next := none }

/-- Elaborates the next command, or passes over it. -/
def step (worker : Worker) (skip : Bool) (remarks : Remarks) : CheckM Step := do
  let current ← loaded
  let stx := current.next
  if skip then return ← advance current { next := none }
  if stx.isMissing then
    let messages ← render current.state.messages
    return ← advance current { messages, has_errors := true, next := none }
  let parsed := TheoremSyntax.of? stx
  let scope := current.state.scopes.head!
  let isEnd := stx.isOfKind ``Parser.Command.eoi
  let mayRunCode := current.request.may_run_code || isEnd
  let state ← elaborateUsers mayRunCode current.source stx current.state do
    if stx.isOfKind ``Parser.Command.exit then throwErrorAt stx "nothing after `#exit` is checked"
    unless isEnd do elabAsInFile stx
  let added := (newConstants state.env worker.imported).filter (!current.seen.contains ·.name)
  let (theorems, _) ← elaborateScreened current.source state do
    let variables ← scope.varDecls.flatMapM (Command.getBracketedBinderIds ·)
    Command.liftTermElabM <| added.filterMapM fun info => do
      let some found ← asTheorem info | return none
      let isWritten := (parsed.bind (·.name)).any fun id =>
        id[0].getId.components.getLast? == info.name.components.getLast?
      if isWritten then some <$> remarks stx info.type variables found else return found
  let isDropped := parsed.isSome && !isExample stx && added.isEmpty
  let (_, state) ← elaborate current.source state do
    if isDropped && !state.messages.hasErrors then logErrorAt stx "this declared no theorem"
    reportAutoBound stx (scope.varDecls.map (·.raw)) added current.request.strict_names
    -- The judge never sees such code, so its `sorry` must be caught here.
    if added.any fun info => !isSafe info && info.value?.any (·.hasSorry) then
      unless state.messages.hasErrors do logErrorAt stx "this has `sorry` in it"
  let step : Step := { theorems := (theorems.getD #[]).qsort (·.line < ·.line), next := none,
                       messages := ← render state.messages, has_errors := state.messages.hasErrors }
  if Parser.isTerminalCommand stx && !stx.isOfKind ``Parser.Command.import then
    compilation.set (some { current with state })
    return step
  advance { current with state, seen := added.foldl (·.insert ·.name) current.seen } step

/-- The file's constants, as text. They are also saved as the module `olean`, if that is given. -/
def finish (worker : Worker) (olean : Option String) : IO String := do
  let { state, .. } ← loaded
  if let some path := olean then writeModule state.env path
  return Transfer.write (newConstants state.env worker.imported)

/-- The canonical text of each statement that the file defines as `NAME : Prop`, by that name. -/
def canonicalStatements (worker : Worker) : CheckM (Array (String × String)) := afterFile do
  (newConstants (← getEnv) worker.imported).filterMapM fun info => do
    let .defnInfo { type := .sort .zero, value, .. } := info | return none
    let .str _ name := info.name | return none
    return (name, ← canonical value)

/-- The statements of `theorems` with all that they depend on, imported or not, as text,
and whether an answer is left open among those. -/
def statements (theorems : Array (Array Json)) : IO (String × Bool) := do
  let { state, .. } ← loaded
  let find := state.env.toKernelEnv.find?
  let needed := closure (find · |>.elim #[] meaningUses) (theorems.map Transfer.nameOfJson)
  let constants := needed.toArray.filterMap find |>.map fun
    | .thmInfo value => .thmInfo { value with value := mkConst ``True.intro }
    | info => info
  return (Transfer.write constants, constants.any isOpenAnswer)

end Checker
