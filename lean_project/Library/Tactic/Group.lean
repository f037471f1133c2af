import Library.Tactic.Search
import Library.Theorems.Group

/-! `group` and `abel`: identities that hold in every group, or in every commutative additive one. -/

namespace Library.Tactic

section
variable {G : Type _} [AddCommGroup G]

theorem add_one_zsmul (a : G) : ∀ n : ℤ, (n + 1) • a = n • a + a
  | (n : ℕ) => by rw [← Int.natCast_succ, natCast_zsmul, natCast_zsmul, succ_nsmul]
  | .negSucc 0 => by
    rw [negSucc_zsmul, succ_nsmul, zero_nsmul, zero_add, neg_add_cancel]
    exact (natCast_zsmul a 0).trans (zero_nsmul a)
  | .negSucc (n + 1) => by
    rw [show Int.negSucc (n + 1) + 1 = .negSucc n from rfl, negSucc_zsmul, negSucc_zsmul,
      succ_nsmul a (n + 1), neg_add, neg_add_cancel_right]

theorem add_zsmul_natCast (a : G) (n : ℤ) (m : ℕ) : (n + m) • a = n • a + m • a := by
  induction m with
  | zero => rw [zero_nsmul, add_zero]; simp
  | succ m ih => rw [Int.natCast_succ, ← Int.add_assoc, add_one_zsmul, ih, succ_nsmul, add_assoc]

/-- What `grind` needs in order to normalise sums in `G`. -/
scoped instance (priority := low) intModule : Lean.Grind.IntModule G where
  add_zero := add_zero
  add_comm := add_comm
  add_assoc := add_assoc
  neg_add_cancel := neg_add_cancel
  sub_eq_add_neg := sub_eq_add_neg
  zsmul_natCast_eq_nsmul n a := natCast_zsmul a n
  zero_zsmul a := (natCast_zsmul a 0).trans (zero_nsmul a)
  one_zsmul a := (natCast_zsmul a 1).trans (by rw [succ_nsmul, zero_nsmul, zero_add])
  add_zsmul n m a := match m with
    | (m : ℕ) => by rw [add_zsmul_natCast, natCast_zsmul]
    | .negSucc m => by
      have := add_zsmul_natCast a (n + .negSucc m) (m + 1)
      rw [show n + .negSucc m + (m + 1 : ℕ) = n by omega] at this
      rw [this, negSucc_zsmul, add_neg_cancel_right]

end

open Lean Elab Tactic in
/--
Proves an identity of commutative additive groups or monoids.
```
example {G : Type} [AddCommGroup G] (a b : G) : a + b - (b + a) + 2 • a = a + a := by abel
```
-/
elab "abel" : tactic => do
  closeOrReport "abel" (← `(tactic| first | ring1 | ac_rfl | open scoped Library.Tactic in grind only))

macro "abel_nf" loc:(Lean.Parser.Tactic.location)? : tactic => `(tactic| first | abel | ring_nf $[$loc]?)

/--
Normalises products in a group, commutative or not, and cancels inverses.
```
example {G : Type} [Group G] (a b : G) : a * (b * a)⁻¹ * b ^ 2 = b := by group
```
-/
macro "group" loc:(Lean.Parser.Tactic.location)? : tactic => `(tactic| first
  | ring1
  | simp only [div_eq_mul_inv, mul_assoc, mul_inv_rev, inv_inv, inv_one, mul_one, one_mul, pow_succ, pow_zero,
      mul_inv_cancel, inv_mul_cancel, mul_inv_cancel_left, inv_mul_cancel_left] $[$loc]?)

end Library.Tactic
