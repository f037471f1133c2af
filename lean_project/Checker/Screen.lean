import Checker.Code
import Checker.Source

/-!
What syntax is admitted. Commands, attributes and options are admitted by list. Terms and tactics
are open-ended, so the ones that run code are named here only to give a clear refusal:
`Checker.withoutCode` is what stops them.
-/

namespace Checker
open Lean Parser

/-- The kinds of text, by what each may contain. -/
inductive Part where
  /-- A user's context that can share a process with others, since it runs no code. -/
  | context
  /-- A model's definitions, which must leave the meaning of existing syntax alone. -/
  | definitions
  /-- A statement, helpers or a proof. -/
  | proof
  deriving BEq

private def commands : List Name :=
  [``Command.declaration, ``Command.mutual, ``Command.deriving, ``Command.namespace,
   ``Command.section, ``Command.end, ``Command.open, ``Command.in, ``Command.variable,
   ``Command.include, ``Command.omit, ``Command.universe, ``Command.set_option,
   ``Command.attribute, ``Command.moduleDoc, ``Command.grindPattern,
   `Lean.Parser.commandSeal__, `Lean.Parser.commandUnseal__]

private def notations : List Name := [``Command.notation, ``Command.mixfix]

/-- Whether the command `stx` compiles a macro that only substitutes. -/
partial def isNotation (stx : Syntax) : Bool :=
  if stx.isOfKind ``Command.in then stx[0].getKind ∈ [``Command.open, ``Command.set_option] &&
    isNotation stx[2]
  else stx.getKind ∈ notations

private def contextCommands : List Name :=
  notations ++ [``Command.export, ``Command.check, ``Command.print, ``Command.printAxioms,
    ``Command.printEqns, ``Command.synth, ``Command.check_failure]

private def attributes : List String :=
  ["simp", "ext", "grind", "grind!", "congr", "refl", "symm", "trans", "norm_cast", "push_cast",
   "coe", "instance", "class", "reducible", "semireducible", "irreducible", "implicit_reducible",
   "instance_reducible", "inline", "noinline", "specialize", "expose", "match_pattern",
   "elab_as_elim", "induction_eliminator", "cases_eliminator", "deprecated", "pp_nodot", "nolint",
   "aesop", "simps", "gcongr", "mono", "bound", "fun_prop", "continuity", "measurability",
   "mk_iff", "to_additive", "simps!", "push"]

/-- Options that set a limit, with the highest value allowed. Zero switches a limit off,
which only a context or a file may do. -/
private def limits : List (Name × Nat) :=
  [(`maxHeartbeats, 100000000), (`synthInstance.maxHeartbeats, 100000000),
   (`maxRecDepth, 10000000), (`synthInstance.maxSize, 100000), (`maxSynthPendingDepth, 100),
   (`exponentiation.threshold, 100000000)]

/-- Families of options that only guide tactics, or change what is printed. -/
private def harmlessOptions : List Name :=
  [`linter, `pp, `trace, `format, `profiler, `diagnostics, `backward, `aesop, `grind.warning,
   `tactic, `simprocs, `smartUnfolding, `maxSuggestions, `push_neg, `says.verify, `quotPrecheck]

private def runsCode : List String :=
  ["run_tac", "run_conv", "by_elab", "include_str", "eval%", "native_decide", "bv_decide",
   "bv_decide?", "bv_check", "sleep", "idbg", "polyrith", "plausible"]

/-- Of the commands and tactics named like `#this`, those that only print. Others, such as Mathlib's
`#leansearch`, may start a process. -/
private def printing : List String := ["#check", "#check_failure", "#print", "#synth", "#adaptation_note"]

/-- The kernel runs compiled code when it meets one of these. -/
private def nativeNames : List String :=
  ["reduceBool", "reduceNat", "ofReduceBool", "ofReduceNat", "trustCompiler"]

private partial def firstToken : Syntax → Option String
  | .atom _ text => some text
  | .ident _ _ name _ => some name.eraseMacroScopes.toString
  | .node _ _ children => children.findSome? firstToken
  | .missing => none

private def optionFault (part : Part) (stx : Syntax) : Option String :=
  let name := stx[1].getId.eraseMacroScopes
  let value := stx[3]
  if let some most := limits.lookup name then
    if value.isNatLit?.any fun n => (0 < n || part == .context) && n ≤ most then none
    else s!"`{name}` must be between 1 and {most}"
  else if harmlessOptions.any (·.isPrefixOf name) then none
  else if name ∈ [`autoImplicit, `relaxedAutoImplicit] &&
      (part == .context || firstToken value == "false") then none
  else s!"the option `{name}` may not be set here"

private def commandFault (part : Part) (stx : Syntax) : Option String :=
  let kind := stx.getKind
  let isLemma := stx[0].isOfKind ``Command.declModifiers && firstToken stx[1] == "lemma"
  if part == .definitions && kind == ``Command.attribute &&
      (stx[2].find? (firstToken · == "instance")).isSome then
    "definitions may not change which instances exist; for decidability, `open Classical`"
  else if kind ∈ commands || isLemma || part == .context && kind ∈ contextCommands then none
  else
    let keyword := (stx.getArgs.find? (·.isAtom)).getD stx
    s!"`{(firstToken keyword).getD ""}` is not allowed here: only declare and prove"

/-- A term or a tactic that no verdict can come of, whatever process it is given. -/
private def codeFault : Syntax → Option String
  | .atom _ text => if text ∈ runsCode then s!"`{text}` runs code outside the kernel" else none
  | .ident _ _ name _ =>
    if name.components.any (·.toString ∈ nativeNames) then s!"`{name}` trusts the compiler"
    else none
  | stx =>
    if stx.getKind ∈ [``Tactic.posConfigItem, ``Tactic.valConfigItem] &&
        firstToken stx[1] == "native" && firstToken stx[3] != "false" then
      "`+native` runs code outside the kernel"
    else none

private def fault (part : Part) (isCommand : Name → Bool) : Syntax → Option String
  | .atom _ text =>
    let isQuery := text.startsWith "#" && text.length > 2 && (text.drop 1).all isIdRest
    if isQuery && text ∉ printing then s!"`{text}` is not allowed here: only declare and prove" else none
  | .ident _ _ name _ =>
    if namesBinderTactic name then s!"the name `{name}` is reserved for Lean's own use" else none
  | stx@(.node _ kind _) =>
    if kind ∈ [``Command.set_option, ``Term.set_option, ``Tactic.set_option] then
      optionFault part stx
    else if kind ∈ [``Command.unsafe, ``Term.unsafe, ``Command.partial, ``Command.meta] then
      s!"`{(firstToken stx).getD ""}` code is not checked by the kernel"
    else if kind == ``Command.axiom && part != .context then "an axiom is not a proof"
    else if kind ∈ [``Term.scoped, ``Term.local] && part == .definitions then
      "definitions may not be `scoped` or `local`"
    else if kind == ``Term.attrInstance then
      let name := (firstToken stx[1]).getD ""
      -- A definition marked `coe` would be printed as a mere cast.
      if name ∈ attributes && !(name == "coe" && part == .definitions) then none
      else s!"the attribute `{name}` is not allowed here"
    else if isCommand kind then commandFault part stx
    else none
  | _ => none

private def refuseFaults (source : Source) (stx : Syntax) (fault : Syntax → Option String) :
    CheckM Unit := do
  for node in stx.topDown do
    if let some reason := fault node then refuse .rejected (source.error node reason)

/-- Refuses `stx` if it has a proof by running code, such as `native_decide`. -/
def screenCode (source : Source) (stx : Syntax) : CheckM Unit := refuseFaults source stx codeFault

/-- In Mathlib's `congr(f $h)` a `$` only marks a term, unless all of it is in a notation. -/
private def spliceFault (whole stx : Syntax) : Option String := do
  guard (stx.isAntiquot || stx.isAntiquotSplice || stx.isTokenAntiquot)
  let marksIt (outer : Syntax) := outer[0].getAtomVal == "congr(" &&
    (outer.getRange?.bind fun range => stx.getPos?.map (range.contains ·)) == some true
  let isQuoted := (whole.find? fun part => part.getKind ∈ notations || part.isQuot).isSome
  if (whole.find? marksIt).isSome && !isQuoted then none else "`$` would splice code into syntax"

/-- Refuses `stx` if any part of it is not admitted. -/
def screen (part : Part) (source : Source) (env : Environment) (stx : Syntax)
    (command := false) : CheckM Unit := do
  let kinds := (getParserCategory? env `command).map (·.kinds) |>.getD {}
  let isCommand kind := kinds.contains kind || command && kind == stx.getKind && kind != choiceKind
  refuseFaults source stx fun node => codeFault node <|> spliceFault stx node <|> fault part isCommand node

end Checker
