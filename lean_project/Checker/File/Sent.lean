import Checker.File.Goal

/-!
Reads a text as a prover sent it: a file, or what follows a theorem's statement. All of it passes
the screen, and all that comes of it is candidate constants, which `Checker.File.Submit` judges.
-/

namespace Checker
open Lean Elab Parser

/-- Where the reading of a text starts. -/
structure Start where
  /-- What the kernel has accepted already: the context, or only the imports. -/
  base : Stage
  parser : ModuleParserState
  /-- The theorem, for a text that is only its proof. -/
  first : Option Syntax := none
  /-- The user's own commands, for as long as the text repeats them. -/
  repeated : List Syntax := []

private partial def commandsOf (source : Source) (state : Command.State)
    (parser := source.start state.env) : List Syntax :=
  let (stx, parser, _) := parseCommand source parser state
  if isTerminalCommand stx then [] else stx :: commandsOf source state parser

/-- Where `source` goes on, if it starts with all of `commands`. -/
private def afterAll (source : Source) (state : Command.State) (parser : ModuleParserState) :
    List Syntax → Option ModuleParserState
  | [] => parser
  | wanted :: rest =>
    let (stx, parser, state) := parseCommand source parser state
    if stx.structEq wanted && !state.messages.hasErrors then afterAll source state parser rest else none

private def declaredName (command : Syntax) : Option Name :=
  (command.find? (·.isOfKind ``Command.declId)).bind (·[0].getId.components.getLast?)

/--
A file that starts with the context, or with its last commands, goes on from it. One that declares
the context's names in some other way is read from the imports, as `lean` would read it, and so is
one that has a header of its own and needs nothing. Anything else is read after the context.
-/
def startOfFile (worker : Worker) (context : Stage) (text : String) (source : Source)
    (hasImports : Bool) : CheckM Start := do
  let state := context.state
  let contextSource := Source.of "context" text
  let given := commandsOf contextSource state
  let parser := source.start state.env
  let after (commands : List Syntax) := afterAll source state parser commands
  if let some parser := after given then return { base := context, parser }
  if hasImports && (newConstants state.env worker.imported).isEmpty then
    return { base := worker.imports, parser, repeated := given }
  let sent := commandsOf source state
  let names := given.filterMap declaredName
  let restated := sent.filterMap declaredName |>.filter (· ∈ names)
  if restated.isEmpty then return { base := context, parser }
  let last := given.dropWhile fun stx => !sent.head?.any (·.structEq stx)
  if let (true, some parser) := (!hasImports && restated == last.filterMap declaredName, after last) then
    return { base := context, parser }
  if hasImports then return { base := worker.imports, parser, repeated := given }
  -- With no header of its own, it was written under the context's.
  let header := given.takeWhile (·.getKind ∈ [``Command.open, ``Command.set_option])
  let stop := (header.getLast?.bind (·.getTailPos?)).getD 0
  let base ← worker.stage (String.Pos.Raw.extract contextSource.fileMap.source 0 stop) ""
  return { base, parser }

/-- Whether `source` has a command at `position`, or nothing more. -/
def startsCommand (source : Source) (state : Command.State) (position : String.Pos.Raw) : Bool :=
  let token := runParser tokenFn source state position
  let leads (category : Name) := (getParserCategory? state.env category).any
    (·.tables.leadingTable.contains (.mkSimple token.stxStack.back.getAtomVal))
  -- `open` and `set_option` also start tactics and terms.
  source.atEnd position || !token.hasError && leads `command &&
    (!leads `tactic && !leads `term || !(runParser commandParser.fn source state position).hasError)

private def atom (text : String) : Syntax := .atom (.synthetic 0 0 true) text

private def afterProof : Parser := Termination.suffix >> optional Term.whereDecls

private def asTerm : Parser × (Array Syntax → Syntax) :=
  (termParser >> afterProof, fun parts => mkNode ``Command.declValSimple (#[atom ":="] ++ parts))

private def asTactics : Parser × (Array Syntax → Syntax) :=
  (Tactic.tacticSeq >> afterProof,
   fun parts => asTerm.2 (parts.modify 0 (mkNode ``Term.byTactic #[atom "by", ·])))

/--
The ways to read `source` as the proof of `stub`, the likeliest last. Only those that parse are
given: a proof may have its own `:=`, or be a term, or be tactics that lack their `by`.
-/
def startsOfProof (context : Stage) (stub : Stub) (source : Source) : CheckM (List Start) := do
  let state := context.state
  let start := (source.start state.env).pos
  let read (way : Parser × (Array Syntax → Syntax)) : CheckM Start := do
    let result := runParser way.1.fn source state start
    let isWhole := result.hasError || startsCommand source state result.pos
    refuseSyntaxErrors source (if isWhole then result else result.mkError "the end of the proof")
    let value := way.2 (result.stxStack.extract 0 result.stxStack.size)
    let command := Id.run <| stub.command.replaceM fun part => if part.isMissing then some value else none
    return { base := context, parser := { pos := result.pos }, first := command }
  if source.firstToken state ∈ [":=", "|", "where"] then return [← read (Command.declVal, (·[0]!))]
  if source.startsAsTerm state then return [← read asTerm]
  match ← observe (read asTactics) with
  | .ok tactics =>
    if stub.inTactics then return [tactics]
    return (← observe (read asTerm)).toOption.toList ++ [tactics]
  | .error refusal => tryCatchThe Refusal (return [← read asTerm]) fun _ => throwThe Refusal refusal

structure Reading where
  source : Source
  /-- The name of the theorem that is asked for. -/
  written : Name := .anonymous
  /-- Whether to go on after a command with an error. -/
  toTheEnd : Bool := false
  /-- Whether to look for names that Lean binds by itself, and then whether one is an error. -/
  strictNames : Option Bool := none

private def runCommand (reading : Reading) (stx : Syntax) (state : Command.State) :
    CheckM Command.State := do
  let { source, .. } := reading
  let variables := state.scopes.head!.varDecls.map (·.raw)
  let before := state.env.toKernelEnv
  let stx := apartFromImports reading.written state (nameExample source stx)
  screenCode source stx
  elaborateUsers false source stx state <| withRef stx do
    elabAsInFile stx
    if let some isError := reading.strictNames then
      reportAutoBound stx variables (newConstants (← getEnv) before) isError

private partial def readFrom (worker : Worker) (reading : Reading) (start : Start) (state : Command.State) :
    CheckM Command.State := do
  if state.messages.hasErrors && !reading.toTheEnd then return state
  let (stx, parser, state) := if let some stx := start.first then (stx, start.parser, state)
    else parseCommand reading.source start.parser state
  if stx.isOfKind ``Command.eoi || state.messages.hasErrors && !reading.toTheEnd then return state
  if start.repeated.head?.any (·.structEq stx) && (TheoremSyntax.of? stx).isNone then
    readFrom worker reading { start with parser, repeated := start.repeated.tail }
      (← readContextCommand worker reading.source stx state)
  else
    readFrom worker reading { start with parser, first := none, repeated := [] }
      (← runCommand reading stx state)

/-- The state after the text, with all that Lean said of it. A file may leave names unbound. -/
def readText (worker : Worker) (reading : Reading) (start : Start) (state : Command.State) :
    CheckM Command.State :=
  readFrom worker reading start (setOptions state (autoImplicit.set · start.first.isNone))

end Checker
