import Library.Definitions.Notions
import Library.Theorems.Digits
import Library.Theorems.Irrational
import Library.Theorems.Totient

/-! More number theory: prime powers, valuations and lifting the exponent, coprime factors, and named sequences. -/

open Finset

universe u
variable {α : Type u}

section Ring
variable [CommRing α] {a b c : α}

theorem Dvd.dvd.linear_comb (p : a ∣ b) (q : a ∣ c) (x y : α) : a ∣ x * b + y * c := dvd_add (p.mul_left x) (q.mul_left y)
theorem dvd_iff_dvd_of_dvd_sub (h : a ∣ b - c) : a ∣ b ↔ a ∣ c := by rw [← dvd_add_right h (c := c), sub_add_cancel]
theorem IsCoprime.neg_left (h : IsCoprime a b) : IsCoprime (-a) b := let ⟨x, y, _⟩ := h; ⟨-x, y, by grind⟩
theorem IsCoprime.neg_right (h : IsCoprime a b) : IsCoprime a (-b) := h.symm.neg_left.symm
theorem IsCoprime.add_mul_left_left (h : IsCoprime a b) (c : α) : IsCoprime (a + b * c) b := let ⟨x, y, _⟩ := h; ⟨x, y - x * c, by grind⟩
theorem IsCoprime.of_mul_right_left (h : IsCoprime a (b * c)) : IsCoprime a b := h.symm.of_mul_left_left.symm
theorem IsCoprime.mul_left_iff : IsCoprime (a * b) c ↔ IsCoprime a c ∧ IsCoprime b c :=
  ⟨fun h => ⟨h.of_mul_left_left, h.of_mul_left_right⟩, fun h => h.1.mul_left h.2⟩
theorem IsCoprime.pow_left_iff {n : ℕ} (h : 0 < n) : IsCoprime (a ^ n) b ↔ IsCoprime a b :=
  ⟨(·.of_isCoprime_of_dvd_left (dvd_pow_self a h.ne')), pow_left⟩
theorem IsCoprime.prod_left {ι : Type _} {s : Finset ι} {f : ι → α} (h : ∀ i ∈ s, IsCoprime (f i) a) : IsCoprime (∏ i ∈ s, f i) a :=
  prod_induction f (IsCoprime · a) (fun _ _ => mul_left) isCoprime_one_left h
end Ring

@[simp] theorem even_add_self [Add α] (a : α) : Even (a + a) := ⟨a, rfl⟩
theorem IsSquare.pow [CommMonoid α] {a : α} (h : IsSquare a) (n : ℕ) : IsSquare (a ^ n) := h.elim fun r e => ⟨r ^ n, by rw [e, mul_pow]⟩
theorem Even.isSquare_pow [Monoid α] {n : ℕ} (h : Even n) (a : α) : IsSquare (a ^ n) := h.elim fun r e => ⟨a ^ r, by rw [e, pow_add]⟩
theorem Prime.dvd_pow_iff_dvd [CommSemiring α] {p a : α} {n : ℕ} (h : Prime p) (ne : n ≠ 0) : p ∣ a ^ n ↔ p ∣ a :=
  ⟨h.dvd_of_dvd_pow, (dvd_pow · ne)⟩
theorem Odd.of_dvd_nat {m n : ℕ} (h : Odd n) (d : m ∣ n) : Odd m := by obtain ⟨k, rfl⟩ := d; exact (Nat.odd_mul.mp h).1

namespace Nat
variable {a b c k m n p : ℕ}

theorem two_le_iff (n : ℕ) : 2 ≤ n ↔ n ≠ 0 ∧ n ≠ 1 := by omega
theorem succ_pos' : 0 < succ n := succ_pos n
theorem pow_left_strictMono (h : n ≠ 0) : StrictMono (· ^ n : ℕ → ℕ) := fun _ _ lt => Nat.pow_lt_pow_left lt h
@[simp] theorem sqrt_zero : sqrt 0 = 0 := sqrt_eq 0
@[simp] theorem sqrt_one : sqrt 1 = 1 := sqrt_eq 1
theorem sqrt_lt_self (h : 1 < n) : sqrt n < n := sqrt_lt.mpr (lt_mul_of_one_lt_left (by omega) h)
theorem not_exists_sq (low : m * m < n) (high : n < (m + 1) * (m + 1)) : ¬ ∃ t, t * t = n := by
  rintro ⟨t, rfl⟩; rw [Nat.mul_self_lt_mul_self_iff] at low high; omega
theorem dist_comm (m n : ℕ) : dist m n = dist n m := Nat.add_comm ..
@[simp] theorem dist_self (n : ℕ) : dist n n = 0 := by simp [dist]
theorem dist_eq_sub_of_le (h : m ≤ n) : dist m n = n - m := by unfold dist; omega
theorem odd_sub (h : n ≤ m) : Odd (m - n) ↔ (Odd m ↔ Even n) := by simp only [odd_iff, even_iff]; omega
theorem odd_add' : Odd (m + n) ↔ (Odd n ↔ Even m) := by simp only [odd_iff, even_iff]; omega
theorem Odd.sub_odd (p : Odd m) (q : Odd n) : Even (m - n) := by simp only [odd_iff, even_iff] at *; omega
theorem Even.sub_odd (h : n ≤ m) (p : Even m) (q : Odd n) : Odd (m - n) := by simp only [odd_iff, even_iff] at *; omega
theorem Odd.of_mul_left (h : Odd (m * n)) : Odd m := (odd_mul.mp h).1
theorem Odd.of_mul_right (h : Odd (m * n)) : Odd n := (odd_mul.mp h).2
theorem even_mul_pred_self : ∀ n : ℕ, Even (n * (n - 1)) | 0 => ⟨0, rfl⟩ | n + 1 => Nat.mul_comm .. ▸ even_mul_succ_self n
theorem div_two_mul_two_of_even (h : Even n) : n / 2 * 2 = n := by rw [even_iff] at h; omega
theorem two_mul_div_two_add_one_of_odd (h : Odd n) : 2 * (n / 2) + 1 = n := by rw [odd_iff] at h; omega
theorem coprime_sub_self_left (h : m ≤ n) : Coprime (n - m) m ↔ Coprime n m := by rw [Coprime, gcd_sub_self_left h]
theorem coprime_self_sub_left (h : m ≤ n) : Coprime (n - m) n ↔ Coprime m n := by rw [Coprime, gcd_self_sub_left h]
theorem isRelPrime_iff_coprime : IsRelPrime m n ↔ Coprime m n :=
  ⟨fun h => isUnit_iff.mp (h (gcd_dvd_left m n) (gcd_dvd_right m n)), fun h _ p q => isUnit_iff.mpr (eq_one_of_dvd_coprimes h p q)⟩
theorem sub_one_dvd_pow_sub_one (a n : ℕ) : a - 1 ∣ a ^ n - 1 := by simpa using sub_dvd_pow_sub_pow a 1 n
theorem pow_sub_one_dvd_pow_sub_one (a : ℕ) (h : m ∣ n) : a ^ m - 1 ∣ a ^ n - 1 := by
  obtain ⟨k, rfl⟩ := h; rw [pow_mul]; exact sub_one_dvd_pow_sub_one ..
@[simp] theorem pow_sub_one_gcd_pow_sub_one (a m n : ℕ) : gcd (a ^ m - 1) (a ^ n - 1) = a ^ gcd m n - 1 := by
  rcases a.eq_zero_or_pos with rfl | pos
  · have zero (k : ℕ) : 0 ^ k - 1 = 0 := by cases k <;> simp
    simp only [zero, gcd_self]
  induction m, n using gcd.induction with
  | H0 => simp
  | H1 m n _ ih =>
    obtain ⟨c, e⟩ := pow_sub_one_dvd_pow_sub_one a (dvd_mul_right m (n / m))
    have : a ^ n - 1 = a ^ (n % m) - 1 + (a ^ m - 1) * (c * a ^ (n % m)) := by
      have := Nat.pow_le_pow_right pos (mod_le n m); have := Nat.pow_pos (n := n % m) pos
      rw [← mul_assoc, ← e, Nat.sub_mul, ← pow_add, div_add_mod]; omega
    rw [this, gcd_add_mul_left_right, gcd_comm, ih, ← gcd_rec]
theorem card_multiples (n p : ℕ) : #((range n).filter (p ∣ · + 1)) = n / p := by
  rw [card_filter]; exact sum_range_induction _ (· / p) (by simp) (fun _ => Nat.succ_div) n
theorem Ioc_filter_dvd_card_eq_div (n p : ℕ) : #((Ioc 0 n).filter (p ∣ ·)) = n / p := by
  rw [← card_multiples]; apply card_nbij' (· - 1) (· + 1) <;> simp +contextual [Nat.sub_add_cancel, Nat.succ_le_iff]; omega

theorem ModEq.mul_right' (c : ℕ) (h : a ≡ b [MOD n]) : a * c ≡ b * c [MOD n * c] := by simpa only [mul_comm c] using h.mul_left' c
@[simp] theorem add_modEq_left : n + a ≡ a [MOD n] := add_mod_left ..
@[simp] theorem add_modEq_right : a + n ≡ a [MOD n] := add_mod_right ..
theorem mod_eq_of_modEq (h : a ≡ b [MOD n]) (lt : b < n) : a % n = b := Eq.trans h (mod_eq_of_lt lt)

theorem Prime.dvd_or_dvd (h : p.Prime) : p ∣ m * n → p ∣ m ∨ p ∣ n := h.dvd_mul.mp
theorem Prime.coprime_pow_of_not_dvd (h : p.Prime) (no : ¬ p ∣ a) : Coprime a (p ^ m) := (h.coprime_iff_not_dvd.mpr no).symm.pow_right m
theorem Prime.mod_two_eq_one_iff_ne_two (h : p.Prime) : p % 2 = 1 ↔ p ≠ 2 := by have := h.eq_two_or_odd; omega
theorem Prime.five_le_of_ne_two_of_ne_three (h : p.Prime) (two : p ≠ 2) (three : p ≠ 3) : 5 ≤ p := by have := h.eq_two_or_odd; have := h.two_le; omega
theorem Prime.eq_one_of_pow (h : (a ^ n).Prime) : n = 1 := by
  rcases n with _ | _ | n; exact (not_prime_one h).elim; rfl
  rw [Nat.pow_succ, prime_mul_iff] at h
  rcases h with ⟨h, rfl⟩ | ⟨h, e⟩ <;> simp_all [not_prime_one]
theorem Prime.not_prime_pow (h : 2 ≤ n) : ¬ (a ^ n).Prime := mt eq_one_of_pow (by omega)
theorem Prime.pow_eq_iff (h : p.Prime) : a ^ k = p ↔ a = p ∧ k = 1 := ⟨by rintro rfl; simp [h.eq_one_of_pow], by simp +contextual⟩
theorem Prime.dvd_choose (h : p.Prime) (low : a < p) (high : b - a < p) (le : p ≤ b) : p ∣ b.choose a := by
  simpa [← choose_mul_factorial_mul_factorial (n := b) (k := a) (by omega), h.dvd_mul, h.dvd_factorial, low.not_ge, high.not_ge]
    using h.dvd_factorial.mpr le
theorem Prime.squarefree (h : p.Prime) : Squarefree p := fun d ⟨k, e⟩ => by
  rw [e, mul_assoc, prime_mul_iff] at h; rw [isUnit_iff]; rcases h with h | h; exact eq_one_of_mul_eq_one_right h.2; exact h.2
theorem prime_def_le_sqrt : p.Prime ↔ 2 ≤ p ∧ ∀ m, 2 ≤ m → m ≤ sqrt p → ¬ m ∣ p :=
  ⟨fun h => ⟨h.two_le, fun m two le => (prime_def_lt'.mp h).2 m two (le.trans_lt (sqrt_lt_self h.one_lt))⟩, fun ⟨two, h⟩ => by_contra fun no =>
    h _ (minFac_prime (by omega)).two_le (le_sqrt'.mpr (minFac_sq_le_self (by omega) no)) (minFac_dvd p)⟩
theorem not_prime_mul' (e : a * b = n) (p : a ≠ 1) (q : b ≠ 1) : ¬ n.Prime := e ▸ not_prime_mul p q
theorem not_prime_iff_exists_dvd_lt (h : 2 ≤ n) : ¬ n.Prime ↔ ∃ m, m ∣ n ∧ 2 ≤ m ∧ m < n :=
  ⟨exists_dvd_of_not_prime2 h, fun ⟨_, d, two, lt⟩ => not_prime_of_dvd_of_lt d two lt⟩
theorem infinite_setOf_prime : {p : ℕ | p.Prime}.Infinite := fun ⟨s, h⟩ =>
  let ⟨p, big, prime⟩ := exists_infinite_primes (s.sum id + 1)
  Nat.not_le.mpr big (single_le_sum (f := id) (by simp) ((h p).mpr prime))
theorem primeFactors_prime_pow (ne : k ≠ 0) (h : p.Prime) : (p ^ k).primeFactors = {p} := by rw [primeFactors_pow p ne, h.primeFactors]

@[elab_as_elim] theorem _root_.induction_on_primes {motive : ℕ → Prop} (zero : motive 0) (one : motive 1)
    (prime_mul : ∀ p a, p.Prime → motive a → motive (p * a)) (n : ℕ) : motive n := by
  induction n using Nat.strong_induction_on with | _ n ih =>
  by_cases e : n = 1; exact e ▸ one
  obtain ⟨p, prime, a, rfl⟩ := exists_prime_and_dvd e
  rcases a.eq_zero_or_pos with rfl | pos; exact zero
  exact prime_mul p a prime (ih a (lt_mul_of_one_lt_left pos prime.one_lt))
theorem eq_prime_pow_of_unique_prime_dvd (ne : n ≠ 0) (h : ∀ {d}, d.Prime → d ∣ n → d = p) : n = p ^ n.primeFactorsList.length := by
  have all : ∀ d ∈ n.primeFactorsList, d = p := fun d m => ((mem_primeFactorsList ne).mp m).elim h
  refine (prod_primeFactorsList ne).symm.trans ?_
  generalize n.primeFactorsList = l at all
  induction l <;> simp_all [Nat.pow_succ']
theorem dvd_iff_prime_pow_dvd_dvd (n d : ℕ) : d ∣ n ↔ ∀ p k : ℕ, p.Prime → p ^ k ∣ d → p ^ k ∣ n := by
  refine ⟨fun h _ _ _ k => k.trans h, fun h => ?_⟩
  rcases eq_or_ne n 0 with rfl | ne; simp
  rcases eq_or_ne d 0 with rfl | nz
  · exact (pow_succ_factorization_not_dvd ne prime_two (h 2 _ prime_two (dvd_zero _))).elim
  refine (factorization_le_iff_dvd nz ne).mp fun p => ?_
  by_cases prime : p.Prime
  · exact (prime.pow_dvd_iff_le_factorization ne).mp (h p _ prime (ordProj_dvd d p))
  · simp [factorization_eq_zero_of_not_prime _ prime]
theorem factorization_gcd_apply (ha : a ≠ 0) (hb : b ≠ 0) (p : ℕ) : (gcd a b).factorization p = min (a.factorization p) (b.factorization p) := by
  by_cases h : p.Prime
  · exact eq_of_forall_le_iff (by simp [← h.pow_dvd_iff_le_factorization, ha, hb, Nat.dvd_gcd_iff])
  · simp [factorization_eq_zero_of_not_prime _ h]
theorem factorization_lcm_apply (ha : a ≠ 0) (hb : b ≠ 0) (p : ℕ) : (lcm a b).factorization p = max (a.factorization p) (b.factorization p) := by
  have := congrArg (·.factorization p) (gcd_mul_lcm a b)
  simp only [factorization_mul ha hb, factorization_mul (gcd_ne_zero_left ha) (lcm_ne_zero ha hb), Finsupp.add_apply,
    factorization_gcd_apply ha hb] at this; omega
theorem _root_.Finset.prod_primes_dvd {s : Finset ℕ} (n : ℕ) (h : ∀ p ∈ s, _root_.Prime p) (each : ∀ p ∈ s, p ∣ n) : ∏ p ∈ s, p ∣ n := by
  induction s using Finset.induction_on with
  | empty => simp
  | insert p s fresh ih =>
    rw [forall_mem_insert] at h each; rw [prod_insert fresh]
    exact (Coprime.prod_right fun q m => (coprime_primes h.1.nat_prime (h.2 q m).nat_prime).mpr (by grind)).mul_dvd_of_dvd_of_dvd each.1 (ih h.2 each.2)

@[simp] theorem nonempty_divisors : n.divisors.Nonempty ↔ n ≠ 0 := ⟨fun ⟨_, m⟩ => (mem_divisors.mp m).2, (⟨n, mem_divisors_self n ·⟩)⟩
@[simp] theorem mem_divisorsAntidiagonal {x : ℕ × ℕ} : x ∈ n.divisorsAntidiagonal ↔ x.1 * x.2 = n ∧ n ≠ 0 := by
  simp only [divisorsAntidiagonal, mem_map, mem_divisors]
  refine ⟨by rintro ⟨d, ⟨h, ne⟩, rfl⟩; exact ⟨Nat.mul_div_cancel' h, ne⟩, ?_⟩
  rintro ⟨rfl, ne⟩
  exact ⟨x.1, ⟨dvd_mul_right .., ne⟩, Prod.ext rfl (Nat.mul_div_cancel_left _ (pos_of_ne_zero (left_ne_zero_of_mul ne)))⟩
theorem totient_lt (n : ℕ) (h : 1 < n) : φ n < n :=
  (card_lt_card ⟨filter_subset .., fun sub => by simpa [h.ne'] using @sub 0 (by grind)⟩).trans_eq (card_range n)
theorem sum_totient (n : ℕ) : n.divisors.sum φ = n := by
  rcases eq_or_ne n 0 with rfl | ne; rfl
  rw [← sum_div_divisors]
  refine Eq.trans (sum_congr rfl fun d m => ?_) ((card_eq_sum_card_fiberwise (f := gcd n) (by simp [gcd_dvd_left, ne])).symm.trans (card_range n))
  have pos := pos_of_mem_divisors m
  obtain ⟨k, rfl⟩ := dvd_of_mem_divisors m
  rw [Nat.mul_div_cancel_left k pos]
  refine card_bij (fun a _ => d * a) (by simp +contextual [pos, gcd_mul_left, Coprime]) (by simp [pos.ne']) fun b h => ?_
  obtain ⟨a, rfl⟩ : d ∣ b := (mem_filter.mp h).2 ▸ gcd_dvd_right ..
  exact ⟨a, by simpa [pos, pos.ne', gcd_mul_left] using h, rfl⟩

theorem factorization_factorial (h : p.Prime) (enough : log p n < b) : (n !).factorization p = ∑ i ∈ Ico 1 b, n / p ^ i :=
  factorization_factorial_of_lt_pow h ((lt_pow_succ_log_self h.one_lt n).trans_le (Nat.pow_le_pow_right h.pos enough))
theorem one_lt_factorial : 1 < n ! ↔ 1 < n := factorial_lt one_pos
@[simp] theorem factorial_eq_one : n ! = 1 ↔ n ≤ 1 := by have := @one_lt_factorial n; have := factorial_pos n; omega
theorem factorial_inj (h : 1 < n) : n ! = m ! ↔ n = m := by
  have := @factorial_lt; have := @one_lt_factorial n; have := @one_lt_factorial m; grind
theorem factorial_mul_pow_le_factorial : m ! * (m + 1) ^ n ≤ (m + n)! := by
  induction n with
  | zero => simp
  | succ n ih => rw [Nat.pow_succ, ← mul_assoc, mul_comm]; exact Nat.mul_le_mul (by simp) ih
theorem choose_symm_of_eq_add (h : n = a + b) : n.choose a = n.choose b := h ▸ choose_symm_add
theorem choose_mul (p : k ≤ n) (q : m ≤ k) : n.choose k * k.choose m = n.choose m * (n - m).choose (k - m) := by
  have a := choose_mul_factorial_mul_factorial p; have b := choose_mul_factorial_mul_factorial q
  have c := choose_mul_factorial_mul_factorial (q.trans p); have d := choose_mul_factorial_mul_factorial (Nat.sub_le_sub_right p m)
  rw [show n - m - (k - m) = n - k by omega] at d
  refine Nat.eq_of_mul_eq_mul_right (Nat.mul_pos (Nat.mul_pos m.factorial_pos (k - m).factorial_pos) (n - k).factorial_pos) ?_
  grind
theorem centralBinom_eq_two_mul_choose (n : ℕ) : n.centralBinom = (2 * n).choose n := rfl
theorem succ_mul_centralBinom_succ (n : ℕ) : (n + 1) * (n + 1).centralBinom = 2 * (2 * n + 1) * n.centralBinom := by
  have a := add_one_mul_choose_eq (2 * n + 1) n; have b := add_one_mul_choose_eq (2 * n) n
  rw [choose_symm_of_eq_add (a := n + 1) (b := n) (by omega)] at b
  show (n + 1) * (2 * n + 1 + 1).choose (n + 1) = _; unfold centralBinom; grind
theorem succ_dvd_centralBinom (n : ℕ) : n + 1 ∣ n.centralBinom :=
  (show Coprime (n + 1) n by simp).dvd_of_dvd_mul_right ⟨(2 * n).choose (n + 1), by
    rw [mul_comm (n + 1), choose_succ_right_eq, show 2 * n - n = n by omega]; rfl⟩
theorem _root_.succ_mul_catalan_eq_centralBinom (n : ℕ) : (n + 1) * catalan n = n.centralBinom := Nat.mul_div_cancel' n.succ_dvd_centralBinom
theorem factorial_mul_ascFactorial (n k : ℕ) : n ! * (n + 1).ascFactorial k = (n + k)! := by
  induction k with
  | zero => simp [ascFactorial]
  | succ k ih => rw [ascFactorial, mul_left_comm, ih, Nat.add_right_comm]; rfl
theorem factorial_eq_mul_doubleFactorial : ∀ n : ℕ, (n + 1)! = (n + 1)‼ * n‼
  | 0 => rfl
  | n + 1 => by rw [factorial_succ, factorial_eq_mul_doubleFactorial n, doubleFactorial]; grind
theorem multinomial_spec (s : Finset α) (f : α → ℕ) : (∏ i ∈ s, (f i)!) * multinomial s f = (∑ i ∈ s, f i)! := by
  classical
  refine Nat.mul_div_cancel' ?_
  induction s using Finset.induction_on with
  | empty => simp
  | insert a s fresh ih => simpa [fresh] using (mul_dvd_mul_left _ ih).trans (factorial_mul_factorial_dvd_factorial_add ..)
theorem _root_.numDerangements_succ (n : ℕ) : (numDerangements (n + 1) : ℤ) = (n + 1) * numDerangements n - (-1) ^ n := by
  induction n with
  | zero => rfl
  | succ n ih => rw [numDerangements, _root_.pow_succ]; push_cast; grind
theorem fib_add_one (h : n ≠ 0) : fib (n + 1) = fib (n - 1) + fib n := by cases n; omega; exact fib_add_two
theorem fib_lt_fib_succ (h : 2 ≤ n) : fib n < fib (n + 1) := by have := fib_pos.mpr (show 0 < n - 1 by omega); rw [fib_add_one] <;> omega
theorem fib_two_mul_add_one (n : ℕ) : fib (2 * n + 1) = fib (n + 1) ^ 2 + fib n ^ 2 := by rw [two_mul, fib_add]; grind
theorem fib_gcd (m n : ℕ) : fib (gcd m n) = gcd (fib m) (fib n) := by
  have step (m n : ℕ) : gcd (fib m) (fib (n + m)) = gcd (fib m) (fib n) := by
    rcases n with _ | n; simp
    rw [show n + 1 + m = m + n + 1 by omega, fib_add, gcd_mul_left_add_right, (fib_coprime_fib_succ m).symm.gcd_mul_left_cancel_right]
  have steps (m n k : ℕ) : gcd (fib m) (fib (n + m * k)) = gcd (fib m) (fib n) := by induction k <;> simp [mul_succ, ← add_assoc, *]
  induction m, n using gcd.induction with
  | H0 => simp
  | H1 m n _ ih => rw [gcd_rec, ih, gcd_comm, ← steps m _ (n / m), mod_add_div]

theorem le_log_of_pow_le (base : 1 < b) (h : b ^ k ≤ n) : k ≤ log b n :=
  (le_log_iff_pow_le base (by have := Nat.pow_pos (n := k) (show 0 < b by omega); omega)).mpr h
theorem log_pos (base : 1 < b) (h : b ≤ n) : 0 < log b n := le_log_of_pow_le base (by simpa)
theorem log_mono_right (h : m ≤ n) : log b m ≤ log b n := by
  rcases le_or_gt b 1 with low | base; simp [log_of_left_le_one low]
  rcases eq_or_ne m 0 with rfl | ne; simp
  exact le_log_of_pow_le base ((pow_log_le_self b ne).trans h)
theorem clog_le_iff_le_pow (base : 1 < b) : clog b n ≤ k ↔ n ≤ b ^ k := by
  have := Nat.pow_pos (n := k) (show 0 < b by omega)
  unfold clog; split; omega
  rw [Nat.succ_le_iff, log_lt_iff_lt_pow base] <;> omega
theorem digit_sum_le (b n : ℕ) (base : 1 < b) : (digits b n).sum ≤ n := by
  refine le_trans ?_ (ofDigits_digits b n).le
  induction digits b n with
  | nil => rfl
  | cons d l ih => have := Nat.le_mul_of_pos_left (ofDigits b l) (show 0 < b by omega); simp [ofDigits_cons]; omega
theorem base_pow_length_digits_le (b n : ℕ) (base : 1 < b) (ne : n ≠ 0) : b ^ (digits b n).length ≤ b * n := by
  rw [digits_len b n base ne, Nat.pow_succ']; exact Nat.mul_le_mul_left b (pow_log_le_self b ne)

end Nat

namespace Int
variable {a b c m n : ℤ} {p k : ℕ}

theorem sq_ne_two_mod_four (z : ℤ) : z * z % 4 ≠ 2 := by
  rw [mul_emod]; rcases show z % 4 = 0 ∨ z % 4 = 1 ∨ z % 4 = 2 ∨ z % 4 = 3 by omega with h | h | h | h <;> rw [h] <;> decide
theorem Prime.dvd_mul' (h : p.Prime) (d : (p : ℤ) ∣ m * n) : (p : ℤ) ∣ m ∨ (p : ℤ) ∣ n := (Nat.prime_iff_prime_int.mp h).dvd_or_dvd d
theorem Prime.dvd_mul (h : p.Prime) (d : (p : ℤ) ∣ m * n) : p ∣ m.natAbs ∨ p ∣ n.natAbs := (Prime.dvd_mul' h d).imp natCast_dvd.mp natCast_dvd.mp
theorem Prime.dvd_pow' (h : p.Prime) (d : (p : ℤ) ∣ n ^ k) : (p : ℤ) ∣ n := (Nat.prime_iff_prime_int.mp h).dvd_of_dvd_pow d
theorem Prime.dvd_pow (h : p.Prime) (d : (p : ℤ) ∣ n ^ k) : p ∣ n.natAbs := natCast_dvd.mp (Prime.dvd_pow' h d)
theorem ModEq.pow_prime_eq_self (h : p.Prime) (n : ℤ) : n ^ p ≡ n [ZMOD p] := by
  by_cases d : (p : ℤ) ∣ n
  · exact (dvd_pow d h.ne_zero).modEq_zero_int.trans d.modEq_zero_int.symm
  · have coprime : IsCoprime n p := isCoprime_iff_gcd_eq_one.mpr (h.coprime_iff_not_dvd.mpr (mt natCast_dvd.mpr d)).symm
    simpa [← _root_.pow_succ, Nat.sub_add_cancel h.pos] using (pow_card_sub_one_eq_one h coprime).mul_right n
theorem ModEq.mul_left' (h : a ≡ b [ZMOD n]) : c * a ≡ c * b [ZMOD c * n] := modEq_of_dvd (mul_sub c b a ▸ mul_dvd_mul_left c h.dvd)
protected theorem ModEq.sum {s : Finset α} {f g : α → ℤ} (h : ∀ i ∈ s, f i ≡ g i [ZMOD n]) : ∑ i ∈ s, f i ≡ ∑ i ∈ s, g i [ZMOD n] :=
  modEq_of_dvd (sum_sub_distrib g f ▸ dvd_sum fun i m => (h i m).dvd)
theorem odd_pow : Odd (m ^ k) ↔ Odd m ∨ k = 0 := by simp only [← not_even_iff_odd, even_pow]; grind
theorem odd_add' : Odd (m + n) ↔ (Odd n ↔ Even m) := by simp only [odd_iff, even_iff]; omega
theorem even_mul_pred_self (n : ℤ) : Even (n * (n - 1)) := by simpa [mul_comm] using even_mul_succ_self (n - 1)
theorem two_mul_ediv_two_of_even (h : Even n) : 2 * (n / 2) = n := by rw [even_iff] at h; omega
theorem abs_natCast (n : ℕ) : |(n : ℤ)| = n := Nat.abs_cast n
theorem natAbs_eq_iff_sq_eq : a.natAbs = b.natAbs ↔ a ^ 2 = b ^ 2 := by rw [sq_eq_sq_iff_eq_or_eq_neg]; omega
theorem isUnit_eq_one_or (h : IsUnit a) : a = 1 ∨ a = -1 := isUnit_iff.mp h
theorem sqrt_eq (n : ℤ) : sqrt (n * n) = n.natAbs := by rw [← natAbs_mul_self, sqrt, toNat_natCast, Nat.sqrt_eq]
theorem exists_mul_self (n : ℤ) : (∃ r, r * r = n) ↔ sqrt n * sqrt n = n := ⟨fun ⟨r, e⟩ => by rw [← e, sqrt_eq, natAbs_mul_self'], (⟨_, ·⟩)⟩
theorem sq_of_isCoprime (h : IsCoprime a b) (e : a * b = c ^ 2) : ∃ r, a = r ^ 2 ∨ a = -r ^ 2 := by
  obtain ⟨r, k⟩ := exists_eq_pow_of_mul_eq_pow (a := a.natAbs) (b := b.natAbs) (c := c.natAbs) (k := 2)
    (by exact Nat.isUnit_iff.mpr (isCoprime_iff_gcd_eq_one.mp h)) (by rw [← natAbs_mul, e, natAbs_pow])
  exact ⟨r, by simpa [k] using natAbs_eq a⟩
alias sq_of_coprime := sq_of_isCoprime

end Int

section Valuations
variable {p a b n : ℕ} [prime : Fact p.Prime]

theorem padicValNat.div_of_dvd (h : b ∣ a) : padicValNat p (a / b) = padicValNat p a - padicValNat p b := by
  obtain ⟨k, rfl⟩ := h
  by_cases hb : b = 0 <;> by_cases hk : k = 0 <;> simp [padicValNat.mul, Nat.pos_iff_ne_zero, *]
theorem padicValNat.div (h : p ∣ a) : padicValNat p (a / p) = padicValNat p a - 1 := by simp [div_of_dvd h]
theorem padicValInt.mul {a b : ℤ} (ha : a ≠ 0) (hb : b ≠ 0) : padicValInt p (a * b) = padicValInt p a + padicValInt p b := by
  simp [padicValInt, Int.natAbs_mul, padicValNat.mul, *]

/-- Legendre's formula. -/
theorem padicValNat_factorial (h : Nat.log p n < b) : padicValNat p n.factorial = ∑ i ∈ Ico 1 b, n / p ^ i := by
  rw [← Nat.factorization_def _ prime.out, Nat.factorization_factorial prime.out h]

private theorem binomial_start (y d : ℤ) : ∀ n : ℕ, ∃ r, 2 * ((y + d) ^ (n + 2) - y ^ (n + 2)) =
    d * (2 * (n + 2) * y ^ (n + 1) + (n + 2) * (n + 1) * y ^ n * d + 2 * d ^ 2 * r)
  | 0 => ⟨0, by grind⟩
  | n + 1 => by
    obtain ⟨r, e⟩ := binomial_start y d n
    obtain ⟨h, even⟩ := Int.even_mul_succ_self (n + 1)
    refine ⟨r * (y + d) + h * y ^ n, ?_⟩
    simp only [pow_succ, Int.natCast_succ] at *; grind

/-- The sum `(x ^ q - y ^ q) / (x - y)` has `p` in it as often as the prime `q` has. -/
private theorem cofactor {y c : ℤ} (no : ¬ (p : ℤ) ∣ y) (two : ¬ (p : ℤ) ∣ 2) {q : ℕ} (hq : q.Prime) :
    ∃ z, ¬ (p : ℤ) ∣ z ∧ 2 * ((y + p * c) ^ q - y ^ q) = p * c * (p ^ padicValNat p q * z) := by
  have P := Nat.prime_iff_prime_int.mp prime.out
  have power (k : ℕ) : ¬ (p : ℤ) ∣ y ^ k := mt P.dvd_of_dvd_pow no
  obtain ⟨n, e⟩ := Nat.exists_eq_add_of_le' hq.two_le
  obtain ⟨r, h⟩ := binomial_start y (p * c) n
  rw [← e, show (n + 2 : ℤ) = q by omega] at h
  rcases eq_or_ne p q with rfl | ne
  · refine ⟨2 * y ^ (n + 1) + p * ((n + 1) * y ^ n * c + 2 * c ^ 2 * r), ?_, by rw [h, padicValNat_self]; grind⟩
    simp [dvd_add_left, P.dvd_mul, two, power]
  · have other := mt (Nat.prime_dvd_prime_iff_eq prime.out hq).mp ne
    refine ⟨2 * q * y ^ (n + 1) + p * (q * (n + 1) * y ^ n * c + 2 * p * c ^ 2 * r), ?_, by rw [h, padicValNat.eq_zero_of_not_dvd other]; grind⟩
    simp [dvd_add_left, P.dvd_mul, two, power, mt Int.ofNat_dvd.mp other]

/-- Lifting the exponent. -/
theorem padicValNat.pow_sub_pow {x y : ℕ} (odd : Odd p) (lt : y < x) (d : p ∣ x - y) (no : ¬ p ∣ x) {n : ℕ} (ne : n ≠ 0) :
    padicValNat p (x ^ n - y ^ n) = padicValNat p (x - y) + padicValNat p n := by
  have two : ¬ (p : ℤ) ∣ 2 := fun h => by
    have := Nat.le_of_dvd two_pos (Int.ofNat_dvd.mp h); have := prime.out.two_le; rw [Nat.odd_iff] at odd; omega
  induction n using induction_on_primes generalizing x y with
  | zero => omega
  | one => simp
  | prime_mul q n hq ih =>
    have grows := Nat.pow_lt_pow_left lt hq.ne_zero
    rw [pow_mul, pow_mul, ih grows (d.trans (Nat.sub_dvd_pow_sub_pow ..)) (mt prime.out.dvd_of_dvd_pow no) (right_ne_zero_of_mul ne),
      padicValNat.mul hq.ne_zero (right_ne_zero_of_mul ne), ← add_assoc, Nat.add_right_cancel_iff]
    obtain ⟨c, gap⟩ := d
    obtain ⟨z, free, e⟩ := cofactor (y := y) (c := c) (fun h => no (by
      rw [show x = y + p * c by omega]; exact dvd_add (Int.ofNat_dvd.mp h) (dvd_mul_right ..))) two hq
    rw [← Nat.cast_mul, ← gap, show (y + (x - y : ℕ) : ℤ) = x by omega, ← Nat.cast_pow, ← Nat.cast_pow, ← Nat.cast_sub grows.le] at e
    have := congrArg (padicValInt p) e
    have z0 : z ≠ 0 := by rintro rfl; simp at free
    have p0 := pow_ne_zero (padicValNat p q) (Int.natCast_ne_zero.mpr prime.out.ne_zero)
    rw [padicValInt.mul (by omega) (by omega), padicValInt.mul (by omega) (mul_ne_zero p0 z0), padicValInt.mul p0 z0] at this
    simpa only [padicValInt, Int.natAbs_pow, Int.natAbs_natCast, padicValNat.prime_pow, zero_add, add_zero,
      padicValNat.eq_zero_of_not_dvd (mt Int.natCast_dvd.mpr free), padicValNat.eq_zero_of_not_dvd (mt Int.natCast_dvd.mpr two)] using this

end Valuations

namespace Irrational
variable {x : ℝ} (h : Irrational x)
include h

theorem ne_one : x ≠ 1 := by simpa using h.ne_nat 1
theorem add_intCast (z : ℤ) : Irrational (x + z) := h.add_ratCast z
theorem add_natCast (n : ℕ) : Irrational (x + n) := h.add_ratCast n
theorem sub_ratCast (q : ℚ) : Irrational (x - q) := by simpa [sub_eq_add_neg] using h.add_ratCast (q := -q)
theorem div_ratCast {q : ℚ} (ne : q ≠ 0) : Irrational (x / q) := by simpa [div_eq_mul_inv] using h.mul_ratCast (inv_ne_zero ne)
theorem intCast_mul {z : ℤ} (ne : z ≠ 0) : Irrational (z * x) := h.ratCast_mul (q := z) (by simpa)
theorem natCast_mul {n : ℕ} (ne : n ≠ 0) : Irrational (n * x) := h.ratCast_mul (q := n) (by simpa)

end Irrational

theorem exists_irrational_btwn {x y : ℝ} (h : x < y) : ∃ r, Irrational r ∧ x < r ∧ r < y :=
  let ⟨q, _, _⟩ := exists_rat_btwn (sub_lt_sub_right h √2)
  ⟨q + √2, irrational_sqrt_two.ratCast_add q, by grind⟩
