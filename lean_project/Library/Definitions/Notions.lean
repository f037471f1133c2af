import Library.Definitions.Finite
import Library.Definitions.NumberTheory
import Library.Definitions.Real

/-! Smaller notions about numbers, lists and functions, and quantifiers over several conditions. -/

universe u v
variable {α : Type u} {β : Type v}

macro "∀ᵉ" xs:boundVariables ", " p:term : term =>
  bindVariables xs p (fun
    | `(fun ($x:ident : $type) => $body) => `(∀ $x:ident : $type, $body)
    | `(fun $x:ident => $body) => `(∀ $x:ident, $body)
    | _ => Lean.Macro.throwUnsupported) fun p q => `($p → $q)

macro "∃ᵉ" xs:boundVariables ", " p:term : term => bindVariables xs p (fun f => `(Exists $f)) fun p q => `($p ∧ $q)

namespace Nat

def centralBinom (n : ℕ) : ℕ := (2 * n).choose n
def _root_.catalan (n : ℕ) : ℕ := n.centralBinom / (n + 1)
def multinomial (s : Finset α) (f : α → ℕ) : ℕ := (∑ i ∈ s, f i).factorial / ∏ i ∈ s, (f i).factorial

/-- `n * (n + 1) * ⋯`, to `k` factors. -/
def ascFactorial (n : ℕ) : ℕ → ℕ
  | 0 => 1
  | k + 1 => (n + k) * ascFactorial n k

def doubleFactorial : ℕ → ℕ
  | 0 | 1 => 1
  | n + 2 => (n + 2) * doubleFactorial n

scoped notation:10000 n "‼" => doubleFactorial n

/-- The logarithm, rounded up. It is 0 if `n` or the base is below 2. -/
def clog (base n : ℕ) : ℕ := if base < 2 ∨ n < 2 then 0 else log base (n - 1) + 1

/-- The pairs whose product is `n`. Zero has none. -/
def divisorsAntidiagonal (n : ℕ) : Finset (ℕ × ℕ) := n.divisors.map ⟨fun d => (d, n / d), fun _ _ => congrArg Prod.fst⟩

end Nat

/-- The number of permutations of `n` things that leave none in place. -/
def numDerangements : ℕ → ℕ
  | 0 => 1
  | 1 => 0
  | n + 2 => (n + 1) * (numDerangements n + numDerangements (n + 1))

def IsRelPrime [Monoid α] (a b : α) : Prop := ∀ ⦃d⦄, d ∣ a → d ∣ b → IsUnit d

noncomputable def Real.sign (x : ℝ) : ℝ := if x < 0 then -1 else if 0 < x then 1 else 0

def symmDiff [Max α] [SDiff α] (a b : α) : α := max (a \ b) (b \ a)

namespace symmDiff
scoped infixl:100 " ∆ " => symmDiff
end symmDiff

open Classical in
noncomputable def Set.indicator [Zero β] (s : Set α) (f : α → β) (a : α) : β := if a ∈ s then f a else 0

namespace Function

protected def Even [Neg α] (f : α → β) : Prop := ∀ a, f (-a) = f a
protected def Odd [Neg α] [Neg β] (f : α → β) : Prop := ∀ a, f (-a) = -f a
def support [Zero β] (f : α → β) : Set α := {a | f a ≠ 0}

/-- Some point that `f` takes to `b`. Where there is none, nothing is known of the value. -/
noncomputable def invFun [Nonempty α] (f : α → β) (b : β) : α :=
  open Classical in if h : ∃ a, f a = b then h.choose else Classical.ofNonempty

end Function

def Equiv.Perm.support [DecidableEq α] [Fintype α] (f : Perm α) : Finset α := {a | f a ≠ a}
def derangements (α : Type u) : Set (Equiv.Perm α) := {f | ∀ a, f a ≠ a}

namespace List

/-- Each member is related to the next. -/
def IsChain (r : α → α → Prop) : List α → Prop
  | a :: b :: l => r a b ∧ IsChain r (b :: l)
  | _ => True

abbrev Chain' (r : α → α → Prop) (l : List α) : Prop := l.IsChain r
def Palindrome (l : List α) : Prop := l.reverse = l

/-- The first `n` members are moved to the end, going round as often as it takes. -/
def rotate (l : List α) (n : ℕ) : List α := l.drop (n % l.length) ++ l.take (n % l.length)

end List

-- So that Mathlib's habitual `open`s are not errors.
namespace ArithmeticFunction end ArithmeticFunction
namespace Asymptotics end Asymptotics
namespace Bornology end Bornology
namespace ENNReal end ENNReal
namespace InnerProductGeometry end InnerProductGeometry
namespace Interval end Interval
namespace MeasureTheory end MeasureTheory
namespace Multiset end Multiset
namespace MvPolynomial end MvPolynomial
namespace Pointwise end Pointwise
namespace ProbabilityTheory end ProbabilityTheory
namespace Affine end Affine
namespace intervalIntegral end intervalIntegral
