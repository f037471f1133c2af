import Lean

/-! Which axioms a constant rests on, read from the kernel's own environment. -/

namespace Checker
open Lean

def permitted : Array Name := #[``propext, ``Classical.choice, ``Quot.sound]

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

def Walk.new (kernel : Kernel.Environment) (imported : AxiomTable) : BaseIO Walk :=
  return { kernel, imported, own := ← IO.mkRef {} }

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

/-- The declarations that lead from `name` to `target`, both included. -/
partial def Walk.chain (walk : Walk) (target name : Name) (before : Array Name := #[]) :
    BaseIO (Array Name) := do
  let used := (uses walk.kernel name).filter (· ∉ before)
  if name == target then return before.push name
  if target ∈ used then return (before.push name).push target
  match ← used.findM? fun next => return (← walk.axioms next).contains target with
  | some next => walk.chain target next (before.push name)
  | none => return before.push name

end Checker
