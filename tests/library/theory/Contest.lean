import Library.Geometry
/-! Three problems of the 2025 AIME, by the Mathematical Association of America, each stated as it reads. -/
open Real EuclideanGeometry Olympiad Finset

/-- II, 1. Six points stand in order on a line, a seventh is off it, and seven distances fix an area. -/
theorem area_over_a_line (A B C D E F G : EuclideanSpace ℝ (Fin 2)) (order : [A, B, C, D, E, F].Sbtw ℝ)
    (_ : G ∉ line[ℝ, A, F]) (AC : dist A C = 26) (BD : dist B D = 22) (CE : dist C E = 31) (DF : dist D F = 33)
    (AF : dist A F = 73) (CG : dist C G = 40) (DG : dist D G = 30) : triangleArea B G E = 468 := by
  have ADF := (order.sbtw (a := A) (b := D) (c := F)).wbtw.dist_add_dist
  have ACD := (order.sbtw (a := A) (b := C) (c := D)).wbtw.dist_add_dist
  have BCD : Sbtw ℝ B C D := order.sbtw
  have CDE : Sbtw ℝ C D E := order.sbtw
  have BDE : Sbtw ℝ B D E := order.sbtw
  have CD : dist C D = 14 := by linarith
  have BC : dist B C = 8 := by linarith [BCD.wbtw.dist_add_dist]
  have DE : dist D E = 17 := by linarith [CDE.wbtw.dist_add_dist]
  have BE : dist B E = 39 := by linarith [BDE.wbtw.dist_add_dist]
  have left := dist_sq_mul_dist_add_dist_sq_mul_dist G B D C BCD.angle₁₂₃_eq_pi
  have right := dist_sq_mul_dist_add_dist_sq_mul_dist G C E D CDE.angle₁₂₃_eq_pi
  have heron := triangleArea_sq B G E
  simp only [dist_comm G, dist_comm D C, dist_comm E D, dist_comm E B, *] at left right heron
  exact triangleArea_eq_of_sq (by norm_num) (by grind)

/-- II, 4. A product of quotients of logarithms is a fraction. -/
theorem product_of_logarithms (q : ℚ)
    (h : q = ∏ k ∈ Icc (4 : ℕ) 63, logb k (5 ^ (k ^ 2 - 1)) / logb (k + 1) (5 ^ (k ^ 2 - 4))) : q.num + q.den = 106 := by
  have log_pos {x : ℝ} (h : 2 ≤ x) : log x ≠ 0 := (Real.log_pos (by linarith)).ne'
  have partly (n : ℕ) (le : 3 ≤ n) : ∏ k ∈ Icc 4 n, logb k (5 ^ (k ^ 2 - 1)) / logb (k + 1) (5 ^ (k ^ 2 - 4)) =
      5 * (n - 1) / (2 * (n + 2)) * log (n + 1) / log 4 := by
    induction n, le using Nat.le_induction with
    | base => have := @log_pos 4 (by norm_num); norm_num [this]
    | succ n le ih =>
      have big : (3 : ℝ) ≤ n := by exact_mod_cast le
      rw [prod_Icc_succ_top (by omega), ih]
      simp only [logb, log_pow]
      rw [Nat.cast_sub (by nlinarith), Nat.cast_sub (by nlinarith)]
      push_cast
      have := @log_pos 4 (by norm_num); have := @log_pos 5 (by norm_num)
      have := @log_pos (n + 1) (by linarith); have := @log_pos (n + 1 + 1) (by linarith)
      have : (n + 1 : ℝ) ^ 2 - 4 ≠ 0 := by nlinarith
      field_simp; ring
  rw [partly 63 (by norm_num), show ((63 : ℕ) + 1 : ℝ) = 4 ^ 3 by norm_num, log_pow] at h
  obtain rfl : q = 93 / 13 := Rat.cast_injective (α := ℝ) (by have := @log_pos 4 (by norm_num); push_cast at *; grind)
  decide +kernel

/-- I, 8. For which real `k` a circle and a line of the complex plane have one point in common. -/
theorem circle_meets_line_once (K : Finset ℝ) (q : ℚ)
    (hK : ∀ k : ℝ, k ∈ K ↔ ∃! z : ℂ, ‖25 + 20 * Complex.I - z‖ = 5 ∧ ‖z - 4 - k‖ = ‖z - 3 * Complex.I - k‖)
    (hq : ∑ k ∈ K, k = q) : q.num + q.den = 77 := by
  have parts (k : ℝ) (z : ℂ) : ‖25 + 20 * Complex.I - z‖ = 5 ∧ ‖z - 4 - k‖ = ‖z - 3 * Complex.I - k‖ ↔
      (25 - z.re) ^ 2 + (20 - z.im) ^ 2 = 25 ∧ 8 * z.re - 6 * z.im = 8 * k + 7 := by
    rw [← sq_eq_sq₀ (norm_nonneg _) (by norm_num), ← sq_eq_sq₀ (norm_nonneg _) (norm_nonneg _)]
    simp [Complex.sq_norm, Complex.normSq_apply]; grind
  obtain rfl : K = {23 / 8, 123 / 8} := by
    ext k
    simp only [hK, parts, mem_insert, mem_singleton]
    constructor
    · rintro ⟨z, h, only⟩
      -- The mirror image of a solution, in the diameter at right angles to the line, is a solution.
      let t := 2 * (3 * (z.re - 25) + 4 * (z.im - 20)) / 25
      have := congrArg Complex.re (only ⟨z.re - 3 * t, z.im - 4 * t⟩ (by grind))
      have foot : 3 * (z.re - 25) + 4 * (z.im - 20) = 0 := by simp only [t] at this; linarith
      have re : z.re = (32 * k + 958) / 50 := by linarith
      have im : z.im = (1219 - 24 * k) / 50 := by linarith
      rw [re, im] at h
      have roots : (k - 23 / 8) * (k - 123 / 8) = 0 := by linarith [h.1]
      simpa [sub_eq_zero] using roots
    · rintro (rfl | rfl)
      · refine ⟨⟨21, 23⟩, by norm_num, fun z h => ?_⟩
        have : z.re = 21 := by nlinarith [sq_nonneg (z.re - 21), sq_nonneg (z.im - 23)]
        exact Complex.ext this (by grind)
      · refine ⟨⟨29, 17⟩, by norm_num, fun z h => ?_⟩
        have : z.re = 29 := by nlinarith [sq_nonneg (z.re - 29), sq_nonneg (z.im - 17)]
        exact Complex.ext this (by grind)
  rw [sum_pair (by norm_num)] at hq
  obtain rfl : q = 73 / 4 := Rat.cast_injective (α := ℝ) (by push_cast; linarith)
  decide +kernel
