import Library.Theorems.OrderedRing

/-! What core Lean lacks about `ℕ` and `ℤ`: inductions, least witnesses, square roots and older names. -/

namespace Nat
variable {a b m n k : ℕ} {p : ℕ → Prop}

@[elab_as_elim] theorem le_induction {m : ℕ} {P : ∀ n, m ≤ n → Prop} (base : P m le_rfl)
    (succ : ∀ n hmn, P n hmn → P (n + 1) (le_succ_of_le hmn)) : ∀ n hmn, P n hmn := fun _ h => by
  induction h with | refl => exact base | step h ih => exact succ _ h ih
@[elab_as_elim] protected theorem strong_induction_on (n : ℕ) (h : ∀ n, (∀ m < n, p m) → p n) : p n :=
  Nat.strongRecOn n h
@[elab_as_elim] protected theorem case_strong_induction_on (a : ℕ) (hz : p 0)
    (hi : ∀ n, (∀ m ≤ n, p m) → p (n + 1)) : p a := Nat.caseStrongRecOn a hz hi
@[elab_as_elim] protected def strongRec {motive : ℕ → Sort _} (ind : ∀ n, (∀ m < n, motive m) → motive n)
    (n : ℕ) : motive n := ind n fun m _ => Nat.strongRec ind m
@[elab_as_elim] def twoStepInduction {P : ℕ → Sort _} (zero : P 0) (one : P 1)
    (more : ∀ n, P n → P (n + 1) → P (n + 2)) : ∀ n, P n
  | 0 => zero
  | 1 => one
  | n + 2 => more n (twoStepInduction zero one more n) (twoStepInduction zero one more (n + 1))

section Find
variable [DecidablePred p] (h : ∃ n, p n)

private def search (h : ∃ n, p n) (k : ℕ) (below : ∀ m < k, ¬ p m) : { n // p n ∧ ∀ m < n, ¬ p m } :=
  if here : p k then ⟨k, here, below⟩ else search h (k + 1) (by grind)
termination_by h.choose - k
decreasing_by have := h.choose_spec; grind

/-- The least number that satisfies `p`. -/
protected def find : ℕ := search h 0 nofun

protected theorem find_spec : p (Nat.find h) := (search h 0 nofun).2.1
protected theorem find_min {m : ℕ} : m < Nat.find h → ¬ p m := (search h 0 nofun).2.2 m
protected theorem find_min' {m : ℕ} (hm : p m) : Nat.find h ≤ m := le_of_not_gt (Nat.find_min h · hm)
theorem find_le {h : ∃ n, p n} (hn : p n) : Nat.find h ≤ n := Nat.find_min' h hn
@[simp] theorem find_le_iff (n : ℕ) : Nat.find h ≤ n ↔ ∃ m ≤ n, p m :=
  ⟨(⟨_, ·, Nat.find_spec h⟩), fun ⟨_, le, hm⟩ => (find_le hm).trans le⟩
@[simp] theorem find_lt_iff (n : ℕ) : Nat.find h < n ↔ ∃ m < n, p m :=
  ⟨(⟨_, ·, Nat.find_spec h⟩), fun ⟨_, lt, hm⟩ => (find_le hm).trans_lt lt⟩
@[simp] theorem le_find_iff (n : ℕ) : n ≤ Nat.find h ↔ ∀ m < n, ¬ p m := by rw [← Nat.not_lt, find_lt_iff]; simp
@[simp] theorem lt_find_iff (n : ℕ) : n < Nat.find h ↔ ∀ m ≤ n, ¬ p m := by rw [← Nat.not_le, find_le_iff]; simp
theorem find_eq_iff : Nat.find h = m ↔ p m ∧ ∀ n < m, ¬ p n :=
  ⟨(· ▸ ⟨Nat.find_spec h, fun _ => Nat.find_min h⟩), fun k => (find_le k.1).antisymm ((le_find_iff h m).mpr k.2)⟩
@[simp] theorem find_eq_zero : Nat.find h = 0 ↔ p 0 := by simp [find_eq_iff]
end Find

theorem le_sqrt : m ≤ sqrt n ↔ m * m ≤ n :=
  ⟨fun h => (Nat.mul_le_mul h h).trans (sqrt_le n),
    fun h => le_of_lt_succ (Nat.mul_self_lt_mul_self_iff.mp (h.trans_lt (lt_succ_sqrt n)))⟩
theorem le_sqrt' : m ≤ sqrt n ↔ m ^ 2 ≤ n := by rw [le_sqrt, sq]
theorem sqrt_lt : sqrt m < n ↔ m < n * n := lt_iff_lt_of_le_iff_le le_sqrt
theorem sqrt_lt' : sqrt m < n ↔ m < n ^ 2 := lt_iff_lt_of_le_iff_le le_sqrt'
theorem sqrt_le' (n : ℕ) : sqrt n ^ 2 ≤ n := le_sqrt'.mp le_rfl
theorem lt_succ_sqrt' (n : ℕ) : n < (sqrt n).succ ^ 2 := sqrt_lt'.mp (lt_succ_self _)
theorem eq_sqrt : a = sqrt n ↔ a * a ≤ n ∧ n < (a + 1) * (a + 1) := by rw [← le_sqrt, ← sqrt_lt]; omega
theorem eq_sqrt' : a = sqrt n ↔ a ^ 2 ≤ n ∧ n < (a + 1) ^ 2 := by rw [eq_sqrt, sq, sq]
@[simp] theorem sqrt_eq (n : ℕ) : sqrt (n * n) = n := (eq_sqrt.mpr (by grind)).symm
@[simp] theorem sqrt_eq' (n : ℕ) : sqrt (n ^ 2) = n := by rw [sq, sqrt_eq]
theorem sqrt_le_sqrt (h : m ≤ n) : sqrt m ≤ sqrt n := le_sqrt.mpr ((sqrt_le m).trans h)
theorem sqrt_le_self (n : ℕ) : sqrt n ≤ n := (le_mul_self _).trans (sqrt_le n)
theorem sqrt_pos : 0 < sqrt n ↔ 0 < n := le_sqrt (m := 1)
theorem exists_mul_self (x : ℕ) : (∃ n, n * n = x) ↔ sqrt x * sqrt x = x := ⟨by rintro ⟨n, rfl⟩; simp, (⟨_, ·⟩)⟩
theorem exists_mul_self' (x : ℕ) : (∃ n, n ^ 2 = x) ↔ sqrt x ^ 2 = x := by simpa only [sq] using exists_mul_self x

theorem succ_injective : Function.Injective succ := fun _ _ => succ.inj
theorem pow_right_injective (h : 2 ≤ a) : Function.Injective (a ^ · : ℕ → ℕ) := (pow_right_strictMono₀ h).injective
theorem pow_left_injective (h : n ≠ 0) : Function.Injective (· ^ n : ℕ → ℕ) := fun _ _ => (Nat.pow_left_inj h).mp
theorem pos_pow_of_pos (n : ℕ) (h : 0 < a) : 0 < a ^ n := Nat.pow_pos h
theorem lt_two_pow (n : ℕ) : n < 2 ^ n := Nat.lt_two_pow_self
theorem sq_sub_sq (a b : ℕ) : a ^ 2 - b ^ 2 = (a + b) * (a - b) := Nat.pow_two_sub_pow_two a b
@[simp] theorem _root_.mul_eq_one : a * b = 1 ↔ a = 1 ∧ b = 1 :=
  ⟨fun h => ⟨eq_one_of_mul_eq_one_right h, eq_one_of_mul_eq_one_left h⟩, by simp +contextual⟩
protected alias mul_eq_one := _root_.mul_eq_one
alias dvd_sub' := Nat.dvd_sub
alias pow_le_pow_of_le_left := Nat.pow_le_pow_left
alias pow_le_pow_of_le_right := Nat.pow_le_pow_right
alias div_lt_iff_lt_mul' := Nat.div_lt_iff_lt_mul
alias le_div_iff_mul_le' := Nat.le_div_iff_mul_le
@[simp] theorem dvd_add_self_left : m ∣ m + n ↔ m ∣ n := Nat.dvd_add_right (Nat.dvd_refl m)
@[simp] theorem dvd_add_self_right : m ∣ n + m ↔ m ∣ n := Nat.dvd_add_left (Nat.dvd_refl m)

alias Coprime.mul := Coprime.mul_left
theorem Coprime.dvd_mul_left (h : Coprime k m) : k ∣ m * n ↔ k ∣ n := ⟨h.dvd_of_dvd_mul_left, (Nat.dvd_mul_left_of_dvd · m)⟩
theorem Coprime.dvd_mul_right (h : Coprime k n) : k ∣ m * n ↔ k ∣ m := Nat.mul_comm n m ▸ h.dvd_mul_left
theorem Coprime.lcm_eq_mul (h : Coprime m n) : lcm m n = m * n := by rw [← gcd_mul_lcm, h.gcd_eq_one, Nat.one_mul]
theorem eq_one_of_dvd_coprimes (h : Coprime a b) (p : k ∣ a) (q : k ∣ b) : k = 1 := dvd_one.mp (h ▸ dvd_gcd p q)
@[simp] theorem coprime_pow_left_iff (h : 0 < n) (a b : ℕ) : Coprime (a ^ n) b ↔ Coprime a b :=
  ⟨Coprime.coprime_dvd_left (by simpa using Nat.pow_dvd_pow a h), Coprime.pow_left n⟩
@[simp] theorem coprime_pow_right_iff (h : 0 < n) (a b : ℕ) : Coprime a (b ^ n) ↔ Coprime a b := by
  rw [coprime_comm, coprime_pow_left_iff h, coprime_comm]
@[simp] theorem coprime_self_add_right : Coprime m (m + n) ↔ Coprime m n := by simp [Coprime]
@[simp] theorem coprime_add_self_right : Coprime m (n + m) ↔ Coprime m n := by simp [Coprime]
@[simp] theorem coprime_self_add_left : Coprime (m + n) m ↔ Coprime n m := by simp [Coprime]
@[simp] theorem coprime_add_self_left : Coprime (m + n) n ↔ Coprime m n := by simp [Coprime]
@[simp] theorem coprime_add_mul_left_right (m n k : ℕ) : Coprime m (n + m * k) ↔ Coprime m n := by simp [Coprime]
@[simp] theorem coprime_add_mul_right_right (m n k : ℕ) : Coprime m (n + k * m) ↔ Coprime m n := by simp [Coprime]
@[simp] theorem coprime_add_mul_left_left (m n k : ℕ) : Coprime (m + n * k) n ↔ Coprime m n := by simp [Coprime]
@[simp] theorem coprime_add_mul_right_left (m n k : ℕ) : Coprime (m + k * n) n ↔ Coprime m n := by simp [Coprime]

end Nat

section Truncated
variable {a b c : ℕ}

theorem tsub_self (a : ℕ) : a - a = 0 := Nat.sub_self a
theorem tsub_zero (a : ℕ) : a - 0 = a := rfl
theorem zero_tsub (a : ℕ) : 0 - a = 0 := Nat.zero_sub a
theorem tsub_le_self : a - b ≤ a := Nat.sub_le a b
theorem add_tsub_cancel_right (a b : ℕ) : a + b - b = a := Nat.add_sub_cancel ..
theorem add_tsub_cancel_left (a b : ℕ) : a + b - a = b := Nat.add_sub_cancel_left ..
theorem tsub_add_cancel_of_le (h : a ≤ b) : b - a + a = b := by omega
theorem add_tsub_cancel_of_le (h : a ≤ b) : a + (b - a) = b := by omega
theorem tsub_eq_zero_iff_le : a - b = 0 ↔ a ≤ b := by omega
theorem tsub_eq_zero_of_le (h : a ≤ b) : a - b = 0 := by omega
@[simp] theorem tsub_pos_iff_lt : 0 < a - b ↔ b < a := by omega
theorem tsub_pos_of_lt (h : a < b) : 0 < b - a := by omega
theorem tsub_tsub (a b c : ℕ) : a - b - c = a - (b + c) := Nat.sub_sub ..
theorem tsub_eq_iff_eq_add_of_le (h : b ≤ a) : a - b = c ↔ a = c + b := by omega
theorem mul_tsub (a b c : ℕ) : a * (b - c) = a * b - a * c := Nat.mul_sub ..
theorem tsub_mul (a b c : ℕ) : (a - b) * c = a * c - b * c := Nat.sub_mul ..
end Truncated

@[elab_as_elim] protected theorem Int.induction_on {p : ℤ → Prop} (i : ℤ) (zero : p 0)
    (succ : ∀ i : ℕ, p i → p (i + 1)) (pred : ∀ i : ℕ, p (-i) → p (-i - 1)) : p i := by
  obtain ⟨n, rfl | rfl⟩ := Int.eq_nat_or_neg i
  · induction n with
    | zero => exact zero
    | succ n ih => exact succ n ih
  · induction n with
    | zero => exact zero
    | succ n ih => exact (by omega : -(n : ℤ) - 1 = -((n + 1 : ℕ) : ℤ)) ▸ pred n ih

namespace Int
variable {a b : ℤ}

@[elab_as_elim] protected theorem le_induction {m : ℤ} {motive : ∀ n, m ≤ n → Prop} (base : motive m le_rfl)
    (succ : ∀ n hmn, motive n hmn → motive (n + 1) (le_add_one hmn)) (n) (hmn : m ≤ n) : motive n hmn := by
  obtain ⟨k, rfl⟩ := le.dest hmn
  induction k with
  | zero => simpa
  | succ k ih => simpa [_root_.add_assoc] using succ _ _ (ih (by omega))

theorem exists_least_of_bdd {p : ℤ → Prop} (bound : ∃ b, ∀ z, p z → b ≤ z) (some : ∃ z, p z) :
    ∃ least, p least ∧ ∀ z, p z → least ≤ z := by
  classical
  obtain ⟨b, bound⟩ := bound
  have : ∃ k : ℕ, p (b + k) := some.elim fun z h => ⟨(z - b).toNat, by rwa [show b + (z - b).toNat = z by have := bound z h; omega]⟩
  refine ⟨_, Nat.find_spec this, fun z h => ?_⟩
  obtain ⟨k, rfl⟩ := le.dest (bound z h)
  have := Nat.find_min' this h; omega
theorem exists_greatest_of_bdd {p : ℤ → Prop} (bound : ∃ b, ∀ z, p z → z ≤ b) (some : ∃ z, p z) :
    ∃ greatest, p greatest ∧ ∀ z, p z → z ≤ greatest := by
  obtain ⟨b, bound⟩ := bound
  obtain ⟨z, h⟩ := some
  obtain ⟨l, h, least⟩ := exists_least_of_bdd (p := (p <| -·)) ⟨-b, by grind⟩ ⟨-z, by simpa⟩
  exact ⟨-l, h, fun z h => le_neg.mp (least _ (by simpa))⟩

alias emod_two_eq_zero_or_one := emod_two_eq
alias ediv_add_emod := mul_ediv_add_emod
alias emod_add_ediv := emod_add_mul_ediv
alias coe_nat_dvd := natCast_dvd_natCast
alias natCast_mod := natCast_emod
alias natCast_div := natCast_ediv
alias add_mul_emod_self := add_mul_emod_self_right
alias natCast_dvd := ofNat_dvd_left
alias dvd_natCast := ofNat_dvd_right
@[simp] theorem emod_two_ne_zero : ¬ a % 2 = 0 ↔ a % 2 = 1 := by omega
@[simp] theorem emod_two_ne_one : ¬ a % 2 = 1 ↔ a % 2 = 0 := by omega
theorem eq_one_or_neg_one_of_mul_eq_one (h : a * b = 1) : a = 1 ∨ a = -1 := by
  have := Nat.eq_one_of_mul_eq_one_right ((natAbs_mul a b).symm.trans (congrArg natAbs h)); omega
theorem mul_eq_one_iff_eq_one_or_neg_one : a * b = 1 ↔ a = 1 ∧ b = 1 ∨ a = -1 ∧ b = -1 :=
  ⟨fun h => by rcases eq_one_or_neg_one_of_mul_eq_one h with rfl | rfl <;> omega, by rintro (⟨rfl, rfl⟩ | ⟨rfl, rfl⟩) <;> rfl⟩
theorem eq_one_or_neg_one_of_mul_eq_one' (h : a * b = 1) : a = 1 ∧ b = 1 ∨ a = -1 ∧ b = -1 :=
  mul_eq_one_iff_eq_one_or_neg_one.mp h

end Int

namespace Rat
variable {q : ℚ}

theorem pos (q : ℚ) : 0 < q.den := q.den_pos
@[simp] theorem num_pos : 0 < q.num ↔ 0 < q := by
  rw [← Int.cast_pos (α := ℚ), ← mul_den_eq_num, _root_.mul_pos_iff_of_pos_right (Nat.cast_pos.mpr q.den_pos)]
theorem den_eq_one_iff (q : ℚ) : q.den = 1 ↔ q.num = q :=
  ⟨fun h => by simpa [h] using q.num_div_den, (· ▸ den_intCast _)⟩
theorem coe_int_num_of_den_eq_one (h : q.den = 1) : (q.num : ℚ) = q := q.den_eq_one_iff.mp h
theorem num_den_of_coprime {a : ℤ} {b : ℕ} (pos : 0 < b) (h : a.natAbs.Coprime b) :
    (a / b : ℚ).num = a ∧ (a / b : ℚ).den = b := by
  rw [show (a / b : ℚ) = ⟨a, b, pos.ne', h⟩ from num_div_den ⟨a, b, pos.ne', h⟩]; exact ⟨rfl, rfl⟩
theorem num_div_eq_of_coprime {a b : ℤ} (pos : 0 < b) (h : a.natAbs.Coprime b.natAbs) : (a / b : ℚ).num = a := by
  obtain ⟨b, rfl⟩ := Int.eq_ofNat_of_zero_le pos.le
  exact (num_den_of_coprime (b := b) (by omega) h).1
theorem den_div_eq_of_coprime {a b : ℤ} (pos : 0 < b) (h : a.natAbs.Coprime b.natAbs) : ((a / b : ℚ).den : ℤ) = b := by
  obtain ⟨b, rfl⟩ := Int.eq_ofNat_of_zero_le pos.le
  exact congrArg _ (num_den_of_coprime (b := b) (by omega) h).2

end Rat
