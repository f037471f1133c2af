import Library
import Library.Analysis.Definitions.Functions

/-! Distances and norms, and the modulus and conjugate of a complex number. -/

variable {α E K ι : Type*}

section
variable [MetricSpace α] {x y : α} {r : ℝ}

@[simp] theorem dist_self (x : α) : dist x x = 0 := MetricSpace.dist_self x
theorem dist_comm (x y : α) : dist x y = dist y x := MetricSpace.dist_comm x y
theorem dist_triangle (x y z : α) : dist x z ≤ dist x y + dist y z := MetricSpace.dist_triangle x y z
theorem dist_triangle_left (x y z : α) : dist x y ≤ dist z x + dist z y := dist_comm x z ▸ dist_triangle x z y
theorem dist_triangle_right (x y z : α) : dist x y ≤ dist x z + dist y z := dist_comm z y ▸ dist_triangle x z y
theorem eq_of_dist_eq_zero : dist x y = 0 → x = y := MetricSpace.eq_of_dist_eq_zero
@[simp, positivity] theorem dist_nonneg : 0 ≤ dist x y := by linarith [dist_triangle_right x x y, dist_self x]
@[simp] theorem dist_eq_zero : dist x y = 0 ↔ x = y := ⟨eq_of_dist_eq_zero, (· ▸ dist_self x)⟩
theorem dist_ne_zero : dist x y ≠ 0 ↔ x ≠ y := dist_eq_zero.not
@[simp] theorem dist_le_zero : dist x y ≤ 0 ↔ x = y := by rw [← dist_eq_zero, le_antisymm_iff, and_iff_left dist_nonneg]
@[simp] theorem dist_pos : 0 < dist x y ↔ x ≠ y := not_le.symm.trans dist_le_zero.not
@[simp] theorem abs_dist : |dist x y| = dist x y := abs_of_nonneg dist_nonneg
theorem abs_dist_sub_le (x y z : α) : |dist x z - dist y z| ≤ dist x y :=
  abs_sub_le_iff.mpr ⟨by linarith [dist_triangle x y z], by linarith [dist_triangle_left y z x]⟩

@[simp] theorem Metric.mem_ball : y ∈ ball x r ↔ dist y x < r := Iff.rfl
@[simp] theorem Metric.mem_closedBall : y ∈ closedBall x r ↔ dist y x ≤ r := Iff.rfl
@[simp] theorem Metric.mem_sphere : y ∈ sphere x r ↔ dist y x = r := Iff.rfl
end

/-- The metric of a distance that is measured in another space. -/
@[instance_reducible] def MetricSpace.ofEmbedding [Dist α] [MetricSpace E] (f : α → E) (injective : f.Injective)
    (same : ∀ x y, dist x y = dist (f x) (f y) := by intros; rfl) : MetricSpace α where
  dist_self _ := by rw [same, dist_self]
  dist_comm _ _ := by rw [same, same, dist_comm]
  dist_triangle _ _ _ := by simp only [same, dist_triangle]
  eq_of_dist_eq_zero h := injective (eq_of_dist_eq_zero (same .. ▸ h))

section
variable [AddCommGroup E] [Norm E] [MetricSpace E] [IsNormedGroup E] {a b : E}

theorem dist_eq_norm (a b : E) : dist a b = ‖a - b‖ := IsNormedGroup.dist_eq a b
@[simp] theorem dist_zero_right (a : E) : dist a 0 = ‖a‖ := by rw [dist_eq_norm, sub_zero]
@[simp] theorem dist_zero_left (a : E) : dist 0 a = ‖a‖ := by rw [dist_comm, dist_zero_right]
@[simp, positivity] theorem norm_nonneg (a : E) : 0 ≤ ‖a‖ := dist_zero_right a ▸ dist_nonneg
@[simp] theorem norm_eq_zero : ‖a‖ = 0 ↔ a = 0 := dist_zero_right a ▸ dist_eq_zero
@[simp] theorem norm_pos_iff : 0 < ‖a‖ ↔ a ≠ 0 := dist_zero_right a ▸ dist_pos
@[simp] theorem norm_le_zero_iff : ‖a‖ ≤ 0 ↔ a = 0 := dist_zero_right a ▸ dist_le_zero
theorem norm_ne_zero_iff : ‖a‖ ≠ 0 ↔ a ≠ 0 := norm_eq_zero.not
@[positivity] theorem norm_pos_of_ne_zero (h : a ≠ 0) : 0 < ‖a‖ := norm_pos_iff.mpr h
@[simp] theorem norm_zero : ‖(0 : E)‖ = 0 := norm_eq_zero.mpr rfl
@[simp] theorem abs_norm (a : E) : |‖a‖| = ‖a‖ := abs_of_nonneg (norm_nonneg a)
theorem norm_sub_rev (a b : E) : ‖a - b‖ = ‖b - a‖ := by rw [← dist_eq_norm, dist_comm, dist_eq_norm]
theorem dist_eq_norm' (a b : E) : dist a b = ‖b - a‖ := by rw [dist_comm, dist_eq_norm]
@[simp] theorem norm_neg (a : E) : ‖-a‖ = ‖a‖ := by simpa using norm_sub_rev 0 a
theorem norm_sub_le (a b : E) : ‖a - b‖ ≤ ‖a‖ + ‖b‖ := by simpa [dist_eq_norm a b] using dist_triangle a 0 b
@[bound] theorem norm_add_le (a b : E) : ‖a + b‖ ≤ ‖a‖ + ‖b‖ := by simpa using norm_sub_le a (-b)
theorem norm_add₃_le {c : E} : ‖a + b + c‖ ≤ ‖a‖ + ‖b‖ + ‖c‖ := by linarith [norm_add_le (a + b) c, norm_add_le a b]
theorem abs_norm_sub_norm_le (a b : E) : |‖a‖ - ‖b‖| ≤ ‖a - b‖ := by simpa [dist_eq_norm a b] using abs_dist_sub_le a b 0
theorem norm_sub_norm_le (a b : E) : ‖a‖ - ‖b‖ ≤ ‖a - b‖ := le_of_abs_le (abs_norm_sub_norm_le a b)
theorem norm_sum_le (s : Finset ι) (f : ι → E) : ‖∑ i ∈ s, f i‖ ≤ ∑ i ∈ s, ‖f i‖ := by
  classical induction s using Finset.induction_on with
  | empty => simp
  | insert i s fresh ih => simp only [Finset.sum_insert fresh]; linarith [norm_add_le (f i) (∑ i ∈ s, f i)]
end

section
variable [Field K] [Norm K] [MetricSpace K] [IsNormedField K] (a b : K)

@[simp] theorem norm_mul : ‖a * b‖ = ‖a‖ * ‖b‖ := IsNormedField.norm_mul a b
@[simp] theorem norm_one : ‖(1 : K)‖ = 1 :=
  mul_left_cancel₀ (norm_ne_zero_iff.mpr (one_ne_zero (α := K))) (by rw [← norm_mul, mul_one, mul_one])
@[simp] theorem norm_pow (n : ℕ) : ‖a ^ n‖ = ‖a‖ ^ n := by induction n <;> simp [pow_succ, *]
@[simp] theorem norm_inv : ‖a⁻¹‖ = ‖a‖⁻¹ := by
  obtain rfl | h := eq_or_ne a 0
  · simp
  · exact eq_inv_of_mul_eq_one_right (by rw [← norm_mul, mul_inv_cancel₀ h, norm_one])
@[simp] theorem norm_div : ‖a / b‖ = ‖a‖ / ‖b‖ := by simp [div_eq_mul_inv]
@[simp] theorem norm_zpow (n : ℤ) : ‖a ^ n‖ = ‖a‖ ^ n := by obtain ⟨n, rfl | rfl⟩ := n.eq_nat_or_neg <;> simp [zpow_neg]
@[simp] theorem norm_prod (s : Finset ι) (f : ι → K) : ‖∏ i ∈ s, f i‖ = ∏ i ∈ s, ‖f i‖ :=
  Finset.prod_hom norm norm_one norm_mul
end

@[simp] theorem Real.norm_eq_abs (x : ℝ) : ‖x‖ = |x| := rfl
@[simp] theorem conj_trivial (x : ℝ) : starRingEnd ℝ x = x := rfl
theorem Real.dist_eq (x y : ℝ) : dist x y = |x - y| := rfl
theorem Real.norm_of_nonneg {x : ℝ} (h : 0 ≤ x) : ‖x‖ = x := abs_of_nonneg h
theorem Prod.dist_eq [Dist α] [Dist E] {p q : α × E} : dist p q = max (dist p.1 q.1) (dist p.2 q.2) := rfl

noncomputable instance : MetricSpace ℝ where
  dist_self x := by simp [Real.dist_eq]
  dist_comm := abs_sub_comm
  dist_triangle := abs_sub_le
  eq_of_dist_eq_zero := eq_of_abs_sub_eq_zero

instance : IsNormedGroup ℝ := ⟨Real.dist_eq⟩
instance : IsNormedField ℝ := { dist_eq := Real.dist_eq, norm_mul := abs_mul }
noncomputable instance : MetricSpace ℕ := .ofEmbedding (E := ℝ) Nat.cast Nat.cast_injective
noncomputable instance : MetricSpace ℤ := .ofEmbedding (E := ℝ) Int.cast Int.cast_injective
noncomputable instance : MetricSpace ℚ := .ofEmbedding (E := ℝ) Rat.cast Rat.cast_injective
noncomputable instance : MetricSpace NNReal := .ofEmbedding NNReal.toReal Subtype.val_injective
noncomputable instance [MetricSpace α] (p : α → Prop) : MetricSpace (Subtype p) := .ofEmbedding _ Subtype.val_injective

noncomputable instance [MetricSpace α] [MetricSpace E] : MetricSpace (α × E) where
  dist_self _ := by simp [Prod.dist_eq]
  dist_comm p q := by simp only [Prod.dist_eq, dist_comm p.1, dist_comm p.2]
  dist_triangle p q _ := max_le ((dist_triangle _ q.1 _).trans (add_le_add (le_max_left ..) (le_max_left ..)))
    ((dist_triangle _ q.2 _).trans (add_le_add (le_max_right ..) (le_max_right ..)))
  eq_of_dist_eq_zero h := Prod.ext (dist_le_zero.mp (le_of_max_le_left h.le)) (dist_le_zero.mp (le_of_max_le_right h.le))

namespace Complex
open ComplexConjugate
variable (z w : ℂ) (x y : ℝ)

theorem norm_def : ‖z‖ = √(normSq z) := rfl
theorem dist_eq : dist z w = ‖z - w‖ := rfl
theorem sq_norm : ‖z‖ ^ 2 = normSq z := Real.sq_sqrt (normSq_nonneg z)
theorem normSq_eq_norm_sq : normSq z = ‖z‖ ^ 2 := (sq_norm z).symm
theorem norm_mul_self_eq_normSq : ‖z‖ * ‖z‖ = normSq z := Real.mul_self_sqrt (normSq_nonneg z)
theorem norm_eq_sqrt_sq_add_sq : ‖z‖ = √(z.re ^ 2 + z.im ^ 2) := by rw [norm_def, normSq_apply, sq, sq]
theorem norm_add_mul_I : ‖x + y * I‖ = √(x ^ 2 + y ^ 2) := by rw [norm_def, normSq_add_mul_I]
theorem dist_eq_re_im : dist z w = √((z.re - w.re) ^ 2 + (z.im - w.im) ^ 2) := norm_eq_sqrt_sq_add_sq _
theorem abs_re_le_norm : |z.re| ≤ ‖z‖ := norm_eq_sqrt_sq_add_sq z ▸ Real.abs_le_sqrt (le_add_of_nonneg_right (sq_nonneg _))
theorem abs_im_le_norm : |z.im| ≤ ‖z‖ := norm_eq_sqrt_sq_add_sq z ▸ Real.abs_le_sqrt (le_add_of_nonneg_left (sq_nonneg _))
theorem re_le_norm : z.re ≤ ‖z‖ := le_of_abs_le (abs_re_le_norm z)
theorem im_le_norm : z.im ≤ ‖z‖ := le_of_abs_le (abs_im_le_norm z)

@[simp] theorem conj_re : (conj z).re = z.re := rfl
@[simp] theorem conj_im : (conj z).im = -z.im := rfl
@[simp] theorem star_def : (star : ℂ → ℂ) = conj := rfl

local macro "parts" : tactic => `(tactic| (apply Complex.ext <;> simp [normSq_apply] <;> ring1))

@[simp] theorem conj_ofReal : conj (x : ℂ) = x := by parts
@[simp] theorem conj_I : conj I = -I := by parts
theorem conj_natCast (n : ℕ) : conj (n : ℂ) = n := conj_ofReal n
@[simp] theorem conj_ofNat (n : ℕ) [n.AtLeastTwo] : conj (no_index (OfNat.ofNat n) : ℂ) = OfNat.ofNat n := conj_ofReal n
@[simp] theorem conj_conj : conj (conj z) = z := by parts
@[simp] theorem normSq_conj : normSq (conj z) = normSq z := by simp [normSq_apply]
@[simp] theorem real_smul {x : ℝ} {z : ℂ} : x • z = x * z := rfl
theorem mul_conj : z * conj z = normSq z := by parts
theorem normSq_eq_conj_mul_self {z : ℂ} : (normSq z : ℂ) = conj z * z := by rw [← mul_conj, mul_comm]
theorem mul_conj' : z * conj z = (‖z‖ : ℂ) ^ 2 := by rw [mul_conj, ← sq_norm, ofReal_pow]
theorem conj_mul' : conj z * z = (‖z‖ : ℂ) ^ 2 := by rw [mul_comm, mul_conj']
theorem add_conj : z + conj z = (2 * z.re : ℝ) := by parts
theorem sub_conj : z - conj z = (2 * z.im : ℝ) * I := by parts
theorem inv_def : z⁻¹ = conj z * ((normSq z)⁻¹ : ℝ) := by
  apply Complex.ext <;> simp [-ofReal_inv, div_eq_mul_inv]
theorem conj_eq_iff_im {z : ℂ} : conj z = z ↔ z.im = 0 := by
  simp only [Complex.ext_iff, conj_re, conj_im]; grind
theorem conj_eq_iff_re {z : ℂ} : conj z = z ↔ (z.re : ℂ) = z := by rw [conj_eq_iff_im]; simp [Complex.ext_iff, eq_comm]
theorem conj_eq_iff_real {z : ℂ} : conj z = z ↔ ∃ r : ℝ, z = r :=
  ⟨fun h => ⟨_, (conj_eq_iff_re.mp h).symm⟩, fun ⟨r, h⟩ => h ▸ conj_ofReal r⟩
theorem normSq_add : normSq (z + w) = normSq z + normSq w + 2 * (z * conj w).re := by simp [normSq_apply]; ring
theorem normSq_sub : normSq (z - w) = normSq z + normSq w - 2 * (z * conj w).re := by simp [normSq_apply]; ring
@[simp] theorem norm_conj : ‖conj z‖ = ‖z‖ := by rw [norm_def, normSq_conj, norm_def]

protected theorem norm_mul : ‖z * w‖ = ‖z‖ * ‖w‖ := by rw [norm_def, normSq_mul]; exact Real.sqrt_mul (normSq_nonneg z) _

private theorem triangle : ‖z + w‖ ≤ ‖z‖ + ‖w‖ := by
  refine (Real.sqrt_le_left (add_nonneg (Real.sqrt_nonneg _) (Real.sqrt_nonneg _))).mpr ?_
  have := re_le_norm (z * conj w)
  rw [Complex.norm_mul, norm_conj] at this
  simp only [← norm_def]
  linarith [normSq_add z w, sq_norm z, sq_norm w]

noncomputable instance : MetricSpace ℂ where
  dist_self z := by simp [dist_eq, norm_def]
  dist_comm z w := by rw [dist_eq, dist_eq, ← neg_sub, norm_def, normSq_neg, norm_def]
  dist_triangle z v w := by simpa [dist_eq] using triangle (z - v) (v - w)
  eq_of_dist_eq_zero h := sub_eq_zero.mp (normSq_eq_zero.mp ((Real.sqrt_eq_zero (normSq_nonneg _)).mp h))

instance : IsNormedGroup ℂ := ⟨dist_eq⟩
instance : IsNormedField ℂ := { dist_eq, norm_mul := Complex.norm_mul }

@[simp, norm_cast] theorem norm_real : ‖(x : ℂ)‖ = ‖x‖ := by rw [norm_def, normSq_ofReal]; exact Real.sqrt_mul_self_eq_abs x
theorem norm_of_nonneg {x : ℝ} (h : 0 ≤ x) : ‖(x : ℂ)‖ = x := (norm_real x).trans (abs_of_nonneg h)
@[simp] theorem norm_I : ‖I‖ = 1 := by simp [norm_def]
@[simp] theorem norm_natCast (n : ℕ) : ‖(n : ℂ)‖ = n := norm_of_nonneg n.cast_nonneg
@[simp] theorem norm_intCast (n : ℤ) : ‖(n : ℂ)‖ = |(n : ℝ)| := norm_real n
@[simp] theorem norm_ofNat (n : ℕ) [n.AtLeastTwo] : ‖(no_index (OfNat.ofNat n) : ℂ)‖ = OfNat.ofNat n := norm_natCast n
theorem norm_le_abs_re_add_abs_im : ‖z‖ ≤ |z.re| + |z.im| := by simpa using norm_add_le (z.re : ℂ) (z.im * I)
theorem inv_eq_conj {z : ℂ} (h : ‖z‖ = 1) : z⁻¹ = conj z := inv_eq_of_mul_eq_one_right (by simp [mul_conj', h])
theorem norm_eq_one_of_pow_eq_one {z : ℂ} {n : ℕ} (h : z ^ n = 1) (hn : n ≠ 0) : ‖z‖ = 1 :=
  (pow_eq_one_iff_of_nonneg (norm_nonneg z) hn).mp (by rw [← norm_pow, h, norm_one])

/-! The same facts under the older name. -/

theorem norm_eq_abs : ‖z‖ = z.abs := rfl
theorem abs_apply {z : ℂ} : z.abs = √(normSq z) := rfl
theorem abs_def : Complex.abs = fun z => √(normSq z) := rfl
theorem sq_abs : z.abs ^ 2 = normSq z := sq_norm z
theorem normSq_eq_abs : normSq z = z.abs ^ 2 := normSq_eq_norm_sq z
theorem mul_self_abs : z.abs * z.abs = normSq z := norm_mul_self_eq_normSq z
theorem abs_eq_sqrt_sq_add_sq : z.abs = √(z.re ^ 2 + z.im ^ 2) := norm_eq_sqrt_sq_add_sq z
theorem abs_add_mul_I : Complex.abs (x + y * I) = √(x ^ 2 + y ^ 2) := norm_add_mul_I x y
theorem abs_re_le_abs : |z.re| ≤ z.abs := abs_re_le_norm z
theorem abs_im_le_abs : |z.im| ≤ z.abs := abs_im_le_norm z
theorem re_le_abs : z.re ≤ z.abs := re_le_norm z
theorem abs.add_le : (z + w).abs ≤ z.abs + w.abs := norm_add_le z w
@[simp, positivity] theorem abs.nonneg : 0 ≤ z.abs := norm_nonneg z
@[simp] theorem abs.eq_zero {z : ℂ} : z.abs = 0 ↔ z = 0 := norm_eq_zero (a := z)
@[simp] theorem abs.map_zero : Complex.abs 0 = 0 := norm_zero (E := ℂ)
@[simp] theorem abs.map_one : Complex.abs 1 = 1 := norm_one (K := ℂ)
@[simp] theorem abs.map_neg : (-z).abs = z.abs := norm_neg z
@[simp] theorem abs.map_mul : (z * w).abs = z.abs * w.abs := norm_mul z w
@[simp] theorem abs.map_div : (z / w).abs = z.abs / w.abs := norm_div z w
@[simp] protected theorem abs_pow (n : ℕ) : (z ^ n).abs = z.abs ^ n := norm_pow z n
@[simp] theorem abs_conj : (conj z).abs = z.abs := norm_conj z
@[simp] theorem abs_ofReal : Complex.abs x = |x| := norm_real x
@[simp] theorem abs_I : I.abs = 1 := norm_I
@[simp] theorem abs_natCast (n : ℕ) : Complex.abs n = n := norm_natCast n
@[simp] theorem abs_ofNat (n : ℕ) [n.AtLeastTwo] : Complex.abs (no_index (OfNat.ofNat n)) = OfNat.ofNat n := norm_natCast n

@[simp] theorem re_sum (s : Finset ι) (f : ι → ℂ) : (∑ i ∈ s, f i).re = ∑ i ∈ s, (f i).re := Finset.sum_hom re rfl add_re
@[simp] theorem im_sum (s : Finset ι) (f : ι → ℂ) : (∑ i ∈ s, f i).im = ∑ i ∈ s, (f i).im := Finset.sum_hom im rfl add_im
@[simp, norm_cast] theorem ofReal_sum (s : Finset ι) (f : ι → ℝ) : ((∑ i ∈ s, f i : ℝ) : ℂ) = ∑ i ∈ s, (f i : ℂ) :=
  Finset.sum_hom ofReal rfl ofReal_add
@[simp, norm_cast] theorem ofReal_prod (s : Finset ι) (f : ι → ℝ) : ((∏ i ∈ s, f i : ℝ) : ℂ) = ∏ i ∈ s, (f i : ℂ) :=
  Finset.prod_hom ofReal rfl ofReal_mul

end Complex
