import Library.Definitions.BigOperators
import Library.Theorems.Intervals
import Library.Theorems.Ring

/-! Primes, divisors, digits, congruences and counting numbers.
Each recursion is structural, so that the kernel can evaluate it. -/

namespace Nat

def Prime (p : ℕ) : Prop := 2 ≤ p ∧ ∀ d, d ∣ p → d = 1 ∨ d = p

/-- Zero has no divisors here. -/
def divisors (n : ℕ) : Finset ℕ := (Finset.Ico 1 (n + 1)).filter (· ∣ n)
def properDivisors (n : ℕ) : Finset ℕ := (Finset.Ico 1 n).filter (· ∣ n)
def Perfect (n : ℕ) : Prop := n.properDivisors.sum (fun d => d) = n ∧ 0 < n

/-- The least divisor of `n` from `d` on, by at most `fuel` trial divisions. -/
def leastFactorFrom (n : ℕ) : (fuel d : ℕ) → ℕ
  | 0, _ => n
  | fuel + 1, d => if n % d = 0 then d else if n < d * d then n else leastFactorFrom n fuel (d + 1)

/-- The least prime factor. It is 2 for 0, and 1 for 1. -/
def minFac (n : ℕ) : ℕ := leastFactorFrom n (n + 1) 2

def primeFactorsUpTo : (fuel n : ℕ) → List ℕ
  | 0, _ => []
  | fuel + 1, n => if n < 2 then [] else n.minFac :: primeFactorsUpTo fuel (n / n.minFac)

/-- The prime factors in rising order, with repeats. Zero has none. -/
def primeFactorsList (n : ℕ) : List ℕ := primeFactorsUpTo n n
abbrev factors := primeFactorsList
def primeFactors (n : ℕ) : Finset ℕ := n.primeFactorsList.toFinset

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

/-- `n * (n - 1) * ⋯`, to `k` factors. -/
def descFactorial (n : ℕ) : ℕ → ℕ
  | 0 => 1
  | k + 1 => (n - k) * descFactorial n k

def dist (m n : ℕ) : ℕ := m - n + (n - m)

/-- The logarithm, rounded down. It is 0 if `n` is 0 or the base is below 2. -/
def log (base n : ℕ) : ℕ := if base < 2 then 0 else (digits base n).length - 1

/-- How many numbers below `n` satisfy `p`. -/
def count (p : ℕ → Prop) [DecidablePred p] (n : ℕ) : ℕ := ((Finset.range n).filter p).card

/-- The extended Euclidean algorithm: each remainder `r` comes with its two coefficients. -/
def bezout : (fuel r : ℕ) → ℤ × ℤ → ℕ → ℤ × ℤ → ℤ × ℤ
  | fuel + 1, r + 1, c, r', c' =>
    bezout fuel (r' % (r + 1)) (c'.1 - (r' / (r + 1) : ℕ) * c.1, c'.2 - (r' / (r + 1) : ℕ) * c.2) (r + 1) c
  | _, _, _, _, c' => c'

def gcdA (a b : ℕ) : ℤ := (bezout a a (1, 0) b (0, 1)).1
def gcdB (a b : ℕ) : ℤ := (bezout a a (1, 0) b (0, 1)).2

/-- How many times `p` divides `n`, counted no further than `fuel`. -/
def timesDivides (p : ℕ) : (fuel n : ℕ) → ℕ
  | 0, _ => 0
  | fuel + 1, n => if n % p = 0 then timesDivides p fuel (n / p) + 1 else 0

end Nat

def Int.ModEq (n a b : ℤ) : Prop := a % n = b % n

notation:50 (priority := low) a " ≡ " b " [MOD " n "]" => Nat.ModEq n a b
notation:50 (priority := low) a " ≡ " b " [ZMOD " n "]" => Int.ModEq n a b

/-- The exponent of `p` in `n`. It is 0 if `n` is 0 or `p` is below 2. -/
def padicValNat (p n : ℕ) : ℕ := if p < 2 then 0 else Nat.timesDivides p n n
def padicValInt (p : ℕ) (z : ℤ) : ℕ := padicValNat p z.natAbs
def padicValRat (p : ℕ) (q : ℚ) : ℤ := padicValInt p q.num - padicValNat p q.den

def Int.sqrt (z : ℤ) : ℤ := z.toNat.sqrt
def Int.gcdA (a b : ℤ) : ℤ := (if a < 0 then -1 else 1) * a.natAbs.gcdA b.natAbs
def Int.gcdB (a b : ℤ) : ℤ := (if b < 0 then -1 else 1) * a.natAbs.gcdB b.natAbs

/-- Greatest common divisors and least common multiples within one type. On `ℤ` they are nonnegative.
It is not named `GCDMonoid`, since that class has other laws. -/
class HasGcd (α : Type _) where
  (gcd lcm : α → α → α)
  [gcd_comm : Std.Commutative gcd] [gcd_assoc : Std.Associative gcd]
  [lcm_comm : Std.Commutative lcm] [lcm_assoc : Std.Associative lcm]

export HasGcd (gcd lcm)

namespace GCDMonoid
export HasGcd (gcd lcm)
end GCDMonoid

attribute [instance] HasGcd.gcd_comm HasGcd.gcd_assoc HasGcd.lcm_comm HasGcd.lcm_assoc

instance : HasGcd ℕ := { gcd := Nat.gcd, lcm := Nat.lcm }

instance : HasGcd ℤ where
  gcd a b := a.gcd b
  lcm a b := a.lcm b
  gcd_comm := ⟨fun a b => congrArg _ (a.gcd_comm b)⟩
  lcm_comm := ⟨fun a b => congrArg _ (a.lcm_comm b)⟩
  gcd_assoc := ⟨fun a b c => congrArg _ (a.gcd_assoc b c)⟩
  lcm_assoc := ⟨fun a b c => congrArg _ (a.lcm_assoc b c)⟩

namespace Finset
variable {ι α : Type _} [HasGcd α]

protected def gcd [Zero α] (s : Finset ι) (f : ι → α) : α := s.fold HasGcd.gcd 0 f
protected def lcm [One α] (s : Finset ι) (f : ι → α) : α := s.fold HasGcd.lcm 1 f

/-- The pairs that add up to `n`. -/
def antidiagonal (n : ℕ) : Finset (ℕ × ℕ) :=
  (range (n + 1)).map ⟨fun k => (k, n - k), fun _ _ => congrArg Prod.fst⟩

end Finset
