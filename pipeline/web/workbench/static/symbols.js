// In a box for Lean, a backslash and a name become a symbol, as in Lean's own editors.

const SYMBOLS = Object.fromEntries(
  `forall ∀ all ∀ exists ∃ ex ∃ to → r → imp → l ← iff ↔ and ∧ or ∨ not ¬ ne ≠ le ≤ ge ≥ N ℕ Z ℤ Q ℚ
  R ℝ C ℂ in ∈ notin ∉ sub ⊆ ssub ⊂ cup ∪ cap ∩ empty ∅ sum ∑ prod ∏ | ∣ dvd ∣ mid ∣ x × times × sqrt √
  pi π circ ∘ . · smul • < ⟨ > ⟩ lfloor ⌊ rfloor ⌋ lceil ⌈ rceil ⌉ inv ⁻¹ equiv ≡ == ≡ u ↑ mapsto ↦ |- ⊢
  vdash ⊢ angle ∠ norm ‖ nhds 𝓝 infty ∞ 0 ₀ 1 ₁ 2 ₂ 3 ₃ 4 ₄ a α alpha α b β beta β gamma γ delta δ
  e ε epsilon ε theta θ phi φ omega ω sigma σ mu μ`
    .split(/\s+/)
    .flatMap((word, index, words) => (index % 2 ? [] : [[word, words[index + 1]]])),
);

// A name ends at a space, a comma or a bracket, which stays.
export function expandAbbreviation(box) {
  const caret = box.selectionStart;
  const typed = /\\([^\s\\,()]+)[\s,()]$/.exec(box.value.slice(0, caret));
  if (!typed || !Object.hasOwn(SYMBOLS, typed[1])) return;
  box.setRangeText(SYMBOLS[typed[1]], typed.index, caret - 1, "end");
  box.selectionStart = box.selectionEnd = box.selectionEnd + 1;
}
