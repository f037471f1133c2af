import Library.Definitions.Suprema
import Library.Theorems.Extended
import Library.Theorems.Naturals
import Library.Theorems.Real
import Library.Theorems.Set

/-! Least and greatest members, and the suprema and infima of sets of numbers. -/

universe u v
variable {α : Type u} {ι : Sort v} {s t : Set α} {a b : α}

section
variable [PartialOrder α]

theorem IsLeast.unique (p : IsLeast s a) (q : IsLeast s b) : a = b := (p.2 q.1).antisymm (q.2 p.1)
theorem IsGreatest.unique (p : IsGreatest s a) (q : IsGreatest s b) : a = b := (q.2 p.1).antisymm (p.2 q.1)
theorem IsLUB.unique (p : IsLUB s a) (q : IsLUB s b) : a = b := IsLeast.unique p q
theorem IsGLB.unique (p : IsGLB s a) (q : IsGLB s b) : a = b := IsGreatest.unique p q
theorem IsGreatest.isLUB (h : IsGreatest s a) : IsLUB s a := ⟨h.2, fun _ k => k h.1⟩
theorem IsLeast.isGLB (h : IsLeast s a) : IsGLB s a := ⟨h.2, fun _ k => k h.1⟩
theorem bddAbove_def : BddAbove s ↔ ∃ b, ∀ a ∈ s, a ≤ b := Iff.rfl
theorem bddBelow_def : BddBelow s ↔ ∃ b, ∀ a ∈ s, b ≤ a := Iff.rfl
theorem BddAbove.mono (sub : s ⊆ t) (h : BddAbove t) : BddAbove s := h.imp fun _ k _ m => k (sub m)
theorem BddBelow.mono (sub : s ⊆ t) (h : BddBelow t) : BddBelow s := h.imp fun _ k _ m => k (sub m)
@[simp] theorem OrderBot.bddBelow [OrderBot α] (s : Set α) : BddBelow s := ⟨⊥, fun _ _ => bot_le⟩
theorem isMinOn_iff {β : Type v} {f : β → α} {s : Set β} {a : β} : IsMinOn f s a ↔ ∀ x ∈ s, f a ≤ f x := Iff.rfl
theorem isMaxOn_iff {β : Type v} {f : β → α} {s : Set β} {a : β} : IsMaxOn f s a ↔ ∀ x ∈ s, f x ≤ f a := Iff.rfl

theorem SupSet.orZero_eq [Zero α] (h : IsLUB s a) : (SupSet.orZero α).sSup s = a :=
  (dif_pos ⟨a, h⟩).trans (IsLUB.unique (Exists.choose_spec _) h)
theorem InfSet.orZero_eq [Zero α] (h : IsGLB s a) : (InfSet.orZero α).sInf s = a :=
  (dif_pos ⟨a, h⟩).trans (IsGLB.unique (Exists.choose_spec _) h)
end

theorem not_bddAbove_iff [LinearOrder α] : ¬ BddAbove s ↔ ∀ b, ∃ a ∈ s, b < a := by simp [bddAbove_def]
theorem not_bddBelow_iff [LinearOrder α] : ¬ BddBelow s ↔ ∀ b, ∃ a ∈ s, a < b := by simp [bddBelow_def]

/-- Orders in which `sSup` and `sInf` are right for every nonempty set that has a bound. -/
class IsConditionallyComplete (α : Type u) [LinearOrder α] [SupSet α] [InfSet α] : Prop where
  isLUB_csSup : ∀ {s : Set α}, s.Nonempty → BddAbove s → IsLUB s (sSup s)
  isGLB_csInf : ∀ {s : Set α}, s.Nonempty → BddBelow s → IsGLB s (sInf s)

export IsConditionallyComplete (isLUB_csSup isGLB_csInf)

theorem IsConditionallyComplete.orZero [LinearOrder α] [Zero α]
    (h : ∀ s : Set α, s.Nonempty → BddAbove s → ∃ a, IsLUB s a) :
    @IsConditionallyComplete α _ (.orZero α) (.orZero α) := by
  refine @IsConditionallyComplete.mk _ _ (_) (_) (fun {s} p q => ?_) fun {s} p q => ?_
  · obtain ⟨a, k⟩ := h s p q; rwa [SupSet.orZero_eq k]
  · obtain ⟨a, k⟩ := h (lowerBounds s) q (p.imp fun _ m _ low => low m)
    have k : IsGLB s a := ⟨fun _ m => k.2 fun _ low => low m, k.1⟩
    rwa [InfSet.orZero_eq k]

instance : IsConditionallyComplete ℝ := .orZero fun _ => Real.exists_isLUB
instance : IsConditionallyComplete ℤ := .orZero fun _ p q => (Int.exists_greatest_of_bdd q p).imp fun _ => IsGreatest.isLUB
open Classical in
instance : IsConditionallyComplete ℕ := .orZero fun _ _ q => ⟨Nat.find q, Nat.find_spec q, fun _ => Nat.find_min' q⟩

section
variable [LinearOrder α] [SupSet α] [InfSet α] [IsConditionallyComplete α] {f : ι → α}

theorem le_csSup (h : BddAbove s) (m : a ∈ s) : a ≤ sSup s := (isLUB_csSup ⟨a, m⟩ h).1 m
theorem csInf_le (h : BddBelow s) (m : a ∈ s) : sInf s ≤ a := (isGLB_csInf ⟨a, m⟩ h).1 m
theorem csSup_le (some : s.Nonempty) (h : ∀ b ∈ s, b ≤ a) : sSup s ≤ a := (isLUB_csSup some ⟨a, h⟩).2 h
theorem le_csInf (some : s.Nonempty) (h : ∀ b ∈ s, a ≤ b) : a ≤ sInf s := (isGLB_csInf some ⟨a, h⟩).2 h
theorem le_csSup_of_le (h : BddAbove s) (m : b ∈ s) (le : a ≤ b) : a ≤ sSup s := le.trans (le_csSup h m)
theorem csInf_le_of_le (h : BddBelow s) (m : b ∈ s) (le : b ≤ a) : sInf s ≤ a := (csInf_le h m).trans le
theorem csSup_le_iff (h : BddAbove s) (some : s.Nonempty) : sSup s ≤ a ↔ ∀ b ∈ s, b ≤ a :=
  ⟨fun le _ m => (le_csSup h m).trans le, csSup_le some⟩
theorem le_csInf_iff (h : BddBelow s) (some : s.Nonempty) : a ≤ sInf s ↔ ∀ b ∈ s, a ≤ b :=
  ⟨fun le _ m => le.trans (csInf_le h m), le_csInf some⟩
theorem csSup_le_csSup (h : BddAbove t) (some : s.Nonempty) (sub : s ⊆ t) : sSup s ≤ sSup t :=
  csSup_le some fun _ m => le_csSup h (sub m)
theorem csInf_le_csInf (h : BddBelow t) (some : s.Nonempty) (sub : s ⊆ t) : sInf t ≤ sInf s :=
  le_csInf some fun _ m => csInf_le h (sub m)
theorem exists_lt_of_lt_csSup (some : s.Nonempty) (h : b < sSup s) : ∃ a ∈ s, b < a :=
  by_contra fun no => h.not_ge (csSup_le some (by simpa using no))
theorem exists_lt_of_csInf_lt (some : s.Nonempty) (h : sInf s < b) : ∃ a ∈ s, a < b :=
  by_contra fun no => h.not_ge (le_csInf some (by simpa using no))
theorem IsLUB.csSup_eq (h : IsLUB s a) (some : s.Nonempty) : sSup s = a := (isLUB_csSup some ⟨a, h.1⟩).unique h
theorem IsGLB.csInf_eq (h : IsGLB s a) (some : s.Nonempty) : sInf s = a := (isGLB_csInf some ⟨a, h.1⟩).unique h
theorem IsGreatest.csSup_eq (h : IsGreatest s a) : sSup s = a := h.isLUB.csSup_eq ⟨a, h.1⟩
theorem IsLeast.csInf_eq (h : IsLeast s a) : sInf s = a := h.isGLB.csInf_eq ⟨a, h.1⟩
@[simp] theorem csSup_singleton (a : α) : sSup {a} = a := IsGreatest.csSup_eq ⟨rfl, fun _ => le_of_eq⟩
@[simp] theorem csInf_singleton (a : α) : sInf {a} = a := IsLeast.csInf_eq ⟨rfl, fun _ => ge_of_eq⟩
@[simp] theorem csSup_Icc (h : a ≤ b) : sSup (Set.Icc a b) = b := IsGreatest.csSup_eq ⟨⟨h, le_rfl⟩, fun _ m => m.2⟩
@[simp] theorem csInf_Icc (h : a ≤ b) : sInf (Set.Icc a b) = a := IsLeast.csInf_eq ⟨⟨le_rfl, h⟩, fun _ m => m.1⟩
@[simp] theorem csSup_Iic : sSup (Set.Iic a) = a := IsGreatest.csSup_eq ⟨le_refl a, fun _ => id⟩
@[simp] theorem csInf_Ici : sInf (Set.Ici a) = a := IsLeast.csInf_eq ⟨le_refl a, fun _ => id⟩
theorem le_ciSup (h : BddAbove (Set.range f)) (i : ι) : f i ≤ iSup f := le_csSup h ⟨i, rfl⟩
theorem ciInf_le (h : BddBelow (Set.range f)) (i : ι) : iInf f ≤ f i := csInf_le h ⟨i, rfl⟩
theorem ciSup_le [some : Nonempty ι] (h : ∀ i, f i ≤ a) : iSup f ≤ a := csSup_le (some.elim fun i => ⟨_, i, rfl⟩) (by simpa)
theorem le_ciInf [some : Nonempty ι] (h : ∀ i, a ≤ f i) : a ≤ iInf f := le_csInf (some.elim fun i => ⟨_, i, rfl⟩) (by simpa)
end

namespace Real
variable {s : Set ℝ}

alias isLUB_sSup := isLUB_csSup
alias isGLB_sInf := isGLB_csInf
theorem sSup_of_not_bddAbove (h : ¬ BddAbove s) : sSup s = 0 := dif_neg fun ⟨a, k⟩ => h ⟨a, k.1⟩
theorem sInf_of_not_bddBelow (h : ¬ BddBelow s) : sInf s = 0 := dif_neg fun ⟨a, k⟩ => h ⟨a, k.1⟩
@[simp] theorem sSup_empty : sSup (∅ : Set ℝ) = 0 := dif_neg fun ⟨a, k⟩ => (sub_one_lt a).not_ge (k.2 nofun)
@[simp] theorem sInf_empty : sInf (∅ : Set ℝ) = 0 := dif_neg fun ⟨a, k⟩ => (lt_add_one a).not_ge (k.2 nofun)

end Real

namespace Nat
variable {s : Set ℕ} {n : ℕ}

protected theorem sInf_le (m : n ∈ s) : sInf s ≤ n := csInf_le (by simp) m
theorem sInf_mem (h : s.Nonempty) : sInf s ∈ s := by
  classical rw [IsLeast.csInf_eq (s := s) ⟨Nat.find_spec h, fun _ => Nat.find_min' h⟩]; exact Nat.find_spec h
theorem notMem_of_lt_sInf (h : n < sInf s) : n ∉ s := fun m => h.not_ge (Nat.sInf_le m)
theorem sSup_mem (some : s.Nonempty) (h : BddAbove s) : sSup s ∈ s := by
  rcases (sSup s).eq_zero_or_pos with zero | pos
  · obtain ⟨a, m⟩ := some; have := le_csSup h m; grind
  · obtain ⟨a, m, _⟩ := exists_lt_of_lt_csSup some (Nat.sub_one_lt pos.ne'); have := le_csSup h m; grind
theorem sSup_of_not_bddAbove (h : ¬ BddAbove s) : sSup s = 0 := dif_neg fun ⟨a, k⟩ => h ⟨a, k.1⟩
@[simp] theorem sSup_empty : sSup (∅ : Set ℕ) = 0 := SupSet.orZero_eq ⟨nofun, fun n _ => n.zero_le⟩
@[simp] theorem sInf_empty : sInf (∅ : Set ℕ) = 0 := dif_neg fun ⟨a, k⟩ => a.lt_succ_self.not_ge (k.2 nofun)

end Nat
