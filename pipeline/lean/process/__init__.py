"""Isolated Lean processes under limits of time and memory, and a pool of warm ones."""
