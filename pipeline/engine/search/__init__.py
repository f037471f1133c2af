"""Goals and their proof scripts, and the search that has Lean try what techniques propose."""
