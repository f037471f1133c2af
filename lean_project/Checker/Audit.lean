import Checker.Context
import Checker.Meaning
import Checker.Transfer

/-! Judges the constants of a compiled file or project, in a process that ran none of its code. -/

namespace Checker
open Lean

structure AuditRequest where
  constants : String
  /-- The theorems to report on. -/
  theorems : Array (Array Json)
  /-- What their statements must be, with all that the statements depend on. -/
  challenge : Option String
  deriving FromJson

structure Finding where
  key : Json
  name : String
  axioms : Array String := #[]
  /-- For each axiom that is not permitted, the declarations that bring it in. -/
  chains : Array (Array String) := #[]
  /-- Why it is no theorem, whatever axioms are allowed. -/
  faults : Array String := #[]
  /-- Whether it is itself an axiom, which nothing that was asked about uses. -/
  is_axiom : Bool := false
  /-- The value that it gives each definition that the challenge leaves as `sorry`. -/
  answers : Array (String × String) := #[]
  deriving ToJson

private partial def objectionTo (refused : Std.HashMap Name Kernel.Exception) (name : Name) :
    IO (Option String) := do
  let some objection := refused[name]? | return none
  if let .unknownConstant _ cause := objection then
    if let some reason ← objectionTo (refused.erase name) cause then
      return s!"{shown name} → {reason}"
  return s!"{shown name}: {← explain objection}"

/-- Given a statement and its open answers: the value of each, or what is wrong with one. -/
abbrev AnswerJudge :=
  Kernel.Environment → Expr → Array Name → CheckM (Except String (Array (String × String)))

/--
A finding for each theorem asked about. Without a challenge there is also one for each other
constant at fault that those do not use, since the list of theorems is the file's own word.
-/
def Worker.audit (worker : Worker) (judgeAnswers : AnswerJudge) (request : AuditRequest) :
    CheckM (Array Finding) := do
  let read (text : String) : CheckM (Array ConstantInfo) :=
    monadLift (IO.ofExcept (Transfer.read text) : IO _)
  let constants ← read request.constants
  let challenge := (← request.challenge.mapM read).map byName
  let { kernel, refused, .. } := replay worker.imports.kernel constants
  let refused := Std.HashMap.ofList refused.toList
  let walk ← Walk.new kernel worker.axioms
  let examine (name : Name) : CheckM Finding := do
    let finding : Finding := { key := Transfer.nameToJson name, name := shown name }
    if let some objection ← objectionTo refused name then
      return { finding with faults := #[s!"the kernel refuses {objection}"] }
    let some found := kernel.find? name
      | return { finding with faults := #["it is missing, or is not checked by the kernel"] }
    let axioms ← walk.axioms name
    let chains ← (axioms.filter (· ∉ permitted)).mapM (walk.chain · name)
    let finding := { finding with axioms := (axioms.map toString).qsort, chains }
    let some challenge := challenge | return finding
    let some (wanted : ConstantInfo) := challenge[name]? | return { finding with faults := #["it is not asked for"] }
    if found matches .axiomInfo _ then
      return { finding with faults := #["it is an axiom, and so not the one in the challenge"] }
    let sides : Sides := { wanted := (challenge[·]?), found := kernel }
    let answers ← match compareStatements sides "the challenge" wanted.type found with
      | .ok names => judgeAnswers kernel found.type (if chains.any (·.back? == "sorryAx") then #[] else names)
      | .error fault => pure (.error fault)
    return match answers with
      | .ok answers => { finding with answers }
      | .error fault => { finding with faults := #[fault] }
  let asked := request.theorems.map Transfer.nameOfJson
  let findings ← asked.mapM examine
  if challenge.isSome then return findings
  let claimed := byName constants
  let covered := closure (claimed[·]?.elim #[] (·.getUsedConstantsAsSet.toArray)) asked
  let others ← (constants.filter (!covered.contains ·.name)).filterMapM fun info => do
    if info matches .ctorInfo _ | .recInfo _ then return none
    let finding := { ← examine info.name with is_axiom := info matches .axiomInfo _ }
    return if finding.faults.isEmpty && finding.chains.isEmpty then none else some (info, finding)
  -- What Lean generates for a definition would only repeat that definition's fault.
  let atFault := NameSet.ofArray (others.map (·.1.name))
  let written := others.filter fun (info, _) =>
    !(info.name.isInternalDetail && atFault.contains info.name.getPrefix)
  return findings ++ written.map (·.2)

end Checker
