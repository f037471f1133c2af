"""The orchestrator, its roles and its strategies."""
