import Lean

/-!
An elaborated statement as a tree for the engine: `[operator, type, arguments, value]`, with
instances and implicit arguments left out. Nothing here is trusted.
-/

namespace Engine
open Lean Meta

structure Seen where
  types : Std.HashMap Expr String := {}
  /-- The definitions met so far that come from the context and not from an import. -/
  own : Array Name := #[]

abbrev ExportM := StateRefT Seen MetaM

private def plainly (e : Expr) (proofs := false) : MetaM String :=
  withOptions (fun o => if proofs then o.setBool `pp.proofs true |>.setBool `pp.funBinderTypes true
      |>.setBool `pp.numericTypes true |>.setBool `pp.coercions.types true |>.setBool `pp.fullNames true
    else o.setBool `pp.notation false |>.setBool `pp.fullNames true) do
    return (← ppExpr e).pretty 100000

private def typeName (type : Expr) : ExportM String := do
  if let some known := (← get).types[type]? then return known
  let name ← plainly (← whnfR type)
  modify fun seen => { seen with types := seen.types.insert type name }
  return name

private def node (op : String) (e : Expr) (args : Array Json := #[]) (value : Json := .null) :
    ExportM Json :=
  return .arr #[op, ← typeName (← inferType e), .arr args, value]

/-- A name that hides no other variable, and no definition of the context. -/
private def freshName (name : Name) : MetaM Name := do
  let name := if name.eraseMacroScopes.isAtomic && !name.eraseMacroScopes.isInternal
    then name.eraseMacroScopes else `x
  let env ← getEnv
  let lctx ← getLCtx
  let taken (n : Name) := lctx.usesUserName n || env.contains n
  let mut fresh := name
  while taken fresh do fresh := fresh.appendAfter "'"
  return fresh

mutual

partial def term (e : Expr) : ExportM Json := withIncRecDepth do
  -- A term that shares its parts may be far too large as a tree.
  Core.checkSystem "export"
  match e with
  | .mdata _ e => term e
  | .fvar id => node "var" e #[] (toString (← id.getUserName))
  | .lit (.natVal n) => node "num" e #[] (toString n)
  | .letE _ _ value body _ => term (body.instantiate1 value)
  | .lam name type body _ => binder "fun" e name type body
  | .forallE name type body _ =>
    if !(← isProp e) then whole e
    else if !(← isProp type) then binder "∀" e name type body
    else if body.hasLooseBVars then whole e
    else node "→" e #[← term type, ← term body]
  | _ => if e.isHeadBetaTarget then term e.headBeta else application e

partial def binder (op : String) (e : Expr) (name : Name) (type body : Expr) : ExportM Json := do
  if type.isSort || (← isClass? type).isSome then return ← whole e
  withLocalDeclD (← freshName name) type fun x => do
    node op e #[← term x, ← term (body.instantiate1 x)]

partial def application (e : Expr) : ExportM Json := do
  let args := e.getAppArgs
  let .const name _ := e.getAppFn
    | if e.getAppFn.isFVar then node "app" e (← (#[e.getAppFn] ++ args).mapM term) else whole e
  if let .reduced e ← reduceMatcher? e then return ← term e
  if name == ``OfNat.ofNat && args.size == 3 then
    if let some n := args[1]!.rawNatLit? then return ← node "num" e #[] (toString n)
  if name == ``Exists && args.size == 2 then
    let .lam x type body _ ← (if args[1]!.isLambda then pure args[1]! else etaExpand args[1]!)
      | return ← whole e
    return ← if ← isProp type then whole e else binder "∃" e x type body
  if (← isMatcherApp e) || isPrivateName name then return ← whole e
  let info ← getFunInfoNArgs e.getAppFn args.size
  let explicit := (args.zip info.paramInfo).filterMap fun (a, p) => if p.isExplicit then a else none
  -- A projection, say, may give a function, and its own type does not tell.
  let explicit := explicit ++ args.extract info.paramInfo.size
  if ← explicit.anyM fun a => isProof a <||> isType a <&&> notM (isProp a) then return ← whole e
  if (← getEnv).getModuleIdxFor? name |>.isNone then
    modify fun seen => if name ∈ seen.own then seen else { seen with own := seen.own.push name }
    let head ← node "const" e.getAppFn #[] (toString name)
    return ← if explicit.isEmpty then node "const" e #[] (toString name)
      else node "app" e (#[head] ++ (← explicit.mapM term))
  node (toString name) e (← explicit.mapM term)

/-- What the engine cannot look into, as the text of a function of its free variables. -/
partial def whole (e : Expr) : ExportM Json := do
  let free := (collectFVars {} e).fvarIds.map mkFVar
  node "opaque" e (← free.mapM term) (← plainly (← mkLambdaFVars free e) (proofs := true))

end

private def equations (name : Name) : ExportM Json := do
  let found ← try getEqnsFor? name catch _ => pure none
  let rules ← (found.getD #[]).mapM fun rule => do
    return Json.arr #[toString rule, ← term (← getConstInfo rule).type]
  return .mkObj [("name", toString name), ("equations", .arr rules)]

/-- The propositions, and the equations of each definition of the context that they use. -/
def exportStatements (statements : Array Expr) : MetaM Json := StateRefT'.run' (s := ({} : Seen)) do
  let terms ← statements.mapM fun e => do term (← instantiateMVars e)
  let mut definitions := #[]
  while definitions.size < (← get).own.size do
    definitions := definitions.push (← equations (← get).own[definitions.size]!)
  return .mkObj [("terms", .arr terms), ("definitions", .arr definitions)]

end Engine
