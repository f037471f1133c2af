import Library

lemma keeps_two_universes {α β : Type*} (a : α) (_ : β) : a = a := rfl
example := keeps_two_universes ℕ 1
private lemma any_sort {α : Sort*} (a : α) : a = a := rfl
example := any_sort True.intro
