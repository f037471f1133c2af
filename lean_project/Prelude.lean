import Prelude.Tactics
import Prelude.Theorems.Loops

/-! The embedded environment: core Lean, with Mathlib's spellings and meanings.

`Prelude/Definitions` gives statements their meaning and so is trusted. The kernel checks
`Prelude/Theorems`, and whatever `Prelude/Tactics` produces. -/
