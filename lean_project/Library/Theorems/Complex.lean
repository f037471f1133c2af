import Library.Definitions.Complex
import Library.Theorems.Abs
import Library.Theorems.RealField

/-! The complex numbers are a field of characteristic zero in which `I ^ 2 = -1`. -/

namespace Complex
variable (z w : ℂ) (x y : ℝ)

@[simp, norm_cast] theorem ofReal_re : (x : ℂ).re = x := rfl
@[simp, norm_cast] theorem ofReal_im : (x : ℂ).im = 0 := rfl
@[simp] theorem zero_re : (0 : ℂ).re = 0 := rfl
@[simp] theorem zero_im : (0 : ℂ).im = 0 := rfl
@[simp] theorem one_re : (1 : ℂ).re = 1 := rfl
@[simp] theorem one_im : (1 : ℂ).im = 0 := rfl
@[simp] theorem re_ofNat (n : ℕ) [n.AtLeastTwo] : (no_index (OfNat.ofNat n) : ℂ).re = OfNat.ofNat n := rfl
@[simp] theorem im_ofNat (n : ℕ) [n.AtLeastTwo] : (no_index (OfNat.ofNat n) : ℂ).im = 0 := rfl
@[simp] theorem natCast_re (n : ℕ) : (n : ℂ).re = n := rfl
@[simp] theorem natCast_im (n : ℕ) : (n : ℂ).im = 0 := rfl
@[simp] theorem intCast_re (n : ℤ) : (n : ℂ).re = n := rfl
@[simp] theorem intCast_im (n : ℤ) : (n : ℂ).im = 0 := rfl
@[simp] theorem ratCast_re (q : ℚ) : (q : ℂ).re = q := rfl
@[simp] theorem ratCast_im (q : ℚ) : (q : ℂ).im = 0 := rfl
@[simp] theorem I_re : I.re = 0 := rfl
@[simp] theorem I_im : I.im = 1 := rfl
@[simp] theorem add_re : (z + w).re = z.re + w.re := rfl
@[simp] theorem add_im : (z + w).im = z.im + w.im := rfl
@[simp] theorem sub_re : (z - w).re = z.re - w.re := rfl
@[simp] theorem sub_im : (z - w).im = z.im - w.im := rfl
@[simp] theorem neg_re : (-z).re = -z.re := rfl
@[simp] theorem neg_im : (-z).im = -z.im := rfl
@[simp] theorem mul_re : (z * w).re = z.re * w.re - z.im * w.im := rfl
@[simp] theorem mul_im : (z * w).im = z.re * w.im + z.im * w.re := rfl
@[simp] theorem inv_re : z⁻¹.re = z.re / normSq z := rfl
@[simp] theorem inv_im : z⁻¹.im = -z.im / normSq z := rfl
@[simp] theorem eta : (⟨z.re, z.im⟩ : ℂ) = z := rfl
theorem normSq_apply : normSq z = z.re * z.re + z.im * z.im := rfl
@[simp] theorem normSq_mk : normSq ⟨x, y⟩ = x * x + y * y := rfl

/-- An identity holds because it holds of the real and the imaginary parts. -/
local macro "parts" : tactic => `(tactic| (intros; ext <;> simp <;> grobner))

@[simp, norm_cast] theorem ofReal_add : ((x + y : ℝ) : ℂ) = x + y := by parts
@[simp, norm_cast] theorem ofReal_sub : ((x - y : ℝ) : ℂ) = x - y := by parts
@[simp, norm_cast] theorem ofReal_mul : ((x * y : ℝ) : ℂ) = x * y := by parts
@[simp, norm_cast] theorem ofReal_neg : ((-x : ℝ) : ℂ) = -x := by parts
@[simp, norm_cast] theorem ofReal_zero : ((0 : ℝ) : ℂ) = 0 := rfl
@[simp, norm_cast] theorem ofReal_one : ((1 : ℝ) : ℂ) = 1 := rfl
@[simp, norm_cast] theorem ofReal_ofNat (n : ℕ) [n.AtLeastTwo] :
    ((no_index (OfNat.ofNat n) : ℝ) : ℂ) = OfNat.ofNat n := rfl
@[simp, norm_cast] theorem ofReal_natCast (n : ℕ) : ((n : ℝ) : ℂ) = n := rfl
@[simp, norm_cast] theorem ofReal_intCast (n : ℤ) : ((n : ℝ) : ℂ) = n := rfl
@[simp, norm_cast] theorem ofReal_ratCast (q : ℚ) : ((q : ℝ) : ℂ) = q := rfl
@[simp, norm_cast] theorem ofReal_inj {x y : ℝ} : (x : ℂ) = y ↔ x = y := by simp [Complex.ext_iff]
@[simp] theorem ofReal_eq_zero {x : ℝ} : (x : ℂ) = 0 ↔ x = 0 := ofReal_inj
@[simp] theorem ofReal_eq_one {x : ℝ} : (x : ℂ) = 1 ↔ x = 1 := ofReal_inj
theorem ofReal_ne_zero {x : ℝ} : (x : ℂ) ≠ 0 ↔ x ≠ 0 := ofReal_eq_zero.not
theorem ofReal_injective : Function.Injective ofReal := fun _ _ => ofReal_inj.mp

instance : CommRing ℂ where
  add_zero := by parts
  zero_add := by parts
  add_comm := by parts
  add_assoc := by parts
  mul_assoc := by parts
  mul_comm := by parts
  mul_one := by parts
  one_mul := by parts
  left_distrib := by parts
  right_distrib := by parts
  zero_mul := by parts
  mul_zero := by parts
  neg_add_cancel := by parts
  natCast_succ n := (congrArg ofReal (Nat.cast_succ n)).trans (ofReal_add ..)
  intCast_negSucc n := (congrArg ofReal (Int.cast_negSucc n)).trans (ofReal_neg _)

-- These spare instance search a long walk, and keep a definition that uses no division computable.
instance : Ring ℂ := inferInstance
instance : CommSemiring ℂ := inferInstance
instance : Semiring ℂ := inferInstance
instance : Monoid ℂ := inferInstance
instance : AddCommMonoid ℂ := inferInstance

@[simp] theorem normSq_eq_zero {z : ℂ} : normSq z = 0 ↔ z = 0 := by
  rw [normSq, mul_self_add_mul_self_eq_zero, Complex.ext_iff]; rfl
theorem normSq_nonneg : 0 ≤ normSq z := add_nonneg (mul_self_nonneg _) (mul_self_nonneg _)
@[simp] theorem normSq_pos {z : ℂ} : 0 < normSq z ↔ z ≠ 0 := by rw [(normSq_nonneg z).lt_iff_ne, ne_comm]; simp
@[simp] theorem normSq_ofReal : normSq x = x * x := by simp [normSq]
@[simp] theorem normSq_zero : normSq 0 = 0 := by simp
@[simp] theorem normSq_one : normSq 1 = 1 := by simp [normSq]
@[simp] theorem normSq_I : normSq I = 1 := by simp [normSq]
@[simp] theorem normSq_neg : normSq (-z) = normSq z := by simp [normSq]
@[simp] theorem normSq_ofNat (n : ℕ) [n.AtLeastTwo] :
    normSq (no_index (OfNat.ofNat n)) = OfNat.ofNat n * OfNat.ofNat n := normSq_ofReal _
@[simp] theorem normSq_mul : normSq (z * w) = normSq z * normSq w := by simp [normSq]; grobner
theorem normSq_add_mul_I : normSq (x + y * I) = x ^ 2 + y ^ 2 := by simp [normSq, sq]
@[simp, norm_cast] theorem ofReal_inv : ((x⁻¹ : ℝ) : ℂ) = (x : ℂ)⁻¹ := by ext <;> simp; grind
@[simp, norm_cast] theorem ofReal_div : ((x / y : ℝ) : ℂ) = x / y := by
  rw [div_eq_mul_inv, ofReal_mul, ofReal_inv]; rfl

noncomputable instance : Field ℂ where
  toCommRing := inferInstance
  exists_pair_ne := ⟨0, 1, by simp [Complex.ext_iff]⟩
  inv_zero := by parts
  mul_inv_cancel z h := by
    have := mt normSq_eq_zero.mp h
    have := normSq_apply z
    ext <;> simp <;> grind
  ratCast_def q := (congrArg ofReal q.cast_def).trans (ofReal_div ..)

instance : CharZero ℂ := ⟨fun _ _ h => Nat.cast_injective (α := ℝ) (ofReal_injective h)⟩

@[simp, norm_cast] theorem ofReal_pow (n : ℕ) : ((x ^ n : ℝ) : ℂ) = (x : ℂ) ^ n := by
  induction n <;> simp [pow_succ, *]
@[simp, norm_cast] theorem ofReal_zpow (n : ℤ) : ((x ^ n : ℝ) : ℂ) = (x : ℂ) ^ n := by
  obtain ⟨n, rfl | rfl⟩ := n.eq_nat_or_neg <;> simp
@[simp] theorem I_mul_I : I * I = -1 := by parts
@[simp] theorem I_sq : I ^ 2 = -1 := by rw [sq, I_mul_I]
@[simp] theorem I_pow_three : I ^ 3 = -I := by simp [pow_succ _ 2]
@[simp] theorem I_pow_four : I ^ 4 = 1 := by simp [pow_succ _ 3]
@[simp] theorem I_ne_zero : I ≠ 0 := by simp [Complex.ext_iff]
@[simp] theorem inv_I : I⁻¹ = -I := by parts
@[simp] theorem div_I : z / I = -(z * I) := by simp [div_eq_mul_inv]
@[simp] theorem re_add_im : (z.re : ℂ) + z.im * I = z := by parts
theorem mk_eq_add_mul_I : (⟨x, y⟩ : ℂ) = x + y * I := by parts
theorem div_re : (z / w).re = z.re * w.re / normSq w + z.im * w.im / normSq w := by
  simp [div_eq_mul_inv, mul_assoc]
theorem div_im : (z / w).im = z.im * w.re / normSq w - z.re * w.im / normSq w := by
  simp [div_eq_mul_inv]; grobner
@[simp] theorem div_ofReal_re : (z / x).re = z.re / x := by rw [div_eq_mul_inv, ← ofReal_inv, mul_re, ofReal_re, ofReal_im]; simp [div_eq_mul_inv]
@[simp] theorem div_ofReal_im : (z / x).im = z.im / x := by rw [div_eq_mul_inv, ← ofReal_inv, mul_im, ofReal_re, ofReal_im]; simp [div_eq_mul_inv]
@[simp] theorem div_ofNat_re (n : ℕ) [n.AtLeastTwo] : (z / no_index (OfNat.ofNat n)).re = z.re / OfNat.ofNat n :=
  div_ofReal_re z _
@[simp] theorem div_ofNat_im (n : ℕ) [n.AtLeastTwo] : (z / no_index (OfNat.ofNat n)).im = z.im / OfNat.ofNat n :=
  div_ofReal_im z _
@[simp] theorem normSq_inv : normSq z⁻¹ = (normSq z)⁻¹ := by
  by_cases h : z = 0; simp [h]
  exact eq_inv_of_mul_eq_one_left (by rw [← normSq_mul, inv_mul_cancel₀ h, normSq_one])
@[simp] theorem normSq_div : normSq (z / w) = normSq z / normSq w := by simp [div_eq_mul_inv]

end Complex
