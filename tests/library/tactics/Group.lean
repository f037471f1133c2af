import Library

example {G : Type*} [Group G] (a b c : G) : a * (b * c)⁻¹ * b * c * a⁻¹ = 1 := by group
example {G : Type*} [AddCommGroup G] (a b : G) : a + b - a = b := by abel
example {R : Type*} [Ring R] (a b : R) : a * (a + b) = a * a + a * b := by noncomm_ring
