import Checker.Lock
import Checker.Statement.Print

/-! Turns a goal into a closed statement, and says how a proof of that statement closes the goal. -/

namespace Inspect
open Lean Meta Elab Checker

private def styles : List (List (Name × Bool)) :=
  [[], numberTypes, numberTypes ++ [(`pp.analyze, true)], [(`pp.explicit, true), (`pp.notation, false)]]

private def printIn (style : List (Name × Bool)) : Expr → MetaM String :=
  printUnder ([(`pp.mvars, false), (`pp.piBinderNames, true), (`pp.proofs, true)] ++ style)

private def readsAs (text : String) (e : Expr) : TermElabM Bool := readsBack text fun stx => do
  let read ← Term.withSynthesize (Term.elabTermAndSynthesize stx none)
  pure !(← instantiateMVars read).hasExprMVar <&&> withReducibleAndInstances (isDefEq read e)

/-- The plainest text that Lean reads back as the closed term `e`. -/
def written (e : Expr) : TermElabM (Option String) := withoutModifyingState do
  if e.hasExprMVar || e.hasFVar || e.hasSorry then return none
  let levels := (collectLevelParams {} e).params.toList
  let e := e.instantiateLevelParams levels (← mkFreshLevelMVars levels.length)
  for style in styles do
    let text ← printIn style e
    for text in [text, s!"open Classical in {text}"] do
      if ← readsAs text e then return text
  return none

/-- `e` in print, with none of its author's names. -/
def shapeOf (e : Expr) : MetaM String := do
  let unnamed ← Core.transform e (post := fun part => return .done <| match part with
    | .forallE _ type body _ => .forallE `x type body .default
    | .lam _ type body _ => .lam `x type body .default
    | .letE _ type value body nondep => .letE `x type value body nondep
    | other => other)
  printIn [(`pp.numericTypes, true)] unnamed

/-- A goal, apart from the proof that it stands in. -/
structure Closed where
  statement : Expr
  /-- `statement` with `False` for its conclusion. -/
  absurdity : Expr
  /-- Whether the goal asks for a value. `statement` then says only that there is one. -/
  isValue : Bool
  /-- Tactics that give every variable and hypothesis a name. -/
  naming : Array String
  /-- What to apply a proof of `statement` to, after those tactics. -/
  arguments : Array String
  /-- The hypotheses of the whole obligation that are in reach. They are left out of `statement`. -/
  given : Array String

private def unusedName (taken : Array Name) (wanted : Name) : Name := Id.run do
  let base := wanted.eraseMacroScopes
  let base := if base.isAtomic && !base.isInternal then base else `x
  let candidates := base :: (List.range (taken.size + 1)).map (base.appendIndexAfter <| · + 1)
  return (candidates.find? (· ∉ taken)).getD base

/-- `target`, over the local context and its own leading binders. -/
def close (hypotheses : Array (Name × Proposition)) (target : Expr) : MetaM Closed := do
  let outer := (← getLCtx).foldl (fun all d => if d.isImplementationDetail then all else all.push d) #[]
  forallTelescope (← instantiateMVars target).cleanupAnnotations fun binders conclusion => do
    let mut (context, taken) := (← getLCtx, outer.map (·.userName))
    let mut (renamed, introduced, given, kept) := (#[], #[], #[], (#[] : Array LocalDecl))
    for (declaration, i) in (outer ++ (← binders.mapM (·.fvarId!.getDecl))).zipIdx do
      let isBinder := outer.size ≤ i
      let name := declaration.userName
      -- These are the ones that `rename_i` counts.
      let isHidden := name.hasMacroScopes || (outer.extract (i + 1)).any (·.userName == name)
      let type := (← instantiateMVars declaration.type).cleanupAnnotations
      if !isBinder && !isHidden && hypotheses.any fun (n, p) => n == name && p.value == type then
        given := given.push (toString name)
        continue
      if isBinder || isHidden then
        let isPlainHypothesis := name.hasMacroScopes && (← isProp type) && (← isClass? type).isNone
        let fresh := unusedName taken (if isPlainHypothesis then `h else name)
        (context, taken) := (context.setUserName declaration.fvarId fresh, taken.push fresh)
        if isBinder then introduced := introduced.push fresh else renamed := renamed.push fresh
      let info := if (← isClass? type).isSome then BinderInfo.instImplicit else .default
      unless declaration matches .ldecl .. do context := context.setBinderInfo declaration.fvarId info
      kept := kept.push (context.get! declaration.fvarId)
    let line (tactic : String) (names : Array Name) :=
      if names.isEmpty then #[] else #[" ".intercalate (tactic :: names.toList.map toString)]
    withLCtx' context do
      let over (body : Expr) : MetaM Expr := do
        instantiateMVars (← mkForallFVars (kept.map (·.toExpr)) body (usedLetOnly := false))
      let isValue := !(← isProp conclusion)
      let claim ← if isValue then mkAppM ``Nonempty #[conclusion] else pure conclusion
      return { statement := ← over claim, absurdity := ← over (mkConst ``False), given, isValue
               naming := line "rename_i" renamed ++ line "intro" introduced
               arguments := (kept.filter (!·.isLet)).map (toString ·.userName) }

/-- Each time that Lean came to a `sorry`, in a state whose info trees were kept. -/
def sorryVisits (state : Command.State) : Array (ContextInfo × TermInfo) :=
  state.infoState.substituteLazy.get.trees.foldl (init := #[]) fun found tree =>
    tree.foldInfo (init := found) fun context info found => match info with
      | .ofTermInfo term =>
        if term.stx.isOfKind ``Parser.Term.sorry then found.push (context, term) else found
      | _ => found

/-- The goal that the term `hole` stands for: as Lean shows it, and closed. -/
def goalOf (hypotheses : Array (Name × Proposition)) (hole : Expr) : MetaM (String × Closed) := do
  let target ← inferType hole
  let goal ← Meta.ppGoal (← mkFreshExprMVar target).mvarId!
  return (goal.pretty 100, ← close hypotheses target)

/-- Whether `a` gives `b` by nothing more than `intros` and `apply … <;> assumption`. -/
private def gives (a b : Expr) : MetaM Bool := withoutModifyingState <| withReducible do
  let unfolded (e : Expr) := deltaExpand e (· ∈ [``Not, ``Ne])
  withLocalDeclD `a (← unfolded a) fun proof => do
    forallTelescope (← unfolded b) fun _ conclusion => do
      let some goals ← observing? ((← mkFreshExprMVar conclusion).mvarId!.apply proof) | return false
      let proofs ← goals.filterM fun goal => do isProp (← goal.getType)
      (proofs ++ goals).allM fun goal => goal.isAssigned <||> goal.assumptionCore

/-- Whether two statements differ only in the names and the order of their binders. -/
def restates (a b : Expr) : MetaM Bool :=
  withCurrHeartbeats <| tryCatchRuntimeEx (gives a b <&&> gives b a) fun _ => return false

end Inspect
