import Checker.Lock

/-! Prints a locked statement for someone who must judge what it means. It decides no verdict. -/

namespace Inspect
open Lean Meta

structure Description where
  printed : String
  definitions : Array (String × String)
  deriving ToJson

/-- Prints with every type that changes a meaning, and with no name shortened by an `open`. -/
def print (e : Expr) : MetaM String :=
  withTheReader Core.Context ({ · with currNamespace := .anonymous, openDecls := [] }) do
    let shown := [`pp.funBinderTypes, `pp.piBinderTypes, `pp.numericTypes, `pp.coercions.types,
      `pp.letVarTypes, `pp.deepTerms]
    let options := shown.foldl (·.setBool · true) (pp.maxSteps.set {} 1000000)
    withOptions (fun _ => options) do return (← ppExpr e).pretty 100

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

/-- The definitions that `e` uses, at any depth, apart from imported ones. -/
private partial def collect (e : Expr) : StateRefT (NameSet × Array (String × String)) MetaM Unit := do
  for name in e.getUsedConstants do
    let env ← getEnv
    if (env.getModuleIdxFor? name).isSome || (← get).1.contains name then continue
    modify fun (seen, found) => (seen.insert name, found)
    let info ← getConstInfo name
    collect info.type
    let generated := isAuxRecursor env name || isMatcherCore env name || env.isProjectionFn name
    if generated || info matches .thmInfo _ | .ctorInfo _ | .recInfo _ then continue
    let facts ← meaning info
    facts.forM (collect ·.2)
    let lines ← facts.mapM fun (lead, fact) => return s!"\n  {lead}{← print fact}"
    let shown := toString (privateToUserName name)
    let text := s!"{shown} : {← print info.type}{String.join lines.toList}"
    modify fun (seen, found) => (seen, found.push (shown, text))

def describe (statement : Expr) : MetaM Description := do
  let (_, _, definitions) ← (collect statement).run ({}, #[])
  return { printed := ← print statement, definitions }

end Inspect
