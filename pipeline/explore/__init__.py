"""Programs that models write: the sandbox, and the loop of experiments and conjectures."""
