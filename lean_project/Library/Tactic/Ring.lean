import Lean.Elab.Tactic.Conv.Simp
import Library.Tactic.Location
import Library.Tactic.Ring.Eval

/-! `ring`, `ring1` and `ring_nf`: identities and normal forms in commutative semirings. -/

namespace Library.Tactic.Ring
open Lean Meta Elab Tactic Parser.Tactic

/-- A proof of `a = b` from the axioms of a commutative semiring or field, trying ever harder. -/
def proveEq? (a b : Expr) : MetaM (Option Expr) := do
  let some c ← Carrier.of? (← inferType a) | return none
  if let some proof ← (prove? c a b).run {} then return proof
  (prove? c a b).run { deep := true, eager := true }

/-- Closes `goal` if it is an identity. -/
def close (goal : MVarId) : MetaM Bool := do
  let some (_, a, b) := (← whnfR (← instantiateMVars (← goal.getType))).eq? | return false
  let some proof ← proveEq? a b | return false
  goal.assign proof
  return true

/-- Normalises at `loc`, and says whether anything changed. -/
def normalizeAt (loc : Syntax) : TacticM Bool := do
  let context ← Context.new { deep := true }
  rewriteAt loc fun _ e => rewrite e false context

/--
Rewrites every ring expression, even inside a function's argument, into a sum of monomials.
```
example (f : ℤ → ℤ) (x : ℤ) (h : f (x + x) = 1) : f (2 * x) = 1 := by ring_nf at h ⊢; exact h
```
-/
syntax (name := ringNF) "ring_nf" "!"? optConfig (location)? : tactic

@[tactic ringNF] def evalRingNF : Tactic := fun stx => onMainGoal (discard (normalizeAt stx[3]))

/-- Proves an identity of commutative semirings or fields, and otherwise fails. -/
elab "ring1" : tactic => onMainGoal do
  let goal ← getMainGoal
  unless ← close goal do
    let left ← (rewrite (← instantiateMVars (← goal.getType))).run { deep := true }
    throwError "ring failed: in normal form, the goal is{indentExpr left.expr}"

/--
Proves an identity of commutative semirings or fields. On any other goal it acts as `ring_nf`.
```
example (a b : ℚ) (n : ℕ) : (a + b) ^ 2 * 2 ^ (n + 1) / 2 = 2 ^ n * (a * a + 2 * a * b + b ^ 2) := by ring
```
-/
elab "ring" : tactic => onMainGoal do
  if ← close (← getMainGoal) then return
  if !(← normalizeAt mkNullNode) && (← isBacktracking) then
    throwError "ring failed: the goal is in normal form already{indentExpr (← getMainTarget)}"

@[inherit_doc ringNF] macro "ring_nf!" loc:(location)? : tactic => `(tactic| ring_nf $[$loc]?)
macro "ring!" : tactic => `(tactic| ring)

elab "ring_nf" : conv => withMainContext do
  Lean.Elab.Tactic.Conv.applySimpResult (← (rewrite (← instantiateMVars (← Conv.getLhs))).run { deep := true })

macro "ring" : conv => `(conv| ring_nf)

end Library.Tactic.Ring
