"""Computer players at a real table."""
