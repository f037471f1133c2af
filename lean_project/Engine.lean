import Engine.Counting
import Engine.Fractions
import Engine.Orbit

/-! Lemmas that the engine's proofs use. They need core Lean alone, so they serve in any project. -/
