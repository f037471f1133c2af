import Library
/-! The values of the definitions of number theory, at ordinary arguments and where they are junk. -/
open Nat

example : divisors 12 = {1, 2, 3, 4, 6, 12} ∧ divisors 0 = ∅ ∧ properDivisors 1 = ∅ ∧ Perfect 28 ∧ ¬ Perfect 0 := by
  unfold Perfect; decide
example : minFac 0 = 2 ∧ minFac 1 = 1 ∧ minFac 91 = 7 := by decide
example : primeFactorsList 360 = [2, 2, 2, 3, 3, 5] ∧ primeFactors 0 = ∅ ∧ primeFactors 1 = ∅ := by decide
example : (360).factorization 2 = 3 ∧ (360).factorization 4 = 0 ∧ (0).factorization 2 = 0 := by decide
example : padicValNat 4 32 = 2 ∧ padicValNat 1 5 = 0 ∧ padicValNat 0 5 = 0 ∧ padicValNat 2 0 = 0 := by decide
example : padicValInt 3 (-18) = 2 ∧ padicValRat 2 (3 / 8) = -3 := by decide +kernel
example : padicValRat 2 0 = 0 ∧ padicValRat 1 (3 / 8) = 0 ∧ padicValInt 2 0 = 0 := by decide +kernel
example : φ 0 = 0 ∧ φ 1 = 1 ∧ φ 36 = 12 := by decide
example : digits 10 120 = [0, 2, 1] ∧ digits 10 0 = [] ∧ digits 1 3 = [1, 1, 1] ∧ digits 0 7 = [7] := by decide
example : log 2 1023 = 9 ∧ log 1 5 = 0 ∧ log 2 0 = 0 ∧ clog 2 1025 = 11 ∧ clog 2 1024 = 10 ∧ clog 1 5 = 0 ∧ clog 2 1 = 0 := by decide
example : choose 3 5 = 0 ∧ descFactorial 5 2 = 20 ∧ descFactorial 2 5 = 0 ∧ ascFactorial 5 2 = 30 ∧ 7‼ = 105 := by decide
example : catalan 4 = 14 ∧ numDerangements 5 = 44 ∧ multinomial Finset.univ ![2, 1, 1] = 12 ∧ fib 10 = 55 := by decide
example : divisorsAntidiagonal 4 = {(1, 4), (2, 2), (4, 1)} ∧ divisorsAntidiagonal 0 = ∅ := by decide
example : gcdA 240 46 = -9 ∧ gcdB 240 46 = 47 ∧ gcdA 0 5 = 0 ∧ Int.sqrt (-4) = 0 := by decide +kernel
example : 3 ≡ 3 [MOD 0] ∧ ¬ 3 ≡ 4 [MOD 0] ∧ -1 ≡ 4 [ZMOD -5] := by decide
example : nth (· < 0) 0 = 0 := by simp [nth]
example : nth Nat.Prime 3 = 7 := nth_count (p := Nat.Prime) (n := 7) (by decide)
example : (3 - 5 : ℕ+) = 1 ∧ (5 - 3 : ℕ+) = 2 ∧ (⊤ - ⊤ : ℕ∞) = 0 ∧ (0 * ⊤ : ℕ∞) = 0 ∧ (⊤ - 3 : ℕ∞) = ⊤ := by decide
example : (3 - 5 : NNReal) = 0 := by ext; norm_num [NNReal.coe_sub_def]
example : round (5 / 2 : ℚ) = 3 ∧ round (-5 / 2 : ℚ) = -2 ∧ ⌊(-3 : ℚ)⌋₊ = 0 ∧ Int.fract (-1 / 4 : ℚ) = 3 / 4 := by decide +kernel

example : sSup (∅ : Set ℝ) = 0 ∧ sInf (∅ : Set ℝ) = 0 ∧ sInf (∅ : Set ℕ) = 0 := by simp
example : sSup (Set.univ : Set ℝ) = 0 := Real.sSup_of_not_bddAbove (not_bddAbove_iff.mpr fun b => ⟨b + 1, by simp⟩)
example : sInf (∅ : Set ℕ∞) = ⊤ := InfSet.orZero_eq ⟨nofun, fun _ _ => le_top⟩
-- A supremum over a condition takes in the 0 of every point that fails it.
example : (⨆ (_ : False), (-1 : ℝ)) = 0 := by simp [iSup, Set.range, Set.setOf_false]
example : IsMinOn (fun x : ℝ => x) (Set.Ioi 0) (-1) := fun x (h : 0 < x) => by linarith

-- The least common multiple is taken in the type that is expected, as in Mathlib.
example : (Finset.Icc 1 4).lcm (fun k => k) = 12 := by decide
example : GCDMonoid.gcd (-4 : ℤ) 6 = 2 ∧ GCDMonoid.lcm (-4 : ℤ) 6 = 12 := by decide
example : True := by fail_if_success (have := ((Finset.Icc 1 4).lcm (fun k => k) : ℚ))
                     trivial

example (p : ℕ) (h : p.Prime) (a : ℤ) : (p : ℤ) ∣ a ^ p - a := (Int.ModEq.pow_prime_eq_self h a).symm.dvd
example : ∃ n, n ≡ 2 [MOD 3] ∧ n ≡ 3 [MOD 5] := ⟨_, (chineseRemainder (by norm_num) 2 3).2⟩
example (n : ℕ) (h : n ≠ 0) : padicValNat 3 (4 ^ n - 1) = 1 + padicValNat 3 n := by
  have : Fact (Nat.Prime 3) := ⟨by norm_num⟩
  simpa using padicValNat.pow_sub_pow (p := 3) (x := 4) (y := 1) (by decide) (by decide) (by decide) (by decide) h
