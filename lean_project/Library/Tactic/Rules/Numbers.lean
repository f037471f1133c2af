import Lean.Elab.Tactic.Simproc
import Library.Tactic.NormNum
import Library.Theorems

/-! What `norm_num` evaluates beyond arithmetic: primes, congruences, factorials, floors and roots. -/

namespace Library.Tactic.NormNum
open Lean Meta

/-- Decides `p` by `test` on its last `arity` arguments, if those are whole numbers. -/
def decideBy (arity : Nat) (test : Array Int → Option Bool) : Simp.Simproc := fun p => do
  let some truth := (p.getBoundedAppArgs arity).mapM integer? >>= test | return .continue
  return .done (← byDecision p truth)

/-- Rewrites `e` to the numeral that `f` gives for its last argument. The kernel computes it too. -/
def computeBy (f : Nat → Option Nat) : Simp.Simproc := fun e => do
  let some value := (integer? e.appArg!).bind (f ·.toNat) | return .continue
  computed e (mkNatLit value)

/--
Rewrites `e` by `rule x y h : e = y`, where `x` is the last argument of `e`, `y` is the numeral that
`f` gives for it, and evaluation proves `h`.
-/
def evaluateBy (rule : Name) (f : Rat → Option Rat) : Simp.Simproc := fun e => do
  let some value := (← value? e.appArg!).bind f | return .continue
  let some c ← Carrier.of? (← inferType e) | return .continue
  let numeral ← c.numeral value
  let some partly ← observing? (m := MetaM) (mkAppM rule #[e.appArg!, numeral]) | return .continue
  byCondition e numeral partly

simproc ↓ [norm_num] prime (Nat.Prime _) := decideBy 1 fun a =>
  if a[0]! < 10 ^ 10 then some (decide a[0]!.toNat.Prime) else none
simproc [norm_num] primeOnceEvaluated (Nat.Prime _) := prime
simproc [norm_num] coprime (Nat.Coprime _ _) := decideBy 2 fun a => a[0]!.gcd a[1]! == 1
simproc [norm_num] isCoprime (IsCoprime (_ : ℤ) _) := decideBy 2 fun a => a[0]!.gcd a[1]! == 1
simproc [norm_num] even (Even _) := decideBy 1 (·[0]! % 2 == 0)
simproc [norm_num] odd (Odd _) := decideBy 1 (·[0]! % 2 == 1)
simproc [norm_num] natModEq (Nat.ModEq _ _ _) := decideBy 3 fun a => a[1]! % a[0]! == a[2]! % a[0]!
simproc [norm_num] intModEq (Int.ModEq _ _ _) := decideBy 3 fun a => a[1]! % a[0]! == a[2]! % a[0]!

/-- What is left of `Nat.Prime p` when a proof has unfolded it. -/
instance (p : ℕ) : Decidable (∀ d, d ∣ p → d = 1 ∨ d = p) :=
  decidable_of_iff (p = 1 ∨ p.Prime) <| by
    obtain _ | _ | p := p
    · exact iff_of_false (by decide) fun h => absurd (h 2) (by decide)
    · simp
    · simp [Nat.Prime]

/-- Lets `simp` compare numerals, as it does in Mathlib. -/
def comparison : Simp.Simproc := fun p => do
  return (← compare? p).elim .continue .done

simproc realLe ((_ : ℝ) ≤ _) := comparison
simproc realLt ((_ : ℝ) < _) := comparison
simproc realEq ((_ : ℝ) = _) := comparison
simproc ratLe ((_ : ℚ) ≤ _) := comparison
simproc ratLt ((_ : ℚ) < _) := comparison
simproc ratEq ((_ : ℚ) = _) := comparison
simproc complexEq ((_ : ℂ) = _) := comparison

attribute [norm_num] one_add_one_eq_two
attribute [parity_simps] Nat.even_add Nat.even_add_one Nat.even_sub Nat.even_mul Nat.even_pow Nat.odd_add Nat.odd_mul
  Int.even_add Int.even_add_one Int.even_sub Int.even_mul Int.even_pow Int.odd_mul

simproc [norm_num] factorial (Nat.factorial _) := computeBy fun n => if n ≤ 1000 then n.factorial else none
simproc [norm_num] minFac (Nat.minFac _) := computeBy fun n => if n < 10 ^ 10 then n.minFac else none
simproc [norm_num] fib (Nat.fib _) := computeBy fun n => if n ≤ 1000 then n.fib else none

simproc [norm_num] log (Nat.log _ _) := fun e => do
  let some base := integer? e.appFn!.appArg! | return .continue
  computeBy (fun n => if n.log2 < 2048 then Nat.log base.toNat n else none) e

simproc primeFactorsList (Nat.primeFactorsList _) := fun e => do
  let some (.ofNat n) := (integer? e.appArg!).filter (· < 10 ^ 10) | return .continue
  computed e (toExpr n.primeFactorsList)

def binomial (n k : ℕ) : ℕ := if k ≤ n then n.factorial / (k.factorial * (n - k).factorial) else 0

theorem choose_eq (n k value : ℕ) (h : binomial n k = value) : n.choose k = value := by
  unfold binomial at h
  split at h
  · rwa [Nat.choose_eq_factorial_div_factorial ‹_›]
  · rwa [Nat.choose_eq_zero_of_lt (by omega)]

simproc [norm_num] choose (Nat.choose _ _) := fun e => do
  let (some (.ofNat n), some (.ofNat k)) := (integer? e.appFn!.appArg!, integer? e.appArg!) | return .continue
  if n > 3000 then return .continue
  let value := mkNatLit (binomial n k)
  return .done { expr := value, proof? := mkApp4 (mkConst ``choose_eq) e.appFn!.appArg! e.appArg! value (← mkEqRefl value) }

section
variable {α : Type _} [CommRing α] [LinearOrder α] [IsStrictOrderedRing α]
theorem abs_eq (x y : α) (h : 0 ≤ y ∧ x ^ 2 = y ^ 2) : |x| = y :=
  ((sq_eq_sq_iff_abs_eq_abs x y).mp h.2).trans (abs_of_nonneg h.1)

variable [FloorRing α]
theorem floor_eq (x : α) (n : ℤ) (h : n ≤ x ∧ x < n + 1) : ⌊x⌋ = n := Int.floor_eq_iff.mpr h
theorem ceil_eq (x : α) (n : ℤ) (h : n - 1 < x ∧ x ≤ n) : ⌈x⌉ = n := Int.ceil_eq_iff.mpr h
theorem fract_eq (x y : α) (h : x - ⌊x⌋ = y) : Int.fract x = y := h
theorem natFloor_eq (x : α) (n : ℕ) (h : ⌊x⌋.toNat = n) : ⌊x⌋₊ = n := h
theorem natCeil_eq (x : α) (n : ℕ) (h : ⌈x⌉.toNat = n) : ⌈x⌉₊ = n := h
end

theorem sqrt_eq (x y : ℝ) (h : 0 ≤ y ∧ x = y ^ 2) : √x = y := h.2 ▸ Real.sqrt_sq h.1

theorem natSqrt_eq (n r : ℕ) (h : r * r ≤ n ∧ n < (r + 1) * (r + 1)) : n.sqrt = r :=
  (Nat.eq_sqrt.mpr h).symm

theorem not_isSquare (n r : ℕ) (h : r * r < n ∧ n < (r + 1) * (r + 1)) : ¬ IsSquare n :=
  fun ⟨k, e⟩ => Nat.not_exists_sq h.1 h.2 ⟨k, e.symm⟩

simproc [norm_num] isSquare (IsSquare (_ : ℕ)) := fun p => do
  let some (.ofNat n) := integer? p.appArg! | return .continue
  let root := mkNatLit n.sqrt
  if n.sqrt * n.sqrt == n then
    return .done (proved p (← mkAppOptM ``Exists.intro #[none, (← whnfD p).appArg!, root, ← mkEqRefl p.appArg!]))
  let partly := mkApp2 (mkConst ``not_isSquare) p.appArg! root
  return .done (refuted p (mkApp partly (← mkDecideProof (← inferType partly).bindingDomain!)))

@[norm_num] theorem irrational_sqrt (n : ℕ) [n.AtLeastTwo] :
    Irrational √(no_index (OfNat.ofNat n)) ↔ ¬ IsSquare (OfNat.ofNat n : ℕ) := irrational_sqrt_ofNat_iff

simproc [norm_num] absolute (abs _) := evaluateBy ``abs_eq fun q => some |q|
simproc [norm_num] floor (Int.floor _) := evaluateBy ``floor_eq fun q => some q.floor
simproc [norm_num] ceil (Int.ceil _) := evaluateBy ``ceil_eq fun q => some q.ceil
simproc [norm_num] fract (Int.fract _) := evaluateBy ``fract_eq fun q => some (Int.fract q)
simproc [norm_num] natFloor (Nat.floor _) := evaluateBy ``natFloor_eq fun q => some q.floor.toNat
simproc [norm_num] natCeil (Nat.ceil _) := evaluateBy ``natCeil_eq fun q => some q.ceil.toNat
simproc [norm_num] natSqrt (Nat.sqrt _) := evaluateBy ``natSqrt_eq fun q => some q.num.toNat.sqrt
simproc [norm_num] sqrt (Real.sqrt _) := evaluateBy ``sqrt_eq fun q =>
  let root := mkRat q.num.toNat.sqrt q.den.sqrt
  if root * root == q then root else none

/-- Rewrites the numerator or the denominator of a fraction of numerals. -/
private def fractionPart (part : Rat → Expr) : Simp.Simproc := fun e => do
  let some q ← value? e.appArg! | return .continue
  computed e (part q)

simproc [norm_num] numerator (Rat.num _) := fractionPart (toExpr ·.num)
simproc [norm_num] denominator (Rat.den _) := fractionPart (toExpr ·.den)

end Library.Tactic.NormNum
