import Library.Tactic.Attributes
import Library.Tactic.Lift
import Library.Theorems

/-! `zify`, `qify` and `rify`: relations restated in a larger type, with the casts pushed inward.
Also the casts that `lift` undoes. -/

instance : CanLift ℝ NNReal NNReal.toReal (0 ≤ ·) := ⟨fun x h => ⟨⟨x, h⟩, rfl⟩⟩
instance : CanLift ℚ ℤ Int.cast (·.den = 1) := ⟨fun q h => ⟨q.num, Rat.coe_int_num_of_den_eq_one h⟩⟩
instance : CanLift ℂ ℝ Complex.ofReal (·.im = 0) := ⟨fun z h => ⟨z.re, Complex.ext rfl h.symm⟩⟩

namespace Library.Tactic.Casts
open Lean Parser.Tactic

section
variable (a b : ℕ)
@[zify_simps low] theorem nat_eq : a = b ↔ (a : ℤ) = b := by omega
@[zify_simps low] theorem nat_le : a ≤ b ↔ (a : ℤ) ≤ b := by omega
@[zify_simps low] theorem nat_lt : a < b ↔ (a : ℤ) < b := by omega
@[zify_simps low] theorem nat_ne : a ≠ b ↔ (a : ℤ) ≠ b := by omega
@[zify_simps low] theorem nat_dvd : a ∣ b ↔ (a : ℤ) ∣ b := Int.ofNat_dvd.symm
@[zify_simps] theorem nat_sub {R : Type _} [Ring R] (h : b < a) : ((a - b : ℕ) : R) = a - b := Nat.cast_sub h.le
attribute [zify_simps] Nat.cast_sub ge_iff_le gt_iff_lt
end

section
variable (a b : ℤ)
@[qify_simps low] theorem int_eq : a = b ↔ (a : ℚ) = b := Int.cast_inj.symm
@[qify_simps low] theorem int_le : a ≤ b ↔ (a : ℚ) ≤ b := Int.cast_le.symm
@[qify_simps low] theorem int_lt : a < b ↔ (a : ℚ) < b := Int.cast_lt.symm
@[qify_simps low] theorem int_ne : a ≠ b ↔ (a : ℚ) ≠ b := not_congr (int_eq a b)
end

section
variable (a b : ℚ)
@[rify_simps low] theorem rat_eq : a = b ↔ (a : ℝ) = b := Rat.cast_inj.symm
@[rify_simps low] theorem rat_le : a ≤ b ↔ (a : ℝ) ≤ b := Rat.cast_le.symm
@[rify_simps low] theorem rat_lt : a < b ↔ (a : ℝ) < b := Rat.cast_lt.symm
@[rify_simps low] theorem rat_ne : a ≠ b ↔ (a : ℝ) ≠ b := not_congr (rat_eq a b)
end

syntax facts := (" [" simpLemma,* "]")?

private def restate (sets : Array Name) (given : TSyntax ``facts) (loc : Option (TSyntax ``location)) :
    MacroM (TSyntax `tactic) := do
  let sets ← (sets.push `push_cast).mapM fun name => `(simpLemma| $(mkIdent name):ident)
  let rules := sets ++ given.raw[0][1].getSepArgs.map (⟨·⟩)
  `(tactic| simp -failIfUnchanged only [$[$rules:simpLemma],*] $[$loc]?)

/--
Restates relations of natural numbers in `ℤ`. Given `h : b ≤ a`, it passes through `a - b`.
```
example (a b c : ℕ) (h : b ≤ a) (k : a - b < c) : a < c + b := by zify [h] at k ⊢; linarith
```
-/
macro "zify" given:facts loc:(location)? : tactic => restate #[`zify_simps] given loc

/--
Restates relations of natural numbers and integers in `ℚ`.
```
example (a b : ℕ) (h : (a : ℚ) / 2 < b) : a < 2 * b := by qify; linarith
```
-/
macro "qify" given:facts loc:(location)? : tactic => restate #[`zify_simps, `qify_simps] given loc

/--
Restates relations of natural numbers, integers and rationals in `ℝ`.
```
example (n : ℤ) (h : (n : ℝ) < √2) (k : √2 < 2) : n < 2 := by rify; linarith
```
-/
macro "rify" given:facts loc:(location)? : tactic => restate #[`zify_simps, `qify_simps, `rify_simps] given loc

end Library.Tactic.Casts
