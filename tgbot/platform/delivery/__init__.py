"""Messages on their way out: queued with the work that caused them, then sent at a safe pace."""
