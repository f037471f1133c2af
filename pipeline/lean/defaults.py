"""The limits that hold unless the user sets others. The command line imports this at start."""

DEFAULT_TIMEOUT = 60.0
ENGINE_SLACK = 3
"""How many times its budget of work a search gets on the clock."""
DEFAULT_MEMORY_MB = 4096
DEFAULT_QUEUE = 1024
"""How many checks a server holds, at work or waiting, before it refuses more."""
TAB = 2
"""The columns between tab stops. Lean itself refuses a tab."""
