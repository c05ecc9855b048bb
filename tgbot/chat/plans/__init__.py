"""Plans and orders, and the messages around a night of sleep."""
