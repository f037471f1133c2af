import Library.Theorems.Group
import Library.Theorems.Order

/-! Inequalities between sums and differences. -/

universe u
variable {α : Type u} {a b c d : α}

section Monoid
variable [AddCommMonoid α] [PartialOrder α] [IsOrderedAddMonoid α]

theorem add_le_add (p : a ≤ b) (q : c ≤ d) : a + c ≤ b + d :=
  (IsOrderedAddMonoid.add_le_add_left a b p c).trans
    (add_comm c b ▸ add_comm d b ▸ IsOrderedAddMonoid.add_le_add_left c d q b)
theorem add_le_add_left (h : b ≤ c) (a : α) : a + b ≤ a + c := add_le_add le_rfl h
theorem add_le_add_right (h : b ≤ c) (a : α) : b + a ≤ c + a := add_le_add h le_rfl
theorem add_le_add_three {e f : α} (p : a ≤ d) (q : b ≤ e) (r : c ≤ f) : a + b + c ≤ d + e + f :=
  add_le_add (add_le_add p q) r
theorem le_add_of_le_of_nonneg (p : b ≤ c) (q : 0 ≤ a) : b ≤ c + a := by simpa using add_le_add p q
theorem le_add_of_nonneg_of_le (p : 0 ≤ a) (q : b ≤ c) : b ≤ a + c := by simpa using add_le_add p q
theorem add_le_of_le_of_nonpos (p : b ≤ c) (q : a ≤ 0) : b + a ≤ c := by simpa using add_le_add p q
theorem le_add_of_nonneg_right (h : 0 ≤ b) : a ≤ a + b := le_add_of_le_of_nonneg le_rfl h
theorem le_add_of_nonneg_left (h : 0 ≤ b) : a ≤ b + a := le_add_of_nonneg_of_le h le_rfl
theorem add_le_of_nonpos_right (h : b ≤ 0) : a + b ≤ a := add_le_of_le_of_nonpos le_rfl h
theorem lt_add_of_lt_of_nonneg (p : b < c) (q : 0 ≤ a) : b < c + a := p.trans_le (le_add_of_nonneg_right q)
theorem add_nonneg (p : 0 ≤ a) (q : 0 ≤ b) : 0 ≤ a + b := le_add_of_le_of_nonneg p q
theorem add_nonpos (p : a ≤ 0) (q : b ≤ 0) : a + b ≤ 0 := add_le_of_le_of_nonpos p q
theorem add_pos_of_pos_of_nonneg (p : 0 < a) (q : 0 ≤ b) : 0 < a + b := lt_add_of_lt_of_nonneg p q
theorem add_pos_of_nonneg_of_pos (p : 0 ≤ a) (q : 0 < b) : 0 < a + b := q.trans_le (le_add_of_nonneg_left p)
theorem add_pos (p : 0 < a) (q : 0 < b) : 0 < a + b := add_pos_of_pos_of_nonneg p q.le
theorem add_neg_of_neg_of_nonpos (p : a < 0) (q : b ≤ 0) : a + b < 0 := (add_le_of_nonpos_right q).trans_lt p
theorem add_neg (p : a < 0) (q : b < 0) : a + b < 0 := add_neg_of_neg_of_nonpos p q.le
theorem add_eq_zero_iff_of_nonneg (p : 0 ≤ a) (q : 0 ≤ b) : a + b = 0 ↔ a = 0 ∧ b = 0 :=
  ⟨fun h => ⟨p.antisymm' (h ▸ le_add_of_nonneg_right q), q.antisymm' (h ▸ le_add_of_nonneg_left p)⟩,
    by simp +contextual⟩
alias add_eq_zero_iff' := add_eq_zero_iff_of_nonneg
end Monoid

section Cancel
variable [AddCommMonoid α] [PartialOrder α] [IsOrderedCancelAddMonoid α]

theorem le_of_add_le_add_left (h : a + b ≤ a + c) : b ≤ c := IsOrderedCancelAddMonoid.le_of_add_le_add_left a b c h
@[simp] theorem add_le_add_iff_left (a : α) {b c : α} : a + b ≤ a + c ↔ b ≤ c :=
  ⟨le_of_add_le_add_left, (add_le_add le_rfl ·)⟩
@[simp] theorem add_le_add_iff_right (a : α) {b c : α} : b + a ≤ c + a ↔ b ≤ c := by simp [add_comm _ a]
@[simp] theorem add_lt_add_iff_left (a : α) {b c : α} : a + b < a + c ↔ b < c := by simp [lt_iff_le_not_ge]
@[simp] theorem add_lt_add_iff_right (a : α) {b c : α} : b + a < c + a ↔ b < c := by simp [lt_iff_le_not_ge]

instance (priority := 100) : Lean.Grind.OrderedAdd α := ⟨fun c => (add_le_add_iff_right c).symm⟩
instance (priority := 100) IsOrderedCancelAddMonoid.toIsCancelAdd : IsCancelAdd α :=
  ⟨by simp +contextual [le_antisymm_iff], by simp +contextual [le_antisymm_iff]⟩

theorem le_of_add_le_add_right (h : b + a ≤ c + a) : b ≤ c := by simpa using h
theorem lt_of_add_lt_add_left (h : a + b < a + c) : b < c := by simpa using h
theorem lt_of_add_lt_add_right (h : b + a < c + a) : b < c := by simpa using h
theorem add_lt_add_left (h : b < c) (a : α) : a + b < a + c := by simpa
theorem add_lt_add_right (h : b < c) (a : α) : b + a < c + a := by simpa
theorem add_lt_add_of_le_of_lt (p : a ≤ b) (q : c < d) : a + c < b + d :=
  (add_le_add p le_rfl).trans_lt (by simpa)
theorem add_lt_add_of_lt_of_le (p : a < b) (q : c ≤ d) : a + c < b + d :=
  (add_le_add le_rfl q).trans_lt (by simpa)
theorem add_lt_add (p : a < b) (q : c < d) : a + c < b + d := add_lt_add_of_le_of_lt p.le q
@[simp] theorem le_add_iff_nonneg_right (a : α) {b : α} : a ≤ a + b ↔ 0 ≤ b := by
  rw [← add_le_add_iff_left a (b := 0), add_zero]
@[simp] theorem le_add_iff_nonneg_left (a : α) {b : α} : a ≤ b + a ↔ 0 ≤ b := by simp [add_comm b]
@[simp] theorem add_le_iff_nonpos_right (a : α) {b : α} : a + b ≤ a ↔ b ≤ 0 := by
  rw [← add_le_add_iff_left a (c := 0), add_zero]
@[simp] theorem add_le_iff_nonpos_left : a + b ≤ b ↔ a ≤ 0 := by simp [add_comm a]
@[simp] theorem lt_add_iff_pos_right (a : α) {b : α} : a < a + b ↔ 0 < b := by simp [lt_iff_le_not_ge]
@[simp] theorem lt_add_iff_pos_left (a : α) {b : α} : a < b + a ↔ 0 < b := by simp [lt_iff_le_not_ge]
@[simp] theorem add_lt_iff_neg_left : a + b < a ↔ b < 0 := by simp [lt_iff_le_not_ge]
@[simp] theorem add_lt_iff_neg_right (b : α) {a : α} : a + b < b ↔ a < 0 := by simp [lt_iff_le_not_ge]
theorem lt_add_of_pos_right (a : α) {b : α} (h : 0 < b) : a < a + b := by simpa
theorem lt_add_of_pos_left (a : α) {b : α} (h : 0 < b) : a < b + a := by simpa
theorem lt_add_of_le_of_pos (p : b ≤ c) (q : 0 < a) : b < c + a := p.trans_lt (by simpa)
theorem lt_add_of_pos_of_le (p : 0 < a) (q : b ≤ c) : b < a + c := q.trans_lt (by simpa)
end Cancel

export ExistsAddOfLE (exists_add_of_le)

section Canonical
variable [AddCommMonoid α] [PartialOrder α] [CanonicallyOrderedAdd α]

@[simp] theorem le_self_add : a ≤ a + b := CanonicallyOrderedAdd.le_self_add a b
@[simp] theorem le_add_self : a ≤ b + a := add_comm a b ▸ le_self_add
@[simp] theorem zero_le (a : α) : 0 ≤ a := zero_add a ▸ le_self_add
theorem le_add_right (h : a ≤ b) : a ≤ b + c := h.trans le_self_add
theorem le_add_left (h : a ≤ c) : a ≤ b + c := h.trans le_add_self
theorem le_iff_exists_add : a ≤ b ↔ ∃ c, b = a + c := ⟨exists_add_of_le, fun ⟨_, h⟩ => h ▸ le_self_add⟩
@[simp] theorem nonpos_iff_eq_zero : a ≤ 0 ↔ a = 0 := by simp [le_antisymm_iff]
alias le_zero_iff := nonpos_iff_eq_zero
theorem pos_iff_ne_zero : 0 < a ↔ a ≠ 0 := by simp [lt_iff_le_not_ge]
alias zero_lt_iff := pos_iff_ne_zero
theorem pos_of_ne_zero (h : a ≠ 0) : 0 < a := pos_iff_ne_zero.mpr h
theorem eq_zero_or_pos (a : α) : a = 0 ∨ 0 < a := (zero_le a).eq_or_lt'
@[simp] theorem not_lt_zero' : ¬ a < 0 := (zero_le a).not_gt
@[simp] theorem add_eq_zero : a + b = 0 ↔ a = 0 ∧ b = 0 :=
  ⟨fun h => ⟨nonpos_iff_eq_zero.mp (h ▸ le_self_add), nonpos_iff_eq_zero.mp (h ▸ le_add_self)⟩,
    by simp +contextual⟩
alias add_eq_zero_iff := add_eq_zero
@[simp] theorem add_pos_iff : 0 < a + b ↔ 0 < a ∨ 0 < b := by simp only [pos_iff_ne_zero, ne_eq, add_eq_zero, not_and_or]
end Canonical

instance : CanonicallyOrderedAdd ℕ :=
  { exists_add_of_le := Nat.exists_eq_add_of_le, le_self_add := Nat.le_add_right, le_add_self := Nat.le_add_left }

section Group
variable [AddCommGroup α] [PartialOrder α]

instance (priority := 100) : ExistsAddOfLE α := ⟨fun {a b} _ => ⟨b - a, by simp⟩⟩

variable [IsOrderedAddMonoid α]

instance (priority := 100) IsOrderedAddMonoid.toIsOrderedCancelAddMonoid : IsOrderedCancelAddMonoid α where
  le_of_add_le_add_left a b c h := by simpa using add_le_add (le_refl (-a)) h

theorem sub_le_iff_le_add : a - c ≤ b ↔ a ≤ b + c := by rw [← add_le_add_iff_right c, sub_add_cancel]
theorem le_sub_iff_add_le : a ≤ c - b ↔ a + b ≤ c := by rw [← add_le_add_iff_right b, sub_add_cancel]
theorem sub_lt_iff_lt_add : a - c < b ↔ a < b + c := by rw [← add_lt_add_iff_right c, sub_add_cancel]
theorem lt_sub_iff_add_lt : a < c - b ↔ a + b < c := by rw [← add_lt_add_iff_right b, sub_add_cancel]
theorem sub_le_iff_le_add' : a - b ≤ c ↔ a ≤ b + c := by rw [sub_le_iff_le_add, add_comm]
theorem le_sub_iff_add_le' : b ≤ c - a ↔ a + b ≤ c := by rw [le_sub_iff_add_le, add_comm]
theorem sub_lt_iff_lt_add' : a - b < c ↔ a < b + c := by rw [sub_lt_iff_lt_add, add_comm]
theorem lt_sub_iff_add_lt' : b < c - a ↔ a + b < c := by rw [lt_sub_iff_add_lt, add_comm]
@[simp] theorem sub_nonneg : 0 ≤ a - b ↔ b ≤ a := by rw [le_sub_iff_add_le, zero_add]
@[simp] theorem sub_pos : 0 < a - b ↔ b < a := by rw [lt_sub_iff_add_lt, zero_add]
@[simp] theorem sub_nonpos : a - b ≤ 0 ↔ a ≤ b := by rw [sub_le_iff_le_add, zero_add]
@[simp] theorem sub_neg : a - b < 0 ↔ a < b := by rw [sub_lt_iff_lt_add, zero_add]
alias sub_lt_zero := sub_neg
theorem sub_nonneg_of_le (h : b ≤ a) : 0 ≤ a - b := sub_nonneg.mpr h
theorem sub_pos_of_lt (h : b < a) : 0 < a - b := sub_pos.mpr h
theorem sub_nonpos_of_le (h : a ≤ b) : a - b ≤ 0 := sub_nonpos.mpr h
theorem sub_neg_of_lt (h : a < b) : a - b < 0 := sub_neg.mpr h
theorem le_of_sub_nonneg (h : 0 ≤ a - b) : b ≤ a := sub_nonneg.mp h
theorem lt_of_sub_pos (h : 0 < a - b) : b < a := sub_pos.mp h
theorem le_of_sub_nonpos (h : a - b ≤ 0) : a ≤ b := sub_nonpos.mp h
theorem lt_of_sub_neg (h : a - b < 0) : a < b := sub_neg.mp h
@[simp] theorem neg_le_neg_iff : -a ≤ -b ↔ b ≤ a := by rw [← sub_nonneg, neg_sub_neg, sub_nonneg]
@[simp] theorem neg_lt_neg_iff : -a < -b ↔ b < a := by rw [← sub_pos, neg_sub_neg, sub_pos]
theorem neg_le_neg (h : a ≤ b) : -b ≤ -a := by simpa
theorem neg_lt_neg (h : a < b) : -b < -a := by simpa
theorem neg_le : -a ≤ b ↔ -b ≤ a := by rw [← neg_le_neg_iff, neg_neg]
theorem le_neg : a ≤ -b ↔ b ≤ -a := by rw [← neg_le_neg_iff, neg_neg]
theorem neg_lt : -a < b ↔ -b < a := by rw [← neg_lt_neg_iff, neg_neg]
theorem lt_neg : a < -b ↔ b < -a := by rw [← neg_lt_neg_iff, neg_neg]
@[simp] theorem neg_nonneg : 0 ≤ -a ↔ a ≤ 0 := by rw [le_neg, neg_zero]
@[simp] theorem neg_nonpos : -a ≤ 0 ↔ 0 ≤ a := by rw [neg_le, neg_zero]
@[simp] theorem neg_pos : 0 < -a ↔ a < 0 := by rw [lt_neg, neg_zero]
@[simp] theorem neg_lt_zero : -a < 0 ↔ 0 < a := by rw [neg_lt, neg_zero]
alias neg_neg_iff_pos := neg_lt_zero
alias Left.nonneg_neg_iff := neg_nonneg
alias Left.neg_nonpos_iff := neg_nonpos
alias Left.neg_pos_iff := neg_pos
alias Left.neg_neg_iff := neg_lt_zero
theorem neg_pos_of_neg (h : a < 0) : 0 < -a := neg_pos.mpr h
theorem neg_neg_of_pos (h : 0 < a) : -a < 0 := neg_lt_zero.mpr h
theorem neg_nonneg_of_nonpos (h : a ≤ 0) : 0 ≤ -a := neg_nonneg.mpr h
theorem neg_nonpos_of_nonneg (h : 0 ≤ a) : -a ≤ 0 := neg_nonpos.mpr h
theorem neg_le_self (h : 0 ≤ a) : -a ≤ a := (neg_nonpos.mpr h).trans h
theorem neg_lt_self (h : 0 < a) : -a < a := (neg_lt_zero.mpr h).trans h
theorem neg_le_iff_add_nonneg : -a ≤ b ↔ 0 ≤ b + a := by rw [← sub_nonneg, sub_neg_eq_add]
theorem neg_lt_iff_pos_add : -a < b ↔ 0 < b + a := by rw [← sub_pos, sub_neg_eq_add]
@[simp] theorem sub_le_sub_iff_left (a : α) : a - b ≤ a - c ↔ c ≤ b := by simp [sub_eq_add_neg]
@[simp] theorem sub_le_sub_iff_right (c : α) : a - c ≤ b - c ↔ a ≤ b := by simp [sub_eq_add_neg]
@[simp] theorem sub_lt_sub_iff_left (a : α) : a - b < a - c ↔ c < b := by simp [sub_eq_add_neg]
@[simp] theorem sub_lt_sub_iff_right (c : α) : a - c < b - c ↔ a < b := by simp [sub_eq_add_neg]
theorem sub_le_sub_left (h : a ≤ b) (c : α) : c - b ≤ c - a := by simpa
theorem sub_le_sub_right (h : a ≤ b) (c : α) : a - c ≤ b - c := by simpa
theorem sub_lt_sub_left (h : a < b) (c : α) : c - b < c - a := by simpa
theorem sub_lt_sub_right (h : a < b) (c : α) : a - c < b - c := by simpa
theorem sub_le_sub (p : a ≤ b) (q : c ≤ d) : a - d ≤ b - c := (sub_le_sub_right p d).trans (by simpa)
theorem sub_lt_sub (p : a < b) (q : c < d) : a - d < b - c := (sub_lt_sub_right p d).trans (by simpa)
@[simp] theorem sub_le_self_iff (a : α) {b : α} : a - b ≤ a ↔ 0 ≤ b := by simp [sub_eq_add_neg]
@[simp] theorem sub_lt_self_iff (a : α) {b : α} : a - b < a ↔ 0 < b := by simp [sub_eq_add_neg]
theorem sub_le_self (a : α) (h : 0 ≤ b) : a - b ≤ a := by simpa
theorem sub_lt_self (a : α) (h : 0 < b) : a - b < a := by simpa
theorem sub_le_comm : a - b ≤ c ↔ a - c ≤ b := sub_le_iff_le_add'.trans sub_le_iff_le_add.symm
theorem sub_lt_comm : a - b < c ↔ a - c < b := sub_lt_iff_lt_add'.trans sub_lt_iff_lt_add.symm
theorem le_sub_comm : a ≤ b - c ↔ c ≤ b - a := le_sub_iff_add_le.trans le_sub_iff_add_le'.symm
theorem lt_sub_comm : a < b - c ↔ c < b - a := lt_sub_iff_add_lt.trans lt_sub_iff_add_lt'.symm
@[simp] theorem neg_le_sub_iff_le_add : -b ≤ a - c ↔ c ≤ a + b := by rw [le_sub_comm, sub_neg_eq_add]
@[simp] theorem neg_lt_sub_iff_lt_add : -a < b - c ↔ c < a + b := by rw [lt_sub_comm, sub_neg_eq_add, add_comm]
theorem sub_le_sub_iff : a - b ≤ c - d ↔ a + d ≤ c + b := by
  rw [sub_le_iff_le_add, sub_add_eq_add_sub, le_sub_iff_add_le]
theorem sub_lt_sub_iff : a - b < c - d ↔ a + d < c + b := by
  rw [sub_lt_iff_lt_add, sub_add_eq_add_sub, lt_sub_iff_add_lt]
end Group

/-- Subtraction that is either exact or cut off at zero, as on `ℕ`. -/
class OrderedSub (α : Type u) [LE α] [Add α] [Sub α] : Prop where
  protected tsub_le_iff_right : ∀ a b c : α, a - b ≤ c ↔ a ≤ c + b

instance : OrderedSub ℕ := ⟨by omega⟩
instance (priority := 100) [AddCommGroup α] [PartialOrder α] [IsOrderedAddMonoid α] : OrderedSub α :=
  ⟨fun _ _ _ => sub_le_iff_le_add⟩

@[simp] theorem tsub_le_iff_right [LE α] [Add α] [Sub α] [OrderedSub α] : a - b ≤ c ↔ a ≤ c + b :=
  OrderedSub.tsub_le_iff_right a b c
theorem tsub_le_iff_left [LE α] [AddCommMonoid α] [Sub α] [OrderedSub α] : a - b ≤ c ↔ a ≤ b + c := by
  rw [tsub_le_iff_right, add_comm]

section Linear
variable [AddCommMonoid α] [LinearOrder α] (a b c : α)

@[simp] theorem min_add_max : min a b + max a b = a + b := by
  rcases le_total a b with h | h <;> simp [h, add_comm]
@[simp] theorem max_add_min : max a b + min a b = a + b := by rw [add_comm, min_add_max]

variable [IsOrderedAddMonoid α]

theorem max_add_add_right : max (a + c) (b + c) = max a b + c :=
  (Monotone.map_max (f := (· + c)) fun _ _ h => add_le_add h le_rfl).symm
theorem min_add_add_right : min (a + c) (b + c) = min a b + c :=
  (Monotone.map_min (f := (· + c)) fun _ _ h => add_le_add h le_rfl).symm
theorem max_add_add_left : max (a + b) (a + c) = a + max b c := by simp only [add_comm a, max_add_add_right]
theorem min_add_add_left : min (a + b) (a + c) = a + min b c := by simp only [add_comm a, min_add_add_right]
end Linear
