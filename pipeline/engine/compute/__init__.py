"""Mathematics done in Python, to guide the search. Nothing here speaks to Lean."""
