import Checker.Audit

/-!
What a statement means, as text to hash: its term, and all that it uses apart from imports.

Whatever can't change a meaning is left out, so that the statement has the same text wherever it is
elaborated: the names of binders, universes and local constants, proofs, and ways of deciding.
-/

namespace Checker
open Lean Meta

/-- What has been given a number so far, in the order in which it was met. -/
private structure Numbering where
  constants : Array Name := #[]
  universes : Array Name := #[]

private abbrev NumberM := StateRefT Numbering MetaM

private def numberIn (known : Array Name) (name : Name) : Name × Array Name :=
  match known.idxOf? name with
  | some index => (.num .anonymous index, known)
  | none => (.num .anonymous known.size, known.push name)

def isLocal (env : Environment) (name : Name) : Bool := (env.getModuleIdxFor? name).isNone

private def numberConstant (name : Name) : NumberM Name := do
  unless isLocal (← getEnv) name do return name
  modifyGet fun numbering =>
    let (number, constants) := numberIn numbering.constants name
    (number, { numbering with constants })

private def numberUniverse (name : Name) : NumberM Name :=
  modifyGet fun numbering =>
    let (number, universes) := numberIn numbering.universes name
    (number, { numbering with universes })

/-- `e` with a mark in place of each proof and each `Decidable` instance. -/
private def erased (e : Expr) : MetaM Expr := do
  -- Binders are closed again around what is left, so no ill-typed term is ever looked into.
  let rec go (fuel : Nat) (e : Expr) : MonadCacheT ExprStructEq Expr MetaM Expr := do
    let fuel + 1 := fuel | throwError "the statement is nested too deeply"
    checkCache { val := e : ExprStructEq } fun _ => do
      if (← isProof e) || (← whnfR (← inferType e)).getForallBody.isAppOf ``Decidable then
        return mkStrLit ""
      match e with
      | .mdata _ inner => go fuel inner
      | .app .. => return mkAppN (← go fuel e.getAppFn) (← e.getAppArgs.mapM (go fuel))
      | .proj name index inner => return .proj name index (← go fuel inner)
      | .lam name type body info => withLocalDecl name info type fun x =>
        return .lam `x (← go fuel type) ((← go fuel (body.instantiate1 x)).abstract #[x]) .default
      | .forallE name type body info => withLocalDecl name info type fun x =>
        return .forallE `x (← go fuel type) ((← go fuel (body.instantiate1 x)).abstract #[x])
          .default
      | .letE name type value body _ => withLetDecl name type value fun x =>
        return .letE `x (← go fuel type) (← go fuel value)
          ((← go fuel (body.instantiate1 x)).abstract #[x]) false
      | _ => return e
  (go 100000 e).run

private def canonicalTerm (e : Expr) : NumberM Expr := do
  let e ← erased e
  let names := (collectLevelParams {} e).params.toList
  let e := e.instantiateLevelParams names (← names.mapM (Level.param <$> numberUniverse ·))
  Core.transform e (post := fun
    | .const name levels => return .done (.const (← numberConstant name) levels)
    | .proj name index inner => return .done (.proj (← numberConstant name) index inner)
    | e => return .done e)

/-- Two statements with the same canonical text mean the same, given the same imports. -/
def canonical (statement : Expr) : MetaM String := StateRefT'.run' (s := {}) <| show NumberM _ from do
  let mut terms := #[← canonicalTerm statement]
  let mut index := 0
  while index < (← get).constants.size do
    let info ← getConstInfo (← get).constants[index]!
    let (expressions, names) := meaningParts info
    -- Nothing but its name tells one axiom or opaque constant from another.
    let tag := if info matches .axiomInfo _ | .opaqueInfo _ then toString info.name else ""
    let arguments := (← expressions.mapM canonicalTerm) ++ (← names.mapM (mkConst <$> numberConstant ·))
    terms := terms.push (mkAppN (mkStrLit tag) arguments.toArray)
    index := index + 1
  return Transfer.write <| terms.map fun type =>
    .axiomInfo { name := .anonymous, levelParams := [], type, isUnsafe := false }

/-- Whether `a` and `b` are the same statement. -/
def sameStatement (a b : Expr) : MetaM Bool :=
  pure (a == b) <||> (return (← canonical a) == (← canonical b)) <||>
    withReducibleAndInstances (isDefEq a b)

end Checker
