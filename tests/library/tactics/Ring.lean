import Library

example (a b : ℤ) : (a + b) ^ 3 = a ^ 3 + 3 * a ^ 2 * b + 3 * a * b ^ 2 + b ^ 3 := by ring
example (a b : ℕ) : (a + b) * (a + 2) = a ^ 2 + a * b + 2 * (a + b) := by ring
example (x y : ℝ) : (x / 2 - y / 3) * 6 = 3 * x - 2 * y := by ring
example (x y : ℝ) : x / (2 * y) = x * y⁻¹ * 0.5 := by ring
example (x y : ℝ) : (x / y) ^ 2 / (-3 / 4) = -(4 * x ^ 2 / (3 * y ^ 2)) := by ring
example (n : ℕ) : 2 ^ (n + 2) * 3 ^ (2 * n) = 4 * (3 ^ n) ^ 2 * 2 ^ n := by ring
example (x : ℝ) (m n : ℕ) : (-x * 2) ^ (m + n) = (-1) ^ m * (-1) ^ n * 2 ^ (n + m) * x ^ m * x ^ n := by ring
example (f : ℝ → ℝ) (x y : ℝ) : f (x + y) + f (y + x) = 2 * f (x + y) := by ring
example (n : ℕ) : ((n * (n + 1) : ℕ) : ℝ) = n ^ 2 + n := by ring
example (x : ℝ) : x ^ (-2 : ℤ) = 1 / (x * x) := by ring
example (n : ℕ) : n.succ * (10 / 3) = 3 * n + 3 := by ring
example {R : Type*} [CommRing R] (a b : R) : (a - b) * (a + b) = a ^ 2 - b ^ 2 := by ring
example {K : Type*} [Field K] (a b : K) : a / 2 + b / 2 = (a + b) / 2 := by ring

-- The normal forms are Mathlib's, term for term.
example (p : ℝ → Prop) (x y : ℝ) (h : p (1 + x * 2 + x * y * 2 + x ^ 2 + y * 2 + y ^ 2)) : p ((x + y + 1) ^ 2) := by
  ring_nf; guard_target =ₛ p (1 + x * 2 + x * y * 2 + x ^ 2 + y * 2 + y ^ 2); exact h
example (x y : ℝ) (h : (x - y) ^ 2 = 3 - x / 2) : True := by
  ring_nf at h; guard_hyp h :ₛ -(x * y * 2) + x ^ 2 + y ^ 2 = 3 + x * (-1 / 2); trivial
example (x y z : ℝ) (h : x + y - z = x / (y + x)) : True := by
  ring_nf at h; guard_hyp h :ₛ x + (y - z) = x * (x + y)⁻¹; trivial
example (n : ℕ) (h : 2 ^ (2 * n + 1) = n - (1 + 1)) : True := by
  ring_nf at h; guard_hyp h :ₛ 2 ^ (n * 2) * 2 = n - 2; trivial
example (f : ℕ → ℝ) (h : ∀ n, f (n + 1) = 2 * f n) : True := by
  ring_nf at h; guard_hyp h :ₛ ∀ n, f (1 + n) = f n * 2; trivial
example (x : ℝ) : x + x ≤ 2 * x := by ring_nf; exact le_refl _
example (x : ℝ) (h : x * 2 = 1) : x + x = 1 := by conv_lhs => ring_nf
                                                  exact h

example (a b : ℕ) (x : ℝ) : True := by
  fail_if_success have : a - b + b = a := by ring1
  fail_if_success have : x / x = 1 := by ring1
  trivial
