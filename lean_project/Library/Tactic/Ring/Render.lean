import Library.Tactic.Ring.Value

/-!
Writes a polynomial as Mathlib's `ring_nf` does: `1 + x * 2 + x * y + x ^ 2`. Atoms are ordered as
they were met, monomials as words in them, and a coefficient comes last.
-/

namespace Library.Tactic.Ring
open Lean Meta
open Grind.CommRing (Poly Mon)

private def powers (known : Array Atom) : Mon → List (Atom × Nat)
  | .unit => []
  | .mult p rest => (known[p.x]!, p.k) :: powers known rest

/-- The terms of `p`, with the factors of each in order. -/
private def terms (known : Array Atom) : Poly → List (Int × List (Atom × Nat))
  | .num k => if k == 0 then [] else [(k, [])]
  | .add k m rest => (k, (powers known m).mergeSort (·.1.rank ≤ ·.1.rank)) :: terms known rest

private def factor (c : Carrier) (atom : Atom) (k : Nat) : MetaM Expr :=
  if k == 1 then pure atom.expr
  else if atom.isPower then pure (mkApp atom.expr.appFn! (mkNatMul atom.expr.appArg! (mkNatLit k)))
  else c.pow atom.expr (mkNatLit k)

private def monomial (c : Carrier) (q : Rat) (factors : List (Atom × Nat)) : MetaM Expr := do
  let top ← c.numeral q.num
  let coefficient ← if q.den == 1 then pure top else c.div top (← c.numeral q.den)
  let first :: others ← factors.mapM fun (atom, k) => factor c atom k | return coefficient
  let product ← others.foldlM c.mul first
  if q.den != 1 then return ← c.mul product coefficient
  let size ← if q.num.natAbs == 1 then pure product else c.mul product (← c.numeral q.num.natAbs)
  if q.num < 0 then c.neg size else pure size

def render (c : Carrier) (p : Polynomial) : RingM Expr := do
  let keyed := (terms (← atoms) p.numer).map fun term =>
    (term.2.flatMap fun (atom, k) => atom.rank ++ [k], term)
  -- Mathlib joins from the right, so that a difference can end up in brackets: `a + (b - c)`.
  let mut summands : List Expr := []
  for (_, k, factors) in keyed.mergeSort (·.1 ≥ ·.1) do
    let term ← monomial c (mkRat k p.den) factors
    summands ← match summands with
      | next :: rest =>
        if next.isAppOfArity ``Neg.neg 3 then pure ((← c.sub term next.appArg!) :: rest)
        else pure (term :: summands)
      | [] => pure [term]
  let first :: others := summands | c.numeral 0
  others.foldlM (c.add · ·) first

end Library.Tactic.Ring
