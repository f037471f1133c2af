import Checker.Statement.Print
import Checker.Statement.Trial

/-!
What may be the answer to a "find" problem: numerals, arithmetic, finite sets, intervals and
parametrised families. Anything freer could restate the question.
-/

namespace Checker
open Lean Meta

/-- By name, so that they serve with the embedded library and with Mathlib alike. -/
private def builders : List Name :=
  [``OfNat.ofNat, ``OfScientific.ofScientific, ``Bool.true, ``Bool.false, ``True, ``False,
   ``HAdd.hAdd, ``HSub.hSub, ``HMul.hMul, ``HDiv.hDiv, ``HPow.hPow, ``Neg.neg, ``Inv.inv,
   ``Nat.cast, ``Int.cast, `Rat.cast, ``Min.min, ``Max.max, `abs, `Real.sqrt, `Real.pi, `Real.exp,
   `Real.log, `Nat.factorial, `Nat.choose, `Int.floor, `Int.ceil, `Nat.floor, `Nat.ceil,
   ``Prod.mk, ``List.nil, ``List.cons, ``Insert.insert, ``Singleton.singleton,
   ``EmptyCollection.emptyCollection, ``Union.union, `Set.univ, `Set.range, `Finset.range,
   `Finset.Icc, `Finset.Ico, `Set.Icc, `Set.Ico, `Set.Ioc, `Set.Ioo, `Set.Ici, `Set.Ioi, `Set.Iic,
   `Set.Iio, ``Subtype.val, `PNat.val, `Complex.I, `Complex.ofReal]

private def comparisons : List Name := [``LE.le, ``LT.lt, ``GE.ge, ``GT.gt, ``Ne]

private def unfit {α : Type} (e : Expr) : ExceptT String MetaM α := do
  throwThe String s!"{← quoted e} is not an explicit value"

mutual

private partial def value (e : Expr) : ExceptT String MetaM Unit := do
  match e.consumeMData with
  | .lit _ | .fvar _ => return
  | .lam name type body _ => withLocalDeclD name type fun x => value (body.instantiate1 x)
  | e =>
    if builders.any e.isAppOf then (← explicitArguments e).forM value
    else if let some (.lam name type body _) := setBuilder? e then
      withLocalDeclD name type fun x => discard <| family x (body.instantiate1 x)
    else unfit e

/--
A condition on `member`. The result is whether it says what `member` equals: two such equations
at once would be a problem to solve, not a solution.
-/
private partial def family (member condition : Expr) : ExceptT String MetaM Bool := do
  let e := condition.consumeMData
  let fixed (c : Expr) := if c.hasFVar then unfit e else value c
  let simple (x : Expr) := if x.isFVar then pure () else fixed x
  let defines (c : Expr) := if member.occurs c then unfit e else value c *> pure true
  if let .forallE name type body _ := e then
    if ← isProp type then unfit e
    else return ← withLocalDeclD name type fun x => family member (body.instantiate1 x)
  match e.getAppFn.constName?.getD .anonymous, ← explicitArguments e with
  | ``Exists, [.lam name type body _] =>
    withLocalDeclD name type fun x => family member (body.instantiate1 x)
  | ``Or, [a, b] => return or (← family member a) (← family member b)
  | ``And, [a, b] =>
    let (first, second) := (← family member a, ← family member b)
    if first && second then unfit e else return first || second
  | ``Not, [a] => if ← family member a then unfit e else return false
  | ``Eq, [a, b] =>
    if a.getAppFn == member && a.getAppArgs.all (·.isFVar) then defines b
    else if b == member then defines a
    else if a.isAppOfArity ``HMod.hMod 6 then
      simple a.appFn!.appArg! *> fixed a.appArg! *> fixed b *> pure false
    else unfit e
  | ``Dvd.dvd, [a, b] => fixed a *> simple b *> pure false
  | `Even, [a] | `Odd, [a] => simple a *> pure false
  | name, [a, b] => if name ∈ comparisons then simple a *> simple b *> pure false else unfit e
  | _, _ => unfit e

end

/-- Why `term` is no explicit answer, if it is none. -/
def explicitFault (term : Expr) : MetaM (Option String) := do
  if let some name := term.getUsedConstants.find? (isLocal (← getEnv)) then
    return s!"it uses the problem's own definition `{name}`"
  match ← (value term).run with
  | .ok _ => return none
  | .error fault => return fault

end Checker
