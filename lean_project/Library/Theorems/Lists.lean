import Library.Definitions.Notions
import Library.Theorems.Divisibility
import Library.Theorems.Fintype

/-! The sums and products of lists, chains, palindromes and rotations. -/

open Library.Additive

universe u v
variable {α : Type u} {M : Type v}

namespace List

with_additive
variable [CommMonoid M]

@[simp] theorem prod_replicate (n : ℕ) (a : M) : (replicate n a).prod = a ^ n := by
  induction n <;> simp [replicate_succ, pow_succ, mul_comm, *]
theorem Perm.prod_eq {k l : List M} (h : k.Perm l) : k.prod = l.prod :=
  h.foldr_eq' (f := fun a b => a * b) (fun _ _ _ _ _ => mul_left_comm ..) 1
theorem prod_range_succ (f : ℕ → M) (n : ℕ) : ((range n.succ).map f).prod = ((range n).map f).prod * f n := by simp [range_succ]
theorem prod_toFinset [DecidableEq α] (f : α → M) {l : List α} (h : l.Nodup) : l.toFinset.prod f = (l.map f).prod := by
  rw [toFinset, Finset.prod_ofNodup, h.dedup]
theorem prod_ofFn {n : ℕ} {f : Fin n → M} : (ofFn f).prod = ∏ i, f i := by
  induction n <;> simp [ofFn_succ, Fin.prod_univ_succ, *]
theorem prod_map_mul {l : List α} {f g : α → M} : (l.map fun a => f a * g a).prod = (l.map f).prod * (l.map g).prod := by
  induction l <;> simp [mul_mul_mul_comm (f _) (g _), *]
theorem _root_.Finset.prod_list_range (f : ℕ → M) (n : ℕ) : ((range n).map f).prod = ∏ i ∈ Finset.range n, f i := by
  induction n <;> simp [range_succ, Finset.prod_range_succ, *]
end_additive

section
variable [AddCommMonoid M] [PartialOrder M] [IsOrderedAddMonoid M] {l : List M}

theorem sum_le_sum {l : List α} {f g : α → M} (h : ∀ a ∈ l, f a ≤ g a) : (l.map f).sum ≤ (l.map g).sum := by
  induction l <;> simp_all [add_le_add]
theorem sum_nonneg (h : ∀ a ∈ l, 0 ≤ a) : 0 ≤ l.sum := by induction l <;> simp_all [add_nonneg]
theorem single_le_sum (h : ∀ a ∈ l, 0 ≤ a) (a : M) (m : a ∈ l) : a ≤ l.sum := by
  classical rw [(perm_cons_erase m).sum_eq]; exact le_add_of_nonneg_right (sum_nonneg fun b k => h b (mem_of_mem_erase k))
theorem sum_le_card_nsmul (l : List M) (c : M) (h : ∀ a ∈ l, a ≤ c) : l.sum ≤ l.length • c := by simpa [map_const'] using sum_le_sum h
theorem card_nsmul_le_sum (l : List M) (c : M) (h : ∀ a ∈ l, c ≤ a) : l.length • c ≤ l.sum := by simpa [map_const'] using sum_le_sum h
end

theorem sum_map_mul_left [Semiring M] (l : List α) (f : α → M) (c : M) : (l.map (c * f ·)).sum = c * (l.map f).sum := by
  induction l <;> simp [mul_add, *]
theorem prod_pos [Semiring M] [PartialOrder M] [IsStrictOrderedRing M] {l : List M} (h : ∀ a ∈ l, 0 < a) : 0 < l.prod := by
  induction l <;> simp_all [mul_pos]
theorem dvd_prod [CommMonoid M] {a : M} {l : List M} (m : a ∈ l) : a ∣ l.prod := by classical exact ⟨_, (perm_cons_erase m).prod_eq⟩
@[simp] theorem prod_eq_zero_iff [Semiring M] [IsDomain M] {l : List M} : l.prod = 0 ↔ 0 ∈ l := by
  induction l <;> simp [eq_comm (a := (0 : M)), *]
@[simp, norm_cast] theorem _root_.Nat.cast_list_sum [Semiring M] (l : List ℕ) : ((l.sum : ℕ) : M) = (l.map Nat.cast).sum := by
  induction l <;> simp [*]

variable {l : List α} {a b : α} {r : α → α → Prop}

protected theorem Nodup.map {f : α → M} (inj : f.Injective) (h : l.Nodup) : (l.map f).Nodup := h.map_on fun _ _ _ _ e => inj e
@[simp] theorem toFinset_range (n : ℕ) : (range n).toFinset = Finset.range n := by ext; simp
theorem toFinset_card_le [DecidableEq α] (l : List α) : l.toFinset.card ≤ l.length := by
  induction l with
  | nil => rfl
  | cons a l ih => have := Finset.card_insert_le a l.toFinset; simp; omega
theorem sorted_cons : Sorted r (a :: l) ↔ (∀ b ∈ l, r a b) ∧ Sorted r l := pairwise_cons
@[elab_as_elim] theorem reverseRecOn {motive : List α → Prop} (l : List α) (nil : motive [])
    (append_singleton : ∀ l a, motive l → motive (l ++ [a])) : motive l := by
  rw [← l.reverse_reverse]; induction l.reverse <;> simp [*]

@[simp] theorem isChain_nil : IsChain r [] := trivial
@[simp] theorem isChain_singleton (a : α) : IsChain r [a] := trivial
@[simp] theorem isChain_cons_cons : IsChain r (a :: b :: l) ↔ r a b ∧ IsChain r (b :: l) := Iff.rfl
alias chain'_cons := isChain_cons_cons
theorem isChain_iff_getElem : IsChain r l ↔ ∀ i (h : i + 1 < l.length), r l[i] l[i + 1] := by
  fun_induction IsChain r l with
  | case1 a b l ih => rw [ih]; exact ⟨fun h => fun | 0, _ => h.1 | i + 1, lt => h.2 i (by simpa using lt),
      fun h => ⟨h 0 (by simp), fun i lt => h (i + 1) (by simpa using lt)⟩⟩
  | case2 l short => rcases l with _ | ⟨a, _ | ⟨b, l⟩⟩ <;> simp at short ⊢

instance decidableIsChain [DecidableRel r] : ∀ l, Decidable (IsChain r l)
  | [] | [_] => isTrue trivial
  | _ :: b :: l => have := decidableIsChain (b :: l); inferInstanceAs (Decidable (_ ∧ _))

instance [DecidableEq α] : Decidable l.Palindrome := inferInstanceAs (Decidable (_ = _))

theorem Palindrome.iff_reverse_eq : l.Palindrome ↔ l.reverse = l := Iff.rfl
theorem rotate_perm (l : List α) (n : ℕ) : (l.rotate n).Perm l := perm_append_comm.trans (by simp)
@[simp] theorem length_rotate (l : List α) (n : ℕ) : (l.rotate n).length = l.length := (l.rotate_perm n).length_eq
@[simp] theorem rotate_zero (l : List α) : l.rotate 0 = l := by simp [rotate]
@[simp] theorem rotate_length (l : List α) : l.rotate l.length = l := by simp [rotate]

end List
