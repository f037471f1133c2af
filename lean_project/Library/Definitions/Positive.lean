import Library.Definitions.Suprema
import Library.Theorems.Sqrt

/-! The positive integers and the nonnegative reals. A difference stops at the least value. -/

def PNat := { n : ℕ // 0 < n } deriving DecidableEq

notation (priority := low) "ℕ+" => PNat

namespace PNat

@[coe] def val (n : ℕ+) : ℕ := Subtype.val n

instance : Coe ℕ+ ℕ := ⟨val⟩
instance (n : ℕ) [NeZero n] : OfNat ℕ+ n := ⟨⟨n, Nat.pos_of_neZero n⟩⟩
instance : Add ℕ+ := ⟨fun a b => ⟨a.val + b.val, Nat.add_pos_left a.2 _⟩⟩
instance : Mul ℕ+ := ⟨fun a b => ⟨a.val * b.val, Nat.mul_pos a.2 b.2⟩⟩
instance : Sub ℕ+ := ⟨fun a b => ⟨a.val - b.val - 1 + 1, Nat.succ_pos _⟩⟩
instance : LinearOrder ℕ+ := .lift val fun _ _ => Subtype.ext

end PNat

def NNReal := { x : ℝ // 0 ≤ x }

namespace NNReal

scoped notation "ℝ≥0" => NNReal

@[coe] def toReal (x : ℝ≥0) : ℝ := Subtype.val x

noncomputable section

def _root_.Real.toNNReal (x : ℝ) : ℝ≥0 := ⟨max x 0, le_max_right ..⟩
def sqrt (x : ℝ≥0) : ℝ≥0 := ⟨√x.toReal, Real.sqrt_nonneg _⟩

instance : Coe ℝ≥0 ℝ := ⟨toReal⟩
instance : Zero ℝ≥0 := ⟨⟨0, le_rfl⟩⟩
instance : One ℝ≥0 := ⟨⟨1, zero_le_one⟩⟩
instance : NatCast ℝ≥0 := ⟨fun n => ⟨n, n.cast_nonneg⟩⟩
instance : OfScientific ℝ≥0 := ⟨fun m s e => Real.toNNReal (OfScientific.ofScientific m s e)⟩
instance : Add ℝ≥0 := ⟨fun x y => ⟨x.toReal + y.toReal, add_nonneg x.2 y.2⟩⟩
instance : Mul ℝ≥0 := ⟨fun x y => ⟨x.toReal * y.toReal, mul_nonneg x.2 y.2⟩⟩
instance : Sub ℝ≥0 := ⟨fun x y => (x.toReal - y.toReal).toNNReal⟩
instance : Inv ℝ≥0 := ⟨fun x => ⟨x.toReal⁻¹, inv_nonneg.mpr x.2⟩⟩
instance : Div ℝ≥0 := ⟨fun x y => ⟨x.toReal / y.toReal, div_nonneg x.2 y.2⟩⟩
instance : DecidableEq ℝ≥0 := fun _ _ => Classical.propDecidable _
instance : LinearOrder ℝ≥0 := .lift toReal fun _ _ => Subtype.ext
instance : SupSet ℝ≥0 := .orZero ℝ≥0
instance : InfSet ℝ≥0 := .orZero ℝ≥0

end
end NNReal
