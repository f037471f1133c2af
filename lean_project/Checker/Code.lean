import Lean

/-!
Keeps screened text from running as a program. Every way to run a term (`native_decide`,
`Lean.reduceBool`, a tactic's options, a library's evaluator) compiles it first, so the compiler
is the one place to stop them all.
-/

namespace Checker
open Lean

variable {α : Type}

/-- Lean keeps a binder's tactic under such a name. Screened text may not write one. -/
def namesBinderTactic (name : Name) : Bool :=
  name.eraseMacroScopes.components.any (·.toString.startsWith "_auto")

/-- Whether code that uses `todo` is imported, safe, free of `sorry` and without effects. -/
private partial def inert (env : Environment) (todo : List Name) (seen : NameSet := {}) : Bool :=
  match todo with
  | [] => true
  | name :: todo =>
    if seen.contains name then inert env todo seen
    else if name ∈ [``sorryAx, `IO.RealWorld, `Void] then false
    else if (env.getModuleIdxFor? name).isNone then false
    else match env.find? name with
      | none => false
      | some info =>
        let uses := if info matches .defnInfo _ | .opaqueInfo _
          then info.getUsedConstantsAsSet.toList else []
        !info.isUnsafe && inert env (uses ++ todo) (seen.insert name)

/--
Whether `name` is plain data that Lean can only read by compiling it: the record of a tactic's
options, or the already screened tactic of a binder such as `(h : p := by decide)`.
-/
private def isPlainData (env : Environment) (name : Name) : Bool :=
  match env.find? name with
  | some (.defnInfo { type := .const type _, value, .. }) =>
    let isOptions := name.hasMacroScopes && isStructure env type && type != ``System.FilePath
    let isTactic := type == ``Syntax && namesBinderTactic name
    (isOptions || isTactic) && inert env value.getUsedConstants.toList
  | _ => false

/-- Runs `act` with the compiler off: new definitions have a meaning, but no code. -/
def withoutCode (act : IO α) : IO α := do
  let compile ← compileDeclsRef.get
  compileDeclsRef.set fun names options => do
    if names.all (isPlainData (← getEnv)) then compile names options
  try act finally compileDeclsRef.set compile

end Checker
