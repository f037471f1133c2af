import Lean.Elab.Tactic.ElabTerm
import Lean.Meta.Tactic.ElimInfo

/-! `cases'` and `induction'`, which take one flat list of names. -/

namespace Library.Tactic
open Lean Meta Elab Tactic Parser.Tactic

/-- The eliminator that `cases` or `induction` would use on `targets`. -/
private def eliminator (targets : Array Expr) (induction : Bool) : MetaM Name := do
  if let some custom ← getCustomEliminator? targets induction then return custom
  let type ← whnfD (← inferType targets[0]!)
  let some (.inductInfo info) := type.getAppFn.constName?.bind (← getEnv).find?
    | throwError "there are no cases: this is not an inductive type{indentExpr type}"
  return if induction then mkRecName info.name else mkCasesOnName info.name

/-- The targets, elaborated once, and alternatives that share out `names` and leave their goals open. -/
private def prepare (targets : Array (TSyntax ``elimTarget)) (using? : Option Term) (names : Array Syntax)
    (induction : Bool) : TacticM (Array (TSyntax ``elimTarget) × Array (TSyntax ``inductionAlt)) := do
  let values ← targets.mapM fun target => elabTerm target.raw[1] none
  let rule ← match using? with
    | some term => realizeGlobalConstNoOverload ((term.raw.find? (·.isIdent)).getD term)
    | none => eliminator values induction
  let mut names : Array (TSyntax [`ident, ``Parser.Term.hole]) := names.map (⟨·[0]⟩)
  let mut alternatives := #[]
  for { name, numFields, .. } in (← getElimInfo rule).altsInfo do
    let given ← (names.extract 0 numFields).mapM fun name => if name.raw.isIdent then pure name else `(Parser.Term.hole| _)
    alternatives := alternatives.push (← `(inductionAlt| | @$(mkIdent name):ident $given* => ?_))
    names := names.extract numFields
  let targets ← (targets.zip values).mapM fun (target, value) =>
    return ⟨target.raw.setArg 1 (← Term.exprToSyntax value)⟩
  return (targets, alternatives)

/--
`cases`, with the names of all the cases in one list.
```
example (p q : Prop) (h : p ∨ q) : q ∨ p := by cases' h with a b; exact .inr a; exact .inl b
```
-/
elab "cases' " targets:elimTarget,+ rule:((" using " term)?) names:((" with" (ppSpace colGt binderIdent)+)?) : tactic =>
  withMainContext do
    let rule : Option Term := if rule.raw.isNone then none else some ⟨rule.raw[1]⟩
    let (targets, alternatives) ← prepare targets rule names.raw[1].getArgs false
    evalTactic (← `(tactic| cases $targets,* $[using $rule]? with $alternatives:inductionAlt*))

/--
`induction`, with the names of all the cases in one list.
```
example (n : ℕ) : 0 + n = n := by induction' n with k ih; rfl; omega
```
-/
elab "induction' " targets:elimTarget,+ rule:((" using " term)?) names:((" with" (ppSpace colGt binderIdent)+)?)
    general:((" generalizing" (ppSpace colGt ident)+)?) : tactic => withMainContext do
  let rule : Option Term := if rule.raw.isNone then none else some ⟨rule.raw[1]⟩
  let general : Option (Array Term) := if general.raw.isNone then none else some (general.raw[1].getArgs.map (⟨·⟩))
  let (targets, alternatives) ← prepare targets rule names.raw[1].getArgs true
  evalTactic (← `(tactic| induction $targets,* $[using $rule]? $[generalizing $general*]? with $alternatives:inductionAlt*))

end Library.Tactic
