import Library.Definitions.Families
import Library.Definitions.Positive
import Library.Theorems.RingSums

/-! The arithmetic of `ℕ+` and `ℝ≥0`, by their casts to `ℕ` and `ℝ`. -/

namespace PNat
variable {m n : ℕ+}

@[ext] theorem eq (h : (m : ℕ) = n) : m = n := Subtype.ext h
@[simp] theorem pos (n : ℕ+) : 0 < (n : ℕ) := n.2
@[simp] theorem ne_zero (n : ℕ+) : (n : ℕ) ≠ 0 := n.pos.ne'
@[simp] theorem mk_coe (n : ℕ) (h) : val ⟨n, h⟩ = n := rfl
@[simp, norm_cast] theorem coe_inj : (m : ℕ) = n ↔ m = n := ⟨eq, congrArg _⟩
@[simp, norm_cast] theorem coe_le_coe (m n : ℕ+) : (m : ℕ) ≤ n ↔ m ≤ n := Iff.rfl
@[simp, norm_cast] theorem coe_lt_coe (m n : ℕ+) : (m : ℕ) < n ↔ m < n := Iff.rfl
@[simp, norm_cast] theorem add_coe (m n : ℕ+) : ((m + n : ℕ+) : ℕ) = m + n := rfl
@[simp, norm_cast] theorem mul_coe (m n : ℕ+) : ((m * n : ℕ+) : ℕ) = m * n := rfl
@[simp, norm_cast] theorem one_coe : ((1 : ℕ+) : ℕ) = 1 := rfl
@[simp, norm_cast] theorem val_ofNat (n : ℕ) [NeZero n] : ((no_index (OfNat.ofNat n) : ℕ+) : ℕ) = OfNat.ofNat n := rfl
@[simp] theorem one_le (n : ℕ+) : 1 ≤ n := n.2
theorem sub_coe (m n : ℕ+) : ((m - n : ℕ+) : ℕ) = if n < m then (m - n : ℕ) else 1 := by
  show m.val - n.val - 1 + 1 = _; have := coe_lt_coe n m; grind

instance : Inhabited ℕ+ := ⟨1⟩
instance : OrderBot ℕ+ := { bot := 1, bot_le := one_le }

instance : AddCommSemigroup ℕ+ where
  add_assoc _ _ _ := eq (add_assoc (α := ℕ) ..)
  add_comm _ _ := eq (add_comm (α := ℕ) ..)

instance : CommMonoid ℕ+ where
  one := 1
  mul_assoc _ _ _ := eq (Nat.mul_assoc ..)
  mul_comm _ _ := eq (Nat.mul_comm ..)
  one_mul _ := eq (Nat.one_mul _)
  mul_one _ := eq (Nat.mul_one _)
  npow k n := ⟨n.val ^ k, Nat.pow_pos n.pos⟩

instance : LocallyFiniteOrder ℕ+ :=
  .ofIco (α := ℕ+) (· + 1)
    (fun a b => (Finset.Ico a.val b.val).mapMembers (fun k h => ⟨k, a.pos.trans_le (Finset.mem_Ico.mp h).1⟩) fun _ _ _ _ => congrArg val)
    (fun _ _ x => Finset.mem_mapMembers.trans ⟨fun ⟨k, h, e⟩ => e ▸ (Finset.mem_Ico (x := k)).mp h,
      fun h => ⟨x, Finset.mem_Ico.mpr h, rfl⟩⟩)
    (fun _ _ => Nat.lt_succ_iff) fun _ _ => Iff.rfl

@[simp, norm_cast] theorem pow_coe (n : ℕ+) (k : ℕ) : ((n ^ k : ℕ+) : ℕ) = (n : ℕ) ^ k := rfl
theorem dvd_iff : m ∣ n ↔ (m : ℕ) ∣ n := ⟨fun ⟨c, e⟩ => ⟨c, congrArg val e⟩,
  fun ⟨c, e⟩ => ⟨⟨c, Nat.pos_of_mul_pos_left (e ▸ n.pos)⟩, eq e⟩⟩

@[elab_as_elim, induction_eliminator] theorem recOn {p : ℕ+ → Prop} (n : ℕ+) (one : p 1) (succ : ∀ n, p n → p (n + 1)) : p n := by
  obtain ⟨_ | n, h⟩ := n; omega
  induction n with
  | zero => exact one
  | succ n ih => exact succ _ (ih n.succ_pos)

end PNat

namespace NNReal
variable {x y : ℝ≥0}

@[ext] protected theorem eq (h : (x : ℝ) = y) : x = y := Subtype.ext h
@[simp] theorem coe_nonneg (x : ℝ≥0) : 0 ≤ (x : ℝ) := x.2
@[simp] theorem coe_mk (x : ℝ) (h) : toReal ⟨x, h⟩ = x := rfl
@[simp, norm_cast] theorem coe_inj : (x : ℝ) = y ↔ x = y := ⟨NNReal.eq, congrArg _⟩
@[simp, norm_cast] theorem coe_le_coe : (x : ℝ) ≤ y ↔ x ≤ y := Iff.rfl
@[simp, norm_cast] theorem coe_lt_coe : (x : ℝ) < y ↔ x < y := Iff.rfl
@[simp, norm_cast] theorem coe_zero : ((0 : ℝ≥0) : ℝ) = 0 := rfl
@[simp, norm_cast] theorem coe_one : ((1 : ℝ≥0) : ℝ) = 1 := rfl
@[simp, norm_cast] protected theorem coe_natCast (n : ℕ) : ((n : ℝ≥0) : ℝ) = n := rfl
@[simp, norm_cast] protected theorem coe_ofNat (n : ℕ) [n.AtLeastTwo] : ((no_index (OfNat.ofNat n) : ℝ≥0) : ℝ) = OfNat.ofNat n := rfl
@[simp, norm_cast] protected theorem coe_add (x y : ℝ≥0) : ((x + y : ℝ≥0) : ℝ) = x + y := rfl
@[simp, norm_cast] protected theorem coe_mul (x y : ℝ≥0) : ((x * y : ℝ≥0) : ℝ) = x * y := rfl
@[simp, norm_cast] protected theorem coe_inv (x : ℝ≥0) : ((x⁻¹ : ℝ≥0) : ℝ) = (x : ℝ)⁻¹ := rfl
@[simp, norm_cast] protected theorem coe_div (x y : ℝ≥0) : ((x / y : ℝ≥0) : ℝ) = x / y := rfl
@[simp, norm_cast] theorem _root_.Real.coe_sqrt : (sqrt x : ℝ) = √x := rfl
@[simp] theorem _root_.Real.coe_toNNReal' (r : ℝ) : (r.toNNReal : ℝ) = max r 0 := rfl
theorem _root_.Real.coe_toNNReal (r : ℝ) (h : 0 ≤ r) : (r.toNNReal : ℝ) = r := max_eq_left h
theorem coe_sub_def : ((x - y : ℝ≥0) : ℝ) = max (x - y : ℝ) 0 := rfl
@[simp, norm_cast] protected theorem coe_sub (h : y ≤ x) : ((x - y : ℝ≥0) : ℝ) = x - y := max_eq_left (sub_nonneg.mpr h)
@[simp, norm_cast] theorem coe_eq_zero : (x : ℝ) = 0 ↔ x = 0 := coe_inj (y := 0)
@[simp, norm_cast] theorem coe_pos : 0 < (x : ℝ) ↔ 0 < x := Iff.rfl

noncomputable instance : Semifield ℝ≥0 where
  add_assoc _ _ _ := NNReal.eq (add_assoc (α := ℝ) ..)
  add_comm _ _ := NNReal.eq (add_comm (α := ℝ) ..)
  zero_add _ := NNReal.eq (zero_add (α := ℝ) _)
  add_zero _ := NNReal.eq (add_zero (α := ℝ) _)
  mul_assoc _ _ _ := NNReal.eq (mul_assoc (α := ℝ) ..)
  mul_comm _ _ := NNReal.eq (mul_comm (α := ℝ) ..)
  one_mul _ := NNReal.eq (one_mul (α := ℝ) _)
  mul_one _ := NNReal.eq (mul_one (α := ℝ) _)
  left_distrib _ _ _ := NNReal.eq (mul_add (α := ℝ) ..)
  right_distrib _ _ _ := NNReal.eq (add_mul (α := ℝ) ..)
  zero_mul _ := NNReal.eq (zero_mul (α := ℝ) _)
  mul_zero _ := NNReal.eq (mul_zero (α := ℝ) _)
  natCast_zero := NNReal.eq (Nat.cast_zero (α := ℝ))
  natCast_succ n := NNReal.eq (Nat.cast_succ (α := ℝ) n)
  div_eq_mul_inv _ _ := rfl
  exists_pair_ne := ⟨1, 0, fun h => one_ne_zero (α := ℝ) (congrArg toReal h)⟩
  inv_zero := NNReal.eq (inv_zero (α := ℝ))
  mul_inv_cancel _ h := NNReal.eq (mul_inv_cancel₀ (mt coe_eq_zero.mp h))

instance : IsStrictOrderedRing ℝ≥0 where
  add_le_add_left _ _ h _ := add_le_add (α := ℝ) h le_rfl
  le_of_add_le_add_left _ _ _ := le_of_add_le_add_left (α := ℝ)
  zero_lt_one := zero_lt_one (α := ℝ)
  mul_lt_mul_of_pos_left _ _ _ := mul_lt_mul_of_pos_left (α := ℝ)
  mul_lt_mul_of_pos_right _ _ _ := mul_lt_mul_of_pos_right (α := ℝ)

instance : CanonicallyOrderedAdd ℝ≥0 where
  exists_add_of_le {x y} h := ⟨y - x, by ext; simp [h]⟩
  le_self_add _ y := le_add_of_nonneg_right (α := ℝ) y.2
  le_add_self _ y := le_add_of_nonneg_left (α := ℝ) y.2

instance : OrderBot ℝ≥0 := { bot := 0, bot_le := coe_nonneg }
instance : Inhabited ℝ≥0 := ⟨0⟩

@[simp, norm_cast] theorem coe_pow (x : ℝ≥0) (n : ℕ) : ((x ^ n : ℝ≥0) : ℝ) = (x : ℝ) ^ n := by
  induction n <;> simp [pow_succ, *]
@[simp, norm_cast] theorem coe_sum {ι : Type _} (s : Finset ι) (f : ι → ℝ≥0) : ((∑ i ∈ s, f i : ℝ≥0) : ℝ) = ∑ i ∈ s, (f i : ℝ) :=
  Finset.sum_hom _ rfl NNReal.coe_add
@[simp, norm_cast] theorem coe_prod {ι : Type _} (s : Finset ι) (f : ι → ℝ≥0) : ((∏ i ∈ s, f i : ℝ≥0) : ℝ) = ∏ i ∈ s, (f i : ℝ) :=
  Finset.prod_hom _ rfl NNReal.coe_mul
@[simp] theorem sq_sqrt (x : ℝ≥0) : sqrt x ^ 2 = x := by ext; simp
@[simp] theorem sqrt_sq (x : ℝ≥0) : sqrt (x ^ 2) = x := by ext; simp
@[simp] theorem mul_self_sqrt (x : ℝ≥0) : sqrt x * sqrt x = x := by ext; simp
@[simp] theorem sqrt_mul_self (x : ℝ≥0) : sqrt (x * x) = x := by rw [← sq, sqrt_sq]
theorem sqrt_mul (x y : ℝ≥0) : sqrt (x * y) = sqrt x * sqrt y := NNReal.eq (Real.sqrt_mul x.2 _)
theorem sqrt_eq_iff_eq_sq : sqrt x = y ↔ x = y ^ 2 := by constructor <;> rintro rfl <;> simp
theorem sqrt_eq_iff_sq_eq : sqrt x = y ↔ y ^ 2 = x := sqrt_eq_iff_eq_sq.trans eq_comm
@[simp] theorem sqrt_le_sqrt : sqrt x ≤ sqrt y ↔ x ≤ y := Real.sqrt_le_sqrt_iff y.2

end NNReal
