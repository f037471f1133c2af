"""The face for coding agents, over the Model Context Protocol. It has no logic of its own."""
