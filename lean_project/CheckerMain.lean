import Checker
import Inspect.Describe

/-! The checker's executable: which function answers which request. -/

open Lean Checker

def handle (worker : Worker) (op : String) (request : Json) : CheckM Json := do
  match op with
  | "check" =>
    let locked ← worker.lock (← decode request)
    toJson <$> worker.prove locked (← decode request)
  | "describe" =>
    let locked ← worker.lock (← decode request)
    toJson <$> worker.inspect locked (Inspect.describe locked.statement.value)
  | _ => throwThe IO.Error <| .userError s!"unknown op `{op}`"

unsafe def main : IO Unit := serve handle
