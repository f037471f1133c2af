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

private def both (p q : Expr → MetaM Expr) (x : Expr) : MetaM Expr := return mkAnd (← p x) (← q x)

private def has (property : Name) (x : Expr) : MetaM Expr := mkAppM property #[x]

private def isBase (b : Expr) : MetaM Expr := do
  return mkAnd (← positive b) (← mkAppM ``Ne #[b, ← mkNumeral (← inferType b) 1])

private def hasExtreme (bounded : Name) : Expr → MetaM Expr := both (has `Set.Nonempty) (has bounded)

/-- A function whose argument must meet a condition, for its value to be the usual one. -/
private structure Partial where
  name : Name
  condition : Expr → MetaM Expr
  /-- What follows "it is" in the message. `_` stands for the argument. -/
  junk : String
  mild : Bool := false

/-- Those for which it is the last argument. -/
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
  ⟨`Nat.ceil, nonnegative, "0 where _ is negative", true⟩,
  ⟨`Real.toNNReal, nonnegative, "0 where _ is negative", true⟩,
  ⟨`Nat.divisors, nonzero, "empty where _ is 0", true⟩,
  ⟨`Nat.primeFactors, nonzero, "empty where _ is 0", true⟩,
  ⟨`padicValNat, nonzero, "0 where _ is 0", true⟩,
  ⟨`padicValInt, nonzero, "0 where _ is 0", true⟩,
  ⟨`padicValRat, nonzero, "0 where _ is 0", true⟩,
  ⟨`Nat.log, nonzero, "0 where _ is 0", true⟩,
  ⟨`ENat.toNat, fun x => do mkAppM ``Ne #[x, ← mkAppOptM `Top.top #[← inferType x, none]], "0 where _ is infinite", true⟩,
  ⟨`Complex.arg, nonzero, "0 where _ is 0", true⟩,
  ⟨`Complex.log, nonzero, "0 where _ is 0", true⟩,
  ⟨`Real.log, positive, "a junk value where _ is not positive", true⟩,
  ⟨`Real.logb, positive, "a junk value where _ is not positive", true⟩,
  ⟨`Real.arcsin, withinOne, "a junk value where _ is not between -1 and 1", true⟩,
  ⟨`Real.arccos, withinOne, "a junk value where _ is not between -1 and 1", true⟩,
  ⟨`Real.tan, fun x => do nonzero (← mkAppM `Real.cos #[x]), "0 where the cosine of _ is 0", true⟩,
  ⟨`Real.cot, fun x => do nonzero (← mkAppM `Real.sin #[x]), "0 where the sine of _ is 0", true⟩,
  ⟨`Set.ncard, has `Set.Finite, "0 if _ is infinite", true⟩,
  ⟨`Nat.card, has `Finite, "0 if _ is infinite", true⟩,
  ⟨`SupSet.sSup, hasExtreme `BddAbove, "0 if _ is empty or has no upper bound", true⟩,
  ⟨`InfSet.sInf, hasExtreme `BddBelow, "0 if _ is empty or has no lower bound", true⟩,
  ⟨`iSup, has `Set.range >=> hasExtreme `BddAbove, "0 if _ has no values or no upper bound", true⟩,
  ⟨`iInf, has `Set.range >=> hasExtreme `BddBelow, "0 if _ has no values or no lower bound", true⟩,
  ⟨`tsum, has `Summable, "0 if the series of _ does not converge absolutely", true⟩,
  ⟨`Polynomial.natDegree, nonzero, "0 where _ is the zero polynomial", true⟩,
  ⟨`Polynomial.roots, nonzero, "empty where _ is the zero polynomial", true⟩,
  ⟨`Polynomial.rootMultiplicity, nonzero, "0 where _ is the zero polynomial", true⟩,
  ⟨`Polynomial.divByMonic, has `Polynomial.Monic, "0 unless _ is monic", true⟩,
  ⟨`Polynomial.modByMonic, has `Polynomial.Monic, "no remainder unless _ is monic", true⟩,
  ⟨`orderOf, has `orderOf >=> positive, "0 if no power of _ is 1", true⟩,
  ⟨`Olympiad.polygonArea, has `Olympiad.IsConvexPolygon, "the area only if the sides of _ do not cross", true⟩]

/-- Those for which it is the first argument. -/
private def partialsInFirst : List Partial := [
  ⟨`Real.logb, isBase, "a junk value where the base _ is 1 or is not positive", true⟩,
  ⟨`Nat.nth, fun p => do has `Set.Infinite (← mkAppM `setOf #[p]), "0 past the last number that satisfies _", true⟩,
  ⟨`Polynomial.aroots, nonzero, "empty where _ is the zero polynomial", true⟩,
  ⟨`Polynomial.rootSet, nonzero, "empty where _ is the zero polynomial", true⟩,
  ⟨`Olympiad.probability, has `Finset.Nonempty, "0 if _ is empty", true⟩,
  ⟨`Olympiad.expectation, has `Finset.Nonempty, "0 if _ is empty", true⟩]

/-- In these rings more than 0 has no inverse. -/
private def inverseOfUnit : Partial := ⟨``Inv.inv, has `IsUnit, "a junk value where _ has no inverse", true⟩

private def Partial.check (known : Partial) (e argument : Expr) : LintM Unit :=
  unlessEvident (known.condition argument) (mild := known.mild) do
    return s!"{← quoted e} is {known.junk.replace "_" (← quoted argument)}"

private def partialFunction (e : Expr) : LintM Unit := do
  let inLast := partials.find? (e.isAppOf ·.name)
  let inFirst := partialsInFirst.find? (e.isAppOf ·.name)
  if inLast.isNone && inFirst.isNone then return
  let type ← whnfR (← inferType e)
  if type.isForall then return
  let arguments ← explicitArguments e
  if let (some known, some argument) := (inFirst, arguments.head?) then known.check e argument
  let (some known, some argument) := (inLast, arguments.getLast?) | return
  if known.name != ``Inv.inv then known.check e argument
  else if [`Matrix, `ZMod].any type.isAppOf then inverseOfUnit.check e argument
  -- A group has no 0, and so no junk inverse.
  else if (← built (zeroLike argument)).isSome then known.check e argument

private def subtraction (e a b : Expr) : LintM Unit :=
  unlessEvident (mkAppM ``LE.le #[b, a]) do
    return s!"{← quoted e} is a subtraction in ℕ, which gives 0 where the true result is negative"

/-- In `ℕ+` the result must be positive, and in `ℝ≥0` and `ℕ∞` not negative. -/
private def boundedSubtraction (e type a b : Expr) : LintM Unit :=
  unlessEvident (mkAppM (if type.isConstOf `PNat then ``LT.lt else ``LE.le) #[b, a]) do
    return s!"{← quoted e} is a subtraction in {← quoted type}, which stops at the least value"

private def realPower (e base : Expr) : LintM Unit :=
  unlessEvident (nonnegative base) (mild := true) do
    return s!"{← quoted e} has a real exponent, so it is a junk value where {← quoted base} is \
      negative: `(-8) ^ (1 / 3 : ℝ)` is 1"

private def geometry (e : Expr) : LintM Unit := do
  let apart (a b : Expr) := mkAppM ``Ne #[a, b]
  match e.getAppFn.constName?, ← explicitArguments e with
  | some `EuclideanGeometry.angle, [a, b, c] =>
    unlessEvident (return mkAnd (← apart a b) (← apart c b)) (mild := true) do
      return s!"{← quoted e} is a right angle if {← quoted b} is one of its other two points"
  | some `Dist.dist, [a, _] | some `Norm.norm, [a] =>
    let type ← whnfR (← inferType a)
    if type.isAppOf ``Prod || type.isForall then
      report { message := s!"{← quoted e} is the greatest over the coordinates, which is not Euclid's \
        length; use `EuclideanSpace ℝ (Fin n)`" }
  | _, _ => return

private def extremum (e : Expr) : LintM Unit := do
  let [_, set, point] ← explicitArguments e | return
  unlessEvident (mkAppM ``Membership.mem #[set, point]) (mild := true) do
    return s!"{← quoted e} does not say that {← quoted point} is in {← quoted set}"

private def division (e type a b : Expr) : LintM Unit := do
  if b.nat? == some 0 then
    report { message := s!"{← quoted e} divides by zero, which gives 0", fatal := true }
  else if type.isConstOf ``Nat || type.isConstOf ``Int then
    let name := if type.isConstOf ``Nat then "ℕ" else "ℤ"
    let fraction := a.nat? == some 1 || (a.nat?.any fun a => b.nat?.any (a < ·))
    unlessEvident (mkAppM ``Dvd.dvd #[b, a]) (fatal := fraction) do
      return s!"{← quoted e} is a division in {name}, which rounds down"
  else if type.isAppOf `Polynomial then
    unlessEvident (mkAppM ``Dvd.dvd #[b, a]) do
      return s!"{← quoted e} is a division of polynomials, which drops the remainder"
  else if b.nat?.isNone && (← built (zeroLike b)).isSome then
    unlessEvident (nonzero b) (mild := true) do return s!"{← quoted e} is 0 where {← quoted b} is 0"

private def wrapping : List Name :=
  [``Fin, ``BitVec, ``UInt8, ``UInt16, ``UInt32, ``UInt64, ``USize, ``Int8, ``Int16, ``Int32, ``Int64]

private def wraps (e type : Expr) : LintM Unit := do
  if wrapping.any type.isAppOf then
    report { message := s!"{← quoted e} is computed in {← quoted type}, where numbers wrap around" }

private def finNumeral (e type number : Expr) : LintM Unit := do
  let_expr Fin size := type | return
  if e.nat? == some 0 then return
  unlessEvident (mkAppM ``LT.lt #[e.nat?.elim number toExpr, size]) do
    let shown ← e.nat?.elim (quoted number) (pure <| toString ·)
    return s!"{shown} is too large for {← quoted type}, and wraps around"

/-- The lints on the operation at the head of `e`. -/
def junkValues (e : Expr) : LintM Unit := do
  match_expr e with
  | HSub.hSub type _ _ _ a b =>
    if type.isConstOf ``Nat then subtraction e a b
    else if [`PNat, `NNReal, `ENat, `WithTop].any type.isAppOf then boundedSubtraction e type a b
    else wraps e type
  | HDiv.hDiv _ _ type _ a b => division e type a b
  | HAdd.hAdd _ _ type _ _ _ => wraps e type
  | HMul.hMul _ _ type _ _ _ => wraps e type
  | HPow.hPow type exponentType _ _ base _ =>
    if type.isConstOf `Real && exponentType.isConstOf `Real then realPower e base else wraps e type
  | Neg.neg type _ _ => wraps e type
  | OfNat.ofNat type number _ => finNumeral e type number
  | GetElem?.getElem! _ _ _ valid _ _ collection index =>
    unlessEvident (pure (valid.beta #[collection, index])) do
      return s!"{← quoted e} is a default value where {← quoted index} is out of range"
  | _ =>
    if [`IsMinOn, `IsMaxOn].any e.isAppOf then extremum e
    else if [`EuclideanGeometry.angle, `Dist.dist, `Norm.norm].any e.isAppOf then geometry e
    else partialFunction e

/-- A decimal with nothing to give it a type is a `Float`, in which `1.1 * 1.1` is above `1.21`. -/
def floats (e : Expr) : LintM Unit := do
  if (e.find? fun part => part.isConstOf ``Float || part.isConstOf ``Float32).isSome then
    report { message := "it computes in `Float`, which rounds; give its numbers the type ℝ or ℚ"
             fatal := true }

end Inspect
