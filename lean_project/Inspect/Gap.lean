import Checker.Statement.Theorem

/-! Restates a file's unproved theorem for the engine. What comes of it is audited like the rest. -/

namespace Inspect
open Lean Checker

/-- A theorem whose proof has `sorry`, as the engine needs it. -/
structure Gap where
  /-- Its statement, closed over its binders and the section variables that it uses. -/
  statement : String
  /-- What to apply a proof of `statement` to, for a proof of the theorem. -/
  arguments : Array String
  /-- The commands before an `in`. -/
  scope : Array String
  /-- Whether the proof is nothing but `sorry`. -/
  bare : Bool
  deriving ToJson

def gapOf (stx : Syntax) (type : Expr) (variables : Array Name) : MetaM (Option Gap) := do
  let some { binders, claim := some claim, value := proof, .. } := TheoremSyntax.of? stx | return none
  if (proof.find? (·.getAtomVal ∈ ["sorry", "admit"])).isNone then return none
  let own := binders.flatMap fun binder =>
    if binder.isOfKind ``Parser.Term.instBinder then #[Name.anonymous]
    else if binder.isIdent then #[binder.getId] else binder[1].getArgs.map (·.getId)
  Meta.forallTelescope type fun all _ => do
    let locals ← all.mapM (·.fvarId!.getDecl)
    let isVariable (decl : LocalDecl) := decl.userName ∈ variables && decl.userName ∉ own
    let leading := locals.takeWhile fun decl => isVariable decl || decl.binderInfo.isInstImplicit
    let leading := if own.all (·.isAnonymous) || !leading.any isVariable then
      leading.popWhile (!isVariable ·) else leading
    let printed ← leading.mapM fun decl => do
      let type ← withOptions (·.setBool `pp.numericTypes true) (Meta.ppExpr decl.type)
      return if decl.binderInfo.isInstImplicit then s!"[{type}]" else s!"({decl.userName} : {type})"
    let bound := " ".intercalate (printed ++ binders.map textOf).toList
    return some {
      statement := (if bound.isEmpty then "" else s!"∀ {bound},\n") ++ textOf claim
      arguments := (leading.map (·.userName) ++ own).map fun name =>
        if name.isAnonymous || name.hasMacroScopes then "‹_›" else toString name
      scope := (unwrap stx).1.map textOf
      bare := isOnlySorry proof }

end Inspect
