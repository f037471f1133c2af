import Lean

/-!
Keeps screened text from running as a program. Every way to run a term (`native_decide`,
`Lean.reduceBool`, a tactic's options, a library's evaluator) compiles it first, so the compiler
is the one place to stop them all.
-/

namespace Checker
open Lean

variable {α : Type}

/-- Whether code that uses `todo` is imported, safe, free of `sorry` and without effects. -/
private partial def inert (env : Environment) (todo : List Name) (seen : NameSet := {}) : Bool :=
  match todo with
  | [] => true
  | name :: todo =>
    if seen.contains name then inert env todo seen
    else if name ∈ [``sorryAx, `IO.RealWorld, `Void] || (env.getModuleIdxFor? name).isNone then false
    else match env.find? name with
      | none => false
      | some info =>
        let uses := if info matches .defnInfo _ | .opaqueInfo _
          then info.getUsedConstantsAsSet.toList else []
        !info.isUnsafe && inert env (uses ++ todo) (seen.insert name)

/-- Libraries read a tactic's options by compiling a record of plain values. -/
private def isOptionRecord (env : Environment) (name : Name) : Bool :=
  match env.find? name with
  | some (.defnInfo { type := .const type _, value, .. }) =>
    name.hasMacroScopes && isStructure env type && inert env value.getUsedConstants.toList
  | _ => false

/-- Runs `act` with the compiler off: new definitions have a meaning, but no code. -/
def withoutCode (act : IO α) : IO α := do
  let compile ← compileDeclsRef.get
  compileDeclsRef.set fun names options => do
    if names.all (isOptionRecord (← getEnv)) then compile names options
  try act finally compileDeclsRef.set compile

end Checker
