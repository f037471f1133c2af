/-! Operations on lists that core Lean lacks. -/

universe u v
variable {α : Type u} {β : Type v}

namespace List

/-- Keep the last occurrence of each member. -/
def dedup [DecidableEq α] : List α → List α
  | [] => []
  | a :: l => if a ∈ l then dedup l else a :: dedup l

def product (a : List α) (b : List β) : List (α × β) := a.flatMap fun x => b.map (x, ·)

/-- Every way to put `a` before a member of a list. -/
def insertionsBefore (a : α) : List α → List (List α)
  | [] => []
  | b :: l => (a :: b :: l) :: (insertionsBefore a l).map (b :: ·)

/-- The permutations of the reverse of a list of length `n`. -/
def permutationsOfReverse : (n : Nat) → List α → List (List α)
  | n + 1, a :: l =>
    (permutationsOfReverse n l).map (· ++ [a]) ++
      (permutationsOfReverse n l.reverse).flatMap (insertionsBefore a)
  | _, _ => [[]]

/-- All `l.length !` rearrangements of `l`, with repeats if `l` has any. -/
def permutations (l : List α) : List (List α) := permutationsOfReverse l.length l.reverse

end List
