import Inspect.Lint.Junk
import Inspect.Lint.Logic

/-!
Finds the places where a statement is likely to mean something other than it seems to. It walks
the statement with the hypotheses around each place in scope, since they may make it harmless.
-/

namespace Inspect
open Lean Meta Elab Checker

/-- An instance is not printed, so one of the statement's own could turn `+` into anything. -/
private def ownInstance (value : Expr) : LintM Unit := do
  let head := value.getAppFn
  if head.isFVar || (← head.constName?.mapM (isInstance ·)).getD false then return
  let type ← inferType value
  if (← isProp type) || (← whnf type).getForallBody.isAppOf ``Decidable then return
  if let some usual ← synthInstance? type then
    if ← isDefEq usual value then return
  report { message := s!"it supplies its own {← quoted type}, not the usual one", fatal := true }

private def overMembers : List Name :=
  [`Finset.sum, `Finset.prod, `Finset.filter, `Finset.image, ``List.map, ``List.filter]

/-- A count that is said to equal a positive number is no junk value. -/
private def countedIn (e : Expr) : Option Expr := do
  let (_, a, b) ← e.eq?
  let (count, number) := if a.nat?.isSome then (b, a) else (a, b)
  guard <| number.nat?.any (0 < ·) && [`Set.ncard, `Nat.card].any count.isAppOf
  return count.appArg!

mutual

private partial def visit (e : Expr) : LintM Unit := do
  match e with
  | .forallE .. => forallTelescope e fun binders body => do
    let types ← binders.toList.mapM (inferType ·)
    types.forM visit
    distinctness types
    if let some last := binders.back? then
      unless ← isProof last do if binders.size == 1 then reach e last body
    visit body
  | .lam name type body info =>
    visit type
    withLocalDecl name info type fun x => visit (body.instantiate1 x)
  | .letE name type value body _ =>
    visit value
    withLetDecl name type value fun x => visit (body.instantiate1 x)
  | .proj _ _ inner => visit inner
  | .app .. => unless ← isProof e do visitApplication e
  | _ => return

private partial def assuming (facts : List Expr) (e : Expr) : LintM Unit :=
  withLocalDeclsDND (facts.toArray.map (`fact, ·)) fun _ => visit e

private partial def visitApplication (e : Expr) : LintM Unit := do
  let arguments := e.getAppArgs
  let parameters := (← getFunInfoNArgs e.getAppFn arguments.size).paramInfo
  for argument in arguments, parameter in parameters do
    if parameter.binderInfo.isInstImplicit then ownInstance argument
  if let some counted := countedIn e then return ← visit counted
  match_expr e with
  | And _ _ =>
    let facts := conjuncts e
    distinctness facts
    for fact in facts do assuming (facts.erase fact) fact
  | Or a b => visit a; assuming [mkNot a] b
  | ite _ c _ a b => visit c; assuming [c] a; assuming [mkNot c] b
  | _ =>
    junkValues e
    grouping e
    visit e.getAppFn
    let explicit := (arguments.zip parameters).filter (·.2.isExplicit) |>.map (·.1)
    let collection := if overMembers.any e.isAppOf then explicit.find? (!·.isLambda) else none
    for argument in arguments do
      match collection, argument with
      | some collection, .lam name type body _ => visitMember e collection name type body
      | _, _ => visit argument

private partial def visitMember (e collection : Expr) (name : Name) (type body : Expr) :
    LintM Unit := do
  if ((← getLCtx).findFromUserName? name).isSome && [`Finset.sum, `Finset.prod].any e.isAppOf then
    let message := s!"`{name}` is bound both by {← quoted e} and outside it; a sum or product ends \
      at the next `+` or `-` outside brackets"
    report { message }
  withLocalDeclD name type fun x => do
    assuming (← built (mkAppM ``Membership.mem #[collection, x])).toList (body.instantiate1 x)

end

/-- The lints on `e`, and on the definitions that it uses. They cost little if `quick` is set. -/
def lint (e : Expr) (quick := false) : TermElabM (Array Lint) := do
  let all : LintM Unit := do
    if ← isProp e then triviality (bare e)
    let definitions ← (← definitionsUnder e).filterM (notM <| isInstance ·.name)
    for term in #[e] ++ (← definitions.flatMapM (meaning ·)).map (·.2) do
      floats term
      visit (bare term)
  return (← (all.run quick).run #[]).2

end Inspect
