import Prelude.Definitions.Real

/-! The complex numbers, as pairs of reals. They have no order. -/

@[ext] structure Complex where
  re : ℝ
  im : ℝ

notation (priority := low) "ℂ" => Complex

namespace Complex
noncomputable section

@[coe] def ofReal (x : ℝ) : ℂ := ⟨x, 0⟩
def I : ℂ := ⟨0, 1⟩
def normSq (z : ℂ) : ℝ := z.re * z.re + z.im * z.im

instance : Coe ℝ ℂ := ⟨ofReal⟩
instance : NatCast ℂ := ⟨fun n => ofReal n⟩
instance : IntCast ℂ := ⟨fun n => ofReal n⟩
instance : RatCast ℂ := ⟨fun q => ofReal q⟩
instance (n : ℕ) : OfNat ℂ n := ⟨ofReal (OfNat.ofNat n)⟩
instance : Add ℂ := ⟨fun z w => ⟨z.re + w.re, z.im + w.im⟩⟩
instance : Sub ℂ := ⟨fun z w => ⟨z.re - w.re, z.im - w.im⟩⟩
instance : Neg ℂ := ⟨fun z => ⟨-z.re, -z.im⟩⟩
instance : Mul ℂ := ⟨fun z w => ⟨z.re * w.re - z.im * w.im, z.re * w.im + z.im * w.re⟩⟩
instance : Inv ℂ := ⟨fun z => ⟨z.re / normSq z, -z.im / normSq z⟩⟩
instance : Div ℂ := ⟨fun z w => z * w⁻¹⟩
instance : NatPow ℂ := ⟨fun z n => n.repeat (· * z) 1⟩
instance : Pow ℂ ℤ := ⟨fun z n => if 0 ≤ n then z ^ n.natAbs else (z ^ n.natAbs)⁻¹⟩

end
end Complex
