import Library.Analysis.Theorems.InverseTrigonometry
import Library.Analysis.Theorems.Power

/-! `fun_prop` and `continuity`: that a function is continuous, from the way it is put together. -/

open Filter Topology

namespace Library.Tactic.FunProp
variable {α β γ E K : Type*} [MetricSpace α] [MetricSpace β] [MetricSpace γ] {s : Set α} {x : α}

/-! Each kind of continuity comes down to that at a point within a set, so only this needs rules. -/

local notation "C" f:max => ContinuousWithinAt f s x

theorem of_on {f : α → β} (h : ContinuousOn f s) (m : x ∈ s) : C f := h x m
theorem comp {f : α → β} {g : β → γ} (hg : Continuous g) (h : C f) : C fun x => g (f x) := (hg.tendsto _).comp h

section
variable [AddCommGroup E] [Norm E] [MetricSpace E] [IsNormedGroup E] {f g : α → E}
theorem add (h : C f) (k : C g) : C fun x => f x + g x := Tendsto.add h k
theorem sub (h : C f) (k : C g) : C fun x => f x - g x := Tendsto.sub h k
theorem neg (h : C f) : C fun x => -f x := Tendsto.neg h
theorem norm (h : C f) : C fun x => ‖f x‖ := Tendsto.norm h
theorem sum {ι : Type*} {t : Finset ι} {f : ι → α → E} (h : ∀ i ∈ t, C (f i)) : C fun x => ∑ i ∈ t, f i x :=
  tendsto_finset_sum t h
end

section
variable [Field K] [Norm K] [MetricSpace K] [IsNormedField K] {f g : α → K}
theorem mul (h : C f) (k : C g) : C fun x => f x * g x := Tendsto.mul h k
theorem pow {n : ℕ} (h : C f) : C fun x => f x ^ n := Tendsto.pow h n
theorem div_const {c : K} (h : C f) : C fun x => f x / c := Tendsto.div_const h c
theorem div (h : C f) (k : C g) (ne : g x ≠ 0) : C fun x => f x / g x := Tendsto.div h k ne
theorem inv (h : C f) (ne : f x ≠ 0) : C fun x => (f x)⁻¹ := Tendsto.inv₀ h ne
end

variable {f g : α → ℝ}
theorem max (h : C f) (k : C g) : C fun x => Max.max (f x) (g x) := Tendsto.max h k
theorem min (h : C f) (k : C g) : C fun x => Min.min (f x) (g x) := Tendsto.min h k
theorem log (h : C f) (ne : f x ≠ 0) : C fun x => Real.log (f x) := Tendsto.log h ne
theorem tan (h : C f) (ne : Real.cos (f x) ≠ 0) : C fun x => Real.tan (f x) :=
  div (comp Real.continuous_sin h) (comp Real.continuous_cos h) ne
theorem rpow (h : C f) (k : C g) (pos : 0 < f x) : C fun x => f x ^ g x := Tendsto.rpow_of_pos h k pos

open Lean Meta Elab Tactic

def rules : List Name :=
  [``add, ``sub, ``neg, ``norm, ``sum, ``mul, ``pow, ``div_const, ``div, ``inv, ``max, ``min, ``log, ``tan, ``rpow]

def continuous : List Name := [
  ``continuous_abs, ``continuous_fst, ``continuous_snd, ``Real.continuous_sqrt, ``Real.continuous_exp, ``Real.continuous_sin,
  ``Real.continuous_cos, ``Real.continuous_arcsin, ``Real.continuous_arccos, ``Real.continuous_arctan, ``Complex.continuous_exp,
  ``Complex.continuous_re, ``Complex.continuous_im, ``Complex.continuous_ofReal]

/-- Takes the main goal apart by one rule. -/
def step : TacticM Unit := withMainContext do
  let known ← (← getLocalHyps).filterM fun h => return (← instantiateMVars (← inferType h)).isAppOf ``Continuous
  let outer := (← known.mapM (Term.exprToSyntax ·)) ++ continuous.map fun name => (mkCIdent name : Term)
  let options := #[← `(continuous_const.continuousWithinAt), ← `(continuous_id'.continuousWithinAt),
    ← `(of_on (by assumption) (by assumption))] ++ rules.map (fun name => (mkCIdent name : Term)) ++
    (← outer.mapM fun h => `(comp $h))
  evalTactic (← `(tactic| first | assumption $[| with_reducible apply $options]*))

partial def solve (side : TSyntax `tactic) (goal : MVarId) : TacticM Unit := do
  setGoals [goal]
  evalTactic (← `(tactic| (with_reducible intros); beta_reduce))
  let goal ← getMainGoal
  goal.withContext do
    let fail : TacticM Unit := do throwError "fun_prop failed to prove{indentExpr (← goal.getType)}"
    if (← instantiateMVars (← goal.getType)).isAppOf ``ContinuousWithinAt then
      try withoutRecover step catch _ => fail
      (← getUnsolvedGoals).forM (solve side)
    else unless ← closes side do fail

/--
Proves `Continuous`, `ContinuousAt` or `ContinuousOn` of a function that is built from the usual
ones and from those that a hypothesis says are continuous.
```
example : Continuous fun x : ℝ => Real.sin (x ^ 2) / (1 + Real.exp x) := by fun_prop
```
-/
elab "fun_prop" given:(Parser.Tactic.discharger)? : tactic => onMainGoal <| focus do
  let side ← match given with
    | some given => `(tactic| ($(⟨given.raw[3]⟩):tacticSeq))
    | none => `(tactic| first | assumption | positivity | solve_by_elim | grind)
  evalTactic (← `(tactic| 
    try simp only [Function.comp_def, id, ContinuousOn, continuous_iff_continuousAt, ← continuousWithinAt_univ]))
  (← getUnsolvedGoals).forM (solve side)

/-- The same as `fun_prop`. -/
macro "continuity" : tactic => `(tactic| fun_prop)

end Library.Tactic.FunProp
