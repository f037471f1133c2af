import Library.Analysis
import Library.Geometry.Theorems.Olympiad

/-! The geometry pack: Euclidean space, lines, convex sets, angles, circles and areas. -/
