import Library.ComplexRoots
/-! With the fundamental theorem of algebra, Vieta's formulas hold of every complex polynomial. -/
open Polynomial

example : (X ^ 3 - 6 * X ^ 2 + 1 : ℂ[X]).roots.sum = 6 := by
  have degree : (X ^ 3 - 6 * X ^ 2 + 1 : ℂ[X]).natDegree = 3 := by compute_degree!
  have vieta := nextCoeff_eq_neg_sum_roots_mul_leadingCoeff_of_card (p := (X ^ 3 - 6 * X ^ 2 + 1 : ℂ[X])) IsAlgClosed.card_roots_eq_natDegree
  rw [nextCoeff, leadingCoeff, degree] at vieta
  simpa [eq_comm] using vieta
