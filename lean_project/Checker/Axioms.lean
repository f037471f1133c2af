import Lean

/-! Which axioms a constant rests on, read from the kernel's own environment. -/

namespace Checker
open Lean

def permitted : Array Name := #[``propext, ``Classical.choice, ``Quot.sound]

/-- A name as its author wrote it. -/
def shown (name : Name) : String := toString (privateToUserName name)

/-- The constants that `name` uses directly. Mutual types and their constructors count as one. -/
def uses (kernel : Kernel.Environment) (name : Name) : Array Name :=
  match kernel.find? name with
  | some (.ctorInfo value) => #[value.induct]
  | some (.recInfo value) => value.all.toArray
  | some (.inductInfo value) =>
    let block := value.all.flatMap fun type =>
      if let some (.inductInfo value) := kernel.find? type then type :: value.ctors else [type]
    let types := block.toArray.filterMap (kernel.find? · |>.map (·.type))
    types.flatMap (·.getUsedConstants) |>.filter (· ∉ block)
  | some info =>
    info.type.getUsedConstants ++ (info.value? (allowOpaque := true)).elim #[] (·.getUsedConstants)
  | none => #[]

abbrev AxiomTable := IO.Ref (Std.HashMap Name (Array Name))

/-- A walk over `kernel`. Only what it learns of imported constants outlives it. -/
structure Walk where
  kernel : Kernel.Environment
  imported : AxiomTable
  own : AxiomTable
  paths : IO.Ref (Std.HashMap (Name × Name) (Array Name))

def Walk.new (kernel : Kernel.Environment) (imported : AxiomTable) : BaseIO Walk :=
  return { kernel, imported, own := ← IO.mkRef {}, paths := ← IO.mkRef {} }

/-- The axioms under `name`. A constant that is missing, or that uses itself, counts as one. -/
partial def Walk.axioms (walk : Walk) (name : Name) : BaseIO (Array Name) := do
  let table := if walk.kernel.const2ModIdx.contains name then walk.imported else walk.own
  if let some known := (← table.get)[name]? then return known
  table.modify (·.insert name #[name])
  let isAxiom := walk.kernel.find? name matches none | some (.axiomInfo _)
  let mut found := if isAxiom then #[name] else #[]
  for used in uses walk.kernel name do
    for reached in ← walk.axioms used do
      unless found.contains reached do found := found.push reached
  table.modify (·.insert name found)
  return found

def Walk.axiomsOfAll (walk : Walk) (names : Array Name) : BaseIO (Array Name) :=
  return (← names.flatMapM (walk.axioms ·)).toList.eraseDups.toArray

/-- `chain` with its middle left out if it is long, so that a report stays linear in its file. -/
private def abridged (chain : Array Name) : Array Name :=
  if chain.size ≤ 12 then chain else (chain.extract 0 6).push .anonymous ++ chain.extract (chain.size - 5)

private partial def Walk.path (walk : Walk) (target name : Name) : BaseIO (Array Name) := do
  if name == target then return #[name]
  if let some known := (← walk.paths.get)[(target, name)]? then return known
  walk.paths.modify (·.insert (target, name) #[name])
  let used := uses walk.kernel name
  let next ← if target ∈ used then pure (some target)
    else used.findM? fun next => return (← walk.axioms next).contains target
  let path := abridged (#[name] ++ (← next.elim (pure #[]) (walk.path target)))
  walk.paths.modify (·.insert (target, name) path)
  return path

/-- The declarations that lead from `name` to `target`, both included. `target` is named exactly. -/
def Walk.chain (walk : Walk) (target name : Name) : BaseIO (Array String) := do
  let link (name : Name) := if name.isAnonymous then "…" else shown name
  return (← walk.path target name).pop.map link |>.push (toString target)

def Walk.restsOn (walk : Walk) (target name : Name) : BaseIO String := do
  let what := if target == ``sorryAx then "`sorry`" else s!"the axiom `{target}`"
  return s!"the proof rests on {what}: {" → ".intercalate (← walk.chain target name).toList}"

end Checker
