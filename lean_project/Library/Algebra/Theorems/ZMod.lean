import Library.Algebra.Definitions.ZMod
import Library.Algebra.Theorems.Groups

/-! `ZMod n` is a ring, and a field for a prime: congruences, inverses, and Fermat's and Wilson's theorems. -/

open Finset

namespace ZMod
variable {n p : ℕ}

private theorem ofInt_eq {a b : ℤ} : ofInt n a = ofInt n b ↔ a % n = b % n := by simp [ofInt]
private theorem ofInt_rep (a : ZMod n) : ofInt n a.rep = a := by simp [ofInt, a.reduced]
@[elab_as_elim] private theorem ind {motive : ZMod n → Prop} (h : ∀ z, motive (ofInt n z)) (a) : motive a := ofInt_rep a ▸ h _
private theorem add_def (a b : ℤ) : ofInt n a + ofInt n b = ofInt n (a + b) := ofInt_eq.mpr (Int.add_emod ..).symm
private theorem mul_def (a b : ℤ) : ofInt n a * ofInt n b = ofInt n (a * b) := ofInt_eq.mpr (Int.mul_emod ..).symm
private theorem neg_def (a : ℤ) : -ofInt n a = ofInt n (-a) := ofInt_eq.mpr (Int.mod_modEq a n).neg
private theorem zero_def : 0 = ofInt n 0 := rfl
private theorem one_def : 1 = ofInt n 1 := rfl

local macro "as_integers" : tactic => `(tactic| (
  repeat refine ind fun _ => ?_
  simp only [zero_def, one_def, add_def, mul_def, neg_def]
  exact congrArg _ (by grind)))

instance : CommRing (ZMod n) where
  add_assoc := by as_integers
  add_comm := by as_integers
  zero_add := by as_integers
  add_zero := by as_integers
  mul_assoc := by as_integers
  mul_comm := by as_integers
  one_mul := by as_integers
  mul_one := by as_integers
  left_distrib := by as_integers
  right_distrib := by as_integers
  zero_mul := by as_integers
  mul_zero := by as_integers
  neg_add_cancel := by as_integers
  natCast_succ k := (add_def k 1).symm
  intCast_negSucc k := (neg_def (k + 1 : ℕ)).symm
  npow k a := ofInt n (a.rep ^ k)
  npow_zero _ := congrArg _ (Int.pow_zero _)
  npow_succ k a := by rw [Int.pow_succ, ← mul_def, ofInt_rep]

theorem intCast_eq_intCast_iff (a b : ℤ) (n : ℕ) : (a : ZMod n) = b ↔ a ≡ b [ZMOD n] := ofInt_eq
theorem intCast_eq_intCast_iff' (a b : ℤ) (n : ℕ) : (a : ZMod n) = b ↔ a % n = b % n := ofInt_eq
theorem intCast_eq_intCast_iff_dvd_sub (a b : ℤ) (n : ℕ) : (a : ZMod n) = b ↔ (n : ℤ) ∣ b - a := ofInt_eq.trans Int.modEq_iff_dvd
theorem natCast_eq_natCast_iff (a b n : ℕ) : (a : ZMod n) = b ↔ a ≡ b [MOD n] := ofInt_eq.trans Int.natCast_modEq_iff
theorem natCast_eq_natCast_iff' (a b n : ℕ) : (a : ZMod n) = b ↔ a % n = b % n := natCast_eq_natCast_iff a b n
theorem eq_iff_modEq_nat (n : ℕ) {a b : ℕ} : (a : ZMod n) = b ↔ a ≡ b [MOD n] := natCast_eq_natCast_iff a b n
theorem intCast_zmod_eq_zero_iff_dvd (a : ℤ) (n : ℕ) : (a : ZMod n) = 0 ↔ (n : ℤ) ∣ a := ofInt_eq.trans Int.modEq_zero_iff_dvd
theorem natCast_eq_zero_iff (a n : ℕ) : (a : ZMod n) = 0 ↔ n ∣ a := (natCast_eq_natCast_iff a 0 n).trans Nat.modEq_zero_iff_dvd
alias natCast_zmod_eq_zero_iff_dvd := natCast_eq_zero_iff
@[simp] theorem natCast_self (n : ℕ) : (n : ZMod n) = 0 := (natCast_eq_zero_iff n n).mpr dvd_rfl
@[simp] theorem natCast_mod (a n : ℕ) : ((a % n : ℕ) : ZMod n) = a := (natCast_eq_natCast_iff' ..).mpr (Nat.mod_mod ..)
@[simp] theorem intCast_mod (a : ℤ) (n : ℕ) : ((a % n : ℤ) : ZMod n) = a := ofInt_eq.mpr (Int.emod_emod ..)
theorem intCast_surjective : Function.Surjective (Int.cast : ℤ → ZMod n) := fun a => ⟨_, ofInt_rep a⟩
@[simp] theorem intCast_zmod_cast (a : ZMod n) : ((a.cast : ℤ) : ZMod n) = a := ofInt_rep a
@[simp] theorem val_natCast (n a : ℕ) : (a : ZMod n).val = a % n := rfl
@[simp] theorem val_zero : (0 : ZMod n).val = 0 := (val_natCast n 0).trans (Nat.zero_mod n)
theorem val_cast_of_lt {a : ℕ} (h : a < n) : (a : ZMod n).val = a := Nat.mod_eq_of_lt h

instance : CharP (ZMod n) n := ⟨(natCast_eq_zero_iff · n)⟩
instance : Lean.Grind.IsCharP (ZMod n) n := ⟨fun {a b} => by
  rw [Lean.Grind.Semiring.ofNat_eq_natCast a, Lean.Grind.Semiring.ofNat_eq_natCast b]; exact natCast_eq_natCast_iff' a b n⟩

section
variable [NeZero n]

theorem natCast_zmod_val (a : ZMod n) : (a.val : ZMod n) = a :=
  (congrArg _ (Int.natAbs_of_nonneg (a.reduced ▸ Int.emod_nonneg _ (by simp [NeZero.ne])))).trans (ofInt_rep a)
theorem val_lt (a : ZMod n) : a.val < n := natCast_zmod_val a ▸ Nat.mod_lt _ (Nat.pos_of_neZero n)
theorem val_injective (n : ℕ) [NeZero n] : Function.Injective (val : ZMod n → ℕ) := fun a b h => by
  rw [← natCast_zmod_val a, h, natCast_zmod_val]
theorem natCast_zmod_surjective : Function.Surjective (Nat.cast : ℕ → ZMod n) := fun a => ⟨_, natCast_zmod_val a⟩
theorem val_add (a b : ZMod n) : (a + b).val = (a.val + b.val) % n := by rw [← val_natCast, Nat.cast_add, natCast_zmod_val, natCast_zmod_val]
theorem val_mul (a b : ZMod n) : (a * b).val = a.val * b.val % n := by rw [← val_natCast, Nat.cast_mul, natCast_zmod_val, natCast_zmod_val]
@[simp] theorem val_eq_zero (a : ZMod n) : a.val = 0 ↔ a = 0 := by rw [← (val_injective n).eq_iff, val_zero]

instance : Fintype (ZMod n) :=
  ⟨(univ : Finset (Fin n)).map ⟨fun k => (k.val : ZMod n), fun a b h => Fin.ext (by simpa [Nat.mod_eq_of_lt] using congrArg val h)⟩,
    fun a => mem_map.mpr ⟨⟨a.val, a.val_lt⟩, mem_univ _, natCast_zmod_val a⟩⟩

@[simp] theorem card (n : ℕ) [NeZero n] : Fintype.card (ZMod n) = n := (card_map _).trans (card_fin n)

theorem mul_inv_eq_gcd (a : ZMod n) : a * a⁻¹ = a.val.gcd n := by
  have := congrArg (Int.cast (R := ZMod n)) (Nat.gcd_eq_gcd_ab a.val n)
  show a * (Int.cast (if n = 0 then _ else _)) = _
  simpa [NeZero.ne, natCast_zmod_val] using this.symm
theorem coe_mul_inv_eq_one (a : ℕ) (h : a.Coprime n) : (a * (a : ZMod n)⁻¹ : ZMod n) = 1 := by
  rw [mul_inv_eq_gcd, val_natCast, ← Nat.gcd_rec, h.symm, Nat.cast_one]
theorem isUnit_iff_coprime (a n : ℕ) [NeZero n] : IsUnit (a : ZMod n) ↔ a.Coprime n := by
  rw [isUnit_iff_exists_inv]
  refine ⟨fun ⟨b, h⟩ => ?_, (⟨_, coe_mul_inv_eq_one a ·⟩)⟩
  rw [← natCast_zmod_val b, ← Nat.cast_mul, ← Nat.cast_one, natCast_eq_natCast_iff] at h
  exact Nat.Coprime.coprime_mul_right (h.gcd_eq.trans (Nat.gcd_one_left n))
end

alias nat_cast_self := natCast_self
alias nat_cast_mod := natCast_mod
alias nat_cast_zmod_val := natCast_zmod_val
alias nat_cast_eq_nat_cast_iff := natCast_eq_natCast_iff
alias nat_cast_eq_nat_cast_iff' := natCast_eq_natCast_iff'
alias nat_cast_zmod_eq_zero_iff_dvd := natCast_zmod_eq_zero_iff_dvd
alias val_nat_cast := val_natCast
alias int_cast_mod := intCast_mod
alias int_cast_eq_int_cast_iff := intCast_eq_intCast_iff
alias int_cast_eq_int_cast_iff' := intCast_eq_intCast_iff'
alias int_cast_eq_int_cast_iff_dvd_sub := intCast_eq_intCast_iff_dvd_sub
alias int_cast_zmod_eq_zero_iff_dvd := intCast_zmod_eq_zero_iff_dvd

variable [prime : Fact p.Prime]

instance (priority := 100) : NeZero p := ⟨prime.out.ne_zero⟩

private theorem coprime_val {a : ZMod p} (h : a ≠ 0) : a.val.Coprime p :=
  (prime.out.coprime_iff_not_dvd.mpr (by rwa [← natCast_eq_zero_iff, natCast_zmod_val])).symm

instance : Field (ZMod p) where
  mul_comm := mul_comm
  exists_pair_ne := ⟨1, 0, fun h => prime.out.not_dvd_one ((natCast_eq_zero_iff 1 p).mp h)⟩
  inv_zero := congrArg (ofInt p) (by rw [if_neg (NeZero.ne p), val_zero]; rfl)
  mul_inv_cancel a h := by rw [mul_inv_eq_gcd, coprime_val h, Nat.cast_one]

/-- Fermat's little theorem. -/
theorem pow_card_sub_one_eq_one {a : ZMod p} (h : a ≠ 0) : a ^ (p - 1) = 1 := by
  simpa [natCast_zmod_val, Nat.totient_prime prime.out] using (natCast_eq_natCast_iff ..).mpr (Nat.ModEq.pow_totient (coprime_val h))
@[simp] theorem pow_card (a : ZMod p) : a ^ p = a := by
  rw [← pow_sub_mul_pow a prime.out.pos]; by_cases h : a = 0 <;> simp [h, pow_card_sub_one_eq_one]
theorem orderOf_dvd_card_sub_one {a : ZMod p} (h : a ≠ 0) : orderOf a ∣ p - 1 := orderOf_dvd_of_pow_eq_one (pow_card_sub_one_eq_one h)

/-- Members that pair off with their inverses have the product 1. -/
private theorem prod_paired (s : Finset (ZMod p)) (h : ∀ a ∈ s, a⁻¹ ∈ s ∧ a⁻¹ ≠ a) : ∏ a ∈ s, a = 1 := by
  induction s using strongInductionOn with | step s ih =>
  rcases s.eq_empty_or_nonempty with rfl | ⟨a, m⟩; rfl
  rw [← mul_prod_erase s _ m, ← mul_prod_erase _ _ (mem_erase.mpr (h a m).symm), ih, mul_one, mul_inv_cancel₀]
  · rintro rfl; simpa using (h 0 m).2
  · exact ⟨by grind, fun sub => by simpa using sub m⟩
  · simp +contextual [h, inv_eq_iff_eq_inv (b := a)]

/-- Wilson's theorem. -/
@[simp] theorem wilsons_lemma (p : ℕ) [prime : Fact p.Prime] : ((p - 1).factorial : ZMod p) = -1 := by
  have all : ((p - 1).factorial : ZMod p) = ∏ a ∈ univ.erase 0, a := by
    rw [← prod_Ico_id_eq_factorial, Nat.sub_add_cancel prime.out.pos, Nat.cast_prod]
    refine (prod_nbij' val Nat.cast ?_ ?_ ?_ ?_ ?_).symm <;>
      simp +contextual [val_lt, natCast_zmod_val, Nat.one_le_iff_ne_zero, natCast_eq_zero_iff, Nat.dvd_iff_mod_eq_zero, Nat.mod_eq_of_lt]
  have roots (a : ZMod p) : a⁻¹ = a ↔ a = 0 ∨ a = 1 ∨ a = -1 := by
    by_cases h : a = 0; simp [h]
    rw [← mul_self_eq_one_iff, ← mul_right_inj' h, mul_inv_cancel₀ h, eq_comm]; simp [h]
  rw [all, ← mul_prod_erase _ _ (a := -1) (by simp), ← prod_subset (erase_subset 1 _) (by simp +contextual), prod_paired, mul_one]
  simp +contextual [roots, inv_eq_iff_eq_inv (b := (-1 : ZMod p)), inv_neg]

theorem exists_sq_eq_neg_one_iff : IsSquare (-1 : ZMod p) ↔ p % 4 ≠ 3 := by
  constructor
  · rintro ⟨a, h⟩ three
    have fermat := pow_card_sub_one_eq_one (a := a) (by rintro rfl; simp at h)
    rw [show p - 1 = 2 * (2 * (p / 4) + 1) by omega, pow_mul, sq, ← h, pow_succ, pow_mul] at fermat
    have two : ((2 : ℕ) : ZMod p) = 0 := by simp at fermat; rw [Nat.cast_two, ← one_add_one_eq_two]; exact neg_eq_iff_add_eq_zero.mp fermat
    have := Nat.le_of_dvd two_pos ((natCast_eq_zero_iff ..).mp two); omega
  · intro h
    rcases prime.out.eq_two_or_odd with rfl | odd
    · exact ⟨1, by decide +revert⟩
    -- The upper half of `(p - 1)!` is the lower half negated.
    obtain ⟨m, e⟩ : ∃ m, p - 1 = 2 * m + 2 * m := ⟨p / 4, by omega⟩
    refine ⟨∏ k ∈ range (2 * m), ((k + 1 : ℕ) : ZMod p), ?_⟩
    rw [← wilsons_lemma, e, ← prod_range_add_one_eq_factorial, Nat.cast_prod, prod_range_add, ← prod_range_reflect (fun k => ((2 * m + k + 1 : ℕ) : ZMod p))]
    refine congrArg _ (Eq.trans (b := ∏ k ∈ range (2 * m), -1 * ((k + 1 : ℕ) : ZMod p)) (prod_congr rfl fun k lt => ?_)
      (by rw [prod_mul_distrib, prod_const, card_range, pow_mul, neg_one_sq, one_pow, one_mul]))
    rw [neg_one_mul, eq_neg_iff_add_eq_zero, ← Nat.cast_add, natCast_eq_zero_iff]
    exact dvd_of_eq (by have := prime.out.pos; grind)

end ZMod

instance Nat.fact_prime_two : Fact (Nat.Prime 2) := ⟨Nat.prime_two⟩
instance Nat.fact_prime_three : Fact (Nat.Prime 3) := ⟨Nat.prime_three⟩
