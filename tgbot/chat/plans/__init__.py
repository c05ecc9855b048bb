"""Plans, and the messages around a night of sleep."""
