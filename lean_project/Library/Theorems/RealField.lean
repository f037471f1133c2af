import Library.Definitions.Real
import Library.Theorems.OrderedRing

/-! The real numbers are an ordered field in which the rationals are dense. -/

namespace Real
open Cauchy

variable {f g : ℕ → ℚ} {hf : Close f f} {hg : Close g g}

private theorem limit_congr (h : Close f g) : limit f hf = limit g hg :=
  congrArg ofQuot (Quot.sound h)

@[elab_as_elim] theorem ind {p : ℝ → Prop} (h : ∀ f hf, p (limit f hf)) (x : ℝ) : p x := by
  obtain ⟨⟨f, hf⟩⟩ := x
  exact h f hf

unseal ofRat Real.add Real.mul Real.neg Real.le Real.pow

private theorem cast_def (q : ℚ) : ofRat q = limit (fun _ => q) (.const q) := rfl
private theorem zero_def : 0 = limit (fun _ => 0) (.const 0) := rfl
private theorem one_def : 1 = limit (fun _ => 1) (.const 1) := rfl
private theorem add_def : limit f hf + limit g hg = limit _ (hf.add hg) := rfl
private theorem mul_def : limit f hf * limit g hg = limit _ (hf.mul hg) := rfl
private theorem neg_def : -limit f hf = limit _ hf.neg := rfl
theorem limit_le_limit : limit f hf ≤ limit g hg ↔ Below f g := Iff.rfl

private theorem limit_ext (h : ∀ n, f n = g n) : limit f hf = limit g hg := by
  cases funext h; rfl

/-- A ring law holds because it holds for each term. -/
local macro "termwise " xs:ident,+ : tactic => `(tactic| (
  $[induction $xs:ident using ind];*
  simp only [cast_def, zero_def, one_def, add_def, mul_def, neg_def]
  exact limit_ext (by grind)))

theorem ofRat_add (p q : ℚ) : ofRat (p + q) = ofRat p + ofRat q := by
  simp only [cast_def, add_def]
theorem ofRat_mul (p q : ℚ) : ofRat (p * q) = ofRat p * ofRat q := by
  simp only [cast_def, mul_def]
theorem ofRat_neg (q : ℚ) : ofRat (-q) = -ofRat q := by simp only [cast_def, neg_def]
theorem ofRat_le {p q : ℚ} : ofRat p ≤ ofRat q ↔ p ≤ q := by
  simp only [cast_def, limit_le_limit, Below.const]

instance : CommRing ℝ where
  add_zero a := by termwise a
  zero_add a := by termwise a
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
  npow n x := x.pow n
  natCast_succ n := (congrArg ofRat (Rat.natCast_add n 1)).trans (ofRat_add ..)
  intCast_negSucc n := ofRat_neg (n + 1 : ℕ)

-- These spare instance search a long walk, and keep a definition that uses no division computable.
instance : Ring ℝ := inferInstance
instance : CommSemiring ℝ := inferInstance
instance : Semiring ℝ := inferInstance
instance : CommMonoid ℝ := inferInstance
instance : Monoid ℝ := inferInstance
instance : AddCommGroup ℝ := inferInstance
instance : AddGroup ℝ := inferInstance
instance : AddCommMonoid ℝ := inferInstance
instance : AddMonoid ℝ := inferInstance

private theorem exists_inverse {x : ℝ} (h : x ≠ 0) : ∃ y, x * y = 1 := by
  induction x using ind with | h f hf =>
  have nonzero : ¬ Close f fun _ => 0 := fun close => h (limit_congr close)
  obtain ⟨_, _, N, apart⟩ := hf.apart nonzero
  have one (n) (hn : n ≥ N) := Rat.mul_inv_cancel _ (apart n hn).1
  refine ⟨limit _ (hf.inv nonzero), ?_⟩
  rw [mul_def, one_def]
  exact limit_congr ⟨fun _ _ => ⟨N, fun m hm _ _ => by simp only [one m hm]; grind⟩,
    fun _ _ => ⟨N, fun _ _ n hn => by simp only [one n hn]; grind⟩⟩

private theorem cancel (x : ℝ) (h : x ≠ 0) : x * x⁻¹ = 1 := by
  show x * Real.inv x = 1
  rw [Real.inv, if_neg h]; exact Classical.epsilon_spec (exists_inverse h)

private theorem ofRat_ne {p q : ℚ} (h : p < q) : ofRat q ≠ ofRat p := fun e =>
  h.not_ge (ofRat_le.mp (e ▸ ofRat_le.mpr le_rfl))

noncomputable instance : Field ℝ where
  toCommRing := inferInstance
  exists_pair_ne := ⟨_, _, ofRat_ne zero_lt_one⟩
  inv_zero := (Real.inv.eq_1 0).trans (if_pos rfl)
  mul_inv_cancel := cancel
  ratCast_def q := by
    show ofRat q = ofRat q.num * (ofRat q.den)⁻¹
    rw [← q.mul_den_eq_num, ofRat_mul, mul_assoc, cancel _ (ofRat_ne (Nat.cast_pos.mpr q.den_pos)), mul_one]

private theorem isLinearOrder : Std.IsLinearOrder ℝ where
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

noncomputable instance : LinearOrder ℝ :=
  haveI := isLinearOrder
  haveI : Std.LawfulOrderLT ℝ :=
    ⟨fun a b => ⟨fun h => ⟨(Std.IsLinearPreorder.le_total a b).resolve_right h, h⟩, (·.2)⟩⟩
  .ofStd ℝ (fun _ _ => rfl) fun _ _ => rfl

private theorem add_le_add {a b : ℝ} (c : ℝ) (h : a ≤ b) : a + c ≤ b + c := by
  induction a using ind; induction b using ind; induction c using ind with | h _ hc =>
  rw [add_def, add_def]
  exact limit_le_limit.mpr ((limit_le_limit.mp h).add hc.1)

instance : IsOrderedAddMonoid ℝ := ⟨fun _ _ h c => add_le_add c h⟩

private theorem mul_pos {a b : ℝ} (ha : 0 < a) (hb : 0 < b) : 0 < a * b := by
  induction a using ind with | h f hf => induction b using ind with | h g hg =>
  change ¬ _ ≤ _ at ha hb ⊢
  simp only [zero_def, mul_def, limit_le_limit] at ha hb ⊢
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

instance : IsStrictOrderedRing ℝ where
  zero_lt_one h := absurd (ofRat_le.mp h) (by decide)
  mul_lt_mul_of_pos_left a b c h pos := by simpa [mul_sub] using mul_pos pos (sub_pos.mpr h)
  mul_lt_mul_of_pos_right a b c h pos := by simpa [sub_mul] using mul_pos (sub_pos.mpr h) pos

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
