"""Commands and terminal output. Each command imports its machinery late, to keep --help quick."""
