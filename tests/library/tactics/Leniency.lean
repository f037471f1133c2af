import Library

example (x : ℝ) (h : x + 3 = 5) : x = 2 := by simp at h; dsimp only; simp_all; linarith
example : (2 : ℝ) + 2 = 4 := by
  norm_num
  ring_nf <;> simp
  have h : 1 = 1 := rfl
  rw [h]
  simp_all
  · omega

example (p q : Prop) (h : p) (k : q) : p ∧ q := by
  fail_if_success simp
  repeat simp
  repeat' simp
  repeat' ring
  first | simp | exact ⟨h, k⟩

open Nat in
example (x y : ℝ) (h : 0 < x) (k : 0 < y) : 0 < x / y := by apply div_pos h; exact k
example (a b c : ℝ) (h : a ≤ b) : c + a ≤ c + b ∧ a + c ≤ b + c := by constructor <;> apply add_le_add_left h
