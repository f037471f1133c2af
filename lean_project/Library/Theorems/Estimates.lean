import Library.Definitions.Notions
import Library.Theorems.Naturals
import Library.Theorems.Parity
import Library.Theorems.Sqrt

/-! More on ordered rings and fields: signs of products, powers, fractions, extremes, floors and roots. -/

universe u
variable {α : Type u} {a b c d : α} {m n : ℕ}

section
variable {a b c d : ℕ}

theorem add_tsub_assoc_of_le (h : c ≤ b) (a : ℕ) : a + b - c = a + (b - c) := by omega
theorem tsub_add_eq_add_tsub (h : b ≤ a) : a - b + c = a + c - b := by omega
theorem le_tsub_iff_right (h : a ≤ c) : b ≤ c - a ↔ b + a ≤ c := by omega
theorem lt_tsub_iff_right : a < b - c ↔ a + c < b := by omega
theorem lt_tsub_iff_left : a < b - c ↔ c + a < b := by omega
theorem tsub_lt_iff_right (h : b ≤ a) : a - b < c ↔ a < c + b := by omega
theorem tsub_le_tsub (p : a ≤ b) (q : c ≤ d) : a - d ≤ b - c := by omega
theorem tsub_le_tsub_right (h : a ≤ b) (c : ℕ) : a - c ≤ b - c := by omega
theorem tsub_lt_self (p : 0 < a) (q : 0 < b) : a - b < a := by omega
theorem tsub_tsub_cancel_of_le (h : a ≤ b) : b - (b - a) = a := by omega
theorem le_add_tsub : a ≤ b + (a - b) := by omega
theorem le_tsub_of_add_le_left (h : a + b ≤ c) : b ≤ c - a := by omega
theorem eq_tsub_of_add_eq (h : a + c = b) : a = b - c := by omega
theorem tsub_eq_of_eq_add (h : a = c + b) : a - b = c := by omega
end

theorem le_of_forall_le [Preorder α] (h : ∀ c, c ≤ a → c ≤ b) : a ≤ b := h a le_rfl
theorem mul_pow_sub_one [Monoid α] (h : n ≠ 0) (a : α) : a * a ^ (n - 1) = a ^ n := by rw [← pow_succ', Nat.sub_add_cancel (by omega)]
theorem pow_sub_one_mul [Monoid α] (h : n ≠ 0) (a : α) : a ^ (n - 1) * a = a ^ n := by rw [← pow_succ, Nat.sub_add_cancel (by omega)]
theorem zero_pow_eq [Semiring α] (n : ℕ) : (0 : α) ^ n = if n = 0 then 1 else 0 := by split <;> simp [*]
theorem Nat.cast_comm [Semiring α] (n : ℕ) (a : α) : n * a = a * n := by induction n <;> simp [add_mul, mul_add, *]
@[norm_cast] theorem Nat.cast_ne_one [Semiring α] [CharZero α] : (n : α) ≠ 1 ↔ n ≠ 1 := Nat.cast_eq_one.not
theorem mul_right_eq_self₀ [Semiring α] [IsDomain α] : a * b = a ↔ b = 1 ∨ a = 0 := by simpa using mul_eq_mul_left_iff (a := a) (b := b) (c := 1)
theorem mul_left_eq_self₀ [Semiring α] [IsDomain α] : a * b = b ↔ a = 1 ∨ b = 0 := by simpa using mul_eq_mul_right_iff (a := a) (b := 1) (c := b)
alias neg_one_pow_two := neg_one_sq
alias neg_pow_two := neg_sq
alias two_mul_le_add_pow_two := two_mul_le_add_sq

section
variable [Field α]

theorem mul_eq_one_iff_eq_inv₀ (h : b ≠ 0) : a * b = 1 ↔ a = b⁻¹ := by grind
theorem mul_inv_eq_one₀ (h : b ≠ 0) : a * b⁻¹ = 1 ↔ a = b := by grind
theorem inv_mul_eq_one₀ (h : a ≠ 0) : a⁻¹ * b = 1 ↔ a = b := by grind
theorem same_add_div (h : b ≠ 0) : (b + a) / b = 1 + a / b := by grind
theorem same_sub_div (h : b ≠ 0) : (b - a) / b = 1 - a / b := by grind
@[simp] theorem mul_self_div_self (a : α) : a * a / a = a := by by_cases h : a = 0 <;> simp [h]
@[simp] theorem div_self_mul_self' (a : α) : a / (a * a) = a⁻¹ := by by_cases h : a = 0; simp [h]; exact div_mul_cancel_left₀ h a
theorem zero_zpow (z : ℤ) (h : z ≠ 0) : (0 : α) ^ z = 0 := by obtain ⟨n, rfl | rfl⟩ := z.eq_nat_or_neg <;> simp_all [zpow_neg]
end

section
variable [Semiring α] [LinearOrder α] [IsStrictOrderedRing α]

theorem exists_gt (a : α) : ∃ b, a < b := ⟨_, lt_add_one a⟩
theorem lt_mul_left (p : 0 < a) (q : 1 < b) : a < b * a := lt_mul_of_one_lt_left p q
theorem lt_mul_right (p : 0 < a) (q : 1 < b) : a < a * b := lt_mul_of_one_lt_right p q
theorem lt_mul_self (h : 1 < a) : a < a * a := lt_mul_left (one_pos.trans h) h
theorem lt_self_pow₀ (h : 1 < a) (k : 1 < m) : a < a ^ m := by simpa using pow_lt_pow_right₀ h k
theorem pow_lt_self_of_lt_one₀ (p : 0 < a) (q : a < 1) (k : 1 < n) : a ^ n < a := by simpa using pow_right_strictAnti₀ p q k
theorem sq_le (p : 0 ≤ a) (q : a ≤ 1) : a ^ 2 ≤ a := pow_le_of_le_one p q two_ne_zero
theorem one_le_sq_iff₀ (h : 0 ≤ a) : 1 ≤ a ^ 2 ↔ 1 ≤ a := one_le_pow_iff_of_nonneg h two_ne_zero
theorem sq_le_one_iff₀ (h : 0 ≤ a) : a ^ 2 ≤ 1 ↔ a ≤ 1 := pow_le_one_iff_of_nonneg h two_ne_zero
theorem pow_le_pow_iff_right_of_lt_one₀ (p : 0 < a) (q : a < 1) : a ^ m ≤ a ^ n ↔ n ≤ m := (pow_right_strictAnti₀ p q).le_iff_ge
theorem pow_lt_pow_iff_right_of_lt_one₀ (p : 0 < a) (q : a < 1) : a ^ m < a ^ n ↔ n < m := (pow_right_strictAnti₀ p q).lt_iff_gt
theorem neg_of_mul_neg_left (h : a * b < 0) (p : 0 ≤ b) : a < 0 := lt_of_not_ge fun q => h.not_ge (mul_nonneg q p)
theorem neg_of_mul_neg_right (h : a * b < 0) (p : 0 ≤ a) : b < 0 := lt_of_not_ge fun q => h.not_ge (mul_nonneg p q)
theorem nonpos_of_mul_nonpos_left (h : a * b ≤ 0) (p : 0 < b) : a ≤ 0 := le_of_not_gt fun q => h.not_gt (mul_pos q p)
theorem nonpos_of_mul_nonpos_right (h : a * b ≤ 0) (p : 0 < a) : b ≤ 0 := le_of_not_gt fun q => h.not_gt (mul_pos p q)
theorem add_one_le_two_mul (h : 1 ≤ a) : a + 1 ≤ 2 * a := two_mul a ▸ add_le_add le_rfl h
theorem add_le_mul (p : 2 ≤ a) (q : 2 ≤ b) : a + b ≤ a * b := (le_total a b).elim
  (fun h => (two_mul b ▸ add_le_add h le_rfl).trans (mul_le_mul_of_nonneg_right p (zero_le_two.trans q)))
  fun h => (mul_two a ▸ add_le_add le_rfl h).trans (mul_le_mul_of_nonneg_left q (zero_le_two.trans p))
theorem max_le_add_of_nonneg (p : 0 ≤ a) (q : 0 ≤ b) : max a b ≤ a + b := max_le (le_add_of_nonneg_right q) (le_add_of_nonneg_left p)
theorem max_mul_of_nonneg (a b : α) (h : 0 ≤ c) : max a b * c = max (a * c) (b * c) :=
  Monotone.map_max (f := (· * c)) fun _ _ le => mul_le_mul_of_nonneg_right le h
theorem pow_add_pow_le (p : 0 ≤ a) (q : 0 ≤ b) (h : n ≠ 0) : a ^ n + b ^ n ≤ (a + b) ^ n := by
  obtain ⟨n, rfl⟩ := Nat.exists_eq_add_one_of_ne_zero h
  simp only [pow_succ, mul_add]
  exact add_le_add (mul_le_mul_of_nonneg_right (pow_le_pow_left₀ p (le_add_of_nonneg_right q) n) p)
    (mul_le_mul_of_nonneg_right (pow_le_pow_left₀ q (le_add_of_nonneg_left p) n) q)
end

theorem min_mul_max [CommMonoid α] [LinearOrder α] (a b : α) : min a b * max a b = a * b := by
  rcases le_total a b with h | h <;> simp [h, mul_comm]

section
variable [CommRing α] [LinearOrder α] [IsStrictOrderedRing α]

theorem exists_lt (a : α) : ∃ b, b < a := ⟨_, sub_one_lt a⟩
@[simp] theorem add_self_eq_zero : a + a = 0 ↔ a = 0 := by grind
theorem eq_neg_self_iff : a = -a ↔ a = 0 := by grind
theorem neg_eq_self_iff : -a = a ↔ a = 0 := by grind
theorem add_lt_of_lt_sub_left (h : b < c - a) : a + b < c := by grind
theorem add_le_of_le_sub_left (h : b ≤ c - a) : a + b ≤ c := by grind
theorem lt_sub_left_of_add_lt (h : a + b < c) : b < c - a := by grind
theorem le_sub_right_of_add_le (h : a + b ≤ c) : a ≤ c - b := by grind
theorem sub_left_le_of_le_add (h : a ≤ b + c) : a - b ≤ c := by grind
theorem pos_of_mul_neg_left (h : a * b < 0) (p : b ≤ 0) : 0 < a := by have := mul_neg_iff.mp h; grind
theorem neg_of_mul_pos_left (h : 0 < a * b) (p : b ≤ 0) : a < 0 := by have := mul_pos_iff.mp h; grind
theorem pos_iff_pos_of_mul_pos (h : 0 < a * b) : 0 < a ↔ 0 < b := by have := mul_pos_iff.mp h; grind
theorem mul_add_mul_le_mul_add_mul (p : a ≤ b) (q : c ≤ d) : a * d + b * c ≤ a * c + b * d := by
  have := mul_nonneg (sub_nonneg.mpr p) (sub_nonneg.mpr q); grind
theorem add_pow_le (p : 0 ≤ a) (q : 0 ≤ b) : ∀ n, (a + b) ^ n ≤ 2 ^ (n - 1) * (a ^ n + b ^ n)
  | 0 | 1 => by simp
  | n + 2 => by
    have ih := mul_le_mul_of_nonneg_right (add_pow_le p q (n + 1)) (add_nonneg p q)
    have ordered : a ^ (n + 1) * b + b ^ (n + 1) * a ≤ a ^ (n + 1) * a + b ^ (n + 1) * b := by
      rcases le_total a b with h | h
      · exact mul_add_mul_le_mul_add_mul (pow_le_pow_left₀ p h _) h
      · have := mul_add_mul_le_mul_add_mul (pow_le_pow_left₀ q h (n + 1)) h; grind
    have := mul_le_mul_of_nonneg_left ordered (pow_nonneg zero_le_two n)
    simp only [Nat.add_one_sub_one, pow_succ] at *; grind
theorem max_neg_neg (a b : α) : max (-a) (-b) = -min a b := by have := max_cases (-a) (-b); have := min_cases a b; grind
theorem min_neg_neg (a b : α) : min (-a) (-b) = -max a b := by have := min_cases (-a) (-b); have := max_cases a b; grind
theorem max_sub_sub_right (a b c : α) : max (a - c) (b - c) = max a b - c := by simp only [sub_eq_add_neg, max_add_add_right]
theorem abs_neg_one_pow (n : ℕ) : |(-1 : α) ^ n| = 1 := by simp
theorem abs_le_abs_of_nonneg (p : 0 ≤ a) (h : a ≤ b) : |a| ≤ |b| := by rwa [abs_of_nonneg p, abs_of_nonneg (p.trans h)]
theorem abs_pos_of_neg (h : a < 0) : 0 < |a| := abs_pos.mpr h.ne
theorem abs_le_max_abs_abs (p : a ≤ b) (q : b ≤ c) : |b| ≤ max |a| |c| := by
  have := abs_cases b; have := neg_le_abs a; have := le_abs_self c; rw [le_max_iff]; grind
theorem abs_add_eq_add_abs_iff (a b : α) : |a + b| = |a| + |b| ↔ 0 ≤ a ∧ 0 ≤ b ∨ a ≤ 0 ∧ b ≤ 0 := by
  have := abs_cases a; have := abs_cases b; have := abs_cases (a + b); grind
@[simp] theorem even_abs : Even |a| ↔ Even a := by rcases abs_choice a with h | h <;> simp [h]
@[simp] theorem odd_abs : Odd |a| ↔ Odd a := by rcases abs_choice a with h | h <;> simp [h]
theorem IsSquare.nonneg (h : IsSquare a) : 0 ≤ a := h.elim fun r e => e ▸ mul_self_nonneg r
theorem not_isSquare_of_neg (h : a < 0) : ¬ IsSquare a := mt IsSquare.nonneg h.not_ge
theorem neg_one_pow_eq_one_iff_even (_ : (-1 : α) ≠ 1) : (-1 : α) ^ n = 1 ↔ Even n := by
  rcases n.even_or_odd with h | h
  · simp [h.neg_one_pow, h]
  · simp [h.neg_one_pow, Nat.not_even_iff_odd.mpr h, *]
theorem pow_eq_pow_iff_of_ne_zero (h : n ≠ 0) : a ^ n = b ^ n ↔ a = b ∨ a = -b ∧ Even n := by
  rcases n.even_or_odd with k | k
  · rw [← k.pow_abs a, ← k.pow_abs b, pow_left_inj₀ (abs_nonneg a) (abs_nonneg b) h, abs_eq_abs]; simp [k]
  · simp [k.pow_inj, Nat.not_even_iff_odd.mpr k]
theorem pow_eq_one_iff_of_ne_zero (h : n ≠ 0) : a ^ n = 1 ↔ a = 1 ∨ a = -1 ∧ Even n := by simpa using pow_eq_pow_iff_of_ne_zero (a := a) (b := 1) h
theorem pow_eq_one_iff_cases : a ^ n = 1 ↔ n = 0 ∨ a = 1 ∨ a = -1 ∧ Even n := by by_cases h : n = 0 <;> simp [h, pow_eq_one_iff_of_ne_zero]
end

section
variable [Field α] [LinearOrder α] [IsStrictOrderedRing α] {y z : ℤ}

theorem left_lt_add_div_two : a < (a + b) / 2 ↔ a < b := by grind
theorem add_div_two_lt_right : (a + b) / 2 < b ↔ a < b := by grind
theorem sub_half (a : α) : a - a / 2 = a / 2 := by grind
theorem add_thirds (a : α) : a / 3 + a / 3 + a / 3 = a := by grind
theorem div_self_le_one (a : α) : a / a ≤ 1 := by by_cases h : a = 0 <;> simp [h]
theorem le_div_self (p : 0 ≤ a) (q : 0 < b) (h : b ≤ 1) : a ≤ a / b := (le_div_iff₀ q).mpr (mul_le_of_le_one_right p h)
theorem le_of_forall_gt_imp_ge_of_dense (h : ∀ c, b < c → a ≤ c) : a ≤ b := by have := h ((a + b) / 2); grind
theorem one_le_inv_iff₀ : 1 ≤ a⁻¹ ↔ 0 < a ∧ a ≤ 1 :=
  ⟨fun h => have p := inv_pos.mp (one_pos.trans_le h); ⟨p, (one_le_inv₀ p).mp h⟩, fun h => (one_le_inv₀ h.1).mpr h.2⟩
theorem inv_lt_one_iff₀ : a⁻¹ < 1 ↔ a ≤ 0 ∨ 1 < a := by rw [← not_le, one_le_inv_iff₀]; grind
theorem inv_le_inv_of_neg (p : a < 0) (q : b < 0) : a⁻¹ ≤ b⁻¹ ↔ b ≤ a := by simpa [inv_neg] using inv_le_inv₀ (neg_pos.mpr q) (neg_pos.mpr p)
theorem inv_lt_inv_of_neg (p : a < 0) (q : b < 0) : a⁻¹ < b⁻¹ ↔ b < a := lt_iff_lt_of_le_iff_le (inv_le_inv_of_neg q p)
theorem div_le_div_right_of_neg (h : c < 0) : a / c ≤ b / c ↔ b ≤ a := by rw [div_le_iff_of_neg h, div_mul_cancel₀ _ h.ne]
theorem div_lt_div_right_of_neg (h : c < 0) : a / c < b / c ↔ b < a := lt_iff_lt_of_le_iff_le (div_le_div_right_of_neg h)
theorem div_le_div_of_nonpos_of_le (p : c ≤ 0) (h : b ≤ a) : a / c ≤ b / c := by
  simpa only [div_eq_mul_inv] using mul_le_mul_of_nonpos_right h (inv_nonpos.mpr p)
theorem one_lt_div_iff : 1 < a / b ↔ 0 < b ∧ b < a ∨ b < 0 ∧ a < b := by
  rcases lt_trichotomy b 0 with h | rfl | h
  · rw [lt_div_iff_of_neg h]; grind
  · simp
  · rw [lt_div_iff₀ h]; grind
theorem div_le_one_iff : a / b ≤ 1 ↔ 0 < b ∧ a ≤ b ∨ b = 0 ∨ b < 0 ∧ b ≤ a := by rw [← not_lt, one_lt_div_iff]; grind
theorem exists_pos_mul_lt (h : 0 < a) (b : α) : ∃ c, 0 < c ∧ b * c < a :=
  have p : 0 < max b 0 + 1 := by have := le_max_right b 0; grind
  ⟨a / (max b 0 + 1), div_pos h p, (mul_lt_mul_of_pos_right ((le_max_left b 0).trans_lt (lt_add_one _)) (div_pos h p)).trans_eq (mul_div_cancel₀ a p.ne')⟩
theorem zpow_le_zpow_right₀ (p : 1 ≤ a) (h : y ≤ z) : a ^ y ≤ a ^ z := p.eq_or_lt.elim (by simp [← ·]) fun p => (zpow_le_zpow_iff_right₀ p).mpr h
theorem zpow_lt_zpow_right₀ (p : 1 < a) (h : y < z) : a ^ y < a ^ z := (zpow_lt_zpow_iff_right₀ p).mpr h
theorem one_le_zpow₀ (p : 1 ≤ a) (h : 0 ≤ z) : 1 ≤ a ^ z := by simpa using zpow_le_zpow_right₀ p h
@[simp] theorem abs_zpow (a : α) (z : ℤ) : |a ^ z| = |a| ^ z := by obtain ⟨n, rfl | rfl⟩ := z.eq_nat_or_neg <;> simp [zpow_neg, abs_inv]
@[simp, norm_cast] theorem Rat.cast_lt_zero {q : ℚ} : (q : α) < 0 ↔ q < 0 := by rw [← Rat.cast_zero, Rat.cast_lt]

variable [FloorRing α]

theorem exists_nat_pow_near (p : 1 ≤ a) (q : 1 < b) : ∃ n : ℕ, b ^ n ≤ a ∧ a < b ^ (n + 1) := by
  obtain ⟨n, h⟩ := pow_unbounded_of_one_lt a q
  induction n with
  | zero => exact (p.not_gt (by simpa using h)).elim
  | succ n ih => exact (le_or_gt (b ^ n) a).elim (⟨n, ·, h⟩) ih

namespace Int

@[simp] theorem floor_eq_zero_iff : ⌊a⌋ = 0 ↔ a ∈ Set.Ico 0 1 := by rw [floor_eq_iff]; simp; rfl
theorem floor_eq_on_Ico (z : ℤ) (a : α) (h : a ∈ Set.Ico (z : α) (z + 1)) : ⌊a⌋ = z := floor_eq_iff.mpr h
theorem floor_le_sub_one_iff : ⌊a⌋ ≤ z - 1 ↔ a < z := by rw [← floor_lt]; omega
@[simp] theorem floor_natCast_add (n : ℕ) (a : α) : ⌊n + a⌋ = n + ⌊a⌋ := by simpa using floor_intCast_add n a
@[simp] theorem floor_sub_ofNat (a : α) (n : ℕ) [n.AtLeastTwo] : ⌊a - no_index (OfNat.ofNat n)⌋ = ⌊a⌋ - OfNat.ofNat n := floor_sub_natCast a n
theorem le_floor_add_floor (a b : α) : ⌊a + b⌋ - 1 ≤ ⌊a⌋ + ⌊b⌋ := by
  have : ⌊a + b⌋ < ⌊a⌋ + 1 + (⌊b⌋ + 1) := floor_lt.mpr (by push_cast; exact add_lt_add (lt_floor_add_one a) (lt_floor_add_one b))
  omega
@[simp] theorem ceil_sub_intCast (a : α) (z : ℤ) : ⌈a - z⌉ = ⌈a⌉ - z := by simpa [sub_eq_add_neg] using ceil_add_intCast a (-z)
@[simp] theorem ceil_sub_one (a : α) : ⌈a - 1⌉ = ⌈a⌉ - 1 := by simpa using ceil_sub_intCast a 1
theorem one_le_ceil_iff : 1 ≤ ⌈a⌉ ↔ 0 < a := ceil_pos
theorem fract_pos : 0 < fract a ↔ a ≠ ⌊a⌋ := by have := floor_le a; rw [fract]; grind
theorem fract_eq_iff : fract a = b ↔ 0 ≤ b ∧ b < 1 ∧ ∃ z : ℤ, a - b = z :=
  ⟨(· ▸ ⟨fract_nonneg a, fract_lt_one a, _, self_sub_fract a⟩), fun ⟨_, _, z, _⟩ => by
    rw [fract, (floor_eq_iff (z := z)).mpr (by grind)]; grind⟩
theorem fract_eq_fract : fract a = fract b ↔ ∃ z : ℤ, a - b = z :=
  ⟨fun h => ⟨⌊a⌋ - ⌊b⌋, by push_cast; unfold fract at h; grind⟩, fun ⟨z, h⟩ => by rw [show a = b + z by grind, fract_add_intCast]⟩
theorem fract_neg (h : fract a ≠ 0) : fract (-a) = 1 - fract a := by
  have := fract_nonneg a; have := fract_lt_one a
  exact fract_eq_iff.mpr ⟨by grind, by grind, -⌊a⌋ - 1, by push_cast; unfold fract; grind⟩

end Int

@[simp] theorem round_intCast (z : ℤ) : round (z : α) = z := by simp [round]
@[simp] theorem round_natCast (n : ℕ) : round (n : α) = n := by simp [round]
@[simp] theorem round_zero : round (0 : α) = 0 := by simp [round]

namespace Nat

theorem floor_pos : 0 < ⌊a⌋₊ ↔ 1 ≤ a := by rw [← Int.floor_toNat, ← Int.floor_pos]; omega
@[simp] theorem floor_eq_zero : ⌊a⌋₊ = 0 ↔ a < 1 := by rw [← not_le, ← floor_pos]; omega
@[simp] theorem ceil_eq_zero : ⌈a⌉₊ = 0 ↔ a ≤ 0 := by rw [← Nat.le_zero, ceil_le, cast_zero]
theorem lt_of_floor_lt (h : ⌊a⌋₊ < n) : a < n := lt_of_not_ge (mt le_floor h.not_ge)
theorem floor_le_of_le (h : a ≤ n) : ⌊a⌋₊ ≤ n := (floor_le_floor h).trans_eq (floor_natCast n)
theorem sub_one_lt_floor (a : α) : a - 1 < ⌊a⌋₊ := sub_lt_iff_lt_add.mpr (lt_floor_add_one a)
theorem ceil_mono : Monotone (ceil : α → ℕ) := fun _ b h => ceil_le.mpr (h.trans (le_ceil b))
theorem floor_add_natCast (h : 0 ≤ a) (n : ℕ) : ⌊a + n⌋₊ = ⌊a⌋₊ + n := by
  have := Int.floor_nonneg.mpr h; simp only [← Int.floor_toNat, Int.floor_add_natCast]; omega
theorem floor_add_one (h : 0 ≤ a) : ⌊a + 1⌋₊ = ⌊a⌋₊ + 1 := by simpa using floor_add_natCast h 1

end Nat
end

namespace Real
variable {x y : ℝ}

theorem sqrt_monotone : Monotone sqrt := fun _ _ => sqrt_le_sqrt
theorem one_lt_sqrt_two : 1 < √2 := (lt_sqrt zero_le_one).mpr (by grind)
theorem sqrt_two_lt_three_halves : √2 < 3 / 2 := (sqrt_lt' (by grind)).mpr (by grind)
theorem sqrt_lt_sqrt_iff_of_pos (h : 0 < y) : √x < √y ↔ x < y := lt_iff_lt_of_le_iff_le
  ⟨fun le => by have := (sqrt_le_left (sqrt_nonneg x)).mp le; rw [sq_sqrt'] at this; grind, sqrt_le_sqrt⟩
theorem sq_le (h : 0 ≤ y) : x ^ 2 ≤ y ↔ -√y ≤ x ∧ x ≤ √y := by rw [← abs_le, le_sqrt (abs_nonneg x) h, sq_abs]
theorem sqrt_prod {ι : Type u} (s : Finset ι) {f : ι → ℝ} (h : ∀ i ∈ s, 0 ≤ f i) : √(∏ i ∈ s, f i) = ∏ i ∈ s, √(f i) := by
  classical induction s using Finset.induction_on <;> simp_all [sqrt_mul]
theorem sign_of_pos (h : 0 < x) : sign x = 1 := by simp [sign, h, h.not_gt]
theorem sign_of_neg (h : x < 0) : sign x = -1 := if_pos h
@[simp] theorem sign_zero : sign 0 = 0 := by simp [sign]

end Real
