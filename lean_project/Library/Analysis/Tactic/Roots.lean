import Library.Analysis.Theorems.Power

/-! `norm_num` evaluates a real power of numerals, such as `8 ^ (2 / 3 : ℝ)`, when it is rational. -/

namespace Library.Tactic.NormNum
open Lean Meta

theorem rpow_eq (x y value : ℝ) (p : ℤ) (q : ℕ) (h : 0 ≤ x ∧ 0 ≤ value ∧ 0 < q ∧ y * q = p ∧ x ^ p = value ^ q) :
    x ^ y = value := by
  obtain ⟨hx, hv, hq, exponent, powers⟩ := h
  rw [← pow_left_inj₀ (Real.rpow_nonneg hx y) hv hq.ne', ← Real.rpow_mul_natCast hx, exponent, Real.rpow_intCast, powers]

/-- The `q`th root of `n`, rounded down, found a bit at a time. -/
private def root (n q : Nat) : Nat :=
  (List.range (n.log2 / q + 1)).foldr (init := 0) fun bit r => if (r + 2 ^ bit) ^ q ≤ n then r + 2 ^ bit else r

simproc [norm_num] rpow ((_ : ℝ) ^ (_ : ℝ)) := fun e => do
  let (base, exponent) := (e.appFn!.appArg!, e.appArg!)
  let (some x, some y, some c) := (← value? base, ← value? exponent, ← Carrier.of? (mkConst ``Real)) | return .continue
  unless 0 < x && y.den ≤ 256 && y.num.natAbs ≤ 256 do return .continue
  let r := mkRat (root x.num.toNat y.den) (root x.den y.den)
  unless r ^ y.den == x do return .continue
  let numeral ← c.numeral (r ^ y.num)
  byCondition e numeral (mkApp5 (mkConst ``rpow_eq) base exponent numeral (toExpr y.num) (toExpr y.den))

end Library.Tactic.NormNum
