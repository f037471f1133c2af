import Library.Analysis.Theorems.Pi
import Library.Analysis.Theorems.Power

/-!
Interval arithmetic. The engine proposes rational bounds for each subterm of a number, and each
lemma here checks one such step by a computation on rationals, which the kernel runs.
-/

namespace Engine
open Real

def Between (x : ℝ) (low high : ℚ) : Prop := (low : ℝ) ≤ x ∧ x ≤ high

def grain : ℚ := 1 / 2 ^ 256

/-- Rounds down to a multiple of `grain`, so that the numbers stay short. -/
def rounded (q : ℚ) : ℚ := (⌊q / grain⌋ : ℤ) * grain

theorem rounded_near (q : ℚ) : (rounded q : ℝ) ≤ q ∧ (q : ℝ) ≤ rounded q + grain := by
  have sign : 0 < grain := by decide +kernel
  have below := (le_div_iff₀ sign).mp (Int.floor_le (q / grain))
  have above := (div_le_iff₀ sign).mp (Int.lt_floor_add_one (q / grain)).le
  rw [add_mul, one_mul] at above
  exact ⟨Rat.cast_le.mpr below, Rat.cast_add (α := ℝ) .. ▸ Rat.cast_le.mpr above⟩

/-- `1 + q / 2 ^ n`, squared `n` times. -/
def belowExp : ℕ → ℚ → ℚ
  | 0, q => max 0 (1 + q)
  | n + 1, q => max 0 (rounded (belowExp n (q / 2) ^ 2))

theorem belowExp_le (n : ℕ) (q : ℚ) : (0 : ℝ) ≤ belowExp n q ∧ (belowExp n q : ℝ) ≤ exp q := by
  induction n generalizing q with
  | zero => simpa [belowExp, exp_nonneg, add_comm] using add_one_le_exp q
  | succ n ih =>
    obtain ⟨sign, half⟩ := ih (q / 2)
    have square := (rounded_near (belowExp n (q / 2) ^ 2)).1
    have halves : exp q = exp (q / 2) * exp (q / 2) := by rw [← exp_add, add_halves]
    simp only [belowExp]; push_cast at *
    exact ⟨le_max_left .., max_le (exp_nonneg _) (by nlinarith)⟩

def ExpAbove (a l : ℚ) : Prop := l ≤ belowExp 100 a
def ExpBelow (b u : ℚ) : Prop := 0 ≤ u ∧ 1 ≤ u * belowExp 100 (-b)

instance (a l) : Decidable (ExpAbove a l) := inferInstanceAs (Decidable (_ ≤ _))
instance (b u) : Decidable (ExpBelow b u) := inferInstanceAs (Decidable (_ ∧ _))

theorem ExpAbove.le {a l : ℚ} (h : ExpAbove a l) : (l : ℝ) ≤ exp a :=
  (Rat.cast_le.mpr h).trans (belowExp_le ..).2

theorem ExpBelow.le {b u : ℚ} (h : ExpBelow b u) : exp b ≤ u := by
  have below := (belowExp_le 100 (-b)).2
  have sign : (0 : ℝ) ≤ u := by exact_mod_cast h.1
  have enough : (1 : ℝ) ≤ u * belowExp 100 (-b) := by exact_mod_cast h.2
  have := enough.trans (mul_le_mul_of_nonneg_left below sign)
  rwa [Rat.cast_neg, exp_neg, ← div_eq_mul_inv, one_le_div (exp_pos _)] at this

/-- The cosine of `q`, by doubling `q / 2 ^ n`. -/
def nearCos : ℕ → ℚ → ℚ
  | 0, q => 1 - q ^ 2 / 2
  | n + 1, q => rounded (2 * max (-1) (min 1 (nearCos n (q / 2))) ^ 2 - 1)

def cosError : ℕ → ℚ → ℚ
  | 0, q => q ^ 4
  | n + 1, q => 4 * cosError n (q / 2) + grain

theorem nearCos_near (n : ℕ) (q : ℚ) (small : |(q : ℝ)| ≤ 2 ^ n) :
    |cos q - nearCos n q| ≤ cosError n q := by
  induction n generalizing q with
  | zero =>
    have bound := cos_bound (x := q) (by simpa using small)
    have : |(q : ℝ)| ^ 4 = q ^ 4 := by rw [← abs_pow, abs_of_nonneg (by positivity)]
    have : (0 : ℝ) ≤ q ^ 4 := by positivity
    simp only [nearCos, cosError]; push_cast; linarith
  | succ n ih =>
    have half := ih (q / 2) (by
      rw [abs_le, pow_succ] at small; rw [abs_le]; push_cast
      constructor <;> linarith [small.1, small.2])
    have near := rounded_near (2 * max (-1) (min 1 (nearCos n (q / 2))) ^ 2 - 1)
    have doubled : cos q = 2 * cos (q / 2) ^ 2 - 1 := by rw [← cos_two_mul]; congr 1; ring
    have := cos_le_one (q / 2); have := neg_one_le_cos (q / 2)
    simp only [nearCos, cosError]; push_cast at *
    generalize clamped : max (-1 : ℝ) (min 1 (nearCos n (q / 2))) = c at near
    rw [abs_le] at half ⊢
    obtain ⟨_, _, _, _⟩ : -1 ≤ c ∧ c ≤ 1 ∧ cos (q / 2) - c ≤ cosError n (q / 2) ∧
        c - cos (q / 2) ≤ cosError n (q / 2) := by grind
    have product : |(cos (q / 2) - c) * (cos (q / 2) + c)| ≤ cosError n (q / 2) * 2 := by
      rw [abs_mul]
      exact mul_le_mul (abs_le.mpr (by grind)) (abs_le.mpr (by grind)) (abs_nonneg _) (by linarith)
    rw [abs_le] at product
    constructor <;> linarith [near.1, near.2, product.1, product.2]

theorem cos_moves_slowly (x y : ℝ) : |cos x - cos y| ≤ |x - y| := by
  have := mul_le_mul (abs_sin_le_one ((x + y) / 2)) (abs_sin_le_abs (x := (x - y) / 2))
    (abs_nonneg _) zero_le_one
  rw [cos_sub_cos, abs_mul, abs_mul]; rw [abs_div] at this; norm_num at *; linarith

namespace Between

variable {x y : ℝ} {a b c d : ℚ} (l u : ℚ)

theorem exact (q : ℚ) (h : x = q) : Between x q q := ⟨h.ge, h.le⟩

theorem of_eq (same : x = y) (h : Between y a b) : Between x a b := same ▸ h

theorem bounds (h : Between x a b) {low high : ℝ} (same : low = a ∧ high = b) :
    low ≤ x ∧ x ≤ high := same.1 ▸ same.2 ▸ h

theorem widen (h : Between x a b) (fits : l ≤ a ∧ b ≤ u) : Between x l u :=
  ⟨(Rat.cast_le.mpr fits.1).trans h.1, h.2.trans (Rat.cast_le.mpr fits.2)⟩

theorem pos (h : Between x a b) (sign : 0 < a) : 0 < x := (Rat.cast_pos.mpr sign).trans_le h.1

theorem pi : Between π (314159265358979323846 / 10 ^ 20) (314159265358979323847 / 10 ^ 20) := by
  constructor <;> push_cast <;> linarith [pi_gt_d20, pi_lt_d20]

theorem neg (h : Between x a b) (fits : l ≤ -b ∧ -a ≤ u) : Between (-x) l u :=
  widen l u ⟨by simpa using h.2, by simpa using h.1⟩ fits

theorem add (h : Between x a b) (k : Between y c d) (fits : l ≤ a + c ∧ b + d ≤ u) :
    Between (x + y) l u :=
  widen l u ⟨by simpa using add_le_add h.1 k.1, by simpa using add_le_add h.2 k.2⟩ fits

private theorem linear {x a b y l : ℝ} (h : a ≤ x ∧ x ≤ b) (p : l ≤ a * y) (q : l ≤ b * y) :
    l ≤ x * y := by
  obtain ⟨_, _⟩ := h
  rcases le_total 0 y with sign | sign <;> nlinarith

private theorem corners {x y a b c d l : ℝ} (h : a ≤ x ∧ x ≤ b) (k : c ≤ y ∧ y ≤ d)
    (p : l ≤ a * c ∧ l ≤ a * d ∧ l ≤ b * c ∧ l ≤ b * d) : l ≤ x * y := by
  refine linear h ?_ ?_ <;> rw [mul_comm] <;> refine linear k ?_ ?_ <;> grind

theorem mul (h : Between x a b) (k : Between y c d)
    (fits : (l ≤ a * c ∧ l ≤ a * d ∧ l ≤ b * c ∧ l ≤ b * d) ∧
      b * c ≤ u ∧ b * d ≤ u ∧ a * c ≤ u ∧ a * d ≤ u) : Between (x * y) l u := by
  simp only [← Rat.cast_le (α := ℝ), Rat.cast_mul] at fits
  have := corners (x := -x) (l := -u) ⟨neg_le_neg h.2, neg_le_neg h.1⟩ k (by simpa using fits.2)
  exact ⟨corners h k fits.1, by simpa using this⟩

theorem inv (h : Between x a b) (fits : (0 < a ∨ b < 0) ∧ l ≤ b⁻¹ ∧ a⁻¹ ≤ u) :
    Between x⁻¹ l u := by
  refine widen l u ?_ fits.2
  simp only [Between, Rat.cast_inv]
  rcases fits.1 with sign | sign
  · exact ⟨inv_anti₀ (h.pos sign) h.2, inv_anti₀ (Rat.cast_pos.mpr sign) h.1⟩
  · have sign : (b : ℝ) < 0 := by exact_mod_cast sign
    have first := inv_anti₀ (neg_pos.mpr sign) (neg_le_neg h.2)
    have second := inv_anti₀ (neg_pos.mpr (h.2.trans_lt sign)) (neg_le_neg h.1)
    simp only [inv_neg, neg_le_neg_iff] at first second
    exact ⟨first, second⟩

theorem pow (n : ℕ) (h : Between x a b) (fits : 0 ≤ a ∧ l ≤ a ^ n ∧ b ^ n ≤ u) :
    Between (x ^ n) l u := by
  have sign : (0 : ℝ) ≤ a := by exact_mod_cast fits.1
  exact widen l u ⟨by simpa using pow_le_pow_left₀ sign h.1 n,
    by simpa using pow_le_pow_left₀ (sign.trans h.1) h.2 n⟩ fits.2

theorem sqrt (h : Between x a b) (fits : l ^ 2 ≤ a ∧ 0 ≤ u ∧ b ≤ u ^ 2) : Between √x l u := by
  have wide := h.widen _ _ ⟨fits.1, fits.2.2⟩
  simp only [Between, Rat.cast_pow] at wide
  exact ⟨le_sqrt_of_sq_le wide.1, sqrt_le_iff.mpr ⟨by exact_mod_cast fits.2.1, wide.2⟩⟩

theorem exp (h : Between x a b) (fits : ExpAbove a l ∧ ExpBelow b u) : Between (exp x) l u :=
  ⟨fits.1.le.trans (exp_le_exp.mpr h.1), (exp_le_exp.mpr h.2).trans fits.2.le⟩

theorem log (h : Between x a b) (fits : 0 < a ∧ ExpBelow l a ∧ ExpAbove u b) :
    Between (log x) l u :=
  ⟨(le_log_iff_exp_le (h.pos fits.1)).mpr (fits.2.1.le.trans h.1),
    (log_le_iff_le_exp (h.pos fits.1)).mpr (h.2.trans fits.2.2.le)⟩

theorem cos (h : Between x a b) (fits : |a| ≤ 2 ^ 64 ∧
    l ≤ nearCos 64 a - cosError 64 a - (b - a) ∧ nearCos 64 a + cosError 64 a + (b - a) ≤ u) :
    Between (cos x) l u := by
  have near := abs_le.mp (nearCos_near 64 a (by exact_mod_cast fits.1))
  have moved := cos_moves_slowly x a
  rw [abs_of_nonneg (sub_nonneg.mpr h.1), abs_le] at moved
  refine widen l u ⟨?_, ?_⟩ fits.2 <;> push_cast <;>
    linarith [h.2, near.1, near.2, moved.1, moved.2]

end Between
end Engine
