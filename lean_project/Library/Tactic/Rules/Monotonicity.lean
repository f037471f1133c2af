import Library.Tactic.Bound
import Library.Theorems

/-!
The rules of `gcongr` and `bound`. For each head symbol they are tried in the order given, so those
that vary one argument come before those that vary two.
-/

namespace Library.Tactic.GCongr
variable {α : Type _} {a b c d : α}

section
variable [AddCommMonoid α] [PartialOrder α] [IsOrderedAddMonoid α]
theorem add_left (h : b ≤ c) : a + b ≤ a + c := add_le_add le_rfl h
theorem add_right (h : a ≤ b) : a + c ≤ b + c := add_le_add h le_rfl
end

section
variable [Semiring α] [PartialOrder α] [IsStrictOrderedRing α]
theorem natCast_le {m n : ℕ} (h : m ≤ n) : (m : α) ≤ n := Nat.cast_le.mpr h
theorem natCast_lt {m n : ℕ} (h : m < n) : (m : α) < n := Nat.cast_lt.mpr h
end

section
variable [CommRing α] [LinearOrder α] [IsStrictOrderedRing α]
theorem intCast_le {m n : ℤ} (h : m ≤ n) : (m : α) ≤ n := Int.cast_le.mpr h
theorem intCast_lt {m n : ℤ} (h : m < n) : (m : α) < n := Int.cast_lt.mpr h
theorem abs_le (h : a ≤ b) (k : -a ≤ b) : |a| ≤ b := abs_le'.mpr ⟨h, k⟩
end

theorem succ_le {m n : ℕ} (h : m ≤ n) : m.succ ≤ n.succ := Nat.succ_le_succ h

attribute [gcongr]
  add_left add_right add_le_add add_lt_add_left add_lt_add_right add_lt_add
  sub_le_sub_left sub_le_sub_right sub_le_sub sub_lt_sub_left sub_lt_sub_right sub_lt_sub
  Nat.sub_le_sub_left Nat.sub_le_sub_right neg_le_neg neg_lt_neg succ_le
  Nat.mul_le_mul_left Nat.mul_le_mul_right Nat.mul_le_mul
  mul_le_mul_of_nonneg_left mul_le_mul_of_nonneg_right mul_le_mul
  mul_lt_mul_of_pos_left mul_lt_mul_of_pos_right mul_lt_mul''
  Nat.div_le_div_right div_le_div_of_nonneg_right div_le_div_of_nonneg_left div_le_div₀
  div_lt_div_of_pos_right div_lt_div_of_pos_left div_lt_div₀ inv_anti₀ inv_strictAnti₀
  pow_le_pow_left₀ pow_le_pow_right₀ pow_lt_pow_left₀ pow_lt_pow_right₀
  max_le_max min_le_min natCast_le natCast_lt intCast_le intCast_lt
  Int.floor_le_floor Int.ceil_le_ceil Nat.floor_le_floor Real.sqrt_le_sqrt Real.sqrt_lt_sqrt
  Nat.factorial_le Finset.card_le_card
  Finset.sum_le_sum Finset.sum_le_sum_of_subset_of_nonneg Finset.sum_lt_sum_of_nonempty Finset.prod_le_prod
  Nat.ModEq.add Nat.ModEq.mul Nat.ModEq.pow Int.ModEq.add Int.ModEq.sub Int.ModEq.mul Int.ModEq.pow

attribute [refl] Nat.ModEq.refl Int.ModEq.refl

attribute [bound]
  le_abs_self neg_abs_le neg_le_abs abs_add_le abs_sub_le abs_le
  le_min lt_min max_le max_lt min_le_of_left_le min_le_of_right_le le_max_of_le_left le_max_of_le_right
  le_add_of_nonneg_left le_add_of_nonneg_right sub_nonneg_of_le sub_pos_of_lt
  le_mul_of_one_le_left le_mul_of_one_le_right mul_le_of_le_one_left mul_le_of_le_one_right
  one_le_mul_of_one_le_of_one_le one_le_pow₀ one_lt_pow₀ pow_le_one₀ le_self_pow₀ pow_le_pow_of_le_one
  div_le_one_of_le₀ div_le_self inv_le_one_of_one_le₀ two_mul_le_add_sq Int.floor_le Int.le_ceil

end Library.Tactic.GCongr
