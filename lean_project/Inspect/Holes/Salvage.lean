import Checker.Source

/-! Cuts the parts that fail out of a proof, and puts `sorry` in their place. -/

namespace Inspect
open Lean Checker

/-- New text for a range of a source. -/
structure Edit where
  range : Syntax.Range
  text : String

/-- The tactics of a block, if `stx` is one. -/
private def tacticsOf (stx : Syntax) : Array Syntax :=
  if stx.isOfKind ``Parser.Tactic.tacticSeq1Indented then stx[0].getSepArgs
  else if stx.isOfKind ``Parser.Tactic.tacticSeqBracketed then stx[1].getSepArgs
  else #[]

/-- The proof in `have h : p := proof`, or in a line of a `calc`: what follows does not need it. -/
private def provingTerm (stx : Syntax) : Option Syntax := do
  let parts := stx.getArgs
  let assign ← parts.findIdx? (·.getAtomVal == ":=")
  let isStated := stx.getKind ∈ [``calcStep, ``calcFirstStep] ||
    (parts.extract 0 assign).any (·[0].isOfKind ``Parser.Term.typeSpec)
  guard isStated
  parts[assign + 1]?

private def covers (stx : Syntax) (error : Syntax.Range) : Bool :=
  stx.getRange?.any fun range => range.start ≤ error.start && error.start < range.stop

private def closer := "all_goals sorry"

/-- The smallest cut in `stx` that removes `error`. A failed tactic takes the rest of its block. -/
partial def cutAround (error : Syntax.Range) (stx : Syntax) : Option Edit := do
  guard (covers stx error)
  if let some inner := stx.getArgs.findSome? (cutAround error) then return inner
  if let some term := (provingTerm stx).filter fun term =>
      covers term error && !term.isOfKind ``Parser.Term.sorry then
    return { range := ← term.getRange?, text := "sorry" }
  let tactics := tacticsOf stx
  let failed ← tactics.find? (covers · error)
  return { range := ⟨← failed.getPos?, ← tactics.back?.bind (·.getTailPos?)⟩, text := closer }

/-- The innermost node that holds all of `error` and has a block of its own, and that block. -/
private partial def blockUnder (error : Syntax.Range) (stx : Syntax) : Option (Array Syntax) := do
  let range ← stx.getRange?
  guard (range.start ≤ error.start && error.stop ≤ range.stop)
  stx.getArgs.findSome? (blockUnder error) <|>
    stx.getArgs.findSomeRev? fun part =>
      let tactics := tacticsOf (if part.isOfKind ``Parser.Tactic.tacticSeq then part[0] else part)
      if tactics.isEmpty then none else tactics

/-- For a block that ends with goals left: one more line. -/
def closeBlock (source : Source) (error : Syntax.Range) (stx : Syntax) : Option Edit := do
  let tactics ← blockUnder error stx
  let column := (source.fileMap.toPosition (← tactics[0]!.getPos?)).column
  let stop ← tactics.back!.getTailPos?
  return { range := ⟨stop, stop⟩, text := "\n".pushn ' ' column ++ closer }

/-- The edit that mends `message`, an error in `stx`. -/
def editFor (source : Source) (stx : Syntax) (message : Message) : Option Edit :=
  let error := ⟨source.fileMap.ofPosition message.pos,
    source.fileMap.ofPosition (message.endPos.getD message.pos)⟩
  if message.data.hasTag (· == `Tactic.unsolvedGoals) then
    closeBlock source error stx <|> cutAround error stx
  else cutAround error stx

/-- `text` after `edits`. Of two that overlap, the one that starts first is made. -/
def edited (text : String) (edits : Array Edit) : String := Id.run do
  let mut (result, done) := ("", (none : Option String.Pos.Raw))
  for edit in edits.insertionSort (·.range.start < ·.range.start) do
    if done.all (· < edit.range.start) then
      result := result ++ String.Pos.Raw.extract text (done.getD 0) edit.range.start ++ edit.text
      done := edit.range.stop
  return result ++ String.Pos.Raw.extract text (done.getD 0) text.rawEndPos

end Inspect
