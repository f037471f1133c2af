import Engine.Export

/-! What a text's statements come to, in a form that can be compared between two libraries. -/

namespace Engine
open Lean Meta

/--
`statements`, and all that the text declares, as trees. Also how many of its declarations are
proofs, and each imported constant that a tree rests on.
-/
def meanings (statements : Array Expr) : MetaM Json := StateRefT'.run' (s := ({} : Seen)) do
  let env ← getEnv
  let own := env.constants.foldStage2 (fun found _ info => found.push info) #[]
  let mut meant := statements
  let mut hidden := #[]
  let mut proofs : Nat := 0
  for info in own.qsort (Name.lt ·.name ·.name) do
    let isProof ← isProp info.type
    let value := if isProof then #[] else info.value? (allowOpaque := true) |>.toArray
    if info.isCtor || (← findDeclarationRangesCore? info.name).isSome then
      meant := meant.push info.type ++ value
      if isProof && !info.isCtor && !env.isProjectionFn info.name then proofs := proofs + 1
    else hidden := hidden ++ value
  let used := (meant ++ hidden).flatMap (·.getUsedConstants) |>.filter (env.getModuleIdxFor? · |>.isSome)
  return .mkObj [("terms", .arr (← meant.mapM fun e => do term (← instantiateMVars e))),
    ("proofs", toJson proofs), ("constants", toJson (used.map toString))]

end Engine
