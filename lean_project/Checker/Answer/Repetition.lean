import Checker.Statement.Print
import Checker.Statement.Trial

/-!
Finds an answer that hands the question back: it has in it the very expression that the problem
asks about, perhaps with its parts renamed, reordered or multiplied out.
-/

namespace Checker
open Lean Meta Elab

/-- A part of a term, with the variables that are bound around it. -/
private structure Subterm where
  context : LocalContext
  term : Expr

/-- Every visible part of `e`, itself included. -/
private partial def partsOf (e : Expr) : MetaM (List Subterm) := do
  let own : Subterm := ⟨← getLCtx, e⟩
  if e.nat?.isSome then return [own]
  match e with
  | .lam name type body _ | .forallE name type body _ =>
    let inner ← withLocalDeclD name type fun x => partsOf (body.instantiate1 x)
    return own :: (← if ← isProp type then partsOf type else pure []) ++ inner
  | .letE _ _ value body _ => partsOf (body.instantiate1 value)
  | .app .. => return own :: (← (← explicitArguments e).flatMapM partsOf)
  | _ => return [own]

/-- The operations and numerals of `part`, in an order that does not depend on how it is written. -/
private def symbols (part : Subterm) : MetaM (List String) := withLCtx' part.context do
  let names := (← partsOf part.term).filterMap fun { term, .. } =>
    match term.nat?, term.getAppFn.constName? with
    | some number, _ => some (toString number)
    | _, some ``GE.ge => some (toString ``LE.le)
    | _, some ``GT.gt => some (toString ``LT.lt)
    | _, some ``Nat.cast | _, some ``Int.cast => none
    | _, name => name.map toString
  return names.mergeSort

/-- A number as one writes it in an answer. -/
private partial def isLiteral (e : Expr) : Bool :=
  e.nat?.isSome || e.isFVar || e.isConst || e.isAppOf ``OfScientific.ofScientific ||
    e.isAppOfArity ``Neg.neg 3 && isLiteral e.appArg! ||
    e.isAppOfArity ``HDiv.hDiv 6 && isLiteral e.appArg! && isLiteral e.appFn!.appArg!

/-- What `condition` sets the answer, or its members, equal or equivalent to. -/
private def sought (answer condition : Expr) : MetaM (List Subterm) := do
  let parts ← partsOf condition
  let members := parts.filterMap fun { term, .. } =>
    if term.isAppOfArity ``Membership.mem 5 && term.appFn!.appArg! == answer then some term.appArg!
    else none
  let memberNames := parts.filterMap fun { term, .. } =>
    (setBuilder? term).filter (·.isLambda) |>.map (·.bindingName!)
  return parts.flatMap fun { context, term } =>
    let isAsked (side : Expr) := answer.occurs side || members.contains side ||
      side.isFVar && (context.getFVar! side).userName ∈ memberNames
    let sides := (sides? term).toList.flatMap fun (a, b) => [(a, b), (b, a)]
    sides.filterMap fun (side, other) =>
      if isAsked side && !isAsked other && !isLiteral other then some ⟨context, other⟩ else none

private def orders : List Expr → List (List Expr)
  | [] => [[]]
  | x :: rest => (orders rest).flatMap fun order =>
    (List.range (order.length + 1)).map (order.insertIdx · x)

/-- Whether two formulas in several variables are one polynomial. -/
private def samePolynomial (asked given : Subterm) : TermElabM Bool := do
  let variables (part : Subterm) := (collectFVars {} part.term).fvarIds.map Expr.fvar
  let (own, others) := (variables asked, variables given)
  unless own.size == others.size && 2 ≤ own.size && own.size ≤ 4 do return false
  withLCtx' asked.context <| (orders own.toList).anyM fun order => do
    let some goal ← observing? do
      let goal ← mkEq asked.term (given.term.replaceFVars others order.toArray)
      check goal
      mkForallFVars own goal
      | return false
    withLCtx' {} <| pure !goal.hasFVar <&&> provable goal (← `(tactic| (intros; grind)))

/-- The expression of `∀ answer, condition` that `given` only repeats, if there is one. -/
def repetition (statement given : Expr) : TermElabM (Option String) := do
  let .forallE name type body _ := bare statement | return none
  let parts ← partsOf (bare given)
  let formulas := parts.filterMap fun part =>
    part.term.eq?.map fun (_, a, b) => { part with term := if a.isFVar then b else a }
  withLocalDeclD name type fun answer => do
    (← sought answer (body.instantiate1 answer)).findSomeM? fun asked => do
      let wanted ← symbols asked
      let isSame (part : Subterm) : TermElabM Bool := return (← symbols part) == wanted
      if ← parts.anyM isSame <||> formulas.anyM (samePolynomial asked) then
        withLCtx' asked.context (some <$> quoted asked.term)
      else return none

end Checker
