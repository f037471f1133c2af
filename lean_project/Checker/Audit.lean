import Checker.Context
import Checker.Statement.Trial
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
  deriving ToJson

private def shown (name : Name) : String := toString (privateToUserName name)

/-- The constants that fix what `info` means. Which proof a theorem has does not matter. -/
def meaningUses (info : ConstantInfo) : Array Name :=
  info.type.getUsedConstants ++ match info with
    | .defnInfo { value, .. } | .opaqueInfo { value, .. } => value.getUsedConstants
    | .inductInfo value => (value.all ++ value.ctors).toArray
    | _ => #[]

/-- `roots`, and all that `next` leads to from them. -/
partial def closure (next : Name → Array Name) (roots : Array Name) (seen : NameSet := {}) :
    NameSet :=
  roots.foldl (init := seen) fun seen name =>
    if seen.contains name then seen else closure next (next name) (seen.insert name)

private def sameMeaning (a b : ConstantInfo) : Bool :=
  let same (x y : Expr) := bare x == bare y
  a.levelParams == b.levelParams && same a.type b.type && match a, b with
    | .defnInfo x, .defnInfo y => same x.value y.value
    | .opaqueInfo x, .opaqueInfo y => same x.value y.value
    | .inductInfo x, .inductInfo y =>
      x.numParams == y.numParams && x.all == y.all && x.ctors == y.ctors
    | .thmInfo _, .thmInfo _ | .ctorInfo _, .ctorInfo _ | .recInfo _, .recInfo _ => true
    | .axiomInfo _, .axiomInfo _ | .axiomInfo _, .quotInfo _ => true
    | _, _ => false

/-- How the theorem `name` differs from the one in `challenge`, if it does. -/
private def mismatch (kernel : Kernel.Environment) (challenge : Std.HashMap Name ConstantInfo)
    (name : Name) : Option String :=
  let differs (name : Name) := match challenge[name]?, kernel.find? name with
    | some wanted, some found => !sameMeaning wanted found
    | _, _ => true
  if differs name then "its statement is not the one in the challenge"
  else (closure (challenge[·]?.elim #[] meaningUses) #[name]).toList.find? differs
    |>.map (s!"its statement uses `{shown ·}`, which is not as it is in the challenge")

private partial def objectionTo (refused : Std.HashMap Name Kernel.Exception) (name : Name) :
    IO (Option String) := do
  let some objection := refused[name]? | return none
  if let .unknownConstant _ cause := objection then
    if let some reason ← objectionTo (refused.erase name) cause then
      return s!"{shown name} → {reason}"
  return s!"{shown name}: {← explain objection}"

/--
A finding for each theorem asked about. Without a challenge there is also one for each other
constant at fault that those do not use, since the list of theorems is the file's own word.
-/
def Worker.audit (worker : Worker) (request : AuditRequest) : IO (Array Finding) := do
  let constants ← IO.ofExcept (Transfer.read request.constants)
  let challenge ← request.challenge.mapM fun text => IO.ofExcept (byName <$> Transfer.read text)
  let { kernel, refused, .. } := replay worker.imports.kernel constants
  let refused := Std.HashMap.ofList refused.toList
  let walk ← Walk.new kernel worker.axioms
  let examine (name : Name) : IO Finding := do
    let finding : Finding := { key := Transfer.nameToJson name, name := shown name }
    if let some objection ← objectionTo refused name then
      return { finding with faults := #[s!"the kernel refuses {objection}"] }
    if (kernel.find? name).isNone then
      return { finding with faults := #["it is missing, or is not checked by the kernel"] }
    let axioms ← walk.axioms name
    let chains ← (axioms.filter (· ∉ permitted)).mapM fun target =>
      return (← walk.chain target name).pop.map shown |>.push (toString target)
    return { finding with axioms := (axioms.map toString).qsort, chains,
                          faults := (challenge.bind (mismatch kernel · name)).toArray }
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
