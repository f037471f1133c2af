import Library.Theorems.Finset

/-! Finite intervals of natural numbers, of integers and of finite orders. -/

universe u
variable {α : Type u}

/-- All four kinds of interval, from the half-open one and the successor. -/
@[instance_reducible] def LocallyFiniteOrder.ofIco [Preorder α] (next : α → α) (Ico : α → α → Finset α)
    (mem : ∀ a b x, x ∈ Ico a b ↔ a ≤ x ∧ x < b) (lt_next : ∀ a x, x < next a ↔ x ≤ a)
    (next_le : ∀ a x, next a ≤ x ↔ a < x) : LocallyFiniteOrder α :=
  ⟨fun a b => Ico a (next b), Ico, fun a b => Ico (next a) (next b), fun a b => Ico (next a) b,
    by simp [*], mem, by simp [*], by simp [*]⟩

instance : LocallyFiniteOrder ℕ :=
  .ofIco (· + 1) (fun a b => .ofNodup (List.range' a (b - a)) List.nodup_range')
    (fun _ _ _ => List.mem_range'_1.trans (by omega)) (by omega) (by omega)

instance : LocallyFiniteOrder ℤ :=
  .ofIco (· + 1) (fun a b => .ofNodup ((List.range' 0 (b - a).toNat).map fun k : ℕ => a + k)
      (.map_on List.nodup_range' (by omega)))
    (fun a b x => List.mem_map.trans
      ⟨by simp only [List.mem_range'_1]; omega, fun _ => ⟨(x - a).toNat, by simp; omega⟩⟩)
    (by omega) (by omega)

open Finset in
instance (n : ℕ) : LocallyFiniteOrder (Fin n) :=
  ⟨fun a b => univ.filter fun x => a ≤ x ∧ x ≤ b, fun a b => univ.filter fun x => a ≤ x ∧ x < b,
    fun a b => univ.filter fun x => a < x ∧ x ≤ b, fun a b => univ.filter fun x => a < x ∧ x < b,
    by simp, by simp, by simp, by simp⟩

instance : LocallyFiniteOrderBot ℕ := ⟨fun a => .range (a + 1), .range, by grind, by simp⟩
instance (n : ℕ) : LocallyFiniteOrderBot (Fin n) :=
  ⟨fun a => Finset.univ.filter (· ≤ a), fun a => Finset.univ.filter (· < a), by simp, by simp⟩
instance (n : ℕ) : LocallyFiniteOrderTop (Fin n) :=
  ⟨fun a => Finset.univ.filter (a ≤ ·), fun a => Finset.univ.filter (a < ·), by simp, by simp⟩

namespace Finset
variable {a b c d x : α}

section
variable [Preorder α]

@[simp, grind =] theorem mem_Iic [LocallyFiniteOrderBot α] : x ∈ Iic a ↔ x ≤ a := LocallyFiniteOrderBot.mem_Iic ..
@[simp, grind =] theorem mem_Iio [LocallyFiniteOrderBot α] : x ∈ Iio a ↔ x < a := LocallyFiniteOrderBot.mem_Iio ..
@[simp, grind =] theorem mem_Ici [LocallyFiniteOrderTop α] : x ∈ Ici a ↔ a ≤ x := LocallyFiniteOrderTop.mem_Ici ..
@[simp, grind =] theorem mem_Ioi [LocallyFiniteOrderTop α] : x ∈ Ioi a ↔ a < x := LocallyFiniteOrderTop.mem_Ioi ..

variable [LocallyFiniteOrder α]

@[simp, grind =] theorem mem_Icc : x ∈ Icc a b ↔ a ≤ x ∧ x ≤ b := LocallyFiniteOrder.mem_Icc ..
@[simp, grind =] theorem mem_Ico : x ∈ Ico a b ↔ a ≤ x ∧ x < b := LocallyFiniteOrder.mem_Ico ..
@[simp, grind =] theorem mem_Ioc : x ∈ Ioc a b ↔ a < x ∧ x ≤ b := LocallyFiniteOrder.mem_Ioc ..
@[simp, grind =] theorem mem_Ioo : x ∈ Ioo a b ↔ a < x ∧ x < b := LocallyFiniteOrder.mem_Ioo ..
end

section
variable [LinearOrder α] [LocallyFiniteOrder α]

@[simp] theorem nonempty_Icc : (Icc a b).Nonempty ↔ a ≤ b := ⟨by grind, fun _ => ⟨a, by simpa⟩⟩
@[simp] theorem nonempty_Ico : (Ico a b).Nonempty ↔ a < b := ⟨by grind, fun _ => ⟨a, by simpa⟩⟩
@[simp] theorem nonempty_Ioc : (Ioc a b).Nonempty ↔ a < b := ⟨by grind, fun _ => ⟨b, by simpa⟩⟩
@[simp] theorem Icc_eq_empty_iff : Icc a b = ∅ ↔ ¬ a ≤ b := by rw [← not_nonempty_iff_eq_empty, nonempty_Icc]
@[simp] theorem Ico_eq_empty_iff : Ico a b = ∅ ↔ ¬ a < b := by rw [← not_nonempty_iff_eq_empty, nonempty_Ico]
@[simp] theorem Ioc_eq_empty_iff : Ioc a b = ∅ ↔ ¬ a < b := by rw [← not_nonempty_iff_eq_empty, nonempty_Ioc]
theorem Icc_eq_empty (h : ¬ a ≤ b) : Icc a b = ∅ := Icc_eq_empty_iff.mpr h
theorem Ico_eq_empty (h : ¬ a < b) : Ico a b = ∅ := Ico_eq_empty_iff.mpr h
@[simp] theorem Icc_eq_empty_of_lt (h : b < a) : Icc a b = ∅ := by simpa
@[simp] theorem Ico_eq_empty_of_le (h : b ≤ a) : Ico a b = ∅ := by simpa
@[simp] theorem Ioc_eq_empty_of_le (h : b ≤ a) : Ioc a b = ∅ := by simpa
@[simp] theorem Icc_self (a : α) : Icc a a = {a} := by ext; grind
theorem Ico_self (a : α) : Ico a a = ∅ := by simp
theorem Ioc_self (a : α) : Ioc a a = ∅ := by simp
@[simp] theorem Ioo_self (a : α) : Ioo a a = ∅ := by ext; grind
theorem left_mem_Icc : a ∈ Icc a b ↔ a ≤ b := by simp
theorem right_mem_Icc : b ∈ Icc a b ↔ a ≤ b := by simp
theorem Icc_subset_Icc (p : c ≤ a) (q : b ≤ d) : Icc a b ⊆ Icc c d := by grind
theorem Ico_subset_Ico (p : c ≤ a) (q : b ≤ d) : Ico a b ⊆ Ico c d := by grind
theorem Icc_subset_Icc_right (h : b ≤ d) : Icc a b ⊆ Icc a d := Icc_subset_Icc le_rfl h
theorem Icc_subset_Icc_left (h : c ≤ a) : Icc a b ⊆ Icc c b := Icc_subset_Icc h le_rfl
@[simp] theorem Ico_insert_right (h : a ≤ b) : insert b (Ico a b) = Icc a b := by ext; grind
@[simp] theorem Ioc_insert_left (h : a ≤ b) : insert a (Ioc a b) = Icc a b := by ext; grind
theorem Ico_union_Ico_eq_Ico (p : a ≤ b) (q : b ≤ c) : Ico a b ∪ Ico b c = Ico a c := by ext; grind
theorem Ioc_union_Ioc_eq_Ioc (p : a ≤ b) (q : b ≤ c) : Ioc a b ∪ Ioc b c = Ioc a c := by ext; grind
theorem Ico_disjoint_Ico_consecutive (a b c : α) : Disjoint (Ico a b) (Ico b c) := disjoint_left.mpr (by grind)
end

theorem range_eq_Ico (n : ℕ) : range n = Ico 0 n := rfl
theorem Ico_add_one_right_eq_Icc (a b : ℕ) : Ico a (b + 1) = Icc a b := rfl
theorem Icc_add_one_left_eq_Ioc (a b : ℕ) : Icc (a + 1) b = Ioc a b := rfl
theorem insert_Icc_right_eq_Icc_add_one {a b : ℕ} (h : a ≤ b + 1) : insert (b + 1) (Icc a b) = Icc a (b + 1) := by
  ext; grind

end Finset

namespace Nat
open Finset
variable (a b : ℕ)

@[simp] theorem Ico_zero_eq_range : Ico 0 a = range a := rfl
theorem Iio_eq_range : Iio a = range a := rfl
theorem range_succ_eq_Icc_zero : range (a + 1) = Icc 0 a := rfl
theorem Ico_succ_right : Ico a b.succ = Icc a b := rfl
theorem Icc_succ_left : Icc a.succ b = Ioc a b := rfl
@[simp] theorem Ico_succ_singleton : Ico a (a + 1) = {a} := Icc_self a
@[simp] theorem card_Ico : (Ico a b).card = b - a := List.length_range'
@[simp] theorem card_Icc : (Icc a b).card = b + 1 - a := List.length_range'
@[simp] theorem card_Ioc : (Ioc a b).card = b - a := (card_Icc (a + 1) b).trans (by omega)
@[simp] theorem card_Ioo : (Ioo a b).card = b - a - 1 := card_Ico (a + 1) b
@[simp] theorem card_Iio : (Iio a).card = a := List.length_range'
@[simp] theorem card_Iic : (Iic a).card = a + 1 := List.length_range'
end Nat

namespace Int
open Finset
variable (a b : ℤ)

@[simp] theorem card_Ico : (Ico a b).card = (b - a).toNat := (List.length_map _).trans List.length_range'
@[simp] theorem card_Icc : (Icc a b).card = (b + 1 - a).toNat := card_Ico a (b + 1)
@[simp] theorem card_Ioc : (Ioc a b).card = (b - a).toNat := (card_Icc (a + 1) b).trans (by omega)
@[simp] theorem card_Ioo : (Ioo a b).card = (b - a - 1).toNat := (card_Ico (a + 1) b).trans (by omega)
end Int
