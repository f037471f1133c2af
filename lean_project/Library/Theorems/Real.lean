import Library.Theorems.Floor
import Library.Theorems.RealField

/-! The real numbers are Archimedean and complete, so floors and square roots exist. -/

private theorem Real.exists_floor (x : ℝ) : ∃ n : ℤ, ∀ z : ℤ, z ≤ n ↔ z ≤ x := by
  suffices ∃ n : ℤ, n ≤ x ∧ x < (n + 1 : ℤ) from this.imp fun n h z =>
    ⟨fun le => (Int.cast_le.mpr le).trans h.1, fun le => Int.le_of_lt_add_one (Int.cast_lt.mp (le.trans_lt h.2))⟩
  obtain ⟨q, (_ : x - 1 < q), (_ : q < x)⟩ := exists_ofRat_btwn (sub_one_lt x)
  have low := (Rat.cast_le (α := ℝ)).mpr (Int.floor_le q)
  have high := (Rat.cast_lt (α := ℝ)).mpr (Int.lt_floor_add_one q)
  push_cast at low high ⊢
  by_cases x < ⌊q⌋ + 1
  · exact ⟨⌊q⌋, by grind⟩
  · exact ⟨⌊q⌋ + 1, by push_cast; grind⟩

@[irreducible] protected noncomputable def Real.floor (x : ℝ) : ℤ := x.exists_floor.choose

noncomputable instance : FloorRing ℝ :=
  .ofFloor ℝ Real.floor fun z x => by rw [Real.floor]; exact x.exists_floor.choose_spec z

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
    obtain ⟨N, small⟩ := exists_small (sub_pos.mpr ((Rat.cast_lt (α := ℝ)).mp between))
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

theorem exists_sqrt {x : ℝ} (hx : 0 ≤ x) : ∃ y : ℝ, 0 ≤ y ∧ y * y = x := by
  obtain ⟨y, upper, least⟩ := exists_isLUB (s := .ofPred fun y => y * y ≤ x) ⟨0, show (0 : ℝ) * 0 ≤ x by grind⟩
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

end Real
