import Checker.Statement.Describe
import Checker.Statement.Trial

/-! The features of a statement that a translation most often gets wrong, read from its term. -/

namespace Inspect
open Lean Meta Checker

structure Outline where
  /-- The types of its variables and numerals. -/
  domains : Array String := #[]
  /-- Its quantifiers in the order in which they are written, such as `∀ n : ℕ`. -/
  quantifiers : Array String := #[]
  /-- What it assumes before its conclusion. -/
  hypotheses : Array String := #[]
  /-- Its numerals and those of its definitions. A decimal is given as a fraction. -/
  numerals : Array String := #[]
  /-- The names of the constants that it and its definitions use. -/
  constants : Array String := #[]
  /-- Whether it has a `∀` anywhere, and whether one stands straight under a `¬`. -/
  has_forall : Bool := false
  denies_forall : Bool := false
  /-- Whether its conclusion is one inequality. -/
  is_bound : Bool := false
  deriving ToJson

private def including (known : Array String) (item : String) : Array String :=
  if known.contains item then known else known.push item

private def text (e : Expr) : MetaM String := return (← ppExpr e).pretty 1000

private abbrev OutlineM := StateRefT Outline MetaM

private def noteDomain (type : Expr) : OutlineM Unit := do
  let shown ← text type
  modify fun outline => { outline with domains := including outline.domains shown }

private def noteNumeral (type : Expr) (numeral : String) : OutlineM Unit := do
  noteDomain type
  modify fun outline => { outline with numerals := including outline.numerals numeral }

mutual

private partial def walk (e : Expr) : OutlineM Unit := do
  match e with
  | .forallE name type body _ =>
    modify ({ · with has_forall := true })
    underBinder "∀" name type body
  | .lam name type body _ => underBinder "" name type body
  | .letE _ _ value body _ => walk (body.instantiate1 value)
  | .proj _ _ inner => walk inner
  | .app .. =>
    if let some number := e.nat? then return ← noteNumeral (e.getArg! 0) (toString number)
    match_expr e with
    | OfScientific.ofScientific type _ digits isFraction exponent =>
      let power := 10 ^ (exponent.nat? <|> exponent.rawNatLit?).getD 0
      let digits := (digits.nat? <|> digits.rawNatLit?).getD 0
      noteNumeral type (if isFraction.isConstOf ``Bool.true then s!"{digits}/{power}"
        else toString (digits * power))
    | Exists _ predicate =>
      if let .lam name type body _ := predicate then underBinder "∃" name type body
    | _ =>
      if e.not?.any fun inner => inner.isForall && !inner.isArrow then
        modify ({ · with denies_forall := true })
      unless ← isProof e do (← explicitArguments e).forM walk
  | _ => return

private partial def underBinder (quantifier : String) (name : Name) (type body : Expr) :
    OutlineM Unit := do
  if ← isProp type then walk type
  else
    noteDomain type
    let written := s!"{quantifier} {name.eraseMacroScopes} : {← text type}"
    unless quantifier.isEmpty do
      modify fun outline => { outline with quantifiers := outline.quantifiers.push written }
  withLocalDeclD name type fun x => walk (body.instantiate1 x)

end

def outline (statement : Expr) : MetaM Outline := do
  let statement := bare statement
  let (_, own) ← (walk statement).run {}
  let facts := (← (← definitionsUnder statement).flatMapM meaning).map (bare ·.2)
  let (_, whole) ← (facts.forM walk).run own
  let hypotheses ← forallTelescope statement fun binders _ => do
    (← (← binders.mapM (inferType ·)).filterM (isProp ·)).mapM text
  let constants := (facts.push statement).flatMap (·.getUsedConstants) |>.map toString
  return { whole with quantifiers := own.quantifiers, hypotheses
                      is_bound := [``LE.le, ``LT.lt, ``GE.ge, ``GT.gt].any statement.getForallBody.isAppOf
                      constants := constants.toList.eraseDups.toArray }

end Inspect
