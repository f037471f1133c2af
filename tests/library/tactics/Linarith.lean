import Library

example (x y : ℝ) (h : x + y = 7) (k : x - y = 1) : x = 4 := by linarith
example (x y : ℝ) (h : 0 < x ∧ x / 3 < y) : y ≠ 0 := by linarith
example (x : ℝ) (h : ¬ x ≤ 0.5) (k : x < 1 / 2) : False := by linarith
example (a b : ℤ) (h : a < b) : a + 1 ≤ b := by linarith
example (a b : ℕ) (h : 2 * a + b = 10) (k : b = 4) : a = 3 := by linarith
example (n : ℕ) (x : ℝ) (h : x = n + 1) : 0 < x := by linarith
example (f : ℝ → ℝ) (x : ℝ) (h : f (x + x) < 1) : f (2 * x) ≤ 1 := by linarith
example (a b : ℝ) (h : a * (b + 1) = 2) : b * a + a ≥ 2 := by linarith
example (a b : ℝ) (h : a ≤ b) (_k : b ≤ a) : a - 1 < b := by linarith only [h]
example {K : Type*} [Field K] [LinearOrder K] [IsStrictOrderedRing K] (a b : K) (h : a < b) :
    a < (a + b) / 2 := by linarith

example (a b c : ℝ) : a * b + b * c + c * a ≤ a ^ 2 + b ^ 2 + c ^ 2 := by
  nlinarith [sq_nonneg (a - b), sq_nonneg (b - c), sq_nonneg (c - a)]
example (x y : ℝ) (h : x ^ 2 + y ^ 2 = 0) : x ^ 2 = 0 := by nlinarith
example (N A g : ℕ) (h : N < A) (k : 2 ≤ g) : N + 1 < A * g := by nlinarith
example (x y : ℝ) (h : x = 2) (k : x * y = 6) : y = 3 := by nlinarith
example (a b c : ℝ) (ha : 0 < a) (hb : 0 < b) (hc : 0 < c) :
    9 * (a * b * c) ≤ (a + b + c) * (a * b + b * c + c * a) := by
  nlinarith [sq_nonneg (a - b), sq_nonneg (b - c), sq_nonneg (c - a)]

example (a b : ℤ) (h : a ≤ b) (x : ℝ) : a ≤ b := by
  fail_if_success linarith only []
  fail_if_success have : x ≤ x ^ 2 := by nlinarith
  exact h

-- A goal that an earlier tactic closed is no error, except where failure steers the proof.
example : (1 : ℝ) < 2 := by norm_num; linarith
example : (1 : ℝ) < 2 ∧ (2 : ℝ) < 3 := by constructor; repeat linarith
