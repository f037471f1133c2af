import Checker.Axioms
import Checker.Code
import Checker.Replay
import Checker.Screen

/-! Where a statement is read: after the imports, a user's context and a model's definitions. -/

namespace Checker
open Lean Elab

variable {α : Type}

/-- The elaborator's state, and beside it what the kernel has accepted of that state. -/
structure Stage where
  state : Command.State
  kernel : Kernel.Environment

/-- All that a process remembers from one request to the next. -/
structure Worker where
  /-- The imports alone. -/
  imported : Kernel.Environment
  imports : Stage
  axioms : AxiomTable
  /-- The latest contexts, by their text and that of their definitions. -/
  contexts : Recent (String × String) Stage
  /-- Whether this process serves one context only, which may then run code. -/
  ownProcess : Bool

/-- The stage after the kernel has accepted all that `state` adds to `stage`. -/
def Stage.advance (stage : Stage) (state : Command.State) (options := unlimited) :
    CheckM Stage := do
  let result := replay stage.kernel (newConstants state.env stage.kernel) options (← stopSignal.get)
  endIfStopped
  if let some (name, objection) := result.refused[0]? then
    let exhausted := objection matches .deterministicTimeout | .excessiveMemory
    refuse (if exhausted then .timeout else .failed)
      s!"the kernel refuses `{shown name}`: {← explain objection}"
  return { state, kernel := result.kernel }

/-- Elaborates text that has passed the screen. -/
def elaborateScreened (source : Source) (state : Command.State) (act : Command.CommandElabM α) :
    IO (Option α × Command.State) :=
  withoutCode (elaborate source state act)

/-- The result of `act` on `state`, or its errors, with code off. -/
def inspectIn (source : Source) (state : Command.State) (act : TermElabM α) : CheckM α :=
  ExceptT.mk <| withoutCode (inState source state act).run

/-- All of `source`, as exactly one term that has passed the screen. -/
def screenedTerm (source : Source) (state : Command.State) : CheckM Syntax := do
  let term ← parseTerm source state
  screen .proof source state.env term
  return term

/-- Screens and elaborates each command of `source`. -/
def declare (part : Part) (source : Source) (state : Command.State) : CheckM Command.State :=
  foldCommands source state fun stx state => do
    screen part source state.env stx (command := true)
    return (← elaborateScreened source state (Command.elabCommand stx)).2

/-- Runs `act`, which elaborates the user's own command `stx`, with code off unless `mayRunCode`. -/
def elaborateUsers (mayRunCode : Bool) (source : Source) (stx : Syntax) (state : Command.State)
    (act : Command.CommandElabM Unit) : CheckM Command.State := do
  unless mayRunCode do
    tryCatchThe Refusal (screen .context source state.env stx (command := true))
      (throwThe Refusal { · with status := .own_process })
  let run := if mayRunCode || isNotation stx then elaborate else elaborateScreened
  return (← run source state act).2

def readContextCommand (worker : Worker) (source : Source) (stx : Syntax) (state : Command.State) :
    CheckM Command.State :=
  elaborateUsers worker.ownProcess source stx state (Command.elabCommand stx)

private def readContext (worker : Worker) (text : String) : CheckM Stage := do
  let source := Source.of "context" text
  let state ← foldCommands source worker.imports.state (readContextCommand worker source)
  let state := setOptions state (autoImplicit.set · false)
  worker.imports.advance { state with messages := {} }

/-- Whether the instance `name` can only matter where a type or class in `fresh` is written. -/
private def isHarmless (fresh : NameSet) (name : Name) : MetaM Bool := do
  Meta.withReducibleAndInstances <| Meta.forallTelescopeReducing (← getConstInfo name).type
      (whnfType := true) fun _ goal => do
    let some cls := goal.getAppFn.constName? | return false
    let outputs := (getOutParamPositions? (← getEnv) cls).getD #[]
    let isFreshType (argument : Expr) : MetaM Bool := do
      (pure <| (← Meta.whnf argument).getAppFn.constName?.any fresh.contains) <&&>
        Meta.isTypeFormer argument
    pure (cls == ``Decidable || fresh.contains cls) <||> (pure (cls == `Fact) <&&> Meta.isProp goal) <||>
      goal.getAppArgs.zipIdx.anyM fun (argument, i) => pure (i ∉ outputs) <&&> isFreshType argument

private def readDefinitions (worker : Worker) (context : Stage) (text : String) : CheckM Stage := do
  let source := Source.of "definitions" text
  let state ← declare .definitions source context.state
  if state.scopes.head!.currNamespace != context.state.scopes.head!.currNamespace then
    refuse .rejected "definitions: an open namespace could shadow the statement's names; `end` it"
  let stage ← context.advance { state with messages := {} }
  let fresh := (newConstants state.env context.kernel).filter (!·.isPartial) |>.map (·.name)
  let walk ← Walk.new stage.kernel worker.axioms
  for name in fresh do
    if let some unwanted := (← walk.axioms name).find? (· ∉ permitted) then
      refuse .rejected s!"definitions: `{name}` rests on `{unwanted}`"
    if Meta.isInstanceCore state.env name then
      let harmless := isHarmless (fresh.foldl (·.insert ·) {}) name
      unless (← elaborate source state (Command.liftTermElabM harmless)).1 == some true do
        refuse .rejected s!"definitions: the instance `{name}` is on an existing type, \
          and could change what the statement means"
  return stage

/-- The stage after `context` and then `definitions`. -/
def Worker.stage (worker : Worker) (context definitions : String) : CheckM Stage := do
  let stage ← worker.contexts.remember (context, "") (orIllFormed (readContext worker context))
  if definitions.isEmpty then return stage
  worker.contexts.remember (context, definitions) <|
    orIllFormed (readDefinitions worker stage definitions)

end Checker
