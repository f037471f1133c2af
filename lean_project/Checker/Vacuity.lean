import Checker.Lock
import Checker.Statement.Trial

/-! Signs that a proof holds only because the statement's hypotheses contradict each other. -/

namespace Checker
open Lean Meta Elab

/-- That the hypotheses of `statement` contradict each other, unless it has none or says just that. -/
def contradictionOf (statement : Expr) : MetaM (Option Expr) :=
  forallTelescope (bare statement) fun binders conclusion => do
    if conclusion.isFalse || (← binders.allM isInhabited) then return none
    mkForallFVars binders (mkConst ``False)

/-- `locked` with `False` for its conclusion. -/
def Locked.againstFalse (locked : Locked) : CheckM Locked := do
  let some value ← locked.inspect (contradictionOf locked.statement.value)
    | refuse .failed "the statement has no hypotheses"
  let statement := Proposition.of (.mkSimple "the contradiction") value
  let (_, state) ← elaborateScreened (.of "statement" "") locked.stage.state <|
    Command.liftCoreM statement.declare
  return { locked with stage := ← locked.stage.advance state, statement }

/-- Whether every way through `proof` ends by deriving `False`, with no use of the goal. -/
private partial def endsInFalse (kernel : Kernel.Environment) (proof : Expr) : Bool :=
  let e := proof.consumeMData.headBeta.consumeMData
  let rec inside (count : Nat) (branch : Expr) : Bool := match count, branch.consumeMData with
    | 0, body => endsInFalse kernel body
    | count + 1, .lam _ _ body _ => inside count body
    | _, _ => false
  if let .letE _ _ _ body _ := e then endsInFalse kernel body
  else match e.getAppFn with
    | .const name levels =>
      let last := e.getAppArgs.back?.getD e
      if name ∈ [``False.elim, ``False.rec, ``False.casesOn, ``absurd] then true
      else if name ∈ [``Classical.byContradiction, ``Decidable.byContradiction] then
        last.isLambda && !last.bindingBody!.hasLooseBVar 0
      else if e.isAppOfArity ``id 2 || e.isAppOfArity ``Eq.mpr 4 then endsInFalse kernel last
      else if name ∈ [``And.casesOn, ``Exists.casesOn, ``Exists.elim] then inside 2 last
      else if e.isAppOfArity ``Or.casesOn 6 then inside 1 last && inside 1 e.appFn!.appArg!
      else match kernel.find? name with
        | some (.thmInfo own) => !kernel.const2ModIdx.contains name &&
          endsInFalse kernel ((own.value.instantiateLevelParams own.levelParams levels).beta e.getAppArgs)
        | _ => false
    | _ => false

/-- Whether the term `proof` of `locked` plainly derives `False` from the hypotheses. It costs little. -/
def Locked.isProvedFromFalse (locked : Locked) (kernel : Kernel.Environment) (proof : Expr) : Bool :=
  let statement := bare locked.statement.value
  let count := locked.hypotheses.size + statement.getNumHeadForalls
  statement.isForall && !statement.getForallBody.isFalse &&
    endsInFalse kernel (proof.beta (Array.replicate count (mkConst .anonymous)))

end Checker
