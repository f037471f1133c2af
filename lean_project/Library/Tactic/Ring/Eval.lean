import Lean.Meta.Tactic.Simp.Main
import Library.Tactic.Ring.Render

/-!
Reads a term as a polynomial. What is not yet one (a quotient, a cast, a power with a variable
exponent) is rewritten a step at a time until only atoms are left in it.
-/

namespace Library.Tactic.Ring
open Lean Meta

/-- The right side of the equation that `proof` proves. -/
private def rightSide (proof : Expr) : MetaM Expr := return (← inferType proof).appArg!

/-- A proof that moves the cast `e` of `a` one step inward. -/
private def pushCast? (c : Carrier) (e a : Expr) : Option Expr := do
  let a := a.consumeMData
  let last (n : Nat) := a.getBoundedAppArgs n
  let (name, arity) := (← a.getAppFn.constName?, a.getAppNumArgs)
  if e.isAppOf ``Nat.cast then
    let (rule, n) ← match name, arity with
      | ``HAdd.hAdd, 6 => (``Grind.Semiring.natCast_add, 2)
      | ``HMul.hMul, 6 => (``Grind.Semiring.natCast_mul, 2)
      | ``HPow.hPow, 6 => (``Grind.Semiring.natCast_pow, 2)
      | ``Nat.succ, 1 => (``Grind.Semiring.natCast_succ, 1)
      | _, _ => none
    return c.app rule (#[c.base] ++ last n)
  let (rule, n) ← match name, arity with
    | ``HAdd.hAdd, 6 => (``Grind.Ring.intCast_add, 2)
    | ``HSub.hSub, 6 => (``Grind.Ring.intCast_sub, 2)
    | ``HMul.hMul, 6 => (``Grind.Ring.intCast_mul, 2)
    | ``HPow.hPow, 6 => (``Grind.Ring.intCast_pow, 2)
    | ``Neg.neg, 3 => (``Grind.Ring.intCast_neg, 1)
    | ``Nat.cast, 3 => (``Grind.Ring.intCast_natCast, 1)
    | _, _ => none
  return c.app rule (#[c.app ``Grind.CommRing.toRing #[← c.ring?]] ++ last n)

/-- A proof that the cast `e` of the closed term `a`, whose value is `k`, is a numeral. -/
private def castNumeral? (c : Carrier) (e a : Expr) (k : Int) : MetaM (Option Expr) := do
  let proof? := if e.isAppOf ``Nat.cast then some (c.app ``natCast_ofNat #[c.base, mkRawNatLit k.toNat])
    else c.ring?.map fun ring => c.app
      (if k < 0 then ``Grind.Ring.intCast_eq_ofNat_of_nonpos else ``Grind.Ring.intCast_eq_ofNat_of_nonneg)
      #[c.app ``Grind.CommRing.toRing #[ring], toExpr k, eagerReflBoolTrue]
  let some proof := proof? | return none
  let value := wholeNumeral (e.isAppOf ``Nat.cast) k
  let cast := mkExpectedPropHint proof (← mkEq (mkApp e.appFn! value) (← c.numeral k))
  mkEqTrans (← mkCongrArg e.appFn! (← byComputation a value)) cast

/-- A proof that the decimal `e` is a quotient or a product of numerals. -/
private def decimal? (c : Carrier) (field e : Expr) : MetaM (Option Expr) := do
  let #[_, inst, m, sign, n] := e.getAppArgs | return none
  let some lawful ← synthInstance? (c.app ``Grind.LawfulOfScientific #[field, inst]) | return none
  let (some digits, some _) := (literal? m, literal? n) | return none
  let proof := c.app ``Grind.LawfulOfScientific.ofScientific_def #[field, inst, lawful, m, sign, n]
  let cast ← mkAppOptM ``Nat.cast #[c.type, none, mkNatLit digits]
  let power ← c.pow (← c.numeral 10) n
  let value ← if sign.isConstOf ``true then c.div cast power else c.mul cast power
  return mkExpectedPropHint proof (← mkEq e value)

/-- A proof that rewrites `e` towards a polynomial, if its head alone decides how. -/
private def unfold? (c : Carrier) (e : Expr) : RingM (Option Expr) := do
  let to (proof right : Expr) : MetaM (Option Expr) := return mkExpectedPropHint proof (← mkEq e right)
  let args := e.getAppArgs
  match e.getAppFn.constName?, args.size, c.field? with
  | ``Nat.succ, 1, _ => byComputation e (mkNatAdd args[0]! (mkNatLit 1))
  | ``Nat.cast, 3, _ | ``Int.cast, 3, _ =>
    if let some k := integer? args[2]! then return ← castNumeral? c e args[2]! k
    unless (← read).eager do return none
    if c.type == (← inferType args[2]!) then return ← byComputation e args[2]!
    (pushCast? c e args[2]!).bindM fun proof => do to proof (← rightSide proof)
  | ``HDiv.hDiv, 6, some field =>
    to (c.app ``Grind.Field.div_eq_mul_inv #[field, args[4]!, args[5]!]) (← c.mul args[4]! (← c.inv args[5]!))
  | ``OfScientific.ofScientific, 5, some field => decimal? c field e
  | ``HSMul.hSMul, 6, _ =>
    if args[0]! == c.type then return ← byComputation e (← c.mul args[4]! args[5]!)
    unless args[0]!.isConstOf ``Nat do return none
    to (c.app ``Grind.Semiring.nsmul_eq_natCast_mul #[c.base, args[4]!, args[5]!])
      (← c.mul (← mkAppOptM ``Nat.cast #[c.type, none, args[4]!]) args[5]!)
  | ``HPow.hPow, 6, some field =>
    let some k := if args[1]!.isConstOf ``Int then integer? args[5]! else none | return none
    let n := mkNatLit k.natAbs
    let natural := c.app ``Grind.Field.zpow_natCast #[field, args[4]!, n]
    let power ← c.pow args[4]! n
    if 0 ≤ k then to natural power
    else to (c.app ``zpow_neg_natCast #[field, args[4]!, n]) (← c.inv power)
  | _, _, _ => return none

/-- Whether the head of `e` is an operation that `eval` looks into. -/
def isAlgebraic (c : Carrier) (e : Expr) : Bool :=
  match e.getAppFn.constName?, e.getAppNumArgs with
  | ``HAdd.hAdd, 6 | ``HMul.hMul, 6 | ``Nat.succ, 1 => true
  | ``HPow.hPow, 6 => (e.getArg! 1).isConstOf ``Nat || isNumeric e
  | ``HSMul.hSMul, 6 => (e.getArg! 0).isConstOf ``Nat
  | ``HSub.hSub, 6 | ``Neg.neg, 3 => c.ring?.isSome || (integer? e).isSome
  | ``HDiv.hDiv, 6 | ``Inv.inv, 3 => c.field?.isSome || (integer? e).isSome
  | ``OfNat.ofNat, _ => false
  | _, _ => if c.isIntegral then (integer? e).isSome else isNumeric e && !e.isAppOf ``HMod.hMod

mutual

partial def eval (c : Carrier) (e : Expr) : RingM Value := withIncRecDepth do
  let state := (← read).state
  if let some value := (← state.get).values[e]? then return value
  let value ← evalNew c e.cleanupAnnotations.headBeta
  state.modify fun s => { s with values := s.values.insert e value }
  return value

/-- The value of a term, given a proof that it equals `next`. -/
partial def evalVia (c : Carrier) (proof next : Expr) : RingM Value := do
  let value ← eval c next
  return { value with rewritten := ← Simp.Result.mkEqTrans { expr := next, proof? := proof } value.rewritten }

partial def evalNew (c : Carrier) (e : Expr) : RingM Value := do
  if let some n := literal? e then return .ofLiteral c e n
  if c.isIntegral && !(e.isAppOf ``Neg.neg) then
    if let some k := integer? e then
      let numeral ← c.numeral k
      return ← evalVia c (← byComputation e numeral) numeral
  let binary (name : String) (f : Polynomial → Polynomial → Polynomial) : RingM Value := do
    let a ← eval c e.appFn!.appArg!
    let b ← eval c e.appArg!
    checkSystem "ring"
    return ⟨← Simp.mkCongr (← Simp.mkCongr { expr := e.appFn!.appFn! } a.rewritten) b.rewritten,
      mkApp2 (constructor c name) a.quoted b.quoted, f a.poly b.poly, a.atoms ||| b.atoms⟩
  let isUniform (_ : Unit) := e.getArg! 0 == e.getArg! 1 && e.getArg! 0 == e.getArg! 2
  match e.getAppFn.constName?, e.getAppNumArgs with
  | ``HAdd.hAdd, 6 => if isUniform () then return ← binary "add" .add
  | ``HMul.hMul, 6 => if isUniform () then return ← binary "mul" .mul
  | ``HSub.hSub, 6 => if c.ring?.isSome && isUniform () then return ← binary "sub" (·.add ·.neg)
  | ``Neg.neg, 3 => if c.ring?.isSome then
    let a ← eval c e.appArg!
    return ⟨← Simp.mkCongr { expr := e.appFn! } a.rewritten, mkApp (constructor c "neg") a.quoted,
      a.poly.neg, a.atoms⟩
  | ``HPow.hPow, 6 => if (e.getArg! 1).isConstOf ``Nat then return ← evalPow c e
  | ``Inv.inv, 3 => if let some field := c.field? then return ← evalInv c field e
  | _, _ => pure ()
  if let some proof ← unfold? c e then return ← evalVia c proof (← rightSide proof)
  if e.isFVar && (← read).eager then
    if let some body ← e.fvarId!.getValue? then return ← eval c (← instantiateMVars body)
  let inner ← if (← read).deep && e.isApp then rewrite e (inside := true) else pure { expr := e }
  return { Value.ofAtom c inner.expr (← atomNumber inner.expr) with rewritten := inner }

partial def evalPow (c : Carrier) (e : Expr) : RingM Value := do
  let (op, base, exponent) := (e.appFn!.appFn!, e.appFn!.appArg!, e.appArg!)
  let a ← eval c base
  if let some k := literal? exponent then
    let numer? := match a.poly.numer with
      | .num n => if isSmallPower (max n.natAbs a.poly.den) k then some (.num (n ^ k)) else none
      | p@(.add _ _ (.num 0)) => if k ≤ 4096 then p.pow k else none
      | p => if k ≤ 64 then p.pow k else none
    let some numer := numer? | return .ofAtom c e (← atomNumber e)
    return ⟨← Simp.mkCongrFun (← Simp.mkCongr { expr := op } a.rewritten) exponent,
      mkApp2 (constructor c "pow") a.quoted (mkRawNatLit k), ⟨numer, a.poly.den ^ k⟩, a.atoms⟩
  let some naturals ← carrier? Nat.mkType | unreachable!
  let normal ← Simp.mkCongr (← Simp.mkCongr { expr := op } (← normalize c base)) (← normalize naturals exponent)
  if let some proof := normal.proof? then return ← evalVia c proof normal.expr
  let parts (e : Expr) := (e.appFn!.appArg!, e.appArg!)
  if exponent.isAppOf ``HAdd.hAdd then
    let (m, n) := parts exponent
    return ← evalVia c (c.app ``Grind.Semiring.pow_add #[c.base, base, m, n])
      (← c.mul (mkApp2 op base m) (mkApp2 op base n))
  if exponent.isAppOf ``HMul.hMul && (literal? exponent.appArg!).isSome then
    let (m, n) := parts exponent
    return ← evalVia c (c.app ``pow_mul #[c.base, base, m, n]) (mkApp2 op (mkApp2 op base m) n)
  if literal? base == some 1 then
    return ← evalVia c (c.app ``Grind.Semiring.one_pow #[c.base, exponent]) base
  if base.isAppOfArity ``HMul.hMul 6 then
    let (x, y) := parts base
    return ← evalVia c (c.app ``Grind.CommSemiring.mul_pow #[c.semiring, x, y, exponent])
      (← c.mul (mkApp2 op x exponent) (mkApp2 op y exponent))
  if base.isAppOfArity ``HPow.hPow 6 && (base.getArg! 1).isConstOf ``Nat then
    let (x, m) := parts base
    return ← evalVia c (c.app ``pow_pow #[c.base, x, m, exponent]) (mkApp2 op x (mkNatMul m exponent))
  if let (some ring, true) := (c.ring?, base.isAppOf ``Neg.neg && a.poly.constant?.isNone) then
    return ← evalVia c (c.app ``neg_pow #[ring, base.appArg!, exponent])
      (← c.mul (mkApp2 op base.appArg! exponent) (mkApp2 op (← c.numeral (-1)) exponent))
  let rank (i : Nat) := match a.poly.numer with
    | .add 1 (.mult p .unit) (.num 0) => [0, p.x, 1, i]
    | .num k => [1, k.toNat, i]
    | _ => [2, i]
  return .ofAtom c e (← atomNumber e true rank)

partial def evalInv (c : Carrier) (field e : Expr) : RingM Value := do
  let a := e.appArg!
  let inv := mkApp e.appFn!
  if let (some (n + 1), true) := (literal? a, c.hasFractions) then
    return ⟨{ expr := e }, mkApp (constructor c "inv") (mkRawNatLit n), ⟨.num 1, n + 1⟩, 0⟩
  let normal ← Simp.mkCongr { expr := e.appFn! } (← normalize c a)
  if let some proof := normal.proof? then return ← evalVia c proof normal.expr
  if literal? a == some 0 then return ← evalVia c (c.app ``Grind.Field.inv_zero #[field]) a
  if literal? a == some 1 then return ← evalVia c (c.app ``Grind.Field.inv_one #[field]) a
  let args := a.getAppArgs
  match a.getAppFn.constName?, args.size with
  | ``HMul.hMul, 6 => return ← evalVia c (c.app ``Grind.Field.inv_mul #[field, args[4]!, args[5]!])
                        (← c.mul (inv args[4]!) (inv args[5]!))
  | ``HDiv.hDiv, 6 => return ← evalVia c (c.app ``inv_div #[field, args[4]!, args[5]!])
                        (← c.div args[5]! args[4]!)
  | ``Neg.neg, 3 => return ← evalVia c (c.app ``Grind.Field.inv_neg #[field, args[2]!])
                      (← c.neg (inv args[2]!))
  | ``Inv.inv, 3 => return ← evalVia c (c.app ``Grind.Field.inv_inv #[field, args[2]!]) args[2]!
  | ``HPow.hPow, 6 => if args[1]!.isConstOf ``Nat then
    return ← evalVia c (c.app ``inv_pow #[field, args[4]!, args[5]!]) (← c.pow (inv args[4]!) args[5]!)
  | _, _ => pure ()
  return .ofAtom c e (← atomNumber e)

/-- The normal form of `e`. It comes with no proof if `e` has that form already. -/
partial def normalize (c : Carrier) (e : Expr) : RingM Simp.Result := do
  let value ← eval c e
  let normal ← render c value.poly
  if normal == e then return { expr := e }
  if ← withReducible (withConfig ({ · with zetaDelta := false, offsetCnstrs := false }) (isDefEq normal e)) then
    return { expr := normal }
  let some proof ← proveSame? c value (← eval c normal) | throwError "ring: no normal form for{indentExpr e}"
  return { expr := normal, proof? := mkExpectedPropHint proof (← mkEq e normal) }

/-- `e` with every ring expression in it normalised, except `e` itself if `inside`. -/
partial def rewrite (e : Expr) (inside := false) : RingM Simp.Result := fun context => do
  let pre (part : Expr) : SimpM Simp.Step := do
    if !part.isApp || inside && part == e then return .continue
    if (literal? part).isSome then return .done { expr := part }
    let some c ← carrier? (← inferType part) context | return .continue
    if isAlgebraic c part then .done <$> normalize c part context else return .continue
  let mut theorems : SimpTheorems := {}
  unless inside do theorems ← (← theorems.addConst ``eq_self).addConst ``iff_self
  let simp ← Simp.mkContext { zeta := false } #[theorems] (← getSimpCongrTheorems)
  return (← Simp.main e simp (methods := { pre, post := Simp.postDefault #[] })).1

end

/-- A proof of `a = b`, if they are the same polynomial. -/
def prove? (c : Carrier) (a b : Expr) : RingM (Option Expr) := do
  let some proof ← proveSame? c (← eval c a) (← eval c b) | return none
  return mkExpectedPropHint proof (← mkEq a b)

end Library.Tactic.Ring
