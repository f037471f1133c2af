import Library.Tactic.Casts
import Library.Tactic.Core
import Library.Tactic.FinCases
import Library.Tactic.Group
import Library.Tactic.Rules.Fractions
import Library.Tactic.Rules.Monotonicity
import Library.Tactic.Rules.Numbers
import Library.Tactic.Rules.Residues
import Library.Tactic.Rules.Signs

/-! Mathlib's tactics, with the rules that tell them about the library's definitions. -/
