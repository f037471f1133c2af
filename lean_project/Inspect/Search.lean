import Checker.Source

/-! Lean's half of lemma search: what there is to index, and which candidates really fit. -/

namespace Inspect.Search
open Lean Meta Elab Checker

private def machinery : List Name := [`Lean, `Std, `Engine, `Tactic, `Library, `Aesop, `Qq, `IO]

private def isOffered (env : Environment) (info : ConstantInfo) : Bool :=
  let name := info.name
  (info matches .thmInfo _ | .defnInfo _ | .inductInfo _ | .ctorInfo _) &&
    name.getRoot ∉ machinery && !name.isInternalDetail && !isAuxRecursor env name &&
    !isNoConfusion env name && !Meta.isInstanceCore env name && !Linter.isDeprecated env name &&
    !name.components.any (·.toString ∈ ["Internal", "sizeOf_spec", "ctorIdx", "noConfusionType"]) &&
    (info.type.find? fun part => part.constName?.any fun c =>
      c.getRoot == `Lean && c.getPrefix != `Lean.Grind).isNone

/-- `e` with `a ≥ b` as `b ≤ a`, and `a > b` as `b < a`. -/
private partial def ascending (e : Expr) : Expr :=
  e.replace fun part => match part with
    | mkApp4 (.const name levels) type inst a b =>
      [(``GE.ge, ``LE.le), (``GT.gt, ``LT.lt)].lookup name |>.map fun other =>
        mkApp4 (.const other levels) type inst (ascending b) (ascending a)
    | _ => none

/-- The constants that a reader would see in `e`: no instance, and no class of structure. -/
def constantsOf (env : Environment) (e : Expr) : Array String :=
  let isSeen name := !Meta.isInstanceCore env name && !isClass env name && name != ``OfNat.ofNat &&
    !(env.getProjectionFnInfo? name).any fun _ => name.getString!.startsWith "to" &&
      isClass env name.getPrefix
  ((ascending e).getUsedConstants.filter isSeen).map toString

/-- A declaration's name, the constants of its type, its docstring and whether it is a theorem. -/
abbrev Row := String × Array String × String × Bool

def declarations : MetaM (Array Row) := do
  let env ← getEnv
  let offered := env.constants.map₁.fold (init := #[]) fun found _ info =>
    if isOffered env info then found.push info else found
  offered.mapM fun info => do
    let doc := ((← findSimpleDocString? env info.name).getD "").take 400
    return (toString info.name, constantsOf env info.type, doc.toString, info.isTheorem)

/-- `stx` with each `?x` as a metavariable that unification may fill. -/
private def elabPattern (stx : Syntax) : TermElabM AbstractMVarsResult :=
  -- In a pattern, a numeral of unknown type must not fall back on `Nat`.
  let isGoal := (stx.find? (·.getKind ∈ [``Parser.Term.hole, ``Parser.Term.syntheticHole])).isNone
  withoutModifyingState <| Term.withoutErrToSorry <|
    withTheReader Term.Context ({ · with ignoreTCFailures := true }) do
      let pattern ← Term.elabTerm stx none
      Term.synthesizeSyntheticMVars (postpone := if isGoal then .no else .yes) (ignoreStuckTC := true)
      abstractMVars (ascending (← instantiateMVars pattern))

def constantsIn (stx : Syntax) : TermElabM (Array String) :=
  return constantsOf (← getEnv) (← elabPattern stx).expr

/-- Whether some part of `type` is an instance of `pattern`. -/
private def mentions (pattern : AbstractMVarsResult) (type : Expr) : MetaM Bool := do
  let head := (← openAbstractMVarsResult pattern).2.2.toHeadIndex
  let found ← IO.mkRef false
  forEachExpr' (ascending type) fun part => do
    if !(← found.get) && part.toHeadIndex == head then
      found.set <| ← withNewMCtxDepth do
        withReducibleAndInstances (isDefEq (← openAbstractMVarsResult pattern).2.2 part)
    not <$> found.get
  found.get

/-- Whether the lemma `name`, or one direction of it, concludes what `goal` does. -/
private def concludes (goal : AbstractMVarsResult) (name : Name) : MetaM Bool := do
  forallTelescope (← openAbstractMVarsResult goal).2.2 fun _ target => withReducibleAndInstances do
    let (_, _, conclusion) ←
      forallMetaTelescope (ascending (← inferType (← mkConstWithFreshMVarLevels name)))
    let sides := match conclusion.iff? with
      | some (left, right) => [conclusion, left, right]
      | none => [conclusion]
    sides.anyM fun side => pure !side.getAppFn.isMVar <&&> isDefEq side target

/-- The first `count` of `candidates` that fit `stx`, a goal or else a pattern. -/
def fitting (stx : Syntax) (isGoal : Bool) (candidates : Array String) (count : Nat) :
    TermElabM (Array String) := do
  let query ← elabPattern stx
  let mut found := #[]
  for candidate in candidates do
    if found.size == count then break
    let some info := (← getEnv).find? candidate.toName | continue
    let fits := if isGoal then concludes query info.name else mentions query info.type
    if ← withCurrHeartbeats <| tryCatchRuntimeEx (withoutModifyingState fits) fun _ => pure false then
      found := found.push candidate
  return found

/-- The type of each of `names`, on one line. -/
def typesOf (names : Array String) : MetaM (Array (Option String)) :=
  names.mapM fun name => do
    let some info := (← getEnv).find? name.toName | return none
    let words := ((← ppExpr info.type).pretty 100000).split Char.isWhitespace |>.toList
    return " ".intercalate ((words.map (·.toString)).filter (· != ""))

end Inspect.Search
