import Engine.Counting
import Engine.Fractions

/-! Lemmas that the engine's proofs use. They need core Lean alone, so they serve in any project. -/
