"""Tables and loops in the forms that Lean's kernel evaluates quickly."""
