import Library.Theorems.Field
import Library.Theorems.OrderedGroup

/-! Inequalities between products, powers and casts. -/

universe u
variable {α : Type u} {a b c d : α} {m n : ℕ}

instance : IsStrictOrderedRing ℕ where
  add_le_add_left := by omega
  le_of_add_le_add_left := by omega
  zero_lt_one := by decide
  mul_lt_mul_of_pos_left _ _ _ := Nat.mul_lt_mul_of_pos_left
  mul_lt_mul_of_pos_right _ _ _ := Nat.mul_lt_mul_of_pos_right

instance : IsStrictOrderedRing ℤ where
  add_le_add_left := by omega
  le_of_add_le_add_left := by omega
  zero_lt_one := by decide
  mul_lt_mul_of_pos_left _ _ _ := Int.mul_lt_mul_of_pos_left
  mul_lt_mul_of_pos_right _ _ _ := Int.mul_lt_mul_of_pos_right

instance : IsStrictOrderedRing ℚ where
  add_le_add_left := by grind
  le_of_add_le_add_left := by grind
  zero_lt_one := by decide
  mul_lt_mul_of_pos_left _ _ _ := Rat.mul_lt_mul_of_pos_left
  mul_lt_mul_of_pos_right _ _ _ := Rat.mul_lt_mul_of_pos_right

section Semiring
variable [Semiring α] [PartialOrder α] [IsStrictOrderedRing α]

@[simp] theorem zero_lt_one : (0 : α) < 1 := IsStrictOrderedRing.zero_lt_one
@[simp] theorem zero_le_one : (0 : α) ≤ 1 := zero_lt_one.le
alias one_pos := zero_lt_one
theorem lt_add_one (a : α) : a < a + 1 := by simp
theorem lt_one_add (a : α) : a < 1 + a := by simp
theorem mul_lt_mul_of_pos_left (h : b < c) (p : 0 < a) : a * b < a * c :=
  IsStrictOrderedRing.mul_lt_mul_of_pos_left b c a h p
theorem mul_lt_mul_of_pos_right (h : b < c) (p : 0 < a) : b * a < c * a :=
  IsStrictOrderedRing.mul_lt_mul_of_pos_right b c a h p

instance (priority := 100) : Lean.Grind.OrderedRing α where
  zero_lt_one := zero_lt_one
  mul_lt_mul_of_pos_left := mul_lt_mul_of_pos_left
  mul_lt_mul_of_pos_right := mul_lt_mul_of_pos_right

theorem mul_le_mul_of_nonneg_left (h : b ≤ c) (p : 0 ≤ a) : a * b ≤ a * c := by
  rcases h.eq_or_lt with rfl | h; rfl
  rcases p.eq_or_lt with rfl | p; simp
  exact (mul_lt_mul_of_pos_left h p).le
theorem mul_le_mul_of_nonneg_right (h : b ≤ c) (p : 0 ≤ a) : b * a ≤ c * a := by
  rcases h.eq_or_lt with rfl | h; rfl
  rcases p.eq_or_lt with rfl | p; simp
  exact (mul_lt_mul_of_pos_right h p).le
theorem mul_le_mul (p : a ≤ b) (q : c ≤ d) (hc : 0 ≤ c) (hb : 0 ≤ b) : a * c ≤ b * d :=
  (mul_le_mul_of_nonneg_right p hc).trans (mul_le_mul_of_nonneg_left q hb)
theorem mul_le_mul_of_nonneg (p : a ≤ b) (q : c ≤ d) (ha : 0 ≤ a) (hd : 0 ≤ d) : a * c ≤ b * d :=
  (mul_le_mul_of_nonneg_left q ha).trans (mul_le_mul_of_nonneg_right p hd)
theorem mul_lt_mul (p : a < b) (q : c ≤ d) (hc : 0 < c) (hb : 0 ≤ b) : a * c < b * d :=
  (mul_lt_mul_of_pos_right p hc).trans_le (mul_le_mul_of_nonneg_left q hb)
theorem mul_lt_mul' (p : a ≤ b) (q : c < d) (hc : 0 ≤ c) (hb : 0 < b) : a * c < b * d :=
  (mul_le_mul_of_nonneg_right p hc).trans_lt (mul_lt_mul_of_pos_left q hb)
theorem mul_lt_mul'' (p : a < b) (q : c < d) (ha : 0 ≤ a) (hc : 0 ≤ c) : a * c < b * d :=
  mul_lt_mul' p.le q hc (ha.trans_lt p)
theorem mul_pos (p : 0 < a) (q : 0 < b) : 0 < a * b := mul_zero a ▸ mul_lt_mul_of_pos_left q p
theorem mul_nonneg (p : 0 ≤ a) (q : 0 ≤ b) : 0 ≤ a * b := mul_zero a ▸ mul_le_mul_of_nonneg_left q p
theorem mul_neg_of_pos_of_neg (p : 0 < a) (q : b < 0) : a * b < 0 := mul_zero a ▸ mul_lt_mul_of_pos_left q p
theorem mul_neg_of_neg_of_pos (p : a < 0) (q : 0 < b) : a * b < 0 := zero_mul b ▸ mul_lt_mul_of_pos_right p q
theorem mul_nonpos_of_nonneg_of_nonpos (p : 0 ≤ a) (q : b ≤ 0) : a * b ≤ 0 :=
  mul_zero a ▸ mul_le_mul_of_nonneg_left q p
theorem mul_nonpos_of_nonpos_of_nonneg (p : a ≤ 0) (q : 0 ≤ b) : a * b ≤ 0 :=
  zero_mul b ▸ mul_le_mul_of_nonneg_right p q
theorem mul_self_le_mul_self (p : 0 ≤ a) (h : a ≤ b) : a * a ≤ b * b := mul_le_mul h h p (p.trans h)
theorem mul_self_lt_mul_self (p : 0 ≤ a) (h : a < b) : a * a < b * b := mul_lt_mul'' h h p p
theorem le_mul_of_one_le_right (p : 0 ≤ a) (h : 1 ≤ b) : a ≤ a * b := by simpa using mul_le_mul_of_nonneg_left h p
theorem le_mul_of_one_le_left (p : 0 ≤ b) (h : 1 ≤ a) : b ≤ a * b := by simpa using mul_le_mul_of_nonneg_right h p
theorem mul_le_of_le_one_right (p : 0 ≤ a) (h : b ≤ 1) : a * b ≤ a := by simpa using mul_le_mul_of_nonneg_left h p
theorem mul_le_of_le_one_left (p : 0 ≤ b) (h : a ≤ 1) : a * b ≤ b := by simpa using mul_le_mul_of_nonneg_right h p
theorem lt_mul_of_one_lt_right (p : 0 < a) (h : 1 < b) : a < a * b := by simpa using mul_lt_mul_of_pos_left h p
theorem lt_mul_of_one_lt_left (p : 0 < b) (h : 1 < a) : b < a * b := by simpa using mul_lt_mul_of_pos_right h p
theorem mul_lt_of_lt_one_right (p : 0 < a) (h : b < 1) : a * b < a := by simpa using mul_lt_mul_of_pos_left h p
theorem mul_lt_of_lt_one_left (p : 0 < b) (h : a < 1) : a * b < b := by simpa using mul_lt_mul_of_pos_right h p
theorem one_le_mul_of_one_le_of_one_le (p : 1 ≤ a) (q : 1 ≤ b) : 1 ≤ a * b :=
  p.trans (le_mul_of_one_le_right (zero_le_one.trans p) q)
theorem one_lt_mul_of_le_of_lt (p : 1 ≤ a) (q : 1 < b) : 1 < a * b :=
  p.trans_lt (lt_mul_of_one_lt_right (zero_lt_one.trans_le p) q)
theorem one_lt_mul_of_lt_of_le (p : 1 < a) (q : 1 ≤ b) : 1 < a * b :=
  p.trans_le (le_mul_of_one_le_right (zero_le_one.trans p.le) q)
alias one_lt_mul := one_lt_mul_of_le_of_lt
theorem mul_le_one₀ (p : a ≤ 1) (hb : 0 ≤ b) (q : b ≤ 1) : a * b ≤ 1 := (mul_le_of_le_one_left hb p).trans q
alias mul_le_one := mul_le_one₀

@[simp] theorem pow_pos (p : 0 < a) (n : ℕ) : 0 < a ^ n := by induction n <;> simp [pow_succ, mul_pos, *]
@[simp] theorem pow_nonneg (p : 0 ≤ a) (n : ℕ) : 0 ≤ a ^ n := by induction n <;> simp [pow_succ, mul_nonneg, *]
theorem sq_pos_of_pos (p : 0 < a) : 0 < a ^ 2 := pow_pos p 2
theorem pow_le_pow_left₀ (p : 0 ≤ a) (h : a ≤ b) (n : ℕ) : a ^ n ≤ b ^ n := by
  induction n with
  | zero => simp
  | succ n ih => rw [pow_succ, pow_succ]; exact mul_le_mul ih h p (pow_nonneg (p.trans h) n)
theorem pow_lt_pow_left₀ (h : a < b) (p : 0 ≤ a) {n : ℕ} (hn : n ≠ 0) : a ^ n < b ^ n := by
  obtain ⟨k, rfl⟩ := Nat.exists_eq_succ_of_ne_zero hn
  rw [pow_succ, pow_succ]
  exact mul_lt_mul' (pow_le_pow_left₀ p h.le k) h p (pow_pos (p.trans_lt h) k)
theorem one_le_pow₀ (h : 1 ≤ a) {n : ℕ} : 1 ≤ a ^ n := by simpa using pow_le_pow_left₀ zero_le_one h n
theorem one_lt_pow₀ (h : 1 < a) {n : ℕ} (hn : n ≠ 0) : 1 < a ^ n := by simpa using pow_lt_pow_left₀ h zero_le_one hn
theorem pow_le_one₀ (p : 0 ≤ a) (h : a ≤ 1) : a ^ n ≤ 1 := by simpa using pow_le_pow_left₀ p h n
theorem pow_lt_one₀ (p : 0 ≤ a) (h : a < 1) (hn : n ≠ 0) : a ^ n < 1 := by simpa using pow_lt_pow_left₀ h p hn
theorem pow_right_mono₀ (h : 1 ≤ a) : Monotone (a ^ · : ℕ → α) := monotone_nat_of_le_succ fun n =>
  pow_succ a n ▸ le_mul_of_one_le_right (pow_nonneg (zero_le_one.trans h) n) h
theorem pow_right_strictMono₀ (h : 1 < a) : StrictMono (a ^ · : ℕ → α) := strictMono_nat_of_lt_succ fun n =>
  pow_succ a n ▸ lt_mul_of_one_lt_right (pow_pos (zero_lt_one.trans h) n) h
theorem pow_right_strictAnti₀ (p : 0 < a) (h : a < 1) : StrictAnti (a ^ · : ℕ → α) :=
  strictAnti_nat_of_succ_lt fun n => pow_succ a n ▸ mul_lt_of_lt_one_right (pow_pos p n) h
theorem pow_le_pow_right₀ (h : 1 ≤ a) (le : m ≤ n) : a ^ m ≤ a ^ n := pow_right_mono₀ h le
theorem pow_lt_pow_right₀ (h : 1 < a) (lt : m < n) : a ^ m < a ^ n := pow_right_strictMono₀ h lt
theorem pow_le_pow_iff_right₀ (h : 1 < a) : a ^ n ≤ a ^ m ↔ n ≤ m := (pow_right_strictMono₀ h).le_iff_le
theorem pow_lt_pow_iff_right₀ (h : 1 < a) : a ^ n < a ^ m ↔ n < m := (pow_right_strictMono₀ h).lt_iff_lt
theorem pow_le_pow_of_le_one (p : 0 ≤ a) (h : a ≤ 1) (le : m ≤ n) : a ^ n ≤ a ^ m :=
  antitone_nat_of_succ_le (f := (a ^ ·)) (fun n => pow_succ a n ▸ mul_le_of_le_one_right (pow_nonneg p n) h) le
theorem pow_lt_pow_right_of_lt_one₀ (p : 0 < a) (h : a < 1) (lt : m < n) : a ^ n < a ^ m :=
  pow_right_strictAnti₀ p h lt
theorem le_self_pow₀ (h : 1 ≤ a) (hn : n ≠ 0) : a ≤ a ^ n := by
  simpa using pow_le_pow_right₀ h (Nat.one_le_iff_ne_zero.mpr hn)
theorem pow_le_of_le_one (p : 0 ≤ a) (h : a ≤ 1) (hn : n ≠ 0) : a ^ n ≤ a := by
  simpa using pow_le_pow_of_le_one p h (Nat.one_le_iff_ne_zero.mpr hn)
theorem one_le_pow_of_one_le (h : 1 ≤ a) (n : ℕ) : 1 ≤ a ^ n := one_le_pow₀ h
theorem pow_le_one (n : ℕ) (p : 0 ≤ a) (h : a ≤ 1) : a ^ n ≤ 1 := pow_le_one₀ p h
alias pow_le_pow_left := pow_le_pow_left₀
alias pow_le_pow_of_le_left := pow_le_pow_left₀
alias pow_lt_pow_left := pow_lt_pow_left₀
alias pow_le_pow_right := pow_le_pow_right₀
alias pow_lt_pow_right := pow_lt_pow_right₀
alias pow_le_pow_iff_right := pow_le_pow_iff_right₀
alias pow_lt_pow_iff_right := pow_lt_pow_iff_right₀
alias pow_lt_pow_right_of_lt_one := pow_lt_pow_right_of_lt_one₀
alias one_lt_pow := one_lt_pow₀
alias pow_lt_one := pow_lt_one₀
alias le_self_pow := le_self_pow₀

namespace Nat

theorem strictMono_cast : StrictMono (Nat.cast : ℕ → α) := strictMono_nat_of_lt_succ (by simp)
theorem mono_cast : Monotone (Nat.cast : ℕ → α) := strictMono_cast.monotone
instance (priority := 100) _root_.IsStrictOrderedRing.toCharZero : CharZero α := ⟨strictMono_cast.injective⟩
@[simp, norm_cast] theorem cast_le : (m : α) ≤ n ↔ m ≤ n := strictMono_cast.le_iff_le
@[simp, norm_cast] theorem cast_lt : (m : α) < n ↔ m < n := strictMono_cast.lt_iff_lt
@[simp] theorem cast_nonneg (n : ℕ) : (0 : α) ≤ n := by rw [← cast_zero, cast_le]; omega
@[simp] theorem cast_pos : (0 : α) < n ↔ 0 < n := by rw [← cast_zero, cast_lt]
@[simp, norm_cast] theorem one_le_cast : 1 ≤ (n : α) ↔ 1 ≤ n := by rw [← cast_one, cast_le]
@[simp, norm_cast] theorem one_lt_cast : 1 < (n : α) ↔ 1 < n := by rw [← cast_one, cast_lt]
@[simp, norm_cast] theorem cast_le_one : (n : α) ≤ 1 ↔ n ≤ 1 := by rw [← cast_one, cast_le]
@[simp, norm_cast] theorem cast_lt_one : (n : α) < 1 ↔ n = 0 := by rw [← cast_one, cast_lt]; omega
theorem cast_add_one_pos (n : ℕ) : 0 < (n : α) + 1 := add_pos_of_nonneg_of_pos (cast_nonneg n) _root_.zero_lt_one
alias cast_nonneg' := cast_nonneg
alias cast_pos' := cast_pos

variable [h : n.AtLeastTwo]

@[simp] theorem one_lt_ofNat : 1 < (no_index (OfNat.ofNat n) : α) := one_lt_cast.mpr h.prop
@[simp] theorem one_le_ofNat : 1 ≤ (no_index (OfNat.ofNat n) : α) := one_lt_ofNat.le
@[simp] theorem ofNat_pos : 0 < (no_index (OfNat.ofNat n) : α) := _root_.zero_lt_one.trans one_lt_ofNat
@[simp] theorem ofNat_nonneg (n : ℕ) [n.AtLeastTwo] : 0 ≤ (no_index (OfNat.ofNat n) : α) := ofNat_pos.le
@[simp] theorem ofNat_le_cast : (no_index (OfNat.ofNat n) : α) ≤ m ↔ (OfNat.ofNat n : ℕ) ≤ m := cast_le
@[simp] theorem ofNat_lt_cast : (no_index (OfNat.ofNat n) : α) < m ↔ (OfNat.ofNat n : ℕ) < m := cast_lt
@[simp] theorem cast_le_ofNat : (m : α) ≤ no_index (OfNat.ofNat n) ↔ m ≤ OfNat.ofNat n := cast_le
@[simp] theorem cast_lt_ofNat : (m : α) < no_index (OfNat.ofNat n) ↔ m < OfNat.ofNat n := cast_lt
end Nat

theorem zero_lt_two : (0 : α) < 2 := Nat.ofNat_pos
theorem zero_lt_three : (0 : α) < 3 := Nat.ofNat_pos
theorem zero_lt_four : (0 : α) < 4 := Nat.ofNat_pos
theorem zero_le_two : (0 : α) ≤ 2 := zero_lt_two.le
theorem zero_le_three : (0 : α) ≤ 3 := zero_lt_three.le
theorem zero_le_four : (0 : α) ≤ 4 := zero_lt_four.le
theorem one_lt_two : (1 : α) < 2 := Nat.one_lt_ofNat
theorem one_le_two : (1 : α) ≤ 2 := one_lt_two.le
alias two_pos := zero_lt_two
alias three_pos := zero_lt_three
alias four_pos := zero_lt_four
theorem zero_lt_one' (α : Type u) [Semiring α] [PartialOrder α] [IsStrictOrderedRing α] : (0 : α) < 1 := zero_lt_one
theorem zero_lt_two' (α : Type u) [Semiring α] [PartialOrder α] [IsStrictOrderedRing α] : (0 : α) < 2 := two_pos

theorem mul_le_mul' [CanonicallyOrderedAdd α] (p : a ≤ b) (q : c ≤ d) : a * c ≤ b * d :=
  mul_le_mul p q (zero_le _) (zero_le _)
theorem mul_le_mul_left' [CanonicallyOrderedAdd α] (h : b ≤ c) (a : α) : a * b ≤ a * c := mul_le_mul' le_rfl h
theorem mul_le_mul_right' [CanonicallyOrderedAdd α] (h : b ≤ c) (a : α) : b * a ≤ c * a := mul_le_mul' h le_rfl
end Semiring

section Ring
variable [Ring α] [PartialOrder α] [IsStrictOrderedRing α]

theorem mul_le_mul_of_nonpos_left (h : b ≤ a) (p : c ≤ 0) : c * a ≤ c * b := by
  simpa using mul_le_mul_of_nonneg_left h (neg_nonneg.mpr p)
theorem mul_le_mul_of_nonpos_right (h : b ≤ a) (p : c ≤ 0) : a * c ≤ b * c := by
  simpa using mul_le_mul_of_nonneg_right h (neg_nonneg.mpr p)
theorem mul_lt_mul_of_neg_left (h : b < a) (p : c < 0) : c * a < c * b := by
  simpa using mul_lt_mul_of_pos_left h (neg_pos.mpr p)
theorem mul_lt_mul_of_neg_right (h : b < a) (p : c < 0) : a * c < b * c := by
  simpa using mul_lt_mul_of_pos_right h (neg_pos.mpr p)
theorem mul_pos_of_neg_of_neg (p : a < 0) (q : b < 0) : 0 < a * b := by simpa using mul_lt_mul_of_neg_left q p
theorem mul_nonneg_of_nonpos_of_nonpos (p : a ≤ 0) (q : b ≤ 0) : 0 ≤ a * b := by
  simpa using mul_le_mul_of_nonpos_left q p
theorem neg_one_lt_zero : (-1 : α) < 0 := by simp
theorem sub_one_lt (a : α) : a - 1 < a := by simp

namespace Int
variable {m n : ℤ}

theorem cast_strictMono : StrictMono (Int.cast : ℤ → α) := fun m n h => by
  obtain ⟨k, rfl⟩ := Int.lt.dest h
  simpa using Nat.cast_add_one_pos k
theorem cast_mono : Monotone (Int.cast : ℤ → α) := cast_strictMono.monotone
@[simp, norm_cast] theorem cast_le : (m : α) ≤ n ↔ m ≤ n := cast_strictMono.le_iff_le
@[simp, norm_cast] theorem cast_lt : (m : α) < n ↔ m < n := cast_strictMono.lt_iff_lt
@[simp] theorem cast_nonneg_iff : (0 : α) ≤ n ↔ 0 ≤ n := by rw [← cast_zero, cast_le]
alias cast_nonneg := cast_nonneg_iff
@[simp] theorem cast_pos : (0 : α) < n ↔ 0 < n := by rw [← cast_zero, cast_lt]
@[simp] theorem cast_nonpos : (n : α) ≤ 0 ↔ n ≤ 0 := by rw [← cast_zero, cast_le]
@[simp] theorem cast_lt_zero : (n : α) < 0 ↔ n < 0 := by rw [← cast_zero, cast_lt]
end Int
end Ring

section LinearSemiring
variable [Semiring α] [LinearOrder α] [IsStrictOrderedRing α]

theorem strictMono_mul_left_of_pos (p : 0 < a) : StrictMono (a * ·) := fun _ _ => (mul_lt_mul_of_pos_left · p)
theorem strictMono_mul_right_of_pos (p : 0 < a) : StrictMono (· * a) := fun _ _ => (mul_lt_mul_of_pos_right · p)
@[simp] theorem mul_le_mul_iff_right₀ (p : 0 < a) : a * b ≤ a * c ↔ b ≤ c := (strictMono_mul_left_of_pos p).le_iff_le
@[simp] theorem mul_le_mul_iff_left₀ (p : 0 < a) : b * a ≤ c * a ↔ b ≤ c := (strictMono_mul_right_of_pos p).le_iff_le
@[simp] theorem mul_lt_mul_iff_right₀ (p : 0 < a) : a * b < a * c ↔ b < c := (strictMono_mul_left_of_pos p).lt_iff_lt
@[simp] theorem mul_lt_mul_iff_left₀ (p : 0 < a) : b * a < c * a ↔ b < c := (strictMono_mul_right_of_pos p).lt_iff_lt
alias mul_le_mul_left := mul_le_mul_iff_right₀
alias mul_le_mul_right := mul_le_mul_iff_left₀
alias mul_lt_mul_left := mul_lt_mul_iff_right₀
alias mul_lt_mul_right := mul_lt_mul_iff_left₀
alias mul_le_mul_iff_of_pos_left := mul_le_mul_iff_right₀
alias mul_le_mul_iff_of_pos_right := mul_le_mul_iff_left₀
alias mul_lt_mul_iff_of_pos_left := mul_lt_mul_iff_right₀
alias mul_lt_mul_iff_of_pos_right := mul_lt_mul_iff_left₀
theorem le_of_mul_le_mul_left (h : a * b ≤ a * c) (p : 0 < a) : b ≤ c := (mul_le_mul_left p).mp h
theorem le_of_mul_le_mul_right (h : b * a ≤ c * a) (p : 0 < a) : b ≤ c := (mul_le_mul_right p).mp h
theorem lt_of_mul_lt_mul_left (h : a * b < a * c) (p : 0 ≤ a) : b < c :=
  lt_of_not_ge (mul_le_mul_of_nonneg_left · p |>.not_gt h)
theorem lt_of_mul_lt_mul_right (h : b * a < c * a) (p : 0 ≤ a) : b < c :=
  lt_of_not_ge (mul_le_mul_of_nonneg_right · p |>.not_gt h)
@[simp] theorem mul_pos_iff_of_pos_left (p : 0 < a) : 0 < a * b ↔ 0 < b := by rw [← mul_lt_mul_left p (c := b), mul_zero]
@[simp] theorem mul_pos_iff_of_pos_right (p : 0 < b) : 0 < a * b ↔ 0 < a := by rw [← mul_lt_mul_right p (c := a), zero_mul]
@[simp] theorem mul_nonneg_iff_of_pos_left (p : 0 < c) : 0 ≤ c * b ↔ 0 ≤ b := by rw [← mul_le_mul_left p (c := b), mul_zero]
@[simp] theorem mul_nonneg_iff_of_pos_right (p : 0 < c) : 0 ≤ b * c ↔ 0 ≤ b := by rw [← mul_le_mul_right p (c := b), zero_mul]
theorem pos_of_mul_pos_left (h : 0 < a * b) (p : 0 ≤ b) : 0 < a := lt_of_mul_lt_mul_right (by simpa) p
theorem pos_of_mul_pos_right (h : 0 < a * b) (p : 0 ≤ a) : 0 < b := lt_of_mul_lt_mul_left (by simpa) p
theorem nonneg_of_mul_nonneg_left (h : 0 ≤ a * b) (p : 0 < b) : 0 ≤ a := by simpa [p] using h
theorem nonneg_of_mul_nonneg_right (h : 0 ≤ a * b) (p : 0 < a) : 0 ≤ b := by simpa [p] using h
@[simp] theorem le_mul_iff_one_le_right (p : 0 < a) : a ≤ a * b ↔ 1 ≤ b := by rw [← mul_le_mul_left p (b := 1), mul_one]
@[simp] theorem le_mul_iff_one_le_left (p : 0 < a) : a ≤ b * a ↔ 1 ≤ b := by rw [← mul_le_mul_right p (b := 1), one_mul]
@[simp] theorem lt_mul_iff_one_lt_right (p : 0 < a) : a < a * b ↔ 1 < b := by rw [← mul_lt_mul_left p (b := 1), mul_one]
@[simp] theorem lt_mul_iff_one_lt_left (p : 0 < a) : a < b * a ↔ 1 < b := by rw [← mul_lt_mul_right p (b := 1), one_mul]
@[simp] theorem mul_le_iff_le_one_right (p : 0 < a) : a * b ≤ a ↔ b ≤ 1 := by rw [← mul_le_mul_left p (c := 1), mul_one]
@[simp] theorem mul_le_iff_le_one_left (p : 0 < b) : a * b ≤ b ↔ a ≤ 1 := by rw [← mul_le_mul_right p (c := 1), one_mul]
@[simp] theorem mul_lt_iff_lt_one_right (p : 0 < a) : a * b < a ↔ b < 1 := by rw [← mul_lt_mul_left p (c := 1), mul_one]
@[simp] theorem mul_lt_iff_lt_one_left (p : 0 < b) : a * b < b ↔ a < 1 := by rw [← mul_lt_mul_right p (c := 1), one_mul]
theorem lt_of_pow_lt_pow_left₀ (n : ℕ) (p : 0 ≤ b) (h : a ^ n < b ^ n) : a < b :=
  lt_of_not_ge (pow_le_pow_left₀ p · n |>.not_gt h)
theorem le_of_pow_le_pow_left₀ (hn : n ≠ 0) (p : 0 ≤ b) (h : a ^ n ≤ b ^ n) : a ≤ b :=
  le_of_not_gt (pow_lt_pow_left₀ · p hn |>.not_ge h)
theorem pow_le_pow_iff_left₀ (p : 0 ≤ a) (q : 0 ≤ b) (hn : n ≠ 0) : a ^ n ≤ b ^ n ↔ a ≤ b :=
  ⟨le_of_pow_le_pow_left₀ hn q, (pow_le_pow_left₀ p · n)⟩
theorem pow_lt_pow_iff_left₀ (p : 0 ≤ a) (q : 0 ≤ b) (hn : n ≠ 0) : a ^ n < b ^ n ↔ a < b :=
  lt_iff_lt_of_le_iff_le (pow_le_pow_iff_left₀ q p hn)
@[simp] theorem pow_left_inj₀ (p : 0 ≤ a) (q : 0 ≤ b) (hn : n ≠ 0) : a ^ n = b ^ n ↔ a = b := by
  simp only [le_antisymm_iff, pow_le_pow_iff_left₀ p q hn, pow_le_pow_iff_left₀ q p hn]
theorem pow_right_injective₀ (p : 0 < a) (h : a ≠ 1) : Function.Injective (a ^ · : ℕ → α) :=
  h.lt_or_gt.elim (pow_right_strictAnti₀ p · |>.injective) (pow_right_strictMono₀ · |>.injective)
@[simp] theorem pow_right_inj₀ (p : 0 < a) (h : a ≠ 1) : a ^ m = a ^ n ↔ m = n := (pow_right_injective₀ p h).eq_iff
theorem pow_eq_one_iff_of_nonneg (p : 0 ≤ a) (hn : n ≠ 0) : a ^ n = 1 ↔ a = 1 := by
  rw [← pow_left_inj₀ p zero_le_one hn, one_pow]
theorem pow_le_one_iff_of_nonneg (p : 0 ≤ a) (hn : n ≠ 0) : a ^ n ≤ 1 ↔ a ≤ 1 := by
  rw [← pow_le_pow_iff_left₀ p zero_le_one hn, one_pow]
theorem one_le_pow_iff_of_nonneg (p : 0 ≤ a) (hn : n ≠ 0) : 1 ≤ a ^ n ↔ 1 ≤ a := by
  rw [← pow_le_pow_iff_left₀ zero_le_one p hn, one_pow]
theorem pow_lt_one_iff_of_nonneg (p : 0 ≤ a) (hn : n ≠ 0) : a ^ n < 1 ↔ a < 1 :=
  lt_iff_lt_of_le_iff_le (one_le_pow_iff_of_nonneg p hn)
theorem one_lt_pow_iff_of_nonneg (p : 0 ≤ a) (hn : n ≠ 0) : 1 < a ^ n ↔ 1 < a :=
  lt_iff_lt_of_le_iff_le (pow_le_one_iff_of_nonneg p hn)
@[simp] theorem sq_eq_sq₀ (p : 0 ≤ a) (q : 0 ≤ b) : a ^ 2 = b ^ 2 ↔ a = b := pow_left_inj₀ p q (by decide)
theorem sq_le_sq₀ (p : 0 ≤ a) (q : 0 ≤ b) : a ^ 2 ≤ b ^ 2 ↔ a ≤ b := pow_le_pow_iff_left₀ p q (by decide)
theorem sq_lt_sq₀ (p : 0 ≤ a) (q : 0 ≤ b) : a ^ 2 < b ^ 2 ↔ a < b := pow_lt_pow_iff_left₀ p q (by decide)
theorem le_of_sq_le_sq (h : a ^ 2 ≤ b ^ 2) (p : 0 ≤ b) : a ≤ b := le_of_pow_le_pow_left₀ (by decide) p h
theorem mul_self_le_mul_self_iff (p : 0 ≤ a) (q : 0 ≤ b) : a ≤ b ↔ a * a ≤ b * b := by rw [← sq, ← sq, sq_le_sq₀ p q]
theorem mul_self_lt_mul_self_iff (p : 0 ≤ a) (q : 0 ≤ b) : a < b ↔ a * a < b * b := by rw [← sq, ← sq, sq_lt_sq₀ p q]
theorem mul_self_inj (p : 0 ≤ a) (q : 0 ≤ b) : a * a = b * b ↔ a = b := by rw [← sq, ← sq, sq_eq_sq₀ p q]
alias mul_self_inj_of_nonneg := mul_self_inj
alias sq_eq_sq := sq_eq_sq₀
alias lt_of_pow_lt_pow_left := lt_of_pow_lt_pow_left₀
alias le_of_pow_le_pow_left := le_of_pow_le_pow_left₀
alias pow_le_pow_iff_left := pow_le_pow_iff_left₀
alias pow_lt_pow_iff_left := pow_lt_pow_iff_left₀
alias pow_left_inj := pow_left_inj₀
alias pow_right_inj := pow_right_inj₀
alias pow_right_injective := pow_right_injective₀
@[simp, norm_cast] theorem Nat.cast_max (m n : ℕ) : ((max m n : ℕ) : α) = max (m : α) n := mono_cast.map_max
@[simp, norm_cast] theorem Nat.cast_min (m n : ℕ) : ((min m n : ℕ) : α) = min (m : α) n := mono_cast.map_min
theorem mul_max_of_nonneg (b c : α) (p : 0 ≤ a) : a * max b c = max (a * b) (a * c) :=
  Monotone.map_max (f := (a * ·)) fun _ _ => (mul_le_mul_of_nonneg_left · p)
theorem mul_min_of_nonneg (b c : α) (p : 0 ≤ a) : a * min b c = min (a * b) (a * c) :=
  Monotone.map_min (f := (a * ·)) fun _ _ => (mul_le_mul_of_nonneg_left · p)

theorem mul_self_nonneg [ExistsAddOfLE α] (a : α) : 0 ≤ a * a := by
  rcases le_total 0 a with h | h
  · exact mul_nonneg h h
  obtain ⟨b, e⟩ := exists_add_of_le h
  have p : 0 ≤ b := le_of_add_le_add_left (a := a) (by rwa [add_zero, ← e])
  have : a * a = b * b := add_right_cancel (b := a * b) (by
    rw [← mul_add, ← add_mul, add_comm b, ← e, mul_zero, zero_mul])
  exact this ▸ mul_nonneg p p
theorem sq_nonneg [ExistsAddOfLE α] (a : α) : 0 ≤ a ^ 2 := sq a ▸ mul_self_nonneg a
alias pow_two_nonneg := sq_nonneg
theorem Even.pow_nonneg [ExistsAddOfLE α] (h : Even n) (a : α) : 0 ≤ a ^ n := by
  obtain ⟨k, rfl⟩ := h
  rw [pow_add]; exact mul_self_nonneg _
end LinearSemiring

theorem two_mul_le_add_sq [CommSemiring α] [LinearOrder α] [IsStrictOrderedRing α] [ExistsAddOfLE α]
    (a b : α) : 2 * a * b ≤ a ^ 2 + b ^ 2 := by
  have ordered {a b : α} (h : a ≤ b) : 2 * a * b ≤ a ^ 2 + b ^ 2 := by
    obtain ⟨c, rfl⟩ := exists_add_of_le h
    exact (le_add_of_nonneg_right (sq_nonneg c)).trans_eq (by grind)
  exact (le_total a b).elim ordered fun h => by rw [mul_right_comm, add_comm]; exact ordered h

section LinearRing
variable [Ring α] [LinearOrder α] [IsStrictOrderedRing α]

theorem mul_le_mul_left_of_neg (h : c < 0) : c * a ≤ c * b ↔ b ≤ a := by
  rw [← neg_le_neg_iff, ← neg_mul, ← neg_mul, mul_le_mul_left (neg_pos.mpr h)]
theorem mul_le_mul_right_of_neg (h : c < 0) : a * c ≤ b * c ↔ b ≤ a := by
  rw [← neg_le_neg_iff, ← mul_neg, ← mul_neg, mul_le_mul_right (neg_pos.mpr h)]
theorem mul_lt_mul_left_of_neg (h : c < 0) : c * a < c * b ↔ b < a := lt_iff_lt_of_le_iff_le (mul_le_mul_left_of_neg h)
theorem mul_lt_mul_right_of_neg (h : c < 0) : a * c < b * c ↔ b < a := lt_iff_lt_of_le_iff_le (mul_le_mul_right_of_neg h)

theorem mul_pos_iff : 0 < a * b ↔ 0 < a ∧ 0 < b ∨ a < 0 ∧ b < 0 := by
  rcases lt_trichotomy a 0 with h | rfl | h
  · simpa [h, h.not_gt] using mul_lt_mul_left_of_neg h (a := 0)
  · simp
  · simp [h, h.not_gt]
theorem mul_neg_iff : a * b < 0 ↔ 0 < a ∧ b < 0 ∨ a < 0 ∧ 0 < b := by simpa using mul_pos_iff (a := a) (b := -b)
theorem mul_nonneg_iff : 0 ≤ a * b ↔ 0 ≤ a ∧ 0 ≤ b ∨ a ≤ 0 ∧ b ≤ 0 := by rw [← not_lt, mul_neg_iff]; grind
theorem mul_nonpos_iff : a * b ≤ 0 ↔ 0 ≤ a ∧ b ≤ 0 ∨ a ≤ 0 ∧ 0 ≤ b := by rw [← not_lt, mul_pos_iff]; grind
theorem pos_and_pos_or_neg_and_neg_of_mul_pos (h : 0 < a * b) : 0 < a ∧ 0 < b ∨ a < 0 ∧ b < 0 := mul_pos_iff.mp h

instance (priority := 100) IsStrictOrderedRing.toIsDomain : IsDomain α where
  mul_left_cancel h e := by
    rcases h.lt_or_gt with h | h <;> simpa [le_antisymm_iff, mul_le_mul_left_of_neg, h, and_comm] using e
  mul_right_cancel h e := by
    rcases h.lt_or_gt with h | h <;> simpa [le_antisymm_iff, mul_le_mul_right_of_neg, h, and_comm] using e

@[simp] theorem mul_self_pos : 0 < a * a ↔ a ≠ 0 := by rw [(mul_self_nonneg a).lt_iff_ne]; simp
theorem sq_pos_iff : 0 < a ^ 2 ↔ a ≠ 0 := by rw [sq, mul_self_pos]
theorem sq_pos_of_ne_zero (h : a ≠ 0) : 0 < a ^ 2 := sq_pos_iff.mpr h
theorem sq_pos_of_neg (h : a < 0) : 0 < a ^ 2 := sq_pos_of_ne_zero h.ne
alias pow_two_pos_of_ne_zero := sq_pos_of_ne_zero
@[simp] theorem sq_nonpos_iff (a : α) : a ^ 2 ≤ 0 ↔ a = 0 := by rw [← not_lt, sq_pos_iff, not_ne_iff]
theorem Even.pow_pos (h : Even n) (ne : a ≠ 0) : 0 < a ^ n := (h.pow_nonneg a).lt_of_ne' (pow_ne_zero n ne)
theorem mul_self_add_mul_self_eq_zero : a * a + b * b = 0 ↔ a = 0 ∧ b = 0 := by
  simp [add_eq_zero_iff_of_nonneg, mul_self_nonneg]
@[simp, norm_cast] theorem Int.cast_max {m n : ℤ} : ((max m n : ℤ) : α) = max (m : α) n := cast_mono.map_max
@[simp, norm_cast] theorem Int.cast_min {m n : ℤ} : ((min m n : ℤ) : α) = min (m : α) n := cast_mono.map_min
end LinearRing

section CommRing
variable [CommRing α] [LinearOrder α] [IsStrictOrderedRing α]

theorem four_mul_le_sq_add (a b : α) : 4 * a * b ≤ (a + b) ^ 2 := by have := sq_nonneg (a - b); grind
theorem add_sq_le : (a + b) ^ 2 ≤ 2 * (a ^ 2 + b ^ 2) := by have := sq_nonneg (a - b); grind

/-- Bernoulli's inequality. -/
theorem one_add_mul_le_pow (h : -2 ≤ a) (n : ℕ) : 1 + n * a ≤ (1 + a) ^ n := by
  have step (n : ℕ) (ih : 1 + n * a ≤ (1 + a) ^ n) : 1 + (n + 2 : ℕ) * a ≤ (1 + a) ^ (n + 2) := by
    have := mul_le_mul_of_nonneg_right ih (sq_nonneg (1 + a))
    have := mul_nonneg (mul_nonneg (Nat.cast_nonneg n) (sq_nonneg a)) (sub_nonneg.mpr h)
    have := sq_nonneg a
    rw [pow_add, Nat.cast_add, Nat.cast_two]; grind
  induction n using Nat.strongRecOn with | ind n ih =>
  match n with
  | 0 | 1 => simp
  | n + 2 => exact step n (ih n (by omega))
theorem one_add_mul_sub_le_pow (h : -1 ≤ a) (n : ℕ) : 1 + n * (a - 1) ≤ a ^ n := by
  simpa using one_add_mul_le_pow (a := a - 1) (by grind) n
end CommRing
