import Library.Algebra.Definitions.Groups

/-! Commuting elements, units, subgroups, orders of elements and Lagrange's theorem. -/

open Finset

universe u v
variable {G : Type u} {M : Type v}

namespace Commute
variable [Monoid G] {a b c : G}

theorem eq (h : Commute a b) : a * b = b * a := h
@[simp] protected theorem refl (a : G) : Commute a a := rfl
protected theorem symm (h : Commute a b) : Commute b a := Eq.symm h
theorem all [CommMonoid M] (a b : M) : Commute a b := mul_comm a b
@[simp] theorem one_right (a : G) : Commute a 1 := by simp [Commute]
theorem mul_right (p : Commute a b) (q : Commute a c) : Commute a (b * c) := by
  rw [Commute, ← mul_assoc, p.eq, mul_assoc, q.eq, mul_assoc]
theorem mul_left (p : Commute a c) (q : Commute b c) : Commute (a * b) c := (p.symm.mul_right q.symm).symm
theorem pow_right (h : Commute a b) (n : ℕ) : Commute a (b ^ n) := by induction n <;> simp [pow_succ, mul_right, *]
theorem pow_left (h : Commute a b) (n : ℕ) : Commute (a ^ n) b := (h.symm.pow_right n).symm
theorem pow_pow (h : Commute a b) (m n : ℕ) : Commute (a ^ m) (b ^ n) := (h.pow_left m).pow_right n
protected theorem mul_pow (h : Commute a b) (n : ℕ) : (a * b) ^ n = a ^ n * b ^ n := by
  induction n with
  | zero => simp
  | succ n ih => simp only [pow_succ, ih, mul_assoc]; rw [← mul_assoc a, (h.pow_right n).eq, mul_assoc]

end Commute

namespace Units
variable [Monoid G] (a b : Gˣ)

@[ext] theorem ext {a b : Gˣ} (h : (a : G) = b) : a = b := by
  obtain ⟨a, x, _, left⟩ := a; obtain ⟨b, y, right, _⟩ := b; obtain rfl : a = b := h
  congr; rw [← mul_one x, ← right, ← mul_assoc, left, one_mul]
@[simp, norm_cast] theorem val_mul : ((a * b : Gˣ) : G) = a * b := rfl
@[simp, norm_cast] theorem val_one : ((1 : Gˣ) : G) = 1 := rfl
@[simp, norm_cast] theorem val_pow_eq_pow_val (n : ℕ) : ((a ^ n : Gˣ) : G) = (a : G) ^ n := by induction n <;> simp [pow_succ, *]
@[simp] protected theorem mul_inv : (a : G) * (a⁻¹ : Gˣ) = 1 := a.val_inv
@[simp] protected theorem inv_mul : ((a⁻¹ : Gˣ) : G) * a = 1 := a.inv_val
@[simp] theorem isUnit : IsUnit (a : G) := ⟨a, rfl⟩
theorem _root_.IsUnit.mul {a b : G} : IsUnit a → IsUnit b → IsUnit (a * b) := fun ⟨a, p⟩ ⟨b, q⟩ => ⟨a * b, by simp [p, q]⟩

instance [DecidableEq G] : DecidableEq Gˣ := fun _ _ => decidable_of_iff' _ Units.ext_iff
instance [CommMonoid M] : CommGroup Mˣ := { mul_comm _ _ := ext (mul_comm (α := M) ..) }
instance [Fintype G] [DecidableEq G] : Fintype Gˣ :=
  ⟨(univ.filter fun p : G × G => p.1 * p.2 = 1 ∧ p.2 * p.1 = 1).mapMembers
    (fun p h => ⟨p.1, p.2, (mem_filter.mp h).2.1, (mem_filter.mp h).2.2⟩) (by simp +contextual),
    fun a => mem_mapMembers.mpr ⟨(a.val, a.inv), by simp [a.val_inv, a.inv_val], rfl⟩⟩

end Units

section
variable [Monoid G] {a : G} {n p : ℕ}

theorem pow_orderOf_eq_one (a : G) : a ^ orderOf a = 1 := by
  rcases {n | 0 < n ∧ a ^ n = 1}.eq_empty_or_nonempty with h | h
  · simp [orderOf, h]
  · exact (Nat.sInf_mem h).2
theorem orderOf_le_of_pow_eq_one (pos : 0 < n) (h : a ^ n = 1) : orderOf a ≤ n := Nat.sInf_le ⟨pos, h⟩
theorem orderOf_pos_iff : 0 < orderOf a ↔ ∃ n, 0 < n ∧ a ^ n = 1 :=
  ⟨(⟨_, ·, pow_orderOf_eq_one a⟩), fun h => (Nat.sInf_mem (s := {n | 0 < n ∧ a ^ n = 1}) h).1⟩
@[simp] theorem pow_mod_orderOf (a : G) (n : ℕ) : a ^ (n % orderOf a) = a ^ n := (pow_eq_pow_mod n (pow_orderOf_eq_one a)).symm
theorem orderOf_dvd_iff_pow_eq_one : orderOf a ∣ n ↔ a ^ n = 1 := by
  refine ⟨fun ⟨k, e⟩ => by simp [e, pow_mul, pow_orderOf_eq_one], fun h => ?_⟩
  rcases n.eq_zero_or_pos with rfl | pos; simp
  exact Nat.dvd_of_mod_eq_zero <| Nat.eq_zero_of_not_pos fun rest =>
    (Nat.mod_lt n (orderOf_pos_iff.mpr ⟨n, pos, h⟩)).not_ge (orderOf_le_of_pow_eq_one rest (by simpa))
theorem orderOf_dvd_of_pow_eq_one (h : a ^ n = 1) : orderOf a ∣ n := orderOf_dvd_iff_pow_eq_one.mpr h
@[simp] theorem orderOf_eq_one_iff : orderOf a = 1 ↔ a = 1 := by rw [← Nat.dvd_one, orderOf_dvd_iff_pow_eq_one, pow_one]
@[simp] theorem orderOf_one : orderOf (1 : G) = 1 := orderOf_eq_one_iff.mpr rfl
theorem orderOf_eq_iff (pos : 0 < n) : orderOf a = n ↔ a ^ n = 1 ∧ ∀ m, m < n → 0 < m → a ^ m ≠ 1 :=
  ⟨by rintro rfl; exact ⟨pow_orderOf_eq_one a, fun m lt pos e => lt.not_ge (orderOf_le_of_pow_eq_one pos e)⟩,
    fun h => IsLeast.csInf_eq ⟨⟨pos, h.1⟩, fun m k => le_of_not_gt (h.2 m · k.1 k.2)⟩⟩
theorem orderOf_eq_prime [prime : Fact p.Prime] (h : a ^ p = 1) (ne : a ≠ 1) : orderOf a = p :=
  (prime.out.eq_one_or_self_of_dvd _ (orderOf_dvd_of_pow_eq_one h)).resolve_left (by simpa)
end

variable [Group G] {a b : G}

theorem zpow_add_one (a : G) : ∀ n : ℤ, a ^ (n + 1) = a ^ n * a
  | (n : ℕ) => by rw [← Int.natCast_succ, zpow_natCast, zpow_natCast, pow_succ]
  | .negSucc n => by rw [show Int.negSucc n + 1 = -n by omega, zpow_neg, zpow_natCast, zpow_negSucc, pow_succ', mul_inv_rev, inv_mul_cancel_right]
theorem zpow_sub_one (a : G) (n : ℤ) : a ^ (n - 1) = a ^ n * a⁻¹ := by rw [eq_mul_inv_iff_mul_eq, ← zpow_add_one, Int.sub_add_cancel]
theorem zpow_add (a : G) (m n : ℤ) : a ^ (m + n) = a ^ m * a ^ n := by
  induction n using Int.induction_on with
  | zero => simp
  | succ n ih => rw [← add_assoc, zpow_add_one, zpow_add_one, ih, mul_assoc]
  | pred n ih => rw [← add_sub_assoc, zpow_sub_one, zpow_sub_one, ih, mul_assoc]
theorem zpow_sub (a : G) (m n : ℤ) : a ^ (m - n) = a ^ m * (a ^ n)⁻¹ := by rw [sub_eq_add_neg, zpow_add, zpow_neg]
@[simp] theorem conj_pow {n : ℕ} : (a * b * a⁻¹) ^ n = a * b ^ n * a⁻¹ := by
  induction n with
  | zero => simp
  | succ n ih => rw [pow_succ, ih]; simp [pow_succ, mul_assoc]
theorem pow_eq_pow_iff_modEq {m n : ℕ} : a ^ m = a ^ n ↔ m ≡ n [MOD orderOf a] := by
  have ordered {m n : ℕ} (h : m ≤ n) : a ^ m = a ^ n ↔ m ≡ n [MOD orderOf a] := by
    rw [Nat.modEq_iff_dvd' h, orderOf_dvd_iff_pow_eq_one, ← pow_mul_pow_sub a h]; simp
  exact (le_total m n).elim ordered fun h => by rw [eq_comm, ordered h, Nat.ModEq.comm]
theorem orderOf_pos [Finite G] (a : G) : 0 < orderOf a := Nat.pos_of_ne_zero fun zero => by
  obtain ⟨m, n, ne, e⟩ := Finite.exists_ne_map_eq_of_infinite (a ^ · : ℕ → G)
  simp [pow_eq_pow_iff_modEq, zero, Nat.ModEq, ne] at e

namespace Subgroup
variable (H : Subgroup G) {s : Set G}

@[ext] theorem ext {H K : Subgroup G} (h : ∀ a, a ∈ H ↔ a ∈ K) : H = K := by cases H; cases K; congr; exact Set.ext h
protected theorem one_mem : 1 ∈ H := H.one_mem'
protected theorem mul_mem : a ∈ H → b ∈ H → a * b ∈ H := H.mul_mem'
protected theorem inv_mem : a ∈ H → a⁻¹ ∈ H := H.inv_mem'
@[simp] protected theorem inv_mem_iff : a⁻¹ ∈ H ↔ a ∈ H := ⟨fun h => inv_inv a ▸ H.inv_mem h, H.inv_mem⟩
protected theorem pow_mem (h : a ∈ H) (n : ℕ) : a ^ n ∈ H := by induction n <;> simp [pow_succ, H.mul_mem, H.one_mem, *]
protected theorem zpow_mem (h : a ∈ H) (n : ℤ) : a ^ n ∈ H := by
  rcases n with n | n <;> simp [zpow_negSucc, H.pow_mem h]
@[simp] theorem mem_top (a : G) : a ∈ (⊤ : Subgroup G) := trivial
@[simp] theorem mem_bot : a ∈ (⊥ : Subgroup G) ↔ a = 1 := Iff.rfl
theorem mem_center_iff : a ∈ center G ↔ ∀ g, g * a = a * g := Iff.rfl
theorem eq_top_iff' : H = ⊤ ↔ ∀ a, a ∈ H := by simp [Subgroup.ext_iff]
theorem subset_closure : s ⊆ closure s := fun _ m _ h => h m
@[simp] theorem closure_le : closure s ≤ H ↔ s ⊆ H := ⟨fun h _ m => h (subset_closure m), fun h _ m => m H h⟩
theorem mem_zpowers_iff : b ∈ zpowers a ↔ ∃ k : ℤ, a ^ k = b :=
  ⟨(· ⟨{b | ∃ k : ℤ, a ^ k = b}, by rintro _ _ ⟨m, rfl⟩ ⟨n, rfl⟩; exact ⟨m + n, zpow_add ..⟩, ⟨0, by simp⟩,
      by rintro _ ⟨m, rfl⟩; exact ⟨-m, zpow_neg ..⟩⟩ (Set.singleton_subset_iff.mpr ⟨1, zpow_one a⟩)),
    fun ⟨k, e⟩ => e ▸ (zpowers a).zpow_mem (subset_closure (Set.mem_singleton a)) k⟩

instance : PartialOrder (Subgroup G) where
  le_refl _ _ := id
  le_trans _ _ _ p q _ m := q (p m)
  le_antisymm _ _ p q := ext fun _ => ⟨(p ·), (q ·)⟩

instance : Group H where
  mul a b := ⟨a.val * b.val, H.mul_mem a.2 b.2⟩
  one := ⟨1, H.one_mem⟩
  inv a := ⟨a.val⁻¹, H.inv_mem a.2⟩
  mul_assoc _ _ _ := Subtype.ext (mul_assoc (α := G) ..)
  one_mul _ := Subtype.ext (one_mul (α := G) _)
  mul_one _ := Subtype.ext (mul_one (α := G) _)
  inv_mul_cancel _ := Subtype.ext (inv_mul_cancel (α := G) _)

/-- Lagrange's theorem, for a finite group. -/
theorem index_mul_card [Finite G] : H.index * Nat.card H = Nat.card G := by
  classical
  have := Fintype.ofFinite G
  let coset (g : G) : Set G := {a | g⁻¹ * a ∈ H}
  have same (g a) : coset a = coset g ↔ g⁻¹ * a ∈ H :=
    ⟨fun e => show a ∈ coset g from e ▸ by simp [coset, H.one_mem], fun h => Set.ext fun b =>
      ⟨fun m => by simpa [coset, mul_assoc] using H.mul_mem h m, fun m => by simpa [coset, mul_assoc] using H.mul_mem (H.inv_mem h) m⟩⟩
  rw [Nat.card_eq_fintype_card (α := G), Fintype.card, card_eq_sum_card_image coset, sum_const_nat (m := Nat.card H),
    ← Set.ncard_coe_finset, coe_image, coe_univ, Set.image_univ]; rfl
  intro _ m
  obtain ⟨g, -, rfl⟩ := mem_image.mp m
  rw [Nat.subtype_card (univ.filter (· ∈ H)) (by simp)]
  apply card_nbij' (g⁻¹ * ·) (g * ·) <;> simp [same]
theorem card_subgroup_dvd_card [Finite G] : Nat.card H ∣ Nat.card G := Dvd.intro_left _ H.index_mul_card

end Subgroup

theorem Nat.card_zpowers [Finite G] (a : G) : Nat.card (Subgroup.zpowers a) = orderOf a := by
  classical
  rw [Nat.subtype_card ((range (orderOf a)).image (a ^ ·)), card_image_of_injOn, card_range]
  · exact fun m p n q e => (pow_eq_pow_iff_modEq.mp e).eq_of_lt_of_lt (mem_range.mp p) (mem_range.mp q)
  simp only [mem_image, mem_range, Subgroup.mem_zpowers_iff]
  refine fun b => ⟨fun ⟨k, _, e⟩ => ⟨k, by simpa⟩, fun ⟨k, e⟩ => ?_⟩
  have pos := Int.natCast_pos.mpr (orderOf_pos a)
  obtain ⟨r, h⟩ := Int.eq_ofNat_of_zero_le (Int.emod_nonneg k pos.ne')
  refine ⟨r, by have := Int.emod_lt_of_pos k pos; omega, ?_⟩
  rw [← e, ← Int.emod_add_mul_ediv k (orderOf a), zpow_add, zpow_mul, h]; simp [pow_orderOf_eq_one]
theorem orderOf_dvd_card [Fintype G] : orderOf a ∣ Fintype.card G := by
  simpa only [Nat.card_zpowers, Nat.card_eq_fintype_card] using (Subgroup.zpowers a).card_subgroup_dvd_card
@[simp] theorem pow_card_eq_one [Fintype G] : a ^ Fintype.card G = 1 := orderOf_dvd_iff_pow_eq_one.mp orderOf_dvd_card
@[simp] theorem MonoidHom.mem_ker [Group M] {f : G →* M} : a ∈ f.ker ↔ f a = 1 := Iff.rfl
@[simp] theorem MonoidHom.mem_range [Group M] {f : G →* M} {y : M} : y ∈ f.range ↔ ∃ a, f a = y := Iff.rfl
instance [Group M] (f : G →* M) : f.ker.Normal := ⟨by simp +contextual⟩

theorem exists_zpow_surjective (K : Type u) [Group K] [h : IsCyclic K] : ∃ g : K, Function.Surjective (g ^ · : ℤ → K) := h.1
theorem IsCyclic.exists_generator [h : IsCyclic G] : ∃ g : G, ∀ x, x ∈ Subgroup.zpowers g :=
  h.1.imp fun _ onto x => Subgroup.mem_zpowers_iff.mpr (onto x)
theorem isCyclic_iff_exists_zpowers_eq_top : IsCyclic G ↔ ∃ g : G, Subgroup.zpowers g = ⊤ := by
  simp only [Subgroup.eq_top_iff', Subgroup.mem_zpowers_iff]; exact ⟨(·.1), (⟨·⟩)⟩
theorem Subgroup.Normal.mem_comm {H : Subgroup G} (normal : H.Normal) (h : a * b ∈ H) : b * a ∈ H := by
  simpa only [mul_assoc, mul_inv_cancel, mul_one] using normal.conj_mem _ h b
