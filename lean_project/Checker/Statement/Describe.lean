import Checker.Lock
import Checker.Statement.Print

/-! A locked statement as its judges and its readers are shown it, with the definitions under it. -/

namespace Checker
open Lean Meta Elab

structure Description where
  printed : String
  definitions : Array (String × String)
  canonical : String
  deriving ToJson

/-- The facts that say what the constant `info` is: its equations, constructors or value. -/
def meaning (info : ConstantInfo) : MetaM (Array (String × Expr)) := do
  match info with
  | .inductInfo type =>
    type.ctors.toArray.mapM fun ctor => return (s!"| {ctor} : ", (← getConstInfo ctor).type)
  | .defnInfo definition =>
    if ← isRecursiveDefinition info.name then
      if let some equations ← getEqnsFor? info.name then
        return ← equations.mapM fun equation => return ("", (← getConstInfo equation).type)
    return #[(":= ", definition.value)]
  | _ => return #[]

/-- Whether a reader needs to see `info`: it is no proof, and no by-product of another constant. -/
def isShown (env : Environment) (info : ConstantInfo) : Bool :=
  !(isAuxRecursor env info.name || isMatcherCore env info.name || env.isProjectionFn info.name ||
    info matches .thmInfo _ | .ctorInfo _ | .recInfo _)

/-- The constants that `e` uses, at any depth, apart from imported ones. Each follows its parts. -/
partial def definitionsUnder (e : Expr) : MetaM (Array ConstantInfo) := do
  let rec collect (e : Expr) : StateRefT (NameSet × Array ConstantInfo) MetaM Unit := do
    for name in e.getUsedConstants do
      if !isLocal (← getEnv) name || (← get).1.contains name then continue
      modify fun (seen, found) => (seen.insert name, found)
      let info ← getConstInfo name
      collect info.type
      unless isShown (← getEnv) info do continue
      (← meaning info).forM (collect ·.2)
      modify fun (seen, found) => (seen, found.push info)
  return (← (collect e).run ({}, #[])).2.2

/-- Any two ways of deciding a proposition are equal, so the type of one says all that it means. -/
private def isDecision (info : ConstantInfo) : MetaM Bool :=
  forallTelescopeReducing info.type fun _ result => return result.isAppOf ``Decidable

/-- Without `withDecisions`, the body of a `Decidable` instance is left out. It can fill pages. -/
def describe (print : Expr → TermElabM String) (withDecisions : Bool) (statement : Expr) :
    TermElabM Description := do
  let definitions ← (← definitionsUnder statement).mapM fun info => do
    let facts ← if !withDecisions && (← isDecision info) then pure #[] else meaning info
    let lines ← facts.mapM fun (lead, fact) => return s!"\n  {lead}{← print fact}"
    let name := shown info.name
    return (name, s!"{name} : {← print info.type}{String.join lines.toList}")
  return { printed := ← print statement, definitions, canonical := ← canonical statement }

structure Declared where
  name : String
  /-- Whether its author wrote it as a definition of its own: no instance, and nothing derived. -/
  principal : Bool
  deriving ToJson

/-- What the context and the definitions declare that a statement could be shown to use. -/
def declared (worker : Worker) : TermElabM (Array Declared) := do
  let env ← getEnv
  (newConstants env worker.imported).filter (isShown env) |>.mapM fun info => do
    let isWritten := (← findDeclarationRangesCore? info.name).isSome
    let isDerived ← isInstance info.name <||> isInstance info.name.getPrefix
    return { name := shown info.name
             principal := isWritten && !isDerived }

end Checker
