import Library.Theorems.Abs
import Library.Theorems.Card
import Library.Theorems.Cauchy
import Library.Theorems.Commands
import Library.Theorems.Complex
import Library.Theorems.Field
import Library.Theorems.Finset
import Library.Theorems.Floor
import Library.Theorems.Group
import Library.Theorems.Intervals
import Library.Theorems.Logic
import Library.Theorems.Nodup
import Library.Theorems.NumberTheory
import Library.Theorems.Order
import Library.Theorems.OrderedField
import Library.Theorems.OrderedGroup
import Library.Theorems.OrderedRing
import Library.Theorems.Permutations
import Library.Theorems.Real
import Library.Theorems.RealField
import Library.Theorems.Ring
import Library.Theorems.RingSums
import Library.Theorems.Set
import Library.Theorems.Sqrt
import Library.Theorems.Sums

/-! Every theorem of the core, and so every definition. -/
