import Library.Definitions.Notions
import Library.Theorems.Naturals
import Library.Theorems.Set

/-! Inverses, periods and monotonicity of functions, and cases and quantifiers. -/

universe u v w
variable {α : Type u} {β : Type v} {γ : Type w}

section Logic
variable {p q : Prop} {a b c : α}

theorem by_cases (yes : p → q) (no : ¬ p → q) : q := (em p).elim yes no
theorem imp_iff_or_not : p → q ↔ q ∨ ¬ p := by grind
theorem iff_iff_and_or_not_and_not : (p ↔ q) ↔ p ∧ q ∨ ¬ p ∧ ¬ q := by grind
theorem xor_comm (p q : Prop) : Xor' p q = Xor' q p := propext or_comm
theorem xor_iff_not_iff (p q : Prop) : Xor' p q ↔ ¬ (p ↔ q) := by unfold Xor'; grind
theorem forall_or_left {r : α → Prop} : (∀ x, q ∨ r x) ↔ q ∨ ∀ x, r x := by by_cases q <;> simp [*]
theorem forall_or_right {r : α → Prop} : (∀ x, r x ∨ q) ↔ (∀ x, r x) ∨ q := by by_cases q <;> simp [*]
theorem ite_eq_iff [Decidable p] : (if p then a else b) = c ↔ p ∧ a = c ∨ ¬ p ∧ b = c := by grind
theorem ite_and [Decidable p] [Decidable q] (a b : α) : (if p ∧ q then a else b) = if p then if q then a else b else b := by grind
theorem if_congr [Decidable p] [Decidable q] {d : α} (h : p ↔ q) (yes : a = c) (no : b = d) : ite p a b = ite q c d := by grind
theorem add_ite [Add α] (p : Prop) [Decidable p] (a b c : α) : a + ite p b c = ite p (a + b) (a + c) := by grind
theorem ite_add [Add α] (p : Prop) [Decidable p] (a b c : α) : ite p a b + c = ite p (a + c) (b + c) := by grind
@[simp] theorem ite_pow [Pow α β] (p : Prop) [Decidable p] (a b : α) (c : β) : ite p a b ^ c = ite p (a ^ c) (b ^ c) := by grind
@[simp] theorem pow_ite [Pow α β] (p : Prop) [Decidable p] (a : α) (b c : β) : a ^ ite p b c = ite p (a ^ b) (a ^ c) := by grind
theorem exists_ne [Nontrivial α] (a : α) : ∃ b, b ≠ a := by
  obtain ⟨x, y, h⟩ := exists_pair_ne α; exact (eq_or_ne x a).elim (fun e => ⟨y, e ▸ h.symm⟩) (⟨x, ·⟩)
theorem Subtype.coe_mk {r : α → Prop} (a : α) (h : r a) : (⟨a, h⟩ : Subtype r).val = a := rfl
theorem Subtype.coe_prop {s : Set α} (a : s) : a.val ∈ s := a.2
theorem Prod.mk.eta {x : α × β} : (x.1, x.2) = x := rfl
alias Subtype.coe_injective := Subtype.val_injective
end Logic

namespace Function
variable {f : α → β} {c : α}

theorem ne_iff {g : α → β} : f ≠ g ↔ ∃ a, f a ≠ g a := by simp [funext_iff]
theorem Surjective.forall (h : f.Surjective) {p : β → Prop} : (∀ b, p b) ↔ ∀ a, p (f a) :=
  ⟨fun all _ => all _, fun all b => (h b).elim fun a e => e ▸ all a⟩
theorem invFun_eq [Nonempty α] {b : β} (h : ∃ a, f a = b) : f (invFun f b) = b := by rw [invFun, dif_pos h]; exact h.choose_spec
theorem leftInverse_invFun [Nonempty α] (h : f.Injective) : LeftInverse (invFun f) f := fun a => h (invFun_eq ⟨a, rfl⟩)
theorem rightInverse_invFun [Nonempty α] (h : f.Surjective) : RightInverse (invFun f) f := fun b => invFun_eq (h b)
theorem bijective_iff_has_inverse : f.Bijective ↔ ∃ g, LeftInverse g f ∧ RightInverse g f :=
  ⟨fun h => let e := Equiv.ofBijective f h; ⟨e.invFun, e.left_inv, e.right_inv⟩, fun ⟨_, l, r⟩ => ⟨l.injective, r.surjective⟩⟩
theorem bijective_iff_existsUnique (f : α → β) : f.Bijective ↔ ∀ b, ∃! a, f a = b :=
  ⟨(·.existsUnique), fun h => ⟨fun _ b e => (h (f b)).unique e rfl, fun b => (h b).imp fun _ => And.left⟩⟩
@[simp] theorem iterate_id (n : ℕ) : (id : α → α)^[n] = id := funext fun _ => iterate_fixed rfl n
theorem IsFixedPt.iterate {f : α → α} (h : IsFixedPt f c) (n : ℕ) : IsFixedPt f^[n] c := iterate_fixed h n
@[simp] theorem mem_support [Zero β] : c ∈ support f ↔ f c ≠ 0 := Iff.rfl

theorem Periodic.add_period [AddSemigroup α] {d : α} (p : Periodic f c) (q : Periodic f d) : Periodic f (c + d) :=
  fun x => by rw [← add_assoc, q, p]
theorem Periodic.sub_eq [AddGroup α] (h : Periodic f c) (x : α) : f (x - c) = f x := by rw [← h, sub_add_cancel]
protected theorem Periodic.neg [AddGroup α] (h : Periodic f c) : Periodic f (-c) := fun x => by rw [← sub_eq_add_neg, h.sub_eq]
theorem Periodic.nat_mul [Semiring α] (h : Periodic f c) (n : ℕ) : Periodic f (n * c) := by
  induction n with
  | zero => simp [Periodic]
  | succ n ih => simpa [add_mul] using ih.add_period h
theorem Periodic.int_mul [Ring α] (h : Periodic f c) (n : ℤ) : Periodic f (n * c) := by
  obtain ⟨n, rfl | rfl⟩ := n.eq_nat_or_neg; simpa using h.nat_mul n; simpa using (h.nat_mul n).neg
theorem Periodic.map_mod_nat {f : ℕ → β} {c : ℕ} (h : Periodic f c) (n : ℕ) : f (n % c) = f n := by
  simpa [Nat.mod_add_div'] using (h.nat_mul (n / c) (n % c)).symm

end Function

theorem Equiv.swap_comm [DecidableEq α] (a b : α) : swap a b = swap b a := by ext; simp only [swap_apply_def]; grind
@[simp] theorem Equiv.Perm.mem_support [DecidableEq α] [Fintype α] {f : Perm α} {a : α} : a ∈ f.support ↔ f a ≠ a := by simp [support]

/-- The members that satisfy either of two equivalent conditions. -/
def Equiv.subtypeEquivRight {p q : α → Prop} (h : ∀ a, p a ↔ q a) : Subtype p ≃ Subtype q where
  toFun a := ⟨a.1, (h _).mp a.2⟩
  invFun a := ⟨a.1, (h _).mpr a.2⟩

section Monotone
variable [Preorder α] [Preorder β] [Preorder γ] {f g : α → β}

theorem Monotone.monotoneOn (h : Monotone f) (s : Set α) : MonotoneOn f s := fun _ _ _ _ le => h le
theorem StrictMono.strictMonoOn (h : StrictMono f) (s : Set α) : StrictMonoOn f s := fun _ _ _ _ lt => h lt
theorem Antitone.comp {g : β → γ} (p : Antitone g) (q : Antitone f) : Monotone (g ∘ f) := fun _ _ h => p (q h)
theorem Monotone.iterate {f : α → α} (h : Monotone f) (n : ℕ) : Monotone f^[n] := n.rec monotone_id fun _ ih => ih.comp h
theorem StrictMono.iterate {f : α → α} (h : StrictMono f) (n : ℕ) : StrictMono f^[n] := n.rec strictMono_id fun _ ih => ih.comp h
theorem StrictMono.add_le_nat {f : ℕ → ℕ} (h : StrictMono f) (m n : ℕ) : m + f n ≤ f (m + n) := by
  induction m with
  | zero => simp
  | succ m ih => have := @h (m + n) (m + 1 + n) (by omega); omega
theorem monotone_int_of_le_succ {f : ℤ → β} (h : ∀ n, f n ≤ f (n + 1)) : Monotone f := fun a b le => by
  obtain ⟨k, rfl⟩ := Int.le.dest le
  simpa using monotone_nat_of_le_succ (f := fun k => f (a + k)) (by simp [← add_assoc, h]) k.zero_le
theorem strictMono_int_of_lt_succ {f : ℤ → β} (h : ∀ n, f n < f (n + 1)) : StrictMono f :=
  fun a _ lt => (h a).trans_le (monotone_int_of_le_succ (h · |>.le) lt)
end Monotone

theorem Monotone.add [Preorder α] [AddCommMonoid β] [PartialOrder β] [IsOrderedAddMonoid β] {f g : α → β}
    (p : Monotone f) (q : Monotone g) : Monotone fun x => f x + g x := fun _ _ h => add_le_add (p h) (q h)
theorem StrictMono.add [Preorder α] [AddCommMonoid β] [PartialOrder β] [IsOrderedCancelAddMonoid β] {f g : α → β}
    (p : StrictMono f) (q : StrictMono g) : StrictMono fun x => f x + g x := fun _ _ h => add_lt_add (p h) (q h)
theorem Monotone.const_mul [Preorder α] [Semiring β] [PartialOrder β] [IsStrictOrderedRing β] {f : α → β} {c : β}
    (h : Monotone f) (p : 0 ≤ c) : Monotone (c * f ·) := fun _ _ le => mul_le_mul_of_nonneg_left (h le) p
theorem pow_left_strictMonoOn₀ [Semiring β] [PartialOrder β] [IsStrictOrderedRing β] {n : ℕ} (h : n ≠ 0) :
    StrictMonoOn (· ^ n : β → β) {a | 0 ≤ a} := fun _ p _ _ lt => pow_lt_pow_left₀ lt p h
theorem injective_of_lt_imp_ne [LinearOrder α] {f : α → β} (h : ∀ a b, a < b → f a ≠ f b) : f.Injective := fun a b _ => by
  have := h a b; have := h b a; grind
theorem WellFounded.has_min {r : α → α → Prop} (wf : WellFounded r) (s : Set α) (some : s.Nonempty) : ∃ a ∈ s, ∀ x ∈ s, ¬ r x a :=
  some.elim fun a => wf.induction (C := fun a => a ∈ s → _) a fun a ih m => by_contra fun no => no ⟨a, m, fun x k lt => no (ih x lt k)⟩
@[elab_as_elim] theorem Nat.decreasingInduction {n : ℕ} {motive : ∀ m, m ≤ n → Prop}
    (of_succ : ∀ k (h : k < n), motive (k + 1) h → motive k h.le) (self : motive n le_rfl) {m : ℕ} (h : m ≤ n) : motive m h :=
  if e : m = n then by subst e; exact self else of_succ m (by omega) (decreasingInduction of_succ self _)
termination_by n - m
@[elab_as_elim] theorem Int.le_induction_down {m : ℤ} {motive : ∀ n, n ≤ m → Prop} (base : motive m le_rfl)
    (pred : ∀ n (h : n ≤ m), motive n h → motive (n - 1) (by omega)) (n : ℤ) (h : n ≤ m) : motive n h := by
  obtain ⟨k, rfl⟩ : ∃ k : ℕ, n = m - k := ⟨(m - n).toNat, by omega⟩
  induction k with
  | zero => simpa
  | succ k ih => simpa [sub_sub] using pred _ _ (ih (by omega))
