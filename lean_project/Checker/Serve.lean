import Checker.Context

/-!
The wire: one JSON object a line each way. The first request says what to import. A reply carries
the id of its request, which is random and which no Lean text is shown. The line `stop` asks for
the request at hand to be given up, which keeps the process warm after a time-out.
-/

namespace Checker
open Lean Elab

variable {α : Type}

structure Opening where
  imports : Array (Array String)
  /-- Without this, none of the imports' code runs, and only the kernel can be used. -/
  elaborates : Bool
  /-- Whether to read text as a file that starts with `module`. -/
  isModule : Bool
  /-- Whether `lemma` is to mean `theorem` even if no import says so. -/
  addLemma : Bool
  ownProcess : Bool
  deriving FromJson

def toName (components : Array String) : Name := components.foldl .str .anonymous

def decode [FromJson α] (request : Json) : CheckM α :=
  monadLift (IO.ofExcept (fromJson? request) : IO α)

private def lemmaCommand := Source.of "lemma" "macro (name := Checker.lemma) (priority := low) \
  modifiers:declModifiers \"lemma\" name:declId signature:declSig value:declVal : command => \
  `($modifiers:declModifiers theorem $name $signature $value)"

/--
Lean notes the first use of each module, for its tool that prunes imports, and each such note makes
it forget the instances that it has found. Every check would pay for that again.
-/
private def noteEveryModule : Command.CommandElabM Unit := do
  for name in (← getEnv).header.moduleNames do
    recordExtraModUse name (isMeta := false)
    recordExtraModUse name (isMeta := true)

private unsafe def start (opening : Opening) : IO Worker := do
  initSearchPath ((← IO.getEnv "LEAN_SYSROOT").getD "")
  if opening.elaborates then enableInitializersExecution
  let imports := (#[`Init] ++ opening.imports.map toName).map ({ module := · : Import })
  let imports := if opening.isModule then imports.flatMap fun i => #[i, { i with isMeta := true }]
    else imports
  let env ← importModules imports {} (leakEnv := true) (loadExts := opening.elaborates)
    (level := if opening.isModule then .exported else .private)
  let state := Command.mkState (env.setMainModule `Main) {} (autoImplicit.set {} false)
  let state ← if opening.elaborates then (·.2) <$> elaborate (.of "imports" "") state noteEveryModule
    else pure state
  let mut stage : Stage := ⟨{ state with infoState.enabled := false }, env.toKernelEnv⟩
  if opening.addLemma && ((Parser.getTokenTable env).find? "lemma").isNone then
    let declare stx state := return (← elaborate lemmaCommand state (Command.elabCommand stx)).2
    match ← (foldCommands lemmaCommand stage.state declare >>= stage.advance).run with
    | .ok declared => stage := declared
    | .error refusal => throw <| .userError s!"cannot declare `lemma`: {refusal.messages}"
  return { imported := env.toKernelEnv, imports := stage, axioms := ← IO.mkRef {},
           contexts := ← Recent.new, ownProcess := opening.ownProcess }

/-- Answers one request with a `result`, a `refusal`, or an `error` that is no verdict. -/
private def answer (line : String) (handle : Json → CheckM Json) : IO Unit := do
  let request := (Json.parse line).toOption.getD .null
  let outcome ← (handle request).run.toBaseIO
  let reply := if ← isStopped then ("stopped", Json.bool true) else match outcome with
    | .ok (.ok result) => ("result", result)
    | .ok (.error refusal) => ("refusal", toJson refusal)
    | .error error => ("error", toJson error.toString)
  let stdout ← IO.getStdout
  stdout.putStr s!"\n{(Json.mkObj [("id", request.getObjValD "id"), reply]).compress}\n"
  stdout.flush

/--
Serves requests with `handle`, which is given the request's `op`. Each runs as a task, with a fresh
heartbeat count, while this thread watches stdin: when the caller is gone, so is this process.
-/
unsafe def serve (handle : Worker → String → Json → CheckM Json) : IO Unit := do
  let stdin ← IO.getStdin
  let started ← IO.mkRef (none : Option Worker)
  let mut running := Task.pure (.ok ())
  repeat
    let line ← stdin.getLine
    if line.isEmpty then IO.Process.forceExit 0
    if line == "stop\n" then
      (← stopSignal.get).forM (·.set)
      continue
    discard <| IO.wait running
    stopSignal.set (some (← IO.CancelToken.new))
    running ← IO.asTask <| answer line fun request => do
      match ← started.get with
      | some worker => handle worker (← decode (request.getObjValD "op")) request
      | none =>
        let worker ← start (← decode request)
        started.set (some worker)
        return toJson Lean.versionString

end Checker
