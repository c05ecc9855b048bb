"""The `werewolf` command."""
