import Lean.Meta.Tactic.Simp.Types
import Library.Tactic.Ring.Carrier
import Library.Tactic.Ring.Reflect

/-! A term read as a polynomial in atoms, and the proof that two such readings are equal. -/

namespace Library.Tactic.Ring
open Lean Meta
open Grind.CommRing (Poly Mon)

/-- A polynomial with rational coefficients. Core's `Poly` is compiled, so this is quick. -/
structure Polynomial where
  numer : Poly
  den : Nat := 1
  deriving Inhabited

namespace Polynomial

def add (a b : Polynomial) : Polynomial :=
  let den := a.den.lcm b.den
  ⟨(a.numer.mulConst (den / a.den : Nat)).combine (b.numer.mulConst (den / b.den : Nat)), den⟩

def neg (a : Polynomial) : Polynomial := ⟨a.numer.mulConst (-1), a.den⟩
def mul (a b : Polynomial) : Polynomial := ⟨a.numer.mul b.numer, a.den * b.den⟩

def constant? (a : Polynomial) : Option Rat :=
  if let .num k := a.numer then mkRat k a.den else none

def same (a b : Polynomial) : Bool := a.numer.mulConst b.den == b.numer.mulConst a.den

end Polynomial

/-- A term `e`, read as a polynomial. -/
structure Value where
  /-- `e`, rewritten so that the kernel sees it to be what `quoted` denotes. -/
  rewritten : Simp.Result
  /-- A `Fraction` if the carrier has fractions, and otherwise a `Grind.CommRing.Expr`. -/
  quoted : Expr
  poly : Polynomial
  /-- The numbers of the atoms in `quoted`, as a set of bits. -/
  atoms : Nat := 0
  deriving Inhabited

structure Atom where
  expr : Expr
  /-- Where it stands among the factors of a normal form. -/
  rank : List Nat
  /-- Whether it is a power whose exponent is not a numeral. -/
  isPower : Bool
  deriving Inhabited

structure Config where
  /-- Whether to normalise inside atoms too. -/
  deep := false
  /-- Whether to see through local definitions and to push casts inward, which `ring_nf` does not. -/
  eager := false

structure State where
  atoms : Array Atom := #[]
  values : ExprMap Value := {}
  carriers : ExprMap (Option Carrier) := {}

structure Context extends Config where
  state : IO.Ref State

abbrev RingM := ReaderT Context MetaM

def Context.new (config : Config) : BaseIO Context := return ⟨config, ← IO.mkRef {}⟩

def RingM.run {α} (act : RingM α) (config : Config) : MetaM α := do act (← Context.new config)

def atoms : RingM (Array Atom) := return (← (← read).state.get).atoms

def carrier? (type : Expr) : RingM (Option Carrier) := do
  let state := (← read).state
  if let some known := (← state.get).carriers[type]? then return known
  let found ← Carrier.of? type
  state.modify fun s => { s with carriers := s.carriers.insert type found }
  return found

/-- The constructor `name` of the syntax that `c` is reflected into. -/
def constructor (c : Carrier) (name : String) : Expr :=
  mkConst (.str (if c.hasFractions then ``Fraction else ``Grind.CommRing.Expr) name)

/-- The number of the atom `e`. A new one gets `rank` of its number. -/
def atomNumber (e : Expr) (isPower := false) (rank : Nat → List Nat := ([0, ·, 0])) : RingM Nat := do
  let known ← atoms
  if let some i := known.findIdx? (·.expr == e) then return i
  if e.isApp then
    let head := e.getAppFn
    for h : i in [:known.size] do
      let other := known[i].expr
      -- An atom met under a binder may have a variable that is out of scope now.
      if other.getAppFn == head && other.isApp then
        if ← (try withReducible (isDefEq e other) catch _ => pure false) then return i
  (← read).state.modify fun s => { s with atoms := s.atoms.push ⟨e, rank known.size, isPower⟩ }
  return known.size

def Value.ofAtom (c : Carrier) (e : Expr) (i : Nat) : Value :=
  ⟨{ expr := e }, mkApp (constructor c "var") (mkRawNatLit i), ⟨.ofVar i, 1⟩, 1 <<< i⟩

def Value.ofLiteral (c : Carrier) (e : Expr) (n : Nat) : Value :=
  ⟨{ expr := e }, mkApp (constructor c "num") (mkApp (mkConst ``Int.ofNat) (mkRawNatLit n)), ⟨.num n, 1⟩, 0⟩

/-- The search tree in which the kernel finds the atoms whose numbers are `used`. -/
private partial def atomTree (c : Carrier) (known : Array Atom) (used : Array Nat) : Expr :=
  if used.size ≤ 1 then c.app ``RArray.leaf #[known[used[0]!]!.expr]
  else
    let half := used.size / 2
    c.app ``RArray.branch #[mkRawNatLit used[half]!, atomTree c known (used.extract 0 half),
      atomTree c known (used.extract half)]

/-- A proof that the terms read as `a` and `b` are equal, if they are the same polynomial. -/
def proveSame? (c : Carrier) (a b : Value) : RingM (Option Expr) := do
  unless a.poly.same b.poly do return none
  let known ← atoms
  let used := (Array.range known.size).filter (a.atoms ||| b.atoms).testBit
  let tree ← if used.isEmpty then pure (c.app ``RArray.leaf #[← mkNumeral c.type 0])
    else pure (atomTree c known used)
  let rest := #[tree, a.quoted, b.quoted, eagerReflBoolTrue]
  let proof := match c.ring?, c.field?, c.charZero? with
    | _, some field, some charZero => c.app ``Fraction.eq_of_same (#[field, charZero] ++ rest)
    | some ring, _, _ => c.app ``eq_of_same (#[ring] ++ rest)
    | _, _, _ => c.app ``Grind.CommRing.eq_normS (#[c.semiring] ++ rest)
  let mut proof := mkExpectedPropHint proof (← mkEq a.rewritten.expr b.rewritten.expr)
  if let some h := a.rewritten.proof? then proof ← mkEqTrans h proof
  if let some h := b.rewritten.proof? then proof ← mkEqTrans proof (← mkEqSymm h)
  return proof

end Library.Tactic.Ring
