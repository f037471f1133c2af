import Library.Theorems.Factorization
import Library.Theorems.ModEq

/-! Euler's totient, and the theorems of Euler and Fermat. -/

open Finset

namespace Nat
variable {p m n a : ℕ}

@[simp] theorem totient_zero : φ 0 = 0 := rfl
@[simp] theorem totient_one : φ 1 = 1 := rfl
theorem totient_eq_card_coprime (n : ℕ) : φ n = #((range n).filter n.Coprime) := rfl
theorem totient_le (n : ℕ) : φ n ≤ n := (card_filter_le ..).trans_eq (card_range n)

private theorem coprime_mod : Coprime n (a % n) ↔ Coprime n a := by
  rw [coprime_comm, Coprime, (mod_modEq a n).gcd_eq, gcd_comm]

@[simp] theorem totient_pos : 0 < φ n ↔ 0 < n :=
  ⟨(·.trans_le n.totient_le), fun h => card_pos.mpr ⟨1 % n, by simp [mod_lt _ h, coprime_mod]⟩⟩

theorem totient_prime_pow_succ (h : p.Prime) (k : ℕ) : φ (p ^ (k + 1)) = p ^ k * (p - 1) := by
  have multiples : #((range (p ^ (k + 1))).filter (¬ Coprime (p ^ (k + 1)) ·)) = #(range (p ^ k)) := by
    apply card_nbij' (· / p) (· * p) <;>
      simp +contextual [h.coprime_iff_not_dvd, h.pos, Nat.div_mul_cancel, Nat.div_lt_iff_lt_mul, Nat.pow_succ p k,
        -coprime_pow_left_iff, show ∀ x, Coprime (p ^ k * p) x ↔ Coprime p x from fun x => coprime_pow_left_iff k.succ_pos p x]
  have := card_filter_add_card_filter_not (s := range (p ^ (k + 1))) (Coprime (p ^ (k + 1)) ·)
  rw [multiples, card_range, card_range] at this
  rw [Nat.mul_sub_one, ← Nat.pow_succ]; exact Nat.eq_sub_of_add_eq this
theorem totient_prime_pow (h : p.Prime) (pos : 0 < n) : φ (p ^ n) = p ^ (n - 1) * (p - 1) := by
  cases n; contradiction; exact totient_prime_pow_succ h _
theorem totient_prime (h : p.Prime) : φ p = p - 1 := by simpa using totient_prime_pow_succ h 0

theorem totient_mul (h : Coprime m n) : φ (m * n) = φ m * φ n := by
  rcases m.eq_zero_or_pos with rfl | hm; simp
  rcases n.eq_zero_or_pos with rfl | hn; simp
  rw [totient, totient, totient, ← card_product]
  refine card_nbij (fun k => (k % m, k % n)) (by simp +contextual [mod_lt, coprime_mod, coprime_mul_iff_left, *])
    (fun a ha b hb e => ?_) fun (a, b) mem => ?_
  · exact ((modEq_and_modEq_iff_modEq_mul h).mp (Prod.mk.inj e)).eq_of_lt_of_lt (by grind) (by grind)
  · obtain ⟨k, (p : _ = _), (q : _ = _)⟩ := chineseRemainder h a b
    simp only [mem_coe, mem_product, mem_filter, mem_range] at mem
    rw [mod_eq_of_lt mem.1.1] at p; rw [mod_eq_of_lt mem.2.1] at q
    refine ⟨k % (m * n), mem_filter.mpr ⟨mem_range.mpr (mod_lt _ (Nat.mul_pos hm hn)), ?_⟩, by simp [p, q]⟩
    exact coprime_mod.mpr (.mul_left (coprime_mod.mp (p ▸ mem.1.2)) (coprime_mod.mp (q ▸ mem.2.2)))

theorem totient_eq_prod_factorization (ne : n ≠ 0) : φ n = n.factorization.prod fun p k => p ^ (k - 1) * (p - 1) :=
  (multiplicative_factorization φ (fun _ _ => totient_mul) rfl ne).trans <| prod_congr rfl fun _ h =>
    totient_prime_pow (prime_of_mem_primeFactors h) (pos_of_ne_zero (Finsupp.mem_support_iff.mp h))

/-- Euler's theorem. Multiplying by `a` permutes the residues that are coprime to `n`. -/
theorem ModEq.pow_totient (h : Coprime a n) : a ^ φ n ≡ 1 [MOD n] := by
  rcases n.eq_zero_or_pos with rfl | pos; rfl
  let s := (range n).filter n.Coprime
  have mem {k} : k ∈ s ↔ k < n ∧ n.Coprime k := by simp [s]
  have inj : Set.InjOn (a * · % n) s := fun x p y q e =>
    (cancel_left_of_coprime h.symm e).eq_of_lt_of_lt (mem.mp p).1 (mem.mp q).1
  have same : s.image (a * · % n) = s := eq_of_subset_of_card_le
    (image_subset_iff.mpr fun k m => mem.mpr ⟨mod_lt _ pos, coprime_mod.mpr (h.symm.mul_right (mem.mp m).2)⟩)
    (card_image_of_injOn inj).ge
  refine cancel_right_of_coprime (c := ∏ k ∈ s, k) (Coprime.prod_right fun _ m => (mem.mp m).2) ?_
  conv => enter [3]; rw [Nat.one_mul, ← same, prod_image fun _ p _ q => inj p q]
  rw [show φ n = #s from rfl, ← prod_const, ← prod_mul_distrib]
  exact .prod fun _ _ => (mod_modEq ..).symm

/-- Fermat's little theorem. -/
theorem ModEq.pow_card_sub_one_eq_one (h : p.Prime) (coprime : a.Coprime p) : a ^ (p - 1) ≡ 1 [MOD p] :=
  totient_prime h ▸ pow_totient coprime

end Nat

theorem Int.ModEq.pow_card_sub_one_eq_one {p : ℕ} (h : p.Prime) {z : ℤ} (coprime : IsCoprime z p) :
    z ^ (p - 1) ≡ 1 [ZMOD p] := by
  obtain ⟨a, e⟩ := eq_ofNat_of_zero_le (emod_nonneg z (Nat.cast_ne_zero.mpr h.ne_zero))
  have same : z ≡ a [ZMOD p] := e ▸ (mod_modEq z p).symm
  refine (same.pow _).trans (by exact_mod_cast Nat.ModEq.pow_card_sub_one_eq_one h (h.coprime_iff_not_dvd.mpr fun d =>
    (Nat.prime_iff_prime_int.mp h).not_unit (coprime.isUnit_of_dvd' (same.dvd_iff.mpr (natCast_dvd_natCast.mpr d)) dvd_rfl)).symm)
