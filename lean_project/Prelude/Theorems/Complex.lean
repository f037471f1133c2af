import Prelude.Definitions.Complex
import Prelude.Theorems.Real

/-! The complex numbers are a field of characteristic zero in which `I ^ 2 = -1`. -/

namespace Complex
open Lean.Grind

variable (z w : ℂ)

@[simp] theorem ofReal_re (x : ℝ) : (x : ℂ).re = x := rfl
@[simp] theorem ofReal_im (x : ℝ) : (x : ℂ).im = 0 := rfl
@[simp] theorem re_ofNat (n : ℕ) : (no_index (OfNat.ofNat n) : ℂ).re = OfNat.ofNat n := rfl
@[simp] theorem im_ofNat (n : ℕ) : (no_index (OfNat.ofNat n) : ℂ).im = 0 := rfl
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
theorem normSq_apply : normSq z = z.re * z.re + z.im * z.im := rfl

/-- An identity holds because it holds of the real and the imaginary parts. -/
local macro "parts" : tactic => `(tactic| (intros; ext <;> simp <;> grind))

@[simp, norm_cast] theorem ofReal_add (x y : ℝ) : ((x + y : ℝ) : ℂ) = x + y := by parts
@[simp, norm_cast] theorem ofReal_sub (x y : ℝ) : ((x - y : ℝ) : ℂ) = x - y := by parts
@[simp, norm_cast] theorem ofReal_mul (x y : ℝ) : ((x * y : ℝ) : ℂ) = x * y := by parts
@[simp, norm_cast] theorem ofReal_neg (x : ℝ) : ((-x : ℝ) : ℂ) = -x := by parts
@[simp, norm_cast] theorem ofReal_ofNat (n : ℕ) :
    ((no_index (OfNat.ofNat n) : ℝ) : ℂ) = OfNat.ofNat n := rfl
@[simp, norm_cast] theorem ofReal_inj {x y : ℝ} : (x : ℂ) = y ↔ x = y := by simp [Complex.ext_iff]

noncomputable instance : CommRing ℂ where
  nsmul := ⟨fun n x => n * x⟩
  zsmul := ⟨fun n x => n * x⟩
  add_zero := by parts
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
  sub_eq_add_neg := by parts
  pow_zero _ := rfl
  pow_succ _ _ := rfl
  ofNat_succ n := (congrArg ofReal (Semiring.ofNat_succ n)).trans (ofReal_add ..)
  intCast_neg n := (congrArg ofReal (Int.cast_neg n)).trans (ofReal_neg _)
  neg_zsmul n a := by
    show ofReal (-n : ℤ) * a = -(ofReal n * a)
    parts

theorem normSq_eq_zero {z : ℂ} : normSq z = 0 ↔ z = 0 := by
  have := mul_self_nonneg z.re
  have := mul_self_nonneg z.im
  have := @mul_eq_zero ℝ _ _ z.re z.re
  have := @mul_eq_zero ℝ _ _ z.im z.im
  simp only [normSq, Complex.ext_iff, re_ofNat, im_ofNat]; grind

noncomputable instance : Field ℂ :=
  .ofInverse (fun _ _ => rfl) (by simp [Complex.ext_iff]; grind) (by parts)
    (fun {z} h => by
      have := mt normSq_eq_zero.mp h
      have := normSq_apply z
      parts)
    (fun _ _ => rfl)

instance : IsCharP ℂ 0 := ⟨ofReal_inj.trans (IsCharP.ofNat_ext_iff 0)⟩

@[simp] theorem I_mul_I : I * I = -1 := by parts
@[simp] theorem I_sq : I ^ 2 = -1 := by rw [sq, I_mul_I]

end Complex
