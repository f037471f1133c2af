import Checker.Answer.Explicit
import Checker.Answer.Repetition
import Checker.Context

/-! Judges the answer that a file gives for a definition left as `sorry`, as a run judges its own. -/

namespace Checker
open Lean Elab

/-- Where a term does not mean what it seems to, as `7 / 2` does not in `ℕ`. -/
abbrev Quirks := Expr → TermElabM (Array String)

def isFormula (answer : Expr) : Bool := (answer.find? (·.isLambda)).isSome

/-- `term`, printed, if it may be an answer. A number with a quirk is refused. A formula may need
one, and is then shown with it. -/
def printAnswer (quirks : Quirks) (term : Expr) : ExceptT String TermElabM String := do
  if let some fault ← explicitFault term then
    throwThe String s!"the answer must be explicit, not the question again: {fault}"
  let found ← quirks term
  if !found.isEmpty && !isFormula term then
    throwThe String s!"the answer is not the number that it looks like: {found[0]!}"
  return ", where ".intercalate (((← Meta.ppExpr term).pretty 1000000) :: found.toList)

/-- Refuses `term` if it only repeats what `∀ answer, condition` asks about. -/
def refuseRepetition (general term : Expr) : ExceptT String TermElabM Unit := do
  if let some asked ← repetition general term then
    throwThe String s!"the answer must be explicit, not the question again: it repeats {asked}"

/--
The value of each of `answers` in `statement`, or what is wrong with one. They are read from
`kernel`, with the notation and instances of the imports alone.
-/
def Worker.givenAnswers (worker : Worker) (quirks : Quirks) (kernel : Kernel.Environment)
    (statement : Expr) (answers : Array Name) : CheckM (Except String (Array (String × String))) := do
  if answers.isEmpty then return .ok #[]
  let own := newConstants (.ofKernelEnv kernel) worker.imports.kernel
  let judge : TermElabM _ := ExceptT.run do
    -- The elaborator is told their types alone, so that it can read the statement.
    for info in own do
      withOptions (debug.skipKernelTC.set · true) <|
        addDecl (.axiomDecl { info.toConstantVal with isUnsafe := false })
    answers.mapM fun name => do
      let some (.defnInfo answer) := kernel.find? name | throwThe String s!"`{name}` is missing"
      -- Lean moves the proofs that a numeral needs into lemmas of their own.
      let term := (bare answer.value).replace fun e => do
        let .thmInfo proof ← own.find? (some ·.name == e.constName?) | none
        return proof.value.instantiateLevelParams proof.levelParams e.constLevels!
      let general ← Meta.withLocalDeclD `answer answer.type fun x =>
        Meta.mkForallFVars #[x] (statement.replace fun e => if e.isConstOf name then x else none)
      let printed ← printAnswer quirks term
      refuseRepetition general term
      return (shown name, printed)
  inspectIn (.of "answer" "") worker.imports.state judge

end Checker
