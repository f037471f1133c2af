"""Writes a run out for other tools. An export never gives or changes a verdict."""
