import Library.Algebra
/-! Polynomials, residues, matrices and groups: their junk values, and proofs as models write them. -/
open Polynomial Matrix

example : (0 : ℝ[X]).degree = ⊥ ∧ (0 : ℝ[X]).natDegree = 0 ∧ (0 : ℝ[X]).leadingCoeff = 0 ∧ (0 : ℝ[X]).roots = 0 := by simp
example : (0 : ℝ[X]).rootMultiplicity 1 = 0 ∧ (C 5 : ℝ[X]).nextCoeff = 0 := by simp [nextCoeff]
example (p : ℝ[X]) : p / 0 = 0 ∧ p % 0 = p := by simp
example (p : ℤ[X]) : p /ₘ C 2 = 0 := divByMonic_eq_of_not_monic p (by rw [Monic, leadingCoeff_C]; decide)
example : ((X - C 1) ^ 2 : ℝ[X]).roots = {1, 1} := by rw [roots_pow, roots_X_sub_C]; rfl

example : (X ^ 2 - 3 * X + 2 : ℝ[X]).eval 5 = 12 := by norm_num
example : (X ^ 3 + 2 * X + 1 : ℤ[X]).natDegree = 3 := by compute_degree!
example : (X ^ 3 - 2 * X : ℝ[X]).degree = 3 := by compute_degree!
example : (2 * X + 1 : ℝ[X]).degree = 1 := by compute_degree!
example (a : ℝ) : (C a * X ^ 2 - 1).natDegree ≤ 2 := by compute_degree
example : ((X + 1) ^ 5 : ℤ[X]).coeff 2 = 10 := by rw [coeff_X_add_one_pow]; rfl
example : derivative (X ^ 3 + X : ℝ[X]) = 3 * X ^ 2 + 1 := by simp [derivative_X_pow, C_ofNat]
example : (X ^ 2 + 1 : ℝ[X]).comp (X - 1) = X ^ 2 - 2 * X + 2 := by simp; ring
example : aeval Complex.I (X ^ 2 + 1 : ℤ[X]) = 0 := by simp
example (p : ℤ[X]) (h : p.eval 7 = 11) : p.eval 11 ≠ 13 := by have := p.sub_dvd_eval_sub 11 7; omega
example (p : ℝ[X]) (h : ∀ x, p.eval x = x ^ 2) : p = X ^ 2 := Polynomial.funext (by simpa)
example (a b c : ℝ) (p : ℝ[X]) (m : p.Monic) (d : p.natDegree = 3) (h : p.roots = {a, b, c}) : p.coeff 1 = a * b + b * c + c * a := by
  rw [coeff_eq_esymm_roots_of_card (by simp [*]) (by omega)]; simp [*]; ring

example : (10 : ZMod 7) = 3 ∧ (-1 : ZMod 7).val = 6 ∧ (3 : ZMod 7)⁻¹ = 5 ∧ (2 : ZMod 1) = 0 := by decide
example : (0 : ZMod 7)⁻¹ = 0 ∧ (4 : ZMod 6) * 4⁻¹ = 2 ∧ (-5 : ZMod 0)⁻¹ = -1 ∧ (-5 : ZMod 0).val = 5 ∧ (5 : ZMod 0) ≠ 0 := by decide
example : (2 : ZMod 1000) ^ 2025 = 432 := by decide +kernel
example : ∀ x y : ZMod 4, x ^ 2 + y ^ 2 ≠ 3 := by decide
example (x y : ℤ) : x ^ 2 + y ^ 2 ≠ 4003 := fun h => by
  have := congrArg (Int.cast : ℤ → ZMod 4) h
  push_cast at this
  generalize (x : ZMod 4) = a, (y : ZMod 4) = b at this
  revert a b; decide
example : Fintype.card (ZMod 8)ˣ = 4 := by decide

example : (!![1, 2; 3, 4] : Matrix _ _ ℤ) ^ 2 = !![7, 10; 15, 22] ∧ (!![1, 2, 3] : Matrix _ _ ℤ)ᵀ = !![1; 2; 3] := by decide
example : (2 : Matrix (Fin 2) (Fin 2) ℤ) = !![2, 0; 0, 2] ∧ !![1, 2; 3, 4] *ᵥ ![1, 1] = ![3, 7] := by decide
example : det (!![1, 0, 2, -1; 3, 0, 0, 5; 2, 1, 4, -3; 1, 0, 5, 0] : Matrix _ _ ℤ) = 30 := by decide
example (a : ℝ) : det !![a, 1, 0; 0, a, 1; 1, 0, a] = a ^ 3 + 1 := by simp [det_fin_three]; ring
example : (!![1, 2; 2, 4] : Matrix _ _ ℝ)⁻¹ = 0 := nonsing_inv_apply_not_isUnit _ (by norm_num [isUnit_iff_ne_zero])

example : orderOf (2 : ZMod 7) = 3 := (orderOf_eq_iff (by norm_num)).mpr (by decide)
example : orderOf (2 : ℤ) = 0 := Nat.eq_zero_of_not_pos fun h => by simpa using (pow_eq_one_iff_of_ne_zero h.ne').mp (pow_orderOf_eq_one (2 : ℤ))
example {G : Type} [Group G] (h : ∀ g : G, g * g = 1) (a b : G) : a * b = b * a := by
  have inverse (g : G) : g⁻¹ = g := inv_eq_of_mul_eq_one_right (h g)
  rw [← inverse (a * b), mul_inv_rev, inverse, inverse]
example {G : Type} [Group G] [Fintype G] (h : Fintype.card G = 7) (g : G) : g ^ 8 = g := by rw [pow_succ, ← h, pow_card_eq_one, one_mul]

example : ({1, 1} : Multiset ℕ).erase 2 = {1, 1} ∧ ({1, 2} : Multiset ℕ).esymm 3 = 0 := by decide
example : (0 : Polynomial ℝ).rootSet ℝ = ∅ := by ext; simp [Polynomial.mem_rootSet']
example : (-1 : ZMod 0).cast = (-1 : ℤ) ∧ (-1 : ZMod 5).cast = (4 : ℤ) := by decide
