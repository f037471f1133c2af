import Checker.Statement.Trial

/-!
Whether a statement that someone else wrote means what ours does, with all the definitions under it.

The two terms are walked side by side. Definitions are paired by where they stand, not by name, since
Lean names a `match` or a nested proof after the first declaration that needed it. Only the kernel
is asked about types, so nothing that the other file told the elaborator plays a part.
-/

namespace Checker
open Lean

/-- The terms and the constants that fix what `info` means. Which proof a theorem has does not. -/
def meaningParts (info : ConstantInfo) : List Expr × List Name :=
  match info with
  | .defnInfo { value, .. } | .opaqueInfo { value, .. } => ([info.type, value], [])
  | .inductInfo type => ([info.type, mkRawNatLit type.numParams], type.all ++ type.ctors)
  | .ctorInfo value => ([info.type], [value.induct])
  | _ => ([info.type], [])

def meaningUses (info : ConstantInfo) : Array Name :=
  let (terms, names) := meaningParts info
  terms.toArray.flatMap (·.getUsedConstants) ++ names

/-- `roots`, and all that `next` leads to from them. -/
partial def closure (next : Name → Array Name) (roots : Array Name) (seen : NameSet := {}) :
    NameSet :=
  roots.foldl (init := seen) fun seen name =>
    if seen.contains name then seen else closure next (next name) (seen.insert name)

/-- Whether `info` is a definition left as `sorry`: an answer for the other side to fill in. -/
def isOpenAnswer (info : ConstantInfo) : Bool :=
  let rec body : Expr → Expr
    | .lam _ _ inner _ | .mdata _ inner => body inner
    | e => e
  if let .defnInfo { value, .. } := info then (body value).isAppOf ``sorryAx else false

structure Sides where
  wanted : Name → Option ConstantInfo
  found : Kernel.Environment
  /-- Whether both sides are known to have one and the same constant of this name. -/
  shared : Name → Bool := fun _ => false

private structure Comparison where
  constants : Std.HashMap (Name × Name) Bool := {}
  terms : Std.HashSet (Expr × Expr) := {}
  /-- Constructors and mutual types yet to compare. They lead back to their type. -/
  pending : List Name := []
  variables : Nat := 0
  answers : Array Name := #[]
  culprit : Option Name := none

private abbrev CompareM := ReaderT Sides (StateM Comparison)

/-- Whether `e` is a proof or a way of deciding, so that any other of its type is equal to it. -/
private def isIrrelevant (context : LocalContext) (e : Expr) : CompareM Bool := do
  let env := Environment.ofKernelEnv (← read).found
  let typeOf (e : Expr) := Kernel.check env context e >>= Kernel.whnf env context
  let .ok type := typeOf e | return false
  return type.getForallBody.isAppOf ``Decidable || (typeOf type).toOption.any (·.isProp)

mutual

/-- `context` has the variables of both, with the types that `b`'s side gives them. -/
private partial def sameTerm (context : LocalContext) (a b : Expr) : CompareM Bool := do
  let (a, b) := (a.consumeMData, b.consumeMData)
  if (← get).terms.contains (a, b) then return true
  let under (x y : Expr) (declare : FVarId → LocalContext) : CompareM Bool := do
    let id : FVarId := ⟨.num `x (← modifyGet fun s => (s.variables, { s with variables := s.variables + 1 }))⟩
    sameTerm (declare id) (x.instantiate1 (.fvar id)) (y.instantiate1 (.fvar id))
  let same ← match a, b with
    | .const m us, .const n vs => pure (us == vs) <&&> sameConstant m n
    | .app f x, .app g y => sameTerm context f g <&&> sameOfOneType context x y
    | .lam _ s x _, .lam _ t y _ | .forallE _ s x _, .forallE _ t y _ =>
      sameTerm context s t <&&> under x y (context.mkLocalDecl · `x t)
    | .letE _ s v x _, .letE _ t w y _ =>
      sameTerm context s t <&&> sameOfOneType context v w <&&> under x y (context.mkLetDecl · `x t w)
    | .proj m i x, .proj n j y => pure (i == j) <&&> sameConstant m n <&&> sameTerm context x y
    | _, _ => pure (a == b)
  if same then modify fun s => { s with terms := s.terms.insert (a, b) }
  return same

private partial def sameOfOneType (context : LocalContext) (a b : Expr) : CompareM Bool :=
  sameTerm context a b <||> isIrrelevant context b

private partial def sameConstant (m n : Name) : CompareM Bool := do
  let sides ← read
  if m == n && sides.shared m then return true
  if let some known := (← get).constants[(m, n)]? then return known
  let same ← match sides.wanted m, sides.found.find? n with
    | some a, some b => sameDeclaration a b
    | _, _ => pure false
  modify fun s => { s with
    constants := s.constants.insert (m, n) same
    culprit := s.culprit <|> (if !same && m == n && !m.isInternalDetail then some m else none) }
  return same

private partial def sameDeclaration (a b : ConstantInfo) : CompareM Bool := do
  -- Putting levels for levels also simplifies them, so it is done to both sides.
  let levels := a.levelParams.map Level.param
  let ours (e : Expr) := e.instantiateLevelParams a.levelParams levels
  let theirs (e : Expr) := e.instantiateLevelParams b.levelParams levels
  let later (names : List Name) := modify fun s => { s with pending := names ++ s.pending }
  -- Most of what is compared is imported, and the very same on both sides.
  let isUnchanged (x y : Expr) := pure (a.levelParams == b.levelParams && x == y) <&&>
    x.getUsedConstants.allM fun name => sameConstant name name
  let sameType := isUnchanged a.type b.type <||> sameTerm {} (ours a.type) (theirs b.type)
  let sameValue (x y : Expr) := isUnchanged x y <||> sameOfOneType {} (ours x) (theirs y)
  unless a.levelParams.length == b.levelParams.length do return false
  let isNamesake := a.name == b.name
  match a, b with
  | .thmInfo _, .thmInfo _ => sameType
  | .defnInfo x, .defnInfo y =>
    unless isOpenAnswer a do return ← sameType <&&> sameValue x.value y.value
    modify fun s => if isNamesake then { s with answers := s.answers.push a.name } else s
    pure isNamesake <&&> sameType
  | .opaqueInfo x, .opaqueInfo y => pure isNamesake <&&> sameType <&&> sameValue x.value y.value
  | .inductInfo x, .inductInfo y =>
    unless isNamesake && x.numParams == y.numParams && x.all == y.all && x.ctors == y.ctors do
      return false
    later (x.all ++ x.ctors) *> sameType
  | .ctorInfo _, .ctorInfo _ | .recInfo _, .recInfo _ | .quotInfo _, .quotInfo _
  | .axiomInfo _, .axiomInfo _ | .axiomInfo _, .quotInfo _ => pure isNamesake <&&> sameType
  | _, _ => return false

end

private partial def samePending : CompareM Bool := do
  let name :: pending := (← get).pending | return true
  modify ({ · with pending })
  sameConstant name name <&&> samePending

/-- The universe parameters of `found`, each as the one that stands in its place in `wanted`. -/
def matchingLevels (wanted : Expr) (found : ConstantInfo) : List Level :=
  let inOrder (e : Expr) := (collectLevelParams {} e).params.toList
  let pairs := (inOrder found.type).zip (inOrder wanted)
  found.levelParams.map fun name => (pairs.lookup name).elim .zero .param

/--
The open answers of `wanted` if `found` states the same. Otherwise why it does not, where `whose`
says where `wanted` comes from.
-/
def compareStatements (sides : Sides) (whose : String) (wanted : Expr) (found : ConstantInfo) :
    Except String (Array Name) :=
  let stated := found.instantiateTypeLevelParams (matchingLevels wanted found)
  let names := (collectLevelParams {} wanted).params.toList
  let wanted := wanted.instantiateLevelParams names (names.map .param)
  match (sameTerm {} wanted stated <&&> samePending).run sides |>.run {} with
  | (true, { answers, .. }) => .ok answers
  | (false, { culprit := some name, .. }) =>
    .error s!"its statement uses `{privateToUserName name}`, which is not as it is in {whose}"
  | (false, _) => .error s!"its statement is not the one in {whose}"

end Checker
