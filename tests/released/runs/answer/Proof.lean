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

-- For an integer $b \geq 10$, read the numerals 17 and 97 in base $b$. For some bases the first
-- number divides the second. Add up all of these bases.
def root_statement : Prop :=
  ∃ s : Finset ℕ, (∀ b : ℕ, b ∈ s ↔ (10 ≤ b ∧ (b + 7) ∣ (9 * b + 7))) ∧ (∑ b ∈ s, (b)) = (70 : ℕ)

-- For every integer $b\geq 10$, $b+7$ divides $9b+7$ if and only if $b+7$ divides 56.
def S1_statement : Prop :=
  ∀ b : ℕ, 10 ≤ b → ((b + 7) ∣ (9 * b + 7) ↔ (b + 7) ∣ 56)

-- For every integer $b\geq 10$, $b+7$ divides $9b+7$ if and only if $b=21$ or $b=49$.
def S2_statement : Prop :=
  ∀ b : ℕ, 10 ≤ b → ((b + 7) ∣ (9 * b + 7) ↔ (b = 21 ∨ b = 49))

namespace S1_helpers
theorem step_b0170024 (b k1 : Nat) (h3 : 9 * b + 7 = (b + 7) * k1) : b + 7 ∣ 56 := by
  replace h3 := congrArg (fun x : Nat => (x : Int)) h3
  exact Int.natCast_dvd_natCast.mp ⟨9 - (k1 : Int), by grind⟩

theorem step_46539bca (b k1 : Nat) (h3 : 56 = (b + 7) * k1) : b + 7 ∣ 9 * b + 7 := by
  replace h3 := congrArg (fun x : Nat => (x : Int)) h3
  exact Int.natCast_dvd_natCast.mp ⟨9 - (k1 : Int), by grind⟩

theorem S1_derivation : value_of% S1_statement :=
  by
    intro b h1
    refine ⟨?_, ?_⟩
    · intro h2
      obtain ⟨k1, h3⟩ := h2
      exact step_b0170024 b k1 h3
    · intro h2
      obtain ⟨k1, h3⟩ := h2
      exact step_46539bca b k1 h3

end S1_helpers

theorem S1_holds : value_of% S1_statement :=
  @S1_helpers.S1_derivation

theorem S2_derivation (S1 : value_of% S1_statement) : value_of% S2_statement :=
  by
    intro b hb
    rw [S1 b hb]
    constructor
    · intro h
      have l := Nat.le_of_dvd (by decide) h
      have k : ∀ c : ℕ, c < 50 → 10 ≤ c → (c + 7) ∣ 56 → (c = 21 ∨ c = 49) := by decide +kernel
      exact k b (by omega) hb h
    · intro h
      rcases h with rfl | rfl <;> decide

theorem S2_holds : value_of% S2_statement :=
  @S2_derivation @S1_holds

theorem root_derivation (S2 : value_of% S2_statement) : value_of% root_statement :=
  by
    refine ⟨Finset.filter (fun b : ℕ => b = 21 ∨ b = 49) (Finset.range 50), ?_, by decide +kernel⟩
    intro b
    rw [Finset.mem_filter, Finset.mem_range]
    constructor
    · intro h
      have hb : 10 ≤ b := by omega
      exact ⟨hb, (S2 b hb).mpr h.2⟩
    · intro h
      have k := (S2 b h.1).mp h.2
      clear h
      exact ⟨by omega, k⟩

theorem root_holds : value_of% root_statement :=
  @root_derivation @S2_holds
