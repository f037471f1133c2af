import Library.Tactic.Rules.Numbers

/-! `norm_num` finds `a ^ b % m` in `ℕ` by repeated squaring, where the power is too large to write out. -/

namespace Library.Tactic.NormNum
open Lean Meta

/-- `a ^ b % m`, if `b` has at most `bits` binary digits. -/
def powMod (a m : ℕ) : (bits b : ℕ) → ℕ
  | 0, _ => 1 % m
  | bits + 1, b => powMod a m bits (b / 2) ^ 2 * a ^ (b % 2) % m

theorem powMod_eq (a m bits b : ℕ) (h : b < 2 ^ bits) : a ^ b % m = powMod a m bits b := by
  induction bits generalizing b with
  | zero => rw [show b = 0 by omega]; rfl
  | succ bits ih =>
    rw [powMod, ← ih _ (by omega), Nat.mul_mod, ← Nat.pow_mod, ← Nat.mul_mod, ← pow_mul, ← pow_add, Nat.div_add_mod']

/-- It takes the goal's own `^`. To compare two instances of that, the kernel would write the power out. -/
theorem pow_mod_eq (pow : ℕ → ℕ → ℕ) (same : pow = fun a b => a ^ b) (a m bits b value : ℕ)
    (h : (decide (b < 2 ^ bits) && powMod a m bits b == value) = true) : pow a b % m = value := by
  subst same
  simp only [Bool.and_eq_true, decide_eq_true_eq, beq_iff_eq] at h
  exact (powMod_eq a m bits b h.1).trans h.2

simproc ↓ [norm_num] powerModulo ((_ ^ _ % _ : ℕ)) := fun e => do
  let_expr HMod.hMod _ _ _ _ power modulus := e | return .continue
  let_expr HPow.hPow _ _ _ _ base exponent := power | return .continue
  let (some (.ofNat a), some (.ofNat b), some (.ofNat m)) := (integer? base, integer? exponent, integer? modulus)
    | return .continue
  let bits := b.log2 + 1
  if m == 0 || bits > 2048 || isSmallPower a b then return .continue
  let value := mkNatLit (powMod a m bits b)
  let pow := power.appFn!.appFn!
  let proof := mkApp8 (mkConst ``pow_mod_eq) pow (← mkEqRefl pow) base modulus (mkNatLit bits) exponent value eagerReflBoolTrue
  return .done { expr := value, proof? := proof }

end Library.Tactic.NormNum
