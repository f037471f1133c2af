import Library.Theorems.OrderedRing

/-! Inequalities between quotients and inverses. -/

universe u
variable {α : Type u} {a b c d : α}

section Semifield
variable [Semifield α] [LinearOrder α] [IsStrictOrderedRing α]

@[simp] theorem inv_pos : 0 < a⁻¹ ↔ 0 < a := by
  have forward {a : α} (h : 0 < a) : 0 < a⁻¹ := pos_of_mul_pos_right (by simp [h.ne']) h.le
  exact ⟨fun h => inv_inv a ▸ forward h, forward⟩
@[simp] theorem inv_nonneg : 0 ≤ a⁻¹ ↔ 0 ≤ a := by simp [le_iff_lt_or_eq]
@[simp] theorem inv_lt_zero : a⁻¹ < 0 ↔ a < 0 := lt_iff_lt_of_le_iff_le inv_nonneg
@[simp] theorem inv_nonpos : a⁻¹ ≤ 0 ↔ a ≤ 0 := le_iff_le_iff_lt_iff_lt.mpr inv_pos
theorem inv_pos_of_pos (h : 0 < a) : 0 < a⁻¹ := by simpa
theorem inv_nonneg_of_nonneg (h : 0 ≤ a) : 0 ≤ a⁻¹ := by simpa
theorem one_div_pos : 0 < 1 / a ↔ 0 < a := by simp
theorem one_div_nonneg : 0 ≤ 1 / a ↔ 0 ≤ a := by simp
theorem one_div_neg : 1 / a < 0 ↔ a < 0 := by simp
@[simp] theorem div_pos_iff_of_pos_left (p : 0 < a) : 0 < a / b ↔ 0 < b := by simp [div_eq_mul_inv, p]
@[simp] theorem div_pos_iff_of_pos_right (p : 0 < b) : 0 < a / b ↔ 0 < a := by simp [div_eq_mul_inv, p]
theorem div_pos (p : 0 < a) (q : 0 < b) : 0 < a / b := by simp [*]
theorem div_nonneg (p : 0 ≤ a) (q : 0 ≤ b) : 0 ≤ a / b := div_eq_mul_inv a b ▸ mul_nonneg p (by simpa)
theorem div_neg_of_neg_of_pos (p : a < 0) (q : 0 < b) : a / b < 0 := div_eq_mul_inv a b ▸ mul_neg_of_neg_of_pos p (by simpa)
theorem div_neg_of_pos_of_neg (p : 0 < a) (q : b < 0) : a / b < 0 := div_eq_mul_inv a b ▸ mul_neg_of_pos_of_neg p (by simpa)
theorem div_nonpos_of_nonpos_of_nonneg (p : a ≤ 0) (q : 0 ≤ b) : a / b ≤ 0 :=
  div_eq_mul_inv a b ▸ mul_nonpos_of_nonpos_of_nonneg p (by simpa)
theorem div_nonpos_of_nonneg_of_nonpos (p : 0 ≤ a) (q : b ≤ 0) : a / b ≤ 0 :=
  div_eq_mul_inv a b ▸ mul_nonpos_of_nonneg_of_nonpos p (by simpa)
theorem le_div_iff₀ (h : 0 < c) : a ≤ b / c ↔ a * c ≤ b := by rw [← mul_le_mul_right h, div_mul_cancel₀ _ h.ne']
theorem lt_div_iff₀ (h : 0 < c) : a < b / c ↔ a * c < b := by rw [← mul_lt_mul_right h, div_mul_cancel₀ _ h.ne']
theorem div_le_iff₀ (h : 0 < c) : b / c ≤ a ↔ b ≤ a * c := by rw [← not_lt, lt_div_iff₀ h, not_lt]
theorem div_lt_iff₀ (h : 0 < c) : b / c < a ↔ b < a * c := by rw [← not_le, le_div_iff₀ h, not_le]
theorem le_div_iff₀' (h : 0 < c) : a ≤ b / c ↔ c * a ≤ b := by rw [le_div_iff₀ h, mul_comm]
theorem lt_div_iff₀' (h : 0 < c) : a < b / c ↔ c * a < b := by rw [lt_div_iff₀ h, mul_comm]
theorem div_le_iff₀' (h : 0 < c) : b / c ≤ a ↔ b ≤ c * a := by rw [div_le_iff₀ h, mul_comm]
theorem div_lt_iff₀' (h : 0 < c) : b / c < a ↔ b < c * a := by rw [div_lt_iff₀ h, mul_comm]
theorem div_le_div_iff₀ (hb : 0 < b) (hd : 0 < d) : a / b ≤ c / d ↔ a * d ≤ c * b := by
  rw [le_div_iff₀ hd, div_mul_eq_mul_div, div_le_iff₀ hb]
theorem div_lt_div_iff₀ (hb : 0 < b) (hd : 0 < d) : a / b < c / d ↔ a * d < c * b := by
  rw [← not_le, div_le_div_iff₀ hd hb, not_le]
theorem inv_mul_le_iff₀ (h : 0 < c) : c⁻¹ * b ≤ a ↔ b ≤ c * a := by rw [inv_mul_eq_div, div_le_iff₀' h]
theorem inv_mul_lt_iff₀ (h : 0 < c) : c⁻¹ * b < a ↔ b < c * a := by rw [inv_mul_eq_div, div_lt_iff₀' h]
theorem le_inv_mul_iff₀ (h : 0 < c) : a ≤ c⁻¹ * b ↔ c * a ≤ b := by rw [inv_mul_eq_div, le_div_iff₀' h]
theorem mul_inv_le_iff₀ (h : 0 < c) : b * c⁻¹ ≤ a ↔ b ≤ a * c := by rw [← div_eq_mul_inv, div_le_iff₀ h]
theorem mul_inv_lt_iff₀ (h : 0 < c) : b * c⁻¹ < a ↔ b < a * c := by rw [← div_eq_mul_inv, div_lt_iff₀ h]
theorem le_mul_inv_iff₀ (h : 0 < c) : a ≤ b * c⁻¹ ↔ a * c ≤ b := by rw [← div_eq_mul_inv, le_div_iff₀ h]
theorem div_le_one (h : 0 < b) : a / b ≤ 1 ↔ a ≤ b := by rw [div_le_iff₀ h, one_mul]
theorem div_lt_one (h : 0 < b) : a / b < 1 ↔ a < b := by rw [div_lt_iff₀ h, one_mul]
theorem one_le_div (h : 0 < b) : 1 ≤ a / b ↔ b ≤ a := by rw [le_div_iff₀ h, one_mul]
theorem one_lt_div (h : 0 < b) : 1 < a / b ↔ b < a := by rw [lt_div_iff₀ h, one_mul]
theorem one_div_le_one_div (p : 0 < a) (q : 0 < b) : 1 / a ≤ 1 / b ↔ b ≤ a := by rw [div_le_div_iff₀ p q, one_mul, one_mul]
theorem one_div_lt_one_div (p : 0 < a) (q : 0 < b) : 1 / a < 1 / b ↔ b < a := by rw [div_lt_div_iff₀ p q, one_mul, one_mul]
theorem inv_le_inv₀ (p : 0 < a) (q : 0 < b) : a⁻¹ ≤ b⁻¹ ↔ b ≤ a := by simpa using one_div_le_one_div p q
theorem inv_lt_inv₀ (p : 0 < a) (q : 0 < b) : a⁻¹ < b⁻¹ ↔ b < a := by simpa using one_div_lt_one_div p q
theorem inv_anti₀ (p : 0 < b) (h : b ≤ a) : a⁻¹ ≤ b⁻¹ := (inv_le_inv₀ (p.trans_le h) p).mpr h
theorem inv_strictAnti₀ (p : 0 < b) (h : b < a) : a⁻¹ < b⁻¹ := (inv_lt_inv₀ (p.trans h) p).mpr h
theorem one_div_le_one_div_of_le (p : 0 < a) (h : a ≤ b) : 1 / b ≤ 1 / a := by simpa using inv_anti₀ p h
theorem one_div_lt_one_div_of_lt (p : 0 < a) (h : a < b) : 1 / b < 1 / a := by simpa using inv_strictAnti₀ p h
theorem inv_le_comm₀ (p : 0 < a) (q : 0 < b) : a⁻¹ ≤ b ↔ b⁻¹ ≤ a := by rw [← inv_le_inv₀ q (by simpa), inv_inv]
theorem inv_lt_comm₀ (p : 0 < a) (q : 0 < b) : a⁻¹ < b ↔ b⁻¹ < a := by rw [← inv_lt_inv₀ q (by simpa), inv_inv]
theorem le_inv_comm₀ (p : 0 < a) (q : 0 < b) : a ≤ b⁻¹ ↔ b ≤ a⁻¹ := by rw [← not_lt, inv_lt_comm₀ q p, not_lt]
theorem lt_inv_comm₀ (p : 0 < a) (q : 0 < b) : a < b⁻¹ ↔ b < a⁻¹ := by rw [← not_le, inv_le_comm₀ q p, not_le]
theorem one_div_le (p : 0 < a) (q : 0 < b) : 1 / a ≤ b ↔ 1 / b ≤ a := by simpa using inv_le_comm₀ p q
theorem one_div_lt (p : 0 < a) (q : 0 < b) : 1 / a < b ↔ 1 / b < a := by simpa using inv_lt_comm₀ p q
theorem le_one_div (p : 0 < a) (q : 0 < b) : a ≤ 1 / b ↔ b ≤ 1 / a := by simpa using le_inv_comm₀ p q
theorem lt_one_div (p : 0 < a) (q : 0 < b) : a < 1 / b ↔ b < 1 / a := by simpa using lt_inv_comm₀ p q
theorem inv_le_one₀ (p : 0 < a) : a⁻¹ ≤ 1 ↔ 1 ≤ a := by simpa using div_le_one p (a := 1)
theorem inv_lt_one₀ (p : 0 < a) : a⁻¹ < 1 ↔ 1 < a := by simpa using div_lt_one p (a := 1)
theorem one_le_inv₀ (p : 0 < a) : 1 ≤ a⁻¹ ↔ a ≤ 1 := by simpa using one_le_div p (a := 1)
theorem one_lt_inv₀ (p : 0 < a) : 1 < a⁻¹ ↔ a < 1 := by simpa using one_lt_div p (a := 1)
theorem inv_le_one_of_one_le₀ (h : 1 ≤ a) : a⁻¹ ≤ 1 := by simpa using inv_anti₀ one_pos h
theorem inv_lt_one_of_one_lt₀ (h : 1 < a) : a⁻¹ < 1 := by simpa using inv_strictAnti₀ one_pos h
theorem div_le_div_iff_of_pos_right (p : 0 < c) : a / c ≤ b / c ↔ a ≤ b := by simp [div_eq_mul_inv, p]
theorem div_lt_div_iff_of_pos_right (p : 0 < c) : a / c < b / c ↔ a < b := by simp [div_eq_mul_inv, p]
theorem div_le_div_iff_of_pos_left (ha : 0 < a) (hb : 0 < b) (hc : 0 < c) : a / b ≤ a / c ↔ c ≤ b := by
  rw [div_le_div_iff₀ hb hc, mul_le_mul_left ha]
theorem div_lt_div_iff_of_pos_left (ha : 0 < a) (hb : 0 < b) (hc : 0 < c) : a / b < a / c ↔ c < b := by
  rw [div_lt_div_iff₀ hb hc, mul_lt_mul_left ha]
theorem div_le_div_of_nonneg_right (h : a ≤ b) (p : 0 ≤ c) : a / c ≤ b / c := by
  simpa only [div_eq_mul_inv] using mul_le_mul_of_nonneg_right h (inv_nonneg.mpr p)
theorem div_le_div_of_nonneg_left (ha : 0 ≤ a) (hc : 0 < c) (h : c ≤ b) : a / b ≤ a / c := by
  simpa only [div_eq_mul_inv] using mul_le_mul_of_nonneg_left (inv_anti₀ hc h) ha
theorem div_lt_div_of_pos_right (h : a < b) (p : 0 < c) : a / c < b / c := (div_lt_div_iff_of_pos_right p).mpr h
theorem div_lt_div_of_pos_left (ha : 0 < a) (hc : 0 < c) (h : c < b) : a / b < a / c :=
  (div_lt_div_iff_of_pos_left ha (hc.trans h) hc).mpr h
theorem div_le_div₀ (hc : 0 ≤ c) (p : a ≤ c) (hd : 0 < d) (q : d ≤ b) : a / b ≤ c / d :=
  (div_le_div_of_nonneg_right p (hd.le.trans q)).trans (div_le_div_of_nonneg_left hc hd q)
theorem div_lt_div₀ (p : a < c) (q : d ≤ b) (hc : 0 ≤ c) (hd : 0 < d) : a / b < c / d :=
  (div_lt_div_of_pos_right p (hd.trans_le q)).trans_le (div_le_div_of_nonneg_left hc hd q)
theorem div_lt_div₀' (p : a ≤ c) (q : d < b) (hc : 0 < c) (hd : 0 < d) : a / b < c / d :=
  (div_le_div_of_nonneg_right p (hd.trans q).le).trans_lt (div_lt_div_of_pos_left hc hd q)
theorem div_le_self (p : 0 ≤ a) (h : 1 ≤ b) : a / b ≤ a := by simpa using div_le_div_of_nonneg_left p one_pos h
theorem div_lt_self (p : 0 < a) (h : 1 < b) : a / b < a := by simpa using div_lt_div_of_pos_left p one_pos h
theorem div_le_of_le_mul₀ (hb : 0 ≤ b) (hc : 0 ≤ c) (h : a ≤ c * b) : a / b ≤ c :=
  hb.eq_or_lt.elim (by simp [← ·, hc]) fun p => (div_le_iff₀ p).mpr h
theorem div_le_one_of_le₀ (h : a ≤ b) (p : 0 ≤ b) : a / b ≤ 1 := div_le_of_le_mul₀ p zero_le_one (by simpa)
theorem half_pos (h : 0 < a) : 0 < a / 2 := div_pos h two_pos
theorem one_half_pos : (0 : α) < 1 / 2 := half_pos one_pos
theorem half_lt_self (h : 0 < a) : a / 2 < a := div_lt_self h one_lt_two
theorem half_le_self (h : 0 ≤ a) : a / 2 ≤ a := div_le_self h one_le_two
theorem one_half_lt_one : (1 / 2 : α) < 1 := half_lt_self one_pos
theorem exists_between (h : a < b) : ∃ c, a < c ∧ c < b :=
  ⟨(a + b) / 2, by simpa [lt_div_iff₀, div_lt_iff₀, mul_two]⟩
theorem zpow_pos (p : 0 < a) (n : ℤ) : 0 < a ^ n := by obtain ⟨n, rfl | rfl⟩ := n.eq_nat_or_neg <;> simp [p]
theorem zpow_nonneg (p : 0 ≤ a) (n : ℤ) : 0 ≤ a ^ n := by obtain ⟨n, rfl | rfl⟩ := n.eq_nat_or_neg <;> simp [p]
theorem Nat.cast_div_le {m n : ℕ} : ((m / n : ℕ) : α) ≤ m / n := by
  rcases n.eq_zero_or_pos with rfl | p; simp
  rw [le_div_iff₀ (cast_pos.mpr p), ← cast_mul, cast_le]; exact div_mul_le_self m n
theorem Nat.one_div_pos_of_nat {n : ℕ} : 0 < 1 / ((n : α) + 1) := one_div_pos.mpr (cast_add_one_pos n)

alias le_div_iff := le_div_iff₀
alias lt_div_iff := lt_div_iff₀
alias div_le_iff := div_le_iff₀
alias div_lt_iff := div_lt_iff₀
alias le_div_iff' := le_div_iff₀'
alias lt_div_iff' := lt_div_iff₀'
alias div_le_iff' := div_le_iff₀'
alias div_lt_iff' := div_lt_iff₀'
alias div_le_div_iff := div_le_div_iff₀
alias div_lt_div_iff := div_lt_div_iff₀
alias div_le_div := div_le_div₀
alias div_lt_div := div_lt_div₀
alias div_le_one₀ := div_le_one
alias div_lt_one₀ := div_lt_one
alias one_le_div₀ := one_le_div
alias one_lt_div₀ := one_lt_div
alias div_le_div_right := div_le_div_iff_of_pos_right
alias div_lt_div_right := div_lt_div_iff_of_pos_right
alias div_le_div_left := div_le_div_iff_of_pos_left
alias div_lt_div_left := div_lt_div_iff_of_pos_left
alias div_le_one_of_le := div_le_one_of_le₀
alias div_le_of_nonneg_of_le_mul := div_le_of_le_mul₀
alias inv_le_inv := inv_le_inv₀
alias inv_lt_inv := inv_lt_inv₀
alias inv_le_inv_of_le := inv_anti₀
alias inv_lt_inv_of_lt := inv_strictAnti₀
alias inv_le := inv_le_comm₀
alias inv_lt := inv_lt_comm₀
alias inv_le_one := inv_le_one_of_one_le₀
alias inv_lt_one := inv_lt_one_of_one_lt₀
alias inv_mul_le_iff := inv_mul_le_iff₀
alias zpow_pos_of_pos := zpow_pos
end Semifield

section Field
variable [Field α] [LinearOrder α] [IsStrictOrderedRing α]

theorem div_pos_iff : 0 < a / b ↔ 0 < a ∧ 0 < b ∨ a < 0 ∧ b < 0 := by simp [div_eq_mul_inv, mul_pos_iff]
theorem div_neg_iff : a / b < 0 ↔ 0 < a ∧ b < 0 ∨ a < 0 ∧ 0 < b := by simp [div_eq_mul_inv, mul_neg_iff]
theorem div_nonneg_iff : 0 ≤ a / b ↔ 0 ≤ a ∧ 0 ≤ b ∨ a ≤ 0 ∧ b ≤ 0 := by simp [div_eq_mul_inv, mul_nonneg_iff]
theorem div_nonpos_iff : a / b ≤ 0 ↔ 0 ≤ a ∧ b ≤ 0 ∨ a ≤ 0 ∧ 0 ≤ b := by simp [div_eq_mul_inv, mul_nonpos_iff]
theorem div_pos_of_neg_of_neg (p : a < 0) (q : b < 0) : 0 < a / b := div_pos_iff.mpr (.inr ⟨p, q⟩)
theorem div_nonneg_of_nonpos (p : a ≤ 0) (q : b ≤ 0) : 0 ≤ a / b := div_nonneg_iff.mpr (.inr ⟨p, q⟩)
theorem div_le_iff_of_neg (h : c < 0) : b / c ≤ a ↔ a * c ≤ b := by rw [← mul_le_mul_right_of_neg h, div_mul_cancel₀ _ h.ne]
theorem le_div_iff_of_neg (h : c < 0) : a ≤ b / c ↔ b ≤ a * c := by rw [← mul_le_mul_right_of_neg h, div_mul_cancel₀ _ h.ne]
theorem div_lt_iff_of_neg (h : c < 0) : b / c < a ↔ a * c < b := lt_iff_lt_of_le_iff_le (le_div_iff_of_neg h)
theorem lt_div_iff_of_neg (h : c < 0) : a < b / c ↔ b < a * c := lt_iff_lt_of_le_iff_le (div_le_iff_of_neg h)
theorem le_of_forall_pos_lt_add (h : ∀ ε, 0 < ε → a < b + ε) : a ≤ b :=
  le_of_not_gt fun lt => by simpa using h _ (sub_pos.mpr lt)
theorem le_of_forall_pos_le_add (h : ∀ ε, 0 < ε → a ≤ b + ε) : a ≤ b :=
  le_of_forall_pos_lt_add fun _ p => (h _ (half_pos p)).trans_lt (by simpa using half_lt_self p)
theorem zpow_right_strictMono₀ (h : 1 < a) : StrictMono (a ^ · : ℤ → α) := fun m n lt => by
  obtain ⟨k, rfl⟩ := Int.lt.dest lt
  simp only [zpow_add₀ (one_pos.trans h).ne', zpow_natCast]
  exact lt_mul_of_one_lt_right (zpow_pos (one_pos.trans h) m) (one_lt_pow₀ h k.succ_ne_zero)
theorem zpow_le_zpow_iff_right₀ (h : 1 < a) {m n : ℤ} : a ^ m ≤ a ^ n ↔ m ≤ n := (zpow_right_strictMono₀ h).le_iff_le
theorem zpow_lt_zpow_iff_right₀ (h : 1 < a) {m n : ℤ} : a ^ m < a ^ n ↔ m < n := (zpow_right_strictMono₀ h).lt_iff_lt

namespace Rat
variable {p q : ℚ}

@[simp] theorem cast_nonneg : (0 : α) ≤ q ↔ 0 ≤ q := by
  rw [cast_def, le_div_iff₀ (Nat.cast_pos.mpr q.den_pos)]; simp
@[simp, norm_cast] theorem cast_le : (p : α) ≤ q ↔ p ≤ q := by rw [← sub_nonneg, ← cast_sub, cast_nonneg, sub_nonneg]
@[simp, norm_cast] theorem cast_lt : (p : α) < q ↔ p < q := lt_iff_lt_of_le_iff_le cast_le
@[simp] theorem cast_pos : (0 : α) < q ↔ 0 < q := by rw [← cast_zero, cast_lt]
theorem cast_mono : Monotone (Rat.cast : ℚ → α) := fun _ _ => cast_le.mpr
@[simp, norm_cast] theorem cast_max (p q : ℚ) : ((max p q : ℚ) : α) = max (p : α) q := cast_mono.map_max
@[simp, norm_cast] theorem cast_min (p q : ℚ) : ((min p q : ℚ) : α) = min (p : α) q := cast_mono.map_min
end Rat
end Field
