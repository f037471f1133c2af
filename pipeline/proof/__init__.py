"""Problems, plans, evidence and labels: pure data and rules, with no I/O."""
