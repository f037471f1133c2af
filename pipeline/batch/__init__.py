"""Checking Lean outside a run: many obligations at once, and the gaps in a file."""
