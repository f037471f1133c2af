import Inspect.Lint.Basic

/-! Operations that Lean makes total by giving a junk value, and types that are not numbers. -/

namespace Inspect
open Lean Meta Checker

private def zeroLike (x : Expr) : MetaM Expr := do mkNumeral (← inferType x) 0

private def nonzero (x : Expr) : MetaM Expr := do mkAppM ``Ne #[x, ← zeroLike x]

private def nonnegative (x : Expr) : MetaM Expr := do mkAppM ``LE.le #[← zeroLike x, x]

private def positive (x : Expr) : MetaM Expr := do mkAppM ``LT.lt #[← zeroLike x, x]

private def withinOne (x : Expr) : MetaM Expr := do
  mkAppM ``LE.le #[← mkAppM `abs #[x], ← mkNumeral (← inferType x) 1]

private def nonempty (list : Expr) : MetaM Expr := do positive (← mkAppM ``List.length #[list])

/-- A function whose last argument must meet a condition, for its value to be the usual one. -/
private structure Partial where
  name : Name
  condition : Expr → MetaM Expr
  /-- What follows "it is" in the message. `_` stands for the argument. -/
  junk : String
  mild : Bool := false

private def partials : List Partial := [
  ⟨``Int.toNat, nonnegative, "0 where _ is negative", false⟩,
  ⟨``Nat.pred, positive, "0 where _ is 0", false⟩,
  ⟨``List.head!, nonempty, "a default value where _ is empty", false⟩,
  ⟨``List.getLast!, nonempty, "a default value where _ is empty", false⟩,
  ⟨``Option.get!, fun x => do mkEq (← mkAppM ``Option.isSome #[x]) (mkConst ``Bool.true),
    "a default value where _ is `none`", false⟩,
  ⟨``Inv.inv, nonzero, "0 where _ is 0", true⟩,
  ⟨`Real.sqrt, nonnegative, "0 where _ is negative", true⟩,
  ⟨`Nat.floor, nonnegative, "0 where _ is negative", true⟩,
  ⟨`Real.log, positive, "a junk value where _ is not positive", true⟩,
  ⟨`Real.logb, positive, "a junk value where _ is not positive", true⟩,
  ⟨`Real.arcsin, withinOne, "a junk value where _ is not between -1 and 1", true⟩,
  ⟨`Real.arccos, withinOne, "a junk value where _ is not between -1 and 1", true⟩,
  ⟨`Real.tan, fun x => do nonzero (← mkAppM `Real.cos #[x]), "0 where the cosine of _ is 0", true⟩,
  ⟨`Set.ncard, (mkAppM `Set.Finite #[·]), "0 if _ is infinite", true⟩,
  ⟨`Nat.card, (mkAppM `Finite #[·]), "0 if _ is infinite", true⟩,
  ⟨`SupSet.sSup, (mkAppM `BddAbove #[·]), "0 if _ is empty or has no upper bound", true⟩,
  ⟨`InfSet.sInf, (mkAppM `Set.Nonempty #[·]), "0 if _ is empty or has no lower bound", true⟩,
  ⟨`tsum, (mkAppM `Summable #[·]), "0 if the series of _ does not converge absolutely", true⟩,
  ⟨`Polynomial.natDegree, nonzero, "0 where _ is the zero polynomial", true⟩,
  ⟨`Polynomial.roots, nonzero, "empty where _ is the zero polynomial", true⟩]

private def partialFunction (e : Expr) : LintM Unit := do
  let some known := partials.find? (e.isAppOf ·.name) | return
  let type ← whnfR (← inferType e)
  let some argument := (← explicitArguments e).getLast? | return
  if type.isForall then return
  -- A group has no 0, and so no junk inverse.
  if known.name == ``Inv.inv && (← built (zeroLike argument)).isNone then return
  let message := s!"{← quoted e} is {known.junk.replace "_" (← quoted argument)}"
  unlessEvident (known.condition argument) { message, mild := known.mild }

private def subtraction (e a b : Expr) : LintM Unit := do
  let message := s!"{← quoted e} is a subtraction in ℕ, which gives 0 where the true result is \
    negative"
  unlessEvident (mkAppM ``LE.le #[b, a]) { message }

private def division (e type a b : Expr) : LintM Unit := do
  if b.nat? == some 0 then
    report { message := s!"{← quoted e} divides by zero, which gives 0", fatal := true }
  else if type.isConstOf ``Nat || type.isConstOf ``Int then
    let name := if type.isConstOf ``Nat then "ℕ" else "ℤ"
    let fraction := a.nat? == some 1 || (a.nat?.any fun a => b.nat?.any (a < ·))
    unlessEvident (mkAppM ``Dvd.dvd #[b, a])
      { message := s!"{← quoted e} is a division in {name}, which rounds down", fatal := fraction }
  else if b.nat?.isNone && (← built (zeroLike b)).isSome then
    unlessEvident (nonzero b) { message := s!"{← quoted e} is 0 where {← quoted b} is 0", mild := true }

private def wrapping : List Name :=
  [``Fin, ``BitVec, ``UInt8, ``UInt16, ``UInt32, ``UInt64, ``USize, ``Int8, ``Int16, ``Int32, ``Int64]

private def wraps (e type : Expr) : LintM Unit := do
  if wrapping.any type.isAppOf then
    report { message := s!"{← quoted e} is computed in {← quoted type}, where numbers wrap around" }

private def finNumeral (e type number : Expr) : LintM Unit := do
  let_expr Fin size := type | return
  let message := s!"{number} is too large for {← quoted type}, and wraps around"
  if e.nat? != some 0 then unlessEvident (mkAppM ``LT.lt #[toExpr (e.nat?.getD 0), size]) { message }

/-- The lints on the operation at the head of `e`. -/
def junkValues (e : Expr) : LintM Unit := do
  match_expr e with
  | HSub.hSub type _ _ _ a b => if type.isConstOf ``Nat then subtraction e a b else wraps e type
  | HDiv.hDiv _ _ type _ a b => division e type a b
  | HAdd.hAdd _ _ type _ _ _ => wraps e type
  | HMul.hMul _ _ type _ _ _ => wraps e type
  | HPow.hPow _ _ type _ _ _ => wraps e type
  | Neg.neg type _ _ => wraps e type
  | OfNat.ofNat type number _ => finNumeral e type number
  | GetElem?.getElem! _ _ _ valid _ _ collection index =>
    let message := s!"{← quoted e} is a default value where {← quoted index} is out of range"
    unlessEvident (pure (valid.beta #[collection, index])) { message }
  | _ => partialFunction e

/-- A decimal with nothing to give it a type is a `Float`, in which `1.1 * 1.1` is above `1.21`. -/
def floats (e : Expr) : LintM Unit := do
  if (e.find? fun part => part.isConstOf ``Float || part.isConstOf ``Float32).isSome then
    report { message := "it computes in `Float`, which rounds; give its numbers the type ℝ or ℚ"
             fatal := true }

end Inspect
