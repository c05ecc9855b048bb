"""How long a question stays open, who is waited for, and who is reminded."""
