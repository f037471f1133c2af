import Library.Definitions.BigOperators
import Library.Theorems.Field

/-! Words that Mathlib lacks: chance, where each of finitely many outcomes is equally likely.
Each is written in Mathlib's words alone, so that a file can carry its definition. -/

namespace Olympiad

/-- The probability of `event`, when one of `outcomes` is drawn uniformly. It is 0 if there are none. -/
def probability {Ω : Type _} (outcomes : Finset Ω) (event : Ω → Prop) [DecidablePred event] : ℚ :=
  ((outcomes.filter event).card : ℚ) / (outcomes.card : ℚ)

/-- The expected `value`, when one of `outcomes` is drawn uniformly. It is 0 if there are none. -/
def expectation {Ω K : Type _} [Field K] (outcomes : Finset Ω) (value : Ω → K) : K :=
  (∑ ω ∈ outcomes, value ω) / (outcomes.card : K)

end Olympiad
