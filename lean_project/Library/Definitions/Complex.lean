import Library.Definitions.Real

/-! The complex numbers, as pairs of reals. They have no order. -/

@[ext] structure Complex where
  re : ℝ
  im : ℝ

notation (priority := low) "ℂ" => Complex

namespace Complex

@[coe] def ofReal (x : ℝ) : ℂ := ⟨x, 0⟩
def I : ℂ := ⟨0, 1⟩
def normSq (z : ℂ) : ℝ := z.re * z.re + z.im * z.im

instance : Coe ℝ ℂ := ⟨ofReal⟩
instance : NatCast ℂ := ⟨fun n => ofReal n⟩
instance : IntCast ℂ := ⟨fun n => ofReal n⟩
instance : RatCast ℂ := ⟨fun q => ofReal q⟩
instance : Zero ℂ := ⟨ofReal 0⟩
instance : One ℂ := ⟨ofReal 1⟩
instance : Inhabited ℂ := ⟨0⟩
instance : Add ℂ := ⟨fun z w => ⟨z.re + w.re, z.im + w.im⟩⟩
instance : Sub ℂ := ⟨fun z w => ⟨z.re - w.re, z.im - w.im⟩⟩
instance : Neg ℂ := ⟨fun z => ⟨-z.re, -z.im⟩⟩
instance : Mul ℂ := ⟨fun z w => ⟨z.re * w.re - z.im * w.im, z.re * w.im + z.im * w.re⟩⟩
noncomputable instance : Inv ℂ := ⟨fun z => ⟨z.re / normSq z, -z.im / normSq z⟩⟩
noncomputable instance : Div ℂ := ⟨fun z w => z * w⁻¹⟩
noncomputable instance : DecidableEq ℂ := fun _ _ => Classical.propDecidable _

end Complex
