import Library.Analysis.Theorems.Norm
import Library.Geometry.Definitions.Euclidean
import Library.Geometry.Theorems.Affine

/-! Inner products, norms and distances in Euclidean space, and their formulas in coordinates. -/

open Finset RealInnerProductSpace

variable {V ι : Type*}

/-- With its arguments, this is Mathlib's `InnerProductSpace ℝ`. -/
class IsInnerProductSpace (V : Type*) [AddCommGroup V] [Module ℝ V] [Inner ℝ V] [Norm V] [MetricSpace V] : Prop where
  protected comm : ∀ x y : V, ⟪x, y⟫ = ⟪y, x⟫
  protected add_left : ∀ x y z : V, ⟪x + y, z⟫ = ⟪x, z⟫ + ⟪y, z⟫
  protected smul_left : ∀ (x y : V) (r : ℝ), ⟪r • x, y⟫ = r * ⟪x, y⟫
  protected self : ∀ x : V, ⟪x, x⟫ = ‖x‖ ^ 2

section
variable [AddCommGroup V] [Module ℝ V] [Inner ℝ V] [Norm V] [MetricSpace V] [IsNormedGroup V] [IsInnerProductSpace V]
  (x y z : V) (r : ℝ)

theorem real_inner_comm : ⟪y, x⟫ = ⟪x, y⟫ := IsInnerProductSpace.comm y x
theorem inner_add_left : ⟪x + y, z⟫ = ⟪x, z⟫ + ⟪y, z⟫ := IsInnerProductSpace.add_left x y z
theorem inner_add_right : ⟪x, y + z⟫ = ⟪x, y⟫ + ⟪x, z⟫ := by simp only [real_inner_comm _ x, inner_add_left]
theorem real_inner_smul_left : ⟪r • x, y⟫ = r * ⟪x, y⟫ := IsInnerProductSpace.smul_left x y r
theorem real_inner_smul_right : ⟪x, r • y⟫ = r * ⟪x, y⟫ := by simp only [real_inner_comm _ x, real_inner_smul_left]
alias inner_smul_left := real_inner_smul_left
alias inner_smul_right := real_inner_smul_right
theorem real_inner_self_eq_norm_sq : ⟪x, x⟫ = ‖x‖ ^ 2 := IsInnerProductSpace.self x
theorem real_inner_self_eq_norm_mul_norm : ⟪x, x⟫ = ‖x‖ * ‖x‖ := by rw [real_inner_self_eq_norm_sq, sq]
@[simp] theorem inner_zero_left : ⟪0, x⟫ = 0 := by simpa using real_inner_smul_left x x 0
@[simp] theorem inner_zero_right : ⟪x, 0⟫ = 0 := by rw [real_inner_comm, inner_zero_left]
@[simp] theorem inner_neg_left : ⟪-x, y⟫ = -⟪x, y⟫ := by simpa using real_inner_smul_left x y (-1)
@[simp] theorem inner_neg_right : ⟪x, -y⟫ = -⟪x, y⟫ := by simpa using real_inner_smul_right x y (-1)
theorem inner_sub_left : ⟪x - y, z⟫ = ⟪x, z⟫ - ⟪y, z⟫ := by simp [sub_eq_add_neg, inner_add_left]
theorem inner_sub_right : ⟪x, y - z⟫ = ⟪x, y⟫ - ⟪x, z⟫ := by simp [sub_eq_add_neg, inner_add_right]
theorem real_inner_self_nonneg {x : V} : 0 ≤ ⟪x, x⟫ := real_inner_self_eq_norm_sq x ▸ sq_nonneg _
@[simp] theorem inner_self_eq_zero {x : V} : ⟪x, x⟫ = 0 ↔ x = 0 := by simp [real_inner_self_eq_norm_sq]
theorem norm_eq_sqrt_real_inner : ‖x‖ = √⟪x, x⟫ := by rw [real_inner_self_eq_norm_sq, Real.sqrt_sq (norm_nonneg x)]
theorem norm_add_sq_real : ‖x + y‖ ^ 2 = ‖x‖ ^ 2 + 2 * ⟪x, y⟫ + ‖y‖ ^ 2 := by
  simp only [← real_inner_self_eq_norm_sq, inner_add_left, inner_add_right, real_inner_comm x y]; grind
theorem norm_sub_sq_real : ‖x - y‖ ^ 2 = ‖x‖ ^ 2 - 2 * ⟪x, y⟫ + ‖y‖ ^ 2 := by simp [sub_eq_add_neg, norm_add_sq_real]
theorem parallelogram_law_with_norm_mul : ‖x + y‖ * ‖x + y‖ + ‖x - y‖ * ‖x - y‖ = 2 * (‖x‖ * ‖x‖ + ‖y‖ * ‖y‖) := by
  have := norm_add_sq_real x y; have := norm_sub_sq_real x y; grind
theorem norm_smul (r : ℝ) (x : V) : ‖r • x‖ = ‖r‖ * ‖x‖ := by
  rw [norm_eq_sqrt_real_inner, real_inner_smul_left, real_inner_smul_right, ← mul_assoc, Real.sqrt_mul (mul_self_nonneg r),
    Real.sqrt_mul_self_eq_abs, ← norm_eq_sqrt_real_inner]; rfl
theorem real_inner_le_norm : ⟪x, y⟫ ≤ ‖x‖ * ‖y‖ := by
  have := pow_le_pow_left₀ (norm_nonneg _) (norm_add_le x y) 2; rw [norm_add_sq_real] at this; grind
theorem abs_real_inner_le_norm : |⟪x, y⟫| ≤ ‖x‖ * ‖y‖ := abs_le'.mpr ⟨real_inner_le_norm x y, by simpa using real_inner_le_norm (-x) y⟩
theorem real_inner_mul_inner_self_le : ⟪x, y⟫ * ⟪x, y⟫ ≤ ⟪x, x⟫ * ⟪y, y⟫ := by
  have := mul_self_le_mul_self (abs_nonneg _) (abs_real_inner_le_norm x y)
  simp only [abs_mul_abs_self, real_inner_self_eq_norm_sq] at *; grind
theorem abs_real_inner_div_norm_mul_norm_le_one : |⟪x, y⟫ / (‖x‖ * ‖y‖)| ≤ 1 := by
  have h := mul_nonneg (norm_nonneg x) (norm_nonneg y)
  rw [abs_div, abs_of_nonneg h]; exact div_le_one_of_le₀ (abs_real_inner_le_norm x y) h

/-- An inner product of differences, from distances alone. -/
theorem inner_sub_sub_eq_dist : ⟪x - y, z - y⟫ = (dist x y ^ 2 + dist z y ^ 2 - dist x z ^ 2) / 2 := by
  have := norm_sub_sq_real (x - y) (z - y); simp only [dist_eq_norm, sub_sub_sub_cancel_right] at *; grind

/-- The square of a distance to the point `r` of the way from `x` to `y`. -/
theorem dist_lineMap_sq : dist (r • (y - x) + x) z ^ 2 = (1 - r) * dist x z ^ 2 + r * dist y z ^ 2 - r * (1 - r) * dist x y ^ 2 := by
  rw [dist_eq_norm, add_sub_assoc, ← neg_sub z, ← sub_eq_add_neg, norm_sub_sq_real, real_inner_smul_left, norm_smul, mul_pow,
    inner_sub_sub_eq_dist, Real.norm_eq_abs, sq_abs, ← dist_eq_norm, ← dist_eq_norm, dist_comm y x, dist_comm z x]; grind
theorem dist_lineMap_left : dist (AffineMap.lineMap x y r) x = ‖r‖ * dist x y := by
  rw [dist_comm x, dist_eq_norm, dist_eq_norm, AffineMap.lineMap, add_sub_cancel_right, norm_smul]
theorem dist_lineMap_right : dist (AffineMap.lineMap x y r) y = ‖1 - r‖ * dist x y := by
  rw [dist_comm x, ← dist_lineMap_left, AffineMap.lineMap_apply_module, AffineMap.lineMap_apply_module, sub_sub_cancel, add_comm]
@[simp] theorem dist_midpoint_left : dist (midpoint ℝ x y) x = 2⁻¹ * dist x y := by
  rw [dist_eq_norm, midpoint_sub_left, norm_smul, ← dist_eq_norm, dist_comm]; simp
@[simp] theorem dist_left_midpoint : dist x (midpoint ℝ x y) = 2⁻¹ * dist x y := by rw [dist_comm, dist_midpoint_left]
@[simp] theorem dist_midpoint_right : dist (midpoint ℝ x y) y = 2⁻¹ * dist x y := by rw [midpoint_comm, dist_midpoint_left, dist_comm]
@[simp] theorem dist_right_midpoint : dist y (midpoint ℝ x y) = 2⁻¹ * dist x y := by rw [dist_comm, dist_midpoint_right]

theorem Wbtw.dist_add_dist {x y z : V} (h : Wbtw ℝ x y z) : dist x y + dist y z = dist x z := by
  obtain ⟨r, low, high, rfl⟩ := wbtw_iff_exists.mp h
  rw [dist_comm x, ← AffineMap.lineMap, dist_lineMap_left, dist_lineMap_right, Real.norm_of_nonneg low,
    Real.norm_of_nonneg (sub_nonneg.mpr high)]; grind
theorem dist_add_dist_eq_iff {x y z : V} : dist x y + dist y z = dist x z ↔ Wbtw ℝ x y z := by
  refine ⟨fun h => ?_, Wbtw.dist_add_dist⟩
  have := @dist_nonneg _ _ x y; have := @dist_nonneg _ _ y z
  rcases (@dist_nonneg _ _ x z).eq_or_lt' with zero | pos
  · simp [show x = y from dist_eq_zero.mp (by grind)]
  refine wbtw_iff_exists.mpr ⟨dist x y / dist x z, by positivity, (div_le_one pos).mpr (by grind), ?_⟩
  rw [eq_comm, ← dist_eq_zero, ← sq_eq_zero_iff, dist_lineMap_sq, dist_comm z y]; grind
end

namespace EuclideanSpace
variable {x y : EuclideanSpace ℝ ι} {i : ι}

@[ext] theorem _root_.PiLp.ext {k : Type*} {x y : EuclideanSpace k ι} (h : ∀ i, x i = y i) : x = y := congrArg (WithLp.toLp 2) (funext h)
@[simp] theorem _root_.PiLp.zero_apply : (0 : EuclideanSpace ℝ ι) i = 0 := rfl
@[simp] theorem _root_.PiLp.add_apply : (x + y) i = x i + y i := rfl
@[simp] theorem _root_.PiLp.sub_apply : (x - y) i = x i - y i := rfl
@[simp] theorem _root_.PiLp.neg_apply : (-x) i = -x i := rfl
@[simp] theorem _root_.PiLp.smul_apply {R : Type*} [SMul R ℝ] (r : R) : (r • x) i = r • x i := rfl
@[simp] theorem single_apply [DecidableEq ι] (i : ι) (a : ℝ) (j : ι) : single i a j = if j = i then a else 0 := rfl

instance : AddCommGroup (EuclideanSpace ℝ ι) where
  add_assoc _ _ _ := PiLp.ext fun _ => add_assoc ..
  add_comm _ _ := PiLp.ext fun _ => add_comm ..
  zero_add _ := PiLp.ext fun _ => zero_add _
  add_zero _ := PiLp.ext fun _ => add_zero _
  neg_add_cancel _ := PiLp.ext fun _ => neg_add_cancel _
  nsmul n x := n • x
  nsmul_zero _ := PiLp.ext fun _ => zero_nsmul _
  nsmul_succ _ _ := PiLp.ext fun _ => succ_nsmul ..
  zsmul n x := n • x
  zsmul_ofNat _ _ := PiLp.ext fun _ => natCast_zsmul ..
  zsmul_negSucc _ _ := PiLp.ext fun _ => negSucc_zsmul ..

instance : Module ℝ (EuclideanSpace ℝ ι) where
  one_smul _ := PiLp.ext fun _ => one_mul _
  mul_smul _ _ _ := PiLp.ext fun _ => mul_assoc ..
  smul_zero _ := PiLp.ext fun _ => mul_zero _
  smul_add _ _ _ := PiLp.ext fun _ => mul_add ..
  add_smul _ _ _ := PiLp.ext fun _ => add_mul ..
  zero_smul _ := PiLp.ext fun _ => zero_mul _

@[simp] theorem midpoint_apply (x y : EuclideanSpace ℝ ι) (i : ι) : midpoint ℝ x y i = (x i + y i) / 2 := inv_mul_eq_div ..
@[simp] theorem sum_apply {κ : Type*} (s : Finset κ) (f : κ → EuclideanSpace ℝ ι) (i : ι) : (∑ j ∈ s, f j) i = ∑ j ∈ s, f j i :=
  sum_hom (fun x : EuclideanSpace ℝ ι => x i) rfl fun _ _ => rfl

variable [Fintype ι] (x y)

@[simp] theorem _root_.PiLp.inner_apply : ⟪x, y⟫ = ∑ i, x i * y i := rfl
theorem norm_eq : ‖x‖ = √(∑ i, ‖x i‖ ^ 2) := by simp only [Real.norm_eq_abs, sq_abs]; rfl
theorem dist_eq : dist x y = √(∑ i, dist (x i) (y i) ^ 2) := norm_eq (x - y)
theorem real_norm_sq_eq : ‖x‖ ^ 2 = ∑ i, x i ^ 2 := Real.sq_sqrt (sum_nonneg fun _ _ => sq_nonneg _)
theorem norm_sq_eq : ‖x‖ ^ 2 = ∑ i, ‖x i‖ ^ 2 := by simp [real_norm_sq_eq]
theorem dist_sq_eq : dist x y ^ 2 = ∑ i, dist (x i) (y i) ^ 2 := norm_sq_eq (x - y)

private theorem triangle : ‖x + y‖ ≤ ‖x‖ + ‖y‖ := by
  have nonneg (x : EuclideanSpace ℝ ι) : 0 ≤ ‖x‖ := Real.sqrt_nonneg _
  have cauchy : ∑ i, x i * y i ≤ ‖x‖ * ‖y‖ := le_of_sq_le_sq
    (by rw [mul_pow, real_norm_sq_eq, real_norm_sq_eq]; exact sum_mul_sq_le_sq_mul_sq ..) (mul_nonneg (nonneg x) (nonneg y))
  refine le_of_sq_le_sq ?_ (add_nonneg (nonneg x) (nonneg y))
  simp only [add_sq, real_norm_sq_eq, PiLp.add_apply, sum_add_distrib, mul_assoc, ← mul_sum]; grind

noncomputable instance : MetricSpace (EuclideanSpace ℝ ι) where
  dist_self x := by simp [dist_eq]
  dist_comm x y := by simp only [dist_eq, dist_comm]
  dist_triangle x y z := by have := triangle (x - y) (y - z); rwa [sub_add_sub_cancel] at this
  eq_of_dist_eq_zero {x y} h := PiLp.ext fun i => by
    have := (sum_eq_zero_iff_of_nonneg fun _ _ => sq_nonneg _).mp ((dist_sq_eq x y).symm.trans (by simp [h])) i
    simpa using this

instance : IsNormedGroup (EuclideanSpace ℝ ι) := ⟨fun _ _ => rfl⟩

instance : IsInnerProductSpace (EuclideanSpace ℝ ι) where
  comm _ _ := sum_congr rfl fun _ _ => mul_comm ..
  add_left := by simp [add_mul, sum_add_distrib]
  smul_left := by simp [mul_sum, mul_assoc]
  self x := by rw [real_norm_sq_eq]; simp [sq]

variable {a b c : EuclideanSpace ℝ (Fin 2)}

theorem ext_iff_two : a = b ↔ a 0 = b 0 ∧ a 1 = b 1 := PiLp.ext_iff.trans Fin.forall_fin_two
theorem inner_two (a b : EuclideanSpace ℝ (Fin 2)) : ⟪a, b⟫ = a 0 * b 0 + a 1 * b 1 := Fin.sum_univ_two _
theorem dist_two (a b : EuclideanSpace ℝ (Fin 2)) : dist a b = √((a 0 - b 0) ^ 2 + (a 1 - b 1) ^ 2) := congrArg _ (Fin.sum_univ_two _)
theorem dist_sq_two (a b : EuclideanSpace ℝ (Fin 2)) : dist a b ^ 2 = (a 0 - b 0) ^ 2 + (a 1 - b 1) ^ 2 :=
  (real_norm_sq_eq _).trans (Fin.sum_univ_two _)
theorem inner_three (a b : EuclideanSpace ℝ (Fin 3)) : ⟪a, b⟫ = a 0 * b 0 + a 1 * b 1 + a 2 * b 2 := Fin.sum_univ_three _
theorem dist_sq_three (a b : EuclideanSpace ℝ (Fin 3)) : dist a b ^ 2 = (a 0 - b 0) ^ 2 + (a 1 - b 1) ^ 2 + (a 2 - b 2) ^ 2 :=
  (real_norm_sq_eq _).trans (Fin.sum_univ_three _)
theorem dist_eq_iff_two {r : ℝ} : dist a b = r ↔ 0 ≤ r ∧ (a 0 - b 0) ^ 2 + (a 1 - b 1) ^ 2 = r ^ 2 :=
  dist_sq_two a b ▸ ⟨(· ▸ ⟨dist_nonneg, rfl⟩), fun h => (sq_eq_sq₀ dist_nonneg h.1).mp h.2⟩
theorem wbtw_iff_two : Wbtw ℝ a b c ↔ ∃ t : ℝ, 0 ≤ t ∧ t ≤ 1 ∧ b 0 = t * (c 0 - a 0) + a 0 ∧ b 1 = t * (c 1 - a 1) + a 1 := by
  simp [wbtw_iff_exists, ext_iff_two]
theorem mem_line_iff_two (ne : a ≠ b) : c ∈ line[ℝ, a, b] ↔ (b 0 - a 0) * (c 1 - a 1) = (b 1 - a 1) * (c 0 - a 0) := by
  simp only [mem_line_iff, ne_eq, ext_iff_two, PiLp.sub_apply, PiLp.smul_apply, smul_eq_mul] at *
  refine ⟨by grind, fun h => ?_⟩
  by_cases a 0 = b 0
  · exact ⟨(c 1 - a 1) / (b 1 - a 1), by grind⟩
  · exact ⟨(c 0 - a 0) / (b 0 - a 0), by grind⟩
theorem collinear_iff_two : Collinear ℝ {a, b, c} ↔ (b 0 - a 0) * (c 1 - a 1) = (b 1 - a 1) * (c 0 - a 0) := by
  rcases eq_or_ne a b with rfl | ne
  · simpa using collinear_pair ℝ a c
  · rw [collinear_iff_mem_line ne, mem_line_iff_two ne]
/-- Two points of the plane are equal when their coordinates are. -/
@[simp] theorem toLp_two_inj {p q r s : ℝ} : !₂[p, q] = !₂[r, s] ↔ p = r ∧ q = s := ext_iff_two
/-- Strictly between two points, in coordinates of the plane. -/
theorem sbtw_iff_two : Sbtw ℝ a b c ↔
    a ≠ c ∧ ∃ t : ℝ, 0 < t ∧ t < 1 ∧ b 0 = t * (c 0 - a 0) + a 0 ∧ b 1 = t * (c 1 - a 1) + a 1 := by
  simp [sbtw_iff_exists, ext_iff_two (a := b)]
/-- The point `t` of the way from `a` to `c`, for `0 < t < 1`, is strictly between them. -/
theorem sbtw_of_two (t : ℝ) (ne : a ≠ c) (low : 0 < t) (high : t < 1) (first : b 0 = t * (c 0 - a 0) + a 0)
    (second : b 1 = t * (c 1 - a 1) + a 1) : Sbtw ℝ a b c := sbtw_iff_two.mpr ⟨ne, t, low, high, first, second⟩
/-- Two lines of the plane are parallel, or the same, when the cross product of their directions is zero. -/
theorem parallel_iff_two {d : EuclideanSpace ℝ (Fin 2)} (ab : a ≠ b) (cd : c ≠ d) :
    line[ℝ, a, b].Parallel line[ℝ, c, d] ↔ (b 0 - a 0) * (d 1 - c 1) = (b 1 - a 1) * (d 0 - c 0) := by
  simp only [AffineSubspace.Parallel, mem_line_iff_two ab, mem_line_iff_two cd, PiLp.add_apply]
  refine ⟨fun ⟨v, h⟩ => by linear_combination (h a).mp (by ring) - (h b).mp (by ring), fun h => ⟨c - a, fun p => ?_⟩⟩
  simp only [PiLp.sub_apply]; rw [Ne, ext_iff_two] at ab cd; grind
/-- Lines of the plane whose directions have cross product zero are parallel. -/
theorem parallel_of_two {d : EuclideanSpace ℝ (Fin 2)} (ab : a ≠ b) (cd : c ≠ d)
    (cross : (b 0 - a 0) * (d 1 - c 1) = (b 1 - a 1) * (d 0 - c 0)) : line[ℝ, a, b].Parallel line[ℝ, c, d] :=
  (parallel_iff_two ab cd).mpr cross
theorem coplanar_two (s : Set (EuclideanSpace ℝ (Fin 2))) : Coplanar ℝ s :=
  ⟨0, !₂[1, 0], !₂[0, 1], fun p _ => ⟨p 0, p 1, by simp [ext_iff_two]⟩⟩

end EuclideanSpace

instance : Module ℝ ℂ where
  one_smul _ := one_mul _
  mul_smul := by simp [mul_assoc]
  smul_zero _ := mul_zero _
  smul_add _ _ _ := mul_add ..
  add_smul := by simp [add_mul]
  zero_smul _ := zero_mul _

theorem Complex.inner_eq (z w : ℂ) : ⟪z, w⟫ = z.re * w.re + z.im * w.im := rfl

instance : IsInnerProductSpace ℂ where
  comm := by simp [Complex.inner_eq, mul_comm]
  add_left _ _ _ := by simp [Complex.inner_eq]; grind
  smul_left _ _ _ := by simp [Complex.inner_eq]; grind
  self z := (Complex.sq_norm z).symm
