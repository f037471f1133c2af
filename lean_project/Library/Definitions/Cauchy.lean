import Library.Definitions.Logic

/-! When two sequences of rationals stand for the same real number. -/

namespace Cauchy

/-- Far enough along, every term of `f` is at most every term of `g`, to any tolerance. -/
def Below (f g : ℕ → ℚ) : Prop := ∀ ε > 0, ∃ N, ∀ m ≥ N, ∀ n ≥ N, f m ≤ g n + ε

/-- `Close f f` says that `f` is a Cauchy sequence. -/
def Close (f g : ℕ → ℚ) : Prop := Below f g ∧ Below g f

end Cauchy
