import Library.Tactic.Linarith

/-! Evaluates arithmetic on numerals, and comparisons between them, with proof. -/

namespace Library.Tactic.NormNum
open Lean Meta Ring

theorem ne_of_scaled {α : Type _} [Grind.CommRing α] [Grind.IsCharP α 0] (a b k : α) (n : Nat)
    (h : (a - b) * k = OfNat.ofNat (n + 1)) : a ≠ b := by
  intro same
  have : (OfNat.ofNat (n + 1) : α) = 0 := by
    rw [← h, same, Grind.AddCommGroup.sub_self, Grind.Semiring.zero_mul]
  simpa using (Grind.IsCharP.ofNat_eq_zero_iff 0 _).mp this

/-- The value of `e`, if it is arithmetic on numerals. -/
def value? (e : Expr) : MetaM (Option Rat) := do
  if let some k := integer? e then return some k
  unless isNumeric e do return none
  let some c ← Carrier.of? (← inferType e) | return none
  return (← (eval c e).run {}).poly.constant?

/-- Rewrites `e` to a numeral or a fraction in lowest terms, if it is arithmetic on numerals. -/
def evaluate? (e : Expr) : MetaM (Option Simp.Result) := do
  unless isNumeric e do return none
  let some c ← Carrier.of? (← inferType e) | return none
  let some q ← value? e | return none
  let numeral ← c.numeral q
  if numeral == e then return some { expr := e }
  let proof? ← if c.isIntegral then some <$> byComputation e numeral else (prove? c e numeral).run {}
  return proof?.map ({ expr := numeral, proof? := · })

/-- Rewrites `p` to `truth`, which the kernel confirms by running the decision procedure. -/
def byDecision (p : Expr) (truth : Bool) : MetaM Simp.Result := do
  let inst ← synthInstance (mkApp (mkConst ``Decidable) p)
  return if truth then ⟨mkConst ``True, mkApp3 (mkConst ``eq_true_of_decide) p inst eagerReflBoolTrue, true⟩
    else ⟨mkConst ``False, mkApp3 (mkConst ``eq_false_of_decide) p inst eagerReflBoolFalse, true⟩

def proved (p proof : Expr) : Simp.Result := ⟨mkConst ``True, mkApp2 (mkConst ``eq_true) p proof, true⟩
def refuted (p proof : Expr) : Simp.Result := ⟨mkConst ``False, mkApp2 (mkConst ``eq_false) p proof, true⟩

/-- Rewrites `p` to `True` or `False`, if it compares numerals or says that one divides another. -/
def compare? (p : Expr) : MetaM (Option Simp.Result) := OptionT.run do
  if p.isAppOfArity ``Dvd.dvd 4 then
    let (some a, some b) := (integer? p.appFn!.appArg!, integer? p.appArg!) | failure
    return ← byDecision p (b % a == 0)
  let some (type, sign, a, b) := Linarith.relation? p | failure
  guard (isNumeric a && isNumeric b)
  let gap := (← OptionT.mk (value? b)) - (← OptionT.mk (value? a))
  let truth := sign.test gap.num
  let c ← OptionT.mk (Carrier.of? type)
  if c.isIntegral then return ← byDecision p truth
  if sign != .zero then
    if truth then return proved p (← OptionT.mk (Linarith.prove? p #[]))
    return refuted p (← OptionT.mk (Linarith.prove? (mkNot p) #[]))
  if truth then return proved p (← OptionT.mk ((prove? c a b).run {}))
  let (some ring, some charZero) := (c.ring?, c.charZero?) | failure
  let k ← c.numeral (if gap < 0 then gap.den else -gap.den)
  let n := gap.num.natAbs
  let scaled ← OptionT.mk ((prove? c (← c.mul (← c.sub a b) k) (← c.numeral n)).run {})
  return refuted p (c.app ``ne_of_scaled #[ring, charZero, a, b, k, mkRawNatLit (n - 1), scaled])

/-- Evaluates `e` if it is arithmetic on numerals, or a comparison of such terms. -/
def step (e : Expr) : MetaM Simp.Step := do
  if !e.isApp || e.isAppOf ``OfNat.ofNat then return .continue
  if let some result ← evaluate? e then return .done result
  if let some result ← compare? e then return .done result
  return .continue

end Library.Tactic.NormNum
