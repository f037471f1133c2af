import Lean.Meta.Tactic.Intro

/-! The names that a tactic is given after `with`. A `_`, or the end of the list, leaves the choice. -/

namespace Library.Tactic
open Lean Meta

/-- Those of an optional `with a b c`. -/
def givenNames (clause : Syntax) : List Name :=
  clause[1].getArgs.toList.map fun name => if name[0].isIdent then name[0].getId else `_

def nextName (names : List Name) : Name × List Name := (names.headD `_, names.tail)

/-- Introduces one binder. The state is the names left to give. -/
def introNamed (goal : MVarId) : StateRefT (List Name) MetaM MVarId := do
  let name ← modifyGet nextName
  return (← if name == `_ then goal.intro1 else goal.intro name).2

end Library.Tactic
