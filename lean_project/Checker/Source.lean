import Lean

/-! Parsing and elaborating one piece of text. Pieces are never pasted together. -/

namespace Checker
open Lean Elab

variable {α : Type}

/-- Why an obligation was not accepted. -/
inductive Status where
  | failed | rejected | ill_formed | timeout
  /-- The context may run code, so it needs a process that serves no other context. -/
  | own_process
  deriving BEq, ToJson

structure Refusal where
  status : Status
  messages : Array String
  /-- What may be wrong with the statement itself, where that was asked for. -/
  lints : Json := .arr #[]
  /-- Whatever else the op has to say of it. -/
  details : Json := .null
  deriving ToJson

abbrev CheckM := ExceptT Refusal IO

def refuse (status : Status) (message : String) : CheckM α :=
  throwThe Refusal { status, messages := #[message] }

/-- The result of `act`, or its refusal. -/
def observe (act : CheckM α) : CheckM (Except Refusal α) := ExceptT.lift act.run

/-- Runs `act`, on whose failure there is nothing to prove. -/
def orIllFormed (act : CheckM α) : CheckM α :=
  tryCatchThe Refusal act fun refusal => throwThe Refusal <|
    if refusal.status matches .failed | .rejected then { refusal with status := .ill_formed }
    else refusal

/-- Set when the caller no longer waits for the request at hand. Each request has its own. -/
initialize stopSignal : IO.Ref (Option IO.CancelToken) ← IO.mkRef none

def isStopped : IO Bool := do (← stopSignal.get).elim (pure false) (·.isSet)

/-- Work that was stopped halfway proves nothing, and must not be remembered. -/
def endIfStopped : IO Unit := do
  if ← isStopped then throw <| .userError "it was stopped"

/-- What came of the latest few keys. -/
def Recent (κ α : Type) := IO.Ref (List (κ × Except Refusal α))

instance {κ : Type} : Nonempty (Recent κ α) := inferInstanceAs (Nonempty (IO.Ref _))

def Recent.new {κ : Type} : IO (Recent κ α) := IO.mkRef []

def Recent.remember {κ : Type} [BEq κ] (recent : Recent κ α) (key : κ) (find : CheckM α) :
    CheckM α := do
  let known : IO.Ref _ := recent
  let result ← match (← known.get).lookup key with
    | some result => pure result
    | none => observe find
  endIfStopped
  known.modify fun known => (key, result) :: (known.filter (·.1 != key)).take 31
  MonadExcept.ofExcept result

/-- A piece of text, with the name that messages give it. -/
abbrev Source := Parser.InputContext

def Source.of (name text : String) : Source := Parser.mkInputContext text name

def Source.error (source : Source) (stx : Syntax) (text : String) : String :=
  let pos := source.fileMap.toPosition (stx.getPos?.getD 0)
  s!"{source.fileName}:{pos.line}:{pos.column}: error: {text}"

/-- The first twenty messages as text, errors first. -/
def render (log : MessageLog) (withEnds := false) : IO (Array String) := do
  let (errors, others) := (log.toList.filter (!·.isSilent)).partition (·.severity == .error)
  ((errors ++ others).take 20).toArray.mapM fun message => do
    let text ← message.toString withEnds
    -- Lean prints no position with information.
    let text := String.toList <| if withEnds && message.severity == .information then
      mkErrorStringWithPos message.fileName message.pos s!"info: {text}" message.endPos else text
    let text := if text.length > 8000 then text.take 4000 ++ "\n…\n".toList ++
      text.drop (text.length - 4000) else text
    return String.ofList (text.reverse.dropWhile Char.isWhitespace).reverse

def refuseErrors (log : MessageLog) (withEnds := false) : CheckM Unit := do
  let errors := log.toList.filter (·.severity == .error)
  if let first :: _ := errors then
    let exhausted := first.data.hasTag (· == `runtime.maxHeartbeats)
    throwThe Refusal { status := if exhausted then .timeout else .failed,
                       messages := ← render log (withEnds := withEnds) }

def setOptions (state : Command.State) (set : Options → Options) : Command.State :=
  { state with scopes := state.scopes.map fun scope => { scope with opts := set scope.opts } }

/-- Runs `act` on `state`. Errors go to the message log, and then there is no result. -/
def elaborate (source : Source) (state : Command.State) (act : Command.CommandElabM α) :
    IO (Option α × Command.State) := do
  -- In the background, a proof's errors would never reach the log.
  let state := setOptions state (Elab.async.set · false)
  let context := { fileName := source.fileName, fileMap := source.fileMap, snap? := none,
                   cancelTk? := ← stopSignal.get }
  let logged := try some <$> act catch error => logException error; pure none
  let result ← (logged context |>.run state).toBaseIO
  endIfStopped
  match result with
  | .ok result => return result
  | .error error => throw <| .userError (← error.toMessageData.toString)

/-- The result of `act` on `state`, or its errors. -/
def inState (source : Source) (state : Command.State) (act : TermElabM α) : CheckM α := do
  let (result, state) ← elaborate source { state with messages := {} } (Command.liftTermElabM act)
  if let some result := result then return result
  refuseErrors state.messages
  refuse .failed "Lean gave no result"

/-- The parser's state after the blanks and comments that `source` starts with. -/
def Source.start (source : Source) (env : Environment) : Parser.ModuleParserState :=
  let skipped := Parser.whitespace.run source { env, options := {} } (Parser.getTokenTable env)
    (Parser.mkParserState source.fileMap.source)
  if skipped.hasError then {} else { pos := skipped.pos }

private def parserContext (state : Command.State) : Parser.ParserModuleContext :=
  let scope := state.scopes.head!
  { env := state.env, options := scope.opts, currNamespace := scope.currNamespace,
    openDecls := scope.openDecls }

/-- The next command of `source`. Syntax errors go to the message log. -/
def parseCommand (source : Source) (parser : Parser.ModuleParserState) (state : Command.State) :
    Syntax × Parser.ModuleParserState × Command.State :=
  let (stx, parser, messages) := Parser.parseCommand source (parserContext state) parser state.messages
  (stx, parser, { state with messages })

/-- Hands each command of `source` to `step`, and stops at the first error. -/
partial def foldCommands (source : Source) (state : Command.State)
    (step : Syntax → Command.State → CheckM Command.State)
    (parser := source.start state.env) : CheckM Command.State := do
  let (stx, parser, state) := parseCommand source parser state
  refuseErrors state.messages
  if stx.isOfKind ``Parser.Command.eoi then return state
  let state ← step stx state
  refuseErrors state.messages
  foldCommands source state step parser

/-- The parser's complaint. It says "unknown tactic" just after the first letter of the name. -/
private def syntaxError (source : Source) (result : Parser.ParserState) : String :=
  let text := source.fileMap.source
  let unknown := result.allErrors.filterMap fun (position, _, error) => do
    guard (error.unexpected == "unknown tactic")
    let rest := String.Pos.Raw.extract text (position.prev text) text.rawEndPos
    return s!"\nthere is no tactic `{(rest.takeWhile isIdRest).toString}`"
  (result.toErrorMsg source).trimAsciiEnd.toString ++ String.join unknown.toList

def runParser (parser : Parser.ParserFn) (source : Source) (state : Command.State)
    (position : String.Pos.Raw := 0) : Parser.ParserState :=
  parser.run source (parserContext state) (Parser.getTokenTable state.env)
    ((Parser.mkParserState source.fileMap.source).setPos position)

/-- The keyword or symbol that `source` starts with, if any. -/
def Source.firstToken (source : Source) (state : Command.State) : String :=
  let token := runParser Parser.tokenFn source state (source.start state.env).pos
  if token.hasError then "" else token.stxStack.back.getAtomVal

/-- Whether `source` starts as no tactic does. -/
def Source.startsAsTerm (source : Source) (state : Command.State) : Bool :=
  source.firstToken state ∈ ["by", "fun", "λ", "⟨"]

def textOf (stx : Syntax) : String :=
  (stx.getSubstring? (withLeading := false) (withTrailing := false)).elim "" (·.toString)

def refuseSyntaxErrors (source : Source) (result : Parser.ParserState) : CheckM Unit :=
  unless result.allErrors.isEmpty do refuse .failed (syntaxError source result)

/-- All of `source`, as exactly one term. -/
def parseTerm (source : Source) (state : Command.State) : CheckM Syntax := do
  let result := runParser (Parser.andthenFn Parser.whitespace Parser.termParser.fn) source state
  refuseSyntaxErrors source <|
    if result.hasError || source.atEnd result.pos then result else result.mkError "the end of the term"
  return result.stxStack.back

end Checker
