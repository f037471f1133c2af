import Checker.Context

/-! Fixes what is to be proved, before any helper or proof is read. -/

namespace Checker
open Lean Elab

variable {α : Type}

structure Hypothesis where
  name : String
  statement : String
  deriving FromJson, BEq

/-- The part of an obligation that decides what it means. -/
structure Claim where
  context : String
  definitions : String
  hypotheses : Array Hypothesis
  statement : String
  deriving FromJson, BEq

/-- A closed proposition, which the kernel has accepted as the value of the definition `name`. -/
structure Proposition where
  name : Name
  levelParams : List Name
  value : Expr

def Proposition.of (name : Name) (value : Expr) : Proposition :=
  { name, value, levelParams := (collectLevelParams {} value).params.toList }

/-- Tells the elaborator of it. The kernel sees it when the stage advances. -/
def Proposition.declare (proposition : Proposition) : CoreM Unit :=
  withOptions (debug.skipKernelTC.set · true) <| addDecl <|
    .defnDecl { proposition with type := mkSort 0, hints := .abbrev, safety := .safe }

structure Locked where
  stage : Stage
  hypotheses : Array (Name × Proposition)
  statement : Proposition

/-- The statement, under the hypotheses. -/
def Locked.type (locked : Locked) : Expr :=
  locked.hypotheses.foldr (init := locked.statement.value) fun (name, hypothesis) rest =>
    .forallE name hypothesis.value rest .default

private def elabProposition (name : Name) (stx : Syntax) : TermElabM Proposition :=
  withRef stx <| Term.withDeclName name <| Term.withoutErrToSorry do
    let value ← Term.elabTermEnsuringType stx (mkSort 0)
    Term.synthesizeSyntheticMVarsNoPostponing
    let value ← Term.levelMVarToParam (← instantiateMVars value)
    let value ← instantiateMVars value
    if (← Term.logUnassignedUsingErrorInfos (← Meta.getMVars value)) then throwAbortTerm
    if value.hasMVar || value.hasFVar then throwError "the statement is not a closed proposition"
    let proposition := Proposition.of name value
    proposition.declare
    return proposition

/-- Reads `text`, which messages call `label`, as one closed proposition. -/
def lockOne (worker : Worker) (stage : Stage) (label text : String) :
    CheckM (Stage × Proposition) := do
  let source := Source.of label text
  let stx ← screenedTerm source stage.state
  let (result, state) ← elaborateScreened source stage.state <|
    Command.liftTermElabM (elabProposition (.mkSimple s!"the {label}") stx)
  refuseErrors state.messages
  let some proposition := result | refuse .failed s!"{label}: error: Lean could not read it"
  let stage ← stage.advance { state with messages := {} }
  let walk ← Walk.new stage.kernel worker.axioms
  if ``sorryAx ∈ (← walk.axioms proposition.name) then
    refuse .rejected s!"{label}: error: it has `sorry` in it, or in a definition that it uses"
  return (stage, proposition)

initialize locks : Recent Claim Locked ← Recent.new

/-- Reads the statement, then each hypothesis, each as one closed proposition. -/
def Worker.lock (worker : Worker) (claim : Claim) : CheckM Locked :=
  locks.remember claim <| orIllFormed do
  let stage ← worker.stage claim.context claim.definitions
  let (stage, statement) ← lockOne worker stage "statement" claim.statement
  claim.hypotheses.foldlM (init := { stage, statement, hypotheses := #[] }) fun locked given => do
    let (stage, value) ← lockOne worker locked.stage s!"hypothesis {given.name}" given.statement
    let hypotheses := locked.hypotheses.push (.mkSimple given.name, value)
    return { locked with stage, hypotheses }

/-- Runs `act` in the environment of a locked statement. It can change nothing that is locked. -/
def Locked.inspect (locked : Locked) (act : TermElabM α) : CheckM α :=
  inspectIn (.of "statement" "") locked.stage.state act

end Checker
