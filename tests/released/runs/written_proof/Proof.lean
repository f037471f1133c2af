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

-- Prove that $2^n > n^2$ for every integer $n \geq 5$.
def root_statement : Prop :=
  ∀ n : ℕ, 5 ≤ n → n ^ 2 < 2 ^ n

-- For every integer $k\geq2$, $k^2-2k-1=(k-1)^2-2$.
def S1_statement : Prop :=
  ∀ k : ℤ, 2 ≤ k → k ^ 2 - 2 * k - 1 = (k - 1) ^ 2 - 2

-- For every integer $k\geq2$, $k^2\geq2k+1$.
def S2_statement : Prop :=
  ∀ k : ℕ, 2 ≤ k → 2 * k + 1 ≤ k ^ 2

-- For every integer $k\geq5$, $2k^2\geq(k+1)^2$.
def S3_statement : Prop :=
  ∀ k : ℕ, 5 ≤ k → (k + 1) ^ 2 ≤ 2 * k ^ 2

-- $2^5=32$, $5^2=25$ and $32>25$.
def S4_statement : Prop :=
  (2 : ℕ) ^ 5 = 32 ∧ (5 : ℕ) ^ 2 = 25 ∧ (25 : ℕ) < 32

-- For every integer $k\geq5$, if $2^k>k^2$ then $2^{k+1}>2k^2$ and $2k^2\geq(k+1)^2$.
def S5_statement : Prop :=
  ∀ k : ℕ, 5 ≤ k → k ^ 2 < 2 ^ k → 2 * k ^ 2 < 2 ^ (k + 1) ∧ (k + 1) ^ 2 ≤ 2 * k ^ 2

theorem S1_holds : value_of% S1_statement :=
  by
    intro k h1
    grind

namespace S2_helpers
theorem step_88c6f8dd : ¬ 2 * 2 + 1 ≤ 2 ^ 2 := by
  intro h1
  omega

theorem step_b23aef6d : 2 ≤ 2 := by decide +kernel

theorem S2_derivation : ¬ value_of% S2_statement :=
  by exact fun h => step_88c6f8dd (h 2 step_b23aef6d)

end S2_helpers

theorem S2_refuted : ¬ value_of% S2_statement :=
  @S2_helpers.S2_derivation

namespace S3_helpers
theorem step_026392a8 (k : Nat) (h1 : 5 ≤ k) (h2 : 2 * k ^ 2 < (k + 1) ^ 2) : False := by
  open Engine in refine absurd_sum (α := Int) (
    plus 1 (square (33 - 13 * (k : Int))) <|
    plus 520 (of_nat_le Int h1) <|
    plus 169 (of_nat_le Int (Nat.add_one_le_of_lt h2)) <|
    start 1511 (one Int)) ?_
  clear h1 h2
  grind

theorem S3_derivation (S2 : value_of% S2_statement) : value_of% S3_statement :=
  by
    clear S2
    intro k h1
    refine Classical.byContradiction fun h2 => ?_
    replace h2 : 2 * k ^ 2 < (k + 1) ^ 2 := Std.not_le.mp h2
    exact step_026392a8 k h1 h2

end S3_helpers

theorem S3_holds (S2 : value_of% S2_statement) : value_of% S3_statement :=
  @S3_helpers.S3_derivation @S2

theorem S4_holds : value_of% S4_statement :=
  by decide +kernel

namespace S5_helpers
theorem induction_from {P : Nat → Prop} (start steps : Nat) (base : ∀ n, n < start + steps → P n)
    (step : ∀ m, (∀ i, i < steps → P (m + (start + i))) → P (m + (start + steps))) (n : Nat) :
    P n := by
  induction n using Nat.strongRecOn with | ind n ih =>
  refine (Nat.lt_or_ge n (start + steps)).elim (base n) fun late => ?_
  rw [← Nat.sub_add_cancel late]
  exact step _ fun i _ => ih _ (by omega)

theorem step_3271ca82 (k : Nat) (h1 : k < 6) : 5 ≤ k → k ^ 2 < 2 ^ k → 2 * k ^ 2 < 2 ^ (k + 1) ∧ (k + 1) ^ 2 ≤ 2 * k ^ 2 := by
  intro h2 h3
  grind

theorem step_cf5a362b (k : Nat) (s1 : Nat → Nat) (h2 : 5 ≤ k + 6) (h3 : (k + 6) ^ 2 < s1 (k + 6)) : 5 ≤ k + 5 := by omega

theorem step_f0e54871 (k y8 : Nat) (h2 : 5 ≤ k + 6) (h3 : (k + 6) ^ 2 < y8 * 2 * 2 * 2 * 2 * 2 * 2) (h6 : (k + 5) ^ 2 < y8 * 2 * 2 * 2 * 2 * 2 → 2 * (k + 5) ^ 2 < y8 * 2 * 2 * 2 * 2 * 2 * 2 ∧ (k + 5 + 1) ^ 2 ≤ 2 * (k + 5) ^ 2) (h9 : 0 < y8 * 2 * 2 * 2 * 2 * 2 * 2) (h10 : 0 < y8 * 2 * 2 * 2 * 2 * 2) (h11 : 0 < y8 * 2 * 2 * 2 * 2 * 2 * 2 * 2) (h13 : 0 < y8 * 2 * 2 * 2 * 2) (h15 : 0 < y8 * 2 * 2 * 2) (h17 : 0 < y8 * 2 * 2) (h19 : 0 < y8 * 2) (h20 : 0 < y8) : 2 * (k + 6) ^ 2 < y8 * 2 * 2 * 2 * 2 * 2 * 2 * 2 ∧ (k + 6 + 1) ^ 2 ≤ 2 * (k + 6) ^ 2 := by grind

theorem step_7f2c1061 (k y1 y2 y3 y4 y5 y6 y7 y8 : Nat) (h2 : 5 ≤ k + 6) (h3 : (k + 6) ^ 2 < y1) (h6 : (k + 5) ^ 2 < y2 → 2 * (k + 5) ^ 2 < y1 ∧ (k + 5 + 1) ^ 2 ≤ 2 * (k + 5) ^ 2) (h1 : y1 = y2 * 2) (h7 : y2 = y3 * 2) (h8 : y4 = y1 * 2) (h9 : 0 < y1) (h10 : 0 < y2) (h11 : 0 < y4) (h12 : y3 = y5 * 2) (h13 : 0 < y3) (h14 : y5 = y6 * 2) (h15 : 0 < y5) (h16 : y6 = y7 * 2) (h17 : 0 < y6) (h18 : y7 = y8 * 2) (h19 : 0 < y7) (h20 : 0 < y8) : 2 * (k + 6) ^ 2 < y4 ∧ (k + 6 + 1) ^ 2 ≤ 2 * (k + 6) ^ 2 := by
  obtain rfl : y2 * 2 = y1 := (h1).symm
  obtain rfl : y3 * 2 = y2 := (h7).symm
  obtain rfl : y3 * 2 * 2 * 2 = y4 := (h8).symm
  obtain rfl : y5 * 2 = y3 := (h12).symm
  obtain rfl : y6 * 2 = y5 := (h14).symm
  obtain rfl : y7 * 2 = y6 := (h16).symm
  obtain rfl : y8 * 2 = y7 := (h18).symm
  exact step_f0e54871 k y8 h2 h3 h6 h9 h10 h11 h13 h15 h17 h19 h20

theorem step_0718180f (k : Nat) (s1 : Nat → Nat) (h2 : 5 ≤ k + 6) (h3 : (k + 6) ^ 2 < s1 (k + 6)) (h6 : (k + 5) ^ 2 < s1 (k + 5) → 2 * (k + 5) ^ 2 < s1 (k + 6) ∧ (k + 5 + 1) ^ 2 ≤ 2 * (k + 5) ^ 2) (h1 : s1 (k + 6) = s1 (k + 5) * 2) (h7 : s1 (k + 5) = s1 (k + 4) * 2) (h8 : s1 (k + 7) = s1 (k + 6) * 2) (h9 : 0 < s1 (k + 6)) (h10 : 0 < s1 (k + 5)) (h11 : 0 < s1 (k + 7)) (h12 : s1 (k + 4) = s1 (k + 3) * 2) (h13 : 0 < s1 (k + 4)) (h14 : s1 (k + 3) = s1 (k + 2) * 2) (h15 : 0 < s1 (k + 3)) (h16 : s1 (k + 2) = s1 (k + 1) * 2) (h17 : 0 < s1 (k + 2)) (h18 : s1 (k + 1) = s1 k * 2) (h19 : 0 < s1 (k + 1)) (h20 : 0 < s1 k) : 2 * (k + 6) ^ 2 < s1 (k + 7) ∧ (k + 6 + 1) ^ 2 ≤ 2 * (k + 6) ^ 2 := by exact step_7f2c1061 k (s1 (k + 6)) (s1 (k + 5)) (s1 (k + 4)) (s1 (k + 7)) (s1 (k + 3)) (s1 (k + 2)) (s1 (k + 1)) (s1 k) h2 h3 h6 h1 h7 h8 h9 h10 h11 h12 h13 h14 h15 h16 h17 h18 h19 h20

theorem step_69ba95f0 (k : Nat) (s1 : Nat → Nat) : s1 (k + 5 + 1) = s1 (k + 6) := by first | (congr 1 <;> grind) | grind

theorem step_e879bb5a (k : Nat) (s1 : Nat → Nat) : s1 (k + 6 + 1) = s1 (k + 7) := by first | (congr 1 <;> grind) | grind

theorem step_541f10d1 (k : Nat) (s1 : Nat → Nat) (h1 : 5 ≤ k + 5 → (k + 5) ^ 2 < s1 (k + 5) → 2 * (k + 5) ^ 2 < s1 (k + 5 + 1) ∧ (k + 5 + 1) ^ 2 ≤ 2 * (k + 5) ^ 2) (h2 : 5 ≤ k + 6) (h3 : (k + 6) ^ 2 < s1 (k + 6)) (h4 : ∀ index : Nat, s1 (index + 1) = s1 index * 2) (h5 : ∀ index : Nat, 0 < s1 index) : 2 * (k + 6) ^ 2 < s1 (k + 6 + 1) ∧ (k + 6 + 1) ^ 2 ≤ 2 * (k + 6) ^ 2 := by
  have h6 : (k + 5) ^ 2 < s1 (k + 5) → 2 * (k + 5) ^ 2 < s1 (k + 5 + 1) ∧ (k + 5 + 1) ^ 2 ≤ 2 * (k + 5) ^ 2 := by
    refine h1 ?_
    exact step_cf5a362b k s1 h2 h3
  clear h1
  have h1 : s1 (k + 6) = s1 (k + 5) * 2 := h4 (k + 5)
  have h7 : s1 (k + 5) = s1 (k + 4) * 2 := h4 (k + 4)
  have h8 : s1 (k + 7) = s1 (k + 6) * 2 := h4 (k + 6)
  have h9 : 0 < s1 (k + 6) := h5 (k + 6)
  have h10 : 0 < s1 (k + 5) := h5 (k + 5)
  have h11 : 0 < s1 (k + 7) := h5 (k + 7)
  have h12 : s1 (k + 4) = s1 (k + 3) * 2 := h4 (k + 3)
  have h13 : 0 < s1 (k + 4) := h5 (k + 4)
  have h14 : s1 (k + 3) = s1 (k + 2) * 2 := h4 (k + 2)
  have h15 : 0 < s1 (k + 3) := h5 (k + 3)
  have h16 : s1 (k + 2) = s1 (k + 1) * 2 := h4 (k + 1)
  have h17 : 0 < s1 (k + 2) := h5 (k + 2)
  have h18 : s1 (k + 1) = s1 k * 2 := h4 k
  have h19 : 0 < s1 (k + 1) := h5 (k + 1)
  have h20 : 0 < s1 k := h5 k
  clear h4 h5
  have rewritten1 : ∀ z1 : Nat, z1 = s1 (k + 6) → (∀ z2 : Nat, z2 = s1 (k + 7) → 5 ≤ k + 6 → (k + 6) ^ 2 < s1 (k + 6) → ((k + 5) ^ 2 < s1 (k + 5) → 2 * (k + 5) ^ 2 < z1 ∧ (k + 5 + 1) ^ 2 ≤ 2 * (k + 5) ^ 2) → s1 (k + 6) = s1 (k + 5) * 2 → s1 (k + 5) = s1 (k + 4) * 2 → s1 (k + 7) = s1 (k + 6) * 2 → 0 < s1 (k + 6) → 0 < s1 (k + 5) → 0 < s1 (k + 7) → s1 (k + 4) = s1 (k + 3) * 2 → 0 < s1 (k + 4) → s1 (k + 3) = s1 (k + 2) * 2 → 0 < s1 (k + 3) → s1 (k + 2) = s1 (k + 1) * 2 → 0 < s1 (k + 2) → s1 (k + 1) = s1 k * 2 → 0 < s1 (k + 1) → 0 < s1 k → 2 * (k + 6) ^ 2 < z2 ∧ (k + 6 + 1) ^ 2 ≤ 2 * (k + 6) ^ 2) := by
    rintro _ rfl _ rfl h2 h3 h6 h1 h7 h8 h9 h10 h11 h12 h13 h14 h15 h16 h17 h18 h19 h20
    exact step_0718180f k s1 h2 h3 h6 h1 h7 h8 h9 h10 h11 h12 h13 h14 h15 h16 h17 h18 h19 h20
  refine rewritten1 (s1 (k + 5 + 1)) ?_ (s1 (k + 6 + 1)) ?_ h2 h3 h6 h1 h7 h8 h9 h10 h11 h12 h13 h14 h15 h16 h17 h18 h19 h20
  · exact step_69ba95f0 k s1
  · exact step_e879bb5a k s1

theorem step_435bc5da (k : Nat) (h1 : 5 ≤ k + 5 → (k + 5) ^ 2 < 2 ^ (k + 5) → 2 * (k + 5) ^ 2 < 2 ^ (k + 5 + 1) ∧ (k + 5 + 1) ^ 2 ≤ 2 * (k + 5) ^ 2) : 5 ≤ k + 6 → (k + 6) ^ 2 < 2 ^ (k + 6) → 2 * (k + 6) ^ 2 < 2 ^ (k + 6 + 1) ∧ (k + 6 + 1) ^ 2 ≤ 2 * (k + 6) ^ 2 := by
  intro h2 h3
  exact step_541f10d1 k (fun index : Nat => 2 ^ index) h1 h2 h3 (Lean.Grind.Semiring.pow_succ _) (fun _ => Nat.pow_pos (by decide))

theorem S5_derivation (S3 : value_of% S3_statement) : value_of% S5_statement :=
  by
    clear S3
    intro k h1 h2
    exact induction_from (P := fun k : Nat => 5 ≤ k → k ^ 2 < 2 ^ k → 2 * k ^ 2 < 2 ^ (k + 1) ∧ (k + 1) ^ 2 ≤ 2 * k ^ 2) 5 1
      (fun k h1 => step_3271ca82 k h1)
      (fun k earlier => step_435bc5da k (earlier 0 (by decide)))
      k h1 h2

end S5_helpers

theorem S5_holds (S2 : value_of% S2_statement) : value_of% S5_statement :=
  @S5_helpers.S5_derivation (@S3_holds @S2)

namespace root_helpers
theorem induction_from {P : Nat → Prop} (start steps : Nat) (base : ∀ n, n < start + steps → P n)
    (step : ∀ m, (∀ i, i < steps → P (m + (start + i))) → P (m + (start + steps))) (n : Nat) :
    P n := by
  induction n using Nat.strongRecOn with | ind n ih =>
  refine (Nat.lt_or_ge n (start + steps)).elim (base n) fun late => ?_
  rw [← Nat.sub_add_cancel late]
  exact step _ fun i _ => ih _ (by omega)

theorem step_24632385 (n : Nat) (h1 : n < 6) : 5 ≤ n → n ^ 2 < 2 ^ n := by
  intro h2
  grind

theorem step_690d080f (n : Nat) (h2 : 5 ≤ n + 6) : 5 ≤ n + 5 := by omega

theorem step_59274fc4 (n y7 : Nat) (h2 : 5 ≤ n + 6) (h5 : (n + 5) ^ 2 < y7 * 2 * 2 * 2 * 2 * 2) (h7 : 0 < y7 * 2 * 2 * 2 * 2 * 2) (h8 : 0 < y7 * 2 * 2 * 2 * 2 * 2 * 2) (h10 : 0 < y7 * 2 * 2 * 2 * 2) (h12 : 0 < y7 * 2 * 2 * 2) (h14 : 0 < y7 * 2 * 2) (h16 : 0 < y7 * 2) (h17 : 0 < y7) : (n + 6) ^ 2 < y7 * 2 * 2 * 2 * 2 * 2 * 2 := by grind

theorem step_383d4c7d (n y1 y2 y3 y4 y5 y6 y7 : Nat) (h2 : 5 ≤ n + 6) (h5 : (n + 5) ^ 2 < y1) (h1 : y1 = y2 * 2) (h6 : y3 = y1 * 2) (h7 : 0 < y1) (h8 : 0 < y3) (h9 : y2 = y4 * 2) (h10 : 0 < y2) (h11 : y4 = y5 * 2) (h12 : 0 < y4) (h13 : y5 = y6 * 2) (h14 : 0 < y5) (h15 : y6 = y7 * 2) (h16 : 0 < y6) (h17 : 0 < y7) : (n + 6) ^ 2 < y3 := by
  obtain rfl : y2 * 2 = y1 := (h1).symm
  obtain rfl : y2 * 2 * 2 = y3 := (h6).symm
  obtain rfl : y4 * 2 = y2 := (h9).symm
  obtain rfl : y5 * 2 = y4 := (h11).symm
  obtain rfl : y6 * 2 = y5 := (h13).symm
  obtain rfl : y7 * 2 = y6 := (h15).symm
  exact step_59274fc4 n y7 h2 h5 h7 h8 h10 h12 h14 h16 h17

theorem step_70ce3e49 (n : Nat) (s1 : Nat → Nat) (h1 : 5 ≤ n + 5 → (n + 5) ^ 2 < s1 (n + 5)) (h2 : 5 ≤ n + 6) (h3 : ∀ index : Nat, s1 (index + 1) = s1 index * 2) (h4 : ∀ index : Nat, 0 < s1 index) : (n + 6) ^ 2 < s1 (n + 6) := by
  have h5 : (n + 5) ^ 2 < s1 (n + 5) := by
    refine h1 ?_
    exact step_690d080f n h2
  clear h1
  have h1 : s1 (n + 5) = s1 (n + 4) * 2 := h3 (n + 4)
  have h6 : s1 (n + 6) = s1 (n + 5) * 2 := h3 (n + 5)
  have h7 : 0 < s1 (n + 5) := h4 (n + 5)
  have h8 : 0 < s1 (n + 6) := h4 (n + 6)
  have h9 : s1 (n + 4) = s1 (n + 3) * 2 := h3 (n + 3)
  have h10 : 0 < s1 (n + 4) := h4 (n + 4)
  have h11 : s1 (n + 3) = s1 (n + 2) * 2 := h3 (n + 2)
  have h12 : 0 < s1 (n + 3) := h4 (n + 3)
  have h13 : s1 (n + 2) = s1 (n + 1) * 2 := h3 (n + 1)
  have h14 : 0 < s1 (n + 2) := h4 (n + 2)
  have h15 : s1 (n + 1) = s1 n * 2 := h3 n
  have h16 : 0 < s1 (n + 1) := h4 (n + 1)
  have h17 : 0 < s1 n := h4 n
  clear h3 h4
  exact step_383d4c7d n (s1 (n + 5)) (s1 (n + 4)) (s1 (n + 6)) (s1 (n + 3)) (s1 (n + 2)) (s1 (n + 1)) (s1 n) h2 h5 h1 h6 h7 h8 h9 h10 h11 h12 h13 h14 h15 h16 h17

theorem step_5e74f4e0 (n : Nat) (h1 : 5 ≤ n + 5 → (n + 5) ^ 2 < 2 ^ (n + 5)) : 5 ≤ n + 6 → (n + 6) ^ 2 < 2 ^ (n + 6) := by
  intro h2
  exact step_70ce3e49 n (fun index : Nat => 2 ^ index) h1 h2 (Lean.Grind.Semiring.pow_succ _) (fun _ => Nat.pow_pos (by decide))

theorem root_derivation (S4 : value_of% S4_statement) (S5 : value_of% S5_statement) : value_of% root_statement :=
  by
    clear S4 S5
    intro n h1
    exact induction_from (P := fun n : Nat => 5 ≤ n → n ^ 2 < 2 ^ n) 5 1
      (fun n h1 => step_24632385 n h1)
      (fun n earlier => step_5e74f4e0 n (earlier 0 (by decide)))
      n h1

end root_helpers

theorem root_holds (S2 : value_of% S2_statement) : value_of% root_statement :=
  @root_helpers.root_derivation @S4_holds (@S5_holds @S2)
