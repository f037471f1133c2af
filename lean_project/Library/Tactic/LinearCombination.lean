import Library.Tactic.Positivity
import Library.Tactic.Ring

/-! `linear_combination`: the goal as a given combination of equations or inequalities. -/

namespace Library.Tactic.LinearCombination
open Lean Meta Elab Tactic

section
variable {α : Type _} [Grind.CommRing α]

theorem add_term (s k a b : α) (rest : s = 0) (h : a = b) : s + k * (a - b) = 0 := by grind
theorem conclude (a b s : α) (sum : s = 0) (h : a - b - s = 0) : a = b := by grind
theorem cast_goal (a b : Nat) (h : (a : Int) = b) : a = b := by omega
end

/-- A hypothesis and its coefficient. -/
private abbrev Part := Expr × Expr

/-- The hypotheses in `stx` with their coefficients, or none if it is a plain term. -/
private partial def parts (c : Carrier) (stx : Term) : TermElabM (Array Part) := withRef stx do
  let scalar (k : Term) := Term.withSynthesize (Term.elabTermEnsuringType k c.type)
  let scale (f : Expr → MetaM Expr) (found : Array Part) := found.mapM fun (h, k) => return (h, ← f k)
  match stx with
  | `(($a)) => parts c a
  | `($a + $b) => return (← parts c a) ++ (← parts c b)
  | `($a - $b) => return (← parts c a) ++ (← scale c.neg (← parts c b))
  | `(-$a) => scale c.neg (← parts c a)
  | `($a * $b) | `($a • $b) =>
    match ← parts c a, ← parts c b with
    | #[], #[] => return #[]
    | #[], found => scale (c.mul (← scalar a)) found
    | found, #[] => let k ← scalar b; scale (c.mul · k) found
    | _, _ => throwError "linear_combination: a product of two hypotheses is not linear"
  | `($a / $b) =>
    let found ← parts c a
    if found.isEmpty then return #[]
    let k ← scalar b
    scale (c.div · k) found
  | _ =>
    let state ← saveState
    let found ← try
        let h ← Term.withoutErrToSorry (Term.withSynthesize (Term.elabTerm stx none))
        if ← isProof h then pure (some (← instantiateMVars h)) else pure none
      catch _ => pure none
    if let some h := found then return #[(h, ← c.numeral 1)]
    state.restore
    discard (Term.withoutErrToSorry (scalar stx))
    return #[]

/-- A proof of the inequality `goal`, from the hypotheses in `found`, each times its coefficient. -/
private def inequality? (c : Carrier) (goal : Expr) (found : Array Part) : MetaM (Option Expr) := do
  let scaled ← found.mapM fun (h, k) => do
    if isNumeric k then return h
    let some (_, sign, _, _) := Linarith.relation? (← instantiateMVars (← inferType h)) | return h
    if sign == .zero then
      return ← mkCongrArg (← withLocalDeclD `x c.type fun x => do mkLambdaFVars #[x] (← c.mul k x)) h
    let context ← Positivity.Context.new false
    if let (.pos, some positive) := (sign, ← Positivity.sign? context ``LT.lt k) then
      return ← mkAppM `mul_lt_mul_of_pos_left #[h, positive]
    let some nonneg ← Positivity.sign? context ``LE.le k
      | throwError "linear_combination: the coefficient of an inequality may be negative{indentExpr k}"
    mkAppM `mul_le_mul_of_nonneg_left #[← if sign == .pos then mkAppM `le_of_lt #[h] else pure h, nonneg]
  Linarith.prove? goal scaled

/--
Proves `a = b` when `a - b` is the given combination of hypotheses, by `ring` or the tactic `norm`.
It also proves an inequality from a combination with nonnegative coefficients.
```
example (x y : ℚ) (h : x + y = 3) (k : x - y = 1) : x * y = 2 * y := by linear_combination y * (h + k) / 2
```
-/
elab "linear_combination" norm:((atomic(" (" &"norm" " := ") tacticSeq ")")?) given:(ppSpace colGt term)? : tactic =>
  onMainGoal do
    let goal ← getMainGoal
    let target ← whnfR (← instantiateMVars (← goal.getType))
    let some (type, sign, a, b) := Linarith.relation? target
      | throwError "linear_combination: the goal is not an equation or an inequality{indentExpr target}"
    let isNat := type.isConstOf ``Nat
    let cast (e : Expr) := if isNat then castToInt e else e
    let some c@{ ring? := some ring, .. } ← Carrier.of? (if isNat then Int.mkType else type)
      | throwError "linear_combination: {type} is not a commutative ring"
    let found ← (given.mapM (parts c ·) : TermElabM _) <&> (·.getD #[])
    if sign != .zero then
      let some proof ← inequality? c target found
        | throwError "linear_combination failed: the combination does not give{indentExpr target}"
      return ← goal.assign proof
    let mut sum ← c.numeral 0
    let mut isZero ← mkEqRefl sum
    for (h, k) in found do
      let p ← whnfR (← instantiateMVars (← inferType h))
      -- An earlier step may have found that the equation holds outright.
      if p.isTrue then continue
      let some (own, l, r) := p.eq?
        | throwError "linear_combination: this is not an equation{indentExpr (← inferType h)}"
      let (h, l, r) := if own.isConstOf ``Nat && c.isIntegral
        then (mkApp3 (mkConst ``Linarith.cast_eq) l r h, castToInt l, castToInt r) else (h, l, r)
      unless ← isDefEq (← inferType l) c.type do
        throwError "linear_combination: the goal is in {c.type}, but this is not{indentExpr (← inferType h)}"
      isZero := c.app ``add_term #[ring, sum, k, l, r, isZero, h]
      sum ← c.add sum (← c.mul k (← c.sub l r))
    let gap ← c.sub (← c.sub (cast a) (cast b)) sum
    let rest ← mkFreshExprSyntheticOpaqueMVar (← mkEq gap (← c.numeral 0))
    let proof := c.app ``conclude #[ring, cast a, cast b, sum, isZero, rest]
    goal.assign (if isNat then mkApp3 (mkConst ``cast_goal) a b proof else proof)
    if let some tactic := norm.raw.find? (·.isOfKind ``Parser.Tactic.tacticSeq) then
      return ← replaceMainGoal (← evalTacticAt tactic rest.mvarId!)
    unless ← Ring.close rest.mvarId! do
      let left ← (Ring.normalize c gap).run { deep := true, eager := true }
      throwError "linear_combination failed: the goal differs from the combination by{indentExpr left.expr}"

end Library.Tactic.LinearCombination
