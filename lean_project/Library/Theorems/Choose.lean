import Library.Theorems.Divisibility

/-! Factorials, binomial coefficients, the binomial theorem and Fibonacci numbers. -/

open Finset

namespace Nat
variable {a b m n k : ℕ}

@[simp] theorem factorial_zero : 0! = 1 := rfl
theorem factorial_succ (n : ℕ) : (n + 1)! = (n + 1) * n ! := rfl
theorem factorial_pos (n : ℕ) : 0 < n ! := by induction n <;> simp [factorial, *]

grind_pattern factorial_pos => n !

theorem factorial_le (h : a ≤ b) : a ! ≤ b ! := by
  induction h with
  | refl => exact Nat.le_refl _
  | step _ ih => exact Nat.le_trans ih (Nat.le_mul_of_pos_left _ (succ_pos _))

theorem dvd_factorial (pos : 0 < a) (le : a ≤ n) : a ∣ n ! := by
  induction n with
  | zero => omega
  | succ n ih =>
    by_cases h : a = n + 1
    · rw [h]; exact Nat.dvd_mul_right ..
    · exact Nat.dvd_mul_left_of_dvd (ih (by omega)) _

@[simp] theorem factorial_one : 1! = 1 := rfl
@[simp] theorem factorial_two : 2! = 2 := rfl
theorem factorial_ne_zero (n : ℕ) : n ! ≠ 0 := (factorial_pos n).ne'
theorem monotone_factorial : Monotone factorial := fun _ _ => factorial_le
theorem self_le_factorial : ∀ n : ℕ, n ≤ n ! | 0 => by decide | n + 1 => Nat.le_mul_of_pos_right _ n.factorial_pos
theorem mul_factorial_pred (h : n ≠ 0) : n * (n - 1)! = n ! := by cases n; contradiction; rfl
theorem factorial_dvd_factorial (h : m ≤ n) : m ! ∣ n ! := by
  induction h with | refl => rfl | step _ ih => exact ih.mul_left _
theorem factorial_lt (pos : 0 < n) : n ! < m ! ↔ n < m :=
  ⟨monotone_factorial.reflect_lt, fun h => lt_of_lt_of_le (lt_mul_of_one_lt_left n.factorial_pos (succ_lt_succ pos))
    (factorial_le (a := n + 1) h)⟩
theorem factorial_le_pow (n : ℕ) : n ! ≤ n ^ n := by
  induction n with
  | zero => decide
  | succ n ih => exact Nat.pow_succ' ▸ Nat.mul_le_mul_left _ (ih.trans (Nat.pow_le_pow_left n.le_succ n))
@[simp] theorem _root_.Finset.prod_range_add_one_eq_factorial (n : ℕ) : ∏ k ∈ range n, (k + 1) = n ! := by
  induction n <;> simp [prod_range_succ, factorial_succ, Nat.mul_comm, *]
@[simp] theorem _root_.Finset.prod_Ico_id_eq_factorial (n : ℕ) : ∏ k ∈ Ico 1 (n + 1), k = n ! := by
  simp [prod_Ico_eq_prod_range, Nat.add_comm 1]

@[simp] theorem choose_zero_right (n : ℕ) : n.choose 0 = 1 := by cases n <;> rfl
theorem choose_succ_succ (n k : ℕ) : (n + 1).choose (k + 1) = n.choose k + n.choose (k + 1) := rfl

theorem choose_eq_zero_of_lt {k : ℕ} (h : n < k) : n.choose k = 0 := by
  fun_induction choose <;> grind

theorem choose_mul_factorial_mul_factorial {k : ℕ} (h : k ≤ n) : n.choose k * k ! * (n - k)! = n ! := by
  fun_induction choose with
  | case1 => simp
  | case2 => omega
  | case3 n k left right =>
    have left := left (by omega)
    simp only [Nat.succ_eq_add_one, Nat.add_sub_add_right, factorial_succ] at right h ⊢
    by_cases e : k = n
    · rw [choose_eq_zero_of_lt (k := k + 1) (by omega)]; grind
    · obtain ⟨j, rfl⟩ := Nat.exists_eq_add_of_lt (show k < n by omega)
      have right := right (by omega)
      rw [show k + j + 1 - k = j + 1 by omega, factorial_succ j] at left ⊢
      rw [show k + j + 1 - (k + 1) = j by omega] at right
      grind

theorem choose_eq_factorial_div_factorial {k : ℕ} (h : k ≤ n) : n.choose k = n ! / (k ! * (n - k)!) := by
  rw [← choose_mul_factorial_mul_factorial h, Nat.mul_assoc,
    Nat.mul_div_cancel _ (Nat.mul_pos (factorial_pos _) (factorial_pos _))]

@[simp] theorem choose_self (n : ℕ) : n.choose n = 1 := by
  simp [choose_eq_factorial_div_factorial, Nat.div_self (factorial_pos n)]
@[simp] theorem choose_one_right (n : ℕ) : n.choose 1 = n := by
  induction n <;> simp [choose, *]; omega

alias choose_succ_succ' := choose_succ_succ
@[simp] theorem choose_zero_succ (k : ℕ) : choose 0 (k + 1) = 0 := rfl
@[simp] theorem choose_succ_self (n : ℕ) : n.choose (n + 1) = 0 := choose_eq_zero_of_lt n.lt_succ_self
theorem choose_pos (h : k ≤ n) : 0 < n.choose k :=
  pos_of_ne_zero fun e => n.factorial_ne_zero (by simp [← choose_mul_factorial_mul_factorial h, e])
theorem choose_eq_zero_iff : n.choose k = 0 ↔ n < k := ⟨fun e => lt_of_not_ge (choose_pos · |>.ne' e), choose_eq_zero_of_lt⟩
@[simp] theorem choose_symm (h : k ≤ n) : n.choose (n - k) = n.choose k := by
  rw [choose_eq_factorial_div_factorial h, choose_eq_factorial_div_factorial (sub_le ..), Nat.sub_sub_self h, Nat.mul_comm]
theorem choose_symm_add : (a + b).choose a = (a + b).choose b := by rw [← choose_symm (le_add_right ..), Nat.add_sub_cancel_left]
@[simp] theorem choose_succ_self_right (n : ℕ) : (n + 1).choose n = n + 1 := by rw [choose_symm_add, choose_one_right]
theorem add_one_mul_choose_eq (n k : ℕ) : (n + 1) * n.choose k = (n + 1).choose (k + 1) * (k + 1) := by
  induction n generalizing k with
  | zero => cases k <;> simp [choose]
  | succ n ih =>
    cases k with
    | zero => simp
    | succ k => have := ih k; have := ih (k + 1); simp only [choose_succ_succ] at *; grind
theorem succ_mul_choose_eq (n k : ℕ) : n.succ * n.choose k = n.succ.choose k.succ * k.succ := add_one_mul_choose_eq n k
theorem choose_succ_right_eq (n k : ℕ) : n.choose (k + 1) * (k + 1) = n.choose k * (n - k) := by
  have := add_one_mul_choose_eq n k
  rw [choose_succ_succ] at this; rw [Nat.mul_sub]; grind
theorem choose_two_right (n : ℕ) : n.choose 2 = n * (n - 1) / 2 := by have := choose_succ_right_eq n 1; simp at this; omega
theorem choose_le_choose (c : ℕ) (h : a ≤ b) : a.choose c ≤ b.choose c :=
  monotone_nat_of_le_succ (f := (choose · c)) (fun n => by cases c <;> simp [choose_succ_succ]) h
theorem factorial_mul_factorial_dvd_factorial (h : k ≤ n) : k ! * (n - k)! ∣ n ! :=
  Dvd.intro_left _ ((Nat.mul_assoc ..).symm.trans (choose_mul_factorial_mul_factorial h))
theorem factorial_mul_factorial_dvd_factorial_add (a b : ℕ) : a ! * b ! ∣ (a + b)! := by
  simpa using factorial_mul_factorial_dvd_factorial (le_add_right a b)
theorem cast_choose (K : Type _) [Semifield K] [CharZero K] (h : a ≤ b) : (b.choose a : K) = b ! / (a ! * (b - a)!) := by
  rw [choose_eq_factorial_div_factorial h, cast_div_charZero (factorial_mul_factorial_dvd_factorial h), cast_mul]
@[simp] theorem descFactorial_zero (n : ℕ) : n.descFactorial 0 = 1 := rfl
@[simp] theorem descFactorial_succ (n k : ℕ) : n.descFactorial (k + 1) = (n - k) * n.descFactorial k := rfl
theorem descFactorial_eq_factorial_mul_choose (n k : ℕ) : n.descFactorial k = k ! * n.choose k := by
  induction k with
  | zero => simp
  | succ k ih => rw [descFactorial_succ, ih, factorial_succ]; have := congrArg (k ! * ·) (choose_succ_right_eq n k); grind
theorem descFactorial_self (n : ℕ) : n.descFactorial n = n ! := by simp [descFactorial_eq_factorial_mul_choose]

/-- The binomial theorem. -/
theorem _root_.add_pow {α : Type _} [CommSemiring α] (x y : α) (n : ℕ) :
    (x + y) ^ n = ∑ k ∈ range (n + 1), x ^ k * y ^ (n - k) * n.choose k := by
  induction n with
  | zero => simp
  | succ n ih =>
    have left : (x + y) ^ n * x = ∑ k ∈ range (n + 1), x ^ (k + 1) * y ^ (n - k) * n.choose k := by
      rw [ih, sum_mul]; exact sum_congr rfl fun k _ => by rw [_root_.pow_succ]; ac_rfl
    have right : (x + y) ^ n * y = ∑ k ∈ range (n + 1 + 1), x ^ k * y ^ (n + 1 - k) * n.choose k := by
      rw [sum_range_succ, choose_succ_self, cast_zero, _root_.mul_zero, _root_.add_zero, ih, sum_mul]
      exact sum_congr rfl fun k m => by rw [show n + 1 - k = n - k + 1 by grind, _root_.pow_succ]; ac_rfl
    rw [_root_.pow_succ, _root_.mul_add, left, right, sum_range_succ' _ (n + 1), sum_range_succ' _ (n + 1)]
    simp [choose_succ_succ, _root_.mul_add, sum_add_distrib, _root_.add_assoc]

theorem sum_range_choose (n : ℕ) : ∑ k ∈ range (n + 1), n.choose k = 2 ^ n := by simpa using (add_pow (1 : ℕ) 1 n).symm
theorem choose_le_two_pow (n k : ℕ) : n.choose k ≤ 2 ^ n := (lt_or_ge n k).elim (by simp [choose_eq_zero_of_lt ·])
  fun h => sum_range_choose n ▸ single_le_sum (by simp) (mem_range_succ_iff.mpr h)
theorem _root_.Int.alternating_sum_range_choose_of_ne (h : n ≠ 0) : ∑ k ∈ range (n + 1), ((-1) ^ k * n.choose k : ℤ) = 0 := by
  simpa [h] using (add_pow (-1 : ℤ) 1 n).symm
theorem sum_Icc_choose (n k : ℕ) : ∑ m ∈ Icc k n, m.choose k = (n + 1).choose (k + 1) := by
  induction n with
  | zero => cases k <;> simp [choose]
  | succ n ih =>
    rcases le_or_gt k (n + 1) with h | h
    · rw [sum_Icc_succ_top h, ih, choose_succ_succ (n + 1), Nat.add_comm]
    · simp [h, choose_eq_zero_of_lt]

@[simp] theorem fib_zero : fib 0 = 0 := rfl
@[simp] theorem fib_one : fib 1 = 1 := rfl
theorem fib_add_two : fib (n + 2) = fib n + fib (n + 1) := by
  simp only [fib, Function.iterate_succ_apply']

@[simp] theorem fib_two : fib 2 = 1 := rfl
theorem fib_le_fib_succ : fib n ≤ fib (n + 1) := by cases n <;> simp [fib_add_two]
theorem fib_mono : Monotone fib := monotone_nat_of_le_succ @fib_le_fib_succ
@[simp] theorem fib_pos : 0 < fib n ↔ 0 < n := ⟨by cases n <;> simp, (fib_mono (a := 1) ·)⟩
theorem fib_coprime_fib_succ (n : ℕ) : Coprime (fib n) (fib (n + 1)) := by
  induction n with | zero => decide | succ n ih => simpa [fib_add_two] using ih.symm
theorem fib_add (m n : ℕ) : fib (m + n + 1) = fib m * fib n + fib (m + 1) * fib (n + 1) := by
  induction n generalizing m with
  | zero => simp
  | succ n ih => rw [show m + (n + 1) = m + 1 + n by omega, ih, fib_add_two, fib_add_two]; grind
theorem fib_dvd (m n : ℕ) (h : m ∣ n) : fib m ∣ fib n := by
  obtain ⟨k, rfl⟩ := h
  cases m; simp
  induction k with
  | zero => simp
  | succ k ih => rw [Nat.mul_succ, ← Nat.add_assoc, fib_add]; exact (ih.mul_right _).add (dvd_mul_left ..)

end Nat

namespace Finset

@[simp] theorem mem_antidiagonal {n : ℕ} {p : ℕ × ℕ} : p ∈ antidiagonal n ↔ p.1 + p.2 = n := by
  simp only [antidiagonal, mem_map, mem_range, Prod.ext_iff]
  exact ⟨by grind, fun _ => ⟨p.1, by grind⟩⟩
@[simp] theorem Nat.card_antidiagonal (n : ℕ) : #(antidiagonal n) = n + 1 := by simp [antidiagonal]
theorem Nat.sum_antidiagonal_eq_sum_range_succ_mk {α : Type _} [AddCommMonoid α] (f : ℕ × ℕ → α) (n : ℕ) :
    ∑ p ∈ antidiagonal n, f p = ∑ k ∈ range n.succ, f (k, n - k) := sum_map ..

@[simp] theorem card_powersetCard {α : Type _} [DecidableEq α] (k : ℕ) (s : Finset α) :
    #(s.powersetCard k) = (#s).choose k := by
  induction s using ind with | h l nodup =>
  show ((subsetsOf l).filter (·.card = k)).length = l.length.choose k
  induction l generalizing k with
  | nil => cases k <;> simp [subsetsOf]
  | cons a l ih =>
    obtain ⟨fresh, nodup⟩ := List.nodup_cons.mp nodup
    have grow (t) (h : t ∈ subsetsOf l) : #(insert a t) = #t + 1 := card_insert_of_notMem (mt (mem_subsetsOf.mp h a) fresh)
    rw [subsetsOf, List.filter_append, List.length_append, List.filter_map, List.length_map, ih _ nodup,
      List.filter_congr (q := fun t => #t + 1 = k) fun t h => by simp [grow t h]]
    cases k <;> simp [ih _ nodup, Nat.choose_succ_succ]
    exact Nat.add_comm ..

end Finset
