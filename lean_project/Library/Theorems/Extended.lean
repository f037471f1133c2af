import Library.Definitions.Extended
import Library.Theorems.OrderedGroup
import Library.Theorems.Ring

/-! The order and the sums of `WithBot`, `WithTop` and `ℕ∞`. -/

universe u
variable {α : Type u} {a b : α}

namespace WithBot

@[elab_as_elim, cases_eliminator, induction_eliminator]
def recBotCoe {motive : WithBot α → Sort _} (bot : motive ⊥) (coe : ∀ a : α, motive a) : ∀ x, motive x
  | .bot => bot
  | some a => coe a

@[norm_cast] theorem coe_inj : (a : WithBot α) = b ↔ a = b := by simp
@[simp] theorem coe_ne_bot : (a : WithBot α) ≠ ⊥ := nofun
@[simp] theorem bot_ne_coe : ⊥ ≠ (a : WithBot α) := nofun
@[simp] theorem coe_unbot (x : WithBot α) (h : x ≠ ⊥) : (x.unbot h : WithBot α) = x := by
  cases x; exact (h rfl).elim; rfl
@[simp, norm_cast] theorem coe_le_coe [LE α] : (a : WithBot α) ≤ b ↔ a ≤ b := Iff.rfl
@[simp, norm_cast] theorem coe_lt_coe [LT α] : (a : WithBot α) < b ↔ a < b := Iff.rfl
@[simp] theorem not_coe_le_bot [LE α] (a : α) : ¬ (a : WithBot α) ≤ ⊥ := id
@[simp] theorem bot_lt_coe [LT α] (a : α) : ⊥ < (a : WithBot α) := trivial
@[simp] theorem not_lt_bot [LT α] (x : WithBot α) : ¬ x < ⊥ := by cases x <;> exact id
@[simp, norm_cast] theorem coe_add [Add α] (a b : α) : ((a + b : α) : WithBot α) = a + b := rfl
@[simp] theorem bot_add [Add α] (x : WithBot α) : ⊥ + x = ⊥ := rfl
@[simp] theorem add_bot [Add α] (x : WithBot α) : x + ⊥ = ⊥ := by cases x <;> rfl

instance [LE α] : OrderBot (WithBot α) := { bot_le _ := trivial }
instance [LE α] [DecidableLE α] : DecidableLE (WithBot α)
  | .bot, _ => isTrue trivial | some _, .bot => isFalse id | some a, some b => inferInstanceAs (Decidable (a ≤ b))
instance [LT α] [DecidableLT α] : DecidableLT (WithBot α)
  | x, .bot => isFalse (not_lt_bot x) | .bot, some _ => isTrue trivial
  | some a, some b => inferInstanceAs (Decidable (a < b))

instance [LinearOrder α] : LinearOrder (WithBot α) where
  max x y := if x ≤ y then y else x
  min x y := if x ≤ y then x else y
  le_refl x := by cases x <;> simp
  le_trans x y z := by cases x <;> cases y <;> cases z <;> simp; exact le_trans
  le_antisymm x y := by cases x <;> cases y <;> simp; exact le_antisymm
  le_total x y := by cases x <;> cases y <;> simp [le_total]
  lt_iff_le_not_ge x y := by cases x <;> cases y <;> simp; exact le_of_lt
  sup_le_iff x y z := by split <;> cases x <;> cases y <;> cases z <;> simp_all <;> grind
  le_inf_iff x y z := by split <;> cases x <;> cases y <;> cases z <;> simp_all <;> grind

instance [AddCommMonoid α] : AddCommMonoid (WithBot α) where
  add_assoc x y z := by cases x <;> cases y <;> cases z <;> first | rfl | exact congrArg some (add_assoc ..)
  add_comm x y := by cases x <;> cases y <;> first | rfl | exact congrArg some (add_comm ..)
  zero_add x := by cases x; rfl; exact congrArg some (zero_add _)
  add_zero x := by cases x; rfl; exact congrArg some (add_zero _)

variable {m n : ℕ}

theorem _root_.Nat.cast_withBot (n : ℕ) : (n : WithBot ℕ) = some n := rfl
@[simp, norm_cast] theorem natCast_inj : (m : WithBot ℕ) = n ↔ m = n := coe_inj
@[simp, norm_cast] theorem natCast_le : (m : WithBot ℕ) ≤ n ↔ m ≤ n := Iff.rfl
@[simp, norm_cast] theorem natCast_lt : (m : WithBot ℕ) < n ↔ m < n := Iff.rfl
@[simp, norm_cast] theorem natCast_add (m n : ℕ) : ((m + n : ℕ) : WithBot ℕ) = m + n := rfl
@[simp, norm_cast] theorem natCast_zero : ((0 : ℕ) : WithBot ℕ) = 0 := rfl
@[simp, norm_cast] theorem natCast_one : ((1 : ℕ) : WithBot ℕ) = 1 := rfl
@[simp, norm_cast] theorem natCast_ofNat (n : ℕ) [n.AtLeastTwo] :
    ((no_index (OfNat.ofNat n) : ℕ) : WithBot ℕ) = OfNat.ofNat n := rfl
@[simp] theorem natCast_ne_bot (n : ℕ) : (n : WithBot ℕ) ≠ ⊥ := nofun
@[simp] theorem bot_ne_natCast (n : ℕ) : ⊥ ≠ (n : WithBot ℕ) := nofun
@[simp] theorem bot_lt_natCast (n : ℕ) : ⊥ < (n : WithBot ℕ) := trivial

end WithBot

namespace WithTop

@[elab_as_elim, cases_eliminator, induction_eliminator]
def recTopCoe {motive : WithTop α → Sort _} (top : motive ⊤) (coe : ∀ a : α, motive a) : ∀ x, motive x
  | .top => top
  | some a => coe a

@[norm_cast] theorem coe_inj : (a : WithTop α) = b ↔ a = b := by simp
@[simp] theorem coe_ne_top : (a : WithTop α) ≠ ⊤ := nofun
@[simp] theorem top_ne_coe : ⊤ ≠ (a : WithTop α) := nofun
@[simp] theorem coe_untop (x : WithTop α) (h : x ≠ ⊤) : (x.untop h : WithTop α) = x := by
  cases x; exact (h rfl).elim; rfl
@[simp, norm_cast] theorem coe_le_coe [LE α] : (a : WithTop α) ≤ b ↔ a ≤ b := Iff.rfl
@[simp, norm_cast] theorem coe_lt_coe [LT α] : (a : WithTop α) < b ↔ a < b := Iff.rfl
@[simp] theorem not_top_le_coe [LE α] (a : α) : ¬ ⊤ ≤ (a : WithTop α) := id
@[simp] theorem coe_lt_top [LT α] (a : α) : (a : WithTop α) < ⊤ := trivial
@[simp] theorem not_top_lt [LT α] (x : WithTop α) : ¬ ⊤ < x := id
@[simp, norm_cast] theorem coe_add [Add α] (a b : α) : ((a + b : α) : WithTop α) = a + b := rfl
@[simp] theorem top_add [Add α] (x : WithTop α) : ⊤ + x = ⊤ := rfl
@[simp] theorem add_top [Add α] (x : WithTop α) : x + ⊤ = ⊤ := by cases x <;> rfl

instance [LE α] : OrderTop (WithTop α) := { le_top x := by cases x <;> trivial }
instance [LE α] [DecidableLE α] : DecidableLE (WithTop α)
  | x, .top => isTrue (le_top (a := x)) | .top, some _ => isFalse id
  | some a, some b => inferInstanceAs (Decidable (a ≤ b))
instance [LT α] [DecidableLT α] : DecidableLT (WithTop α)
  | .top, _ => isFalse id | some _, .top => isTrue trivial | some a, some b => inferInstanceAs (Decidable (a < b))

instance [LinearOrder α] : LinearOrder (WithTop α) where
  max x y := if x ≤ y then y else x
  min x y := if x ≤ y then x else y
  le_refl x := by cases x <;> simp
  le_trans x y z := by cases x <;> cases y <;> cases z <;> simp; exact le_trans
  le_antisymm x y := by cases x <;> cases y <;> simp; exact le_antisymm
  le_total x y := by cases x <;> cases y <;> simp [le_total]
  lt_iff_le_not_ge x y := by cases x <;> cases y <;> simp; exact le_of_lt
  sup_le_iff x y z := by split <;> cases x <;> cases y <;> cases z <;> simp_all <;> grind
  le_inf_iff x y z := by split <;> cases x <;> cases y <;> cases z <;> simp_all <;> grind

instance [AddCommMonoid α] : AddCommMonoid (WithTop α) where
  add_assoc x y z := by cases x <;> cases y <;> cases z <;> first | rfl | exact congrArg some (add_assoc ..)
  add_comm x y := by cases x <;> cases y <;> first | rfl | exact congrArg some (add_comm ..)
  zero_add x := by cases x; rfl; exact congrArg some (zero_add _)
  add_zero x := by cases x; rfl; exact congrArg some (add_zero _)

end WithTop

namespace ENat
variable {m n : ℕ}

@[simp, norm_cast] theorem coe_inj : (m : ℕ∞) = n ↔ m = n := WithTop.coe_inj
@[simp, norm_cast] theorem coe_le_coe : (m : ℕ∞) ≤ n ↔ m ≤ n := Iff.rfl
@[simp, norm_cast] theorem coe_lt_coe : (m : ℕ∞) < n ↔ m < n := Iff.rfl
@[simp, norm_cast] theorem coe_add (m n : ℕ) : ((m + n : ℕ) : ℕ∞) = m + n := rfl
@[simp, norm_cast] theorem coe_mul (m n : ℕ) : ((m * n : ℕ) : ℕ∞) = m * n := rfl
@[simp, norm_cast] theorem coe_sub (m n : ℕ) : ((m - n : ℕ) : ℕ∞) = m - n := rfl
@[simp, norm_cast] theorem coe_zero : ((0 : ℕ) : ℕ∞) = 0 := rfl
@[simp, norm_cast] theorem coe_one : ((1 : ℕ) : ℕ∞) = 1 := rfl
@[simp, norm_cast] theorem coe_ofNat (n : ℕ) [n.AtLeastTwo] :
    ((no_index (OfNat.ofNat n) : ℕ) : ℕ∞) = OfNat.ofNat n := rfl
@[simp] theorem coe_ne_top (n : ℕ) : (n : ℕ∞) ≠ ⊤ := nofun
@[simp] theorem top_ne_coe (n : ℕ) : ⊤ ≠ (n : ℕ∞) := nofun
@[simp] theorem coe_lt_top (n : ℕ) : (n : ℕ∞) < ⊤ := trivial
@[simp] theorem toNat_coe (n : ℕ) : toNat n = n := rfl
@[simp] theorem toNat_top : toNat ⊤ = 0 := rfl

end ENat
