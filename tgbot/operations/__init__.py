"""Commands for the person who runs the bot. Each is safe beside a running one."""
