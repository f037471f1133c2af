"""What a person reads, rebuilt from the journal."""
