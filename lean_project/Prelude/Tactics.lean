import Prelude.Theorems.Complex
import Prelude.Theorems.Permutations

/-! Tactics under Mathlib's names, as macros over core Lean's. Most end in `grind`. -/

open Lean Parser.Tactic

namespace Tactic

theorem not_and_iff {p q : Prop} : ¬ (p ∧ q) ↔ (p → ¬ q) := not_and
theorem not_ne_iff {α : Sort _} {a b : α} : ¬ a ≠ b ↔ a = b := Classical.not_not

/-- The inequalities that `nlinarith` has gathered so far. -/
@[irreducible] def Nonneg {α : Type} [LE α] [OfNat α 0] (l : List α) : Prop := ∀ a ∈ l, 0 ≤ a

section
open Lean.Grind
variable {α : Type} [CommRing α] [LE α] [LT α] [Std.LawfulOrderLT α] [Std.IsLinearOrder α]
  [OrderedRing α] {a b : α} {l : List α}
set_option linter.unusedSectionVars false

/-- Each member of `l` times `a` is nonnegative. -/
def Multiples (a : α) : List α → Prop
  | [] => True
  | b :: l => 0 ≤ a * b ∧ Multiples a l

/-- Each product of two members is nonnegative. -/
def Products : List α → Prop
  | [] => True
  | a :: l => Multiples a (a :: l) ∧ Products l

theorem Nonneg.nil : Nonneg ([] : List α) := by simp [Nonneg]
theorem Nonneg.le (rest : Nonneg l) (h : a ≤ b) : Nonneg ((b - a) :: l) := by
  unfold Nonneg at *; exact List.forall_mem_cons.mpr ⟨sub_nonneg.mpr h, rest⟩
theorem Nonneg.lt (rest : Nonneg l) (h : a < b) : Nonneg ((b - a) :: l) := rest.le h.le

theorem Nonneg.products (h : Nonneg l) : Products l := by
  unfold Nonneg at h
  have multiples {a : α} (ha : 0 ≤ a) (l : List α) (h : ∀ b ∈ l, 0 ≤ b) : Multiples a l := by
    induction l with
    | nil => trivial
    | cons b l ih => exact ⟨mul_nonneg ha (h b (by simp)), ih (by grind)⟩
  induction l with
  | nil => trivial
  | cons a l ih => exact ⟨multiples (h a (by simp)) _ h, ih (by grind)⟩
end

variable {α : Type} [Lean.Grind.Field α] {a b c : α}

theorem div_sub (h : c ≠ 0) : a / c - b = (a - b * c) / c := by grind
theorem sub_div (h : c ≠ 0) : a - b / c = (a * c - b) / c := by grind

end Tactic

macro (priority := low) modifiers:declModifiers "lemma" name:declId signature:declSig
    value:declVal : command => `($modifiers:declModifiers theorem $name $signature $value)

syntax "by_contra" (ppSpace colGt ident)? : tactic
syntax "by_contra!" (ppSpace colGt ident)? : tactic
syntax "push_neg" (location)? : tactic

macro_rules
  | `(tactic| push_neg $[$loc]?) => `(tactic| simp only [Classical.not_forall, not_exists,
      Tactic.not_and_iff, not_or, Classical.not_not, Tactic.not_ne_iff, exists_prop, Nat.not_le,
      Nat.not_lt, Int.not_le, Int.not_lt, _root_.not_le, _root_.not_lt, ge_iff_le, gt_iff_lt] $[$loc]?)
  | `(tactic| by_contra) => `(tactic| by_contra $(mkIdent `this))
  | `(tactic| by_contra $h) => `(tactic| first
      | (show ¬ _; intro $h:ident)
      | refine Classical.byContradiction fun $h => ?_)
  | `(tactic| by_contra!) => `(tactic| by_contra! $(mkIdent `this))
  | `(tactic| by_contra! $h) => `(tactic| (by_contra $h; try push_neg at $h:ident))

/-- Give the witnesses, then close what is left if it is trivial. -/
macro "use " witnesses:term,+ : tactic =>
  `(tactic| ((first | refine ⟨$witnesses,*, ?_⟩ | exact ⟨$witnesses,*⟩); try with_reducible trivial))

macro "tauto" : tactic => `(tactic| grind)
macro "aesop" : tactic => `(tactic| first | (simp_all; done) | grind)
macro "ring" : tactic => `(tactic| first | grobner | grind)
macro "ring_nf" (location)? : tactic => `(tactic| try grind)
macro "zify" loc:(location)? : tactic => `(tactic|
  (simp only [← Int.ofNat_le, ← Int.ofNat_lt, ← Int.ofNat_inj, ← Int.ofNat_dvd] $[$loc]?
   try push_cast $[$loc:location]?))

/-- Prove `0 < e`, `0 ≤ e` or `e ≠ 0` from the shape of `e` and the signs in the context. -/
syntax "positivity" : tactic

/-- `positivity` on a goal known to be `0 < e` or `0 ≤ e`. -/
syntax "sign_by_shape" : tactic

macro_rules | `(tactic| sign_by_shape) => `(tactic| first
  | with_reducible assumption
  | with_reducible exact le_of_lt ‹_›
  | with_reducible first
    | exact sq_nonneg _ | exact mul_self_nonneg _ | exact abs_nonneg _ | exact Real.sqrt_nonneg _
    | exact Nat.cast_nonneg _ | exact Nat.zero_le _ | exact Int.natCast_nonneg _
    | exact Nat.factorial_pos _
  | ((with_reducible refine Even.pow_nonneg ?_ _); decide)
  | ((with_reducible first
      | refine mul_pos ?_ ?_ | refine mul_nonneg ?_ ?_ | refine div_pos ?_ ?_
      | refine div_nonneg ?_ ?_ | refine add_nonneg ?_ ?_ | refine pow_pos ?_ _
      | refine pow_nonneg ?_ _ | refine inv_pos.mpr ?_ | refine inv_nonneg.mpr ?_
      | refine Real.sqrt_pos.mpr ?_ | refine Nat.cast_pos.mpr ?_
      | refine Finset.sum_nonneg fun _ _ => ?_ | refine Finset.prod_pos fun _ _ => ?_)
     <;> sign_by_shape)
  | ((with_reducible refine add_pos_of_nonneg_of_pos ?_ ?_) <;> sign_by_shape)
  | ((with_reducible refine add_pos_of_pos_of_nonneg ?_ ?_) <;> sign_by_shape)
  | ((with_reducible refine sq_pos_of_ne_zero ?_); grind)
  | grind)

macro_rules | `(tactic| positivity) => `(tactic| first
  | ((with_reducible refine ne_of_gt ?_); sign_by_shape)
  | ((try simp only [ge_iff_le, gt_iff_lt]); sign_by_shape))

syntax hints := " [" term,* "]"

private def addHints (given : Option (TSyntax ``hints)) : MacroM (TSyntax `tactic) := do
  let terms : Array Term := (given.map fun h => h.raw[1].getSepArgs.map (⟨·⟩)).getD #[]
  `(tactic| (skip; $[have := $terms];*))

/-- Linear arithmetic, in which each product of variables counts as a variable. -/
macro "linarith" (&" only")? given:(hints)? : tactic => do
  `(tactic| ($(← addHints given); first | omega | grind))

/-- `linarith`, given also the products of pairs of inequalities over the type `type`. -/
macro "with_products " type:term : tactic => `(tactic| (
  have known := Tactic.Nonneg.nil (α := $type)
  repeat ((with_reducible rename @LE.le $type _ _ _ => h); replace known := known.le h; revert h)
  repeat ((with_reducible rename @LT.lt $type _ _ _ => h); replace known := known.lt h; revert h)
  replace known := known.products
  simp only [Tactic.Products, Tactic.Multiples] at known
  grind))

macro "nlinarith" (&" only")? given:(hints)? : tactic => do
  `(tactic| ($(← addHints given); first
    | omega | grind | positivity
    | (try simp only [ge_iff_le, gt_iff_lt] at *)
      (try with_reducible refine le_antisymm ?_ ?_) <;> by_contra! h <;> first
        | with_products ℝ | with_products ℚ | with_products ℤ | (zify at *; with_products ℤ)
        | fail "nlinarith failed: give it the squares and products that the argument needs"))

/-- `grind` finds the combination itself, so the one given only supplies facts. -/
macro "linear_combination" (ppSpace colGt term)? : tactic => `(tactic| grind)

/-- Simplify, and close the goal if evaluation or arithmetic then can. -/
syntax "norm_num" (" [" (simpStar <|> simpErase <|> simpLemma),* "]")? (location)? : tactic

macro_rules | `(tactic| norm_num $[[$lemmas,*]]? $[$loc]?) => do
  let lemmas := (lemmas.map (·.getElems)).getD #[]
  `(tactic| first
    | (simp [$lemmas,*] $[$loc]?) <;> try first | decide +kernel | grind
    | decide +kernel
    | grind)

/-- Close the goal if `grind` can, or else clear the denominators that are provably not zero. -/
syntax "field_simp" (hints)? (location)? : tactic

macro_rules | `(tactic| field_simp $[$given]? $[$loc]?) => do
  `(tactic| ($(← addHints given); first
    | grind
    | simp (disch := first | assumption | positivity) only [Lean.Grind.Field.div_add,
        Lean.Grind.Field.add_div, Lean.Grind.Field.mul_div, Lean.Grind.Field.div_mul,
        Lean.Grind.Field.div_div_left, Lean.Grind.Field.div_div_right, Tactic.div_sub,
        Tactic.sub_div, ← one_div, div_pow, div_eq_iff, eq_div_iff, le_div_iff₀, lt_div_iff₀,
        div_le_iff₀, div_lt_iff₀] $[$loc]?))

/-- Split `x`, known to lie in the `width` values from `low - 1024`, by bisection. -/
syntax "bisect " term:max num num : tactic

macro_rules | `(tactic| bisect $x $low $width) => do
  let (low, half) := (low.getNat, width.getNat / 2)
  let value (n : Nat) : MacroM Term := if n < 1024 then `(-$(quote (1024 - n))) else pure (quote (n - 1024))
  if half = 0 then
    `(tactic| first
      | (exfalso; omega)
      | (have h : $x = $(← value low) := by omega
         first | subst h | simp only [h] at *))
  else
    let middle ← value (low + half)
    let below ← `(tactic| bisect $x $(quote low) $(quote half))
    let above ← `(tactic| bisect $x $(quote (low + half)) $(quote half))
    `(tactic| first
      | ((have probe : (($x :) : ℤ) < $middle := by omega); clear probe; $below)
      | ((have probe : $middle ≤ (($x :) : ℤ) := by omega); clear probe; $above)
      | (rcases Int.lt_or_le (($x :) : ℤ) $middle with h | h <;> bisect $x $(quote low) $width))

/-- One goal for each value of `x`, which `omega` must be able to bound within ±1024. -/
macro "interval_cases " x:term:max : tactic => `(tactic| (
  first
  | ((have probe : -1024 ≤ (($x :) : ℤ) ∧ (($x :) : ℤ) < 1024 := by omega); clear probe)
  | fail "interval_cases: no bounds between -1024 and 1023 were found"
  bisect $x 0 2048))
