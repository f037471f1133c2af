"""Getting a Lean to run: toolchains, builds, projects and what each can import."""
