/-! A sequence in which each state decides the next, once one state has come round again. -/

namespace Engine

variable {S T : Type} {next : S → S} {orbit : List S} {start : Nat}

/-- `next` takes each state of `orbit` to the following one, and the last to that at `start`. -/
abbrev Closes (next : S → S) (orbit : List S) (start : Nat) : Prop :=
  start < orbit.length ∧ orbit.map (some <| next ·) = orbit.tail.map some ++ [orbit[start]?]

/-- Where a sequence is at step `n`, if it goes back to `start` on reaching `length`. -/
def place (start length n : Nat) : Nat :=
  if n < start then n else start + (n - start) % (length - start)

private theorem place_succ {length : Nat} (h : start < length) (n : Nat) :
    place start length (n + 1) =
      if place start length n + 1 < length then place start length n + 1 else start := by
  unfold place
  by_cases early : n < start
  · by_cases last : n + 1 = start
    · subst last; simp [h]
    · grind
  have within := Nat.mod_lt (n - start) (show 0 < length - start by omega)
  rw [if_neg early, if_neg (by omega), show n + 1 - start = n - start + 1 by omega,
    ← Nat.mod_add_mod]
  generalize (n - start) % (length - start) = r at within
  split
  · rw [Nat.mod_eq_of_lt (by omega)]; rfl
  · rw [show r + 1 = length - start by omega, Nat.mod_self]; rfl

/-- All of the sequence `state` is in `orbit`. -/
structure Follows (state : Nat → S) (orbit : List S) (start : Nat) : Prop where
  lookup : ∀ n, orbit[place start orbit.length n]? = some (state n)

theorem follows {state : Nat → S} {origin : S} (next : S → S) (first : state 0 = origin)
    (step : ∀ n, state (n + 1) = next (state n))
    (closes : orbit[0]? = some origin ∧ Closes next orbit start) : Follows state orbit start := by
  obtain ⟨begins, inside, moves⟩ := closes
  refine ⟨fun n => ?_⟩
  induction n with
  | zero => rw [first, ← begins]; congr 1; unfold place; split <;> simp <;> omega
  | succ n ih =>
    rw [step, place_succ inside]
    generalize place start orbit.length n = i at ih
    have := congrArg (·[i]?) moves
    clear step first begins moves
    grind

theorem Follows.at {state : Nat → List T} {orbit : List (List T)} (h : Follows state orbit start)
    (n : Nat) {value known : T} (head : (state n).head? = some value)
    (listed : orbit[place start orbit.length n]?.bind List.head? = some known) : value = known := by
  simpa [h.lookup, head] using listed

theorem Follows.always {state : Nat → List T} {orbit : List (List T)} (h : Follows state orbit start)
    (p : T → Prop) (n : Nat) {value : T} (head : (state n).head? = some value)
    (listed : ∀ s ∈ orbit, ∀ v ∈ s.head?, p v) : p value :=
  listed _ (List.mem_of_getElem? (h.lookup n)) _ head

end Engine
