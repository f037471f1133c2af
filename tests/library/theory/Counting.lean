import Library
/-! What the notation for sets and sums means, the sizes of finite types, and the junk values of counting. -/
open Finset

-- As in Mathlib, the `x < y` binds `x` alone, and `y` comes from outside.
example (y : ℕ) : (0, y + 1) ∉ {(x, y) | x < y} := by simp
example (n : ℕ) : ∑ k < n, k = ∑ k ∈ range n, k := rfl
example : ∑ p : Fin 2 × Fin 3, p.1.val * p.2.val = 3 := by decide
example : ∑ ⟨i, j⟩ : Fin 2 × Fin 3, i.val * j.val = 3 := by decide
example : ∑ (i ∈ range 2) (j ∈ range 3), i * j = 3 := by decide
example : ∑ k : ℕ ∈ range 3, k = ∑ (k ∈ range 3), k ∧ ∑ k : ℕ in range 3, k = 3 := by decide
example : ∑ k ∈ range 5 with Even k, k = 6 := by decide
example (s : Finset ℕ) (c : ℝ) : ∑ _ ∈ s, c = #s • c := sum_const c
example : ∃! x ∈ ({1, 2} : Finset ℕ), Even x := ⟨2, by decide, by simp⟩
example : (∀ᵉ (x : ℕ) (y > x), 0 < y) ∧ ∃ᵉ (x : ℕ) (y > x), y = 1 := ⟨by omega, 0, 1, by decide⟩
example (x : ℕ) (s t : Set ℕ) (h : x ∈ s) : x ∈ s ∪ t := (Set.mem_union x s t).mpr (.inl h)
example (m n : ℕ) (h : m ≤ n) : ((n - m : ℕ) : ℤ) = n - m := Nat.cast_sub h
example (n : ℕ) : 0 ≤ n ^ 2 := sq_nonneg n

example : Fintype.card (Fin 3 → Fin 4) = 64 := by simp
example : Fintype.card (Equiv.Perm (Fin 5)) = 120 := by rw [Fintype.card_perm]; rfl
example : #{f : Equiv.Perm (Fin 4) | ∀ i, f i ≠ i} = numDerangements 4 := by decide
example : #{f : Fin 3 → Fin 3 | f.Injective} = 6 := by decide
example : Fintype.card { s : Finset (Fin 4) // #s = 2 } = 6 := by decide
example : (Equiv.swap 0 1 * Equiv.swap 1 2 : Equiv.Perm (Fin 3)) 1 = 2 := by decide
example (a b c : ℝ) : ∑ i, ![a, b, c] i = a + b + c := by simp [Fin.sum_univ_three]
example (a b c : ℝ) : ![a, b, c] 4 = b := by simp

example : (Set.univ : Set ℕ).ncard = 0 ∧ (Set.univ : Set ℕ).encard = ⊤ ∧ Nat.card ℝ = 0 := by simp [Set.infinite_univ]
example : ({1, 2, 3} : Set ℕ).ncard = 3 := by simp
example : (∅ : Finset ℕ).sup id = 0 ∧ (∅ : Finset ℕ).max = ⊥ ∧ (∅ : Finset ℕ).min = ⊤ := by decide
example : ({3, 1, 2} : Finset ℕ).sort (· ≥ ·) = [3, 2, 1] ∧ ({3, 1, 2} : Finset ℕ).max' (by simp) = 3 := by decide
example : [1, 2, 3].rotate 4 = [2, 3, 1] ∧ [1, 2, 1].Palindrome ∧ [1, 3, 4].IsChain (· < ·) := by decide

example : Olympiad.probability (Icc 1 6 ×ˢ Icc 1 6) (fun (a, b) => a + b = 7) = 1 / 6 := by decide +kernel
example : Olympiad.expectation (Icc 1 6) (fun k : ℕ => (k : ℚ)) = 7 / 2 := by decide +kernel
example : Olympiad.probability (∅ : Finset ℕ) (fun _ => True) = 0 ∧ Olympiad.expectation (∅ : Finset ℕ) (fun _ => (1 : ℝ)) = 0 := by simp

example (s : Finset ℕ) (h : 5 < #s) : ∃ a ∈ s, ∃ b ∈ s, a ≠ b ∧ a % 5 = b % 5 :=
  exists_ne_map_eq_of_card_lt_of_maps_to (t := range 5) (by simpa) fun a _ => mem_range.mpr (Nat.mod_lt a (by norm_num))
example : {n : ℕ | Even n}.Infinite := Set.infinite_of_forall_exists_gt fun n => ⟨2 * n + 2, ⟨n + 1, by ring⟩, by omega⟩

example : [1, 2, 3].permutations = [[1, 2, 3], [2, 1, 3], [3, 2, 1], [2, 3, 1], [3, 1, 2], [1, 3, 2]] := by decide
example : Fintype.card (derangements (Fin 5)) = 44 := card_derangements_fin_eq_numDerangements
