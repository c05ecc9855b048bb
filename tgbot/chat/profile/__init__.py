"""A person's own language, hours and data."""
