import Checker.Answer.Given
import Checker.File.Sent
import Checker.Prove

/-! The verdict on a prover's text, on a warm worker: against a goal, or by its own theorems. -/

namespace Checker
open Lean Elab

structure Submission where
  helpers : String
  proof : String
  has_imports : Bool
  /-- Whether a name that Lean binds by itself is an error, in a file that is judged alone. -/
  strict_names : Bool
  deriving FromJson

structure Outcome where
  /-- There is none if the text is accepted. -/
  refused : Option Status := none
  /-- Those with a position also say where they end. -/
  messages : Array String := #[]
  axioms : Array String := #[]
  answers : Array (String × String) := #[]
  from_false : Bool := false
  is_file : Bool := true
  /-- For a file that is judged alone: how many theorems it has, and how many constants. -/
  theorems : Nat := 0
  constants : Nat := 0
  deriving ToJson

/-- An error at the declaration `name`, whose messages are otherwise `state`'s. -/
private def errorAt (state : Command.State) (name : Name) (text : String) : String :=
  let ranges := declRangeExt.find? state.env name
  let pos := ranges.elim ⟨1, 0⟩ (·.selectionRange.pos)
  s!"proof:{pos.line}:{pos.column}: error: {text}"

/-- The outcome for a text that Lean took without an error, by the axioms under `names`. -/
private def byAxioms (worker : Worker) (state : Command.State) (kernel : Kernel.Environment)
    (names : Array Name) : CheckM Outcome := do
  let walk ← Walk.new kernel worker.axioms
  let axioms ← walk.axiomsOfAll names
  let faults ← (axioms.filter (· ∉ permitted)).filterMapM fun unwanted => do
    let some name ← names.findM? fun name => return unwanted ∈ (← walk.axioms name) | return none
    return errorAt state name (← walk.restsOn unwanted name)
  return { refused := if faults.isEmpty then none else some .rejected
           axioms := (axioms.map toString).qsort
           messages := faults ++ (← render state.messages (withEnds := true)) }

/-- Reads the text from `start`, has the kernel replay what it adds, and hands both to `judge`. -/
private def attempt (worker : Worker) (submission : Submission) (reading : Reading) (start : Start)
    (judge : Command.State → Kernel.Environment → CheckM Outcome) : CheckM Outcome :=
  withKernelLast fun skipKernel => do
    let state := setOptions start.base.state (debug.skipKernelTC.set · skipKernel)
    let state ← declare .proof (.of "helpers" submission.helpers) state
    let state ← readText worker reading start state
    refuseErrors state.messages (withEnds := true)
    let limits := kernelLimits (submission.helpers ++ submission.proof) state
    judge state (← start.base.advance state limits).kernel

/--
Whether `found` proves the goal. Where both stand on the same definitions, the kernel checks one last
theorem of the locked type. A file with its own copies must give them the same meaning.
-/
private def provesGoal (goal : Goal) (base kernel : Kernel.Environment) (found : ConstantInfo) :
    Except String (Array Name) :=
  let wanted := goal.locked.type
  let shared name := (base.find? name).isSome
  if wanted.getUsedConstants.all shared then
    if (lastTheorem kernel wanted (mkConst found.name (matchingLevels wanted found))).isOk then .ok #[]
    else .error "its statement is not the one in the problem"
  else
    let sides : Sides := { wanted := goal.locked.stage.kernel.find?, found := kernel, shared }
    compareStatements sides "the problem" wanted found

private def judgeAgainst (worker : Worker) (quirks : Quirks) (goal : Goal) (start : Start)
    (state : Command.State) (kernel : Kernel.Environment) : CheckM Outcome := do
  let namesake := (kernel.find? goal.locked.statement.name).filter fun _ => goal.stub.isSome
  let candidates ← namesake.elim (Array.reverse <$> proofsAdded start.base.kernel state) (pure #[·])
  -- The elaborator only names the candidates. What they state is read from the kernel.
  let compared := (candidates.filterMap (kernel.find? ·.name)).map fun found =>
    (found, provesGoal goal start.base.kernel kernel found)
  let some (found, comparison) := compared.find? (·.2.isOk) <|> compared[0]?
    | refuse .failed "proof:1:0: error: it has no theorem. Send the theorem with its proof"
  let rejected (why : String) : Outcome :=
    let name := privateToUserName found.name
    { refused := some .rejected, messages := #[errorAt state found.name s!"`{name}`: {why}"] }
  let answers ← match comparison with
    | .ok answers => pure answers
    | .error why => return rejected why
  let outcome ← byAxioms worker state kernel #[found.name]
  if outcome.refused.isSome then return outcome
  match ← worker.givenAnswers quirks kernel found.type answers with
  | .error why => return rejected why
  | .ok answers =>
    let from_false := (found.value? (allowOpaque := true)).any (goal.locked.isProvedFromFalse kernel)
    return { outcome with answers, from_false }

/-- A refusal of the text, as an outcome. One for a limit is no outcome, and stays a refusal. -/
private def settled (act : CheckM Outcome) : CheckM Outcome :=
  tryCatchThe Refusal act fun refusal =>
    if refusal.status == .timeout then throwThe Refusal refusal
    else pure { refused := refusal.status, messages := refusal.messages }

def Submission.source (submission : Submission) : Source := .of "proof" submission.proof

private def isFile (goal : Goal) (submission : Submission) : Bool :=
  let (source, state) := (submission.source, goal.context.state)
  let position := (source.start state.env).pos
  submission.has_imports || !source.atEnd position && startsCommand source state position

def Goal.reading (goal : Goal) (submission : Submission) : Reading :=
  { source := submission.source, written := goal.stub.elim .anonymous (·.written) }

/-- The ways to read the text, the likeliest last. -/
def Worker.starts (worker : Worker) (goal : Goal) (submission : Submission) : CheckM (List Start) := do
  if let (some stub, false) := (goal.stub, isFile goal submission) then
    return ← startsOfProof goal.context stub submission.source
  return [← startOfFile worker goal.context goal.text submission.source submission.has_imports]

/-- Beside a closed statement, only a file is taken: `Worker.prove` is for a term. -/
def Worker.submit (worker : Worker) (quirks : Quirks) (goal : Goal) (submission : Submission) :
    CheckM Outcome := do
  let is_file := isFile goal submission
  if !is_file && goal.stub.isNone then return { refused := some .failed, is_file }
  if !is_file && goal.hasOpenAnswers then
    refuse .ill_formed "statement: error: it uses a definition that is `sorry`. To fill in that \
      answer, send the whole file"
  let reading := goal.reading submission
  let outcome ← settled do
    let starts ← worker.starts goal submission
    starts.foldlM (init := { refused := some .failed }) fun earlier start =>
      if earlier.refused.isNone then pure earlier
      else settled (attempt worker submission reading start (judgeAgainst worker quirks goal start))
  return { outcome with is_file }

/-- Every constant of the file must pass. It is refused as `own_process` if it must run code. -/
def Worker.submitAlone (worker : Worker) (context : String) (submission : Submission) :
    CheckM Outcome := do
  let source := submission.source
  let start ← startOfFile worker (← worker.stage context "") context source submission.has_imports
  let reading := { source, toTheEnd := true, strictNames := submission.strict_names }
  settled <| attempt worker submission reading start fun state kernel => do
    let theorems := (← proofsAdded start.base.kernel state).map (·.name)
    let added := newConstants state.env start.base.kernel
    let others := added.filter fun info => isSafe info && !(info matches .axiomInfo _)
    let outcome ← byAxioms worker state kernel (theorems ++ others.map (·.name))
    return { outcome with theorems := theorems.size, constants := added.size }

end Checker
