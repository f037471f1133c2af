"""Statements as trees: read from what Lean exports, and printed back as Lean source."""
