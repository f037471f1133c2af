"""Solve mathematics with language models, and let Lean's kernel decide what is verified."""
