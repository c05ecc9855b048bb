"""The fault run: real bot processes are killed while scripted people play."""
