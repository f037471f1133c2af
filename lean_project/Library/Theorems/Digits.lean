import Library.Theorems.ModEq

/-! Digits in any base, the rules for divisibility by 3 and 9, and integer logarithms. -/

namespace Nat
variable {b n k : ℕ}

private theorem digitsUpTo_congr (base : 1 < b) {i j : ℕ} (hi : n ≤ i) (hj : n ≤ j) :
    digitsUpTo b i n = digitsUpTo b j n := by
  induction i generalizing j n with
  | zero => cases j <;> simp [digitsUpTo, show n = 0 by omega]
  | succ i ih =>
    have := @div_lt_self n b
    cases j <;> simp only [digitsUpTo] <;> grind

@[simp] theorem digits_zero (b : ℕ) : digits b 0 = [] := by simp [digits, digitsUpTo]

theorem digits_def' (base : 1 < b) (pos : 0 < n) : digits b n = n % b :: digits b (n / b) := by
  obtain _ | n := n
  · omega
  have := div_lt_self pos base
  simp only [digits, show b ≠ 1 by omega, digitsUpTo, if_false, succ_ne_zero]
  rw [digitsUpTo_congr base (by omega) (Nat.le_refl _)]

theorem ofDigits_cons (b d : ℕ) (l : List ℕ) : ofDigits b (d :: l) = d + b * ofDigits b l := rfl
theorem ofDigits_nil (b : ℕ) : ofDigits b [] = 0 := rfl

theorem ofDigits_digits (b n : ℕ) : ofDigits b (digits b n) = n := by
  match b with
  | 0 => cases n <;> simp [digits, digitsUpTo, ofDigits_cons, ofDigits_nil]
  | 1 => induction n <;> simp_all [digits, List.replicate, ofDigits_cons, ofDigits_nil]; omega
  | b + 2 =>
    induction n using Nat.strongRecOn with | ind n ih =>
    by_cases h : n = 0
    · simp [h, ofDigits_nil]
    · rw [digits_def' (by omega) (by omega), ofDigits_cons, ih _ (div_lt_self (by omega) (by omega)),
        mod_add_div]

theorem digits_ofDigits_of_pos (base : 1 < b) {l : List ℕ} (h : ∀ d ∈ l, 0 < d ∧ d < b) :
    digits b (ofDigits b l) = l := by
  induction l with
  | nil => exact digits_zero b
  | cons d l ih =>
    obtain ⟨⟨_, small⟩, rest⟩ := List.forall_mem_cons.mp h
    rw [ofDigits_cons, digits_def' base (by omega), add_mul_mod_self_left, mod_eq_of_lt small,
      add_mul_div_left _ _ (by omega), div_eq_of_lt small, Nat.zero_add, ih rest]

theorem digits_lt_base {d : ℕ} (base : 1 < b) (h : d ∈ digits b n) : d < b := by
  induction n using Nat.strongRecOn with | ind n ih =>
  by_cases zero : n = 0
  · simp [zero] at h
  rw [digits_def' base (by omega), List.mem_cons] at h
  exact h.elim (· ▸ mod_lt _ (by omega)) (ih _ (div_lt_self (by omega) base))

theorem digits_of_two_le_of_pos (base : 2 ≤ b) (pos : 0 < n) : digits b n = n % b :: digits b (n / b) := digits_def' base pos
@[simp] theorem digits_add_two_add_one (b n : ℕ) :
    digits (b + 2) (n + 1) = (n + 1) % (b + 2) :: digits (b + 2) ((n + 1) / (b + 2)) := digits_def' (by omega) (by omega)
theorem digits_of_lt (b n : ℕ) (ne : n ≠ 0) (lt : n < b) : digits b n = [n] := by
  rw [digits_def' (by omega) (by omega), mod_eq_of_lt lt, div_eq_of_lt lt, digits_zero]
theorem digits_inj_iff {m : ℕ} : digits b n = digits b m ↔ n = m :=
  ⟨fun h => by rw [← ofDigits_digits b n, h, ofDigits_digits], congrArg _⟩
@[simp] theorem digits_eq_nil_iff_eq_zero : digits b n = [] ↔ n = 0 := by rw [← digits_zero b, digits_inj_iff]
theorem digits_ne_nil_iff_ne_zero : digits b n ≠ [] ↔ n ≠ 0 := by simp
@[simp] theorem ofDigits_singleton : ofDigits b [n] = n := rfl
theorem ofDigits_append {l r : List ℕ} : ofDigits b (l ++ r) = ofDigits b l + b ^ l.length * ofDigits b r := by
  induction l <;> simp [ofDigits_cons, ofDigits_nil, *]; grind
@[simp] theorem ofDigits_one (l : List ℕ) : ofDigits 1 l = l.sum := by induction l <;> simp [ofDigits_cons, ofDigits_nil, *]
theorem digits_ofDigits (b : ℕ) (base : 1 < b) (l : List ℕ) (small : ∀ d ∈ l, d < b)
    (last : ∀ h : l ≠ [], l.getLast h ≠ 0) : digits b (ofDigits b l) = l := by
  induction l with
  | nil => exact digits_zero b
  | cons d l ih =>
    obtain ⟨small, rest⟩ := List.forall_mem_cons.mp small
    have ih := ih rest fun h => List.getLast_cons h ▸ last (by simp)
    have pos : 0 < d + b * ofDigits b l := pos_of_ne_zero fun e => by
      have : d = 0 ∧ ofDigits b l = 0 := by simpa [show b ≠ 0 by omega] using e
      rw [this.2, digits_zero] at ih; subst ih; simp [this.1] at last
    rw [ofDigits_cons, digits_def' base pos, add_mul_mod_self_left, mod_eq_of_lt small,
      add_mul_div_left _ _ (by omega), div_eq_of_lt small, Nat.zero_add, ih]
theorem ofDigits_modEq' (b c k : ℕ) (h : b ≡ c [MOD k]) (l : List ℕ) : ofDigits b l ≡ ofDigits c l [MOD k] := by
  induction l with | nil => rfl | cons d l ih => exact (h.mul ih).add_left d
theorem modEq_digits_sum (k b : ℕ) (h : b % k = 1) (n : ℕ) : n ≡ (digits b n).sum [MOD k] := by
  simpa [ofDigits_digits] using ofDigits_modEq' b 1 k (h ▸ (mod_modEq b k).symm) (digits b n)
theorem modEq_three_digits_sum (n : ℕ) : n ≡ (digits 10 n).sum [MOD 3] := modEq_digits_sum 3 10 rfl n
theorem modEq_nine_digits_sum (n : ℕ) : n ≡ (digits 10 n).sum [MOD 9] := modEq_digits_sum 9 10 rfl n
theorem three_dvd_iff (n : ℕ) : 3 ∣ n ↔ 3 ∣ (digits 10 n).sum := n.modEq_three_digits_sum.dvd_iff dvd_rfl
theorem nine_dvd_iff (n : ℕ) : 9 ∣ n ↔ 9 ∣ (digits 10 n).sum := n.modEq_nine_digits_sum.dvd_iff dvd_rfl
theorem digits_length_le_iff (base : 1 < b) (n : ℕ) : (digits b n).length ≤ k ↔ n < b ^ k := by
  induction k generalizing n with
  | zero => simp
  | succ k ih =>
    rcases n.eq_zero_or_pos with rfl | pos
    · simpa using Nat.pow_pos (by omega)
    · rw [digits_def' base pos, List.length_cons, Nat.add_le_add_iff_right, ih, Nat.div_lt_iff_lt_mul (by omega)]; rfl
theorem lt_base_pow_length_digits (base : 1 < b) : n < b ^ (digits b n).length := (digits_length_le_iff base n).mp le_rfl

theorem digits_len (b n : ℕ) (base : 1 < b) (ne : n ≠ 0) : (digits b n).length = log b n + 1 := by
  have := List.length_pos_iff.mpr (digits_ne_nil_iff_ne_zero (b := b).mpr ne)
  rw [log, if_neg (by omega)]; omega
theorem le_log_iff_pow_le (base : 1 < b) (ne : n ≠ 0) : k ≤ log b n ↔ b ^ k ≤ n := by
  have := digits_length_le_iff (k := k) base n
  rw [digits_len b n base ne] at this; omega
theorem pow_le_iff_le_log (base : 1 < b) (ne : n ≠ 0) : b ^ k ≤ n ↔ k ≤ log b n := (le_log_iff_pow_le base ne).symm
theorem log_lt_iff_lt_pow (base : 1 < b) (ne : n ≠ 0) : log b n < k ↔ n < b ^ k := lt_iff_lt_of_le_iff_le (le_log_iff_pow_le base ne)
theorem lt_pow_iff_log_lt (base : 1 < b) (ne : n ≠ 0) : n < b ^ k ↔ log b n < k := (log_lt_iff_lt_pow base ne).symm
@[simp] theorem log_zero_right (b : ℕ) : log b 0 = 0 := by simp [log]
theorem log_of_left_le_one (h : b ≤ 1) (n : ℕ) : log b n = 0 := if_pos (by omega)
theorem pow_log_le_self (b : ℕ) (ne : n ≠ 0) : b ^ log b n ≤ n :=
  (le_or_gt b 1).elim (fun h => by rw [log_of_left_le_one h, Nat.pow_zero]; omega) fun h => (le_log_iff_pow_le h ne).mp le_rfl
theorem lt_pow_succ_log_self (base : 1 < b) (n : ℕ) : n < b ^ (log b n).succ :=
  (eq_or_ne n 0).elim (· ▸ Nat.pow_pos (by omega)) fun ne => (log_lt_iff_lt_pow base ne).mp (lt_succ_self _)
theorem log_eq_of_pow_le_of_lt_pow (low : b ^ k ≤ n) (high : n < b ^ (k + 1)) : log b n = k := by
  have base : 1 < b := lt_of_not_ge fun h => (low.trans_lt high).not_ge (pow_le_pow_of_le_one b.zero_le h k.le_succ)
  have ne : n ≠ 0 := (lt_of_lt_of_le (Nat.pow_pos (by omega)) low).ne'
  exact (le_of_lt_succ ((log_lt_iff_lt_pow base ne).mpr high)).antisymm ((le_log_iff_pow_le base ne).mpr low)
theorem log_pow (base : 1 < b) (k : ℕ) : log b (b ^ k) = k := log_eq_of_pow_le_of_lt_pow le_rfl (Nat.pow_lt_pow_succ base)

end Nat
