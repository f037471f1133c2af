import Library

example (x y : ℝ) (h : 1 ≤ x) (k : 0 ≤ y) : y ≤ y * x ^ 2 := by bound
example (x y : ℝ) (h : 0 ≤ x) (k : x + 1 ≤ y) : √x * x ≤ max (√y * y) 0 := by bound
example (x y : ℝ) : |x + y| ≤ |x| + |y| := by bound
