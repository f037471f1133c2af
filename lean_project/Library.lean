import Library.Tactic
import Library.Theorems
import Library.Engine.Stages

/-! The embedded library: core Lean, with Mathlib's names, statements and junk values.

`Library/Definitions` gives statements their meaning and so is trusted. The kernel checks
`Library/Theorems`, and whatever `Library/Tactic` produces. The packs are modules beside these,
which this file does not import. -/
