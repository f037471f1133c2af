import Checker.Audit
import Inspect.Lint

/-!
Compiles a Lean file one command a request, so that each has its own time limit. The file may run
any code here, so nothing that this process says is a verdict: `Checker.Audit` judges its constants.
-/

namespace Inspect
open Lean Elab Checker

/-- A theorem whose proof has `sorry`, as the engine needs it. -/
structure Gap where
  /-- Its statement, closed over its binders and the section variables that it uses. -/
  statement : String
  /-- What to apply a proof of `statement` to, for a proof of the theorem. -/
  arguments : Array String
  /-- The commands before an `in`. -/
  scope : Array String
  deriving ToJson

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
  gap : Option Gap := none
  warnings : Array String := #[]
  deriving ToJson

structure Step where
  theorems : Array Theorem := #[]
  messages : Array String := #[]
  has_errors : Bool := false
  next : Option Place
  deriving ToJson

private structure Compilation where
  source : Source
  state : Command.State
  parser : Parser.ModuleParserState
  next : Syntax := .missing
  seen : NameSet := {}

initialize compilation : IO.Ref (Option Compilation) ← IO.mkRef none

private def span (stx : Syntax) : Nat × Nat :=
  ((stx.getPos?.getD 0).byteIdx, (stx.getTailPos?.getD 0).byteIdx)

private def textOf (stx : Syntax) : String :=
  (stx.getSubstring? (withLeading := false) (withTrailing := false)).elim "" (·.toString)

/-- The commands before each `in`, and the one that they apply to. -/
private partial def unwrap (stx : Syntax) : Array Syntax × Syntax :=
  if stx.isOfKind ``Parser.Command.in then
    let (before, inner) := unwrap stx[2]
    (#[stx[0]] ++ before, inner)
  else (#[], stx)

/-- The name, signature and proof of a `theorem`, a `lemma` or a named example. -/
private def theoremParts (stx : Syntax) : Option (Syntax × Syntax × Syntax) := do
  let inner := (unwrap stx).2
  let parts := if inner[1].isAtom then inner.getArgs.extract 1 else inner[1].getArgs
  guard <| parts[0]?.any (·.getAtomVal ∈ ["theorem", "lemma", "example"])
  return (← parts[1]?, ← parts[2]?, ← parts[3]?)

/-- An `example` leaves no constant to judge, so it becomes a definition named after its line. -/
private partial def nameExample (source : Source) (stx : Syntax) : Syntax :=
  if stx.isOfKind ``Parser.Command.in then stx.setArg 2 (nameExample source stx[2])
  else if stx.isOfKind ``Parser.Command.declaration && stx[1].isOfKind ``Parser.Command.example then
    let pos := source.fileMap.toPosition (stx.getPos?.getD 0)
    let label := s!"example at line {pos.line}" ++ if pos.column == 0 then "" else s!":{pos.column}"
    let id := mkNode ``Parser.Command.declId #[mkIdentFrom stx[1][0] (.mkSimple label), mkNullNode]
    stx.setArg 1 <|
      mkNode ``Parser.Command.definition #[stx[1][0], id, stx[1][1], stx[1][2], mkNullNode]
  else stx

private def gapOf (stx : Syntax) (type : Expr) (variables : Array Name) : MetaM (Option Gap) := do
  let some (_, signature, proof) := theoremParts stx | return none
  if (proof.find? (·.getAtomVal ∈ ["sorry", "admit"])).isNone then return none
  let some claim := signature[1].find? (·.isOfKind ``Parser.Term.typeSpec) | return none
  let binders := signature[0].getArgs
  let own := binders.flatMap fun binder =>
    if binder.isOfKind ``Parser.Term.instBinder then #[Name.anonymous]
    else if binder.isIdent then #[binder.getId] else binder[1].getArgs.map (·.getId)
  Meta.forallTelescope type fun all _ => do
    let locals ← all.mapM (·.fvarId!.getDecl)
    let isVariable (decl : LocalDecl) := decl.userName ∈ variables && decl.userName ∉ own
    let leading := locals.takeWhile fun decl => isVariable decl || decl.binderInfo.isInstImplicit
    let leading := if own.all (·.isAnonymous) || !leading.any isVariable then
      leading.popWhile (!isVariable ·) else leading
    let printed ← leading.mapM fun decl => do
      let type ← withOptions (·.setBool `pp.numericTypes true) (Meta.ppExpr decl.type)
      return if decl.binderInfo.isInstImplicit then s!"[{type}]" else s!"({decl.userName} : {type})"
    let bound := " ".intercalate (printed ++ binders.map textOf).toList
    return some {
      statement := (if bound.isEmpty then "" else s!"∀ {bound},\n") ++ textOf claim[1]
      arguments := (leading.map (·.userName) ++ own).map fun name =>
        if name.isAnonymous || name.hasMacroScopes then "‹_›" else toString name
      scope := (unwrap stx).1.map textOf }

/-- `info`, if it is a proof that someone wrote down rather than one that Lean generated. -/
def asTheorem (info : ConstantInfo) : MetaM (Option Theorem) := do
  let some ranges ← findDeclarationRangesCore? info.name | return none
  let isProof ← match info with
    | .thmInfo _ => pure true
    | .defnInfo _ | .opaqueInfo _ => try Meta.isProp info.type catch _ => pure false
    | _ => pure false
  if !isProof || (← getEnv).isProjectionFn info.name then return none
  return some { key := Transfer.nameToJson info.name, line := ranges.selectionRange.pos.line,
                name := toString (privateToUserName info.name) }

private def advance (current : Compilation) (step : Step) : IO Step := do
  let (next, parser, state) :=
    parseCommand current.source current.parser { current.state with messages := {} }
  let next := nameExample current.source next
  compilation.set (some { current with next, parser, state })
  if next.isOfKind ``Parser.Command.eoi && !state.messages.hasErrors then return step
  let (start, stop) := span next
  let named := (theoremParts next).map (·.1)
  let line := (current.source.fileMap.toPosition ((named.getD next).getPos?.getD 0)).line
  let declares := named.map fun id => toString (state.scopes.head!.currNamespace ++ id[0].getId)
  let proof := (theoremParts next).map (span ·.2.2) |>.filter (start < ·.1)
  return { step with next := some { start, stop, line, declares, proof } }

/-- Starts on a file, whose imports are this process's. -/
def load (worker : Worker) (name text : String) : IO Step := do
  let source := Source.of name text
  let state := setOptions worker.imports.state (autoImplicit.set · true)
  let seen := (newConstants state.env worker.imported).foldl (·.insert ·.name) {}
  advance { source, state, seen, parser := source.start state.env } { next := none }

/-- Elaborates the next command, or passes over it. -/
def step (worker : Worker) (skip lint : Bool) : IO Step := do
  let some current ← compilation.get | throw <| .userError "no file is loaded"
  let stx := current.next
  if skip then return ← advance current { next := none }
  let isExample := (theoremParts stx).any fun _ => (unwrap stx).2[1][0].getAtomVal == "example"
  let scope := current.state.scopes.head!
  let (_, state) ← elaborate current.source current.state do
    if stx.isOfKind ``Parser.Command.exit then throwErrorAt stx "nothing after `#exit` is checked"
    unless stx.isOfKind ``Parser.Command.eoi do
      withReader ({ · with suppressElabErrors := stx.hasMissing }) do
        let run := Command.elabCommand stx
        if isExample then Command.withScope ({ · with isNoncomputable := true }) run else run
  let added := (newConstants state.env worker.imported).filter (!current.seen.contains ·.name)
  let (theorems, _) ← elaborate current.source state do
    let variables ← scope.varDecls.flatMapM (Command.getBracketedBinderIds ·)
    Command.liftTermElabM <| added.filterMapM fun info => do
      let some found ← asTheorem info | return none
      let isWritten := (theoremParts stx).any fun (id, _) =>
        id[0].getId.components.getLast? == info.name.components.getLast?
      unless isWritten do return some found
      let warnings ← if lint && !info.type.hasSorry then
        tryCatchRuntimeEx (warnings info.type) fun _ => pure #[] else pure #[]
      return some { found with warnings, gap := ← gapOf stx info.type variables }
  let isDropped := (theoremParts stx).isSome && !isExample && added.isEmpty
  let (_, state) ← elaborate current.source state do
    if isDropped && !state.messages.hasErrors then logErrorAt stx "this declared no theorem"
  let step : Step := { theorems := (theorems.getD #[]).qsort (·.line < ·.line), next := none,
                       messages := ← render state.messages, has_errors := state.messages.hasErrors }
  if Parser.isTerminalCommand stx && !stx.isOfKind ``Parser.Command.import then
    compilation.set (some { current with state })
    return step
  advance { current with state, seen := added.foldl (·.insert ·.name) current.seen } step

/-- The file's constants, as text. They are also saved as the module `olean`, if that is given. -/
def finish (worker : Worker) (olean : Option String) : IO String := do
  let some { state, .. } ← compilation.get | throw <| .userError "no file is loaded"
  if let some path := olean then writeModule state.env path
  return Transfer.write (newConstants state.env worker.imported)

/-- The statements of `theorems` with all that they depend on, imported or not, as text. -/
def statements (theorems : Array (Array Json)) : IO String := do
  let some { state, .. } ← compilation.get | throw <| .userError "no file is loaded"
  let find := state.env.toKernelEnv.find?
  let needed := closure (find · |>.elim #[] meaningUses) (theorems.map Transfer.nameOfJson)
  return Transfer.write <| needed.toArray.filterMap find |>.map fun
    | .thmInfo value => .thmInfo { value with value := mkConst ``True.intro }
    | info => info

end Inspect
