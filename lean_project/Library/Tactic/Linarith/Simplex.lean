import Lean.CoreM

/-!
Finds the multipliers of a linear combination that is contradictory, by the simplex method. Rows
are core's sparse integer polynomials, so that the arithmetic on them runs compiled.
-/

namespace Library.Tactic.Linarith
open Lean Int.Internal.Linear

/-- What is known of a term: that it is zero, not negative, or positive. -/
inductive Sign where
  | zero | nonneg | pos
  deriving BEq, Inhabited, Hashable

/-- A known fact: a sign, and the coefficient of each monomial, by number. -/
structure Column where
  sign : Sign
  entries : Array (Nat × Int)
  deriving Inhabited

/-- The numbers of the columns that can take part: each of their monomials can be cancelled. -/
private partial def useful (columns : Array Column) (height : Nat) (live : Array Nat) : Array Nat := Id.run do
  let mut above := Array.replicate height 0
  let mut below := above
  for j in live do
    let both := columns[j]!.sign == .zero
    for (i, k) in columns[j]!.entries do
      if both || k > 0 then above := above.modify i (· + 1)
      if both || k < 0 then below := below.modify i (· + 1)
  let kept := live.filter fun j =>
    let both := columns[j]!.sign == .zero
    columns[j]!.entries.all fun (i, k) =>
      if both then above[i]! + below[i]! > 2 else (if k > 0 then below[i]! else above[i]!) > 0
  if kept.size == live.size then kept else useful columns height kept

private instance : Inhabited Poly := ⟨.num 0⟩

/-- The equation `poly = 0`, in which `basic` has a negative coefficient and occurs in no other row. -/
private structure Row where
  basic : Nat
  poly : Poly
  deriving Inhabited

/-- `p`, scaled by a positive number, with `x` removed by the equation `pivot = 0`. -/
private def eliminate (x : Nat) (pivot : Poly) (size : Int) (p : Poly) : Poly :=
  let k := p.coeff x
  if k == 0 then p else
    let sum := (p.mul size).combine (pivot.mul k)
    let common := sum.gcdCoeffs sum.getConst
    if common > 1 then sum.div common else sum

/-- The row that solves `p = 0` for `x`, and the function that removes `x` from other rows. -/
private def solveFor (x : Nat) (p : Poly) : Row × (Poly → Poly) :=
  let k := p.coeff x
  let p := if k < 0 then p else p.mul (-1)
  (⟨x, p⟩, eliminate x p k.natAbs)

private def variables (keep : Int → Nat → Bool) : Poly → Array Nat → Array Nat
  | .num _, found => found
  | .add k x rest, found => variables keep rest (if keep k x then found.push x else found)

/-- Pivots until no multiplier that must be nonnegative is negative. -/
private partial def pivot (isFree : Nat → Bool) (rows : Array Row) (steps := 0) : CoreM (Option (Array Row)) := do
  checkSystem "linarith"
  let wrong := (Array.range rows.size).filter fun i => rows[i]!.poly.getConst < 0 && !isFree rows[i]!.basic
  let some i := wrong.getMax? (rows[·]!.basic > rows[·]!.basic) | return rows
  let poly := rows[i]!.poly
  let candidates := variables (fun k _ => k > 0) poly #[]
  -- The steepest column is usually far quicker, but only the least one is sure not to cycle.
  let chosen := if steps < 200 then candidates.getMax? (poly.coeff · ≤ poly.coeff ·) else candidates.back?
  let some x := chosen | return none
  let (row, remove) := solveFor x poly
  pivot isFree ((rows.map fun r => { r with poly := remove r.poly }).set! i row) (steps + 1)

/--
Multipliers, by column, under which all `height` monomials cancel. Only an equation's may be
negative, and some strict inequality's is positive.
-/
def certificate? (columns : Array Column) (height : Nat) : CoreM (Option (Array (Nat × Rat))) := do
  let isFree (j : Nat) := columns[j]!.sign == .zero
  let mut equations := Array.replicate height (Poly.num 0)
  let mut strict := Poly.num (-1)
  for j in useful columns height (Array.range columns.size) do
    if columns[j]!.sign == .pos then strict := .add 1 j strict
    for (i, k) in columns[j]!.entries do equations := equations.modify i (.add k j)
  let mut todo := #[strict] ++ equations.filter (· matches .add ..)
  let mut rows : Array Row := #[]
  while !todo.isEmpty do
    checkSystem "linarith"
    let p := todo.back!
    todo := todo.pop
    match p with
    | .num k => if k != 0 then return none
    | .add _ first _ =>
      let (row, remove) := solveFor ((variables (fun _ => isFree) p #[])[0]?.getD first) p
      todo := todo.map remove
      -- A row that is solved for an equation's multiplier constrains nothing, but gives its value.
      rows := (rows.map fun r => { r with poly := remove r.poly }).push row
  let some solved ← pivot isFree rows | return none
  return some <| solved.filterMap fun { basic, poly } =>
    if poly.getConst == 0 then none else some (basic, mkRat poly.getConst (poly.coeff basic).natAbs)

end Library.Tactic.Linarith
