"""Evaluation over many problems: bench, arena, and the runner that they share with gate."""
