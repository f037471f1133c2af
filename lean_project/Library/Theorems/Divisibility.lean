import Library.Definitions.NumberTheory
import Library.Theorems.Naturals
import Library.Theorems.RingSums

/-! Divisibility, units, Bézout's identity and coprime elements. -/

universe u
variable {α : Type u} {a b c d : α}

section Monoid
variable [Monoid α]

theorem dvd_def : a ∣ b ↔ ∃ c, b = a * c := Iff.rfl
alias dvd_iff_exists_eq_mul_right := dvd_def
theorem exists_eq_mul_right_of_dvd (h : a ∣ b) : ∃ c, b = a * c := h
theorem Dvd.intro (c : α) (h : a * c = b) : a ∣ b := ⟨c, h.symm⟩
alias dvd_of_mul_right_eq := Dvd.intro
@[refl, simp] theorem dvd_refl (a : α) : a ∣ a := ⟨1, by simp⟩
theorem dvd_rfl : a ∣ a := dvd_refl a
theorem dvd_of_eq (h : a = b) : a ∣ b := h ▸ dvd_rfl
@[simp] theorem one_dvd (a : α) : 1 ∣ a := ⟨a, by simp⟩
@[simp] theorem dvd_mul_right (a b : α) : a ∣ a * b := ⟨b, rfl⟩
theorem dvd_trans : a ∣ b → b ∣ c → a ∣ c | ⟨x, p⟩, ⟨y, q⟩ => ⟨x * y, by rw [q, p, mul_assoc]⟩
instance (priority := 500) : @Trans α α α Dvd.dvd Dvd.dvd Dvd.dvd := ⟨dvd_trans⟩
theorem dvd_mul_of_dvd_left (h : a ∣ b) (c : α) : a ∣ b * c := dvd_trans h (dvd_mul_right b c)
theorem dvd_of_mul_right_dvd (h : a * b ∣ c) : a ∣ c := dvd_trans (dvd_mul_right a b) h
theorem mul_dvd_mul_left (a : α) : b ∣ c → a * b ∣ a * c | ⟨x, h⟩ => ⟨x, by rw [h, mul_assoc]⟩
theorem pow_dvd_pow (a : α) {m n : ℕ} (h : m ≤ n) : a ^ m ∣ a ^ n := ⟨_, (pow_mul_pow_sub a h).symm⟩
theorem dvd_pow_self (a : α) {n : ℕ} (h : n ≠ 0) : a ∣ a ^ n := by simpa using pow_dvd_pow a (Nat.one_le_iff_ne_zero.mpr h)
theorem dvd_pow (h : a ∣ b) {n : ℕ} (hn : n ≠ 0) : a ∣ b ^ n := dvd_trans h (dvd_pow_self b hn)
alias Dvd.dvd.trans := dvd_trans
alias Dvd.dvd.mul_right := dvd_mul_of_dvd_left
alias Dvd.dvd.pow := dvd_pow
alias Eq.dvd := dvd_of_eq
@[simp] theorem isUnit_one : IsUnit (1 : α) := ⟨⟨1, 1, by simp, by simp⟩, rfl⟩
end Monoid

section CommMonoid
variable [CommMonoid α]

@[simp] theorem dvd_mul_left (a b : α) : a ∣ b * a := ⟨b, mul_comm ..⟩
theorem Dvd.intro_left (c : α) (h : c * a = b) : a ∣ b := h ▸ dvd_mul_left a c
alias dvd_of_mul_left_eq := Dvd.intro_left
theorem dvd_iff_exists_eq_mul_left : a ∣ b ↔ ∃ c, b = c * a := by simp only [dvd_def, mul_comm a]
theorem exists_eq_mul_left_of_dvd (h : a ∣ b) : ∃ c, b = c * a := dvd_iff_exists_eq_mul_left.mp h
theorem dvd_mul_of_dvd_right (h : a ∣ b) (c : α) : a ∣ c * b := h.trans (dvd_mul_left b c)
alias Dvd.dvd.mul_left := dvd_mul_of_dvd_right
theorem dvd_of_mul_left_dvd (h : a * b ∣ c) : b ∣ c := (dvd_mul_left b a).trans h
theorem mul_dvd_mul : a ∣ b → c ∣ d → a * c ∣ b * d | ⟨x, p⟩, ⟨y, q⟩ => ⟨x * y, by rw [p, q, mul_mul_mul_comm]⟩
theorem mul_dvd_mul_right (h : a ∣ b) (c : α) : a * c ∣ b * c := mul_dvd_mul h dvd_rfl
theorem pow_dvd_pow_of_dvd (h : a ∣ b) (n : ℕ) : a ^ n ∣ b ^ n := h.elim fun x e => ⟨x ^ n, by rw [e, mul_pow]⟩
theorem isUnit_iff_dvd_one : IsUnit a ↔ a ∣ 1 :=
  ⟨fun ⟨u, h⟩ => ⟨u.inv, h ▸ u.val_inv.symm⟩, fun ⟨b, h⟩ => ⟨⟨a, b, h.symm, mul_comm a b ▸ h.symm⟩, rfl⟩⟩
theorem isUnit_iff_exists_inv : IsUnit a ↔ ∃ b, a * b = 1 := isUnit_iff_dvd_one.trans (exists_congr fun _ => eq_comm)
theorem IsUnit.dvd (h : IsUnit a) : a ∣ b := (isUnit_iff_dvd_one.mp h).trans (one_dvd b)
theorem Finset.dvd_prod_of_mem {ι} (f : ι → α) {i : ι} {s : Finset ι} (h : i ∈ s) : f i ∣ ∏ j ∈ s, f j := by
  classical exact Dvd.intro _ (mul_prod_erase s f h)
theorem Finset.prod_dvd_prod_of_subset {ι} (s t : Finset ι) (f : ι → α) (h : s ⊆ t) : ∏ i ∈ s, f i ∣ ∏ i ∈ t, f i := by
  classical exact Dvd.intro_left _ (prod_sdiff h)
theorem Finset.prod_dvd_prod_of_dvd {ι} {s : Finset ι} (f g : ι → α) (h : ∀ i ∈ s, f i ∣ g i) :
    ∏ i ∈ s, f i ∣ ∏ i ∈ s, g i := by classical induction s using Finset.induction_on <;> simp_all [mul_dvd_mul]
end CommMonoid

@[simp] theorem Nat.isUnit_iff {n : ℕ} : IsUnit n ↔ n = 1 := isUnit_iff_dvd_one.trans Nat.dvd_one
theorem Int.isUnit_iff {z : ℤ} : IsUnit z ↔ z = 1 ∨ z = -1 := by
  rw [isUnit_iff_dvd_one]; exact Int.natAbs_dvd_natAbs.symm.trans (Nat.dvd_one.trans (by omega))
@[simp] theorem isUnit_iff_ne_zero [Semifield α] : IsUnit a ↔ a ≠ 0 :=
  isUnit_iff_exists_inv.trans ⟨fun ⟨_, h⟩ => left_ne_zero_of_mul_eq_one h, (⟨_, mul_inv_cancel₀ ·⟩)⟩
alias dvd_antisymm := Nat.dvd_antisymm
alias Dvd.dvd.antisymm := Nat.dvd_antisymm

section Semiring
variable [Semiring α]

@[simp] theorem dvd_zero (a : α) : a ∣ 0 := ⟨0, by simp⟩
@[simp] theorem zero_dvd_iff : 0 ∣ a ↔ a = 0 := ⟨fun ⟨_, h⟩ => by simp [h], (· ▸ dvd_rfl)⟩
theorem eq_zero_of_zero_dvd (h : 0 ∣ a) : a = 0 := zero_dvd_iff.mp h
theorem ne_zero_of_dvd_ne_zero (h : b ≠ 0) (d : a ∣ b) : a ≠ 0 := fun e => h (eq_zero_of_zero_dvd (e ▸ d))
theorem dvd_add : a ∣ b → a ∣ c → a ∣ b + c | ⟨x, p⟩, ⟨y, q⟩ => ⟨x + y, by rw [p, q, mul_add]⟩
alias Dvd.dvd.add := dvd_add
theorem mul_dvd_mul_iff_left [IsDomain α] (h : a ≠ 0) : a * b ∣ a * c ↔ b ∣ c :=
  exists_congr fun _ => by rw [mul_assoc, mul_right_inj' h]
theorem Finset.dvd_sum {ι} {s : Finset ι} {f : ι → α} (h : ∀ i ∈ s, a ∣ f i) : a ∣ ∑ i ∈ s, f i :=
  sum_induction f _ (fun _ _ => dvd_add) (dvd_zero a) h
end Semiring

theorem mul_dvd_mul_iff_right [CommSemiring α] [IsDomain α] (h : c ≠ 0) : a * c ∣ b * c ↔ a ∣ b := by
  rw [mul_comm a, mul_comm b, mul_dvd_mul_iff_left h]

section Ring
variable [CommRing α]

@[simp] theorem dvd_neg : a ∣ -b ↔ a ∣ b := ⟨fun h => by simpa using h.mul_right (-1), fun h => by simpa using h.mul_right (-1)⟩
@[simp] theorem neg_dvd : -a ∣ b ↔ a ∣ b := ⟨Dvd.dvd.trans (by simp), Dvd.dvd.trans ⟨-1, by simp⟩⟩
theorem dvd_sub (p : a ∣ b) (q : a ∣ c) : a ∣ b - c := sub_eq_add_neg b c ▸ p.add (dvd_neg.mpr q)
alias Dvd.dvd.sub := dvd_sub
theorem Dvd.dvd.neg_right (h : a ∣ b) : a ∣ -b := dvd_neg.mpr h
theorem dvd_add_left (h : a ∣ c) : a ∣ b + c ↔ a ∣ b := ⟨fun k => by simpa using k.sub h, (·.add h)⟩
theorem dvd_add_right (h : a ∣ b) : a ∣ b + c ↔ a ∣ c := add_comm c b ▸ dvd_add_left h
theorem dvd_sub_left (h : a ∣ c) : a ∣ b - c ↔ a ∣ b := sub_eq_add_neg b c ▸ dvd_add_left h.neg_right
theorem dvd_sub_comm : a ∣ b - c ↔ a ∣ c - b := by rw [← dvd_neg, neg_sub]
theorem dvd_sub_right (h : a ∣ b) : a ∣ b - c ↔ a ∣ c := dvd_sub_comm.trans (dvd_sub_left h)
@[simp] theorem dvd_add_self_left : a ∣ a + b ↔ a ∣ b := dvd_add_right dvd_rfl
@[simp] theorem dvd_add_self_right : a ∣ b + a ↔ a ∣ b := dvd_add_left dvd_rfl
theorem sub_dvd_pow_sub_pow (a b : α) (n : ℕ) : a - b ∣ a ^ n - b ^ n := Dvd.intro_left _ (geom_sum₂_mul a b n)
theorem sub_one_dvd_pow_sub_one (a : α) (n : ℕ) : a - 1 ∣ a ^ n - 1 := by simpa using sub_dvd_pow_sub_pow a 1 n
@[simp] theorem abs_dvd [LinearOrder α] (a b : α) : |a| ∣ b ↔ a ∣ b := by rw [abs, max_def]; split <;> simp
@[simp] theorem dvd_abs [LinearOrder α] (a b : α) : a ∣ |b| ↔ a ∣ b := by rw [abs, max_def]; split <;> simp
end Ring

theorem Nat.sub_dvd_pow_sub_pow (a b n : ℕ) : a - b ∣ a ^ n - b ^ n := by
  rcases le_total a b with h | h
  · simp [Nat.sub_eq_zero_of_le (Nat.pow_le_pow_left h n)]
  · rw [← Int.natCast_dvd_natCast, cast_sub h, cast_sub (Nat.pow_le_pow_left h n), cast_pow, cast_pow]
    exact _root_.sub_dvd_pow_sub_pow ..
alias nat_sub_dvd_pow_sub_pow := Nat.sub_dvd_pow_sub_pow
theorem Int.eq_zero_of_abs_lt_dvd {m z : ℤ} (d : m ∣ z) (h : |z| < m) : z = 0 :=
  by_contra fun ne => h.not_ge (le_of_dvd (abs_pos.mpr ne) ((dvd_abs ..).mpr d))

private theorem Nat.bezout_spec (a b : ℤ) (fuel r r' : ℕ) (c c' : ℤ × ℤ) (le : r ≤ fuel)
    (h : r = a * c.1 + b * c.2) (h' : r' = a * c'.1 + b * c'.2) :
    gcd r r' = a * (bezout fuel r c r' c').1 + b * (bezout fuel r c r' c').2 := by
  induction fuel generalizing r r' c c' with
  | zero => simpa [bezout, show r = 0 by omega]
  | succ fuel ih =>
    cases r with
    | zero => simpa [bezout]
    | succ r =>
      rw [bezout, gcd_rec]
      refine ih _ _ _ _ (by have := mod_lt r' r.succ_pos; grind) ?_ h
      rw [Int.natCast_emod, Int.emod_def, ← Int.natCast_ediv, h, h']
      generalize r' / (r + 1) = q; grind

/-- Bézout's identity. -/
theorem Nat.gcd_eq_gcd_ab (a b : ℕ) : (Nat.gcd a b : ℤ) = a * gcdA a b + b * gcdB a b :=
  bezout_spec a b _ _ _ _ _ le_rfl (by simp) (by simp)
theorem Int.gcd_eq_gcd_ab (a b : ℤ) : (Int.gcd a b : ℤ) = a * gcdA a b + b * gcdB a b := by
  rw [gcdA, gcdB, ← _root_.mul_assoc, ← _root_.mul_assoc, Int.gcd, Nat.gcd_eq_gcd_ab]
  congr 2 <;> split <;> omega

namespace IsCoprime
variable [CommSemiring α] {m n : ℕ}

@[symm] theorem symm : IsCoprime a b → IsCoprime b a | ⟨u, v, h⟩ => ⟨v, u, add_comm (u * a) _ ▸ h⟩
theorem dvd_of_dvd_mul_right (h : IsCoprime a c) (d : a ∣ b * c) : a ∣ b := by
  obtain ⟨u, v, h⟩ := h
  rw [← mul_one b, ← h, mul_add, mul_left_comm b v, ← mul_assoc]
  exact (dvd_mul_left ..).add (d.mul_left v)
theorem dvd_of_dvd_mul_left (h : IsCoprime a b) (d : a ∣ b * c) : a ∣ c := h.dvd_of_dvd_mul_right (mul_comm b c ▸ d)
theorem mul_dvd (h : IsCoprime a b) (p : a ∣ c) (q : b ∣ c) : a * b ∣ c := by
  obtain ⟨k, rfl⟩ := p
  exact mul_dvd_mul_left a (h.symm.dvd_of_dvd_mul_left q)
theorem mul_left : IsCoprime a c → IsCoprime b c → IsCoprime (a * b) c
  | ⟨u, v, p⟩, ⟨x, y, q⟩ => ⟨u * x, u * a * y + v * (x * b + y * c), by
    conv => rhs; rw [← mul_one 1]; lhs; rw [← p]
    rw [← q]; clear p q; grind⟩
theorem mul_right (p : IsCoprime a b) (q : IsCoprime a c) : IsCoprime a (b * c) := (p.symm.mul_left q.symm).symm
theorem of_isCoprime_of_dvd_left : IsCoprime b c → a ∣ b → IsCoprime a c
  | ⟨u, v, p⟩, ⟨k, q⟩ => ⟨u * k, v, by rwa [mul_assoc, mul_comm k, ← q]⟩
theorem of_isCoprime_of_dvd_right (h : IsCoprime c b) (d : a ∣ b) : IsCoprime c a := (h.symm.of_isCoprime_of_dvd_left d).symm
theorem of_mul_left_left (h : IsCoprime (a * b) c) : IsCoprime a c := h.of_isCoprime_of_dvd_left (by simp)
theorem of_mul_left_right (h : IsCoprime (a * b) c) : IsCoprime b c := h.of_isCoprime_of_dvd_left (by simp)
theorem _root_.isCoprime_one_left : IsCoprime 1 a := ⟨1, 0, by simp⟩
theorem _root_.isCoprime_one_right : IsCoprime a 1 := isCoprime_one_left.symm
theorem _root_.isCoprime_comm : IsCoprime a b ↔ IsCoprime b a := ⟨symm, symm⟩
theorem pow_left (h : IsCoprime a b) : IsCoprime (a ^ m) b := by
  induction m with | zero => simpa using isCoprime_one_left | succ m ih => exact pow_succ a m ▸ ih.mul_left h
theorem pow_right (h : IsCoprime a b) : IsCoprime a (b ^ n) := h.symm.pow_left.symm
theorem pow (h : IsCoprime a b) : IsCoprime (a ^ m) (b ^ n) := h.pow_left.pow_right
theorem isUnit_of_dvd' (h : IsCoprime a b) (p : c ∣ a) (q : c ∣ b) : IsUnit c :=
  let ⟨u, v, h⟩ := h; isUnit_iff_dvd_one.mpr (h ▸ (p.mul_left u).add (q.mul_left v))
end IsCoprime

theorem Int.isCoprime_iff_gcd_eq_one {a b : ℤ} : IsCoprime a b ↔ Int.gcd a b = 1 :=
  ⟨fun h => by have := Int.isUnit_iff.mp (h.isUnit_of_dvd' (gcd_dvd_left a b) (gcd_dvd_right a b)); omega,
    fun h => ⟨gcdA a b, gcdB a b, by have := gcd_eq_gcd_ab a b; grind⟩⟩
theorem Int.gcd_eq_one_iff_coprime {a b : ℤ} : Int.gcd a b = 1 ↔ IsCoprime a b := isCoprime_iff_gcd_eq_one.symm
@[simp, norm_cast] theorem Nat.isCoprime_iff_coprime {m n : ℕ} : IsCoprime (m : ℤ) n ↔ Coprime m n :=
  Int.isCoprime_iff_gcd_eq_one
theorem Nat.Coprime.isCoprime {m n : ℕ} (h : Coprime m n) : IsCoprime (m : ℤ) n := isCoprime_iff_coprime.mpr h
instance (a b : ℤ) : Decidable (IsCoprime a b) := decidable_of_iff' _ Int.isCoprime_iff_gcd_eq_one

@[simp] theorem gcd_eq_nat_gcd (m n : ℕ) : gcd m n = Nat.gcd m n := rfl
@[simp] theorem lcm_eq_nat_lcm (m n : ℕ) : lcm m n = Nat.lcm m n := rfl
theorem Int.coe_gcd (a b : ℤ) : (Int.gcd a b : ℤ) = GCDMonoid.gcd a b := rfl
theorem Int.coe_lcm (a b : ℤ) : (Int.lcm a b : ℤ) = GCDMonoid.lcm a b := rfl

namespace Finset
variable {s : Finset α} {f : α → ℕ} {n : ℕ}

@[simp] theorem lcm_empty : (∅ : Finset α).lcm f = 1 := rfl
@[simp] theorem gcd_empty : (∅ : Finset α).gcd f = 0 := rfl
theorem lcm_dvd_iff : s.lcm f ∣ n ↔ ∀ a ∈ s, f a ∣ n := by
  classical
  unfold Finset.lcm
  induction s using Finset.induction_on with
  | empty => exact iff_of_true (one_dvd n) (by simp)
  | insert a s fresh ih => rw [fold_insert fresh, forall_mem_insert, ← ih]; exact Nat.lcm_dvd_iff
theorem dvd_gcd_iff : n ∣ s.gcd f ↔ ∀ a ∈ s, n ∣ f a := by
  classical
  unfold Finset.gcd
  induction s using Finset.induction_on with
  | empty => exact iff_of_true (dvd_zero n) (by simp)
  | insert a s fresh ih => rw [fold_insert fresh, forall_mem_insert, ← ih]; exact Nat.dvd_gcd_iff
theorem dvd_lcm (h : a ∈ s) : f a ∣ s.lcm f := lcm_dvd_iff.mp dvd_rfl a h
theorem gcd_dvd (h : a ∈ s) : s.gcd f ∣ f a := dvd_gcd_iff.mp dvd_rfl a h
theorem lcm_dvd (h : ∀ a ∈ s, f a ∣ n) : s.lcm f ∣ n := lcm_dvd_iff.mpr h
theorem dvd_gcd (h : ∀ a ∈ s, n ∣ f a) : n ∣ s.gcd f := dvd_gcd_iff.mpr h
theorem _root_.Nat.Coprime.prod_right (h : ∀ a ∈ s, n.Coprime (f a)) : n.Coprime (∏ a ∈ s, f a) :=
  prod_induction f _ (fun _ _ => .mul_right) n.coprime_one_right h
theorem _root_.Nat.Coprime.prod_left (h : ∀ a ∈ s, (f a).Coprime n) : (∏ a ∈ s, f a).Coprime n :=
  (Nat.Coprime.prod_right (h · · |>.symm)).symm

end Finset
