"""The techniques, one a file. Each proposes proofs of a goal, and may ask for proofs of others."""
