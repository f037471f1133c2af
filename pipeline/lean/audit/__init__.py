"""Whole files and projects, judged in fresh processes."""
