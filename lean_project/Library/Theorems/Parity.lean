import Library.Theorems.Divisibility

/-! Even and odd numbers, and squares. -/

universe u
variable {α : Type u} {a b : α} {m n : ℕ} {y z : ℤ}

@[grind =] theorem Nat.even_iff : Even n ↔ n % 2 = 0 := ⟨by unfold Even; omega, fun _ => ⟨n / 2, by omega⟩⟩
@[grind =] theorem Int.even_iff : Even z ↔ z % 2 = 0 := ⟨by unfold Even; omega, fun _ => ⟨z / 2, by omega⟩⟩
@[grind =] theorem Nat.odd_iff : Odd n ↔ n % 2 = 1 := ⟨by unfold Odd; grind, fun _ => ⟨n / 2, by grind⟩⟩
@[grind =] theorem Int.odd_iff : Odd z ↔ z % 2 = 1 := ⟨by unfold Odd; grind, fun _ => ⟨z / 2, by grind⟩⟩
theorem Nat.even_or_odd (n : ℕ) : Even n ∨ Odd n := by grind
theorem Int.even_or_odd (z : ℤ) : Even z ∨ Odd z := by grind
@[simp] theorem Nat.not_even_iff_odd : ¬ Even n ↔ Odd n := by grind
@[simp] theorem Int.not_even_iff_odd : ¬ Even z ↔ Odd z := by grind

instance : Decidable (Even n) := decidable_of_iff' _ Nat.even_iff
instance : Decidable (Even z) := decidable_of_iff' _ Int.even_iff
instance : Decidable (Odd n) := decidable_of_iff' _ Nat.odd_iff
instance : Decidable (Odd z) := decidable_of_iff' _ Int.odd_iff

theorem Nat.isSquare_iff : IsSquare n ↔ n.sqrt * n.sqrt = n := by
  refine ⟨?_, fun h => ⟨_, h.symm⟩⟩
  rintro ⟨r, rfl⟩
  have := Nat.mul_self_le_mul_self_iff.mp (Nat.sqrt_le (r * r))
  have := Nat.mul_self_lt_mul_self_iff.mp (Nat.lt_succ_sqrt (r * r))
  rw [show (r * r).sqrt = r by omega]

instance : Decidable (IsSquare n) := decidable_of_iff' _ Nat.isSquare_iff

instance : Decidable (IsSquare z) := decidable_of_iff (0 ≤ z ∧ IsSquare z.natAbs)
  ⟨fun ⟨_, r, h⟩ => ⟨r, by omega⟩, fun ⟨r, h⟩ => h ▸ ⟨mul_self_nonneg r, _, Int.natAbs_mul r r⟩⟩

theorem isSquare_iff_exists_sq [Monoid α] (a : α) : IsSquare a ↔ ∃ r, a = r ^ 2 := by simp only [IsSquare, sq]
@[simp] theorem IsSquare.sq [Monoid α] (a : α) : IsSquare (a ^ 2) := ⟨a, pow_two a⟩
@[simp] theorem IsSquare.mul_self [Mul α] (a : α) : IsSquare (a * a) := ⟨a, rfl⟩
theorem IsSquare.mul [CommMonoid α] : IsSquare a → IsSquare b → IsSquare (a * b)
  | ⟨r, p⟩, ⟨s, q⟩ => ⟨r * s, by rw [p, q, mul_mul_mul_comm]⟩

section Semiring
variable [CommSemiring α]

theorem even_iff_exists_two_mul : Even a ↔ ∃ b, a = 2 * b := by simp only [Even, two_mul]
theorem even_iff_two_dvd : Even a ↔ 2 ∣ a := even_iff_exists_two_mul
theorem Even.two_dvd (h : Even a) : 2 ∣ a := even_iff_two_dvd.mp h
@[simp] theorem Even.zero : Even (0 : α) := ⟨0, by simp⟩
alias even_zero := Even.zero
@[simp] theorem even_two : Even (2 : α) := even_iff_two_dvd.mpr dvd_rfl
@[simp] theorem odd_one : Odd (1 : α) := ⟨0, by simp⟩
theorem even_two_mul (a : α) : Even (2 * a) := ⟨a, two_mul a⟩
@[simp] theorem odd_two_mul_add_one (a : α) : Odd (2 * a + 1) := ⟨a, rfl⟩
@[simp] theorem Even.mul_left (h : Even a) (b : α) : Even (b * a) := even_iff_two_dvd.mpr (h.two_dvd.mul_left b)
@[simp] theorem Even.mul_right (h : Even a) (b : α) : Even (a * b) := mul_comm b a ▸ h.mul_left b
theorem Even.pow_of_ne_zero (h : Even a) (hn : n ≠ 0) : Even (a ^ n) := even_iff_two_dvd.mpr (h.two_dvd.pow hn)
theorem Even.add (p : Even a) (q : Even b) : Even (a + b) := even_iff_two_dvd.mpr (p.two_dvd.add q.two_dvd)
theorem Even.add_odd : Even a → Odd b → Odd (a + b) | ⟨r, p⟩, ⟨s, q⟩ => ⟨r + s, by rw [p, q]; grind⟩
theorem Odd.add_even (p : Odd a) (q : Even b) : Odd (a + b) := add_comm b a ▸ q.add_odd p
theorem Odd.add_odd : Odd a → Odd b → Even (a + b) | ⟨r, p⟩, ⟨s, q⟩ => ⟨r + s + 1, by rw [p, q]; grind⟩
theorem Even.add_one (h : Even a) : Odd (a + 1) := h.add_odd odd_one
theorem Odd.add_one (h : Odd a) : Even (a + 1) := h.add_odd odd_one
@[simp] theorem Odd.mul : Odd a → Odd b → Odd (a * b) | ⟨r, p⟩, ⟨s, q⟩ => ⟨2 * r * s + r + s, by rw [p, q]; grind⟩
theorem Odd.pow (h : Odd a) {n : ℕ} : Odd (a ^ n) := by induction n <;> simp [pow_succ, *]
end Semiring

section Ring
variable [CommRing α]

@[simp] theorem even_neg : Even (-a) ↔ Even a := by simp [even_iff_two_dvd]
theorem Even.neg (h : Even a) : Even (-a) := even_neg.mpr h
theorem Odd.neg : Odd a → Odd (-a) | ⟨r, p⟩ => ⟨-r - 1, by grind⟩
@[simp] theorem odd_neg : Odd (-a) ↔ Odd a := ⟨fun h => neg_neg a ▸ h.neg, Odd.neg⟩
theorem Even.sub (p : Even a) (q : Even b) : Even (a - b) := sub_eq_add_neg a b ▸ p.add q.neg
theorem Even.sub_odd (p : Even a) (q : Odd b) : Odd (a - b) := sub_eq_add_neg a b ▸ p.add_odd q.neg
theorem Odd.sub_even (p : Odd a) (q : Even b) : Odd (a - b) := sub_eq_add_neg a b ▸ p.add_even q.neg
theorem Odd.sub_odd (p : Odd a) (q : Odd b) : Even (a - b) := sub_eq_add_neg a b ▸ p.add_odd q.neg
@[simp] theorem Even.neg_pow (h : Even n) (a : α) : (-a) ^ n = a ^ n := by
  obtain ⟨k, rfl⟩ := h.two_dvd; simp [pow_mul]
theorem Odd.neg_pow (h : Odd n) (a : α) : (-a) ^ n = -a ^ n := by obtain ⟨k, rfl⟩ := h; simp [pow_add]
theorem Even.neg_one_pow (h : Even n) : (-1 : α) ^ n = 1 := by simp [h]
@[simp] theorem Odd.neg_one_pow (h : Odd n) : (-1 : α) ^ n = -1 := by simp [h.neg_pow]
theorem neg_one_pow_eq_or (α : Type u) [CommRing α] (n : ℕ) : (-1 : α) ^ n = 1 ∨ (-1 : α) ^ n = -1 :=
  n.even_or_odd.imp Even.neg_one_pow Odd.neg_one_pow
theorem neg_one_pow_eq_pow_mod_two (n : ℕ) : (-1 : α) ^ n = (-1) ^ (n % 2) := pow_eq_pow_mod n neg_one_sq
theorem Odd.add_dvd_pow_add_pow (a b : α) (h : Odd n) : a + b ∣ a ^ n + b ^ n := by
  simpa [h.neg_pow] using sub_dvd_pow_sub_pow a (-b) n

variable [LinearOrder α] [IsStrictOrderedRing α]

theorem Even.pow_abs (h : Even n) (a : α) : |a| ^ n = a ^ n := by rw [← abs_pow, abs_of_nonneg (h.pow_nonneg a)]
theorem Odd.strictMono_pow (h : Odd n) : StrictMono fun a : α => a ^ n := fun a b lt => by
  have ne : n ≠ 0 := by grind
  rcases le_or_gt 0 a with p | p
  · exact pow_lt_pow_left₀ lt p ne
  rcases le_total b 0 with q | q
  · simpa [h.neg_pow] using pow_lt_pow_left₀ (neg_lt_neg lt) (neg_nonneg.mpr q) ne
  · exact lt_of_lt_of_le (by simpa [h.neg_pow] using pow_pos (neg_pos.mpr p) n) (pow_nonneg q n)
theorem Odd.pow_inj (h : Odd n) : a ^ n = b ^ n ↔ a = b := h.strictMono_pow.injective.eq_iff
theorem Odd.pow_le_pow (h : Odd n) : a ^ n ≤ b ^ n ↔ a ≤ b := h.strictMono_pow.le_iff_le
theorem Odd.pow_lt_pow (h : Odd n) : a ^ n < b ^ n ↔ a < b := h.strictMono_pow.lt_iff_lt
theorem Odd.pow_nonneg_iff (h : Odd n) : 0 ≤ a ^ n ↔ 0 ≤ a := by rw [← h.pow_le_pow (b := a), zero_pow (by grind)]
theorem Odd.pow_pos_iff (h : Odd n) : 0 < a ^ n ↔ 0 < a := by rw [← h.pow_lt_pow (b := a), zero_pow (by grind)]
theorem Odd.pow_neg_iff (h : Odd n) : a ^ n < 0 ↔ a < 0 := lt_iff_lt_of_le_iff_le h.pow_nonneg_iff
theorem Odd.pow_neg (h : Odd n) (p : a < 0) : a ^ n < 0 := h.pow_neg_iff.mpr p
end Ring

namespace Nat

@[simp] theorem not_odd_iff_even : ¬ Odd n ↔ Even n := by grind
theorem odd_iff_not_even : Odd n ↔ ¬ Even n := by simp
theorem even_iff_not_odd : Even n ↔ ¬ Odd n := by simp
theorem not_even_iff : ¬ Even n ↔ n % 2 = 1 := by grind
theorem not_odd_iff : ¬ Odd n ↔ n % 2 = 0 := by grind
@[simp] theorem two_dvd_ne_zero : ¬ 2 ∣ n ↔ n % 2 = 1 := by omega
theorem even_or_odd' (n : ℕ) : ∃ k, n = 2 * k ∨ n = 2 * k + 1 := ⟨n / 2, by omega⟩
@[simp] theorem not_even_one : ¬ Even 1 := by decide
@[simp] theorem not_odd_zero : ¬ Odd 0 := by decide
theorem even_add : Even (m + n) ↔ (Even m ↔ Even n) := by grind
theorem odd_add : Odd (m + n) ↔ (Odd m ↔ Even n) := by grind
theorem even_add_one : Even (n + 1) ↔ ¬ Even n := by grind
theorem odd_add_one : Odd (n + 1) ↔ ¬ Odd n := by grind
theorem even_sub (h : n ≤ m) : Even (m - n) ↔ (Even m ↔ Even n) := by grind
theorem even_mul : Even (m * n) ↔ Even m ∨ Even n := by
  simp only [even_iff]; rw [mul_mod]; rcases mod_two_eq_zero_or_one m with h | h <;> simp [h]
theorem odd_mul : Odd (m * n) ↔ Odd m ∧ Odd n := by simp only [odd_iff_not_even, even_mul, not_or]
theorem even_pow : Even (m ^ n) ↔ Even m ∧ n ≠ 0 := by induction n <;> simp +contextual [Nat.pow_succ, even_mul, *]
theorem even_pow' (h : n ≠ 0) : Even (m ^ n) ↔ Even m := by simp [even_pow, h]
theorem even_mul_succ_self (n : ℕ) : Even (n * (n + 1)) := even_mul.mpr (by grind)
theorem _root_.Odd.pos (h : Odd n) : 0 < n := by grind
theorem _root_.Odd.not_two_dvd_nat (h : Odd n) : ¬ 2 ∣ n := by grind
theorem two_mul_div_two_of_even (h : Even n) : 2 * (n / 2) = n := by grind
theorem _root_.Odd.nat_add_dvd_pow_add_pow (a b : ℕ) (h : Odd n) : a + b ∣ a ^ n + b ^ n :=
  Int.natCast_dvd_natCast.mp (by simpa using h.add_dvd_pow_add_pow (a : ℤ) b)

end Nat

namespace Int

@[simp] theorem not_odd_iff_even : ¬ Odd z ↔ Even z := by grind
theorem odd_iff_not_even : Odd z ↔ ¬ Even z := by simp
theorem even_iff_not_odd : Even z ↔ ¬ Odd z := by simp
theorem not_even_iff : ¬ Even z ↔ z % 2 = 1 := by grind
theorem not_odd_iff : ¬ Odd z ↔ z % 2 = 0 := by grind
@[simp] theorem two_dvd_ne_zero : ¬ 2 ∣ z ↔ z % 2 = 1 := by omega
theorem even_or_odd' (z : ℤ) : ∃ k, z = 2 * k ∨ z = 2 * k + 1 := ⟨z / 2, by omega⟩
@[simp] theorem not_even_one : ¬ Even (1 : ℤ) := by decide
theorem even_add : Even (y + z) ↔ (Even y ↔ Even z) := by grind
theorem odd_add : Odd (y + z) ↔ (Odd y ↔ Even z) := by grind
theorem even_sub : Even (y - z) ↔ (Even y ↔ Even z) := by grind
theorem odd_sub : Odd (y - z) ↔ (Odd y ↔ Even z) := by grind
theorem even_add_one : Even (z + 1) ↔ ¬ Even z := by grind
@[simp] theorem natAbs_even : Even z.natAbs ↔ Even z := by grind
@[simp] theorem natAbs_odd : Odd z.natAbs ↔ Odd z := by grind
@[simp, norm_cast] theorem even_coe_nat (n : ℕ) : Even (n : ℤ) ↔ Even n := natAbs_even.symm
@[simp, norm_cast] theorem odd_coe_nat (n : ℕ) : Odd (n : ℤ) ↔ Odd n := natAbs_odd.symm
theorem even_mul : Even (y * z) ↔ Even y ∨ Even z := by simp only [← natAbs_even, natAbs_mul, Nat.even_mul]
theorem odd_mul : Odd (y * z) ↔ Odd y ∧ Odd z := by simp only [odd_iff_not_even, even_mul, not_or]
theorem even_pow : Even (z ^ n) ↔ Even z ∧ n ≠ 0 := by simp only [← natAbs_even, natAbs_pow, Nat.even_pow]
theorem even_pow' (h : n ≠ 0) : Even (z ^ n) ↔ Even z := by simp [even_pow, h]
theorem odd_pow' (h : n ≠ 0) : Odd (z ^ n) ↔ Odd z := by simp only [odd_iff_not_even, even_pow' h]
theorem even_mul_succ_self (z : ℤ) : Even (z * (z + 1)) := even_mul.mpr (by grind)

end Int
