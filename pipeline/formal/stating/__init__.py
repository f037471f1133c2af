"""From a claim to a locked Lean statement that says what the claim says."""
