/-! The embedded environment: core Lean, with Mathlib's spellings and meanings. -/

notation "ℕ" => Nat
notation "ℤ" => Int
notation "ℚ" => Rat
