import Checker
import Engine.Meanings
import Engine.Trial
import Inspect.Gap
import Inspect.Holes
import Inspect.Holes.Sent
import Inspect.Lint
import Inspect.Outline
import Inspect.Pace
import Inspect.ProofForm
import Inspect.Search

/-! The checker's executable: which function answers which request. -/

open Lean Checker

variable {α : Type}

def field [FromJson α] (request : Json) (name : String) : CheckM α :=
  decode (request.getObjValD name)

def isSet (request : Json) (name : String) : Bool := request.getObjValD name == true

/-- Runs `act` on a `sample`, one of many proofs that are checked for their verdict alone. -/
def asSample (request : Json) (stage : Stage) (act : CheckM α) : CheckM α := do
  unless isSet request "sample" do return ← act
  let texts ← ["context", "definitions", "statement", "helpers", "proof"].mapM (field request)
  Inspect.paced stage.state.env (String.join texts) (isSet request "first_error") act

initialize linted : Recent (Json × Json × Json × Expr) Json ← Recent.new

/-- The quick lints on a statement, if they are asked for. Its samples share them. -/
def quickLints (request : Json) (locked : Locked) : CheckM Json := do
  unless isSet request "lint" do return .arr #[]
  let part := request.getObjValD
  linted.remember (part "context", part "definitions", part "statement", locked.statement.value) do
    let lint := locked.inspect (Inspect.lint locked.statement.value (quick := true))
    let lints ← observe (asSample request locked.stage lint)
    return toJson (lints.toOption.getD #[])

/-- The verdict on a proof. -/
def check (worker : Worker) (request : Json) : CheckM Json := do
  let locked ← worker.lock (← decode request)
  let locked ← if isSet request "against_false" then locked.againstFalse else pure locked
  let verdict ← observe (asSample request locked.stage (worker.prove locked (← decode request)))
  let lints ← quickLints request locked
  match verdict with
  | .ok accepted => return (toJson accepted).setObjVal! "lints" lints
  | .error refusal => throwThe Refusal { refusal with lints }

/-- What there is to ask about a locked statement. -/
def questionOn (worker : Worker) (op : String) (request : Json) (locked : Locked) :
    CheckM (Option (Elab.TermElabM Json)) := do
  let statement := locked.statement.value
  let withHypotheses := #[statement] ++ locked.hypotheses.map (·.2.value)
  -- Some requests have a term in place of a proof.
  let term : CheckM Syntax := do screenedTerm (.of "proof" (← field request "proof")) locked.stage.state
  match op with
  | "describe" =>
    let printer : Expr → Elab.TermElabM String :=
      if isSet request "format_1" then (printWith [] ·) else print
    return some (toJson <$> describe printer (isSet request "format_1") statement)
  | "declared" => return some (toJson <$> declared worker)
  | "determination" => return some (toJson <$> determination statement)
  | "lint" => return some (toJson <$> Inspect.lint statement)
  | "outline" => return some (toJson <$> Inspect.outline statement)
  | "export" => return some (Engine.exportStatements withHypotheses)
  | "meanings" => return some (Engine.meanings withHypotheses)
  | "export_after" =>
    return some (toJson <$> Engine.exportAfter statement (← term) (← field request "limit"))
  | "declarations" => return some (toJson <$> Inspect.Search.declarations)
  | "types" => return some (toJson <$> Inspect.Search.typesOf (← field request "names"))
  | "constants" => return some (toJson <$> Inspect.Search.constantsIn (← term))
  | "fitting" =>
    return some <| toJson <$> Inspect.Search.fitting (← term)
      (isSet request "is_goal") (← field request "names") (← field request "count")
  | _ => return none

/-- The lints that matter in an answer. A formula is expected to be used where it makes sense. -/
def quirks (answer : Expr) : Elab.TermElabM (Array String) := do
  let lints ← Inspect.lint answer
  let matters (lint : Inspect.Lint) := !lint.mild || !isFormula answer && lint.condition.isSome
  return (lints.filter matters).map (·.message)

/-- Only a text that is accepted has a result. -/
def reply (outcome : Outcome) (holes : CheckM (Array Inspect.OpenGoal)) (lints : Json := .arr #[]) :
    CheckM Json := do
  let some status := outcome.refused | return (toJson outcome).setObjVal! "lints" lints
  let holes ← if "sorryAx" ∈ outcome.axioms then (·.toOption.getD #[]) <$> observe holes else pure #[]
  let details := (toJson { outcome with messages := #[] }).setObjVal! "holes" (toJson holes)
  -- A prover's text gets no process of its own.
  throwThe Refusal { status := if status == .own_process then .rejected else status, lints,
                     messages := outcome.messages, details }

/-- The verdict on a prover's text. With `after`, the context ends in the theorem to prove. -/
def submit (worker : Worker) (request : Json) : CheckM Json := do
  let goal ← match ← field request "after" with
    | some after => worker.goalOfStub (← field request "context") after
    | none => worker.goalOfClaim (← decode request)
  let sent : Submission ← decode request
  let outcome ← asSample request goal.context (worker.submit quirks goal sent)
  let holes := worker.starts goal sent >>=
    Inspect.openGoals worker goal.context sent.helpers (goal.reading sent)
  reply outcome holes (← quickLints request goal.locked)

def submitAlone (worker : Worker) (request : Json) : CheckM Json := do
  let (context, (sent : Submission)) := (← field request "context", ← decode request)
  let stage ← worker.stage context ""
  let holes := startOfFile worker stage context sent.source sent.has_imports >>= fun start =>
    Inspect.openGoals worker stage sent.helpers { source := sent.source } [start]
  reply (← asSample request stage (worker.submitAlone context sent)) holes

def remarks (lint : Bool) : Remarks := fun stx type variables found => do
  let lints ← if lint && !type.hasSorry then
    tryCatchRuntimeEx (Inspect.lint type) fun _ => pure #[] else pure #[]
  return { found with warnings := lints.map (·.message)
                      gap := toJson (← Inspect.gapOf stx type variables) }

def handle (worker : Worker) (op : String) (request : Json) : CheckM Json := do
  let field {α} [FromJson α] (name : String) : CheckM α := field request name
  match op with
  | "check" => check worker request
  | "submit" => submit worker request
  | "submit_alone" => submitAlone worker request
  | "split" => toJson <$> worker.splitTheorem (← field "context") (← field "after")
  | "answer" => toJson <$> worker.answer (← decode request) (← decode request) quirks
  | "holes" =>
    let locked ← worker.lock (← decode request)
    toJson <$> Inspect.skeleton locked (← decode request) (isSet request "salvage")
  | "proof_form" =>
    let stage ← worker.stage (← field "context") (← field "definitions")
    toJson <$> Inspect.proofForm (← field "proof") (← field "tactics") stage.state
  | "trial" =>
    let context ← field "context"
    let stage ← worker.stage context (← field "definitions")
    let trial := toJson <$> Engine.trial stage (← field "text") (← field "limit") (← field "explain")
    liftM <| Inspect.primed worker.imports.state.env (Engine.exercise worker.imports) context trial
  | "audit" => toJson <$> worker.audit (worker.givenAnswers quirks) (← decode request)
  | "load" => toJson <$> load worker (← decode request)
  | "step" => toJson <$> step worker (← field "skip") (remarks (← field "lint"))
  | "finish" => toJson <$> finish worker (← field "olean")
  | "statements" => toJson <$> statements (← field "theorems")
  | "canonical_statements" => toJson <$> canonicalStatements worker
  | "computed_axioms" =>
    toJson <$> afterFile do
      computedAxioms worker.axioms ((newConstants (← getEnv) worker.imported).map (·.name))
  | "imported_computed_axioms" =>
    let asked := (← field "theorems" : Array _).map Transfer.nameOfJson
    toJson <$> onImports worker (computedAxioms worker.axioms asked)
  | "modules" => toJson <$> modules worker ((← field "modules" : Array _).map toName)
  | _ =>
    let locked ← worker.lock (← decode request)
    let some question ← questionOn worker op request locked
      | throwThe IO.Error <| .userError s!"unknown op `{op}`"
    locked.inspect question

unsafe def main : IO Unit := serve handle
