"""Proof.lean: putting the proofs of a run together, and auditing the whole."""
