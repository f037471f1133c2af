import Library.Tactic.Apply
import Library.Tactic.Bound
import Library.Tactic.Cases
import Library.Tactic.Choose
import Library.Tactic.Convert
import Library.Tactic.Decide
import Library.Tactic.Declarations
import Library.Tactic.FieldSimp
import Library.Tactic.GCongr
import Library.Tactic.Goals
import Library.Tactic.Grw
import Library.Tactic.IntervalCases
import Library.Tactic.Leniency
import Library.Tactic.Lift
import Library.Tactic.Linarith
import Library.Tactic.LinearCombination
import Library.Tactic.NormNum
import Library.Tactic.Positivity
import Library.Tactic.PushNeg
import Library.Tactic.Rewrite
import Library.Tactic.Ring
import Library.Tactic.Search
import Library.Tactic.Set
import Library.Tactic.SplitIfs
import Library.Tactic.Use
import Library.Tactic.Wlog

/-! The tactics that need nothing but Lean's own library, so that any theorem can be proved with them. -/
