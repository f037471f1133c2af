import Checker
import Inspect.Answer
import Engine.Meanings
import Engine.Nearest
import Engine.Trial
import Inspect.Describe
import Inspect.Lint
import Inspect.Modules

/-! The checker's executable: which function answers which request. -/

open Lean Checker

def warningsOn (worker : Worker) (locked : Locked) : IO (Array String) := do
  let found ← (worker.inspect locked (Inspect.warnings locked.statement.value (quick := true))).run
  return (found.toOption.getD #[]).map ("statement: warning: " ++ ·)

def handle (worker : Worker) (op : String) (request : Json) : CheckM Json := do
  let field {α} [FromJson α] (name : String) : CheckM α := decode (request.getObjValD name)
  match op with
  | "check" =>
    let locked ← worker.lock (← decode request)
    let warnings ← if request.getObjValD "lint" == true then warningsOn worker locked else pure #[]
    let accepted ← tryCatchThe Refusal (worker.prove locked (← decode request)) fun refusal =>
      throwThe Refusal { refusal with messages := refusal.messages ++ warnings }
    return toJson { accepted with messages := accepted.messages ++ warnings }
  | "describe" =>
    let locked ← worker.lock (← decode request)
    toJson <$> worker.inspect locked (Inspect.describe locked.statement.value)
  | "export" =>
    let locked ← worker.lock (← decode request)
    let statements := #[locked.statement.value] ++ locked.hypotheses.map (·.2.value)
    worker.inspect locked (Engine.exportStatements statements)
  | "meanings" =>
    let locked ← worker.lock (← decode request)
    let statements := #[locked.statement.value] ++ locked.hypotheses.map (·.2.value)
    worker.inspect locked (Engine.meanings statements)
  | "trial" =>
    let stage ← worker.stage (← field "context") (← field "definitions")
    Engine.trial stage (← field "text") (← field "limit") (← field "explain")
  | "export_after" =>
    let locked ← worker.lock (← decode request)
    let source := Source.of "proof" (← field "proof")
    let script ← parseTerm source locked.stage.state
    screen .proof source locked.stage.state.env script
    worker.inspect locked (Engine.exportAfter locked.statement.value script)
  | "nearest" =>
    let locked ← worker.lock (← decode request)
    toJson <$> worker.inspect locked (Engine.nearest (← field "name") (← field "count"))
  | "audit" => toJson <$> worker.audit (← decode request)
  | "load" => toJson <$> Inspect.load worker (← field "name") (← field "text")
  | "step" => toJson <$> Inspect.step worker (← field "skip") (← field "lint")
  | "finish" => toJson <$> Inspect.finish worker (← field "olean")
  | "statements" => toJson <$> Inspect.statements (← field "theorems")
  | "modules" => toJson <$> Inspect.modules worker ((← field "modules" : Array _).map toName)
  | "lint" =>
    let locked ← worker.lock (← decode request)
    toJson <$> worker.inspect locked (Inspect.lint locked.statement.value)
  | "answer" =>
    let locked ← worker.lock (← decode request)
    toJson <$> worker.inspect locked (Inspect.answer locked.statement.value)
  | _ => throwThe IO.Error <| .userError s!"unknown op `{op}`"

unsafe def main : IO Unit := serve handle
