import Lean.Meta.Tactic.Rewrite
import Library.Tactic.NormNum.Numerals

/-! `interval_cases` and `mod_cases`: one goal for each value that a whole number can have. -/

namespace Library.Tactic
open Lean Meta Elab Tactic

/-- That `p` holds of each member of the list, as a conjunction. -/
def Each {α : Type _} (p : α → Prop) : List α → Prop
  | [] => True
  | a :: l => p a ∧ Each p l

theorem Each.get {α : Type _} {p : α → Prop} {l : List α} {a : α} (h : Each p l) (member : a ∈ l) : p a := by
  induction member with
  | head => exact h.1
  | tail _ _ ih => exact ih h.2

theorem mem_naturals {x : Nat} (low count : Nat) (h : low ≤ x ∧ x < low + count) : x ∈ List.range' low count :=
  List.mem_range'_1.mpr h

theorem mem_integers {x : Int} (low : Int) (count : Nat) (h : low ≤ x ∧ x < low + count) :
    x ∈ (List.range count).map fun i : Nat => low + i :=
  List.mem_map.mpr ⟨(x - low).toNat, List.mem_range.mpr (by omega), by omega⟩

/--
Splits `goal` by `member : x ∈ values`. Each new goal has `x = value` as its last hypothesis,
which is returned with it.
-/
def splitOnValues (goal : MVarId) (x member : Expr) (values : List Expr) (name : Name) :
    MetaM (List (FVarId × MVarId)) := goal.withContext do
  let (type, target) := (← inferType x, ← goal.getType)
  let motive ← withLocalDeclD `k type fun k => do mkLambdaFVars #[k] (← mkArrow (← mkEq x k) target)
  let cases ← values.mapM fun value => do mkFreshExprSyntheticOpaqueMVar (motive.beta #[value]) (← goal.getTag)
  let (all, _) := (values.zip cases).foldr (init := (mkConst ``True.intro, mkConst ``True))
    fun (value, case) (proof, rest) =>
      let p := motive.beta #[value]
      (mkApp4 (mkConst ``And.intro) p rest case proof, mkAnd p rest)
  let get := mkConst ``Each.get [← getDecLevel type]
  goal.assign (mkAppN get #[type, motive, ← mkListLit type values, x, all, member, ← mkEqRefl x])
  cases.mapM (·.mvarId!.intro name)

/-- Writes the value for the term in a goal from `splitOnValues`: everywhere, if it is a variable. -/
def substitute (h : FVarId) (goal : MVarId) (keep : Bool) : MetaM MVarId := goal.withContext do
  let x := (← instantiateMVars (← h.getType)).appFn!.appArg!
  if let (false, .fvar x) := (keep, x) then
    unless ← x.isLetVar do return (← substCore goal h (clearH := true)).2
  let rewritten ← observing? do
    let result ← goal.rewrite (← goal.getType) (.fvar h)
    goal.replaceTargetEq result.eNew result.eqProof
  return rewritten.getD goal

private def isNatural (x : Expr) : MetaM Bool := return (← whnfR (← inferType x)).isConstOf ``Nat

/-- A proof of `p` by `omega`, or else by `linarith`. -/
private def arithmetic? (p : Expr) : TacticM (Option Expr) := do
  let (proof, goals) := (← mkFreshExprSyntheticOpaqueMVar p, ← getGoals)
  setGoals [proof.mvarId!]
  let closed ← closes (← `(tactic| first | omega | linarith))
  setGoals goals
  if closed then some <$> instantiateMVars proof else return none

/-- The least and greatest values of `x` that single hypotheses among `proofs` allow. -/
private def statedBounds (x : Expr) (proofs : Array Expr) : MetaM (Option Int × Option Int) := do
  let isNat ← isNatural x
  let isX (e : Expr) := withReducible (isDefEq (if isNat then e.appArg! else e) x)
  let mut low := if isNat then some (0 : Int) else none
  let mut high : Option Int := none
  for proof in proofs do
    for h in ← Linarith.comparisons proof do
      unless h.type.isConstOf ``Int && (!isNat || h.small.isAppOf ``Nat.cast && h.large.isAppOf ``Nat.cast) do continue
      let gap := if h.sign == .pos then 1 else 0
      for (a, b) in (h.small, h.large) :: if h.sign == .zero then [(h.large, h.small)] else [] do
        if let some k := integer? a then if ← isX b then low := some (max (k + gap) (low.getD (k + gap)))
        if let some k := integer? b then if ← isX a then high := some (min (k - gap) (high.getD (k - gap)))
  return (low, high)

/-- The most cases that a split may have. -/
private def mostCases : Nat := 4096

/-- The least `k` in `(low, high]` of which `holds` is true, given that it is true of `high`. -/
private partial def least (holds : Int → TacticM Bool) (low high : Int) : TacticM Int := do
  if high ≤ low + 1 then return high
  let middle := (low + high) / 2
  if ← holds middle then least holds low middle else least holds middle high

/-- Splits the main goal on the values of `x` from `low` to `high`. -/
private def splitInterval (x : Expr) (low high : Int) (name : Name) : TacticM (List (FVarId × MVarId)) := do
  let count := (high + 1 - low).toNat
  if count > mostCases then throwError "there would be {count} cases, and the most allowed is {mostCases}"
  let isNat ← isNatural x
  let numeral := wholeNumeral isNat
  let rule ← mkAppOptM (if isNat then ``mem_naturals else ``mem_integers) #[x, numeral low, mkNatLit count]
  let some bounds ← arithmetic? (← inferType rule).bindingDomain!
    | throwError "could not prove that {x} lies between {low} and {high}"
  splitOnValues (← getMainGoal) x (mkApp rule bounds) ((List.range count).map fun i : Nat => numeral (low + i)) name

private def wholeNumber (x : Term) : TacticM Expr := do
  let x ← elabTerm x none
  let type ← whnfR (← inferType x)
  unless type.isConstOf ``Nat || type.isConstOf ``Int do throwError "{x} is in {type}, not in ℕ or ℤ"
  return x

/--
Gives one goal for each value of a term in `ℕ` or `ℤ`, between the bounds in the hypotheses. Where
no hypothesis states a bound, `omega` and `linarith` look for one.
```
example (n : ℕ) (h : 1 < n) (k : n ≤ 3) : n ∣ 6 := by interval_cases n <;> decide
```
-/
elab "interval_cases" name:(ppSpace colGt atomic(ident " : "))? x:(ppSpace colGt term)?
    given:((" using " term ", " term)?) : tactic => onMainGoal do
  let proofs ← if given.raw.isNone then Linarith.hypotheses else #[given.raw[1], given.raw[3]].mapM (elabTerm · none)
  let x ← match x, ← proofs[0]?.mapM (inferType · >>= instantiateMVars) with
    | some x, _ => wholeNumber x
    | none, some bound => (Linarith.relation? bound).elim (throwError "interval_cases: name the term") (pure ·.2.2.2)
    | none, none => throwError "interval_cases: name the term"
  let (low, high) ← statedBounds x proofs
  let asInt ← if ← isNatural x then pure (castToInt x) else pure x
  let search (stated : Option Int) (side : String) (claim : Int → Expr) (start : Int) : TacticM Int := stated.getDM do
    let holds (k : Int) := return (← arithmetic? (claim k)).isSome
    unless ← holds (start + mostCases) do throwError "interval_cases: found no {side} bound for{indentExpr x}"
    least holds (start - mostCases) (start + mostCases)
  let low := -(← search (low.map (-·)) "lower" (fun k => mkIntLE (toExpr (-k)) asInt) 0)
  let high ← search high "upper" (fun k => mkIntLE asInt (toExpr k)) low
  let cases ← splitInterval x low high (← (name.map (·.raw[0].getId)).getDM (mkFreshUserName `h))
  replaceMainGoal (← cases.mapM fun (h, goal) => substitute h goal name.isSome)

/--
Gives one goal for each residue, with a hypothesis such as `H : n ≡ 1 [ZMOD 3]`.
```
example (n : ℕ) : n * n % 3 ≠ 2 := by mod_cases h : n % 3 <;> simp_all [Nat.ModEq, Nat.mul_mod]
```
-/
elab "mod_cases " name:(atomic(ident " : "))? x:term:71 " % " modulus:num : tactic => onMainGoal do
  let residue ← wholeNumber (← `($x % $modulus:num))
  let relation := mkConst (if ← isNatural residue then `Nat.ModEq else `Int.ModEq)
  let cases ← splitInterval residue 0 (modulus.getNat - 1) ((name.map (·.raw[0].getId)).getD `H)
  replaceMainGoal <| ← cases.mapM fun (h, goal) => goal.withContext do
    goal.replaceLocalDeclDefEq h (mkApp3 relation residue.appArg! residue.appFn!.appArg! (← h.getType).appArg!)

end Library.Tactic
