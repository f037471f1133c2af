import Inspect.Describe

/-!
Finds the places where a statement is likely to mean something other than it seems to.
A lint is dropped when Lean can show, from the hypotheses around it, that it is harmless.
-/

namespace Inspect
open Lean Meta Elab

structure Lint where
  message : String
  /-- No faithful translation has this fault. The others are doubts. -/
  fatal : Bool := false
  /-- A doubt that is the usual state of honest statements, such as `x / y` over a field. -/
  mild : Bool := false
  deriving ToJson, BEq

private abbrev LintM := StateRefT (Array Lint) TermElabM

private def report (lint : Lint) : LintM Unit :=
  modify fun lints => if lints.contains lint then lints else lints.push lint

private def tried (act : MetaM Expr) : MetaM (Option Expr) := observing? act

private def shown (e : Expr) : MetaM String := return s!"`{(← ppExpr e).pretty 1000}`"

/-- When set, only the cheapest tactics are tried, so more harmless lints remain. -/
private def quickOption : Name := `lint.quick

/-- Whether `tactic` proves `goal` quickly, from the hypotheses in scope. -/
private def provable (goal : Expr) (tactic : Syntax.Tactic) : TermElabM Bool := do
  let tactic ← if (← getOptions).getBool quickOption then
      let facts ← getPropHyps
      if !goal.hasFVar then `(tactic| decide)
      else if facts.isEmpty then return false
      else if goal.isAppOf ``LE.le then `(tactic| omega) else `(tactic| assumption)
    else pure tactic
  withoutModifyingState <| withCurrHeartbeats <|
    withTheReader Core.Context ({ · with maxHeartbeats := 3000 * 1000 }) <|
      tryCatchRuntimeEx (Term.withoutErrToSorry do
        let proof ← Term.withSynthesize <| Term.elabTermEnsuringType (← `(by $tactic:tactic)) goal
        return !(← instantiateMVars proof).hasSorry) fun _ => return false

private def evident (goal : Expr) : TermElabM Bool := do
  provable goal <| ← `(tactic| first
    | omega
    | exact Nat.one_le_pow _ _ (by omega)
    | ((try simp at *) <;> first | omega | grind))

private def subtraction (e a b : Expr) : LintM Unit := do
  unless ← evident (← mkAppM ``LE.le #[b, a]) do
    let message := s!"{← shown e} is a subtraction in ℕ, which gives 0 where the true result is \
      negative"
    report { message }

private def division (e type a b : Expr) : LintM Unit := do
  if b.nat? == some 0 then
    report { message := s!"{← shown e} divides by zero, which gives 0", fatal := true }
  else if type.isConstOf ``Nat || type.isConstOf ``Int then
    if ← evident (← mkAppM ``Dvd.dvd #[b, a]) then return
    let name := if type.isConstOf ``Nat then "ℕ" else "ℤ"
    let fraction := a.nat? == some 1 || (a.nat?.any fun a => b.nat?.any (a < ·))
    report { message := s!"{← shown e} is a division in {name}, which rounds down", fatal := fraction }
  else if b.nat?.isNone then
    let some zero ← tried (mkNumeral type 0) | return
    unless ← evident (← mkAppM ``Ne #[b, zero]) do
      report { message := s!"{← shown e} is 0 where {← shown b} is 0", mild := true }

/-- `∃ D, f n ∣ D * a n` says nothing, as `D = 0` will do. -/
private def zeroWitness (e type predicate : Expr) : LintM Unit := do
  let some zero ← tried (mkNumeral type 0) | return
  let body := predicate.beta #[zero]
  if (body.hasFVar || body.isForall) && (← provable body (← `(tactic| (simp; done)))) then
    report { message := s!"{← shown e} holds trivially, with 0 as the witness" }

/-- An instance is not printed, so one of the statement's own could turn `+` into anything. -/
private def ownInstance (value : Expr) : LintM Unit := do
  let head := value.getAppFn
  if head.isFVar || (← head.constName?.mapM (isInstance ·)).getD false then return
  let type ← inferType value
  if (← isProp type) || (← whnf type).getForallBody.isAppOf ``Decidable then return
  if let some usual ← synthInstance? type then
    if ← isDefEq usual value then return
  report { message := s!"it supplies its own {← shown type}, not the usual one", fatal := true }

private def overMembers : List Name :=
  [`Finset.sum, `Finset.prod, `Finset.filter, `Finset.image, ``List.map, ``List.filter]

mutual

private partial def visit (e : Expr) : LintM Unit := do
  match e with
  | .forallE name type body info | .lam name type body info =>
    visit type
    withLocalDecl name info type fun x => visit (body.instantiate1 x)
  | .letE name type value body _ =>
    visit value
    withLetDecl name type value fun x => visit (body.instantiate1 x)
  | .mdata _ inner | .proj _ _ inner => visit inner
  | .app .. => unless ← isProof e do visitApplication e
  | _ => return

private partial def assuming (fact e : Expr) : LintM Unit :=
  withLocalDeclD `fact fact fun _ => visit e

private partial def visitApplication (e : Expr) : LintM Unit := do
  let arguments := e.getAppArgs
  let parameters := (← getFunInfoNArgs e.getAppFn arguments.size).paramInfo
  for argument in arguments, parameter in parameters do
    if parameter.binderInfo.isInstImplicit then ownInstance argument
  match_expr e with
  | And a b => visit a; assuming a b
  | ite _ c _ a b => visit c; assuming c a; assuming (mkNot c) b
  | _ =>
    match_expr e with
    | HSub.hSub type _ _ _ a b => if type.isConstOf ``Nat then subtraction e a b
    | HDiv.hDiv _ _ type _ a b => division e type a b
    | Exists type predicate => zeroWitness e type predicate
    | _ => pure ()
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
    let message := s!"`{name}` is bound both by {← shown e} and outside it; a sum or product ends \
      at the next `+` or `-` outside brackets"
    report { message }
  withLocalDeclD name type fun x => do
    match ← tried (mkAppM ``Membership.mem #[collection, x]) with
    | some fact => assuming fact (body.instantiate1 x)
    | none => visit (body.instantiate1 x)

end

private partial def conjuncts (e : Expr) : List Expr :=
  if let some (a, b) := e.and? then e :: conjuncts a ++ conjuncts b else [e]

private def triviality (statement : Expr) : LintM Unit :=
  forallTelescope statement fun binders conclusion => do
    let fatal (message : String) := report { message, fatal := true }
    let facts := (← binders.toList.mapM (inferType ·)).flatMap conjuncts
    let sides := (conclusion.eq?.map (·.2)) <|> conclusion.iff?
    if conclusion.isTrue then fatal "the conclusion is `True`"
    else if facts.contains conclusion then
      fatal s!"the conclusion {← shown conclusion} is one of the hypotheses"
    else if sides.any fun (a, b) => a == b then
      fatal s!"the two sides of the conclusion {← shown conclusion} are the same"

/-- Visits the bodies of the definitions that `e` uses, apart from imported ones. -/
private partial def visitDefinitions (e : Expr) : StateRefT NameSet LintM Unit := do
  for name in e.getUsedConstants do
    let env ← getEnv
    if (env.getModuleIdxFor? name).isSome || (← get).contains name then continue
    modify (·.insert name)
    if isAuxRecursor env name || isMatcherCore env name then continue
    for (_, fact) in ← meaning (← getConstInfo name) do
      unless ← isInstance name do visit fact
      visitDefinitions fact

def lint (statement : Expr) : TermElabM (Array Lint) := do
  let all : LintM Unit := do
    triviality statement.consumeMData
    visit statement
    (visitDefinitions statement).run' {}
  return (← all.run #[]).2

/-- The lints that are worth a warning beside a verdict. They cost little if `quick` is set. -/
def warnings (statement : Expr) (quick := false) : TermElabM (Array String) :=
  withOptions (·.setBool quickOption quick) do
    return (← lint statement).filter (!·.mild) |>.map (·.message)

end Inspect
