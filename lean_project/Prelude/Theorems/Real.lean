import Prelude.Theorems.Casts
import Prelude.Theorems.RealField
import Prelude.Theorems.Sums

/-! The real numbers are Archimedean and complete, so square roots and floors exist. -/

open Lean.Grind

namespace Rat
variable (p q : ℚ)

@[simp, norm_cast] theorem cast_ofNat (n : ℕ) :
    ((no_index (OfNat.ofNat n) : ℚ) : ℝ) = OfNat.ofNat n := rfl
@[simp, norm_cast] theorem cast_natCast (n : ℕ) : ((n : ℚ) : ℝ) = n := rfl
@[simp, norm_cast] theorem cast_intCast (n : ℤ) : ((n : ℚ) : ℝ) = n := rfl
@[simp, norm_cast] theorem cast_add : ((p + q : ℚ) : ℝ) = p + q := Real.ofRat_add p q
@[simp, norm_cast] theorem cast_mul : ((p * q : ℚ) : ℝ) = p * q := Real.ofRat_mul p q
@[simp, norm_cast] theorem cast_neg : ((-p : ℚ) : ℝ) = -p := Real.ofRat_neg p
@[simp, norm_cast] theorem cast_sub : ((p - q : ℚ) : ℝ) = p - q := by
  rw [Rat.sub_eq_add_neg, cast_add, cast_neg]; rfl
@[simp, norm_cast] theorem cast_pow (n : ℕ) : ((p ^ n : ℚ) : ℝ) = (p : ℝ) ^ n := by
  induction n <;> simp [_root_.pow_succ, *]
@[simp, norm_cast] theorem cast_le {p q : ℚ} : (p : ℝ) ≤ q ↔ p ≤ q := Real.ofRat_le
@[simp, norm_cast] theorem cast_lt {p q : ℚ} : (p : ℝ) < q ↔ p < q := by
  rw [← _root_.not_le, cast_le, Rat.not_le]
@[simp, norm_cast] theorem cast_inj {p q : ℚ} : (p : ℝ) = q ↔ p = q := by
  have := @cast_le p q; have := @cast_le q p; grind
@[simp, norm_cast] theorem cast_inv : ((p⁻¹ : ℚ) : ℝ) = (p : ℝ)⁻¹ := by
  by_cases h : p = 0
  · simp [h]
  · exact Field.eq_inv_of_mul_eq_one (by rw [← cast_mul, Rat.inv_mul_cancel _ h]; rfl)
@[simp, norm_cast] theorem cast_div : ((p / q : ℚ) : ℝ) = p / q := by
  rw [Rat.div_def, cast_mul, cast_inv]; rfl
theorem num_div_den : (q.num : ℚ) / q.den = q := by rw [← mkRat_eq_div, mkRat_self]
end Rat

instance : Std.LawfulOrderMax ℝ where
  max_eq_or a b := by show ite .. = _ ∨ ite .. = _; grind
  max_le_iff a b c := by show ite .. ≤ _ ↔ _; grind

instance : Std.LawfulOrderMin ℝ where
  min_eq_or a b := by show ite .. = _ ∨ ite .. = _; grind
  le_min_iff a b c := by show _ ≤ ite .. ↔ _; grind

instance : LawfulOfScientific ℝ where
  ofScientific_def {m s e} := by
    show ((OfScientific.ofScientific m s e : ℚ) : ℝ) = _
    rw [Rat.ofScientific_def_eq_if]; split <;> simp

@[grind =] theorem Real.max_def (a b : ℝ) : max a b = if a ≤ b then b else a := rfl
@[grind =] theorem Real.min_def (a b : ℝ) : min a b = if a ≤ b then a else b := rfl

@[simp, norm_cast] theorem Rat.cast_abs (q : ℚ) : ((|q| : ℚ) : ℝ) = |(q : ℝ)| := by
  have := @Rat.cast_le 0 q
  rcases abs_cases q with ⟨h, _⟩ | ⟨h, _⟩ <;> rw [h] <;> push_cast at * <;> grind

@[simp, norm_cast] theorem Rat.cast_sum {α : Type} (s : Finset α) (f : α → ℚ) :
    ((∑ x ∈ s, f x : ℚ) : ℝ) = ∑ x ∈ s, (f x : ℝ) := Finset.fold_hom _ Rat.cast_add

@[simp, norm_cast] theorem Rat.cast_prod {α : Type} (s : Finset α) (f : α → ℚ) :
    ((∏ x ∈ s, f x : ℚ) : ℝ) = ∏ x ∈ s, (f x : ℝ) := Finset.fold_hom _ Rat.cast_mul

theorem exists_rat_btwn {x y : ℝ} (h : x < y) : ∃ q : ℚ, x < q ∧ q < y := Real.exists_ofRat_btwn h

theorem exists_nat_gt (x : ℝ) : ∃ n : ℕ, x < n := by
  obtain ⟨q, h, -⟩ := exists_rat_btwn (show x < x + 1 by grind)
  refine ⟨(⌈q⌉).toNat, lt_of_lt_of_le h ?_⟩
  have : q ≤ ((⌈q⌉).toNat : ℤ) := Int.ceil_le.mp (by omega)
  exact Rat.cast_le.mpr this

namespace Real

/-- Walking from where `p` fails to where it holds, in steps of `δ`, some step crosses over. -/
private theorem crossing {p : ℚ → Prop} {a δ : ℚ} (start : ¬ p a) (n : ℕ) (finish : p (a + n * δ)) :
    ∃ q, ¬ p q ∧ p (q + δ) := by
  induction n with
  | zero => simp [start] at finish
  | succ n ih =>
    by_cases h : p (a + n * δ)
    · exact ih h
    · exact ⟨_, h, by rwa [show a + n * δ + δ = a + (n + 1 : ℕ) * δ by grind]⟩

private theorem exists_small {ε : ℚ} (pos : 0 < ε) : ∃ N : ℕ, ∀ n ≥ N, 1 / ((n : ℕ) + 1 : ℚ) ≤ ε := by
  refine ⟨(⌈1 / ε⌉).toNat, fun n _ => ?_⟩
  have : 1 / ε ≤ (n : ℤ) := Int.ceil_le.mp (by omega)
  rw [div_le_iff₀ pos, Rat.intCast_natCast] at this
  rw [div_le_iff₀ (by grind)]; grind

/-- Completeness: a nonempty set with an upper bound has a least one. -/
theorem exists_isLUB {s : Set ℝ} (nonempty : s.Nonempty) (bounded : BddAbove s) :
    ∃ x, IsLUB s x := by
  obtain ⟨member, mem⟩ := nonempty
  obtain ⟨bound, above⟩ := bounded
  let upper (q : ℚ) : Prop := ∀ a ∈ s, a ≤ (q : ℝ)
  have ordered {p q} (hp : ¬ upper p) (hq : upper q) : p ≤ q :=
    Rat.not_lt.mp fun h => hp fun a ha => le_trans (hq a ha) (Rat.cast_lt.mpr h).le
  have near (n : ℕ) : ∃ q, ¬ upper q ∧ upper (q + 1 / (n + 1)) := by
    obtain ⟨a, -, low⟩ := exists_rat_btwn (show member - 1 < member by grind)
    obtain ⟨k, hk⟩ := exists_nat_gt (bound - a)
    refine crossing (a := a) (fun h => low (h _ mem)) (k * (n + 1)) fun x hx => ?_
    rw [show ((k * (n + 1) : ℕ) : ℚ) * (1 / (n + 1)) = k by
      have : (n + 1 : ℚ) ≠ 0 := by grind
      grind]
    have := above hx
    simp only [Rat.cast_add, Rat.cast_natCast]; grind
  obtain ⟨f, hf⟩ := Classical.axiomOfChoice near
  have cauchy : Cauchy.Below f f := fun ε pos => (exists_small pos).imp fun N small m _ n hn => by
    have := ordered (hf m).1 (hf n).2
    have := small n hn
    grind
  refine ⟨limit f ⟨cauchy, cauchy⟩, fun a ha => not_lt.mp fun h => ?_, fun b hb => not_lt.mp fun h => ?_⟩
  · obtain ⟨q, low, high⟩ := exists_rat_btwn h
    obtain ⟨r, low, between⟩ := exists_rat_btwn low
    obtain ⟨N, small⟩ := exists_small (sub_pos.mpr (Rat.cast_lt.mp between))
    refine low (limit_between (N := N) (a := r) (b := f 0 + 1 / ((0 : ℕ) + 1)) fun n hn =>
      ⟨?_, ordered (hf n).1 (hf 0).2⟩).1
    have := ordered (p := q) (fun h => high (h a ha)) (hf n).2
    have := small n hn
    grind
  · obtain ⟨q, low, high⟩ := exists_rat_btwn h
    refine high (limit_between (N := 0) (a := f 0 - 1) (b := q) fun n _ =>
      ⟨?_, ordered (hf n).1 fun a ha => le_trans (hb ha) low.le⟩).2
    have := ordered (hf 0).1 (hf n).2
    have : 1 / (n + 1 : ℚ) ≤ 1 := (div_le_iff₀ (by grind)).mpr (by grind)
    grind

private theorem exists_sqrt {x : ℝ} (hx : 0 ≤ x) : ∃ y : ℝ, 0 ≤ y ∧ y * y = x := by
  obtain ⟨y, upper, least⟩ := exists_isLUB (s := {y | y * y ≤ x}) ⟨0, show (0 : ℝ) * 0 ≤ x by grind⟩
    ⟨x + 1, fun y (h : y * y ≤ x) => by have := sq_nonneg (y - 1); grind⟩
  have hy : 0 ≤ y := upper (show (0 : ℝ) * 0 ≤ x by grind)
  refine ⟨y, hy, le_antisymm (not_lt.mp fun h => ?_) (not_lt.mp fun h => ?_)⟩
  · -- One step of Newton's method gives a smaller upper bound.
    have pos : 0 < 2 * y := by
      have : y ≠ 0 := by rintro rfl; grind
      grind
    have : y ≤ (y * y + x) / (2 * y) := least fun a (ha : a * a ≤ x) =>
      (le_div_iff₀ pos).mpr (by have := sq_nonneg (a - y); grind)
    rw [le_div_iff₀ pos] at this; grind
  · have pos : 0 < 2 * y + 1 + (x - y * y) := by grind
    have step := div_pos (sub_pos.mpr h) pos
    have spec := div_mul_cancel₀ (x - y * y) pos.ne'
    have small : (x - y * y) / (2 * y + 1 + (x - y * y)) ≤ 1 := (div_le_iff₀ pos).mpr (by grind)
    generalize (x - y * y) / (2 * y + 1 + (x - y * y)) = ε at step spec small
    have := mul_nonneg step.le (show 0 ≤ 1 - ε + (x - y * y) by grind)
    have : y + ε ≤ y := upper (show (y + ε) * (y + ε) ≤ x by grind)
    grind

private theorem sqrt_spec (x : ℝ) : 0 ≤ √x ∧ √x * √x = max x 0 := by
  rw [sqrt]; exact Classical.epsilon_spec (exists_sqrt (by grind))

variable {x y : ℝ}

@[simp] theorem sqrt_nonneg (x : ℝ) : 0 ≤ √x := (sqrt_spec x).1
@[simp] theorem mul_self_sqrt (h : 0 ≤ x) : √x * √x = x := by have := sqrt_spec x; grind
@[simp] theorem sq_sqrt (h : 0 ≤ x) : √x ^ 2 = x := by rw [sq, mul_self_sqrt h]
theorem sqrt_eq_zero_of_nonpos (h : x ≤ 0) : √x = 0 := by
  have : √x * √x = 0 := by have := sqrt_spec x; grind
  simpa [mul_eq_zero] using this
theorem sqrt_le_left (hy : 0 ≤ y) : √x ≤ y ↔ x ≤ y ^ 2 := by
  rcases le_total x 0 with h | h
  · have := sqrt_eq_zero_of_nonpos h; have := sq_nonneg y; grind
  · conv => rhs; rw [← sq_sqrt h]
    exact ⟨(pow_le_pow_left₀ (sqrt_nonneg x) · 2),
      fun le => not_lt.mp fun lt => pow_lt_pow_left₀ lt hy (by decide) le⟩
theorem lt_sqrt (hy : 0 ≤ y) : y < √x ↔ y ^ 2 < x := by rw [← not_le, sqrt_le_left hy, not_le]
theorem le_sqrt (hy : 0 ≤ y) (hx : 0 ≤ x) : y ≤ √x ↔ y ^ 2 ≤ x := by
  conv => rhs; rw [← sq_sqrt hx]
  exact ⟨(pow_le_pow_left₀ hy · 2),
    fun le => not_lt.mp fun lt => pow_lt_pow_left₀ lt (sqrt_nonneg x) (by decide) le⟩
theorem sqrt_lt (hx : 0 ≤ x) (hy : 0 ≤ y) : √x < y ↔ x < y ^ 2 := by
  rw [← not_le, le_sqrt hy hx, not_le]
@[simp] theorem sqrt_pos : 0 < √x ↔ 0 < x := by rw [lt_sqrt le_rfl]; grind
@[simp] theorem sqrt_sq (h : 0 ≤ x) : √(x ^ 2) = x :=
  le_antisymm ((sqrt_le_left h).mpr le_rfl) ((le_sqrt h (sq_nonneg x)).mpr le_rfl)
@[simp] theorem sqrt_mul_self (h : 0 ≤ x) : √(x * x) = x := by rw [← sq, sqrt_sq h]
@[simp] theorem sqrt_zero : √0 = 0 := sqrt_eq_zero_of_nonpos le_rfl
@[simp] theorem sqrt_one : √1 = 1 := by simpa using sqrt_mul_self zero_lt_one.le
theorem sqrt_sq_eq_abs (x : ℝ) : √(x ^ 2) = |x| := by rw [← sq_abs, sqrt_sq (abs_nonneg x)]
theorem sqrt_eq_iff_mul_self_eq (hx : 0 ≤ x) (hy : 0 ≤ y) : √x = y ↔ x = y * y :=
  ⟨fun h => by rw [← h, mul_self_sqrt hx], fun h => by rw [h, sqrt_mul_self hy]⟩
theorem sqrt_le_sqrt (h : x ≤ y) : √x ≤ √y :=
  (sqrt_le_left (sqrt_nonneg y)).mpr (by have := sqrt_spec y; grind)
theorem sqrt_mul (hx : 0 ≤ x) (y : ℝ) : √(x * y) = √x * √y := by
  rcases le_total y 0 with h | h
  · have := mul_le_mul_of_nonneg_left h hx
    rw [sqrt_eq_zero_of_nonpos h, sqrt_eq_zero_of_nonpos (by grind), mul_zero]
  · rw [← sqrt_sq (mul_nonneg (sqrt_nonneg x) (sqrt_nonneg y)), mul_pow, sq_sqrt hx, sq_sqrt h]

private theorem floor_spec (x : ℝ) : ⌊x⌋ ≤ x ∧ x < ⌊x⌋ + 1 := by
  show Real.floor x ≤ x ∧ x < Real.floor x + 1
  rw [Real.floor]
  apply Classical.epsilon_spec (p := fun n : ℤ => n ≤ x ∧ x < n + 1)
  obtain ⟨q, _, _⟩ := exists_rat_btwn (show x - 1 < x by grind)
  have low := Rat.cast_le.mpr (Int.floor_le q)
  have high := Rat.cast_lt.mpr (Int.lt_floor_add_one q)
  push_cast at low high
  by_cases x < ⌊q⌋ + 1
  · exact ⟨⌊q⌋, by grind⟩
  · exact ⟨⌊q⌋ + 1, by push_cast; grind⟩

instance : LawfulFloor ℝ where
  ceil_eq _ := rfl
  le_floor {z a} := ⟨fun h => le_trans (Int.cast_le.mpr h) (floor_spec a).1, fun h => by
    have : z < ⌊a⌋ + 1 := (Int.cast_lt (α := ℝ)).mp (by
      push_cast; exact lt_of_le_of_lt h (floor_spec a).2)
    omega⟩

end Real
