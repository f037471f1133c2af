import Library.Definitions.Logic
import Library.Theorems.Commands

/-! Classical logic, functions, iteration and bijections. -/

universe u v w
variable {α : Sort u} {β : Sort v} {γ : Sort w} {p q r : Prop}

export Classical (not_not not_forall not_imp or_iff_not_imp_left or_iff_not_imp_right em)

theorem by_contra (h : ¬ p → False) : p := Classical.byContradiction h
alias by_contradiction := by_contra
theorem of_not_not (h : ¬ ¬ p) : p := by_contra h
theorem em' (p : Prop) : ¬ p ∨ p := (em p).symm
theorem eq_or_ne (a b : α) : a = b ∨ a ≠ b := em _
theorem ne_or_eq (a b : α) : a ≠ b ∨ a = b := em' _
theorem not_ne_iff {a b : α} : ¬ a ≠ b ↔ a = b := not_not
theorem not_and_or : ¬ (p ∧ q) ↔ ¬ p ∨ ¬ q := Classical.not_and_iff_not_or_not
theorem imp_iff_not_or : p → q ↔ ¬ p ∨ q := by grind
theorem not_imp_not : ¬ p → ¬ q ↔ q → p := by grind
theorem not_imp_comm : ¬ p → q ↔ ¬ q → p := by grind
theorem not_iff_not : (¬ p ↔ ¬ q) ↔ (p ↔ q) := by grind
theorem not_iff : ¬ (p ↔ q) ↔ (¬ p ↔ q) := by grind
theorem not_iff_comm : (¬ p ↔ q) ↔ (¬ q ↔ p) := by grind
theorem iff_not_comm : (p ↔ ¬ q) ↔ (q ↔ ¬ p) := by grind
theorem Iff.not (h : p ↔ q) : ¬ p ↔ ¬ q := not_congr h
theorem Iff.and {s : Prop} (h : p ↔ q) (k : r ↔ s) : p ∧ r ↔ q ∧ s := and_congr h k
theorem Iff.or {s : Prop} (h : p ↔ q) (k : r ↔ s) : p ∨ r ↔ q ∨ s := or_congr h k
theorem Iff.ne {a b : α} {c d : β} (h : a = b ↔ c = d) : a ≠ b ↔ c ≠ d := h.not
theorem congr_arg {a b : α} (f : α → β) (h : a = b) : f a = f b := congrArg f h
theorem congr_arg₂ (f : α → β → γ) {a b : α} {c d : β} (h : a = b) (k : c = d) : f a c = f b d :=
  h ▸ k ▸ rfl
theorem congr_fun {β : α → Sort v} {f g : ∀ a, β a} (h : f = g) (a : α) : f a = g a := congrFun h a
theorem Eq.trans_ne {a b c : α} (h : a = b) (k : b ≠ c) : a ≠ c := h ▸ k
theorem Ne.trans_eq {a b c : α} (h : a ≠ b) (k : b = c) : a ≠ c := k ▸ h
theorem exists_swap {p : α → β → Prop} : (∃ a b, p a b) ↔ ∃ b a, p a b := exists_comm
theorem forall_swap {p : α → β → Prop} : (∀ a b, p a b) ↔ ∀ b a, p a b := forall_comm
theorem exists_pair_ne (α : Type u) [Nontrivial α] : ∃ x y : α, x ≠ y := Nontrivial.exists_pair_ne
@[grind =] theorem xor_def : Xor' p q ↔ p ∧ ¬ q ∨ q ∧ ¬ p := Iff.rfl
instance [Decidable p] [Decidable q] : Decidable (Xor' p q) := decidable_of_iff' _ xor_def
theorem fact_iff : Fact p ↔ p := ⟨(·.out), Fact.mk⟩
theorem Prod.mk.inj_iff {α β} {a c : α} {b d : β} : (a, b) = (c, d) ↔ a = c ∧ b = d := by simp
alias Prod.mk_inj := Prod.mk.inj_iff
theorem Subtype.val_injective {p : α → Prop} : (Subtype.val (p := p)).Injective := @Subtype.ext _ _
theorem Subtype.prop {p : α → Prop} (x : Subtype p) : p x := x.property
theorem Fin.val_injective {n : ℕ} : (Fin.val (n := n)).Injective := @Fin.ext n
instance : IsEmpty (Fin 0) := ⟨(·.elim0)⟩
instance : IsEmpty Empty := ⟨(·.elim)⟩
@[simp] theorem IsEmpty.forall_iff [IsEmpty α] {p : α → Prop} : (∀ a, p a) ↔ True :=
  iff_true_intro fun a => (IsEmpty.false a).elim
@[simp] theorem IsEmpty.exists_iff [IsEmpty α] {p : α → Prop} : (∃ a, p a) ↔ False :=
  iff_false_intro fun ⟨a, _⟩ => IsEmpty.false a

namespace ExistsUnique
variable {p : α → Prop}

theorem intro (a : α) (h : p a) (only : ∀ y, p y → y = a) : ∃! x, p x := ⟨a, h, only⟩
protected theorem «exists» (h : ∃! x, p x) : ∃ x, p x := h.imp fun _ h => h.1
theorem unique (h : ∃! x, p x) {a b : α} (ha : p a) (hb : p b) : a = b :=
  h.elim fun _ h => (h.2 a ha).trans (h.2 b hb).symm
end ExistsUnique

theorem existsUnique_of_exists_of_unique {p : α → Prop} (h : ∃ x, p x)
    (unique : ∀ a b, p a → p b → a = b) : ∃! x, p x := h.imp fun a h => ⟨h, (unique · a · h)⟩
@[simp] theorem existsUnique_eq {a : α} : ∃! x, x = a := ⟨a, rfl, fun _ => id⟩

namespace Function
variable {f : α → β} {g : β → γ}

alias funext_iff := _root_.funext_iff
theorem Injective.of_comp (h : Injective (g ∘ f)) : Injective f := fun _ _ e => h (congrArg g e)
theorem Surjective.of_comp (h : Surjective (g ∘ f)) : Surjective g := fun c =>
  (h c).elim fun a e => ⟨f a, e⟩
theorem Bijective.injective (h : Bijective f) : Injective f := h.1
theorem Bijective.surjective (h : Bijective f) : Surjective f := h.2
theorem Bijective.comp (hg : Bijective g) (hf : Bijective f) : Bijective (g ∘ f) :=
  ⟨hg.1.comp hf.1, hg.2.comp hf.2⟩
theorem Bijective.existsUnique (h : Bijective f) (b : β) : ∃! a, f a = b :=
  (h.2 b).imp fun _ e => ⟨e, fun _ k => h.1 (k.trans e.symm)⟩
theorem bijective_id : Bijective (id : α → α) := ⟨injective_id, surjective_id⟩
theorem Involutive.injective {f : α → α} (h : Involutive f) : Injective f :=
  LeftInverse.injective h
theorem Involutive.surjective {f : α → α} (h : Involutive f) : Surjective f := fun a => ⟨f a, h a⟩
theorem Involutive.bijective {f : α → α} (h : Involutive f) : Bijective f :=
  ⟨h.injective, h.surjective⟩

section
variable [DecidableEq α]

@[grind =] theorem update_apply (f : α → β) (a : α) (b : β) (x : α) :
    update f a b x = if x = a then b else f x := by
  unfold update; split <;> subst_vars <;> rfl
@[simp] theorem update_self (a : α) (b : β) (f : α → β) : update f a b a = b := by grind
@[simp] theorem update_of_ne {x a : α} (h : x ≠ a) (b : β) (f : α → β) : update f a b x = f x := by
  grind
alias update_same := update_self
alias update_noteq := update_of_ne
end

variable (f : α → α) (m n : ℕ) (a : α)

@[simp] theorem iterate_zero : f^[0] = id := rfl
theorem iterate_zero_apply : f^[0] a = a := rfl
@[simp] theorem iterate_succ : f^[n.succ] = f^[n] ∘ f := rfl
theorem iterate_succ_apply : f^[n.succ] a = f^[n] (f a) := rfl
@[simp] theorem iterate_one : f^[1] = f := rfl
theorem iterate_add_apply : f^[m + n] a = f^[m] (f^[n] a) := by
  induction n generalizing a with
  | zero => rfl
  | succ n ih => exact ih (f a)
theorem iterate_add : f^[m + n] = f^[m] ∘ f^[n] := funext (iterate_add_apply f m n)
theorem iterate_succ_apply' : f^[n.succ] a = f (f^[n] a) := by
  rw [Nat.succ_eq_add_one, Nat.add_comm]; exact iterate_add_apply f 1 n a
theorem iterate_succ' : f^[n.succ] = f ∘ f^[n] := funext (iterate_succ_apply' f n)
theorem iterate_mul : f^[m * n] = f^[m]^[n] := by
  induction n with
  | zero => rfl
  | succ n ih => rw [Nat.mul_succ, iterate_add, ih]; rfl
theorem iterate_fixed {f : α → α} {a : α} (h : f a = a) (n : ℕ) : f^[n] a = a := by
  induction n <;> simp [*]
theorem Injective.iterate {f : α → α} (h : Injective f) (n : ℕ) : Injective f^[n] := by
  induction n with
  | zero => exact injective_id
  | succ n ih => exact ih.comp h

theorem Embedding.injective (f : α ↪ β) : Injective f := f.inj'

end Function

namespace Equiv
variable (e : α ≃ β)

@[simp] theorem apply_symm_apply (b : β) : e (e.symm b) = b := e.right_inv b
@[simp] theorem symm_apply_apply (a : α) : e.symm (e a) = a := e.left_inv a
@[simp] theorem symm_symm : e.symm.symm = e := rfl
@[simp] theorem refl_apply (a : α) : Equiv.refl α a = a := rfl
@[simp] theorem trans_apply (f : β ≃ γ) (a : α) : e.trans f a = f (e a) := rfl
protected theorem injective : Function.Injective e := e.left_inv.injective
protected theorem surjective : Function.Surjective e := e.right_inv.surjective
protected theorem bijective : Function.Bijective e := ⟨e.injective, e.surjective⟩
@[simp] theorem apply_eq_iff_eq {a b : α} : e a = e b ↔ a = b := e.injective.eq_iff
theorem symm_apply_eq {a : α} {b : β} : e.symm b = a ↔ b = e a := by
  rw [← e.apply_eq_iff_eq, apply_symm_apply]
theorem eq_symm_apply {a : α} {b : β} : a = e.symm b ↔ e a = b := by
  rw [eq_comm, symm_apply_eq, eq_comm]

@[ext] theorem ext {e f : α ≃ β} (h : ∀ a, e a = f a) : e = f := by
  have : e.invFun = f.invFun := funext fun b => e.symm_apply_eq.mpr ((h _).trans (f.right_inv b)).symm
  cases e; cases f; congr; exact funext h

noncomputable def ofBijective (f : α → β) (h : f.Bijective) : α ≃ β where
  toFun := f
  invFun b := (h.2 b).choose
  left_inv a := h.1 (h.2 (f a)).choose_spec
  right_inv b := (h.2 b).choose_spec

@[simp] theorem ofBijective_apply (f : α → β) (h) (a : α) : ofBijective f h a = f a := rfl

def toEmbedding : α ↪ β := ⟨e, e.injective⟩

variable [DecidableEq α]

@[grind =] theorem swap_apply_def (a b x : α) :
    swap a b x = if x = a then b else if x = b then a else x := rfl
@[simp] theorem swap_apply_left (a b : α) : swap a b a = b := by grind
@[simp] theorem swap_apply_right (a b : α) : swap a b b = a := by grind
theorem swap_apply_of_ne_of_ne {a b x : α} (ha : x ≠ a) (hb : x ≠ b) : swap a b x = x := by grind
@[simp] theorem swap_apply_self (a b x : α) : swap a b (swap a b x) = x := by grind

end Equiv
