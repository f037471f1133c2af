import Lean.Meta.AppBuilder
import Lean.Meta.LitValues
import Lean.Meta.Tactic.Simp.Types

/-! The type in which an arithmetic tactic works, and the numerals of that type. -/

namespace Library.Tactic
open Lean Meta

/-- A commutative semiring, with the instances that it has beyond that. -/
structure Carrier where
  type : Expr
  level : Level
  semiring : Expr
  ring? : Option Expr
  field? : Option Expr
  charZero? : Option Expr
  deriving Inhabited

def Carrier.of? (type : Expr) : MetaM (Option Carrier) := do
  let type := (← instantiateMVars type).cleanupAnnotations
  if type.isSort || type.isForall || type.isMVar then return none
  let some level := (← instantiateLevelMVars (← getLevel type)).dec | return none
  let find (name : Name) (more : Array Expr := #[]) : MetaM (Option Expr) :=
    return (← trySynthInstance (mkAppN (mkConst name [level]) (#[type] ++ more))).toOption
  let some semiring ← find ``Grind.CommSemiring | return none
  let some ring ← find ``Grind.CommRing | return some ⟨type, level, semiring, none, none, none⟩
  let base := mkApp2 (mkConst ``Grind.CommSemiring.toSemiring [level]) type semiring
  return some ⟨type, level, semiring, ring, ← find ``Grind.Field,
    ← find ``Grind.IsCharP #[base, mkNatLit 0]⟩

namespace Carrier
variable (c : Carrier)

/-- The constant `name` at this type, applied to `args`. -/
def app (name : Name) (args : Array Expr) : Expr :=
  mkAppN (mkApp (mkConst name [c.level]) c.type) args

/-- Its instance of `Grind.Semiring`. -/
def base : Expr := c.app ``Grind.CommSemiring.toSemiring #[c.semiring]

/-- Whether numerals other than zero can be inverted. -/
def hasFractions : Bool := c.field?.isSome && c.charZero?.isSome

def isIntegral : Bool := c.type.isConstOf ``Nat || c.type.isConstOf ``Int

def neg (a : Expr) : MetaM Expr := return c.app ``Neg.neg #[← synthInstance (c.app ``Neg #[]), a]
def inv (a : Expr) : MetaM Expr := return c.app ``Inv.inv #[← synthInstance (c.app ``Inv #[]), a]

/-- The operation `op` of the class `cls`, such as `HAdd.hAdd` of `HAdd`. -/
def binary (cls op : Name) (a b : Expr) : MetaM Expr := do
  let at3 (name : Name) := mkApp3 (mkConst name [c.level, c.level, c.level]) c.type c.type c.type
  return mkApp3 (at3 op) (← synthInstance (at3 cls)) a b

def add := c.binary ``HAdd ``HAdd.hAdd
def sub := c.binary ``HSub ``HSub.hSub
def mul := c.binary ``HMul ``HMul.hMul
def div := c.binary ``HDiv ``HDiv.hDiv

def pow (a n : Expr) : MetaM Expr := do
  let at3 (name : Name) := mkApp3 (mkConst name [c.level, .zero, c.level]) c.type Nat.mkType c.type
  return mkApp3 (at3 ``HPow.hPow) (← synthInstance (at3 ``HPow)) a n

/-- `q` as Mathlib writes it: `3`, `-3`, `1 / 3` or `-(1 / 3)`. -/
def numeral (q : Rat) : MetaM Expr := do
  let top ← mkNumeral c.type q.num.natAbs
  let size ← if q.den == 1 then pure top else c.div top (← mkNumeral c.type q.den)
  if q.num < 0 then c.neg size else pure size

end Carrier

/-- The `n` of the numeral `n`, in any type. -/
def literal? (e : Expr) : Option Nat :=
  let e := e.consumeMData
  if e.isAppOfArity ``OfNat.ofNat 3 then e.appFn!.appArg!.consumeMData.rawNatLit? else e.rawNatLit?

/-- Whether `base ^ exponent` has few enough digits to be written out. -/
def isSmallPower (base exponent : Nat) : Bool :=
  exponent ≤ 2 ^ 22 && (base.log2 + 1) * exponent ≤ 2 ^ 22

/-- The value of a closed term of type `ℕ` or `ℤ`, made of operations that the kernel computes. -/
partial def integer? (e : Expr) : Option Int := do
  let e := e.consumeMData
  if let some n := e.rawNatLit? then return n
  guard (e.isApp && !e.hasFVar)
  let args := e.getAppArgs
  let isNat := args[0]!.isConstOf ``Nat
  let last (_ : Unit) := integer? e.appArg!
  let both (f : Int → Int → Int) := return f (← integer? e.appFn!.appArg!) (← last ())
  let name ← e.getAppFn.constName?
  if name == ``Nat.succ then return (← last ()) + 1
  if name == ``Int.natAbs then return (← last ()).natAbs
  if name == ``Int.toNat then return (← last ()).toNat
  if name == ``Int.ofNat then return ← last ()
  if args.size == 2 && (name == ``Nat.gcd || name == ``Int.gcd) then return ← both (·.gcd ·)
  if args.size == 2 && (name == ``Nat.lcm || name == ``Int.lcm) then return ← both (·.lcm ·)
  guard (isNat || args[0]!.isConstOf ``Int)
  if args.size == 3 then
    if name == ``OfNat.ofNat then return ← literal? e
    if name == ``Neg.neg then return -(← last ())
    guard (name == ``Nat.cast || name == ``Int.cast)
    return ← last ()
  guard (args.size == 6)
  if name == ``HPow.hPow then
    let (base, exponent) := (← integer? args[4]!, (← last ()).toNat)
    guard (args[1]!.isConstOf ``Nat && isSmallPower base.natAbs exponent)
    return base ^ exponent
  if name == ``HAdd.hAdd then both (· + ·)
  else if name == ``HMul.hMul then both (· * ·)
  else if name == ``HSub.hSub then both fun a b => if isNat then max (a - b) 0 else a - b
  else if name == ``HDiv.hDiv then both (· / ·)
  else if name == ``HMod.hMod then both (· % ·)
  else none

/-- Whether `e` is made of numerals and the operations of a field, with no variable. -/
partial def isNumeric (e : Expr) : Bool :=
  let e := e.consumeMData
  match e.getAppFn.constName?, e.getAppNumArgs with
  | ``OfNat.ofNat, 3 => (literal? e).isSome
  | ``OfScientific.ofScientific, 5 => !e.appArg!.hasFVar
  | ``Neg.neg, 3 | ``Inv.inv, 3 => isNumeric e.appArg!
  | ``Nat.cast, 3 | ``Int.cast, 3 => (integer? e.appArg!).isSome
  | ``HPow.hPow, 6 => (integer? e.appArg!).isSome && isNumeric e.appFn!.appArg!
  | ``HAdd.hAdd, 6 | ``HSub.hSub, 6 | ``HMul.hMul, 6 | ``HDiv.hDiv, 6 =>
    isNumeric e.appArg! && isNumeric e.appFn!.appArg!
  | _, _ => (integer? e).isSome

/-- `k` as a numeral of `ℕ`, or else of `ℤ`. -/
def wholeNumeral (isNat : Bool) (k : Int) : Expr := if isNat then mkNatLit k.toNat else toExpr k

/-- The natural number `n` as an integer. -/
def castToInt (n : Expr) : Expr :=
  mkApp3 (mkConst ``Nat.cast [.zero]) Int.mkType (mkConst ``instNatCastInt) n

/-- A proof of `a = b` that the kernel checks by computing both. -/
def byComputation (a b : Expr) : MetaM Expr := do
  mkExpectedTypeHint (← mkEqRefl b) (← mkEq a b)

/-- Rewrites `e` to `value`, which the kernel computes too. -/
def computed (e value : Expr) : MetaM Simp.Step :=
  return .done { expr := value, proof? := ← byComputation e value }

end Library.Tactic
