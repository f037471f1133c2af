import Lean

/-!
What may be the answer to a "find" problem: numerals, arithmetic, finite sets, intervals and
parametrised families. Anything freer could restate the question.
-/

namespace Inspect
open Lean Meta

/-- By name, so that they serve with the prelude and with Mathlib alike. -/
private def builders : List Name :=
  [``OfNat.ofNat, ``OfScientific.ofScientific, ``Bool.true, ``Bool.false, ``True, ``False,
   ``HAdd.hAdd, ``HSub.hSub, ``HMul.hMul, ``HDiv.hDiv, ``HPow.hPow, ``Neg.neg, ``Inv.inv,
   ``Nat.cast, ``Int.cast, `Rat.cast, ``Min.min, ``Max.max, `abs, `Real.sqrt, `Real.pi, `Real.exp,
   `Real.log, `Nat.factorial, `Nat.choose, `Int.floor, `Int.ceil, `Nat.floor, `Nat.ceil,
   ``Prod.mk, ``List.nil, ``List.cons, ``Insert.insert, ``Singleton.singleton,
   ``EmptyCollection.emptyCollection, ``Union.union, `Set.univ, `Set.range, `Finset.range,
   `Finset.Icc, `Finset.Ico, `Set.Icc, `Set.Ico, `Set.Ioc, `Set.Ioo, `Set.Ici, `Set.Ioi, `Set.Iic,
   `Set.Iio]

private def comparisons : List Name := [``LE.le, ``LT.lt, ``GE.ge, ``GT.gt, ``Ne]

private def explicitArguments (e : Expr) : MetaM (List Expr) := do
  let parameters := (← getFunInfoNArgs e.getAppFn e.getAppNumArgs).paramInfo
  return ((e.getAppArgs.zip parameters).filter (·.2.isExplicit)).toList.map (·.1.consumeMData)

private def refuse {α : Type} (e : Expr) : ExceptT String MetaM α := do
  throwThe String s!"`{(← ppExpr e).pretty 1000}` is not an explicit value"

mutual

private partial def value (e : Expr) : ExceptT String MetaM Unit := do
  match e.consumeMData with
  | .lit _ | .fvar _ => return
  | .lam name type body _ => withLocalDeclD name type fun x => value (body.instantiate1 x)
  | e =>
    if builders.any e.isAppOf then (← explicitArguments e).forM value
    else if e.isAppOfArity `setOf 2 then
      let .lam name type body _ := e.appArg!.consumeMData | refuse e
      withLocalDeclD name type fun x => discard <| family x (body.instantiate1 x)
    else refuse e

/--
A condition on `member`. The result is whether it says what `member` equals: two such equations
at once would be a problem to solve, not a solution.
-/
private partial def family (member condition : Expr) : ExceptT String MetaM Bool := do
  let e := condition.consumeMData
  let fixed (c : Expr) := if c.hasFVar then refuse e else value c
  let simple (x : Expr) := if x.isFVar then pure () else fixed x
  let defines (c : Expr) := if member.occurs c then refuse e else value c *> pure true
  if let .forallE name type body _ := e then
    if ← isProp type then refuse e
    else return ← withLocalDeclD name type fun x => family member (body.instantiate1 x)
  match e.getAppFn.constName?.getD .anonymous, ← explicitArguments e with
  | ``Exists, [.lam name type body _] =>
    withLocalDeclD name type fun x => family member (body.instantiate1 x)
  | ``Or, [a, b] => return or (← family member a) (← family member b)
  | ``And, [a, b] =>
    let (first, second) := (← family member a, ← family member b)
    if first && second then refuse e else return first || second
  | ``Not, [a] => if ← family member a then refuse e else return false
  | ``Eq, [a, b] =>
    if a.getAppFn == member && a.getAppArgs.all (·.isFVar) then defines b
    else if b == member then defines a
    else if a.isAppOfArity ``HMod.hMod 6 then
      simple a.appFn!.appArg! *> fixed a.appArg! *> fixed b *> pure false
    else refuse e
  | ``Dvd.dvd, [a, b] => fixed a *> simple b *> pure false
  | `Even, [a] | `Odd, [a] => simple a *> pure false
  | name, [a, b] => if name ∈ comparisons then simple a *> simple b *> pure false else refuse e
  | _, _ => refuse e

end

structure Answer where
  printed : String
  fault : Option String
  deriving ToJson

/-- Judges and prints the term `A` in the statement `∀ answer : T, answer = A`. -/
def answer (statement : Expr) : MetaM Answer := do
  let .forallE _ _ equation _ := statement.consumeMData | throwError "the answer is not one term"
  let some (_, .bvar 0, term) := equation.consumeMData.eq? | throwError "the answer is not one term"
  if term.hasLooseBVars then throwError "the answer mentions itself"
  let env ← getEnv
  let fault ← match term.getUsedConstants.find? (env.getModuleIdxFor? · |>.isNone) with
    | some name => pure (some s!"it uses the problem's own definition `{name}`")
    | none => match ← (value term).run with
      | .ok _ => pure none
      | .error fault => pure (some fault)
  return { printed := (← ppExpr term).pretty 1000000, fault }

end Inspect
