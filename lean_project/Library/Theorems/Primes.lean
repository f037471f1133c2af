import Library.Theorems.Choose
import Library.Theorems.Parity

/-! Primes, least prime factors, the list of prime factors, and valuations. -/

namespace Nat
variable {p q m n k a b : ℕ}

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

theorem exists_infinite_primes (n : ℕ) : ∃ p, n ≤ p ∧ Prime p := by
  obtain ⟨p, prime, dvd⟩ := exists_prime_and_dvd (n := n ! + 1) (by grind)
  refine ⟨p, Nat.not_lt.mp fun lt => ?_, prime⟩
  have := dvd_one.mp ((Nat.dvd_add_right (dvd_factorial prime.pos (Nat.le_of_lt lt))).mp dvd)
  grind

theorem prime_def : p.Prime ↔ 2 ≤ p ∧ ∀ m, m ∣ p → m = 1 ∨ m = p := Iff.rfl
alias prime_def_lt'' := prime_def
theorem prime_def_lt : p.Prime ↔ 2 ≤ p ∧ ∀ m < p, m ∣ p → m = 1 :=
  and_congr_right fun _ => forall_congr' fun m => by have := @le_of_dvd m p; grind
theorem prime_def_lt' : p.Prime ↔ 2 ≤ p ∧ ∀ m, 2 ≤ m → m < p → ¬ m ∣ p :=
  prime_def_lt.trans (and_congr_right fun _ => forall_congr' fun m => by have := @pos_of_dvd_of_pos m p; grind)
theorem not_prime_zero : ¬ Prime 0 := by decide
theorem not_prime_one : ¬ Prime 1 := by decide
theorem prime_five : Prime 5 := by decide
theorem prime_seven : Prime 7 := by decide
theorem prime_eleven : Prime 11 := by decide
instance : Fact (Prime 2) := ⟨prime_two⟩
instance : Fact (Prime 3) := ⟨prime_three⟩
theorem Prime.ne_zero (h : p.Prime) : p ≠ 0 := h.pos.ne'
theorem Prime.ne_one (h : p.Prime) : p ≠ 1 := h.one_lt.ne'
theorem Prime.one_le (h : p.Prime) : 1 ≤ p := h.pos
theorem Prime.not_dvd_one (h : p.Prime) : ¬ p ∣ 1 := mt dvd_one.mp h.ne_one
theorem Prime.eq_two_or_odd' (h : p.Prime) : p = 2 ∨ Odd p := h.eq_two_or_odd.imp_right odd_iff.mpr
theorem Prime.odd_of_ne_two (h : p.Prime) (ne : p ≠ 2) : Odd p := h.eq_two_or_odd'.resolve_left ne
theorem Prime.even_iff (h : p.Prime) : Even p ↔ p = 2 := by have := h.eq_two_or_odd; grind
theorem dvd_prime (h : p.Prime) : m ∣ p ↔ m = 1 ∨ m = p := ⟨h.2 m, by rintro (rfl | rfl) <;> simp⟩
theorem dvd_prime_two_le (h : p.Prime) (le : 2 ≤ m) : m ∣ p ↔ m = p := by rw [dvd_prime h]; omega
theorem Prime.dvd_iff_eq (h : p.Prime) (ne : a ≠ 1) : a ∣ p ↔ p = a := by rw [dvd_prime h]; omega
theorem not_prime_of_dvd_of_lt (d : m ∣ n) (le : 2 ≤ m) (lt : m < n) : ¬ n.Prime := fun h => by have := h.2 m d; omega
theorem not_prime_mul (ha : a ≠ 1) (hb : b ≠ 1) : ¬ (a * b).Prime := fun h =>
  (h.2 a (dvd_mul_right a b)).elim ha fun e => hb ((mul_eq_left₀ (left_ne_zero_of_mul h.ne_zero)).mp e.symm)
theorem prime_mul_iff : (a * b).Prime ↔ a.Prime ∧ b = 1 ∨ b.Prime ∧ a = 1 := by
  have := @not_prime_mul a b; grind
theorem exists_dvd_of_not_prime (le : 2 ≤ n) (h : ¬ n.Prime) : ∃ m, m ∣ n ∧ m ≠ 1 ∧ m ≠ n := by simpa [Prime, le] using h
theorem exists_dvd_of_not_prime2 (le : 2 ≤ n) (h : ¬ n.Prime) : ∃ m, m ∣ n ∧ 2 ≤ m ∧ m < n :=
  by_contra fun no => h (prime_def_lt'.mpr ⟨le, fun m p q d => no ⟨m, d, p, q⟩⟩)
theorem Prime.not_dvd_mul (h : p.Prime) (ha : ¬ p ∣ a) (hb : ¬ p ∣ b) : ¬ p ∣ a * b := by simp [h.dvd_mul, *]
theorem coprime_primes (hp : p.Prime) (hq : q.Prime) : Coprime p q ↔ p ≠ q := by
  rw [hp.coprime_iff_not_dvd, prime_dvd_prime_iff_eq hp hq]
theorem coprime_pow_primes (m n : ℕ) (hp : p.Prime) (hq : q.Prime) (h : p ≠ q) : Coprime (p ^ m) (q ^ n) :=
  ((coprime_primes hp hq).mpr h).pow m n
theorem coprime_or_dvd_of_prime (h : p.Prime) (n : ℕ) : Coprime p n ∨ p ∣ n := (em' _).imp_left h.coprime_iff_not_dvd.mpr
theorem coprime_of_dvd (h : ∀ p, Prime p → p ∣ m → ¬ p ∣ n) : Coprime m n := by_contra fun ne =>
  let ⟨p, prime, d⟩ := exists_prime_and_dvd ne; h p prime (dvd_gcd_iff.mp d).1 (dvd_gcd_iff.mp d).2
theorem Prime.not_coprime_iff_dvd : ¬ Coprime m n ↔ ∃ p, Prime p ∧ p ∣ m ∧ p ∣ n :=
  ⟨fun ne => by simpa only [dvd_gcd_iff] using exists_prime_and_dvd ne,
    fun ⟨_, h, p, q⟩ c => h.ne_one (eq_one_of_dvd_coprimes c p q)⟩
@[simp] theorem coprime_two_left : Coprime 2 n ↔ Odd n := by rw [prime_two.coprime_iff_not_dvd]; grind
@[simp] theorem coprime_two_right : Coprime n 2 ↔ Odd n := coprime_comm.trans coprime_two_left
theorem dvd_prime_pow (h : p.Prime) {m i : ℕ} : i ∣ p ^ m ↔ ∃ k ≤ m, i = p ^ k := by
  refine ⟨fun d => ?_, fun ⟨k, le, e⟩ => e ▸ pow_dvd_pow p le⟩
  induction m generalizing i with
  | zero => exact ⟨0, le_rfl, dvd_one.mp d⟩
  | succ m ih =>
    rw [Nat.pow_succ'] at d
    rcases coprime_or_dvd_of_prime h i with c | ⟨j, rfl⟩
    · exact (ih (c.symm.dvd_of_dvd_mul_left d)).imp (by omega)
    · obtain ⟨k, _, rfl⟩ := ih (Nat.dvd_of_mul_dvd_mul_left h.pos d)
      exact ⟨k + 1, by omega, Nat.pow_succ'.symm⟩
theorem Prime.dvd_factorial (h : p.Prime) : p ∣ n ! ↔ p ≤ n := by
  refine ⟨fun d => ?_, Nat.dvd_factorial h.pos⟩
  induction n with
  | zero => exact (h.not_dvd_one d).elim
  | succ n ih => exact (h.dvd_mul.mp d).elim (le_of_dvd n.succ_pos) (le_succ_of_le <| ih ·)
theorem Prime.dvd_choose_self (h : p.Prime) (ne : k ≠ 0) (lt : k < p) : p ∣ p.choose k := by
  have := h.dvd_factorial.mpr le_rfl
  rw [← choose_mul_factorial_mul_factorial lt.le, h.dvd_mul, h.dvd_mul, h.dvd_factorial, h.dvd_factorial] at this
  omega

private theorem leastFactorFrom_spec (fuel d : ℕ) (big : 2 ≤ n) (start : 2 ≤ d) (enough : n < fuel + d)
    (none : ∀ k, 2 ≤ k → k ∣ n → d ≤ k) :
    leastFactorFrom n fuel d ∣ n ∧ 2 ≤ leastFactorFrom n fuel d ∧ ∀ k, 2 ≤ k → k ∣ n → leastFactorFrom n fuel d ≤ k := by
  fun_induction leastFactorFrom with
  | case1 d => have := none n big dvd_rfl; omega
  | case2 _ d h => exact ⟨dvd_of_mod_eq_zero h, start, none⟩
  | case3 _ d _ small =>
    refine ⟨dvd_rfl, big, fun k le ⟨j, e⟩ => ?_⟩
    obtain _ | _ | j := j; omega; omega
    have := Nat.mul_le_mul (none k le ⟨_, e⟩) (none (j + 1 + 1) (by omega) (Dvd.intro_left _ e.symm)); omega
  | case4 _ d h _ ih =>
    exact ih (by omega) (by omega) fun k le dvd => (none k le dvd).lt_of_ne fun e => h (e ▸ mod_eq_zero_of_dvd dvd)

private theorem minFac_spec (h : n ≠ 1) : n.minFac ∣ n ∧ 2 ≤ n.minFac ∧ ∀ k, 2 ≤ k → k ∣ n → n.minFac ≤ k := by
  rcases n.eq_zero_or_pos with rfl | _
  · exact ⟨by decide, by decide, fun _ h _ => h⟩
  · exact leastFactorFrom_spec _ _ (by omega) le_rfl (by omega) fun _ h _ => h

@[simp] theorem minFac_zero : minFac 0 = 2 := rfl
@[simp] theorem minFac_one : minFac 1 = 1 := rfl
theorem minFac_dvd (n : ℕ) : n.minFac ∣ n := (eq_or_ne n 1).elim (by simp [·]) (minFac_spec · |>.1)
theorem minFac_le_of_dvd (le : 2 ≤ m) (d : m ∣ n) : n.minFac ≤ m := (minFac_spec (by rintro rfl; simp at d; omega)).2.2 m le d
theorem minFac_prime (h : n ≠ 1) : n.minFac.Prime := prime_def_lt'.mpr
  ⟨(minFac_spec h).2.1, fun _ le lt d => lt.not_ge (minFac_le_of_dvd le (d.trans n.minFac_dvd))⟩
theorem minFac_pos (n : ℕ) : 0 < n.minFac := (eq_or_ne n 1).elim (by simp [·]) (minFac_prime · |>.pos)
theorem minFac_le (h : 0 < n) : n.minFac ≤ n := le_of_dvd h n.minFac_dvd
theorem Prime.minFac_eq (h : p.Prime) : p.minFac = p := (prime_dvd_prime_iff_eq (minFac_prime h.ne_one) h).mp p.minFac_dvd
theorem prime_def_minFac : p.Prime ↔ 2 ≤ p ∧ p.minFac = p := ⟨fun h => ⟨h.1, h.minFac_eq⟩, fun h => h.2 ▸ minFac_prime (by omega)⟩
theorem minFac_sq_le_self (pos : 0 < n) (h : ¬ n.Prime) : n.minFac ^ 2 ≤ n := by
  obtain ⟨j, e⟩ := n.minFac_dvd
  rcases eq_or_ne n 1 with rfl | ne; decide
  obtain _ | _ | j := j; omega; exact (h (by rw [e]; simpa using minFac_prime ne)).elim
  exact sq n.minFac ▸ (Nat.mul_le_mul_left _ (minFac_le_of_dvd (by omega) (Dvd.intro_left _ e.symm))).trans e.ge

private theorem primeFactorsUpTo_spec (fuel : ℕ) (ne : n ≠ 0) (le : n ≤ fuel) :
    (primeFactorsUpTo fuel n).prod = n ∧ ∀ p ∈ primeFactorsUpTo fuel n, p.Prime := by
  fun_induction primeFactorsUpTo with
  | case1 => omega
  | case2 => simp; omega
  | case3 fuel n _ ih =>
    have prime := minFac_prime (n := n) (by omega)
    have := div_lt_self (pos_of_ne_zero ne) prime.one_lt
    have := ih (Nat.div_pos (minFac_le (by omega)) prime.pos).ne' (by omega)
    simpa [this.1, prime, Nat.mul_div_cancel' n.minFac_dvd] using this.2

@[simp] theorem primeFactorsList_zero : primeFactorsList 0 = [] := rfl
@[simp] theorem primeFactorsList_one : primeFactorsList 1 = [] := rfl
theorem prod_primeFactorsList (h : n ≠ 0) : n.primeFactorsList.prod = n := (primeFactorsUpTo_spec n h le_rfl).1
theorem prime_of_mem_primeFactorsList (h : p ∈ n.primeFactorsList) : p.Prime :=
  (primeFactorsUpTo_spec n (by rintro rfl; simp at h) le_rfl).2 p h
theorem mem_primeFactorsList (h : n ≠ 0) : p ∈ n.primeFactorsList ↔ p.Prime ∧ p ∣ n := by
  have (l : List ℕ) (all : ∀ q ∈ l, q.Prime) (hp : p.Prime) : p ∈ l ↔ p ∣ l.prod := by
    induction l <;> simp_all [hp.ne_one, hp.dvd_mul, prime_dvd_prime_iff_eq]
  have := this n.primeFactorsList fun _ => prime_of_mem_primeFactorsList
  have := @prime_of_mem_primeFactorsList p n
  grind [prod_primeFactorsList]
@[simp] theorem mem_primeFactors : p ∈ n.primeFactors ↔ p.Prime ∧ p ∣ n ∧ n ≠ 0 := by
  by_cases h : n = 0 <;> simp [primeFactors, mem_primeFactorsList, h]
theorem prime_of_mem_primeFactors (h : p ∈ n.primeFactors) : p.Prime := (mem_primeFactors.mp h).1
theorem dvd_of_mem_primeFactors (h : p ∈ n.primeFactors) : p ∣ n := (mem_primeFactors.mp h).2.1
@[simp] theorem primeFactors_zero : primeFactors 0 = ∅ := rfl
@[simp] theorem primeFactors_one : primeFactors 1 = ∅ := rfl
theorem primeFactors_mul (ha : a ≠ 0) (hb : b ≠ 0) : (a * b).primeFactors = a.primeFactors ∪ b.primeFactors := by
  ext p; by_cases h : p.Prime <;> simp [Prime.dvd_mul, *]
theorem primeFactors_pow (n : ℕ) (h : k ≠ 0) : (n ^ k).primeFactors = n.primeFactors := by
  ext p; have := @Prime.dvd_of_dvd_pow p k n; have := (dvd_pow (a := p) (b := n) · h); simp [h]; grind
@[simp] theorem Prime.primeFactors (h : p.Prime) : p.primeFactors = {p} := by
  ext q; have := @prime_dvd_prime_iff_eq q p; simp [h.ne_zero]; grind

theorem prime_iff : p.Prime ↔ _root_.Prime p :=
  ⟨fun h => ⟨h.ne_zero, by simp [h.ne_one], fun _ _ => h.dvd_mul.mp⟩, fun ⟨nonzero, one, h⟩ => by
    obtain ⟨q, prime, k, rfl⟩ := exists_prime_and_dvd (mt isUnit_iff.mpr one)
    rcases h q k dvd_rfl with d | d
    · rwa [Nat.dvd_antisymm d (dvd_mul_right ..)]
    · exact (prime.ne_one ((mul_eq_right₀ (right_ne_zero_of_mul nonzero)).mp (Nat.dvd_antisymm d (dvd_mul_left ..)))).elim⟩
theorem Prime.prime (h : p.Prime) : _root_.Prime p := prime_iff.mp h
theorem _root_.Prime.nat_prime (h : _root_.Prime p) : p.Prime := prime_iff.mpr h
theorem _root_.Int.prime_iff_natAbs_prime {z : ℤ} : _root_.Prime z ↔ z.natAbs.Prime := by
  rw [prime_iff]
  refine and_congr (by omega) (and_congr (by rw [Int.isUnit_iff, isUnit_iff]; omega) ⟨fun h a b => ?_, fun h a b => ?_⟩)
  · exact fun d => (h a b (Int.dvd_natCast.mpr d)).imp Int.dvd_natCast.mp Int.dvd_natCast.mp
  · exact fun d => (h _ _ (Int.natAbs_mul a b ▸ Int.natAbs_dvd_natAbs.mpr d)).imp
      Int.natAbs_dvd_natAbs.mp Int.natAbs_dvd_natAbs.mp
theorem prime_iff_prime_int : p.Prime ↔ _root_.Prime (p : ℤ) := (Int.prime_iff_natAbs_prime (z := p)).symm
theorem _root_.Int.prime_two : _root_.Prime (2 : ℤ) := prime_iff_prime_int.mp Nat.prime_two
theorem _root_.Int.prime_three : _root_.Prime (3 : ℤ) := prime_iff_prime_int.mp Nat.prime_three
instance : Decidable (_root_.Prime p) := decidable_of_iff _ prime_iff
instance (z : ℤ) : Decidable (_root_.Prime z) := decidable_of_iff' _ Int.prime_iff_natAbs_prime

private theorem timesDivides_spec (big : 2 ≤ p) (fuel k : ℕ) (ne : n ≠ 0) (le : n ≤ fuel) :
    p ^ k ∣ n ↔ k ≤ timesDivides p fuel n := by
  induction fuel generalizing n k with
  | zero => omega
  | succ fuel ih =>
    cases k with | zero => simp | succ k =>
    rw [timesDivides, Nat.pow_succ']
    split
    · obtain ⟨j, rfl⟩ := dvd_of_mod_eq_zero ‹_›
      have := Nat.mul_le_mul_right j big
      have := right_ne_zero_of_mul ne
      rw [Nat.mul_div_cancel_left _ (by omega), Nat.mul_dvd_mul_iff_left (by omega), ih k this (by omega)]; omega
    · exact iff_of_false (fun d => absurd (mod_eq_zero_of_dvd (dvd_of_mul_right_dvd d)) ‹_›) (by omega)

theorem pow_dvd_iff_le_padicValNat (one : p ≠ 1) (ne : n ≠ 0) : p ^ k ∣ n ↔ k ≤ padicValNat p n := by
  unfold padicValNat; split
  · cases k <;> simp [show p = 0 by omega, ne]
  · exact timesDivides_spec (by omega) n k ne le_rfl

end Nat

namespace Prime
variable {α : Type _} [CommSemiring α] {p a b : α} {n : ℕ}

theorem ne_zero (h : Prime p) : p ≠ 0 := h.1
theorem not_unit (h : Prime p) : ¬ IsUnit p := h.2.1
theorem not_dvd_one (h : Prime p) : ¬ p ∣ 1 := mt isUnit_iff_dvd_one.mpr h.2.1
theorem dvd_or_dvd (h : Prime p) (d : p ∣ a * b) : p ∣ a ∨ p ∣ b := h.2.2 a b d
theorem dvd_mul (h : Prime p) : p ∣ a * b ↔ p ∣ a ∨ p ∣ b := ⟨h.dvd_or_dvd, (·.elim (·.mul_right b) (·.mul_left a))⟩
theorem dvd_of_dvd_pow (h : Prime p) (d : p ∣ a ^ n) : p ∣ a := by
  induction n with
  | zero => exact (h.not_dvd_one (pow_zero a ▸ d)).elim
  | succ n ih => exact (h.dvd_or_dvd (pow_succ a n ▸ d)).elim ih id
theorem dvd_finset_prod_iff {ι} {s : Finset ι} (h : Prime p) (f : ι → α) : p ∣ s.prod f ↔ ∃ i ∈ s, p ∣ f i := by
  classical induction s using Finset.induction_on <;> simp [h.not_dvd_one, h.dvd_mul, *]
theorem exists_mem_finset_dvd {ι} {s : Finset ι} {f : ι → α} (h : Prime p) (d : p ∣ s.prod f) : ∃ i ∈ s, p ∣ f i :=
  (h.dvd_finset_prod_iff f).mp d

end Prime

section Valuation
open Nat
variable {p n k a b : ℕ}

@[simp] protected theorem padicValNat.zero : padicValNat p 0 = 0 := by simp [padicValNat, timesDivides]
@[simp] theorem padicValNat.eq_zero_iff : padicValNat p n = 0 ↔ p = 1 ∨ n = 0 ∨ ¬ p ∣ n := by
  by_cases one : p = 1; simp [one, padicValNat]
  by_cases ne : n = 0; simp [ne]
  have := pow_dvd_iff_le_padicValNat (k := 1) one ne; grind
@[simp] protected theorem padicValNat.one : padicValNat p 1 = 0 := by simp [em]
theorem padicValNat.eq_zero_of_not_dvd (h : ¬ p ∣ n) : padicValNat p n = 0 := by simp [h]
theorem pow_padicValNat_dvd : p ^ padicValNat p n ∣ n := by
  by_cases one : p = 1; simp [one]
  by_cases ne : n = 0; simp [ne]
  exact (pow_dvd_iff_le_padicValNat one ne).mpr le_rfl

variable [h : Fact p.Prime]

theorem padicValNat_dvd_iff_le (ne : n ≠ 0) : p ^ k ∣ n ↔ k ≤ padicValNat p n := pow_dvd_iff_le_padicValNat h.out.ne_one ne
theorem pow_succ_padicValNat_not_dvd (ne : n ≠ 0) : ¬ p ^ (padicValNat p n + 1) ∣ n := by simp [padicValNat_dvd_iff_le ne]
theorem one_le_padicValNat_of_dvd (ne : n ≠ 0) (d : p ∣ n) : 1 ≤ padicValNat p n := (padicValNat_dvd_iff_le ne).mp (by simpa)
theorem padicValNat.of_cofactor (d : ¬ p ∣ a) : padicValNat p (p ^ k * a) = k := by
  have ne : p ^ k * a ≠ 0 := mul_ne_zero (pow_ne_zero k h.out.ne_zero) (by rintro rfl; simp at d)
  have low := (padicValNat_dvd_iff_le ne).mp (_root_.dvd_mul_right (p ^ k) a)
  have high := padicValNat_dvd_iff_le (p := p) (k := k + 1) ne
  rw [Nat.pow_succ, Nat.mul_dvd_mul_iff_left (Nat.pow_pos h.out.pos)] at high; grind
theorem padicValNat.exists_cofactor (p : ℕ) [Fact p.Prime] (ne : n ≠ 0) : ∃ k a, ¬ p ∣ a ∧ n = p ^ k * a :=
  let ⟨a, e⟩ := @pow_padicValNat_dvd p n
  ⟨_, a, fun d => pow_succ_padicValNat_not_dvd (p := p) ne ((mul_dvd_mul_left _ d).trans e.symm.dvd), e⟩
protected theorem padicValNat.mul (ha : a ≠ 0) (hb : b ≠ 0) : padicValNat p (a * b) = padicValNat p a + padicValNat p b := by
  obtain ⟨i, a, ka, rfl⟩ := exists_cofactor p ha
  obtain ⟨j, b, kb, rfl⟩ := exists_cofactor p hb
  rw [mul_mul_mul_comm, ← Nat.pow_add, of_cofactor ka, of_cofactor kb, of_cofactor (h.out.not_dvd_mul ka kb)]
@[simp] theorem padicValNat.prime_pow (k : ℕ) : padicValNat p (p ^ k) = k := by
  simpa using of_cofactor (k := k) h.out.not_dvd_one
@[simp] theorem padicValNat_self : padicValNat p p = 1 := by simpa using padicValNat.prime_pow (p := p) 1
protected theorem padicValNat.pow (k : ℕ) (ne : a ≠ 0) : padicValNat p (a ^ k) = k * padicValNat p a := by
  induction k <;> simp [Nat.pow_succ, padicValNat.mul, Nat.succ_mul, *]
end Valuation
