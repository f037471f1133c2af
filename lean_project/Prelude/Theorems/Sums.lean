import Prelude.Theorems.Finset

/-! Sums and products over finite sets. -/

open Lean.Grind

namespace Finset
variable {α β γ : Type} {s t : Finset α} {a : α}

section Fold
variable {op : β → β → β} [c : Std.Commutative op] [Std.Associative op] {b : β}

private theorem fold_step {s t : Finset ℕ} {n : ℕ} {f} (fresh : n ∉ s) (h : ∀ x, x ∈ t ↔ x = n ∨ x ∈ s) :
    t.fold op b f = op (s.fold op b f) (f n) := by
  rw [show t = insert n s by ext; simp [h], fold_insert fresh, c.comm]

theorem fold_congr {f g : α → β} (h : ∀ x ∈ s, f x = g x) : s.fold op b f = s.fold op b g := by
  classical
  induction s using induction_on with
  | empty => rfl
  | insert a s fresh ih => rw [fold_insert fresh, fold_insert fresh, ih (by grind), h a (by simp)]
end Fold

@[simp] theorem range_zero : range 0 = ∅ := rfl
theorem range_add_one (n : ℕ) : range (n + 1) = insert n (range n) := by ext; grind
theorem range_eq_Ico (n : ℕ) : range n = Ico 0 n := rfl
@[simp] theorem Icc_self (n : ℕ) : Icc n n = {n} := by ext; grind
@[simp] theorem Icc_eq_empty_of_lt {a b : ℕ} (h : b < a) : Icc a b = ∅ := by ext; grind
@[simp] theorem Ico_self (n : ℕ) : Ico n n = ∅ := by ext; grind

section Sum
variable [Add β] [Zero β] [Std.Commutative (α := β) (· + ·)] [Std.Associative (α := β) (· + ·)]

@[simp] theorem sum_empty {f : α → β} : ∑ x ∈ ∅, f x = 0 := rfl
@[simp] theorem sum_insert [DecidableEq α] {f : α → β} (h : a ∉ s) :
    ∑ x ∈ insert a s, f x = f a + ∑ x ∈ s, f x := fold_insert h
theorem sum_congr {f g : α → β} (e : s = t) (h : ∀ x ∈ t, f x = g x) : s.sum f = t.sum g :=
  by subst e; exact fold_congr h
theorem sum_range_zero (f : ℕ → β) : ∑ k ∈ range 0, f k = 0 := rfl
theorem sum_range_succ (f : ℕ → β) (n : ℕ) :
    ∑ k ∈ range (n + 1), f k = ∑ k ∈ range n, f k + f n := fold_step (by simp) (by grind)
theorem sum_Ico_succ_top {a b : ℕ} (h : a ≤ b) (f : ℕ → β) :
    ∑ k ∈ Ico a (b + 1), f k = ∑ k ∈ Ico a b, f k + f b := fold_step (by simp) (by grind)
theorem sum_Icc_succ_top {a b : ℕ} (h : a ≤ b + 1) (f : ℕ → β) :
    ∑ k ∈ Icc a (b + 1), f k = ∑ k ∈ Icc a b, f k + f (b + 1) := fold_step (by simp) (by grind)
theorem sum_ofNodup (l : List α) (h) (f : α → β) : (ofNodup l h).sum f = (l.map f).sum :=
  List.foldr_map.symm
end Sum

section Product
variable [Mul β] [One β] [Std.Commutative (α := β) (· * ·)] [Std.Associative (α := β) (· * ·)]

@[simp] theorem prod_empty {f : α → β} : ∏ x ∈ ∅, f x = 1 := rfl
@[simp] theorem prod_insert [DecidableEq α] {f : α → β} (h : a ∉ s) :
    ∏ x ∈ insert a s, f x = f a * ∏ x ∈ s, f x := fold_insert h
theorem prod_congr {f g : α → β} (e : s = t) (h : ∀ x ∈ t, f x = g x) : s.prod f = t.prod g :=
  by subst e; exact fold_congr h
theorem prod_range_zero (f : ℕ → β) : ∏ k ∈ range 0, f k = 1 := rfl
theorem prod_range_succ (f : ℕ → β) (n : ℕ) :
    ∏ k ∈ range (n + 1), f k = (∏ k ∈ range n, f k) * f n := fold_step (by simp) (by grind)
theorem prod_Ico_succ_top {a b : ℕ} (h : a ≤ b) (f : ℕ → β) :
    ∏ k ∈ Ico a (b + 1), f k = (∏ k ∈ Ico a b, f k) * f b := fold_step (by simp) (by grind)
theorem prod_Icc_succ_top {a b : ℕ} (h : a ≤ b + 1) (f : ℕ → β) :
    ∏ k ∈ Icc a (b + 1), f k = (∏ k ∈ Icc a b, f k) * f (b + 1) := fold_step (by simp) (by grind)
end Product

/-- Induction on the set, with one term peeled off each sum. -/
local macro "peel" s:ident : tactic => `(tactic| (
  classical
  induction $s:ident using induction_on with
  | empty => simp only [sum_empty, prod_empty, card_empty]; grind
  | insert a s fresh ih =>
    simp only [sum_insert fresh, prod_insert fresh, card_insert_of_notMem fresh]
    first | (rw [ih]; grind) | (rw [← ih]; grind)))

section Semiring
variable [CommSemiring β] {f g : α → β}
attribute [local instance] Semiring.natCast

@[simp] theorem sum_singleton (f : α → β) (a : α) : ∑ x ∈ {a}, f x = f a := add_zero _
@[simp] theorem prod_singleton (f : α → β) (a : α) : ∏ x ∈ {a}, f x = f a := mul_one _
theorem sum_add_distrib : ∑ x ∈ s, (f x + g x) = ∑ x ∈ s, f x + ∑ x ∈ s, g x := by peel s
theorem prod_mul_distrib : ∏ x ∈ s, f x * g x = (∏ x ∈ s, f x) * ∏ x ∈ s, g x := by peel s
theorem mul_sum (s : Finset α) (f : α → β) (c : β) : c * ∑ x ∈ s, f x = ∑ x ∈ s, c * f x := by peel s
theorem sum_mul (s : Finset α) (f : α → β) (c : β) : (∑ x ∈ s, f x) * c = ∑ x ∈ s, f x * c := by
  peel s
@[simp] theorem sum_const (c : β) : ∑ _ ∈ s, c = s.card * c := by
  classical
  induction s using induction_on <;> simp [Semiring.natCast_zero, Semiring.natCast_succ, *] <;> grind
@[simp] theorem prod_const (c : β) : ∏ _ ∈ s, c = c ^ s.card := by
  classical
  induction s using induction_on <;> simp [pow_zero, pow_succ, mul_comm, *]
theorem sum_range_succ' (f : ℕ → β) (n : ℕ) :
    ∑ k ∈ range (n + 1), f k = ∑ k ∈ range n, f (k + 1) + f 0 := by
  induction n with
  | zero => rw [sum_range_succ]; rfl
  | succ n ih => rw [sum_range_succ, ih, sum_range_succ]; grind
theorem sum_filter (p : α → Prop) [DecidablePred p] (f : α → β) :
    ∑ x ∈ s.filter p, f x = ∑ x ∈ s, if p x then f x else 0 := by
  classical
  induction s using induction_on with
  | empty => rfl
  | insert a s fresh ih =>
    by_cases h : p a
    · rw [show (insert a s).filter p = insert a (s.filter p) by ext; grind]; simp [*]
    · rw [show (insert a s).filter p = s.filter p by ext; grind]; simp [zero_add, *]
theorem sum_comm {t : Finset γ} {f : α → γ → β} :
    ∑ x ∈ s, ∑ y ∈ t, f x y = ∑ y ∈ t, ∑ x ∈ s, f x y := by
  classical
  induction s using induction_on <;> simp [sum_add_distrib, mul_zero, *]
theorem sum_product (s : Finset α) (t : Finset γ) (f : α × γ → β) :
    ∑ p ∈ s ×ˢ t, f p = ∑ x ∈ s, ∑ y ∈ t, f (x, y) := by
  induction s using ind with | h a ha => induction t using ind with | h b =>
  refine (sum_ofNodup (a.product b) _ f).trans ?_
  simp only [sum_ofNodup, List.product]
  have : Std.LawfulLeftIdentity (α := β) (· + ·) 0 := { left_id := zero_add }
  clear ha; induction a <;> simp [Function.comp_def, *]
end Semiring

theorem sum_sub_distrib [CommRing β] (f g : α → β) :
    ∑ x ∈ s, (f x - g x) = ∑ x ∈ s, f x - ∑ x ∈ s, g x := by peel s

@[simp] theorem _root_.Nat.cast_id (n : ℕ) : (Nat.cast n : ℕ) = n := rfl

theorem card_eq_sum_ones (s : Finset α) : s.card = ∑ _ ∈ s, 1 := by simp

theorem card_filter (p : α → Prop) [DecidablePred p] (s : Finset α) :
    (s.filter p).card = ∑ x ∈ s, if p x then 1 else 0 := by rw [card_eq_sum_ones, sum_filter]

/-- A map that respects an operation passes through its fold. -/
theorem fold_hom {op : β → β → β} {op' : γ → γ → γ} [Std.Commutative op] [Std.Associative op]
    [Std.Commutative op'] [Std.Associative op'] (m : β → γ) {b : β} {f : α → β}
    (h : ∀ x y, m (op x y) = op' (m x) (m y)) : m (s.fold op b f) = s.fold op' (m b) (m ∘ f) := by
  classical
  induction s using induction_on with
  | empty => rfl
  | insert a s fresh ih => rw [fold_insert fresh, fold_insert fresh, h, ih]; rfl

section Order
variable [CommSemiring β] [LE β] [LT β] [Std.LawfulOrderLT β] [Std.IsLinearOrder β] [OrderedRing β]
  {f g : α → β}

theorem sum_le_sum (h : ∀ x ∈ s, f x ≤ g x) : ∑ x ∈ s, f x ≤ ∑ x ∈ s, g x := by
  classical
  induction s using induction_on with
  | empty => exact le_rfl
  | insert a s fresh ih =>
    rw [sum_insert fresh, sum_insert fresh]; exact add_le_add (h a (by simp)) (ih (by grind))
theorem sum_nonneg (h : ∀ x ∈ s, 0 ≤ f x) : 0 ≤ ∑ x ∈ s, f x := by
  simpa [mul_zero] using sum_le_sum h
theorem prod_pos (h : ∀ x ∈ s, 0 < f x) : 0 < ∏ x ∈ s, f x := by
  classical
  induction s using induction_on with
  | empty => exact zero_lt_one
  | insert a s fresh ih => rw [prod_insert fresh]; exact mul_pos (h a (by simp)) (ih (by grind))
end Order

end Finset
