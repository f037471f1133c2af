import Lean.Elab.Tactic.Conv.Simp
import Library.Tactic.Attributes
import Library.Tactic.NormNum.Numerals

/-! `norm_num`: `simp`, with arithmetic on numerals in any commutative semiring or field. -/

namespace Library.Tactic.NormNum
open Lean Meta Elab Tactic Parser.Tactic

/-- `context` for rewriting the hypothesis `h`, which must not rewrite itself. -/
def without (context : Simp.Context) (h : Option FVarId) : Simp.Context :=
  h.elim context fun h => context.setSimpTheorems (context.simpTheorems.eraseTheorem (.fvar h))

def proofIfTrue? (result : Simp.Result) : MetaM (Option Expr) := do
  if result.expr.isTrue then mkOfEqTrue (← result.getProof) else return none

/-- Simplifies `e` by `context`, the rules of `norm_num` and arithmetic. -/
def simplify (context : Simp.Context) (simprocs : Simp.SimprocsArray) (e : Expr)
    (discharge? : Option Simp.Discharge := none) : MetaM Simp.Result := do
  let (rules, procs) ← simpSet `norm_num
  let simprocs := #[procs] ++ simprocs
  let plain := Simp.mkMethods simprocs (discharge?.getD Simp.dischargeDefault?) discharge?.isNone
  -- Numerals are evaluated first, or a rule such as `one_div` would take them apart.
  let arithmetic : Simp.Simproc := (step ·)
  let methods := { plain with pre := plain.pre >> arithmetic, post := arithmetic >> plain.post }
  return (← Simp.main e (context.setSimpTheorems (context.simpTheorems.push rules)) (methods := methods)).1

/-- Evaluates the numerals in `e`, with no rule of `simp`. -/
def arithmeticOnly (e : Expr) : MetaM Simp.Result := do
  let rules ← [``ne_eq, ``not_false_eq_true, ``not_true_eq_false, ``eq_self, ``and_self].foldlM (·.addConst ·) ({} : SimpTheorems)
  simplify (← Simp.mkContext {} #[rules] (← getSimpCongrTheorems)) #[] e

/-- A proof of `p` by evaluation alone. -/
def proveByArithmetic? (p : Expr) : MetaM (Option Expr) := do
  proofIfTrue? (← arithmeticOnly p)

/-- Rewrites `e` to `numeral` by `rule`, whose one premise left is to be proved by evaluation. -/
def byCondition (e numeral rule : Expr) : MetaM Simp.Step := do
  let some condition ← proveByArithmetic? (← inferType rule).bindingDomain! | return .continue
  return .done { expr := numeral, proof? := mkExpectedPropHint (mkApp rule condition) (← mkEq e numeral) }

/--
Simplifies as `simp` does, and evaluates numerals: arithmetic, comparisons, primes, gcds and
factorials. It does not fail when nothing changes. `@[norm_num]` adds a rule or a simproc.
```
example (x : ℚ) (h : x = 3 / 4) : x + 2 / 8 = 1 := by norm_num [h]
```
-/
syntax (name := normNum) "norm_num" optConfig (discharger)? (&" only")?
  (" [" withoutPosition((simpStar <|> simpErase <|> simpLemma),*,?) "]")? (location)? : tactic

@[tactic normNum] def evalNormNum : Tactic := fun stx => onMainGoal do
  let { ctx, simprocs, dischargeWrapper, .. } ← mkSimpContext stx (eraseLocal := false)
  dischargeWrapper.with fun discharge? => discard <| rewriteAt stx[5] fun h e =>
    simplify (without ctx h) simprocs e discharge?

/-- The evaluation of `norm_num`, with no rule of `simp`. -/
elab "norm_num1" loc:(location)? : tactic => onMainGoal do
  discard <| rewriteAt (mkOptionalNode loc) fun _ => arithmeticOnly

syntax (name := normNumConv) "norm_num" optConfig (discharger)? (&" only")?
  (" [" withoutPosition((simpStar <|> simpErase <|> simpLemma),*,?) "]")? : conv

@[tactic normNumConv] def evalNormNumConv : Tactic := fun stx => withMainContext do
  let { ctx, simprocs, dischargeWrapper, .. } ← mkSimpContext stx (eraseLocal := false)
  dischargeWrapper.with fun discharge? => do
    Lean.Elab.Tactic.Conv.applySimpResult (← simplify ctx simprocs (← instantiateMVars (← Conv.getLhs)) discharge?)

end Library.Tactic.NormNum
