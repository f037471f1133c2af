import Library.Definitions.NumberTheory
import Library.Theorems.RingSums

/-! Parity, divisibility, congruences, primes, factorials and digits. -/

section Parity
variable {n : ℕ} {z : ℤ}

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
end Parity

namespace Nat.ModEq
variable {n a b c d : ℕ}

instance : Decidable (a ≡ b [MOD n]) := inferInstanceAs (Decidable (a % n = b % n))
protected theorem refl (a : ℕ) : a ≡ a [MOD n] := rfl
protected theorem symm (h : a ≡ b [MOD n]) : b ≡ a [MOD n] := Eq.symm h
protected theorem trans (p : a ≡ b [MOD n]) (q : b ≡ c [MOD n]) : a ≡ c [MOD n] := Eq.trans p q
instance : Trans (ModEq n) (ModEq n) (ModEq n) := ⟨ModEq.trans⟩
protected theorem add (p : a ≡ b [MOD n]) (q : c ≡ d [MOD n]) : a + c ≡ b + d [MOD n] := by
  unfold ModEq at *; rw [add_mod, p, q, ← add_mod]
protected theorem mul (p : a ≡ b [MOD n]) (q : c ≡ d [MOD n]) : a * c ≡ b * d [MOD n] := by
  unfold ModEq at *; rw [mul_mod, p, q, ← mul_mod]
protected theorem pow (k : ℕ) (p : a ≡ b [MOD n]) : a ^ k ≡ b ^ k [MOD n] := by
  unfold ModEq at *; rw [pow_mod, p, ← pow_mod]
end Nat.ModEq

namespace Int.ModEq
variable {n a b c d : ℤ}

instance : Decidable (a ≡ b [ZMOD n]) := inferInstanceAs (Decidable (a % n = b % n))
protected theorem refl (a : ℤ) : a ≡ a [ZMOD n] := rfl
protected theorem symm (h : a ≡ b [ZMOD n]) : b ≡ a [ZMOD n] := Eq.symm h
protected theorem trans (p : a ≡ b [ZMOD n]) (q : b ≡ c [ZMOD n]) : a ≡ c [ZMOD n] := Eq.trans p q
instance : Trans (ModEq n) (ModEq n) (ModEq n) := ⟨ModEq.trans⟩
protected theorem add (p : a ≡ b [ZMOD n]) (q : c ≡ d [ZMOD n]) : a + c ≡ b + d [ZMOD n] := by
  unfold ModEq at *; rw [add_emod, p, q, ← add_emod]
protected theorem sub (p : a ≡ b [ZMOD n]) (q : c ≡ d [ZMOD n]) : a - c ≡ b - d [ZMOD n] := by
  unfold ModEq at *; rw [sub_emod, p, q, ← sub_emod]
protected theorem mul (p : a ≡ b [ZMOD n]) (q : c ≡ d [ZMOD n]) : a * c ≡ b * d [ZMOD n] := by
  unfold ModEq at *; rw [mul_emod, p, q, ← mul_emod]
protected theorem pow (k : ℕ) (p : a ≡ b [ZMOD n]) : a ^ k ≡ b ^ k [ZMOD n] := by
  induction k with
  | zero => rw [Int.pow_zero, Int.pow_zero]; rfl
  | succ k ih => rw [Int.pow_succ, Int.pow_succ]; exact ih.mul p
end Int.ModEq

attribute [grind unfold] Nat.ModEq Int.ModEq

theorem Int.modEq_iff_dvd {n a b : ℤ} : a ≡ b [ZMOD n] ↔ n ∣ b - a := by
  rw [ModEq, eq_comm, emod_eq_emod_iff_emod_sub_eq_zero, dvd_iff_emod_eq_zero]

namespace Nat
variable {p n a b : ℕ}

theorem Prime.two_le (h : p.Prime) : 2 ≤ p := h.1
theorem Prime.one_lt (h : p.Prime) : 1 < p := h.1
theorem Prime.pos (h : p.Prime) : 0 < p := Nat.lt_of_succ_lt h.1
theorem Prime.eq_one_or_self_of_dvd (h : p.Prime) (d : ℕ) : d ∣ p → d = 1 ∨ d = p := h.2 d
theorem Prime.eq_two_or_odd (h : p.Prime) : p = 2 ∨ p % 2 = 1 := by have := h.2 2; omega

grind_pattern Prime.two_le => p.Prime

/-- Trial division from `d` up to the square root, with at most `fuel` divisions. -/
def noFactorFrom (p : ℕ) : (fuel d : ℕ) → Bool
  | 0, _ => true
  | fuel + 1, d => p.blt (d.mul d) || (!(p.mod d).beq 0 && noFactorFrom p fuel d.succ)

private theorem noFactorFrom_iff {fuel d : ℕ} :
    noFactorFrom p fuel d ↔ ∀ k, d ≤ k → k < d + fuel → k * k ≤ p → ¬ k ∣ p := by
  induction fuel generalizing d with
  | zero => simp [noFactorFrom]; omega
  | succ fuel ih =>
    have step : noFactorFrom p (fuel + 1) d ↔ p < d * d ∨ ¬ d ∣ p ∧ noFactorFrom p fuel (d + 1) := by
      simp [noFactorFrom, ← Bool.not_eq_true, dvd_iff_mod_eq_zero]; rfl
    rw [step, ih]
    refine ⟨fun h k le _ _ => ?_, fun h => ?_⟩
    · have := Nat.mul_le_mul le le
      rcases h with h | ⟨_, h⟩
      · omega
      · by_cases e : d = k
        · rwa [← e]
        · exact h k (by omega) (by omega) ‹_›
    · exact (Nat.lt_or_ge _ _).imp_right fun le =>
        ⟨h d (by omega) (by omega) le, fun k _ _ => h k (by omega) (by omega)⟩

theorem prime_iff_noFactorFrom : p.Prime ↔ 2 ≤ p ∧ noFactorFrom p p 2 := by
  rw [Prime, noFactorFrom_iff]
  refine and_congr_right fun _ => ⟨fun h k le _ _ dvd => ?_, ?_⟩
  · have := h k dvd
    have := Nat.mul_le_mul_left k le
    omega
  · rintro h a ⟨b, rfl⟩
    match a, b with
    | 0, _ | 1, _ | _, 0 | _, 1 => omega
    | a + 2, b + 2 =>
      rcases Nat.le_total (a + 2) (b + 2) with le | le
      · exact absurd (Nat.dvd_mul_right ..) (h (a + 2) (by omega) (by grind) (Nat.mul_le_mul_left _ le))
      · exact absurd (Nat.dvd_mul_left ..) (h (b + 2) (by omega) (by grind) (Nat.mul_le_mul_right _ le))

instance : Decidable p.Prime := decidable_of_iff' _ prime_iff_noFactorFrom

theorem prime_two : Prime 2 := by decide
theorem prime_three : Prime 3 := by decide

theorem Prime.coprime_iff_not_dvd (h : p.Prime) : p.Coprime n ↔ ¬ p ∣ n := by
  have := h.2 _ (gcd_dvd_left p n)
  have := h.1
  rw [Coprime, ← gcd_eq_left_iff_dvd]; omega

theorem Prime.dvd_mul (h : p.Prime) : p ∣ a * b ↔ p ∣ a ∨ p ∣ b :=
  ⟨fun d => Classical.or_iff_not_imp_left.mpr (h.coprime_iff_not_dvd.mpr · |>.dvd_of_dvd_mul_left d),
    (·.elim (Nat.dvd_mul_right_of_dvd · b) (Nat.dvd_mul_left_of_dvd · a))⟩

theorem Prime.dvd_of_dvd_pow (h : p.Prime) (d : p ∣ a ^ n) : p ∣ a :=
  Classical.byContradiction fun no =>
    h.coprime_iff_not_dvd.mp ((h.coprime_iff_not_dvd.mpr no).pow_right n) d

theorem prime_dvd_prime_iff_eq {q : ℕ} (hp : p.Prime) (hq : q.Prime) : p ∣ q ↔ p = q :=
  ⟨fun d => by have := hq.2 p d; have := hp.1; omega, (· ▸ Nat.dvd_refl p)⟩

theorem exists_prime_and_dvd (h : n ≠ 1) : ∃ p, Prime p ∧ p ∣ n := by
  induction n using Nat.strongRecOn with | ind n ih =>
  by_cases zero : n = 0
  · exact ⟨2, prime_two, by omega⟩
  by_cases prime : n.Prime
  · exact ⟨n, prime, Nat.dvd_refl n⟩
  obtain ⟨d, dvd, _, _⟩ : ∃ d, d ∣ n ∧ d ≠ 1 ∧ d ≠ n := by
    simpa [Prime, show 2 ≤ n by omega] using prime
  have := le_of_dvd (by omega) dvd
  exact (ih d (by omega) ‹_›).imp fun p h => ⟨h.1, Nat.dvd_trans h.2 dvd⟩

@[simp, grind =] theorem mem_divisors : a ∈ n.divisors ↔ a ∣ n ∧ n ≠ 0 := by
  have := @le_of_dvd a n
  have := @pos_of_dvd_of_pos a n
  rw [divisors, Finset.mem_filter, Finset.mem_Ico]; grind

@[simp, grind =] theorem mem_properDivisors : a ∈ n.properDivisors ↔ a ∣ n ∧ a < n := by
  have := @pos_of_dvd_of_pos a n
  rw [properDivisors, Finset.mem_filter, Finset.mem_Ico]; grind

theorem prime_iff_card_divisors : p.Prime ↔ p.divisors.card = 2 := by
  match p with
  | 0 | 1 => decide
  | p + 2 =>
    have ends : {1, p + 2} ⊆ (p + 2).divisors := fun d h => by
      rcases (by simpa using h : d = 1 ∨ d = p + 2) with rfl | rfl <;> simp
    have two : ({1, p + 2} : Finset ℕ).card = 2 := by simp
    refine ⟨fun h => ?_, fun h => ⟨by omega, fun d dvd => Classical.byContradiction fun _ => ?_⟩⟩
    · exact (congrArg _ (Finset.ext fun d => ⟨by simpa using h.2 d, (ends ·)⟩)).trans two
    · have := Finset.card_le_card (s := {d, 1, p + 2}) (t := (p + 2).divisors) fun x hx =>
        (Finset.mem_insert.mp hx).elim (by simp [·, dvd]) (ends ·)
      rw [Finset.card_insert_of_notMem (by simpa only [Finset.mem_insert, Finset.mem_singleton])] at this
      omega

@[simp] theorem mem_primeFactors : p ∈ n.primeFactors ↔ p.Prime ∧ p ∣ n ∧ n ≠ 0 := by
  rw [primeFactors, Finset.mem_filter, mem_divisors, prime_iff_card_divisors, and_comm]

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

theorem exists_infinite_primes (n : ℕ) : ∃ p, n ≤ p ∧ Prime p := by
  obtain ⟨p, prime, dvd⟩ := exists_prime_and_dvd (n := n ! + 1) (by grind)
  refine ⟨p, Nat.not_lt.mp fun lt => ?_, prime⟩
  have := dvd_one.mp ((Nat.dvd_add_right (dvd_factorial prime.pos (Nat.le_of_lt lt))).mp dvd)
  grind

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

@[simp] theorem fib_zero : fib 0 = 0 := rfl
@[simp] theorem fib_one : fib 1 = 1 := rfl
theorem fib_add_two : fib (n + 2) = fib n + fib (n + 1) := by
  simp only [fib, Function.iterate_succ_apply']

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

end Nat

@[elab_as_elim] protected theorem Int.induction_on {p : ℤ → Prop} (i : ℤ) (zero : p 0)
    (succ : ∀ i : ℕ, p i → p (i + 1)) (pred : ∀ i : ℕ, p (-i) → p (-i - 1)) : p i := by
  obtain ⟨n, rfl | rfl⟩ := Int.eq_nat_or_neg i
  · induction n with
    | zero => exact zero
    | succ n ih => exact succ n ih
  · induction n with
    | zero => exact zero
    | succ n ih => exact (by omega : -(n : ℤ) - 1 = -((n + 1 : ℕ) : ℤ)) ▸ pred n ih
