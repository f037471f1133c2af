import Library.Theorems.Estimates
import Library.Theorems.Functions
import Library.Theorems.Sqrt

/-! Further forms of the inequalities of sums, products, powers and quotients. -/

variable {α : Type _} {a b c d : α} {m n : ℕ}

section
variable [LinearOrder α]

theorem le_of_forall_gt (h : ∀ c, a < c → b < c) : b ≤ a := not_lt.mp fun lt => (h b lt).false
alias le_of_forall_lt' := le_of_forall_gt
theorem not_lt_iff_eq_or_lt : ¬ a < b ↔ a = b ∨ b < a := by grind
theorem eq_or_lt_of_not_lt (h : ¬ a < b) : a = b ∨ b < a := by grind
theorem eq_of_ge_of_not_gt (h : a ≤ b) (k : ¬ a < b) : b = a := by grind
theorem LE.le.le_iff_eq (h : a ≤ b) : b ≤ a ↔ b = a := by grind
theorem LE.le.gt_iff_ne (h : a ≤ b) : a < b ↔ b ≠ a := by grind
theorem max_def' (a b : α) : max a b = if b ≤ a then a else b := by grind
theorem min_def' (a b : α) : min a b = if b ≤ a then b else a := by grind
@[simp] theorem left_eq_sup : a = max a b ↔ b ≤ a := eq_comm.trans sup_eq_left
@[simp] theorem right_eq_sup : b = max a b ↔ a ≤ b := eq_comm.trans sup_eq_right
@[simp] theorem left_eq_inf : a = min a b ↔ a ≤ b := eq_comm.trans inf_eq_left
@[simp] theorem right_eq_inf : b = min a b ↔ b ≤ a := eq_comm.trans inf_eq_right
theorem sup_eq_max : a ⊔ b = max a b := rfl
theorem inf_eq_min : a ⊓ b = min a b := rfl
end

section
variable [CommSemiring α] [LinearOrder α] [IsStrictOrderedRing α]

alias Left.mul_pos := _root_.mul_pos
alias Left.mul_nonneg := _root_.mul_nonneg
alias Left.add_pos := _root_.add_pos
alias Right.add_pos_of_nonneg_of_pos := _root_.add_pos_of_nonneg_of_pos
alias zero_lt_mul_left := mul_pos_iff_of_pos_left
alias zero_lt_mul_right := mul_pos_iff_of_pos_right
alias zero_le_mul_left := mul_nonneg_iff_of_pos_left
alias zero_le_mul_right := mul_nonneg_iff_of_pos_right
alias mul_nonneg_iff_left_nonneg_of_pos := mul_nonneg_iff_of_pos_right
alias mul_nonneg_iff_right_nonneg_of_pos := mul_nonneg_iff_of_pos_left
alias pow_right_mono := pow_right_mono₀
alias pow_right_strictMono := pow_right_strictMono₀
alias one_le_mul := one_le_mul_of_one_le_of_one_le

theorem lt_add_of_pos_of_lt (h : 0 < a) (k : b < c) : b < a + c := lt_add_of_pos_of_le h k.le
theorem lt_add_of_lt_of_pos (k : b < c) (h : 0 < a) : b < c + a := lt_add_of_le_of_pos k.le h
theorem add_lt_of_neg_right (a : α) (h : b < 0) : a + b < a := by simpa
theorem add_le_of_nonpos_left (h : b ≤ 0) : b + a ≤ a := by simpa
theorem add_eq_add_iff_eq_and_eq (h : a ≤ c) (k : b ≤ d) : a + b = c + d ↔ a = c ∧ b = d :=
  ⟨fun e => ⟨h.antisymm (not_lt.mp fun lt => (add_lt_add_of_lt_of_le lt k).ne e),
    k.antisymm (not_lt.mp fun lt => (add_lt_add_of_le_of_lt h lt).ne e)⟩, fun e => e.1 ▸ e.2 ▸ rfl⟩
theorem mul_le_mul_of_nonneg' (h : a ≤ b) (k : c ≤ d) (hc : 0 ≤ c) (hb : 0 ≤ b) : a * c ≤ b * d := mul_le_mul h k hc hb
alias mul_le_mul_of_le_of_le := mul_le_mul_of_nonneg
theorem mul_lt_mul_of_nonneg (h : a < b) (k : c < d) (ha : 0 ≤ a) (hc : 0 ≤ c) : a * c < b * d := mul_lt_mul'' h k ha hc
theorem mul_lt_mul_of_pos (h : a < b) (k : c < d) (ha : 0 < a) (hd : 0 < d) : a * c < b * d :=
  (mul_lt_mul_of_pos_left k ha).trans (mul_lt_mul_of_pos_right h hd)
theorem mul_lt_mul_of_le_of_lt_of_nonneg_of_pos (h : a ≤ b) (k : c < d) (hc : 0 ≤ c) (hb : 0 < b) : a * c < b * d :=
  mul_lt_mul' h k hc hb
theorem mul_lt_one_of_nonneg_of_lt_one_left (p : 0 ≤ a) (h : a < 1) (k : b ≤ 1) : a * b < 1 :=
  (mul_le_of_le_one_right p k).trans_lt h
theorem mul_lt_one_of_nonneg_of_lt_one_right (h : a ≤ 1) (p : 0 ≤ b) (k : b < 1) : a * b < 1 :=
  (mul_le_of_le_one_left p h).trans_lt k
theorem lt_two_mul_self (h : 0 < a) : a < 2 * a := lt_mul_of_one_lt_left h one_lt_two

alias pow_left_strictMonoOn := pow_left_strictMonoOn₀
theorem pow_le_pow_right_of_le_one (p : 0 ≤ a) (h : a ≤ 1) (le : m ≤ n) : a ^ n ≤ a ^ m := pow_le_pow_of_le_one p h le
alias lt_self_pow := lt_self_pow₀
theorem nonneg_le_nonneg_of_sq_le_sq (p : 0 ≤ b) (h : a * a ≤ b * b) : a ≤ b := not_lt.mp fun lt => (mul_self_lt_mul_self p lt).not_ge h
theorem lt_of_mul_self_lt_mul_self (p : 0 ≤ b) (h : a * a < b * b) : a < b := not_le.mp fun le => (mul_self_le_mul_self p le).not_gt h
theorem sq_lt_one_iff₀ (p : 0 ≤ a) : a ^ 2 < 1 ↔ a < 1 := pow_lt_one_iff_of_nonneg p (by decide)
theorem one_lt_sq_iff₀ (p : 0 ≤ a) : 1 < a ^ 2 ↔ 1 < a := one_lt_pow_iff_of_nonneg p (by decide)
alias sq_le_one_iff := sq_le_one_iff₀
alias sq_lt_one_iff := sq_lt_one_iff₀
alias one_le_sq_iff := one_le_sq_iff₀
alias one_lt_sq_iff := one_lt_sq_iff₀

@[simp] theorem Nat.cast_nonpos : (n : α) ≤ 0 ↔ n = 0 := by rw [← not_lt, Nat.cast_pos]; omega
theorem Nat.ofNat_le [m.AtLeastTwo] [n.AtLeastTwo] :
    (no_index (OfNat.ofNat m) : α) ≤ no_index (OfNat.ofNat n) ↔ (OfNat.ofNat m : ℕ) ≤ OfNat.ofNat n := Nat.cast_le
theorem Nat.ofNat_lt [m.AtLeastTwo] [n.AtLeastTwo] :
    (no_index (OfNat.ofNat m) : α) < no_index (OfNat.ofNat n) ↔ (OfNat.ofNat m : ℕ) < OfNat.ofNat n := Nat.cast_lt
theorem Nat.not_ofNat_le_one [n.AtLeastTwo] : ¬ (no_index (OfNat.ofNat n) : α) ≤ 1 := not_le.mpr Nat.one_lt_ofNat
theorem Nat.not_ofNat_lt_one [n.AtLeastTwo] : ¬ (no_index (OfNat.ofNat n) : α) < 1 := not_lt.mpr Nat.one_le_ofNat
end

section
variable [CommRing α] [LinearOrder α] [IsStrictOrderedRing α]

@[simp] theorem neg_le_self_iff : -a ≤ a ↔ 0 ≤ a := by grind
@[simp] theorem le_neg_self_iff : a ≤ -a ↔ a ≤ 0 := by grind
@[simp] theorem neg_lt_self_iff : -a < a ↔ 0 < a := lt_iff_lt_of_le_iff_le le_neg_self_iff
@[simp] theorem lt_neg_self_iff : a < -a ↔ a < 0 := lt_iff_lt_of_le_iff_le neg_le_self_iff
@[simp] theorem le_sub_self_iff (a : α) : a ≤ a - b ↔ b ≤ 0 := by rw [le_sub_comm, sub_self]
@[simp] theorem le_add_neg_iff_add_le : c ≤ a + -b ↔ c + b ≤ a := by rw [← sub_eq_add_neg, le_sub_iff_add_le]
@[simp] theorem add_neg_le_iff_le_add : a + -b ≤ c ↔ a ≤ c + b := by rw [← sub_eq_add_neg, sub_le_iff_le_add]
@[simp] theorem le_neg_add_iff_add_le : b ≤ -a + c ↔ a + b ≤ c := by rw [neg_add_eq_sub, le_sub_iff_add_le']
@[simp] theorem neg_add_le_iff_le_add : -b + a ≤ c ↔ a ≤ b + c := by rw [neg_add_eq_sub, sub_le_iff_le_add']
@[simp] theorem lt_add_neg_iff_add_lt : c < a + -b ↔ c + b < a := lt_iff_lt_of_le_iff_le add_neg_le_iff_le_add
@[simp] theorem add_neg_lt_iff_lt_add : a + -b < c ↔ a < c + b := lt_iff_lt_of_le_iff_le le_add_neg_iff_add_le
@[simp] theorem lt_neg_add_iff_add_lt : b < -a + c ↔ a + b < c := lt_iff_lt_of_le_iff_le neg_add_le_iff_le_add
@[simp] theorem neg_add_lt_iff_lt_add : -b + a < c ↔ a < b + c := lt_iff_lt_of_le_iff_le le_neg_add_iff_add_le
theorem le_neg_iff_add_nonpos_right : a ≤ -b ↔ a + b ≤ 0 := by rw [← zero_sub, le_sub_iff_add_le]
theorem le_neg_iff_add_nonpos_left : a ≤ -b ↔ b + a ≤ 0 := by rw [← zero_sub, le_sub_iff_add_le']
theorem neg_le_iff_add_nonneg' : -a ≤ b ↔ 0 ≤ a + b := by rw [← zero_sub, sub_le_iff_le_add']
theorem le_sub_left_of_add_le : a + b ≤ c → b ≤ c - a := le_sub_iff_add_le'.mpr
theorem add_le_of_le_sub_right : a ≤ c - b → a + b ≤ c := le_sub_iff_add_le.mp
theorem lt_sub_right_of_add_lt : a + b < c → a < c - b := lt_sub_iff_add_lt.mpr
theorem sub_left_lt_of_lt_add : a < b + c → a - b < c := sub_lt_iff_lt_add'.mpr
theorem le_add_of_sub_left_le : a - b ≤ c → a ≤ b + c := sub_le_iff_le_add'.mp
theorem le_of_neg_le_neg : -b ≤ -a → a ≤ b := neg_le_neg_iff.mp
theorem lt_of_neg_lt_neg : -b < -a → a < b := neg_lt_neg_iff.mp
theorem neg_le_of_neg_le : -a ≤ b → -b ≤ a := neg_le.mp
theorem le_neg_of_le_neg : a ≤ -b → b ≤ -a := le_neg.mp
theorem neg_lt_of_neg_lt : -a < b → -b < a := neg_lt.mp
theorem lt_neg_of_lt_neg : a < -b → b < -a := lt_neg.mp

theorem neg_of_mul_pos_right (h : 0 < a * b) (p : a ≤ 0) : b < 0 := neg_of_mul_pos_left (mul_comm a b ▸ h) p
theorem pos_of_mul_neg_right (h : a * b < 0) (p : a ≤ 0) : 0 < b := pos_of_mul_neg_left (mul_comm a b ▸ h) p
theorem nonneg_of_mul_nonpos_left (h : a * b ≤ 0) (p : b < 0) : 0 ≤ a := not_lt.mp fun q => (mul_pos_of_neg_of_neg q p).not_ge h
theorem nonneg_of_mul_nonpos_right (h : a * b ≤ 0) (p : a < 0) : 0 ≤ b := nonneg_of_mul_nonpos_left (mul_comm a b ▸ h) p
theorem mul_add_mul_lt_mul_add_mul (h : a < b) (k : c < d) : a * d + b * c < a * c + b * d := by
  have := mul_pos (sub_pos.mpr h) (sub_pos.mpr k); grind
theorem mul_nonneg_of_three (a b c : α) : 0 ≤ a * b ∨ 0 ≤ b * c ∨ 0 ≤ c * a := by simp only [mul_nonneg_iff]; grind
theorem sq_add_sq_eq_zero : a ^ 2 + b ^ 2 = 0 ↔ a = 0 ∧ b = 0 := by rw [sq, sq, mul_self_add_mul_self_eq_zero]

theorem Odd.pow_nonpos_iff (h : Odd n) : a ^ n ≤ 0 ↔ a ≤ 0 := le_iff_le_iff_lt_iff_lt.mpr h.pow_pos_iff
theorem Even.pow_pos_iff (h : Even n) (hn : n ≠ 0) : 0 < a ^ n ↔ a ≠ 0 := ⟨fun p => (pow_ne_zero_iff hn).mp p.ne', h.pow_pos⟩

theorem abs_le_abs_of_nonpos (p : a ≤ 0) (h : b ≤ a) : |a| ≤ |b| := by
  simpa using abs_le_abs_of_nonneg (neg_nonneg.mpr p) (neg_le_neg h)
theorem abs_eq_iff_mul_self_eq : |a| = |b| ↔ a * a = b * b := by rw [← sq, ← sq, sq_eq_sq_iff_abs_eq_abs]
theorem abs_lt_iff_mul_self_lt : |a| < |b| ↔ a * a < b * b := by rw [← sq, ← sq, sq_lt_sq]
theorem abs_le_iff_mul_self_le : |a| ≤ |b| ↔ a * a ≤ b * b := by rw [← sq, ← sq, sq_le_sq]
theorem abs_add' (a b : α) : |a| ≤ |b| + |b + a| := by simpa using abs_add_le (-b) (b + a)
theorem abs_sub_abs_le_abs_add (a b : α) : |a| - |b| ≤ |a + b| := by simpa using abs_sub_abs_le_abs_sub a (-b)
theorem add_abs_nonneg (a : α) : 0 ≤ a + |a| := neg_le_iff_add_nonneg'.mp (neg_le_abs a)
theorem abs_sub_lt_of_nonneg_of_lt (p : 0 ≤ a) (h : a < c) (q : 0 ≤ b) (k : b < c) : |a - b| < c := by rw [abs_lt]; grind
theorem abs_sub_le_of_nonneg_of_le (p : 0 ≤ a) (h : a ≤ c) (q : 0 ≤ b) (k : b ≤ c) : |a - b| ≤ c := by rw [abs_le]; grind
end

section
variable [Field α] [LinearOrder α] [IsStrictOrderedRing α]

theorem div_le_div_of_le (p : 0 ≤ c) (h : a ≤ b) : a / c ≤ b / c := div_le_div_of_nonneg_right h p
theorem div_le_div_of_le_of_nonneg (h : a ≤ b) (p : 0 ≤ c) : a / c ≤ b / c := div_le_div_of_nonneg_right h p
theorem div_lt_div_of_lt (p : 0 < c) (h : a < b) : a / c < b / c := div_lt_div_of_pos_right h p
alias div_le_div_of_le_left := div_le_div_of_nonneg_left
alias div_lt_div_of_lt_left := div_lt_div_of_pos_left
theorem div_lt_div_of_neg_of_lt (h : c < 0) (k : b < a) : a / c < b / c := (div_lt_div_right_of_neg h).mpr k
theorem div_le_iff_of_neg' (h : c < 0) : b / c ≤ a ↔ c * a ≤ b := by rw [div_le_iff_of_neg h, mul_comm]
theorem le_div_iff_of_neg' (h : c < 0) : a ≤ b / c ↔ b ≤ c * a := by rw [le_div_iff_of_neg h, mul_comm]
theorem div_lt_iff_of_neg' (h : c < 0) : b / c < a ↔ c * a < b := by rw [div_lt_iff_of_neg h, mul_comm]
theorem lt_div_iff_of_neg' (h : c < 0) : a < b / c ↔ b < c * a := by rw [lt_div_iff_of_neg h, mul_comm]
theorem div_le_one_of_neg (h : b < 0) : a / b ≤ 1 ↔ b ≤ a := by rw [div_le_iff_of_neg h, one_mul]
theorem div_lt_one_of_neg (h : b < 0) : a / b < 1 ↔ b < a := by rw [div_lt_iff_of_neg h, one_mul]
theorem one_le_div_of_neg (h : b < 0) : 1 ≤ a / b ↔ a ≤ b := by rw [le_div_iff_of_neg h, one_mul]
theorem one_lt_div_of_neg (h : b < 0) : 1 < a / b ↔ a < b := by rw [lt_div_iff_of_neg h, one_mul]
theorem div_lt_one_iff : a / b < 1 ↔ 0 < b ∧ a < b ∨ b = 0 ∨ b < 0 ∧ b < a := by
  obtain h | rfl | h := lt_trichotomy b 0 <;> simp [div_lt_one_of_neg, div_lt_one, *] <;> grind
theorem one_le_div_iff : 1 ≤ a / b ↔ 0 < b ∧ b ≤ a ∨ b < 0 ∧ a ≤ b := by rw [← not_lt, div_lt_one_iff]; grind
theorem le_div_comm₀ (p : 0 < a) (q : 0 < c) : a ≤ b / c ↔ c ≤ b / a := by rw [le_div_iff₀ q, le_div_iff₀' p]
theorem div_le_comm₀ (p : 0 < b) (q : 0 < c) : a / b ≤ c ↔ a / c ≤ b := by rw [div_le_iff₀ p, div_le_iff₀' q]
theorem lt_div_comm₀ (p : 0 < a) (q : 0 < c) : a < b / c ↔ c < b / a := by rw [lt_div_iff₀ q, lt_div_iff₀' p]
theorem div_lt_comm₀ (p : 0 < b) (q : 0 < c) : a / b < c ↔ a / c < b := by rw [div_lt_iff₀ p, div_lt_iff₀' q]
theorem mul_le_of_le_div₀ (p : 0 ≤ b) (q : 0 ≤ c) (h : a ≤ b / c) : a * c ≤ b :=
  q.eq_or_lt.elim (by simp [← ·, p]) (le_div_iff₀ · |>.mp h)
alias mul_le_of_nonneg_of_le_div := mul_le_of_le_div₀
theorem lt_inv_mul_iff₀ (p : 0 < c) : a < c⁻¹ * b ↔ c * a < b := by rw [inv_mul_eq_div, lt_div_iff₀' p]
theorem lt_mul_inv_iff₀ (p : 0 < c) : a < b * c⁻¹ ↔ a * c < b := by rw [← div_eq_mul_inv, lt_div_iff₀ p]
theorem inv_mul_le_iff₀' (p : 0 < c) : c⁻¹ * b ≤ a ↔ b ≤ a * c := by rw [inv_mul_eq_div, div_le_iff₀ p]
alias le_inv := le_inv_comm₀
alias lt_inv := lt_inv_comm₀
theorem one_lt_inv_iff₀ : 1 < a⁻¹ ↔ 0 < a ∧ a < 1 := by rw [← one_div, one_lt_div_iff]; grind
theorem inv_le_one_iff₀ : a⁻¹ ≤ 1 ↔ a ≤ 0 ∨ 1 ≤ a := by rw [← not_lt, one_lt_inv_iff₀]; grind
alias one_lt_inv_iff := one_lt_inv_iff₀
alias one_le_inv_iff := one_le_inv_iff₀
alias inv_lt_one_iff := inv_lt_one_iff₀
alias inv_le_one_iff := inv_le_one_iff₀
alias inv_neg'' := inv_lt_zero
theorem one_lt_inv (p : 0 < a) (h : a < 1) : 1 < a⁻¹ := one_lt_inv_iff₀.mpr ⟨p, h⟩
theorem one_le_inv (p : 0 < a) (h : a ≤ 1) : 1 ≤ a⁻¹ := one_le_inv_iff₀.mpr ⟨p, h⟩
theorem one_lt_one_div (p : 0 < a) (h : a < 1) : 1 < 1 / a := (one_lt_div p).mpr h
theorem one_le_one_div (p : 0 < a) (h : a ≤ 1) : 1 ≤ 1 / a := (one_le_div p).mpr h
theorem le_of_one_div_le_one_div (p : 0 < a) (h : 1 / a ≤ 1 / b) : b ≤ a := not_lt.mp fun lt => (one_div_lt_one_div_of_lt p lt).not_ge h
theorem lt_of_one_div_lt_one_div (p : 0 < a) (h : 1 / a < 1 / b) : b < a := not_le.mp fun le => (one_div_le_one_div_of_le p le).not_gt h
theorem one_div_nonpos : 1 / a ≤ 0 ↔ a ≤ 0 := by rw [one_div, inv_nonpos]
theorem one_div_pow_le_one_div_pow_of_le (h : 1 ≤ a) (le : m ≤ n) : 1 / a ^ n ≤ 1 / a ^ m :=
  one_div_le_one_div_of_le (pow_pos (one_pos.trans_le h) m) (pow_le_pow_right₀ h le)
@[simp] theorem half_lt_self_iff : a / 2 < a ↔ 0 < a := by simpa using add_div_two_lt_right (a := 0) (b := a)
@[simp] theorem half_le_self_iff : a / 2 ≤ a ↔ 0 ≤ a := by rw [div_le_iff₀ two_pos, mul_two, le_add_iff_nonneg_left]
alias div_two_lt_of_pos := half_lt_self
theorem two_inv_lt_one : (2⁻¹ : α) < 1 := inv_lt_one_of_one_lt₀ one_lt_two
theorem le_of_forall_sub_le (h : ∀ ε > 0, b - ε ≤ a) : b ≤ a := le_of_forall_pos_le_add fun ε p => sub_le_iff_le_add.mp (h ε p)

alias zpow_le_of_le := zpow_le_zpow_right₀
alias zpow_strictMono := zpow_right_strictMono₀
theorem zpow_right_inj₀ {m n : ℤ} (p : 0 < a) (h : a ≠ 1) : a ^ m = a ^ n ↔ m = n := by
  obtain lt | lt := h.lt_or_gt
  · simpa [inv_zpow] using (zpow_right_strictMono₀ (one_lt_inv p lt)).injective.eq_iff (a := m) (b := n)
  · exact (zpow_right_strictMono₀ lt).injective.eq_iff
@[simp, norm_cast] theorem Rat.cast_nonpos {q : ℚ} : (q : α) ≤ 0 ↔ q ≤ 0 := le_iff_le_iff_lt_iff_lt.mpr Rat.cast_pos

variable [FloorRing α] {z : ℤ}

theorem exists_rat_gt (a : α) : ∃ q : ℚ, a < q := (exists_rat_btwn (lt_add_one a)).imp fun _ => (·.1)
theorem exists_rat_lt (a : α) : ∃ q : ℚ, q < a := (exists_rat_btwn (sub_one_lt a)).imp fun _ => (·.2)
theorem exists_pos_rat_lt (p : 0 < a) : ∃ q : ℚ, 0 < q ∧ q < a := by simpa using exists_rat_btwn p
theorem Int.lt_succ_floor (a : α) : a < (⌊a⌋ + 1 : ℤ) := Int.floor_lt.mp (Int.lt_succ _)
theorem Rat.floor_intCast_div_natCast (z : ℤ) (n : ℕ) : ⌊(z / n : α)⌋ = z / n := by rw [Int.floor_div_natCast, Int.floor_intCast]
alias Rat.floor_int_div_nat_eq_div := Rat.floor_intCast_div_natCast
@[simp] theorem Nat.ceil_zero : ⌈(0 : α)⌉₊ = 0 := by simp
@[simp] theorem Nat.ceil_one : ⌈(1 : α)⌉₊ = 1 := by simpa using Nat.ceil_natCast (α := α) 1
end

namespace Real
variable {x y : ℝ}

theorem sqrt_le_sqrt_iff' (h : 0 < x) : √x ≤ √y ↔ x ≤ y := le_iff_le_iff_lt_iff_lt.mpr (sqrt_lt_sqrt_iff_of_pos h)
theorem sq_lt : x ^ 2 < y ↔ -√y < x ∧ x < √y := by rw [← abs_lt, lt_sqrt (abs_nonneg x), sq_abs]
theorem neg_sqrt_le_of_sq_le (h : x ^ 2 ≤ y) : -√y ≤ x := neg_le_of_abs_le (abs_le_sqrt h)
theorem sqrt_one_add_le (h : -1 ≤ x) : √(1 + x) ≤ 1 + x / 2 := (sqrt_le_left (by grind)).mpr (by have := sq_nonneg x; grind)

end Real

-- With this, `norm_cast` moves a cast past a negative numeral.
attribute [norm_cast] Int.cast_negSucc
