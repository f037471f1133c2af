import Library.Tactic.Positivity
import Library.Tactic.Ring

/-! `field_simp`: one fraction on each side, and no denominators in an equation. -/

namespace Library.Tactic.FieldSimp
open Lean Meta Elab Tactic Parser.Tactic

/-- Proves that a denominator is not zero, or the side condition of a given rule. -/
private def discharge (p : Expr) : SimpM (Option Expr) := do
  let goal ← mkFreshExprMVar p
  if ← withReducible goal.mvarId!.assumptionCore <||> Positivity.close goal.mvarId! then
    return ← instantiateMVars goal
  let context ← readThe Simp.Context
  if context.dischargeDepth ≥ 3 then return none
  -- The rules that were set aside, such as `mul_eq_zero`, are of use here.
  let rules := context.simpTheorems.push (← getSimpTheorems)
  NormNum.proofIfTrue? (← Simp.withIncDischargeDepth (Simp.withSimpTheorems rules (Simp.simp p)))

/-- Whether `e` is a product of powers, with no sum in it. -/
private partial def isProduct (e : Expr) : Bool :=
  if e.isAppOfArity ``HMul.hMul 6 then isProduct e.appFn!.appArg! && isProduct e.appArg!
  else if e.isAppOfArity ``HPow.hPow 6 then isProduct e.appFn!.appArg!
  else !(e.isAppOf ``HAdd.hAdd || e.isAppOf ``HSub.hSub)

/--
Brings each side over one denominator, and clears the denominators of an equation. It uses those
that a hypothesis, a given term or `positivity` shows are not zero, and the rules of `simp`.
```
example (x : ℚ) (h : x ≠ 0) : 1 / x + 1 = (x + 1) / x := by field_simp; ring
```
-/
syntax (name := fieldSimp) "field_simp" optConfig (discharger)? (&" only")?
  (" [" withoutPosition((simpStar <|> simpErase <|> simpLemma),*,?) "]")? (location)? : tactic

@[tactic fieldSimp] def evalFieldSimp : Tactic := fun stx => onMainGoal do
  let (fractions, _) ← simpSet `field_simps
  let usual ← if stx[3].isNone then getSimpTheorems else pure {}
  let usual := [`one_div, `mul_eq_zero, `inv_pow].foldl (·.eraseCore <| .decl ·) usual
  let { ctx, simprocs, dischargeWrapper, .. } ←
    mkSimpContext stx (eraseLocal := false) (simpTheorems := pure fractions)
  let ctx := ctx.setSimpTheorems (ctx.simpTheorems ++ if stx[3].isNone then #[usual] else #[fractions])
  let changed ← dischargeWrapper.with fun given => rewriteAt stx[5] fun h e => do
    let (result, _) ← simp e (NormNum.without ctx h) simprocs (given.getD discharge)
    -- Since 2025 Mathlib cancels common factors, which closes `x * 2 = 2 * x`.
    let (none, some (_, a, b)) := (h, result.expr.eq?) | return result
    unless isProduct a && isProduct b do return result
    let some proof ← Ring.proveEq? a b | return result
    result.mkEqTrans (NormNum.proved result.expr proof)
  if !changed && (← isBacktracking) then throwError "field_simp made no progress"

/--
Proves an identity of fields, whose denominators are known not to be zero.
```
example (x : ℚ) (h : 0 < x) : 1 / x - 1 / (x + 1) = 1 / (x * (x + 1)) := by field
```
-/
syntax "field" (" [" term,* "]")? : tactic

macro_rules | `(tactic| field $[[$facts,*]]?) => do
  let facts := (facts.map (·.getElems)).getD #[]
  `(tactic| first | ring1 | (field_simp only [$[$facts:term],*] <;> ring1) | (field_simp [$[$facts:term],*] <;> ring1))

end Library.Tactic.FieldSimp
