import Library.Definitions.Cauchy

/-! Arithmetic term by term respects closeness, so it passes to the real numbers. -/

namespace Cauchy
open Lean.Grind.OrderedRing

variable {f g f' g' h : ℕ → ℚ}

theorem Below.const {a b : ℚ} : Below (fun _ => a) (fun _ => b) ↔ a ≤ b := by
  refine ⟨fun h => Decidable.byContradiction fun _ => ?_, fun _ _ _ => ⟨0, by grind⟩⟩
  obtain ⟨N, h⟩ := h ((a - b) / 2) (by grind)
  have := h N (by omega) N (by omega)
  grind

theorem Below.trans (a : Below f g) (b : Below g h) : Below f h := fun ε _ => by
  obtain ⟨M, a⟩ := a (ε / 2) (by grind)
  obtain ⟨N, b⟩ := b (ε / 2) (by grind)
  refine ⟨M + N, fun m _ n _ => ?_⟩
  have := a m (by omega) n (by omega)
  have := b n (by omega) n (by omega)
  grind

theorem Below.add (a : Below f f') (b : Below g g') :
    Below (fun n => f n + g n) (fun n => f' n + g' n) := fun ε _ => by
  obtain ⟨M, a⟩ := a (ε / 2) (by grind)
  obtain ⟨N, b⟩ := b (ε / 2) (by grind)
  refine ⟨M + N, fun m _ n _ => ?_⟩
  have := a m (by omega) n (by omega)
  have := b m (by omega) n (by omega)
  grind

theorem Below.neg (a : Below f g) : Below (fun n => -g n) (fun n => -f n) := fun ε pos =>
  (a ε pos).imp fun _ a m hm n hn => by have := a n hn m hm; grind

/-- Cauchy sequences that are not in order are, in the end, apart by a fixed distance. -/
theorem gap (hf : Below f f) (hg : Below g g) (h : ¬ Below f g) :
    ∃ δ > 0, ∃ N, ∀ m ≥ N, ∀ n ≥ N, g n + δ ≤ f m := by
  simp only [Below, Classical.not_forall, not_exists] at h
  obtain ⟨ε, _, h⟩ := h
  obtain ⟨M, hf⟩ := hf (ε / 3) (by grind)
  obtain ⟨N, hg⟩ := hg (ε / 3) (by grind)
  obtain ⟨i, _, j, _, h⟩ := h (M + N)
  refine ⟨ε / 3, by grind, M + N, fun m _ n _ => ?_⟩
  have := hf i (by omega) m (by omega)
  have := hg n (by omega) j (by omega)
  clear hf hg
  grind

namespace Close

theorem const (a : ℚ) : Close (fun _ => a) (fun _ => a) :=
  ⟨Below.const.mpr Rat.le_refl, Below.const.mpr Rat.le_refl⟩

theorem symm (a : Close f g) : Close g f := ⟨a.2, a.1⟩
theorem trans (a : Close f g) (b : Close g h) : Close f h := ⟨a.1.trans b.1, b.2.trans a.2⟩

theorem add (a : Close f f') (b : Close g g') :
    Close (fun n => f n + g n) (fun n => f' n + g' n) := ⟨a.1.add b.1, a.2.add b.2⟩

theorem neg (a : Close f g) : Close (fun n => -f n) (fun n => -g n) := ⟨a.2.neg, a.1.neg⟩

theorem within (a : Close f g) {ε : ℚ} (pos : 0 < ε) :
    ∃ N, ∀ m ≥ N, ∀ n ≥ N, -ε ≤ f m - g n ∧ f m - g n ≤ ε := by
  obtain ⟨M, up⟩ := a.1 ε pos
  obtain ⟨N, down⟩ := a.2 ε pos
  refine ⟨M + N, fun m _ n _ => ?_⟩
  have := up m (by omega) n (by omega)
  have := down n (by omega) m (by omega)
  grind

theorem bounded (a : Close f g) : ∃ B > 0, ∃ N, ∀ n ≥ N, -B ≤ f n ∧ f n ≤ B := by
  obtain ⟨N, a⟩ := a.within (ε := 1) (by decide)
  refine ⟨max (g N) (-g N) + 1, by grind, N, fun n hn => ?_⟩
  have := a n hn N (by omega)
  grind

private theorem mul_le {a b A B : ℚ} (ha : -A ≤ a ∧ a ≤ A) (hb : -B ≤ b ∧ b ≤ B) :
    a * b ≤ A * B := by
  have := mul_nonneg (a := A - a) (b := B + b) (by grind) (by grind)
  have := mul_nonneg (a := A + a) (b := B - b) (by grind) (by grind)
  grind

private theorem mul_below (a : Close f f') (b : Close g g') :
    Below (fun n => f n * g n) (fun n => f' n * g' n) := fun ε _ => by
  obtain ⟨A, hA, I, boundF⟩ := a.bounded
  obtain ⟨B, hB, J, boundG⟩ := b.symm.bounded
  obtain ⟨M, a⟩ := a.within (mul_pos (a := ε / 2) (by grind) (Rat.inv_pos.mpr hB))
  obtain ⟨N, b⟩ := b.within (mul_pos (a := ε / 2) (by grind) (Rat.inv_pos.mpr hA))
  refine ⟨I + J + M + N, fun m _ n _ => ?_⟩
  have first := mul_le (b m (by omega) n (by omega)) (boundF m (by omega))
  have second := mul_le (a m (by omega) n (by omega)) (boundG n (by omega))
  rw [Rat.mul_assoc, Rat.inv_mul_cancel _ (by grind)] at first second
  clear a b boundF boundG
  grind

theorem mul (a : Close f f') (b : Close g g') :
    Close (fun n => f n * g n) (fun n => f' n * g' n) :=
  ⟨mul_below a b, mul_below a.symm b.symm⟩

/-- A sequence that does not tend to zero has, in the end, bounded inverses. -/
theorem apart (a : Close f f) (h : ¬ Close f fun _ => 0) :
    ∃ B > 0, ∃ N, ∀ n ≥ N, f n ≠ 0 ∧ -B ≤ (f n)⁻¹ ∧ (f n)⁻¹ ≤ B := by
  have bound {δ x : ℚ} (pos : 0 < δ) (h : δ ≤ x) : 0 < x⁻¹ ∧ x⁻¹ ≤ δ⁻¹ := by
    have inverse := Rat.inv_pos.mpr (show 0 < x by grind)
    have := mul_le_mul_of_nonneg_left h (Rat.le_of_lt (mul_pos inverse (Rat.inv_pos.mpr pos)))
    have : x⁻¹ * δ⁻¹ * δ = x⁻¹ ∧ x⁻¹ * δ⁻¹ * x = δ⁻¹ := by grind
    grind
  rcases Classical.not_and_iff_not_or_not.mp h with h | h
  · obtain ⟨δ, pos, N, h⟩ := gap a.1 (const 0).1 h
    refine ⟨δ⁻¹, Rat.inv_pos.mpr pos, N, fun n hn => ?_⟩
    have := h n hn n hn
    have := bound pos (x := f n) (by grind)
    grind
  · obtain ⟨δ, pos, N, h⟩ := gap (const 0).1 a.1 h
    refine ⟨δ⁻¹, Rat.inv_pos.mpr pos, N, fun n hn => ?_⟩
    have := h n hn n hn
    have := bound pos (x := -f n) (by grind)
    grind

private theorem inv_below (a : Close f g) (h : ¬ Close f fun _ => 0) :
    Below (fun n => (f n)⁻¹) (fun n => (g n)⁻¹) := fun ε pos => by
  obtain ⟨A, hA, I, boundF⟩ := apart (a.trans a.symm) h
  obtain ⟨B, hB, J, boundG⟩ := apart (a.symm.trans a) (h ∘ a.trans)
  have scale := mul_pos hA hB
  obtain ⟨N, a⟩ := a.symm.within (mul_pos pos (Rat.inv_pos.mpr scale))
  refine ⟨I + J + N, fun m _ n _ => ?_⟩
  obtain ⟨hf, boundF⟩ := boundF m (by omega)
  obtain ⟨hg, boundG⟩ := boundG n (by omega)
  have up := mul_le boundF boundG
  have down := mul_le (a := -(f m)⁻¹) (A := A) (by grind) boundG
  have key := mul_le (b := (f m)⁻¹ * (g n)⁻¹) (B := A * B) (a n (by omega) m (by omega)) (by grind)
  have : (g n - f m) * ((f m)⁻¹ * (g n)⁻¹) = (f m)⁻¹ - (g n)⁻¹ := by grind
  rw [this, Rat.mul_assoc, Rat.inv_mul_cancel _ (by grind)] at key
  grind

theorem inv (a : Close f g) (h : ¬ Close f fun _ => 0) :
    Close (fun n => (f n)⁻¹) (fun n => (g n)⁻¹) :=
  ⟨inv_below a h, inv_below a.symm (h ∘ a.trans)⟩

end Close
end Cauchy
