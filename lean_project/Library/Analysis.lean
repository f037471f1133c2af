import Library.Analysis.Engine.Intervals
import Library.Analysis.Tactic.FunProp
import Library.Analysis.Tactic.Roots
import Library.Analysis.Theorems.Means
import Library.Analysis.Theorems.Polar
import Library.Analysis.Theorems.Rearrangement

/-! The analysis pack: limits, series, the elementary functions and the classical inequalities.

`Analysis/Definitions` gives statements their meaning and so is trusted. -/
