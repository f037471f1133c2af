import Library

example (a b : ℤ) (h : a + b = 2) : (a + b) * 2 = 4 := by
  set s := a + b with hs
  guard_hyp h :ₛ s = 2; guard_hyp hs :ₛ s = a + b; guard_target =ₛ s * 2 = 4
  linarith
example (a : ℕ) : a = a := by set t : ℤ := 3 with ← ht; guard_hyp ht :ₛ 3 = t; rfl
example (a : ℕ) : a + 1 > 0 := by set! t := a + 1; guard_target =ₛ a + 1 > 0; omega
