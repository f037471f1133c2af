import Lean.Meta.Tactic.Assumption
import Lean.Meta.Tactic.Cases
import Library.Tactic.Location
import Library.Tactic.Naming

/-! `split_ifs`: a case for each way in which the conditions of `if` terms can fall. -/

namespace Library.Tactic
open Lean Meta Elab Tactic Parser.Tactic

private def isIf (e : Expr) : Bool := (e.isAppOf ``ite || e.isAppOf ``dite) && e.getAppNumArgs ≥ 5

/-- The first condition in `e` that is closed, holds no `if` itself and is not among `done`. -/
private def condition? (done : List Expr) (e : Expr) : Option Expr :=
  (e.find? fun part => isIf part &&
    let c := part.getArg! 1
    !c.hasLooseBVars && (c.find? isIf).isNone && !done.contains c).map (·.getArg! 1)

/-- Takes the branch of each `if` at `loc` whose condition the context decides. -/
private def takeBranches (loc : Syntax) : TacticM Unit := withMainContext do
  let rules ← [``if_pos, ``if_neg, ``dif_pos, ``dif_neg].foldlM (·.addConst ·) ({} : SimpTheorems)
  let context ← Simp.mkContext { zeta := false } #[rules] (← getSimpCongrTheorems)
  let discharge (p : Expr) : SimpM (Option Expr) := do
    if p.isTrue then return mkConst ``True.intro
    if p.not?.any (·.isFalse) then return mkConst ``not_false
    if let some h ← findLocalDeclWithType? p then return some (.fvar h)
    let some q := p.not?.bind fun q => q.not? <|> q.ne?.map fun _ => mkAppN (mkConst ``Eq q.getAppFn.constLevels!) q.getAppArgs
      | return none
    (← findLocalDeclWithType? q).mapM (mkAppM ``not_not_intro #[.fvar ·])
  discard <| rewriteAt loc fun _ e => do
    if (e.find? isIf).isNone then return { expr := e }
    return (← simp e context #[] discharge).1

private partial def splitAll (loc : Syntax) (names : IO.Ref (List Name)) (done : List Expr) : TacticM Bool :=
  withMainContext do
    let goal ← getMainGoal
    let (hypotheses, target) ← placesAt loc
    let type ← goal.getType
    let places := (← hypotheses.mapM (·.getType)) ++ (if target then #[type] else #[])
    let some c := (← places.mapM instantiateMVars).findSome? (condition? done) | return false
    let isKnown ← [c, mkNot c].anyM fun p => return (← findLocalDeclWithType? p).isSome
    let cases ← if isKnown || c.isTrue || c.isFalse then pure [goal] else
      let name ← names.modifyGet nextName
      let (yes, no) ← goal.byCases c (← if name == `_ then mkFreshUserName `h else pure name)
      yes.mvarId.setTag ((← goal.getTag) ++ `pos)
      no.mvarId.setTag ((← goal.getTag) ++ `neg)
      pure [yes.mvarId, no.mvarId]
    let others := (← getGoals).tail
    let left ← cases.flatMapM fun case => do
      setGoals [case]
      takeBranches loc
      unless (← getUnsolvedGoals).isEmpty do discard (splitAll loc names (c :: done))
      getUnsolvedGoals
    setGoals (left ++ others)
    return true

/--
Splits on the condition of each `if`, and takes the branch that belongs to each case.
```
example (n : ℕ) : 1 ≤ if n = 0 then 1 else n := by split_ifs with h <;> omega
```
-/
elab "split_ifs" loc:(location)? names:((" with" (ppSpace colGt binderIdent)+)?) : tactic => onMainGoal do
  unless ← splitAll (mkOptionalNode loc) (← IO.mkRef (givenNames names)) [] do
    throwError "split_ifs: there is no `if` to split"

end Library.Tactic
