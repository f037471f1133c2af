"""Checks a numeric answer against constraints, in Lean's kernel, and scores it."""
