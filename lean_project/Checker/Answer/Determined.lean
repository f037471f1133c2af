import Checker.Statement.Trial

/-!
Whether a condition on an answer can hold of at most one answer. A condition that two answers meet
would let a wrong one be verified, so whatever is not seen to determine its answer is refused.
-/

namespace Checker
open Lean Meta Elab

inductive Determination where
  | no
  /-- Only if its hypotheses can be met: otherwise every answer meets it. -/
  | if_satisfiable
  | yes
  deriving ToJson, BEq, Inhabited

private def Determination.best : Determination → Determination → Determination
  | .yes, _ | _, .yes => .yes
  | .no, other | other, _ => other

private def Determination.worst : Determination → Determination → Determination
  | .no, _ | _, .no => .no
  | .yes, other | other, _ => other

private def mentions (e : Expr) (variables : Array Expr) : Bool :=
  e.hasAnyFVar (variables.contains <| .fvar ·)

/-- `e` without the casts that lose nothing. -/
private partial def uncast (e : Expr) : Expr :=
  let intoNumbers := [``Int, ``Rat, `Real, `Complex].any (e.getArg! 0).isConstOf
  if e.isApp && ([``Nat.cast, ``Int.cast, `Rat.cast].any e.isAppOf && intoNumbers ||
      [`Finset.toSet, `SetLike.coe, `Complex.ofReal, ``Subtype.val].any e.isAppOf) then
    uncast e.appArg!
  else e

/-- The variables of a tuple of variables. -/
private partial def components (e : Expr) : Option (List Expr) :=
  if e.isFVar then some [e]
  else if e.isAppOfArity ``Prod.mk 4 then
    return (← components e.appFn!.appArg!) ++ (← components e.appArg!)
  else none

/-- The points at which `side` looks at `target`: none for `target`, and `x` for `x ∈ target`. -/
private def probes (target side : Expr) : MetaM (Option (List Expr)) := do
  let side := uncast side
  if side.getAppFn == target then return side.getAppArgs.toList
  match_expr side with
  | Membership.mem _ collection _ set member =>
    return if set == target && [`Set, `Finset].any collection.isAppOf then [member] else none
  | Eq _ a b =>
    if b.isConstOf ``Bool.true && a == target then return some []
    return if b == target then [a] else if a == target then [b] else none
  | _ => return none

/-- Whether `points` range over everything: they are distinct variables that nothing restricts. -/
private def areFree (binders : Array Expr) (points : List Expr) : MetaM Bool := do
  let some variables := points.mapM components |>.map List.flatten | return false
  let types ← binders.mapM (inferType ·)
  return variables.eraseDups == variables && variables.all binders.contains &&
    !types.any (mentions · variables.toArray)

/-- Relations that hold of at most one value of their last argument. -/
private def functional : List Name := [`IsLeast, `IsGreatest, `IsLUB, `IsGLB, `HasSum, `HasProd]

/-- Whether `fact` has one of the usual shapes that fix `target`. -/
private def fixesByShape (target : Expr) (binders : Array Expr) (fact : Expr) : MetaM Bool := do
  let equates (side other : Expr) : MetaM Bool := do
    let some points ← probes target side | return false
    pure !target.occurs other <&&> areFree binders points
  if let some (a, b) := sides? fact then
    return ← equates a b <||> equates b a
  if functional.any fact.isAppOf then
    let value := uncast fact.appArg!
    return ← pure (value.getAppFn == target) <&&> equates value fact.appFn!
  -- Limits along the filters of sequences and of large or small numbers are unique.
  if fact.isAppOfArity `Filter.Tendsto 5 && fact.appArg!.isAppOf `nhds then
    let along := fact.appFn!.appArg!
    return ← pure ([`Filter.atTop, `Filter.atBot, `nhds].any along.isAppOf) <&&>
      equates fact.appArg!.appArg! fact.appFn!
  return false

/-- Whether Lean sees at once that two values which meet `condition` are equal. -/
private def fixesByProof (target condition : Expr) : TermElabM Bool := do
  let type ← inferType target
  withLocalDeclD `other type fun other => do
    -- "Nothing smaller will do" must be told of the other value.
    let told (own rival : Expr) : MetaM (List Expr) :=
      (conjuncts (condition.replaceFVar target own)).mapM fun fact => do
        let .forallE _ domain body _ := fact | return fact
        return if ← isDefEq domain type then body.instantiate1 rival else fact
    let facts := (← told target other) ++ (← told other target)
    let goal ← facts.foldrM (mkArrow · ·) (← mkEq target other)
    provable goal (← `(tactic| (intros; first | omega | grind))) 20000

/-- The numerator and denominator in `q = m / n`, `a * n = m * b` and the like. -/
private def fractionIn (unknowns : Array Expr) (fact : Expr) : Option (List Expr) := do
  let (type, a, b) ← fact.eq?
  let unknownFactor (side : Expr) : Option Expr :=
    let factors := if side.isAppOfArity ``HMul.hMul 6 then side.getAppArgs.extract 4 else #[side]
    match (factors.filter (mentions · unknowns)).toList with
    | [factor] => uncast factor
    | _ => none
  let quotient (side other : Expr) : Option (List Expr) := do
    guard <| side.isAppOfArity ``HDiv.hDiv 6 && !mentions other unknowns
    guard <| type.isConstOf ``Rat || type.isConstOf `Real
    return [uncast side.appFn!.appArg!, uncast side.appArg!]
  quotient a b <|> quotient b a <|> return [← unknownFactor a, ← unknownFactor b]

/-- Two natural numbers that `facts` make the terms of a given fraction in its lowest terms. -/
private def lowestTerms (unknowns : Array Expr) (facts : List Expr) : Option (List Expr) :=
  facts.findSome? fun fact => do
    let coprime := match fact.eq? with
      | some (_, gcd, one) => if one.nat? == some 1 && gcd.isAppOf ``Nat.gcd then gcd else fact
      | none => fact
    guard <| coprime.isAppOfArity `Nat.Coprime 2 || coprime.isAppOfArity ``Nat.gcd 2
    let pair := coprime.getAppArgs.toList
    guard <| pair.eraseDups == pair && pair.all unknowns.contains
    guard <| facts.any fun other => (fractionIn unknowns other).any [pair, pair.reverse].contains
    return pair

mutual

/-- How far `condition`, under `binders`, determines `target`. -/
private partial def determines (target : Expr) (binders : Array Expr) (condition : Expr) :
    TermElabM Determination := do
  if let .forallE name type body info := condition then
    if target.occurs type then return .no
    return ← withLocalDecl name info type fun x =>
      determines target (binders.push x) (body.instantiate1 x)
  if condition.isAppOfArity ``Exists 2 then return ← byWitnesses target binders #[] [condition]
  let mut found := Determination.no
  if let some (a, b) := condition.and? then
    found := (← determines target binders a).best (← determines target binders b)
  if found == .no && (← fixesByShape target binders condition <||> fixesByProof target condition) then
    found := if ← binders.allM (isInhabited ·) then .yes else .if_satisfiable
  return found

/-- Under `∃`, each witness that `target` depends on must itself be determined. -/
private partial def byWitnesses (target : Expr) (binders unknowns : Array Expr)
    (facts : List Expr) : TermElabM Determination := do
  let facts := facts.flatMap conjuncts
  if let some fact := facts.find? (·.isAppOfArity ``Exists 2) then
    return ← withLocalDeclD `witness fact.appFn!.appArg! fun witness =>
      byWitnesses target binders (unknowns.push witness) (fact.appArg!.beta #[witness] :: facts.erase fact)
  for unknown in #[target] ++ unknowns do
    let others := (unknowns.push target).erase unknown
    let own := facts.filter fun fact => unknown.occurs fact && !mentions fact others
    if own.isEmpty then continue
    -- A witness may differ from one value of the binders to the next, so those are held fixed.
    let found ← determines unknown (if unknown == target then binders else #[]) (mkAndN own)
    if found == .no then continue
    if unknown == target then return found
    return found.worst (← byWitnesses target binders (unknowns.erase unknown) facts)
  let some pair := lowestTerms (unknowns.push target) facts | return .no
  if pair.contains target then return .no
  byWitnesses target binders (unknowns.filter (!pair.contains ·)) facts

end

/-- How far the body of `∀ answer : T, condition` determines `answer`. -/
def determination (statement : Expr) : TermElabM Determination := do
  let .forallE name type body _ := bare statement | throwError "it is no condition on an answer"
  unless body.hasLooseBVars do throwError "it has an answer type, but never mentions `answer`"
  withLocalDeclD name type fun answer => determines answer #[] (body.instantiate1 answer)

end Checker
