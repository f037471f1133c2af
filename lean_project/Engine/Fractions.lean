import Engine.Certificate

/-! Puts an expression over one denominator step by step, leaving only ring identities to prove. -/

namespace Engine
open Lean.Grind

variable {α : Type} [Field α] {x y n d m e : α}

/-- `x` is `n / d`, and `d` is not zero. -/
def Frac (x n d : α) : Prop := d ≠ 0 ∧ x * d = n

theorem times_ne (p : d ≠ 0) (q : e ≠ 0) : d * e ≠ 0 := fun h => (Field.of_mul_eq_zero h).elim p q
theorem power_ne (p : d ≠ 0) (k : Nat) : d ^ k ≠ 0 := mt (Field.of_pow_eq_zero d k) p
theorem ne_of_factors (p : d ≠ 0) (h : m = d) : m ≠ 0 := h ▸ p

namespace Frac

theorem whole (x : α) : Frac x x 1 := ⟨Field.zero_ne_one.symm, Semiring.mul_one x⟩
theorem neg (p : Frac x n d) : Frac (-x) (-n) d := ⟨p.1, by rw [← p.2, Ring.neg_mul]⟩

theorem add (p : Frac x n d) (q : Frac y m e) : Frac (x + y) (n * e + m * d) (d * e) :=
  ⟨times_ne p.1 q.1, by rw [← p.2, ← q.2]; clear p q; grind⟩

theorem sub (p : Frac x n d) (q : Frac y m e) : Frac (x - y) (n * e - m * d) (d * e) :=
  ⟨times_ne p.1 q.1, by rw [← p.2, ← q.2]; clear p q; grind⟩

theorem mul (p : Frac x n d) (q : Frac y m e) : Frac (x * y) (n * m) (d * e) :=
  ⟨times_ne p.1 q.1, by rw [← p.2, ← q.2]; clear p q; grind⟩

theorem pow (p : Frac x n d) (k : Nat) : Frac (x ^ k) (n ^ k) (d ^ k) :=
  ⟨power_ne p.1 k, by rw [← p.2, CommSemiring.mul_pow]⟩

theorem inv (p : Frac x n d) (h : n ≠ 0) : Frac x⁻¹ d n := by
  obtain ⟨_, rfl⟩ := p
  exact ⟨h, by grind⟩

theorem div (p : Frac x n d) (q : Frac y m e) (h : m ≠ 0) : Frac (x / y) (n * e) (d * m) :=
  Field.div_eq_mul_inv x y ▸ p.mul (q.inv h)

theorem zpow (p : Frac x n d) (k : Nat) (h : n ≠ 0) : Frac (x ^ (-(k : Int))) (d ^ k) (n ^ k) := by
  rw [Field.zpow_neg, Field.zpow_natCast]
  exact (p.pow k).inv (power_ne h k)

theorem scaled (p : Frac x n d) (h : n * e = m * d) : x * e = m := by
  obtain ⟨_, rfl⟩ := p
  grind

end Frac

theorem eq_iff_cleared (nonzero : d ≠ 0) (h : (y - x) * d = n) : x = y ↔ n = 0 := by grind

end Engine
