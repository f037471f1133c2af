import Library.Analysis.Theorems.Log
import Library.Analysis.Theorems.Pi

/-! Powers with a real exponent, and logarithms to any base. -/

open Filter Topology Finset

namespace Real
variable {ι : Type*} {b x y z : ℝ} {n : ℕ}

@[simp] theorem rpow_eq_pow (x y : ℝ) : rpow x y = x ^ y := rfl
theorem rpow_def_of_pos (h : 0 < x) (y : ℝ) : x ^ y = exp (log x * y) := by rw [← rpow_eq_pow, rpow, if_neg h.ne', if_pos h]
theorem rpow_def_of_neg (h : x < 0) (y : ℝ) : x ^ y = exp (log x * y) * cos (y * π) := by
  rw [← rpow_eq_pow, rpow, if_neg h.ne, if_neg h.not_gt]
@[simp] theorem zero_rpow (h : x ≠ 0) : (0 : ℝ) ^ x = 0 := by rw [← rpow_eq_pow, rpow, if_pos rfl, if_neg h]
@[simp] theorem rpow_zero (x : ℝ) : x ^ (0 : ℝ) = 1 := by rw [← rpow_eq_pow, rpow]; simp
@[simp] theorem one_rpow (x : ℝ) : (1 : ℝ) ^ x = 1 := by simp [rpow_def_of_pos]
theorem exp_mul (x y : ℝ) : exp (x * y) = exp x ^ y := by simp [rpow_def_of_pos (exp_pos x)]
@[simp] theorem exp_one_rpow (x : ℝ) : exp 1 ^ x = exp x := by simp [← exp_mul]

@[simp, norm_cast] theorem rpow_intCast (x : ℝ) (n : ℤ) : x ^ (n : ℝ) = x ^ n := by
  have power (x : ℝ) : exp (x * n) = exp x ^ n := Complex.ofReal_injective (by simp [mul_comm, ← Complex.exp_int_mul])
  obtain neg | rfl | pos := lt_trichotomy x 0
  · rw [rpow_def_of_neg neg, power, cos_int_mul_pi, exp_log_of_neg neg, ← mul_zpow, neg_mul_neg, mul_one]
  · obtain rfl | ne := eq_or_ne n 0
    · simp
    · obtain ⟨n, rfl | rfl⟩ := n.eq_nat_or_neg <;> simp_all [zpow_neg]
  · rw [rpow_def_of_pos pos, power, exp_log pos]

@[simp, norm_cast] theorem rpow_natCast (x : ℝ) (n : ℕ) : x ^ (n : ℝ) = x ^ n := (rpow_intCast x n).trans (zpow_natCast x n)
alias rpow_nat_cast := rpow_natCast
alias rpow_int_cast := rpow_intCast
@[simp] theorem rpow_one (x : ℝ) : x ^ (1 : ℝ) = x := by simpa using rpow_natCast x 1
@[simp] theorem rpow_ofNat (x : ℝ) (n : ℕ) [n.AtLeastTwo] : x ^ (no_index (OfNat.ofNat n) : ℝ) = x ^ (OfNat.ofNat n : ℕ) :=
  rpow_natCast x n
theorem rpow_two (x : ℝ) : x ^ (2 : ℝ) = x ^ 2 := rpow_natCast x 2
theorem rpow_neg_one (x : ℝ) : x ^ (-1 : ℝ) = x⁻¹ := by simpa using rpow_intCast x (-1)
@[simp] theorem exp_one_pow (n : ℕ) : exp 1 ^ n = exp n := by rw [← exp_nat_mul, mul_one]

@[positivity] theorem rpow_pos_of_pos (h : 0 < x) (y : ℝ) : 0 < x ^ y := rpow_def_of_pos h y ▸ exp_pos _

/-- What holds of a power of zero, with either kind of exponent, and of a power of `exp`. -/
@[elab_as_elim] private theorem by_base {p : ℝ → Prop} (h : 0 ≤ x) (zero : p 0) (positive : ∀ t, p (exp t)) : p x :=
  h.eq_or_lt.elim (· ▸ zero) fun pos => exp_log pos ▸ positive _
private theorem zero_rpow_eq (y : ℝ) : (0 : ℝ) ^ y = if y = 0 then 1 else 0 := by split <;> simp [*]

@[positivity] theorem rpow_nonneg (h : 0 ≤ x) (y : ℝ) : 0 ≤ x ^ y :=
  by_base h (by rw [zero_rpow_eq]; positivity) fun t => (rpow_pos_of_pos (exp_pos t) y).le
alias rpow_nonneg_of_nonneg := rpow_nonneg
@[simp, norm_cast] theorem _root_.NNReal.coe_rpow (x : NNReal) (y : ℝ) : ((x ^ y : NNReal) : ℝ) = (x : ℝ) ^ y :=
  max_eq_left (rpow_nonneg x.2 y)
theorem rpow_eq_zero_iff_of_nonneg (h : 0 ≤ x) : x ^ y = 0 ↔ x = 0 ∧ y ≠ 0 :=
  by_base h (by simp [zero_rpow_eq]) (by simp [← exp_mul])
@[simp] theorem rpow_eq_zero (h : 0 ≤ x) (hy : y ≠ 0) : x ^ y = 0 ↔ x = 0 := by simp [rpow_eq_zero_iff_of_nonneg h, hy]
theorem log_rpow (h : 0 < x) (y : ℝ) : log (x ^ y) = y * log x := by rw [rpow_def_of_pos h, log_exp, mul_comm]

theorem rpow_add (h : 0 < x) (y z : ℝ) : x ^ (y + z) = x ^ y * x ^ z := by rw [← exp_log h, ← exp_mul, mul_add, exp_add, exp_mul, exp_mul]
theorem rpow_add' (h : 0 ≤ x) (ne : y + z ≠ 0) : x ^ (y + z) = x ^ y * x ^ z :=
  by_base h (by simp only [zero_rpow_eq]; grind) fun t => rpow_add (exp_pos t) y z
theorem rpow_neg (h : 0 ≤ x) (y : ℝ) : x ^ (-y) = (x ^ y)⁻¹ :=
  by_base h (by by_cases y = 0 <;> simp [*]) (by simp [← exp_mul, exp_neg])
theorem rpow_sub (h : 0 < x) (y z : ℝ) : x ^ (y - z) = x ^ y / x ^ z :=
  eq_div_of_mul_eq (rpow_pos_of_pos h z).ne' (by rw [← rpow_add h, sub_add_cancel])
theorem rpow_mul (h : 0 ≤ x) (y z : ℝ) : x ^ (y * z) = (x ^ y) ^ z :=
  by_base h (by by_cases y = 0 <;> by_cases z = 0 <;> simp [*]) (by simp [← exp_mul, mul_assoc])
theorem mul_rpow (hx : 0 ≤ x) (hy : 0 ≤ y) : (x * y) ^ z = x ^ z * y ^ z := by
  obtain rfl | ne := eq_or_ne z 0
  · simp
  · exact by_base hx (by simp [ne]) fun s => by_base hy (by simp [ne]) (by simp [← exp_add, ← exp_mul, add_mul])
theorem inv_rpow (h : 0 ≤ x) (y : ℝ) : x⁻¹ ^ y = (x ^ y)⁻¹ := by rw [← rpow_neg_one, ← rpow_mul h, neg_one_mul, rpow_neg h]
theorem div_rpow (hx : 0 ≤ x) (hy : 0 ≤ y) (z : ℝ) : (x / y) ^ z = x ^ z / y ^ z := by
  rw [div_eq_mul_inv, mul_rpow hx (inv_nonneg.mpr hy), inv_rpow hy, div_eq_mul_inv]
theorem rpow_add_one (h : x ≠ 0) (y : ℝ) : x ^ (y + 1) = x ^ y * x := by
  obtain neg | pos := h.lt_or_gt
  · simp [rpow_def_of_neg neg, mul_add, add_mul, exp_add, exp_log_of_neg neg, mul_right_comm]
  · rw [rpow_add pos, rpow_one]
theorem rpow_sub_one (h : x ≠ 0) (y : ℝ) : x ^ (y - 1) = x ^ y / x :=
  eq_div_of_mul_eq h (by rw [← rpow_add_one h, sub_add_cancel])
theorem rpow_natCast_mul (h : 0 ≤ x) (n : ℕ) (z : ℝ) : x ^ (n * z) = (x ^ n) ^ z := by rw [rpow_mul h, rpow_natCast]
theorem rpow_mul_natCast (h : 0 ≤ x) (y : ℝ) (n : ℕ) : x ^ (y * n) = (x ^ y) ^ n := by rw [rpow_mul h, rpow_natCast]
@[simp] theorem rpow_rpow_inv (h : 0 ≤ x) (ne : y ≠ 0) : (x ^ y) ^ y⁻¹ = x := by rw [← rpow_mul h, mul_inv_cancel₀ ne, rpow_one]
@[simp] theorem rpow_inv_rpow (h : 0 ≤ x) (ne : y ≠ 0) : (x ^ y⁻¹) ^ y = x := by rw [← rpow_mul h, inv_mul_cancel₀ ne, rpow_one]
theorem pow_rpow_inv_natCast (h : 0 ≤ x) (ne : n ≠ 0) : (x ^ n) ^ (n⁻¹ : ℝ) = x :=
  rpow_natCast x n ▸ rpow_rpow_inv h (Nat.cast_ne_zero.mpr ne)
theorem rpow_inv_natCast_pow (h : 0 ≤ x) (ne : n ≠ 0) : (x ^ (n⁻¹ : ℝ)) ^ n = x :=
  (rpow_natCast _ n).symm.trans (rpow_inv_rpow h (Nat.cast_ne_zero.mpr ne))
theorem sqrt_eq_rpow (x : ℝ) : √x = x ^ (1 / (2 : ℝ)) := by
  obtain neg | h := lt_or_ge x 0
  · rw [sqrt_eq_zero_of_nonpos neg.le, rpow_def_of_neg neg, one_div_mul_eq_div, cos_pi_div_two, mul_zero]
  · rw [sqrt_eq_iff_mul_self_eq h (rpow_nonneg h _), ← rpow_add' h (by norm_num), add_halves, rpow_one]
theorem rpow_sum_of_pos (h : 0 < x) (f : ι → ℝ) (s : Finset ι) : x ^ ∑ i ∈ s, f i = ∏ i ∈ s, x ^ f i := by
  simp only [rpow_def_of_pos h, mul_sum, exp_sum]
theorem finset_prod_rpow (s : Finset ι) (f : ι → ℝ) (h : ∀ i ∈ s, 0 ≤ f i) (r : ℝ) : ∏ i ∈ s, f i ^ r = (∏ i ∈ s, f i) ^ r := by
  classical induction s using Finset.induction_on with
  | empty => simp
  | insert i s fresh ih =>
    rw [forall_mem_insert] at h
    rw [prod_insert fresh, prod_insert fresh, ih h.2, mul_rpow h.1 (prod_nonneg h.2)]

theorem rpow_lt_rpow (h : 0 ≤ x) (lt : x < y) (pos : 0 < z) : x ^ z < y ^ z := by
  obtain rfl | hx := h.eq_or_lt
  · exact (zero_rpow pos.ne').trans_lt (rpow_pos_of_pos lt z)
  · rw [rpow_def_of_pos hx, rpow_def_of_pos (hx.trans lt)]; gcongr
theorem rpow_le_rpow (h : 0 ≤ x) (le : x ≤ y) (nonneg : 0 ≤ z) : x ^ z ≤ y ^ z :=
  le.eq_or_lt.elim (· ▸ le_rfl) fun lt => nonneg.eq_or_lt.elim (by simp [← ·]) (rpow_lt_rpow h lt · |>.le)
theorem rpow_lt_rpow_iff (hx : 0 ≤ x) (hy : 0 ≤ y) (pos : 0 < z) : x ^ z < y ^ z ↔ x < y :=
  ⟨fun h => not_le.mp fun le => h.not_ge (rpow_le_rpow hy le pos.le), (rpow_lt_rpow hx · pos)⟩
theorem rpow_le_rpow_iff (hx : 0 ≤ x) (hy : 0 ≤ y) (pos : 0 < z) : x ^ z ≤ y ^ z ↔ x ≤ y :=
  le_iff_le_iff_lt_iff_lt.mpr (rpow_lt_rpow_iff hy hx pos)
theorem rpow_left_inj (hx : 0 ≤ x) (hy : 0 ≤ y) (ne : z ≠ 0) : x ^ z = y ^ z ↔ x = y :=
  ⟨fun h => by rw [← rpow_rpow_inv hx ne, h, rpow_rpow_inv hy ne], (· ▸ rfl)⟩
theorem rpow_left_injOn (ne : z ≠ 0) : Set.InjOn (fun x : ℝ => x ^ z) {x | 0 ≤ x} := fun _ hx _ hy => (rpow_left_inj hx hy ne).mp
theorem rpow_right_inj (pos : 0 < x) (ne : x ≠ 1) : x ^ y = x ^ z ↔ y = z := by
  simp only [rpow_def_of_pos pos, exp_eq_exp, mul_right_inj' (log_ne_zero_of_pos_of_ne_one pos ne)]
theorem rpow_le_rpow_of_nonpos (pos : 0 < x) (le : x ≤ y) (h : z ≤ 0) : y ^ z ≤ x ^ z := by
  rw [rpow_def_of_pos pos, rpow_def_of_pos (pos.trans_le le), exp_le_exp]
  exact mul_le_mul_of_nonpos_right (log_le_log pos le) h
theorem rpow_lt_rpow_of_neg (pos : 0 < x) (lt : x < y) (h : z < 0) : y ^ z < x ^ z := by
  rw [rpow_def_of_pos pos, rpow_def_of_pos (pos.trans lt), exp_lt_exp]
  exact mul_lt_mul_of_neg_right (log_lt_log pos lt) h

@[simp] theorem rpow_le_rpow_left_iff (h : 1 < x) : x ^ y ≤ x ^ z ↔ y ≤ z := by
  simp only [rpow_def_of_pos (one_pos.trans h), exp_le_exp, mul_le_mul_iff_right₀ (log_pos h)]
@[simp] theorem rpow_lt_rpow_left_iff (h : 1 < x) : x ^ y < x ^ z ↔ y < z := lt_iff_lt_of_le_iff_le (rpow_le_rpow_left_iff h)
@[simp] theorem rpow_le_rpow_left_iff_of_base_lt_one (pos : 0 < x) (h : x < 1) : x ^ y ≤ x ^ z ↔ z ≤ y := by
  simp only [rpow_def_of_pos pos, exp_le_exp, mul_le_mul_left_of_neg (log_neg pos h)]
@[simp] theorem rpow_lt_rpow_left_iff_of_base_lt_one (pos : 0 < x) (h : x < 1) : x ^ y < x ^ z ↔ z < y :=
  lt_iff_lt_of_le_iff_le (rpow_le_rpow_left_iff_of_base_lt_one pos h)
theorem rpow_lt_rpow_of_exponent_lt (h : 1 < x) (lt : y < z) : x ^ y < x ^ z := (rpow_lt_rpow_left_iff h).mpr lt
theorem rpow_le_rpow_of_exponent_le (h : 1 ≤ x) (le : y ≤ z) : x ^ y ≤ x ^ z :=
  h.eq_or_lt.elim (by simp [← ·]) (rpow_le_rpow_left_iff · |>.mpr le)
theorem rpow_lt_rpow_of_exponent_gt (pos : 0 < x) (h : x < 1) (lt : z < y) : x ^ y < x ^ z :=
  (rpow_lt_rpow_left_iff_of_base_lt_one pos h).mpr lt
theorem rpow_le_rpow_of_exponent_ge (pos : 0 < x) (h : x ≤ 1) (le : z ≤ y) : x ^ y ≤ x ^ z :=
  h.eq_or_lt.elim (by simp [·]) (rpow_le_rpow_left_iff_of_base_lt_one pos · |>.mpr le)
@[bound] theorem one_le_rpow (h : 1 ≤ x) (nonneg : 0 ≤ z) : 1 ≤ x ^ z := by simpa using rpow_le_rpow zero_le_one h nonneg
@[bound] theorem one_lt_rpow (h : 1 < x) (pos : 0 < z) : 1 < x ^ z := by simpa using rpow_lt_rpow zero_le_one h pos
@[bound] theorem rpow_le_one (low : 0 ≤ x) (h : x ≤ 1) (nonneg : 0 ≤ z) : x ^ z ≤ 1 := by simpa using rpow_le_rpow low h nonneg
@[bound] theorem rpow_lt_one (low : 0 ≤ x) (h : x < 1) (pos : 0 < z) : x ^ z < 1 := by simpa using rpow_lt_rpow low h pos
theorem rpow_le_one_of_one_le_of_nonpos (h : 1 ≤ x) (nonpos : z ≤ 0) : x ^ z ≤ 1 := by
  simpa using rpow_le_rpow_of_exponent_le h nonpos
theorem rpow_lt_one_of_one_lt_of_neg (h : 1 < x) (neg : z < 0) : x ^ z < 1 := by simpa using rpow_lt_rpow_of_exponent_lt h neg

attribute [gcongr] rpow_le_rpow rpow_le_rpow_of_exponent_le rpow_lt_rpow rpow_lt_rpow_of_exponent_lt

theorem continuous_const_rpow (h : x ≠ 0) : Continuous fun y : ℝ => x ^ y := by
  have growth := continuous_exp.comp' (continuous_mul_left (log x))
  obtain neg | pos := h.lt_or_gt
  · simpa only [rpow_def_of_neg neg] using growth.mul (continuous_cos.comp' (continuous_mul_right π))
  · simpa only [rpow_def_of_pos pos] using growth
theorem _root_.Filter.Tendsto.rpow_of_pos {l : Filter ι} {f g : ι → ℝ} (hf : Tendsto f l (𝓝 x)) (hg : Tendsto g l (𝓝 y))
    (pos : 0 < x) : Tendsto (fun i => f i ^ g i) l (𝓝 (x ^ y)) :=
  rpow_def_of_pos pos y ▸ ((continuous_exp.tendsto _).comp ((hf.log pos.ne').mul hg)).congr'
    ((hf.eventually_const_lt pos).mono fun _ h => (rpow_def_of_pos h _).symm)
theorem _root_.tendsto_rpow_atTop (pos : 0 < y) : Tendsto (fun x : ℝ => x ^ y) atTop atTop :=
  (tendsto_exp_atTop.comp (tendsto_log_atTop.atTop_mul_const pos)).congr'
    ((eventually_gt_atTop 0).mono fun _ h => (rpow_def_of_pos h y).symm)

theorem log_div_log : log x / log b = logb b x := rfl
@[simp] theorem logb_zero : logb b 0 = 0 := by rw [logb, log_zero, zero_div]
@[simp] theorem logb_one : logb b 1 = 0 := by rw [logb, log_one, zero_div]
@[simp] theorem logb_zero_left : logb 0 x = 0 := by rw [logb, log_zero, div_zero]
@[simp] theorem logb_one_left : logb 1 x = 0 := by rw [logb, log_one, div_zero]
@[simp] theorem logb_self_eq_one (h : 1 < b) : logb b b = 1 := div_self (log_pos h).ne'
@[simp] theorem logb_abs (b x : ℝ) : logb b |x| = logb b x := congrArg (· / log b) (log_abs x)
@[simp] theorem logb_neg_eq_logb (b x : ℝ) : logb b (-x) = logb b x := congrArg (· / log b) (log_neg_eq_log x)
@[simp] theorem logb_inv (b x : ℝ) : logb b x⁻¹ = -logb b x := by rw [logb, log_inv, neg_div, logb]
@[simp] theorem logb_inv_base (b x : ℝ) : logb b⁻¹ x = -logb b x := by rw [logb, log_inv, div_neg, logb]
@[simp] theorem logb_eq_zero : logb b x = 0 ↔ b = 0 ∨ b = 1 ∨ b = -1 ∨ x = 0 ∨ x = 1 ∨ x = -1 := by
  rw [logb, div_eq_zero_iff, or_comm]; simp only [log_eq_zero, or_assoc]
theorem logb_mul (hx : x ≠ 0) (hy : y ≠ 0) : logb b (x * y) = logb b x + logb b y := by rw [logb, log_mul hx hy]; exact add_div ..
theorem logb_div (hx : x ≠ 0) (hy : y ≠ 0) : logb b (x / y) = logb b x - logb b y := by rw [logb, log_div hx hy]; exact sub_div ..
theorem logb_pow (b x : ℝ) (k : ℕ) : logb b (x ^ k) = k * logb b x := by rw [logb, log_pow]; exact mul_div_assoc ..
theorem logb_rpow_eq_mul_logb_of_pos (h : 0 < x) : logb b (x ^ y) = y * logb b x := by rw [logb, log_rpow h]; exact mul_div_assoc ..
theorem logb_prod (s : Finset ι) (f : ι → ℝ) (h : ∀ i ∈ s, f i ≠ 0) : logb b (∏ i ∈ s, f i) = ∑ i ∈ s, logb b (f i) := by
  simp only [logb, log_prod h, sum_div]
theorem inv_logb (a b : ℝ) : (logb a b)⁻¹ = logb b a := inv_div ..
theorem mul_logb {a c : ℝ} (h : b ≠ 0) (k : b ≠ 1) (l : b ≠ -1) : logb a b * logb b c = logb a c :=
  (mul_comm ..).trans (div_mul_div_cancel₀ (log_ne_zero.mpr ⟨h, k, l⟩))

@[simp] theorem logb_rpow (pos : 0 < b) (ne : b ≠ 1) : logb b (b ^ x) = x := by
  rw [logb, log_rpow pos, mul_div_cancel_right₀ _ (log_ne_zero_of_pos_of_ne_one pos ne)]
@[simp] theorem rpow_logb (pos : 0 < b) (ne : b ≠ 1) (h : 0 < x) : b ^ logb b x = x := by
  rw [rpow_def_of_pos pos, logb, mul_div_cancel₀ _ (log_ne_zero_of_pos_of_ne_one pos ne), exp_log h]
theorem logb_eq_iff_rpow_eq (pos : 0 < b) (ne : b ≠ 1) (h : 0 < y) : logb b y = x ↔ b ^ x = y := by
  rw [← rpow_right_inj pos ne, rpow_logb pos ne h, eq_comm]

section
variable (hb : 1 < b)
include hb

theorem logb_le_iff_le_rpow (h : 0 < x) : logb b x ≤ y ↔ x ≤ b ^ y := by
  rw [logb, div_le_iff₀' (log_pos hb), log_le_iff_le_exp h, rpow_def_of_pos (one_pos.trans hb)]
theorem le_logb_iff_rpow_le (h : 0 < y) : x ≤ logb b y ↔ b ^ x ≤ y := by
  rw [logb, le_div_iff₀' (log_pos hb), le_log_iff_exp_le h, rpow_def_of_pos (one_pos.trans hb)]
theorem logb_lt_iff_lt_rpow (h : 0 < x) : logb b x < y ↔ x < b ^ y := lt_iff_lt_of_le_iff_le (le_logb_iff_rpow_le hb h)
theorem lt_logb_iff_rpow_lt (h : 0 < y) : x < logb b y ↔ b ^ x < y := lt_iff_lt_of_le_iff_le (logb_le_iff_le_rpow hb h)
@[simp] theorem logb_le_logb (hx : 0 < x) (hy : 0 < y) : logb b x ≤ logb b y ↔ x ≤ y :=
  (div_le_div_iff_of_pos_right (log_pos hb)).trans (log_le_log_iff hx hy)
@[simp] theorem logb_lt_logb_iff (hx : 0 < x) (hy : 0 < y) : logb b x < logb b y ↔ x < y :=
  lt_iff_lt_of_le_iff_le (logb_le_logb hb hy hx)
@[gcongr] theorem logb_le_logb_of_le (hx : 0 < x) (h : x ≤ y) : logb b x ≤ logb b y := (logb_le_logb hb hx (hx.trans_le h)).mpr h
@[gcongr] theorem logb_lt_logb (hx : 0 < x) (h : x < y) : logb b x < logb b y := (logb_lt_logb_iff hb hx (hx.trans h)).mpr h
theorem strictMonoOn_logb : StrictMonoOn (logb b) (Set.Ioi 0) := fun _ h _ _ => logb_lt_logb hb h
theorem logb_injOn_pos : Set.InjOn (logb b) (Set.Ioi 0) := (strictMonoOn_logb hb).injOn
theorem logb_pos_iff (h : 0 < x) : 0 < logb b x ↔ 1 < x := by rw [lt_logb_iff_rpow_lt hb h, rpow_zero]
theorem logb_nonneg_iff (h : 0 < x) : 0 ≤ logb b x ↔ 1 ≤ x := by rw [le_logb_iff_rpow_le hb h, rpow_zero]
theorem logb_neg_iff (h : 0 < x) : logb b x < 0 ↔ x < 1 := lt_iff_lt_of_le_iff_le (logb_nonneg_iff hb h)
@[positivity] theorem logb_pos (h : 1 < x) : 0 < logb b x := div_pos (log_pos h) (log_pos hb)
@[positivity] theorem logb_nonneg (h : 1 ≤ x) : 0 ≤ logb b x := div_nonneg (log_nonneg h) (log_pos hb).le
theorem logb_neg (pos : 0 < x) (h : x < 1) : logb b x < 0 := (logb_neg_iff hb pos).mpr h
end

end Real
