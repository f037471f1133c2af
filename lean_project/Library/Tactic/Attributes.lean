import Lean.Meta.Tactic.Simp.RegisterCommand
import Library.Tactic.Ring.Carrier

/-!
The attributes that extend the tactics. `positivity`, `gcongr` and `bound` take lemmas, which are
filed under the head symbols of their conclusions. The others are sets of rewriting rules.
-/

namespace Library.Tactic
open Lean Meta

/-- A rule that `norm_num` uses beside those of `simp`. For a simproc, write `[norm_num]` too. -/
register_simp_attr norm_num
/-- A rule by which `field_simp` brings fractions together or clears them. -/
register_simp_attr field_simps
/-- A rule by which `push_neg` moves a negation inward. -/
register_simp_attr push_neg
/-- A rule by which `zify` restates a relation in `ℤ`. -/
register_simp_attr zify_simps
/-- A rule by which `qify` restates a relation in `ℚ`. -/
register_simp_attr qify_simps
/-- A rule by which `rify` restates a relation in `ℝ`. -/
register_simp_attr rify_simps
/-- The rules that take the parity of a term to that of its parts. -/
register_simp_attr parity_simps

/-- The rules and the simprocs that have the simp attribute `name`. -/
def simpSet (name : Name) : MetaM (SimpTheorems × Simp.Simprocs) := do
  let (some rules, some procs) := (← getSimpExtension? name, ← Simp.getSimprocExtension? name)
    | throwError "no simp attribute `{name}`"
  return (← rules.getTheorems, ← procs.getSimprocs)

/-- Lemmas by key, in the order in which they were declared. -/
abbrev Rules := SimpleScopedEnvExtension (Name × Name) (NameMap (Array Name))

def Rules.find (rules : Rules) (key : Name) : CoreM (Array Name) :=
  return ((rules.getState (← getEnv)).find? key).getD #[]

/-- Registers the attribute `name`, which files a lemma under `key?` of its conclusion. -/
private def registerRules (name : Name) (shape : String) (key? : Expr → Option Name) : IO Rules := do
  let rules : Rules ← registerSimpleScopedEnvExtension {
    name := `Library.Tactic.rules ++ name, initial := {}
    addEntry := fun known (key, rule) => known.insert key (((known.find? key).getD #[]).push rule) }
  registerBuiltinAttribute {
    name, ref := `Library.Tactic.rules ++ name, descr := s!"a lemma for `{name}`, which concludes {shape}"
    add := fun rule _ kind => do
      let some key := key? (← getConstInfo rule).type.getForallBody.cleanupAnnotations
        | throwError "a lemma for `{name}` must conclude {shape}"
      rules.add (key, rule) kind }
  return rules

/-- The constant at the head of `e`, or `_`. -/
def headOf (e : Expr) : Name := e.consumeMData.getAppFn.constName?.getD `_

/-- The relation in `p` and its two sides, with `≥` and `>` turned round. -/
def sides? (p : Expr) : Option (Name × Expr × Expr) := do
  let .app (.app relation a) b := p.consumeMData | none
  match ← relation.getAppFn.constName? with
  | ``GE.ge => (``LE.le, b, a)
  | ``GT.gt => (``LT.lt, b, a)
  | name => (name, a, b)

/-- The `q` of `¬ q` or `q → False`. -/
def denied? (p : Expr) : Option Expr := p.not? <|> (p.arrow?.filter (·.2.isFalse)).map (·.1)

def isZero (e : Expr) : Bool := literal? e == some 0

/-- The relation and `e`, if `p` is `0 < e`, `0 ≤ e` or `e ≠ 0`. -/
def signClaim? (p : Expr) : Option (Name × Expr) := do
  if let some (_, e, zero) := p.not?.bind (·.eq?) then guard (isZero zero); return (``Ne, e)
  let (relation, a, b) ← sides? p
  if relation == ``Ne then guard (isZero b); return (relation, a)
  guard (isZero a && (relation == ``LT.lt || relation == ``LE.le))
  return (relation, b)

initialize positivityRules : Rules ←
  registerRules `positivity "`0 < e`, `0 ≤ e` or `e ≠ 0`" fun p =>
    (signClaim? p).map fun (relation, e) => relation ++ headOf e

initialize gcongrRules : Rules ← registerRules `gcongr "a relation between two uses of one function" fun p => do
  let (relation, a, b) ← sides? p
  guard (headOf a == headOf b)
  return relation ++ headOf a

initialize boundRules : Rules ←
  registerRules `bound "an inequality" fun p =>
    (sides? p).map fun (relation, a, b) => relation ++ headOf a ++ headOf b

end Library.Tactic
