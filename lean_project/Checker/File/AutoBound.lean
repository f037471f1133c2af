import Lean

/-!
Lean takes an unknown name in a statement for a variable. So a mistyped name, or a `π` that no
import defines, turns a theorem into one about any number at all.
-/

namespace Checker
open Lean Elab

/-- The names in `stx`, each cut to its first part. -/
private def namesIn (stx : Syntax) : Array Name := Id.run do
  let mut names := #[]
  for part in stx.topDown do
    if part.isIdent then names := names.push part.getId.getRoot
  return names

/-- The names that binders of the given `kinds` in `stx` bind. -/
private def boundIn (kinds : List Name) (stx : Syntax) : Array Name := Id.run do
  let mut names := #[]
  for part in stx.topDown do
    if part.getKind ∈ kinds then names := names ++ namesIn part[1]
  return names

private def leadingImplicits : Expr → List Name
  | .forallE name _ body info =>
    (if info.isImplicit then [name] else []) ++ leadingImplicits body
  | .mdata _ inner => leadingImplicits inner
  | _ => []

/-- The variables of `info` that `written` uses, and never binds. -/
private def autoBound (written : Syntax) (info : ConstantInfo) : List Name :=
  -- A constructor takes the explicit parameters of its type as implicit ones.
  let explicit := if info matches .ctorInfo _ then [``Parser.Term.explicitBinder] else []
  let bound := boundIn (``Parser.Term.implicitBinder :: explicit) written
  (leadingImplicits info.type).filter fun name => name ∈ namesIn written && name ∉ bound

/-- Logs each name that Lean bound by itself in `command`, which declared `added`. -/
def reportAutoBound (command : Syntax) (variables : Array Syntax) (added : Array ConstantInfo)
    (isError : Bool) : Command.CommandElabM Unit := do
  let env ← getEnv
  let declared ← added.filterM fun info => do
    return (← findDeclarationRangesCore? info.name).isSome &&
      !env.isProjectionFn info.name && !isAuxRecursor env info.name && !(info matches .recInfo _)
  let names := declared.toList.flatMap (autoBound (mkNullNode (variables.push command)))
  for name in names.eraseDups do
    logAt command (severity := if isError then .error else .warning)
      s!"`{name}` is not defined, so Lean took it for a variable. Define it, mend its spelling, \
        or bind it as `\{{name}}`"

end Checker
