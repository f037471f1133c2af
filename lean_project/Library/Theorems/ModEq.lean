import Library.Theorems.Divisibility

/-! Congruences, and the Chinese remainder theorem. -/

namespace Int.ModEq
variable {n a b c d : ℤ}

instance : Decidable (a ≡ b [ZMOD n]) := inferInstanceAs (Decidable (a % n = b % n))
@[refl] protected theorem refl (a : ℤ) : a ≡ a [ZMOD n] := rfl
@[symm] protected theorem symm (h : a ≡ b [ZMOD n]) : b ≡ a [ZMOD n] := Eq.symm h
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
  | zero => rw [Int.pow_zero, Int.pow_zero]
  | succ k ih => rw [Int.pow_succ, Int.pow_succ]; exact ih.mul p

protected theorem rfl : a ≡ a [ZMOD n] := rfl
protected theorem eq (h : a ≡ b [ZMOD n]) : a % n = b % n := h
theorem _root_.Int.modEq_iff_dvd : a ≡ b [ZMOD n] ↔ n ∣ b - a := by
  rw [ModEq, eq_comm, emod_eq_emod_iff_emod_sub_eq_zero, dvd_iff_emod_eq_zero]
protected theorem dvd (h : a ≡ b [ZMOD n]) : n ∣ b - a := modEq_iff_dvd.mp h
protected theorem add_left (c : ℤ) (h : a ≡ b [ZMOD n]) : c + a ≡ c + b [ZMOD n] := .add .rfl h
protected theorem add_right (c : ℤ) (h : a ≡ b [ZMOD n]) : a + c ≡ b + c [ZMOD n] := h.add .rfl
protected theorem sub_left (c : ℤ) (h : a ≡ b [ZMOD n]) : c - a ≡ c - b [ZMOD n] := .sub .rfl h
protected theorem sub_right (c : ℤ) (h : a ≡ b [ZMOD n]) : a - c ≡ b - c [ZMOD n] := h.sub .rfl
protected theorem mul_left (c : ℤ) (h : a ≡ b [ZMOD n]) : c * a ≡ c * b [ZMOD n] := .mul .rfl h
protected theorem mul_right (c : ℤ) (h : a ≡ b [ZMOD n]) : a * c ≡ b * c [ZMOD n] := h.mul .rfl
protected theorem neg (h : a ≡ b [ZMOD n]) : -a ≡ -b [ZMOD n] := by simpa using h.sub_left 0
protected theorem add_left_cancel' (c : ℤ) (h : c + a ≡ c + b [ZMOD n]) : a ≡ b [ZMOD n] := by simpa using h.sub_right c
protected theorem add_right_cancel' (c : ℤ) (h : a + c ≡ b + c [ZMOD n]) : a ≡ b [ZMOD n] := by simpa using h.sub_right c
protected theorem of_dvd {m : ℤ} (d : m ∣ n) (h : a ≡ b [ZMOD n]) : a ≡ b [ZMOD m] := modEq_iff_dvd.mpr (d.trans h.dvd)
theorem of_mul_left (m : ℤ) (h : a ≡ b [ZMOD m * n]) : a ≡ b [ZMOD n] := h.of_dvd (dvd_mul_left ..)
theorem of_mul_right (m : ℤ) (h : a ≡ b [ZMOD n * m]) : a ≡ b [ZMOD n] := h.of_dvd (dvd_mul_right ..)
theorem dvd_iff (h : a ≡ b [ZMOD n]) : n ∣ a ↔ n ∣ b := by rw [dvd_iff_emod_eq_zero, h.eq, dvd_iff_emod_eq_zero]
end Int.ModEq

namespace Int
variable {m n a b : ℤ}

theorem modEq_of_dvd (h : n ∣ b - a) : a ≡ b [ZMOD n] := modEq_iff_dvd.mpr h
theorem modEq_comm : a ≡ b [ZMOD n] ↔ b ≡ a [ZMOD n] := eq_comm
theorem modEq_zero_iff_dvd : a ≡ 0 [ZMOD n] ↔ n ∣ a := by simp [modEq_iff_dvd]
theorem _root_.Dvd.dvd.modEq_zero_int (h : n ∣ a) : a ≡ 0 [ZMOD n] := modEq_zero_iff_dvd.mpr h
theorem modEq_iff_add_fac : a ≡ b [ZMOD n] ↔ ∃ t, b = a + n * t := modEq_iff_dvd.trans (exists_congr (by omega))
theorem mod_modEq (a n : ℤ) : a % n ≡ a [ZMOD n] := emod_emod a n
theorem modEq_one : a ≡ b [ZMOD 1] := modEq_of_dvd (one_dvd _)
theorem pow_emod (a : ℤ) (k : ℕ) (n : ℤ) : a ^ k % n = (a % n) ^ k % n := ((mod_modEq a n).pow k).symm
@[norm_cast] theorem natCast_modEq_iff {a b n : ℕ} : a ≡ b [ZMOD n] ↔ a ≡ b [MOD n] := by
  rw [ModEq, ← natCast_emod, ← natCast_emod, ofNat_inj]; rfl
theorem modEq_and_modEq_iff_modEq_mul (h : m.natAbs.Coprime n.natAbs) :
    a ≡ b [ZMOD m] ∧ a ≡ b [ZMOD n] ↔ a ≡ b [ZMOD m * n] :=
  ⟨fun k => modEq_of_dvd ((isCoprime_iff_gcd_eq_one.mpr h).mul_dvd k.1.dvd k.2.dvd),
    fun k => ⟨k.of_mul_right n, k.of_mul_left m⟩⟩

end Int

namespace Nat.ModEq
variable {n a b c d : ℕ}

instance : Decidable (a ≡ b [MOD n]) := inferInstanceAs (Decidable (a % n = b % n))
@[refl] protected theorem refl (a : ℕ) : a ≡ a [MOD n] := rfl
@[symm] protected theorem symm (h : a ≡ b [MOD n]) : b ≡ a [MOD n] := Eq.symm h
protected theorem trans (p : a ≡ b [MOD n]) (q : b ≡ c [MOD n]) : a ≡ c [MOD n] := Eq.trans p q
instance : Trans (ModEq n) (ModEq n) (ModEq n) := ⟨ModEq.trans⟩
protected theorem add (p : a ≡ b [MOD n]) (q : c ≡ d [MOD n]) : a + c ≡ b + d [MOD n] := by
  unfold ModEq at *; rw [add_mod, p, q, ← add_mod]
protected theorem mul (p : a ≡ b [MOD n]) (q : c ≡ d [MOD n]) : a * c ≡ b * d [MOD n] := by
  unfold ModEq at *; rw [mul_mod, p, q, ← mul_mod]
protected theorem pow (k : ℕ) (p : a ≡ b [MOD n]) : a ^ k ≡ b ^ k [MOD n] := by
  unfold ModEq at *; rw [pow_mod, p, ← pow_mod]

protected theorem rfl : a ≡ a [MOD n] := rfl
protected theorem comm : a ≡ b [MOD n] ↔ b ≡ a [MOD n] := eq_comm
theorem _root_.Nat.modEq_iff_dvd : a ≡ b [MOD n] ↔ (n : ℤ) ∣ b - a := Int.natCast_modEq_iff.symm.trans Int.modEq_iff_dvd
protected theorem dvd (h : a ≡ b [MOD n]) : (n : ℤ) ∣ b - a := modEq_iff_dvd.mp h
protected theorem add_left (c : ℕ) (h : a ≡ b [MOD n]) : c + a ≡ c + b [MOD n] := .add .rfl h
protected theorem add_right (c : ℕ) (h : a ≡ b [MOD n]) : a + c ≡ b + c [MOD n] := h.add .rfl
protected theorem mul_left (c : ℕ) (h : a ≡ b [MOD n]) : c * a ≡ c * b [MOD n] := .mul .rfl h
protected theorem mul_right (c : ℕ) (h : a ≡ b [MOD n]) : a * c ≡ b * c [MOD n] := h.mul .rfl
protected theorem mul_left' (c : ℕ) (h : a ≡ b [MOD n]) : c * a ≡ c * b [MOD c * n] := by
  unfold ModEq at *; rw [mul_mod_mul_left, mul_mod_mul_left, h]
protected theorem add_left_cancel' (c : ℕ) (h : c + a ≡ c + b [MOD n]) : a ≡ b [MOD n] := by simpa [modEq_iff_dvd] using h
protected theorem add_right_cancel' (c : ℕ) (h : a + c ≡ b + c [MOD n]) : a ≡ b [MOD n] := by simpa [modEq_iff_dvd] using h
protected theorem add_left_cancel (p : a ≡ b [MOD n]) (q : a + c ≡ b + d [MOD n]) : c ≡ d [MOD n] :=
  .add_left_cancel' b ((p.symm.add_right c).trans q)
protected theorem add_right_cancel (p : c ≡ d [MOD n]) (q : a + c ≡ b + d [MOD n]) : a ≡ b [MOD n] :=
  .add_right_cancel' d ((p.symm.add_left a).trans q)
theorem of_dvd {m : ℕ} (d : m ∣ n) (h : a ≡ b [MOD n]) : a ≡ b [MOD m] :=
  modEq_iff_dvd.mpr ((Int.natCast_dvd_natCast.mpr d).trans h.dvd)
theorem of_mul_left (m : ℕ) (h : a ≡ b [MOD m * n]) : a ≡ b [MOD n] := h.of_dvd (dvd_mul_left ..)
theorem of_mul_right (m : ℕ) (h : a ≡ b [MOD n * m]) : a ≡ b [MOD n] := h.of_dvd (dvd_mul_right ..)
theorem dvd_iff (h : a ≡ b [MOD n]) (k : d ∣ n) : d ∣ a ↔ d ∣ b := by
  rw [dvd_iff_mod_eq_zero, dvd_iff_mod_eq_zero, show a % d = b % d from h.of_dvd k]
theorem gcd_eq (h : a ≡ b [MOD n]) : Nat.gcd a n = Nat.gcd b n := by
  rw [gcd_comm, gcd_rec, show a % n = b % n from h, ← gcd_rec, gcd_comm]
theorem eq_of_lt_of_lt (h : a ≡ b [MOD n]) (p : a < n) (q : b < n) : a = b := by rwa [ModEq, mod_eq_of_lt p, mod_eq_of_lt q] at h
theorem cancel_left_of_coprime (coprime : Nat.gcd n c = 1) (h : c * a ≡ c * b [MOD n]) : a ≡ b [MOD n] :=
  modEq_iff_dvd.mpr ((Coprime.isCoprime coprime).dvd_of_dvd_mul_left (by simpa [_root_.mul_sub] using h.dvd))
theorem cancel_right_of_coprime (coprime : Nat.gcd n c = 1) (h : a * c ≡ b * c [MOD n]) : a ≡ b [MOD n] :=
  cancel_left_of_coprime coprime (by rwa [Nat.mul_comm c, Nat.mul_comm c])
theorem sum {ι} {s : Finset ι} {f g : ι → ℕ} (h : ∀ i ∈ s, f i ≡ g i [MOD n]) : ∑ i ∈ s, f i ≡ ∑ i ∈ s, g i [MOD n] := by
  classical induction s using Finset.induction_on <;> simp_all [ModEq.add, ModEq.rfl]
theorem prod {ι} {s : Finset ι} {f g : ι → ℕ} (h : ∀ i ∈ s, f i ≡ g i [MOD n]) : ∏ i ∈ s, f i ≡ ∏ i ∈ s, g i [MOD n] := by
  classical induction s using Finset.induction_on <;> simp_all [ModEq.mul, ModEq.rfl]
end Nat.ModEq

attribute [grind unfold] Nat.ModEq Int.ModEq

namespace Nat
variable {m n a b : ℕ}

theorem modEq_of_dvd (h : (n : ℤ) ∣ b - a) : a ≡ b [MOD n] := modEq_iff_dvd.mpr h
theorem modEq_iff_dvd' (h : a ≤ b) : a ≡ b [MOD n] ↔ n ∣ b - a := by rw [modEq_iff_dvd, ← cast_sub h, Int.natCast_dvd_natCast]
theorem modEq_zero_iff_dvd : a ≡ 0 [MOD n] ↔ n ∣ a := by rw [ModEq, zero_mod, dvd_iff_mod_eq_zero]
theorem _root_.Dvd.dvd.modEq_zero_nat (h : n ∣ a) : a ≡ 0 [MOD n] := modEq_zero_iff_dvd.mpr h
theorem mod_modEq (a n : ℕ) : a % n ≡ a [MOD n] := mod_mod a n
theorem modEq_one : a ≡ b [MOD 1] := modEq_of_dvd (one_dvd _)
theorem modEq_and_modEq_iff_modEq_mul (h : m.Coprime n) : a ≡ b [MOD m] ∧ a ≡ b [MOD n] ↔ a ≡ b [MOD m * n] := by
  simp only [← Int.natCast_modEq_iff]; exact Int.modEq_and_modEq_iff_modEq_mul h
theorem _root_.Finset.prod_nat_mod {ι} (s : Finset ι) (n : ℕ) (f : ι → ℕ) :
    (∏ i ∈ s, f i) % n = (∏ i ∈ s, f i % n) % n := ModEq.prod fun _ _ => (mod_modEq ..).symm
theorem _root_.Finset.sum_int_mod {ι} (s : Finset ι) (n : ℤ) (f : ι → ℤ) : (∑ i ∈ s, f i) % n = (∑ i ∈ s, f i % n) % n :=
  Int.modEq_of_dvd (Finset.sum_sub_distrib (s := s) _ f ▸ Finset.dvd_sum fun _ _ => (Int.mod_modEq ..).symm.dvd)

/-- The Chinese remainder theorem. The solution is below `m * n` unless a modulus is zero. -/
def chineseRemainder (h : m.Coprime n) (a b : ℕ) : { k // k ≡ a [MOD m] ∧ k ≡ b [MOD n] } :=
  if hm : m = 0 then ⟨a, rfl, by simp_all [modEq_one]⟩ else
  if hn : n = 0 then ⟨b, by simp_all [modEq_one], rfl⟩ else
  ⟨((m * gcdA m n * b + n * gcdB m n * a) % (m * n : ℤ)).toNat, by
    have := h.gcd_eq_one ▸ gcd_eq_gcd_ab m n
    simp only [← Int.natCast_modEq_iff]
    rw [Int.toNat_of_nonneg (Int.emod_nonneg _ (by simp [hm, hn]))]
    exact ⟨((Int.mod_modEq ..).of_mul_right _).trans (Int.modEq_of_dvd ⟨gcdA m n * (a - b), by grind⟩),
      ((Int.mod_modEq ..).of_mul_left _).trans (Int.modEq_of_dvd ⟨gcdB m n * (b - a), by grind⟩)⟩⟩

theorem exists_mul_mod_eq_one_of_coprime (h : Coprime n m) (big : 1 < m) : ∃ k < m, n * k % m = 1 := by
  obtain ⟨_, zero, one⟩ := chineseRemainder h 0 1
  obtain ⟨k, rfl⟩ := modEq_zero_iff_dvd.mp zero
  exact ⟨k % m, mod_lt k (by omega), by rw [mul_mod_mod, one, mod_eq_of_lt big]⟩
theorem exists_mul_emod_eq_one_of_coprime (h : Coprime n m) (big : 1 < m) : ∃ k, n * k % m = 1 :=
  (exists_mul_mod_eq_one_of_coprime h big).imp fun _ => And.right

end Nat
