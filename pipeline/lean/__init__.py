"""The bridge to Lean: toolchain, workers, pool, cache and audit."""
