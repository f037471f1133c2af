"""From claims to locked Lean statements, kernel-checked proofs and Proof.lean."""
