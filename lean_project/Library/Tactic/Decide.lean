import Lean.Meta.Tactic.Simp.Simproc
import Lean.Elab.Tactic.Simproc
import Library.Tactic.Attempt
import Library.Tactic.Ring.Carrier

/-!
Large computations. Models write `rfl`, `decide` and `simp` for sums and powers that the elaborator
now refuses to unfold, so these go to the kernel.
-/

namespace Library.Tactic
open Lean Meta Elab Tactic

/-- Runs the tactic on a closed goal, and hands that to the kernel if the elaborator goes too deep. -/
elab "or_in_kernel " tactic:tactic : tactic => do
  -- Core's own rule is tried next, and gives the message.
  guard !(← getMainTarget).hasFVar
  let state ← saveState
  tryCatchRuntimeEx (evalTactic tactic) fun error => do
    state.restore
    unless error.isMaxRecDepth do throw error
    try evalTactic (← `(tactic| decide +kernel)) catch _ => throw error

macro_rules
  | `(tactic| rfl) => `(tactic| or_in_kernel eq_refl)
  | `(tactic| decide) => `(tactic| or_in_kernel decide -revert)

/-- An older name of `decide +kernel`. -/
macro "decide!" : tactic => `(tactic| decide +kernel)

/-- Evaluates a power in `ℕ` or `ℤ` whose exponent is past the limit of core's simproc. -/
simproc reduceLargePower (_ ^ (_ : Nat)) := fun e => do
  unless (literal? e.appArg!).any (· > 256) do return .continue
  let some value := integer? e | return .continue
  computed e (wholeNumeral ((e.getArg! 0).isConstOf ``Nat) value)

end Library.Tactic
