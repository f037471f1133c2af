import Prelude.Definitions.Real

/-! The real numbers are an ordered field in which the rationals are dense. -/

namespace Real
open Cauchy Lean.Grind

variable {f g : ℕ → ℚ} {hf : Close f f} {hg : Close g g}

private theorem limit_congr (h : Close f g) : limit f hf = limit g hg :=
  congrArg ofQuot (Quot.sound h)

private theorem limit_approx (x : ℝ) : limit x.approx x.cauchy = x :=
  congrArg ofQuot (Classical.choose_spec (Quot.exists_rep x.quot))

private theorem close_of_eq (h : limit f hf = limit g hg) : Close f g := by
  let near (x : ℝ) : Prop := x.quot.lift (fun g : { g // Close g g } => Close f g.val) fun _ _ h =>
    propext ⟨(·.trans h), (·.trans h.symm)⟩
  exact show near (limit g hg) from h ▸ hf

private theorem approx_limit : Close (limit f hf).approx f := close_of_eq (limit_approx _)

@[elab_as_elim] theorem ind {p : ℝ → Prop} (h : ∀ f hf, p (limit f hf)) (x : ℝ) : p x :=
  limit_approx x ▸ h _ _

private theorem cast_def (q : ℚ) : ofRat q = limit (fun _ => q) (.const q) := by rw [ofRat]

private theorem ofNat_def (n : ℕ) :
    (no_index (OfNat.ofNat n) : ℝ) = limit (fun _ => OfNat.ofNat n) (.const _) := cast_def _

private theorem add_def : limit f hf + limit g hg = limit _ (hf.add hg) := by
  show Real.add _ _ = _
  exact (Real.add.eq_1 ..).trans (limit_congr (approx_limit.add approx_limit))

private theorem mul_def : limit f hf * limit g hg = limit _ (hf.mul hg) := by
  show Real.mul _ _ = _
  exact (Real.mul.eq_1 ..).trans (limit_congr (approx_limit.mul approx_limit))

private theorem neg_def : -limit f hf = limit _ hf.neg := by
  show Real.neg _ = _
  exact (Real.neg.eq_1 ..).trans (limit_congr approx_limit.neg)

theorem limit_le_limit : limit f hf ≤ limit g hg ↔ Below f g := by
  show Real.le _ _ ↔ _
  rw [Real.le]
  exact ⟨fun h => (approx_limit.2.trans h).trans approx_limit.1,
    fun h => (approx_limit.1.trans h).trans approx_limit.2⟩

private theorem limit_ext (h : ∀ n, f n = g n) : limit f hf = limit g hg := by
  cases funext h; rfl

/-- A ring law holds because it holds for each term. -/
local macro "termwise " xs:ident,+ : tactic => `(tactic| (
  $[induction $xs:ident using ind];*
  simp only [cast_def, ofNat_def, add_def, mul_def, neg_def]
  exact limit_ext (by grind)))

theorem ofRat_add (p q : ℚ) : ofRat (p + q) = ofRat p + ofRat q := by
  simp only [cast_def, add_def]
theorem ofRat_mul (p q : ℚ) : ofRat (p * q) = ofRat p * ofRat q := by
  simp only [cast_def, mul_def]
theorem ofRat_neg (q : ℚ) : ofRat (-q) = -ofRat q := by simp only [cast_def, neg_def]
theorem ofRat_le {p q : ℚ} : ofRat p ≤ ofRat q ↔ p ≤ q := by
  simp only [cast_def, limit_le_limit, Below.const]

private theorem mul_inv_cancel {x : ℝ} (h : x ≠ 0) : x * x⁻¹ = 1 := by
  have nonzero : ¬ Close x.approx fun _ => 0 := fun close =>
    h (by rw [← limit_approx x, ofNat_def]; exact limit_congr close)
  obtain ⟨_, _, N, apart⟩ := x.cauchy.apart nonzero
  show x * Real.inv x = 1
  rw [Real.inv, dif_neg nonzero]
  conv => lhs; lhs; rw [← limit_approx x]
  rw [mul_def, ofNat_def]
  have one (n) (hn : n ≥ N) := Rat.mul_inv_cancel _ (apart n hn).1
  exact limit_congr ⟨fun _ _ => ⟨N, fun m hm _ _ => by simp only [one m hm]; grind⟩,
    fun _ _ => ⟨N, fun _ _ n hn => by simp only [one n hn]; grind⟩⟩

private theorem inv_zero : (0 : ℝ)⁻¹ = 0 := by
  show Real.inv 0 = 0
  rw [Real.inv, dif_pos (by rw [ofNat_def]; exact approx_limit)]; rfl

noncomputable instance : CommRing ℝ where
  nsmul := ⟨fun n x => n * x⟩
  zsmul := ⟨fun n x => n * x⟩
  add_zero a := by termwise a
  add_comm a b := by termwise a, b
  add_assoc a b c := by termwise a, b, c
  mul_assoc a b c := by termwise a, b, c
  mul_comm a b := by termwise a, b
  mul_one a := by termwise a
  one_mul a := by termwise a
  left_distrib a b c := by termwise a, b, c
  right_distrib a b c := by termwise a, b, c
  zero_mul a := by termwise a
  mul_zero a := by termwise a
  neg_add_cancel a := by termwise a
  sub_eq_add_neg _ _ := rfl
  pow_zero a := Real.pow.eq_1 a 0
  pow_succ a n := (Real.pow.eq_1 a (n + 1)).trans (congrArg (· * a) (Real.pow.eq_1 a n).symm)
  ofNat_succ n := (congrArg ofRat (Rat.natCast_add n 1)).trans (ofRat_add ..)
  intCast_neg n := ofRat_neg n
  neg_zsmul n a := by
    show ofRat (-(n : ℚ)) * a = -(ofRat n * a)
    termwise a

private theorem zero_lt_one : (0 : ℝ) < 1 := fun h => absurd (ofRat_le.mp h) (by decide)

end Real

open Lean.Grind in
/-- A ring with inverses is a field, with integer powers defined from natural ones. -/
@[instance_reducible] def Lean.Grind.Field.ofInverse {α : Type} [CommRing α] [Inv α] [Div α] [Pow α ℤ]
    (div : ∀ a b : α, a / b = a * b⁻¹) (nontrivial : (0 : α) ≠ 1) (zero : (0 : α)⁻¹ = 0)
    (cancel : ∀ {a : α}, a ≠ 0 → a * a⁻¹ = 1)
    (pow : ∀ (a : α) (n : ℤ), a ^ n = if 0 ≤ n then a ^ n.natAbs else (a ^ n.natAbs)⁻¹) :
    Field α where
  div_eq_mul_inv := div
  zero_ne_one := nontrivial
  inv_zero := zero
  mul_inv_cancel := cancel
  zpow_zero a := by rw [pow]; exact Semiring.pow_zero a
  zpow_succ a n := by
    rw [pow, pow, if_pos (by omega), if_pos (by omega)]; exact Semiring.pow_succ a n
  zpow_neg a n := by
    have twice (b : α) : b⁻¹⁻¹ = b := by
      by_cases h : b = 0
      · rw [h, zero, zero]
      have one := cancel h
      have := cancel (a := b⁻¹) fun e => nontrivial (by rw [← one, e, Semiring.mul_zero])
      clear cancel pow div; grind
    have one : (1 : α)⁻¹ = 1 := by have := @cancel 1; grind
    rw [pow, pow, Int.natAbs_neg]
    by_cases h : n = 0
    · simp [h, Semiring.pow_zero, one]
    · split <;> split <;> first | omega | simp only [twice]

namespace Real
open Cauchy Lean.Grind

noncomputable instance : Field ℝ :=
  .ofInverse (fun _ _ => rfl) (fun h => absurd (ofRat_le.mp (show ofRat 1 ≤ ofRat 0 from
    (show ofRat 0 = ofRat 1 from h) ▸ ofRat_le.mpr Rat.le_refl)) (by decide))
    inv_zero mul_inv_cancel (fun _ _ => rfl)

instance : Std.IsLinearOrder ℝ where
  le_refl a := by induction a using ind with | h _ h => exact limit_le_limit.mpr h.1
  le_trans a b c := by
    induction a using ind; induction b using ind; induction c using ind
    simp only [limit_le_limit]; exact Below.trans
  le_antisymm a b := by
    induction a using ind; induction b using ind
    simp only [limit_le_limit]; exact fun p q => limit_congr ⟨p, q⟩
  le_total a b := by
    induction a using ind with | h f hf => induction b using ind with | h g hg =>
    simp only [limit_le_limit, Classical.or_iff_not_imp_left]
    intro h ε _
    obtain ⟨δ, _, N, h⟩ := gap hf.1 hg.1 h
    exact ⟨N, fun m hm n hn => by have := h n hn m hm; grind⟩

instance : Std.LawfulOrderLT ℝ where
  lt_iff a b := ⟨fun h => ⟨(Std.IsLinearPreorder.le_total a b).resolve_right h, h⟩, (·.2)⟩

private theorem add_le_add {a b : ℝ} (c : ℝ) (h : a ≤ b) : a + c ≤ b + c := by
  induction a using ind; induction b using ind; induction c using ind with | h _ hc =>
  rw [add_def, add_def]
  exact limit_le_limit.mpr ((limit_le_limit.mp h).add hc.1)

instance : OrderedAdd ℝ where
  add_le_left_iff {a b} c := ⟨add_le_add c, fun h => by
    have := add_le_add (-c) h
    rwa [show a + c + -c = a by grind, show b + c + -c = b by grind] at this⟩

private theorem mul_pos {a b : ℝ} (ha : 0 < a) (hb : 0 < b) : 0 < a * b := by
  induction a using ind with | h f hf => induction b using ind with | h g hg =>
  change ¬ _ ≤ _ at ha hb ⊢
  simp only [ofNat_def, mul_def, limit_le_limit] at ha hb ⊢
  obtain ⟨δ, hδ, M, ha⟩ := gap hf.1 (Close.const 0).1 ha
  obtain ⟨γ, hγ, N, hb⟩ := gap hg.1 (Close.const 0).1 hb
  intro h
  have := Rat.mul_pos hδ hγ
  obtain ⟨K, h⟩ := h (δ * γ / 2) (by grind)
  have ha := ha (M + N + K) (by omega) M (by omega)
  have hb := hb (M + N + K) (by omega) N (by omega)
  have h := h (M + N + K) (by omega) K (by omega)
  have := Rat.mul_nonneg (a := f (M + N + K) - δ) (b := g (M + N + K)) (by grind) (by grind)
  have := Rat.mul_nonneg (a := δ) (b := g (M + N + K) - γ) (by grind) (by grind)
  grind

private theorem mul_lt_mul {a b c : ℝ} (h : a < b) (pos : 0 < c) : c * a < c * b := by
  have := mul_pos pos (OrderedAdd.sub_pos_iff.mpr h)
  rw [show c * (b - a) = c * b - c * a by grind] at this
  exact OrderedAdd.sub_pos_iff.mp this

instance : OrderedRing ℝ where
  zero_lt_one := zero_lt_one
  mul_lt_mul_of_pos_left := mul_lt_mul
  mul_lt_mul_of_pos_right {a b c} h pos := by
    rw [CommSemiring.mul_comm a, CommSemiring.mul_comm b]; exact mul_lt_mul h pos

/-- A rational lies between any two reals. -/
theorem exists_ofRat_btwn {x y : ℝ} (h : x < y) : ∃ q : ℚ, x < ofRat q ∧ ofRat q < y := by
  induction x using ind with | h f hf => induction y using ind with | h g hg =>
  obtain ⟨δ, _, M, apart⟩ := gap hg.1 hf.1 (mt limit_le_limit.mpr h)
  obtain ⟨N, steady⟩ := hf.1 (δ / 4) (by grind)
  refine ⟨f (M + N) + δ / 2, fun h => ?_, fun h => ?_⟩ <;>
    rw [cast_def, limit_le_limit] at h <;> obtain ⟨K, h⟩ := h (δ / 8) (by grind) <;>
    have h := h (M + N + K) (by omega) (M + N + K) (by omega)
  · have := steady (M + N + K) (by omega) (M + N) (by omega); grind
  · have := apart (M + N + K) (by omega) (M + N) (by omega); grind

/-- A limit is within `ε` of any rational that its terms stay within `ε` of. -/
theorem limit_between {f : ℕ → ℚ} {hf} {a b : ℚ} {N : ℕ} (h : ∀ n ≥ N, a ≤ f n ∧ f n ≤ b) :
    ofRat a ≤ limit f hf ∧ limit f hf ≤ ofRat b := by
  simp only [cast_def, limit_le_limit]
  exact ⟨fun _ _ => ⟨N, fun _ _ n hn => by have := h n hn; grind⟩,
    fun _ _ => ⟨N, fun n hn _ _ => by have := h n hn; grind⟩⟩

end Real
