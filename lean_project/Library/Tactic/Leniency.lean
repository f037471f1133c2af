import Lean.Elab.Tactic.ElabTerm
import Lean.Elab.Tactic.Repeat
import Lean.Elab.Tactic.Simp
import Library.Tactic.Attempt

/-!
What core's tactics forgive here. A proof that was written for one version of Mathlib meets other
`simp` rules in the next, and in this library. So a step may find its work already done. That is a
warning, and the proof goes on. Under `try`, `first` or `repeat` each step fails as it would in Mathlib.
-/

namespace Library.Tactic.Leniency
open Lean Elab Tactic Parser.Tactic

@[tactic «tactic_<;>_», tactic omega, tactic rwSeq, tactic exact, tactic refine, tactic tacticHave__,
  tactic decide, tactic tacticRfl, tactic assumption, tactic tacticTrivial, tactic simpa,
  tactic tacticExact_mod_cast_, tactic tacticNorm_cast__, tactic pushCast, tactic contradiction,
  tactic intro, tactic constructor, tactic congr, tactic grind,
  tactic Lean.Elab.Tactic.Ext.ext, tactic Lean.cdot]
def withNoGoal : Tactic := fun _ => onMainGoal throwUnsupportedSyntax

/-- Runs a kind of `simp`. If it makes no progress where that would end the proof, it only warns. -/
private def evenIfIdle (core : Tactic) : Tactic := fun stx => do
  if ← isBacktracking then return ← core stx
  onMainGoal do
    try core stx catch _ =>
      core (stx.setArg 1 (appendConfig stx[1] (← `(optConfig| -$(mkIdent `failIfUnchanged)))))
      logWarning m!"{stx[0].getAtomVal.trimAscii} changed nothing"

@[tactic simp, no_fallback] def idleSimp : Tactic := evenIfIdle evalSimp
@[tactic simpAll, no_fallback] def idleSimpAll : Tactic := evenIfIdle evalSimpAll
@[tactic dsimp, no_fallback] def idleDSimp : Tactic := evenIfIdle evalDSimp

-- These two stop at a failure, but do not tell their tactic that one would be caught.
@[tactic repeat', no_fallback] def repeatOnAll : Tactic := fun stx => withoutRecover (evalRepeat' stx)
@[tactic repeat1', no_fallback] def repeatOnceOrMore : Tactic := fun stx => withoutRecover (evalRepeat1' stx)

/-- Pairs of lemmas that exchanged their names in Mathlib in 2025. The library has the older sense. -/
def exchanged : List (Name × Name) :=
  [(`add_le_add_left, `add_le_add_right), (`add_lt_add_left, `add_lt_add_right), (`mul_le_mul_left', `mul_le_mul_right')]

/-- The other lemmas that `name` may stand for: each of several that are in scope, or its later sense. -/
private def otherReadings (name : Name) : TacticM (List Name) := do
  let found := (← resolveGlobalName name).filterMap fun (full, fields) => if fields.isEmpty then some full else none
  let [only] := found | return found
  return (exchanged ++ exchanged.map Prod.swap).lookup only |>.toList

/-- `apply`, which tries each reading of the lemma's name before it gives up. -/
@[tactic apply, no_fallback] def applyAnyReading : Tactic := fun stx => onMainGoal do
  let isApplication := stx[1].isOfKind ``Parser.Term.app
  let head := if isApplication then stx[1][0] else stx[1]
  let readings ← if head.isIdent then otherReadings head.getId else pure []
  for name in if readings.isEmpty then [] else none :: readings.map some do
    let head := name.elim head (mkCIdentFrom head ·)
    let attempt := evalApply (stx.setArg 1 (if isApplication then stx[1].setArg 0 head else head))
    if ← tryTactic (withoutRecover (Term.withoutErrToSorry attempt)) then return
  evalApply stx

end Library.Tactic.Leniency
