import Library

example (a b : ℕ) : (if a < b then (if a = 0 then 1 else 2) else 3) > 0 := by
  split_ifs with h k
  · guard_hyp k : a = 0; decide
  · guard_target =ₛ 2 > 0; decide
  · guard_hyp h : ¬ a < b; decide
example (a : ℕ) (h : (if a = 1 then 2 else a) = 3) : a = 3 := by split_ifs at h <;> omega
example (a : ℕ) (h : a = 1) : (if a = 1 then 2 else 3) = 2 := by split_ifs; rfl
example (a : ℕ) : (if _h : a ≠ 1 then a else 1) = a := by split_ifs <;> omega
