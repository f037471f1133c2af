import Checker
import Inspect.Answer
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
