import Library.Definitions.Finsupp

/-! Unique factorisation into primes, and the number and the sum of a number's divisors. -/

open Finset

namespace Finsupp
variable {α M : Type _} {a x : α}

@[ext] theorem ext [Zero M] {f g : α →₀ M} (h : ∀ a, f a = g a) : f = g := by
  obtain ⟨s, f, p⟩ := f; obtain ⟨t, g, q⟩ := g
  cases funext h; congr; ext; rw [p, q]
@[simp] theorem mem_support_iff [Zero M] {f : α →₀ M} : a ∈ f.support ↔ f a ≠ 0 := f.mem_support_toFun a
@[simp] theorem zero_apply [Zero M] : (0 : α →₀ M) a = 0 := rfl
theorem le_def [Zero M] [LE M] {f g : α →₀ M} : f ≤ g ↔ ∀ a, f a ≤ g a := Iff.rfl

variable [DecidableEq M] [AddMonoid M]

@[simp] theorem smul_apply (n : ℕ) (f : α →₀ M) (a : α) : (n • f) a = n • f a := rfl

variable [DecidableEq α] {b : M}

@[simp] theorem add_apply (f g : α →₀ M) (a : α) : (f + g) a = f a + g a := rfl
@[simp] theorem coe_add (f g : α →₀ M) : ((f + g : α →₀ M) : α → M) = (f : α → M) + (g : α → M) := rfl
theorem single_apply : single a b x = if a = x then b else 0 := rfl
@[simp] theorem single_eq_same : single a b a = b := if_pos rfl
@[simp] theorem single_eq_of_ne (h : a ≠ x) : single a b x = 0 := if_neg h

end Finsupp

namespace Nat
variable {p q m n k d a b : ℕ}

@[simp] theorem support_factorization (n : ℕ) : n.factorization.support = n.primeFactors := rfl
theorem factorization_def (n : ℕ) (h : p.Prime) : n.factorization p = padicValNat p n := if_pos h
@[simp] theorem factorization_eq_zero_of_not_prime (n : ℕ) (h : ¬ p.Prime) : n.factorization p = 0 := if_neg h
alias factorization_eq_zero_of_non_prime := factorization_eq_zero_of_not_prime
theorem factorization_eq_zero_iff (n p : ℕ) : n.factorization p = 0 ↔ ¬ p.Prime ∨ ¬ p ∣ n ∨ n = 0 := by
  have := n.factorization.mem_support_toFun p
  rw [support_factorization, mem_primeFactors] at this; grind
theorem factorization_eq_zero_of_not_dvd (h : ¬ p ∣ n) : n.factorization p = 0 := by simp [factorization_eq_zero_iff, h]
theorem Prime.factorization_pos_of_dvd (h : p.Prime) (ne : n ≠ 0) (d : p ∣ n) : 0 < n.factorization p :=
  pos_of_ne_zero (by simp [factorization_eq_zero_iff, *])
@[simp] theorem factorization_zero : factorization 0 = 0 := by ext; simp [factorization_eq_zero_iff]
@[simp] theorem factorization_one : factorization 1 = 0 := by ext; rw [Finsupp.zero_apply, factorization_eq_zero_iff]; grind [dvd_one]
@[simp] theorem factorization_mul (ha : a ≠ 0) (hb : b ≠ 0) : (a * b).factorization = a.factorization + b.factorization := by
  ext p
  by_cases h : p.Prime
  · have := Fact.mk h; simp [factorization_def, padicValNat.mul, *]
  · simp [h]
@[simp] theorem factorization_pow (n k : ℕ) : (n ^ k).factorization = k • n.factorization := by
  ext p
  by_cases h : n = 0
  · cases k <;> simp [h]
  · induction k <;> simp [Nat.pow_succ, Nat.succ_mul, *]
@[simp] protected theorem Prime.factorization (h : p.Prime) : p.factorization = .single p 1 := by
  ext q
  by_cases e : p = q
  · have := Fact.mk h; simp [← e, factorization_def _ h]
  · rw [Finsupp.single_eq_of_ne e, factorization_eq_zero_iff]; have := @prime_dvd_prime_iff_eq q p; grind
theorem Prime.factorization_self (h : p.Prime) : p.factorization p = 1 := by simp [h]
theorem Prime.factorization_pow (h : p.Prime) : (p ^ k).factorization = .single p k := by ext; simp [h, Finsupp.single_apply]
theorem Prime.pow_dvd_iff_le_factorization (h : p.Prime) (ne : n ≠ 0) : p ^ k ∣ n ↔ k ≤ n.factorization p :=
  factorization_def n h ▸ pow_dvd_iff_le_padicValNat h.ne_one ne
theorem Prime.dvd_iff_one_le_factorization (h : p.Prime) (ne : n ≠ 0) : p ∣ n ↔ 1 ≤ n.factorization p := by
  rw [← h.pow_dvd_iff_le_factorization ne, Nat.pow_one]
theorem ordProj_dvd (n p : ℕ) : p ^ n.factorization p ∣ n := by
  by_cases h : p.Prime <;> simp [factorization_def, pow_padicValNat_dvd, h]
alias ord_proj_dvd := ordProj_dvd
theorem pow_succ_factorization_not_dvd (ne : n ≠ 0) (h : p.Prime) : ¬ p ^ (n.factorization p + 1) ∣ n := by
  simp [h.pow_dvd_iff_le_factorization ne]
theorem exists_eq_pow_mul_and_not_dvd (ne : n ≠ 0) (p : ℕ) (one : p ≠ 1) : ∃ k m, ¬ p ∣ m ∧ n = p ^ k * m :=
  let ⟨m, e⟩ := @pow_padicValNat_dvd p n
  ⟨_, m, fun d => not_succ_le_self _ ((pow_dvd_iff_le_padicValNat one ne).mp ((mul_dvd_mul_left _ d).trans e.symm.dvd)), e⟩
theorem exists_eq_two_pow_mul_odd (ne : n ≠ 0) : ∃ k m, Odd m ∧ n = 2 ^ k * m := by
  simpa [odd_iff] using exists_eq_pow_mul_and_not_dvd ne 2 (by decide)

theorem factorization_le_iff_dvd (hd : d ≠ 0) (hn : n ≠ 0) : d.factorization ≤ n.factorization ↔ d ∣ n := by
  refine ⟨fun le => ?_, ?_⟩
  · obtain ⟨a, b, coprime, ea, eb⟩ := exists_coprime d n
    generalize Nat.gcd d n = g at ea eb
    subst ea eb
    rw [mul_ne_zero_iff] at hd hn
    suffices a = 1 by simp [this]
    refine by_contra fun ne => ?_
    obtain ⟨p, prime, dvd⟩ := exists_prime_and_dvd ne
    have le : a.factorization p ≤ b.factorization p := by simpa [hd, hn] using le p
    exact prime.ne_one (eq_one_of_dvd_coprimes coprime dvd
      ((prime.dvd_iff_one_le_factorization hn.1).mpr (le_trans (prime.factorization_pos_of_dvd hd.1 dvd) le)))
  · rintro ⟨c, rfl⟩ p; simp [hd, right_ne_zero_of_mul hn]
theorem eq_of_factorization_eq (ha : a ≠ 0) (hb : b ≠ 0) (h : ∀ p, a.factorization p = b.factorization p) : a = b :=
  Nat.dvd_antisymm ((factorization_le_iff_dvd ha hb).mp (h · |>.le)) ((factorization_le_iff_dvd hb ha).mp (h · |>.ge))
theorem factorization_prod_apply {ι} {s : Finset ι} {f : ι → ℕ} (h : ∀ i ∈ s, f i ≠ 0) :
    (∏ i ∈ s, f i).factorization p = ∑ i ∈ s, (f i).factorization p := by
  classical
  induction s using Finset.induction_on with
  | empty => simp
  | insert a s fresh ih => rw [forall_mem_insert] at h; simp [fresh, factorization_mul h.1 (prod_ne_zero_iff.mpr h.2), ih h.2]

/-- The fundamental theorem of arithmetic. -/
@[simp] theorem factorization_prod_pow_eq_self (ne : n ≠ 0) : n.factorization.prod (· ^ ·) = n := by
  have each (p) (h : p ∈ n.primeFactors) := pow_ne_zero (n.factorization p) (prime_of_mem_primeFactors h).ne_zero
  refine eq_of_factorization_eq (prod_ne_zero_iff.mpr each) ne fun q => (factorization_prod_apply each).trans ?_
  rw [sum_congr rfl fun p h => by rw [(prime_of_mem_primeFactors h).factorization_pow, Finsupp.single_apply], sum_ite_eq']
  split; rfl; exact (not_ne_iff.mp (mt n.factorization.mem_support_iff.mpr ‹_›)).symm
alias prod_factorization_pow_eq_self := factorization_prod_pow_eq_self

theorem multiplicative_factorization {α : Type _} [CommMonoid α] (f : ℕ → α)
    (mul : ∀ a b, Coprime a b → f (a * b) = f a * f b) (one : f 1 = 1) (ne : n ≠ 0) :
    f n = n.factorization.prod fun p k => f (p ^ k) := by
  suffices ∀ s : Finset ℕ, (∀ p ∈ s, p.Prime) → f (∏ p ∈ s, p ^ n.factorization p) = ∏ p ∈ s, f (p ^ n.factorization p) from
    (congrArg f (factorization_prod_pow_eq_self ne)).symm.trans (this _ fun _ => prime_of_mem_primeFactors)
  intro s h
  induction s using Finset.induction_on with
  | empty => exact one
  | insert p s fresh ih =>
    rw [forall_mem_insert] at h
    rw [prod_insert fresh, prod_insert fresh, ← ih h.2]
    exact mul _ _ (.prod_right fun q m => coprime_pow_primes _ _ h.1 (h.2 q m) (by grind))

theorem _root_.exists_eq_pow_of_mul_eq_pow {c : ℕ} (coprime : IsUnit (GCDMonoid.gcd a b)) (h : a * b = c ^ k) : ∃ d, a = d ^ k := by
  have coprime : Coprime a b := isUnit_iff.mp coprime
  rcases k.eq_zero_or_pos with rfl | pos
  · exact ⟨1, eq_one_of_mul_eq_one_right h⟩
  refine ⟨Nat.gcd a c, Nat.dvd_antisymm ?_ ?_⟩
  · rw [← pow_gcd_pow]; exact Nat.dvd_gcd (dvd_pow_self a pos.ne') (Dvd.intro b h)
  · exact ((coprime.coprime_dvd_left (gcd_dvd_left a c)).pow_left k).dvd_of_dvd_mul_right
      (h ▸ pow_dvd_pow_of_dvd (gcd_dvd_right a c) k)

/-- Legendre's formula. -/
theorem factorization_factorial_of_lt_pow (h : p.Prime) (enough : n < p ^ b) : (n !).factorization p = ∑ i ∈ Ico 1 b, n / p ^ i := by
  induction n with
  | zero => simp
  | succ n ih =>
    have iff (i) := h.pow_dvd_iff_le_factorization (k := i) (Nat.add_one_ne_zero n)
    have small : (n + 1).factorization p < b := lt_of_not_ge fun le => enough.not_ge (le_of_dvd n.succ_pos ((iff b).mpr le))
    rw [factorial_succ, factorization_mul n.add_one_ne_zero n.factorial_ne_zero, Finsupp.add_apply, ih (by omega)]
    simp only [Nat.succ_div, sum_add_distrib, ← card_filter, iff]
    rw [show (Ico 1 b).filter (· ≤ (n + 1).factorization p) = Icc 1 ((n + 1).factorization p) by ext; grind]
    simp [Nat.add_comm]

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

theorem dvd_of_mem_divisors (h : a ∈ n.divisors) : a ∣ n := (mem_divisors.mp h).1
theorem pos_of_mem_divisors (h : a ∈ n.divisors) : 0 < a := (mem_Ico.mp (mem_filter.mp h).1).1
theorem divisor_le (h : a ∈ n.divisors) : a ≤ n := le_of_lt_succ (mem_Ico.mp (mem_filter.mp h).1).2
theorem mem_divisors_self (n : ℕ) (h : n ≠ 0) : n ∈ n.divisors := by simpa
theorem one_mem_divisors : 1 ∈ n.divisors ↔ n ≠ 0 := by simp
@[simp] theorem divisors_zero : divisors 0 = ∅ := rfl
@[simp] theorem divisors_one : divisors 1 = {1} := rfl
theorem divisors_subset_of_dvd (ne : n ≠ 0) (d : m ∣ n) : m.divisors ⊆ n.divisors := fun _ h =>
  mem_divisors.mpr ⟨(dvd_of_mem_divisors h).trans d, ne⟩
theorem Prime.divisors (h : p.Prime) : p.divisors = {1, p} := by ext; simp [dvd_prime h, h.ne_zero]
theorem insert_self_properDivisors (ne : n ≠ 0) : insert n n.properDivisors = n.divisors := by
  ext d; have := @le_of_dvd d n; have := Nat.dvd_refl n; simp; grind
theorem sum_divisors_eq_sum_properDivisors_add_self : ∑ d ∈ n.divisors, d = ∑ d ∈ n.properDivisors, d + n := by
  by_cases h : n = 0; subst h; rfl
  rw [← insert_self_properDivisors h, sum_insert (by simp), Nat.add_comm]
theorem divisors_prime_pow (h : p.Prime) (k : ℕ) :
    (p ^ k).divisors = (range (k + 1)).map ⟨(p ^ ·), Nat.pow_right_injective h.two_le⟩ := by
  ext d; simp [dvd_prime_pow h, h.ne_zero, Nat.lt_succ_iff, eq_comm (a := d)]

section
variable {α : Type _}

@[simp] theorem sum_divisors_prime_pow [AddCommMonoid α] {f : ℕ → α} (h : p.Prime) :
    ∑ d ∈ (p ^ k).divisors, f d = ∑ i ∈ range (k + 1), f (p ^ i) := by rw [divisors_prime_pow h, sum_map]
theorem prod_div_divisors [CommMonoid α] (n : ℕ) (f : ℕ → α) : ∏ d ∈ n.divisors, f (n / d) = ∏ d ∈ n.divisors, f d := by
  apply prod_nbij' (n / ·) (n / ·) <;> simp +contextual [div_dvd_of_dvd, Nat.div_div_self]
theorem sum_div_divisors [AddCommMonoid α] (n : ℕ) (f : ℕ → α) : ∑ d ∈ n.divisors, f (n / d) = ∑ d ∈ n.divisors, f d := by
  apply sum_nbij' (n / ·) (n / ·) <;> simp +contextual [div_dvd_of_dvd, Nat.div_div_self]

theorem Coprime.sum_over_divisors (h : Coprime m n) (f : ℕ → ℕ) :
    ∑ d ∈ (m * n).divisors, f d = ∑ a ∈ m.divisors, ∑ b ∈ n.divisors, f (a * b) := by
  have split {d} (dvd : d ∣ m * n) : Nat.gcd d m * Nat.gcd d n = d := by rw [← h.gcd_mul, Nat.gcd_eq_left dvd]
  rw [← sum_product']
  apply sum_nbij' (fun d => (Nat.gcd d m, Nat.gcd d n)) (fun p => p.1 * p.2) <;>
    simp +contextual [gcd_dvd_right, Nat.mul_dvd_mul, split]
  intro a b ha _ hb _
  rw [(h.symm.coprime_dvd_left hb).gcd_mul_right_cancel, (h.coprime_dvd_left ha).gcd_mul_left_cancel]
  exact ⟨Nat.gcd_eq_left ha, Nat.gcd_eq_left hb⟩
end

theorem Coprime.card_divisors_mul (h : Coprime m n) : #(m * n).divisors = #m.divisors * #n.divisors := by
  simpa using h.sum_over_divisors fun _ => 1
theorem Coprime.sum_divisors_mul (h : Coprime m n) :
    ∑ d ∈ (m * n).divisors, d = (∑ d ∈ m.divisors, d) * ∑ d ∈ n.divisors, d := by rw [h.sum_over_divisors, sum_mul_sum]
theorem card_divisors (ne : n ≠ 0) : #n.divisors = ∏ p ∈ n.primeFactors, (n.factorization p + 1) :=
  (multiplicative_factorization (#·.divisors) (fun _ _ => Coprime.card_divisors_mul) rfl ne).trans
    (prod_congr rfl fun p h => by simp [divisors_prime_pow (prime_of_mem_primeFactors h)])
theorem sum_divisors (ne : n ≠ 0) :
    ∑ d ∈ n.divisors, d = ∏ p ∈ n.primeFactors, ∑ k ∈ range (n.factorization p + 1), p ^ k :=
  (multiplicative_factorization (∑ d ∈ ·.divisors, d) (fun _ _ => Coprime.sum_divisors_mul) rfl ne).trans
    (prod_congr rfl fun _ h => sum_divisors_prime_pow (prime_of_mem_primeFactors h))
theorem squarefree_iff_prime_squarefree : Squarefree n ↔ ∀ p, Prime p → ¬ p * p ∣ n :=
  ⟨fun h p prime d => prime.ne_one (isUnit_iff.mp (h p d)), fun h _ d => isUnit_iff.mpr (by_contra fun ne =>
    let ⟨p, prime, k⟩ := exists_prime_and_dvd ne; h p prime ((mul_dvd_mul k k).trans d))⟩

instance : Decidable (Squarefree n) := decidable_of_iff (n ≠ 0 ∧ ∀ p ∈ n.primeFactors, ¬ p * p ∣ n) <| by
  rw [squarefree_iff_prime_squarefree]
  exact ⟨fun h p prime d => h.2 p (mem_primeFactors.mpr ⟨prime, dvd_of_mul_left_dvd d, h.1⟩) d,
    fun h => ⟨fun e => h 2 prime_two (by simp [e]), fun p m => h p (prime_of_mem_primeFactors m)⟩⟩

end Nat
