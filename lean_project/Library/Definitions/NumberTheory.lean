import Library.Theorems.Intervals
import Library.Theorems.Ring

/-! Primes, divisors, digits, congruences and counting numbers.
Each recursion is structural, so that the kernel can evaluate it. -/

namespace Nat

def Prime (p : ℕ) : Prop := 2 ≤ p ∧ ∀ d, d ∣ p → d = 1 ∨ d = p

/-- Zero has no divisors here. -/
def divisors (n : ℕ) : Finset ℕ := (Finset.Ico 1 (n + 1)).filter (· ∣ n)
def properDivisors (n : ℕ) : Finset ℕ := (Finset.Ico 1 n).filter (· ∣ n)
def primeFactors (n : ℕ) : Finset ℕ := n.divisors.filter fun p => p.divisors.card = 2
def totient (n : ℕ) : ℕ := ((Finset.range n).filter fun k => n.Coprime k).card

scoped notation (priority := low) "φ" => totient

def factorial : ℕ → ℕ
  | 0 => 1
  | n + 1 => (n + 1) * factorial n

scoped notation:10000 (priority := low) n "!" => factorial n

def choose : ℕ → ℕ → ℕ
  | _, 0 => 1
  | 0, _ + 1 => 0
  | n + 1, k + 1 => choose n k + choose n (k + 1)

def fib (n : ℕ) : ℕ := ((fun p : ℕ × ℕ => (p.2, p.1 + p.2))^[n] (0, 1)).1

/-- At most `fuel` digits of `n`. -/
def digitsUpTo (base : ℕ) : (fuel n : ℕ) → List ℕ
  | 0, _ => []
  | fuel + 1, n => if n = 0 then [] else n % base :: digitsUpTo base fuel (n / base)

/-- The digits of `n`, least significant first. Base 1 is a tally, and base 0 has one digit. -/
def digits (base n : ℕ) : List ℕ :=
  if base = 1 then List.replicate n 1 else digitsUpTo base n n

def ofDigits {α : Type _} [Semiring α] (base : α) : List ℕ → α
  | [] => 0
  | d :: rest => (d : α) + base * ofDigits base rest

def ModEq (n a b : ℕ) : Prop := a % n = b % n

end Nat

def Int.ModEq (n a b : ℤ) : Prop := a % n = b % n

notation:50 (priority := low) a " ≡ " b " [MOD " n "]" => Nat.ModEq n a b
notation:50 (priority := low) a " ≡ " b " [ZMOD " n "]" => Int.ModEq n a b
