import Library.Geometry.Definitions.Olympiad
import Library.Geometry.Theorems.Angles

/-! Areas by Heron's formula, by base and height and in coordinates, convex polygons, and tangency. -/

open Real EuclideanGeometry EuclideanSpace RealInnerProductSpace

namespace Olympiad

section
variable {n : ℕ} (A B C : EuclideanSpace ℝ (Fin n)) {P O : EuclideanSpace ℝ (Fin n)} {r : ℝ}

theorem triangleArea_eq_sin : triangleArea A B C = dist B A * dist C A * sin (∠ B A C) / 2 := rfl
@[positivity] theorem triangleArea_nonneg : 0 ≤ triangleArea A B C := by
  have := sin_angle_nonneg B A C; unfold triangleArea; positivity
theorem triangleArea_sq_eq_inner : 4 * triangleArea A B C ^ 2 = dist B A ^ 2 * dist C A ^ 2 - ⟪B - A, C - A⟫ ^ 2 := by
  rw [← cos_angle_mul_dist_mul_dist, triangleArea]
  linear_combination dist B A ^ 2 * dist C A ^ 2 * sin_sq_add_cos_sq (∠ B A C)

/-- Heron's formula. -/
theorem triangleArea_sq : 16 * triangleArea A B C ^ 2 = (dist A B + dist B C + dist C A) * (dist B C + dist C A - dist A B) *
    (dist C A + dist A B - dist B C) * (dist A B + dist B C - dist C A) := by
  have := triangleArea_sq_eq_inner A B C
  rw [inner_sub_sub_eq_dist, dist_comm B A] at this; linear_combination 4 * this
theorem triangleArea_eq_of_sq {A B C : EuclideanSpace ℝ (Fin n)} (h : 0 ≤ r) (e : triangleArea A B C ^ 2 = r ^ 2) : triangleArea A B C = r :=
  (sq_eq_sq₀ (triangleArea_nonneg ..) h).mp e
theorem triangleArea_comm : triangleArea A B C = triangleArea A C B := by rw [triangleArea, angle_comm, mul_comm (dist B A), triangleArea]
theorem triangleArea_rotate : triangleArea A B C = triangleArea B C A :=
  triangleArea_eq_of_sq (triangleArea_nonneg ..) (by linear_combination (triangleArea_sq A B C - triangleArea_sq B C A) / 16)

variable {A B C}

/-- On one line and under one apex, areas are as their bases. -/
theorem triangleArea_lineMap (A B C : EuclideanSpace ℝ (Fin n)) (x y : ℝ) :
    triangleArea (AffineMap.lineMap A B x) (AffineMap.lineMap A B y) C = |y - x| * triangleArea A B C := by
  refine triangleArea_eq_of_sq (by positivity) ?_
  have part := triangleArea_sq_eq_inner (AffineMap.lineMap A B x) (AffineMap.lineMap A B y) C
  have whole := triangleArea_sq_eq_inner A B C
  simp only [inner_sub_sub_eq_dist, AffineMap.lineMap, dist_comm C (_ + _), dist_comm A (_ + _), dist_comm B (_ + _), dist_lineMap_sq,
    dist_self, dist_comm B A, dist_comm C A] at part whole ⊢
  rw [mul_pow, sq_abs]; linear_combination (part - (y - x) ^ 2 * whole) / 4
theorem triangleArea_add_of_wbtw (h : Wbtw ℝ A P B) (C) : triangleArea A P C + triangleArea P B C = triangleArea A B C := by
  obtain ⟨t, low, high, rfl⟩ := wbtw_iff_exists.mp h
  have left := triangleArea_lineMap A B C 0 t; have right := triangleArea_lineMap A B C t 1
  simp [AffineMap.lineMap, abs_of_nonneg, low, sub_nonneg.mpr high] at left right; grind
theorem triangleArea_eq_base_mul_height (foot : P ∈ line[ℝ, A, B]) (right : ⟪B - A, P - C⟫ = 0) :
    triangleArea A B C = dist A B * dist P C / 2 := by
  obtain ⟨t, rfl⟩ := mem_affineSpan_pair_iff_exists_lineMap_eq.mp foot
  refine triangleArea_eq_of_sq (by positivity) ?_
  have whole := triangleArea_sq_eq_inner A B C
  have height := dist_lineMap_sq A B C t
  rw [AffineMap.lineMap, add_sub_assoc, inner_add_right, real_inner_smul_right, ← neg_sub C, inner_neg_right] at right
  simp only [inner_sub_sub_eq_dist, dist_self, dist_comm B A, dist_comm C A] at right whole
  rw [AffineMap.lineMap]; grind

theorem TangentToSegment.isTangent (h : TangentToSegment O r A B) : Sphere.IsTangent ⟨O, r⟩ line[ℝ, A, B] :=
  h.2.2.imp fun _ ⟨between, on, right⟩ => Sphere.isTangentAt_line_iff.mpr ⟨on, Wbtw.mem_affineSpan between, right⟩
theorem TangentToSegment.symm (h : TangentToSegment O r A B) : TangentToSegment O r B A :=
  ⟨h.1, h.2.1.symm, h.2.2.imp fun _ ⟨between, on, right⟩ => ⟨Wbtw.symm between, on, by rw [← neg_sub B, inner_neg_left, right, neg_zero]⟩⟩
theorem TangentToSegment.triangleArea_eq (h : TangentToSegment O r A B) : triangleArea A B O = dist A B * r / 2 :=
  h.2.2.elim fun _ ⟨between, on, right⟩ => on ▸ triangleArea_eq_base_mul_height (Wbtw.mem_affineSpan between) right

/-- A side is the sum of the tangents from its ends. -/
theorem TangentToSegment.dist_eq (h : TangentToSegment O r A B) : dist A B = √(dist A O ^ 2 - r ^ 2) + √(dist B O ^ 2 - r ^ 2) := by
  obtain ⟨P, between, on, right⟩ := h.2.2
  have touch : Sphere.IsTangentAt ⟨O, r⟩ P line[ℝ, A, B] := Sphere.isTangentAt_line_iff.mpr ⟨on, Wbtw.mem_affineSpan between, right⟩
  rw [touch.dist_sq_eq_of_mem (left_mem_affineSpan_pair ℝ A B), touch.dist_sq_eq_of_mem (right_mem_affineSpan_pair ℝ A B),
    ← Wbtw.dist_add_dist between]
  simp [dist_comm B]
end

variable (A B C D : EuclideanSpace ℝ (Fin 2))

theorem triangleArea_two : triangleArea A B C = |(B 0 - A 0) * (C 1 - A 1) - (B 1 - A 1) * (C 0 - A 0)| / 2 := by
  refine triangleArea_eq_of_sq (by positivity) ?_
  have := triangleArea_sq_eq_inner A B C
  simp only [dist_sq_two, inner_two, PiLp.sub_apply] at this
  rw [div_pow, sq_abs]; linear_combination this / 4
theorem triangleArea_eq_zero_iff : triangleArea A B C = 0 ↔ Collinear ℝ {A, B, C} := by simp [triangleArea_two, collinear_iff_two, sub_eq_zero]
@[positivity] theorem polygonArea_nonneg (l) : 0 ≤ polygonArea l := by unfold polygonArea; positivity
theorem polygonArea_three : polygonArea [A, B, C] = triangleArea A B C := by
  rw [triangleArea_two]; exact congrArg (|·| / 2) (by simp [List.rotateLeft]; ring)
theorem polygonArea_four : polygonArea [A, B, C, D] = |(C 0 - A 0) * (D 1 - B 1) - (C 1 - A 1) * (D 0 - B 0)| / 2 :=
  congrArg (|·| / 2) (by simp [List.rotateLeft]; ring)

variable {A B C D}

theorem isConvexPolygon_three : IsConvexPolygon [A, B, C] ↔ ¬ Collinear ℝ {A, B, C} := by
  rw [collinear_iff_two, ← sub_eq_zero]
  refine ⟨fun ⟨_, _, h⟩ e => by simpa [e] using h A B C (.refl _), fun h =>
    ⟨le_rfl, (B 0 - A 0) * (C 1 - A 1) - (B 1 - A 1) * (C 0 - A 0), fun _ _ _ sub => ?_⟩⟩
  obtain ⟨rfl, rfl, rfl⟩ := by simpa using sub.eq_of_length rfl
  exact mul_self_pos.mpr h
theorem IsConvexPolygon.polygonArea_four (h : IsConvexPolygon [A, B, C, D]) :
    polygonArea [A, B, C, D] = triangleArea A B C + triangleArea A C D := by
  obtain ⟨-, turn, h⟩ := h
  have first := mul_pos_iff.mp (h A B C (by simp)); have second := mul_pos_iff.mp (h A C D (by simp))
  rw [Olympiad.polygonArea_four, triangleArea_two, triangleArea_two, ← add_div,
    show (C 0 - A 0) * (D 1 - B 1) - (C 1 - A 1) * (D 0 - B 0) =
      (B 0 - A 0) * (C 1 - A 1) - (B 1 - A 1) * (C 0 - A 0) + ((C 0 - A 0) * (D 1 - A 1) - (C 1 - A 1) * (D 0 - A 0)) by ring]
  generalize (B 0 - A 0) * (C 1 - A 1) - _ = x at *; generalize (C 0 - A 0) * (D 1 - A 1) - _ = y at *
  have := abs_cases x; have := abs_cases y; have := abs_cases (x + y); clear h; grind
/-- A quadrilateral is convex when its four triangles turn the same way, in coordinates. -/
theorem isConvexPolygon_four : IsConvexPolygon [A, B, C, D] ↔
    (0 < (B 0 - A 0) * (C 1 - A 1) - (B 1 - A 1) * (C 0 - A 0) ∧ 0 < (B 0 - A 0) * (D 1 - A 1) - (B 1 - A 1) * (D 0 - A 0) ∧
      0 < (C 0 - A 0) * (D 1 - A 1) - (C 1 - A 1) * (D 0 - A 0) ∧ 0 < (C 0 - B 0) * (D 1 - B 1) - (C 1 - B 1) * (D 0 - B 0)) ∨
    ((B 0 - A 0) * (C 1 - A 1) - (B 1 - A 1) * (C 0 - A 0) < 0 ∧ (B 0 - A 0) * (D 1 - A 1) - (B 1 - A 1) * (D 0 - A 0) < 0 ∧
      (C 0 - A 0) * (D 1 - A 1) - (C 1 - A 1) * (D 0 - A 0) < 0 ∧ (C 0 - B 0) * (D 1 - B 1) - (C 1 - B 1) * (D 0 - B 0) < 0) := by
  have triples {P Q R} (sub : [P, Q, R].Sublist [A, B, C, D]) :
      P = A ∧ Q = B ∧ R = C ∨ P = A ∧ Q = B ∧ R = D ∨ P = A ∧ Q = C ∧ R = D ∨ P = B ∧ Q = C ∧ R = D := by
    simp [List.sublist_cons_iff] at sub; grind (splits := 40)
  constructor
  · rintro ⟨-, turn, h⟩
    have all := And.intro (h A B C (by simp)) <| And.intro (h A B D (by simp)) <| And.intro (h A C D (by simp)) (h B C D (by simp))
    simp only [mul_pos_iff] at all
    by_cases pos : 0 < turn
    · left; simpa only [pos, pos.not_gt, true_and, false_and, or_false] using all
    · simp only [pos, false_and, false_or] at all; exact .inr ⟨all.1.2, all.2.1.2, all.2.2.1.2, all.2.2.2.2⟩
  · rintro (⟨_, _, _, _⟩ | ⟨_, _, _, _⟩)
    · refine ⟨by simp, 1, fun _ _ _ sub => ?_⟩
      rcases triples sub with ⟨rfl, rfl, rfl⟩ | ⟨rfl, rfl, rfl⟩ | ⟨rfl, rfl, rfl⟩ | ⟨rfl, rfl, rfl⟩ <;> rwa [one_mul]
    · refine ⟨by simp, -1, fun _ _ _ sub => ?_⟩
      rcases triples sub with ⟨rfl, rfl, rfl⟩ | ⟨rfl, rfl, rfl⟩ | ⟨rfl, rfl, rfl⟩ | ⟨rfl, rfl, rfl⟩ <;> rwa [neg_one_mul, neg_pos]
/-- A quadrilateral whose four triangles turn counterclockwise is convex. -/
theorem isConvexPolygon_four_of_pos (abc : 0 < (B 0 - A 0) * (C 1 - A 1) - (B 1 - A 1) * (C 0 - A 0))
    (abd : 0 < (B 0 - A 0) * (D 1 - A 1) - (B 1 - A 1) * (D 0 - A 0)) (acd : 0 < (C 0 - A 0) * (D 1 - A 1) - (C 1 - A 1) * (D 0 - A 0))
    (bcd : 0 < (C 0 - B 0) * (D 1 - B 1) - (C 1 - B 1) * (D 0 - B 0)) : IsConvexPolygon [A, B, C, D] :=
  isConvexPolygon_four.mpr (.inl ⟨abc, abd, acd, bcd⟩)

/-- A circle touches a segment, in coordinates of the plane. The point of contact is `t` of the way from `A` to `B`. -/
theorem tangentToSegment_iff_two {O : EuclideanSpace ℝ (Fin 2)} {r : ℝ} : TangentToSegment O r A B ↔ 0 < r ∧ A ≠ B ∧ ∃ t : ℝ, 0 ≤ t ∧ t ≤ 1 ∧
    (t * (B 0 - A 0) + A 0 - O 0) ^ 2 + (t * (B 1 - A 1) + A 1 - O 1) ^ 2 = r ^ 2 ∧
    (B 0 - A 0) * (t * (B 0 - A 0) + A 0 - O 0) + (B 1 - A 1) * (t * (B 1 - A 1) + A 1 - O 1) = 0 := by
  refine and_congr_right fun pos => and_congr_right fun _ => ?_
  simp only [dist_eq_iff_two, inner_two, PiLp.sub_apply]
  refine ⟨fun ⟨P, between, on, right⟩ => ?_, fun ⟨t, low, high, on, right⟩ =>
    ⟨t • (B - A) + A, wbtw_iff_exists.mpr ⟨t, low, high, rfl⟩, ⟨pos.le, on⟩, right⟩⟩
  obtain ⟨t, low, high, rfl⟩ := wbtw_iff_exists.mp between
  exact ⟨t, low, high, on.2, right⟩
/-- A circle touches a segment if the point `t` of the way from `A` to `B` is on it, and the radius there is perpendicular. -/
theorem tangentToSegment_of_two {O : EuclideanSpace ℝ (Fin 2)} {r : ℝ} (t : ℝ) (pos : 0 < r) (ne : A ≠ B) (low : 0 ≤ t) (high : t ≤ 1)
    (on : (t * (B 0 - A 0) + A 0 - O 0) ^ 2 + (t * (B 1 - A 1) + A 1 - O 1) ^ 2 = r ^ 2)
    (right : (B 0 - A 0) * (t * (B 0 - A 0) + A 0 - O 0) + (B 1 - A 1) * (t * (B 1 - A 1) + A 1 - O 1) = 0) : TangentToSegment O r A B :=
  tangentToSegment_iff_two.mpr ⟨pos, ne, t, low, high, on, right⟩

theorem tangentGraphs_iff {f g : ℝ → ℝ} {x : ℝ} : TangentGraphs f g x ↔
    f x = g x ∧ ∀ ε > 0, ∃ δ > 0, ∀ y ≠ x, |y - x| < δ → |f y - g y| < ε * |y - x| := by
  simp +contextual [TangentGraphs, Metric.tendsto_nhdsWithin_nhds, Real.dist_eq, div_lt_iff₀, sub_ne_zero]

open Filter Topology in
/-- Graphs are tangent where the values and the slopes (derivatives) agree. The slopes come from `tendsto_slope_id`,
`tendsto_slope_const`, and rules such as `Filter.Tendsto.slope_mul` and `Filter.Tendsto.slope_sin`. -/
theorem tangentGraphs_iff_of_slope {f g : ℝ → ℝ} {x a b : ℝ} (hf : Tendsto (fun y => (f y - f x) / (y - x)) (𝓝[≠] x) (𝓝 a))
    (hg : Tendsto (fun y => (g y - g x) / (y - x)) (𝓝[≠] x) (𝓝 b)) : TangentGraphs f g x ↔ f x = g x ∧ a = b := by
  refine and_congr_right fun meet => ?_
  have gap : Tendsto (fun y => (f y - g y) / (y - x)) (𝓝[≠] x) (𝓝 (a - b)) := (hf.sub hg).congr fun _ => by rw [meet]; ring
  exact ⟨fun h => sub_eq_zero.mp (tendsto_nhds_unique gap h), fun h => by rwa [h, sub_self] at gap⟩

end Olympiad
