import Inspect.Lint.Basic

/-! Slips of logic: statements that hold for a trivial reason, or group otherwise than they read. -/

namespace Inspect
open Lean Meta Checker

def triviality (statement : Expr) : LintM Unit :=
  forallTelescope statement fun binders conclusion => do
    let fatal (message : String) := report { message, fatal := true }
    let hypotheses ← binders.toList.mapM (inferType ·)
    if conclusion.isTrue then fatal "the conclusion is `True`"
    else if (hypotheses ++ hypotheses.flatMap conjuncts).contains conclusion then
      fatal s!"the conclusion {← quoted conclusion} is one of the hypotheses"
    else if (sides? conclusion).any fun (a, b) => a == b then
      fatal s!"the two sides of the conclusion {← quoted conclusion} are the same"

/-- `∃ D, f n ∣ D * a n` says nothing, as `D = 0` will do. -/
private def zeroWitness (e type predicate : Expr) : LintM Unit := do
  let some zero ← built (mkNumeral type 0) | return
  let body := predicate.beta #[zero]
  if ← read <||> pure !(body.hasFVar || body.isForall) then return
  if ← provable body (← `(tactic| (simp; done))) then
    report { message := s!"{← quoted e} holds trivially, with 0 as the witness" }

private def isImplication (e : Expr) : MetaM Bool :=
  pure e.isArrow <&&> isProp e.bindingDomain!

/-- The slips in `binder x, body`, where `binder` is `∀` or `∃`. -/
def reach (whole x body : Expr) : LintM Unit := do
  let some (a, b) := body.iff? | return
  if x.occurs a && !x.occurs b && !b.isFalse && !b.isTrue then
    report { message := s!"in {← quoted whole}, the binder of {← quoted x} reaches over the `↔`, \
      and is not just part of its left side" }

private def existence (e type predicate : Expr) : LintM Unit := do
  zeroWitness e type predicate
  lambdaBoundedTelescope predicate 1 fun variables body => do
    variables.forM (reach e · body)
    if ← isImplication body then
      report { message := s!"{← quoted e} holds as soon as one witness breaks the premise \
        {← quoted body.bindingDomain!}; `∧` may be meant for `→`" }

/-- `a ≠ b` and `b ≠ c` do not make all three distinct. -/
def distinctness (facts : List Expr) : LintM Unit := do
  let pairs := (facts.flatMap conjuncts).filterMap fun fact =>
    fact.ne?.map (·.2) |>.filter fun (a, b) => a.isFVar && b.isFVar
  for (a, b) in pairs do
    for (b', c) in pairs do
      if b == b' && a != c && !pairs.contains (a, c) && !pairs.contains (c, a) then
        report { message := s!"{← quoted a} and {← quoted c} both differ from {← quoted b}, but \
          may equal each other", mild := true }

/-- The lints on the connective or operation at the head of `e`. -/
def grouping (e : Expr) : LintM Unit := do
  match_expr e with
  | Exists type predicate => existence e type predicate
  | Iff a b =>
    if ← isImplication a <||> isImplication b then
      report { message := s!"{← quoted e} has an implication as one side of its `↔`, which binds \
        more loosely than `→`" }
  | HMul.hMul _ _ _ _ a _ =>
    if a.isAppOfArity ``HDiv.hDiv 6 && a.appArg!.nat?.isSome && a.appFn!.appArg!.nat?.isNone then
      report { message := s!"{← quoted e} divides by {← quoted a.appArg!} alone, and then \
        multiplies", mild := true }
  | _ => return

end Inspect
