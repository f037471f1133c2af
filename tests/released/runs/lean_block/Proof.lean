import Prelude
import Engine

/-!
Read the definitions and `root_statement`: they say what is proved. The kernel checks the rest.
A theorem `X_holds` takes as hypotheses the steps that it rests on and that Lean did not prove.
To compile it, give `lean` the LEAN_PATH that `prove setup` prints.
-/

set_option autoImplicit false
set_option linter.unusedVariables false

noncomputable section

-- The square of an odd integer leaves remainder 1 on division by 8.
def root_statement : Prop :=
  ∀ (n : ℤ) (h : n % 2 = 1), n ^ 2 % 8 = 1

namespace root_helpers
theorem int_pow_congr {m a b : Int} (p : a % m = b % m) (k : Nat) : a ^ k % m = b ^ k % m := by
  induction k with
  | zero => rw [Int.pow_zero, Int.pow_zero]
  | succ k ih => rw [Int.pow_succ, Int.pow_succ, Int.mul_emod, ih, p, ← Int.mul_emod]

theorem int_between {low z : Int} {count : Nat} (above : low ≤ z) (below : z < low + count) :
    z ∈ (List.range count).map fun k : Nat => k + low := by
  have gap := Int.sub_nonneg.mpr above
  refine List.mem_map.mpr ⟨(z - low).toNat, List.mem_range.mpr ?_, ?_⟩
  · exact (Int.toNat_lt gap).mpr (Int.sub_left_lt_of_lt_add below)
  · rw [Int.toNat_of_nonneg gap, Int.sub_add_cancel]

theorem root_derivation : value_of% root_statement :=
  by
    intro n h1
    have residues : ∀ r1 ∈ (List.range 8).map fun k : Nat => k + (0 : Int), r1 % 2 = 1 → r1 ^ 2 % 8 = 1 := by
      decide +kernel
    replace residues := residues (n % 8) (int_between (Int.emod_nonneg _ (by decide)) (Int.emod_lt_of_pos _ (by decide)))
    rw [show (n % 8) ^ 2 % 8 = n ^ 2 % 8 from
      Eq.symm (int_pow_congr (Int.emod_emod_of_dvd _ (by decide)).symm _)] at residues
    rw [show n % 8 % 2 = n % 2 from
      Eq.symm (Int.emod_emod_of_dvd _ (by decide)).symm] at residues
    grind

end root_helpers

theorem root_holds : value_of% root_statement :=
  @root_helpers.root_derivation
