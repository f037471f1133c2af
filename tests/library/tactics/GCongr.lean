import Library

example (a b c d x : ℝ) (h : a + 1 ≤ b + 1) (k : c < d) : x ^ 2 * a + c ≤ x ^ 2 * b + d := by
  gcongr; guard_target = a ≤ b; linarith
example (a b : ℝ) (h : 0 < a) (k : a < b) : 1 / b < 1 / a := by gcongr
example (a b c : ℝ) (h : a ≤ b) (k : c + 1 = 2) : a * c ≤ b * c := by gcongr; guard_target = 0 ≤ c; linarith
example (m n : ℕ) (h : m ≤ n) : 2 ^ m ≤ 2 ^ n := by gcongr; norm_num
example (a b : ℝ) (h : a * 2 ≤ b * 2) : √(a * 2) ≥ √(a * 2) ∧ a * 2 + 1 ≤ b * 2 + 1 := ⟨le_rfl, by gcongr ?_ + 1⟩
example (f g : ℕ → ℝ) (s : Finset ℕ) (h : ∀ i ∈ s, f i ≤ g i) : ∑ i ∈ s, f i * 2 ≤ ∑ i ∈ s, g i * 2 := by
  gcongr with i hi; exact h i hi
example (a b : ℤ) (h : a ≡ b [ZMOD 5]) : a ^ 2 + 3 ≡ b ^ 2 + 3 [ZMOD 5] := by gcongr
example (a b : ℝ) (h : a ≤ b) : 3 * a - 1 ≤ 3 * b - 1 := by rel [h]
