import Checker.Axioms

/-!
Tells the axioms that `native_decide` makes from others. A name proves nothing, so the computation
that such an axiom stands for is run again.
-/

namespace Checker
open Lean Meta

private def isComputed (name : Name) : MetaM Bool := do
  let some (_, computation, result) := (← getConstInfo name).type.eq? | return false
  unless computation.isAppOf ``Decidable.decide && result.isConstOf ``Bool.true do return false
  withoutModifyingEnv <| withCurrHeartbeats <| tryCatchRuntimeEx
    (return (← nativeEqTrue `recomputed computation) matches .success _) fun _ => return false

/-- The axioms under `names` that say `decide p = true`, where compiled code finds that it is. -/
def computedAxioms (table : AxiomTable) (names : Array Name) : MetaM (Array String) := do
  let walk ← Walk.new (← getEnv).toKernelEnv table
  let axioms := (← walk.axiomsOfAll names).filter (· ∉ permitted)
  return (← axioms.filterM isComputed).map toString

end Checker
