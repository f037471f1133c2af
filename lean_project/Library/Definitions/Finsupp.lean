import Library.Theorems.Primes

/-! Functions that are zero off a finite set, and the exponents of a number's prime factors. -/

universe u v w

structure Finsupp (α : Type u) (M : Type v) [Zero M] where
  support : Finset α
  toFun : α → M
  mem_support_toFun : ∀ a, a ∈ support ↔ toFun a ≠ 0

infixr:25 (priority := low) " →₀ " => Finsupp

namespace Finsupp
variable {α : Type u} {M : Type v} {N : Type w}

attribute [coe] toFun
instance [Zero M] : CoeFun (α →₀ M) fun _ => α → M := ⟨toFun⟩

/-- The function `f`, which is zero outside `s`. -/
def onFinset [Zero M] [DecidableEq M] (s : Finset α) (f : α → M) (h : ∀ a, f a ≠ 0 → a ∈ s) : α →₀ M :=
  ⟨s.filter (f · ≠ 0), f, by simpa⟩

instance [Zero M] : Zero (α →₀ M) := ⟨⟨∅, fun _ => 0, by simp⟩⟩
instance [Zero M] [LE M] : LE (α →₀ M) := ⟨fun f g => ∀ a, f a ≤ g a⟩
instance [AddMonoid M] [DecidableEq α] [DecidableEq M] : Add (α →₀ M) :=
  ⟨fun f g => onFinset (f.support ∪ g.support) (fun a => f a + g a) fun a => by
    by_cases h : f a = 0 <;> simp [mem_support_toFun, h]⟩
instance [AddMonoid M] [DecidableEq M] : SMul ℕ (α →₀ M) :=
  ⟨fun n f => onFinset f.support (fun a => n • f a) fun a => by
    by_cases h : f a = 0 <;> simp [mem_support_toFun, h]⟩

def single [Zero M] [DecidableEq α] [DecidableEq M] (a : α) (b : M) : α →₀ M :=
  onFinset {a} (fun x => if a = x then b else 0) (by simp +contextual)

def sum [Zero M] [AddCommMonoid N] (f : α →₀ M) (g : α → M → N) : N := ∑ a ∈ f.support, g a (f a)
def prod [Zero M] [CommMonoid N] (f : α →₀ M) (g : α → M → N) : N := ∏ a ∈ f.support, g a (f a)

end Finsupp

/-- The exponent of each prime in `n`. It is zero at any other number, and everywhere for `n = 0`. -/
def Nat.factorization (n : ℕ) : ℕ →₀ ℕ where
  support := n.primeFactors
  toFun p := if p.Prime then padicValNat p n else 0
  mem_support_toFun p := by
    by_cases h : p.Prime <;> simp [h, padicValNat.eq_zero_iff, Prime.ne_one, and_comm]
