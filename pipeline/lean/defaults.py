"""The limits that hold unless the user sets others. The command line imports this at start."""

DEFAULT_TIMEOUT = 60.0
DEFAULT_MEMORY_MB = 4096
