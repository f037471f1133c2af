import Checker.Statement.Describe
import Checker.Statement.Trial

/-! What a lint is, and how one is dropped when the hypotheses around it make it harmless. -/

namespace Inspect
open Lean Meta Elab Checker

structure Lint where
  message : String
  /-- No faithful translation has this fault. The others are doubts. -/
  fatal : Bool := false
  /-- A doubt that many honest statements raise, such as `x / y` over a field. -/
  mild : Bool := false
  /-- A closed statement whose proof would clear this doubt. -/
  condition : Option String := none
  deriving ToJson, BEq

/-- Its flag says that only the cheapest tactics may be tried, so more harmless lints remain. -/
abbrev LintM := ReaderT Bool (StateRefT (Array Lint) TermElabM)

def report (lint : Lint) : LintM Unit :=
  modify fun lints => if lints.any (·.message == lint.message) then lints else lints.push lint

/-- Whether `goal` follows at a glance from the hypotheses in scope. -/
def evident (goal : Expr) : LintM Bool := do
  let isQuick ← read
  if isQuick && !goal.hasFVar then return ← provable goal (← `(tactic| decide))
  if isQuick then
    let facts ← (← getPropHyps).mapM (·.getType)
    if facts.isEmpty then return false
    if facts.contains goal then return true
    -- Most divisions do round, and a tactic would take longer to give up than the proof takes.
    if goal.isAppOf ``Dvd.dvd then
      let mayDivide := goal.appArg!.isAppOf ``HMul.hMul || facts.any fun fact =>
        (fact.find? fun part => [``Dvd.dvd, ``HMod.hMod, ``Eq].any part.isConstOf).isSome
      return ← pure mayDivide <&&> provable goal (← `(tactic| first | assumption | omega)) 300
    return ← provable goal (← `(tactic| first | assumption | omega | grind)) 300
  let positivity := (Parser.runParserCategory (← getEnv) `tactic "positivity").toOption
  provable goal (← `(tactic| first
    | omega
    | exact Nat.one_le_pow _ _ (by omega)
    | ((try simp at *) <;> first | omega | grind))) <||>
    positivity.elim (pure false) (provable goal ⟨·⟩)

/-- The term that `build` makes, unless the environment lacks what it needs. -/
def built (build : MetaM Expr) : MetaM (Option Expr) := observing? build

/--
Reports `message` unless the side condition that `build` makes is evident. Printing a term costs more
than the common case does, so the message waits.
-/
def unlessEvident (build : MetaM Expr) (message : LintM String) (mild fatal := false) : LintM Unit := do
  let goal ← built build
  if ← goal.elim (pure false) evident then return
  let condition ← if mild && !(← read) then
    goal.mapM fun goal => do print (← mkForallFVars (← getLCtx).getFVars goal) else pure none
  report { message := ← message, mild, fatal, condition }

end Inspect
