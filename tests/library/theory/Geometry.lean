import Library.Geometry
/-! Geometry at ordinary points and at degenerate ones, and proofs in coordinates. -/
open Real EuclideanGeometry EuclideanSpace Olympiad RealInnerProductSpace

variable (A B C : EuclideanSpace ℝ (Fin 2))

example : dist (!₂[0, 0] : EuclideanSpace ℝ (Fin 2)) !₂[3, 4] = 5 := by norm_num [dist_eq_iff_two]
example : midpoint ℝ (!₂[0, 0] : EuclideanSpace ℝ (Fin 2)) !₂[2, 4] = !₂[1, 2] := by norm_num [ext_iff_two]
example : ∠ (!₂[1, 0] : EuclideanSpace ℝ (Fin 2)) 0 !₂[0, 1] = π / 2 := by simp [angle_eq_pi_div_two_iff]
example : ∠ (1 : ℂ) 0 Complex.I = π / 2 := by simp [angle_eq_pi_div_two_iff, Complex.inner_eq]
example : triangleArea (!₂[0, 0] : EuclideanSpace ℝ (Fin 2)) !₂[0, 3] !₂[4, 0] = 6 := by norm_num [triangleArea_two]
example : polygonArea [!₂[0, 0], !₂[2, 0], !₂[2, 1], !₂[1, 1], !₂[1, 2], !₂[0, 2]] = 3 := by norm_num [polygonArea, List.rotateLeft]
example : TangentToSegment !₂[0, 1] 1 !₂[-1, 0] !₂[1, 0] :=
  ⟨one_pos, by norm_num [ext_iff_two], !₂[0, 0], wbtw_iff_two.mpr ⟨1 / 2, by norm_num⟩, by norm_num [dist_eq_iff_two], by simp⟩
example : ¬ TangentToSegment !₂[0, 1] 1 !₂[1, 0] !₂[2, 0] := by
  rintro ⟨-, -, P, between, -, right⟩
  obtain ⟨t, _, _, _, _⟩ := wbtw_iff_two.mp between
  simp at *; grind
example : TangentGraphs (· ^ 2) 0 0 := tangentGraphs_iff.mpr ⟨by simp, fun ε pos => ⟨ε, pos, fun y ne near => by
  simpa [sq, abs_mul] using mul_lt_mul_of_pos_right near (abs_pos.mpr ne)⟩⟩
example : ¬ TangentGraphs id 0 0 := fun h => by
  obtain ⟨δ, pos, h⟩ := (tangentGraphs_iff.mp h).2 1 one_pos
  simpa using h (δ / 2) (by positivity) (by rw [sub_zero, abs_of_pos] <;> linarith)

example : ∠ A A B = π / 2 ∧ ∠ A A A = π / 2 := by simp
example : Collinear ℝ {A, A, B} := collinear_iff_two.mpr (by simp)
example : Wbtw ℝ A A B ∧ ¬ Sbtw ℝ A A B := by simp [Sbtw]
example : B ∈ line[ℝ, A, A] ↔ B = A := mem_line_iff.trans (by simp [sub_eq_zero])
example : line[ℝ, A, B].Parallel line[ℝ, A, B] := ⟨0, by simp⟩
example : A ∉ (⟨B, -1⟩ : Sphere _) := fun h => by have := Sphere.radius_nonneg_of_mem h; norm_num at this
example : triangleArea A A B = 0 ∧ polygonArea [] = 0 ∧ ¬ IsConvexPolygon [A, B] ∧ ¬ TangentToSegment C 1 A A := by
  simp [triangleArea_two, polygonArea, IsConvexPolygon, TangentToSegment]
-- Where the sides cross, the two loops cancel.
example : polygonArea [!₂[0, 0], !₂[1, 1], !₂[1, 0], !₂[0, 1]] = 0 := by simp [polygonArea_four]
example : ¬ IsConvexPolygon [!₂[0, 0], !₂[1, 1], !₂[1, 0], !₂[0, 1]] := fun h => by
  have := h.polygonArea_four; norm_num [polygonArea_four, triangleArea_two] at this

-- The altitudes of a triangle meet in a point.
example (H : EuclideanSpace ℝ (Fin 2)) (a : ⟪H - A, B - C⟫ = 0) (b : ⟪H - B, C - A⟫ = 0) : ⟪H - C, A - B⟫ = 0 := by
  simp at *; linarith
example (ab : dist A B = 5) (cb : dist C B = 8) (h : ∠ A B C = π / 3) : dist A C = 7 := by
  have := law_cos A B C
  rw [ab, cb, h, cos_pi_div_three] at this
  nlinarith [@dist_nonneg _ _ A C]
example (ab : dist A B = 13) (bc : dist B C = 14) (ca : dist C A = 15) : triangleArea A B C = 84 :=
  triangleArea_eq_of_sq (by norm_num) (by have := triangleArea_sq A B C; grind)

example (x y : ℝ) (h : !₂[x, 2] = !₂[1, y]) : x = 1 ∧ 2 = y := by simpa only [toLp_two_inj] using h
example : (!₂[0, 1] : EuclideanSpace ℝ (Fin 2)) ≠ !₂[0, 2] := by norm_num
example : Sbtw ℝ (!₂[0, 0] : EuclideanSpace ℝ (Fin 2)) !₂[1, 2] !₂[3, 6] := by apply sbtw_of_two (1 / 3) <;> norm_num
example : line[ℝ, (!₂[0, 0] : EuclideanSpace ℝ (Fin 2)), !₂[1, 2]].Parallel line[ℝ, !₂[1, 0], !₂[3, 4]] := by
  apply parallel_of_two <;> norm_num
example : TangentToSegment !₂[0, 1] 1 !₂[-1, 0] !₂[3, 0] := by apply tangentToSegment_of_two (1 / 4) <;> norm_num
example : IsConvexPolygon [!₂[0, 0], !₂[0, 1], !₂[1, 1], !₂[2, 0]] := by norm_num [isConvexPolygon_four]
example : ¬ IsConvexPolygon [!₂[0, 0], !₂[3, 0], !₂[1, 1], !₂[0, 3]] := by norm_num [isConvexPolygon_four]
example : TangentGraphs (fun x => x * exp x) (fun x => sin (x ^ 2 + x)) 0 := by
  have line := tendsto_slope_id 0
  rw [tangentGraphs_iff_of_slope (line.slope_mul line.slope_exp) ((line.slope_pow 2).slope_add line).slope_sin]; norm_num
example (x : ℝ) : TangentGraphs (fun x => cos (2 * x)) (fun _ => 1) x ↔ cos (2 * x) = 1 ∧ sin (2 * x) = 0 := by
  rw [tangentGraphs_iff_of_slope ((tendsto_slope_id x).slope_const_mul 2).slope_cos (tendsto_slope_const 1 x)]; simp
