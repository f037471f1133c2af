import Library.Tactic.Attributes
import Library.Tactic.Linarith.Signs
import Library.Tactic.Ring.Eval

/-! Turns hypotheses into facts about the signs of polynomials, and those into a contradiction. -/

namespace Library.Tactic.Linarith
open Lean Meta Ring
open Grind.CommRing (Poly Mon)

/-- A linearly ordered commutative ring, with the instances that the lemmas on signs take. -/
structure Ordered extends Carrier where
  instances : Array Expr

def Ordered.of? (type : Expr) : OptionT MetaM Ordered := do
  let c ← OptionT.mk (Carrier.of? type)
  let some ring := c.ring? | failure
  let mut instances := #[ring]
  let mut type ← instantiateForall (← inferType (c.app ``square #[])) instances
  while type.isForall && type.bindingInfo!.isInstImplicit do
    let found ← OptionT.mk (synthInstance? type.bindingDomain!)
    instances := instances.push found
    type := type.bindingBody!.instantiate1 found
  return ⟨c, instances⟩

def Ordered.lemma (o : Ordered) (name : Name) (args : Array Expr) : Expr :=
  o.app name (o.instances ++ args)

/-- A hypothesis that compares `small` with `large`. `sign` is that of their difference. -/
structure Comparison where
  type : Expr
  sign : Sign
  small : Expr
  large : Expr
  proof : Expr
  /-- Whether it is written as the negation of the opposite comparison. -/
  negated := false
  deriving Inhabited

/-- The type, the sign and the two sides of a comparison. -/
def relation? (p : Expr) : Option (Expr × Sign × Expr × Expr) := do
  let p := p.consumeMData
  let (name, a, b) ← sides? p
  let sign ← match name, p.getAppNumArgs with
    | ``Eq, 3 => some Sign.zero
    | ``LE.le, 4 => some .nonneg
    | ``LT.lt, 4 => some .pos
    | _, _ => none
  return ((p.getArg! 0).cleanupAnnotations, sign, a, b)

/-- Proofs of the two halves, if `p`, which `proof` proves, is a conjunction. -/
def halves? (p proof : Expr) : Option (Array Expr) :=
  p.and?.map fun (a, b) => #[``And.left, ``And.right].map fun side => mkApp3 (mkConst side) a b proof

/-- The comparisons that `proof` proves. Those of natural numbers are cast to the integers. -/
partial def comparisons (proof : Expr) : MetaM (Array Comparison) := do
  let p := (← instantiateMVars (← inferType proof)).cleanupAnnotations.headBeta
  let p ← if (relation? p).isSome || p.isAppOf ``Not then pure p else whnfR p
  if let some halves := halves? p proof then return ← halves.flatMapM comparisons
  let found : Comparison ← match relation? p, (denied? p).bind (relation? ·.cleanupAnnotations) with
    | some (type, sign, small, large), _ => pure { type, sign, small, large, proof }
    | _, some (type, .pos, large, small) => pure { type, sign := .nonneg, small, large, proof, negated := true }
    | _, some (type, .nonneg, large, small) => pure { type, sign := .pos, small, large, proof, negated := true }
    | _, _ => return #[]
  unless found.type.isConstOf ``Nat do return #[found]
  let rule := match found.sign, found.negated with
    | .zero, _ => ``cast_eq
    | .nonneg, false => ``cast_le | .nonneg, true => ``cast_not_lt
    | .pos, false => ``cast_lt | .pos, true => ``cast_not_le
  comparisons (mkApp3 (mkConst rule) found.small found.large proof)

/-- That `term`, which is the polynomial `poly`, has the sign `sign`. -/
structure Fact where
  sign : Sign
  term : Expr
  poly : Polynomial
  proof : Expr
  deriving Inhabited

private def Sign.quote : Sign → Expr
  | .zero => mkConst ``Sign.zero | .nonneg => mkConst ``Sign.nonneg | .pos => mkConst ``Sign.pos

variable (o : Ordered)

def Fact.new (sign : Sign) (term proof : Expr) : RingM Fact :=
  return ⟨sign, term, (← eval o.toCarrier term).poly, proof⟩

def Fact.ofComparison (h : Comparison) : RingM Fact := do
  let rule := match h.sign, h.negated with
    | .zero, _ => ``of_eq
    | .nonneg, false => ``of_le | .nonneg, true => ``of_not_lt
    | .pos, false => ``of_lt | .pos, true => ``of_not_le
  let (term, proof) := (← o.sub h.large h.small, o.lemma rule #[h.small, h.large, h.proof])
  if h.sign == .pos && o.isIntegral then
    Fact.new o .nonneg (mkIntSub term (mkIntLit 1)) (mkApp2 (mkConst ``pred) term proof)
  else Fact.new o h.sign term proof

def Fact.numeral (n : Nat) : MetaM Fact :=
  return ⟨.pos, ← o.numeral n, ⟨.num n, 1⟩, o.lemma ``Linarith.numeral #[mkRawNatLit (n - 1)]⟩

def Fact.mul (a b : Fact) : MetaM Fact :=
  return ⟨a.sign.mul b.sign, ← o.mul a.term b.term, a.poly.mul b.poly,
    o.lemma ``Linarith.mul #[a.sign.quote, b.sign.quote, a.term, b.term, a.proof, b.proof]⟩

def Fact.add (a b : Fact) : MetaM Fact :=
  return ⟨a.sign.add b.sign, ← o.add a.term b.term, a.poly.add b.poly,
    o.lemma ``Linarith.add #[a.sign.quote, b.sign.quote, a.term, b.term, a.proof, b.proof]⟩

/-- That each natural number among the atoms is not negative. -/
def naturalAtoms : RingM (Array Fact) := do
  (← atoms).filterMapM fun { expr, .. } => do
    unless expr.isAppOfArity ``Nat.cast 3 && expr.getArg! 0 == o.type do return none
    Fact.new o .nonneg expr (o.lemma ``natCast #[expr.appArg!])

private partial def squared (e : Expr) (found : Array Expr) : Array Expr :=
  if !e.isApp then found else
  let isSquare := e.getAppNumArgs == 6 && e.getArg! 0 == o.type &&
    (e.isAppOf ``HPow.hPow && (e.getArg! 1).isConstOf ``Nat && literal? e.appArg! == some 2 ||
     e.isAppOf ``HMul.hMul && e.appFn!.appArg! == e.appArg!)
  let found := if isSquare && !found.contains e.appFn!.appArg! then found.push e.appFn!.appArg! else found
  (e.getBoundedAppArgs 2).foldl (fun found part => squared part.consumeMData found) found

/-- That each square in `facts` is not negative. -/
def squares (facts : Array Fact) : RingM (Array Fact) :=
  (facts.foldl (fun found fact => squared o fact.term found) #[]).mapM fun a => do
    Fact.new o .nonneg (← o.mul a a) (o.lemma ``square #[a])

/-- `facts` without repeats and without those that are plainly true. -/
def distinct (facts : Array Fact) : Array Fact := Id.run do
  let mut seen : Std.HashSet (Sign × Poly) := {}
  let mut kept := #[]
  for fact in facts do
    if let .num k := fact.poly.numer then
      if fact.sign.test k then continue
    let (old, more) := seen.containsThenInsert (fact.sign, fact.poly.numer)
    seen := more
    unless old do kept := kept.push fact
  return kept

/-- The product of each two of `facts`. -/
def products (facts : Array Fact) : MetaM (Array Fact) := do
  let mut found := #[]
  for h : j in [:facts.size] do
    checkSystem "nlinarith"
    for a in facts.extract 0 (j + 1) do found := found.push (← a.mul o facts[j])
  return found

private def entries (numbers : Std.HashMap Mon Nat) (found : Array (Nat × Int)) :
    Poly → Std.HashMap Mon Nat × Array (Nat × Int)
  | .num k => (numbers, if k == 0 then found else found.push (0, k))
  | .add k m rest => match numbers[m]? with
    | some i => entries numbers (found.push (i, k)) rest
    | none => let i := numbers.size + 1; entries (numbers.insert m i) (found.push (i, k)) rest

/-- A proof of `False` from a linear combination of `facts`. -/
def refute? (facts : Array Fact) : RingM (Option Expr) := do
  let facts := #[← Fact.numeral o 1] ++ facts
  let mut numbers := {}
  let mut columns := #[]
  for fact in facts do
    let (more, found) := entries numbers #[] fact.poly.numer
    numbers := more
    columns := columns.push ⟨fact.sign, found⟩
  let some multipliers ← certificate? columns (numbers.size + 1) | return none
  let common := multipliers.foldl (·.lcm ·.2.den) 1
  let parts ← multipliers.mapM fun (j, q) => do
    let fact := facts[j]!
    let fact ← if q > 0 then pure fact else
      pure ⟨.zero, ← o.neg fact.term, fact.poly.neg, o.lemma ``neg #[fact.term, fact.proof]⟩
    (← Fact.numeral o (q.num.natAbs * (common / q.den) * fact.poly.den)).mul o fact
  let sum ← (parts.extract 1).foldlM (Fact.add o · ·) parts[0]!
  let some zero ← prove? o.toCarrier sum.term (← o.numeral 0) | return none
  return o.lemma ``absurd #[sum.term, sum.proof, zero]

end Library.Tactic.Linarith
