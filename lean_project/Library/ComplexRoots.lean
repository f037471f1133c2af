import Library.Algebra
import Library.Analysis

/-! Polynomials are continuous, and the fundamental theorem of algebra. This pack joins two others. -/

open Polynomial

protected theorem Polynomial.continuous {K : Type*} [Field K] [Norm K] [MetricSpace K] [IsNormedField K] (p : K[X]) :
    Continuous fun x => p.eval x := by
  induction p using Polynomial.induction_on' with
  | add p q hp hq => simpa using hp.add hq
  | monomial n a => simpa using continuous_const.mul (continuous_id.pow n)

namespace Complex
variable {p : ℂ[X]}

/-- Along a shrinking family of nonempty sets, a bounded function comes near some one value. -/
private theorem exists_cluster (P : ℝ → ℂ → Prop) (g : ℂ → ℝ) (B : ℝ) (mono : ∀ {δ ε z}, δ ≤ ε → P δ z → P ε z)
    (some : ∀ ε > 0, ∃ z, P ε z) (bound : ∀ z, P 1 z → |g z| ≤ B) : ∃ x, ∀ ε > 0, ∃ z, P ε z ∧ |g z - x| < ε := by
  let S := {x | ∀ ε > 0, ∃ z, P ε z ∧ x ≤ g z}
  have low : -B ∈ S := fun ε pos => (some (min ε 1) (by positivity)).imp fun z h =>
    ⟨mono (min_le_left ..) h, neg_le_of_abs_le (bound z (mono (min_le_right ..) h))⟩
  have high : BddAbove S := ⟨B, fun x m => (m 1 one_pos).elim fun z h => h.2.trans (le_of_abs_le (bound z h.1))⟩
  refine ⟨sSup S, fun ε pos => ?_⟩
  obtain ⟨δ, small, below⟩ : ∃ δ > 0, ∀ z, P δ z → g z < sSup S + ε := by
    simpa [S] using mt (le_csSup (a := sSup S + ε) high) (by linarith)
  obtain ⟨x, m, near⟩ := exists_lt_of_lt_csSup ⟨_, low⟩ (sub_lt_self (sSup S) pos)
  obtain ⟨z, h, above⟩ := m (min ε δ) (by positivity)
  have := below z (mono (min_le_right ..) h)
  exact ⟨z, mono (min_le_left ..) h, abs_lt.mpr ⟨by linarith, by linarith⟩⟩

private theorem exists_radius (h : 0 < p.natDegree) (M : ℝ) : ∃ R, ∀ z, ‖p.eval z‖ ≤ M → ‖z‖ ≤ R := by
  induction e : p.natDegree generalizing p M with
  | zero => omega
  | succ n ih =>
    obtain ⟨q, split⟩ := X_sub_C_dvd_sub_C_eval (p := p) (a := 0)
    have degree := congrArg natDegree split
    have ne : q ≠ 0 := by rintro rfl; simp [e] at degree
    rw [natDegree_sub_C, natDegree_mul (X_sub_C_ne_zero 0) ne, natDegree_X_sub_C] at degree
    have small (z) (le : ‖p.eval z‖ ≤ M) : ‖z‖ * ‖q.eval z‖ ≤ M + ‖p.eval 0‖ := by
      have := norm_sub_le (p.eval z) (p.eval 0)
      rw [show p.eval z - p.eval 0 = z * q.eval z by simpa using congrArg (eval z) split, norm_mul] at this; linarith
    rcases n.eq_zero_or_pos with rfl | pos
    · obtain ⟨c, rfl⟩ := natDegree_eq_zero.mp (show q.natDegree = 0 by omega)
      exact ⟨_, fun z le => (le_div_iff₀ (norm_pos_iff.mpr (C_ne_zero.mp ne))).mpr (by simpa using small z le)⟩
    obtain ⟨R, inside⟩ := ih (p := q) (by omega) (M + ‖p.eval 0‖) (by omega)
    exact ⟨max 1 R, fun z le => le_max_iff.mpr <| (le_total ‖z‖ 1).imp_right fun big =>
      inside z ((le_mul_of_one_le_left (norm_nonneg _) big).trans (small z le))⟩

private theorem exists_least (h : 0 < p.natDegree) : ∃ w, ∀ z, ‖p.eval w‖ ≤ ‖p.eval z‖ := by
  let m := ⨅ z, ‖p.eval z‖
  have least (z) : m ≤ ‖p.eval z‖ := ciInf_le ⟨0, by rintro _ ⟨z, rfl⟩; exact norm_nonneg _⟩ z
  have near (ε) (pos : ε > 0) : ∃ z, ‖p.eval z‖ < m + ε := by
    obtain ⟨_, ⟨z, rfl⟩, lt⟩ := exists_lt_of_csInf_lt (Set.range_nonempty _) (lt_add_of_pos_right m pos); exact ⟨z, lt⟩
  obtain ⟨R, inside⟩ := exists_radius h (m + 1)
  obtain ⟨x, near⟩ := exists_cluster _ re R (by grind) near fun z k => (abs_re_le_norm z).trans (inside z k.le)
  obtain ⟨y, near⟩ := exists_cluster _ im R (by grind) near fun z k => (abs_im_le_norm z).trans (inside z k.1.le)
  refine ⟨⟨x, y⟩, fun z => (le_of_forall_pos_lt_add fun ε pos => ?_).trans (least z)⟩
  obtain ⟨δ, small, close⟩ := Metric.continuous_iff.mp p.continuous ⟨x, y⟩ (ε / 2) (by positivity)
  obtain ⟨z, ⟨value, across⟩, up⟩ := near (min (ε / 2) (δ / 2)) (by positivity)
  rw [lt_min_iff] at across up
  have close := close z ((norm_le_abs_re_add_abs_im _).trans_lt (by simp only [sub_re, sub_im]; linarith))
  rw [dist_eq_norm'] at close
  linarith [norm_sub_norm_le (p.eval ⟨x, y⟩) (p.eval z), min_le_left (ε / 2) (δ / 2)]

/-- The fundamental theorem of algebra. Where the value is least and not zero, a step in the right
direction would make it less. -/
theorem exists_root (h : 0 < p.degree) : ∃ z, p.IsRoot z := by
  rw [← natDegree_pos_iff_degree_pos] at h
  obtain ⟨w, least⟩ := exists_least h
  refine ⟨w, by_contra fun (ne : p.eval w ≠ 0) => ?_⟩
  have moves : p - C (p.eval w) ≠ 0 := ne_zero_of_natDegree_gt (n := 0) (by simpa)
  obtain ⟨r, split, rest⟩ := exists_eq_pow_rootMultiplicity_mul_and_not_dvd _ moves w
  have order := (rootMultiplicity_pos (a := w) moves).mpr (by simp)
  generalize rootMultiplicity w _ = k at split order
  rw [dvd_iff_isRoot, IsRoot.def] at rest
  obtain ⟨u, toward⟩ : ∃ u : ℂ, u ^ k * r.eval w = -p.eval w := ⟨exp (log (-p.eval w / r.eval w) / k), by
    rw [← exp_nat_mul, mul_div_cancel₀ _ (Nat.cast_ne_zero.mpr order.ne'), exp_log (by simp [ne, rest]), div_mul_cancel₀ _ rest]⟩
  obtain ⟨δ, small, close⟩ := Metric.continuous_iff.mp (C (u ^ k) * r.comp (C w + C u * X)).continuous 0 _ (norm_pos_iff.mpr ne)
  obtain ⟨t, pos, lt⟩ := exists_between (lt_min small one_pos)
  rw [lt_min_iff] at lt
  have close : ‖u ^ k * r.eval (w + u * t) + p.eval w‖ < ‖p.eval w‖ := by
    simpa [dist_eq_norm, toward, -map_pow] using close t (by simpa [abs_of_pos pos] using lt.1)
  have value : p.eval (w + u * t) = (1 - t ^ k : ℝ) * p.eval w + (t ^ k : ℝ) * (u ^ k * r.eval (w + u * t) + p.eval w) := by
    have := congrArg (eval (w + u * t)) split; simp [mul_pow] at this ⊢; linear_combination this
  have := (least _).trans (value ▸ norm_add_le ..)
  rw [norm_mul, norm_mul, norm_of_nonneg (sub_nonneg.mpr (pow_le_one₀ pos.le lt.2.le)), norm_of_nonneg (by positivity)] at this
  linarith [mul_lt_mul_of_pos_left close (pow_pos pos k)]

end Complex

theorem IsAlgClosed.card_roots_eq_natDegree {p : ℂ[X]} : p.roots.card = p.natDegree := by
  induction e : p.natDegree generalizing p with
  | zero => simpa [e] using p.card_roots'
  | succ n ih =>
    obtain ⟨z, root⟩ := Complex.exists_root (p := p) (natDegree_pos_iff_degree_pos.mp (by omega))
    obtain ⟨q, rfl⟩ := dvd_iff_isRoot.mpr root
    have ne := ne_zero_of_natDegree_gt (n.succ_pos.trans_eq e.symm)
    rw [natDegree_mul (X_sub_C_ne_zero z) (right_ne_zero_of_mul ne), natDegree_X_sub_C] at e
    simp [roots_mul ne, ih (p := q) (by omega)]
