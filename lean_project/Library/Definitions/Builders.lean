import Lean.Elab.SyntheticMVars
import Library.Definitions.Finset

/-! Set-builder notation, and unions and intersections over binders.

`{x ∈ s | p x}` is a finite set if `s` is one and no set is expected. Any other `{x | p x}` is a
finite set only where one is expected. -/

open Lean Elab Term Meta

/-- A variable, with a type or a condition: `x`, `x : ℕ`, `x ∈ s`, `x < 5`. -/
syntax boundVariable := binderIdent ((" : " term) <|> binderPred)?
syntax boundInParentheses := " (" boundVariable ")"
syntax boundVariables := (ppSpace boundVariable) <|> boundInParentheses*

/-- Wraps `body` in each variable in turn: `plain` binds one, `guarded` adds its condition. -/
def bindVariables (variables : Syntax) (body : Term) (plain : Term → MacroM Term)
    (guarded : Term → Term → MacroM Term) : MacroM Term := do
  let each := if variables[0].isOfKind ``boundVariable then #[variables[0]]
    else variables[0].getArgs.map (·[1])
  each.foldrM (init := body) fun bound body => do
    let x : Ident ← if bound[0][0].isIdent then pure ⟨bound[0][0]⟩ else `(ident| x)
    match bound with
    | `(boundVariable| $_:binderIdent : $type) => plain (← `(fun ($x : $type) => $body))
    | `(boundVariable| $_:binderIdent $p:binderPred) =>
      plain (← `(fun $x => $(← guarded (← `(satisfies_binder_pred% $x $p)) body)))
    | _ => plain (← `(fun $x => $body))

/-- `op` applied over each variable, and over the proof of each condition. -/
def bindWith (op : Name) (variables : Syntax) (body : Term) : MacroM Term :=
  bindVariables variables body (fun f => `($(mkCIdent op) $f))
    fun condition body => `($(mkCIdent op) fun (_ : $condition) => $body)

macro "⋃" xs:boundVariables ", " s:term:60 : term => bindWith ``Set.iUnion xs s
macro "⋂" xs:boundVariables ", " s:term:60 : term => bindWith ``Set.iInter xs s

syntax (name := setBuilder) "{" boundVariable " | " term "}" : term

/-- The head of a type, if it is known yet. -/
private def headOf (type? : Option Expr) : TermElabM (Option Name) := do
  let some type := type? | return none
  return (← whnfR (← instantiateMVars type)).getAppFn.constName?

private def isFinset (s : Term) : TermElabM Bool := withoutModifyingState do
  try return (← headOf (← inferType (← withoutErrToSorry (elabTerm s none)))) == ``Finset
  catch _ => return false

@[term_elab setBuilder] def elabSetBuilder : TermElab := fun stx expected? => do
  let expected ← headOf expected?
  let finite := expected == ``Finset
  let meaning ← match stx with
    | `({$x:ident | $p}) =>
      if finite then `(Finset.filter (fun $x => $p) Finset.univ) else `(Set.ofPred fun $x => $p)
    | `({$x:ident : $t | $p}) =>
      if finite then `(Finset.filter (fun ($x : $t) => $p) Finset.univ)
      else `(Set.ofPred fun ($x : $t) => $p)
    | `({$x:ident $bound:binderPred | $p}) => do
      let asSet ← `(Set.ofPred fun $x => satisfies_binder_pred% $x $bound ∧ $p)
      let within (s : Term) := `(Finset.filter (fun $x => $p) $s)
      match bound with
      | `(binderPred| ∈ $s) =>
        if finite || (expected != ``Set && (← isFinset s)) then within s else pure asSet
      | `(binderPred| < $a) => if finite then within (← `(Finset.Iio $a)) else pure asSet
      | `(binderPred| ≤ $a) => if finite then within (← `(Finset.Iic $a)) else pure asSet
      | _ => pure asSet
    | _ => throwUnsupportedSyntax
  withMacroExpansion stx meaning (elabTerm meaning expected?)

/-- `{f x | x ∈ s}` is the set of values. It comes before the form with a pattern, so that in
`{(x, y) | x < y}` the `x < y` binds `x` alone, as in Mathlib. -/
macro (priority := low) "{" value:term " | " xs:boundVariables "}" : term => do
  let y ← `(ident| y)
  let body ← bindVariables xs (← `($value = $y)) (fun f => `(Exists $f)) fun p q => `($p ∧ $q)
  `(Set.ofPred fun $y => $body)

macro (priority := low - 1) "{" pattern:term " : " t:term " | " p:term "}" : term =>
  `({x : $t | match x with | $pattern => $p})
macro (priority := low - 1) "{" pattern:term " | " p:term "}" : term =>
  `({x | match x with | $pattern => $p})

@[app_unexpander Set.ofPred] def Set.ofPred.unexpand : PrettyPrinter.Unexpander
  | `($_ fun $x:ident => $p) => `({$x:ident | $p})
  | `($_ fun ($x:ident : $t) => $p) => `({$x:ident : $t | $p})
  | _ => throw ()
