import Library.Definitions.Finset
import Library.Theorems.Group

/-! Sums and products over finite sets, and their notation. -/

universe u v
variable {α : Type u} {β : Type v}

protected def Finset.sum [AddCommMonoid β] (s : Finset α) (f : α → β) : β := s.fold (· + ·) 0 f
protected def Finset.prod [CommMonoid β] (s : Finset α) (f : α → β) : β := s.fold (· * ·) 1 f

/-- What a sum or product ranges over: `k ∈ s`, `k < n`, or all of a finite type. The older
`k in s` and `k : T in s` are read too. -/
syntax bigBinder := term:max (" : " (atomic(term:51 lookahead(binderPred)) <|> term))?
  (" in " term)? (binderPred)?

syntax (name := bigSum) "∑ " bigBinder (" with " term)? ", " term:67 : term
syntax (name := bigProd) "∏ " bigBinder (" with " term)? ", " term:67 : term

open Lean in
private def bigRange (binder : Syntax) : MacroM Term := do
  if !binder[2].isNone && binder[3].isNone then return ⟨binder[2][1]⟩
  if binder[3].isNone then return ← `(Finset.univ)
  unless binder[2].isNone do Macro.throwUnsupported
  match binder[3][0] with
  | `(binderPred| ∈ $s) => pure s
  | `(binderPred| ∉ $s) => `(($s)ᶜ)
  | `(binderPred| ≠ $a) => `(Finset.erase Finset.univ $a)
  | `(binderPred| < $a) => `(Finset.Iio $a)
  | `(binderPred| ≤ $a) => `(Finset.Iic $a)
  | `(binderPred| > $a) => `(Finset.Ioi $a)
  | `(binderPred| ≥ $a) => `(Finset.Ici $a)
  | _ => Macro.throwUnsupported

open Lean in
private def bigOperator (op : Name) (stx : Syntax) : MacroM Term := do
  let binder := stx[1]
  let (x, type) : Term × Term ← match binder[0] with
    | `(($x : $type)) => pure (x, type)
    | x => if binder[1].isNone then pure (⟨x⟩, ← `(_)) else pure (⟨x⟩, ⟨binder[1][1]⟩)
  let mut s ← bigRange binder
  unless type.raw.isOfKind `Lean.Parser.Term.hole do s ← `(($s : Finset $type))
  unless stx[2].isNone do s ← `(Finset.filter (fun $x => $(⟨stx[2][1]⟩)) $s)
  `($(mkCIdent op) $s fun $x => $(⟨stx[4]⟩))

@[macro bigSum] def expandBigSum : Lean.Macro := fun stx => bigOperator ``Finset.sum stx
@[macro bigProd] def expandBigProd : Lean.Macro := fun stx => bigOperator ``Finset.prod stx

@[app_unexpander Finset.sum] def Finset.unexpandSum : Lean.PrettyPrinter.Unexpander
  | `($_ $s fun $x:ident => $body) => `(∑ $x:ident ∈ $s, $body)
  | `($_ $s fun ($x:ident : $t) => $body) => `(∑ $x:ident : $t ∈ $s, $body)
  | _ => throw ()

@[app_unexpander Finset.prod] def Finset.unexpandProd : Lean.PrettyPrinter.Unexpander
  | `($_ $s fun $x:ident => $body) => `(∏ $x:ident ∈ $s, $body)
  | `($_ $s fun ($x:ident : $t) => $body) => `(∏ $x:ident : $t ∈ $s, $body)
  | _ => throw ()
