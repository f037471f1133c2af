"""Checking as users call it: single obligations, batches, clusters, files and exports."""
