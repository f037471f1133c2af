import Library.Tactic.Attributes
import Library.Tactic.Location

/-! `push_neg`, and the tactics that negate and then push: `by_contra!`, `contrapose!`, `by_cases!`. -/

namespace Library.Tactic.PushNeg
open Lean Meta Elab Tactic Parser.Tactic

theorem not_not (p : Prop) : (¬ ¬ p) = p := by grind
theorem not_and (p q : Prop) : (¬ (p ∧ q)) = (p → ¬ q) := by grind
theorem not_or (p q : Prop) : (¬ (p ∨ q)) = (¬ p ∧ ¬ q) := by grind
theorem not_imp (p q : Prop) : (¬ (p → q)) = (p ∧ ¬ q) := by grind
theorem not_iff (p q : Prop) : (¬ (p ↔ q)) = (p ∧ ¬ q ∨ ¬ p ∧ q) := by grind
theorem not_forall {α : Sort _} (p : α → Prop) : (¬ ∀ x, p x) = ∃ x, ¬ p x := by simp
theorem not_exists {α : Sort _} (p : α → Prop) : (¬ ∃ x, p x) = ∀ x, ¬ p x := by simp
theorem contrapose {p q : Prop} (h : ¬ q → ¬ p) : p → q := by grind

attribute [push_neg] Std.not_le Std.not_lt not_true_eq_false not_false_eq_true

/-- Moves the negation at the head of `e` one step inward. Bound variables keep their names. -/
private def step (e : Expr) : SimpM Simp.Step := do
  let some p := e.not? | return .continue
  let p ← whnfR p.cleanupAnnotations.headBeta
  let by_ (rule : Name) (args : Array Expr) (expr : Expr) : SimpM Simp.Step :=
    return .visit { expr, proof? := ← mkAppM rule args }
  if let .forallE name type body info := p then
    if !body.hasLooseBVars && (← isProp type) then return ← by_ ``not_imp #[type, body] (mkAnd type (mkNot body))
    return ← by_ ``not_forall #[.lam name type body info] (← mkAppM ``Exists #[.lam name type (mkNot body) .default])
  match_expr p with
  | Not q => by_ ``not_not #[q] q
  | And q r => by_ ``not_and #[q, r] (← mkArrow q (mkNot r))
  | Or q r => by_ ``not_or #[q, r] (mkAnd (mkNot q) (mkNot r))
  | Iff q r => by_ ``not_iff #[q, r] (mkOr (mkAnd q (mkNot r)) (mkAnd (mkNot q) r))
  | Exists type f =>
    let name := if f.isLambda then f.bindingName! else `x
    by_ ``not_exists #[f] (.forallE name type (mkNot (f.beta #[.bvar 0])) .default)
  | Eq _ a b => return .visit { expr := ← mkAppM ``Ne #[a, b] }
  | _ => if p == e.appArg! then return .continue else Simp.rewritePost (rflOnly := false) (mkNot p)

/-- `e` with its negations moved inward. -/
def push (e : Expr) : MetaM Simp.Result := do
  let (rules, _) ← simpSet `push_neg
  let context ← Simp.mkContext { zeta := false, proj := false } #[rules] (← getSimpCongrTheorems)
  return (← Simp.main e context (methods := { pre := Simp.rewritePost >> step })).1

/--
Moves negations inward, through connectives, quantifiers and linear orders. `@[push_neg]` adds a rule.
```
example (f : ℕ → ℕ) (h : ¬ ∀ n, f n ≤ 1) : ∃ n, 1 < f n := by push_neg at h; exact h
```
-/
elab "push_neg" loc:(location)? : tactic => onMainGoal do
  if !(← rewriteAt (mkOptionalNode loc) fun _ => push) && (← isBacktracking) then
    throwError "push_neg made no progress"

macro "push " &"Not" loc:(location)? : tactic => `(tactic| push_neg $[$loc]?)

/-- Makes the goal an implication whose conclusion is `False`. -/
elab "to_negation" : tactic => withMainContext do
  if (denied? (← whnfR (← getMainTarget))).isNone then
    evalTactic (← `(tactic| refine Classical.byContradiction ?_))

/--
Assumes that the goal is false, and asks for a contradiction. `by_contra!` also pushes the negation.
```
example (n : ℕ) (h : n * n = 0) : n ≤ 0 := by by_contra! k; exact absurd h (Nat.mul_pos k k).ne'
```
-/
syntax (name := byContra) "by_contra" (ppSpace colGt rcasesPat)? (" : " term)? : tactic
@[inherit_doc byContra] syntax "by_contra!" (ppSpace colGt rcasesPat)? (" : " term)? : tactic

macro "by_contra'" h:(ppSpace colGt rcasesPat)? : tactic => `(tactic| by_contra! $[$h]?)

macro_rules
  | `(tactic| by_contra $[: $type]?) => `(tactic| by_contra $(mkIdent `this):ident $[: $type]?)
  | `(tactic| by_contra! $[: $type]?) => `(tactic| by_contra! $(mkIdent `this):ident $[: $type]?)
  | `(tactic| by_contra $h:rcasesPat) => `(tactic| (to_negation; rintro $h:rcasesPat))
  | `(tactic| by_contra $h:rcasesPat : $type) => `(tactic| (to_negation; rintro ($h:rcasesPat : $type)))
  | `(tactic| by_contra! $h:rcasesPat) =>
    `(tactic| (to_negation; intro h; (try push_neg at h) <;> (revert h; rintro $h:rcasesPat)))
  | `(tactic| by_contra! $h:rcasesPat : $type) => `(tactic| (
      by_contra! h; replace h : $type := by (try push_neg); exact h
      revert h; rintro $h:rcasesPat))

/--
Turns the goal `p → q` into `¬ q → ¬ p`, or exchanges the goal and the hypothesis `h` in that way.
`contrapose!` also pushes the negations.
```
example (n : ℕ) (h : n ^ 2 ≠ 0) : n ≠ 0 := by contrapose! h; simp [h]
```
-/
syntax (name := contraposeTactic) "contrapose" (ppSpace colGt ident (" with " ident)?)? : tactic
@[inherit_doc contraposeTactic] syntax "contrapose!" (ppSpace colGt ident (" with " ident)?)? : tactic

macro_rules
  | `(tactic| contrapose) => `(tactic| refine contrapose ?_)
  | `(tactic| contrapose!) => `(tactic| (contrapose; try push_neg))
  | `(tactic| contrapose $h $[with $k]?) => `(tactic| (revert $h:ident; contrapose; intro $(k.getD h):ident))
  | `(tactic| contrapose! $h $[with $k]?) => `(tactic| (revert $h:ident; contrapose! <;> intro $(k.getD h):ident))

/-- `by_cases`, with the negation pushed in the second case. -/
macro "by_cases! " h:(atomic(ident " : "))? p:term : tactic => do
  let h : Ident := (h.map (⟨·.raw[0]⟩)).getD (mkIdent `h)
  `(tactic| focus (by_cases $h : $p; rotate_left; (try push_neg at $h:ident); rotate_right))

end Library.Tactic.PushNeg
