/-!
The lemmas behind `ring`. Core Lean reflects polynomials with integer coefficients. `Fraction` adds
the inverses of numerals, which a field of characteristic zero needs.
-/

namespace Library.Tactic
open Lean.Grind

universe u
variable {α : Type u}

/-- A polynomial with rational coefficients. `inv n` stands for `(n + 1)⁻¹`. -/
inductive Fraction where
  | num (k : Int) | var (i : Nat) | inv (n : Nat) | neg (a : Fraction)
  | add (a b : Fraction) | sub (a b : Fraction) | mul (a b : Fraction) | pow (a : Fraction) (k : Nat)

namespace Fraction
open CommRing (Poly Context denoteInt)

-- The kernel runs these, and is quicker on a bare recursor than on structural recursion.
noncomputable def denote [Field α] (atoms : Context α) (e : Fraction) : α :=
  e.rec denoteInt atoms.get (fun n => (OfNat.ofNat (n + 1))⁻¹) (fun _ a => -a)
    (fun _ _ a b => a + b) (fun _ _ a b => a - b) (fun _ _ a b => a * b) (fun _ k a => a ^ k)

noncomputable def den (e : Fraction) : Nat :=
  e.rec (fun _ => 1) (fun _ => 1) Nat.succ (fun _ a => a) (fun _ _ => Nat.mul) (fun _ _ => Nat.mul)
    (fun _ _ => Nat.mul) (fun _ k a => Nat.pow a k)

/-- `p ^ k`, in one step if `p` is a constant. -/
noncomputable def power (p : Poly) (k : Nat) : Poly :=
  p.rec (fun c => .num (c ^ k)) fun _ _ _ _ => p.pow k

noncomputable def numer (e : Fraction) : Poly :=
  e.rec .num .ofVar (fun _ => .num 1) (fun _ p => p.mulConst_k (-1))
    (fun a b p q => (p.mulConst_k (.ofNat b.den)).combine_k (q.mulConst_k (.ofNat a.den)))
    (fun a b p q => (p.mulConst_k (.ofNat b.den)).combine_k (q.mulConst_k (-.ofNat a.den)))
    (fun _ _ => Poly.mul) (fun _ k p => power p k)

noncomputable def same (a b : Fraction) : Bool := (a.sub b).numer.beq' (.num 0)

attribute [local instance] Semiring.natCast Ring.intCast

theorem den_pos (e : Fraction) : 0 < e.den := by
  induction e with
  | num | var | inv => exact Nat.succ_pos _
  | neg _ h => exact h
  | add _ _ h k | sub _ _ h k | mul _ _ h k => exact Nat.mul_pos h k
  | pow _ _ h => exact Nat.pow_pos h

theorem denote_power [CommRing α] (atoms : Context α) (p : Poly) (k : Nat) :
    (power p k).denote atoms = p.denote atoms ^ k := by
  cases p
  · exact Ring.intCast_pow ..
  · exact Poly.denote_pow ..

theorem denote_numer [Field α] [IsCharP α 0] (atoms : Context α) (e : Fraction) :
    e.numer.denote atoms = e.denote atoms * (e.den : α) := by
  have one : ((1 : Nat) : α) = 1 := Semiring.natCast_one
  induction e with
  | num k => show (k : α) = denoteInt k * ((1 : Nat) : α); rw [CommRing.denoteInt_eq, one, Semiring.mul_one]
  | var i => exact (Poly.denote_ofVar ..).trans (by rw [show den _ = 1 from rfl, one, Semiring.mul_one]; rfl)
  | inv n =>
    show ((1 : Int) : α) = (OfNat.ofNat (n + 1))⁻¹ * ((n + 1 : Nat) : α)
    rw [Semiring.ofNat_eq_natCast (n + 1), Field.inv_mul_cancel (Field.natCast_ne_zero n.succ_ne_zero), Ring.intCast_one]
  | neg a h =>
    show (a.numer.mulConst_k (-1)).denote atoms = -a.denote atoms * (a.den : α)
    rw [Poly.mulConst_k_eq_mulConst, Poly.denote_mulConst, h, Ring.intCast_neg_one]; grind
  | add a b h k =>
    show ((a.numer.mulConst_k b.den).combine_k (b.numer.mulConst_k a.den)).denote atoms =
      (a.denote atoms + b.denote atoms) * ((a.den * b.den : Nat) : α)
    simp only [Poly.combine_k_eq_combine, Poly.mulConst_k_eq_mulConst, Poly.denote_combine,
      Poly.denote_mulConst, h, k, Ring.intCast_natCast, Semiring.natCast_mul]; grind
  | sub a b h k =>
    show ((a.numer.mulConst_k b.den).combine_k (b.numer.mulConst_k (-a.den))).denote atoms =
      (a.denote atoms - b.denote atoms) * ((a.den * b.den : Nat) : α)
    simp only [Poly.combine_k_eq_combine, Poly.mulConst_k_eq_mulConst, Poly.denote_combine,
      Poly.denote_mulConst, h, k, Ring.intCast_neg, Ring.intCast_natCast, Semiring.natCast_mul]; grind
  | mul a b h k =>
    show (a.numer.mul b.numer).denote atoms =
      a.denote atoms * b.denote atoms * ((a.den * b.den : Nat) : α)
    rw [Poly.denote_mul, h, k, Semiring.natCast_mul]; grind
  | pow a n h =>
    show (power a.numer n).denote atoms = a.denote atoms ^ n * ((a.den ^ n : Nat) : α)
    rw [denote_power, h, Semiring.natCast_pow, CommSemiring.mul_pow]

theorem eq_of_same [Field α] [IsCharP α 0] (atoms : Context α) (a b : Fraction)
    (h : same a b = true) : a.denote atoms = b.denote atoms := by
  have zero := denote_numer atoms (a.sub b)
  rw [show (a.sub b).numer = .num 0 by simpa [same] using h] at zero
  exact (Field.of_mul_eq_zero (zero.symm.trans Ring.intCast_zero)).elim AddCommGroup.sub_eq_zero_iff.mp
    fun h => absurd h (Field.natCast_ne_zero (Nat.ne_of_gt (den_pos _)))

end Fraction

namespace Ring
attribute [local instance] Semiring.natCast Lean.Grind.Ring.intCast

theorem eq_of_same [CommRing α] (atoms : CommRing.Context α) (a b : CommRing.Expr)
    (h : a.toPoly_k.beq' b.toPoly_k = true) : a.denote atoms = b.denote atoms :=
  CommRing.Expr.eq_of_toPoly_eq atoms a b (by simpa using h)

theorem pow_mul [Semiring α] (a : α) (m n : Nat) : a ^ (m * n) = (a ^ m) ^ n := by
  induction n with
  | zero => rw [Nat.mul_zero, Semiring.pow_zero, Semiring.pow_zero]
  | succ n ih => rw [Nat.mul_succ, Semiring.pow_add, ih, Semiring.pow_succ]

theorem pow_pow [Semiring α] (a : α) (m n : Nat) : (a ^ m) ^ n = a ^ (m * n) := (pow_mul ..).symm

theorem neg_pow [CommRing α] (a : α) (n : Nat) : (-a) ^ n = a ^ n * (-1) ^ n := by
  rw [← CommSemiring.mul_pow]; congr 1; grind

theorem inv_pow [Field α] (a : α) (n : Nat) : (a ^ n)⁻¹ = a⁻¹ ^ n := by
  induction n with
  | zero => rw [Semiring.pow_zero, Semiring.pow_zero, Field.inv_one]
  | succ n ih => rw [Semiring.pow_succ, Semiring.pow_succ, Field.inv_mul, ih]

theorem inv_div [Field α] (a b : α) : (a / b)⁻¹ = b / a := by
  rw [Field.div_eq_mul_inv, Field.div_eq_mul_inv, Field.inv_mul, Field.inv_inv, CommSemiring.mul_comm]

theorem zpow_neg_natCast [Field α] (a : α) (n : Nat) : a ^ (-(n : Int)) = (a ^ n)⁻¹ := by
  rw [Field.zpow_neg, Field.zpow_natCast]

theorem natCast_ofNat [Semiring α] (n : Nat) : (n : α) = OfNat.ofNat n :=
  (Semiring.ofNat_eq_natCast n).symm

end Ring
end Library.Tactic
