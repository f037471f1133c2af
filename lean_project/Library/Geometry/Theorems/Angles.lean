import Library.Analysis.Theorems.InverseTrigonometry
import Library.Geometry.Theorems.Inner

/-! Angles, triangles and circles: the laws of sines and cosines, Pythagoras, Stewart, Thales and the power of a point. -/

open Real RealInnerProductSpace

variable {V : Type*} [AddCommGroup V] [Module ℝ V] [Inner ℝ V] [Norm V] [MetricSpace V] [IsNormedGroup V] [IsInnerProductSpace V]

namespace InnerProductGeometry
variable (x y : V) {r : ℝ}

theorem cos_angle : cos (angle x y) = ⟪x, y⟫ / (‖x‖ * ‖y‖) :=
  (abs_le.mp (abs_real_inner_div_norm_mul_norm_le_one x y)).elim cos_arccos
theorem angle_comm : angle x y = angle y x := by rw [angle, real_inner_comm, mul_comm, angle]
@[positivity] theorem angle_nonneg : 0 ≤ angle x y := arccos_nonneg _
theorem angle_le_pi : angle x y ≤ π := arccos_le_pi _
theorem sin_angle_nonneg : 0 ≤ sin (angle x y) := sin_arccos _ ▸ sqrt_nonneg _
theorem angle_neg_right : angle x (-y) = π - angle x y := by simp [angle, ← arccos_neg, neg_div]
theorem angle_neg_left : angle (-x) y = π - angle x y := by rw [angle_comm, angle_neg_right, angle_comm]
@[simp] theorem angle_neg_neg : angle (-x) (-y) = angle x y := by simp [angle]
@[simp] theorem angle_zero_left : angle 0 x = π / 2 := by simp [angle]
@[simp] theorem angle_zero_right : angle x 0 = π / 2 := by simp [angle]
@[simp] theorem angle_self {x : V} (h : x ≠ 0) : angle x x = 0 := by simp [angle, real_inner_self_eq_norm_mul_norm, h]
@[simp] theorem angle_smul_right_of_pos (h : 0 < r) : angle x (r • y) = angle x y := by
  rw [angle, real_inner_smul_right, norm_smul, norm_of_nonneg h.le, mul_left_comm, mul_div_mul_left _ _ h.ne', angle]
@[simp] theorem angle_smul_left_of_pos (h : 0 < r) : angle (r • x) y = angle x y := by
  rw [angle_comm, angle_smul_right_of_pos y x h, angle_comm]
theorem cos_angle_mul_norm_mul_norm : cos (angle x y) * (‖x‖ * ‖y‖) = ⟪x, y⟫ := by
  by_cases p : x = 0 <;> by_cases q : y = 0 <;> simp [cos_angle, *]
theorem sin_angle_mul_norm_mul_norm : sin (angle x y) * (‖x‖ * ‖y‖) = √(⟪x, x⟫ * ⟪y, y⟫ - ⟪x, y⟫ * ⟪x, y⟫) := by
  rw [← sqrt_sq (mul_nonneg (sin_angle_nonneg x y) (by positivity : 0 ≤ ‖x‖ * ‖y‖)), mul_pow, sin_sq,
    ← cos_angle_mul_norm_mul_norm x y, real_inner_self_eq_norm_sq, real_inner_self_eq_norm_sq]
  exact congrArg _ (by grind)
theorem inner_eq_zero_iff_angle_eq_pi_div_two : ⟪x, y⟫ = 0 ↔ angle x y = π / 2 :=
  ⟨fun h => by simp [angle, h], fun h => by simp [← cos_angle_mul_norm_mul_norm, h]⟩

end InnerProductGeometry

namespace EuclideanGeometry
variable (a b c : V) {p q : V}

theorem angle_comm : ∠ a b c = ∠ c b a := InnerProductGeometry.angle_comm ..
@[positivity] theorem angle_nonneg : 0 ≤ ∠ a b c := arccos_nonneg _
theorem angle_le_pi : ∠ a b c ≤ π := arccos_le_pi _
theorem sin_angle_nonneg : 0 ≤ sin (∠ a b c) := InnerProductGeometry.sin_angle_nonneg ..
@[simp] theorem angle_self_left : ∠ a a b = π / 2 := by simp [EuclideanGeometry.angle]
@[simp] theorem angle_self_right : ∠ b a a = π / 2 := by simp [EuclideanGeometry.angle]
@[simp] theorem angle_self_of_ne (h : p ≠ q) : ∠ p q p = 0 := InnerProductGeometry.angle_self (sub_ne_zero.mpr h)
theorem cos_angle : cos (∠ a b c) = ⟪a - b, c - b⟫ / (dist a b * dist c b) := by
  simp only [dist_eq_norm]; exact InnerProductGeometry.cos_angle ..
theorem cos_angle_mul_dist_mul_dist : cos (∠ a b c) * (dist a b * dist c b) = ⟪a - b, c - b⟫ := by
  simp only [dist_eq_norm]; exact InnerProductGeometry.cos_angle_mul_norm_mul_norm ..
theorem angle_eq_iff_cos_eq {a b c : V} {θ : ℝ} (low : 0 ≤ θ) (high : θ ≤ π) : ∠ a b c = θ ↔ cos (∠ a b c) = cos θ :=
  ⟨congrArg _, fun h => by rw [← arccos_cos low high, ← h, arccos_cos (angle_nonneg ..) (angle_le_pi ..)]⟩
theorem angle_eq_pi_div_two_iff : ∠ a b c = π / 2 ↔ ⟪a - b, c - b⟫ = 0 :=
  (InnerProductGeometry.inner_eq_zero_iff_angle_eq_pi_div_two ..).symm

/-- The law of cosines. -/
theorem law_cos : dist a c * dist a c = dist a b * dist a b + dist c b * dist c b - 2 * dist a b * dist c b * cos (∠ a b c) := by
  have := cos_angle_mul_dist_mul_dist a b c; rw [inner_sub_sub_eq_dist] at this; grind
alias dist_sq_eq_dist_sq_add_dist_sq_sub_two_mul_dist_mul_dist_mul_cos_angle := law_cos

/-- Pythagoras' theorem and its converse. -/
theorem dist_sq_eq_dist_sq_add_dist_sq_iff_angle_eq_pi_div_two :
    dist a c * dist a c = dist a b * dist a b + dist c b * dist c b ↔ ∠ a b c = π / 2 := by
  rw [angle_eq_pi_div_two_iff, inner_sub_sub_eq_dist]; grind

/-- Twice the area of a triangle, from two sides and their angle, and from the three sides. -/
theorem sin_angle_mul_dist_mul_dist : sin (∠ a b c) * (dist a b * dist c b) =
    √((dist a b + dist b c + dist c a) * (dist b c + dist c a - dist a b) * (dist c a + dist a b - dist b c) *
      (dist a b + dist b c - dist c a) / 4) := by
  have := InnerProductGeometry.sin_angle_mul_norm_mul_norm (a - b) (c - b)
  simp only [inner_sub_sub_eq_dist, ← dist_eq_norm, dist_self] at this
  exact this.trans (congrArg _ (by rw [dist_comm c b, dist_comm a c]; grind))

private theorem rotate : sin (∠ a b c) * (dist a b * dist b c) = sin (∠ b c a) * (dist b c * dist c a) := by
  rw [dist_comm b c, sin_angle_mul_dist_mul_dist, dist_comm c b, dist_comm c a, sin_angle_mul_dist_mul_dist, dist_comm a c]
  exact congrArg _ (by grind)

/-- The law of sines. -/
theorem law_sin : sin (∠ a b c) * dist b c = sin (∠ c a b) * dist c a := by
  rcases eq_or_ne a b with rfl | ne; simp [dist_comm]
  have := rotate c a b; have := dist_ne_zero.mpr ne; grind
alias sin_angle_mul_dist_eq_sin_angle_mul_dist := law_sin

variable {a b c}

theorem sin_angle_div_dist_eq_sin_angle_div_dist (p : b ≠ c) (q : c ≠ a) : sin (∠ a b c) / dist c a = sin (∠ c a b) / dist b c := by
  rw [div_eq_div_iff (dist_ne_zero.mpr q) (dist_ne_zero.mpr p), law_sin]

/-- The base angles of an isosceles triangle are equal. -/
theorem angle_eq_angle_of_dist_eq (h : dist a b = dist a c) : ∠ a b c = ∠ a c b := by
  rw [angle_eq_iff_cos_eq (angle_nonneg ..) (angle_le_pi ..)]; simp only [cos_angle, inner_sub_sub_eq_dist, h, dist_comm b c]

/-- The angles of a triangle add up to `π`. -/
theorem angle_add_angle_add_angle_eq_pi (c : V) (h : b ≠ a) : ∠ a b c + ∠ b c a + ∠ c a b = π := by
  rcases eq_or_ne c a with rfl | ca; simp [h.symm]
  rcases eq_or_ne b c with rfl | bc; simp [h]
  have ab := dist_pos.mpr h.symm; have ca := dist_pos.mpr ca; have bc := dist_pos.mpr bc
  have β := law_cos a b c; have γ := law_cos b c a; have α := law_cos c a b
  simp only [dist_comm a c, dist_comm c b, dist_comm b a] at α β γ
  have along : dist b c = dist a b * cos (∠ a b c) + dist c a * cos (∠ b c a) := mul_left_cancel₀ bc.ne' (by grind)
  have other : dist a b = dist b c * cos (∠ a b c) + dist c a * cos (∠ c a b) := mul_left_cancel₀ ab.ne' (by grind)
  have third : dist c a = dist b c * cos (∠ b c a) + dist a b * cos (∠ c a b) := mul_left_cancel₀ ca.ne' (by grind)
  clear α β γ
  have small : ∠ a b c + ∠ b c a ≤ π := by
    have : (dist a b + dist c a) * (1 - cos (∠ c a b)) = dist b c * (cos (∠ a b c) + cos (∠ b c a)) := by grind
    have := nonneg_of_mul_nonneg_right (this ▸ mul_nonneg (by positivity) (sub_nonneg.mpr (cos_le_one _))) bc
    have := arccos_le_arccos (neg_le_iff_add_nonneg.mpr this)
    rw [arccos_neg, arccos_cos (angle_nonneg ..) (angle_le_pi ..), arccos_cos (angle_nonneg ..) (angle_le_pi ..)] at this; grind
  have sum : cos (∠ a b c + ∠ b c a) = -cos (∠ c a b) := mul_left_cancel₀ ca.ne' <| by
    rw [cos_add]
    linear_combination -cos (∠ a b c) * along - other - sin (∠ a b c) * law_sin b c a - dist a b * sin_sq_add_cos_sq (∠ a b c)
  have := congrArg arccos sum
  rw [arccos_neg, arccos_cos (by positivity) small, arccos_cos (angle_nonneg ..) (angle_le_pi ..)] at this; grind

theorem angle_eq_pi_iff_sbtw : ∠ a b c = π ↔ Sbtw ℝ a b c := by
  have := pi_pos
  rcases eq_or_ne b a with rfl | p; simp [Sbtw]; grind
  rcases eq_or_ne b c with rfl | q; simp [Sbtw]; grind
  have law := law_cos a b c
  rw [angle_eq_iff_cos_eq pi_pos.le le_rfl, cos_pi, Sbtw, and_iff_left ⟨p, q⟩, ← dist_add_dist_eq_iff,
    ← sq_eq_sq₀ (by positivity) dist_nonneg, ← mul_right_inj' (mul_ne_zero (dist_ne_zero.mpr p.symm) (dist_ne_zero.mpr q))]
  rw [dist_comm c b] at law; grind
theorem _root_.Sbtw.angle₁₂₃_eq_pi (h : Sbtw ℝ a b c) : ∠ a b c = π := angle_eq_pi_iff_sbtw.mpr h
theorem _root_.Wbtw.angle_eq_right (p : V) (h : Wbtw ℝ a b c) (ne : b ≠ a) : ∠ p a b = ∠ p a c := by
  obtain ⟨r, low, -, rfl⟩ := wbtw_iff_exists.mp h
  simp [EuclideanGeometry.angle, low.lt_of_ne (by rintro rfl; simp at ne)]
theorem _root_.Sbtw.angle_eq_right (p : V) (h : Sbtw ℝ a b c) : ∠ p a b = ∠ p a c := h.wbtw.angle_eq_right p h.ne_left
theorem _root_.Sbtw.angle_eq_left (p : V) (h : Sbtw ℝ a b c) : ∠ b a p = ∠ c a p := by rw [angle_comm, h.angle_eq_right, angle_comm]
theorem _root_.Sbtw.angle₂₁₃_eq_zero (h : Sbtw ℝ a b c) : ∠ b a c = 0 := by rw [h.angle_eq_left, angle_self_of_ne h.left_ne_right.symm]

/-- The angles on a straight line add up to `π`. -/
theorem angle_add_angle_eq_pi_of_angle_eq_pi (p : V) (h : ∠ a b c = π) : ∠ p b a + ∠ p b c = π := by
  obtain ⟨-, r, low, high, e⟩ := sbtw_iff_exists.mp (angle_eq_pi_iff_sbtw.mp h)
  have left : a - b = -(r • (c - a)) := by simp [e]
  have right : c - b = (1 - r) • (c - a) := by rw [e, sub_smul, one_smul, sub_sub, add_comm]
  simp [EuclideanGeometry.angle, left, right, InnerProductGeometry.angle_neg_right, low, sub_pos.mpr high]

/-- Stewart's theorem. -/
theorem dist_sq_mul_dist_add_dist_sq_mul_dist (a b c p : V) (h : ∠ b p c = π) :
    dist a b ^ 2 * dist c p + dist a c ^ 2 * dist b p = dist b c * (dist a p ^ 2 + dist b p * dist c p) := by
  have right := law_cos a p c
  rw [eq_sub_of_add_eq' (angle_add_angle_eq_pi_of_angle_eq_pi a h), cos_pi_sub] at right
  rw [← (angle_eq_pi_iff_sbtw.mp h).wbtw.dist_add_dist, dist_comm p c]
  linear_combination dist c p * law_cos a p b + dist b p * right

/-- Apollonius' theorem on the median. -/
theorem dist_sq_add_dist_sq_eq_two_mul_dist_midpoint_sq_add_half_dist_sq (a b c : V) :
    dist a b ^ 2 + dist a c ^ 2 = 2 * (dist a (midpoint ℝ b c) ^ 2 + (dist b c / 2) ^ 2) := by
  simp only [dist_comm a]; rw [eq_add_of_sub_eq (midpoint_sub_left ℝ b c), dist_lineMap_sq]; grind

variable {s t : Sphere V}

theorem mem_sphere : p ∈ s ↔ dist p s.center = s.radius := Iff.rfl
theorem mem_sphere' : p ∈ s ↔ dist s.center p = s.radius := by rw [dist_comm]; rfl
theorem Sphere.radius_nonneg_of_mem (h : p ∈ s) : 0 ≤ s.radius := mem_sphere.mp h ▸ dist_nonneg
theorem cospherical_def (u : Set V) : Cospherical u ↔ ∃ center radius, ∀ p ∈ u, dist p center = radius := Iff.rfl
theorem Cospherical.subset {u v : Set V} (sub : u ⊆ v) (h : Cospherical v) : Cospherical u := h.imp fun _ => .imp fun _ all p m => all p (sub m)
theorem concyclic_iff_cospherical {u : Set (EuclideanSpace ℝ (Fin 2))} : Concyclic u ↔ Cospherical u :=
  ⟨(·.1), (⟨·, EuclideanSpace.coplanar_two u⟩)⟩
theorem Sphere.IsDiameter.dist_left_right (h : s.IsDiameter a b) : dist a b = 2 * s.radius := by
  rw [← mem_sphere.mp h.1, ← h.2, dist_left_midpoint]; grind

/-- Thales' theorem and its converse. -/
theorem Sphere.angle_eq_pi_div_two_iff_mem_sphere_of_isDiameter (h : s.IsDiameter a c) : ∠ a b c = π / 2 ↔ b ∈ s := by
  have median := dist_sq_add_dist_sq_eq_two_mul_dist_midpoint_sq_add_half_dist_sq b a c
  rw [h.2, dist_comm b a, dist_comm b c] at median
  rw [← dist_sq_eq_dist_sq_add_dist_sq_iff_angle_eq_pi_div_two, mem_sphere, ← sq_eq_sq₀ dist_nonneg (radius_nonneg_of_mem h.1)]
  have := h.dist_left_right; grind

/-- The power of a point. -/
theorem Sphere.mul_dist_eq_abs_power (line : p ∈ line[ℝ, a, b]) (ha : a ∈ s) (hb : b ∈ s) : dist p a * dist p b = |s.power p| := by
  obtain ⟨r, rfl⟩ := mem_affineSpan_pair_iff_exists_lineMap_eq.mp line
  rw [dist_lineMap_left, dist_lineMap_right, power, AffineMap.lineMap, dist_lineMap_sq, mem_sphere.mp ha, mem_sphere.mp hb,
    mul_mul_mul_comm, ← norm_mul, ← abs_mul_self (dist a b), norm_eq_abs, ← abs_mul, ← abs_neg]
  exact congrArg _ (by grind)

/-- The intersecting chords and secants theorems. -/
theorem mul_dist_eq_mul_dist_of_cospherical {d : V} (h : Cospherical {a, b, c, d}) (first : p ∈ line[ℝ, a, b])
    (second : p ∈ line[ℝ, c, d]) : dist a p * dist b p = dist c p * dist d p := by
  obtain ⟨o, r, all⟩ := h
  simp only [dist_comm _ p]
  rw [Sphere.mul_dist_eq_abs_power (s := ⟨o, r⟩) first, Sphere.mul_dist_eq_abs_power (s := ⟨o, r⟩) second] <;> exact all _ (by simp)
theorem mul_dist_eq_mul_dist_of_cospherical_of_angle_eq_pi {d : V} (h : Cospherical {a, b, c, d}) (first : ∠ a p b = π)
    (second : ∠ c p d = π) : dist a p * dist b p = dist c p * dist d p :=
  mul_dist_eq_mul_dist_of_cospherical h (angle_eq_pi_iff_sbtw.mp first).wbtw.mem_affineSpan (angle_eq_pi_iff_sbtw.mp second).wbtw.mem_affineSpan

namespace Sphere
variable {flat other : AffineSubspace ℝ V}

theorem IsTangentAt.dist_sq_eq_of_mem (h : s.IsTangentAt p flat) (m : q ∈ flat) : dist q s.center ^ 2 = s.radius ^ 2 + dist q p ^ 2 := by
  have right := h.inner_left_eq_zero_of_mem m
  rw [← neg_sub s.center, inner_neg_right, inner_sub_sub_eq_dist, mem_sphere'.mp h.mem_sphere] at right; grind
theorem IsTangentAt.eq_of_mem_of_mem (h : s.IsTangentAt p flat) (on : q ∈ s) (m : q ∈ flat) : q = p := by
  simpa [EuclideanGeometry.mem_sphere.mp on] using h.dist_sq_eq_of_mem m

/-- The two tangents from a point are equally long. -/
theorem IsTangentAt.dist_eq_of_mem_of_mem (ha : s.IsTangentAt a flat) (hb : s.IsTangentAt b other) (first : q ∈ flat) (second : q ∈ other) :
    dist q a = dist q b := by
  have := ha.dist_sq_eq_of_mem first; have := hb.dist_sq_eq_of_mem second
  exact (sq_eq_sq₀ dist_nonneg dist_nonneg).mp (by grind)
theorem isTangentAt_line_iff : s.IsTangentAt p line[ℝ, a, b] ↔ p ∈ s ∧ p ∈ line[ℝ, a, b] ∧ ⟪b - a, p - s.center⟫ = 0 := by
  refine ⟨fun ⟨on, m, right⟩ => ⟨on, m, ?_⟩, fun ⟨on, m, right⟩ => ⟨on, m, fun {x} k => ?_⟩⟩
  · rw [← sub_sub_sub_cancel_right b a p, inner_sub_left, right (left_mem_affineSpan_pair ℝ a b), right (right_mem_affineSpan_pair ℝ a b), sub_self]
  · obtain ⟨_, e⟩ := mem_line_iff.mp m; obtain ⟨_, f⟩ := mem_line_iff.mp k
    rw [← sub_sub_sub_cancel_right x p a, e, f, ← sub_smul, real_inner_smul_left, right, mul_zero]
theorem IsExtTangent.dist_center (h : s.IsExtTangent t) : dist s.center t.center = s.radius + t.radius := by
  obtain ⟨p, left, right, between⟩ := h
  rw [← between.dist_add_dist, mem_sphere'.mp left, EuclideanGeometry.mem_sphere.mp right]
theorem IsIntTangent.dist_center (h : s.IsIntTangent t) : dist s.center t.center = t.radius - s.radius := by
  obtain ⟨p, left, right, between⟩ := h
  rw [← mem_sphere'.mp left, ← mem_sphere'.mp right, ← between.dist_add_dist, dist_comm, add_sub_cancel_right]
theorem isExtTangent_iff_dist_center : s.IsExtTangent t ↔ dist s.center t.center = s.radius + t.radius ∧ 0 ≤ s.radius ∧ 0 ≤ t.radius := by
  refine ⟨fun h => ⟨h.dist_center, h.elim fun _ k => ⟨radius_nonneg_of_mem k.1, radius_nonneg_of_mem k.2⟩⟩, fun ⟨e, p, q⟩ => ?_⟩
  have low : 0 ≤ s.radius / (s.radius + t.radius) := by positivity
  have high : s.radius / (s.radius + t.radius) ≤ 1 := div_le_one_of_le₀ (by grind) (by grind)
  refine ⟨AffineMap.lineMap s.center t.center _, ?_, ?_, wbtw_iff_exists.mpr ⟨_, low, high, rfl⟩⟩
  · rw [EuclideanGeometry.mem_sphere, dist_lineMap_left, norm_of_nonneg low, e]; grind
  · rw [EuclideanGeometry.mem_sphere, dist_lineMap_right, norm_of_nonneg (sub_nonneg.mpr high), e]; grind

end Sphere
end EuclideanGeometry
