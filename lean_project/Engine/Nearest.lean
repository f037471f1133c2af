import Lean

/-! The real declarations whose names are most like an unknown one. -/

namespace Engine
open Lean Meta

private def words (name : String) : List String :=
  (name.toLower.splitOn ".").flatMap (·.splitOn "_")

private def pairs (name : String) : List (Char × Char) :=
  let letters := ('.' :: name.toLower.toList) ++ ['.']
  letters.zip letters.tail

/-- Twice the share of members that two lists have in common, in thousandths. -/
private def overlap {α : Type} [BEq α] (a b : List α) : Nat :=
  let unmatched := a.foldl List.erase b
  2000 * (b.length - unmatched.length) / (a.length + b.length)

private def lastPart (name : String) : String := (name.splitOn ".").getLastD name

/-- Whole words count, as do letters, for a misspelling. The namespace counts least. -/
private def likeness (a b : String) : Nat :=
  overlap (words a) (words b) + overlap (pairs a) (pairs b) +
    overlap (pairs (lastPart a)) (pairs (lastPart b))

private def isOffered (env : Environment) (name : Name) (info : ConstantInfo) : Bool :=
  (info matches .thmInfo _ | .defnInfo _) && !name.isInternalDetail && !isAuxRecursor env name &&
    name.getRoot ∉ [`Lean, `Std, `Engine, `Tactic] && !Linter.isDeprecated env name

/-- Each as `name : type`, the nearest first. -/
def nearest (wanted : String) (count : Nat) : MetaM (Array String) := do
  let env ← getEnv
  let scored := env.constants.fold (init := #[]) fun found name info =>
    if isOffered env name info then found.push (likeness wanted (toString name), name) else found
  let best := (scored.qsort fun a b => a.1 > b.1 || a.1 == b.1 && a.2.lt b.2).extract 0 count
  best.mapM fun (_, name) => do
    return s!"{name} : {(← ppExpr (← getConstInfo name).type).pretty 100000}"

end Engine
