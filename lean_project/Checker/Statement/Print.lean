import Checker.Statement.Canonical

/-!
Prints a term for someone who must judge what it means. Two terms that differ never print alike:
a printing is used only if Lean reads it back as the same term, and otherwise gives way to a
plainer one.
-/

namespace Checker
open Lean Meta Elab

/-- Prints all of `e`, with the types of its binders, and otherwise under `options` alone. -/
def printUnder (options : List (Name × Bool)) (e : Expr) : MetaM String :=
  let always := [`pp.funBinderTypes, `pp.piBinderTypes, `pp.letVarTypes, `pp.deepTerms].map (·, true)
  let options := (always ++ options).foldl (fun all (name, value) => all.setBool name value)
    (pp.maxSteps.set {} 1000000)
  withOptions (fun _ => options) do return (← ppExpr e).pretty 100

def numberTypes : List (Name × Bool) := [(`pp.numericTypes, true), (`pp.coercions.types, true)]

/-- Also with the types of numbers, and with no name shortened by an `open`. -/
def printWith (options : List (Name × Bool)) (e : Expr) : MetaM String :=
  withTheReader Core.Context ({ · with currNamespace := .anonymous, openDecls := [] }) <|
    printUnder (numberTypes ++ options) e

/-- Whether `text` is a term that passes `test`, which is to elaborate it. An error is a no. -/
def readsBack (text : String) (test : Syntax → TermElabM Bool) : TermElabM Bool :=
  withoutModifyingState <| withCurrHeartbeats <| tryCatchRuntimeEx
    (Term.withoutErrToSorry <| Term.withDeclName `printed do
      let .ok stx := Parser.runParserCategory (← getEnv) `term text | return false
      test stx)
    fun _ => return false

/-- `e` on one line, in backquotes, for a message. -/
def quoted (e : Expr) : MetaM String := return s!"`{(← ppExpr e).pretty 1000}`"

/-- Lean's own options show the types of these. -/
private def typedAlready : List Name := [``OfNat.ofNat, ``Nat.cast, ``Int.cast, `Rat.cast]

/-- Whether `e` has an implicit type that none of its visible arguments gives away, as `∅` has. -/
private def hidesCarrier (e : Expr) : MetaM Bool := do
  let .const name _ := e.getAppFn | return false
  if name ∈ typedAlready || (← isType e) || (← isInstance name) then return false
  forallBoundedTelescope (← getConstInfo name).type e.getAppNumArgs fun parameters _ => do
    let declarations ← parameters.mapM (·.fvarId!.getDecl)
    let visible := declarations.filter (·.binderInfo.isExplicit)
    let isShown (carrier : LocalDecl) := visible.any (·.type.containsFVar carrier.fvarId)
    return declarations.any fun carrier =>
      !carrier.binderInfo.isExplicit && carrier.type.isSort && !isShown carrier

private def withOption (name : Name) (value : Bool) (e : Expr) : Expr :=
  .mdata (KVMap.empty.setBool name value) e

/-- `Fin 5` for `Fin (5 : ℕ)`: the type that a natural number is given to says what it is. -/
private def withPlainSizes (type : Expr) : Expr :=
  mkAppN type.getAppFn <| type.getAppArgs.map fun argument =>
    if argument.nat?.isSome && argument.getAppArgs[0]! == mkConst ``Nat then
      withOption `pp.numericTypes false argument
    else argument

/-- Marks for a type ascription each visible part of `e` that hides its carrier. -/
private def withCarriers (e : Expr) : MetaM Expr :=
  transform e (skipConstInApp := true) (post := fun part => do
    if (← isProof part) || (← isClass? (← inferType part)).isSome then return .done part
    if (← isType part) && !(← isProp part) then return .done (withPlainSizes part)
    -- `{1, 2}` is `insert 1 {2}`, and keeps its notation only if it is marked as a whole.
    if part.isAppOfArity ``insert 5 then
      if let .mdata mark rest := part.appArg! then
        return .done (.mdata mark (part.updateApp! part.appFn! rest))
    return .done (if ← hidesCarrier part then withOption `pp.analysis.needsType true part else part))

/-- Whether Lean reads `text` as `e`. The proofs that a printing leaves out are filled in. -/
private def readsAs (text : String) (e : Expr) : TermElabM Bool :=
  withoutModifyingEnv <|
    withTheReader Core.Context ({ · with currNamespace := .anonymous, openDecls := [] }) <|
      readsBack text fun stx => do
        let stx ← stx.replaceM fun part =>
          if part.isOfKind ``Parser.Term.omission then some <$> `(sorry) else pure none
        let levels := (collectLevelParams {} e).params.toList
        let read ← Term.withLevelNames levels <| Term.withSynthesize (Term.elabTerm stx none)
        let read ← instantiateMVars read
        return !read.hasExprMVar && (← sameStatement read e)

/-- From the most readable printing to the most explicit. -/
private def styles : List (List (Name × Bool)) :=
  [[], [(`pp.notation, false), (`pp.fieldNotation, false), (`pp.match, true)]]

/-- `e`, with the type of every numeral, binder and implicit carrier. -/
def print (e : Expr) : TermElabM String := do
  let marked ← withCarriers e
  for style in styles do
    let text ← printWith style marked
    if ← readsAs text e then return text
  printWith [(`pp.explicit, true), (`pp.notation, false), (`pp.fieldNotation, false)] e

end Checker
