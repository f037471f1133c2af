import Library.Definitions.Finset
import Library.Theorems.Group

/-! Sums and products over finite sets, and their notation. -/

universe u v
variable {α : Type u} {β : Type v}

protected def Finset.sum [AddCommMonoid β] (s : Finset α) (f : α → β) : β := s.fold (· + ·) 0 f
protected def Finset.prod [CommMonoid β] (s : Finset α) (f : α → β) : β := s.fold (· * ·) 1 f

/-- What a sum or product ranges over: `k ∈ s`, `k < n`, or all of a finite type. The older
`k in s` and `k : T in s` are read too. -/
syntax bigBinder := term:max (atomic(" : " term:51 lookahead(binderPred)))? (" : " term)? (" in " term)? (binderPred)?
syntax bigBinderInParentheses := " (" bigBinder ")"

syntax (name := bigSum) "∑ " bigBinder (" with " term)? ", " term:67 : term
syntax (name := bigProd) "∏ " bigBinder (" with " term)? ", " term:67 : term

open Lean in
private def bigRange (binder : Syntax) : MacroM Term := do
  if !binder[3].isNone && binder[4].isNone then return ⟨binder[3][1]⟩
  if binder[4].isNone then return ← `(Finset.univ)
  unless binder[3].isNone do Macro.throwUnsupported
  match binder[4][0] with
  | `(binderPred| ∈ $s) => pure s
  | `(binderPred| ∉ $s) => `(($s)ᶜ)
  | `(binderPred| ≠ $a) => `(Finset.erase Finset.univ $a)
  | `(binderPred| < $a) => `(Finset.Iio $a)
  | `(binderPred| ≤ $a) => `(Finset.Iic $a)
  | `(binderPred| > $a) => `(Finset.Ioi $a)
  | `(binderPred| ≥ $a) => `(Finset.Ici $a)
  | _ => Macro.throwUnsupported

open Lean in
/-- The variable or pattern of a binder, and the finite set that it ranges over. -/
private def bigVariable (binder : Syntax) : MacroM (Term × Term) := do
  let s ← bigRange binder
  let typed (x type : Syntax) := return (⟨x⟩, ← `(($s : Finset $(⟨type⟩))))
  match binder[0] with
  | `(($x : $type)) => typed x type
  | `(($x ∈ $members)) => if binder[3].isNone && binder[4].isNone then pure (x, members) else Macro.throwUnsupported
  | x => if !binder[1].isNone then typed x binder[1][1] else if !binder[2].isNone then typed x binder[2][1] else pure (⟨x⟩, s)

open Lean in
private def bigOperator (op : Name) (stx : Syntax) : MacroM Term := do
  let mut (x, s) ← bigVariable stx[1]
  unless stx[2].isNone do s ← `(Finset.filter (fun $x => $(⟨stx[2][1]⟩)) $s)
  `($(mkCIdent op) $s fun $x => $(⟨stx[4]⟩))

open Lean in
/-- Several binders range over the product of their sets. -/
private def overProduct (op : Name) (binders : Array Syntax) (body : Term) : MacroM Term := do
  let each ← binders.mapM (bigVariable ·[1])
  let (x, s) ← each.pop.foldrM (init := each.back!) fun (x, s) (y, t) => return (← `(($x, $y)), ← `($s ×ˢ $t))
  `($(mkCIdent op) $s fun $x => $body)

macro "∑ " first:bigBinderInParentheses rest:bigBinderInParentheses+ ", " body:term:67 : term =>
  overProduct ``Finset.sum (#[first.raw] ++ rest) body
macro "∏ " first:bigBinderInParentheses rest:bigBinderInParentheses+ ", " body:term:67 : term =>
  overProduct ``Finset.prod (#[first.raw] ++ rest) body

@[macro bigSum] def expandBigSum : Lean.Macro := fun stx => bigOperator ``Finset.sum stx
@[macro bigProd] def expandBigProd : Lean.Macro := fun stx => bigOperator ``Finset.prod stx

@[app_unexpander Finset.sum] def Finset.unexpandSum : Lean.PrettyPrinter.Unexpander
  | `($_ $s fun $x:ident => $body) => `(∑ $x:ident ∈ $s, $body)
  | `($_ $s fun ($x:ident : $t) => $body) => `(∑ ($x:ident : $t) ∈ $s, $body)
  | _ => throw ()

@[app_unexpander Finset.prod] def Finset.unexpandProd : Lean.PrettyPrinter.Unexpander
  | `($_ $s fun $x:ident => $body) => `(∏ $x:ident ∈ $s, $body)
  | `($_ $s fun ($x:ident : $t) => $body) => `(∏ ($x:ident : $t) ∈ $s, $body)
  | _ => throw ()
