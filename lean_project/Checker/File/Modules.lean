import Checker.File.Compile

/-! Reads the constants of a project's compiled modules, for `Checker.Audit` to judge. -/

namespace Checker
open Lean

structure Modules where
  constants : String
  /-- The theorems of each module. -/
  theorems : Array (String × Array Theorem)
  /-- What those modules import from elsewhere. -/
  imports : Array String
  deriving ToJson

/-- Runs `act` on the imports alone. -/
def onImports {α : Type} (worker : Worker) (act : Elab.TermElabM α) : CheckM α :=
  inState (.of "project" "") worker.imports.state act

/-- The contents of those imported modules that are in `own`. -/
def modules (worker : Worker) (own : Array Name) : CheckM Modules := do
  let header := worker.imported.header
  let found := (header.moduleNames.zip header.moduleData).filter (·.1 ∈ own)
  let theorems ← onImports worker <| found.mapM fun (name, data) =>
    return (toString name, (← data.constants.filterMapM (asTheorem ·)).qsort (·.line < ·.line))
  -- Several modules may hold one generated theorem: the environment has the copy that counts.
  let names := found.flatMap (·.2.constNames) |>.foldl NameSet.insert {}
  let isOwn name := (worker.imported.const2ModIdx[name]?).any (header.moduleNames[·.toNat]! ∈ own)
  let imports := found.flatMap (·.2.imports.map (·.module)) |>.filter (· ∉ own)
  let constants := Transfer.write ((names.toArray.filter isOwn).filterMap worker.imported.find?)
  return { constants, theorems,
           imports := (imports.toList.eraseDups.map toString).toArray }

end Checker
