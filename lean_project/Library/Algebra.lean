import Library
import Library.Algebra.Theorems.Determinant
import Library.Algebra.Theorems.Roots
import Library.Algebra.Theorems.ZMod

/-! The algebra pack: polynomials, `ZMod`, matrices, multisets, subgroups and orders of elements. -/
