import Library.Definitions.Order
import Library.Theorems.Logic

/-! Orders, minima and maxima, monotone functions, and the instances that let `grind` use them. -/

universe u v w
variable {α : Type u} {β : Type v} {γ : Type w} {a b c d : α}

section Preorder
variable [Preorder α]

@[refl, simp] theorem le_refl (a : α) : a ≤ a := Preorder.le_refl a
theorem le_rfl : a ≤ a := le_refl a
theorem le_trans : a ≤ b → b ≤ c → a ≤ c := Preorder.le_trans a b c
theorem lt_iff_le_not_ge : a < b ↔ a ≤ b ∧ ¬ b ≤ a := Preorder.lt_iff_le_not_ge a b
alias lt_iff_le_not_le := lt_iff_le_not_ge

instance (priority := 100) : Std.IsPreorder α := ⟨le_refl, Preorder.le_trans⟩
instance (priority := 100) : Std.LawfulOrderLT α := ⟨Preorder.lt_iff_le_not_ge⟩

theorem le_of_lt (h : a < b) : a ≤ b := (lt_iff_le_not_ge.mp h).1
theorem not_le_of_gt (h : a < b) : ¬ b ≤ a := (lt_iff_le_not_ge.mp h).2
theorem not_lt_of_ge (h : a ≤ b) : ¬ b < a := (not_le_of_gt · h)
theorem lt_of_le_not_ge (p : a ≤ b) (q : ¬ b ≤ a) : a < b := lt_iff_le_not_ge.mpr ⟨p, q⟩
theorem le_of_eq (h : a = b) : a ≤ b := h ▸ le_rfl
theorem ge_of_eq (h : a = b) : b ≤ a := h ▸ le_rfl
theorem lt_irrefl (a : α) : ¬ a < a := not_lt_of_ge le_rfl
@[simp] theorem lt_self_iff_false (a : α) : a < a ↔ False := iff_false_intro (lt_irrefl a)
theorem lt_of_le_of_lt (p : a ≤ b) (q : b < c) : a < c :=
  lt_of_le_not_ge (le_trans p (le_of_lt q)) fun h => not_le_of_gt q (le_trans h p)
theorem lt_of_lt_of_le (p : a < b) (q : b ≤ c) : a < c :=
  lt_of_le_not_ge (le_trans (le_of_lt p) q) fun h => not_le_of_gt p (le_trans q h)
theorem lt_trans (p : a < b) (q : b < c) : a < c := lt_of_lt_of_le p (le_of_lt q)
theorem lt_asymm (h : a < b) : ¬ b < a := not_lt_of_ge (le_of_lt h)
theorem ne_of_lt (h : a < b) : a ≠ b := fun e => lt_irrefl b (e ▸ h)
theorem ne_of_gt (h : b < a) : a ≠ b := (ne_of_lt h).symm
theorem ge_trans (p : b ≤ a) (q : c ≤ b) : c ≤ a := le_trans q p
theorem gt_trans (p : b < a) (q : c < b) : c < a := lt_trans q p
theorem lt_of_le_of_lt' (p : b ≤ a) (q : c < b) : c < a := lt_of_lt_of_le q p
theorem lt_of_lt_of_le' (p : b < a) (q : c ≤ b) : c < a := lt_of_le_of_lt q p
theorem le_of_lt_or_eq (h : a < b ∨ a = b) : a ≤ b := h.elim le_of_lt le_of_eq
alias le_trans' := ge_trans
alias lt_trans' := gt_trans
alias gt_of_ge_of_gt := lt_of_le_of_lt'
alias gt_of_gt_of_ge := lt_of_lt_of_le'
alias not_le_of_lt := not_le_of_gt
alias not_lt_of_le := not_lt_of_ge
alias not_lt_of_gt := lt_asymm
alias not_lt_of_lt := lt_asymm

instance (priority := 500) : @Trans α α α LE.le LE.le LE.le := ⟨le_trans⟩
instance (priority := 500) : @Trans α α α LT.lt LT.lt LT.lt := ⟨lt_trans⟩
instance (priority := 500) : @Trans α α α LT.lt LE.le LT.lt := ⟨lt_of_lt_of_le⟩
instance (priority := 500) : @Trans α α α LE.le LT.lt LT.lt := ⟨lt_of_le_of_lt⟩
instance (priority := 500) : @Trans α α α GE.ge GE.ge GE.ge := ⟨ge_trans⟩
instance (priority := 500) : @Trans α α α GT.gt GT.gt GT.gt := ⟨gt_trans⟩
instance (priority := 500) : @Trans α α α GT.gt GE.ge GT.gt := ⟨lt_of_lt_of_le'⟩
instance (priority := 500) : @Trans α α α GE.ge GT.gt GT.gt := ⟨lt_of_le_of_lt'⟩

-- So that `h.le` and `h.ne'` work on a hypothesis.
alias LT.lt.le := le_of_lt
alias LT.lt.ne := ne_of_lt
alias LT.lt.ne' := ne_of_gt
alias LT.lt.trans := lt_trans
alias LT.lt.trans' := gt_trans
alias LT.lt.trans_le := lt_of_lt_of_le
alias LT.lt.trans_le' := lt_of_lt_of_le'
alias LT.lt.trans_eq := lt_of_lt_of_eq
alias LT.lt.not_ge := not_le_of_gt
alias LT.lt.not_le := not_le_of_gt
alias LT.lt.not_gt := lt_asymm
alias LT.lt.not_lt := lt_asymm
alias LT.lt.asymm := lt_asymm
alias LE.le.trans := le_trans
alias LE.le.trans' := ge_trans
alias LE.le.trans_lt := lt_of_le_of_lt
alias LE.le.trans_lt' := lt_of_le_of_lt'
alias LE.le.trans_eq := le_of_le_of_eq
alias LE.le.not_gt := not_lt_of_ge
alias LE.le.not_lt := not_lt_of_ge
alias Eq.le := le_of_eq
alias Eq.ge := ge_of_eq
alias Eq.trans_le := le_of_eq_of_le
alias Eq.trans_lt := lt_of_eq_of_lt
theorem LT.lt.false (h : a < a) : False := lt_irrefl a h
theorem LT.lt.gt (h : a < b) : b > a := h
theorem LE.le.ge (h : a ≤ b) : b ≥ a := h
theorem GT.gt.lt (h : a > b) : b < a := h
theorem GE.ge.le (h : a ≥ b) : b ≤ a := h
end Preorder

@[simp] theorem le_top [LE α] [OrderTop α] : a ≤ ⊤ := OrderTop.le_top a
@[simp] theorem bot_le [LE α] [OrderBot α] : ⊥ ≤ a := OrderBot.bot_le a

section PartialOrder
variable [PartialOrder α]

theorem le_antisymm : a ≤ b → b ≤ a → a = b := PartialOrder.le_antisymm a b
instance (priority := 100) : Std.IsPartialOrder α := ⟨PartialOrder.le_antisymm⟩
theorem ge_antisymm (p : b ≤ a) (q : a ≤ b) : a = b := le_antisymm q p
theorem le_antisymm_iff : a = b ↔ a ≤ b ∧ b ≤ a := ⟨fun h => ⟨h.le, h.ge⟩, fun h => le_antisymm h.1 h.2⟩
theorem lt_of_le_of_ne (p : a ≤ b) (q : a ≠ b) : a < b := lt_of_le_not_ge p (mt (le_antisymm p) q)
theorem lt_of_le_of_ne' (p : a ≤ b) (q : b ≠ a) : a < b := lt_of_le_of_ne p q.symm
theorem eq_or_lt_of_le (h : a ≤ b) : a = b ∨ a < b := (em _).imp_right (lt_of_le_of_ne h)
theorem lt_or_eq_of_le (h : a ≤ b) : a < b ∨ a = b := (eq_or_lt_of_le h).symm
theorem eq_or_lt_of_le' (h : a ≤ b) : b = a ∨ a < b := (eq_or_lt_of_le h).imp_left .symm
theorem le_iff_lt_or_eq : a ≤ b ↔ a < b ∨ a = b := ⟨lt_or_eq_of_le, le_of_lt_or_eq⟩
theorem le_iff_eq_or_lt : a ≤ b ↔ a = b ∨ a < b := le_iff_lt_or_eq.trans or_comm
theorem lt_iff_le_and_ne : a < b ↔ a ≤ b ∧ a ≠ b := ⟨fun h => ⟨h.le, h.ne⟩, fun h => lt_of_le_of_ne h.1 h.2⟩
theorem eq_of_le_of_not_lt (p : a ≤ b) (q : ¬ a < b) : a = b := (eq_or_lt_of_le p).resolve_right q
theorem eq_of_forall_le_iff (h : ∀ c, c ≤ a ↔ c ≤ b) : a = b :=
  le_antisymm ((h a).mp le_rfl) ((h b).mpr le_rfl)
theorem eq_of_forall_ge_iff (h : ∀ c, a ≤ c ↔ b ≤ c) : a = b :=
  le_antisymm ((h b).mpr le_rfl) ((h a).mp le_rfl)
theorem Ne.lt_of_le (q : a ≠ b) (p : a ≤ b) : a < b := lt_of_le_of_ne p q
theorem Ne.lt_of_le' (q : b ≠ a) (p : a ≤ b) : a < b := lt_of_le_of_ne' p q
theorem LE.le.lt_iff_ne (h : a ≤ b) : a < b ↔ a ≠ b := ⟨ne_of_lt, lt_of_le_of_ne h⟩
alias eq_of_le_of_ge := le_antisymm
alias eq_of_le_of_le := le_antisymm
alias eq_or_gt_of_le := eq_or_lt_of_le'
alias LE.le.antisymm := le_antisymm
alias LE.le.antisymm' := ge_antisymm
alias LE.le.lt_of_ne := lt_of_le_of_ne
alias LE.le.lt_of_ne' := lt_of_le_of_ne'
alias LE.le.eq_or_lt := eq_or_lt_of_le
alias LE.le.eq_or_lt' := eq_or_lt_of_le'
alias LE.le.eq_or_gt := eq_or_lt_of_le'
alias LE.le.lt_or_eq := lt_or_eq_of_le
@[simp] theorem le_bot_iff [OrderBot α] : a ≤ ⊥ ↔ a = ⊥ := ⟨(le_antisymm · bot_le), le_of_eq⟩
@[simp] theorem top_le_iff [OrderTop α] : ⊤ ≤ a ↔ a = ⊤ := ⟨le_antisymm le_top, ge_of_eq⟩
theorem disjoint_comm [OrderBot α] : Disjoint a b ↔ Disjoint b a :=
  ⟨fun h _ p q => h q p, fun h _ p q => h q p⟩
@[symm] theorem Disjoint.symm [OrderBot α] (h : Disjoint a b) : Disjoint b a := disjoint_comm.mp h
theorem Disjoint.mono [OrderBot α] (p : a ≤ b) (q : c ≤ d) (h : Disjoint b d) : Disjoint a c :=
  fun _ r s => h (r.trans p) (s.trans q)
end PartialOrder

section Lattice
variable [Lattice α]

@[simp] theorem sup_le_iff : a ⊔ b ≤ c ↔ a ≤ c ∧ b ≤ c := Lattice.sup_le_iff a b c
@[simp] theorem le_inf_iff : a ≤ b ⊓ c ↔ a ≤ b ∧ a ≤ c := Lattice.le_inf_iff a b c
@[simp] theorem le_sup_left : a ≤ a ⊔ b := (sup_le_iff.mp le_rfl).1
@[simp] theorem le_sup_right : b ≤ a ⊔ b := (sup_le_iff.mp le_rfl).2
@[simp] theorem inf_le_left : a ⊓ b ≤ a := (le_inf_iff.mp le_rfl).1
@[simp] theorem inf_le_right : a ⊓ b ≤ b := (le_inf_iff.mp le_rfl).2
theorem sup_le (p : a ≤ c) (q : b ≤ c) : a ⊔ b ≤ c := sup_le_iff.mpr ⟨p, q⟩
theorem le_inf (p : a ≤ b) (q : a ≤ c) : a ≤ b ⊓ c := le_inf_iff.mpr ⟨p, q⟩
theorem le_sup_of_le_left (h : c ≤ a) : c ≤ a ⊔ b := h.trans le_sup_left
theorem le_sup_of_le_right (h : c ≤ b) : c ≤ a ⊔ b := h.trans le_sup_right
theorem inf_le_of_left_le (h : a ≤ c) : a ⊓ b ≤ c := inf_le_left.trans h
theorem inf_le_of_right_le (h : b ≤ c) : a ⊓ b ≤ c := inf_le_right.trans h
theorem sup_le_sup (p : a ≤ b) (q : c ≤ d) : a ⊔ c ≤ b ⊔ d := sup_le (le_sup_of_le_left p) (le_sup_of_le_right q)
theorem inf_le_inf (p : a ≤ b) (q : c ≤ d) : a ⊓ c ≤ b ⊓ d := le_inf (inf_le_of_left_le p) (inf_le_of_right_le q)
@[simp] theorem sup_eq_left : a ⊔ b = a ↔ b ≤ a := by simp [le_antisymm_iff]
@[simp] theorem sup_eq_right : a ⊔ b = b ↔ a ≤ b := by simp [le_antisymm_iff]
@[simp] theorem inf_eq_left : a ⊓ b = a ↔ a ≤ b := by simp [le_antisymm_iff]
@[simp] theorem inf_eq_right : a ⊓ b = b ↔ b ≤ a := by simp [le_antisymm_iff]
@[simp] theorem sup_of_le_left (h : b ≤ a) : a ⊔ b = a := sup_eq_left.mpr h
@[simp] theorem sup_of_le_right (h : a ≤ b) : a ⊔ b = b := sup_eq_right.mpr h
@[simp] theorem inf_of_le_left (h : a ≤ b) : a ⊓ b = a := inf_eq_left.mpr h
@[simp] theorem inf_of_le_right (h : b ≤ a) : a ⊓ b = b := inf_eq_right.mpr h
variable (a b c : α)
theorem sup_comm : a ⊔ b = b ⊔ a := eq_of_forall_ge_iff (by simp [and_comm])
theorem inf_comm : a ⊓ b = b ⊓ a := eq_of_forall_le_iff (by simp [and_comm])
theorem sup_assoc : a ⊔ b ⊔ c = a ⊔ (b ⊔ c) := eq_of_forall_ge_iff (by simp [and_assoc])
theorem inf_assoc : a ⊓ b ⊓ c = a ⊓ (b ⊓ c) := eq_of_forall_le_iff (by simp [and_assoc])
theorem sup_idem : a ⊔ a = a := by simp
theorem inf_idem : a ⊓ a = a := by simp
theorem inf_sup_self {a b : α} : a ⊓ (a ⊔ b) = a := by simp
theorem sup_inf_self {a b : α} : a ⊔ a ⊓ b = a := by simp
instance (priority := low) : Std.Commutative (α := α) max := ⟨sup_comm⟩
instance (priority := low) : Std.Associative (α := α) max := ⟨sup_assoc⟩
instance (priority := low) : Std.Commutative (α := α) min := ⟨inf_comm⟩
instance (priority := low) : Std.Associative (α := α) min := ⟨inf_assoc⟩
theorem disjoint_iff [OrderBot α] {a b : α} : Disjoint a b ↔ a ⊓ b = ⊥ :=
  ⟨fun h => le_bot_iff.mp (h inf_le_left inf_le_right), fun h _ p q => h ▸ le_inf p q⟩
end Lattice

section DistribLattice
variable [DistribLattice α] (a b c : α)

theorem sup_inf_left : a ⊔ b ⊓ c = (a ⊔ b) ⊓ (a ⊔ c) :=
  le_antisymm (le_inf (sup_le_sup le_rfl inf_le_left) (sup_le_sup le_rfl inf_le_right))
    (DistribLattice.le_sup_inf a b c)
theorem sup_inf_right : a ⊓ b ⊔ c = (a ⊔ c) ⊓ (b ⊔ c) := by simp only [sup_comm _ c, sup_inf_left]
theorem inf_sup_left : a ⊓ (b ⊔ c) = a ⊓ b ⊔ a ⊓ c := by
  rw [sup_inf_left, sup_of_le_right inf_le_left, sup_inf_right, ← inf_assoc, inf_sup_self]
theorem inf_sup_right : (a ⊔ b) ⊓ c = a ⊓ c ⊔ b ⊓ c := by simp only [inf_comm _ c, inf_sup_left]
end DistribLattice

section LinearOrder
variable [LinearOrder α]

theorem le_total (a b : α) : a ≤ b ∨ b ≤ a := LinearOrder.le_total a b
instance (priority := 100) : Std.IsLinearOrder α := { le_total }
theorem le_of_not_ge (h : ¬ a ≤ b) : b ≤ a := (le_total a b).resolve_left h
theorem lt_of_not_ge (h : ¬ b ≤ a) : a < b := lt_of_le_not_ge (le_of_not_ge h) h
@[simp] theorem not_le : ¬ a ≤ b ↔ b < a := ⟨lt_of_not_ge, not_le_of_gt⟩
@[simp] theorem not_lt : ¬ a < b ↔ b ≤ a := not_iff_comm.mp not_le
theorem le_of_not_gt (h : ¬ b < a) : a ≤ b := not_lt.mp h
theorem lt_iff_not_ge : a < b ↔ ¬ b ≤ a := not_le.symm
theorem le_or_gt (a b : α) : a ≤ b ∨ b < a := (em _).imp_right lt_of_not_ge
theorem lt_or_ge (a b : α) : a < b ∨ b ≤ a := (le_or_gt b a).symm
theorem lt_trichotomy (a b : α) : a < b ∨ a = b ∨ b < a := by grind
theorem lt_or_gt_of_ne (h : a ≠ b) : a < b ∨ b < a := by grind
theorem ne_iff_lt_or_gt : a ≠ b ↔ a < b ∨ b < a := by grind
@[simp] theorem lt_or_lt_iff_ne : a < b ∨ b < a ↔ a ≠ b := ne_iff_lt_or_gt.symm
theorem le_iff_le_iff_lt_iff_lt [LinearOrder β] {c d : β} : (a ≤ b ↔ c ≤ d) ↔ (b < a ↔ d < c) := by
  rw [← not_le, ← not_le, not_iff_not]
theorem lt_iff_lt_of_le_iff_le [LinearOrder β] {c d : β} (h : a ≤ b ↔ c ≤ d) : b < a ↔ d < c :=
  le_iff_le_iff_lt_iff_lt.mp h
theorem le_of_forall_lt (h : ∀ c, c < a → c < b) : a ≤ b := le_of_not_gt fun k => lt_irrefl b (h b k)
alias le_of_not_le := le_of_not_ge
alias lt_of_not_le := lt_of_not_ge
alias le_of_not_lt := le_of_not_gt
alias lt_iff_not_le := lt_iff_not_ge
alias le_or_lt := le_or_gt
alias lt_or_le := lt_or_ge
alias lt_or_lt_of_ne := lt_or_gt_of_ne
alias Ne.lt_or_gt := lt_or_gt_of_ne
alias Ne.lt_or_lt := lt_or_gt_of_ne

theorem max_eq_left (h : b ≤ a) : max a b = a := sup_of_le_left h
theorem max_eq_right (h : a ≤ b) : max a b = b := sup_of_le_right h
theorem min_eq_left (h : a ≤ b) : min a b = a := inf_of_le_left h
theorem min_eq_right (h : b ≤ a) : min a b = b := inf_of_le_right h
@[grind =] theorem max_def (a b : α) : max a b = if a ≤ b then b else a := by
  split; exact max_eq_right ‹_›; exact max_eq_left (le_of_not_ge ‹_›)
@[grind =] theorem min_def (a b : α) : min a b = if a ≤ b then a else b := by
  split; exact min_eq_left ‹_›; exact min_eq_right (le_of_not_ge ‹_›)
theorem max_eq_left_of_lt (h : b < a) : max a b = a := max_eq_left h.le
theorem max_eq_right_of_lt (h : a < b) : max a b = b := max_eq_right h.le
theorem min_eq_left_of_lt (h : a < b) : min a b = a := min_eq_left h.le
theorem min_eq_right_of_lt (h : b < a) : min a b = b := min_eq_right h.le
theorem le_max_left (a b : α) : a ≤ max a b := le_sup_left
theorem le_max_right (a b : α) : b ≤ max a b := le_sup_right
theorem min_le_left (a b : α) : min a b ≤ a := inf_le_left
theorem min_le_right (a b : α) : min a b ≤ b := inf_le_right
theorem min_le_max : min a b ≤ max a b := inf_le_left.trans le_sup_left
theorem max_le_max (p : a ≤ c) (q : b ≤ d) : max a b ≤ max c d := sup_le_sup p q
theorem min_le_min (p : a ≤ c) (q : b ≤ d) : min a b ≤ min c d := inf_le_inf p q
theorem max_cases (a b : α) : max a b = a ∧ b ≤ a ∨ max a b = b ∧ a < b := by grind
theorem min_cases (a b : α) : min a b = a ∧ a ≤ b ∨ min a b = b ∧ b < a := by grind
theorem max_choice (a b : α) : max a b = a ∨ max a b = b := (max_cases a b).imp (·.1) (·.1)
theorem min_choice (a b : α) : min a b = a ∨ min a b = b := (min_cases a b).imp (·.1) (·.1)
@[simp] theorem le_max_iff : a ≤ max b c ↔ a ≤ b ∨ a ≤ c := by grind
@[simp] theorem min_le_iff : min a b ≤ c ↔ a ≤ c ∨ b ≤ c := by grind
@[simp] theorem lt_max_iff : a < max b c ↔ a < b ∨ a < c := by grind
@[simp] theorem max_lt_iff : max a b < c ↔ a < c ∧ b < c := by grind
@[simp] theorem lt_min_iff : a < min b c ↔ a < b ∧ a < c := by grind
@[simp] theorem min_lt_iff : min a b < c ↔ a < c ∨ b < c := by grind
theorem max_eq_iff : max a b = c ↔ a = c ∧ b ≤ a ∨ b = c ∧ a ≤ b := by grind
theorem min_eq_iff : min a b = c ↔ a = c ∧ a ≤ b ∨ b = c ∧ b ≤ a := by grind
theorem max_lt (p : a < c) (q : b < c) : max a b < c := max_lt_iff.mpr ⟨p, q⟩
theorem lt_min (p : a < b) (q : a < c) : a < min b c := lt_min_iff.mpr ⟨p, q⟩
theorem lt_max_of_lt_left (h : a < b) : a < max b c := lt_max_iff.mpr (.inl h)
theorem lt_max_of_lt_right (h : a < c) : a < max b c := lt_max_iff.mpr (.inr h)
theorem min_lt_of_left_lt (h : a < c) : min a b < c := min_lt_iff.mpr (.inl h)
theorem min_lt_of_right_lt (h : b < c) : min a b < c := min_lt_iff.mpr (.inr h)
theorem le_of_max_le_left (h : max a b ≤ c) : a ≤ c := le_sup_left.trans h
theorem le_of_max_le_right (h : max a b ≤ c) : b ≤ c := le_sup_right.trans h
theorem max_left_comm (a b c : α) : max a (max b c) = max b (max a c) := by ac_rfl
theorem min_left_comm (a b c : α) : min a (min b c) = min b (min a c) := by ac_rfl
alias max_le := sup_le
alias le_min := le_inf
alias max_le_iff := sup_le_iff
alias le_min_iff := le_inf_iff
alias max_comm := sup_comm
alias min_comm := inf_comm
alias max_assoc := sup_assoc
alias min_assoc := inf_assoc
alias max_self := sup_idem
alias min_self := inf_idem
alias max_eq_left_iff := sup_eq_left
alias max_eq_right_iff := sup_eq_right
alias min_eq_left_iff := inf_eq_left
alias min_eq_right_iff := inf_eq_right
alias le_max_of_le_left := le_sup_of_le_left
alias le_max_of_le_right := le_sup_of_le_right
alias min_le_of_left_le := inf_le_of_left_le
alias min_le_of_right_le := inf_le_of_right_le
alias le_sup_iff := le_max_iff
alias inf_le_iff := min_le_iff
alias lt_sup_iff := lt_max_iff
alias sup_lt_iff := max_lt_iff
alias lt_inf_iff := lt_min_iff
alias inf_lt_iff := min_lt_iff
end LinearOrder

/-- A linear order, from the laws as core Lean states them. -/
@[instance_reducible] def LinearOrder.ofStd (α : Type u) [LE α] [LT α] [Max α] [Min α]
    [Std.LawfulOrderLT α] [Std.IsLinearOrder α] [DecidableLE α] [DecidableLT α] [DecidableEq α]
    (max_def : ∀ a b : α, max a b = if a ≤ b then b else a)
    (min_def : ∀ a b : α, min a b = if a ≤ b then a else b) : LinearOrder α where
  le_refl := Std.IsPreorder.le_refl
  le_trans := Std.IsPreorder.le_trans
  le_antisymm := Std.IsPartialOrder.le_antisymm
  le_total := Std.IsLinearPreorder.le_total
  lt_iff_le_not_ge := Std.LawfulOrderLT.lt_iff
  sup_le_iff a b c := by rw [max_def]; grind
  le_inf_iff a b c := by rw [min_def]; grind

instance Nat.instLinearOrder : LinearOrder ℕ := .ofStd ℕ (fun _ _ => rfl) fun _ _ => rfl
instance Int.instLinearOrder : LinearOrder ℤ := .ofStd ℤ (fun _ _ => rfl) fun _ _ => rfl
instance Rat.instLinearOrder : LinearOrder ℚ := .ofStd ℚ (fun _ _ => rfl) fun _ _ => rfl
instance : OrderBot ℕ := { bot := 0, bot_le := Nat.zero_le }
@[simp] theorem Nat.bot_eq_zero : (⊥ : ℕ) = 0 := rfl

/-- The order that an injection into a linear order induces. -/
@[instance_reducible] def LinearOrder.lift [LinearOrder β] [DecidableEq α] (f : α → β)
    (injective : f.Injective) : LinearOrder α where
  le a b := f a ≤ f b
  lt a b := f a < f b
  max a b := if f a ≤ f b then b else a
  min a b := if f a ≤ f b then a else b
  le_refl _ := le_rfl
  le_trans _ _ _ := le_trans
  le_antisymm _ _ p q := injective (le_antisymm p q)
  le_total _ _ := le_total ..
  lt_iff_le_not_ge _ _ := lt_iff_le_not_ge
  sup_le_iff a b c := by grind
  le_inf_iff a b c := by grind
  toDecidableLE a b := inferInstanceAs (Decidable (f a ≤ f b))
  toDecidableLT a b := inferInstanceAs (Decidable (f a < f b))

instance (n : ℕ) : LinearOrder (Fin n) := .lift Fin.val Fin.val_injective
instance [LinearOrder α] (p : α → Prop) : LinearOrder (Subtype p) := .lift _ Subtype.val_injective

section Monotone
variable [Preorder β] {f : α → β}

theorem StrictMono.monotone [PartialOrder α] (h : StrictMono f) : Monotone f := fun _ _ le =>
  le.eq_or_lt.elim (· ▸ le_rfl) (h · |>.le)
theorem StrictAnti.antitone [PartialOrder α] (h : StrictAnti f) : Antitone f := fun _ _ le =>
  le.eq_or_lt.elim (· ▸ le_rfl) (h · |>.le)

section
variable [Preorder α] [Preorder γ] {g : β → γ}

theorem monotone_id : Monotone (id : α → α) := fun _ _ => id
theorem strictMono_id : StrictMono (id : α → α) := fun _ _ => id
theorem monotone_const {c : β} : Monotone fun _ : α => c := fun _ _ _ => le_rfl
theorem Monotone.comp (hg : Monotone g) (hf : Monotone f) : Monotone (g ∘ f) := fun _ _ h => hg (hf h)
theorem StrictMono.comp (hg : StrictMono g) (hf : StrictMono f) : StrictMono (g ∘ f) := fun _ _ h => hg (hf h)
end

variable [LinearOrder α]

theorem StrictMono.le_iff_le (h : StrictMono f) {a b : α} : f a ≤ f b ↔ a ≤ b :=
  ⟨fun le => le_of_not_gt (h · |>.not_ge le), (h.monotone ·)⟩
theorem StrictMono.lt_iff_lt (h : StrictMono f) {a b : α} : f a < f b ↔ a < b := by
  simp only [lt_iff_le_not_ge, h.le_iff_le]
theorem StrictAnti.le_iff_ge (h : StrictAnti f) {a b : α} : f a ≤ f b ↔ b ≤ a :=
  ⟨fun le => le_of_not_gt (h · |>.not_ge le), (h.antitone ·)⟩
theorem StrictAnti.lt_iff_gt (h : StrictAnti f) {a b : α} : f a < f b ↔ b < a := by
  simp only [lt_iff_le_not_ge, h.le_iff_ge]
alias StrictAnti.le_iff_le := StrictAnti.le_iff_ge
alias StrictAnti.lt_iff_lt := StrictAnti.lt_iff_gt
theorem StrictMono.injective (h : StrictMono f) : f.Injective := fun _ _ e =>
  le_antisymm (h.le_iff_le.mp e.le) (h.le_iff_le.mp e.ge)
theorem StrictAnti.injective (h : StrictAnti f) : f.Injective := fun _ _ e =>
  le_antisymm (h.le_iff_ge.mp e.ge) (h.le_iff_ge.mp e.le)
theorem Monotone.reflect_lt (h : Monotone f) {a b : α} (lt : f a < f b) : a < b :=
  lt_of_not_ge (h · |>.not_gt lt)

variable {f : ℕ → β}

theorem monotone_nat_of_le_succ (h : ∀ n, f n ≤ f (n + 1)) : Monotone f := fun _ _ le => by
  induction le with | refl => rfl | step _ ih => exact ih.trans (h _)
theorem antitone_nat_of_succ_le (h : ∀ n, f (n + 1) ≤ f n) : Antitone f := fun _ _ le => by
  induction le with | refl => rfl | step _ ih => exact (h _).trans ih
theorem strictMono_nat_of_lt_succ (h : ∀ n, f n < f (n + 1)) : StrictMono f := fun a _ lt =>
  (h a).trans_le (monotone_nat_of_le_succ (h · |>.le) lt)
theorem strictAnti_nat_of_succ_lt (h : ∀ n, f (n + 1) < f n) : StrictAnti f := fun a _ lt =>
  (antitone_nat_of_succ_le (h · |>.le) lt).trans_lt (h a)
theorem StrictMono.id_le {f : ℕ → ℕ} (h : StrictMono f) (n : ℕ) : n ≤ f n := by
  induction n with | zero => omega | succ n ih => exact Nat.lt_of_le_of_lt ih (h n.lt_succ_self)
theorem StrictMono.le_apply {f : ℕ → ℕ} (h : StrictMono f) {n : ℕ} : n ≤ f n := h.id_le n
end Monotone

theorem Monotone.strictMono_of_injective [Preorder α] [PartialOrder β] {f : α → β} (h : Monotone f)
    (injective : f.Injective) : StrictMono f := fun _ _ lt => (h lt.le).lt_of_ne (injective.ne lt.ne)
theorem Monotone.map_max [LinearOrder α] [LinearOrder β] {f : α → β} (h : Monotone f) :
    f (max a b) = max (f a) (f b) := by rcases le_total a b with le | le <;> simp [le, h le]
theorem Monotone.map_min [LinearOrder α] [LinearOrder β] {f : α → β} (h : Monotone f) :
    f (min a b) = min (f a) (f b) := by rcases le_total a b with le | le <;> simp [le, h le]
