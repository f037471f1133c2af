import Library.Theorems.Estimates
import Library.Theorems.ModEq
import Library.Theorems.Subsets
import Library.Theorems.Valuations

/-! Further forms of the facts about natural numbers, sets and finite sums. -/

variable {α β : Type _} {a b c d : ℕ}

theorem tsub_le_tsub_left (h : a ≤ b) (c : ℕ) : c - b ≤ c - a := by omega
theorem add_pos_left (h : 0 < a) (b : ℕ) : 0 < a + b := by omega
theorem add_pos_right (a : ℕ) (h : 0 < b) : 0 < a + b := by omega
theorem le_of_add_le_left (h : a + b ≤ c) : a ≤ c := by omega
theorem le_of_add_le_right (h : a + b ≤ c) : b ≤ c := by omega
theorem pow_le_pow_right' (h : 1 ≤ a) (k : b ≤ c) : a ^ b ≤ a ^ c := Nat.pow_le_pow_right h k

namespace Nat

alias pow_lt_pow_of_lt_right := Nat.pow_lt_pow_right
theorem sqrt_eq_zero : sqrt a = 0 ↔ a = 0 := by have := sqrt_pos (n := a); omega
theorem not_prime_of_mul_eq (h : a * b = c) (ha : a ≠ 1) (hb : b ≠ 1) : ¬ c.Prime := h ▸ not_prime_mul ha hb
theorem Icc_insert_succ_left (h : a ≤ b) : insert a (Finset.Icc (a + 1) b) = Finset.Icc a b := by ext; simp; omega
theorem Icc_insert_succ_right (h : a ≤ b + 1) : insert (b + 1) (Finset.Icc a b) = Finset.Icc a (b + 1) := by ext; simp; omega

end Nat

theorem Int.sq_mod_four_eq_one_of_odd {n : ℤ} (h : Odd n) : n ^ 2 % 4 = 1 := by
  obtain ⟨k, rfl⟩ := h
  rw [show (2 * k + 1) ^ 2 = 4 * (k ^ 2 + k) + 1 by grind]; omega

namespace Set
variable {s t : Set α} {x y z w : α} {p : α → Prop}

theorem mem_union_left (t : Set α) (h : x ∈ s) : x ∈ s ∪ t := .inl h
theorem mem_union_right (s : Set α) (h : x ∈ t) : x ∈ s ∪ t := .inr h
theorem mem_sep (h : x ∈ s) (k : p x) : x ∈ {x ∈ s | p x} := ⟨h, k⟩
theorem subset_setOf : s ⊆ {x | p x} ↔ ∀ x, x ∈ s → p x := Iff.rfl
theorem notMem_setOf_iff : x ∉ {x | p x} ↔ ¬ p x := Iff.rfl
alias nmem_setOf_iff := notMem_setOf_iff
theorem Icc_def [Preorder α] (a b : α) : {x | a ≤ x ∧ x ≤ b} = Icc a b := rfl
@[congr] theorem toFinset_congr [Fintype s] [Fintype t] (h : s = t) : s.toFinset = t.toFinset := by ext; simp [h]
@[simp] theorem toFinset_singleton (x : α) [Fintype ({x} : Set α)] : ({x} : Set α).toFinset = {x} := by ext; simp
@[simp] theorem toFinset_insert [DecidableEq α] [Fintype s] [Fintype ↑(insert x s)] : (insert x s).toFinset = insert x s.toFinset := by
  ext; simp

end Set

namespace Finset
variable {s : Finset α}

alias filter_True := filter_true
alias filter_False := filter_false
alias card_congr := card_bij
theorem card_le_one_iff : s.card ≤ 1 ↔ ∀ {x y}, x ∈ s → y ∈ s → x = y := by rw [card_le_one]; grind

end Finset
