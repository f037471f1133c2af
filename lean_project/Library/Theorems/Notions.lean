import Library.Theorems.Card
import Library.Theorems.Factorization
import Library.Theorems.Functions
import Library.Theorems.Reindexing
import Library.Theorems.Subsets
import Library.Theorems.Valuations

/-! Derangements, perfect numbers, irreducible and minimal elements, and other small notions. -/

open Finset

universe u v
variable {α : Type u} {β : Type v}

theorem Set.coe_setOf (p : α → Prop) : ↥{a | p a} = { a // p a } := rfl
theorem Fin.coe_ofNat_eq_mod (m n : ℕ) [NeZero m] : ((no_index (OfNat.ofNat n) : Fin m) : ℕ) = OfNat.ofNat n % m := rfl

theorem Set.subsingleton_empty : (∅ : Set α).Subsingleton := fun _ h => h.elim
theorem Set.subsingleton_singleton {a : α} : ({a} : Set α).Subsingleton := fun _ p _ q => Eq.trans p (Eq.symm q)
theorem Set.Subsingleton.eq_singleton_of_mem {s : Set α} (h : s.Subsingleton) {a : α} (m : a ∈ s) : s = {a} :=
  Set.ext fun _ => ⟨(h · m), fun e => Eq.symm e ▸ m⟩

theorem Function.Even.eq [Neg α] {f : α → β} (h : f.Even) (a : α) : f (-a) = f a := h a
theorem Function.Odd.eq [Neg α] [Neg β] {f : α → β} (h : f.Odd) (a : α) : f (-a) = -f a := h a

section
variable {p : α → Prop} {a b : α}

theorem Minimal.prop [LE α] (h : Minimal p a) : p a := h.1
theorem Maximal.prop [LE α] (h : Maximal p a) : p a := h.1
theorem Minimal.le_of_le [LE α] (h : Minimal p a) (other : p b) (le : b ≤ a) : a ≤ b := h.2 other le
theorem Maximal.le_of_ge [LE α] (h : Maximal p a) (other : p b) (le : a ≤ b) : b ≤ a := h.2 other le
theorem minimal_iff [PartialOrder α] : Minimal p a ↔ p a ∧ ∀ ⦃b⦄, p b → b ≤ a → a = b :=
  and_congr_right fun _ => ⟨fun h _ k le => le_antisymm (h k le) le, fun h _ k le => le_of_eq (h k le)⟩
theorem maximal_iff [PartialOrder α] : Maximal p a ↔ p a ∧ ∀ ⦃b⦄, p b → a ≤ b → a = b :=
  and_congr_right fun _ => ⟨fun h _ k le => le_antisymm le (h k le), fun h _ k le => le_of_eq (h k le).symm⟩
end

theorem irreducible_iff [Monoid α] {p : α} : Irreducible p ↔ ¬ IsUnit p ∧ ∀ ⦃a b⦄, p = a * b → IsUnit a ∨ IsUnit b :=
  ⟨fun h => ⟨h.1, h.2⟩, fun h => ⟨h.1, h.2⟩⟩

theorem Nat.irreducible_iff_nat_prime (p : ℕ) : Irreducible p ↔ p.Prime := by
  simp only [irreducible_iff, Nat.isUnit_iff]
  constructor
  · rintro ⟨ne, split⟩
    have nonzero : p ≠ 0 := fun e => by have := @split 0 0 e; omega
    exact ⟨by omega, fun d ⟨k, e⟩ => (split e).imp_right fun one => by rw [e, one, Nat.mul_one]⟩
  · rintro ⟨two, only⟩
    refine ⟨by omega, fun a b e => (only a ⟨b, e⟩).imp_right fun same => ?_⟩
    exact Nat.eq_of_mul_eq_mul_left (n := a) (by omega) (by omega)

theorem Nat.perfect_iff_sum_properDivisors {n : ℕ} (h : 0 < n) : n.Perfect ↔ ∑ d ∈ n.properDivisors, d = n := and_iff_left h
theorem Nat.perfect_iff_sum_divisors_eq_two_mul {n : ℕ} (h : 0 < n) : n.Perfect ↔ ∑ d ∈ n.divisors, d = 2 * n := by
  rw [perfect_iff_sum_properDivisors h, sum_divisors_eq_sum_properDivisors_add_self]; omega

theorem padicValRat_def (p : ℕ) (q : ℚ) : padicValRat p q = padicValInt p q.num - padicValNat p q.den := rfl
theorem padicValRat.of_int {p : ℕ} {z : ℤ} : padicValRat p z = padicValInt p z := by simp [padicValRat]
theorem padicValRat.of_nat {p n : ℕ} : padicValRat p n = padicValNat p n := by simp [padicValRat, padicValInt]

theorem Int.sqrt_nonneg (z : ℤ) : 0 ≤ z.sqrt := Int.natCast_nonneg _

theorem numDerangements_add_two (n : ℕ) :
    numDerangements (n + 2) = (n + 1) * (numDerangements n + numDerangements (n + 1)) := rfl

section
variable [DecidableEq α] [Fintype α]

instance (f : Equiv.Perm α) : Decidable (f ∈ derangements α) := inferInstanceAs (Decidable (∀ a, f a ≠ a))

private def moving (s : Finset α) : Finset (Equiv.Perm α) := univ.filter fun f => ∀ x, f x ≠ x ↔ x ∈ s

private theorem mem_moving {s : Finset α} {f : Equiv.Perm α} : f ∈ moving s ↔ ∀ x, f x ≠ x ↔ x ∈ s :=
  mem_filter.trans (and_iff_right (mem_univ f))

/-- If `a` goes to `b`, a swap of the two puts `a` back, and perhaps `b` too. -/
private theorem card_moving_to {s : Finset α} {a b : α} (first : a ∈ s) (second : b ∈ s.erase a) :
    #((moving s).filter fun f => f a = b) = #(moving ((s.erase a).erase b)) + #(moving (s.erase a)) := by
  have swapped (f : Equiv.Perm α) (x) : (Equiv.swap a b * f) x = if f x = a then b else if f x = b then a else f x := rfl
  have twice (f : Equiv.Perm α) : Equiv.swap a b * (Equiv.swap a b * f) = f := Equiv.ext fun x => by
    simp only [swapped]; grind
  rw [mem_erase] at second
  have key (f : Equiv.Perm α) : f ∈ (moving s).filter (fun f => f a = b) ↔
      Equiv.swap a b * f ∈ moving ((s.erase a).erase b) ∪ moving (s.erase a) := by
    have injective (x y) : f x = f y → x = y := fun e => f.injective e
    simp only [mem_filter, mem_union, mem_moving, mem_erase, swapped]
    constructor
    · rintro ⟨h, e⟩
      by_cases f b = a
      · exact .inl fun x => by have := h x; have := injective x a; have := injective x b; grind
      · exact .inr fun x => by have := h x; have := injective x a; grind
    · rintro (h | h) <;> have e : f a = b := (by have := h a; grind) <;>
        exact ⟨fun x => by have := h x; have := h b; have := injective x a; have := injective x b; grind, e⟩
  rw [← card_union_of_disjoint (disjoint_left.mpr fun f p q => by
    have := mem_moving.mp p b; have := mem_moving.mp q b; simp only [mem_erase] at *; grind)]
  exact card_nbij' (Equiv.swap a b * ·) (Equiv.swap a b * ·) (fun f h => (key f).mp h)
    (fun f h => (key _).mpr ((twice f).symm ▸ h)) (fun f _ => twice f) fun f _ => twice f

private theorem card_moving (n : ℕ) (s : Finset α) (size : #s = n) : #(moving s) = numDerangements n := by
  induction n using Nat.strongRecOn generalizing s with | _ n ih
  rcases n with _ | n
  · obtain rfl := card_eq_zero.mp size
    refine card_eq_one.mpr ⟨1, Finset.ext fun f => ?_⟩
    rw [mem_moving, mem_singleton, Equiv.ext_iff]
    exact forall_congr' fun x => show _ ↔ f x = x by simp
  obtain ⟨a, member⟩ := card_pos.mp (show 0 < #s by omega)
  have rest : #(s.erase a) = n := by rw [card_erase_of_mem member]; omega
  rw [card_eq_sum_card_fiberwise (f := fun f : Equiv.Perm α => f a) (t := s.erase a) fun f h =>
      have moved := (mem_moving.mp h a).mpr member
      mem_erase.mpr ⟨moved, (mem_moving.mp h _).mp fun e => moved (f.injective e)⟩,
    sum_const_nat (m := numDerangements (n - 1) + numDerangements n) fun b h => by
      rw [card_moving_to member h, ih n (by omega) _ rest, ih (n - 1) (by omega) _ (by rw [card_erase_of_mem h, rest])], rest]
  cases n with
  | zero => rfl
  | succ n => rfl
end

theorem card_derangements_eq_numDerangements (α : Type u) [Fintype α] [DecidableEq α] :
    Fintype.card (derangements α) = numDerangements (Fintype.card α) :=
  (Fintype.card_of_subtype (moving univ) fun _ => mem_moving.trans (forall_congr' fun x => iff_true_right (mem_univ x))).trans
    (card_moving _ _ rfl)
theorem card_derangements_fin_eq_numDerangements {n : ℕ} : Fintype.card (derangements (Fin n)) = numDerangements n := by
  rw [card_derangements_eq_numDerangements, Fintype.card_fin]
