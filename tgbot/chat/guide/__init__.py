"""Help, the rules and records."""
