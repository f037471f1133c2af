import Checker.Statement.Canonical

/-!
Saves time on a prover's samples and the engine's trials, between the steps of their tactic proofs.
For a sample it acts only once the statement is locked, so it can change which candidate the kernel
is offered, and nothing else.

* A proof may be given up at its first error, where Lean would go on to find the others.
* Instances that one proof has found are there for the next. Lean forgets them at each new
  declaration and at each `omega` or `grind`, and then spends much of its time finding them again.
* Trials all start from one fixed set of instances, so their heartbeats depend on no earlier trial.
-/

namespace Inspect
open Lean Meta Elab Checker

private structure Memory where
  /-- The instances that there were to choose from. -/
  instances : Instances
  found : IO.Ref SynthInstanceCache
  size : IO.Ref Nat

private structure Pace where
  firstError : Bool
  memory : Option Memory
  /-- Instances to start each step with, to which nothing is added. -/
  fixed : Option SynthInstanceCache := none

private initialize pace : IO.Ref (Option Pace) ← IO.mkRef none
private initialize memories : IO.Ref (List Memory) ← IO.mkRef []

private def maxMemories := 8
private def maxFound := 3000

private def Memory.suits (memory : Memory) (env : Environment) : Bool :=
  unsafe ptrEq memory.instances (instanceExtension.getState env)

/-- A question that nobody asks. A cache that has it has had the memory put into it. -/
private def mark : SynthInstanceCacheKey := ⟨#[], mkStrLit "remembered", 0⟩

private def Memory.new (env : Environment) : IO Memory :=
  return { instances := instanceExtension.getState env, size := ← IO.mkRef 0,
           found := ← IO.mkRef (PersistentHashMap.empty.insert mark none) }

private def memoryFor (env : Environment) : IO Memory := do
  if let some memory := (← memories.get).find? (·.suits env) then return memory
  let memory ← Memory.new env
  memories.modify fun known => memory :: known.take (maxMemories - 1)
  return memory

/-- Whether `e` means the same in any proof. One with a numeral in it is seldom asked for twice. -/
private def isShared (env : Environment) (e : Expr) : Bool :=
  let isOwn : Expr → Bool
    | .const name _ => env.contains name && isLocal env name
    | .lit (.natVal n) => n > 10
    -- In a question, this stands for an output of the class.
    | .fvar id => id.name != `__wild__
    | _ => false
  !e.hasMVar && (e.find? isOwn).isNone

private def Memory.learn (memory : Memory) (cache : SynthInstanceCache) : MetaM Unit := do
  let env ← getEnv
  let known ← memory.found.get
  for (key, result) in cache do
    if key.localInsts.isEmpty && !known.contains key && (← memory.size.get) < maxFound &&
        isShared env key.type && result.all fun r => r.mvars.isEmpty && isShared env r.expr then
      memory.found.modify (·.insert key result)
      memory.size.modify (· + 1)

private def current : MetaM SynthInstanceCache := return (← getThe Meta.State).cache.synthInstance

private def recall (found : SynthInstanceCache) : MetaM Unit := do
  let own ← current
  unless own.contains mark do modifyCache ({ · with synthInstance := own.foldl (·.insert) found })

private def Memory.around (memory : Memory) (step : Tactic.TacticM Unit) : Tactic.TacticM Unit := do
  unless memory.suits (← getEnv) do return ← step
  recall (← memory.found.get)
  let before ← current
  try step finally
    let after ← current
    if memory.suits (← getEnv) && !(unsafe ptrEq before after) then memory.learn after

private def evalSteps (usual : Tactic.Tactic) : Tactic.Tactic := fun stx => do
  let some { firstError, memory, fixed } ← pace.get | usual stx
  for step in stx[0].getSepArgs do
    fixed.forM (recall ·)
    (memory.elim id (·.around)) (Tactic.evalTactic step)
    -- Without `recover`, a `first` or a `try` may yet take the error back.
    if firstError && (← read).recover && (← Core.getMessageLog).hasErrors then
      (← Tactic.getUnsolvedGoals).forM (admitGoal ·)
      return

/-- `grind` would forget its instances before they are learnt, by making its proof a lemma. -/
private def grindInPlace (usual : Tactic.Tactic) : Tactic.Tactic := fun stx => do
  let isSet := (stx[1].find? (·.getId.eraseMacroScopes == `abstractProof)).isSome
  if isSet || ((← pace.get).bind (·.memory)).isNone then return ← usual stx
  let item ← `(Parser.Tactic.configItem| -$(mkIdent `abstractProof):ident)
  usual <| stx.setArg 1 (stx[1].setArg 0 (mkNullNode (stx[1][0].getArgs.push item)))

/--
`grind` starts by making a lemma of each proof in its goal, such as the one in a real numeral, and so
forgets the instances. Made ahead, those lemmas are only looked up.
-/
private def grindWithLemmasMade (usual : Tactic.Tactic) : Tactic.Tactic := fun stx => do
  if (← pace.get).isSome then Tactic.withMainContext do
    let known ← current
    for fact in (← getLocalHyps).push (.mvar (← Tactic.getMainGoal)) do
      let type ← instantiateMVars (← inferType fact)
      unless type.hasMVar do discard <| abstractNestedProofs type
    recall known
  usual stx

-- These take the place of Lean's own. Beside them, a tactic that fails would be run by both.
initialize
  for (kind, wrap) in [(``Parser.Tactic.tacticSeq1Indented, evalSteps),
      (``Parser.Tactic.grind, grindWithLemmasMade ∘ grindInPlace)] do
    Tactic.tacticElabAttribute.tableRef.modify fun table =>
      table.insert kind <| (table.findD kind []).map fun entry => { entry with value := wrap entry.value }

/-- Words for what changes how instances are searched for. A text with one has no part in the memory. -/
private def unsettling : List String :=
  ["synthInstance", "maxSynth", "backward.", "smartUnfolding", "reducible", "seal", "unif_hint"]

/-- Runs `act`, which elaborates `text` after the environment `env`. -/
def paced {α : Type} (env : Environment) (text : String) (firstError : Bool) (act : CheckM α) :
    CheckM α := do
  let memory ← if unsettling.any (text.contains ·) then pure none else some <$> memoryFor env
  pace.set (some { firstError, memory })
  ExceptT.mk (try act.run finally pace.set none)

private initialize primer : IO.Ref (Option SynthInstanceCache) ← IO.mkRef none

/--
Runs `act`, which elaborates in `context`, with the instances that `exercise` finds in `imports`.
`exercise` is run once in a process.
-/
def primed {α : Type} (imports : Environment) (exercise : IO Unit) (context : String) (act : IO α) :
    IO α := do
  if ("instance" :: unsettling).any (context.contains ·) then return ← act
  try
    if (← primer.get).isNone then
      let memory ← Memory.new imports
      pace.set (some { firstError := false, memory })
      exercise
      unless ← isStopped do primer.set (some (← memory.found.get))
    pace.set (some { firstError := false, memory := none, fixed := ← primer.get })
    act
  finally pace.set none

end Inspect
