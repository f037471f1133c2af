"""Proving and refuting with no model. It only proposes proofs; the checker judges them."""
